"""A king wears so many crowns that he sinks through the floor, and reaches for one more."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, linear, ribbon

IVORY, SKIN, INK = "#fff2dc", "#f6c09c", "#3c1424"
GOLD = linear("#c8841c", "#fff0a0", "#f4bc38", "#a85c14", angle=0)


def _hall(c: Canvas) -> None:
    kit.sky(c, "#4c0a20", "#a0162e", "#7a1028", angle=90, bottom=840)
    for x, y in [(x + row % 2 * 45, row * 80) for row in range(11) for x in range(0, 800, 90)]:
        c.fill(kit.star(x, y, 15, 4, 0.4), "#e8783c", 0.22)
    c.glow(400, 480, 430, "#ff8a48", 0.65)
    for flip in (False, True):
        with c.at(800 * flip, 0, flip=flip):
            with c.inside("M-30 -20H230C220 220 130 430 56 520Q110 680 96 850H-30Z", "#b81830", angle=95):
                for x in (20, 80, 140, 195):
                    c.line(f"M{x} -20Q{x} 300 {x / 5} 520Q{x / 2} 680 {x / 2.4} 850", "#54081e", 15, 0.6, 5)
            c.line("M230 -20C220 220 130 430 56 520", "#f4bc38", 7)
            c.form(ribbon("M-10 540Q30 540 60 516", 16) + kit.leaf(60, 520, 90, 86, 0.25), "#f4bc38")


def _tile_corner(column: int, row: int) -> kit.Point:
    """A corner of the chequered floor, dragged down towards the king."""
    x, y = 400 + column * (62 + row * 9), 820 + row * 22 + row * row * 2.2
    pull = 1 / (1 + ((x - 400) / 260) ** 4 + ((y - 950) / 110) ** 2)
    return x + (400 - x) * pull * 0.22, y + pull * 46


def _floor(c: Canvas) -> None:
    c.fill(box(0, 820, 800, 1200), linear("#d8a488", IVORY))
    for row in range(10):
        for column in range(-7 + row % 2, 8, 2):
            corners = [_tile_corner(column + across, row + down) for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))]
            c.fill(kit.polygon(*corners), "#9c1830")
    c.fill(box(0, 816, 800, 900), linear("#4c0a20", kit.fade("#4c0a20")), 0.7)
    c.shadow(400, 990, 330, 100, 0.9)
    for radius in (246, 292, 350):
        c.line(ellipse(400, 985, radius, radius * 0.29), "#4c0a20", 12, 0.35, 3)
        c.line(ellipse(400, 978, radius, radius * 0.29), IVORY, 5, 0.75, dash="210 30 90 24")


def _crown(c: Canvas, x: float, y: float, scale: float, turn: float, style: int) -> None:
    jewel = ("#d81c3c", "#1c9c84", "#3c5cc8")[style % 3]
    with c.at(x, y, scale, turn):
        c.form(ellipse(0, -44, 72, 40), ("#7a1038", "#1c5c5c", "#48286c")[style % 3])
        if style % 3 == 1:
            spikes = "M-76 0L-90 -56Q-66 -96 -46 -46Q-30 -84 0 -88Q30 -84 46 -46Q66 -96 90 -56L76 0Z"
        elif style % 3 == 2:
            spikes = "M-76 0L-88 -76H-60L-54 -40H-20L-22 -84H22L20 -40H54L60 -76H88L76 0Z"
        else:
            spikes = "M-76 0L-96 -76L-60 -38L-46 -84L-22 -40L0 -92L22 -40L46 -84L60 -38L96 -76L76 0Z"
        c.form(spikes, GOLD, shade=0.5)
        for across in (-90, 0, 90):
            c.dot(across, -88 + abs(across) * 0.14, 8, IVORY)
        c.form("M-80 -22Q0 -10 80 -22L78 2Q0 16 -78 2Z", GOLD if style % 2 else IVORY, shade=0.6)
        for across in (-56, -28, 0, 28, 56):
            c.fill(ellipse(across, -3 - abs(across) * 0.07, 7, 8), jewel)
        c.fill(kit.star(0, -44, 14, 4, 0.7), jewel)
        c.fill(kit.star(-42, -30, 16, 4, 0.16), "#ffffff")


def _king(c: Canvas) -> None:
    c.form(ribbon("M520 820Q610 800 640 700", 96, 80, 62), "#5c2478")
    c.form(ribbon("M610 696L672 712", 34), IVORY)
    c.form(
        ellipse(648, 668, 26, 28)
        + ribbon("M632 660L622 630", 15)
        + ribbon("M652 650L654 620", 15)
        + ribbon("M666 662L694 640", 14, 11),
        SKIN,
        shade=0.5,
    )
    _crown(c, 646, 622, 0.62, 14, 0)
    with c.inside(
        "M186 990C170 860 260 740 400 740C540 740 630 860 614 990C560 1062 240 1062 186 990Z", "#642880", depth=50
    ):
        c.fill(ellipse(400, 950, 116, 190), linear("#ffd860", "#d88c20"))
        c.line("M286 820Q240 920 268 1050M514 820Q560 920 532 1050", IVORY, 44)
        for y in range(860, 1040, 44):
            c.dot(400, y, 10, "#b81830")
            c.fill(kit.leaf(262, y, 22, 90) + kit.leaf(538, y, 22, 90), INK)
    with c.inside(
        blob((400, 730), (530, 756), (566, 820), (480, 846), (400, 826), (320, 846), (234, 820), (270, 756)),
        IVORY,
        shade=0.7,
    ):
        for x, y in ((270, 800), (310, 812), (490, 812), (530, 800), (296, 772), (506, 772)):
            c.fill(kit.leaf(x, y, 22, 90), INK)
    c.form(ribbon("M250 846Q170 930 310 936", 76, 66, 52), "#74308c")
    c.form(
        ellipse(346, 930, 34, 24) + "".join(ribbon([(350, y), (392, y + 2)], 14) for y in (915, 930, 945)),
        SKIN,
        shade=0.5,
    )
    c.dot(372, 915, 8, "#1c9c84")
    c.dot(370, 946, 7, "#d81c3c")
    for way in (-1, 1):
        c.form("".join(ellipse(400 + way * (92 + step * 8), 650 + step * 36, 26) for step in range(3)), "#e8dcd4")
    with c.inside(
        blob((400, 590), (480, 620), (502, 720), (470, 786), (400, 808), (330, 786), (298, 720), (320, 620)),
        SKIN,
        shade=0.45,
        texture=0.3,
    ):
        c.line("M356 776Q400 800 444 776", "#c8786c", 3)
    kit.face(c, 400, 672, 92, "sly", (1, -0.4), mouth=False, blush=1.6)
    c.line("M378 750Q408 764 434 738", "#9c2838", 5)
    for way in (-1, 1):
        c.form(
            ribbon([(400, 722), (400 + way * 40, 732), (400 + way * 74, 716), (400 + way * 70, 694)], 14, 24, 12, 3),
            "#b8541c",
        )
    c.form(ellipse(400, 704, 20, 17), "#f08c78", shade=0.5)


def _mouse(c: Canvas) -> None:
    c.shadow(668, 1160, 70, 12)
    c.line("M636 1134C596 1140 610 1096 574 1100M654 1144l-16 16M680 1142l18 14", "#d87c84", 5)
    c.form(ellipse(664, 1124, 36, 25, -20) + kit.leaf(676, 1108, 66, -6, 0.56), "#6c647c")
    c.dot(686, 1086, 16, "#6c647c")
    c.dot(686, 1087, 10, "#f4a8a8")
    c.dot(716, 1100, 3.5, INK)
    c.dot(741, 1101, 5, "#f07c88")
    _crown(c, 708, 1084, 0.26, 12, 0)


def paint(c: Canvas) -> None:
    c.light = Light(-120, "#ffe8b0", "#5c1440")
    _hall(c)
    _floor(c)
    _king(c)
    stack = kit.along("M400 632C410 500 470 430 440 320S330 180 384 40", 9)
    for index, (x, y, heading) in reversed(list(enumerate(stack))):
        _crown(c, x, y, 1.2 - index * 0.05 + index % 2 * 0.08, (heading + 90) * 0.6, index)
    c.shadow(128, 1120, 110, 34)
    with c.at(126, 1096, 1, 8):
        c.line(ellipse(0, 6, 70, 34), "#8c5c6c", 36)
        c.line(ellipse(0, 0, 70, 34), "#ffffff", 32)
        with c.clip("M0 0L-100 -24V24ZM0 0L100 -24V24ZM0 0L-34 -60H34ZM0 0L-34 60H34Z"):
            c.line(ellipse(0, 0, 70, 34), "#f85820", 32)
    c.line("M60 1126Q20 1170 -10 1150", "#c89850", 6)
    _mouse(c)
