"""A herdsman's horn pours out the mist that hides his village from an army."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet


def _peaks(c: Sheet, crest: list[Point], lit: str, dark: str) -> None:
    shape = ink.polygon(*crest, (820, 720), (-20, 720))
    c.form(shape, ink.linear(lit, "#c8b4cc", "#a8bcd0", "#e8ecec"), line=0, shade=0, loose=3)
    with c.clip(shape):
        for x, y in crest[1::2]:
            c.wash(
                ink.polygon(
                    (x, y),
                    (x + 14, y + 60),
                    (x - 16, y + 110),
                    (x + 30, y + 200),
                    (x - 10, y + 380),
                    (x - 220, y + 240),
                ),
                ink.linear(dark, ink.fade(dark)),
                loose=3,
            )


def paint(c: Sheet) -> None:
    ink.sky(c, "#4c6488", "#a8b0c8", "#fbdccc", bottom=480)
    _peaks(c, [(-20, 330), (230, 210), (330, 290), (490, 95), (590, 230), (690, 165), (820, 300)], "#ff8c94", "#8490bc")
    c.wash(ink.box(0, 560, 800, 1220), ink.linear("#b8c8d4", "#7494ac", "#34546c"), wet=30)
    for y, height, colour in ((560, 55, "#8ca4bc"), (690, 80, "#6c8ca4"), (850, 110, "#4c6c84")):
        c.wash(
            "".join(
                ink.fir(c, x, y - (x - 400) * 0.16 + c.rand(-12, 20), height * c.rand(0.6, 1.2))
                for x in ink.steps(300, 820, 30)
            ),
            colour,
        )
        c.lift(ink.ribbon([(100, y + 60), (450, y + 26), (840, y - 30)], 70), 0.85, wet=16)
    cliff = ink.polygon(
        (-20, 350),
        (90, 362),
        (200, 372),
        (208, 396),
        (150, 470),
        (165, 600),
        (110, 760),
        (150, 930),
        (190, 1220),
        (-20, 1220),
    )
    c.form(cliff, ink.linear("#54607c", "#283c54", "#1c2c3c"), loose=3)
    with c.clip(cliff):
        c.lift("".join(ink.leaf(x, y, c.rand(60, 170), 98, 0.07) for x, y in c.scatter((0, 380, 200, 1000), 30)), 0.16)
    c.form(ink.ribbon([(0, 353), (90, 363), (198, 374)], 9), "#f4a0a0", line=0, shade=0)
    for end, bend in (
        ((840, 700), 800),
        ((840, 830), 900),
        ((840, 1010), 980),
        ((640, 1130), 1060),
        ((200, 1120), 1120),
    ):
        stream = ink.curve((455, 880), (580, bend), end)
        c.lift(ink.ribbon(stream, 100, 130, 110), 0.8, wet=15)
    for x, y, size in ((600, 850, 55), (690, 950, 70), (560, 1010, 62), (730, 790, 44), (400, 1090, 50)):
        curl = ink.curve(*(ink.polar(x, y, size * (1 - i / 14), 150 - i * 42) for i in range(13)))
        c.wash(ink.ribbon(curl, 2, 16, 3), "#c4d0e0", wet=3)
        c.line(curl, 1, "#7c94b0", broken=0.4)
    c.lift(ink.ellipse(600, 640, 150, 120), 0.9, wet=22)
    roofs = "".join(
        ink.polygon((x - 30, y + 50), (x - 30, y + 20), (x, y - 8), (x + 30, y + 20), (x + 30, y + 50))
        for x, y in ((520, 700), (660, 695), (715, 712))
    )
    c.wash(roofs, ink.linear("#7c7c9c", ink.fade("#8494ac")))
    c.wash(
        "M572 760V630L594 510L616 630V760Z" + ink.box(562, 626, 644, 633),
        ink.linear("#282c48", "#404c68", ink.fade("#8494ac")),
    )
    c.lift(ink.ellipse(620, 752, 140, 30), 0.95, wet=12)
    c.lift(ink.arch(586, 646, 602, 676), 0.8)
    ink.person(c, ink.figure(630, 627, 78, "wave", outfit="dress"), "#f05c78")
    c.form(ink.ribbon([(643, 544), (662, 534), (678, 544), (702, 530)], 7, 2), "#f05c78", line=0, shade=0)
    army = ink.along("M250 1185Q520 1170 790 1085", 22)
    c.wash(
        "".join(
            ink.figure(x + c.rand(-6, 6), y + c.rand(-5, 5), 56, "walk", hat="cap").outline
            + ink.ribbon([(x + 6, y - 20), (x + 20, y - 92)], 1.6)
            + ink.leaf(x + 20, y - 90, 14, -80, 0.25)
            for x, y, _ in army
        ),
        ink.linear("#34445c", "#7c90a8"),
        loose=0.2,
    )
    ink.mist(c, 1170, 50, 0.6)
    spine = "M128 226C330 250 470 370 350 540C230 700 230 850 452 872"
    horn = ink.ribbon(spine, 5, 10, 15, 21, 28, 38, 54) + "M370 826Q440 836 476 786L452 962Q424 900 356 878Z"
    c.form(horn, ink.linear("#f8a898", "#e0706c", "#8c4858"), shade=1)
    with c.clip(horn):
        c.line(
            ink.lines(
                *([ink.polar(x, y, 40, h + 90), ink.polar(x, y, 40, h - 90)] for x, y, h in ink.along(spine, 17)[:-1])
            ),
            5,
            "#58384c",
            broken=0,
        )
        c.line(ink.placed(spine, -3, -4), 2, PAPER, 0.7)
    c.form(ink.ellipse(466, 874, 30, 92, 8), "#f4b4a4")
    c.form(ink.ellipse(468, 874, 22, 80, 8), "#48304c", shade=0)
    c.lift("M462 836Q520 830 590 780L600 980Q520 920 458 916Z", 0.97, wet=4)
    c.line("M470 850Q530 846 570 815M470 875Q550 880 620 910M468 902Q510 915 540 950", 1.1, "#7c94b0")
    ink.person(
        c,
        ink.figure(
            132,
            366,
            165,
            ink.Pose((2, -50), -13, -4, ((22, -82), (12, -84)), ((16, 0), (-12, 0))),
            hat="brim",
            outfit="cloak",
            wind=-0.8,
        ),
        "#243044",
    )
    c.wash("".join(ink.fir(c, x, 1215, h) for x, h in ((50, 330), (130, 250), (200, 170))), "#3c5060")
