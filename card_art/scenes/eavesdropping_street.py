"""Tall houses grow ears and bend over two whispering children."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

YELLOW, INK = "#ffd860", "#20183c"


def _ear(c: Canvas, colour: str) -> None:
    c.form(
        "M0 -24C10 -80 84 -76 80 -14C78 24 50 34 42 58C30 84 0 72 0 40Z",
        kit.mix(colour, "#ffb0a0", 0.82),
        rim=1.5,
        shade=0.6,
    )
    c.line(
        "M14 -22C24 -60 68 -54 64 -14Q60 10 42 24M14 20Q40 10 34 -10Q24 -22 16 -6",
        kit.mix(colour, "#5c1c48", 0.6),
        6,
        0.85,
    )


def _face(c: Canvas, wall: str, roof: str, gaze: float, lid: float) -> None:
    for side in (-1, 1):
        with c.at(side * 38, 56):
            c.glow(0, 0, 74, YELLOW, 0.6)
            window = kit.arch(-27, -34, 27, 30)
            with c.clip(window):
                c.fill(window, kit.linear("#fff4b8", "#ffbc40"))
                c.dot(gaze * 11, 15, 14, INK)
                c.dot(gaze * 11 - 4, 11, 3.5, "#ffffff")
                with c.at(0, lid + side * gaze * 4, turn=-side * 9):
                    c.fill(kit.box(-36, -50, 36, 0), roof)
                    c.line("M-36 0H36M-36 -9H36M-36 -18H36M-36 -27H36", INK, 2, 0.7)
            c.line(window + "M-32 32H32", INK, 4)
    c.form("M0 86L16 130H-16Z", kit.lighten(wall, 0.2))
    c.fill(
        kit.ellipse(gaze * 6, 162, 14, 17) if lid < -12 else "M-34 150Q0 164 38 142Q6 196 -34 150Z",
        kit.linear(INK, "#a8443c"),
    )
    c.form(kit.box(36, -110, 62, -30), kit.darken(wall, 0.2))
    with c.inside("M-100 8Q-40 -50 0 -140Q40 -50 100 8Q0 -8 -100 8Z", roof):
        for y in range(-110, 10, 18):
            c.line(f"M-100 {y}" + "q10 16 20 0" * 10, INK, 2, 0.45)


def _house(c: Canvas, spine: str, size: float, wall: str, roof: str, gaze: float, lid: float) -> None:
    places = kit.along(spine, 30)
    x, y, heading = places[-1]
    with c.at(x, y, size, heading + 90):
        for flip in (False, True):
            with c.at(-74 if flip else 74, 84, flip=flip):
                _ear(c, wall)
    sides = [
        [kit.polar(px, py, size * (112 - step * 1.15), turn + way) for step, (px, py, turn) in enumerate(places)]
        for way in (-90, 90)
    ]
    body = kit.polygon(*sides[0], *reversed(sides[1]))
    c.cast(body, 0, 0, 14, 0.6)
    with c.inside(body, wall, rim=1.2):
        for px, py, turn in places:
            with c.at(px, py, size, turn + 90):
                for _ in range(3):
                    left = c.rand(-100, 80)
                    c.fill(kit.box(left, 0, left + 26, 10, 2), c.pick([INK, "#ffffff"]), 0.12)
        for px, py, turn in places[2:20:4]:
            with c.at(px, py, size, turn + 90):
                c.line("M-120 44H120", INK, 5, 0.35)
                for across in (-46, 46):
                    c.fill(kit.arch(across - 17, -26, across + 17, 26), c.pick([INK, INK, "#e8a848"]), 0.85)
                    c.line(f"M{across} -26V26m-17 -26h34", wall, 3)
    with c.at(x, y, size, heading + 90):
        _face(c, wall, roof, gaze, lid)


def _ear_trumpet(c: Canvas) -> None:
    c.form(kit.ribbon("M560 690Q500 700 470 760", 16, 18, 26), "#68b8b0")
    with c.at(450, 810, turn=22):
        c.form("M-13 -60Q-16 -16 -56 8H56Q16 -16 13 -60Z", "#68b8b0")
        c.fill(kit.ellipse(0, 8, 56, 15), INK)
        c.line(kit.ellipse(0, 8, 56, 15), "#c8f0d8", 4)


def _children(c: Canvas) -> None:
    c.glow(400, 1040, 400, "#ffb860", 0.8)
    c.form(kit.ellipse(270, 1220, 130, 130), "#d8543c")
    with c.inside(kit.ellipse(540, 1226, 126, 124), "#e8b038"):
        c.line("M410 1130q130 50 260 0M410 1166q130 50 260 0", "#fff0d0", 13)
    c.form(kit.ellipse(276, 1112, 66, 20, 6), "#fff0d0")
    kit.head(
        c, 514, 1022, 100, Look(skin=kit.SKINS[3], hair="curly", hair_colour="#2c1c2c"), "surprised", (-1, 0), tilt=-10
    )
    c.form(kit.ribbon("M220 950Q130 930 130 1090", 30, 70, 50, 4), "#b84824", texture=2, angle=95)
    c.form(kit.leaf(200, 942, 50, -100, 0.7) + kit.leaf(200, 942, 50, 110, 0.7), "#58c8b8")
    kit.head(
        c, 290, 1010, 98, Look(hair="pigtails", hair_colour="#c85428"), "sly", (1, 0), view="side", tilt=8, behind=False
    )
    c.form(kit.ribbon("M290 1200Q386 1200 394 1124", 64, 46), "#e8644c")
    hand = kit.ellipse(378, 1084, 25, 34) + "".join(
        kit.ribbon(
            [(364 + step * 10, 1074), (372 + step * 13, 1044), (366 + step * 14, 1016 + abs(step - 1.5) * 6)], 14, 11
        )
        for step in range(4)
    )
    with c.at(18, 10):
        c.cast(hand, 3, 3, 3, 0.5)
        c.form(hand, kit.SKINS[0], shade=0.5)


def paint(c: Canvas) -> None:
    c.light = Light(90, "#ffd890", "#281858")
    kit.sky(c, "#1c1848", "#48308c", "#3c8c9c", angle=lambda x, y: (x - 400) * 0.12)
    c.glow(400, 560, 360, "#78e0d0", 0.6)
    _house(c, "M400 1100Q380 800 400 560", 0.72, "#54649c", "#303c70", 0, -14)
    _house(c, "M-60 900C-40 400 60 240 260 170", 1.0, "#7c54a8", "#28707c", 0.8, -6)
    _house(c, "M860 900C860 460 740 290 560 210", 1.0, "#2c8490", "#68347c", -0.8, -18)
    _house(c, "M0 1280C10 900 70 700 190 560", 1.0, "#348c90", "#8c3c6c", 0.8, -18)
    _house(c, "M820 1280C800 920 740 720 620 580", 1.0, "#8c58a0", "#245c74", -0.8, -4)
    c.glow(400, 900, 420, "#ffb868", 0.45)
    _ear_trumpet(c)
    c.light = Light(-90, "#ffe0a0", "#48307c")
    _children(c)
