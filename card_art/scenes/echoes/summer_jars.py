"""An old woman has bottled her days, and is about to open one from June."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_JAR = "M190 560V600C190 640 100 640 100 730V1060Q100 1120 170 1126Q320 1144 470 1126Q540 1120 540 1060V730C540 640 450 640 450 600V560Z"
_SKIES = (
    ("#7c5c8c", "#f09858"),
    ("#54687c", "#b0c0bc"),
    ("#6c80a8", "#d4dce4"),
    ("#a8b0a0", "#f0d898"),
    ("#242c58", "#586c9c"),
)


def _shelves(c: Sheet) -> None:
    view = ink.View(horizon=470, centre=900, eye=1.7)
    for row, y in enumerate((2.42, 1.92, 1.42, 0.92)):
        c.form(view.wall((-2.4, 2), (-2.4, 4.4), y, y - 0.06), "#7c5c40", shade=0)
        for index, z in reversed(list(enumerate((2.4, 2.74, 3.12, 3.55, 4.05)))):
            kind = (index * 2 + row * 3) % 5
            with c.at(*view.at(-2.4, y, z), view.metre(-2.4, z) / 330 * c.rand(0.88, 1.05)):
                jar = ink.box(-40, -104, 40, 0, 15)
                c.glow(0, -50, 70, _SKIES[kind][1], 0.2)
                c.form(jar, ink.linear(*_SKIES[kind]), shade=0.4)
                with c.clip(jar):
                    if kind in (0, 3):
                        c.form(ink.ellipse(8, -26 - kind * 12, 14), "#ffe8a8", line=0, shade=0)
                    elif kind == 1:
                        c.lift(ink.puffs(c, 0, -66, 56, 24, 6), 0.7)
                        c.line("".join(f"M{x} -60l-6 38" for x in range(-20, 28, 9)), 1, PAPER)
                    else:
                        c.spatter((-36, -98, 36, -10), PAPER, 30, 4.6 - kind * 0.5)
                    c.wash("M-44 -12Q-14 -32 10 -16T44 -20V4H-44Z", "#7c8c84")
                    c.lift(ink.ribbon([(-29, -88), (-30, -24)], 5, 2), 0.6)
                c.form(ink.box(-31, -119, 31, -103, 3), "#8c7850", line=1, shade=0)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#30302c", "#54483c", "#3c4438", "#282424", angle=70), bloom=1.3)
    c.line("".join(f"M{x} {y}h46v24" for x, y in c.scatter((480, 40, 780, 900), 50)), 1, PAPER, 0.16)
    c.lift("M575 230H740L640 760H340Z", 0.3, wet=10)
    c.wash("M575 230H740L640 760H340Z", "#f4e0a8", wet=10)
    grating = "M570 230V150Q655 70 740 150V230Z"
    c.form(grating, ink.linear("#a8d4f0", "#fff4c8"), shade=0)
    ink.grass(c, (574, 226, 738, 232), 40, 26, "#5c9c38")
    c.wash(ink.bird(676, 150, 24) + ink.ellipse(612, 200, 5) + ink.ellipse(716, 204, 5), "#e08860")
    c.line("M598 232V124M627 232V110M656 232V106M685 232V110M714 232V124", 4.5, broken=0)
    _shelves(c)
    c.wash(ink.box(-20, 1040, 820, 1220), "#a89c94")
    c.glow(340, 820, 440, "#68b0e4", 0.55)
    c.lift(ink.ellipse(420, 1126, 340, 56), 0.6, wet=16)
    c.wash(ink.ellipse(420, 1126, 340, 56), "#b8d098", wet=16)
    c.form(_JAR, ink.linear("#8cc8e8", "#3c9ce4", "#8ccaf0", "#f4f4d8", "#f4f4d8"), shade=0, line=2)
    with c.clip(_JAR):
        ink.cloud(c, 200, 860, 230, 90, "#b4cce4")
        ink.cloud(c, 470, 910, 190, 60, "#b4cce4")
        c.form("M90 970Q250 920 400 962T560 950V1150H90Z", "#a8cc98", shade=0, line=0)
        c.form("M90 1030Q300 970 560 1020V1150H90Z", ink.linear("#d0dc68", "#4c8c48"), shade=0, line=0)
        ink.tree(c, 470, 985, 90, "#6ca05c")
        ink.grass(c, (100, 1030, 540, 1130), 90, 20, "#3c7038")
        c.spatter((100, 1030, 540, 1130), PAPER, 110, 3.5)
        c.spatter((100, 1030, 540, 1130), "#f8d030", 60, 4)
        girl = ink.person(
            c,
            ink.figure(228, 1056, 104, "reach", age="child", outfit="dress", hat="hood", wind=-0.7),
            "#fbf6ea",
            accent="#e04830",
        )
        c.line(f"M{girl.hands[0][0]} {girl.hands[0][1]}Q350 890 396 750", 1.1, broken=0)
        c.form(ink.polygon((416, 692), (440, 744), (384, 796), (370, 728)), "#f05838", shade=0)
        c.line("M416 692L384 796M370 728L440 744M384 796C380 840 440 820 428 870", 1.3)
        with c.clip(ink.placed(_JAR, 26, 44, 0.92), outside=True, wet=4):
            c.wash(_JAR, "#84b8a8")
        c.lift(ink.ribbon([(200, 664), (142, 720), (136, 850), (138, 1040)], 4, 20, 12, 3), 0.8, dry=0.15)
        c.lift(ink.ribbon([(490, 700), (512, 750), (512, 860)], 2, 8, 2), 0.7)
    c.line("M190 596Q320 620 450 596", 2, PAPER)
    c.form("M178 524Q320 498 462 524V570Q320 598 178 570Z", ink.linear("#e4c884", "#a07c44", "#5c4830", angle=0))
    c.form(ink.ellipse(320, 524, 142, 18), "#d4bc84", shade=0)
    c.line("".join(f"M{x} {y}v26" for x, y, _ in ink.along("M184 540Q320 564 456 540", 30)), 1, strength=0.7)
    stool = ink.box(490, 700, 600, 714) + "".join(
        ink.ribbon(leg, 10)
        for leg in (
            [(560, 712), (572, 1120)],
            [(592, 712), (672, 1126)],
            [(564, 850), (618, 850)],
            [(568, 990), (646, 990)],
        )
    )
    c.form(ink.placed(stool, 0, -4), "#a4805c")
    hug = ink.Pose((-2, -50), 26, 14, feet=((-4, 0), (-14, -2)))
    ink.person(
        c,
        ink.figure(
            528, 696, 245, hug, age="old", outfit="dress", hat="hood", flip=True, hands=((420, 552), (424, 516))
        ),
        "#c4c4b4",
        accent="#e04830",
    )
