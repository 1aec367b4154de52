"""A busker's accordion stretches into a staircase that almost reaches a high balcony."""

from card_art import kit
from card_art.kit import Canvas, Light

SKIN, TEAL, CREAM = "#b0744c", "#28787c", "#fff0d4"


def _street(c: Canvas) -> None:
    x: float
    y: float
    kit.sky(c, "#d86080", "#fcac94", "#ffe4b8", angle=-20)
    c.glow(260, 480, 440, "#fff4d0", 0.9)
    for x, y, width in ((200, 150, 330), (330, 330, 190)):
        kit.cloud(c, x, y, width, "#ffecd8", "#f098a0")
    with c.tinted("#d88c98", 0.55):
        for x, height in ((110, 480), (250, 330), (370, 260), (480, 300), (590, 440), (690, 340)):
            kit.house(c, x, 1210, 120, height, "#c87080", "#884868")
    with c.tinted("#f0a098", 0.35):
        c.form("M-40 380L110 440L60 1200H-40Z", "#d87878", shade=0.5)
        c.form("M-40 350L134 428L126 450L-40 392Z", TEAL)
        for y in (480, 620):
            c.fill(kit.polygon((14, y), (66, y + 16), (61, y + 96), (8, y + 84)), "#784868")
    with c.inside("M620 -40H860V1240H720Z", "#e8807c", shade=0.6, angle=90):
        for x, y in c.scatter((620, 0, 800, 1200), 50):
            c.fill(kit.box(x, y, x + 40, y + 14, 3), c.pick(["#fcb49c", "#b85868"]), 0.45)
    for x, y in ((716, 560), (740, 850)):
        c.fill(kit.arch(x, y, x + 90, y + 170), "#683858")
        c.form(kit.box(x - 32, y + 30, x, y + 170), TEAL)
        c.form(kit.box(x - 36, y + 168, x + 100, y + 184), CREAM)
    for cord in ("M300 1010Q520 1010 700 800", "M300 1100Q540 1130 716 1040"):
        c.line(cord, "#784868", 2)
        for x, y, _ in kit.along(cord, 8):
            colour = c.pick(["#fff0b0", "#fcd068", "#b8f0d8"])
            c.glow(x, y + 16, 50, colour)
            c.form(kit.ellipse(x, y + 16, 13, 16), colour, shade=0.3)
    c.fill(kit.arch(680, 40, 810, 320), kit.linear("#ffe8a8", "#f8a868"))
    c.line(kit.arch(680, 40, 810, 320), CREAM, 10)


def _balcony(c: Canvas) -> None:
    c.form("M640 340H820V430Q700 420 640 340Z", "#c89890")
    c.form(kit.box(610, 316, 830, 346, 6), CREAM)
    look = kit.Look(
        "old",
        kit.SKINS[1],
        "bun",
        "#e8e8f0",
        "dress",
        TEAL,
        legs="#f0d0b8",
        shoes="#d02838",
        pattern="dots",
        scarf=CREAM,
    )
    kit.person(
        c,
        650,
        318,
        270,
        look,
        "walk",
        "calm",
        view="side",
        flip=True,
        hands=((700, 210), (572, 160)),
        feet=((660, 318), (584, 316)),
        gaze=(-1, 1),
        tilt=10,
    )
    c.line("M696 216H820" + "".join(f"M{x} 216q-12 60 0 100" for x in range(700, 820, 22)), "#384058", 5)
    kit.foliage(c, 770, 330, 60, 36, "#489078", 14)
    for x, y in c.scatter((716, 296, 810, 360), 10):
        kit.flower(c, x, y, 10, "#e82840", CREAM)


def _stairs(c: Canvas) -> None:
    """Each fold of the bellows stands one step higher than the last."""
    for step in reversed(range(10)):
        x, top, drop = 280 + step * 33, 832 - step * 49, 224 - step * 5
        c.fill(kit.polygon((x, top), (x - 34, top - 14), (x - 34, top + 40), (x, top + 52)), "#781830")
        c.form(
            kit.polygon((x, top), (x + 17, top), (x + 17, top + drop - 44), (x, top + drop)),
            "#981c30",
            shade=0.2,
            rim=0,
        )
        c.form(
            kit.polygon((x + 17, top), (x + 34, top), (x + 34, top + drop - 58), (x + 17, top + drop - 44)),
            "#ec3c38",
            shade=0.2,
            rim=0,
        )
        c.line(f"M{x} {top}v{drop}", CREAM, 3)
        c.dot(x, top + drop, 6, "#f0b848")
        c.form(
            kit.polygon(
                (x - 38, top - 16), (x, top - 16), (x + 36, top), (x + 36, top + 7), (x - 2, top + 7), (x - 38, top - 9)
            ),
            CREAM,
            shade=0.3,
        )
    c.form(kit.box(606, 386, 632, 516, 8), "#c82030")


def _cat(c: Canvas) -> None:
    c.form(kit.ribbon("M-24 -14C-70 -20 -40 -70 -70 -84", 12, 8), "#343048")
    c.form(
        kit.ellipse(-2, -30, 27, 32)
        + kit.ellipse(12, -72, 22, 19)
        + kit.leaf(0, -78, 28, -105, 0.5)
        + kit.leaf(22, -78, 28, -70, 0.5),
        "#343048",
    )
    c.fill(kit.ellipse(12, -36, 9, 16) + kit.ellipse(8, -1, 9, 5) + kit.ellipse(24, -1, 9, 5), CREAM)
    c.fill(kit.ellipse(8, -75, 4, 5) + kit.ellipse(24, -76, 4, 5), "#fce068")


def _busker(c: Canvas) -> None:
    c.form(kit.ribbon([(200, 880), (296, 770), (312, 650)], 90, 62, 46), TEAL)
    c.form(kit.ribbon([(311, 660), (313, 640)], 46), CREAM)
    c.line("M312 636Q318 560 346 508", "#387848", 5)
    c.fill(kit.leaf(324, 560, 40, -150) + kit.leaf(328, 548, 38, -10), "#489058")
    with c.inside(kit.star(350, 496, 28, 7, 0.86), "#d81838", shade=0.6):
        c.line(kit.curve(*(kit.polar(350, 494, a * 0.026, a) for a in range(0, 800, 40))), "#881028", 2.5)
    c.form(kit.ellipse(315, 610, 24, 26), SKIN, texture=0)
    c.line("M318 598h18M319 610h19M318 622h16", "#784430", 2)
    with c.inside(kit.blob((170, 790), (270, 840), (300, 1040), (290, 1250), (10, 1250), (20, 1000), (60, 850)), TEAL):
        c.fill(kit.box(50, 1110, 110, 1166, 4), "#d89858")
        c.line(kit.box(55, 1115, 105, 1161), "#683828", 2, dash="5 6")
        c.line("M96 820Q150 880 210 880", "#683828", 20)
    c.form(kit.ribbon([(120, 800), (170, 820), (226, 796)], 34, 40, 30) + kit.leaf(116, 806, 110, 170, 0.35), "#f8c050")
    with c.at(170, 712, 1, -18):
        c.form(kit.ellipse(-26, 0, 56, 58), "#e8e4e4")
        c.form(
            kit.blob((0, -76), (62, -52), (74, 10), (56, 68), (6, 84), (-48, 50), (-52, -40))
            + kit.ellipse(-50, 14, 15, 20),
            SKIN,
            shade=0.5,
            texture=0.3,
        )
        kit.face(c, 6, -10, 72, "calm", (1, -1), turn=0.7, nose=False)
        c.line("M-6 -34q12 -12 26 -10M38 -46q12 -2 22 8", "#f4f0ec", 7)
        c.line("M-14 0l-10 -2M-13 6l-9 5", "#784430", 2)
        c.line("M18 50q18 14 34 -2", "#602828", 4)
        for side in (-1, 1):
            c.form(kit.ribbon([(40, 26), (40 + side * 24, 36), (40 + side * 48, 22)], 16, 20, 3), "#f4f0ec", shade=0.4)
        c.form(kit.ellipse(44, 14, 17, 14), "#b86c4c", texture=0)
        c.form("M-72 -30C-100 -110 40 -124 70 -66Q100 -66 106 -50Q20 -66 -72 -30Z", "#584058")
        kit.flower(c, -40, -66, 17, CREAM, "#f0b848")


def _keyboard(c: Canvas) -> None:
    with c.at(226, 940):
        with c.inside(kit.box(-60, -112, 58, 112, 18), "#c82030"):
            c.line("M34 -86V86", "#f0b848", 12, dash="1 19")
        c.fill(kit.box(-56, -98, 8, 98, 5), CREAM)
        c.line("".join(f"M-56 {y}H8" for y in range(-84, 98, 14)), "#886058", 1.5)
        c.line("".join(f"M-24 {y}H5" for y in (-84, -70, -42, -28, -14, 14, 28, 56, 70, 84)), "#302030", 7)
    c.form(kit.ribbon([(84, 880), (50, 1000), (140, 984)], 84, 66, 50), "#308c8c")
    c.form(
        kit.ellipse(162, 972, 28, 25)
        + "".join(kit.ribbon([(162, 972), kit.polar(162, 972, 52, a)], 16, 12) for a in (-56, -26, 0, 24)),
        SKIN,
        texture=0,
    )


def paint(c: Canvas) -> None:
    c.light = Light(-130, "#fff0c8", "#683868")
    c.finish.vignette = 0.6
    _street(c)
    _busker(c)
    _stairs(c)
    _keyboard(c)
    with c.at(462, 530, 0.9):
        _cat(c)
    _balcony(c)
    for x, y, _ in kit.along("M190 560C150 420 330 260 520 190", 7):
        with c.at(x + c.rand(-20, 20), y, c.rand(0.7, 1.1), c.rand(-20, 20)):
            c.fill(kit.ellipse(0, 0, 13, 9, -20) + "M9 0v-46q20 8 20 26q-6 -12 -16 -12v32Z", "#c83848", 0.85)
