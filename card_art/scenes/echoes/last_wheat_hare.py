"""The last standing wheat sits up as a hare, and the reaper lays down her scythe."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_HARE = (
    "M70 980C30 860 70 700 220 640C280 616 340 600 376 548C384 510 388 470 420 444C456 414 516 424 556 464"
    "C586 494 622 540 624 568C622 596 584 606 544 600C526 600 518 612 520 640C530 720 500 790 486 850"
    "L494 950Q540 958 540 984H426L400 850Q380 890 352 936Q410 946 410 984Z"
)


def _wheat(x: float, y: float, length: float, heading: float) -> str:
    grains = [ink.polar(x, y, length * share, heading) for share in ink.steps(0, 0.8, 5)]
    return "".join(ink.leaf(a, b, length * 0.3, heading + side, 0.26) for a, b in grains for side in (-28, 28))


def paint(c: Sheet) -> None:
    ink.sky(c, "#282c4c", "#545478", "#a88890", "#f4c498", bottom=880, clouds=3)
    ink.hills(c, 866, "#9088a0", 34, foot=890)
    c.wash(ink.box(0, 868, 800, 1220), ink.linear("#c8a888", "#80665c", "#342c3c"), bloom=1.3)
    c.wash(
        "".join(ink.polygon((660 + x * 0.1, 870), (660 + x, 1220), (730 + x, 1220)) for x in range(-2000, 700, 190)),
        "#c8bcc0",
        dry=0.2,
    )
    c.wash(
        "".join(
            ink.placed("M-12 0L-4 -20L-10 -32H10L4 -20L12 0Z", x, y, s)
            for x, y, s in ((580, 886, 0.7), (690, 880, 0.5), (745, 900, 1))
        ),
        "#786070",
    )
    c.wash("M70 975H540L430 1120H-20V1030Z", "#9c90a8", wet=12)
    c.glow(330, 680, 380, "#e8b060", 0.3)
    for x, y, length, heading in ((462, 446, 350, -100), (428, 462, 370, -128)):
        with c.at(x, y, turn=heading):
            c.form(ink.leaf(-20, 0, length, 0, 0.13), "#b87830", line=0, shade=0)
            for index, reach in enumerate(ink.steps(length - 80, 20, 9)):
                size = 56 + min(index, 8 - index) * 7
                c.line(f"M{reach + 30} -16l130 -44M{reach + 30} 16l130 44", 1.1, PAPER, 0.6)
                for side in (-27, 27):
                    c.form(ink.leaf(reach, 0, size, side, 0.3), "#f4c858", line=0.9, shade=0.5, loose=0.4)
    c.form(_HARE, ink.linear("#fcdc78", "#e8ac40", "#94582c"), line=0, shade=0, loose=2)
    with c.clip(_HARE):
        c.wash(
            "M190 720C320 690 400 800 350 936L400 850L420 990H330C370 830 300 730 190 720ZM400 560Q470 630 540 600L520 670Q440 650 400 560Z",
            "#c89868",
            wet=7,
        )
        c.line(
            "".join(f"M{x} {y}q-4 -60 {c.rand(4, 30):.0f} -120" for x, y in c.scatter((40, 740, 540, 1090), 320)),
            1.2,
            "#94602c",
            0.7,
        )
        c.wash(
            "".join(_wheat(x, y, 46, c.rand(-100, -66)) for x, y in c.scatter((50, 640, 530, 930), 60)),
            "#d8a458",
            loose=0.2,
        )
        c.form(
            "".join(_wheat(x, y, 50, c.rand(-100, -66)) for x, y in c.scatter((50, 640, 530, 900), 46)),
            "#fce8a0",
            line=0,
            shade=0,
            loose=0.2,
        )
        c.wash(
            ink.ribbon("M400 480Q470 400 550 470Q590 510 624 570", 70, 44, 24) + ink.ellipse(450, 560, 60, 36),
            "#e0b078",
            wet=12,
        )
        for colour in ("#c88c40", "#fce8a0"):
            fur = "".join(
                ink.leaf(x, y, c.rand(20, 36), 205 - (y - 430) * 0.3, 0.09)
                for x, y in c.scatter((390, 420, 610, 640), 110)
            )
            c.form(fur, colour, line=0, shade=0, loose=0.2)
    back = ink.along("M66 930C44 830 90 710 220 650C280 626 340 610 384 556", 34)
    c.form(
        "".join(_wheat(x + 6, y + 10, c.rand(44, 70), -105 + c.rand(-22, 14)) for x, y, _ in back),
        "#f4cc68",
        line=0,
        shade=0,
        loose=0.2,
    )
    c.lift(ink.leaf(484, 496, 70, 16, 0.36), 0.6, wet=3)
    c.form(ink.ellipse(520, 506, 20, 16, 20), "#38242c", line=1, shade=0, loose=0.3)
    c.lift(ink.ellipse(526, 500, 4))
    c.wash(ink.leaf(606, 556, 22, 50, 0.5), "#684038")
    c.line("M596 574q60 -20 120 -10M596 578q60 0 112 26M592 582q44 16 76 56", 1.2, PAPER, 0.8)
    stalks = "".join(
        ink.leaf(x, y, c.rand(50, 130), c.rand(-102, -78), 0.02) for x, y in c.scatter((44, 984, 548, 1016), 260)
    )
    c.form(stalks, ink.linear("#e8b858", "#84542c"), line=0, shade=0, loose=0.2)
    c.form(
        "".join(ink.ellipse(x, y, c.rand(6, 10), 6) for x, y in c.scatter((60, 900, 520, 1000), 16)),
        "#dc3828",
        line=0,
        shade=0,
    )
    c.wash(ink.ellipse(630, 1078, 60, 9), "#908098", wet=3)
    ink.person(c, ink.figure(650, 1074, 195, "reach", outfit="dress", hair="bun", flip=True, wind=0.5), "#f8f0e0")
    c.form(
        ink.ribbon([(400, 1140), (590, 1112)], 5) + "M402 1142Q380 1100 460 1078Q408 1106 414 1140Z",
        "#dcd8d4",
        line=0.7,
        shade=0,
    )
    ink.grass(c, (0, 1020, 800, 1200), 150, 12, "#48383c")
    c.spatter((420, 40, 800, 380), PAPER, 40, 1.6)
