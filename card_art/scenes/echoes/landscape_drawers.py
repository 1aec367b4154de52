"""A river runs from a locked drawer down through all the places that a man has kept."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_WATER = ink.linear("#b4f0f4", "#38b4dc", "#a4e8f4", angle=0)
_WALNUT = ink.linear("#a87848", "#68442c", "#4c3028", angle=20)


def _land(c: Sheet, level: int, left: float, right: float, y: float) -> None:
    """What stands in a drawer whose front edge is at `y`."""
    if level == 0:
        for x in ink.steps(left + 14, right - 40, 13):
            c.form(ink.fir(c, x, y - 24, c.rand(26, 38)), "#687890", line=0, shade=0)
        for x in (left + 44, left + 104, right - 130, right - 64):
            ink.house(c, x, y - 6, 56, "#a08c88", PAPER, window="#f0a030", tall=0.6)
        c.spatter((left, y - 110, right, y), PAPER, 110, 2)
    elif level == 1:
        ink.ripples(c, (left + 20, y - 46, right, y), count=24, length=30)
        ink.boat(c, left + 90, y - 14, 62, "#883c2c", sail=PAPER)
        ink.boat(c, left + 170, y - 24, 44, "#303850", sail="#f0d8a8")
        c.form(
            ink.placed("M-13 0L-8 -66H-12V-72H-7V-86L0 -96L7 -86V-72H12V-66H8L13 0Z", right - 40, y - 14),
            PAPER,
            shade=0.4,
        )
        c.wash(ink.box(right - 50, y - 56, right - 30, y - 42), "#c85840")
    elif level == 2:
        for x, foot in c.scatter((left + 24, y - 44, right, y - 2), 46):
            if not 235 < x < 410:
                c.form(
                    ink.fir(c, x, foot, c.rand(56, 100), 0.24),
                    ink.mix("#94b078", "#284c40", c.rand(0, 1)),
                    line=0,
                    shade=0,
                )
        c.form(ink.animal("stag", 268, y - 6, 54), "#e8c490", line=0.5, shade=0, loose=0.1)
    else:
        ink.person(c, ink.figure(left + 100, y - 14, 125, "kneel", age="child"), "#c85038")
        c.form(ink.placed("M0 0V-26h7v6h7v-18h6v5h6v-5h6v18h7v-6h7V0Z", left + 140, y - 12), "#d8b070", line=0.9)
        c.glow(left + 240, y - 26, 44, "#ffe070")
        c.line(
            ink.ellipse(left + 218, y - 28, 11, 9) + f"M{left + 229} {y - 27}l42 4l-1 11m-10 -12l-1 9",
            4.4,
            "#80540c",
            broken=0,
        )


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#303040", "#68687c", "#8c8890", angle=100), bloom=1.3)
    c.line("".join(f"M{x} 0V1020" for x in range(20, 800, 58)), 1, strength=0.3, broken=0.6)
    for offset in (0, 130):
        c.form(ink.ribbon([(-30, 330 + offset * 2), (330 + offset, -40)], 32), "#40343c", shade=0)
    c.form("M50 170L150 70L206 112L100 222Z", "#e8f4f4", shade=0, line=3)
    c.line("M100 120L154 166", 3)
    c.form(ink.box(-20, 1010, 820, 1220), ink.linear("#786860", "#40343c"), shade=0)
    c.line("".join(f"M{x} 1010L{x * 2 - 700} 1200" for x in range(200, 820, 34)), strength=0.5)
    c.lift("M90 220L200 110L820 560V1100L330 1100Z", 0.5, wet=12)
    c.form("M640 210L716 250L756 1030L690 1070Z", "#382828", shade=0)
    c.form("M320 210H640L690 1070H270Z", _WALNUT, shade=0)
    c.form("M300 186H652L732 232L720 254L644 214H312Z", _WALNUT)
    c.form(
        "M340 186C380 180 400 130 450 140Q462 166 478 166T506 140C556 130 576 180 616 186Z"
        + ink.ellipse(478, 140, 10, 18),
        _WALNUT,
    )
    c.form("M336 232H626L632 336H331Z", _WALNUT, line=1.8)
    c.line("M348 244H615L619 324H344Z", 1.3, PAPER, 0.4)
    c.form(ink.ellipse(470, 280, 17, 23), "#e0b858")
    c.wash(ink.ellipse(470, 274, 6) + "M468 274h4l4 18h-12Z", "#282028")
    drawers = (
        (470, 30, "#f4f4f4", 470),
        (650, 66, "#40acd0", 420),
        (845, 108, "#789860", 340),
        (1050, 160, "#f0d8a0", 400),
    )
    for level, (y, out, ground, entry) in reversed(list(enumerate(drawers))):
        back, left, right, tall = y - 26 - out * 0.3, 326 - level * 14, 634 + level * 12, 74 + level * 6
        front_left, front_right = left - out * 1.3, right - out * 0.75
        c.form(ink.box(left, back - 70, right, back + 4), "#281e24", line=0, shade=0)
        c.form(
            ink.polygon((right, back), (front_right, y), (front_right, y + tall), (right, back + tall)),
            "#80603c",
            shade=0,
        )
        top = ink.polygon((left, back), (right, back), (front_right, y), (front_left, y))
        c.form(top, ground, shade=0, line=1.8)
        leave = drawers[level + 1][3] if level < 3 else 470
        c.form(ink.ribbon([(entry, back + 12), (entry - 10, y - 16), (leave, y)], 30, 24, 34), _WATER, line=0, shade=0)
        _land(c, level, front_left, front_right + 20, y)
        face = ink.box(front_left, y, front_right, y + tall)
        c.form(face, _WALNUT, shade=0, line=1.6)
        c.hatch(face, 0, 7, 0.3, length=110)
        c.line(ink.box(front_left + 10, y + 10, front_right - 10, y + tall - 10), 1.3, PAPER, 0.4)
        c.form(
            "".join(ink.ribbon(f"M{x - 17} {y + 30}q17 30 34 0", 8, 4, 8) for x in (front_left + 60, front_right - 60)),
            "#e0b858",
            line=0.7,
            shade=0,
        )
    for x, start, end, width in (
        (470, 286, 446, 8),
        (420, 468, 618, 30),
        (340, 648, 802, 36),
        (400, 843, 996, 40),
        (470, 1048, 1168, 40),
    ):
        c.form(
            ink.polygon(
                (x - width / 2, start), (x + width / 2, start), (x + width / 2 + 8, end), (x - width / 2 - 12, end)
            ),
            _WATER,
            line=0,
            shade=0,
            loose=2,
        )
        c.line(
            "".join(f"M{x + n * width / 7:.0f} {start}L{x + n * (width / 7 + 3):.0f} {end}" for n in range(-3, 4)),
            1.6,
            PAPER,
            broken=0.6,
        )
        c.lift(ink.ellipse(x, end, width / 2 + 22, 11), 0.85, wet=4)
        c.spatter((x - 44, end - 30, x + 44, end + 8), PAPER, 30)
    c.lift("M90 220L200 110L700 480L330 900Z", 0.14, wet=16)
    c.spatter((130, 180, 340, 640), PAPER, 90, 1.5, 0.7)
    man = ink.figure(
        572,
        448,
        185,
        ink.Pose((0, -50), 20, 22, ((34, -96), (34, -66)), ((3, 0), (-8, -4))),
        outfit="jacket",
        flip=True,
    )
    c.form(ink.placed(ink.box(8, 0, 36, 42, 10), *man.neck, turn=-20), "#c85038")
    ink.person(c, man, "#f4ecd8", dark="#a8b4c4", hair="#382828")
