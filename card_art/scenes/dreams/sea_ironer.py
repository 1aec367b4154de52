"""A grandmother irons the stormy sea flat."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, linear, ribbon

SKIN, INK, FOAM = "#a96a42", "#3a1c1c", "#fbfff6"


def _sky(c: Canvas) -> None:
    kit.sky(c, "#38a9d2", "#9fe0e6", "#fff6d8", bottom=600)
    c.fill(ellipse(860, 520, 260, 170), "#28527a", 0.65, 50)
    c.dabs((640, 430, 820, 620), "#e6f6ff", 50, length=60, width=2, angle=110, opacity=0.5)
    kit.cloud(c, 690, 130, 360, "#ffffff", "#a9d4e8")
    kit.cloud(c, 680, 290, 220, "#ffffff", "#b9dfea")


def _grandmother(c: Canvas) -> None:
    with c.inside("M-40 660C-60 470 10 330 140 296C250 270 370 320 400 420C430 500 400 600 410 660Z", "#27488c"):
        for x, y in c.scatter((-20, 290, 420, 640), 70):
            c.fill(kit.star(x, y, 9, 5, 0.6, x), "#ffe9b0", 0.85)
    with c.inside(
        "M170 400Q260 430 350 390C396 450 380 520 384 540L400 660H60L110 540Q170 500 170 400Z", "#fffaf0", shade=0.7
    ):
        c.line("M100 545Q250 580 390 535", "#e2452e", 13)
        c.line("M180 580l-14 70M260 585v70M330 578l10 70", "#b8c8dc", 4, 0.7)
    c.line("M176 404L160 310M346 394L330 320", "#fffaf0", 17)
    c.form(ellipse(262, 312, 66, 40, 10), kit.darken(SKIN, 0.2))
    for x, y, _ in kit.along("M190 320Q250 392 326 334", 10):
        c.dot(x, y, 9, kit.radial("#ff9a70", "#d23420", centre=(0.35, 0.3)))
    with c.at(282, 215, 1.12, 12):
        _head(c)


def _head(c: Canvas) -> None:
    c.form(ellipse(-38, -112, 48, 40, -20), "#e6e6ee", texture=2)
    c.line("M-104 -104L22 -146", "#e2452e", 6)
    c.form(ellipse(-8, -28, 100, 82), "#dcdce8", texture=2)
    with c.inside(
        blob((0, -78), (70, -50), (90, 24), (66, 82), (10, 104), (-60, 80), (-86, 16), (-66, -50)),
        SKIN,
        shade=0.55,
        texture=0.4,
    ):
        c.fill(ellipse(-42, 36, 26, 20) + ellipse(66, 34, 22, 20), "#e2553e", 0.5, 8)
        c.line("M-22 84Q16 100 50 82M-14 36Q-30 48 -30 66M50 36Q62 44 62 58M-20 -42q30 -8 58 0", "#6d3a26", 3, 0.6)
    c.form("M-92 10C-104 -100 84 -124 90 -14Q44 -30 16 -70Q-30 -24 -72 -22L-78 14Z", "#f1f0f4", texture=1.5, shade=0.7)
    c.line("M8 -76Q-36 -48 -80 -40M-4 -84Q-44 -70 -72 -56M24 -72Q48 -46 76 -38", "#a8a8c4", 2.5)
    c.form(ellipse(-82, 22, 13, 19), SKIN)
    c.line(ellipse(-84, 54, 13, 16), "#ffcf4a", 5)
    for x in (-20, 48):
        c.fill(f"M{x - 18} 0h36q-3 18 -18 18t-18 -18Z", "#fffaf0")
        c.dot(x + 5, 7, 8, INK)
        c.line(f"M{x - 19} 0h38", INK, 5)
        c.line(ellipse(x, 10, 26, 22), "#ffd76a", 3.5)
    c.fill(ribbon("M-46 -22Q-20 -32 2 -18", 5, 10, 7) + ribbon("M30 -22Q52 -40 74 -28", 7, 10, 4), "#f6f4f4")
    c.form(blob((16, 10), (28, 24), (40, 40), (18, 48), (-4, 40), (6, 24)), "#b9744a", shade=0.7)
    c.fill(ribbon("M-16 66Q20 78 52 56", 4, 8, 4), "#641f22")


def _calm(c: Canvas) -> None:
    with c.inside(box(-40, 600, 840, 1240), linear("#d8f8ec", "#5fd6d0", "#17a4b8"), shade=0, rim=0, texture=0):
        c.fill(ellipse(180, 630, 210, 60), "#27488c", 0.22, 14)
        c.fill("M-20 720L120 730L560 836L-20 850Z", linear("#f2fff8", kit.fade("#d8fff4", 0.3), angle=180), 0.7)
        c.dabs((130, 800, 440, 870), ["#f0684a", "#ffb090"], 34, length=110, width=6, angle=9, opacity=0.5)
        c.dabs((-40, 610, 700, 1200), ["#ffffff", "#a8f2e4"], 70, length=190, width=4, angle=6, opacity=0.4)
        c.line("M-20 752L120 776M-20 850L500 846", "#ffffff", 3, 0.7)
        c.fill(ellipse(200, 600, 250, 12), "#ffffff", 0.7, 6)
    with c.at(135, 925, 1.05, 8):
        c.fill(ellipse(0, -22, 32, 13) + ellipse(-4, 28, 26, 10), "#e8642c")
        with c.inside(
            "M-80 0L-112 -26L-104 2L-116 26L-78 10Q0 52 92 6Q10 -44 -80 0Z",
            "#ffb53c",
            shade=0.2,
        ):
            c.line("M-40 -20q12 22 0 46M-12 -24q12 26 0 54M16 -24q12 26 0 54", "#e8642c", 7)
        for x, y in ((46, -4), (60, 8)):
            c.dot(x, y, 9, "#ffffff")
            c.dot(x + 1, y - 2, 4, INK)


def _wave(c: Canvas, x: float, y: float, scale: float, colour: str) -> None:
    crest = "M150 20C110 -90 30 -150 -46 -132C-104 -116 -110 -56 -66 -42"
    with c.at(x, y, scale, c.rand(-8, 6)):
        body = crest + "C-70 -84 -14 -88 -6 -40C0 6 -70 50 -190 66Q-120 110 -40 200H220Z"
        with c.inside(body, linear(kit.lighten(colour, 0.25), colour, kit.darken(colour, 0.45)), shade=0.5, texture=0):
            for step in range(5):
                c.line(
                    f"M{-50 + step * 8} {-92 - step * 7}C{20 + step * 20} {-110 - step * 6} {50 + step * 30} 20 {-110 + step * 56} {80 + step * 8}",
                    "#b8f6ee",
                    3,
                    0.45,
                )
        c.fill(ribbon(crest, 2, 10, 26, 24, 10), FOAM)
        for across, down, _ in kit.along(crest, 26)[8:]:
            c.dot(across + c.rand(-8, 8), down + c.rand(-4, 14), c.rand(6, 14), FOAM)
        c.specks((-140, -170, 20, -20), FOAM, 26, 5)


def _iron(c: Canvas) -> None:
    with c.at(315, 790, 1, 9):
        c.shadow(10, 8, 260, 20, 0.7)
        c.line("M-150 -130C-190 -290 90 -270 90 -120", "#47506a", 20)
        c.form(ribbon("M-112 -226Q-40 -254 36 -224", 36, 46, 36), "#f0c47c")
        with c.inside("M-205 -14L-186 -130Q-180 -150 -150 -150H20C130 -146 210 -84 246 -14Z", "#ee4228", depth=38):
            c.line("M-200 -108H30C110 -104 160 -80 200 -52", "#fff3dc", 7)
            c.line("M-160 -132H10Q70 -130 110 -114", "#ffffff", 8, 0.6, 2)
            for x in range(-150, 130, 52):
                c.fill(kit.arch(x, -74, x + 24, -38), linear("#6a1418", "#ffc040"))
        c.form("M-212 -20H246Q266 -6 258 8H-212Z", linear("#ffffff", "#7f96b4"), texture=0)
    c.form(ribbon([(90, 400), (86, 500), (170, 530), (258, 528)], 104, 92, 70, 50), SKIN, shade=0.7, texture=0.4)
    with c.inside(blob((40, 350), (110, 326), (160, 380), (150, 450), (28, 456)), "#2d54a0"):
        c.specks((30, 330, 160, 440), "#ffe9b0", 16, 8)
    c.form(ribbon("M34 456Q90 474 148 448", 26), "#fffaf0")
    c.form(
        ellipse(292, 532, 56, 36, 8) + "".join(ribbon([(x, 536), (x + 2, 580)], 25, 22) for x in (268, 292, 316, 338)),
        SKIN,
        shade=0.6,
        texture=0.3,
    )
    c.line("M281 552v30M305 554v30M328 554v28", "#6d3a26", 3, 0.8)
    c.line("M308 564h16", "#ffd76a", 6)


def _steam(c: Canvas) -> None:
    with c.layer(0.92, 1.5):
        for index, (x, y, _) in enumerate(kit.along("M574 830C650 700 470 600 540 480S680 400 660 310", 34)):
            c.dot(x + c.rand(-14, 14), y, 8 + index * 0.8 + c.rand(0, 18), linear("#ffffff", "#bfe0ee", angle=40))


def _boat(c: Canvas) -> None:
    with c.at(672, 868, 1, -14):
        c.line("M0 0V-130", INK, 4)
        c.form("M-6 -124Q-60 -70 -62 -26H-6Z", "#fffaf0", shade=0.5)
        c.form("M6 -116Q54 -70 50 -28H6Z", "#ffd24a", shade=0.5)
        c.fill("M0 -132l30 8l-30 10Z", "#ee4228")
        c.form("M-76 -20H66Q54 22 30 22H-30Q-60 18 -76 -20Z", "#ee4228")
        c.line("M-66 -9H58", "#fffaf0", 4)


def paint(c: Canvas) -> None:
    c.light = Light(-110, "#fff6d8", "#2f4c8c")
    c.finish.vignette = 0.5
    _sky(c)
    _grandmother(c)
    _calm(c)
    for x, y, scale in ((790, 640, 0.5), (680, 650, 0.42), (750, 740, 0.7), (690, 790, 0.55), (700, 900, 0.6)):
        _wave(c, x, y, scale, "#2a96b4")
    _iron(c)
    _steam(c)
    _wave(c, 800, 900, 0.9, "#1684a8")
    _boat(c)
    for x, y, scale in (
        (690, 1010, 1.0),
        (450, 1070, 0.85),
        (790, 1150, 1.2),
        (240, 1170, 0.8),
        (560, 1230, 1.25),
        (50, 1250, 0.7),
    ):
        _wave(c, x, y, scale, "#0f7ca0")
