"""At a drowned bus stop a woman waits under a jellyfish umbrella, the only place where it rains."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, ribbon

MAC, PINK, SKIN = "#f8c42c", "#ff8cbc", "#f0c4a4"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-80, colour="#ffd0e4", shadow="#14507c")
    _street(c)
    _stop(c)
    _eel(c)
    c.glow(500, 330, 520, "#ff78b8", 0.55)
    c.beam((500, 380), (490, 1250), 420, 520, "#ffb0d4", 0.35)
    _tentacles(c)
    c.shadow(500, 1112, 170, 26, 0.7)
    _woman(c)
    with c.at(505, 350, 1, 7):
        _bell(c)
    for x, y in c.scatter((300, 420, 700, 1090), 90):
        if not (430 < x < 560 and 520 < y < 680):
            c.fill(ribbon([(x, y), (x - 2, y + 26)], 0.5, 4), "#e0f8ff", 0.75)
    for x, y in c.scatter((330, 1100, 680, 1160), 8):
        c.line(ellipse(x, y, 20, 5), "#e0f8ff", 1.8, 0.6)
    for x in (-5, 25, 800):
        top = c.rand(760, 940)
        c.form(ribbon([(x, 1230), (x + 22, 1110), (x - 14, 1000), (x + 14, top)], 26, 38, 24, 2), "#0a4450", rim=0.5)


def _street(c: Canvas) -> None:
    kit.sky(c, "#14889c", "#0c5c78", "#083c58", bottom=1000, angle=-4)
    for x in (30, 190, 330):
        c.beam((x, -30), (x + 110, 900), 40, 190, "#a0f4ec", 0.3)
    with c.tinted("#0b506c", 0.86):
        for x, width, height in ((30, 120, 330), (290, 90, 190), (390, 110, 260), (650, 120, 300), (770, 130, 380)):
            kit.house(c, x, 950, width, height, lit=0)
    kit.ground(c, [(-40, 945), (400, 940), (840, 950)], "#14647c", "#08304c")
    c.fill("M665 944H725L840 1050V1240H700Z", "#062840", 0.6)
    c.line("M665 944L700 1240", "#58a0ac", 6, 0.5)
    c.fill(box(690, 850, 764, 938, 14), "#06344c")
    c.fill(box(698, 862, 756, 894, 5), "#3c8c94", 0.7)
    for x in (704, 750):
        c.glow(x, 918, 44, "#fff0a0", 1)
        c.dot(x, 918, 6, "#fffbe0")
    c.line("M0 1020H670M0 1120H685M250 945L120 1200M470 945L440 1200", "#06304c", 2, 0.5)
    for across, down in c.scatter((20, 150, 220, 420), 11):
        c.fill(kit.leaf(across, down, 32, -8) + f"M{across:.0f} {down:.0f}l-10 -6v14Z", "#7cd4d4", 0.5)
    c.specks(c.area, "#b0f0f0", 150, 2.4, 0.6)


def _stop(c: Canvas) -> None:
    c.shadow(140, 1085, 70)
    c.form(ribbon([(138, 1080), (122, 600)], 15), "#6c9ca4")
    c.form(ellipse(120, 570, 68), "#e0607c")
    c.dot(120, 570, 52, "#e4ece0")
    c.fill(box(84, 548, 156, 586, 8) + ellipse(100, 588, 8) + ellipse(140, 588, 8), "#14405c")
    c.line("M94 562H150", "#e4ece0", 12, dash="1 16")
    c.form(kit.star(166, 618, 30, 5, 0.42, 20), "#ff9858")
    c.line("M136 1070q-30 -30 0 -60t-2 -70t-2 -70t-4 -60", "#3ca884", 7)


def _eel(c: Canvas) -> None:
    c.shadow(250, 1100, 80)
    with c.inside(ribbon("M190 1095C330 1110 290 1030 245 990S220 860 280 858", 4, 34, 40, 44, 40), "#68b078"):
        c.specks((180, 830, 310, 1110), "#e0f0a0", 90, 4)
    c.dot(276, 850, 9, "#ffffff")
    c.dot(279, 852, 5, "#0c2438")
    c.line("M266 845h20M298 868q-14 -2 -26 6", "#0c2438", 3)
    c.form("M240 836c-6 -44 48 -48 48 -6h12v7l-70 7v-7Z", "#1c2c48")
    c.fill("M238 905l22 -4 -4 14 10 44 -12 12 -10 -14 4 -42Z", "#e0607c")


def _tentacles(c: Canvas) -> None:
    for x in (265, 290, 320, 350, 655, 685, 715, 740):
        top = 350 + (x - 505) * 0.12
        points = [
            (x + (-1) ** step * c.rand(4, 20), top + step * c.rand(72, 80)) for step in range(c.random.randint(5, 7))
        ]
        c.fill(ribbon(points, 9, 5, 1), kit.linear("#ffc8e0", kit.fade(PINK, 0.4)))
    for x in (400, 610):
        frill = kit.curve((x, 360), (x - 18, 410), (x + 12, 460), (x - 12, 520))
        for across, down, _ in kit.along(frill, 14):
            c.dot(across + c.rand(-7, 7), down, (560 - down) / 9, c.pick([PINK, "#ffc8e0"]), 0.6)


def _bell(c: Canvas) -> None:
    c.fill(ellipse(0, 4, 250, 44), "#b84890", 0.8)
    dome = "M-262 0C-270 -340 270 -340 262 0" + "q-32 -40 -65.5 -4q-32 -32 -65.5 4" * 4 + "Z"
    c.line(dome, PINK, 20, 0.6, 12)
    with c.inside(
        dome, kit.radial("#fff0e8", "#ffa8cc", "#e0589c", centre=(0.48, 0.45), radius=0.62), shade=0.3, rim=1.8
    ):
        for x in range(-196, 200, 65):
            c.line(f"M0 -256Q{x * 1.05} -220 {x} 0", "#ffffff", 3, 0.55)
        for angle in range(45, 360, 90):
            across, down = kit.polar(0, 0, 52, angle)
            c.line(ellipse(across * 1.2, down * 0.75 - 150, 34, 22), "#f060a0", 10, 0.45, 2)
        c.specks((-260, -90, 260, 0), "#ffffff", 110, 5)
        c.fill(ribbon("M-200 -100Q-170 -200 -70 -228", 4, 20, 4), "#ffffff", 0.7)
    for x in range(-262, 263, 65):
        c.glow(x, 2, 24, "#fff0f8", 1)


def _woman(c: Canvas) -> None:
    for x in (468, 530):
        c.form(ribbon([(x, 940), (x, 1040)], 26), "#28486c")
        c.form(box(x - 19, 1020, x + 19, 1110, 8) + ellipse(x + (-12 if x < 500 else 12), 1099, 30, 14), "#e0507c")
    coat = blob(
        (500, 660),
        (560, 685),
        (580, 800),
        (610, 965),
        (610, 965),
        (500, 985),
        (392, 965),
        (392, 965),
        (420, 800),
        (440, 685),
    )
    with c.inside(coat, MAC, angle=90):
        c.line("M505 690V985M450 850L436 970M556 850l16 120M430 880h38", "#b87c1c", 3, 0.7)
        c.form(box(400, 812, 600, 832), "#d89c20")
        for y in (730, 775, 870, 915):
            c.dot(518, y, 6, "#5c3c2c")
    c.form(ribbon([(440, 705), (404, 790), (398, 865)], 46, 38, 34), MAC)
    c.line("M372 925Q398 840 424 925", "#5c3c2c", 6)
    c.form(ellipse(398, 884, 15), SKIN, shade=0.5)
    c.form(box(346, 915, 450, 995, 14), "#8c4c3c")
    for across, down in c.scatter((350, 945, 430, 998), 13):
        c.dot(across, down, c.rand(6, 10), "#e4e4d4")
        c.dot(across, down - 1, 3, "#4c5c68")
    c.form(ribbon("M520 370C560 470 590 520 582 640V770q-2 30 24 28", 20, 11, 9, 9), "#ffb8d8", shade=0.3)
    c.form(ribbon([(556, 705), (612, 790), (590, 740)], 46, 42, 32), MAC)
    c.form(ellipse(584, 722, 17), SKIN, shade=0.5)
    with c.at(492, 608, 1, -8):
        c.form(
            blob((0, -60), (62, -20), (68, 44), (40, 58), (-40, 58), (-70, 46), (-62, -20)),
            "#4c2438",
            angle=90,
            texture=2,
        )
        c.form(box(-15, 40, 15, 88), "#d8a088", shade=0.5)
        c.form("M0 92L-24 62L-58 84L-30 112ZM0 92L30 112L58 84L24 62Z", MAC)
        c.form(blob((0, -52), (46, -26), (46, 28), (0, 64), (-46, 28), (-46, -26)), SKIN, shade=0.45, texture=0.2)
        kit.face(c, 0, 4, 58, "sad", (0.9, 0))
        c.form("M-52 -36C-50 -100 50 -100 52 -36Q80 -24 88 0Q0 -56 -88 0Q-80 -24 -52 -36Z", MAC)
    for x, y, radius in ((420, 560, 6), (408, 530, 9), (424, 490, 12)):
        c.line(ellipse(x, y, radius), "#e0f8ff", 2, 0.8)
