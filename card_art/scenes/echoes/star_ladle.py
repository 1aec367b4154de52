"""A ladle of stars pours into a child's bowl, and the light runs on to the village."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.wash(c.whole, ink.linear("#1c1838", "#342c60", "#64508c", "#b494ac", "#b494ac"), bloom=1.3)
    with c.clip(ink.ellipse(390, 290, 380, 210, -20), outside=True, wet=30):
        c.spatter((0, 0, 800, 900), PAPER, 900, 1.5)
    c.lift(
        "".join(
            ink.ribbon(f"M{90 + k} {520 - k}Q{20 + k} {200 + k} {420 + k} {70 + k}", 2, 16, 2) for k in (0, 30, 60)
        ),
        0.12,
        dry=0.5,
    )
    handle = [(725, 95), (610, 105), (520, 175), (425, 270)]
    cup = [(425, 270), (462, 410), (330, 505), (232, 410)]
    bowl = "M425 270C520 370 470 490 370 508C310 516 262 470 232 410Z"
    ladle = bowl + ink.ribbon(handle, 24, 16, 18, 26)
    c.lift(ladle, 0.5, wet=22)
    c.lift(ladle, 0.5)
    c.wash(ladle, ink.linear("#f8e4b8", "#f0c880"))
    with c.clip(ladle):
        c.spatter((200, 60, 760, 530), PAPER, 1100, 1.2)
    c.outline(ladle, 2, PAPER)
    c.form(ink.ellipse(328, 340, 120, 38, -36), ink.linear("#544478", "#f8d888", "#fff4cc", angle=130), line=0, shade=0)
    c.line(ink.ellipse(328, 340, 120, 38, -36), 2, PAPER)
    for x, y in handle + cup[1:]:
        c.glow(x, y, 44, "#ffe098", 0.9)
        c.lift(ink.star(x, y, 30, 4, 0.16) + ink.star(x, y, 15, 4, 0.3, 45), loose=0.2)
    ink.hills(c, 960, "#8878a0", 60, foot=1100)
    c.glow(222, 830, 170, "#f8d090", 0.6)
    hill = ink.curve((-20, 1010), (120, 968), (260, 958), (480, 915), (680, 850), (820, 830)) + "V1220H-20Z"
    c.form(hill, ink.linear("#38304c", "#1c1c2c"), line=0, shade=0, loose=2)
    queue = (
        (370, 944, 150),
        (462, 922, 130),
        (575, 888, 108),
        (628, 870, 92),
        (672, 856, 80),
        (710, 846, 68),
        (742, 840, 58),
        (768, 838, 48),
    )
    for index, (x, y, height) in enumerate(queue):
        who = ink.figure(
            x,
            y,
            height,
            ("look-up", "offer", "offer", "bowed")[index % 4],
            flip=True,
            outfit="dress" if index % 2 else "coat",
            hat=None if index % 2 else "brim",
        )
        load = ink.placed("M-10 4H10L7 26H-7ZM-1 -2H1V6H-1Z", *who.hands[0], height / 100)
        if index == 2:
            load = ink.placed(
                "M-38 0H38Q38 30 20 32L24 40H16L12 32H-14L-18 40H-26L-22 30Q-38 24 -38 0Z", 516, 864, turn=-16
            )
        c.form(who.outline + load, "#28243c", line=0, shade=0, loose=0.3)
    child = ink.figure(
        250,
        962,
        175,
        ink.Pose((0, -51), -3, -34, ((18, -100), (15, -101))),
        age="child",
        outfit="dress",
        hair="long",
        flip=True,
        wind=0.5,
    )
    x, y = child.hands[0]
    stream = ink.ribbon([(246, 402), (220, 450), (x - 8, 600), (x - 6, y - 10)], 30, 14, 9, 7)
    brook = ink.ribbon([(x - 6, y), (x - 8, 900), (x - 8, 965)], 3) + ink.ribbon(
        [(x - 8, 965), (170, 1000), (300, 1035), (270, 1080), (420, 1135), (600, 1150), (705, 1112)], 4, 9, 14, 8, 3
    )
    c.lift(stream + brook, 0.5, wet=13)
    c.wash(stream + brook, "#ffd880", 0.7, wet=13)
    c.form(stream + brook, "#fff0b8", line=0, shade=0, loose=0.5)
    ink.person(c, child, "#f8e8c4")
    c.form(ink.placed("M-25 -16H25Q20 4 0 4Q-20 4 -25 -16Z", x - 4, y), "#8c5440")
    c.spatter((x - 40, y - 70, x + 30, y - 10), PAPER, 26, 1.8)
    for x, y, width in (
        (440, 1085, 52),
        (520, 1080, 60),
        (610, 1095, 56),
        (700, 1110, 66),
        (480, 1125, 64),
        (575, 1135, 70),
        (385, 1112, 56),
    ):
        c.glow(x, y - 14, 44, "#e8a850", 0.7)
        c.form(
            ink.placed("M-40 0V-44H-48L-10 -84L14 -60V-78H24V-52L48 -44H40V0Z", x, y, width / 90),
            "#2c2840",
            line=0.6,
            shade=0,
        )
        c.form(
            ink.placed(
                ink.box(-26, -36, -10, -14) + ink.box(8, -36, 24, -14) + ink.ellipse(-8, -56, 5), x, y, width / 90
            ),
            "#ffe090",
            line=0,
            shade=0,
            loose=0.2,
        )
