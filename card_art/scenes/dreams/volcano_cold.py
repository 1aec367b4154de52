"""A volcano with a streaming cold is about to sneeze, and its nurse is not afraid."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, ellipse, linear, ribbon

ROCK, INK, MINT, LINEN = "#5c3058", "#200c28", "#94e0c0", "#fff4e4"
LAVA = linear("#fff090", "#ff8420", "#e03018")


def _sky(c: Canvas) -> None:
    kit.sky(c, "#b81c20", "#ee4824", "#ff9848", bottom=900, angle=lambda x, _: -90 + (x - 400) / 7)
    c.glow(400, 190, 380, "#ffc050", 0.9)
    for x, y, width in ((170, 40, 340), (640, 60, 360), (420, 70, 260)):
        kit.cloud(c, x, y, width, "#ffa060", "#8c2440")
    for across, down in c.scatter((220, 70, 590, 200), 26):
        c.glow(across, down, 16, "#ffe070")
        c.dot(across, down, c.rand(2, 5), "#fff0a0")


def _mountain(c: Canvas) -> None:
    cone = "M-120 1120C60 860 190 520 286 220Q330 240 360 214Q410 240 450 212Q490 236 520 216C610 520 740 860 920 1120Z"
    c.form(ellipse(402, 212, 112, 34) + ellipse(380, 180, 36) + ellipse(436, 186, 26), LAVA, shade=0)
    with c.inside(
        cone, linear("#844060", ROCK, "#38204c"), angle=lambda x, _: 90 - (x - 400) / 12, texture=2, rim=1.8, shade=0.7
    ):
        for x in range(-80, 900, 70):
            top = 400 + (x - 400) * 0.22
            c.fill(ribbon([(top, 230), ((top * 2 + x) / 3 + c.rand(-14, 14), 600), (x, 1120)], 2, 12, 30), INK, 0.22)
        for x, length in ((310, 90), (352, 50), (456, 80), (498, 120)):
            c.fill(ribbon([(x, 210), (x + (x - 400) * length / 500, 220 + length)], 34, 12, 18), LAVA)
        c.fill(ellipse(250, 590, 70, 50) + ellipse(556, 590, 70, 50), "#f04840", 0.55, 20)
        c.glow(400, 560, 190, "#ff6040", 0.4)


def _face(c: Canvas) -> None:
    for way in (-1, 1):
        with c.at(402 + way * 96, 462, flip=way < 0):
            c.form(ellipse(0, 0, 56, 40, 10), "#a05878", shade=0.7)
            c.fill(
                ribbon("M-46 14Q0 -12 52 6", 14, 12, 3)
                + ribbon("M-46 14Q-10 -26 30 -28", 10, 6, 2)
                + ribbon("M-46 14Q0 14 36 30", 9, 6, 2),
                INK,
            )
            c.form(ribbon("M-56 -92Q-10 -56 52 -52", 30, 24, 8), "#d8a8b0", texture=2)
            c.fill(ribbon("M54 14Q74 34 78 70", 3, 9, 20), "#c4fce8")
    mouth = blob((402, 632), (470, 636), (504, 700), (470, 768), (402, 780), (330, 768), (298, 700), (334, 636))
    c.line(mouth, "#a05068", 18)
    with c.clip(mouth):
        c.fill(mouth, linear(INK, "#a01c20", "#ff8c28"))
        c.form(ellipse(402, 784, 76, 52), LAVA, shade=0.2)
        c.form(kit.box(360, 620, 398, 668, 8) + kit.box(404, 620, 442, 662, 8), "#f4dcc8")
    nose = (
        ribbon("M402 470V540", 36, 70)
        + ellipse(402, 560, 56, 50)
        + ellipse(350, 574, 32, 28)
        + ellipse(454, 574, 32, 28)
    )
    c.cast(nose, 0, 12)
    with c.inside(nose, linear("#904468", "#f8503c", "#e8342c"), shade=0.6):
        c.fill(ellipse(360, 592, 17, 11, 20) + ellipse(444, 592, 17, 11, -20), INK)
        c.fill(ellipse(388, 540, 18, 12, -20), "#ffe0c0", 0.8, 3)
    c.fill(ribbon("M446 598V640", 12, 7, 20), LAVA)


def _scarf(c: Canvas) -> None:
    for spine, width in (("M104 806Q400 950 704 806", 104), ("M600 860Q660 940 636 1010", 96)):
        x, y, _ = kit.along(spine, 2)[-1]
        if width < 100:
            c.line("".join(f"M{x + across} {y}l-6 76" for across in range(-36, 40, 12)), MINT, 7)
        c.cast(ribbon(spine, width), 0, 14)
        with c.inside(ribbon(spine, width), MINT, shade=0.7):
            for index, (x, y, heading) in enumerate(kit.along(spine, 36 if width > 100 else 12)):
                with c.at(x, y, 1, heading):
                    if index % 6 < 2:
                        c.fill(kit.box(-10, -60, 10, 60), LINEN)
                    c.line("".join(f"M-6 {down - 7}l11 7l-11 7" for down in range(-45, 50, 18)), "#3c9484", 2.5, 0.7)


def _handkerchief(c: Canvas) -> None:
    c.line("M640 586V680M786 556L770 920", "#f0b868", 6)
    with c.inside(
        "M640 590Q720 610 790 562Q780 660 800 740Q760 730 730 764Q700 736 666 750Q680 660 640 590Z", LINEN, shade=0.7
    ):
        c.specks((640, 570, 800, 760), "#48b498", 30, 8)


def _nurse(c: Canvas) -> None:
    c.line(
        "M30 1160L150 760M96 1170L200 770"
        + "".join(f"M{30 + step * 12} {1160 - step * 40}l{66 - step * 1.6} 10" for step in range(1, 11)),
        "#f0b868",
        8,
    )
    look = Look("adult", kit.SKINS[3], "bun", INK, "dress", LINEN, legs=LINEN)
    nurse = kit.person(c, 164, 850, 290, look, "stand", "calm", view="side", hands=((196, 690), (236, 676)), lean=6)
    x, y = nurse.head
    c.form(kit.polygon((x - 24, y - 20), (x - 32, y - 48), (x + 28, y - 50), (x + 22, y - 22)), "#ffffff", shade=0.4)
    c.fill(kit.star(x, y - 35, 9, 4, 0.6), "#28a484")
    c.form(ribbon("M130 690Q240 666 310 700", 16, 9, 11) + "M300 690H410C400 744 310 744 300 690Z", "#dce4ec")
    c.fill(ellipse(355, 690, 54, 13), "#48e0a0")


def _village(c: Canvas) -> None:
    with c.tinted("#501c48", 0.35):
        for x, y in ((220, 1110), (320, 1090), (430, 1100), (530, 1120), (730, 1110)):
            kit.house(c, x, y, 70, 60, "#f8c8a0", "#d8442c", turn=(400 - x) / 50)
    kit.ground(c, [(-40, 1130), (400, 1110), (840, 1130)], "#6c2c48", "#281030")
    for x, y, colour in ((250, 1180, MINT), (380, 1166, "#ffc868"), (560, 1186, LINEN), (700, 1172, "#f85c38")):
        look = Look("adult", c.pick(kit.SKINS), colour=colour, legs="#a0789c")
        with c.at(x, y, 1, 0, x < 400):
            kit.person(c, 0, 0, 124, look, "run", "afraid", view="side", hands=(None, (28, -84)))
        with c.at(x, y - 124, 0.9, -22 if x > 400 else 22):
            c.line(f"M0 -46L{12 if x > 400 else -12} 56", LINEN, 3)
            c.form("M-58 0C-50 -56 50 -56 58 0q-14 -12 -29 0q-14 -12 -29 0q-14 -12 -29 0q-14 -12 -29 0Z", colour)


def paint(c: Canvas) -> None:
    c.light = Light(-80, "#ffc088", "#40205c")
    _sky(c)
    _mountain(c)
    _face(c)
    _handkerchief(c)
    _scarf(c)
    _village(c)
    _nurse(c)
