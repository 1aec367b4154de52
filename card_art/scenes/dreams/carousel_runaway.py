"""A carousel horse leaps free, its paint giving way to a chestnut coat."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, leaf, linear, ribbon

PAINT, GOLD, CHESTNUT, MANE = "#fff6ee", "#f4bc3c", "#a84c24", "#4c2020"


def _bulb(c: Canvas, x: float, y: float, size: float) -> None:
    c.glow(x, y, size * 4, "#ffe090", 0.8)
    c.dot(x, y, size, "#fffce0")


def _wooden_friend(c: Canvas) -> None:
    c.line("M130 960V1220", GOLD, 12)
    with c.inside(
        blob(
            (20, 1220),
            (60, 1150),
            (150, 1130),
            (170, 1060),
            (214, 1026),
            (250, 1044),
            (306, 1076),
            (300, 1108),
            (244, 1104),
            (250, 1220),
        )
        + leaf(206, 1040, 44, -110),
        "#c4dcec",
    ):
        c.line("M236 1040L230 1104M280 1060l-8 50M160 1140q40 34 90 24", "#e04c74", 7)
    for x, y, _ in kit.along("M190 1036Q150 1070 140 1130", 5):
        c.form(ellipse(x, y, 19, 14, -30), GOLD)
    c.dot(252, 1062, 12, "#ffffff")
    c.dot(256, 1057, 7, MANE)
    c.fill(leaf(250, 1096, 20, -90, 0.5), "#5cb4e4")


def _carousel(c: Canvas) -> None:
    c.fill(box(-40, 960, 390, 1240), linear("#7c2850", "#c8587c"))
    c.glow(160, 1040, 240, "#ffb070", 0.7)
    for x in (20, 384):
        with c.inside(box(x - 10, 960, x + 10, 1240), GOLD):
            for y in range(960, 1220, 24):
                c.line(f"M{x - 12} {y}l24 14", PAINT, 6)
    _wooden_friend(c)
    with c.inside("M60 730Q200 880 440 920Q200 980 -120 940Q0 860 60 730Z", PAINT, shade=0.7):
        for x in range(-120, 420, 124):
            c.fill(f"M60 730Q{(x + 60) / 2} 900 {x} 980H{x + 66}Q{(x + 150) / 2} 890 60 730Z", "#e83c6c")
    for index, (across, down, _) in enumerate(kit.along("M-30 962Q200 984 418 936", 9)):
        c.form(ellipse(across, down, 30, 32), ("#e83c6c", PAINT)[index % 2], shade=0.6)
    c.line("M-30 946Q200 968 436 920", GOLD, 20)
    for across, down, _ in kit.along("M-20 946Q200 968 430 920", 11):
        _bulb(c, across, down, 7)
    c.form(ellipse(60, 728, 15) + leaf(60, 724, 56, -90, 0.16), GOLD)


def _horse(c: Canvas) -> None:
    for index in range(7):
        c.form(
            ribbon(
                f"M-200 -50C-260 {-110 + index * 8} -290 {-20 + index * 14} {-380 + index * 6} {-90 + index * 26}",
                16,
                32,
                22,
                3,
            ),
            (GOLD, "#ffdc80")[index % 2],
            shade=0.5,
        )
    c.form(ribbon("M-150 20L-190 130L-260 150L-310 226", 90, 46, 24, 24), "#e4c8d0")
    c.form(ribbon("M130 30L226 66L206 140", 76, 34, 22, 26), "#7c341c")
    c.form(ribbon("M206 140l-10 20", 28, 34) + ribbon("M-310 226l-12 18", 26, 32), MANE)
    for index, (x, y, _) in enumerate(kit.along("M214 -262C130 -260 100 -160 44 -88", 26)):
        reach, lift = c.rand(110, 190) - index * 2.4, c.rand(10, 60)
        lock = f"M{x + 10} {y}C{x - 40} {y - lift} {x - reach * 0.6} {y + 16} {x - reach} {y - lift}"
        c.fill(ribbon(lock, 24, 26, 12, 1), c.pick([MANE, "#6c2c20", "#381820", "#843c20"]))
    c.form(leaf(226, -250, 66, -84, 0.36), "#7c341c")
    neck = blob(
        (-214, -20),
        (-170, -84),
        (-80, -76),
        (20, -80),
        (86, -150),
        (140, -232),
        (206, -260),
        (236, -200),
        (204, -130),
        (200, -60),
        (192, 14),
        (130, 76),
        (0, 84),
        (-100, 60),
        (-190, 50),
    )
    body = neck + blob(
        (200, -258),
        (256, -250),
        (304, -194),
        (346, -144),
        (346, -110),
        (314, -96),
        (286, -120),
        (240, -138),
        (200, -170),
    )
    body += ribbon("M-160 0Q-190 70 -220 84L-290 86L-364 140", 112, 60, 30, 22, 26) + ribbon(
        "M150 10L262 -26Q286 -26 284 0L272 70", 88, 46, 30, 22, 26
    )
    body += leaf(206, -240, 76, -112, 0.38)
    with c.inside(body, linear("#8c3818", CHESTNUT, "#cc6c30", angle=-40), shade=0.8, depth=30, texture=0):
        c.dabs((-20, -260, 380, 90), ["#e89050", "#6c2814"], 520, length=26, width=2.5, angle=150, opacity=0.35)
        c.line("M130 -70Q90 0 130 50M216 -206Q206 -160 254 -150", "#5c2010", 6, 0.5, 2)
        c.line("M170 -180Q150 -110 160 -50", "#ffb070", 18, 0.5, 8)
        c.fill("M-420 -120H40L24 -66L56 -46L20 -20L48 6L8 26L30 52L-10 100L-420 200Z", PAINT)
        c.fill(kit.polygon((70, -20), (92, -34), (88, -4)) + kit.polygon((52, 34), (76, 30), (60, 54)), PAINT)
        c.line("M20 -20l-30 6l-14 22M8 26l-30 14", "#a87c7c", 2)
        c.line("M-110 -20Q-170 30 -214 -10", GOLD, 12)
        for x, y in ((-176, -44), (-140, -46), (-176, 40)):
            kit.flower(c, x, y, 16, "#f06c94", GOLD)
        c.fill(ribbon("M262 -240L340 -146", 6, 24, 12), PAINT)
        c.fill(ellipse(336, -112, 38, 34), MANE, 0.6, 7)
    c.form(ribbon("M272 70l-4 22", 28, 34), MANE)
    c.form(ribbon("M-364 140l-18 14", 28, 34), GOLD)
    c.fill(ribbon("M328 -100Q298 -116 292 -140", 11, 7, 2), "#38141c")
    c.fill(ellipse(330, -134, 10, 6, 60), "#38141c")
    c.fill(leaf(240, -216, 38, 30, 0.66), "#28101c")
    c.fill(ellipse(256, -206, 13, 9, 30), PAINT)
    c.dot(259, -206, 9, "#28101c")
    c.dot(262, -209, 3.2, "#ffffff")
    c.fill(leaf(204, -250, 50, -112, 0.18), MANE)
    c.fill(ribbon("M222 -258Q256 -262 262 -228", 16, 18, 2), MANE)


def _saddle(c: Canvas) -> None:
    with c.inside("M-116 -80Q-60 -70 0 -82V0Q-60 44 -116 0Z", "#48b4b0"):
        c.line("M-116 -80V0Q-60 44 0 0V-82", GOLD, 18)
    c.form("M-118 -104Q-60 -66 2 -100Q0 -30 -58 -26Q-108 -36 -118 -104Z", "#e03860")
    for top, stub in (
        (-230, "M-68 -80V-216L-60 -240L-54 -220L-46 -232V-80Z"),
        (70, "M-68 72H-46V170L-56 154L-62 180L-68 160Z"),
    ):
        with c.inside(stub, GOLD):
            for y in range(top, top + 150, 22):
                c.line(f"M-70 {y}l26 14", "#b8701c", 5)


def paint(c: Canvas) -> None:
    c.light = Light(-50, "#fff0c8", "#8c3870")
    c.finish.vignette = 0.5
    kit.sky(c, "#f478a4", "#ffb4c4", "#ffe4cc", angle=-32)
    c.glow(640, 260, 500, "#fff4d0", 0.9)
    for angle in range(70, 230, 22):
        c.beam((760, 90), kit.polar(760, 90, 900, angle), 20, 170, "#fff4d8", 0.35)
    kit.cloud(c, 130, 130, 340, "#ffe8ec", "#f490b4")
    kit.cloud(c, 690, 850, 360, "#fffaf0", "#ffbcc4")
    kit.hills(c, 1060, "#e8a4ac", 60)
    kit.ground(c, [(-40, 1190), (500, 1140), (840, 1110)], "#b8b478", "#8c9860")
    kit.flowers(c, (430, 1150, 800, 1200), [PAINT, "#f06c94"], 18, 9)
    _carousel(c)
    with c.at(420, 490, 1.06, -24):
        _horse(c)
        _saddle(c)
    for x, y in c.scatter((300, 680, 620, 900), 20):
        c.fill(kit.star(x, y, c.rand(6, 15), 3, 0.6, x), c.pick([PAINT, GOLD, "#48b4b0"]))
    for x, y in ((480, 900), (550, 970), (486, 1030), (610, 1050), (380, 820)):
        c.fill(box(x - 6, y + 8, x + 6, y + 22, 2), "#b8701c")
        _bulb(c, x, y, 13)
