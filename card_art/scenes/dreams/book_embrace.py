"""In an attic a great open book folds its pages round a lonely child, like arms."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, ellipse, ribbon

PAPER, TEAL, GOLD, PLUM = "#fff0cc", "#1c8088", "#e8b050", "#2c1438"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-90, colour="#ffe0a0", shadow="#6c3868")
    _attic(c)
    c.glow(400, 680, 600, "#ffb868", 0.75)
    c.shadow(400, 1075, 400, 60, 0.8)
    for side in (-1, 1):
        with c.at(400, 0, flip=side < 0):
            _half(c)
    c.glow(400, 660, 260, "#fff0b0", 0.8)
    _child(c)
    for side, y in ((1, 0), (-1, 46)):
        with c.at(400, y, flip=side < 0):
            _page_arm(c)
    c.fill(
        ribbon("M402 540C450 500 540 540 510 620S500 700 462 716", 6, 20, 4, 22, 20),
        kit.linear("#f06070", "#a82040", "#f06070"),
    )
    c.fill("M468 704L432 708L446 720L436 734L470 726Z", "#f06070")
    for x, y, angle, length in (
        (250, 1110, -135, 190),
        (290, 1120, -100, 130),
        (540, 1110, -50, 200),
        (510, 1125, -85, 120),
        (590, 1130, -15, 150),
        (210, 1135, -170, 130),
    ):
        _fern(c, x, y, angle, length)
    c.specks((150, 300, 650, 640), [PAPER, GOLD], 70, 3.5)


def _attic(c: Canvas) -> None:
    kit.sky(c, PLUM, "#4c2450", "#3c1c44", angle=90)
    c.line("".join(f"M{x} 0V960" for x in range(30, 800, 70)), "#1c0c28", 3, 0.5)
    window = ellipse(530, 215, 92)
    with c.clip(window):
        c.fill(window, kit.linear("#1c5c80", "#68c0b8"))
        kit.foliage(c, 470, 312, 70, 40, "#184c58", 12)
        c.line("M490 290Q500 190 545 176", PAPER, 2, 0.8, dash="3 9")
        with c.inside(ellipse(570, 176, 22), "#e85048"):
            c.line("M548 170q24 -6 42 16", PAPER, 8)
    c.line(window + "M438 215H622M530 123V307", "#7c4858", 7)
    c.line(window, "#7c4858", 16)
    for slope in (((-40, -40), (480, -40), (-40, 520)), ((840, -40), (600, -40), (840, 330))):
        c.form(kit.polygon(*slope), "#1c0c28", angle=-45, rim=0)
    c.form(ribbon([(-40, 520), (490, -50)], 44) + ribbon([(590, -50), (840, 330)], 44), "#542c48", angle=-45, rim=0.4)
    c.line("M-40 330L300 -40M-40 150L140 -40", "#3c1c3c", 26)
    c.line(
        "M150 330l90 30M190 290l50 70M240 235V360M170 336q22 -4 30 -30q26 4 40 -26M200 346l16 -20 24 -6",
        "#c8a8c8",
        1.2,
        0.6,
    )
    kit.floorboards(c, 950, "#5c3048")
    c.fill(ellipse(400, 1110, 400, 100), kit.radial("#ffb868", kit.fade("#ffb868")), 0.6)
    c.beam((530, 215), (330, 620), 180, 330, "#88e0d8", 0.3)


def _half(c: Canvas) -> None:
    """The right half of the book, with one closed, contented eye."""
    c.form("M0 560L368 418L384 432L340 985L0 1085Z", TEAL, rim=1.4)
    c.line("M366 440L328 972", GOLD, 4)
    for step in range(5):
        x, y = 350 - step * 11, 420 - step * 13
        page = f"M0 545C60 {y + 20} {x - 120} {y - 20} {x} {y}Q{x - 30} 700 {x - 34} {958 - step * 6}C180 950 70 990 0 1062Z"
        c.fill(page, kit.linear("#e0a870", PAPER, "#fff8e0", kit.mix("#c88868", PAPER, step / 5), angle=0))
        c.line(page, "#a86858", 1.5, 0.7)
    for y in range(590, 930, 27):
        c.line(f"M50 {y + 34}Q150 {y - 34} 262 {y - 34}", "#b88868", 7, 0.3, dash=f"{c.rand(30, 70):.0f} 14 24 14")
    c.fill("M0 545Q20 500 50 470V1020L0 1062Z", kit.linear("#a86858", kit.fade("#a86858"), angle=0), 0.45)
    c.fill(ribbon("M96 488Q150 524 204 466", 3, 10, 3), "#7c4048")
    c.line("M124 503l-4 16M152 503l2 17M180 491l9 14M104 452Q140 420 190 424", "#7c4048", 3.5)
    c.glow(222, 522, 56, "#ff8870", 0.6)


def _child(c: Canvas) -> None:
    c.fill(ellipse(400, 860, 150, 200), "#a85c48", 0.55, 22)
    for x, turn in ((372, 12), (428, -12)):
        with c.inside(
            ribbon([(x, 940), (x - turn / 2, 1064)], 40, 30) + ellipse(x - turn * 1.6, 1076, 30, 18, -turn), "#f8e4c8"
        ):
            c.line("".join(f"M{x - 50} {y}h100" for y in range(985, 1070, 22)), "#d83850", 9)
    c.form(
        blob((400, 740), (470, 770), (500, 900), (484, 985), (400, 992), (316, 985), (300, 900), (330, 770)),
        TEAL,
        angle=90,
    )
    look = Look(skin=kit.SKINS[1], hair="long", hair_colour="#3c1c34")
    kit.head(c, 388, 690, 76, look, "asleep", tilt=-14)
    c.form("M426 700q-10 20 0 22q12 -2 0 -22Z", "#a8e4f4", shade=0.2)


def _page_arm(c: Canvas) -> None:
    page = "M282 590C330 720 290 880 110 888Q0 890 -70 850Q-104 820 -84 800Q-60 786 -30 792C90 812 230 770 282 590Z"
    c.cast(page, 0, 16, 9, 0.55)
    with c.inside(page, kit.linear("#fffae8", PAPER, "#f0c890", angle=0), shade=0.6, depth=18):
        for step in range(3):
            c.line(
                f"M{280 + step * 4} {680 + step * 24}Q220 {850 + step * 20} -10 {816 + step * 20}",
                "#b88868",
                6,
                0.4,
                dash="44 14 22 14",
            )
    c.line(page, "#b87858", 2, 0.7)
    c.form("M-84 800Q-36 806 -44 864Q-104 834 -84 800Z", "#e8b878", shade=0.5)


def _fern(c: Canvas, x: float, y: float, angle: float, length: float) -> None:
    stem = kit.curve((x, y), kit.polar(x, y, length * 0.55, angle * 0.75 - 22), kit.polar(x, y, length, angle))
    c.line(stem, PAPER, 3)
    for index, (across, down, heading) in enumerate(kit.along(stem, 11)[1:]):
        for side, colour in ((-1, "#a8dcd0"), (1, "#58a8a8")):
            c.fill(kit.leaf(across, down, length * (0.25 - index * 0.019), heading + side * 60, 0.3), colour)
