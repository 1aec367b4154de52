"""An empty suit of armour sits down at last, with roses bursting from every joint."""

from card_art import kit
from card_art.kit import Canvas, Light

STEEL, DARK, ROSE = "#a4b4c4", "#202838", "#d82844"


def _glade(c: Canvas) -> None:
    kit.sky(c, "#8ca888", "#d4dcac", "#f4ecc0", bottom=800, angle=30)
    c.glow(680, 260, 460, "#fff8d0", 1)
    kit.hills(c, 700, "#b4c4a4", 70)
    c.fill("M440 680V560h10v10h10v-10h10v10h10v-10h10v60h40v-30l16 -30l16 30v100Z", "#a4b8a4")
    c.mist(720, 160, "#f4f0cc", 0.7)
    kit.hills(c, 810, "#94b07c", 50)
    kit.ground(c, [(-40, 900), (400, 900), (840, 930)], "#7c9c60", "#385c48")
    c.form("M-30 -20H130C100 300 110 700 170 960L-30 1040Z", "#5c5c4c", angle=90, texture=2)
    for x, y in ((60, 20), (220, 10), (380, -10), (140, 110), (520, -30)):
        kit.foliage(c, x, y, 120, 74, "#547c54", 22)
    for x in (620, 760, 880):
        c.beam((x, 0), (x - 480, 1000), 50, 170, "#fff8c8", 0.4)
    kit.grass(c, (0, 900, 800, 1200), "#6c9458", 260, 36)


def _plate(c: Canvas, path: str, colour: str = STEEL) -> None:
    left, top, right, bottom = kit.bounds(path)
    c.cast(path, -3, 6, 4, 0.5)
    with c.inside(path, colour, shade=1.3, rim=1.8, texture=0.5):
        c.fill(
            kit.ellipse(
                left + (right - left) * 0.64,
                top + (bottom - top) * 0.3,
                (right - left) * 0.18,
                (bottom - top) * 0.13,
                30,
            ),
            "#ffffff",
            0.75,
            6,
        )
        c.specks((left, (top + bottom) / 2, right, bottom), ["#a86c44", "#6c8c54"], 22, 5, 0.55)
    c.line(path, "#485468", 2, 0.7)


def _limb(c: Canvas, start: kit.Point, end: kit.Point, width: float, colour: str = STEEL) -> None:
    _plate(c, kit.ribbon([start, end], width, width * 0.98, width * 0.72), colour)
    for x, y, heading in kit.along(kit.curve(start, end), 8)[1:4]:
        with c.at(x, y, width / 100, heading):
            c.line("M0 -47Q20 0 0 47", "#485468", 3, 0.7)
            c.fill(kit.ellipse(-6, -32, 3.5) + kit.ellipse(-6, 32, 3.5), "#f8e0a0")


def _rose(c: Canvas, x: float, y: float, size: float) -> None:
    colour = c.pick([ROSE, ROSE, "#f0546c"])
    for angle in range(0, 360, 60):
        c.dot(
            *kit.polar(x, y, size * 0.52, angle + x),
            size * 0.52,
            kit.radial(kit.lighten(colour, 0.2), kit.darken(colour, 0.2), centre=(0.6, 0.3), radius=0.7),
        )
    c.dot(x, y, size * 0.58, colour)
    c.line(
        kit.curve(*(kit.polar(x, y, size * turn / 1150, turn + y) for turn in range(0, 780, 60))),
        "#780c30",
        size * 0.08,
        0.8,
    )


def _bouquet(c: Canvas, x: float, y: float, spread: float, count: int) -> None:
    for _ in range(count * 5):
        angle = c.rand(0, 360)
        c.fill(
            kit.leaf(*kit.polar(x, y, c.rand(0.3, 1) * spread, angle), c.rand(30, 46), angle, 0.5),
            c.pick(["#2c5c40", "#447c48", "#78a454"]),
        )
    for step in range(count):
        _rose(c, *kit.polar(x, y, spread * (step / count) ** 0.5, step * 137), c.rand(19, 30))


def _helmet(c: Canvas) -> None:
    with c.at(290, 400, 1.05, 22):
        for x, y, _ in kit.along("M0 -110C-30 -190 -130 -170 -150 -70", 5):
            _bouquet(c, x, y, 20, 2)
        _plate(c, "M-84 70C-110 -60 -60 -112 4 -112C70 -112 100 -60 96 0L100 60Q10 120 -84 70Z")
        c.fill("M-16 -40L98 -46L100 24Q40 34 -16 8Z", DARK)
        _plate(c, "M-50 0Q40 40 126 14Q110 80 70 100Q-20 90 -50 0Z", "#b8c4d0")
        c.line("M40 46l-3 28M60 46l-3 32M80 44l-4 28M98 40l-4 18", DARK, 5)
        _plate(c, "M-52 -14Q0 -90 90 -96L132 -62Q40 -52 -52 -14Z", "#b8c4d0")
        c.form(kit.ellipse(-48, -6, 13), "#e8c068")
        c.line("M6 16Q50 36 110 14M10 22Q60 22 116 22M20 12l-16 18M96 12l24 18", "#e0bc70", 3)
        c.form(kit.ellipse(58, -2, 24, 19) + kit.ellipse(78, -18, 14) + kit.leaf(42, -4, 42, -120, 0.3), "#c88848")
        c.fill("M90 -24l16 -4l-13 8l13 4l-16 2Z", "#ffd860")
        c.dot(81, -21, 2.8, DARK)


def _knight(c: Canvas) -> None:
    c.shadow(380, 1060, 380, 60, 0.7)
    _limb(c, (290, 900), (470, 760), 116, "#8898b0")
    _limb(c, (470, 770), (530, 980), 92, "#8898b0")
    _plate(c, "M494 970H560Q620 990 650 1024H490Z", "#8898b0")
    _limb(c, (330, 570), (410, 690), 78, "#8898b0")
    _plate(c, kit.ellipse(464, 752, 52, 48))
    _limb(c, (410, 694), (540, 706), 66)
    for step in range(4):
        _plate(c, kit.ribbon([(560, 700 + step * 7), (600 - step * 9, 724 + step * 6), (606 - step * 15, 768)], 22, 14))
    for y in (900, 856, 812):
        _plate(c, f"M112 {y - 30}H336L356 {y + 40}Q230 {y + 86} 96 {y + 40}Z")
    _plate(c, "M130 520Q240 470 340 520C410 620 384 740 330 810Q230 850 130 806C100 700 96 600 130 520Z")
    c.line("M278 520Q340 660 272 824", "#f4f8fc", 4, 0.8)
    c.line("M136 790Q230 830 332 792", "#e8c068", 6)
    _limb(c, (210, 980), (430, 1040), 130)
    _limb(c, (450, 1046), (650, 1090), 98)
    _plate(c, "M640 1050Q690 1030 716 940Q760 1020 716 1130Q670 1146 640 1124Z")
    c.line("M672 1032l56 24M690 1004l44 16M656 1064l66 30", "#485468", 2.5)
    _plate(c, kit.ellipse(440, 1036, 54, 56))
    _limb(c, (116, 600), (80, 780), 88)
    _limb(c, (80, 800), (110, 990), 76)
    _plate(
        c,
        kit.ellipse(116, 1030, 38, 42)
        + "".join(
            kit.ribbon([(100 + step * 14, 1040), (104 + step * 22, 1096 - step * 5)], 20, 15) for step in range(4)
        ),
    )
    for y, radius in ((620, 58), (590, 68), (556, 74)):
        _plate(c, kit.ellipse(122, y, radius, radius * 0.72, -14))
    for x, y, spread, count in (
        (240, 504, 62, 7),
        (370, 560, 30, 3),
        (76, 790, 36, 4),
        (330, 900, 56, 7),
        (420, 690, 28, 3),
        (470, 1000, 40, 4),
        (640, 1076, 26, 3),
        (290, 670, 30, 3),
        (516, 960, 24, 2),
    ):
        _bouquet(c, x, y, spread, count)
    _helmet(c)


def _sword_and_shield(c: Canvas) -> None:
    with c.at(680, 900, turn=3):
        c.shadow(0, 0, 50)
        c.form("M-17 -400H17L13 0H-13Z", "#c8d4dc", angle=90)
        c.form(kit.box(-66, -416, 66, -396, 9) + kit.box(-9, -490, 9, -410) + kit.ellipse(0, -496, 17), "#d8ac58")
        kit.grass(c, (-30, 0, 30, 14), "#548c48", 14, 40)
        vine = kit.curve(*((22 * (-1) ** step, -step * 46) for step in range(11)))
        c.line(vine, "#3c7c44", 5)
        for step, (x, y, _) in enumerate(kit.along(vine, 13)):
            c.fill(kit.leaf(x, y, 42, -20 if x > 0 else 200, 0.65), c.pick(["#548c48", "#80b050"]))
            if step % 3 == 1:
                c.fill(kit.ribbon([(x, y), (x + 10, y + 30), (x + 4, y + 58)], 4, 11, 2), "#b4d468")
    _plate(c, "M130 1130Q260 1090 400 1150Q260 1220 130 1190Z", "#d8ac58")
    c.fill("M146 1138Q260 1106 372 1150Q260 1202 146 1180Z", kit.linear("#d8f0ec", "#70acb4"))
    c.line(kit.ellipse(250, 1156, 48, 11), "#ffffff", 2)
    c.form(kit.ellipse(248, 1138, 24, 17) + kit.ellipse(268, 1120, 13) + kit.leaf(232, 1136, 34, -150, 0.3), "#5884b8")
    c.fill("M279 1116l12 4l-12 4Z" + kit.ellipse(271, 1117, 2.4), DARK)


def paint(c: Canvas) -> None:
    c.light = Light(-50, "#fff4c8", "#385068")
    _glade(c)
    _knight(c)
    _sword_and_shield(c)
    for x, y in c.scatter((420, 200, 790, 700), 9):
        c.fill(kit.leaf(x, y, 18, c.rand(0, 360), 0.7), "#e84058", 0.9)
