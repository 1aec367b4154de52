"""An opened letter holds a valley at sunrise, and a tiny traveller runs home into it."""

from card_art import ink
from card_art.ink import Sheet

_OPENING = "M-270 -130L-24 -392Q0 -412 24 -392L270 -130L0 110Z"
_POCKET = "M-270 -130L-20 84Q0 98 20 84L270 -130V220H-270Z"


def paint(c: Sheet) -> None:
    c.light = -150
    c.wash(c.whole, ink.linear("#68748c", "#444c68", "#2c3048", angle=40), bloom=1.4)
    c.form(ink.box(-20, 800, 820, 1220), ink.linear("#6c6878", "#34344c"), shade=0)
    c.line("".join(f"M{x} 800L{(x - 400) * 2.2 + 400} 1200" for x in range(20, 800, 110)), 1.2, strength=0.6)
    c.glow(340, 500, 420, "#e8a890", 0.3)
    c.form(ink.ribbon("M640 250C770 220 770 420 690 480", 24), "#8898b4")
    jug = "M440 150Q480 180 540 170Q600 164 652 172C620 270 640 330 690 420C750 540 720 720 660 820H450C380 700 380 520 440 420C490 330 490 230 440 150Z"
    c.form(jug, ink.linear("#d4d8dc", "#94a4c0", "#4c587c", angle=10))
    with c.clip(jug):
        c.wash(
            "".join(
                ink.ribbon(f"M400 {y}Q560 {y + 44} 740 {y}", w) for y, w in ((210, 12), (232, 4), (430, 5), (560, 5))
            ),
            "#788cb8",
        )
        c.wash(
            "".join(
                ink.leaf(x, y, 40, a, 0.35) for x, y, _ in ink.along("M420 500Q560 540 740 490", 9) for a in (-60, 40)
            ),
            "#788cb8",
        )
    c.glow(700, 850, 110, "#ff9c70", 0.45)
    for y in range(900, 790, -19):
        with c.at(706 + c.rand(-8, 8), y, turn=c.rand(-4, 4)):
            c.form(ink.box(-76, 0, 76, 19), "#ffa070", line=0, shade=0)
            c.form("M-80 14L-56 -22H70L80 14Z", "#b4b0b8", line=1, shade=0)
    c.line("M652 784L706 812L770 784", 1)
    c.line("M704 782L708 920M706 800c-40 -40 -44 10 0 0c40 -40 44 10 0 0", 3, "#54384c", broken=0)
    c.wash("M90 905L640 860L700 930L150 960Z", "#8884a0", wet=8)
    c.lift("M300 890H430L560 1200H20Z", 0.6, wet=22)
    c.wash("M300 890H430L560 1200H20Z", "#ffb890", wet=22)
    with c.at(340, 664, 1.03, -5):
        c.form(_OPENING, "#f4e8d0", shade=0)
        inside = "M-250 -128L0 -388L250 -128L0 110Z"
        c.wash(inside, ink.linear("#8c9cc4", "#f4a898", "#ff8460", "#ffc080", "#ffc080"), bloom=1.2)
        with c.clip(inside):
            c.lift(
                "".join(
                    ink.polygon((0, -130), ink.polar(0, -130, 300, a), ink.polar(0, -130, 300, a + 7))
                    for a in range(-170, 0, 19)
                ),
                0.25,
                wet=2,
            )
            c.glow(0, -140, 130, "#ffe0a0", 0.9)
            c.lift(ink.ellipse(0, -138, 38))
            for y, colour in ((-122, "#e8948c"), (-84, "#b884a0"), (-40, "#8478a0"), (8, "#566490")):
                dip = c.rand(-40, 40)
                ridge = [(x, y - abs(x - dip) * 0.3 + c.rand(-9, 9)) for x in ink.steps(-280, 280, 17)]
                c.form(ink.curve(*ridge) + "V120H-280Z", ink.linear(colour, "#f4ccb8"), line=0, shade=0)
            c.form(
                ink.ribbon([(-10, -30), (14, -4), (-16, 26), (12, 60), (0, 100)], 2, 8, 22), "#ffe4b8", line=0, shade=0
            )
            c.wash(
                "".join(
                    ink.fir(c, x, 104 - abs(x) * 0.84, c.rand(34, 62))
                    for x in (-200, -180, -156, -136, -112, -90, -66, 104, 128, 150, 176)
                ),
                "#566488",
            )
            ink.house(c, 52, 30, 36, "#fbf0e0", "#8c4040")
            c.lift(ink.ribbon([(60, 0), (52, -26), (72, -52), (62, -90)], 3, 7, 11, 2), 0.8, wet=1.5)
            c.wash("".join(ink.bird(x, y, 18) for x, y in ((-60, -230), (-30, -250), (50, -210))), "#6c4c68")
        c.form(_POCKET, ink.linear("#fcf2dc", "#e4d8c8", "#bcb4bc", angle=60), shade=0, line=1.5)
        c.wash("M-270 220L-54 56L0 94L54 56L270 220Z", "#f0e4d8")
        with c.clip(_POCKET):
            c.wash(ink.ellipse(0, 30, 170, 90), "#fcc8a4", 0.8, wet=30)
        c.line("M-270 220L-54 56M270 220L54 56", 1.3, strength=0.8)
        c.form(ink.blob(*(ink.polar(0, -384, c.rand(22, 29), a) for a in range(0, 360, 36))), "#d84c3c")
        c.line(ink.ellipse(0, -384, 14), 1.3)
    c.wash(ink.ribbon([(340, 900), (230, 1040), (90, 1150)], 24, 40), "#8884a0", wet=6)
    c.form(
        "M352 752C320 850 270 940 206 1020L160 990C220 900 290 810 352 752Z",
        ink.linear("#ffe0c8", "#9ca4bc"),
        shade=0.3,
    )
    c.line("M350 758L184 1004", 1, strength=0.6)
    handle = ink.ribbon([(182, 1006), (130, 1074), (88, 1126)], 44, 26, 36, 56, 34)
    c.form(handle, ink.linear("#f0e4cc", "#b8a490"))
    c.line(ink.ellipse(104, 1106, 22, 11, -52) + "M166 1000l30 22M160 1010l26 20", 1.1)
    runner = ink.Pose((1, -50), 6, 0, ((38, -98), (-34, -96)), ((4, 0), (-8, -20)))
    ink.person(
        c,
        ink.figure(240, 926, 150, runner, back=True, outfit="dress", hair="long", wind=-0.8, scarf=50),
        "#303858",
        accent="#ff7450",
    )
    with c.at(276, 1066, turn=14):
        c.form(ink.box(-26, -18, 26, 18, 5), "#b87850")
        c.line("M-9 -18V-27H9V-18M-15 -18V18M15 -18V18", 1.8)
