"""A gentle dragon breathes bubbles over the sleeping valley, each with a small flame safe inside."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

GREEN, DEEP, HORN = "#2c9484", "#0c3444", "#f8dca8"
BUBBLES = ((596, 250, 128), (380, 130, 58), (700, 520, 62), (566, 446, 30), (730, 70, 40), (620, 690, 42))


def _valley(c: Canvas) -> None:
    kit.sky(c, "#100c34", "#342468", "#884890", "#e08898", bottom=1000)
    kit.stars(c, (0, 0, 800, 700), 170)
    for y, colour in ((860, "#74488c"), (950, "#483070")):
        kit.hills(c, y, colour, 110, 4)
        c.mist(y + 70, 130, "#e8a0c0", 0.4)
    with c.tinted("#402868", 0.45):
        for x, height in ((690, 60), (730, 120), (770, 76)):
            kit.house(c, x, 930, 36, height, lit=1)
    kit.hills(c, 1090, "#182c48", 40, lower="#0c1028")


def _body(c: Canvas) -> None:
    with c.inside("M190 900Q150 640 40 520Q-40 600 -60 900Z", kit.linear("#b05090", "#402060")):
        c.line("M40 520Q60 740 10 900M40 520Q120 720 110 900M40 520Q150 640 190 900", DEEP, 9)
    spine = "M290 480C130 560 350 740 290 900Q260 990 190 1060"
    for x, y, heading in kit.along(spine, 14):
        c.form(kit.leaf(x, y, 100 + (y - 480) * 0.1, heading + 105, 0.45), "#e86888", shade=0.6)
    body = kit.ribbon(spine, 110, 120, 180, 250) + kit.ellipse(170, 1050, 230, 140)
    with c.inside(body, kit.linear(GREEN, "#185864"), rim=1.7):
        for row, y in enumerate(range(480, 1200, 22)):
            for x in range(row % 2 * 14 - 20, 420, 28):
                c.line(f"M{x} {y}q14 20 28 0", c.pick([DEEP, "#78d8b0"]), 2, 0.4)
        belly = "M330 520C220 600 430 740 366 920Q350 1020 330 1150"
        c.fill(kit.ribbon(belly, 60, 76, 110), kit.linear("#ffe0a0", "#b88878"))
        for x, y, heading in kit.along(belly, 22):
            with c.at(x, y, turn=heading):
                c.line("M0 -34q12 34 0 68", "#a06858", 3, 0.6)
    c.form(kit.leaf(724, 1010, 110, -80, 0.6), "#e86888")
    c.form(kit.ribbon("M40 1130C260 1240 480 1080 620 1100Q730 1100 726 990", 150, 90, 54, 14), "#1c6870", rim=1.7)
    c.form(kit.ribbon([(220, 930), (270, 1040), (380, 1040)], 110, 62, 48), "#207878", rim=1.5)
    for y in (1024, 1040, 1056):
        c.fill(kit.leaf(392, y, 34, 24), HORN)


def _head(c: Canvas) -> None:
    c.form(kit.ribbon("M0 -56Q-50 -140 -130 -130", 30, 18, 2), "#c8a890")
    for angle in (140, 165, 190):
        c.form(kit.leaf(-50, 10, 110, angle, 0.36), "#e86888")
    head = "M-76 0C-70 -80 30 -90 70 -44Q110 -24 150 -38Q196 -46 200 0Q204 40 160 46Q90 50 50 72C-20 96 -80 60 -76 0Z"
    with c.inside(head, GREEN, rim=1.8):
        c.fill("M0 40Q90 36 210 16V100H0Z", "#f8dca0", 0.9, 3)
        c.glow(170, -30, 130, "#ffd080", 0.6)
        c.dot(-6, 22, 28, "#ff7890", 0.6, 9)
        c.specks((-60, -70, 130, -30), "#b8f0c0", 30, 4, 0.5)
    c.form(kit.ribbon("M-30 -50Q-90 -110 -170 -80", 36, 20, 2), HORN)
    c.line("M6 -22q24 24 52 2M14 -14l-8 11M28 -9l-3 12M42 -11l3 11M16 28q8 16 30 12Q130 34 196 20", DEEP, 5)
    c.line("M158 -18q12 -10 18 4M8 -48q24 -14 46 2", DEEP, 4)
    c.fill(kit.leaf(76, 38, 20, 90) + kit.leaf(130, 32, 16, 90), "#ffffff")


def _bubble(c: Canvas, x: float, y: float, radius: float) -> None:
    c.glow(x, y, radius * 2.3, "#ffa860", 0.65)
    with c.at(x, y, radius / 100):
        c.dot(0, 0, 100, kit.radial((0, "#ffd890", 0.4), (0.75, "#c888ff", 0.12), (1, "#c8f4ff", 0.75)))
        c.line("M-70 60A92 92 0 0 0 84 38", "#ff90d0", 7, 0.7, 2)
        c.line("M20 -90A92 92 0 0 1 90 -14", "#80ffd8", 7, 0.7, 2)
        c.line("M-78 -26A82 82 0 0 1 -30 -76", "#ffffff", 9, 0.9)
        flame = kit.radial("#ffffff", "#ffe880", "#ff7828", centre=(0.5, 0.75), radius=0.7)
        c.fill("M0 50C-60 40 -30 -10 -18 -20Q-16 -4 -8 -4Q-14 -36 10 -60C8 -20 64 34 0 50Z", flame)


def paint(c: Canvas) -> None:
    c.light = Light(-35, "#ffd090", "#1c1850")
    _valley(c)
    _body(c)
    with c.at(290, 480, 1.12, -16):
        _head(c)
    for x, y, radius in (*BUBBLES, (530, 432, 14), (160, 200, 34), (250, 60, 22), (600, 830, 36)):
        _bubble(c, x, y, radius)
    look = Look(hair="pigtails", outfit="robe", colour="#fff0d8", skin=kit.SKINS[2])
    kit.person(c, 540, 1084, 230, look, "reach", "happy", view="side", hands=(None, (590, 880)), tilt=-18)
    c.specks((420, 60, 790, 900), "#ffe0a0", 60, 2.6)
