"""A deep-sea diver tends a potted cactus on the sea bed, watering it with dry sand."""

from card_art import kit
from card_art.kit import Canvas, Light

COPPER, SUIT, SAND = "#dc8440", "#c8b088", "#ffdc90"


def _sea(c: Canvas) -> None:
    kit.sky(c, "#58d0e4", "#1c8cc8", "#14589c", bottom=1000)
    c.dabs((0, 0, 800, 110), "#e8ffff", 70, length=110, width=7, opacity=0.4)
    for x, y, width in ((30, 520, 150), (170, 760, 130), (770, 470, 190), (430, 800, 130)):
        c.fill(
            kit.ribbon([(x, 1040), (x + 14, y + 140), (x - 6, y)], width * 1.4, width * 0.7, width * 0.5),
            "#14609c",
            0.5,
        )
    for across, down in c.scatter((380, 90, 640, 260), 22):
        c.fill(
            kit.leaf(across, down, 30, 175, 0.3)
            + kit.polygon((across - 4, down), (across + 9, down - 7), (across + 9, down + 5)),
            "#1474b0",
            0.55,
        )
    kit.ground(c, [(-40, 1010), (250, 980), (560, 1000), (840, 970)], "#8cb8b0", "#38708c")
    for x in (60, 190, 320, 470):
        c.beam((x, -30), (x * 1.3 + 40, 1150), 40, 170, "#e8fff4", 0.5)
    c.fill(kit.ellipse(290, 1090, 270, 66), SAND, 0.7, 24)
    c.dabs((0, 1020, 800, 1200), ["#fff4c8", "#286488"], 100, length=80, width=4, opacity=0.3)


def _cactus(c: Canvas) -> None:
    c.shadow(220, 1116, 130, 20)
    limbs = (("M190 880C90 890 84 830 86 750", 58), ("M210 920C310 930 314 880 312 820", 54), ("M200 990V690", 104))
    for spine, width in limbs:
        outline = kit.ribbon(spine, width * 0.85, width)
        for x, y, heading in kit.along(outline, 34):
            c.line(kit.curve((x, y), kit.polar(x, y, 15, heading - 90 + c.rand(-25, 25))), "#fff8d8", 2)
        with c.inside(outline, "#4cac5c"):
            for shift in (-0.28, 0, 0.28):
                with c.at(width * shift, -10):
                    c.line(spine, "#1c6c4c", 4, 0.6)
                    for x, y, _ in kit.along(spine, 7):
                        c.fill(kit.star(x, y, 7, 5, 0.25), "#fff8d8")
    c.form("M126 990H274L254 1114H146Z", "#d8643c")
    c.line("M140 1056l20 -16l20 16l20 -16l20 16l20 -16l20 16", "#fff0c8", 5)
    c.form("M130 974Q200 930 270 974Z", SAND, shade=0.4)
    c.form(kit.box(114, 970, 286, 1008, 8), "#e8784c")
    c.glow(186, 630, 130, "#ffb0d0", 0.8)
    for reach, colour in ((62, "#f4508c"), (42, "#ffa8c8")):
        for angle in range(-200, 20, 24):
            c.fill(kit.leaf(186, 644, reach, angle, 0.36), colour)
    c.dot(186, 636, 10, "#ffe060")


def _limb(c: Canvas, spine: str, *widths: float, colour: str = SUIT) -> None:
    c.cast(kit.ribbon(spine, *widths), 4, 8, 6, 0.3)
    with c.inside(kit.ribbon(spine, *widths), colour):
        for x, y, heading in kit.along(spine, 8)[2:-1]:
            with c.at(x, y, turn=heading + c.rand(-16, 16)):
                c.line("M0 -34Q12 0 0 40", "#786454", 3, 0.45)


def _diver(c: Canvas) -> None:
    hose = "M640 440C790 380 700 230 620 190S560 40 600 -20"
    c.line(hose, "#542c3c", 20)
    c.line(hose, "#b86c54", 12, dash="3 14")
    c.shadow(590, 1116, 220, 28)
    _limb(c, "M640 880L612 1060Q640 1084 730 1064", 116, 96, 74, colour="#a8987c")
    c.form("M722 1020Q790 1010 790 1050V1120H750Q736 1090 716 1092Z", "#584c58")
    _limb(c, "M620 880Q500 860 474 910L480 1050", 120, 100, 78)
    c.form("M438 1030H522V1110H384Q380 1066 438 1062Z", "#584c58")
    c.form(kit.box(380, 1100, 526, 1120, 6) + "M384 1102Q384 1072 420 1066V1102Z", COPPER)
    with c.inside(kit.blob((560, 590), (690, 610), (732, 760), (704, 910), (580, 912), (526, 760)), SUIT):
        c.line("M520 834Q630 880 740 830", "#5c3c34", 34)
        for x in (570, 630, 690):
            c.form(kit.box(x - 20, 826, x + 20, 880, 6), "#8890a0")
    _limb(c, "M570 660Q500 660 456 590", 80, 64, 54, colour="#a8987c")
    c.form("M490 570Q590 540 704 580Q716 660 600 690Q500 670 490 570Z", COPPER, shade=1.2)
    for across, down, _ in kit.along("M508 602Q590 720 688 610", 7):
        c.dot(across, down, 7, kit.radial("#fff0b0", "#a85428"))
    with c.at(570, 462, turn=-14):
        with c.inside(
            kit.ellipse(0, 0, 130) + kit.box(-84, 90, 84, 132, 14) + kit.box(-22, -148, 22, -110, 6),
            COPPER,
            shade=1.3,
            rim=1.6,
        ):
            c.fill(kit.ellipse(-30, -92, 56, 17, -16), "#fff4d0", 0.85, 5)
            c.line("M-90 106Q0 130 90 106M40 -126Q84 0 50 118", "#8c4424", 4, 0.7)
            c.specks((30, 0, 130, 120), "#68c8b0", 40, 7, 0.6)
        c.form(kit.ellipse(102, 0, 21, 42), "#f8c060")
        c.fill(kit.ellipse(104, 0, 12, 31), "#184468")
        c.form(kit.ellipse(-44, 12, 88, 90), "#f8c060")
        with c.clip(kit.ellipse(-46, 12, 70, 73)):
            c.dot(-46, 12, 76, "#20304c")
            kit.head(c, -42, 16, 64, kit.Look(age="adult", skin=kit.SKINS[2], hair_colour="#3c2428"), "asleep")
            c.fill(
                kit.ribbon("M-44 44Q-64 54 -80 40", 11, 10, 1) + kit.ribbon("M-40 44Q-20 54 -4 40", 11, 10, 1),
                "#3c2428",
            )
            c.line("M-102 6Q-98 -36 -60 -48", "#ffffff", 7, 0.55)
        for angle in range(0, 360, 40):
            c.dot(*kit.polar(-45, 12, 80, angle), 4, "#8c4424")
    for across, down, _ in kit.along("M540 300C470 220 560 140 490 20", 11):
        radius = c.rand(5, 17)
        c.dot(across + c.rand(-16, 16), down, radius, kit.radial((0.6, "#ffffff", 0.1), (1, "#ffffff", 0.9)))


def _watering_can(c: Canvas) -> None:
    c.fill("M270 610Q226 700 226 960H274Q262 720 296 640Z", kit.linear(SAND, kit.fade(SAND, 0.35)), 0.85)
    for _ in range(420):
        fall = c.rand(0, 1)
        c.dot(
            284 - 40 * fall**0.4 + c.rand(-16, 16) * (1 + fall),
            626 + fall * 340,
            c.rand(0.8, 2.4),
            c.pick([SAND, "#fff8d8", "#e8a850"]),
        )
    with c.at(430, 690, turn=-26):
        c.line("M40 -40C110 -60 110 50 46 40M-40 -52C-40 -110 40 -110 40 -52", "#c83c5c", 10)
        c.form(kit.ribbon([(-44, 30), (-96, -108)], 26, 14) + kit.box(-54, -56, 54, 60, 10), "#f0607c")
        c.form(kit.ellipse(-100, -118, 26, 12, -40), "#f8c060")
        c.line("M-52 -36H52M-52 42H52", "#ffd0d0", 4)
    _limb(c, "M670 680Q660 790 540 690", 84, 70, 56)
    c.form(kit.ellipse(508, 662, 34, 28, 40) + kit.ellipse(446, 592, 28, 24), "#6c4438")


def _pufferfish(c: Canvas) -> None:
    with c.at(130, 420, turn=24):
        c.form("M-56 0L-112 -32Q-100 0 -112 32Z", "#f0a048")
        c.fill(kit.star(0, 0, 82, 24, 0.72), "#fff0c0")
        with c.inside(kit.ellipse(0, 0, 64), kit.linear("#f0b848", "#ffe8a0", "#fff8e0")):
            c.specks((-60, -60, 30, -10), "#b86c30", 30, 4)
        kit.face(c, 8, -6, 58, "calm", (0.6, 1), turn=0.7, nose=False, blush=1.8)
        c.form(kit.leaf(-20, 14, 36, 160, 0.6), "#f0a048")
    for x, y, size in ((236, 390, 1), (262, 336, 1.4)):
        with c.at(x, y, size, 14):
            c.fill("M0 14C-30 -6 -10 -24 0 -8C10 -24 30 -6 0 14Z", "#ff9cbc")


def paint(c: Canvas) -> None:
    c.light = Light(-115, "#f4ffe8", "#1c4c88")
    _sea(c)
    c.glow(300, 660, 400, "#d8fff0", 0.6)
    _cactus(c)
    _diver(c)
    _watering_can(c)
    _pufferfish(c)
    for x, y, colour in ((40, 1030, "#e87c94"), (372, 1000, "#68a8c0"), (780, 990, "#c878a8")):
        for angle in range(-150, -20, 22):
            fork = kit.polar(x, y, 36, angle)
            c.line(
                "".join(kit.curve((x, y), fork, kit.polar(*fork, c.rand(18, 34), angle + way)) for way in (-25, 25)),
                colour,
                6,
                0.8,
            )
    c.form(kit.star(330, 1156, 30, 5, 0.42, 14), "#f4708c")
    for x in (0, 24, 50, 770, 796):
        c.fill(
            kit.ribbon(f"M{x} 1220q-30 -60 0 -110t{c.rand(-10, 10):.0f} {c.rand(-130, -60):.0f}", 22, 26, 2), "#0c4c68"
        )
    with c.layer(0.75, blend="multiply"):
        c.background(kit.radial((0.4, "#ffffff"), (1, "#3c68b0"), centre=(0.42, 0.5), radius=0.78))
    c.specks(c.area, "#e8ffff", 120, 2.4, 0.6)
