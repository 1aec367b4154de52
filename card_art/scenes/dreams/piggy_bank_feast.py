"""A monstrous piggy bank eats the village house by house; a girl waits with a hammer behind her back."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, box, ellipse, ribbon

PINK, PLUM, GOLD, COAL = "#f4589c", "#701c54", "#f4c04c", "#120c18"


def paint(c: Canvas) -> None:
    c.light = Light(angle=95, colour="#ffd8b0", shadow="#48104c")
    kit.sky(c, COAL, "#281028", COAL, angle=90)
    c.glow(400, 480, 620, "#b02070", 0.4)
    _pig(c)
    _face(c)
    c.light.angle = -90
    _table(c)
    _cutlery(c)
    _girl(c)


def _pig(c: Canvas) -> None:
    c.form(ellipse(400, 720, 380, 260), "#8c2460")
    bib = "M180 620H620Q630 880 400 890Q170 880 180 620Z"
    c.line(bib, "#e8c8d0", 34, dash="0.1 30")
    with c.inside(bib, "#f8e4dc", shade=0.6):
        for step in range(12):
            c.line(f"M{180 + step * 40} 600V900M170 {640 + step * 40}H640", PINK, 13, 0.25)
        c.fill(ellipse(400, 640, 300, 130), PLUM, 0.6, 18)
    for side in (-1, 1):
        with c.at(400, 0, flip=side < 0):
            c.form(blob((130, 130), (230, 40), (345, 22), (345, 22), (335, 140), (270, 250)), "#d83c84")
            c.fill(blob((200, 140), (310, 62), (310, 62), (270, 200)), PLUM, 0.9, 3)
    head = (
        ellipse(400, 370, 305, 300)
        + ellipse(215, 500, 165, 160)
        + ellipse(585, 500, 165, 160)
        + ellipse(400, 600, 200, 125)
    )
    with c.inside(head, kit.linear("#b82c74", PINK, "#ff90b0"), texture=0.4, shade=1.2, rim=1.5):
        for x in (155, 645):
            for angle in range(0, 360, 60):
                c.fill(kit.leaf(x, 490, 46, angle, 0.5), GOLD, 0.9)
            c.dot(x, 490, 9, PLUM)
        c.line("M590 130l-24 60 34 30 -18 50 44 40 -8 44M600 220l50 -10 20 30", "#2c0824", 5)
        c.line("M594 132l-24 60 34 30 -18 50", GOLD, 2)
        c.line("M140 320Q160 210 250 150M78 470q8 -40 36 -66", "#ffffff", 13, 0.55, 2)
    slot = box(305, 112, 495, 158, 14)
    c.line(slot, GOLD, 7)
    with c.clip(slot):
        c.fill(slot, COAL)
        c.glow(420, 140, 90)
        c.fill(kit.arch(405, 120, 435, 162), "#ffe9a0")
        c.line("M420 120v40M405 140h30M340 165l40 -60", "#5c2c28", 3)


def _face(c: Canvas) -> None:
    for side in (-1, 1):
        with c.at(400 + side * 128, 285, flip=side < 0):
            c.fill(ellipse(0, 0, 72, 54), PLUM, 0.7, 10)
            with c.clip("M-48 16L48 -24Q56 40 0 38Q-34 38 -48 16Z"):
                c.dot(0, 0, 60, "#fff0d8")
                c.dot(-10, 18, 24, GOLD)
                c.line(ellipse(-10, 18, 20), "#a86c1c", 2, dash="2 4")
                c.dot(-10, 20, 11, COAL)
            c.fill(ribbon([(-60, 12), (0, -12), (66, -44)], 12, 18, 3), "#2c0824")
    mouth = "M205 510Q400 570 595 510C570 730 230 730 205 510Z"
    c.line(mouth, "#c02c70", 14)
    with c.clip(mouth):
        c.fill(mouth, "#1c0418")
        c.form(ellipse(400, 690, 120, 60), "#d02858")
        for x in range(225, 570, 44):
            c.form(box(x, 490, x + 40, 580 - abs(x - 380) * 0.16, 11), "#fff0e0", shade=0.5)
    c.glow(395, 630, 120, strength=0.6)
    kit.house(c, 372, 672, 66, 66, "#f8d8a0", "#5c3058", lit=1, turn=38)
    c.line("M262 628q-8 50 0 78", "#ffd8e8", 6, 0.8)
    c.dot(262, 714, 8, "#ffd8e8")
    c.cast(ellipse(400, 425, 130, 96), 0, -14, 12, 0.6)
    with c.inside(ellipse(400, 425, 130, 96), "#ff84b4", texture=0.2):
        c.fill(ellipse(352, 428, 24, 40, 8) + ellipse(448, 428, 24, 40, -8), kit.linear("#1c0418", PLUM))
        c.line("M326 372Q380 340 440 350", "#ffffff", 9, 0.7, 1.5)


def _table(c: Canvas) -> None:
    c.fill(box(0, 880, 800, 1200), kit.linear("#34142c", COAL))
    c.dabs((0, 890, 800, 1200), PLUM, 120, length=120, width=4, opacity=0.3)
    c.shadow(400, 1030, 380, 120, 0.9)
    with c.inside(ellipse(400, 990, 325, 108), "#d8c0cc", shade=0.7):
        c.line(ellipse(400, 990, 308, 98), GOLD, 5)
        c.fill(ellipse(400, 992, 255, 74), "#98789c")
        c.fill(ellipse(560, 1010, 44, 13) + ellipse(490, 1038, 36, 11), "#4c2c50")
    c.glow(370, 930, 280, strength=0.7)
    for x, y, width, height in (
        (300, 966, 56, 70),
        (400, 956, 46, 112),
        (490, 972, 58, 60),
        (215, 1005, 58, 56),
        (350, 1014, 66, 62),
        (432, 1022, 50, 48),
        (278, 1040, 48, 44),
    ):
        kit.house(c, x, y, width, height, "#8c6880", "#2c1834", lit=1, turn=c.rand(-5, 5))
    for across, down in c.scatter((40, 1110, 460, 1190), 9):
        c.form(ellipse(across, down, 17, 7), GOLD)


def _cutlery(c: Canvas) -> None:
    c.form(
        ribbon([(78, 930), (66, 720)], 20, 13)
        + box(34, 690, 98, 730, 16)
        + "".join(ribbon([(x, 700), (x - 3, 615)], 13, 4) for x in (41, 66, 91)),
        GOLD,
    )
    c.form(
        ribbon([(722, 930), (730, 760)], 20, 16)
        + blob((720, 780), (720, 780), (730, 600), (730, 600), (768, 680), (762, 780), (762, 780)),
        GOLD,
    )
    for x in (78, 722):
        with c.inside(ellipse(x, 850, 66, 56), PINK, texture=0.3):
            inward = 1 if x < 400 else -1
            c.fill(ellipse(x + inward * 56, 826, 44, 25) + ellipse(x + inward * 56, 878, 44, 25), PLUM)


def _girl(c: Canvas) -> None:
    c.glow(610, 1050, 170, "#ff90b0", 0.6)
    look = Look(hair="pigtails", hair_colour="#2c1420", outfit="dress", colour="#fff0dc", legs=PINK, shoes=GOLD)
    kit.person(c, 610, 1190, 250, look, view="back", hands=((600, 1096), (618, 1096)))
    with c.at(608, 1098, 1, -58):
        c.form(box(-6, -16, 6, 86, 4), "#a85c30")
        c.form(box(-30, 72, 30, 104, 5), GOLD)
    c.dot(608, 1098, 11, kit.SKINS[0])
