"""A gramophone's horn is a living flower, and a hummingbird draws out the song as a golden thread."""

from card_art import kit
from card_art.kit import Canvas, Light

GOLD = "#f8c848"


def _leaf(c: Canvas, x: float, y: float, length: float, angle: float, colour: str) -> None:
    with c.at(x, y, length / 100, angle), c.inside("M0 0C-16 -50 60 -50 100 0C60 50 -16 50 0 0Z", colour, shade=0.6):
        c.line("M0 0H92M14 0l14 -24M14 0l14 24M38 0l16 -19M38 0l16 19M62 0l10 -11M62 0l10 11", "#e0f098", 1.4, 0.6)


def _garden(c: Canvas) -> None:
    kit.sky(c, "#d8e868", "#98c040", "#2c6c40", angle=-60)
    with c.layer(0.45, 7):
        for x, y in c.scatter((-40, -40, 840, 1000), 36):
            c.fill(kit.leaf(x, y, c.rand(140, 280), c.rand(-130, -30), 0.3), c.pick(["#5c9c40", "#78b040", "#38804c"]))
    c.glow(640, 140, 480, "#fcffb8", 0.95)
    for x, y in c.scatter((0, 0, 800, 900), 34):
        c.dot(x, y, c.rand(8, 28), "#fcffc8", 0.22)
    c.beam((760, -40), (420, 1100), 120, 460, "#fcffc8", 0.35)
    kit.hills(c, 1040, "#3c7c3c", 30, lower="#1c4434")
    for x, y, length, angle in (
        (820, 1000, 230, -140),
        (800, 1100, 190, -170),
        (830, 800, 170, -160),
        (-20, 60, 190, 20),
        (30, -30, 170, 60),
    ):
        _leaf(c, x, y, length, angle, "#38844c")


def _box(c: Canvas) -> None:
    c.shadow(370, 1130, 320, 40, 0.8)
    for root in (
        "M180 1090Q150 1150 40 1160",
        "M260 1110Q270 1170 190 1210",
        "M420 1110Q440 1170 520 1210",
        "M540 1080Q600 1150 740 1160",
        "M350 1110Q330 1160 360 1210",
    ):
        c.form(kit.ribbon(root, 46, 22, 4), "#986038")
    c.form("M480 980L590 910V1050L480 1124Z", "#64341c")
    with c.inside(kit.box(130, 980, 482, 1124), "#a05828", angle=0, texture=1.8, shade=0.6):
        c.line(kit.box(156, 1004, 456, 1100, 12), GOLD, 3)
        c.fill("".join(kit.leaf(306, 1084, 66, a, 0.22) for a in range(-170, 0, 27)), GOLD, 0.85)
    c.form("M118 986L230 900H602L488 986Z", "#d08c48", shade=0.4)
    c.line("M540 1016h66v44h34", GOLD, 9)
    c.form(kit.ellipse(380, 936, 165, 42), "#241c38", shade=0.3)
    c.line("".join(kit.ellipse(380, 936, r, r * 0.25) for r in range(70, 160, 16)), "#9888c0", 1.2, 0.6)
    c.fill(kit.ellipse(380, 936, 48, 12), "#f08848")
    c.form(kit.ribbon("M170 900Q220 840 280 880", 18, 12), "#286838", rim=1.8)
    c.form("M268 868Q306 880 298 936Q286 904 262 894Z", "#c03848")


def _beetles(c: Canvas) -> None:
    for x, flip, colour in ((408, False, "#e83830"), (496, True, "#38a8c8")):
        with c.at(x, 938, 1.15, -8 if flip else 8, flip):
            c.line(
                "M0 -20l-8 20M8 -20l10 8l-4 12M10 -52L36 -62M10 -40L36 -44M8 -80q0 -16 -12 -20M14 -80q4 -16 14 -18",
                "#201830",
                3,
            )
            with c.inside(kit.ellipse(-2, -42, 20, 27, 10), colour, rim=1.5):
                c.fill(kit.ellipse(-10, -50, 5) + kit.ellipse(0, -34, 5) + kit.ellipse(-14, -30, 4), "#201830")
            c.dot(10, -74, 12, "#201830")
            c.line("M11 -76q4 4 8 0", "#ffffff", 2)


def _horn(c: Canvas) -> None:
    c.form(kit.ribbon("M190 930C90 900 60 800 130 720", 34, 38, 50), "#286838", rim=1.8)
    _leaf(c, 100, 850, 120, 160, "#68b048")
    with c.inside(
        "M108 708C170 620 160 480 140 360L530 700C400 690 250 670 150 742Z",
        kit.linear("#f0e0f0", "#9058c8", "#582c9c", angle=-48),
    ):
        c.line("M126 720Q220 600 220 480M132 726Q280 620 330 580M140 734Q280 650 420 660", "#402078", 3, 0.5)
    for angle in (-85, -48, -12):
        c.form(kit.leaf(116, 738, 100, angle, 0.3), "#68b048")
    with c.at(365, 500, 1, 42):
        rim = [(x, y * 0.62) for step in range(20) for x, y in [kit.polar(0, 0, 300 if step % 2 else 278, step * 18)]]
        c.cast(mouth := kit.blob(*rim), 0, 16, 10, 0.4)
        throat = kit.radial(
            (0, "#fff8c0"),
            (0.18, "#fce4e8"),
            (0.42, "#c880e0"),
            (0.75, "#7c3cc0"),
            (1, "#54289c"),
            centre=(0.5, 0.66),
            radius=0.62,
        )
        with c.inside(mouth, throat, shade=0.4, texture=0):
            for x, y in rim[::2]:
                c.fill(kit.ribbon([(0, 62), (x * 0.4, y * 0.55), (x, y)], 2, 12, 3), "#58208c", 0.4)
            for angle in range(0, 360, 4):
                x, y = kit.polar(0, 0, c.rand(170, 290), angle)
                c.line(kit.curve((0, 62), (x * 0.4, y * 0.34), (x, y * 0.62)), "#fce0ff", 1.4, 0.25)
            c.line(mouth, "#d8a8f8", 12, 0.9)
        c.glow(0, 56, 110, "#ffe070", 1)
    for x, y in ((220, 370), (500, 660), (530, 600)):
        c.dot(x, y, 9, "#e8d8ff", 0.6)
        c.dot(x + 3, y - 3, 3, "#ffffff")


def _song(c: Canvas) -> None:
    thread = "M328 542C420 470 520 480 490 410C464 360 400 400 420 430C450 470 520 330 420 290C340 250 350 170 400 180C440 190 420 250 484 246"
    c.line(thread, "#ffc040", 16, 0.6, 6)
    c.line(thread, "#d88818", 7)
    c.line(thread, "#fff0a0", 4)
    for x, y, _ in kit.along(thread, 40):
        c.fill(kit.star(x + c.rand(-26, 26), y + c.rand(-26, 26), c.rand(3, 9), 4, 0.3), "#fffbd8")
    for x, y in ((380, 486), (524, 380), (330, 250), (410, 350)):
        c.fill(kit.ellipse(x, y, 13, 9, -20) + f"M{x + 9} {y}v-46q20 8 20 26q-6 -12 -16 -12v32Z", "#ffd048")


def _hummingbird(c: Canvas) -> None:
    for turn, opacity in ((-26, 0.25), (24, 0.25), (0, 1)):
        with c.at(40, -6, 1, turn), c.layer(opacity):
            for step in range(7):
                c.form(
                    kit.leaf(0, 0, 170 - step * 14, -66 + step * 9, 0.17),
                    kit.mix("#286c88", "#58c0a8", step / 7),
                    texture=0,
                    shade=0.4,
                )
    for angle in (48, 66, 84):
        c.form(kit.leaf(76, 84, 100, angle, 0.22), "#483888")
    c.line("M22 92l-14 14M36 100l-8 18", "#302038", 4)
    with c.inside(
        kit.blob((-10, -20), (50, -10), (88, 50), (92, 106), (30, 96), (-14, 50)) + kit.ellipse(-10, -6, 40), "#18988c"
    ):
        c.fill(kit.ellipse(10, 76, 60, 30, 45), "#fff0d0", blur=6)
        c.fill(kit.ellipse(-22, 28, 34, 22, 20), "#e83880")
        for x, y in c.scatter((10, -20, 90, 70), 40):
            c.line(f"M{x:.0f} {y:.0f}q5 7 10 0", "#a8f0a0", 2, 0.7)
    c.fill(kit.ribbon([(-44, 0), (-100, 12), (-146, 30)], 13, 6, 2), "#302038")
    c.line("M-30 -12q11 12 24 0M-6 -12l7 -3", "#101828", 4)
    c.dot(-6, 8, 9, "#ff88a0", 0.8, 3)


def paint(c: Canvas) -> None:
    c.light = Light(-60, "#fff8b8", "#38306c")
    _garden(c)
    _box(c)
    _horn(c)
    _beetles(c)
    _song(c)
    with c.at(630, 216):
        _hummingbird(c)
    kit.grass(c, (0, 1170, 800, 1215), "#488c40", 110, 50)
