"""A classroom melts into the sea, and its desks sail away from their teacher."""

from card_art import ink
from card_art.ink import PAPER, Sheet


def _desk(c: Sheet, x: float, y: float, scale: float, *, flip: bool, crew: bool = True) -> None:
    with c.at(x, y, scale, c.rand(-6, 6) if crew else 0, flip):
        c.wash(ink.ellipse(0, 14, 64, 12), "#6c8484", dry=0.3)
        if crew:
            c.line("M-74 8V-72M-74 -24H-44M-74 -66h8", 4.5 * scale, "#4c3830", broken=0)
            pupil = ink.Pose(
                (0, -4), 6, -10, ((-16, -58) if scale > 0.9 else (26, -26), (26, -24)), ((24, 22), (18, 22))
            )
            ink.person(
                c,
                ink.figure(
                    -62,
                    -28,
                    135,
                    pupil,
                    age="child",
                    outfit="dress" if flip else "jacket",
                    hair="long" if flip else "short",
                    wind=-0.6,
                ),
                "#c85c3c" if flip else "#3c6070",
            )
        else:
            ink.person(c, ink.figure(-18, 4, 100, "sit-ground", age="child"), "#f4e8c8")
        rise = 36 if crew else 62
        c.form(
            ink.box(-36 if crew else -48, -rise, -29 if crew else -41, 8) + ink.box(41, -rise, 48, 8),
            "#4c3830",
            line=0.6,
            shade=0,
            loose=0.3,
        )
        c.form(
            ink.polygon(
                (-40 if crew else -54, -rise - 10),
                (54, -rise - 24),
                (54, -rise + 10),
                (-40 if crew else -54, -rise + 10),
            ),
            "#8c6038",
            line=0.9,
            loose=0.3,
        )
        if crew:
            c.form(
                "M50 -58Q76 -106 56 -160L4 -150Q24 -106 12 -56Z",
                ink.linear("#fff6d8", "#d8ac68", angle=0),
                line=1,
                shade=0.4,
                loose=0.3,
            )
            c.line("M-70 8Q-40 16 0 9T70 6", 2, PAPER)


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.light = -90
    view = ink.View(horizon=430, centre=470, eye=2.6)
    ink.sky(c, "#94a8a4", "#f0e4b0", "#ffd448", bottom=432)
    c.wash(ink.box(0, 430, 800, 1220), ink.linear("#f4dc84", "#a8bcb0", "#5c8484", "#3c5c60"), bloom=1.2)
    c.glow(470, 425, 170, "#ffe878", 0.9)
    c.lift(ink.polygon((440, 432), (500, 432), (640, 950), (330, 950)), 0.8, dry=0.55, wet=8)
    c.wash(ink.polygon((440, 432), (500, 432), (640, 950), (330, 950)), "#ffe890", wet=20)
    ink.ripples(c, (80, 450, 760, 980), count=90)
    with c.clip(ink.box(-60, 960, 860, 1300), wet=38):
        c.form(ink.box(0, 800, 800, 1220), ink.linear("#d8b070", "#a87444", "#3c2c28"), line=0, shade=0)
    with c.clip(ink.box(-60, 820, 860, 1300), wet=40):
        ink.boards(c, view, (-3, 2), (2.2, 7), 0.2)
    for x, y, scale in (
        (400, 462, 0.2),
        (600, 466, 0.22),
        (215, 478, 0.28),
        (675, 500, 0.36),
        (300, 515, 0.42),
        (590, 560, 0.56),
        (205, 590, 0.6),
        (345, 670, 0.85),
        (590, 810, 1.25),
    ):
        _desk(c, x, y, scale, flip=x < 420)
    for side, far in ((-2.3, 5.3), (1.85, 5.3)):
        c.form(view.wall((side, 2.6), (side, far), 4.6), ink.linear("#1c2c2c", "#34544c", "#2c4844"), shade=0)
        c.wash(view.wall((side, 2.6), (side, far), 1), "#a8886c")
        c.line(view.line((side, 1, 2.6), (side, 1, far)), 3, PAPER, 0.3)
    c.form(view.wall((-2.3, 3.6), (-2.3, 5), 3.3, 1.6), "#18282a", shade=0)
    c.line(view.wall((-2.3, 3.6), (-2.3, 5), 3.3, 1.6), 4, PAPER, 0.35, broken=0)
    c.line("M40 470L92 465L80 490H50ZM66 465V400L90 452H66", 1.6, PAPER, 0.8)
    c.form(view.floor((-2.3, 1.85), (2.6, 5.3), 4.6), ink.linear("#18242a", "#385048"), shade=0)
    c.line("".join(view.line((x, 4.6, 2.6), (x, 4.6, 5.3)) for x in ink.steps(-2.3, 1.85, 9)), 5, broken=0)
    for x, y in ((300, 225), (620, 190)):
        c.line(f"M{x} 60V{y}", 2, broken=0)
        c.form(f"M{x - 38} {y + 26}Q{x} {y - 28} {x + 38} {y + 26}Z", "#28403c")
    c.wash(ink.ribbon([(290, 1020), (240, 1200)], 50, 100), "#686468", wet=5)
    c.wash(ink.ribbon([(620, 1120), (660, 1220)], 140, 170), "#888080", wet=7)
    _desk(c, 630, 1120, 1.6, flip=True, crew=False)
    teacher = ink.person(
        c,
        ink.figure(
            290,
            1020,
            250,
            ink.Pose(nod=4, hands=((36, -88), (-13, -48)), feet=((3, 0), (-3, 0))),
            back=True,
            outfit="dress",
            hair="bun",
            wind=-0.4,
        ),
        "#22343c",
        hair="#8c5838",
    )
    x, y = teacher.hands[1]
    c.line(
        "".join(
            ink.curve(
                (x, y),
                (x - k * 0.2, y + 70),
                (x - k * 0.8, y + 130 - k * 0.5),
                (x - k * 1.5, y + 128 - k * 0.8),
                (x - k * 1.9, y + 140 - k),
            )
            for k in (30, 50, 72, 95)
        ),
        2,
        PAPER,
        broken=0,
    )
    c.line(ink.curve((x, y), (270, 1040), (420, 1100), (556, 1078)), 3, PAPER, broken=0)
    c.line("".join(ink.ellipse(290, 1018, r, r * 0.2) for r in (38, 62)), 1.4, PAPER, broken=0.5)
