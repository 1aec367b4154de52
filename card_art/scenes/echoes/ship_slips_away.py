"""A chained hulk's reflection is a ship in full sail, and it is leaving."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_HULK = "M-20 250Q250 300 520 222Q505 330 452 402H-20Z"


def paint(c: Sheet) -> None:
    c.wash(ink.box(0, 0, 800, 400), ink.linear("#aab4ac", "#e4dcc0", "#f8e2b0", angle=60), bloom=1.2)
    walls, _ = ink.skyline(c, 0, 640, 385, 190, 50)
    c.wash(walls, ink.linear("#bcc4c0", ink.fade("#bcc4c0", 0.2)))
    c.glow(690, 270, 150, "#ffe8b0")
    ink.birds(c, (560, 90, 740, 230), 4, 28, "#6c7470")
    c.wash(ink.box(0, 385, 800, 1200), ink.linear("#b6c0ac", "#5c8480", "#35595e", "#1f3642"), bloom=1.3)
    c.glow(470, 740, 400, "#c8d0a0", 0.3)
    c.wash(ink.box(0, 400, 450, 440), "#70807c", dry=0.3, wet=5)

    def sunk(path: str) -> str:
        return ink.mirrored(ink.placed(path, 440, 428, 1.04), 428, 1, 2.4)

    c.line(
        sunk(
            "M-130 -60V-580M10 -60V-680M140 -60V-570M140 -560L305 -125M10 -670L140 -500M10 -670L-130 -520M-130 -570L-235 -100"
        ),
        2,
        PAPER,
        0.85,
    )
    for mast, tall, wide in ((-130, 0.84, 66), (140, 0.82, 62), (10, 1, 84)):
        for low, high, share in ((135, 290, 1), (300, 430, 0.9), (440, 545, 0.72), (555, 630, 0.5)):
            w, a, b = wide * share, -low * tall - 18, -high * tall - 18
            sail = f"M{mast - w} {a}Q{mast + 14} {a - 34} {mast + w} {a - 6}Q{mast + w * 1.35} {(a + b) / 2} {mast + w * 0.8} {b}L{mast - w * 0.85} {b + 6}Q{mast - w * 0.6} {(a + b) / 2} {mast - w} {a}Z"
            c.form(sunk(sail), ink.linear("#d6b474", "#fff0c0", "#fffaea", angle=0), line=0.6, shade=0)
    c.form(
        sunk("M296 -134L176 -470Q236 -280 214 -160ZM10 -684Q-30 -690 -70 -668Q-30 -668 10 -660Z"),
        "#fff0c4",
        line=0,
        shade=0,
    )
    hull = "M-205 0Q-236 -40 -244 -96H-150L-144 -74Q60 -58 220 -98L310 -128L232 -84Q214 -20 170 0Z"
    c.form(sunk(hull), ink.linear("#dcbc7c", "#fff6dc"), line=0.6, shade=0)
    c.line(sunk("M-226 -54Q20 -30 216 -66"), 4, "#c8943c")
    c.wash(sunk("".join(ink.ellipse(x, -26, 5) for x in range(-170, 170, 34))), "#8c8458")
    boy = ink.figure(-232, -96, 92, "offer", age="child", outfit="jacket", hat="cap")
    c.lift(ink.mirrored(ink.placed(boy.outline, 440, 428, 1.04), 428))
    c.line(sunk(ink.ellipse(-198, -146, 14) + ink.star(-198, -146, 20, 8, 0.1) + "M-198 -146V-96"), 1.4, PAPER)
    c.lift(
        "".join(ink.ribbon([(236, 436), (160, 450 + d * 0.5), (60, 470 + d)], 7, 4, 1) for d in (8, 44, 90)),
        0.8,
        dry=0.2,
    )
    for x, y in c.scatter((180, 560, 720, 1140), 46):
        c.wash(ink.leaf(x, y, c.rand(40, 110), 0, 0.035), "#86a4a0", loose=0.4)
    ink.ripples(c, (0, 400, 800, 1180), count=44, strength=0.4)
    c.form("M60 270V170H190V280ZM48 160H204V172H48ZM262 280L258 170L270 186L280 160L284 280Z", "#5c443c")
    c.form("".join(ink.box(x, 188, x + 22, 216) for x in (78, 114, 150)), "#c4c0a8", shade=0)
    ink.person(
        c,
        ink.figure(
            410, 254, 160, ink.Pose((0, -51), -2, 8, ((9, -92), (-3, -46)), ((2, 0), (-2, 0))), hat="cap", wind=-0.3
        ),
        "#2c3648",
        hair="#e0e0e0",
    )
    c.form(_HULK, ink.linear("#a86038", "#6c3c2c", "#2c2830"), line=1.8)
    with c.clip(_HULK):
        for x, y in c.scatter((0, 250, 500, 330), 22):
            c.wash(ink.leaf(x, y, c.rand(40, 110), 90, 0.12), "#b07858", wet=2)
        c.line("M0 282Q250 326 514 254M0 340Q250 370 490 330" + "".join(f"M{x} 250V400" for x in range(30, 480, 62)), 1)
        c.wash("".join(ink.ellipse(x, 320, 8) for x in range(60, 440, 62)), "#383038")
    c.form("M0 350H84V470H0ZM34 350V326H26V314H64V326H56V350Z", "#484c4c")
    for run, count in (("M50 334Q130 400 200 300", 13), ("M476 284L640 436", 16)):
        c.line(
            "".join(ink.ellipse(x, y, 9, 5 if i % 2 else 1, h) for i, (x, y, h) in enumerate(ink.along(run, count))),
            2.6,
            broken=0,
        )
    c.line(ink.ellipse(642, 438, 26, 5), 1.5, PAPER)
