"""A woman with a blank head pegs her faces out to dry, and cannot choose which to wear."""

from card_art import kit
from card_art.kit import Canvas, Light, Mood, blob, box, ellipse, ribbon

SKIN, CORAL, LINEN, HAIR = "#cc9064", "#f06858", "#fff6e4", "#3c2428"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-130, colour="#fff4d8", shadow="#4c4ca0")
    _garden(c)
    c.line("M-20 70Q330 330 830 440", "#5c4038", 6)
    c.line("M-20 68Q330 328 830 438", LINEN, 3)
    _mask(c, 100, 150, 27, -6, "cross")
    _mask(c, 292, 258, 23, -4, "sad")
    _mask(c, 492, 340, 19, -7, "happy")
    _mask(c, 700, 405, 14, -3, "surprised")
    for step, y in enumerate(range(530, 1000, 68)):
        x = 272 + step % 2 * 22
        c.form(f"M{x} {y}q-16 28 0 30q16 -2 0 -30Z", "#e0f4ff", shade=0.4)
    c.fill(ellipse(285, 1020, 70, 13), "#b4d8fc")
    c.line(ellipse(285, 1020, 36, 6), "#ffffff", 2)
    _woman(c)
    _basket(c)


def _garden(c: Canvas) -> None:
    kit.sky(c, "#4470d4", "#78a0ec", "#dce8f8", bottom=920, angle=16)
    kit.cloud(c, 640, 130, 380, "#ffffff", "#a8bcf0")
    kit.cloud(c, 110, 730, 420, "#ffffff", "#b4c8f4")
    kit.hills(c, 870, "#a8c4c0")
    for x in range(-5, 820, 38):
        c.fill(f"M{x} 960V868l13 -18 13 18V960Z", kit.linear(LINEN, "#b8c0dc"))
    c.line("M0 890H800M0 935H800", "#d8d8e4", 7)
    kit.ground(c, [(-40, 955), (400, 950), (840, 960)], "#b8c474", "#5c8458")
    kit.grass(c, (0, 970, 800, 1200), "#7ca058", 200)
    kit.flowers(c, (0, 980, 800, 1200), ["#5c80e8", LINEN], 40, 8)


def _mask(c: Canvas, x: float, y: float, slope: float, sway: float, mood: Mood) -> None:
    """A face that hangs like wet cloth from two pegs on a line of the given slope."""
    rise = slope * 1.1
    with c.at(x, y, 1, sway * 0.3):
        cloth = blob(
            (-66, -rise),
            (-66, -rise),
            (0, 22),
            (66, rise),
            (66, rise),
            (88, 110),
            (72 - sway, 200),
            (-sway * 2, 258),
            (-70 - sway, 200),
            (-90, 100),
        )
        with c.inside(
            cloth + ellipse(-90, 124, 13, 22) + ellipse(90, 130, 13, 22),
            "#d47c5c" if mood == "cross" else SKIN,
            shade=0.65,
            texture=0.6,
            depth=20,
        ):
            c.line(f"M-64 {-rise}q6 50 26 76M64 {rise}q-2 30 -20 46M-60 {-rise}q20 44 50 58", "#8c5040", 4, 0.45, 1.5)
            kit.face(c, -sway, 126, 104, mood, (0.6, 0.9), tilt=sway * 0.6)
            if mood == "happy":
                c.fill("M-42 172Q8 186 56 166Q44 216 6 216Q-28 214 -42 172Z", "#842c38")
                c.fill("M-38 174Q8 187 52 168L48 182Q8 200 -32 187Z", LINEN)
                with c.at(52, 180, 1, 20):
                    c.fill(box(-22, -20, 22, 20), LINEN)
                    c.line("M-22 -8H22M-22 8H22M-8 -20V20M8 -20V20", "#5c80e8", 6, 0.7)
                    c.line(box(-22, -20, 22, 20), HAIR, 8, dash="0.1 14", opacity=0.6)
            if mood == "sad":
                c.line("M-36 150q-10 50 6 96M46 150q8 40 -12 92", "#d0ecff", 8, 0.85)
        for side in (-1, 1):
            c.form(
                box(side * 62 - 7, side * rise - 28, side * 62 + 7, side * rise + 26, 4), CORAL if side < 0 else LINEN
            )
            c.line(f"M{side * 62} {side * rise}v24", HAIR, 2, 0.6)


def _woman(c: Canvas) -> None:
    c.shadow(640, 1190, 220)
    c.form(ribbon([(550, 835), (460, 770), (428, 660)], 42, 34, 23) + ellipse(424, 645, 17, 23, -15), SKIN, shade=0.7)
    for angle in (-150, -112, -94, -76):
        c.fill(ribbon([(424, 645), kit.polar(424, 645, 42, angle)], 12, 7), SKIN)
    c.form(box(582, 750, 622, 830), SKIN)
    dress = (
        blob(
            (545, 815),
            (602, 822),
            (660, 812),
            (672, 900),
            (655, 965),
            (740, 1080),
            (790, 1230),
            (440, 1230),
            (480, 1080),
            (552, 965),
            (535, 900),
        )
        + ellipse(538, 834, 40, 34)
        + ellipse(668, 838, 38)
    )
    with c.inside(dress, CORAL, angle=90):
        for x, y in c.scatter((440, 800, 800, 1200), 90):
            c.fill(kit.star(x, y, 7, 5, 0.55), LINEN, 0.8)
        c.line("M670 1020L730 1200M690 1090l6 110", "#a83c48", 6, 0.5)
    c.line("M660 962C730 910 750 990 660 966Q740 1000 780 980", LINEN, 11)
    with c.inside(
        "M565 872H640L648 965Q680 1060 672 1170Q570 1200 480 1160Q495 1050 556 965Z", LINEN, shade=0.7, angle=95
    ):
        c.line("M540 966H660M570 990L530 1160M625 990l10 180", "#b8b0c8", 4, 0.7)
        c.line("M550 1050v50q30 20 60 0v-50Z", CORAL, 3)
    with c.at(602, 715, 1, -14):
        c.form(ellipse(6, -18, 68, 72) + ellipse(62, -62, 36), HAIR, texture=2)
        with c.inside(
            blob((0, -66), (48, -36), (50, 24), (0, 76), (-52, 24), (-48, -36)), "#f6e0c8", texture=0, shade=0.7
        ):
            c.glow(-20, -10, 50, "#ffffff", 0.7)
        c.form("M-58 -6C-72 -110 78 -104 60 6Q44 -40 -4 -60Q-44 -44 -58 -6Z", HAIR, texture=2)
        c.line("M36 -86Q62 -74 72 -36", CORAL, 9)
        c.line(ellipse(54, 34, 10), "#ffd060", 4)
    c.form(
        ribbon([(682, 860), (712, 930), (660, 870), (626, 800)], 38, 34, 28, 22)
        + ellipse(622, 796, 18)
        + ribbon([(620, 790), (622, 756)], 11, 8),
        SKIN,
        shade=0.7,
    )


def _basket(c: Canvas) -> None:
    c.shadow(190, 1178, 160)
    c.line("M50 1070q-26 -44 20 -34M280 1070q26 -44 -20 -34", "#9c6838", 9)
    c.form(blob((55, 1075), (90, 1030), (170, 1036), (250, 1026), (280, 1075)), LINEN)
    with c.at(150, 1025, 1, -20):
        c.form(
            blob((-42, -66), (-42, -66), (0, -50), (42, -66), (42, -66), (52, 10), (0, 56), (-52, 10)),
            "#e0a878",
            shade=0.5,
        )
        kit.face(c, 0, -8, 54, "calm", (1, -1))
        c.specks((-34, 2, 34, 14), "#8c5040", 16, 2)
    with c.inside("M45 1066Q165 1086 285 1066L258 1174Q165 1190 72 1174Z", "#c8904c"):
        for row in range(7):
            c.line(f"M{30 + row % 2 * 14} {1080 + row * 16}q130 18 260 0", "#845028", 4, 0.8, dash="14 14")
    c.line("M45 1066Q165 1086 285 1066", "#e0b068", 13)
