"""A heron with scissors for a beak stalks among the kite strings."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, ellipse, leaf, linear, ribbon

BONE, COAL, RED = "#ece4d4", "#18161c", "#e02828"
STEEL = linear("#ffffff", "#b4b4bc", "#64646c")


def _marsh(c: Canvas) -> None:
    kit.sky(c, "#141318", "#2c2a30", "#6c6668", bottom=1060, angle=-18)
    c.glow(330, 330, 400, "#9c9490", 0.4)
    kit.cloud(c, 130, 760, 400, "#686266", "#403c42")
    kit.cloud(c, 440, 610, 300, "#504c52", "#343238")
    kit.water(c, 1040, "#7c7674", "#18161c")
    c.mist(1030, 150, "#b4aca4", 0.6)
    for x in range(300, 820, 17):
        top, sway = c.rand(950, 1120), c.rand(-40, 10)
        c.fill(ribbon(f"M{x} 1220Q{x} {top + 60} {x + sway} {top}", 7, 1), COAL, 0.8)
        if x % 3 == 0:
            c.fill(ellipse(x + sway, top, 5, 18, sway), COAL)
    kit.ground(c, [(-40, 1110), (150, 1110), (330, 1170), (480, 1240)], "#242228")


def _bow(c: Canvas, x: float, y: float, turn: float) -> None:
    c.fill(leaf(x, y, 15, turn, 0.6) + leaf(x, y, 15, turn + 180, 0.6), RED)


def _kite(c: Canvas, x: float, y: float, scale: float, turn: float, colour: str) -> None:
    with c.at(x, y, scale, turn):
        tail = "M0 84C-40 120 30 150 -16 200"
        c.line(tail, BONE, 2, 0.8)
        for across, down, heading in kit.along(tail, 4)[1:]:
            _bow(c, across, down, heading + 90)
        with c.inside("M0 -64L52 -10L0 84L-52 -10Z", colour, shade=0.4):
            c.fill("M0 -64L52 -10H0ZM0 -10V84L-52 -10Z", COAL, 0.28)
            c.line("M0 -64V84M-52 -10H52", BONE, 2)


def _heron(c: Canvas) -> None:
    c.fill(
        ribbon("M700 930L712 1060L700 1220", 16, 11, 11) + ribbon("M650 930L540 1000L600 1090", 16, 12, 9), "#b4aca4"
    )
    c.line("M600 1090l-30 40M600 1090l-6 50M600 1090l20 34", "#b4aca4", 6)
    for index in range(4):
        c.fill(
            ribbon(f"M620 230Q730 {170 + index * 22} {810 - index * 14} {270 + index * 36}", 14, 9, 1),
            (BONE, "#8c8688")[index % 2],
        )
    body = (
        ribbon("M590 270C720 300 700 420 620 520C540 620 540 740 660 820", 84, 56, 52, 70, 110, 170)
        + ellipse(740, 850, 170, 112, 24)
        + ellipse(574, 264, 84, 66, -8)
    )
    with c.inside(body, BONE, angle=100, texture=1.6, shade=0.8):
        c.line("M650 420C590 520 520 600 560 740", COAL, 5, 0.8, dash="18 14")
        c.fill(ribbon("M600 204Q640 220 664 262", 6, 26, 14), COAL)
    for _ in range(26):
        c.fill(
            leaf(c.rand(556, 620), c.rand(700, 830), c.rand(90, 170), c.rand(88, 112), 0.06), c.pick([BONE, "#c4bcb4"])
        )
    for row in range(4, -1, -1):
        for index in range(5):
            c.fill(
                leaf(650 + row * 34 + index * 14, 850 - index * 26 + row * 22, 130, 48, 0.2),
                linear("#b4aeac", "#48444c", angle=48),
            )
    c.dot(566, 246, 21, COAL)
    c.dot(566, 246, 17, "#ffffff")
    c.dot(559, 251, 8, COAL)
    c.dot(557, 249, 2.4, "#ffffff")
    c.fill("M545 246C544 218 584 218 586 236Z", "#78747c")
    c.line("M542 246L590 235", COAL, 4)


def _scissors(c: Canvas) -> None:
    with c.at(484, 296, 1, -6):
        for turn, flip in ((-17, True), (15, False)):
            with c.at(turn=turn + 180 * flip, flip=flip):
                c.line(ellipse(96, 16, 46, 35) + "M10 2L50 8", "#8c141c", 15)
                c.line(ellipse(96, 16, 46, 35) + "M10 2L50 8", RED, 9)
                c.form("M30 -16C-120 -50 -290 -30 -410 6L30 18Z", STEEL, shade=0.4, texture=0.5)
                c.line("M-404 5L-30 13", "#ffffff", 3)
        c.form(ellipse(0, 0, 17), "#8c8c94")
        c.line("M-9 -7L9 7", COAL, 3)
    c.glow(110, 236, 50, "#ffffff", 0.7)
    c.fill(kit.star(110, 236, 32, 4, 0.1), "#ffffff")


def _nest(c: Canvas) -> None:
    c.line("M446 1210L440 1000M440 1040l-30 -40M440 1030l30 -34", COAL, 9)
    c.fill(ellipse(440, 984, 60, 24), COAL)
    for x, y in c.scatter((392, 968, 490, 1002), 22):
        c.line(f"M{x - 26} {y - 6}q26 16 52 {c.rand(-10, 6)}", BONE, 1.5, 0.8)
    for x, y in c.scatter((386, 964, 496, 1004), 10):
        _bow(c, x, y, c.rand(0, 180))


def paint(c: Canvas) -> None:
    c.light = Light(-150, "#fff8ec", "#38343c")
    _marsh(c)
    for x, y, scale, turn in ((470, 70, 0.55, 50), (690, 80, 0.42, 80), (70, 520, 0.5, -40), (390, 500, 0.36, 30)):
        _kite(c, x, y, scale, turn, "#a02428")
    c.line("M70 520q20 90 -20 150M390 500q-10 100 30 150M470 70q10 50 -20 90", BONE, 1.6, 0.6)
    _nest(c)
    _heron(c)
    _kite(c, 230, 96, 1.1, 70, RED)
    c.line("M230 106Q250 560 206 940", "#ff4038", 4)
    c.line("M232 660c-36 -30 -36 22 0 0c36 -30 36 22 0 0l-14 24M232 660l16 22", "#ff4038", 3)
    _scissors(c)
    c.glow(150, 990, 190, "#d8ccc0", 0.45)
    look = Look(skin="#e4d8cc", hair="bob", hair_colour=COAL, colour=RED, legs="#8c8688", shoes=COAL)
    kit.person(
        c,
        140,
        1130,
        290,
        look,
        "stand",
        "afraid",
        view="side",
        hands=((204, 956), (208, 930)),
        gaze=(0.6, -1),
        lean=-8,
        tilt=-20,
    )
    kit.grass(c, (0, 1126, 300, 1200), "#4c484c", 70, 26)
