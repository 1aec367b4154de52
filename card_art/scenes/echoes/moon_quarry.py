"""The moon has been quarried to a crescent to light one house, and children are bringing it back."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_CITRON = "#f6f2a8"
_CUT = (
    (440, 112),
    (440, 128),
    (366, 128),
    (366, 160),
    (310, 160),
    (310, 204),
    (268, 204),
    (268, 262),
    (240, 262),
    (240, 340),
    (226, 340),
    (226, 440),
    (250, 440),
    (250, 510),
    (292, 510),
    (292, 570),
    (356, 570),
    (356, 616),
    (440, 616),
    (440, 644),
    (580, 644),
)


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.wash(c.whole, ink.linear("#1c2448", "#2c3c68", "#4c648c", "#8898a4", "#8898a4"), bloom=1.3)
    c.spatter((0, 0, 800, 850), PAPER, 170, 1.7)
    c.glow(230, 430, 330, "#b8ccc0", 0.42)
    disc = ink.ellipse(390, 410, 305)
    c.wash(disc, "#c8ccdc", wet=6)
    c.line(disc, 1.2, PAPER, 0.5, broken=0.7)
    left = ink.polygon(*_CUT, (600, 760), (40, 760), (40, 80), (440, 80))
    with c.clip(disc):
        c.form(ink.placed(left, 15, -7), "#a8b078", shade=0, line=1)
        c.form(left, ink.linear("#fcfad8", _CITRON, "#e4e090", angle=20), shade=0, line=1.2)
        with c.clip(left):
            for x, y, r in (
                (150, 330, 30),
                (200, 230, 20),
                (150, 470, 22),
                (215, 565, 34),
                (320, 650, 22),
                (185, 405, 11),
                (410, 675, 13),
            ):
                c.wash(ink.ellipse(x, y, r * 0.8, r), "#e8e8c4", bloom=1.4, loose=2)
                c.wash(ink.ellipse(x - 20, y + 40, r * 1.4, r * 2), "#e0e0cc", wet=12)
                c.line(f"M{x} {y - r}a{r * 0.8} {r} 0 0 0 0 {r * 2}", 1, strength=0.5)
            with c.clip(ink.ellipse(420, 390, 245), wet=14):
                c.line(
                    "".join(
                        f"M150 {y}H600" + "".join(f"M{x + y % 44 / 2} {y}v22" for x in range(150, 600, 34))
                        for y in range(110, 700, 22)
                    ),
                    0.9,
                    "#787850",
                    0.7,
                    broken=0.45,
                )
    poles = "M276 510V204M322 570V160M372 616V128M240 440H392M240 356H386M246 280H388M290 216H384M292 520H392"
    braces = "M276 440L322 356L276 280L322 216L372 280L322 356L372 440L322 520L372 600"
    c.line(poles, 3.2, PAPER, 0.75, broken=0)
    c.line(poles, 2.6, "#b0a078", broken=0)
    c.line(braces, 1.5, PAPER, 0.6)
    for x, y in ((345, 356), (298, 280), (352, 520)):
        ink.person(c, ink.figure(x, y, 48, "push", flip=True, outfit="jacket"), "#c0c4b0")
    ink.hills(c, 950, "#6c7898", 70, bumps=3, foot=1200)
    c.form(
        "M-20 1010C140 940 300 1030 450 1000C560 950 700 930 820 980V1220H-20Z",
        ink.linear("#2c344c", "#1c2032"),
        line=0,
        shade=0,
    )
    c.glow(630, 900, 230, _CITRON, 0.9)
    mansion = (
        ink.box(522, 900, 744, 984)
        + ink.box(596, 862, 670, 972)
        + ink.arch(610, 824, 656, 880)
        + ink.polygon((630, 826), (633, 794), (636, 826))
    )
    mansion += "".join(
        ink.box(x, 872, x + 26, 972) + ink.polygon((x - 4, 872), (x + 13, 838), (x + 30, 872)) for x in (522, 718)
    )
    c.form(mansion, "#44485c", shade=0)
    panes = "".join(ink.arch(x, y, x + 11, y + 24) for x in range(529, 735, 18) for y in (908, 940)) + "".join(
        ink.arch(x, 870, x + 11, 896) for x in (608, 627, 646)
    )
    c.form(panes, "#fffcb0", line=0, shade=0, loose=0.2)
    c.wash("M-20 1090C200 1040 400 1130 820 1050V1220H-20Z", "#9094a8")
    for x, y in ((300, 1090), (370, 1130), (470, 1100), (560, 1150), (670, 1120)):
        ink.house(c, x, y, (y - 900) * 0.24, "#4c546c", "#2c3048", window="#181c2c")
    cable = "M386 356C520 430 690 480 690 902"
    c.line(cable, 1.6, PAPER, 0.8, broken=0)
    for x, y, _ in ink.along(cable, 10)[1:-1]:
        c.glow(x, y + 22, 34, _CITRON, 0.5)
        c.line(f"M{x - 11} {y + 22}L{x} {y}L{x + 11} {y + 22}", 1, PAPER)
        c.form(ink.box(x - 8, y + 11, x + 8, y + 26), "#fffcb0", line=0, shade=0)
        c.form(
            ink.polygon((x - 13, y + 22), (x + 13, y + 22), (x + 9, y + 40), (x - 9, y + 40)),
            "#34384c",
            line=0.8,
            shade=0,
        )
    c.line(
        "M70 1000L216 660M92 1006L238 668"
        + "".join(f"M{70 + t * 146} {1000 - t * 340}l21 8" for t in ink.steps(0.03, 0.97, 20)),
        2.2,
        "#20243c",
        broken=0,
    )
    for x, y in ((172, 776), (132, 868), (90, 962), (160, 1040), (228, 1062)):
        child = ink.figure(x, y, 78, "climb" if y < 1000 else "offer", age="child", outfit="jacket", flip=y > 1000)
        u, v = child.hands[0]
        c.glow(u, v - 4, 42, _CITRON, 0.65)
        ink.person(c, child, "#38405c" if y < 1000 else "#a8b0b0")
        c.form(ink.box(u - 9, v - 16, u + 9, v), "#fffcb8", line=0, shade=0)
    ink.person(
        c,
        ink.figure(
            508,
            642,
            165,
            ink.Pose((0, -4), 20, 26, ((22, -10), (18, -9)), ((24, 24), (16, 24))),
            outfit="jacket",
            hat="cap",
        ),
        "#d8dcc8",
    )
    c.form(
        ink.ribbon([(410, 608), (478, 640)], 4) + ink.ribbon([(428, 590), (410, 604), (404, 626)], 1, 7, 1),
        "#54505c",
        line=0.6,
        shade=0,
    )
