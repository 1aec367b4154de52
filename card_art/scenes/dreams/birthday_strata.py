"""A slice out of a birthday cake shows the buried layers of a life, and a woman digs out her old teddy."""

from card_art import kit
from card_art.kit import Canvas, Light

CUT = "M150 400L430 330L690 410V1060L430 990L150 1060Z"
STRATA = ((400, "#fce8b8"), (520, "#f8a8b8"), (640, "#c89060"), (800, "#74442c"), (940, "#48282c"))
BONE = "#fff0d4"


def _table(c: Canvas) -> None:
    kit.sky(c, "#88bce0", "#b8dcf0", "#d8ecf4", angle=90)
    for x, y in c.scatter((0, 0, 800, 900), 70):
        c.dot(x, y, c.rand(4, 10), c.pick(["#ffffff", "#fcc8d8", "#fff0b0"]), 0.5)
    c.form(kit.box(-40, 950, 840, 1240), "#a8c4e8", shade=0.2)
    c.shadow(420, 1130, 440, 60)
    c.form(kit.ellipse(410, 1050, 410, 108), "#fffaf4", shade=0.6)
    c.line(kit.ellipse(410, 1046, 388, 94), "#e8a0b8", 7, dash="1 16")


def _cake(c: Canvas) -> None:
    with c.inside("M60 340H770V1000Q760 1040 690 1060L430 990L150 1060Q70 1040 60 1000Z", "#f8b8c8", shade=0.8):
        for y in (560, 760, 960):
            c.line(f"M56 {y}q40 80 94 54M690 {y + 54}q50 26 84 -54", "#fffaf0", 13, dash="1 13")
        c.fill(
            "M50 330H780V420"
            + "".join(f"L{x + 14} {470 + (x * 7) % 70}q-14 26 -28 0" for x in range(756, 40, -42))
            + "L50 420Z",
            "#fffaf0",
        )
    c.form(kit.ellipse(415, 340, 356, 92), "#fffaf0", shade=0.5)
    with c.clip(CUT):
        for top, colour in STRATA:
            edge = [
                (x, top - 70 + abs(x - 430) * 0.26 + (c.rand(-12, 12) if top > 400 else -10))
                for x in range(110, 760, 40)
            ]
            c.fill(kit.polygon(*edge, (760, 1100), (110, 1100)), colour)
            c.specks(
                (150, top - 30, 690, top + 160), [kit.darken(colour, 0.25), kit.lighten(colour, 0.3)], 320, 4.5, 0.7
            )
            c.line(kit.curve(*edge), "#c83858" if top in (520, 800) else "#fffaf0", 17)
        c.fill(kit.box(430, 300, 700, 1100), kit.linear("#482048", kit.fade("#482048", 0.2), angle=0), 0.3)
    c.line("M150 400L430 330L690 410", "#fffaf0", 14)


def _candles(c: Canvas) -> None:
    c.glow(415, 190, 400, "#fff0b0", 0.8)
    for x, y in c.scatter((90, 270, 740, 380), 110):
        if y < 316 + abs(x - 430) * 0.24 and ((x - 415) / 340) ** 2 + ((y - 340) / 80) ** 2 < 1:
            with c.at(x, y, 1, (x - 415) * 0.03 + c.rand(-5, 5)):
                height = c.rand(70, 170)
                c.fill(kit.box(-6, -height, 6, 0, 3), c.pick(["#f07898", "#58a0d8", "#f8c858", "#78c0a8"]))
                c.line(f"M0 -6V{8 - height:.0f}", "#ffffff", 6, 0.6, dash="2 14")
                c.glow(0, -height - 16, 34)
                c.fill(kit.leaf(0, -height, 36, -90, 0.42), kit.linear("#f89028", "#fff0a0"))


def _fossils(c: Canvas) -> None:
    c.line(kit.ellipse(590, 560, 24), "#f8c030", 9)
    c.form(kit.polygon((574, 522), (582, 510), (600, 510), (608, 522), (591, 540)), "#d8f8ff")
    c.line(
        "M190 470h14" + kit.ellipse(222, 466, 18) + kit.ellipse(268, 456, 18) + "M240 461h10M286 450l26 -22",
        "#986848",
        4,
    )
    c.line(kit.ellipse(560, 440, 13) + "M572 444l56 16l-4 14M610 456l-3 11", "#b88838", 6)
    with c.at(575, 876, 1, 14):
        for x in (-56, 56):
            c.line(kit.ellipse(x, 0, 36), BONE, 7, dash="24 9")
            c.line("".join(kit.curve((x, 0), kit.polar(x, 0, 32, a)) for a in range(0, 360, 40)), BONE, 1.6)
        for bone in (
            ((-56, 0), (-22, -50)),
            ((-22, -50), (-4, 0)),
            ((-4, 0), (38, -50)),
            ((-22, -50), (38, -50)),
            ((56, 0), (32, -72)),
            ((32, -72), (12, -76)),
            ((-38, -62), (-14, -62)),
        ):
            c.fill(kit.ribbon(bone, 11, 5, 5, 11), BONE)
    c.line(
        kit.curve(*(kit.polar(230, 1000, 30 - a * 0.03, a) for a in range(0, 900, 30))) + "M260 1000l70 -30",
        "#d8b090",
        5,
    )


def _teddy(c: Canvas) -> None:
    c.fill(kit.blob((-96, -60), (-10, -116), (90, -70), (96, 70), (0, 126), (-98, 80)), "#381c24", 0.85, 4)
    c.glow(0, 0, 170, "#ffd890", 0.6)
    limbs = "".join(
        kit.ribbon([(side * 22, 20), (side * 72, 10 - side * 22)], 36, 30)
        + kit.ribbon([(side * 20, 74), (side * 54, 100)], 40)
        for side in (-1, 1)
    )
    c.form(kit.ellipse(0, 44, 44, 52) + limbs, "#e0a050", texture=2)
    c.form(
        kit.ellipse(0, -42, 50, 45) + kit.ellipse(-40, -80, 20) + kit.ellipse(40, -80, 20),
        "#e8ac58",
        texture=2,
        shade=0.7,
    )
    c.fill(kit.ellipse(0, -26, 22, 17) + kit.ellipse(-40, -82, 10) + kit.ellipse(40, -82, 10), "#fce0b0")
    c.fill(kit.ellipse(0, -33, 8, 6) + kit.ellipse(20, -52, 5.5), "#381c24")
    c.line("M-26 -57l11 11m0 -11l-11 11M-9 -20q9 7 18 0", "#381c24", 2.6)
    c.fill("M0 6L-28 -6V20ZM0 6L28 -6V20Z", "#58a0d8")
    c.form(kit.blob((-100, 84), (-40, 80), (10, 96), (90, 84), (70, 126), (-60, 130)), "#74442c", shade=0.4)


def _digger(c: Canvas) -> None:
    c.line("M470 320Q486 500 500 690", "#e8d8b0", 6)
    c.line("M470 320Q486 500 500 690Q560 760 470 900T500 1060", "#986838", 3, dash="6 5")
    look = kit.Look(
        "old", kit.SKINS[2], "bun", "#ececf4", "trousers", "#38989c", legs="#e8d098", glasses=True, scarf="#f8c858"
    )
    woman = kit.person(
        c, 490, 720, 370, look, "sit", "happy", view="side", flip=True, hands=((490, 560), (384, 664)), lean=14
    )
    c.line("M462 704q30 30 58 -6", "#986838", 7)
    c.line(kit.curve(woman.hands[1], (356, 690)), "#c83858", 8)
    c.fill("M362 680L326 696L344 722L366 692Z", "#fce0a0")
    c.specks((310, 700, 390, 960), ["#e8b880", "#fce8b8"], 44, 4.5)


def paint(c: Canvas) -> None:
    c.light = Light(-120, "#fff4d8", "#70508c")
    c.finish.vignette = 0.4
    _table(c)
    _cake(c)
    _candles(c)
    _fossils(c)
    with c.at(262, 780, 0.98, -10):
        _teddy(c)
    _digger(c)
    for x, y in c.scatter((280, 1040, 560, 1110), 24):
        c.form(kit.star(x, y, c.rand(5, 14), 4, 0.8, x), c.pick(["#74442c", "#c89060", "#f8a8b8"]), rim=0)
