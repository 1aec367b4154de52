"""Inside a smiling doll is an angry one, then a frightened one, then a real child."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

GOLD = "#f4bc48"
DOLL = "M0 -1120C130 -1120 205 -1020 205 -910C205 -830 225 -790 270 -720C400 -520 380 -200 270 -30Q250 0 200 0H-200Q-250 0 -270 -30C-380 -200 -400 -520 -270 -720C-225 -790 -205 -830 -205 -910C-205 -1020 -130 -1120 0 -1120Z"
HOLLOW = "M0 -772C110 -772 170 -720 215 -630C300 -450 290 -200 215 -40H-215C-290 -200 -300 -450 -215 -630C-170 -720 -110 -772 0 -772Z"


def _rose(c: Canvas, x: float, y: float, size: float, colour: str, droop: float) -> None:
    for angle in (-60 + droop, 120 - droop / 3, 200 - droop):
        c.fill(kit.leaf(x, y, size * 2, angle), kit.mix(GOLD, "#605848", droop / 140))
    for angle in range(0, 360, 60):
        c.dot(*kit.polar(x, y, size * 0.55, angle), size * 0.52, kit.radial(kit.lighten(colour), colour))
    c.dot(x, y, size * 0.55, kit.darken(colour, 0.2))
    c.line(
        kit.curve(*(kit.polar(x, y, size * turn / 1100, turn) for turn in range(0, 720, 50))),
        kit.lighten(colour, 0.6),
        size * 0.1,
    )


def _doll(c: Canvas, lacquer: str, rose: str, mood: kit.Mood, droop: float) -> None:
    with c.inside(DOLL, lacquer, shade=0.9, texture=0.6, rim=1.4):
        for side in (-1, 1):
            with c.at(flip=side < 0):
                vine = "M236 -720C350 -520 340 -220 262 -70"
                c.line(vine, GOLD, 4)
                for x, y, _ in kit.along(vine, 6):
                    _rose(c, x, y, 28, rose, droop)
        for angle in range(-215, 40, 17):
            x, y = kit.polar(0, -930, 158, angle)
            c.fill(kit.leaf(x, y, 28, angle), GOLD)
            c.dot(*kit.polar(0, -930, 166, angle + 8), 4, "#fff0d0")
        c.fill(
            kit.ribbon("M-180 -940Q-170 -1060 -60 -1098", 2, 20, 2)
            + kit.ribbon("M-262 -690Q-340 -560 -338 -420", 2, 18, 2),
            "#ffffff",
            0.5,
            3,
        )
    with c.inside(kit.ellipse(0, -930, 142), "#ffe8c8" if droop < 90 else "#e4e8e8", shade=0.35, texture=0.4):
        c.form(
            "M0 -1030Q-50 -960 -146 -950V-1080H146V-950Q50 -960 0 -1030Z",
            "#d88c2c" if not droop else "#3c2428",
            angle=lambda x, _: 90 - x * 0.5,
            texture=2,
        )
        kit.face(c, 0, -938, 142, mood, blush=1.8 - droop / 70)
        if mood == "happy":
            c.fill(kit.ellipse(-86, -880, 26) + kit.ellipse(86, -880, 26), "#f0605c", 0.7)
    c.line(kit.ellipse(0, -930, 143), GOLD, 8)
    c.fill(HOLLOW, kit.radial("#5c2418", "#140810", centre=(0.5, 0.8), radius=0.6))
    c.line(HOLLOW, "#100408", 34, 0.5, 8)
    c.line(HOLLOW, "#e8bc80", 15)
    c.line(HOLLOW, "#a06c3c", 2.5)
    c.line("M130 -1070l-22 44l20 30l-26 36l16 40l-8 50l24 36l-14 50l16 40", "#200810", 4, 0.8)


def _child(c: Canvas) -> None:
    nook = kit.arch(308, 838, 492, 1086)
    with c.clip(nook):
        c.fill(nook, kit.radial("#ffd880", "#d8782c", "#4c1c18", centre=(0.35, 0.55), radius=0.75))
        look = Look(hair="bob", outfit="robe", colour="#fff4e0", hair_colour="#3c2428", shoes="#eebb90")
        child = kit.person(c, 404, 1078, 216, look, "stand", "sad", hands=((352, 986), (470, 914)), gaze=(0.4, -0.8))
        x, y = child.hands[0]
        c.fill(kit.box(x - 5, y - 32, x + 5, y), "#fffaf0")
        c.glow(x, y - 44, 80, "#ffd870", 0.9)
        c.fill(kit.leaf(x, y - 32, 26, -90, 0.5), "#fffce0")
        c.line("M474 894l4 -12M462 894l-3 -12M482 930l6 8", "#fff0c0", 3)
        teddy = (
            kit.ellipse(462, 1062, 17, 20)
            + kit.ellipse(462, 1032, 15)
            + kit.ellipse(450, 1020, 6)
            + kit.ellipse(474, 1020, 6)
            + kit.ellipse(444, 1074, 10, 7)
        )
        c.form(teddy, "#b86c34")
        c.fill(kit.ellipse(456, 1030, 2) + kit.ellipse(467, 1030, 2) + kit.ellipse(461, 1037, 3), "#200810")
    c.line(nook, "#f4d098", 8)
    c.glow(390, 970, 220, "#ffb050", 0.25)


def paint(c: Canvas) -> None:
    c.light = Light(-135, "#ffe0b0", "#48102c")
    kit.sky(c, "#4c0c1c", "#84141c", "#3c0818", angle=90)
    for row in range(12):
        for column in range(8):
            x, y = column * 116 + row % 2 * 58, row * 100 + 20
            c.fill("".join(kit.leaf(x, y, 32, angle) for angle in (-140, -90, -40, 90)), GOLD, 0.22)
    c.glow(400, 300, 480, "#ff9c50", 0.5)
    c.form(kit.box(-20, 1090, 820, 1220), "#2c1018", shade=0.3)
    c.shadow(410, 1160, 380, 36, 0.9)
    with c.at(400, 1164, 1.01):
        _doll(c, "#e02c24", "#ffe8d0", "happy", 0)
    with c.at(400, 1120, 0.64):
        _doll(c, "#2c5850", "#f0402c", "cross", 60)
    with c.at(400, 1100, 0.41):
        _doll(c, "#8ca4b8", "#686078", "afraid", 130)
    _child(c)
