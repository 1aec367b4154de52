"""One match dances, her flame a whirling skirt, before rows of unlit ones."""

import math

from card_art import kit
from card_art.kit import Canvas, Light

WOOD = "#f0c888"


def _theatre(c: Canvas) -> None:
    kit.sky(c, "#100a10", "#20121a", "#140c10", angle=lambda x, y: math.degrees(math.atan2(y - 520, x - 320)) + 90)
    c.glow(320, 560, 700, "#e04c14", 0.8)
    for smoke in (
        "M330 220C220 130 420 80 300 -20",
        "M130 480C20 360 180 280 70 120",
        "M480 380C600 280 460 180 590 40",
    ):
        c.fill(kit.ribbon(smoke, 4, 30, 10, 50), "#a07868", 0.22, 7)
    c.form("M70 900L150 830H520L480 900Z", "#d89850", shade=0.3)
    c.form("M480 900L520 830V910L480 990Z", "#482420", shade=0.3)
    with c.inside(kit.box(70, 900, 480, 990), "#884028", shade=0.5):
        c.fill(kit.box(90, 916, 460, 974, 4), "#381c1c")
        c.specks((94, 920, 456, 970), "#a86040", 240, 2)
        c.line("M130 960Q280 930 420 934", "#ffc880", 3, 0.8)
    c.glow(310, 860, 150)


def _skirt(c: Canvas) -> None:
    """Tongues of flame fall from the waist, swing out and flick up at the hem."""
    c.glow(320, 600, 400, "#ff9028", 0.9)
    tiers = (
        (1, "#f86818", "#c82410"),
        (0.82, "#ffb030", "#f86818"),
        (0.62, "#ffe888", "#ffb030"),
        (0.4, "#fffce8", "#ffe888"),
    )
    for reach, hot, cool in tiers:
        with c.at(326, 486, reach, -8):
            for spread in (1, -1, 0.8, -0.8, 0.6, -0.6, 0.4, -0.4, 0.2, -0.2, 0):
                x, y = spread * 250, 280 - spread**2 * 120 + c.rand(-10, 10)
                way = 1 if spread > 0.5 else -1
                lift = 30 + abs(spread) * c.rand(70, 130)
                spine = f"M0 0C{x * 0.35 + 30} {y * 0.25} {x * 0.5 + 50} {y} {x} {y}Q{x + way * 76} {y} {x + way * 56} {y - lift}"
                c.cast(tongue := kit.ribbon(spine, 16, 52, 70, 40, 1), 0, 3, 4, 0.12)
                c.fill(tongue, kit.linear(hot, hot, cool), 0.94)
    for swirl in ("M60 560C-20 700 300 850 560 730", "M600 470Q660 560 610 640"):
        c.fill(kit.ribbon(swirl, 1, 6, 1), "#ffd070", 0.7)
    for x, y in c.scatter((20, 120, 640, 800), 70):
        c.glow(x, y, c.rand(4, 13), "#ffb040", 1)


def _dancer(c: Canvas) -> None:
    c.form(
        kit.ribbon([(322, 660), (312, 780), (310, 862)], 26, 22, 18, 6),
        kit.linear(WOOD, WOOD, "#e85820", "#201418", "#201418"),
        shade=0.4,
    )
    c.form(kit.ribbon([(350, 720), (410, 800), (330, 820)], 22, 18, 8), WOOD, shade=0.5)
    _skirt(c)
    c.form(kit.ribbon("M326 500Q346 420 312 350", 26, 34, 28), "#ffe8b0", shade=0.4, angle=90)
    for arm in ("M326 392Q440 360 432 250Q426 216 404 200", "M318 394Q230 410 160 330"):
        c.form(kit.ribbon(arm, 15, 11, 6), "#ffe8b0", shade=0.4)
    c.fill(kit.ribbon("M304 490Q326 504 350 490", 12), "#68a8f0")
    c.glow(290, 260, 200, "#ffa030", 0.9)
    for size, colour in ((1, "#f86818"), (0.8, "#ffb838"), (0.6, "#fff0a0")):
        with c.at(296, 320, size, -18):
            c.fill(
                "M0 30C-110 20 -96 -90 -56 -140Q-56 -100 -36 -96C-50 -170 20 -190 0 -270C70 -210 50 -150 56 -120Q72 -130 72 -156C120 -70 100 24 0 30Z",
                colour,
            )
    with c.at(294, 300, 1, -20):
        c.form(kit.ellipse(0, 0, 52, 62), "#fc6840", shade=0.15, texture=0.3)
        kit.face(c, 0, 2, 56, "happy", nose=False)


def _match(c: Canvas, x: float, y: float, size: float, turn: float, mood: kit.Mood) -> None:
    c.light.angle = math.degrees(math.atan2(560 - y, 320 - x))
    gaze = kit.polar(0, 0, 1, c.light.angle)
    with c.at(x, y, size, turn):
        with c.inside(kit.box(-15, 20, 15, 300, 3), kit.linear("#e0b070", "#784830", "#28141c"), angle=90):
            c.fill(kit.box(4, 0, 16, 300), "#482028", 0.4)
        c.form(
            kit.blob((0, -50), (36, -28), (40, 14), (20, 46), (-20, 46), (-40, 14), (-36, -28)),
            "#d8382c",
            rim=1.8,
            texture=0.4,
        )
        kit.face(c, 0, -4, 44, mood, gaze, turn=gaze[0] * 0.5, nose=False, ink="#280c14")


def _audience(c: Canvas) -> None:
    for row, (y, size) in enumerate(((430, 0.55), (540, 0.66), (670, 0.78), (820, 0.9))):
        with c.tinted("#28101a", 0.55 - row * 0.14):
            for x in range(800 - row % 2 * 30, 660, -round(96 * size)):
                _match(c, x, y + c.rand(-16, 16), size, c.rand(6, 16), c.random.choice(("sad", "surprised", "afraid")))
    c.line("M570 980L536 1040M580 980L610 1050M560 880L496 830", "#e0b070", 11)
    with c.clip(kit.box(400, 600, 720, 990)):
        _match(c, 560, 810, 0.95, -5, "calm")
    for y, size, start in ((1030, 0.95, 190), (1140, 1.15, 20)):
        for x in range(start, 840, round(108 * size)):
            if not (y < 1100 and 480 < x < 660):
                _match(
                    c, x, y + c.rand(-14, 14), size, (x - 320) * 0.035, c.random.choice(("sad", "surprised", "afraid"))
                )


def _elder(c: Canvas) -> None:
    c.form(kit.ribbon("M50 1120C20 1020 30 940 74 880", 26, 18, 14), "#585058", rim=1.8)
    c.line("M42 970Q90 990 116 944M44 960Q80 940 110 936", "#787078", 7)
    c.line("M124 928l10 -12M130 942l16 -2M126 956l10 10", "#ffd890", 3)
    c.form(kit.ellipse(76, 850, 38, 44, 20), "#b0a8a4", rim=1.8, texture=2)
    kit.face(c, 78, 848, 42, "happy", turn=0.4, tilt=-8, nose=False)
    c.line("M66 806q-20 -20 0 -40t-6 -40", "#c8b8b8", 4, 0.5, 1.5)


def paint(c: Canvas) -> None:
    c.light = Light(-70, "#ffc870", "#481c30")
    _theatre(c)
    _dancer(c)
    _elder(c)
    _audience(c)
