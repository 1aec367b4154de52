"""A frozen waterfall is an organ, and its last chord brings the thaw."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def _pipe(c: Sheet, x: float, top: float, foot: float, width: float, depth: float) -> None:
    """One pipe, leaning in towards the top because it is seen from below."""

    def lean(path: str) -> str:
        return ink.warped(path, lambda u, v: (420 + (u - 420) * (0.7 + v / 3000), v))

    half, mouth = width / 2, foot - width * 2.6
    pipe = lean(
        f"M{x - half} {top}Q{x} {top - half} {x + half} {top}V{mouth + 14}L{x + 2} {foot}H{x - 2}L{x - half} {mouth + 14}Z"
    )
    c.form(
        pipe,
        ink.linear(
            ink.mix("#ffffff", "#5c90b4", depth),
            ink.mix("#a8e4f4", "#346088", depth),
            ink.mix("#38a0d8", "#24405c", depth),
            angle=35,
        ),
        line=1,
        shade=0.6,
    )
    c.lift(
        lean(ink.ribbon([(x - half * 0.4, top + 8), (x - half * 0.4, mouth - 30)], width * 0.12, width * 0.24, 2)),
        0.9 - depth * 0.7,
        dry=0.15,
    )
    c.wash(lean(ink.leaf(x, mouth, width * 1.1, -90, 0.5)), "#88b8d8", loose=0.3)
    c.wash(lean(ink.box(x - half * 0.7, mouth - width * 0.2, x + half * 0.7, mouth + 5)), "#283c5c", loose=0.3)
    c.lift(
        lean("".join(ink.leaf(u, top - 6, c.rand(20, 70), 90, 0.1) for u in ink.steps(x - half + 3, x + half - 3, 4))),
        0.95 - depth * 0.5,
    )


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.shade = "#84b0d4"
    ink.sky(c, "#a4b0c0", "#ece8e0", bottom=400, clouds=2)
    gorge = "M-20 250L90 236L170 196L260 190L340 140H500L570 176L660 182L730 226L820 220V1220H-20Z"
    for x, y, size, flip in (
        (70, 250, 66, False),
        (140, 222, 54, False),
        (222, 206, 80, False),
        (612, 192, 74, True),
        (700, 226, 60, True),
    ):
        c.wash(
            ink.animal("wolf" if size > 75 else "dog-sitting", x, y, size, flip=flip)
            + ink.ellipse(x, y - 4, size * 0.52, size * 0.36),
            "#484c5c",
        )
    c.form(gorge, ink.linear("#484c5c", "#242838", "#202434"), shade=0, loose=3)
    c.glow(420, 680, 420, "#5ca4d0", 0.35)
    for x, y in c.scatter((0, 280, 130, 950), 9) + c.scatter((690, 280, 800, 950), 9):
        c.lift(
            ink.leaf(x - 40, y, c.rand(60, 110), c.rand(-14, 14), 0.06)
            + "".join(ink.leaf(x + u, y, c.rand(12, 44), 90, 0.07) for u in (-16, -4, 10)),
            0.55,
            dry=0.15,
        )
    for colour, reach in (("#3c6488", 620), ("#78b0d4", 300), ("#d4f0f8", 130)):
        icicles = ""
        for x, y, _ in ink.along(ink.curve((130, 216), (260, 190), (340, 144), (500, 144), (570, 178), (710, 216)), 44):
            fall = reach * c.rand(0.3, 1)
            icicles += ink.polygon((x - 8, y), (x + 8, y), (x + (x - 420) * fall / 2400, y + fall))
        c.form(icicles, colour, line=0, shade=0)
    c.lift(
        ink.ribbon([(170, 198), (260, 190), (340, 142), (500, 142), (570, 178), (670, 186)], 4, 20, 24, 20, 4), loose=3
    )
    for x in ink.steps(120, 720, 21):
        _pipe(c, x, 190 + abs(x - 420) ** 1.5 / 28 + c.rand(-30, 40), c.rand(820, 940), 29, 0.85)
    for side in (-1, 1):
        for rank in range(4):
            _pipe(c, 420 + side * (296 - rank * 41), 420 + rank * 56 + side * 30, 990 - rank * 12, 42 - rank, 0.2)
        for rank in (2, 1):
            _pipe(c, 420 + side * (rank * 58 + 6), 90 + rank * 88 + side * 22, 900 + rank * 14, 60 - rank * 4, 0)
    _pipe(c, 420, 84, 900, 70, 0)
    c.line("M396 330L416 352L408 372L432 388L444 380M416 352L436 340M432 388L424 420", 2.6, "#182848", broken=0)
    c.form(ink.ribbon("M426 388C476 400 494 560 500 980", 5, 11, 14, 22), "#28b4f0", line=0, shade=0)
    c.line("M430 390C476 410 494 560 500 980", 2.4, PAPER, broken=0.6)
    for x, y in ((150, 850), (236, 830), (350, 740), (610, 830), (690, 850), (550, 760)):
        c.lift(ink.puffs(c, x + (x - 420) * 0.1, y - 8, 90, 46, 8), 0.6, wet=7)
    snow = "M-20 990C140 950 260 985 420 972C580 960 700 960 820 1000V1220H-20Z"
    c.form(snow, ink.linear("#fbf8f0", "#e4f0f4", "#90acc8"), line=0, shade=0, loose=3)
    for x, y, size in ((50, 1040, 190), (150, 1020, 110), (760, 1060, 170), (40, 1210, 280)):
        c.wash(ink.ellipse(x + 30, y, size * 0.7, 14), "#98b4d4", wet=5)
        ink.rock(c, x, y, size, size * 0.5, "#484c60")
    ink.ripples(c, (200, 1010, 800, 1190), "#a4c0dc", 30, 90)
    c.form(
        ink.ribbon([(500, 972), (570, 1020), (540, 1070), (660, 1130), (640, 1220)], 20, 26, 60),
        ink.linear("#48c4f0", "#1c6cb0"),
        line=0,
        shade=0,
    )
    c.lift("".join(ink.leaf(500, 978, c.rand(24, 44), a, 0.12) for a in range(-165, -10, 22)))
    c.form("M296 916H464L482 1030H278Z", ink.linear("#e8f8fc", "#84c4e4"), shade=0.4)
    for y in (938, 966):
        c.form(ink.box(298, y, 462, y + 20), PAPER, line=1, shade=0)
        c.wash(
            "".join(ink.box(x, y, x + 5, y + 13) for i, x in enumerate(range(304, 458, 10)) if i % 7 not in (2, 6)),
            "#283048",
            loose=0.1,
        )
    c.line("".join(f"M{x} 1032l{(x - 380) * 0.25} 28" for x in range(310, 456, 14)), 4, "#5c88b0", broken=0)
    c.wash(ink.ellipse(366, 1128, 56, 10), "#90a8cc", wet=3)
    player = ink.person(
        c, ink.figure(376, 1124, 195, "cheer", back=True, wind=-0.6, turn=-4, scarf=50), "#2c2838", accent="#8c5840"
    )
    c.form(
        ink.box(player.head[0] - 15, player.head[1] - 24, player.head[0] + 15, player.head[1] + 2, 8),
        "#8c5840",
        loose=1.5,
    )
    for x, y in c.scatter((200, 1070, 316, 1160), 9) + c.scatter((436, 1070, 510, 1140), 7):
        c.line(f"M{x} {y}q-2 -40 10 -28M{x} {y}l-8 -18", 1.7, "#3c7c50", broken=0)
        c.form("".join(ink.leaf(x + 10, y - 29, 13, a, 0.35) for a in (62, 108)), PAPER, line=0.7, shade=0, loose=0.1)
    c.spatter(c.area, PAPER, 130, 2)
