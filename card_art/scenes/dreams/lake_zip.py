"""A rowing boat is the slider of a zip, and opens the lake on a vast eye."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, leaf, linear, ribbon

BLACK, WOOD = "#0c1414", "#d8a464"
BRASS = linear("#fff0a8", "#d8a03c", "#8c5c1c")
LEFT_EDGE = "M394 420C380 580 200 620 110 780C50 890 30 1040 -10 1240"
RIGHT_EDGE = "M406 420C420 580 600 620 690 780C750 890 770 1040 810 1240"
GAP = LEFT_EDGE + "H810C770 1040 750 890 690 780C600 620 420 580 406 420Z"


def _lake(c: Canvas) -> None:
    kit.sky(c, "#7cd0a4", "#34a484", "#14705c", angle=lambda x, _: (400 - x) / 9)
    for step in range(1, 7):
        with c.at(0, -step * 34):
            for flip in (False, True):
                with c.at(800 * flip, 0, flip=flip):
                    c.line(
                        f"M{370 - step * 14} 430C{340 - step * 20} 570 {170 - step * 24} 590 {60 - step * 30} 780",
                        "#d8fce0",
                        3,
                        0.5 - step * 0.06,
                        dash="130 20 50 30",
                    )
    for x, y, turn in ((110, 330, 40), (150, 290, 20), (690, 130, 200)):
        with c.at(x, y, 1, turn):
            c.fill(leaf(-30, 0, 64, 0, 0.3) + leaf(-24, 0, 26, 150) + leaf(-24, 0, 26, 210), "#0c5c50", 0.45, 2)


def _eye(c: Canvas) -> None:
    with c.clip(GAP):
        c.background(BLACK)
        for row, y in enumerate(range(500, 1240, 30)):
            for x in range(row % 2 * 22 - 20, 820, 44):
                c.fill(f"M{x} {y}q22 44 44 0Z", linear(BLACK, c.pick(["#1c4038", "#243c2c", "#14302c"])))
        c.glow(400, 940, 440, "#f49420", 0.6)
        lids = "M60 970C170 700 630 700 740 970C620 1180 180 1180 60 970Z"
        c.line(lids, "#2c4c34", 76)
        c.line(lids, BLACK, 38)
        with c.clip(lids):
            c.fill(lids, kit.radial("#fff090", "#ffb424", "#e06c10", "#5c200c"))
            for angle in range(0, 360, 2):
                c.fill(
                    leaf(*kit.polar(400, 930, c.rand(40, 170), angle), c.rand(60, 150), angle, 0.03),
                    c.pick(["#fff4a0", "#a8440c", "#c8600c"]),
                    0.6,
                )
            c.line(ellipse(400, 930, 240), "#5c200c", 22, 0.6, 6)
            c.fill(leaf(400, 730, 390, 90, 0.27), BLACK)
            c.line("M60 950C170 700 630 700 740 950", BLACK, 70, 0.6, 16)
            c.fill(ellipse(332, 860, 38, 24, -30) + ellipse(478, 1020, 13, 9), "#ffffff", 0.85, 2)
        c.line(LEFT_EDGE + RIGHT_EDGE, BLACK, 90, 0.7, 16)


def _zip(c: Canvas) -> None:
    c.line("M400 -20V300", "#0c5c4c", 78, 0.7)
    c.line("M370 -20V300M430 -20V300", "#d8fce0", 2.5, dash="10 8")
    for index, y in enumerate(range(-10, 200, 15)):
        c.fill(box(378 + index % 2 * 12, y, 410 + index % 2 * 12, y + 12, 4), BRASS)
    for edge, side in ((LEFT_EDGE, 90), (RIGHT_EDGE, -90)):
        marks = kit.along(edge, 30)
        hem = kit.curve(*(kit.polar(x, y, 26, heading + side) for x, y, heading in marks))
        c.line(hem, "#0c5c4c", 46)
        c.line(hem, "#8ce0b4", 34)
        c.line(hem, "#0c5c4c", 2.5, dash="10 8")
        for across, down, heading in marks:
            with c.at(across, down, 1, heading - side):
                c.fill(box(-14, -8, 20, 8, 3) + ellipse(22, 0, 7, 11), BRASS)


def _pad(c: Canvas, x: float, y: float, size: float, bloom: bool) -> None:
    turn = c.rand(0, 360)
    pad = kit.polygon((x, y), *(kit.polar(x, y, size, turn + angle) for angle in range(14, 350, 12)))
    c.cast(pad, 6, 9, 3, 0.35)
    with c.inside(pad, c.pick(["#8cc854", "#68b450"]), shade=0.4):
        c.line(
            "".join(kit.curve((x, y), kit.polar(x, y, size, turn + angle)) for angle in range(45, 360, 45)),
            "#3c8440",
            1.5,
        )
    if bloom:
        for reach, colour in ((0.8, "#f8b4bc"), (0.55, "#fff4ec")):
            c.fill("".join(leaf(x, y, size * reach, angle + reach * 90) for angle in range(0, 360, 40)), colour)
        c.dot(x, y, size * 0.15, "#ffc830")


def _duck(c: Canvas, x: float, y: float, scale: float, turn: float, colour: str) -> None:
    with c.at(x, y, scale, turn):
        c.line(ellipse(0, 0, 56, 36), "#d8fce0", 2, 0.6)
        c.form(ellipse(0, 0, 36, 23) + leaf(-20, 0, 34, 180, 0.5), colour)
        c.line("M14 -14Q-10 -18 -28 -4M14 14Q-10 18 -28 4", kit.darken(colour, 0.3), 2)
        c.fill(ellipse(52, 0, 13, 7), "#f88420")
        c.form(ellipse(32, 0, 16, 14), colour)
        c.fill(ellipse(38, -9, 2.6) + ellipse(38, 9, 2.6), BLACK)


def _boat(c: Canvas) -> None:
    hull = blob(
        (400, 130),
        (400, 130),
        (474, 240),
        (490, 370),
        (466, 480),
        (466, 480),
        (334, 480),
        (334, 480),
        (310, 370),
        (326, 240),
    )
    c.cast(hull, 14, 18, 8, 0.55)
    c.form(hull, "#e03424")
    with c.at(400, 330, 0.8), c.at(-400, -330), c.inside(hull, "#a86838", angle=90):
        c.line("M370 150V480M400 130V480M430 150V480M342 200V480M458 200V480", "#6c3c20", 2)
        c.fill(box(300, 220, 500, 246) + box(300, 340, 500, 376), WOOD)
    c.line(box(376, 464, 424, 570, 20), "#5c3c14", 20)
    c.line(box(376, 462, 424, 566, 20), BRASS, 15)
    c.form(ribbon("M366 366L220 410", 10) + ribbon("M226 408L160 428", 14, 34), WOOD)
    c.line(ellipse(620, 330, 50, 40) + ellipse(620, 330, 80, 66), "#d8fce0", 2, 0.6)
    c.form(ribbon("M530 400L640 316", 10) + ribbon("M636 319L690 278", 14, 34), WOOD)
    c.form(ribbon("M384 370L378 426", 28, 22) + ribbon("M416 370L424 426", 28, 22), "#2c3c68")
    with c.inside(
        ellipse(400, 346, 52, 36) + ribbon("M362 340L344 372", 26, 18) + ribbon("M438 340L478 326L486 290", 26, 18),
        "#fff4dc",
    ):
        c.line("M330 330H500M330 348H500M330 366H500M470 308H500", "#2c5c94", 7)
    c.form(ellipse(342, 376, 11) + kit.star(487, 276, 17, 5, 0.6), kit.SKINS[1], shade=0.3)
    c.form(ellipse(400, 284, 56, 52), "#f4d070")
    kit.head(c, 400, 302, 40, kit.Look(skin=kit.SKINS[1], hair_colour="#a84820"), "afraid", (0, 1))


def paint(c: Canvas) -> None:
    c.light = Light(-125, "#f8ffd0", "#0c4450")
    _lake(c)
    _eye(c)
    _zip(c)
    for x, y, size, bloom in (
        (60, 70, 62, True),
        (160, 40, 40, False),
        (40, 180, 38, False),
        (760, 230, 48, True),
        (740, 50, 52, False),
        (50, 690, 46, True),
        (24, 790, 30, False),
        (764, 730, 42, True),
    ):
        _pad(c, x, y, size, bloom)
    _duck(c, 160, 570, 1.15, 24, "#fffaec")
    for x, y in ((620, 590), (676, 570), (716, 524)):
        _duck(c, x, y, 0.6, 165, "#ffe058")
    _boat(c)
