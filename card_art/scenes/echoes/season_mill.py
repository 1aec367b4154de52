"""A windmill's sails turn the four seasons, and the miller tries to hold them back."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_HUB = (410, 490)
_FIRST = 22


def _wedge(index: int) -> str:
    start = _FIRST + index * 90
    return ink.polygon(_HUB, *(ink.polar(*_HUB, 1300, start + turn) for turn in (0, 45, 90)))


def _swirl(c: Sheet, count: int, size: float, width: float) -> str:
    """Petals or leaves that the sails sweep round."""
    angles = [c.rand(0, 360) for _ in range(count)]
    return "".join(
        ink.leaf(*ink.polar(*_HUB, c.rand(90, 640), a), size * c.rand(0.5, 1.2), a + c.rand(50, 130), width)
        for a in angles
    )


def paint(c: Sheet) -> None:
    with c.clip(_wedge(0)):
        c.wash(c.whole, ink.linear("#c85820", "#e87c28", "#f4a444", "#fce0a0"), bloom=1.4)
        c.form(_swirl(c, 620, 24, 0.4), "#d04818", line=0, shade=0, loose=0.2)
        c.lift(_swirl(c, 200, 18, 0.4), 0.6)
    with c.clip(_wedge(1)):
        c.wash(c.whole, ink.linear("#20283e", "#343e5c", "#7c8cac", "#c4d0dc"), bloom=1.3)
        c.spatter((0, 300, 420, 1100), PAPER, 700, 3.4)
    with c.clip(_wedge(2)):
        c.wash(c.whole, ink.linear("#e8c8d0", "#fbf0e4", "#fbf0e4"), bloom=1.3)
        bough, forks = ink.branches(c, 10, 130, 330, angle=2, girth=0.6, depth=5)
        c.wash(bough, "#685460")
        c.form(ink.leaves(c, forks[::2], 15, 7) + _swirl(c, 420, 13, 0.5), "#e8b0b8", line=0, shade=0, loose=0.2)
    with c.clip(_wedge(3)):
        c.wash(c.whole, ink.linear("#5c8cb0", "#b0ccd8", "#e8f0dc"), bloom=1.2)
        c.glow(690, 260, 130, "#fff0b0")
        c.form(ink.ellipse(690, 260, 38), "#fff4c4", line=0, shade=0)
        ink.cloud(c, 690, 500, 240, 80)
        ink.birds(c, (570, 310, 750, 410), 5, 26)
    for radius in (250, 370, 470):
        c.line(ink.ellipse(*_HUB, radius), 1.4, PAPER, 0.6, broken=0.7)
    tower = "M362 520H478C484 700 510 880 556 1030H304C340 880 358 700 362 520Z"
    c.form(tower, ink.linear("#585468", "#2a2634", "#2a2634", angle=0))
    with c.clip(tower):
        c.line("".join(f"M290 {y}Q420 {y - 26} 570 {y}" for y in range(560, 1040, 18)), 1, PAPER, 0.25, broken=0.6)
    c.form("M346 530C346 450 390 416 420 404C456 418 494 456 494 530Q420 512 346 530Z", "#34303c")
    c.form(ink.arch(424, 650, 448, 694) + ink.arch(428, 790, 458, 842), "#ffc060", shade=0)
    c.line("M436 650v44M424 674h24M443 790v52M428 818h30", 2)
    knoll = "M-20 1060Q150 1000 400 990T820 1080V1220H-20Z"
    c.form(knoll, ink.linear("#5c3c2c", "#241c28"), shade=0, loose=2)
    with c.clip(ink.blob((-90, 900), (250, 900), (236, 1030), (260, 1070), (170, 1110), (190, 1150), (-60, 1260))):
        c.form(knoll, ink.linear(PAPER, "#b4c0d8"), shade=0)
    for index in range(4):
        with c.at(*_HUB, turn=_FIRST + index * 90):
            cloth = "M84 0H462V-78L84 -56Z"
            c.form(cloth, ink.linear("#fbf4e4", "#e0d4c0"), shade=0, line=2)
            c.line(
                "".join(f"M{x} 12V{-51 - x * 0.058:.0f}" for x in range(84, 463, 21))
                + "M84 -19L462 -26M84 -38L462 -52M84 12H462",
                2,
                broken=0,
            )
            c.form(ink.ribbon([(0, 0), (480, 0)], 17, 8), "#2a2634", shade=0)
    c.form(ink.ellipse(*_HUB, 21), "#c86428")
    c.form(ink.ribbon([(446, 1082), (500, 1074), (540, 1056)], 12, 8, 1), "#c09868", line=0, shade=0)
    drag = ink.Pose((-14, -40), -24, 14, ((-46, -80), (-42, -84)), ((30, 0), (20, 0)))
    ink.person(
        c,
        ink.figure(384, 1078, 200, drag, outfit="jacket", hat="cap", scarf=34, wind=1),
        "#fbf4e4",
        dark="#e8dcc8",
        accent="#e87c28",
    )
    ink.person(
        c, ink.figure(186, 1026, 135, "reach", age="child", hat="cap", hands=((236, 912), (232, 920))), "#d85020"
    )
    c.line("M50 1066h70q14 -2 10 -16M56 1052h62M66 1052v14M106 1052v14M130 1050q30 -20 50 -74", 2.6, broken=0)
    dog = "M580 1096C576 1060 610 1040 646 1048C664 1052 676 1060 686 1062C696 1048 716 1052 722 1066L748 1080Q750 1090 738 1090L752 1098H660L640 1102Z"
    c.form(dog + ink.ribbon([(586, 1090), (566, 1102), (600, 1110)], 12, 9, 2), "#f4e4c4", line=1.2)
    c.wash(ink.leaf(700, 1056, 34, 108, 0.45) + ink.ellipse(746, 1082, 4) + ink.ellipse(636, 1060, 24, 11), "#785038")
    c.line("M714 1070q5 5 10 2M604 1070q30 -4 26 22h18M680 1090h56")
    c.form(
        "".join(ink.leaf(x, y, 16, c.rand(0, 360)) for x, y in c.scatter((420, 1030, 800, 1180), 70)),
        "#e87c28",
        line=0,
        shade=0,
        loose=0.2,
    )
