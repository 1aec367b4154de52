"""In a cage that he could walk out of, a cellist plays to a wood full of birds."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_PERCHED = "M-20 12L-8 -4C-6 -14 0 -17 2 -19C2 -28 14 -28 15 -22L21 -20L15 -18C17 -6 10 2 -2 2Z"


def _bars(c: Sheet, angles: range, colour: str, width: float) -> None:
    bars = ""
    for angle in angles:
        dx, dy = ink.polar(0, 0, 235, angle)
        bars += ink.ribbon(
            f"M430 250C{430 + dx * 0.6} 260 {430 + dx} {380 - dy * 0.1} {430 + dx} {540 - dy * 0.16}L{430 + dx} {920 + dy * 0.14}",
            width,
        )
    c.form(bars, colour, line=0.6, shade=0, loose=0.4)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#2c4c3c", "#5c8458", "#3c6448", "#1c3432"), bloom=1.4)
    c.glow(430, 660, 400, "#dce098", 0.8)
    c.wash(
        "".join(
            ink.ribbon(
                [(x, 1220), (x + (400 - x) * 0.1 + c.rand(-14, 14), 600), (x + (400 - x) * 0.25, -20)], w, w * 0.5
            )
            for x, w in ((150, 34), (270, 18), (560, 22), (690, 40))
        ),
        "#b0c4ac",
        wet=2,
    )
    c.wash(ink.leaves(c, c.scatter((0, 0, 800, 220), 26) + c.scatter((0, 1050, 800, 1200), 18), 70, 20), "#6c9078")
    c.form(
        ink.ribbon([(20, 1220), (45, 700), (30, 300), (60, -20)], 120, 80, 70)
        + ink.ribbon([(40, 260), (200, 130), (430, 105), (640, 120), (820, 50)], 62, 40, 22),
        "#20302e",
        shade=0,
        loose=2,
    )
    for boughs in (
        ((60, 420), (150, 370), (280, 300)),
        ((60, 570), (120, 530), (180, 520)),
        ((60, 730), (120, 690), (180, 690)),
        ((60, 900), (120, 850), (175, 850)),
        ((820, 300), (690, 300), (560, 250)),
        ((820, 470), (740, 430), (650, 410)),
        ((820, 620), (750, 590), (685, 590)),
        ((820, 790), (750, 750), (685, 750)),
        ((60, 1150), (220, 1100), (400, 1115)),
        ((820, 1040), (660, 1090), (480, 1150)),
        ((150, 128), (430, 86), (740, 76)),
    ):
        spine = ink.curve(*boughs)
        c.wash(ink.ribbon(spine, 15, 4), "#303c38")
        seats = ink.along(spine, round(abs(boughs[0][0] - boughs[2][0]) / 25))
        near = 1.6 if boughs[0][1] > 1000 else 1.05
        flocks = ["", "", ""]
        for x, y, _ in seats:
            flocks[c.random.randrange(3)] += ink.placed(
                _PERCHED, x + c.rand(-7, 7), y - 5, near * c.rand(0.65, 1.25), c.rand(-16, 12), x > 430
            )
        for flock, colour in zip(flocks, ("#e8e8cc", "#9cb8a0", "#c8b478"), strict=True):
            c.form(flock, colour, line=0.8, shade=0.6, loose=0.2)
    c.line(ink.ellipse(430, 130, 20, 46) + ink.ellipse(430, 195, 22), 6, PAPER, broken=0)
    c.line(ink.ellipse(430, 130, 20, 46) + ink.ellipse(430, 195, 22), 7, "#d8a030", broken=0)
    _bars(c, range(200, 350, 28), "#b8a050", 4)
    c.form(ink.ellipse(430, 920, 240, 34), "#8c7038")
    for colour in ("#48406c", "#d8582c", "#e89040"):
        berries = "".join(ink.ellipse(x, y, 5) for x, y in c.scatter((225, 900, 640, 948), 42))
        c.form(berries, colour, line=0.5, shade=0, loose=0.2)
    c.form(
        "".join(
            ink.placed(ink.ellipse(0, -44, 8, 12) + ink.box(-2, -36, 2, 6), x, 922, turn=c.rand(-50, 50))
            for x in (265, 320, 390, 480, 545, 590)
        ),
        "#eceff0",
        line=0.8,
        shade=0,
        loose=0.2,
    )
    c.glow(430, 720, 210, "#f8f0b0", 0.85)
    c.line("M335 745V330M525 745V330", 1.6, "#8c7038", broken=0)
    c.form(ink.box(322, 740, 538, 751, 5), "#b08430")
    c.form("M385 720Q362 790 340 830L372 806L368 842Q400 790 408 740Z", "#22242e", shade=0)
    ink.person(
        c,
        ink.figure(
            398, 740, 255, ink.Pose((0, -4), 14, 34, ((16, -8), (24, -38)), ((24, 26), (16, 28))), outfit="jacket"
        ),
        "#22242e",
        hair="#d8d8d0",
    )
    with c.at(464, 765, 1.05, -10):
        c.form(
            "M0 -72C34 -74 34 -44 20 -34Q14 -20 28 -12C46 20 24 40 0 40C-24 40 -46 20 -28 -12Q-14 -20 -20 -34C-34 -44 -34 -74 0 -72Z",
            "#c86c28",
            loose=0.3,
        )
        c.form(
            ink.box(-3.5, -134, 3.5, -26) + ink.ellipse(0, -138, 7) + ink.leaf(0, 4, 34, 90, 0.2),
            "#2c2428",
            line=0.5,
            shade=0,
            loose=0.2,
        )
        c.line("M-13 -20q-5 10 0 22M13 -20q5 10 0 22M0 40V64", 1.6, broken=0)
        c.line("M-34 -46L70 -6", 2, PAPER, broken=0)
    _bars(c, range(0, 181, 60), "#f0b838", 8)
    hoops = ink.ribbon("M195 540Q430 464 665 540", 8) + ink.ribbon("M200 505Q430 430 660 505", 5)
    hoops += "".join(ink.ribbon(ink.ellipse(x, y, 13), 3) for x, y, _ in ink.along("M208 519Q430 450 652 519", 16))
    c.form(hoops + "M385 262Q430 180 475 262Z", "#f0b838", line=0.7, shade=0.3, loose=0.3)
    c.form(
        "M188 918Q430 990 672 918V948Q560 1010 450 1012L430 1056L410 1012Q300 1010 188 948Z",
        ink.linear("#fbd468", "#d89c28", "#7c5824", angle=10),
    )
    c.wash("".join(ink.leaf(x, y, 22, 90, 0.35) for x, y, _ in ink.along("M205 928Q430 1004 655 928", 22)), "#b08c50")
