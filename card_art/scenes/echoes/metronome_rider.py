"""A pupil rides the metronome's arm towards the one open window."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def paint(c: Sheet) -> None:
    c.light = -40
    c.shade = "#a898a8"
    c.wash(ink.box(0, 0, 800, 950), ink.linear("#5c4c5c", "#a88c90", "#e0ccc0", "#f0e4d4", angle=50), bloom=1.3)
    c.line(
        "M0 800H800M0 812H800M0 930H800" + "".join(ink.box(x, 830, x + 90, 914) for x in range(10, 800, 110)),
        1.2,
        strength=0.5,
    )
    c.lift(ink.polygon((600, 110), (750, 340), (420, 1150), (-60, 1000)), 0.42, wet=14)
    c.glow(676, 200, 200, "#e0f0f8", 0.7)
    c.form(ink.arch(590, 56, 760, 340), "#f0e8dc")
    c.form(ink.arch(602, 68, 748, 330), ink.linear("#2c90dc", "#70c0f0", "#d0ecf8"), shade=0)
    c.lift(ink.bird(690, 140, 44) + ink.bird(720, 196, 26, 1))
    c.line("M748 140L790 110V360L748 330M790 194L748 204M790 278L748 268", 4, broken=0)
    view = ink.View(horizon=760, centre=520, eye=1.7)
    c.wash(ink.box(0, 940, 800, 1200), ink.linear("#d8b8a0", "#886460"), bloom=1.2)
    ink.boards(c, view, (-8, 5), (2.5, 7.5), 0.3)
    c.wash(ink.polygon((60, 1000), (500, 1000), (330, 1200), (-200, 1200)), "#988494", wet=8)
    teacher = ink.figure(
        612, 972, 180, "push", age="old", outfit="dress", hair="bun", flip=True, hands=((552, 862), (552, 880))
    )
    ink.person(c, teacher, "#443c4c", hair="#d8d4d4")
    c.form(ink.box(480, 866, 546, 876) + ink.ellipse(548, 852, 10, 19) + ink.ellipse(548, 890, 10, 19), "#d8b468")
    c.form("M296 170L332 196L530 960L470 1004Z", ink.linear("#b87858", "#7c4034"), shade=0)
    case = "M206 170L252 112L296 170L470 1004H40Z"
    c.form(case, ink.linear("#2c1c24", "#642c2c", "#984c38", angle=0), line=1.8)
    c.form("M252 112L332 196L296 170Z", "#c08860", shade=0)
    with c.clip(case):
        c.line(
            "".join(
                ink.curve((250 + d * 0.2, 160), (250 + d * 0.6 + c.rand(-9, 9), 600), (250 + d, 1000))
                for d in range(-220, 230, 12)
            ),
            1,
            strength=0.5,
            broken=0.5,
        )
    c.form("M222 200H280L392 790H114Z", ink.linear("#201820", "#40282c"), shade=0)
    c.form("M238 206H266L282 790H224Z", ink.linear("#f4e8d0", "#c8b098"), shade=0.4)
    c.line("M252 210V790" + "".join(f"M{238 if y % 44 else 252} {y}h14" for y in range(220, 780, 22)), 1.6)
    for angle in (-118, -102, -84, -70):
        c.lift(ink.ribbon([(254, 830), ink.polar(254, 830, 640, angle)], 6, 9), 0.16, wet=2)
    c.line(ink.curve(*(ink.polar(254, 830, 690, a) for a in range(-112, -56, 4))), 1.4, PAPER, 0.8, broken=0.6)
    c.form(ink.ribbon([(254, 830), ink.polar(254, 830, 690, -52)], 15, 10), ink.linear("#fcecc0", "#c8a05c"))
    c.form("M88 790H420L462 980H48Z", ink.linear("#3c2028", "#8c4434", angle=0))
    c.line("M116 818H396L426 954H86Z" + ink.ellipse(256, 886, 34) + ink.star(256, 886, 28, 8), 1.6, PAPER, 0.5)
    c.form("M26 980H482L540 944V968L482 1014H26Z", "#482428")
    c.form(ink.placed("M-46 -22H46L28 30H-28Z", 552, 452, 1, 22), ink.linear("#fcecc0", "#b88c48"))
    girl = ink.figure(
        540,
        428,
        190,
        ink.Pose((10, -52), 24, -40, ((56, -96), (34, -44)), ((4, 0), (-34, -40))),
        age="child",
        outfit="dress",
        hair="bun",
    )
    c.form(
        ink.ribbon([(562, 328), (510, 300), (470, 318), (410, 280)], 9, 16, 8, 2)
        + ink.ribbon([(562, 328), (500, 330), (440, 350)], 8, 12, 2),
        "#38a0e8",
        line=0.6,
        shade=0,
    )
    ink.person(c, girl, "#48a8ec", dark="#f0d8cc", hair="#382428")
    for y, tall, xs in ((1066, 84, range(390, 740, 62)), (1150, 116, range(130, 720, 96))):
        for x in xs:
            pupil = ink.figure(
                x,
                y,
                tall,
                ink.Pose(hands=((4, -106), (-4, -106)), feet=((3, 0), (-3, 0))),
                age="child",
                outfit="dress",
                hair="bun",
                back=True,
                turn=24,
            )
            c.wash(ink.ellipse(x - 12, y + 3, tall * 0.26, 5), "#a894a0", wet=2)
            ink.person(c, pupil, "#f4e8e0", dark="#d8b8b0", hair="#382428")
