"""A woman waits in a square, and her twelve shadows are all the ages of her life."""

from card_art import ink
from card_art.ink import PAPER, Point, Sheet

_CENTRE = (400, 660)


def _shadow(hour: int) -> str:
    """Herself at one age, standing on the rim of the dial and drawn out to a point at its centre."""
    height = (120, 145, 170, 195, 215, 230, 235, 235, 230, 228, 226, 226)[hour]
    if hour < 3:
        pose = ("open", "wave", "cheer")[hour]
        who = ink.figure(0, 0, height, pose, back=True, age="child", outfit="dress", hair="bob")
    elif hour < 9:
        pose = ("open", "cheer", "wave", "open", "look-up", "bowed")[hour - 3]
        who = ink.figure(
            0,
            0,
            height,
            pose,
            back=hour < 7,
            outfit="dress",
            hair="bob" if hour < 5 else "bun",
            hat="brim" if hour in (6, 7) else None,
        )
    else:
        stoop = ink.Pose((-4, -50), hour * 4 - 24, 14, ((38, -66) if hour == 11 else (12, -50), (20, -50)))
        who = ink.figure(0, 0, height, stoop, age="old", outfit="dress", hair="bun")
    stick = ink.ribbon([who.hands[1], (who.hands[1][0], 0)], 4.5) if hour > 9 else ""

    def stretched(x: float, y: float) -> Point:
        share = -y / height
        reach = 112 * min(1, share * 1.7) - y
        return x * min(1, 0.08 + reach / 270), -reach - 8

    return ink.warped(who.outline + stick, stretched, 4)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.radial("#fbf4e0", "#f6e6c4", "#e0bc98", "#b88c80", centre=(0.5, 0.55), radius=0.75), bloom=1.3)
    radii = (70, 150, 230, 310, 368, 384, 430, 480, 540)
    c.line("".join(ink.ellipse(*_CENTRE, r) for r in radii), 1, "#9c7c68", 0.55, broken=0.5)
    c.line(
        "".join(
            ink.lines([ink.polar(*_CENTRE, r, a), ink.polar(*_CENTRE, r + 46, a)])
            for r in (384, 432, 484)
            for a in range(r % 5, 360, 5)
        ),
        0.9,
        "#9c7c68",
        0.5,
    )
    with c.clip(ink.ellipse(*_CENTRE, 368), outside=True):
        c.wash(ink.ellipse(*_CENTRE, 384), "#dcb08c", dry=0.15)

    def bowed(path: str) -> str:
        return ink.warped(path, lambda x, y: (x + (x - 400) * (240 - y) / 1100, y + (x - 400) ** 2 / 1500), 12)

    c.wash(bowed(ink.box(-20, 200, 820, 262)), "#b4a4c8", wet=3)
    c.form(bowed(ink.box(-20, -140, 820, 230)), ink.linear("#c89c88", "#ecd0a8"), shade=0)
    c.form(
        bowed("".join(ink.arch(x, 108, x + 72, 230) for x in range(-36, 820, 100))),
        ink.linear("#2c2644", "#62527c"),
        shade=0,
    )
    c.wash(bowed("".join(ink.box(x + 20, 14, x + 52, 66) for x in range(-36, 820, 100))), "#74688c")
    c.line(
        bowed("M-20 84H820M-20 92H820" + "".join(f"M{x + 72} 146h28M{x + 72} 152h28" for x in range(-36, 820, 100))),
        1.1,
        strength=0.7,
    )
    for hour in range(12):
        shadow = ink.placed(_shadow(hour), *_CENTRE, turn=hour * 30 + 45)
        c.wash(shadow, ink.mix("#9480bc", "#483c74", hour / 11), loose=0.4, bloom=1.1)
    other = ink.figure(
        684, 306, 200, "stand", age="old", hat="brim", outfit="jacket", turn=-146, hands=((550, 412), None)
    )
    c.wash(other.outline, "#54487c", loose=0.4)
    ink.person(c, ink.figure(686, 300, 125, "bowed", age="old", hat="brim", outfit="jacket", flip=True), "#e8dcc8")
    c.form(bowed(ink.box(688, 104, 722, 238) + ink.box(682, 232, 728, 246) + ink.box(682, 96, 728, 108)), "#ecd0a8")
    roof = "M-20 1020Q400 1230 820 1020V1220H-20Z"
    c.wash(ink.placed(roof, 0, -30), "#b4a4c8", wet=3)
    c.form(roof, ink.linear("#9c7070", "#3c304c"), shade=0)
    with c.clip(roof):
        c.line(
            "".join(
                ink.lines([ink.polar(400, 300, 760, a), ink.polar(400, 300, 1020, a)]) for a in ink.steps(55, 125, 56)
            ),
            1.6,
            strength=0.6,
        )
        c.line(
            "".join(f"M-20 {1020 + y}Q400 {1230 + y} 820 {1020 + y}" for y in range(16, 160, 26)),
            1.2,
            PAPER,
            0.3,
            broken=0.5,
        )
    c.lift(ink.ellipse(400, 590, 26, 70), 0.4, wet=10)
    ink.person(
        c,
        ink.figure(
            400, 668, 175, "stand", back=True, outfit="dress", hair="bun", wind=0.4, hands=((404, 584), (398, 586))
        ),
        "#fbf6ea",
    )
    c.line("M398 580L420 606M400 580L432 596M398 580L410 612", 1.6, "#44603c")
    c.form(
        "".join(ink.ellipse(x, y, c.rand(3, 6)) for x, y in c.scatter((404, 590, 444, 628), 40)),
        "#ec2c28",
        line=0,
        shade=0.4,
    )
    c.wash("".join(ink.leaf(x, y, 10, c.rand(0, 360), 0.6) for x, y in c.scatter((410, 640, 470, 720), 8)), "#ec2c28")
    c.lift("".join(ink.bird(x, y, 44, i, turn=-20) for i, (x, y) in enumerate(((130, 1130), (190, 1150), (84, 1110)))))
