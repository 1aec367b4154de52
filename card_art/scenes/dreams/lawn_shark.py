"""A child offers a sandwich to a fin in the lawn, and cannot see how much shark lies under it."""

from card_art import kit
from card_art.kit import Canvas, Light

INK, TURF = "#0c1820", "M-20 440Q400 400 820 440"


def _garden(c: Canvas) -> None:
    kit.sky(c, "#68a8a8", "#f8dc98", "#ffc070", bottom=420)
    c.glow(520, 270, 360, "#fff4c0", 1)
    c.dot(520, 270, 74, "#fffce8")
    kit.cloud(c, 170, 100, 260, "#fff4d8", "#e0b8a0")
    with c.tinted("#c8b878", 0.55):
        kit.house(c, 90, 380, 100, 80)
        kit.tree(c, 750, 390, 290)
    for x in range(0, 810, 22):
        c.fill(f"M{x} 400v-50l7 -10l7 10v50Z", "#fff0d0", 0.85)
    kit.hills(c, 385, "#98b848", 8, lower="#286030")


def _deep(c: Canvas) -> None:
    with c.clip(TURF + "V1220H-20Z"):
        c.background(kit.linear((0.35, "#287048"), (0.6, "#104040"), (1, "#06141c")))
        c.dabs((0, 430, 800, 1200), ["#489060", INK], 260, length=90, angle=-8)
        for x in (250, 430, 600):
            c.beam((x + 60, 400), (x - 130, 1150), 40, 190, "#d8f090", 0.3)
        c.specks((0, 450, 800, 1200), "#c8e890", 130, 2.5, 0.6)
        for x in range(0, 820, 24):
            root = [(x + c.rand(-14, 14) * step, 420 + step * c.rand(30, 44)) for step in range(c.random.randint(3, 5))]
            c.fill(kit.ribbon(root, 6, 1), "#c8c880", 0.5)
    for left, y in c.scatter((60, 1030, 420, 1150), 9):
        tail = kit.leaf(left + 4, y, 20, 150) + kit.leaf(left + 4, y, 20, 220)
        c.fill(kit.leaf(left, y, 46, 10, 0.4) + tail, "#78b060", 0.6)
    for x, height in ((620, 150), (680, 230), (750, 180), (40, 130)):
        for px, py, heading in kit.along(f"M{x} 1210q-30 {-height / 2} 10 {-height}", 9):
            c.fill(kit.leaf(px, py, 36, heading - 50) + kit.leaf(px, py, 36, heading + 50), "#185040")


def _shark(c: Canvas) -> None:
    hide = kit.linear("#88a8b8", "#386078")
    c.form("M220 600Q250 330 230 190C360 250 430 400 480 570Z", hide, rim=1.8)
    c.form("M110 780Q40 720 20 600Q-10 760 30 830Q10 900 40 990Q70 900 130 860Z", "#305868")
    c.form("M500 820Q560 900 540 980Q600 910 600 800Z", "#244858")
    body = "M50 820C130 620 300 520 500 530Q680 540 780 610C760 760 600 880 400 880Q200 880 50 840Z"
    with c.inside(body, kit.linear("#6890a0", "#285068"), rim=1.8):
        c.fill("M40 840Q300 800 480 740Q620 650 790 620V900H40Z", kit.linear("#f0f4d8", "#78a8a0"), blur=5)
        for x, y in c.scatter((200, 540, 680, 660), 36):
            c.fill(kit.ellipse(x, y, c.rand(8, 24), 4, -14), "#e8f8b0", 0.35, 2)
    mouth = "M520 730Q640 750 744 670C700 780 590 830 520 730Z"
    c.fill(mouth, "#401828")
    with c.clip(mouth):
        for gum, angle in (("M520 726Q640 746 744 666", 80), ("M530 756C600 820 690 780 740 690", -100)):
            for x, y, _ in kit.along(gum, 11):
                c.fill(kit.ribbon([(x, y), kit.polar(x, y, 28, angle)], 20, 1), "#fffce8")
    c.line("M508 738q4 -16 20 -18M730 618l14 -2", INK, 4)
    c.line("M400 660q-20 50 4 96M430 654q-20 50 4 92M460 652q-18 44 4 84", INK, 5, 0.6)
    c.dot(616, 624, 25, "#f8e898")
    c.dot(618, 616, 16, INK)
    c.dot(623, 609, 5, "#ffffff")
    c.form("M300 800Q280 930 200 1010C330 980 410 900 430 800Q360 770 300 800Z", "#386078", rim=1.6)


def _child(c: Canvas) -> None:
    skin = "#c88860"
    c.fill("M-50 4L110 -6L150 20L-30 28Z", "#e85048")
    c.line("M-38 16L130 8M-10 2l20 24M30 0l24 24M70 -3l28 24", "#fff0d8", 5, 0.8)
    c.form(kit.ribbon([(0, -50), (2, 8)], 15, 10) + kit.ribbon([(16, -50), (34, -24), (56, -30)], 15, 10), skin)
    c.form("M-26 -124L2 -130Q40 -100 58 -56Q10 -28 -36 -46Q-22 -90 -26 -124Z", "#e84038", rim=1.8)
    c.form(kit.ribbon([(-12, -114), (-46, -102), (-84, -112)], 15, 11, 10), skin)
    c.form(kit.blob((-20, -180), (8, -156), (-6, -128), (-36, -130), (-44, -146), (-50, -152), (-42, -160)), skin)
    c.form(kit.ribbon("M-2 -164Q20 -130 54 -140", 30, 22, 3), "#502830")
    c.form(kit.ellipse(-16, -172, 48, 9, 8) + kit.ellipse(-14, -182, 25, 19), "#f8d070")
    c.line("M-36 -153q4 -5 9 0M-38 -140q5 4 10 -1", INK, 2.2)
    c.form("M-126 -112L-84 -144L-78 -110Z", "#fff4d8")
    c.line("M-126 -110L-78 -108", "#489030", 5)


def paint(c: Canvas) -> None:
    c.light = Light(-65, "#fff0a8", "#0c2840")
    _garden(c)
    _deep(c)
    _shark(c)
    c.line(TURF, "#589038", 30)
    kit.grass(c, (0, 412, 800, 446), "#a0c848", 420, 28)
    kit.flowers(c, (10, 400, 260, 440), "#ffffff", 26, 11)
    with c.at(620, 404, 1.25):
        _child(c)
