"""Two flamingos walk opposite ways with their necks tied in a bow: one livid, one secretly glad."""

from card_art import kit
from card_art.kit import Canvas, Light

PINK, CORAL, INK = "#f890a8", "#f4605c", "#2c2038"


def _salt_flat(c: Canvas) -> None:
    kit.sky(c, "#c4e8e8", "#f2f8f2", "#fff4ec", bottom=900, texture=0.7)
    c.glow(400, 400, 460, "#ffffff", 1)
    for x, y, width in ((110, 620, 280), (700, 590, 260), (400, 90, 240)):
        kit.cloud(c, x, y, width, "#ffffff", "#e0e4ee")
    kit.ground(
        c, [(-40, 880), (90, 830), (220, 885), (400, 870), (560, 890), (700, 825), (840, 880)], "#d4d4e8", "#ffffff"
    )
    kit.water(c, 905, "#e4f4f0", "#90d4d4")
    with c.inside(
        kit.blob((-60, 1090), (160, 1050), (420, 1030), (660, 1056), (860, 1080), (860, 1240), (-60, 1240)),
        "#fdf8f4",
        shade=0.3,
    ):
        for row in range(5):
            for column in range(9):
                x, y = column * 120 - 60 * (row % 2), 1050 + row * 38
                c.line(f"M{x} {y}l58 {c.rand(-16, -6):.0f}l62 12v26", "#c8c0d8", 2, 0.6)


def _body(c: Canvas, colour: str, bag: str) -> None:
    """A flamingo striding to the right, drawn about the card's middle."""
    c.shadow(180, 1122, 150, 16, 0.35)
    for leg in ([(180, 840), (150, 975), (110, 1112)], [(205, 840), (262, 950), (286, 1100)]):
        c.form(kit.ribbon(leg, 24, 10, 17, 9, 9) + kit.ellipse(*leg[1], 12), kit.darken(colour, 0.14))
        x, y = leg[2]
        c.form(f"M{x - 6} {y - 6}l54 2l-14 8l4 12l-44 -8Z", kit.darken(colour, 0.14))
    for angle in (168, 182, 196):
        c.form(kit.leaf(110, 790, 96, angle - 20, 0.25), INK)
    c.form("M50 800C90 720 170 676 250 690C330 704 330 810 250 846C180 876 110 840 50 800Z", colour, angle=-20)
    for column in range(4):
        for row in range(4):
            x, y = 150 + column * 36 - row * 4, 738 + row * 22 - column * 5
            feather = kit.leaf(x, y, 100 - column * 11, 158 + row * 5, 0.3)
            c.fill(feather, kit.linear(kit.lighten(colour, 0.55), colour, kit.darken(colour, 0.08), angle=0))
            c.line(feather, kit.darken(colour, 0.2), 1.2, 0.5)
    c.form(kit.ribbon([(270, 770), (322, 810), (332, 858)], 46, 30, 12), colour)
    with c.at(330, 856, 1, -8):
        c.line("M-18 20v-18h36v18", "#6a4034", 6)
        with c.inside(kit.box(-56, 16, 56, 96, 9), bag):
            c.line("M-32 16v80M32 16v80", "#6a4034", 7)
            c.dot(0, 58, 14, "#fff0d0")


def _neck(c: Canvas, path: str, colour: str, *widths: float) -> None:
    band = kit.ribbon(path, *widths)
    with c.inside(band, colour, texture=0, shade=0.8):
        for x, y, heading in kit.along(path, 50):
            c.dabs(
                (x - 20, y - 20, x + 20, y + 20),
                ["#ffe0e0", kit.darken(colour, 0.2)],
                4,
                length=20,
                width=3,
                angle=heading,
                opacity=0.4,
            )


def _head(c: Canvas, colour: str, livid: bool) -> None:
    if livid:
        for angle in (-150, -125, -100):
            c.form(kit.leaf(-16, -22, 62, angle, 0.22), colour)
    c.form(kit.ellipse(0, 0, 54, 44), colour, shade=0.6)
    with c.inside("M34 -28C80 -34 116 -4 112 40Q110 70 92 86Q90 40 64 32L28 28Q44 0 34 -28Z", "#fff0e0", shade=0.6):
        c.fill("M100 -20L68 40L80 100H130Z", INK)
        c.line("M34 22Q60 2 86 22" if livid else "M36 4Q56 26 86 22", INK, 3.5)
    c.dot(6, -6, 18, "#fff8d0")
    c.dot(-2, -3, 6 if livid else 10, INK)
    if livid:
        c.fill("M-16 -26L28 -4V-28Z", colour)
        c.line("M-18 -28L28 -4", INK, 7)
        for x, y in ((-10, -98), (40, -76)):
            kit.cloud(c, x, y, 54, "#c8c4d8", "#8880a0")
    else:
        c.fill("M-14 -7Q6 -44 26 -7Z", "#d86890")
        c.line("M-13 -7H25M-13 -7l-11 -7M-8 -8l-8 -12", INK, 3.5)
        c.dot(-8, 24, 15, "#f03860", 0.6, 5)
        c.form("M10 -66C-26 -90 -8 -112 10 -94C28 -112 46 -90 10 -66Z", "#f04868", shade=0.4)


def _crab(c: Canvas) -> None:
    c.shadow(0, 26, 64)
    for flip in (False, True):
        with c.at(flip=flip):
            c.line("M24 6l22 2l8 18M20 10l14 6l4 12M26 -6l24 -12l2 -18M10 -14v-18", "#d84828", 5)
            c.form("M52 -32Q28 -50 42 -80L52 -50L70 -78Q80 -44 52 -32Z", "#f06830")
            c.dot(10, -36, 8, "#ffffff")
            c.dot(10, -39, 4, INK)
    c.form(kit.ellipse(0, 0, 34, 21), "#f06830")
    c.line("M-10 0q10 9 20 0", INK, 2.5)


def paint(c: Canvas) -> None:
    c.light = Light(-115, "#fff4e0", "#8858a0")
    c.finish.vignette = 0.3
    _salt_flat(c)
    for flip, colour, bag in ((True, CORAL, "#c89050"), (False, PINK, "#58b0b0")):
        with c.at(400, 0, flip=flip):
            _neck(c, "M0 430C40 330 60 200 130 160Q180 134 230 150", colour, 38, 38, 42)
            _neck(c, "M270 750C340 620 110 620 0 440", colour, 66, 44, 40, 38)
            _body(c, colour, bag)
            with c.at(250, 160, 1.08, 4):
                _head(c, colour, flip)
    for flip, colour in ((True, PINK), (False, CORAL)):
        with c.at(400, 0, flip=flip):
            loop = "M0 430C90 350 220 270 280 330C340 400 290 510 200 506C130 500 70 470 0 440"
            _neck(c, loop, colour, 34, 46, 50, 46, 34)
    c.cast(knot := kit.box(358, 385, 442, 485, 34), 0, 6, 8, 0.4)
    with c.inside(knot, PINK):
        c.fill("M350 380H410Q380 440 400 490H350Z", CORAL)
    c.shadow(400, 1080, 70)
    c.form(kit.blob((350, 1080), (366, 1040), (434, 1040), (450, 1080), (400, 1088)), "#c8b4a8")
    with c.inside(kit.blob((400, 952), (430, 990), (430, 1034), (400, 1050), (370, 1034), (370, 990)), "#fff6dc"):
        c.specks((370, 960, 430, 1050), "#e09890", 30, 3)
    with c.at(400, 1150, 0.95):
        _crab(c)
