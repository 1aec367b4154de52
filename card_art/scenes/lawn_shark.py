"""A huge shark swims under the lawn, circling a picnic where only the toddler is awake."""

from card_art import kit
from card_art.kit import Canvas, Light

SPINE = "M330 130C90 260 50 560 170 790C270 970 480 1000 670 800"
DEEP = "#0c4048"


def _lawn(c: Canvas) -> None:
    x: float
    c.background(kit.linear("#a8d850", "#68b440", angle=120))
    _shark(c)
    # The stripes and blades go over the shark, which sinks it under the turf.
    with c.at(400, 600, 1, 24):
        for x in range(-720, 720, 180):
            c.fill(kit.box(x, -800, x + 90, 800), "#c8f078", 0.17, 3)
    for x, y in c.scatter(c.area, 1900):
        tuft = "".join(kit.leaf(x, y, c.rand(10, 22), angle, 0.16) for angle in (-115, -85, -55))
        c.fill(tuft, c.pick(["#3c8c38", "#58a848", "#98cc58"]), 0.6)


def _shark(c: Canvas) -> None:
    body = kit.ribbon(SPINE, 22, 70, 150, 215, 250, 240, 170)
    body += kit.blob((600, 740), (690, 706), (756, 700), (760, 770), (710, 890), (600, 900))
    body += kit.blob(
        (350, 140), (290, 110), (340, 40), (400, -10), (400, -10), (384, 90), (490, 150), (490, 150), (400, 168)
    )
    body += kit.blob((330, 1000), (480, 1020), (400, 1130), (250, 1190), (250, 1190), (320, 1090))
    body += kit.blob((340, 820), (350, 730), (316, 630), (316, 630), (420, 710), (470, 830))
    body += kit.blob((100, 440), (20, 400), (20, 400), (60, 540)) + kit.blob(
        (160, 440), (240, 420), (240, 420), (170, 540)
    )
    for width, opacity in ((130, 0.2), (70, 0.25)):
        c.line(body, "#2c8040", width, opacity, 4)
    c.fill(body, DEEP, 0.7, 16)
    with c.layer(0.9, 1.2), c.inside(body, "#14545c", rim=0, shade=0.9, texture=0):
        c.line(SPINE, "#38888c", 50, 0.6, 22)
        c.line(
            "M470 960q26 30 16 76M500 950q26 30 18 74M530 936q26 28 22 72M470 860q6 -30 -14 -56M498 848q6 -30 -16 -56",
            "#062830",
            6,
        )
    with c.clip(mouth := "M596 916Q690 850 756 742Q770 860 690 904Q640 930 596 916Z"):
        c.fill(mouth, "#581828")
        for edge, turn in (("M596 916Q690 850 756 742", 90), ("M596 920Q760 930 760 742", -90)):
            for x, y, heading in kit.along(edge, 10):
                c.fill(
                    kit.polygon(
                        kit.polar(x, y, 12, heading), kit.polar(x, y, -12, heading), kit.polar(x, y, 27, heading + turn)
                    ),
                    "#fffcec",
                )
    c.fill(kit.ellipse(640, 808, 25, 17, -35), "#f8f0b0")
    c.dot(643, 802, 12, "#081820")
    c.dot(639, 797, 3.5, "#ffffff")
    c.line("M612 806Q630 780 664 780", "#062830", 6)


def _fin(c: Canvas) -> None:
    wake = "M330 130C110 250 66 540 170 780"
    c.fill(kit.ribbon(wake, 2, 12, 40), "#684028")
    for x, y, _ in kit.along(wake, 26):
        kit.flower(c, x + c.rand(-26, 26), y + c.rand(-12, 12), c.rand(9, 16), "#ffffff", "#f8c030")
    c.fill(kit.ellipse(225, 850, 110, 40, 42), "#583420")
    c.fill("M160 800L300 910L130 900Z", "#041c24", 0.5, 6)
    with c.inside(
        "M160 796C200 750 200 690 170 620C290 660 330 790 300 906Q220 880 160 796Z", "#94acb8", rim=1.6, angle=60
    ):
        c.line("M230 720l36 10M234 744l36 10", "#e8f0f0", 3, 0.7)
    for x, y, size in ((292, 920, 28), (244, 908, 22), (204, 880, 18), (326, 884, 20)):
        c.form(kit.ellipse(x, y, size), "#78c040")
        c.line(kit.curve(*(kit.polar(x, y, size * (0.85 - a / 800), a) for a in range(0, 620, 40))), "#583420", 4)
    c.specks((200, 860, 380, 980), ["#684028", "#a8e060"], 40, 6)


def _picnic(c: Canvas) -> None:
    x: float
    y: float
    with c.at(545, 440, 1, 14):
        cloth = kit.blob(
            (-190, -200),
            (-190, -200),
            (0, -192),
            (190, -204),
            (190, -204),
            (198, 0),
            (188, 200),
            (188, 200),
            (0, 192),
            (-192, 204),
            (-192, 204),
            (-184, 0),
        )
        c.cast(cloth, -5, 7, 4)
        with c.inside(cloth, "#fff8ec", shade=0.3):
            for offset in range(-180, 200, 60):
                c.line(f"M{offset} -220V220M-220 {offset}H220", "#e83030", 1, 0.5)
                c.fill(kit.box(offset, -220, offset + 30, 220), "#e83030", 0.55)
                c.fill(kit.box(-220, offset, 220, offset + 30), "#e83030", 0.55)
        for x, look in (
            (
                -90,
                kit.Look(
                    "adult", kit.SKINS[1], "long", "#683020", "dress", "#3868b8", legs=kit.SKINS[1], pattern="dots"
                ),
            ),
            (
                24,
                kit.Look("adult", kit.SKINS[3], "curly", "#281c24", "trousers", "#fce8b0", legs="#384c68", beard=True),
            ),
        ):
            c.shadow(x - 8, -20, 66, 170, 0.45)
            kit.person(c, x, 140, 310, look, "stand", "asleep", hands=((x - 8, -30), (x + 14, -44)), tilt=-x * 0.2)
        c.form(kit.box(104, -160, 176, -60, 14), "#c88c48", texture=2)
        c.line("M140 -164V-56", "#784828", 8)
        for y, colour in ((0, "#f8c030"), (76, "#68b048")):
            c.form(kit.ellipse(136, y, 31), "#ffffff", shade=0.5)
            c.form(kit.ellipse(136, y, 17), colour)
    c.shadow(596, 706, 50, 16)
    look = kit.Look(
        skin=kit.SKINS[2], hair="pigtails", outfit="dress", colour="#fcd030", legs=kit.SKINS[2], shoes="#e83030"
    )
    x, y = kit.person(c, 596, 706, 175, look, "walk", "happy", view="side", hands=(None, (668, 650)), lean=16).hands[1]
    with c.at(x + 18, y + 4, 1, 14):
        for drop, colour in ((9, "#f8e0b0"), (4, "#e84838"), (0, "#fff0cc")):
            c.fill(kit.polygon((-22, -16 + drop), (32, -8 + drop), (-8, 18 + drop)), colour)


def _mower(c: Canvas) -> None:
    shell = "M-56 -44H10a15 15 0 0 0 14 20a15 15 0 0 0 16 20a13 13 0 0 0 18 12V44H-56Z"
    c.cast(shell, -6, 8, 4)
    c.line("M-50 -30L-140 -38V38L-50 30", "#404050", 7)
    c.line("M-48 -50h22M-48 50h22M22 50h22M84 -50l16 16", "#282830", 16)
    c.form(shell, "#e83830")
    c.form(kit.ellipse(-16, 6, 24), "#585868")


def paint(c: Canvas) -> None:
    c.light = Light(-50, "#fff8c8", "#184860")
    c.finish.vignette = 0.8
    _lawn(c)
    _fin(c)
    _picnic(c)
    with c.at(660, 1100, 1, -20):
        _mower(c)
    for x, y, radius in ((800, 20, 130), (0, 1190, 140), (0, 20, 100)):
        c.shadow(x - 16, y + 24, radius * 1.3, radius * 1.3)
        kit.foliage(c, x, y, radius, radius, "#38884c")
        for spot in c.scatter((x - radius * 0.7, y - radius * 0.7, x + radius * 0.7, y + radius * 0.7), 18):
            kit.flower(c, *spot, 11, "#ffd8d8", "#e83030")
