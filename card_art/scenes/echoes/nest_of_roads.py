"""A traveller sleeps in a nest woven from all the roads that he has walked."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _road(c: Sheet, spine: str, colour: str, *widths: float) -> None:
    places = ink.along(spine, 40)
    halves = [widths[0] / 2 + (widths[1] - widths[0]) * index / 78 for index in range(40)]

    def side(share: float) -> list[Point]:
        return [
            ink.polar(x, y, half * share, heading + 90) for (x, y, heading), half in zip(places, halves, strict=True)
        ]

    c.form(ink.polygon(*side(1), *reversed(side(-1))), colour, line=max(widths) / 28, shade=0, loose=0.4)
    c.line(ink.lines(side(0.78), side(-0.78)), max(widths) / 26, PAPER, 0.55, broken=0.1)
    spots = ink.along(spine, 26)
    c.line(
        ink.lines(*([a[:2], b[:2]] for a, b in zip(spots[1::2], spots[2::2], strict=False))),
        max(widths) / 10,
        PAPER,
        1,
        broken=0,
    )


def _strand(c: Sheet, start: float, drop: float) -> None:
    """One road bent round the nest, `drop` below its rim."""
    radius, tilt, sweep = 285 - drop**2 / 190 + c.rand(-26, 16), c.rand(-70, 70), c.rand(70, 120)
    points = []
    for share in ink.steps(-0.5, 0.5, 7):
        dx, dy = ink.polar(0, 0, radius + max(0, share) ** 2 * c.rand(60, 110), start + sweep * share)
        points.append((420 + dx, 450 + dy * 0.5 + drop + tilt * share * 1.6))
    width = c.rand(22, 36)
    _road(
        c,
        ink.curve(*points),
        ink.darken(c.random.choice(("#6c6c80", "#404054", "#7c7888", "#b89c88", "#50506c")), drop / 420),
        width,
        width * 0.8,
    )


def paint(c: Sheet) -> None:
    ink.sky(c, "#9c90b8", "#e8c4c4", "#fce8c8", bottom=230)
    c.wash(ink.box(0, 215, 800, 1200), ink.linear("#f4dcd0", "#c0b0cc", "#8880ac", "#4c4c78"), bloom=1.3)
    ink.hills(c, 222, "#ccbcd4", 40)
    view = ink.View(horizon=200, eye=30, turn=24)
    for colour in ("#dcd8e4", "#e8dcd0", "#d0d4dc"):
        c.wash(
            "".join(
                view.floor((x, x + 7.4), (z, z + 7.4))
                for x in range(-40, 170, 8)
                for z in range(16, 170, 8)
                if c.rand(0, 1) < 0.2
            ),
            colour,
            0.8,
        )
    ink.mist(c, 250, 90, 0.6)
    c.wash(ink.leaves(c, c.scatter((0, 720, 800, 1200), 30), 12, 7), "#9498b0")
    for spine in (
        "M260 440C-60 400 230 310 110 280S130 240 40 222",
        "M580 420C860 380 570 310 690 275S680 236 760 222",
        "M420 350C560 300 320 280 420 250S440 230 430 220",
    ):
        with c.faded(0.8):
            _road(c, spine, "#b0a4bc", 26, 1)
    c.wash("M440 1200L560 1000L820 900V1060Z", "#a0a0c0", wet=10)
    needle = "M330 660L350 790L326 880L340 980L300 1090L270 1220H560L520 1080L524 960L494 880L506 770L520 660Z"
    c.form(needle, ink.linear("#e8bca4", "#90748c", "#38344c", angle=0), loose=3)
    with c.clip(needle):
        c.hatch(ink.box(430, 660, 570, 1200), 84, 4.5, wet=14)
        c.line(
            "".join(
                f"M{x:.0f} {y:.0f}l{c.rand(-8, 8):.0f} 60l14 10l-4 50" for x, y in c.scatter((320, 720, 500, 1150), 18)
            )
        )
        c.wash(ink.ellipse(420, 740, 160, 100), "#686484", wet=18)
    _road(c, "M220 560C100 620 170 800 90 850Q50 876 -20 860", "#58586c", 38, 12)
    _road(c, "M620 580C730 640 660 860 730 930Q760 956 820 950", "#58586c", 38, 12)
    _road(c, "M300 690C340 800 560 780 520 860S260 900 330 1000S560 1060 530 1230", "#6c6c80", 34, 24)
    _road(c, "M20 1150C100 1130 110 1080 190 1060", "#a09cb0", 20, 14)
    _road(c, "M800 1130C720 1140 680 1100 620 1090", "#a09cb0", 20, 14)
    for x, y, flip in ((150, 1072, False), (664, 1102, True)):
        with c.at(x, y, flip=flip):
            c.form(
                ink.animal("horse", 14, 0, 30) + ink.ellipse(-22, -6, 7) + ink.box(-38, -16, -2, -11),
                "#282438",
                line=0,
                shade=0,
                loose=0.1,
            )
            c.form(ink.arch(-36, -36, -10, -15), "#f4e4cc", line=0.7, shade=0)
    c.form("M140 450C140 250 700 250 700 450C690 620 560 730 420 730S150 620 140 450Z", "#282638", line=0, shade=0)
    for _ in range(26):
        _strand(c, c.rand(180, 360), c.rand(-10, 36))
    c.form(ink.ellipse(420, 478, 222, 104), ink.radial("#fff0cc", "#f0d0ac", "#70607c"), line=0, shade=0, loose=3)
    c.hatch(ink.ellipse(420, 478, 222, 104), -8, 7, 0.3)
    c.wash(ink.ellipse(540, 510, 76, 20) + ink.ellipse(370, 506, 100, 14), "#a090a8", wet=5)
    egg = ink.placed(
        "M0 -84C36 -84 60 -20 60 16C60 56 30 74 0 74S-60 56 -60 16C-60 -20 -36 -84 0 -84Z", 530, 440, turn=16
    )
    c.form(egg, ink.radial("#d0fcec", "#48d4cc", "#1894a8", centre=(0.3, 0.3), radius=0.8), shade=0.4)
    with c.clip(egg):
        c.spatter((460, 350, 600, 520), "#886858", 110, 3.4)
    asleep = ink.Pose((0, -48), 12, 16, ((18, -84), (24, -74)), ((-8, -12), (2, -8)))
    ink.person(c, ink.figure(268, 474, 205, asleep, turn=84), "#a84838")
    blanket = "M290 500C296 462 330 466 356 452C380 436 404 446 420 456L414 516Q350 524 290 500Z"
    c.form(blanket, "#b8543c")
    with c.clip(blanket):
        c.line("".join(f"M{x} 440q-14 40 0 80" for x in (310, 320, 388, 398)), 3, PAPER, 0.6)
    for place in ((300, 440, 1.0, -8), (372, 424, 1.0, -74)):
        c.form(
            ink.placed("M0 0Q-3 -12 0 -28H17Q15 -14 22 -12Q36 -10 33 0H13L9 -3V0Z", *place),
            "#986c44",
            shade=0.4,
            loose=0.2,
        )
    for drop in (190, 165, 140, 115, 90, 65, 40, 16):
        for start in (30, 150, 70, 115):
            _strand(c, start + c.rand(-16, 16), drop)
    for x, y in ((200, 400), (640, 570), (330, 620)):
        c.form(ink.arch(x, y - 30, x + 20, y), PAPER, shade=0.5)
        c.wash(ink.arch(x, y - 30, x + 20, y - 19), "#d86050")
    with c.at(650, 400, turn=-52):
        c.form(ink.box(0, -5, 130, 5), PAPER, shade=0)
        c.wash("".join(ink.box(x, -5, x + 16, 5) for x in range(14, 130, 32)), "#d85040")
    ink.birds(c, (90, 80, 300, 170), 5, 20)
