"""At the bottom of a well a shaggy creature makes every wish by hand."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, box, ellipse, ribbon

BLUE, AMBER, CREAM, INK = "#4484cc", "#ffbc48", "#fff0d0", "#201830"
DEN = blob((400, 415), (640, 490), (765, 760), (730, 1050), (400, 1140), (70, 1050), (35, 760), (160, 490))


def paint(c: Canvas) -> None:
    c.light = Light(angle=-35, colour="#ffd890", shadow="#38285c")
    _earth(c)
    _well(c)
    c.line(DEN, "#24140e", 30, 0.8, 5)
    with c.clip(DEN):
        _den(c)
    _shaft(c)
    _creature(c)
    _pony(c)
    c.glow(392, 470, 60)
    c.line("M376 380v56M394 350v80M410 390v46", CREAM, 2.5, 0.8)
    c.form(ellipse(392, 470, 24, 17, -30), "#ffd040", rim=1.8)
    c.line(ellipse(392, 470, 15, 10, -30), "#b87818", 2)
    for x, y in c.scatter((90, 1060, 260, 1110), 34) + c.scatter((540, 1070, 690, 1105), 20):
        c.fill(ellipse(x, y + 3, 17, 8), "#8c5418")
        c.fill(ellipse(x, y, 17, 7), c.pick(["#ffd040", "#f0b030", "#ffe488"]))


def _earth(c: Canvas) -> None:
    kit.sky(c, "#88c4ec", "#e8f4ec", bottom=190)
    kit.cloud(c, 680, 70, 200, "#ffffff", "#c8dcec")
    kit.tree(c, 90, 190, 170)
    for y, colour in ((188, "#78a848"), (212, "#6c4428"), (380, "#54321e"), (700, "#402418")):
        kit.hills(c, y, colour, 10 if y < 300 else 70, lower=kit.darken(colour, 0.35))
    for across, down in c.scatter((0, 240, 800, 1200), 130):
        size = c.rand(4, 17)
        c.fill(ellipse(across, down, size, size * 0.65, c.rand(-30, 30)), kit.linear("#8c6444", "#382018"), 0.8)
    for end in (10, 70, 150, 230):
        c.fill(ribbon([(90, 205), (60 + end * 0.4, 270), (end, 320), (end + 16, 410)], 16, 7, 1), "#b8905c")
    c.line("M590 310q20 -30 40 0t40 0t30 -16", "#e89888", 11)


def _stones(c: Canvas, left: int, top: int, right: int, bottom: int, colours: list[str]) -> None:
    with c.clip(box(left, top, right, bottom)):
        c.fill(box(left, top, right, bottom), "#302030")
        for row, y in enumerate(range(top, bottom, 24)):
            for x in range(left - row % 2 * 20, right, 40):
                c.fill(box(x + 1, y + 1, x + 39, y + 23, 7), c.pick(colours))


def _well(c: Canvas) -> None:
    c.line("M328 140V56M472 140V56M328 86H472M400 86v40", "#6c4428", 8)
    c.form("M300 62L400 8L500 62Z", "#b85838")
    _stones(c, 312, 130, 488, 202, ["#c8b8a8", "#a89890", "#b8a898"])
    kit.person(
        c,
        545,
        196,
        130,
        Look(hair="pigtails", outfit="dress", colour="#f08c38"),
        "reach",
        "happy",
        view="side",
        flip=True,
        hands=(None, (490, 112)),
        lean=14,
    )


def _shaft(c: Canvas) -> None:
    _stones(c, 312, 202, 488, 430, ["#7c6860", "#948070", "#68544c"])
    c.fill(box(344, 202, 456, 432), kit.linear("#141828", "#584858"), 0.8)
    c.beam((400, 202), (390, 700), 100, 200, "#fff4d8", 0.5)


def _den(c: Canvas) -> None:
    c.fill(DEN, kit.radial("#ffd070", "#d88434", "#6c3820", centre=(0.7, 0.38), radius=0.72))
    c.dabs(
        (30, 420, 770, 1140),
        [AMBER, "#8c4c24"],
        300,
        length=44,
        width=10,
        angle=lambda x, _: (x - 400) / 7,
        opacity=0.2,
    )
    c.fill(ellipse(400, 1110, 420, 100), kit.linear("#8c4c28", "#54301c"))
    c.line("M630 480V560", INK, 3)
    c.glow(630, 596, 220, "#ffe090", 1)
    c.fill(box(610, 570, 650, 622, 8), "#fff8d0")
    c.line("M606 570H654L630 552ZM608 624H652M610 570v52M650 570v52", "#54301c", 4)
    c.form(box(610, 770, 770, 784), "#6c3820")
    c.form("M622 770l-6 -48 20 20 14 -30 14 30 20 -20 -6 48Z", "#ffd848")
    c.form("M718 770c-52 -34 -22 -66 0 -40c22 -26 52 6 0 40Z", "#e04848")
    with c.at(140, 690, 1, -9):
        c.cast(box(-58, -62, 58, 62), -5, 6, 4)
        c.fill(box(-58, -62, 58, 62), CREAM)
        for x, colour in ((-26, BLUE), (26, "#e06858")):
            c.line(
                ellipse(x, 0, 19, 27) + f"M{x - 8} 27v16M{x + 8} 27v16M{x - 8} -2q8 9 16 0M{x - 6} -12v1M{x + 6} -12v1",
                colour,
                3.5,
            )
        c.line("M-8 8Q0 18 8 8", INK, 3)
        c.dot(0, -54, 5, "#c03838")


def _shaggy(c: Canvas, shape: str, colour: str) -> None:
    c.cast(shape, -10, 12, 9)
    for x, y, _ in kit.along(shape, 110):
        c.fill(
            kit.leaf(x, y - 10, c.rand(26, 44), 90 - (x - 390) / 4 + c.rand(-22, 22), 0.3),
            kit.darken(colour, c.rand(0, 0.3)),
        )
    with c.inside(shape, colour, rim=0.8):
        left, top, right, bottom = kit.bounds(shape)
        count = round((right - left) * (bottom - top) / 300)
        c.dabs(
            (left, top, right, bottom),
            ["#88c0f0", "#28509c"],
            count,
            length=38,
            width=5,
            angle=lambda x, _: 90 - (x - 390) / 6,
            opacity=0.55,
        )


def _creature(c: Canvas) -> None:
    c.shadow(390, 1075, 280, 44, 0.8)
    for side in (-1, 1):
        c.form(ribbon([(385 + side * 70, 590), (385 + side * 122, 556), (385 + side * 116, 505)], 36, 24, 3), CREAM)
    _shaggy(
        c,
        blob(
            (385, 550),
            (500, 600),
            (545, 740),
            (595, 920),
            (540, 1045),
            (385, 1060),
            (225, 1045),
            (178, 920),
            (228, 740),
            (272, 600),
        ),
        BLUE,
    )
    with c.inside("M305 790H470L520 1040Q385 1066 255 1040Z", "#9c5c34"):
        c.line("M314 802H460L506 1030", AMBER, 2, dash="7 7")
    for x in (280, 490):
        c.form(ellipse(x, 1066, 62, 30), "#3868b0")
        c.fill("".join(kit.leaf(x + step, 1076, 22, 90, 0.6) for step in (-28, 0, 28)), CREAM)
    for side in (-1, 1):
        x = 390 + side * 50
        c.fill(ellipse(x, 682, 42, 40), "#283878", 0.8, 3)
        with c.inside(ellipse(x, 668, 33), CREAM, shade=0.4, texture=0):
            c.dot(x + 3, 680, 14, INK)
            c.dot(x + 8, 676, 4, "#ffffff")
            c.fill(ellipse(x + side * 8, 640, 52, 28, side * 16), "#68a0dc")
        c.line(ellipse(x, 684, 38), "#e8b040", 3.5)
        c.fill(ribbon([(x - side * 26, 608), (x + side * 10, 622), (x + side * 46, 640)], 16, 18, 3), "#c8e0f8")
    c.form(ellipse(390, 716, 27, 20), "#e88878")
    c.line("M352 764Q390 744 428 764", INK, 5)
    c.fill(kit.leaf(360, 760, 22, -95, 0.5) + kit.leaf(420, 760, 22, -85, 0.5), CREAM)
    _shaggy(c, ribbon([(520, 790), (600, 880), (640, 850)], 80, 66, 50), "#5094d8")
    c.line("M650 850L684 796", "#f8f8ff", 4)
    c.line("M682 800C740 850 600 990 450 920", "#d83040", 3)


def _pony(c: Canvas) -> None:
    with c.at(385, 925, 1, -6):
        pony = (
            ellipse(0, 0, 80, 44)
            + ribbon([(-50, -10), (-72, -76)], 50, 38)
            + ribbon([(-70, -84), (-116, -62)], 44, 30)
            + kit.leaf(-62, -96, 32, -80, 0.5)
        )
        pony += "".join(ribbon([(x, 20), (x - 4, 84)], 26, 22) for x in (-54, -22, 50))
        c.cast(pony, -6, 8, 6)
        c.line("M-52 -96Q-26 -70 -20 -38", "#f07088", 22, dash="1 14")
        with c.inside(pony, "#fff0e4"):
            c.fill(box(20, -50, 90, 100), "#e8c898")
            c.line("M20 -46V46", "#d83040", 4, dash="5 8")
            c.fill(kit.star(-20, 2, 15), "#f07088")
        c.dot(-84, -84, 5, INK)
        for x, y in c.scatter((54, -44, 86, -10), 8):
            c.dot(x, y, 12, "#ffffff", 0.95)
    _shaggy(c, ribbon([(232, 810), (215, 920), (300, 960)], 80, 68, 52), "#3c78c4")
