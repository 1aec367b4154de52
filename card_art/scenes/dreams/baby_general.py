"""A bawling baby commands a trembling army with a rattle."""

from card_art import kit
from card_art.kit import Canvas, Light

NAVY, GOLD, PEACH = "#232c5c", "#f0bc48", "#fcc8a0"


def _battlefield(c: Canvas) -> None:
    kit.sky(c, "#8c1428", "#d8302c", "#f87838", angle=lambda x, y: (x - 400) * 0.1)
    for angle in range(0, 360, 18):
        c.fill(
            kit.polygon((400, 350), kit.polar(400, 350, 900, angle - 4), kit.polar(400, 350, 900, angle + 4)),
            "#ff9850",
            0.2,
        )
    c.glow(400, 360, 420, "#ffb858", 0.8)
    for x, y in ((70, 720), (740, 690), (170, 800), (650, 790)):
        kit.cloud(c, x, y, 320, "#fba070", "#b03040")
    c.line("M700 860L672 390", "#58282c", 7)
    with c.inside("M674 410Q730 390 800 420Q770 470 790 530Q740 480 682 540Z", "#fff6e8"):
        c.specks((670, 400, 800, 540), "#88b8e0", 22, 7)
    c.line("M664 428h44q10 8 0 14l-44 -10" + kit.ellipse(664, 430, 5), "#8890a8", 3)
    c.form(kit.ellipse(671, 386, 11), GOLD)


def _officer(c: Canvas, mood: kit.Mood, gaze: float) -> None:
    skin, whiskers = c.pick(kit.SKINS), c.pick(["#f4ece0", "#40282c", "#a85028"])
    with c.inside("M-74 190V80Q-70 44 0 40Q70 44 74 80V190Z", "#2c3c7c", texture=0.5):
        c.line("M-50 56L50 180M50 56L-50 180", "#f8ecd8", 12)
        c.dot(0, 118, 10, GOLD)
    for side in (-1, 1):
        c.line("".join(f"M{side * (50 + step * 8)} 62v24" for step in range(5)), GOLD, 4)
        c.form(kit.ellipse(side * 64, 60, 24, 11, side * 12), GOLD, texture=0)
    c.form(kit.ellipse(0, 0, 46, 52), skin, shade=0.5, texture=0)
    kit.face(c, 0, -8, 52, mood, (gaze, -1), nose=False)
    for side in (-1, 1):
        c.fill(kit.ribbon([(0, 16), (side * 26, 25), (side * 52, 18), (side * 58, 2)], 12, 19, 9, 2), whiskers)
    c.form(kit.ellipse(0, 9, 10, 9), kit.mix(skin, "#e05848"), texture=0)
    c.form(
        "M-46 -30C-66 -100 -50 -146 0 -146C50 -146 66 -100 46 -30Q0 -48 -46 -30Z",
        "#1c1c3c",
        angle=90,
        texture=1.3,
        rim=0.8,
    )
    c.fill(kit.star(0, -72, 17, 8, 0.6), GOLD)
    c.fill(kit.leaf(0, -84, 62, -90, 0.25), "#fff0dc")
    if mood == "afraid":
        c.line("M-60 -30q-8 12 -2 24M60 -30q8 12 2 24", "#ffe8c8", 2.5, 0.8)
        c.fill(kit.ribbon([(38, -22), (40, -6)], 1, 9), "#b8e8ff")


def _army(c: Canvas) -> None:
    c.fill(
        kit.polygon((270, 700), (530, 700), (700, 920), (860, 1000), (860, 1240), (-60, 1240), (-60, 1000), (100, 920)),
        "#38183c",
        blur=14,
    )
    for count, y, size, haze in ((3, 790, 0.72, 0.25), (5, 900, 0.82, 0.14), (6, 1050, 0.98, 0.02)):
        with c.tinted("#c02c34", haze):
            for place in range(count):
                offset = place - (count - 1) / 2
                with c.at(400 + offset * 150 * size, y + c.rand(-8, 8), size, c.rand(-5, 5) + offset * 2):
                    _officer(c, "asleep" if (count, place) == (6, 4) else "afraid", -offset / 2.5)


def _cannon(c: Canvas) -> None:
    with c.at(150, 1110, 1, -24):
        c.form("M100 -24Q130 -22 136 -9Q168 -14 168 0Q168 14 136 9Q130 22 100 24Z", "#f0a058")
        with c.inside(kit.box(-130, -40, 96, 40, 28), "#fffaf0"):
            c.line("M-70 -38v20M-40 -38v14M-10 -38v20M20 -38v14M50 -38v20", "#6898c8", 3)
        c.form(kit.box(84, -36, 108, 36, 6), "#78b4e0")
    c.line("".join(kit.curve((130, 1160), kit.polar(130, 1160, 52, a)) for a in range(0, 360, 36)), "#c88838", 6)
    c.line(kit.ellipse(130, 1160, 54), "#8c4828", 14)
    c.form(kit.ellipse(130, 1160, 14), GOLD)


def _baby(c: Canvas) -> None:
    c.form("M205 612Q400 580 595 612Q570 650 600 700Q400 726 200 700Q230 650 205 612Z", "#40388c")
    c.line("M204 696Q400 722 596 696", GOLD, 7, dash="3 9")
    for x in (200, 600):
        c.form(f"M{x} 694l15 54h-30Z" + kit.ellipse(x, 698, 10), GOLD, angle=90)
    c.form(kit.ribbon([(330, 470), (240, 440), (200, 360)], 62, 54, 44), NAVY)
    c.form(kit.ribbon([(470, 470), (550, 500), (590, 460)], 62, 54, 44), NAVY)
    c.form(kit.ellipse(400, 530, 104, 105), PEACH, texture=0.3, shade=0.7)
    c.form("M310 430H490Q520 500 506 560Q430 530 400 490Q370 530 294 560Q280 500 310 430Z", NAVY)
    c.form("M300 580Q400 610 500 580Q480 660 400 660Q320 660 300 580Z", "#fffaf0", shade=0.7)
    c.line("M394 562q6 7 12 0", "#c06850", 3)
    for side in (-1, 1):
        c.form(kit.ribbon([(400 + side * 76, 610), (400 + side * 134, 632)], 76, 58), PEACH, texture=0.2, shade=0.7)
        with c.at(400 + side * 140, 622, 1, side * 20):
            c.form(
                kit.ellipse(0, 0, 27, 38) + "".join(kit.ellipse(x, -38 + abs(x) * 0.4, 8) for x in (-20, -7, 7, 20)),
                "#fcb898",
                texture=0,
                shade=0.6,
            )
        c.form(kit.ellipse(400 + side * 100, 452, 34, 16, side * 14), GOLD)
        c.form(kit.star(400 + side * 66, 500, 17), GOLD)
    c.line("M206 384L160 250", "#fff0d8", 12)
    with c.inside(kit.ellipse(148, 218, 50), GOLD):
        c.line("M96 220q50 10 96 -34M106 250q50 6 92 -32", "#58b0c8", 12)
    c.line("M84 190q-14 30 0 60M62 180q-20 40 0 84M188 156q24 14 28 40", "#ffe8b8", 5)
    for x, y in ((196, 348), (600, 446)):
        c.form(kit.ellipse(x, y, 29, 27), PEACH, texture=0, shade=0.6)
        c.line(f"M{x - 12} {y - 22}v16M{x} {y - 26}v18M{x + 12} {y - 22}v16", "#c87858", 2)


def _tantrum(c: Canvas) -> None:
    skull = kit.blob((0, -116), (96, -80), (122, 30), (84, 100), (0, 122), (-84, 100), (-122, 30), (-96, -80))
    with c.inside(skull + kit.ellipse(-120, 4, 20, 26) + kit.ellipse(120, 4, 20, 26), PEACH, shade=0.55, texture=0.2):
        for x, y in ((-76, 34), (76, 34), (0, -10)):
            c.dot(x, y, 36, "#f05848", 0.55, 14)
    with c.clip(mouth := "M-46 34Q0 8 46 34Q68 80 50 98Q0 90 -50 98Q-68 80 -46 34Z"):
        c.fill(mouth, "#68142c")
        c.fill(kit.ellipse(0, 96, 38, 26), "#f07078")
        c.fill(kit.box(-8, 16, 10, 40, 5), "#ffffff")
    c.line("M-13 2q13 10 26 0", "#b85040", 4)
    for flip in (False, True):
        with c.at(flip=flip):
            c.line("M72 -34L28 -16L72 -10M18 -36Q44 -58 72 -58", "#582028", 6)
            for x, y in ((104, -22), (146, -14), (132, 18), (180, 20)):
                c.fill(kit.ribbon([(x - 20, y - 5), (x + 4, y + 2)], 1, 15), "#c8f0ff")
    hat = "M-214 -40Q-140 -90 -110 -160Q0 -250 110 -160Q140 -90 214 -40Q120 -50 80 -70Q0 -92 -80 -70Q-120 -50 -214 -40Z"
    for angle in (-120, -95, -68):
        c.form(kit.leaf(30, -180, 110, angle + 20, 0.35), "#fff6e8", shade=0.6)
    with c.inside(hat, NAVY):
        c.line(hat, GOLD, 16)
    for radius, colour in ((34, "#e03830"), (22, "#fff6e8"), (11, GOLD)):
        c.fill(kit.star(26, -142, radius, 12, 0.85), colour)


def paint(c: Canvas) -> None:
    c.light = Light(-115, "#ffe0a8", "#6a2860")
    _battlefield(c)
    _army(c)
    _baby(c)
    with c.at(400, 335, 1, -6):
        _tantrum(c)
    _cannon(c)
