"""A village carries its bridge across the desert in search of a river, which is following them."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_DECK = "M-310 -190C-200 -220 -120 -340 0 -340C120 -340 200 -220 310 -190"
_BRIDGE = _DECK + "V0H150V-70C150 -290 -150 -290 -150 -70V0H-310Z"


def paint(c: Sheet) -> None:
    y: float
    c.light = -50
    c.shade = "#b498a4"
    ink.sky(c, "#dca878", "#f4e0bc", "#fbf6e6", "#f8e8c8", bottom=800, clouds=2)
    c.glow(600, 110, 170, "#fff4d0", 1)
    for y, colour in ((660, "#e4ccc0"), (716, "#dcb098")):
        ink.hills(c, y, colour, 50, bumps=2, foot=y + 180)
    dune = "M-20 800C120 770 200 752 400 722C560 698 680 672 820 690V1220H-20Z"
    c.form(dune, ink.linear("#f4d08c", "#e8ac60", "#d88c50"), shade=0, line=0.9)
    crest = "M820 800C720 820 640 870 560 884C500 900 600 960 560 1010C520 1070 400 1120 380 1220"
    c.lift(ink.ribbon(ink.placed(crest, -14, -6), 10, 40, 50), 0.4, wet=14)
    c.wash(crest + "H820Z", ink.linear("#6c4460", "#a87c84", "#d8b0a0", angle=0), bloom=1.3)
    with c.clip(crest + "H820Z"):
        c.line("".join(f"M380 {y}q120 -50 220 -10t220 30" for y in range(880, 1240, 17)), 1, PAPER, 0.2, broken=0.6)
    c.line(
        "".join(f"M{x} {y}q30 -12 56 -6t60 -12" for x, y in c.scatter((0, 830, 500, 1190), 60)),
        1,
        "#a86838",
        0.5,
        broken=0.5,
    )
    with c.at(408, 634, 1, -7):
        with c.clip(ink.placed(dune, -389, -608, 0.96, 0)):
            c.wash(
                "M-310 100H-150L-190 170Q-60 260 90 170L150 96H310L240 250Q60 270 -80 330Q-200 280 -400 260Z",
                "#c8a4a4",
                0.55,
                wet=6,
            )
        for side in (-1, 1):
            for tone, ground, count in (("#a07868", 86, 7), ("", 98, 6)):
                for x in ink.steps(158, 296, count):
                    stride = c.rand(6, 19)
                    bearing = ink.Pose(
                        (0, -48), c.rand(4, 16), 20, ((14, -104), (-4, -104)), ((stride, 0), (-stride, -2))
                    )
                    bearer = ink.figure(
                        x * side + c.rand(-4, 4),
                        ground,
                        ground,
                        bearing,
                        outfit=c.random.choice(("jacket", "dress", "jacket")),
                    )
                    if tone:
                        c.wash(bearer.outline, tone, loose=0.2)
                    else:
                        ink.person(c, bearer, c.random.choice(("#44344c", "#8c3c30", "#f4e8d0", "#5c4850")))
        c.form("M-150 0V-70C-150 -290 150 -290 150 -70V0L124 -4V-70C124 -250 -140 -250 -140 -70Z", "#54384c", shade=0)
        c.form(_BRIDGE, ink.linear("#d8a878", "#b87450", "#7c4c44", angle=110), line=1.6, shade=0.4)
        with c.clip(_BRIDGE):
            stones = [
                ink.box(x + y % 40, y, x + y % 40 + 35, y + 17, 4)
                for y in range(-340, 0, 20)
                for x in range(-350, 310, 38)
            ]
            c.random.shuffle(stones)
            c.wash("".join(stones[:80]), "#d0b0a4")
            c.lift("".join(stones[80:140]), 0.3)
            c.line("".join(stones[:220]), 0.9, strength=0.5, broken=0.5)
            c.wash(ink.box(-320, -44, 320, 6), "#9cac94", wet=7)
            for x, y, heading in ink.along("M-168 -8V-70C-168 -314 168 -314 168 -70V-8", 31):
                c.form(
                    ink.placed(ink.box(-10, -20, 10, 20), x, y, turn=heading),
                    ink.mix("#f0d8ac", "#c8986c", c.rand(0, 1)),
                    line=1,
                    shade=0,
                )
        c.form(ink.ribbon(_DECK, 15), "#f0dcb4")
        for x in (-246, 246):
            c.form(ink.arch(x - 20, -150, x + 20, -76), "#4c3444", shade=0)
        c.line("M-70 -322V-450M-78 -346h16M-84 -452h28", 4.5, broken=0)
        c.form(ink.polygon((-80, -452), (-88, -488), (-52, -488), (-60, -452)), "#fce8a8", shade=0, line=2)
        c.form(ink.polygon((-93, -488), (-70, -508), (-47, -488)), "#3c3040", shade=0)
        angler = ink.person(
            c, ink.figure(84, -322, 160, "sit", age="old", hat="brim", outfit="jacket"), "#44344c", accent="#e8c880"
        )
        c.line(f"M{angler.hands[0][0] - 14} {angler.hands[0][1] + 8}Q240 -430 368 -400", 2.6, broken=0)
        c.line("M368 -400L330 -110q-2 12 -10 6", 1, broken=0)
        c.form(ink.ellipse(336, -156, 6, 9), "#20b8b8", line=0.8, shade=0)
    track = ink.curve((130, 790), (96, 830), (200, 880), (330, 930))
    c.wash(
        "".join(ink.ellipse(x + c.rand(-10, 10), y + c.rand(-8, 8), 5, 2.4) for x, y, _ in ink.along(track, 46)),
        "#a87060",
    )
    river = ink.curve((300, 918), (350, 950), (330, 986), (220, 1024), (184, 1070), (220, 1130), (150, 1230))
    c.wash(ink.ribbon(river, 10, 34, 60, 110), "#c0c8a0", wet=6)
    c.form(ink.ribbon(river, 4, 16, 30, 64), ink.linear("#48d8cc", "#109cac"), line=0.8, shade=0)
    c.line(river, 2, PAPER, broken=0.7)
    c.form(
        "".join(ink.leaf(302, 920, 24, a, 0.2) for a in (-170, -135, -100))
        + ink.animal("fish", 236, 996, 15, turn=-35),
        "#20b8b8",
        line=0.6,
        shade=0,
    )
    for area in ((110, 1050, 150, 1080), (300, 1120, 330, 1160), (380, 975, 410, 990)):
        ink.grass(c, area, 8, 30, "#487048")
