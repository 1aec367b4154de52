"""An astronaut's helmet has filled with the garden of home, leaving room for only her eyes."""

from card_art import kit
from card_art.kit import Canvas, Light

SUIT = "#f4ece4"
GREENS = ("#2c7040", "#489048", "#78b450", "#1c5038", "#a0c860")
X, Y, RADIUS = 485, 440, 305


def _mars(c: Canvas) -> None:
    kit.sky(c, "#380c1c", "#902820", "#e87840", bottom=860, angle=-14)
    c.specks((0, 0, 400, 300), "#ffd8c0", 40, 1.6)
    c.glow(84, 110, 80, "#68b8ff", 0.9)
    c.dot(84, 110, 14, "#58a8f0")
    c.fill(kit.leaf(76, 116, 18, -50), "#c8f0d0")
    c.form("M-40 820V690L30 680L50 620H110L130 720L240 760L840 700V900Z", "#8c3028", shade=0.5)
    c.mist(800, 160, "#f09058", 0.7)
    kit.hills(c, 850, "#b84828", 30, lower="#581c1c")
    for x, y in c.scatter((0, 860, 200, 1180), 16):
        c.form(kit.star(x, y, (y - 800) * 0.06, 3, 0.8, x), "#802c24")


def _suit(c: Canvas) -> None:
    with c.inside(
        kit.blob((490, 740), (760, 820), (900, 1000), (880, 1260), (220, 1260), (210, 960), (290, 820)), SUIT
    ):
        c.line("M330 860Q340 1000 320 1200M730 850Q700 1000 740 1200", "#d85830", 26)
        c.line("M760 960q30 10 50 40M760 1030q30 6 50 30M380 930q60 40 160 36", "#a88888", 4, 0.5)
    c.cast(panel := kit.box(430, 1000, 660, 1150, 20), 8, 10)
    c.form(panel, "#d0c8c8")
    c.form(kit.ellipse(492, 1070, 38), "#fff8e8", shade=0.4)
    c.line(kit.ellipse(492, 1070, 38) + "M492 1070l-22 14", "#584858", 5)
    for x, colour in ((570, "#e84830"), (616, "#68b050")):
        c.form(kit.ellipse(x, 1046, 14), colour)
    c.line("M560 1092h70M560 1114h70", "#786878", 7)
    c.form(kit.ellipse(X + 10, 790, 250, 90), "#9890a0")
    c.line(kit.ellipse(X + 10, 780, 232, 76), "#d85830", 10)
    c.form(kit.ellipse(X, Y, RADIUS + 58), SUIT, rim=1.4, texture=0.6)
    c.form(kit.ellipse(X - 14, Y, RADIUS + 14), "#c89048", shade=0.6)
    for angle in range(0, 360, 20):
        c.dot(*kit.polar(X - 6, Y, RADIUS + 32, angle), 4, "#988890")


def _eyes(c: Canvas) -> None:
    c.fill(kit.ellipse(450, 424, 230, 130), kit.radial("#d89868", "#b0704c", "#583828"))
    c.line("M446 440Q436 490 424 510Q440 530 466 518", "#784430", 6, 0.5, 3)
    for x, flip in ((356, True), (540, False)):
        with c.at(x, 430, flip=flip):
            c.fill(kit.ellipse(0, -8, 66, 42), "#784038", 0.4, 8)
            c.fill(kit.ribbon("M-50 -76Q-10 -62 62 -44", 15, 12, 3), "#301c20")
            with c.clip(eye := "M-50 10C-36 -42 26 -34 56 14C30 38 -26 38 -50 10Z"):
                c.fill(eye, kit.linear("#d0b8b0", "#fff8f0", "#fff8f0"))
                look = 12 if flip else -12
                c.dot(look, -3, 28, kit.radial("#b87830", "#784020", "#301818"))
                c.dot(look, -4, 14, "#140c14")
                c.dot(look * 1.7, -11, 6.5, "#c8e8ff")
                c.line("M-40 22Q0 38 44 20", "#c8e8ff", 6, 0.8)
            c.fill(kit.ribbon("M-50 10C-36 -42 26 -34 56 14L68 16", 3, 9, 9, 2), "#20141c")
    c.form(kit.ribbon([(580, 462), (584, 496)], 3, 17), "#b8e0f8", shade=0.4)


def _clear(x: float, y: float, margin: float) -> bool:
    """Whether a plant here leaves her eyes uncovered."""
    return ((x - 450) / (175 + margin)) ** 2 + ((y - 424) / (76 + margin)) ** 2 > 1


def _garden(c: Canvas) -> None:
    area = (X - 330, Y - 320, X + 310, Y + 320)
    for shade in (0.45, 0):
        for x, y in c.scatter(area, 420):
            length, angle = c.rand(46, 84), c.rand(0, 360)
            if _clear(*kit.polar(x, y, length / 2, angle), 26):
                colour = kit.darken(c.pick(GREENS), shade)
                c.fill(kit.leaf(x, y, length, angle, 0.46), kit.linear(kit.lighten(colour, 0.14), colour))
                c.line(kit.curve((x, y), kit.polar(x, y, length * 0.85, angle)), kit.lighten(colour, 0.4), 1.4, 0.7)
    for x, y, radius, colour in (
        (330, 250, 46, "#f04838"),
        (470, 210, 34, "#fff8e8"),
        (600, 270, 52, "#f8a8b8"),
        (704, 430, 36, "#fcd048"),
        (640, 590, 48, "#f04838"),
        (520, 660, 38, "#fff8e8"),
        (420, 590, 32, "#f8a8b8"),
        (226, 380, 28, "#fff8e8"),
        (540, 570, 22, "#fcd048"),
    ):
        c.shadow(x + 4, y + 8, radius * 1.3, radius * 1.3)
        for reach, offset in ((1, 0), (0.68, 20)):
            petals = "".join(
                kit.ellipse(*kit.polar(x, y, radius * reach * 0.6, a), radius * reach * 0.48, radius * reach * 0.25, a)
                for a in range(offset, 360, 40)
            )
            c.fill(petals, kit.darken(colour, (reach - 0.68) * 0.4))
        c.form(kit.ellipse(x, y, radius * 0.26), "#e89820")
    for x, y in c.scatter(area, 70):
        if _clear(x, y, 40):
            kit.flower(c, x, y, 8, "#98c0f8", "#fff0a0")


def _butterfly(c: Canvas) -> None:
    c.glow(0, 0, 110, "#d8f0ff", 0.6)
    for flip in (False, True):
        with c.at(flip=flip):
            wing = "M0 0C16 -56 70 -60 66 -26Q62 0 30 6Q60 24 40 48Q10 52 0 8Z"
            c.fill(wing, kit.radial("#d8f4ff", "#3890f0", centre=(0, 0.5), radius=0.9))
            c.line(wing + "M2 -14q4 -18 14 -26", "#182040", 3)
            c.fill(kit.ellipse(48, -30, 6) + kit.ellipse(32, 32, 4), "#ffffff")
    c.fill(kit.ellipse(0, 6, 5, 24), "#182040")


def _glove(c: Canvas) -> None:
    with c.inside(kit.ribbon([(120, 1240), (110, 1020), (190, 860)], 220, 180, 140), SUIT):
        c.line("M20 1090q90 50 190 10M20 1020q90 56 190 30M50 950q80 60 170 40", "#a88888", 5, 0.5)
    fingers = (
        [(170, 730), (152, 660), (160, 606)],
        [(196, 716), (196, 630), (214, 570)],
        [(226, 720), (242, 640), (268, 586)],
        [(250, 740), (284, 680), (316, 642)],
        [(240, 810), (300, 790), (346, 756)],
    )
    hand = kit.ellipse(208, 775, 76, 88, 20) + "".join(kit.ribbon(finger, 48, 42, 38) for finger in fingers)
    c.cast(hand, 10, 8, 8, 0.5)
    with c.inside(hand, "#fff8f0", shade=0.8):
        for finger in fingers:
            c.dot(*finger[2], 25, "#a8a0b0")
        c.line("M180 750l-6 60M208 750l-12 64M234 760l-18 60", "#a88888", 3, 0.6)
    c.form(kit.ribbon("M126 836Q180 880 252 880", 34), "#d85830")


def _root(c: Canvas) -> None:
    for root, width in (
        ("M600 820C640 880 580 900 640 950S690 1040 680 1130", 24),
        ("M620 870Q690 880 720 940T780 990", 11),
        ("M616 920Q560 930 530 976", 9),
        ("M680 1030q30 10 36 60", 6),
    ):
        c.cast(shape := kit.ribbon(root, width, width * 0.6, 2), 4, 5, 3)
        c.form(shape, "#8c5834")
    c.form(kit.leaf(612, 850, 60, -20, 0.5) + kit.leaf(606, 850, 46, 190, 0.5), GREENS[2])


def paint(c: Canvas) -> None:
    c.light = Light(-140, "#ffe0c0", "#783048")
    _mars(c)
    _suit(c)
    with c.clip(visor := kit.ellipse(X - 16, Y, RADIUS)):
        c.fill(visor, "#102c24")
        _eyes(c)
        _garden(c)
        c.line(visor, "#082028", 70, 0.55, 18)
        c.fill(kit.ribbon("M214 340Q260 200 420 166", 4, 30, 6), "#ffffff", 0.5, 2)
        c.fill(kit.ribbon("M740 520Q700 660 570 712", 2, 16, 2), "#ffc8a0", 0.45, 2)
        c.specks((220, 520, 740, 740), "#e8f8ff", 70, 4, 0.6)
    with c.at(330, 570, 0.85, -24):
        _butterfly(c)
    _root(c)
    with c.at(-24, 30):
        _glove(c)
