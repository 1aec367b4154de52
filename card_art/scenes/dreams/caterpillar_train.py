"""A steam train crawls up a stalk like a caterpillar, and its engine unfolds butterfly wings."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

RED, GOLD, INK, GREEN = "#e03c30", "#ffcc48", "#38203c", "#68ac44"
STALK = "M330 1240C130 1060 150 800 290 650S420 520 470 440"
TRACK = "M262 1220C90 1030 90 790 240 620Q290 566 330 520"


def _sky(c: Canvas) -> None:
    kit.sky(c, "#70ccd8", "#b4ecdc", "#f0fad8", angle=-50)
    c.glow(440, 300, 520, "#fffce0", 0.9)
    for x, y, width in ((690, 640, 300), (50, 560, 240), (560, 1060, 380)):
        kit.cloud(c, x, y, width, "#ffffff", "#b4e0dc")
    for x in range(-40, 900, 56):
        top = (x + (420 - x) * 0.3, c.rand(780, 1040))
        c.fill(
            kit.ribbon([(x, 1230), (x + (420 - x) * 0.08, 1080), top], 40, 24, 1), c.pick(["#94d0a0", "#b0dca0"]), 0.6
        )


def _leaf(c: Canvas, x: float, y: float, size: float, turn: float, chewed: bool = False) -> None:
    with c.at(x, y, size, turn):
        c.line("M-40 0H30", "#589c3c", 14)
        with c.inside("M0 0C60 -150 280 -130 420 0C280 120 60 140 0 0Z", kit.linear("#b4dc5c", "#48943c"), shade=0.6):
            c.line(
                "M0 0H410" + "".join(f"M{step} 0q30 -50 80 -90M{step} 0q30 50 80 90" for step in range(20, 380, 56)),
                "#dcf090",
                3,
                0.7,
            )
            if chewed:
                for x_tie, y_tie, heading in kit.along("M110 48Q130 96 200 70T240 -22", 16):
                    c.line(
                        kit.curve(kit.polar(x_tie, y_tie, 17, heading - 90), kit.polar(x_tie, y_tie, 17, heading + 90)),
                        "#8c5c34",
                        5,
                    )
                c.line("M98 48Q124 110 206 80T252 -22M122 48Q138 82 196 60T228 -22", INK, 3)
                for across, down in ((110, 40), (240, -30)):
                    c.fill(kit.arch(across - 34, down - 66, across + 34, down + 10), "#dcf090")
                    c.line(kit.arch(across - 30, down - 62, across + 30, down + 8), "#7c7c34", 9, dash="9 6")
                    c.fill(kit.arch(across - 24, down - 56, across + 24, down + 10), kit.linear("#183828", "#306038"))


def _station(c: Canvas) -> None:
    c.form(kit.ribbon("M250 760Q460 860 600 810Q640 790 640 750", 26, 18, 16), GREEN)
    for angle in (-160, -20, -130, -50, -90):
        c.form(kit.leaf(640, 790, 116, angle, 0.55), "#f8949c", shade=0.6)
    c.form(kit.ellipse(640, 782, 38, 20), GREEN)
    c.form(kit.box(530, 690, 750, 704, 5), "#a86c44")
    kit.house(c, 690, 690, 72, 56, "#fff4dc", RED, lit=0)
    kit.person(
        c,
        574,
        690,
        104,
        Look(age="adult", hat="bowler", colour="#3c5c94"),
        "wave",
        "surprised",
        flip=True,
        gaze=(-1, -1),
    )
    c.form(kit.box(604, 668, 636, 690, 4), "#d88c3c")


def _carriage(c: Canvas) -> None:
    for x in (-26, 26):
        c.line(f"M{x} 30q-8 18 2 32", INK, 9)
        c.dot(x, 38, 15, INK)
        c.dot(x, 38, 7, GOLD)
    c.line("M-24 -48l-8 -24M0 -50v-26M24 -48l8 -24", INK, 3)
    with c.inside(kit.box(-60, -54, 60, 38, 40), RED):
        c.line("M-60 16H60", GOLD, 6)
        c.fill(kit.box(-60, -58, 60, -40), "#842038")
    for x in (-22, 22):
        c.form(kit.arch(x - 15, -32, x + 15, 6), "#fff0b0", shade=0.3)
        c.fill(kit.ellipse(x, -11, 7) + kit.arch(x - 10, -5, x + 10, 6), c.pick(["#6c4c7c", "#a85c3c", "#3c6c84"]))


def _wings(c: Canvas) -> None:
    for wing, reach, angles in (
        ("M10 30C120 0 270 30 270 130C270 230 130 250 70 170Q30 110 10 30Z", 222, range(16, 66, 12)),
        ("M10 10C40 -130 200 -260 340 -230C380 -150 330 -60 280 20Q150 60 10 30Z", 330, range(-50, 6, 11)),
    ):
        with c.inside(
            wing, kit.radial("#fff0a0", "#ffb028", "#f4641c", centre=(0, 0.6), radius=1), shade=0.3, angle=-25
        ):
            for angle in angles:
                c.line(
                    kit.curve(
                        (10, 24), kit.polar(10, 24, reach * 0.5, angle + 5), kit.polar(10, 24, reach * 1.4, angle)
                    ),
                    INK,
                    4.5,
                    0.9,
                )
            c.line(wing, INK, 12)
            edge = (
                "M270 90C290 220 140 256 70 170"
                if reach < 300
                else "M240 -232Q300 -244 340 -230C380 -150 330 -60 280 20"
            )
            c.line(edge, INK, 76)
            with c.at(0, 4, 0.94):
                c.line(edge, "#fffaf0", 12, dash="1 24")


def _engine(c: Canvas) -> None:
    for x, y, radius in ((-78, 52, 40), (6, 62, 28), (70, 62, 28)):
        c.dot(x, y, radius, INK)
        c.fill(kit.star(x, y, radius - 6, 10, 0.3), GOLD)
        c.line(kit.ellipse(x, y, radius - 6), RED, 5)
    c.line("M-70 66H76", "#f4f0e8", 6)
    c.form("M56 -40L46 -112H102L90 -40Z", INK)
    c.form(kit.box(40, -122, 108, -106, 6) + kit.arch(-14, -76, 22, -40), GOLD)
    with c.inside(kit.box(-60, -48, 136, 42, 36), RED):
        c.line("M-14 -50V44M30 -50V44M96 -50V44", GOLD, 7)
        c.line("M-40 -30H110", "#ffffff", 7, 0.55)
    c.form("M104 36H128L164 80H104Z", GOLD)
    c.glow(146, -6, 80, "#fff8c0")
    c.form(kit.ellipse(140, -6, 12, 20), "#fff8c0", shade=0.3)
    c.form(kit.box(-132, -92, -44, 30, 8), "#b82434")
    c.form(kit.box(-144, -106, -32, -88, 9), INK)
    c.fill(kit.box(-120, -80, -56, -16, 10), "#fff0b0")
    kit.head(c, -88, -44, 27, Look(skin=kit.SKINS[2], hat="cap", hat_colour="#3c5c94"), "happy", tilt=24)
    for feeler, tip in (("M126 -36Q170 -90 214 -70", (214, -70)), ("M132 -26Q200 -30 226 16", (226, 16))):
        c.line(feeler, INK, 4)
        c.dot(*tip, 9, INK)


def paint(c: Canvas) -> None:
    c.light = Light(-70, "#fffad0", "#386878")
    c.finish.vignette = 0.5
    _sky(c)
    with c.tinted("#b4e8d0", 0.6):
        _leaf(c, 850, 960, 0.8, -160)
        _leaf(c, -40, 760, 0.6, -60)
    _leaf(c, 290, 1110, 1.15, -14, chewed=True)
    _leaf(c, 170, 860, 0.6, -140)
    _station(c)
    c.form(kit.ribbon(STALK, 76, 56, 40, 16), GREEN, angle=-70)
    with c.at(404, 330, 1.02, 4):
        for flip in (False, True):
            with c.at(flip=flip):
                _wings(c)
    for index, (x, y, heading) in enumerate(kit.along(TRACK, 8)):
        with c.at(x, y, 1.16 - index * 0.04, heading):
            _carriage(c)
    with c.at(412, 372, 1.1, -58):
        _engine(c)
    for step, (x, y, _) in enumerate(kit.along("M334 220Q330 130 400 60", 5)):
        kit.cloud(c, x, y, 60 + step * 24, "#ffffff", "#d4e8ec")
