"""A polite crowd throws the shadow of one wolf, and a child steps out of it."""

from card_art import ink
from card_art.ink import Sheet

_BLUE = "#1494b8"
_WOLF = (
    "M104 965C116 880 104 820 122 740C96 680 96 600 116 530C120 420 160 300 250 246C310 206 380 214 440 262"
    "C446 220 456 180 474 150C500 180 520 220 526 262C542 232 564 210 588 198C594 240 592 280 584 312"
    "C610 340 620 376 622 412C646 456 690 510 722 552C726 572 712 588 694 592C660 584 616 556 566 520L578 552L592 550L598 574L614 572L618 594"
    "L654 620C644 638 624 638 602 626C560 600 520 570 486 552C450 570 420 620 396 690"
    "C392 780 400 870 430 965H346C340 880 326 810 300 750C280 830 284 900 290 965H224C226 900 222 850 204 800C180 860 176 910 180 965Z"
)


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.light = 0
    c.wash(ink.box(0, 0, 800, 962), ink.linear("#a8794c", "#e0b470", "#f8e2ac", angle=35), bloom=1.4)
    for x, y in ((640, 760), (130, 170)):
        bricks = "".join(
            ink.box(x + col * 38 + row % 2 * 19 - 70, y + row * 17, x + col * 38 + row % 2 * 19 - 36, y + row * 17 + 13)
            for row in range(5)
            for col in range(4)
            if c.rand(0, 1) < 0.6
        )
        c.wash(bricks, "#dcb090", 0.8, dry=0.2)
    c.wash("M0 0H800V40L0 150Z", "#b8a4a4", wet=6)
    c.wash(ink.box(0, 905, 800, 962), "#dcc4a4", dry=0.25)
    c.wash(ink.box(0, 960, 800, 1200), ink.linear("#ecd4a4", "#94704c"), bloom=1.2)
    ink.tiles(c, ink.View(horizon=760, centre=520, eye=2), (-6, 4), (3, 8), 0.5, "#ddd0c0")
    c.line("M0 962H800", 1.6)
    hackles = ink.along("M116 560C120 420 160 300 250 246C310 206 380 214 440 262", 60)
    ruff = ink.along("M520 560C460 550 420 620 390 700", 16)
    fur = "".join(
        ink.leaf(x + 8, y + 10, c.rand(30, 58), heading + c.rand(-155, -135), 0.16) for x, y, heading in hackles
    )
    fur += "".join(ink.leaf(x - 6, y - 16, c.rand(44, 76), c.rand(84, 108), 0.16) for x, y, _ in ruff)
    eye = "M540 384Q578 382 594 422Q554 420 540 384Z"
    brush = [(130, 720), (66, 640), (52, 520), (84, 410)]
    tail = ink.ribbon(brush, 26, 52, 56, 2)
    tail += "".join(
        ink.leaf(x, y, 52, heading + side, 0.16)
        for x, y, heading in ink.along(ink.curve(*brush), 22)[3:-3]
        for side in (-36, 36)
    )
    c.wash(ink.placed(ink.placed(tail, -130, -720), 130, 720, turn=-7), "#c4b0a4", 0.7, wet=3)
    with c.clip(eye, outside=True):
        c.wash(_WOLF + fur + tail, ink.linear("#48445c", "#645c70", "#c0b0a8"), bloom=1.1, loose=1.4)
    c.lift(eye, 0.6)
    c.wash("M40 962H452L470 1090H60Z", "#a8948c", wet=6)
    hats: tuple[ink.figures.Hat, ...] = ("top", "brim", "brim", "cap")
    for row, (y, count) in enumerate(((1030, 11), (1064, 10), (1104, 8))):
        for index in range(count):
            x = 66 + index * 36 + row * 13 + c.rand(-6, 6)
            who = ink.figure(
                x,
                y + c.rand(-6, 6),
                c.rand(150, 178) + row * 8,
                ink.Pose(lean=c.rand(-4, 5), nod=c.rand(-6, 12)),
                outfit="dress" if (index + row) % 3 == 0 else "coat",
                hat=c.random.choice(hats),
            )
            ink.person(
                c, who, c.random.choice(("#3c3030", "#6a4c3c", "#86684c", "#4c4048", "#b09870")), accent="#2e2628"
            )
    child = ink.figure(500, 1112, 122, "offer", age="child", outfit="dress", hair="long", wind=-0.5)
    stranger = ink.figure(
        680, 1118, 190, ink.Pose((0, -50), 8, 14, ((20, -100), (-10, -52)), ((7, 0), (-7, 0))), flip=True
    )
    for who in (child, stranger):
        c.wash(ink.cast(who.outline, who.foot, (who.foot[0] - 90, 1000)), "#a8948c")
        ink.person(c, who, _BLUE)
    x, y = stranger.hands[0]
    c.form(f"M{x - 20} {y + 2}q14 -24 32 -10l4 8Z", "#2c4858", shade=0)
    x, y = stranger.hands[1]
    c.form(ink.blob((x, y), (x + 26, y + 24), (x + 14, y + 46), (x - 12, y + 38)), "#f4ecd8")
