"""A blizzard blows out of a telephone into a summer room, and frosts the man who listens."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, ribbon

RED, ICE, SKIN, BEARD, TURBAN = "#dc2830", "#b4e0f8", "#b87848", "#382428", "#e8842c"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-50, colour="#fff8c8", shadow="#4c4480")
    c.finish.vignette = 0.6
    kit.sky(c, "#fce468", "#f4c838", "#c88828", angle=90)
    for row in range(13):
        for x in range(row % 2 * 55, 840, 110):
            c.fill(ellipse(x, row * 90, 15, 11, -30), "#fff8b0", 0.7)
            c.fill(kit.leaf(x + 8, row * 90 - 8, 20, -70), "#b8b838", 0.6)
    c.beam((860, -40), (420, 700), 240, 420, "#ffffff", 0.5)
    c.fill("M200 240L800 130V860L200 420Z", kit.linear("#2c68b8", "#68a8e4", kit.fade(ICE), angle=0), 1, 18)
    _man(c)
    _table(c)
    _receiver(c)
    _blizzard(c)


def _man(c: Canvas) -> None:
    c.form(ribbon([(420, 890), (240, 1040), (40, 1040)], 170, 140), "#e4ecf0")
    with c.inside(blob((330, 900), (450, 790), (700, 780), (860, 860), (860, 1150), (300, 1150)), "#fff4dc", angle=80):
        with c.inside("M420 780H520L585 1000L660 770H770Q740 900 790 1160H400Q450 900 420 780Z", "#80482c", angle=90):
            c.line("M506 780L585 1020L674 770M585 1020V1160", "#f0b848", 5, dash="2 10")
            for x, y in c.scatter((420, 800, 780, 1090), 40):
                c.fill(kit.leaf(x, y, 18, -60, 0.6), "#d89038", 0.6)
        c.fill(ellipse(380, 860, 130, 90), ICE, 0.9, 20)
    with c.at(585, 540, 1, 5):
        with c.inside(
            blob((0, -170), (130, -110), (148, 30), (100, 170), (0, 210), (-104, 170), (-148, 30), (-130, -110)),
            SKIN,
            shade=0.6,
            texture=0.4,
        ):
            c.fill(box(-170, -180, 20, 220), kit.linear("#c8ecff", kit.fade("#88c0ec", 0.85), kit.fade(ICE), angle=0))
        beard = "M-148 20Q-120 110 -60 104Q0 84 60 104Q120 110 148 20C180 200 100 310 0 330C-100 310 -180 200 -148 20Z"
        with c.inside(beard, kit.linear("#f0faff", "#a8cce8", BEARD, BEARD, angle=0), rim=0.5):
            c.dabs(
                (-160, 40, 160, 330),
                ["#ffffff", "#5c5c78", BEARD],
                260,
                length=44,
                width=3,
                angle=lambda x, _: 90 + x / 8,
                opacity=0.35,
            )
        _features(c)
        _turban(c)
        for x, y, _ in kit.along("M-154 130Q-130 270 -20 322", 9):
            _icicle(c, x, y, c.rand(40, 84))


def _features(c: Canvas) -> None:
    for side, brow in ((-1, "#f4fcff"), (1, BEARD)):
        with c.at(side * 62 - 8, -8, flip=side < 0):
            c.fill(ellipse(0, 2, 46, 34), "#54384c", 0.3, 6)
            with c.clip("M-32 -2Q-14 -34 34 10Q-4 32 -32 -2Z"):
                c.dot(0, 0, 40, "#fffaf0")
                c.dot(-side * 9, 1, 17, "#54301c")
                c.dot(-side * 9, 1, 9, "#140c14")
                c.dot(-side * 9 + 5, -5, 4.5, "#ffffff")
            c.line("M-32 -2Q-14 -34 34 10", BEARD, 5)
            c.line("M-20 30Q4 38 28 26", "#54384c", 2, 0.5)
            c.fill(ribbon([(-34, -62), (0, -44), (48, -24)], 18, 17, 5), brow)
    _icicle(c, -92, 12, 62)
    c.form(
        blob((-10, -14), (8, 30), (28, 72), (-10, 92), (-46, 72), (-26, 30)),
        kit.linear("#b0b8d0", "#c87c58", angle=0),
        shade=0.6,
        rim=0.4,
    )
    c.fill("M-42 158Q-10 122 24 158Q-10 148 -42 158Z", "#501824")
    c.line("M-34 164Q-10 154 16 164", "#b86860", 8)
    for side, colour in ((-1, "#f4fcff"), (1, "#48302c")):
        c.form(
            ribbon([(side * 8 - 10, 106), (side * 54 - 10, 124), (side * 92 - 10, 150)], 26, 32, 3), colour, shade=0.6
        )


def _turban(c: Canvas) -> None:
    cloth = "M-152 30C-220 -90 -170 -270 -20 -318C140 -290 220 -100 152 30Q110 -80 -6 -138Q-110 -80 -152 30Z"
    c.cast(cloth, 0, 12, 8)
    with c.inside(cloth, TURBAN, angle=-45):
        for step in range(6):
            c.line(f"M190 {10 - step * 46}Q110 {-110 - step * 34} -40 {-150 - step * 32}", "#a0441c", 5, 0.7)
        c.fill("M-200 40Q-110 -90 -6 -138Q70 -210 60 -320H-240Z", "#f09838")
        for step in range(6):
            c.line(
                f"M-190 {30 - step * 44}Q{-110 - step * 6} {-100 - step * 34} {50 - step * 14} {-180 - step * 28}",
                "#a0441c",
                5,
                0.7,
            )
        c.fill(box(-220, -330, 0, 40), kit.linear("#f0faff", kit.fade(ICE, 0.8), kit.fade(ICE), angle=0))
    c.fill(ribbon("M-180 -110Q-150 -270 -10 -316", 10, 40, 30, 8), "#ffffff")


def _icicle(c: Canvas, x: float, y: float, length: float) -> None:
    spike = kit.polygon((x - 8, y), (x + 8, y), (x, y + length))
    c.fill(spike, kit.linear("#ffffff", "#68b0e4", angle=0))


def _table(c: Canvas) -> None:
    c.form(box(-30, 1085, 830, 1240), "#8c5430", angle=0, texture=2, shade=0.5)
    c.shadow(450, 1165, 130)
    c.form("M380 1116H520L548 1166H350Z", "#e0b048")
    c.fill("M394 1123H508L526 1158H374Z", "#48302c")
    c.line("M450 1140l26 -50 20 52", "#6c4c38", 9)
    for path, x, y, turn in (
        ("M700 1040C690 900 620 900 612 990", 612, 990, 6),
        ("M706 1040C720 900 780 920 776 1000", 776, 1000, -4),
        ("M700 1040C690 980 640 990 636 1060", 636, 1060, 14),
    ):
        c.line(path, "#688c38", 6)
        with c.at(x, y, 1, turn):
            c.form("M0 -6C34 -4 30 40 22 54L10 38L0 58L-10 38L-22 54C-30 40 -34 -4 0 -6Z", RED)
            c.line("M-16 2Q0 -10 16 2", "#ffffff", 6)
    c.shadow(700, 1168, 80)
    c.form(
        blob(
            (682, 1030),
            (682, 1030),
            (724, 1030),
            (724, 1030),
            (722, 1070),
            (748, 1130),
            (730, 1168),
            (676, 1168),
            (658, 1130),
            (684, 1070),
        ),
        "#68a8d8",
    )
    c.fill(kit.leaf(590, 1170, 36, -10, 0.6), RED)


def _receiver(c: Canvas) -> None:
    cord = kit.along("M150 900C90 1040 200 1080 250 1040S330 1120 250 1240", 110)
    c.line(kit.curve(*(kit.polar(x, y, 17, step * 72) for step, (x, y, _) in enumerate(cord))), "#b01c28", 8)
    for x, y, _ in cord[12:62:7]:
        _icicle(c, x, y + 14, c.rand(44, 90))
    c.form(ribbon([(70, 580), (24, 720), (10, 860)], 130, 84, 100), SKIN)
    c.form(ribbon([(10, 860), (30, 1010)], 130, 150), "#fff4dc")
    handle = ribbon("M170 250C50 330 50 750 170 850", 120, 88, 84, 88, 120)
    for y, turn in ((300, 14), (810, -18)):
        handle += ellipse(190, y, 84, 106, turn)
    c.cast(handle, -14, 20, 12, 0.35)
    with c.inside(handle, RED, texture=0.3, rim=1.4):
        c.line("M130 250C60 380 56 600 84 740", "#ffffff", 10, 0.55, 2)
    for y, turn in ((312, 14), (796, -18)):
        with c.at(236, y, 1, turn):
            c.form(ellipse(0, 0, 56, 108), "#b81c28", rim=1.5)
            c.fill(ellipse(8, 0, 36, 80), "#d8f0ff" if turn > 0 else "#801420")
            for angle in range(0, 360, 45):
                x, down = kit.polar(0, 0, 48, angle)
                c.fill(ellipse(8 + x * 0.42, down, 4, 7), "#20183c")
    for y in (520, 558, 596, 632):
        c.form(ribbon([(34, y + 10), (90, y - 4), (134, y + 8)], 38, 36, 30), SKIN, shade=0.8)
    c.fill(ribbon("M110 240Q190 170 276 214", 8, 36, 14), "#ffffff")
    for x in (170, 196, 222):
        _icicle(c, x, 400 + (x - 170) * 0.2, c.rand(46, 90))


def _blizzard(c: Canvas) -> None:
    c.glow(262, 318, 130, "#ffffff", 0.8)
    for path in (
        "M256 290C360 250 400 130 560 120s130 -80 50 -70",
        "M256 310C330 310 380 290 440 260",
        "M256 330C330 380 370 450 440 480",
        "M250 350C300 450 400 560 380 660s-80 10 -40 -14",
        "M256 300C330 270 420 200 520 190",
    ):
        c.fill(ribbon(path, 3, 15, 8, 1), "#ffffff", 0.8)
    for _ in range(330):
        reach = c.rand(20, 560)
        c.dot(*kit.polar(255, 318, reach, c.rand(-42, 68)), c.rand(1, 5.5 - reach / 200), "#ffffff", c.rand(0.5, 1))
    for x, y, size in ((350, 340, 26), (330, 500, 19), (420, 160, 22), (390, 730, 21), (690, 130, 24)):
        for angle in range(0, 360, 60):
            with c.at(x, y, size / 20, angle + x):
                c.line("M0 0H20M16 -6L11 0L16 6", "#ffffff", 2.2)
