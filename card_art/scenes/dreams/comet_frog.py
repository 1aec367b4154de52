"""A frog has caught a comet with its tongue, and regrets it as it is yanked off the pond."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, ribbon

LIME, CREAM, PINK = "#86cc3c", "#f4f4b0", "#ff7c9c"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-55, colour="#fff2b0", shadow="#1c3a8c")
    kit.sky(c, "#0e1258", "#1c2c9c", "#3a5cd0", "#7a9ce0", bottom=1000, angle=-38)
    kit.stars(c, (0, 0, 800, 760), 110)
    _pond(c)
    _comet(c)
    for x, y in c.scatter((30, 520, 620, 900), 16):
        c.line(f"M{x:.0f} {y:.0f}l-50 70", "#c8dcff", 2, 0.35)
    _frog(c)
    _friend(c)
    for x, y in c.scatter((480, 760, 790, 1000), 8):
        c.glow(x, y, 22, "#e8ff80")
        c.dot(x, y, 2.5, "#ffffd0")


def _pond(c: Canvas) -> None:
    for x in range(-20, 860, 70):
        with c.tinted("#1e3890", 0.8):
            kit.foliage(c, x, 985, 60, c.rand(30, 75), "#23449c", 14)
    kit.water(c, 1000, "#4a74d0", "#0c1858", glint=560)
    for x, y, size in ((420, 1040, 40), (740, 1046, 44), (470, 1170, 70), (770, 1180, 60)):
        _pad(c, x, y, size, 0)
    for radius in (60, 110, 170):
        c.line(ellipse(170, 1150, radius, radius * 0.2), "#c8e4ff", 3, 0.9 - radius / 260)
    for angle in range(-160, -10, 22):
        c.fill(
            ribbon([(170 + (angle + 90) * 0.5, 1150), kit.polar(170, 1140, c.rand(60, 100), angle)], 14, 5, 9),
            "#c8e4ff",
            0.75,
        )
    for angle in range(-170, 0, 26):
        c.form(kit.leaf(470, 1164, 46, angle), "#ffb8d0", shade=0.5)
    for x in range(715, 810, 13):
        top = c.rand(800, 960)
        c.fill(ribbon([(x, 1210), (x + 8, 1040), (x - c.rand(0, 40), top)], 9, 7, 1), "#0a1846")


def _pad(c: Canvas, x: float, y: float, size: float, turn: float) -> None:
    with c.at(x, y, size / 100, turn), c.inside("M0 0L92 -14C50 -52 -100 -44 -100 0S70 50 100 6Z", "#2f9468"):
        c.line("M0 0L-90 -10M0 0L-50 -30M0 0L20 -34M0 0L-60 26M0 0L30 34", "#9ce090", 2.5, 0.6)


def _comet(c: Canvas) -> None:
    for reach, width, colour, opacity in (
        (190, 210, "#7a8cff", 0.5),
        (120, 130, "#ff9cc8", 0.5),
        (60, 100, "#ffe08a", 0.8),
        (50, 46, "#ffffff", 0.9),
    ):
        tail = ribbon([(660, 140), (400, 110 + reach * 0.2), (40, 200 + reach * 0.4)], 100, width, width * 0.9)
        c.fill(tail, kit.linear(kit.fade(colour), kit.fade(colour, 0.6), colour, angle=0), opacity, 9)
    c.dabs(
        (140, 80, 640, 215),
        ["#ffffff", "#ffe08a"],
        70,
        length=130,
        width=3,
        angle=lambda x, _: (x - 500) / 22,
        opacity=0.6,
    )
    c.specks((60, 70, 700, 290), "#fff0b0", 90, 3.5)
    c.glow(668, 142, 330, "#ffe08a", 1)
    c.fill(kit.star(668, 142, 135, 12, 0.4, 10), kit.radial("#ffffff", "#fff0a0", kit.fade("#ffd060", 0.3)))
    c.dot(668, 142, 58, kit.radial("#ffffff", "#ffffff", "#ffe690"))


def _limb(c: Canvas, joints: list[kit.Point], widths: tuple[float, ...], heading: float, colour: str) -> None:
    shape = ribbon(joints, *widths)
    for spread in (-42, 0, 42):
        tip = kit.polar(*joints[-1], 52, heading + spread)
        shape += ribbon([joints[-1], tip], 17, 9) + ellipse(*tip, 10)
    with c.inside(shape, colour, rim=1.5):
        c.specks(kit.bounds(shape), "#2f8448", 50, 9, 0.6)


def _frog(c: Canvas) -> None:
    c.line("M90 1060Q120 1110 165 1145", "#2f9468", 5)
    _pad(c, 92, 1040, 92, 28)
    _limb(c, [(290, 790), (290, 900), (225, 965), (222, 1030)], (84, 66, 30, 22), 110, "#5aac44")
    _limb(c, [(215, 745), (125, 830), (118, 915), (88, 985)], (90, 70, 32, 22), 105, LIME)
    _limb(c, [(280, 560), (180, 540), (120, 580)], (44, 28, 20), 160, "#5aac44")
    body = blob(
        (330, 445),
        (440, 440),
        (510, 530),
        (470, 630),
        (410, 750),
        (310, 830),
        (205, 800),
        (185, 700),
        (245, 580),
        (275, 495),
    )
    with c.inside(body, LIME, rim=1.6, angle=-55):
        c.specks((180, 480, 300, 800), "#2f8448", 50, 13, 0.7)
        c.fill(blob((400, 560), (500, 560), (450, 720), (330, 830), (255, 770), (290, 660)), CREAM, 1, 5)
    c.glow(345, 725, 135, "#f8ff70", 0.9)
    for x, y in ((318, 700), (365, 680), (372, 735), (320, 765), (342, 730)):
        c.glow(x, y, 24, "#ffffff", 1)
        c.fill(
            ellipse(x, y - 7, 4, 6) + ellipse(x - 8, y - 10, 7, 3, 30) + ellipse(x + 8, y - 10, 7, 3, -30),
            "#6a8428",
            0.8,
        )
        c.dot(x, y + 2, 5, "#ffd020")
    _limb(c, [(445, 650), (510, 720), (500, 790)], (44, 28, 20), 95, LIME)
    with c.at(385, 505, 1.1, -12):
        _face(c)
    c.form(ribbon([(395, 540), (490, 490), (560, 390), (650, 196)], 50, 22, 13, 11, 14), PINK, rim=1.4, texture=0)
    c.form(
        ribbon("M640 198C590 180 600 150 640 150S730 130 722 112", 14, 20, 14)
        + ribbon("M640 198C690 204 740 172 724 150", 14, 20, 10),
        PINK,
        texture=0,
    )
    c.line("M570 300l-20 44M620 330l-20 44", "#ffffff", 2.5, 0.7)


def _face(c: Canvas) -> None:
    c.form(ellipse(0, 0, 128, 82) + ellipse(-72, -76, 50) + ellipse(52, -84, 47), LIME, rim=1.6, shade=0.7)
    mouth = blob((-100, 44), (-66, 2), (10, -14), (84, -4), (108, 30), (70, 58), (0, 62), (-60, 56))
    c.line(mouth, CREAM, 9)
    c.fill(mouth, kit.radial("#b02858", "#48103c"))
    c.fill(ellipse(-4, -36, 4, 6) + ellipse(20, -37, 4, 6), "#246038")
    for x, y, slant in ((-72, -80, -1), (52, -88, 1)):
        with c.inside(ellipse(x, y, 39), "#fffbe0", shade=0.6, texture=0):
            c.dot(x - 6, y + 10, 17, "#f0a828")
            c.dot(x - 6, y + 10, 10, "#141440")
            c.dot(x - 1, y + 5, 4, "#ffffff")
            c.fill(ellipse(x + slant * 22, y - 42, 50, 24, slant * 28), "#5aac44")
    for x, y, turn in ((-150, -100, 200), (-168, -56, 170)):
        c.fill(ribbon([kit.polar(x, y, -16, turn), kit.polar(x, y, 12, turn)], 1, 13), "#b8e4ff")


def _friend(c: Canvas) -> None:
    _pad(c, 620, 1110, 105, 0)
    with c.at(620, 1106):
        c.form(ribbon([(-24, -44), (-56, -66), (-62, -104)], 14, 9) + kit.star(-62, -110, 17, 5, 0.5), "#5aac44")
        with c.inside(
            blob((0, -82), (38, -62), (40, -4), (-40, -4), (-38, -62))
            + ellipse(-42, -14, 22, 15, 30)
            + ellipse(42, -14, 22, 15, -30)
            + ellipse(-20, -82, 16)
            + ellipse(20, -82, 16),
            "#5aac44",
        ):
            c.fill(ellipse(0, -20, 24, 28), CREAM)
        for x in (-20, 20):
            c.dot(x, -84, 11, "#fffbe0")
            c.dot(x - 4, -88, 5.5, "#141440")
        c.fill("M-22 -64Q0 -58 22 -64Q0 -38 -22 -64Z", "#78204c")
        c.line("M-90 -112q0 -14 10 -22M-36 -126q6 8 6 16", "#ffffff", 2, 0.8)
