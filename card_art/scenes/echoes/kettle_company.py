"""A kettle in a stripped kitchen still reflects the evenings that were spent there."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_BODY = "M190 1040C70 960 60 760 170 660C220 612 270 596 345 596C420 596 470 612 520 660C630 760 620 960 500 1040Q345 1084 190 1040Z"


def _feast(c: Sheet) -> None:
    """The room as it was, bowed by the copper."""

    def bent(path: str) -> str:
        return ink.warped(
            path,
            lambda x, y: (345 + (x - 345) * (1 - ((y - 830) / 420) ** 2), y - (x - 345) ** 2 * (y - 770) / 330000),
            10,
        )

    c.wash(bent("".join(ink.box(x, 620, x + 9, 930) for x in (130, 200, 480, 550))), "#d08a58", 0.7)
    c.wash(bent(ink.box(40, 950, 650, 1100)), "#d8925c")
    c.glow(345, 730, 110, "#fff0b0", 1)
    c.line("M345 640V706", 1.6)
    c.form("M317 728Q345 686 373 728Z", "#7a3420", shade=0)
    c.lift(ink.ellipse(345, 733, 10, 7))
    guests = ink.figure(240, 892, 128, "sit", hair="bun", outfit="dress").outline
    guests += (
        ink.figure(288, 898, 132, "sit", hat="cap").outline
        + ink.figure(335, 900, 120, "sit", hair="long", age="child").outline
    )
    guests += ink.figure(385, 950, 165, "wave", outfit="dress", hair="bun").outline
    fiddler = ink.Pose((0, -51), -6, 14, ((14, -68), (30, -80)), ((10, 0), (-8, 0)))
    guests += ink.figure(170, 955, 175, fiddler, outfit="jacket").outline
    guests += (
        ink.ellipse(192, 816, 15, 7, -8)
        + ink.ribbon([(195, 816), (228, 810)], 4)
        + ink.ribbon([(186, 842), (208, 780)], 2)
    )
    c.wash(bent(guests), "#6c2e1e", loose=0.3)
    cloth = ink.box(218, 880, 440, 904) + "".join(ink.ellipse(x, 904, 12, 9) for x in ink.steps(229, 429, 11))
    c.form(bent(cloth), "#ffdc9c", line=0, shade=0.2)
    below = (
        ink.box(228, 914, 236, 985)
        + ink.box(422, 914, 430, 985)
        + ink.box(300, 856, 308, 880)
        + ink.ellipse(410, 876, 16, 7)
    )
    below += (
        ink.figure(275, 985, 100, "sit-ground", age="child").outline
        + ink.figure(350, 988, 85, "kneel", age="child", hair="bob").outline
    )
    c.wash(bent(below), "#6c2e1e", loose=0.3)
    c.line(
        bent("M520 820V975M474 975V908H520M474 916H520M520 830L502 824V908M520 855L502 850M520 880L502 875"),
        4.5,
        "#54221a",
        broken=0,
    )


def paint(c: Sheet) -> None:
    c.light = -50
    c.wash(c.whole, ink.linear("#69748c", "#a5aebb", "#8b94a6", angle=25), bloom=1.3)
    c.line("".join(f"M{x} 0V500" for x in range(40, 540, 42)), 1, "#6c7890", 0.35, broken=0.6)
    for ghost in (ink.box(80, 90, 190, 230), ink.ellipse(280, 140, 40, 52), ink.box(370, 130, 450, 215)):
        c.lift(ghost, 0.42)
    c.wash(ink.ellipse(135, 74, 3) + ink.ellipse(280, 72, 3) + ink.ellipse(410, 114, 3), "#333848")
    c.wash(ink.box(-20, 500, 820, 1220), ink.linear("#a0a4b4", "#5c627a"))
    c.line(
        "M0 482H545M0 500H545" + "".join(f"M{x} 500L{640 + (x - 640) * 3.4} 1000" for x in range(0, 820, 44)),
        1,
        strength=0.45,
    )
    c.form(ink.box(540, 170, 724, 502), "#7c869c", shade=0)
    c.form(ink.box(556, 186, 708, 502), ink.linear("#c4d8ea", "#f4f4f0"), shade=0)
    c.wash(ink.branches(c, 690, 420, 150, depth=4)[0], "#a8b8d0")
    c.spatter((560, 190, 705, 450), PAPER, 60, 2.5)
    c.form(ink.polygon((708, 186), (766, 140), (766, 560), (708, 502)), "#4c566e", shade=0)
    c.lift(ink.polygon((556, 502), (708, 502), (780, 900), (380, 900)), 0.65, wet=4)
    man = ink.figure(
        622,
        506,
        200,
        ink.Pose((0, -50), 3, 20, ((-13, -46), (5, -48)), ((6, 0), (-11, 0))),
        hat="brim",
        outfit="jacket",
        flip=True,
        wind=-0.3,
    )
    c.wash(ink.cast(man.outline, man.foot, (600, 800), 1.4), "#8c94ac")
    ink.person(c, man, "#2f364c", accent="#454c64")
    c.form(ink.box(628, 420, 684, 460, 4), "#8c5838")
    c.form("M-20 930L690 915L820 1080V1220H-20Z", ink.linear("#34384c", "#1c1e30"), shade=0)
    c.line("M0 936L688 921L800 1064", 2.4, PAPER, 0.5)
    c.line(ink.ellipse(345, 1050, 290, 74) + ink.ellipse(345, 1050, 250, 58) + "M0 1160L800 1146", 1.6, PAPER, 0.4)
    c.glow(345, 1080, 170, "#e88c48", 0.4)
    c.wash(ink.ellipse(310, 1064, 230, 40), "#585060", wet=8)
    copper = ink.linear("#f4b078", "#c8642c", "#6c2e20", angle=150)
    c.form(ink.ribbon(ink.placed("M190 650C110 330 580 330 500 650"), 15), copper)
    c.form(ink.ribbon("M262 432Q345 392 428 432", 28, 36, 28), "#34303c")
    c.lift(ink.ribbon("M280 418Q345 392 410 418", 1, 5, 1), 0.6)
    c.form(ink.ribbon([(560, 920), (655, 860), (672, 740), (712, 664), (742, 658)], 120, 66, 44, 32, 20), copper)
    c.lift(ink.ribbon([(650, 840), (662, 740), (700, 668)], 2, 8, 2), 0.7, dry=0.2)
    c.form(_BODY, ink.radial("#ffe6a0", "#ffc870", "#ec8c40", "#a84824", "#58281e", radius=0.58), line=1.8, shade=0.35)
    with c.clip(_BODY):
        _feast(c)
        c.line("M150 680Q345 630 540 680M150 1000Q345 1070 540 1000", 1.4, strength=0.7)
        c.wash("".join(ink.ellipse(x, y, 2.5) for x, y, _ in ink.along("M150 1010Q345 1080 540 1010", 22)), "#6c2e20")
        c.lift(ink.ribbon([(490, 670), (555, 745), (578, 830)], 4, 22, 3), 0.85, dry=0.2)
        c.lift(ink.ribbon([(140, 720), (106, 820), (130, 940)], 2, 9, 2), 0.5)
    c.form("M232 622C250 552 440 552 458 622Q345 652 232 622Z", copper)
    c.form(ink.ellipse(345, 544, 22, 18) + ink.box(337, 550, 353, 574), "#34303c")
    c.lift(ink.ribbon([(370, 582), (410, 592), (432, 610)], 2, 8, 2), 0.8)
