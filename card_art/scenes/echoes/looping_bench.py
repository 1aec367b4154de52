"""A bench loops the loop, so two people who slid apart end up back to back."""

from card_art import ink
from card_art.ink import Sheet

_GREEN = ink.linear("#68ac80", "#287c58", "#184c40")
_TRACK = "M-30 1010C120 1010 250 1010 380 985C600 940 740 740 720 500C700 270 560 140 410 140C250 140 100 280 96 500C92 740 240 960 440 1020C560 1050 700 1046 830 1046"


def _bench(c: Sheet, spots: list[tuple[float, float, float]]) -> None:
    def rail(rise: float, width: float) -> str:
        edges = [[ink.polar(x, y, rise + side, heading - 90) for x, y, heading in spots] for side in (0, width)]
        return ink.polygon(*edges[0], *reversed(edges[1]))

    iron = (
        ink.ribbon("M0 -92L0 0C14 20 -10 34 8 52", 6, 8, 5)
        + ink.ribbon("M-12 8C-30 20 -14 36 -30 50", 5, 4)
        + ink.ribbon("M-22 24Q-8 34 2 24", 3)
        + ink.ellipse(0, -94, 5)
    )
    c.form(
        "".join(ink.placed(iron, x, y, turn=heading) for x, y, heading in spots[3::11]),
        "#282c34",
        line=0,
        shade=0,
        loose=0.3,
    )
    for rise, width in ((70, 14), (50, 14), (30, 14), (9, 8), (-6, 13)):
        c.form(rail(rise, width), _GREEN, line=0.9, shade=0, loose=0.4)
        c.lift(rail(rise + width - 3, 2), 0.5, dry=0.3)
    c.form(
        "".join(
            ink.leaf(*ink.polar(x, y, 14, heading - 90), 22, c.rand(0, 360))
            for x, y, heading in spots
            if c.rand(0, 1) < 0.4
        ),
        "#e89030",
        line=0.5,
        shade=0,
        loose=0.2,
    )


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#8c94a0", "#d0ccc4", "#fbecc8", "#e4d4b4"), bloom=1.3)
    c.glow(410, 560, 260, "#ffecc0", 0.8)
    for x, height, colour in (
        (330, 380, "#dcd8d8"),
        (500, 440, "#d4d0d4"),
        (180, 600, "#bcb8c0"),
        (660, 660, "#b4b0b8"),
    ):
        c.wash(ink.branches(c, x, 920, height, girth=0.7)[0], colour, loose=0.4)
    ink.mist(c, 890, 130, 0.8)
    for x in (20, 790):
        c.wash(
            ink.branches(c, x, 980, 1080, girth=0.6, spread=0.7)[0],
            ink.linear("#787078", "#585058", "#a8a0a0"),
            loose=0.5,
        )
    c.wash(ink.box(0, 920, 800, 1200), ink.linear(ink.fade("#d8b074"), "#c08c48", "#68442c"), bloom=1.3, edge=0)
    c.wash(ink.ellipse(410, 1085, 380, 30), "#988c98", wet=9)
    for colour in ("#e89838", "#a85428", "#e8c070"):
        c.form(
            "".join(ink.leaf(x, y, (y - 880) / 11, c.rand(-40, 40)) for x, y in c.scatter((0, 1000, 800, 1200), 110)),
            colour,
            line=0,
            shade=0,
            loose=0.2,
        )
    spots = ink.along(_TRACK, 240)
    _bench(c, spots[5:121])
    _bench(c, spots[120:235])
    folded = ink.Pose((0, -4), -3, -16, ((9, -22), (11, -24)), ((25, 26), (20, 26)))
    creeping = ink.Pose((0, -4), 4, 16, ((-19, -3), (11, -22)), ((24, 26), (20, 26)))
    c.glow(410, 950, 130, "#fff0d0", 0.55)
    ink.person(c, ink.figure(380, 1016, 235, folded, outfit="coat", hair="bun", flip=True), "#e87c30", hair="#603828")
    ink.person(c, ink.figure(440, 1016, 245, creeping, hat="brim"), "#f0e8d8", accent="#343850")
    dog = (
        ink.ribbon([(330, 1084), (410, 1080), (490, 1084)], 30, 28, 32)
        + ink.blob((490, 1074), (506, 1056), (526, 1064), (552, 1084), (520, 1092))
        + ink.ribbon([(322, 1084), (296, 1078), (284, 1060)], 10, 2)
        + ink.ribbon([(480, 1096), (534, 1100)], 10)
    )
    c.form(dog, "#f4e8d0", line=1.1)
    c.wash(ink.leaf(508, 1060, 34, 105, 0.4) + ink.ellipse(400, 1076, 26, 10) + ink.ellipse(550, 1083, 4), "#78503c")
    c.form(
        "".join(ink.leaf(x, y, 18, c.rand(0, 360)) for x, y in c.scatter((240, 280, 580, 820), 14)),
        "#e08c30",
        line=0,
        shade=0,
        loose=0.2,
    )
