"""A boy paints a ghost with flowers, and it weeps for joy to see itself in a mirror at last."""

from card_art import kit
from card_art.kit import Canvas, Light

SHEET = "M530 200C640 200 680 300 684 420C690 580 700 760 760 930Q720 980 690 940Q660 1020 610 960Q570 1040 520 970Q470 1030 440 956Q390 1000 350 940C400 780 380 580 384 420C386 290 420 200 530 200Z"
BLOOMS = ("#f8a020", "#f86890", "#fcc840", "#f07038", "#f8a8c0")


def _hall(c: Canvas) -> None:
    kit.sky(c, "#1c2448", "#34466c", "#3c4c74", angle=90)
    for row in range(12):
        for column in range(10):
            x, y = column * 90 + row % 2 * 45, row * 85
            c.fill(kit.leaf(x, y, 34, -90) + kit.leaf(x, y, 24, -40) + kit.leaf(x, y, 24, -140), "#6880a8", 0.2)
    c.fill(kit.arch(70, 70, 250, 380), kit.linear("#7898c8", "#b8d0e8"))
    c.line(kit.arch(70, 70, 250, 380) + "M160 70V380M70 180H250M70 280H250", "#1c2040", 9)
    kit.floorboards(c, 980, "#54486c")
    c.beam((160, 230), (520, 1050), 190, 420, "#b8d4ff", 0.35)
    for step in range(11):
        x, y = 370 + step * 42, 980 - step * 58
        c.fill(kit.box(x, y - 58, 840, y), "#242448")
        c.fill(kit.box(x - 8, y - 62, 840, y - 50, 4), "#8080a8")
        c.line(f"M{x + 18} {y - 62}v-150", "#181c38", 9)
    c.line("M370 792L840 143", "#181c38", 17)


def _queue(c: Canvas) -> None:
    for x, y, size, opacity in ((750, 60, 0.5, 0.22), (650, 20, 0.36, 0.14), (380, 70, 0.42, 0.18)):
        with c.at(x, y, size), c.at(-530, -200), c.layer(opacity * 1.5):
            c.fill(SHEET, kit.linear("#e0f0ff", kit.fade("#e0f0ff")))
            c.fill(kit.ellipse(470, 350, 18, 30) + kit.ellipse(560, 350, 18, 30) + kit.ellipse(515, 430, 14), "#141838")


def _bloom(c: Canvas, x: float, y: float, radius: float) -> None:
    colour = c.pick(BLOOMS)
    for _ in range(3):
        c.fill(kit.leaf(x, y, radius * 1.9, c.rand(0, 360), 0.3), c.pick(["#4c9868", "#88b860"]))
    for reach, tint in ((1, kit.darken(colour, 0.1)), (0.68, kit.lighten(colour, 0.2))):
        c.fill(
            "".join(
                kit.ellipse(
                    *kit.polar(x, y, radius * reach * 0.6, a + reach * 60),
                    radius * reach * 0.45,
                    radius * reach * 0.26,
                    a + reach * 60,
                )
                for a in range(0, 360, 40)
            ),
            tint,
        )
    c.dot(x, y, radius * 0.22, "#983828")


def _ghost(c: Canvas) -> None:
    c.glow(490, 480, 460, "#ffd8a0", 0.55)
    c.fill(SHEET, "#c8e0ff", 0.22)
    c.line(SHEET, "#d8ecff", 3, 0.65)
    c.line("M640 600Q640 780 690 940M570 700Q580 850 610 960M510 800L520 970", "#d8ecff", 2, 0.3)
    strokes = "".join(
        kit.ribbon([(x, 400), (x + 4, 900 - (x - 370) * 1.2 + c.rand(-45, 45))], 26, 24, 20, 8)
        for x in range(364, 700, 13)
    )
    arm = kit.ribbon([(430, 500), (350, 520), (300, 476)], 90, 54, 36)
    with (
        c.clip(kit.box(260, 180, 720, 440) + kit.box(260, 440, 400, 600) + strokes),
        c.inside(SHEET + arm, "#fff8ec", shade=0.6, texture=0.4),
    ):
        for x, y, radius in (
            (450, 240, 30),
            (520, 222, 34),
            (592, 246, 32),
            (648, 310, 30),
            (660, 400, 28),
            (430, 540, 36),
            (520, 530, 30),
            (606, 500, 34),
            (490, 620, 42),
            (412, 660, 28),
            (566, 596, 24),
            (452, 725, 32),
            (396, 790, 24),
            (350, 520, 18),
        ):
            _bloom(c, x, y, radius)
        c.specks((380, 480, 680, 860), BLOOMS, 70, 5)
    kit.face(c, 505, 350, 118, "happy", turn=-0.35, nose=False, blush=1.5)
    for x, y in ((432, 378), (556, 378), (564, 416)):
        c.form(kit.ribbon([(x, y), (x, y + 22)], 2, 15), "#78c8f8", shade=0.3)
    with c.at(282, 384, 1, -12):
        c.form(kit.ribbon([(0, 50), (0, 124)], 12, 18) + kit.star(0, 0, 68, 16, 0.9), "#e0a848")
        with c.inside(kit.ellipse(0, 0, 50), "#88b8d8", shade=0.3, texture=0):
            c.fill(kit.arch(-32, -34, 32, 60), "#fff8ec")
            kit.face(c, 0, 4, 32, "happy", nose=False)
            kit.flower(c, -12, -28, 12, "#f8a020", "#983828")
    c.form(kit.ellipse(302, 474, 22), "#fff8ec", shade=0.5)


def _boy(c: Canvas) -> None:
    c.shadow(190, 1125, 150)
    c.line("M140 1000L110 1125M240 1000L270 1125M190 1000V1105M126 1070H254", "#a06840", 14)
    c.form(kit.box(105, 982, 275, 1006, 10), "#c88850")
    look = kit.Look(
        hair_colour="#c85828",
        colour="#58a8a8",
        outfit="coat",
        legs="#784060",
        hat="cap",
        hat_colour="#c83848",
        scarf="#fcc840",
    )
    boy = kit.person(
        c, 190, 986, 400, look, "reach", "calm", view="side", hands=((150, 810), (330, 760)), gaze=(1, 0), lean=12
    )
    x, y = boy.head
    c.specks((x - 8, y + 12, x + 44, y + 26), "#a84828", 20, 2)
    c.specks((160, 780, 250, 890), BLOOMS, 20, 6)
    c.line(kit.curve(boy.hands[1], (384, 776)), "#e8c088", 6)
    c.fill(kit.leaf(376, 773, 34, 20), "#f86890")
    with c.at(*boy.hands[0], 1, -14):
        c.form(kit.ellipse(-14, -6, 58, 26), "#e8c088")
        for index, colour in enumerate(BLOOMS):
            c.dot(-54 + index * 20, -10 + index % 2 * 8, 8, colour)


def _floor_things(c: Canvas) -> None:
    c.shadow(710, 1140, 80)
    c.form(kit.ellipse(710, 1092, 52), "#3c4058", rim=1.6)
    for index, (x, y, heading) in enumerate(kit.along("M664 1110C580 1170 560 1060 500 1090", 9)):
        c.line(kit.ellipse(x, y, 14, 8 if index % 2 else 3, heading), "#9ca4c0", 5)
    c.line("M488 1090a24 18 0 1 0 -30 18", "#b8c0d8", 8)
    for x, y, colour in ((330, 1130, "#f8a020"), (394, 1156, "#f86890")):
        c.fill(kit.ellipse(x + 14, y, 46, 9), colour, 0.8)
        c.form(kit.box(x - 24, y - 52, x + 24, y, 5), "#b0b0c0")
        c.fill(kit.ellipse(x, y - 50, 23, 8) + kit.ribbon([(x + 8, y - 48), (x + 8, y - 14)], 14, 7), colour)
    c.form(kit.box(40, 1080, 64, 1150, 4), "#fff0d0")
    c.glow(52, 1060, 200)
    c.fill(kit.leaf(52, 1080, 38, -90), "#fff4b8")


def paint(c: Canvas) -> None:
    c.light = Light(-160, "#ffe0b0", "#40488c")
    _hall(c)
    _queue(c)
    _ghost(c)
    _boy(c)
    _floor_things(c)
