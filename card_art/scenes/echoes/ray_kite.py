"""A boy flies a manta ray like a kite, or the ray flies the boy."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet

_WING = "M0 -168C16 -168 28 -166 36 -170C34 -196 40 -216 52 -222C68 -200 70 -170 72 -146C150 -120 270 -70 372 50C280 20 190 40 130 100C96 134 60 150 44 176C40 204 16 206 0 196Z"


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.wash(c.whole, ink.linear("#94d4cc", "#64c0c0", "#48a8b8", "#2c6c9c", "#1c3464", angle=100), bloom=1.4)
    c.lift(
        "".join(
            ink.polygon((560, -60), ink.polar(560, -60, 1100, a), ink.polar(560, -60, 1100, a + 3.5))
            for a in (80, 91, 100, 112, 124)
        ),
        0.28,
        wet=9,
    )
    c.lift(ink.ellipse(540, 150, 230, 140), 0.9, wet=22)
    c.wash(ink.ellipse(540, 140, 190, 110), "#fcf4cc", wet=26)

    def wobbled(path: str) -> str:
        return ink.warped(path, lambda x, y: (x + 3 * math.sin(y / 7), y + 3 * math.sin(x / 17)), 14)

    jetty = (
        ink.polygon((590, 246), (820, 226), (820, 262), (596, 264))
        + ink.polygon((620, 250), (636, 250), (646, 470), (622, 470))
        + ink.polygon((730, 244), (750, 244), (784, 540), (752, 540))
    )
    c.wash(wobbled(jetty), ink.linear("#3c5c68", "#5c8c94", ink.fade("#5c8c94")))
    boy = ink.figure(
        606,
        226,
        170,
        ink.Pose((-6, -46), -4, 20, ((34, -58), (30, -54)), ((-14, -2), (-34, -12))),
        age="child",
        outfit="jacket",
        flip=True,
        turn=-14,
        scarf=50,
        wind=1,
    )
    ink.person(c, boy, "#34586c", accent="#ff8428")
    c.form(ink.placed("M-14 0Q-12 -16 4 -14Q12 -10 12 -3L24 0Z", 660, 66, turn=30), "#ff8428", line=0.8, shade=0)
    for radius in (190, 225, 270, 330, 410):
        ring = ink.along(ink.ellipse(540, 110, radius * 1.2, radius * 0.72), 60)
        c.lift(
            "".join(ink.leaf(x, y + c.rand(-8, 8), c.rand(40, 100), heading, 0.05) for x, y, heading in ring[::2]), 0.75
        )
        c.wash(
            "".join(ink.leaf(x, y + c.rand(4, 16), c.rand(40, 100), heading, 0.05) for x, y, heading in ring[1::3]),
            "#84c8c8",
        )
    c.wash(
        "".join(
            ink.animal("fish", c.random.gauss(x, 22), c.random.gauss(y, 18), c.rand(5, 9), turn=h)
            for x, y, h in ink.along("M30 330Q90 470 300 470", 50)
        ),
        "#6c9cb4",
        loose=0.1,
    )
    for x, y, size in ((660, 620, 0.16), (716, 700, 0.1)):
        c.wash(
            ink.placed(
                ink.placed(_WING) + ink.placed(_WING, flip=True) + ink.ribbon([(0, 190), (-30, 480)], 16, 3),
                x,
                y,
                size,
                20,
            ),
            "#8cb0c8",
        )
    c.wash(
        "".join(
            ink.ribbon([(x, 1210), (x + 14, 1140), (x - 8, 1080), (x + 12, c.rand(960, 1060))], 15, 10, 1)
            for x in (40, 66, 100, 690, 730, 762)
        ),
        "#7c8cac",
    )
    tail = ink.curve((324, 880), (280, 980), (330, 1070), (470, 1070), (580, 1110), (700, 1080))
    c.form(ink.ribbon(tail, 14, 5, 3, 2), ink.linear("#283858", "#c8dce4"), line=0.7, shade=0)
    with c.at(392, 712, 0.94, 22):
        ray = ink.placed(_WING, -1) + ink.warped(_WING, lambda x, y: (1 - x * 0.96, y + x * x / 5000))
        c.form(ray, ink.linear("#3c5c88", "#1c2c54", "#182040", angle=110), line=1.4, shade=0.4)
        with c.clip(ray):
            for flip in (False, True):
                with c.at(flip=flip):
                    c.lift("M26 -124C80 -130 150 -96 210 -48C150 -60 110 -50 70 -10C66 -60 50 -96 26 -124Z", 0.8, wet=3)
                    c.lift(ink.ribbon("M76 -142C150 -116 270 -66 368 50", 3, 11, 2), 0.55, dry=0.2)
                    c.line(
                        "".join(f"M50 {y}Q180 {y * 0.3 - 30} {340 - y} {30 + y * 0.45}" for y in range(0, 160, 22)),
                        1,
                        PAPER,
                        0.25,
                    )
                    c.lift(ink.ellipse(62, -152, 4))
            c.spatter((-220, -60, 220, 130), PAPER, 150, 3, 0.7)
            c.line("M0 -160V196M-350 66Q0 -130 366 46", 1.6, PAPER, 0.6, broken=0.1)
    string = f"M420 530Q446 530 446 566Q540 400 {boy.hands[0][0]} {boy.hands[0][1]}"
    c.line(string, 3, PAPER, broken=0)
    c.line(string, 2.4, "#ff8428", broken=0)
    for index, (x, y, heading) in enumerate(ink.along(tail, 7)[1:]):
        with c.at(x, y, 1.1 - index * 0.08, heading + c.rand(-14, 14)):
            c.form(
                "M0 0C-34 -44 -8 -44 0 -36C14 -48 30 -36 0 0C34 44 8 44 0 36C-14 48 -30 36 0 0Z",
                ink.linear("#ffa838", "#ff7420"),
                line=0.8,
                shade=0,
            )
            c.form(ink.ellipse(0, 0, 6), "#e85c14", line=0.7, shade=0)
    c.line("".join(ink.ellipse(x, y, c.rand(2, 6)) for x, y in c.scatter((70, 480, 130, 640), 10)), 1.1, PAPER)
    c.spatter(c.area, PAPER, 160, 1.4, 0.6)
