"""A boy is about to knock at the one door in a great dam, and something behind it is listening."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_COBALT = "#1c58d0"
_LISTENER = (
    "M-20 1010V470C30 360 150 300 270 350C310 368 336 400 350 440C380 400 450 404 492 450C530 492 536 540 520 580"
    "C520 596 506 604 508 618C512 640 516 660 504 664C494 666 484 658 480 664C482 678 470 678 464 678"
    "C466 692 452 688 448 696C436 724 390 704 356 660C330 640 312 640 300 650"
    "C290 720 300 780 330 800C350 790 366 750 386 746C398 752 380 776 378 790C410 780 440 748 456 754"
    "C462 766 430 790 418 802C440 798 470 774 482 784C484 796 446 814 428 824C450 824 474 812 480 822"
    "C476 836 440 844 410 850C370 890 310 900 270 880"
    "C220 840 200 760 190 700C150 800 190 900 230 1010Z"
)


def paint(c: Sheet) -> None:
    ink.sky(c, "#e4dcc8", "#f6efdc", bottom=110, clouds=0)
    c.wash(ink.box(-20, 92, 820, 300), ink.linear("#90b0cc", "#3464b4", "#142450"))
    ink.ripples(c, (0, 100, 800, 230), count=34, length=40)
    ink.boat(c, 560, 140, 64, "#3c3444", sail=PAPER)
    wall = "M-20 130Q420 310 820 170L820 900L740 1004Q420 980 90 1010L-20 900Z"
    c.form(wall, ink.linear("#a0b0b4", "#e4e4dc", "#faf4e4", "#ece0cc", angle=8), shade=0)
    with c.clip(wall):
        c.wash("M-20 146Q420 326 820 186V216Q420 352 -20 180Z", "#a4acbc")
        c.line(
            "M-20 146Q420 326 820 186"
            + "".join(f"M{x} {y}v22" for x, y, _ in ink.along("M-20 148Q420 328 820 188", 50)),
            1.4,
        )
        c.line(
            "".join(
                f"M{x} {y}Q{x + (500 - x) * 0.05} 700 {x + (500 - x) * 0.3} 1010"
                for x, y, _ in ink.along("M-120 120Q420 370 920 170", 15)
            ),
            1,
            "#5c6870",
            0.55,
            broken=0.4,
        )
        c.line(
            "".join(f"M-20 {y}Q420 {y + (1000 - y) * 0.2} 820 {y + (1000 - y) * 0.045}" for y in range(250, 1000, 66)),
            0.9,
            "#5c6870",
            0.4,
            broken=0.6,
        )
        c.wash(
            "".join(
                ink.ribbon([(x, y), (x + (500 - x) * 0.02, y + c.rand(40, 200))], c.rand(5, 16), 1)
                for x, y, _ in ink.along("M-20 180Q420 350 820 216", 34)
            ),
            "#c0c8c4",
            0.7,
            wet=2,
        )
        c.wash(_LISTENER, ink.linear("#94b4bc", "#7c9cac", "#b4c8c8"), 0.8, bloom=1.5, edge=2, loose=2.4)
        c.wash(ink.box(-20, 100, 330, 1020), ink.linear("#7c8ca0", ink.fade("#7c8ca0"), angle=0), edge=0)
        c.wash("M-20 170Q420 340 820 206V330Q420 420 -20 330Z", "#b0bcc8", wet=26)
        c.wash(
            ink.ribbon("M462 584Q474 604 498 598", 2, 7, 2) + ink.ribbon("M412 580C376 560 380 510 420 526", 3, 9, 3),
            "#7c9cac",
        )
        c.wash(
            "".join(
                ink.ribbon([(x, y), (x + 3, y + c.rand(50, 130))], 5, 1)
                for x, y in ((280, 880), (330, 884), (372, 870))
            ),
            "#a4bcc4",
        )
    ground = "M-20 1010Q420 976 820 1004V1220H-20Z"
    c.form(ground, ink.linear("#ecd0a4", "#c8946c"), shade=0)
    view = ink.View(horizon=900, eye=1.6)
    mesh = [
        [view.at(x + c.rand(-0.2, 0.2), 0, z + c.rand(-0.2, 0.2)) for x in ink.steps(-6, 6, 23)]
        for z in ink.steps(4, 12, 13)
    ]
    c.line(ink.lines(*mesh, *zip(*mesh, strict=True)), 1.1, "#6c4430", 0.7, broken=0.45)
    for cliff in (
        "M-20 640L30 700L40 790L84 850L96 950L150 1030L60 1070L-20 1130Z",
        "M820 420L776 520L770 640L736 730L740 860L700 940L690 1020L820 1090Z",
    ):
        c.form(cliff, ink.linear("#9c7460", "#3c343c"), loose=3)
        c.hatch(cliff, 70, 6, 0.6)
    c.form(ink.box(498, 822, 594, 990), "#fbf6ea")
    c.form(ink.box(508, 832, 584, 990), ink.linear("#2c74e8", _COBALT), shade=0)
    c.line("".join(ink.box(x, y, x + 22, y + 54) for x in (518, 552) for y in (846, 920)), 1.1, PAPER, 0.6)
    c.form(ink.ellipse(516, 910, 4), "#f0c850", line=0.6, shade=0)
    c.form(ink.box(486, 988, 606, 1004), "#d8d0c4")
    ink.foliage(c, 632, 950, 22, 24, "#7ca478", "#3c6450", 7)
    c.form(ink.polygon((616, 972), (648, 972), (642, 1004), (622, 1004)), "#c06c48")
    thread = ink.curve((556, 990), (560, 1016), (590, 1050), (480, 1096), (400, 1130), (430, 1170), (380, 1210))
    c.form(ink.ribbon(thread, 5, 7, 11, 22), "#2c74e8", line=0, shade=0)
    buds = [(x + c.rand(-30, 30), y + c.rand(-10, 10)) for x, y, _ in ink.along(thread, 36)[5:]]
    c.line("".join(f"M{x} {y}l2 -18m-2 18l-7 -9" for x, y in buds), 1.5, "#38683c")
    c.form("".join(ink.star(x + 2, y - 20, 7, 5, 0.6) for x, y in buds), PAPER, line=0.5, shade=0, loose=0.2)
    boy = ink.figure(460, 1020, 150, "look-up", age="child", outfit="jacket", hands=((496, 888), None))
    c.wash(ink.cast(boy.outline, boy.foot, (300, 1060)), "#9c90a8")
    ink.person(c, boy, "#a04830")
