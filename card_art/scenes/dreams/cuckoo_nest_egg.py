"""A cuckoo has torn off its clock's hands for a nest, and everything has stopped in mid-fall."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, ribbon

WALNUT, BRASS, CREAM, INK = "#74422a", "#eab848", "#fbefd0", "#24181c"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-40, colour="#fff0b8", shadow="#2c3c3c")
    _room(c)
    _clock(c)
    spring = kit.curve(
        *(
            kit.polar(x, y, 20, step * 90)
            for step, (x, y, _) in enumerate(kit.along("M215 215C420 120 700 260 600 560", 84))
        )
    )
    c.line(spring, "#5c4018", 9)
    c.line(spring, BRASS, 5)
    c.glow(520, 760, 330, "#ffe090", 0.45)
    _cuckoo(c)
    _vase(c)
    for x, y in c.scatter((480, 40, 780, 220), 4):
        c.form(kit.star(x, y, c.rand(16, 28), 9, 0.74), BRASS)
        c.dot(x, y, 5, "#4c5428")
    c.specks((300, 0, 800, 1000), CREAM, 90, 2.4, 0.7)


def _room(c: Canvas) -> None:
    kit.sky(c, "#4c5824", "#727c34", "#48542a", angle=90)
    for column, x in enumerate(range(20, 840, 95)):
        c.line(f"M{x + 47} 0V1080", "#9ca454", 2, 0.35)
        for y in range(column % 2 * 60, 1080, 120):
            c.fill("".join(kit.leaf(x, y, 34, angle) for angle in (-130, -90, -50)), "#a8b060", 0.3)
    c.beam((860, 60), (200, 1100), 260, 620, "#fff0a8", 0.5)
    kit.floorboards(c, 1110, WALNUT)
    c.form(box(-20, 1075, 820, 1115), "#5c3622")
    c.shadow(720, 1165, 110)
    c.form(
        box(620, 925, 840, 950, 8) + ribbon([(730, 950), (730, 1150)], 26, 44, 18, 30) + ellipse(730, 1158, 70, 14),
        WALNUT,
    )


def _clock(c: Canvas) -> None:
    case = kit.polygon((65, 230), (215, 80), (365, 230), (350, 560), (80, 560))
    c.cast(case, -26, 28, 12, 0.55)
    for x, end in ((130, 800), (290, 660)):
        c.line(f"M{x} 560V{end}", BRASS, 5, dash="7 7")
        with c.inside(blob((x, end), (x + 23, end + 30), (x, end + 104), (x - 23, end + 30)), "#8c5830"):
            c.line(
                "".join(f"M{x - 24} {end + y}q8 12 16 0q8 12 16 0q8 12 16 0" for y in range(14, 100, 14)), INK, 2, 0.6
            )
    c.cast(ellipse(55, 715, 40), -14, 20)
    c.line("M215 550L60 712", BRASS, 8)
    c.form(ellipse(56, 716, 42), BRASS, rim=1.6)
    c.line(ellipse(56, 716, 26), "#a87424", 3)
    with c.inside(case, WALNUT, angle=90, texture=2):
        c.line("".join(f"M{x} 80V560" for x in range(100, 360, 38)), INK, 2, 0.35)
    c.fill(kit.arch(180, 160, 254, 258), "#140e10")
    c.form("M180 190L138 176V268L180 258Z", "#b8844c")
    for side in (-1, 1):
        c.form(ribbon([(215, 62), (215 + side * 190, 252)], 36), "#54301e")
        for across, down, _ in kit.along(f"M215 62L{215 + side * 185} 246", 6) + kit.along(
            f"M215 575Q{215 + side * 150} 570 {215 + side * 150} 470", 5
        ):
            c.form(kit.leaf(across, down - 8, 58, 90 - side * c.rand(20, 80), 0.55), "#a87038")
    c.form(ellipse(215, 405, 122), BRASS)
    with c.inside(ellipse(215, 405, 108), CREAM, shade=0.6):
        for angle in range(0, 360, 30):
            c.fill(ribbon([kit.polar(215, 405, 76, angle), kit.polar(215, 405, 96, angle)], 4, 9), INK)
        c.line("M215 405l16 26 -8 18 14 22M230 360l26 22M220 368l24 22", "#8c6c48", 2)
    c.fill(kit.star(215, 405, 13, 6, 0.55), INK)


def _hand(c: Canvas, x: float, y: float, size: float, turn: float, colour: str) -> None:
    with c.at(x, y, size, turn):
        c.line("M-88 0H36" + ellipse(-98, 0, 10) + ellipse(46, 0, 11), colour, 6)
        c.fill("M56 0Q62 -22 76 -10Q88 -2 116 0Q88 2 76 10Q62 22 56 0Z", colour)


def _cuckoo(c: Canvas) -> None:
    c.fill(ellipse(490, 800, 190, 90), "#1c2418", 0.45, 20)
    for angle in (-62, -48, -34):
        with c.inside(kit.leaf(610, 650, 260, angle, 0.2), "#5c6c84"):
            for reach in range(90, 240, 32):
                c.dot(*kit.polar(610, 650, reach, angle), 5, CREAM)
    c.fill(ellipse(520, 762, 160, 44), "#2c1c14")
    body = blob(
        (410, 440), (470, 385), (545, 410), (590, 510), (665, 610), (650, 730), (530, 775), (425, 700), (405, 570)
    )
    with c.inside(body, "#8494a8", angle=70, texture=1.8, rim=1.5):
        c.fill(ellipse(470, 680, 100, 140), CREAM, 1, 8)
        for y in range(570, 770, 22):
            c.line(f"M390 {y}" + "q14 12 28 3" * 7, "#3c404c", 5, 0.8)
    for angle in (-95, -70, -45):
        c.form(kit.leaf(490, 405, 66, angle, 0.3), "#8494a8")
    c.glow(470, 735, 130, "#ffd860", 0.9)
    with c.inside(
        blob((466, 655), (510, 700), (515, 770), (466, 800), (417, 770), (422, 700)), "#ffc838", texture=0, rim=1.8
    ):
        c.line("M410 730Q466 752 520 730", "#98641c", 3)
        c.line("M410 742Q466 764 520 742", "#98641c", 4, dash="0.1 13")
        c.fill(ellipse(484, 692, 8, 17, -25), "#ffffff", 0.9)
    for step in range(7):
        c.form(kit.leaf(610 + step * 6, 555 + step * 14, 190 - step * 4, 128 + step * 2.5, 0.24), "#56667e", shade=0.7)
    c.form(blob((570, 520), (640, 545), (672, 630), (610, 650), (565, 600)), "#6c7c94", angle=120, texture=2)
    for index in range(30):
        across = c.rand(-105, 105)
        _hand(
            c,
            520 + across,
            790 + c.rand(0, 75) - abs(across) * 0.3,
            c.rand(0.65, 0.95),
            c.rand(-22, 22) - across * 0.22 + index % 2 * 180,
            c.pick([INK, INK, BRASS, "#b8842c"]),
        )
    c.fill("M424 462L340 508L428 496Z", "#d89428")
    _hand(c, 372, 500, 1, 108, INK)
    c.form("M432 440Q370 440 322 486L430 476Z", BRASS)
    c.dot(474, 452, 29, "#ffb020")
    c.dot(474, 452, 22, "#fff0a8")
    c.dot(470, 455, 13, INK)
    c.dot(475, 451, 4, "#ffffff")
    c.fill("M436 446L514 410L490 400L440 416Z", "#8494a8")
    c.fill(ribbon([(438, 448), (476, 428), (518, 414)], 7, 13, 3), INK)


def _vase(c: Canvas) -> None:
    c.shadow(400, 1165, 120, 16)
    c.form(ribbon("M400 1010Q310 1010 250 1080", 34, 20, 30, 6), "#b8e0d4", shade=0.4)
    for x, y in c.scatter((200, 1000, 330, 1120), 10):
        c.dot(x, y, c.rand(3, 8), "#d8f4e8", 0.9)
    for x, y in ((250, 950), (200, 1010), (305, 925)):
        c.line(f"M410 1008Q330 {y + 30} {x} {y}", "#b0c868", 4)
        kit.flower(c, x, y, 27, CREAM, BRASS)
    with (
        c.at(490, 1010, 1, -88),
        c.inside("M-26 -92H26Q12 -60 36 -34C70 10 44 54 24 70H-24C-44 54 -70 10 -36 -34Q-12 -60 -26 -92Z", CREAM),
    ):
        c.line("M-60 -20H60M-60 42H60M-30 -84H30", "#b85c30", 7)
        c.fill(kit.star(0, 10, 22, 8), "#b85c30")
