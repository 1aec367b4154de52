"""An old woman wheels the exhausted moon uphill in a barrow."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, linear, ribbon

BUTTER, RUST, HILL, INK, SKIN = "#ffe48c", "#b84c28", "#0a1424", "#5c3424", "#eab488"


def _night(c: Canvas) -> None:
    kit.sky(c, "#081c3c", "#103c68", "#2c6c90", angle=lambda x, y: -30 + x / 16 - y / 60)
    kit.cloud(c, 690, 470, 340, "#3c7098", "#18446c")
    kit.cloud(c, 620, 110, 420, "#28547c", "#0c2848")
    kit.cloud(c, 60, 330, 300, "#4c84a8", "#18446c")
    kit.hills(c, 900, "#1c4868", 70)
    kit.hills(c, 990, "#10304c", 50)
    c.line("M130 -10V130", "#a8b8c4", 5, dash="12 7")
    c.line(ellipse(130, 138, 8) + "M130 146V172c-38 12 -28 56 2 54q22 -2 24 -26", "#e8cc84", 8)


def _moon(c: Canvas) -> None:
    c.glow(-60, 0, 560, "#78c8e0", 0.6)
    c.glow(-110, 0, 380, "#ffe090", 1)
    body = "M130 -250C-90 -290 -230 -120 -196 50C-160 220 70 230 190 100C130 120 50 120 6 70Q-8 52 -2 40Q-24 26 -14 14L22 0Q30 -10 -26 -62C-40 -150 30 -220 130 -250Z"
    with c.inside(
        body, kit.radial("#fffad8", BUTTER, "#fcc860", centre=(0.4, 0.45), radius=0.65), shade=0.1, texture=1.2
    ):
        for x, y, size in (
            (-150, -30, 20),
            (-90, -170, 16),
            (-130, 90, 24),
            (-20, 150, 15),
            (-160, 30, 9),
            (90, 146, 10),
        ):
            c.dot(x, y, size, "#dc9c48", 0.5)
            c.dot(x + 3, y + 3, size * 0.75, BUTTER, 0.8)
        c.fill(ellipse(-80, 4, 44, 32), "#f47858", 0.65, 12)
    c.fill("M-112 -66Q-84 -30 -48 -62Z", "#fffcf0")
    c.dot(-74, -54, 10, INK)
    c.fill("M-114 -66Q-84 -96 -46 -62Q-80 -56 -114 -66Z", "#e8ac58")
    c.line("M-116 -66Q-80 -56 -46 -62M-118 -84Q-76 -94 -56 -134M-56 62Q-36 40 -6 42", INK, 5)
    c.line("M-106 -40q22 14 46 2", "#c88c48", 3)
    c.fill(ribbon("M-110 -56Q-122 -36 -120 -16", 2, 13), "#a4dcf4")
    with c.inside(ribbon("M30 -226L110 -244", 66, 34), "#fffdf8", shade=0.6):
        c.line("M24 -270l26 80M52 -270l-8 80M70 -270l20 60M104 -270l-8 50", "#a8a8bc", 2.5)
    c.form(kit.leaf(70, -262, 44, -120) + kit.leaf(70, -262, 48, -50), "#fffdf8", shade=0.5)


def _barrow(c: Canvas) -> None:
    c.line("M-130 -60L-20 -110L290 -190M110 -140L140 -60L170 -156", "#74482c", 13)
    with c.inside("M-290 -214Q-40 -186 190 -218L126 -104H-190Z", RUST, texture=2, rim=1.6):
        c.line("M-270 -170H170M-240 -136H150M-160 -200L-130 -104M90 -200L70 -104", "#642818", 3)
    c.line("M-290 -214Q-40 -186 190 -218", "#f4a858", 8)
    c.line(
        "".join(
            kit.curve(kit.polar(-130, -58, 54, angle), kit.polar(-130, -58, -54, angle)) for angle in range(10, 180, 36)
        ),
        "#d89854",
        5,
    )
    c.line(ellipse(-130, -58, 54), "#a86438", 12)
    c.dot(-130, -58, 11, "#f4c070")


def _woman(c: Canvas) -> None:
    c.form(ribbon("M660 930L700 1010L744 1056", 36, 26, 22) + ribbon("M616 900L584 950L596 996", 36, 26, 22), "#7c7c94")
    c.form(ribbon("M752 1058L716 1076", 28, 22) + ribbon("M602 1006L560 996", 28, 20), "#8c5430")
    with c.inside(
        "M610 780L690 780C740 850 760 920 750 974Q650 984 570 914Q600 850 610 780Z", "#34587c", angle=70, texture=1.6
    ):
        c.line("M570 896Q650 964 756 954", "#e8b468", 7)
        c.fill("M600 780H630L622 930L560 900Z", "#f0dcb0")
    with c.inside(
        blob((570, 690), (650, 676), (716, 740), (716, 830), (660, 810), (590, 790)), RUST, texture=2, rim=1.6
    ):
        c.line("M600 680l-10 130M640 670v150M680 690v140M570 720h150M570 760h160", "#f4a858", 3, 0.5)
    c.form(ribbon("M626 736L610 806L562 820", 42, 32, 26), "#8c3420")
    c.form(ellipse(546, 822, 17, 15), SKIN, shade=0.4)
    with c.at(562, 668, 1, -8):
        c.form(ellipse(8, -4, 58, 58) + kit.leaf(46, 24, 62, 10) + kit.leaf(46, 24, 56, 56), "#d86434")
        c.specks((10, -50, 56, 34), BUTTER, 14, 4)
        c.form(
            blob((-30, -38), (8, -30), (20, 10), (0, 46), (-40, 52), (-42, 26), (-44, 16), (-66, 12), (-46, -10)),
            SKIN,
            shade=0.35,
            texture=0.2,
        )
        c.form("M-44 -24Q-20 -62 18 -30L22 4Q4 -30 -44 -24Z", "#e8e8f0")
        c.dot(-28, -3, 4.5, "#281820")
        c.dot(-12, 18, 11, "#ec6c58", 0.6, 3)
        c.line("M-40 -9L-14 -17M-42 32q12 -5 22 2", INK, 3.4)
        c.line("M-18 -2l9 2M-32 6q6 3 12 0", "#b0704c", 1.6)


def paint(c: Canvas) -> None:
    c.light = Light(-160, "#ffe090", "#14305c")
    _night(c)
    ridge: list[kit.Point] = [(-40, 690), (200, 810), (500, 970), (840, 1126)]
    with c.clip(kit.ground(c, ridge, "#14243c", HILL)):
        c.glow(300, 850, 380, "#f4c040", 0.5)
        c.shadow(170, 800, 70, 16, 0.9)
        kit.grass(c, (0, 760, 800, 1200), "#10202c", 260, 34)
    for x, y, _ in kit.along(kit.curve(*ridge), 90):
        c.fill(kit.leaf(x, y + 6, c.rand(16, 40), c.rand(-110, -60), 0.12), linear("#c8a858", "#14243c"))
    with c.at(306, 500, 1.06, 15):
        _moon(c)
    with c.at(280, 866, 1, 25), c.at(10, 0):
        _barrow(c)
    _woman(c)
    for index, (x, y, _) in enumerate(kit.along("M330 830C360 960 500 1020 600 1070S740 1140 800 1190", 15)):
        down = y + c.rand(-14, 14)
        c.glow(x, down, 34)
        c.fill(kit.star(x, down, c.rand(5, 11), 3, 0.8, index * 40), BUTTER)
