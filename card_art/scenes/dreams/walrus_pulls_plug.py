"""A walrus has pulled the plug out of the sea, and light comes up where the water goes down."""

from card_art import kit
from card_art.kit import Canvas, Light

INK, HIDE, GLOW = "#180f20", "#985c48", "#ffe8a0"


def _sea(c: Canvas) -> None:
    kit.sky(c, "#0c3858", "#08243c", "#04101e")
    c.glow(190, 900, 620, "#30b8b0", 0.7)
    kit.hills(c, 1010, "#184050", 40, lower="#08101c")
    c.glow(180, 1080, 340, "#ffd080", 0.9)
    for x, height in ((20, 300), (740, 620), (790, 780)):
        c.fill(kit.ribbon(f"M{x} 1100q40 {-height / 3} 0 {-height / 2}t-20 {-height / 2}", 12, 34, 2), "#0c4048")
    c.specks((0, 0, 800, 1100), "#a0e8e0", 130, 2.4, 0.6)


def _whirlpool(c: Canvas) -> None:
    c.form(kit.ellipse(170, 1084, 104, 34), "#c89040")
    c.fill(kit.ellipse(170, 1082, 82, 23), "#fffce0")
    funnel = "M-60 60H640C480 300 190 420 200 1080H140C110 700 100 400 -60 60Z"
    c.fill(funnel, kit.linear((0, "#2890b0", 0.3), (0.5, "#70e0d0", 0.6), (1, "#fff8d0", 1)), blur=10)
    for step in range(56):
        rise = step / 55
        x, y, radius = 170 + 120 * rise**3, 1070 - rise * 1010, 26 + 320 * rise**2.6 + c.rand(0, 16)
        swirl = f"M{x - radius} {y}Q{x} {y + radius * 0.5} {x + radius} {y - radius * 0.16}"
        c.fill(kit.ribbon(swirl, 1, c.rand(3, 11), 1), kit.mix("#fffce0", "#78d8e8", rise), c.rand(0.3, 0.8))
    c.glow(260, 220, 170, GLOW, 0.5)
    with c.at(260, 270, 1.1, -26):
        c.line("M-26 0V-140M34 0V-116", INK, 4)
        c.form("M-60 -124H6Q22 -80 6 -30H-60Q-44 -80 -60 -124ZM16 -100H62Q76 -64 62 -30H16Q30 -64 16 -100Z", "#fff4d8")
        c.form("M-86 -24Q0 -6 96 -28Q66 34 0 32Q-70 34 -86 -24Z", "#b83838")
        c.line("M-46 6H56", GLOW, 8, dash="1 20")
    for x, y in ((90, 520), (280, 480), (70, 700), (440, 330), (110, 380)):
        c.fill(kit.leaf(x, y, 44, 40, 0.45) + kit.leaf(x, y, 18, 190) + kit.leaf(x, y, 18, 250), "#ffa848")


def _walrus(c: Canvas) -> None:
    c.shadow(570, 1130, 270, 40, 0.8)
    body = "M400 620C390 430 650 420 670 610C690 740 800 850 800 1020Q790 1140 560 1136Q340 1136 336 990C330 860 400 760 400 620Z"
    with c.inside(body, HIDE, shade=1.6, rim=1.8, texture=1.5):
        c.fill(body, kit.linear(kit.fade(INK), (1, "#101838", 0.8), angle=-15))
        c.glow(330, 930, 290, "#ffc070", 0.7)
        for y in range(770, 1100, 56):
            c.fill(kit.ribbon(f"M350 {y}Q520 {y + 90} 760 {y - 16}", 1, 8, 1), INK, 0.35, 2)
    c.form("M640 900C740 960 700 1060 760 1140Q660 1170 590 1140C640 1060 570 980 640 900Z", "#583848", rim=1.5)
    c.line("M640 1100l-6 44M670 1100l6 48M700 1100l16 42", INK, 3, 0.5)
    for x in (462, 566):
        c.form(kit.ellipse(x, 566, 27, 30), "#fff8e8", shade=0.5)
        c.dot(x - 8, 575, 15, INK)
        c.dot(x - 14, 581, 4.5, GLOW)
    c.line("M432 530q24 -4 42 -24M598 530q-24 -4 -42 -24", INK, 7)
    c.fill(kit.ellipse(506, 716, 26, 30), "#401420")
    for x, bend in ((456, -12), (556, 12)):
        tusk = kit.ribbon([(x, 690), (x + bend, 800), (x + bend / 3, 920)], 36, 28, 3)
        c.cast(tusk, 14, -4, 6, 0.5)
        c.form(tusk, "#fff4d8", shade=0.7)
    for x, side in ((456, -1), (556, 1)):
        c.form(kit.ellipse(x, 660, 66, 52, side * 16), "#d89c70", rim=1.6)
        for px, py in c.scatter((x - 30, 640, x + 36, 690), 20):
            c.dot(px, py, 2.2, INK, 0.6)
            c.line(f"M{px} {py}q{side * 30} 4 {side * 50} 34", "#fff0d0", 1.6, 0.7)
    c.form("M476 610Q506 594 536 610Q526 642 506 642Q486 642 476 610Z", "#382030")


def _plug(c: Canvas) -> None:
    for step, (x, y, heading) in enumerate(kit.along("M262 770Q240 810 256 880", 6)):
        c.line(kit.ellipse(x, y, 14, 4 if step % 2 else 9, heading), "#785020", 5)
    c.form("M420 800C360 780 320 730 250 740Q226 770 260 800C320 830 350 880 410 890Z", "#a86848", rim=1.8)
    with c.at(262, 930, turn=14):
        c.form("M-90 0H90L74 48Q0 76 -74 48Z", "#781c28", rim=1.8)
        c.form(kit.ellipse(0, 0, 94, 28), "#c83838")
        c.form(kit.ellipse(0, -4, 30, 10), "#f0c060")
        c.line(kit.ellipse(0, -28, 17, 22), "#d89830", 7)


def paint(c: Canvas) -> None:
    c.light = Light(150, "#ffd890", "#101840")
    _sea(c)
    _whirlpool(c)
    _walrus(c)
    _plug(c)
    c.form(kit.star(350, 1140, 46, turn=14), "#f06848")
    kit.face(c, 350, 1140, 17, "surprised", (1, -1))
    for x, y in c.scatter((590, 220, 700, 460), 9):
        c.line(kit.ellipse(x, y, c.rand(5, 15)), "#b8f0f0", 2, 0.7)
