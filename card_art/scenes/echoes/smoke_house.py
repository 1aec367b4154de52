"""Two neighbours are not speaking, and their smoke builds one house."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet


def paint(c: Sheet) -> None:
    c.wash(ink.box(0, 0, 800, 1060), ink.linear("#283454", "#4c6490", "#8088ac", "#d898a8", "#fcd4b4"), bloom=1.3)
    c.spatter((0, 0, 800, 300), PAPER, 50, 1.1, 0.7)
    left = "M112 796C90 740 200 730 196 660C194 580 176 500 192 400"
    right = "M690 800C716 730 606 730 612 660C616 580 630 500 612 400"
    roof = "M112 420C170 440 300 270 400 168C500 270 630 440 692 420"
    body = "M190 650V390L400 180L612 390V650Z"
    c.lift(body, 0.5, wet=24)
    c.wash(body, ink.linear("#f4dce4", "#fcb8c0"), wet=22, bloom=1.5)
    smoke = ""
    for path, first, last in (
        (left, 6, 30),
        (right, 6, 30),
        (roof, 27, 27),
        ("M520 290V190C520 140 590 150 600 90", 22, 5),
        ("M200 660Q400 680 606 660", 13, 13),
    ):
        places = ink.along(path, 56)
        for (x, y, _), size in zip(places, ink.steps(first, last, 56), strict=True):
            smoke += ink.ellipse(x + c.rand(-0.5, 0.5) * size, y + c.rand(-0.5, 0.5) * size, size * c.rand(0.4, 1.05))
    c.lift(smoke, 0.55, wet=20)
    c.lift(smoke, 0.5, wet=5)
    with c.clip(smoke):
        c.wash(ink.placed(smoke, 8, 16), "#e4d4e0", wet=9)
    porch = (
        "M286 540Q350 510 400 462Q450 510 514 540",
        "M318 530Q310 600 320 660",
        "M482 530Q490 600 480 660",
        "M200 604Q260 598 316 604",
        "M484 604Q540 598 606 604",
    )
    c.lift(
        "".join(ink.ribbon(run, 9, 17, 10) for run in porch)
        + "".join(ink.ribbon([(x, 606), (x + 2, 656)], 6) for x in (236, 262, 288, 512, 538, 564)),
        0.6,
        wet=4.5,
    )
    c.wash(ink.arch(364, 546, 436, 662), "#b4a4c4", wet=4)
    c.wash(ink.arch(360, 296, 440, 410), "#7c7cac", wet=3)
    c.glow(400, 352, 74, "#ffe0a0", 0.95)
    c.lift(ink.star(400, 352, 30, 6, 0.3))
    for run in (left, right, roof, left, right, roof, left, right):
        phase = c.rand(0, 6)
        wisp = [
            ink.polar(x, y, (5 + i * 0.7) * math.sin(i * 0.6 + phase), h + 90)
            for i, (x, y, h) in enumerate(ink.along(run, 30))
        ]
        c.lift(ink.ribbon(wisp, 3, 9, 2, 11, 1), 0.6, wet=1.5)
    ink.hills(c, 980, "#c4b0c8", 50)
    c.wash("".join(ink.branches(c, x, 1020, c.rand(110, 170), depth=5)[0] for x in (230, 310, 500, 580)), "#b0a0bc")
    c.form("M0 1030Q400 1000 800 1030V1200H0Z", ink.linear("#f8e0dc", "#b0bcd8", "#7080ac"), line=0, shade=0)
    for x, flip in ((100, False), (700, True)):
        with c.at(x, 1070, flip=flip):
            c.wash("M-66 0H70L40 130H-110Z", "#a8b0cc", wet=4)
            c.form("M-64 0V-160L-6 -246L2 -236V-274H24V-210L62 -160V0Z", ink.linear("#383c58", "#545878"))
            c.form(ink.ribbon("M-76 -150L-6 -250L72 -150", 12), "#d8dcec", line=0.9)
            c.form(ink.box(-44, -140, -14, -98), "#f8c890", shade=0)
            c.line("M-29 -140V-98M-44 -120H-14")
            c.form(ink.arch(-44, -70, -8, 0), "#242840", shade=0)
    for index in range(11):
        x, y, tall = 366 + index * 7 + index * index * 0.5, 1016 + index * index * 1.3, 96 + index * 11
        if index not in (6, 7, 9):
            c.form(
                ink.placed(f"M-5 0V{-tall}L0 {-tall - 12}L5 {-tall}V0Z", x - 22, y, turn=c.rand(-2, 2)),
                ink.mix("#8880a0", "#2c2c44", index / 12),
                line=0.9,
            )
    c.line("M344 940L466 975M344 996L466 1110", 4, broken=0)
    for x, flip in ((290, True), (548, False)):
        with c.at(x, 1136, flip=flip):
            c.wash(ink.ellipse(30, 4, 66, 8), "#a0a8c8", wet=3)
            who = ink.person(
                c,
                ink.figure(
                    0,
                    0,
                    150,
                    ink.Pose((-2, -49), 12, 10, ((26, -96), (22, -92)), ((14, 0), (-14, 0))),
                    outfit="dress" if flip else "jacket",
                    hair="bun" if flip else "short",
                    scarf=30,
                ),
                "#303450",
                accent="#e8788c",
            )
            a, b = who.hands[0]
            c.form(ink.placed("M-2 10L-2 -48H18V-30L2 -36V10Z", a, b, turn=14), "#303044", shade=0)
            c.form(ink.box(52, -26, 90, 0) + "M64 -26V-66L71 -78L78 -66V-26Z", "#504860")
