"""A whale dives into a puddle in a narrow street, and only a child looks round."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_TAIL = (
    "M338 968C330 820 350 640 362 540C364 480 330 452 270 430C180 396 112 320 104 214"
    "C160 270 230 262 300 274C360 284 400 300 424 336C436 286 474 256 530 230C596 200 660 190 700 116"
    "C720 230 670 330 590 392C530 438 480 462 470 530C456 660 478 830 500 968Q420 990 338 968Z"
)


def paint(c: Sheet) -> None:
    view = ink.View(horizon=830, centre=300, eye=2.1)
    c.wash(c.whole, ink.linear("#a8b4c4", "#e4e4e0", "#e8e0d4", "#66708c"), bloom=1.3)
    for side in (-2.9, 4.6):
        for near, far in ((40, 70), (28, 40), (20, 28), (14.5, 20), (10.5, 14.5), (7.5, 10.5), (3, 7.5)):
            top = c.rand(9.5, 12)
            start, end = (side, near), (side, far)
            wall = view.wall(start, end, top) + view.wall((side, far - 0.9), (side, far - 0.3), top + 1)
            with c.faded(min(1, 0.22 + 6 / near)):
                c.wash(wall, ink.linear(c.random.choice(("#b09ca8", "#9ca0b4", "#b4a0a0")), "#70647c"), bloom=1.3)
                for sill in (0.7, 3.2, 5.4, 7.6):
                    panes = "".join(
                        view.on_wall(ink.box(u, -sill - 1.4, u + 0.55, -sill), start, end)
                        for u in ink.steps(0.35, far - near - 0.9, 3)
                    )
                    c.wash(panes, "#747894", loose=0.4)
                    c.line(
                        panes + view.line((side, sill - 0.3, near), (side, sill - 0.3, far)),
                        0.9,
                        strength=0.6,
                        broken=0.4,
                    )
                c.line(wall, 1.1, strength=0.7)
    c.wash(view.floor((-2.9, 4.6), (2, 70)), ink.linear("#d0d0d8", "#7c84a0"))
    ink.tiles(c, view, (-2.9, 4.6), (4, 14), 0.4, strength=0.3)
    ink.mist(c, 800, 70, 0.4)
    c.wash("M380 980H470L520 1200H330Z", "#8890a8", wet=14)
    c.form(ink.ellipse(282, 884, 36, 7), "#dce8ec", line=0.7, shade=0)
    c.form(ink.placed(_TAIL, 208, 752, 0.135, -3), "#3c4864", line=0, shade=0)
    c.line("M300 882Q300 830 284 836M300 882Q302 826 318 838M300 882V822", 2, PAPER)
    c.form(
        ink.blob((270, 972), (330, 944), (450, 940), (560, 960), (570, 996), (470, 1014), (340, 1008)),
        "#c4d8e0",
        line=0.9,
        shade=0,
    )
    c.line(ink.ellipse(420, 974, 108, 22) + ink.ellipse(420, 976, 134, 29), 1.3, "#4c6080")
    c.form(_TAIL, ink.linear("#4c6080", "#28344e", "#1c2238", angle=60), line=1.6)
    with c.clip(_TAIL):
        c.lift(
            "M130 270C220 300 340 290 396 380C330 400 190 380 130 270ZM680 190C600 250 480 260 450 370C540 370 650 300 680 190Z",
            0.5,
            wet=11,
        )
        c.lift(ink.ribbon([(420, 350), (400, 540), (384, 760), (380, 960)], 2, 14, 22, 8), 0.35, wet=4)
        c.line(
            "".join(
                f"M{x} {y}q-3 50 {(x - 410) * 0.08} {c.rand(70, 170)}" for x, y in c.scatter((340, 440, 480, 860), 26)
            ),
            1.2,
            PAPER,
            0.5,
        )
        c.spatter((110, 150, 720, 440), PAPER, 150, 3.4, 0.6)
    edge = ink.along("M104 214C112 320 180 396 270 430L340 470", 26) + ink.along(
        "M700 116C720 230 670 330 590 392L490 480", 30
    )
    c.lift("".join(ink.ribbon([(x, y), (x - 3, y + c.rand(50, 300))], c.rand(1.5, 5), 0.4) for x, y, _ in edge), 0.8)
    c.spatter((100, 400, 720, 760), PAPER, 170, 2.6)
    c.lift(ink.ellipse(420, 966, 100, 26), 0.75, wet=13)
    c.lift(
        "".join(
            ink.ellipse(x + c.rand(-8, 8), y - c.rand(0, 1) ** 3 * 80, c.rand(1, 4))
            for x, y, _ in ink.along("M326 970Q420 1004 514 970", 240)
        )
    )
    for x, z in ((-2.2, 22), (-1.4, 17), (4.1, 14), (3.9, 11), (-2.2, 12), (-1.3, 9), (4.1, 8.4), (-1.6, 5.9)):
        walker = ink.figure(
            *view.at(x, 0, z), 1.45 * view.metre(x, z), "walk", back=True, hat="brim", umbrella=z in (11, 9, 5.9)
        )
        c.wash(ink.mirrored(walker.outline, walker.foot[1], 0.6, 3), "#8c90a8")
        ink.person(c, walker, ink.mix("#2c3048", "#8c90a8", (z - 5) / 14), accent="#34384e")
    c.lift(ink.ellipse(300, 1034, 70, 22), 0.5, wet=9)
    c.form(
        ink.box(262, 1010, 306, 1042, 3) + ink.ellipse(326, 1040, 12, 5) + ink.ellipse(334, 1030, 12, 5),
        "#54342c",
        shade=0,
    )
    c.line("M276 1010V1002H292V1010", 2)
    c.wash(ink.ellipse(568, 1170, 22, 20), "#f4d060", wet=6)
    ink.person(
        c,
        ink.figure(
            654, 1160, 235, ink.Pose((0, -49), 14, 22, ((-20, -48), (10, -52)), ((15, 0), (-16, -2))), hat="brim"
        ),
        "#2a2e44",
    )
    child = ink.figure(566, 1156, 150, "wave", age="child", hat="hood", flip=True, hands=((524, 1010), (606, 1056)))
    ink.person(c, child, "#ffcc20", accent="#ffcc20")
    ink.rain(c, c.area, 190, "#70809c")
