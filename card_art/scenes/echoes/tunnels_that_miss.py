"""Two diggers have missed each other, and their tunnels draw a heart."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def paint(c: Sheet) -> None:
    x: float
    y: float
    ink.sky(c, "#8c7c84", "#e6c8a8", "#f8e8c4", bottom=290)
    earth = ink.curve((-20, 215), (160, 205), (400, 262), (640, 225), (820, 235)) + "V1220H-20Z"
    for left, right, y in ((70, 290, 218), (520, 740, 240)):
        walls, windows = ink.skyline(c, left + 15, right - 20, y - 25, 115, 30)
        c.wash(walls, "#8a6460")
        c.lift(windows)
        c.form(
            ink.box(left, y - 42, right, y + 30)
            + "".join(ink.box(x, y - 52, x + 11, y) for x in range(left, right, 19)),
            "#b88c70",
        )
    c.form(earth, ink.linear("#b87450", "#6c3830", "#40282c", "#281e28"), shade=0)
    for y in range(330, 1200, 84):
        seam = ink.curve(*((x, y + x * 0.07 + c.rand(-20, 20)) for x in range(-40, 900, 170)))
        c.wash(ink.ribbon(seam, c.rand(10, 50), c.rand(6, 60), c.rand(10, 50)), "#b89890", loose=3)
        c.line(seam, 1.3, PAPER, 0.3, broken=0.6)
    c.lift(
        "".join(
            ink.ellipse(x, y, c.rand(3, 12), c.rand(2, 6), c.rand(-30, 30))
            for x, y in c.scatter((0, 290, 800, 1190), 190)
        ),
        0.2,
    )
    c.hatch(ink.box(0, 880, 800, 1200), -15, 6, 0.5, wet=30)
    c.wash(
        "".join(ink.branches(c, x, y, 110, angle=90, depth=4)[0] for x, y in ((60, 212), (420, 262), (750, 232))),
        "#6c4838",
    )
    west = "M380 545C330 380 110 370 100 580C96 760 240 850 346 1000"
    east = "M420 545C490 360 722 410 704 620C690 790 550 860 452 1000"
    halo = ink.ribbon(west, 50, 110, 110, 130) + ink.ribbon(east, 50, 110, 110, 130)
    c.lift(halo, 0.55, wet=26)
    c.wash(halo, "#f8b868", 0.8, wet=26)
    for shaft in ("M190 216C220 330 372 300 380 540", "M620 236C580 340 428 310 420 540"):
        c.form(ink.ribbon(shaft, 17, 13, 15), ink.linear("#b88058", "#d89850"), line=0.8, shade=0, loose=1.6)
        c.line(
            ink.lines(*([ink.polar(x, y, 7, h + 90), ink.polar(x, y, 7, h - 90)] for x, y, h in ink.along(shaft, 34))),
            1.2,
        )
    for spine, side in ((west, -1), (east, 1)):
        chamber = "M9 1048Q4 990 12 950Q40 915 110 900Q128 980 106 1048Z"
        tunnel = ink.ribbon(spine, 22, 48, 62, 54, 70, 78) + ink.placed(chamber, 398, flip=side < 0)
        c.form(tunnel, ink.linear("#e8a850", "#fbcc68", "#ffe9a4"), loose=3.5, line=0.8, shade=0.35)
        with c.clip(tunnel):
            for x, y, heading in ink.along(spine, 15)[1:-2]:
                c.line(
                    ink.lines([ink.polar(x, y, 40, heading + 90), ink.polar(x, y, 40, heading - 90)]),
                    3.4,
                    "#8c5430",
                    broken=0,
                )
            for x, y, _ in ink.along(spine, 8)[1:-1]:
                c.glow(x, y, 34, "#fff2b8", 1)
                c.form(ink.leaf(x, y + 8, 18, -90, 0.45), "#f08828", line=0.7, shade=0, loose=0.2)
    listening = ink.Pose((0, -5), -4, -34, ((24, -22), (21, -24)), ((30, 0), (37, 0)))
    ink.person(c, ink.figure(370, 1046, 190, listening, outfit="dress", hair="bun", flip=True), "#9c3428")
    ink.person(c, ink.figure(422, 1046, 190, "sit-ground", outfit="jacket", hat="cap"), "#3c3444")
    c.line("M468 958q10 -14 0 -26t-22 -4t-24 6t-22 -2t-18 4", 1.6, "#8c5430")
    c.line("M302 1040L296 960M276 970Q294 950 318 962", 3.4, broken=0)
    with c.at(400, 720, turn=-10):
        c.glow(0, -12, 100, "#e8a040", 0.6)
        c.form("M-46 -14L-40 -52Q0 -66 40 -52L46 -14Z", "#3c2828")
        c.form(
            "".join(ink.ellipse(x, y, 6, 4) for x, y in c.scatter((-38, -28, 38, -10), 30)),
            "#ffd45c",
            shade=0,
            line=0.5,
            loose=0.2,
        )
        c.form(ink.box(-46, -12, 46, 34, 4), "#6c4028")
        c.line("M-28 -12V34M28 -12V34M0 -8V6", 4, PAPER, 0.5)
