"""A camel's humps are scoops of ice cream melting in the desert, and it guiltily licks itself."""

from card_art import kit
from card_art.kit import Canvas, Light

WAFER, PINK, GREEN = "#f0c078", "#fc9cb4", "#b8e098"


def _desert(c: Canvas) -> None:
    x: float
    y: float
    kit.sky(c, "#f89838", "#d85820", "#b03c20", bottom=950, angle=-4)
    c.glow(130, 130, 460, "#ffd070", 0.9)
    for radius in (170, 125, 90):
        c.dot(130, 130, radius, "#ffe098", 0.16)
    c.dot(130, 130, 62, "#fff8dc")
    kit.ground(c, [(-40, 900), (90, 850), (260, 910), (840, 940)], "#e07838", "#f4a858")
    dune = "M-40 1060C160 1010 260 880 480 866C620 858 740 880 840 910V1240H-40Z"
    with c.inside(dune, kit.linear("#fcbc68", "#e07028"), shade=0):
        for y in range(900, 1220, 19):
            c.line(
                kit.curve(*((x, y - x * 0.14 + 60 + c.rand(-7, 7)) for x in range(-40, 860, 70))),
                c.pick(["#ffd088", "#b84c20"]),
                2.5,
                0.4,
            )
        c.fill(
            "M720 876C800 980 500 1010 470 1090C450 1150 560 1190 520 1240H840V900Z",
            kit.linear("#8c3030", "#6c2838"),
            0.65,
        )
    for x, y, _ in kit.along("M10 1120Q160 1060 270 930", 11):
        c.fill(kit.ellipse(x, y + c.rand(-9, 9), 13, 5, -20), c.pick([PINK, GREEN]))


def _camel(c: Canvas) -> None:
    c.shadow(500, 912, 270, 26, 0.6)
    for leg in ([(370, 640), (372, 770), (396, 880)], [(640, 630), (622, 740), (632, 790), (604, 880)]):
        c.form(kit.ribbon(leg, 70, 28, 32, 18, 20) + kit.ellipse(leg[-1][0] - 8, 884, 26, 12), "#b87848")
    c.form(kit.ribbon([(700, 560), (742, 610), (744, 690)], 16, 8) + kit.leaf(744, 670, 70, 92, 0.35), "#8c4c2c")
    body = kit.blob((290, 570), (350, 490), (520, 480), (680, 500), (716, 590), (660, 676), (500, 700), (340, 676))
    body += kit.ribbon("M350 610C200 660 110 580 128 470Q136 420 160 380", 130, 104, 78, 72)
    for leg in ([(345, 630), (322, 775), (308, 900)], [(660, 600), (680, 740), (700, 790), (692, 905)]):
        body += (
            kit.ribbon(leg, 96, 44, 30, 20, 22) + kit.ellipse(*leg[-2], 21) + kit.ellipse(leg[-1][0] - 8, 908, 30, 14)
        )
    with c.inside(body, WAFER, depth=30, rim=1.4), c.clip(kit.ellipse(520, 570, 210, 140)):
        for x in range(140, 760, 40):
            c.line(f"M{x} 470l230 240M{x + 200} 470l-230 240", "#b87034", 5, 0.6)
    c.line("M98 540Q140 560 178 524", "#a02838", 12)
    for x, y in ((104, 556), (134, 562), (164, 548)):
        c.form(kit.ellipse(x, y + 6, 9), "#58c0b0")


def _scoop(c: Canvas, x: float, colour: str, bits: str, drips: tuple[float, ...]) -> None:
    shape = kit.ellipse(x, 440, 98, 104) + "".join(
        kit.ellipse(x + dx, 516 - abs(dx) * 0.1, 28, 24) for dx in range(-84, 85, 34)
    )
    for index, length in enumerate(drips):
        left = x - 66 + index * 44
        shape += kit.ribbon([(left, 520), (left, 520 + length)], 44, 15, 12, 12, 22)
    c.cast(shape, 5, 8, 4, 0.35)
    with c.inside(shape, colour, shade=0.65, depth=22):
        c.specks((x - 90, 350, x + 90, 500), bits, 30, 6)
        c.line(f"M{x - 90} 492q22 14 44 0t44 2t44 0t44 -4M{x - 40} 400q40 -14 80 6", kit.darken(colour, 0.2), 3, 0.6)
        c.line(f"M{x - 70} 420q8 -46 50 -60", "#ffffff", 10, 0.8, 2)


def _head(c: Canvas) -> None:
    c.form(kit.leaf(-40, -24, 66, -150, 0.5), "#d8a060")
    c.form(kit.blob((30, 30), (120, 44), (130, 66), (90, 76), (10, 56)), "#e0a868")
    tongue = "M70 44C130 36 160 50 186 20"
    c.form(kit.ribbon(tongue, 26, 32, 36), "#e8486c", shade=0.5)
    c.line("M130 44Q164 44 182 24", "#a82848", 2.5)
    with c.inside(
        "M-56 0C-56 -60 20 -66 54 -42C90 -34 150 -40 156 6C158 40 120 42 96 40Q60 46 30 36C10 74 -56 66 -56 0Z",
        WAFER,
        shade=0.8,
    ):
        c.dot(130, 4, 44, "#fce4b8", blur=10)
        c.dot(-4, 26, 20, "#f05858", 0.6, 7)
        c.fill(kit.blob((100, 44), (116, 24), (136, 30), (156, 16), (156, 50)), PINK)
    for angle in range(-160, -40, 24):
        c.fill(kit.leaf(-6, -46, 44, angle, 0.4), "#8c4c2c")
    c.line("M114 -14q14 0 22 10M96 40Q56 46 30 32", "#683020", 4)
    c.fill(kit.ellipse(14, -14, 23, 19), "#ffffff")
    c.dot(2, -10, 10, "#301820")
    c.fill("M-10 -16Q10 -44 36 -28Z", "#b8703c")
    c.line("M-10 -16Q10 -28 36 -28M-10 -16l-14 -2M-6 -19l-12 -9M2 -40q20 0 34 -14", "#301820", 4)


def _child(c: Canvas) -> None:
    look = kit.Look(
        skin=kit.SKINS[3], hair="curly", hair_colour="#30202c", outfit="robe", colour="#2c8898", pattern="stripes"
    )
    hand = kit.person(c, 700, 512, 230, look, "sit", "afraid", view="side", flip=True, hands=(None, (676, 410))).hands[
        1
    ]
    c.line(kit.curve(hand, (630, 220)), "#502828", 5)
    with c.at(634, 240, 1, -14):
        canopy = "M-130 30C-110 -70 110 -70 130 30" + "q-26 -18 -52 0" * 5 + "Z"
        with c.inside(canopy, "#fff4dc", shade=0.6):
            c.fill("M0 -46Q-60 -20 -78 34H-26Q-20 -10 0 -46Q20 -10 26 34H78Q60 -20 0 -46Z", "#2c8898")


def _lizard(c: Canvas) -> None:
    c.fill(kit.ellipse(0, 6, 60, 10), PINK)
    c.form(kit.ribbon("M-18 -56C0 -20 20 -6 60 -6C110 -4 120 -40 96 -40", 24, 28, 14, 6, 2), "#38a090")
    c.line("M0 -22l-14 24h-8M44 -8l10 12h-12", "#287868", 6)
    c.form(kit.leaf(-14, -50, 44, -128, 0.4) + kit.leaf(-14, -50, 46, -78, 0.5), "#38a090")
    c.dot(-4, -62, 6, "#ffffff")
    c.dot(-5, -64, 3, "#201820")


def paint(c: Canvas) -> None:
    c.light = Light(-135, "#fff0c0", "#782c50")
    c.finish.vignette = 0.7
    _desert(c)
    with c.at(0, 30):
        _camel(c)
        _scoop(c, 590, GREEN, "#58803c", (70, 130, 50, 96))
        _scoop(c, 410, PINK, "#d83858", (60, 110, 76, 220))
        c.line("M414 316q0 -36 26 -50", "#486830", 4)
        c.form(kit.ellipse(412, 326, 24), "#c81430", texture=0)
        c.dot(403, 317, 5, "#ffffff")
        with c.at(158, 352, 1.05, 16):
            _head(c)
        _child(c)
        c.fill(kit.ribbon([(476, 776), (476, 800)], 2, 16), PINK)
        with c.at(498, 930):
            _lizard(c)
