"""A white stag's antlers are a candelabra, burning themselves down to light the wood."""

from card_art import kit
from card_art.kit import Canvas, Light

IVORY, WAX, INK = "#f4ead4", "#fff0c8", "#20242c"
# Each tine's curve, the top of its stem and the height of its candle.
TINES = (
    ("M80 530Q40 480 52 420", 52, 420, 70),
    ("M140 480Q96 380 104 270", 104, 270, 120),
    ("M190 440Q170 380 184 320", 184, 320, 100),
    ("M230 410Q270 340 258 250", 258, 250, 104),
    ("M190 444Q330 470 330 380", 330, 380, 76),
    ("M110 510Q220 560 266 530", 266, 530, 34),
)


def _wood(c: Canvas) -> None:
    kit.sky(c, "#08181c", "#14342c", "#0c2020", angle=90)
    c.glow(400, 420, 600, "#d89838", 0.6)
    for count, colour, width in ((16, "#2c4434", 16), (9, "#142824", 30)):
        for step in range(count):
            x = step * 820 / (count - 1) + c.rand(-20, 20)
            c.fill(
                kit.ribbon(
                    [(x, 1060), (x + c.rand(-18, 18), 560), (x + c.rand(-40, 40), -30)], width * 1.5, width, width * 0.7
                ),
                colour,
                0.7,
            )
            y = c.rand(200, 700)
            c.fill(kit.ribbon([(x, y), (x + 40, y - 60), (x + 60, y - 170)], width * 0.5, 1), colour, 0.7)
        c.mist(960, 300, "#4c7c68", 0.35)
    kit.hills(c, 1030, "#24402c", 30, lower="#081418")
    c.specks((20, 40, 780, 760), "#ffc868", 80, 2.6)


def _candle(c: Canvas, x: float, y: float, height: float, lit: bool) -> None:
    top = y - height
    c.form(kit.box(x - 13, top, x + 13, y, 5), kit.linear("#ffe090", WAX, IVORY), shade=0.6)
    c.form(kit.ellipse(x, y, 25, 8), WAX, shade=0.5)
    for across, level in ((-12, top + 4), (10, top + 4), (-20, y), (4, y), (19, y)):
        c.fill(kit.ribbon([(x + across, level), (x + across, level + c.rand(12, 46))], 7, 4, 8), "#fffae0")
    c.line(f"M{x} {top}v-10", INK, 2.5)
    if lit:
        c.glow(x, top - 28, 120, "#ffb040", 0.85)
        c.fill(
            f"M{x} {top - 3}c-26 -14 -4 -40 2 -64c4 26 22 52 -2 64Z",
            kit.radial("#ffffff", "#fff0a0", "#ff9c28", centre=(0.5, 0.7), radius=0.65),
        )
    else:
        c.line(f"M{x} {top - 10}c-30 -30 30 -50 4 -84s20 -60 0 -100", "#c8d4cc", 5, 0.6, 1.5)
        c.dot(x, top - 10, 2.5, "#ff7030")


def _antler(c: Canvas, side: int) -> None:
    antler = kit.ribbon("M34 610C60 520 180 470 232 408", 34, 26, 18) + "".join(
        kit.ribbon(tine[0], 21, 14) for tine in TINES
    )
    c.form(antler, "#f0d8a0", depth=8)
    for _, x, y, height in TINES:
        _candle(c, x, y, height, lit=(side, x) != (1, 330))


def _stag(c: Canvas) -> None:
    chest = "M-74 740C-90 860 -170 930 -186 1060Q-196 1140 -176 1230H176Q196 1140 186 1060C170 930 90 860 74 740Z"
    c.form(kit.ellipse(0, 1130, 232, 190), "#5c7468", texture=2)
    with c.inside(chest, kit.linear("#e0d8c0", "#c0c4b4", "#587870"), angle=90, texture=2):
        for x, y in reversed(c.scatter((-130, 850, 130, 1170), 190)):
            if abs(x) < 135 - abs(y - 980) * 0.5:
                c.fill(
                    kit.leaf(x, y, c.rand(50, 90), 90 - x * 0.06, 0.17),
                    kit.mix(c.pick([IVORY, "#fff8e4", "#c8c8b4"]), "#789088", (y - 850) / 560),
                    0.85,
                )
        c.fill(kit.ellipse(0, 880, 70, 50), "#30484c", 0.5, 16)
    for side in (-1, 1):
        with c.at(flip=side < 0):
            _antler(c, side)
            c.form("M64 640C100 590 170 572 224 584C206 660 130 704 70 684Z", IVORY)
            c.fill("M92 656C120 616 166 600 202 600C180 650 130 676 92 656Z", kit.linear("#a86858", "#e8b094", angle=0))
    head = kit.blob(
        (0, 586),
        (70, 604),
        (98, 680),
        (80, 760),
        (50, 830),
        (40, 880),
        (0, 902),
        (-40, 880),
        (-50, 830),
        (-80, 760),
        (-98, 680),
        (-70, 604),
    )
    c.cast(head, 0, 26, 14, 0.6)
    with c.inside(head, IVORY, shade=0.7, angle=90, texture=1.5):
        c.glow(0, 590, 150, "#ffc860", 0.6)
        c.fill(
            kit.ribbon("M-48 700Q-26 770 -34 850", 30, 14, 6) + kit.ribbon("M48 700Q26 770 34 850", 30, 14, 6),
            "#8c9488",
            0.45,
            7,
        )
    c.form("M-28 846Q0 834 28 846Q26 870 0 878Q-26 870 -28 846Z", "#38343c")
    c.line("M0 876v10M-22 885q22 5 44 0", "#585458", 2.5)
    for side in (-1, 1):
        with c.at(flip=side < 0):
            c.fill("M36 712Q56 690 90 706Q72 740 36 712Z", INK)
            c.line("M50 716q14 10 26 -2", "#d89030", 3)
            c.dot(60, 708, 3, "#fff0c0")
            c.line("M34 722Q44 690 94 708M36 676Q60 672 88 690", "#74705c", 2.5, 0.8)
            tear = kit.ribbon([(64, 728), (62, 770), (54, 800 + side * 18)], 9, 6, 13)
            tear += kit.ribbon([(42, 596), (40, 640 - side * 12)], 26, 9, 12) + kit.ribbon(
                [(58, 604), (66, 648)], 14, 6, 9
            )
            c.cast(tear, 1, 3, 2, 0.4)
            c.form(tear, "#ffdc88", shade=0.4)


def _hare(c: Canvas) -> None:
    hare = (
        kit.ellipse(-8, -40, 36, 44, 20)
        + kit.ellipse(16, -96, 26, 19, -30)
        + kit.ellipse(6, -4, 34, 8)
        + kit.ellipse(-44, -14, 11)
    )
    hare += (
        kit.leaf(6, -104, 72, -118, 0.26)
        + kit.leaf(2, -100, 70, -142, 0.26)
        + kit.ribbon([(14, -62), (38, -52)], 13, 9)
    )
    c.form(hare, "#94744c", rim=2, texture=2)
    c.dot(20, -101, 4.5, INK)
    c.dot(21, -103, 1.6, WAX)


def paint(c: Canvas) -> None:
    c.light = Light(-90, "#ffd890", "#28484c")
    _wood(c)
    with c.at(400, 0):
        _stag(c)
    for x, y, size, flip in (
        (150, 1040, 0.6, False),
        (680, 1050, 0.7, True),
        (96, 1150, 1.1, False),
        (716, 1170, 1, True),
    ):
        with c.at(x, y, size, flip=flip):
            _hare(c)
    for x in range(-10, 830, 70):
        for px, py, heading in kit.along(f"M{x} 1220q{c.rand(-10, 10):.0f} -60 {c.rand(-50, 50):.0f} -80", 8):
            c.fill(kit.leaf(px, py, 26, heading - 60, 0.25) + kit.leaf(px, py, 26, heading + 60, 0.25), "#10302c")
