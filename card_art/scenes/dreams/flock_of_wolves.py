"""Every sheep in the flock is a wolf in a buttoned fleece, but one."""

from card_art import kit
from card_art.kit import Canvas, Light

WOOL, DARK = "#fbf0d4", "#24203c"


def _wool(c: Canvas, x: float, y: float, radius_x: float, radius_y: float, colour: str = WOOL) -> None:
    path = kit.ellipse(x, y, radius_x, radius_y)
    for across, down, _ in kit.along(path, 20):
        path += kit.ellipse(across, down, radius_x * c.rand(0.15, 0.22))
    c.cast(path, 6, 10, 9, 0.35)
    with c.inside(path, colour, shade=0.8, texture=0.6):
        for across, down in c.scatter(kit.bounds(path), round(radius_x * 0.5)):
            c.line(
                f"M{across:.0f} {down:.0f}a9 9 0 1 1 12 6a5 5 0 0 1 -4 -8", c.pick(["#d0b894", "#ffffff"]), 2.2, 0.65
            )


def _wolf_head(c: Canvas, fur: str, gaze: float, grazing: bool) -> None:
    for ear in ("M-56 -40Q-72 -100 -52 -142Q-14 -104 -8 -56Z", "M6 -56Q18 -110 54 -136Q66 -90 52 -40Z"):
        with c.inside(ear, kit.darken(fur, 0.15)), c.at(0, -26, 0.72):
            c.fill(ear, "#e8949c", 0.8)
    head = "M-58 -46Q0 -80 54 -40Q66 -6 100 4L156 18Q168 44 140 60Q90 94 20 82L-20 76L-52 70L-44 54L-78 44L-60 26L-82 8L-60 -6Z"
    c.cast(head, 4, 10, 6, 0.4)
    with c.inside(head, fur, angle=15, texture=2):
        c.fill("M-70 30Q-10 6 40 30Q100 36 170 40V100H-70Z", "#d4d4dc", 0.8, 5)
    c.form(kit.ellipse(154, 24, 17, 14, 20), DARK)
    gape = c.rand(72, 112)
    c.fill(f"M-6 30Q50 70 142 54Q60 {gape:.0f} -6 30Z", "#4c1830")
    if gape > 92 and not grazing:
        c.form(kit.ribbon([(56, 64), (70, 90), (66, 112)], 24, 28), "#f0849c")
        c.fill("M68 126q10 18 0 20q-10 -2 0 -20Z", "#dcf4ff")
    for step, (x, y, _) in enumerate(kit.along("M6 38Q56 66 130 56", 7)):
        c.fill(kit.polygon((x - 8, y - 3), (x + 8, y), (x, y + (26 if step == 5 else 13))), "#ffffff")
    c.line("M-12 34l10 -10", DARK, 3)
    squint = c.rand(-12, 4)
    for x, flip in ((-18, False), (40, True)):
        with c.at(x, -12, 0.8 if flip else 1, flip=flip):
            c.fill("M-24 -12L20 0Q-16 28 -24 -12Z", "#ffdc3c")
            c.fill(f"M-26 -14L22 -2L-22 {squint:.0f}Z", fur)
            c.dot(-5 + gaze * (-9 if flip else 9), 2, 6, DARK)
            c.line("M-28 -15L22 0", DARK, 5)
    _wool(c, -4, -66, 44, 18)
    if grazing:
        c.form(kit.ribbon([(70, 68), (80, 100), (74, 116)], 24, 28), "#f0849c")
        for angle in range(10, 170, 22):
            c.fill(kit.leaf(112, 62, c.rand(44, 70), angle, 0.1), "#3c8c34")


def _wolf(c: Canvas, fur: str, gaze: float, tilt: float, grazing: bool = False) -> None:
    c.shadow(0, 190, 170, 28)
    c.form(kit.ribbon([(-100, 70), (-170, 50), (-196, c.rand(-70, 20))], 24, 62, 44, 2), fur, texture=2, angle=-110)
    for x in (-76, -36, 36, 80):
        c.form(kit.ribbon([(x, 100), (x - 4, 180)], 32, 22) + kit.ellipse(x + 6, 184, 23, 12), kit.darken(fur, 0.15))
        c.line(f"M{x + 24} 184l8 7M{x + 14} 188l6 7", WOOL, 3)
    _wool(c, 0, 30, 122, 102)
    c.line("M30 30Q44 90 26 146", "#a88c78", 3)
    for x, y in ((20, 72), (20, 102), (14, 130)):
        c.dot(x, y, 11, "#d84c6c")
        c.line(f"M{x - 3} {y - 3}l6 6m0 -6l-6 6", WOOL, 1.5)
    with c.at(30, -36, 0.88, tilt):
        _wolf_head(c, fur, gaze, grazing)


def _lamb(c: Canvas) -> None:
    c.glow(590, 980, 290, "#fff8b0", 0.9)
    c.shadow(610, 1156, 120, 18)
    for x in (556, 586, 642, 672):
        c.form(kit.ribbon([(x, 1080), (x, 1148)], 20, 15), "#f8d0c0", shade=0.5)
        c.fill(kit.box(x - 10, 1142, x + 10, 1158, 4), "#8c5c60")
    _wool(c, 704, 1020, 18, 16, "#ffffff")
    _wool(c, 614, 1046, 80, 54, "#ffffff")
    c.fill("M570 1030l-36 -14v38ZM570 1030l36 -14v38Z", "#f4608c")
    c.form(kit.ellipse(570, 1044, 11), "#ffc830")
    with c.at(570, 964, turn=-9):
        for angle in (166, 14):
            root = kit.polar(0, -20, 42, angle)
            c.form(kit.leaf(*root, 74, angle, 0.5), "#fcdccc", shade=0.4)
            c.fill(kit.leaf(*root, 58, angle, 0.3), "#f898a8")
        c.form(kit.blob((0, -56), (52, -24), (48, 34), (0, 62), (-48, 34), (-52, -24)), "#ffe8d8", shade=0.4)
        kit.face(c, 0, 2, 60, "happy", nose=False, blush=1.5)
        c.fill("M-8 16H8L0 25Z", "#e86c84")
        _wool(c, 0, -50, 40, 17, "#ffffff")
        kit.flower(c, 34, -52, 16, "#f4608c", "#ffe060")


def paint(c: Canvas) -> None:
    c.light = Light(-70, "#fff4c0", "#44587c")
    kit.sky(c, "#285c54", "#4c9450", "#90c454", angle=-80)
    kit.grass(c, (0, 20, 800, 1200), "#5ca048", 420, 36)
    c.beam((760, -60), (560, 1100), 120, 460, "#fff4a0", 0.5)
    c.specks(c.area, ["#ffffff", "#ffe870", "#f8a0b8"], 220, 4.5)
    flock = (
        (130, 140, 0.72, False, "#6c7490", 1, 6),
        (430, 120, 0.68, True, "#7c7888", -1, -8),
        (690, 190, 0.76, True, "#5c6484", 1, 14),
        (290, 350, 0.92, False, "#585c7c", -1, -10),
        (660, 450, 0.95, True, "#78788c", 1, -4),
        (96, 570, 1.0, False, "#6c6c88", 1, 8),
    )
    for x, y, size, flip, fur, gaze, tilt in flock:
        with c.tinted("#3c7c60", max(0, 0.34 - y / 1700)), c.at(x, y, size, flip=flip):
            _wolf(c, fur, gaze, tilt, grazing=x == 690)
    with c.at(500, 700, 1.08):
        _wolf(c, "#50587c", -1, 16)
    with c.at(104, 900, turn=-18):
        c.form(
            kit.ribbon([(0, 30), (0, -90)], 18, 9) + "M-24 -170h8v50h12v-50h8v50h12v-50h8v60q0 24 -24 24t-24 -24Z",
            "#e4ecf4",
            shade=0.6,
        )
        c.form(kit.ellipse(0, -30, 24, 19) + kit.ribbon([(10, -26), (50, 20)], 28), "#484c6c")
    with c.at(186, 950, 1.2):
        _wolf(c, "#484c6c", 1, 4)
    _lamb(c)
    kit.flowers(c, (0, 1160, 800, 1210), ["#ffffff", "#f8a0b8"], 26)
