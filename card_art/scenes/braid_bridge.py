"""Two sulking sisters sit back to back on facing cliffs, their hair one braid across the gulf."""

from card_art import kit
from card_art.kit import Canvas, Light, ellipse, leaf, linear, ribbon

SKIN, HAIR, OCHRE, CREAM = "#b4744a", "#201828", "#d89440", "#fff4e0"
BRAID = "M206 390C260 680 540 680 594 390"


def _gulf(c: Canvas) -> None:
    kit.sky(c, "#78b8e8", "#c8dcec", "#ffc8a4", "#ffa888", bottom=900)
    c.glow(400, 790, 460, "#fff0c0", 1)
    kit.cloud(c, 300, 110, 380, "#fff4e8", "#b4ccec")
    kit.cloud(c, 500, 290, 220, "#fff4e8", "#e4d4dc")
    c.fill(kit.box(0, 900, 800, 1200), linear("#ffd0b0", "#6c88c0"))
    c.fill(ribbon("M400 910C360 960 450 1000 390 1070S420 1160 390 1240", 3, 22, 70), linear("#fff8e0", "#b4e4f8"))
    for top, reach, colour in ((830, 376, "#f4b4a4"), (862, 346, "#d89ca4"), (930, 316, "#a484ac")):
        for flip in (False, True):
            with c.at(800 * flip, c.rand(-14, 14), flip=flip):
                face = [(reach - 44 + step * 6 + c.rand(-14, 14), top + step * 30) for step in range(7)]
                c.fill(kit.polygon((0, top), *face, (0, top + 330)), linear(colour, kit.mix(colour, "#6c78b4", 0.5)))
    c.mist(1130, 200, "#e4dcf0", 0.45)


def _cliff(c: Canvas) -> None:
    face = [(280 - step * 11 + c.rand(-18, 18), 830 + step * 40) for step in range(11)]
    with c.inside(
        kit.polygon((-30, 790), (264, 800), *face, (-30, 1230)),
        linear("#e8a858", "#c87450", "#643c68"),
        texture=2,
        angle=0,
        shade=0.7,
    ):
        for x, y in c.scatter((-20, 830, 250, 1200), 30):
            width, height = c.rand(40, 80), c.rand(30, 70)
            slab = kit.polygon(
                (x - width, y), (x + width * 0.7, y - 8), (x + width * 0.5, y + height * 0.6), (x, y + height)
            )
            c.fill(slab, linear("#ffd090", (0.15, "#b06848"), kit.fade("#542c54", 0.7)), 0.4)
    c.form(ribbon("M-30 796L262 804", 38, 32, 22), "#a8ac58")
    for x in (190, 230, 256):
        for across, down, _ in kit.along(f"M{x} 810q14 40 -4 {c.rand(50, 130)}", 8):
            c.fill(leaf(across, down, 20, c.rand(20, 160)), c.pick(["#88984c", "#a8ac58"]))


def _sister(c: Canvas, dress: str, peeks: bool) -> None:
    """She sits on the left cliff, facing outwards and hugging her knees."""
    c.form(ribbon("M46 680L20 772", 44, 28), SKIN, shade=0.6)
    c.form(ribbon("M28 786L-16 792", 28, 22), "#7c3030")
    c.form(ribbon("M140 420L148 490", 50), kit.darken(SKIN, 0.15), shade=0.5)
    with c.inside(
        "M112 486Q150 462 188 484C250 550 246 660 256 760Q262 812 170 804Q90 806 76 730Q30 730 6 700C10 620 60 610 100 650C84 590 80 520 112 486Z",
        dress,
        angle=85,
        shade=0.8,
    ):
        if peeks:
            c.line("".join(f"M0 {y}Q130 {y + 40} 270 {y}" for y in range(480, 800, 34)), CREAM, 9, 0.8)
        else:
            for x, y in c.scatter((0, 480, 260, 800), 46):
                c.fill(kit.star(x, y, 8, 5, 0.55, x), CREAM, 0.85)
        c.fill(ribbon("M100 650Q150 680 180 750", 4, 18, 2), kit.darken(dress, 0.4), 0.5, 3)
    c.line("M106 486Q146 512 190 484", CREAM, 22, dash="1 17")
    with c.at(52, 576, 1, -14):
        if peeks:
            c.form(ribbon("M-12 -10L-20 -72", 15) + ribbon("M10 -10L18 -72", 15), CREAM)
            c.form(ellipse(-24, -78, 14, 9) + ellipse(22, -78, 14, 9), "#d83c3c")
            c.form("M-34 -30H34L18 34L8 24L0 38L-10 24L-18 34Z", "#d83c3c")
        else:
            c.form("M-20 -26H20L22 34L10 24L0 38L-10 24L-22 34Z" + ribbon("M-46 -2Q0 -36 46 -2", 13), "#d83c3c")
            c.form(kit.star(0, -54, 32, 10, 0.8), "#f4b838")
            c.form(ellipse(0, -48, 22), CREAM, shade=0.4)
            kit.face(c, 0, -52, 24, "sad")
        c.fill(ellipse(0, 38, 16, 9), "#ffffff")
    c.form(ribbon("M168 560Q170 670 70 606", 42, 36, 26) + ellipse(56, 596, 20, 15, 30), SKIN, shade=0.6, texture=0.3)
    c.form(ellipse(168, 546, 36, 42), kit.lighten(dress, 0.15))
    with c.at(130, 362, 1.32, -4 if peeks else 14):
        c.form(
            "M30 -66C-20 -84 -62 -56 -64 -12Q-62 6 -76 18Q-80 30 -66 32Q-74 42 -64 47Q-74 54 -61 62C-62 82 -14 88 24 64Q70 30 30 -66Z",
            SKIN,
            shade=0.45,
            texture=0.2,
        )
        c.fill(ellipse(-22, 34, 20, 16), "#e05848", 0.5, 6)
        c.form("M-64 -26C-70 -104 76 -110 80 -8Q80 44 40 56Q20 0 4 -22Q-30 -46 -64 -26Z", HAIR, angle=25, texture=1.2)
        c.line("M-36 -62Q30 -70 62 10M-10 -46Q36 -36 52 24", "#6c6c9c", 2.5, 0.7)
        c.form(ellipse(18, 16, 11, 16), SKIN)
        c.dot(18, 38, 7, "#ffd058")
        c.line("M-68 47q16 -4 24 8", "#6c2428", 4)
        if peeks:
            c.fill("M-52 4Q-36 -14 -14 4Q-34 18 -52 4Z", CREAM)
            c.dot(-24, 3, 8, HAIR)
            c.line("M-52 4Q-36 -14 -14 4l6 -5M-54 -24Q-36 -20 -16 -20", HAIR, 3.6)
        else:
            c.line("M-52 2Q-36 14 -16 2l6 4M-56 -8L-20 -22", HAIR, 4)


def _braid(c: Canvas) -> None:
    for index, (x, y, heading) in enumerate(kit.along(BRAID, 24)):
        with c.at(x, y, 0.66 if index in (15, 16) else 1, heading):
            for way, shift in ((-1, 0), (1, 13)):
                c.fill(ellipse(shift, way * 12, 30, 15, way * -34), linear("#48446c", HAIR, "#100c18"))
                c.line(f"M{shift - 18} {way * 20}q20 {way * -2} 34 {way * -20}", "#8888b4", 1.6, 0.7)
    c.line("M474 596c10 40 40 20 30 60s24 30 14 56M484 588c30 10 30 40 52 44M464 598q-6 40 10 60", HAIR, 2.2)
    for x, colour in ((238, "#f4846c"), (562, "#5c9cd8")):
        c.form(leaf(x, 476, 52, -20, 0.55) + leaf(x, 476, 52, 200, 0.55) + ellipse(x, 476, 12), colour)


def _goat(c: Canvas) -> None:
    with c.at(386, 586, 1.1, 1):
        c.line("M-30 -50L-38 -24L-28 0M-16 -50L-10 0M22 -50L20 0M32 -54L54 -40L50 -22", CREAM, 8)
        c.line("M-28 0h2M-10 0h2M20 0h2M50 -22h1", "#74482c", 9)
        c.line("M44 -118q-6 -28 -28 -22M52 -120q0 -28 -18 -32", "#a8743c", 6)
        c.form(
            ellipse(0, -62, 46, 24)
            + ribbon("M28 -68L48 -108", 28, 20)
            + ribbon("M48 -110L74 -96", 26, 16)
            + leaf(-40, -70, 28, -125)
            + leaf(42, -112, 28, 170)
            + leaf(68, -92, 26, 96, 0.25),
            "#fffcf4",
            shade=0.7,
        )
        c.fill(ellipse(-8, -70, 18, 12), OCHRE)
        c.dot(56, -109, 3, HAIR)
        c.dot(48, -76, 6, "#f4b838")


def paint(c: Canvas) -> None:
    c.light = Light(-80, "#fff0d0", "#785890")
    c.finish.vignette = 0.5
    _gulf(c)
    _braid(c)
    for flip, dress in ((False, "#4c90d0"), (True, "#ee7c60")):
        with c.at(800 * flip, 0, flip=flip):
            _cliff(c)
            with c.at(8, 0):
                _sister(c, dress, flip)
            kit.grass(c, (0, 800, 260, 816), "#88984c", 40, 22)
    _goat(c)
