"""A weary octopus rocks five shell cradles, each with a different baby."""

from collections.abc import Callable

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, leaf, linear, ribbon

CORAL, CREAM, INK = "#f4786a", "#fff4dc", "#4a2840"


def _sea(c: Canvas) -> None:
    kit.sky(c, "#c8f4d8", "#62c8b8", "#1f808e", angle=-12)
    for x in (120, 330, 560, 740):
        c.beam((x + 60, -20), (x - 90, 1000), 50, 200, "#fffbe0", 0.5)
    for x in range(-10, 830, 44):
        top = c.rand(800, 1050)
        c.fill(
            ribbon([(x, 1220), (x + 22, top + 170), (x - 18, top + 80), (x + 12, top)], 24, 30, 3),
            c.pick(["#3c9c98", "#58b4a4", "#2f8890"]),
            0.6,
        )
    for across, down in c.scatter((0, 0, 800, 1100), 40):
        size = c.rand(4, 13)
        c.line(ellipse(across, down, size), "#ffffff", 1.8, 0.6)
        c.dot(across - size / 3, down - size / 3, size / 4, "#ffffff", 0.8)


def _reef(c: Canvas) -> None:
    for x, y, colour in ((40, 1210, "#c48cc0"), (170, 1240, "#f4b090"), (760, 1210, "#f0a0b0"), (650, 1250, "#ffd890")):
        for angle in range(-150, -20, 26):
            fork = kit.polar(x, y, c.rand(70, 110), angle)
            twigs = "".join(
                ribbon([fork, kit.polar(*fork, c.rand(36, 64), angle + turn)], 15, 11) for turn in (-28, 20)
            )
            c.fill(ribbon([(x, y), fork], 24, 15) + twigs, linear(colour, kit.mix(colour, "#1f808e", 0.7)))


def _arm(c: Canvas, spine: str, colour: str) -> None:
    with c.inside(ribbon(spine, 84, 62, 46, 32, 12), colour, shade=0.7, texture=0.7):
        for index, (x, y, heading) in enumerate(kit.along(spine, 26)):
            size = 11 - index * 0.28
            spot = kit.polar(x, y, size * 1.9, heading + 90)
            c.dot(*spot, size, "#ffe2cc")
            c.dot(*spot, size * 0.45, "#ee9a8c")


def _mother(c: Canvas) -> None:
    with c.inside(
        blob(
            (400, 100),
            (530, 150),
            (560, 280),
            (530, 380),
            (504, 450),
            (400, 486),
            (296, 450),
            (270, 380),
            (240, 280),
            (270, 150),
        ),
        CORAL,
        shade=0.65,
    ):
        c.specks((250, 120, 550, 260), ["#ffc0a4", "#e05a60"], 60, 9, 0.6)
        c.fill(ellipse(312, 384, 32, 20) + ellipse(488, 384, 32, 20), "#e83c58", 0.5, 8)
    for way in (-1, 1):
        with c.at(400 + way * 62, 326, flip=way < 0):
            c.fill(ellipse(0, 14, 38, 30), "#9c4c80", 0.35, 4)
            with c.clip(ellipse(0, 0, 34, 30)):
                c.dot(0, 0, 36, CREAM)
                c.dot(4 * way, 14, 16, INK)
                c.dot(4 * way - 5, 11, 4, "#ffffff")
                c.fill("M-40 -40H40V12Q0 6 -40 -4Z", "#dc6070")
            c.line("M-34 -3Q0 6 36 11l8 -6M22 9l10 -9", INK, 4.5)
            c.line("M-26 -54Q4 -40 38 -34M-22 38q24 12 48 -4", "#a83c54", 3.5, 0.8)
    c.fill(ribbon("M366 408Q400 436 436 406", 4, 9, 4), "#8c2840")
    with c.inside(
        "M252 190C250 60 440 10 560 60C630 90 670 150 676 210Q620 140 544 150L552 196Q400 120 252 190Z",
        CREAM,
        shade=0.7,
    ):
        for x in range(240, 700, 58):
            c.line(f"M{x} 220Q{x - 6} 110 {x + 70} 20", "#78aed8", 22)
    c.form(ribbon("M250 196Q400 112 552 196", 34, 40, 34), "#fffaf0", shade=0.7)
    c.form(kit.star(678, 226, 32, 14, 0.82), "#ffd870")


def _seal(c: Canvas) -> None:
    c.form(ellipse(0, 0, 56, 50), "#e4ecf4", shade=0.7)
    kit.face(c, 0, -10, 52, "asleep", nose=False, mouth=False)
    c.fill(ellipse(0, 8, 9, 6), INK)
    c.line("M-12 18q6 6 12 -4q6 10 12 4M-22 14l-42 -6M-22 20l-40 6M22 14l42 -6M22 20l40 6", INK, 2)


def _crab(c: Canvas) -> None:
    for way in (-1, 1):
        c.line(f"M{way * 40} 10l{way * 24} -34M{way * 16} -10v-26", "#d84030", 9)
        c.form(leaf(way * 62, -18, 50, -90 + way * 22, 0.5) + leaf(way * 62, -18, 40, -90 - way * 24, 0.36), "#ee5638")
        c.dot(way * 17, -42, 14, CREAM)
        c.line(f"M{way * 17 - 8} -43q8 9 16 0", INK, 3)
    c.form(ellipse(0, 12, 54, 36), "#ee5638")
    c.line("M-9 2q9 9 18 0", INK, 3)


def _duckling(c: Canvas) -> None:
    c.form(ellipse(0, 0, 50) + leaf(0, -44, 30, -70) + leaf(0, -44, 26, -115), "#ffdc50", shade=0.6, texture=2)
    kit.face(c, 0, -12, 54, "asleep", nose=False, mouth=False)
    c.form(ellipse(0, 14, 22, 10), "#f48830")


def _kitten(c: Canvas) -> None:
    with c.inside(
        ellipse(0, 0, 56, 46)
        + kit.polygon((-54, -8), (-48, -68), (-8, -38))
        + kit.polygon((54, -8), (48, -68), (8, -38)),
        "#9890ac",
    ):
        c.fill("M-44 -30l2 -24l18 16ZM44 -30l-2 -24l-18 16Z", "#ffb8b4")
        c.line("M-12 -44v14M0 -46v18M12 -44v14", "#5c5474", 5)
        c.fill(ellipse(0, 22, 26, 18), CREAM)
    kit.face(c, 0, -6, 54, "asleep")
    c.line("M-26 16l-42 -6M-26 22l-40 8M26 16l42 -6M26 22l40 8", CREAM, 2)


def _baby(c: Canvas) -> None:
    c.form(ribbon("M36 34L74 -12", 24, 20) + ellipse(76, -18, 14), kit.SKINS[2], shade=0.4)
    c.form(ellipse(0, -12, 52, 50) + ellipse(-52, -4, 10) + ellipse(52, -4, 10), kit.SKINS[2], shade=0.45, texture=0.3)
    kit.face(c, 0, -16, 56, "surprised", (0, -0.8))
    c.line("M0 -58c-18 -22 16 -32 14 -14", "#54332e", 5)


def _cradle(
    c: Canvas, x: float, y: float, scale: float, turn: float, quilt: str, baby: Callable[[Canvas], None]
) -> None:
    with c.at(x, y, scale, turn):
        c.glow(0, -20, 170, "#fff4c0", 0.6)
        ribs = [kit.polar(0, 16, 86, angle) for angle in range(-180, 1, 30)]
        with c.inside(
            ellipse(0, 0, 86, 66) + "".join(ellipse(*rib, 27) for rib in ribs), linear("#ffeee0", "#d8949c"), shade=0.4
        ):
            for across, down in ribs:
                c.line(f"M0 30L{across * 1.3} {down * 1.3}", "#d88c90", 2.5, 0.7)
        with c.at(0, -12):
            baby(c)
        with c.inside("M-96 36Q-60 8 0 24Q60 8 96 36L60 70H-60Z", quilt, shade=0.5):
            c.specks((-90, 14, 90, 60), CREAM, 22, 5)
        with c.inside(
            "M-112 30Q-84 28 -70 46Q-46 34 -26 52Q0 38 26 52Q46 34 70 46Q84 28 112 30C90 124 -90 124 -112 30Z",
            CREAM,
            shade=0.8,
        ):
            c.line("M-70 46L-20 110M-26 52L-8 110M26 52L8 110M70 46L20 110", "#e4a898", 3)


def _bottle(c: Canvas) -> None:
    with c.at(104, 190, 1, -24):
        c.form(ellipse(0, -62, 20, 16) + ellipse(0, -84, 8, 13), "#f0b060")
        with c.inside(box(-27, -54, 27, 62, 14), "#fffdf4", shade=0.6):
            c.line("M-27 -16h18M-27 4h12M-27 24h18", "#78aed8", 3)
        c.form(box(-29, -62, 29, -44, 5), "#78aed8")
    c.form(ribbon("M70 226Q110 226 138 196", 20, 16, 9), CORAL)


def paint(c: Canvas) -> None:
    c.light = Light(-80, "#fff8d8", "#6a5c98")
    c.finish.vignette = 0.5
    _sea(c)
    c.glow(400, 330, 460, "#fff4c8", 0.6)
    _reef(c)
    _arm(c, "M320 440C200 460 40 380 70 226", "#e86c68")
    _arm(c, "M480 440C580 440 640 330 720 340C790 360 760 430 724 400", "#e86c68")
    _arm(c, "M420 470C470 600 380 640 440 740C480 810 400 830 396 780", "#dc6468")
    _arm(c, "M350 460C300 600 340 720 280 860C220 990 40 960 36 820", "#ee7468")
    _arm(c, "M450 460C540 600 500 740 540 860C590 1010 780 990 770 840", "#ee7468")
    _arm(c, "M390 470C340 660 370 800 300 960C240 1130 480 1240 570 1060", CORAL)
    _arm(c, "M320 450C250 520 260 670 140 670C60 668 20 610 30 550", CORAL)
    _arm(c, "M480 450C560 520 540 690 660 690C740 688 780 630 772 570", CORAL)
    _mother(c)
    _bottle(c)
    _cradle(c, 142, 560, 0.92, 12, "#78aed8", _seal)
    _cradle(c, 660, 580, 0.92, -12, "#a4cc84", _crab)
    _cradle(c, 150, 836, 0.95, -12, "#c4a0dc", _duckling)
    _cradle(c, 656, 856, 0.95, 12, "#ffd070", _kitten)
    _cradle(c, 418, 1010, 1.2, -5, "#6cb0dc", _baby)
