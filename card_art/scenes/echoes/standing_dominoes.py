"""An old shepherd props up the first of a line of giant dominoes, and eats his lunch."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_PIPS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 3: [(-1, 1), (0, 0), (1, -1)], 4: [(-1, -1), (1, 1), (-1, 1), (1, -1)]}
_PIPS[5] = _PIPS[4] + _PIPS[1]


def _domino(c: Sheet, foot: Point, scale: float, turn: float, pips: tuple[int, int], haze: float) -> None:
    """Turned about its lower right corner."""
    with c.at(*foot, scale, turn):
        c.form(ink.box(-372, -668, -30, -4, 26), ink.mix("#645c74", "#c8bccc", haze), line=1 - haze, shade=0)
        face = ink.box(-330, -680, 0, 0, 24)
        c.form(
            face,
            ink.linear(ink.mix("#34344c", "#b0a8c0", haze), ink.mix("#1c1c2c", "#a498b0", haze)),
            line=1 - haze,
            shade=0,
        )
        c.lift(ink.box(-300, -344, -30, -335), 0.65)
        spots = [
            (-165 + dx * 88, y + dy * 92)
            for y, count in zip((-510, -172), pips, strict=True)
            for dx, dy in _PIPS[count]
        ]
        if scale > 0.9:
            c.lift(face, 0.1, dry=0.6)
            c.line("M-250 -680l14 50l-20 30l8 30M0 -300l-40 20l-8 40", 1.3, PAPER, 0.4)
            with c.clip(face):
                c.form(
                    ink.leaves(c, [(-310, -10), (-230, 0), (-140, 0), (-60, -5), (-10, -40), (-320, -70)], 46, 10),
                    "#66784c",
                    line=0,
                    shade=0,
                )
            for x, y in spots:
                c.glow(x, y, 62, "#f0a040", 0.4)
        c.form(
            "".join(ink.ellipse(x, y, 35) for x, y in spots),
            ink.mix("#ffcc58", "#fbe8c0", haze),
            line=0,
            shade=0,
            loose=0.3,
        )
        if scale > 0.9:
            for index, (x, y) in enumerate(spots):
                with c.clip(ink.ellipse(x, y, 35)):
                    c.line(f"M{x} {y - 36}v72M{x - 36} {y - 8}h72", 2, "#7c4c2c", broken=0)
                    if index % 3 != 1:
                        c.wash(
                            ink.figure(
                                x - 12,
                                y + 92,
                                108,
                                "wave" if index % 2 else "stand",
                                hair="bun" if index % 3 else "short",
                            ).outline,
                            "#54342c",
                            loose=0.2,
                        )


def paint(c: Sheet) -> None:
    ink.sky(c, "#4c4868", "#9488a8", "#dcc4c4", "#f6e0bc", bottom=740, clouds=6)
    ink.hills(c, 700, "#b0a4bc", 50, foot=760)
    c.wash(ink.box(0, 720, 800, 1220), ink.linear("#dcd0d4", "#b498b0", "#806080"), bloom=1.3)
    c.glow(700, 715, 110, "#ffe0a0", 0.7)
    ink.hills(c, 850, "#d0bccc", 40, foot=960)
    ink.hills(c, 960, "#c4acc0", 44, foot=1080)
    for x in (660, 690, 720, 750):
        ink.house(c, x, 716 + c.rand(-7, 7), 30, "#c8bcc8", "#544864", window="#ffb830")
    for x, y, scale in (
        (640, 736, 0.045),
        (608, 746, 0.06),
        (572, 762, 0.08),
        (622, 790, 0.105),
        (690, 822, 0.14),
        (758, 878, 0.2),
        (690, 985, 0.3),
    ):
        _domino(c, (x, y), scale, 0, (c.random.randint(1, 5), c.random.randint(2, 5)), 0.8 - scale * 1.2)
        c.wash(ink.ellipse(x - 260 * scale, y + 14 * scale, 330 * scale, 34 * scale), "#94809c", wet=3)
    knoll = ink.curve((-20, 935), (200, 1008), (480, 1060), (820, 1090)) + "V1220H-20Z"
    _domino(c, (335, 1060), 1.16, 17, (5, 3), 0)
    c.form(knoll, ink.linear("#805878", "#30283c"), line=0, shade=0, loose=3)
    c.form(ink.blob((334, 1054), (344, 1026), (364, 1028), (372, 1056)), "#e4dcd0")
    c.form(ink.ellipse(352, 1025, 13, 5), "#7c9450", line=0, shade=0)
    c.glow(450, 985, 110, "#f6e0bc", 0.6)
    propping = ink.Pose((-12, -44), -10, 14, ((2, -76), (10, -56)), ((16, 0), (6, 0)))
    man = ink.person(c, ink.figure(408, 1062, 190, propping, age="old", hat="brim"), "#a86844", hair="#e8e4e0")
    c.form(ink.ellipse(man.hands[0][0] + 5, man.hands[0][1] - 3, 11, 7), "#e8a040")
    c.line("M500 1066L512 915C514 890 540 896 532 918", 3.2, broken=0)
    for x, y in ((585, 1090), (700, 1108)):
        c.form(ink.animal("sheep", x, y, 56, flip=True), "#e8e0d8", line=0.9, loose=0.3)
    ink.grass(c, (0, 1060, 800, 1200), 150, 34)
    c.form(
        "".join(
            ink.leaf(x, y, c.rand(8, 20), c.rand(-105, -70), 0.25) for x, y in c.scatter((0, 1095, 800, 1190), 260)
        ),
        "#b884ac",
        line=0,
        shade=0,
        loose=0.3,
    )
    ink.birds(c, (600, 300, 750, 430), 6, 22)
