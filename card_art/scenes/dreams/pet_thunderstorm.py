"""A small, stern girl walks a snarling thundercloud on a lead."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

SKIN, HAIR, YELLOW = "#8a5434", "#2a1c2c", "#ffd02e"


def _street(c: Canvas) -> None:
    kit.sky(c, "#8fcfc4", "#bdebd2", "#f6f6d4", bottom=900, angle=-24)
    with c.tinted("#c6ead6", 0.6):
        for index, wall in enumerate(("#f0b0b8", "#fff0c8", "#b8b0e0", "#f8c8a0", "#a8d0e0", "#f0b0b8", "#fff0c8")):
            kit.house(c, 40 + index * 122, 930 - index * 10, 112, c.rand(120, 190), wall, "#7a6a9c", lit=0)
    kit.ground(c, [(-40, 930), (840, 860)], "#9ed4a8", "#78b898")
    for x in range(0, 820, 26):
        c.fill(kit.arch(x, 890 - x * 0.08, x + 15, 960 - x * 0.08), "#fffbe8")
    with c.inside(kit.polygon((-20, 985), (820, 915), (820, 1220), (-20, 1220)), "#e4dcd8", shade=0.2, rim=0):
        for step in range(-2, 7):
            c.line(f"M{step * 130} 910l{step * 50 + 60} 300M0 {1060 + step * 80}l800 -60", "#a8a0c0", 2, 0.5)
    c.shadow(580, 1000, 300, 60, 0.45)
    c.fill(kit.ellipse(560, 1010, 170, 26, -4), kit.linear("#7c80b8", "#c8e0e8"), 0.8)
    c.fill(
        kit.polygon((380, 500), (800, 460), (760, 990), (350, 1010)),
        kit.linear("#5a5090", kit.fade("#5a5090")),
        0.4,
        14,
    )
    c.dabs((380, 560, 780, 980), ["#ffffff", "#6a6cb0"], 150, length=46, width=2, angle=100, opacity=0.7)


def _bolt(c: Canvas, *points: kit.Point) -> None:
    c.line("M" + "L".join(f"{x} {y}" for x, y in points), "#fff080", 50, 0.6, 16)
    left = [(x - 30 + index * 6, y + index % 2 * 8) for index, (x, y) in enumerate(points[:-1])]
    right = [(x + 30 - index * 6, y - index % 2 * 8) for index, (x, y) in enumerate(points[:-1])]
    bolt = kit.polygon(*left, points[-1], *reversed(right))
    c.fill(bolt, kit.linear("#ffc41e", "#fff6b0"))
    c.line(bolt, "#f0a010", 2)
    c.glow(*points[-1], 56, "#fff090")
    c.fill(kit.star(*points[-1], 26, 7, 0.3), "#fffbe0")


def _billow(c: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    path = kit.ellipse(x, y, radius * 0.9)
    for angle in range(0, 360, 40):
        path += kit.ellipse(*kit.polar(x, y, radius * 0.72, angle + c.rand(-10, 10)), radius * c.rand(0.28, 0.42))
    with c.inside(path, colour, rim=1, shade=0.9, angle=-25):
        if colour != HAIR:
            c.glow(x - radius * 0.4, y - radius * 0.7, radius * 1.3, "#d8d4f0", 0.6)


def _storm(c: Canvas) -> None:
    _bolt(c, (300, 540), (350, 670), (300, 690), (390, 800), (360, 815), (430, 960))
    _bolt(c, (400, 560), (460, 680), (415, 700), (510, 800), (480, 820), (520, 1000))
    _bolt(c, (560, 500), (640, 620), (590, 650), (690, 760), (655, 785), (690, 930))
    _bolt(c, (620, 480), (720, 530), (690, 570), (770, 610), (750, 630), (786, 710))
    for x, y, radius in (
        (110, 250, 26),
        (118, 305, 40),
        (160, 370, 58),
        (270, 470, 120),
        (400, 500, 110),
        (340, 370, 112),
        (540, 470, 110),
        (450, 320, 110),
    ):
        _billow(c, x, y, radius, kit.mix("#7a74ac", "#4c4680", x / 560))
    c.line("M330 400l-24 44l30 6l-26 56M420 470l18 30l-20 10l22 36", "#ffec90", 4)
    collar = kit.ribbon([(440, 250), (462, 380), (560, 470), (630, 478)], 36)
    c.form(collar, "#e8504c")
    for across, down, heading in kit.along(kit.curve((440, 262), (462, 380), (560, 470)), 6):
        c.fill(kit.star(across, down, 13, 4, 0.55, heading), "#fff0b0")
    c.form(
        kit.blob((500, 200), (430, 60), (430, 60), (560, 130)) + kit.blob((580, 150), (590, 30), (590, 30), (670, 150)),
        "#443c74",
    )
    _billow(c, 590, 280, 150, "#4e4682")
    c.fill("M560 330Q680 320 772 290L748 430Q620 440 560 330Z", "#241838")
    c.glow(680, 370, 100, "#ffdc60", 1)
    for x, y, radius in ((620, 432, 38), (680, 450, 36), (732, 452, 28), (650, 285, 50), (722, 268, 52)):
        _billow(c, x, y, radius, "#665e9c")
    for step in range(6):
        across, down = 596 + step * 31, 338 - step * 4.5
        c.fill(
            kit.polygon((across - 14, down), (across + 14, down - 4), (across + 2, down + (52 if step == 4 else 28))),
            "#fffbe8",
        )
        across, down = 612 + step * 26, 400 + step * 5.5
        c.fill(
            kit.polygon((across - 12, down), (across + 12, down + 3), (across + 2, down - (42 if step == 5 else 22))),
            "#fffbe8",
        )
    c.form(kit.ellipse(756, 236, 27, 20, 25), "#241c40")
    for x, y, flip, size in ((578, 222, False, 1.1), (676, 192, True, 0.8)):
        with c.at(x, y, size, -10, flip):
            c.glow(0, 0, 64, "#ffe060", 0.6)
            c.fill("M-34 -20L36 8Q-24 48 -34 -20Z", "#ffe860")
            c.dot(-4 if flip else 8, 8, 9, "#241838")
            c.line("M-44 -30L42 6", "#282048", 14)


def _girl(c: Canvas) -> None:
    c.shadow(220, 1140, 170, 20)
    for hip, heel in (((160, 980), (210, 1126)), ((190, 970), (290, 1112))):
        c.form(kit.ribbon([hip, heel], 30, 22), SKIN, shade=0.5)
        with c.at(*heel, turn=-28):
            c.form("M-24 -76H24L22 -26Q62 -24 60 8H-24Z", YELLOW)
            c.line("M-23 8H59M-24 -72H24", "#d8861c", 7)
    c.form(kit.ribbon([(140, 850), (196, 826), (238, 772)], 38, 28), "#d86874")
    with c.inside("M90 826Q120 800 160 816Q200 880 262 962Q190 1030 84 1016Q94 920 90 826Z", "#f4828a"):
        for x, y in c.scatter((80, 830, 250, 1020), 26):
            c.dot(x, y, 6, "#fff4e0", 0.9)
    c.line("M446 350Q360 570 238 772q-4 50 20 70", "#d8383c", 7)
    c.form(kit.ribbon([(120, 862), (186, 862), (226, 806)], 40, 30), "#f8949a")
    c.form(kit.ellipse(242, 766, 17) + kit.ellipse(232, 794, 17), SKIN, shade=0.5)
    c.fill(kit.ellipse(124, 820, 40, 15, -14), "#fff8e8")
    for x, y in ((48, 690), (130, 654)):
        _billow(c, x, y, 40, HAIR)
    c.line("M56 722l26 -26M108 680l34 4", YELLOW, 11)
    kit.head(
        c,
        112,
        752,
        66,
        Look(skin=SKIN, hair="bun", hair_colour=HAIR),
        "cross",
        (1, -1),
        view="side",
        tilt=-20,
        behind=False,
    )


def _bystanders(c: Canvas) -> None:
    c.shadow(670, 1142, 130, 18)
    with c.at(716, 1070):
        c.line("M-6 20V68M22 20V68M30 0q22 -6 24 -30", "#f4dce0", 8)
        for x, y, radius in ((8, 4, 30), (-6, 60, 12), (22, 60, 12), (54, -34, 14), (-8, -78, 22), (22, -44, 17)):
            _billow(c, x, y, radius, "#fff2f0")
        c.form(kit.ellipse(-6, -46, 22) + kit.ellipse(-28, -38, 20, 10), "#fde4e0", shade=0.5)
        kit.face(c, -6, -52, 28, "afraid", (0, -1), nose=False, mouth=False)
        c.dot(-46, -40, 5, HAIR)
        c.line("M62 -6q6 10 0 20M72 -10q6 14 0 28", "#7a74ac", 2)
    with c.inside(
        kit.arch(590, 1020, 654, 1136)
        + kit.box(572, 1066, 672, 1092, 6)
        + kit.box(578, 1126, 666, 1144, 5)
        + kit.box(612, 1006, 632, 1024, 4),
        "#e0504c",
    ):
        c.dot(616, 1020, 42, "#241838", 0.9, 9)
        c.line("M588 1052h68", "#3a2038", 6)
        c.dot(622, 1082, 13, "#ffc890")
    c.line("M620 1000q-22 -22 0 -42t-4 -50", "#5c5478", 12, 0.55, 4)


def paint(c: Canvas) -> None:
    c.light = Light(-130, "#f4ffe0", "#4c4488")
    c.finish.vignette = 0.4
    _street(c)
    _storm(c)
    _girl(c)
    _bystanders(c)
