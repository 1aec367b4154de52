"""A goldfish rolls its bowl down the town steps towards the sea."""

from card_art import kit
from card_art.kit import Canvas, Light

WHITE, BLUE, ORANGE = "#fff8ea", "#1c4cb8", "#ff7a1a"


def _white_house(c: Canvas, x: float, y: float, size: float, domed: bool) -> None:
    with c.at(x, y, size / 100):
        if domed:
            c.form("M8 0C8 -56 72 -56 72 0Z", BLUE)
        c.fill(kit.box(0, 0, 80, 260, 5), kit.linear(WHITE, "#f0e4d8"))
        c.fill(kit.polygon((78, 0), (104, 8), (104, 260), (78, 260)), "#b4bce4")
        c.fill(
            kit.arch(14, 22, 30, 52) + kit.arch(48, 22, 64, 52) + kit.arch(28, 76, 52, 124), c.pick([BLUE, "#3c84d0"])
        )
        c.specks((8, 50, 70, 60), ["#e8407c", "#4c9c60"], 22, 4)


def _harbour(c: Canvas) -> None:
    kit.sky(c, "#3c8ce0", "#8cccf4", "#f0f8f0", bottom=560)
    kit.cloud(c, 690, 400, 260, "#ffffff", "#c4dcf4")
    kit.water(c, 540, "#1840b0", "#20b4d0", glint=700)
    c.fill("M680 830h76l-14 16h-50ZM716 824V746l36 78ZM710 824V770l-24 54Z", WHITE)
    for x, y, size, domed in (
        (270, 170, 130, True),
        (120, 80, 170, False),
        (-40, -20, 190, False),
        (330, 520, 100, False),
    ):
        with c.tinted("#c4e0f8", 0.2):
            _white_house(c, x, y, size, domed)
    c.fill(kit.polygon((0, 380), (330, 480), (330, 800), (0, 900)), "#e4dcdc")
    for x, y in ((20, 40), (110, 14), (196, 70)):
        kit.foliage(c, x, y, 70, 44, "#e0408c", 13)


def _steps(c: Canvas) -> None:
    for step in range(8, -1, -1):
        x, y = -50 + step * 104, 500 + step * 88
        c.fill(kit.polygon((x + 30, y - 50), (x + 164, y - 50), (x + 104, y + 30), (x - 30, y + 30)), "#fffdf0")
        c.fill(kit.polygon((x + 104, y + 30), (x + 164, y - 50), (x + 164, y + 38), (x + 104, y + 118)), "#8c9cdc")
    edge = [(-50 + (step + more) * 104, 530 + step * 88) for step in range(9) for more in (0, 1)]
    with c.inside(kit.polygon(*edge, (-50, 1240)), "#f4e4d4", shade=0.4):
        for across, down in c.scatter((0, 600, 700, 1200), 50):
            c.fill(
                kit.box(across, down, across + c.rand(30, 60), down + 20, 8),
                c.pick(["#dcc4b4", "#c8c4e0", "#fff8ea"]),
                0.6,
            )
        c.fill(kit.ellipse(70, 890, 110, 80, 20), "#7c88d0", 0.35, 12)
        c.line("M" + "L".join(f"{x} {y}" for x, y in edge), BLUE, 14, 0.9)
    c.line("M24 1200Q10 1000 30 860", "#7c5848", 7)
    for x, y in ((10, 900), (70, 850), (-10, 790)):
        kit.foliage(c, x, y, 62, 48, "#e0408c", 13)
    c.form(kit.arch(50, 920, 210, 1210), "#c8c4e0")
    with c.inside(kit.arch(64, 936, 200, 1210), BLUE, angle=90):
        c.line("M98 940V1200M132 930V1200M166 940V1200", "#102c78", 3)
        c.line(kit.ellipse(180, 1090, 9), "#ffc860", 4)
    kit.foliage(c, 300, 1070, 62, 48, "#4c9858", 15)
    kit.flowers(c, (250, 1040, 350, 1090), ["#f04038", "#ff7a5c"], 12, 12)
    c.form("M256 1110H344Q350 1170 326 1200H274Q250 1170 256 1110Z", "#d87040")


def _cat(c: Canvas) -> None:
    with c.at(104, 404, 0.95, 18):
        body = kit.ellipse(-14, 30, 62, 42, -24) + kit.ribbon(
            [(-60, 40), (-96, -20), (-70, -80), (-96, -116)], 22, 26, 12
        )
        body += (
            kit.ribbon([(20, 30), (86, 96)], 30, 17)
            + kit.ribbon([(0, 40), (54, 108)], 30, 17)
            + kit.ribbon([(-44, 50), (-40, 110), (-6, 116)], 40, 18, 17)
        )
        body += (
            kit.ellipse(34, -26, 46, 39)
            + kit.polygon((-8, -40), (-12, -92), (28, -60))
            + kit.polygon((40, -62), (70, -92), (76, -36))
        )
        c.form(body, "#3c3c5c", texture=2)
        for x in (20, 56):
            c.dot(x, -30, 14, "#f4f080")
            c.dot(x + 4, -29, 6, "#181428")
        c.fill(kit.ellipse(42, 0, 6, 8) + kit.ellipse(42, -14, 5, 3), "#f09ca0")
        c.line("M18 -8l-36 2M18 -4l-32 14M62 -10l34 -6", WHITE, 1.5)
        c.dabs((-80, 100, 0, 130), "#ffffff", 10, length=50, width=6, opacity=0.9)


def _fish(c: Canvas) -> None:
    fin = kit.linear("#ffe0a0", "#ff9c3c", ORANGE, angle=0)
    tail = (
        "M-70 0C-110 -70 -150 -110 -206 -100C-180 -60 -190 -20 -150 4C-190 30 -176 70 -196 108C-140 110 -100 60 -70 20Z"
    )
    with c.inside(tail + "M-56 -50C-70 -110 -40 -130 -60 -150Q40 -140 60 -76Z", fin, shade=0.3):
        for angle in range(120, 290, 9):
            c.line(
                kit.curve((-50, 8), kit.polar(-50, 8, 200, angle))
                if angle < 235
                else kit.curve((20, 0), kit.polar(-30, 0, 170, angle)),
                "#e85410",
                2,
                0.5,
            )
    with c.inside(
        kit.blob((-92, 8), (-40, -66), (50, -90), (130, -50), (168, 14), (120, 76), (20, 94), (-50, 60)),
        kit.linear("#f45410", ORANGE, "#ffd070"),
        shade=0.6,
    ):
        for column in range(6):
            for row in range(-4, 5):
                c.line(f"M{-56 + column * 21} {row * 24 + column % 2 * 12}q-17 12 0 24", "#ffe0a0", 2.4, 0.6)
        c.line("M70 -56Q40 10 72 64", "#c8400c", 4, 0.7)
    c.fill("M80 -36L136 -16C132 26 72 18 80 -36Z", "#fffdf0")
    c.dot(116, -10, 13, "#201838")
    c.dot(112, -13, 4, "#ffffff")
    c.line("M72 -44L142 -16", "#7c240c", 10)
    c.fill("M112 48Q134 26 164 28L156 48Q130 46 112 58Z", "#fffdf0")
    c.line("M112 48Q134 26 164 28L156 48Q130 46 112 58ZM128 38v12M144 31v15", "#9c2c0c", 3)
    c.form("M44 44C30 100 70 140 130 150C110 120 120 90 60 44Z", "#ffb050", shade=0.4)


def _bowl(c: Canvas) -> None:
    for radius, start, end in ((262, 205, 285), (286, 225, 275), (266, 125, 160)):
        c.line(kit.curve(*(kit.polar(440, 590, radius, angle) for angle in range(start, end, 5))), "#ffffff", 6, 0.9)
    with c.at(440, 590):
        with c.clip(kit.ellipse(0, 0, 238)):
            c.dot(0, 0, 240, "#d8f4fc", 0.7)
            wave = "M-240 -120C-170 -220 -90 -170 -20 -150C70 -130 150 -160 240 -70V240H-240Z"
            c.fill(wave, kit.linear("#6cdcec", "#209cd8", "#1458c0"), 0.94)
            c.line(wave, "#ffffff", 8)
            c.dabs(
                (-240, -120, 240, 240),
                "#d8fcff",
                70,
                length=80,
                width=5,
                angle=lambda x, y: 90 + (y * 0.4 if x > 0 else -y * 0.4),
                opacity=0.35,
            )
            with c.at(-96, 160, 0.9, -130):
                c.form("M-34 30V-30h12v10h11v-10h22v10h11v-10h12V30Z", "#f4b8c8")
                c.fill(kit.arch(-10, 4, 10, 30) + "M-14 -30L0 -62L14 -30Z", "#8c3c7c")
            c.specks((-200, 60, 60, 230), ["#ffd860", "#ffffff", "#f4708c"], 60, 8)
            with c.at(22, 6, 1.08, 22):
                _fish(c)
            for x, y in c.scatter((60, -130, 200, -50), 8):
                c.line(kit.ellipse(x, y, c.rand(4, 11)), "#ffffff", 2, 0.8)
            c.dot(0, 0, 240, kit.radial((0.82, "#ffffff", 0), (1, "#ffffff", 0.65)))
        c.line(kit.ellipse(0, 0, 238), "#ffffff", 4)
        c.fill(kit.ribbon("M-208 -30A210 210 0 0 1 -90 -190", 4, 22, 6), "#ffffff", 0.8)
        c.line("M60 230l6 -34l-20 -22l14 -30M66 196l32 -12l12 -24M98 184l30 6", "#ffffff", 3.5)
        c.fill(kit.ellipse(98, -204, 112, 30, 26), "#8ccce8", 0.8)
        c.line(kit.ellipse(98, -208, 114, 32, 26), "#ffffff", 10)
    for spine in ("M540 400Q520 300 400 300", "M560 400Q560 260 470 220", "M580 410Q610 300 560 220"):
        c.fill(kit.ribbon(spine, 34, 10, 1), "#d8f8ff", 0.55)
        for x, y, heading in kit.along(spine, 6)[2:]:
            with c.at(x + c.rand(-10, 10), y + c.rand(-10, 10), c.rand(0.6, 1.2), heading - 90):
                c.fill("M0 -20q22 36 0 38q-22 -2 0 -38Z", kit.linear("#8ce8f4", "#ffffff"))
    c.specks((400, 190, 620, 340), ["#ffffff", "#c8f4fc"], 30, 5)


def paint(c: Canvas) -> None:
    c.light = Light(-110, "#fffbe0", "#5464c0")
    c.finish.vignette = 0.4
    _harbour(c)
    _steps(c)
    _cat(c)
    c.shadow(380, 786, 90, 22)
    with c.at(24, -54):
        _bowl(c)
