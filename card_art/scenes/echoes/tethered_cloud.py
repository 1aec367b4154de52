"""A village holds the only rain cloud over its own field, and one child lets go."""

from card_art import ink
from card_art.ink import Sheet


def paint(c: Sheet) -> None:
    ink.sky(c, "#b87870", "#e8b49c", "#fce8c8", bottom=900, clouds=2)
    ink.hills(c, 890, "#dcb8ac", 30, foot=910)
    c.wash(ink.box(0, 890, 800, 1220), ink.linear("#f0d4b0", "#d09c78", "#845450"), bloom=1.3)
    c.line(
        "".join(f"M{x} {y}l30 -6l24 10l34 -4m-34 4l-12 14" for x, y in c.scatter((-20, 960, 800, 1190), 40)),
        1,
        "#845450",
        0.6,
    )
    c.wash(
        "".join(ink.figure(x, 900, 44, "offer", flip=True).outline for x in range(684, 770, 18)), "#886070", loose=0.2
    )
    c.form(ink.ellipse(420, 968, 180, 40), ink.radial("#78d878", "#188860"), line=0, shade=0, loose=4)
    ink.tree(c, 440, 966, 150, "#28a868")
    ink.grass(c, (280, 950, 560, 996), 50, 18, "#186048")
    c.wash("M330 480H650L570 950H290Z", ink.linear("#8c9cb8", ink.fade("#b4c8d4")), wet=12)
    ink.rain(c, (340, 520, 590, 900), 130, "#587098", -0.12, 50)
    billows = (
        (470, 200, 120),
        (350, 270, 100),
        (590, 270, 104),
        (680, 380, 82),
        (240, 380, 86),
        (470, 340, 130),
        (350, 420, 104),
        (590, 430, 96),
        (170, 460, 52),
        (470, 470, 72),
    )
    cloud = "".join(
        ink.ellipse(x, y, r, r * 0.86)
        + "".join(ink.ellipse(*ink.polar(x, y, r * 0.72, a), r * c.rand(0.26, 0.4)) for a in range(-190, 20, 34))
        for x, y, r in billows
    )
    c.form(cloud, ink.linear("#fcf4e8", "#c0c4d4", "#687898", "#283050"), line=0, shade=0, loose=3)
    with c.clip(cloud):
        for x, y, r in billows[1:]:
            c.wash(ink.ellipse(x + 10, y - r * 0.5, r, r * 0.6), "#c8cce0", wet=12)
            c.lift(
                "".join(ink.ellipse(*ink.polar(x, y, r * 0.5, a), r * 0.36) for a in range(-170, 0, 38)), 0.26, wet=3
            )
    ropes = "M250 460Q290 370 250 288M330 512C400 420 400 260 352 176M440 530C560 440 620 280 592 176"
    c.line(ropes, 4, "#583830", broken=0)
    for x, y, height, knot in ((120, 960, 125, (250, 460)), (176, 1090, 170, (330, 512)), (330, 1140, 195, (440, 530))):
        leaning = ink.Pose((-10, -44), -30, -18, ((2, -86), (-4, -76)), ((18, 0), (-2, 0)))
        who = ink.figure(
            x,
            y,
            height,
            leaning,
            hat="brim" if x > 300 else None,
            outfit="coat" if x > 300 else "dress",
            hair="bun",
            wind=0.6,
        )
        c.wash(ink.cast(who.outline, who.foot, (x - 120, y + 40)), "#c0a4ac")
        c.line(
            ink.lines([knot, who.hands[0], who.hands[1]]) + f"q-10 {height * 0.7} -50 {height * 0.76}",
            3,
            "#583830",
            broken=0,
        )
        ink.person(c, who, "#403850")
    c.line("M700 306Q730 420 650 496C610 600 760 620 720 720S600 780 630 880", 3, "#583830", broken=0)
    c.wash(ink.ellipse(590, 1114, 56, 8), "#b898a0", wet=3)
    ink.person(c, ink.figure(610, 1110, 175, "reach", age="child", outfit="dress", hair="long", wind=0.8), "#10a068")
