"""A snowman hugs a small living flame to keep it out of the wind."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, leaf, linear, ribbon

SNOW, COAL, TWIG, RED = "#e4f0fc", "#2c2c48", "#5c3830", "#dc3428"


def _field(c: Canvas) -> None:
    kit.sky(c, "#c4daf0", "#eef4fb", "#ffffff", bottom=760, angle=12)
    with c.tinted("#dce8f6", 0.82):
        for x, height in ((40, 130), (96, 90), (150, 60), (770, 100)):
            kit.pine(c, x, 790, height)
    kit.ground(c, [(-40, 770), (300, 800), (840, 760)], "#ffffff", "#dce8f8")
    for y in (860, 950, 1130):
        c.fill(ribbon(f"M-40 {y}Q160 {y - 50} 420 {y + 10}", 30, 16, 2), "#b4cdec", 0.5, 5)
    for gust in (
        "M820 130C600 60 420 220 250 170C150 140 190 50 250 80C280 100 250 130 230 112",
        "M820 250C640 190 500 300 360 270",
        "M330 690C220 740 130 720 90 680C60 640 120 610 130 650",
    ):
        c.line(gust, "#ffffff", 5, 0.8)
        with c.at(0, 6):
            c.line(gust, "#94b8e0", 2, 0.6)


def _puddle(c: Canvas) -> None:
    c.fill(ellipse(620, 1080, 270, 46), "#6c90d0", 0.7, 12)
    with c.inside(
        blob((190, 1110), (300, 1062), (520, 1060), (590, 1110), (470, 1140), (400, 1168), (270, 1154)),
        linear("#5c94cc", "#b4dcf4"),
        shade=0.2,
        texture=0,
    ):
        c.glow(370, 1104, 110, "#ffb050", 0.9)
        c.line(ellipse(356, 1112, 34, 8) + ellipse(356, 1112, 62, 16), "#ffffff", 2, 0.8)
    c.line("M248 1116Q242 1080 246 1050", "#4c9c58", 6)
    c.fill(leaf(248, 1118, 66, -122, 0.13) + leaf(248, 1118, 58, -60, 0.13), "#4c9c58")
    for angle, colour in ((-118, "#8458c4"), (-62, "#8458c4"), (-90, "#b088e4")):
        c.form(leaf(246, 1062, 62, angle, 0.42), colour)


def _scarf(c: Canvas) -> None:
    for spine, colour in (
        ("M470 600C360 600 320 480 220 520S80 560 30 500", "#b82830"),
        ("M470 590C380 520 350 380 250 380S110 400 50 310", RED),
    ):
        marks = kit.along(spine, 12)
        with c.inside(ribbon(spine, 44, 66, 44, 62), colour, texture=2, shade=0.7):
            for x, y, heading in marks[2::2]:
                c.line(kit.curve(kit.polar(x, y, 44, heading + 90), kit.polar(x, y, 44, heading - 90)), "#ffe4cc", 8)
        x, y, heading = marks[-1]
        for offset in range(-24, 25, 8):
            c.fill(leaf(*kit.polar(x, y, offset, heading + 90), 68, heading + offset * 0.6, 0.08), colour)


def _snowman(c: Canvas) -> None:
    body = blob(
        (330, 1050),
        (322, 920),
        (372, 830),
        (380, 700),
        (460, 620),
        (600, 610),
        (690, 700),
        (696, 810),
        (760, 920),
        (740, 1060),
        (540, 1096),
    )
    with c.inside(body, SNOW, shade=1.05, texture=1.4):
        c.line("M470 880Q610 890 700 810", "#8cacdc", 14, 0.6, 6)
        c.fill(ellipse(446, 770, 104, 116), kit.radial("#fff0b0", "#ffb070", "#9cb4e0"), blur=4)
        for x, length in ((384, 120), (424, 70), (466, 150), (506, 60)):
            c.fill(ribbon([(x, 860), (x - 6, 860 + length)], 8, 9, 20), "#a0c8ec")
            c.dot(x - 9, 858 + length, 4, "#ffffff")
        c.specks((330, 620, 760, 1090), "#ffffff", 120, 3)
        for x, y in ((540, 940), (534, 1010)):
            c.form(kit.star(x, y, 16, 6, 0.85), COAL)
    c.form(ribbon("M446 604Q550 680 628 586", 54, 66, 44), RED, texture=2)
    with c.at(512, 500, 1, -20):
        with c.inside(ellipse(0, 0, 134, 124), SNOW, shade=0.85, texture=1.2):
            c.glow(-80, 110, 170, "#ffb868", 0.8)
            c.fill(ellipse(-92, 36, 26, 18) + ellipse(52, 40, 30, 20), "#ff8c84", 0.7, 7)
        c.fill(ribbon("M-88 -6Q-68 18 -46 -4", 5, 11, 5) + ribbon("M4 -4Q28 20 52 -4", 5, 11, 5), COAL)
        c.line("M-84 -36l26 -12M20 -48l28 12", TWIG, 5)
        for across, down, _ in kit.along("M-70 62Q-20 112 42 66", 7):
            c.dot(across, down, 7, COAL)
        c.form(ribbon("M-24 24Q-70 36 -132 78", 34, 22, 3), "#f47c20")
        c.line("M-52 24l4 14M-80 38l6 10", "#b84c10", 2.5)
        with c.inside("M-66 -96L-40 -216Q30 -226 92 -196L96 -76Z", "#506c98"):
            c.line("M-60 -122Q20 -130 100 -100M-48 -190Q30 -200 96 -172", "#a4c0e0", 5)
        c.form(ribbon("M-74 -96Q14 -112 104 -70", 18), "#7c98c0")
        c.fill(blob((-46, -212), (10, -240), (90, -212), (92, -188), (30, -204)), "#ffffff")


def _flame(c: Canvas) -> None:
    c.glow(436, 770, 260, "#ffa040", 0.75)
    with c.at(436, 790, 1.05, 8):
        tongue = "M0 62C-84 62 -84 -10 -56 -50Q-50 -30 -40 -30C-50 -80 -10 -100 -22 -146C30 -120 40 -80 38 -52Q52 -60 52 -80C96 -20 80 62 0 62Z"
        c.fill(tongue, linear("#ee3c1c", "#ff8c1c", "#ffa828"))
        with c.at(0, 14, 0.72):
            c.fill(tongue, linear("#ffb830", "#fff4a8"), blur=2)
        kit.face(c, 0, 0, 56, "asleep", ink="#8c2814", nose=False, blush=1.4)
    c.fill(
        ribbon("M660 720Q640 830 560 850T410 856", 20, 16, 10)
        + ribbon("M450 858L400 830", 9, 4)
        + ribbon("M440 858L392 880", 9, 4)
        + ribbon("M630 800l40 14", 9, 4),
        TWIG,
    )
    c.fill(
        ribbon("M392 690Q320 740 344 800L388 846", 17, 14, 8)
        + ribbon("M350 806L386 800", 8, 4)
        + ribbon("M342 750l-34 -8", 8, 3),
        TWIG,
    )


def paint(c: Canvas) -> None:
    c.light = Light(170, "#fff4dc", "#5884cc")
    c.finish.vignette = 0.25
    _field(c)
    _puddle(c)
    _scarf(c)
    _snowman(c)
    _flame(c)
    c.specks(c.area, "#ffffff", 200, 6)
    c.dabs((0, 0, 800, 460), "#ffffff", 70, length=50, width=3, angle=-14, opacity=0.7)
