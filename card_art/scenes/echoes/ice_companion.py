"""A bear of stars rises under the ice to touch noses with a lost sledge dog."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_BEAR = (
    "M560 352C580 356 584 378 578 398C570 440 566 470 548 506C530 546 526 580 540 616"
    "C590 630 640 610 672 570C696 544 736 562 726 600C700 690 620 740 520 750"
    "C500 820 460 880 410 930C420 980 400 1030 370 1070C400 1100 380 1130 340 1126C300 1124 284 1104 288 1070"
    "L290 1000C250 1030 210 1050 176 1070C170 1120 130 1140 106 1116C86 1090 96 1040 116 1006L140 950"
    "C110 940 106 916 128 900C120 780 200 660 300 590C350 550 376 510 396 466"
    "C366 456 372 414 404 418Q416 420 422 428C446 404 476 396 500 386Q534 360 560 352Z"
)


def paint(c: Sheet) -> None:
    ink.sky(c, "#b4c0d4", "#f0e8dc", "#fcecd0", bottom=320, clouds=2)
    ink.hills(c, 290, "#d4dae8", 36, foot=316)
    c.wash("M90 284L106 254L122 284ZM128 284L139 264L150 284Z", "#6c7890")
    c.wash(ink.ribbon([(106, 250), (98, 200), (118, 150), (90, 80)], 2, 10, 24), "#c0c4d4", wet=4)
    c.wash(ink.box(0, 330, 800, 1220), ink.linear("#307078", (0.25, "#1c3858"), "#12142c"), bloom=1.4)
    for x in (140, 300, 680):
        c.lift(ink.ribbon([(x, 330), (x - 100, 900)], 60, 10), 0.12, wet=14)
    c.spatter((0, 400, 800, 1200), PAPER, 160, 1.4, 0.7)
    c.lift(_BEAR, 0.5, wet=26)
    c.wash(_BEAR, "#58f0b0", 0.9, wet=28)
    c.form(
        ink.ribbon([(470, 720), (560, 800), (650, 800), (690, 770)], 110, 80, 62) + ink.ellipse(686, 772, 34),
        ink.linear("#58a8a4", "#306884"),
        line=0,
        shade=0,
        loose=2,
    )
    c.form(_BEAR, ink.linear("#fcfcec", "#c4f0d8", (0.6, "#68b4b4"), "#284c7c"), line=0, shade=0, loose=2.4)
    with c.clip(_BEAR):
        c.wash(
            "M400 660Q420 760 530 740L470 900L300 1020Q420 860 400 660ZM430 520Q490 560 560 480L540 610Q470 600 430 520Z",
            "#b0d0dc",
            wet=13,
        )
        c.line("".join(f"M{x} {y}q-4 18 -18 30" for x, y in c.scatter((100, 520, 700, 1100), 240)), 1, "#5890a4", 0.45)
        c.spatter((80, 700, 520, 1140), PAPER, 380, 1.8)
    c.wash(ink.ellipse(220, 1130, 300, 170), "#606890", wet=45)
    c.spatter((70, 880, 460, 1170), PAPER, 420, 1.9)
    stars = [(360, 660), (300, 720), (270, 780), (262, 840), (190, 890), (240, 960), (330, 900)]
    c.line(ink.lines([*stars, stars[3]]), 1.2, PAPER, 0.8)
    c.lift("".join(ink.star(x, y, 16, 4, 0.28) for x, y in stars), loose=0.2)
    c.form(
        ink.ellipse(562, 366, 20, 14, 30) + ink.ribbon("M474 436Q494 440 504 418", 1, 5, 1),
        "#182038",
        line=0,
        shade=0,
        loose=0.3,
    )
    c.wash(ink.ellipse(401, 440, 9, 12), "#8cacb8")
    c.line("M570 392Q560 424 546 446M690 562l-8 20M706 564l-8 22M720 576l-10 18", 2, "#304858", broken=0)
    c.form(
        "M-20 312H820V346L730 356L660 338L560 332L460 340L380 362L290 344L170 368L80 346L-20 360Z",
        ink.linear(PAPER, "#b8dce4"),
        line=0,
        shade=0,
        loose=2,
    )
    c.glow(566, 330, 46, "#a0ffd0", 0.8)
    c.wash("".join(ink.ellipse(x, 311, 5, 1.8) for x in range(160, 420, 26)), "#8c9cb8")
    with c.at(490, 316, 1.25):
        dog = ink.blob(
            (-40, -58),
            (0, -56),
            (26, -48),
            (48, -38),
            (56, -22),
            (62, -4),
            (54, -4),
            (36, -20),
            (16, -22),
            (-14, -34),
            (-40, -36),
        )
        dog += (
            ink.leaf(42, -36, 22, -60, 0.35)
            + ink.leaf(34, -40, 22, -80, 0.35)
            + ink.ribbon("M-36 -52C-62 -66 -52 -94 -28 -80", 8, 15, 4)
        )
        for leg in (
            [(14, -32), (16, -14), (28, -2)],
            [(6, -32), (4, -16), (8, -1)],
            [(-28, -44), (-24, -22), (-26, -1)],
            [(-34, -44), (-44, -22), (-46, -1)],
        ):
            dog += ink.ribbon(leg, 15, 7, 6)
        c.form(dog, "#403844", line=0, shade=0, loose=0.3)
        c.form(
            ink.ribbon("M24 -50L16 -24", 5) + ink.ribbon("M20 -44C-40 -40 -60 -4 -110 -10S-150 -22 -170 -8", 3),
            "#dc482c",
            line=0,
            shade=0,
            loose=0.3,
        )
