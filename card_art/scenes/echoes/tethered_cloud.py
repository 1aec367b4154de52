"""A village holds the only rain cloud over its own field, and one child lets go."""

from card_art import ink
from card_art.ink import Sheet

_EMERALD = "#1fa468"


def _cloud(c: Sheet) -> None:
    heaps = ((400, 345, 520, 270), (215, 440, 320, 240), (610, 400, 300, 270), (420, 500, 560, 230))
    for index, (x, y, width, height) in enumerate(heaps):
        heap = ink.puffs(c, x, y, width, height, 30) + "".join(
            ink.ellipse(x + across * width, y - 8 - abs(across) * 50, width * 0.13, 44)
            for across in ink.steps(-0.42, 0.42, 6)
        )
        c.lift(heap, 0.85)
        c.wash(
            heap,
            ink.linear(ink.mix("#e0dcdc", "#949cb0", index / 3), ink.mix("#7a849c", "#4c5672", index / 3), "#343c56"),
            bloom=1.5,
            loose=1.6,
        )
        with c.clip(heap):
            c.wash(
                ink.puffs(c, x + 30, y + 10, width * 0.8, height * 0.55, 14),
                ink.linear("#b4b8c8", ink.fade("#b4b8c8")),
                0.7,
                loose=2,
            )
            c.hatch(ink.ellipse(x + 50, y, width * 0.4, 50), -35, 5, 0.4, wet=14)


def paint(c: Sheet) -> None:
    ink.sky(c, "#dcaea4", "#efd2bc", "#f8ead2", bottom=850)
    c.wash(ink.box(-20, 848, 820, 1220), ink.linear("#efd6b8", "#dcae90", "#bf8c78"), bloom=1.2)
    ink.ripples(c, (0, 860, 800, 1190), "#d0a48c", 50)
    c.line(
        ink.lines(
            *([(x + step * 16, y + c.rand(-5, 5)) for step in range(5)] for x, y in c.scatter((0, 1080, 780, 1180), 22))
        ),
        0.9,
        "#7c5044",
    )
    for left in (672, 708, 742):
        ink.house(c, left, 846, 30, "#e8cdb8", "#a8867c")
    for x in ink.steps(650, 755, 6):
        beggar = ink.figure(x, 876, 40, "offer", flip=True)
        c.wash(beggar.outline + ink.ellipse(*beggar.hands[0], 4.5, 2.4), "#6c5860", loose=0.1)
    field = ink.ellipse(380, 985, 205, 56)
    c.form(field, ink.linear("#7cd088", _EMERALD, "#12805c"), line=0, shade=0, loose=2)
    with c.clip(field):
        c.line(
            ink.lines(*([(380 + x * 0.7, 925), (380 + x * 1.3, 1045)] for x in range(-220, 221, 20))),
            1.4,
            "#0c5c44",
            0.7,
        )
    c.wash(
        ink.polygon((210, 500), (590, 500), (550, 970), (220, 970)),
        ink.linear("#8a94ac", ink.fade("#aab4c4", 0.25)),
        wet=14,
    )
    ink.rain(c, (220, 520, 560, 950), 260, slant=-0.03)
    _cloud(c)
    ring = [
        (x, y) for x, y, _ in ink.along(ink.ellipse(380, 992, 245, 84), 31)[:-1] if not (y > 1040 and 410 < x < 540)
    ]
    for x, y in sorted(ring, key=lambda point: point[1]):
        x += c.rand(-8, 8)
        villager = ink.figure(
            x,
            y,
            62 + (y - 905) * 0.25,
            ink.Pose((-13, -43), -26, -12, ((-4, -88), (-8, -78)), ((14, 0), (-8, 0))),
            flip=x > 380,
            outfit=c.random.choice(("coat", "dress", "jacket")),
            hat=c.random.choice((None, "brim", "cap")),
        )
        knot = (395 + (x - 380) * 1.22, 520 - abs(x - 380) ** 2 * 0.0017)
        c.line(ink.lines([villager.hands[1], villager.hands[0], knot]), 1.2, broken=0)
        if y > 1000 and x < 560:
            over = ink.curve(
                knot, (395 + (x - 380) * 1.3, 340), (400 + (x - 380) * 0.85, 190), (400 + (x - 380) * 0.2, 92)
            )
            c.line(over, 1.8, "#1c1c28", broken=0)
            c.line(ink.placed(over, 2, 0), 1, ink.PAPER, 0.6)
        ink.person(c, villager, c.random.choice(("#4c5068", "#7c5c5c", "#3c3c4c")))
    child = ink.figure(490, 1150, 140, "open", age="child", outfit="dress", hair="bob", back=True)
    c.wash(ink.cast(child.outline, child.foot, (620, 1175)), "#b89c9c")
    ink.person(c, child, _EMERALD)
    c.line(
        ink.curve((548, 1050), (590, 1020), (668, 1030), (690, 950), (600, 800), (700, 700), (680, 560), (725, 390)),
        1.9,
        broken=0,
    )
