"""The lines of an open palm are rivers, and a canoe has reached the fork."""

from card_art import kit
from card_art.kit import Canvas, Light

SKIN, PALM, WATER = "#6c3c28", "#a8683f", "#28c4c4"
FINGERS = (
    ("M262 560Q236 360 226 190", 116),
    ("M378 520Q378 300 384 100", 120),
    ("M488 540Q512 340 528 164", 114),
    ("M584 610Q636 460 664 324", 100),
)
RIVERS = (
    ("M400 1260C440 1160 360 1090 404 990Q424 920 408 850", 66, 76),
    ("M408 860C400 780 340 790 320 720S240 690 180 620", 60, 16),
    ("M408 860C430 780 480 800 520 760S600 780 664 780", 60, 44),
    ("M660 668C590 630 550 680 490 640S400 640 370 590S300 580 300 500", 26, 3),
    ("M396 1020C330 1000 360 930 310 900S280 820 230 790", 20, 1),
    ("M410 990C480 990 470 930 520 920S560 880 590 860", 16, 1),
    ("M490 640C460 600 500 570 450 540S440 510 436 490", 11, 1),
    ("M370 590C400 540 360 500 384 450S370 380 382 330", 9, 1),
    ("M300 700C310 650 260 620 270 570S236 500 250 440", 11, 1),
    ("M570 654C560 610 610 590 600 540S630 500 630 460", 9, 1),
)


def _cloth(c: Canvas) -> None:
    kit.sky(c, "#f0a414", "#ffc830", "#e88c14", angle=40)
    c.glow(400, 560, 640, "#fff098", 0.8)
    for radius in range(300, 860, 70):
        c.line(kit.ellipse(400, 640, radius), "#c86414", 2.5, 0.35)
        for angle in range(0, 360, 6):
            if radius % 140 == 20:
                c.fill(kit.leaf(*kit.polar(400, 640, radius + 12, angle), 46, angle), "#d87414", 0.3)
            else:
                c.dot(*kit.polar(400, 640, radius + 35, angle), 5, "#fff4b8", 0.55)


def _hand(c: Canvas) -> str:
    hand = kit.blob(
        (210, 540), (380, 490), (560, 520), (644, 630), (650, 830), (570, 1040), (400, 1100), (250, 1020), (180, 800)
    )
    hand += kit.ribbon([(410, 1020), (410, 1300)], 300, 290) + kit.ribbon("M290 930Q130 840 74 640", 190, 132, 100)
    hand += "".join(kit.ribbon(spine, width, width * 0.95, width * 0.76) for spine, width in FINGERS)
    c.cast(hand, 22, 22, 16, 0.55)
    with c.inside(hand, SKIN, depth=30, rim=1.4, texture=0.8):
        c.fill(kit.ellipse(410, 780, 200, 260), "#c07c4c", 0.85, 30)
        for x, y, radius in (
            (270, 880, 96),
            (560, 900, 76),
            (270, 580, 48),
            (385, 550, 48),
            (500, 570, 46),
            (592, 620, 40),
        ):
            c.dot(x, y, radius, "#d8945c", 0.55, 18)
            for ring in range(14, radius, 13):
                c.line(kit.ellipse(x, y, ring, ring * 1.2, 20), "#5c3020", 1.4, 0.35)
        for spine, width in (*FINGERS, ("M230 900Q120 810 74 640", 120)):
            c.line(spine, PALM, width * 0.5, 0.8, 12)
            places = kit.along(spine, 11)
            for across, down, heading in (places[2], places[5], places[8]):
                with c.at(across, down, turn=heading):
                    c.line("M0 -42Q-8 0 0 42M8 -30Q2 0 8 30", "#3c1c18", 3, 0.55)
            for ring in range(6, 34, 7):
                c.line(kit.ellipse(*places[10][:2], ring * 0.85, ring), "#e8b07c", 1.5, 0.5)
    return hand


def _rivers(c: Canvas) -> None:
    c.fill("".join(kit.ribbon(spine, start + 50, end + 16) for spine, start, end in RIVERS), "#5c9440", 0.7, 10)
    for colour, extra in (("#e8c480", 7), ("#1490a8", 0), (WATER, -10)):
        c.fill(
            "".join(kit.ribbon(spine, max(1, start + extra), max(1, end + extra)) for spine, start, end in RIVERS),
            colour,
        )
    for spine, start, _ in RIVERS[:4]:
        for shift in (-0.22, 0.2):
            with c.at(start * shift, start * shift * 0.4):
                c.line(spine, "#e0fff8", 2, 0.7, dash="22 30 8 20")


def _grove(c: Canvas, x: float, y: float) -> None:
    for across, down in c.scatter((x - 22, y - 18, x + 22, y + 18), 3):
        c.dot(across + 5, down + 6, 15, "#241410", 0.35)
        for angle in range(0, 360, 45):
            c.fill(kit.leaf(across, down, 21, angle + c.rand(-10, 10), 0.35), c.pick(["#3c9448", "#78bc48"]))


def _canoe(c: Canvas) -> None:
    with c.at(410, 900, 1.3, 4):
        c.line("M-8 -60Q-30 20 -26 96M8 -60Q30 20 26 96", "#ffffff", 2.5, 0.8)
        c.cast(kit.leaf(0, 80, 160, -90, 0.27), 6, 6, 3, 0.6)
        c.form(kit.leaf(0, 80, 160, -90, 0.29), "#e8402c")
        c.fill(kit.leaf(0, 64, 128, -90, 0.22), "#f8d8a0")
        c.line("M-44 -22L42 6", "#fff4d8", 4)
        c.fill(kit.ellipse(-50, -24, 15, 7, 18), "#fff4d8")
        c.line("M-14 14L-18 -12M14 14L20 0", "#3c2018", 6)
        c.form(kit.ellipse(0, 16, 21, 13), "#ffffff")
        c.form(kit.ellipse(0, 14, 15), "#f8c030")
        c.dot(0, 14, 7, "#c87420")


def paint(c: Canvas) -> None:
    c.light = Light(-130, "#ffd890", "#4c2030")
    _cloth(c)
    with c.at(-44, 54, 1, -6):
        c.fill(
            "M630 756C720 750 730 860 726 1130H672C680 900 670 820 630 804Z", kit.linear(WATER, "#a8f4ec", "#ffffff")
        )
        c.dabs((682, 880, 720, 1120), "#ffffff", 46, length=60, width=2.5, angle=90, opacity=0.9)
        c.glow(700, 1120, 130, "#ffffff", 1)
        c.specks((640, 1060, 760, 1170), ["#ffffff", "#c8f8f0"], 130, 11)
        with c.clip(_hand(c)):
            _rivers(c)
        for x, y in (
            (320, 810),
            (420, 740),
            (500, 850),
            (240, 730),
            (560, 706),
            (330, 1050),
            (486, 1040),
            (600, 830),
            (370, 680),
            (460, 700),
        ):
            _grove(c, x, y)
        c.form(kit.ribbon("M258 1140Q410 1190 562 1140", 34), "#f8c038", rim=1.6)
        c.line("M262 1141Q410 1190 558 1141", "#a85c18", 10, dash="1 20")
        c.form(kit.ribbon("M454 446Q500 474 546 456", 20), "#f8c038", rim=1.6)
        c.form(kit.star(502, 466, 20, 6, 0.85), WATER)
        for x, y, size in ((250, 900, 50), (216, 930, 38), (286, 950, 44), (570, 960, 40), (536, 984, 30)):
            c.fill(
                kit.polygon((x - size, y), (x, y - size * 1.2), (x + size, y)),
                kit.linear((0.5, "#d89c64"), (0.5, "#54301f"), angle=0),
            )
            c.fill(
                kit.polygon(
                    (x - size / 3, y - size * 0.8),
                    (x, y - size * 1.2),
                    (x + size / 3, y - size * 0.8),
                    (x, y - size * 0.7),
                ),
                "#fff4e0",
            )
        c.glow(90, 690, 70, strength=0.5)
        kit.house(c, 90, 716, 62, 46, "#fff0c8", "#e8402c", lit=1)
        _canoe(c)
