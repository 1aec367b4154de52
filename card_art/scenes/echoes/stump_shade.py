"""A stump still casts the shade of the whole oak, and the man who felled it rests there."""

from card_art import ink
from card_art.ink import Sheet


def _shade(c: Sheet) -> tuple[str, str]:
    """The oak's wood and leaves, upside down from the stump."""
    wood = ink.ribbon([(452, 262), (436, 380), (420, 500), (412, 620)], 92, 62, 64, 74)
    for limb in (
        [(420, 560), (320, 630), (200, 650), (90, 740)],
        [(424, 540), (520, 570), (640, 580), (740, 690)],
        [(412, 600), (350, 760), (250, 900)],
        [(416, 600), (490, 760), (590, 900)],
        [(412, 600), (420, 800), (400, 1000)],
    ):
        wood += ink.ribbon(limb, 46, 26, 16, 6)
        for x, y, heading in ink.along(ink.curve(*limb), 5)[1:]:
            wood += ink.branches(c, x, y, 190, depth=3, angle=(heading + 90) / 2 + c.rand(-30, 30))[0]
    centres = [
        (x + c.rand(-50, 50), y + c.rand(-30, 30))
        for x, y in ((110, 660), (190, 620), (100, 730), (710, 660), (640, 650), (700, 730)) * 2
    ]
    for _ in range(170):
        dx, dy = ink.polar(0, 0, c.rand(0.02, 1) ** 0.5, c.rand(-8, 188))
        centres.append((405 + dx * 335, 755 + dy * 370))
    return wood, ink.leaves(c, centres, 46, 15)


def paint(c: Sheet) -> None:
    c.light = -80
    c.wash(c.whole, ink.linear("#f4e2b4", "#ecc57e", "#d9a05e"), bloom=1.2)
    for x, y in c.scatter(c.area, 7):
        c.wash(ink.ellipse(x, y, 190, 36, -6), "#dbb088", 0.35, wet=14)
    c.wash(ink.box(0, 40, 800, 620), "#e2b888", 0.3, dry=0.75)
    cracks = [
        [(x + step * 17, y + c.rand(-6, 6)) for step in range(c.random.randint(3, 7))]
        for x, y in c.scatter((0, 60, 780, 640), 46)
    ]
    c.line(ink.lines(*cracks), 0.9, "#8a5634", 0.7)
    ink.grass(c, (30, 80, 770, 1170), 60, 15, "#96603a")
    wood, crown = _shade(c)
    child = ink.figure(
        0,
        0,
        115,
        ink.Pose((0, -4), -24, 10, ((12, -44), (12, -38)), ((48, 4), (42, 16))),
        age="child",
        outfit="jacket",
        hair="long",
        wind=-1,
    )
    swing = ink.ribbon([(6, -150), (4, 4)], 2) + ink.ribbon([(16, -150), (14, 4)], 2) + ink.box(-24, 0, 24, 7)
    shade = wood + crown + ink.placed(child.outline + swing, 612, 392, 1.25, turn=176)
    c.lift(shade, 0.72)
    c.wash(shade, ink.linear("#5c5270", "#676284", "#55587a"), bloom=1.1)
    with c.clip(crown):
        c.lift(ink.ellipse(400, 900, 220, 130), 0.85, wet=45)
        c.wash(ink.ellipse(400, 900, 240, 140), "#a4c464", 0.85, wet=45)
        c.wash(wood, "#aaa4bc", 0.6)
        c.wash(ink.leaves(c, c.scatter((80, 740, 740, 1100), 26), 32, 13), "#9aa5a8", 0.6)
        ink.grass(c, (140, 760, 680, 1060), 130, 17, "#2f5a2c")
    c.form(
        ink.blob(
            (384, 272),
            (384, 272),
            (404, 246),
            (408, 196),
            (408, 196),
            (498, 196),
            (498, 196),
            (502, 244),
            (526, 270),
            (526, 270),
            (486, 270),
            (462, 286),
            (430, 272),
        ),
        "#9b6644",
    )
    c.hatch(ink.box(408, 205, 500, 268), 88, 5, length=32)
    c.form(ink.ellipse(453, 195, 46, 22), "#f6e0b0", shade=0)
    c.line("".join(ink.ellipse(453, 195, r, r * 0.47) for r in (8, 17, 27, 37)), 0.8, "#8a5634")
    c.form(ink.ribbon([(448, 168), (400, 134), (352, 112)], 7, 7, 10), "#a8683c", loose=0.3)
    c.form(ink.polygon((442, 152), (460, 160), (460, 197), (426, 188), (438, 172)), "#5c6070", loose=0.3)
    c.form(
        ink.ribbon([(496, 226), (520, 190), (524, 140)], 4, 2)
        + ink.leaf(522, 178, 42, -25, 0.5)
        + ink.leaf(523, 160, 34, -140, 0.5)
        + ink.leaf(524, 144, 36, -65, 0.5),
        "#6fb52e",
        line=0.8,
        shade=0,
    )
    for x, y, flip in ((250, 850, False), (560, 860, True), (200, 950, False), (520, 985, True), (340, 1020, False)):
        c.wash(ink.ellipse(x, y, 46, 10), c.shade)
        with c.clip(ink.box(0, y - 90, 800, y)):
            sheep = ink.animal("sheep", x, y + 22, 68, flip=flip)
            c.form(sheep, "#f7eedb", line=1, loose=0.4)
        with c.at(x, y + 22, 0.68, flip=flip):
            c.form(
                ink.ribbon([(50, -80), (60, -74), (69, -64)], 20, 17, 9) + ink.leaf(50, -85, 18, -165),
                "#3d3540",
                line=0,
                shade=0,
            )
    c.wash(ink.ellipse(395, 912, 70, 12), c.shade)
    ink.person(
        c,
        ink.figure(365, 905, 205, "sit-ground", age="old", outfit="jacket"),
        "#e9d7b4",
        hair="#e8e4de",
        dark="#5b3f34",
    )
    c.form(ink.ellipse(462, 918, 25, 8) + ink.ellipse(462, 910, 13, 11), "#e5b85e", line=1)
