"""A china bull, mended with gold, holds its breath and tiptoes through a hammer shop."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, ribbon

CHINA, COBALT, GOLD = "#fbf7ee", "#2349a8", "#f0b53c"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-115, colour="#fff0cc", shadow="#5a4a9c")
    _shop(c)
    for x, y, size, turn in (
        (60, 250, 1, 4),
        (185, 170, 0.9, -3),
        (305, 290, 1.15, 3),
        (440, 160, 1, -4),
        (765, 140, 0.85, 3),
    ):
        c.line(f"M{x} 0V{y - 125 * size}", "#e8c48c", 2.5)
        _hammer(c, x, y, size, turn)
    c.line("M600 0V70q-12 14 2 24t-14 22", "#e8c48c", 3)
    c.line("M600 70Q606 100 590 128", "#fff0cc", 1.2)
    c.glow(630, 250, 170, "#ff9a58", 0.5)
    _hammer(c, 634, 262, 1.15, -18)
    c.line("M716 168q16 24 14 52M548 300q8 24 28 38", "#ffd9a0", 3, 0.7)
    c.shadow(408, 1084, 70, 12, 0.9)
    _body(c)
    with c.at(612, 575, 1.08, 8):
        _head(c)
    for x, y, turn in ((190, 1120, 78), (640, 1110, -70)):
        c.shadow(x + (60 if turn > 0 else -60), y + 18, 120, 18)
        _hammer(c, x, y, 0.95, turn)
    for across, down in c.scatter((60, 1040, 760, 1190), 16):
        with c.at(across, down, 1, c.rand(0, 360)):
            c.line("M-12 0H12M12 -4V4", "#e0b8a0", 2.4, 0.8)


def _shop(c: Canvas) -> None:
    kit.sky(c, "#40091a", "#8e1c26", "#a92f2a", "#5c1020", angle=90)
    for shelf in (470, 700, 930):
        with c.tinted("#7a1622", 0.66):
            for x in range(20, 820, 76):
                _hammer(c, x, shelf - c.rand(90, 125), 0.68, 180 + c.rand(-8, 8))
        c.fill(box(0, shelf, 800, shelf + 50), kit.linear("#2c0612", kit.fade("#2c0612")), 0.6)
        c.form(box(-20, shelf - 16, 820, shelf + 4), "#7c2a22", rim=0.5)
    kit.floorboards(c, 985, "#7e2c26")
    c.beam((150, -40), (470, 1200), 160, 760, "#ffb878", 0.4)
    c.fill(ellipse(400, 1085, 340, 90), kit.radial("#ffb070", kit.fade("#ffb070")), 0.55)


def _hammer(c: Canvas, x: float, y: float, size: float, turn: float) -> None:
    with c.at(x, y, size, turn):
        c.form(ribbon([(0, -130), (0, 26)], 22, 16, 14), "#d69448", rim=0.5)
        c.dot(0, -122, 3.5, "#40091a")
        steel = kit.linear("#c8c4d4", "#6c6884", "#38324c")
        c.fill("M-30 -12H16Q44 -18 62 -40Q58 14 16 22H-30Z", steel)
        c.fill(box(-54, -19, -28, 29, 5), steel)
        c.line("M-48 -12V20M-24 -7H14", "#ffffff", 3, 0.55)


def _peony(c: Canvas, x: float, y: float, radius: float) -> None:
    for share, colour in ((1, "#6f93d8"), (0.7, COBALT), (0.38, "#16307c")):
        for angle in range(0, 360, 45):
            petal = ellipse(*kit.polar(x, y, radius * share * 0.62, angle + share * 70), radius * share * 0.36)
            c.fill(petal, colour)
            c.line(petal, CHINA, radius / 26)
    c.dot(x, y, radius * 0.12, CHINA)


def _sprig(c: Canvas, path: str, leaves: int) -> None:
    c.line(path, COBALT, 3)
    for index, (x, y, heading) in enumerate(kit.along(path, leaves)):
        c.fill(kit.leaf(x, y, 27, heading + (50 if index % 2 else -50)), COBALT, 0.9)


def _seam(c: Canvas, path: str) -> None:
    c.line(path, "#9a5c14", 8)
    c.line(path, GOLD, 5.5)
    c.line(path, "#fff3b8", 1.5)


def _hoof(c: Canvas, x: float, y: float, turn: float) -> None:
    with c.at(x, y, 1, turn):
        c.form("M-21 -6H21Q24 22 6 50L0 30L-5 48Q-24 22 -21 -6Z", COBALT)
        c.line("M-20 -5H20", GOLD, 7)


def _body(c: Canvas) -> None:
    c.form(ribbon("M150 600C60 590 50 500 90 450S110 400 62 405", 22, 13, 11), CHINA)
    c.form(kit.leaf(70, 404, 60, -160, 0.5), COBALT)
    c.line("M100 446Q150 440 150 480M100 446Q104 470 112 484", GOLD, 3)
    with c.inside(box(106, 474, 160, 522, 10), "#d89a30"):
        c.fill("M100 470H164V486q-8 18 -14 0q-8 26 -16 0q-10 14 -16 0H100Z", "#fff0b0")
    c.line("M136 476l22 -36", "#f0d0a0", 5)
    c.form(ribbon([(480, 760), (585, 810), (612, 850), (570, 895)], 110, 62, 44, 38), "#c8cbe4")
    _hoof(c, 565, 900, 40)
    c.form(ribbon([(220, 720), (160, 810), (100, 815), (72, 790)], 120, 70, 44, 36), "#c8cbe4")
    _hoof(c, 70, 785, 150)
    trunk = blob(
        (130, 620),
        (200, 545),
        (320, 520),
        (420, 440),
        (520, 440),
        (600, 530),
        (610, 690),
        (545, 800),
        (420, 835),
        (280, 810),
        (150, 760),
    )
    trunk += ribbon([(440, 740), (440, 880), (418, 950), (408, 1030)], 160, 104, 54, 46, 38)
    trunk += ribbon([(220, 690), (275, 830), (232, 890), (228, 935)], 170, 124, 58, 38)
    c.cast(trunk, 24, 26, 14, 0.45)
    with c.inside(trunk, CHINA, shade=1.15, texture=0.2, depth=46):
        back = "M110 640Q180 540 320 528Q400 450 450 440T600 520"
        c.line(back, COBALT, 54)
        for x, y, _ in kit.along(back, 20):
            c.line(ellipse(x, y + 12, 8), CHINA, 2.5)
        for path in (
            "M230 680C300 570 380 640 340 700S380 790 440 690",
            "M430 660C380 600 420 520 490 520",
            "M230 690Q290 770 250 860",
            "M450 700Q490 800 432 900",
            "M220 680Q150 650 160 740",
        ):
            _sprig(c, path, 13)
        for x, y, radius in ((222, 680, 62), (450, 660, 78), (340, 772, 30), (500, 535, 28)):
            _peony(c, x, y, radius)
        c.line("M390 945l60 14M385 962l60 14M200 885l60 16", COBALT, 6)
        _seam(c, "M330 510l-14 70 30 44 -26 66 -14 60 16 70M346 624l36 -24M320 690l-36 14")
        _seam(c, "M380 850l40 20 24 -22 50 14M120 690l40 30 4 46")
        c.line("M190 600Q230 570 280 570M420 500Q450 472 490 474", "#ffffff", 10, 0.85, 2)
    _hoof(c, 408, 1034, 0)
    _hoof(c, 228, 938, -12)


def _head(c: Canvas) -> None:
    c.form(ribbon([(-45, -85), (-118, -110), (-128, -195)], 46, 34, 3), GOLD)
    c.form(
        blob(
            (45, -108),
            (88, -122),
            (100, -158),
            (100, -158),
            (110, -146),
            (110, -146),
            (128, -160),
            (128, -160),
            (120, -104),
            (55, -62),
        ),
        GOLD,
    )
    c.fill("M100 -158l10 12 18 -14 -12 -6Z", CHINA)
    for side in (-1, 1):
        c.form(kit.leaf(side * 66, -56, 92, 90 - side * 74, 0.55), CHINA)
        c.fill(kit.leaf(side * 84, -50, 58, 90 - side * 74, 0.4), COBALT)
    skull = (
        blob((0, -118), (72, -90), (84, -10), (66, 80), (-66, 80), (-84, -10), (-72, -90))
        + ellipse(-58, 46, 54)
        + ellipse(58, 46, 54)
    )
    c.cast(skull, -8, 22, 12, 0.45)
    with c.inside(skull, CHINA, texture=0.2, shade=0.8):
        _peony(c, 0, -110, 44)
        for side in (-1, 1):
            c.glow(side * 76, 42, 62, "#f0606a", 0.75)
        _seam(c, "M84 -50l-16 26 14 20")
    for side in (-1, 1):
        c.fill(ellipse(side * 36, -24, 24, 28), "#ffffff")
        c.line(ellipse(side * 36, -24, 24, 28), COBALT, 4)
        c.dot(side * 34 + 2, -36, 11, "#141c4c")
        c.dot(side * 34 - 2, -40, 3.5, "#ffffff")
        c.fill(ribbon([(side * 20, -76), (side * 42, -63), (side * 66, -55)], 8, 7, 2), COBALT)
    with c.inside(blob((0, 26), (52, 40), (62, 92), (0, 124), (-62, 92), (-52, 40)), "#a9c0ea", texture=0.2):
        c.fill(ellipse(-26, 60, 12, 8, 40) + ellipse(26, 60, 12, 8, -40), "#16307c")
        c.line("M-24 104q6 -7 12 0t12 0 12 0 12 0", "#16307c", 4)
        c.line("M-30 42Q-10 34 8 36", "#ffffff", 5, 0.8)
    c.line("M-18 64a20 18 0 1 0 36 0", GOLD, 6)
    c.form("M-68 -18q-16 26 -4 30q16 2 4 -30Z", "#8fd4f4", shade=0.3)
