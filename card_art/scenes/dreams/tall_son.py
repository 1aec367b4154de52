"""A boy has grown through the clouds, and his mother climbs his trouser leg with lunch."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, box, ellipse, ribbon

SKIN, RED, WHITE = "#b57a50", "#e0382e", "#fff8ec"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-140, colour="#fff4d0", shadow="#3c4a98")
    kit.sky(c, "#2f86d8", "#6cbcf0", "#d8f2f8", bottom=1050, angle=lambda x, _: (x - 400) / 20)
    c.glow(90, 60, 380, "#ffffff", 0.7)
    for x, y, width in ((690, 400, 340), (110, 430, 320), (720, 760, 200), (60, 800, 170)):
        kit.cloud(c, x, y, width, "#ffffff", "#a8c8ee")
    kit.hills(c, 1000, "#9ccf9c", 40)
    kit.house(c, 400, 1030, 46, 44, lit=0)
    kit.tree(c, 352, 1030, 84)
    kit.ground(c, [(-40, 1040), (400, 1025), (840, 1040)], "#72b450", "#2f7448")
    _torso(c)
    for side in (-1, 1):
        with c.at(400, 0, flip=side < 0):
            _leg(c)
            _shoe(c)
    for x, y, width in ((230, 455, 270), (590, 440, 280), (410, 470, 190)):
        kit.cloud(c, x, y, width, "#ffffff", "#bcd4f2")
    with c.at(425, 165, 1, 12):
        _face(c)
    _camp(c)
    _mother(c)
    _tricycle(c, 402, 1150)
    kit.flowers(c, (0, 1165, 800, 1200), [WHITE, "#ffd84a"], 22, 6)


def _torso(c: Canvas) -> None:
    c.form(ribbon([(320, 250), (262, 330), (250, 420)], 50, 44, 40), SKIN)
    c.form(ribbon([(490, 240), (590, 190), (570, 120), (510, 100)], 48, 42, 32, 36), SKIN)
    shirt = blob((330, 205), (480, 205), (512, 300), (520, 440), (290, 440), (300, 300))
    shirt += ribbon([(340, 235), (285, 290)], 66, 60) + ribbon([(470, 238), (540, 225)], 66, 58)
    with c.inside(shirt, WHITE):
        for y in range(225, 440, 42):
            c.line(f"M240 {y + 26}Q405 {y - 26} 580 {y + 26}", RED, 18)


def _face(c: Canvas) -> None:
    curls = ellipse(0, -26, 86, 74) + "".join(
        ellipse(*kit.polar(0, -22, 80, angle), 24) for angle in range(-195, 20, 21)
    )
    c.form(curls, "#2c1c28", texture=2)
    c.cast(ellipse(0, 30, 74), 0, 14, 8)
    head = blob((0, -66), (62, -44), (72, 16), (46, 72), (0, 90), (-46, 72), (-72, 16), (-62, -44))
    c.form(head + ellipse(-74, 18, 15, 19) + ellipse(74, 18, 15, 19), SKIN, shade=0.55, texture=0.3)
    c.fill("".join(ellipse(x, -58 + abs(x) * 0.3, 21) for x in range(-60, 61, 24)), "#2c1c28")
    kit.face(c, 0, 12, 80, "afraid", (-0.3, 1), blush=1.8, mouth=False)
    c.fill("M-24 58Q0 64 28 52Q22 72 0 72Q-18 72 -24 58Z", WHITE)
    c.line("M-24 58Q0 64 28 52M-18 65Q2 69 22 61", "#6a3038", 2)


def _leg(c: Canvas) -> None:
    leg = blob(
        (-4, 420),
        (-4, 420),
        (112, 420),
        (112, 420),
        (165, 600),
        (245, 790),
        (325, 985),
        (325, 985),
        (190, 965),
        (62, 990),
        (62, 990),
        (42, 780),
        (18, 600),
    )
    c.form(box(120, 940, 280, 1060, 20), SKIN)
    with c.inside(leg, kit.linear("#7aa8dc", "#34589c", "#284684"), angle=75, texture=2.4):
        c.line("M92 420Q160 640 226 800", "#f0c060", 2.5, dash="9 7")
        c.line("M30 620q50 -26 110 -6M50 660q50 -16 110 0M44 735q70 -30 140 -8", "#1c3470", 6, 0.4)
        for y, colour in ((820, "#f4c04a"), (876, WHITE), (934, "#4aa890")):
            edge = f"M20 {y + 10}Q180 {y - 50} 350 {y + 10}"
            c.fill(f"{edge}V1010H20Z", colour)
            for x, level, _ in kit.along(edge, 13):
                if colour == WHITE:
                    c.line(f"M{x:.0f} {level + 4:.0f}l8 60", RED, 11, 0.8)
                else:
                    c.dot(x, level + 30, 7, WHITE)
                c.line(f"M{x - 5:.0f} {level - 7:.0f}l10 14m0 -14l-10 14", "#40284c", 2)


def _shoe(c: Canvas) -> None:
    c.shadow(240, 1172, 220, 30, 0.7)
    upper = blob((100, 1010), (190, 992), (295, 1005), (345, 1060), (402, 1130), (370, 1165), (110, 1165), (76, 1110))
    with c.inside(upper, RED):
        c.fill("M165 990H250L305 1110H185Z", "#a82030")
        c.form(ellipse(262, 1152, 128, 66), WHITE, shade=0.6)
    c.form(box(72, 1140, 408, 1180, 18), WHITE)
    c.line("M84 1158H398", "#284684", 5)
    for row in range(3):
        left, right, y = 168 + row * 7, 256 + row * 13, 1018 + row * 23
        c.line(f"M{left} {y}L{right + 10} {y + 18}M{right} {y}L{left + 6} {y + 20}", WHITE, 8)
    c.line("M210 1014C130 960 110 1040 210 1014C290 956 320 1030 210 1014Q130 1040 112 1110", WHITE, 8)


def _camp(c: Canvas) -> None:
    c.line("M560 590L600 690M560 590L700 690", WHITE, 2)
    c.form(box(585, 686, 715, 698, 3), "#a8683c")
    c.line("M700 698L632 760", "#a8683c", 6)
    c.form("M598 686L648 610L704 686Z", "#ffb030")
    c.fill("M630 686L648 636L668 686Z", "#7a3428")
    c.line("M648 610V582", "#7a3428", 2)
    c.fill("M648 582l26 8 -26 8Z", RED)


def _mother(c: Canvas) -> None:
    c.line("M335 490Q310 600 296 660T262 900Q262 960 290 985", "#ffe6a8", 5)
    look = Look(
        age="adult",
        skin=SKIN,
        hair="bun",
        hair_colour="#2c1c28",
        outfit="dress",
        colour="#ffcc3c",
        pattern="dots",
        trim=RED,
        scarf=RED,
        legs=SKIN,
    )
    mother = kit.person(
        c,
        230,
        815,
        270,
        look,
        "reach",
        "calm",
        view="side",
        hands=((140, 585), (310, 590)),
        feet=((262, 800), (300, 762)),
        gaze=(0.6, -1),
        tilt=-18,
    )
    x, y = mother.hands[0]
    c.line(
        f"M{x - 14:.0f} {y - 50:.0f}q-12 -18 0 -32t0 -30M{x + 10:.0f} {y - 52:.0f}q-12 -18 0 -32t0 -30",
        "#ffffff",
        6,
        0.85,
        1.5,
    )
    c.form(blob((x - 42, y - 12), (x - 26, y - 42), (x + 26, y - 42), (x + 42, y - 12)), "#e08a38")
    c.line(f"M{x - 16:.0f} {y - 34:.0f}l-4 12m20 -14v14m16 -12l4 12", "#8a3420", 3)
    c.form(box(x - 52, y - 16, x + 52, y - 3, 6), RED)


def _tricycle(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y, 1.1):
        c.shadow(0, 18, 52, 8)
        for across, down, radius in ((-28, 4, 11), (-18, 8, 11), (24, 0, 18)):
            c.dot(across, down, radius, "#2c2440")
            c.dot(across, down, radius * 0.62, WHITE)
        c.line("M-22 6Q-12 -20 18 -22M24 0L14 -42l-14 -2M-10 -14l-3 -12", "#ffcc3c", 5)
        c.fill(ellipse(-14, -28, 12, 4), RED)
