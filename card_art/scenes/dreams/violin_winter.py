"""A cricket winters inside a violin, burning it bit by bit; he cannot bear to burn the bow."""

from card_art import kit
from card_art.kit import Canvas, Light

BODY = "M0 -330C90 -340 196 -310 196 -200C196 -150 170 -130 180 -96C120 -96 116 30 200 36C196 80 256 120 256 220C256 350 120 380 0 380C-120 380 -256 350 -256 220C-256 120 -196 80 -200 36C-116 30 -120 -96 -180 -96C-170 -130 -196 -150 -196 -200C-196 -310 -90 -340 0 -330Z"
ROOM = "M-170 90L-130 60L-100 72L-70 30L-30 44L0 14L40 40L80 28L104 68L160 76C190 120 228 150 228 220C228 326 110 352 0 352C-110 352 -228 326 -228 220C-228 160 -190 130 -170 90Z"
GREEN = "#6c9c3c"


def _night(c: Canvas) -> None:
    kit.sky(c, "#1c2850", "#3c5484", "#8098bc", bottom=950, angle=28)
    with c.tinted("#5c76a4", 0.7):
        for x, height in ((40, 620), (170, 420), (660, 470), (780, 640)):
            kit.pine(c, x, 920, height, "#243858")
    c.mist(860, 260, "#a8bcd8", 0.6)
    for x, top, bend in ((60, 420, 40), (110, 560, -30), (750, 500, -30)):
        c.line(f"M{x} 1000Q{x - bend} 700 {x + bend} {top}", "#242c4c", 5)
        for angle in range(-160, -10, 28):
            tip = kit.polar(x + bend, top, 48, angle)
            c.line(kit.curve((x + bend, top), tip), "#242c4c", 2.5)
            c.fill(kit.ellipse(*tip, 13, 8), "#dce8f8")
    kit.hills(c, 930, "#a8bce0", 40, lower="#6880b8")


def _violin(c: Canvas) -> None:
    with c.at(16, 8):
        c.fill(BODY, "#58241c")
    with c.inside(BODY, kit.radial("#f09838", "#d06420", "#8c3418"), angle=90, texture=1.6, shade=0.7):
        for x in range(-240, 250, 13):
            c.line(f"M{x} -340q{c.rand(-12, 12):.0f} 350 0 720", "#782c14", c.rand(0.6, 2), 0.25)
        c.line(BODY, "#481c14", 26, 0.8)
        c.line(BODY, "#d87830", 19)
        c.line("M-150 -200Q-150 -280 -80 -296", "#fff0d0", 12, 0.5, 4)
    for flip in (False, True):
        with c.at(flip=flip):
            hole = (
                kit.ribbon("M66 -150C100 -190 84 -80 98 -40Q108 4 132 -8", 5, 8, 17, 8, 5)
                + kit.ellipse(64, -146, 10)
                + kit.ellipse(132, -16, 11)
            )
            c.glow(96, -80, 90, strength=0.5)
            c.fill(hole, "#ffe898")
    for y, side in ((-590, -1), (-556, 1), (-524, -1)):
        c.form(kit.ribbon([(0, y), (side * 56, y)], 12) + kit.ellipse(side * 68, y, 19, 16), "#34242c", rim=1.5)
    c.fill(kit.box(0, -508, 42, -494), "#34242c")
    c.fill(kit.ellipse(42, -501, 4, 8), "#f8d8a0")
    c.form(kit.box(-26, -630, 26, -320, 8) + kit.ellipse(8, -640, 44), "#c86428")
    c.line(kit.curve(*(kit.polar(8, -640, 36 - a * 0.042, 120 + a) for a in range(0, 760, 30))), "#58241c", 4)
    c.form("M-22 -486H22L40 -150Q0 -138 -40 -150Z", "#2c2030")
    c.form("M-46 -40Q0 -62 46 -40V-26H-46Z", "#f0d098")
    for string in (-1.5, -0.5, 0.5):
        c.line(f"M{string * 10} -486L{string * 22} -46q{string * 6} 40 {string * 30} 56", "#f0e8d8", 2)
    c.line("M15 -486L26 -280C30 -220 110 -250 84 -276S60 -210 130 -220", "#f0e8d8", 2)
    for cap in (
        "M-190 -240C-170 -340 -80 -366 -28 -346Q-20 -316 -70 -312Q-110 -290 -130 -290Q-160 -250 -190 -240Z",
        "M28 -346Q120 -362 170 -292Q130 -296 110 -310Q40 -306 28 -346Z",
    ):
        c.form(cap, "#eef4ff", shade=0.7)


def _cricket(c: Canvas) -> None:
    c.shadow(0, 96, 90)
    c.form(kit.leaf(-8, -26, 150, 128, 0.36), "#486c30")
    c.form(kit.ellipse(-6, 30, 38, 60, 14), GREEN)
    c.line("M-6 20q18 12 36 4M-10 40q18 12 36 4", "#d8e088", 3)
    c.form(kit.ribbon([(-20, 74), (50, 26)], 34, 26, 13), "#84b048")
    c.line("M52 26L56 94h26", "#486c30", 8)
    c.line("M0 -100C-10 -170 -70 -170 -96 -120M20 -102C30 -166 -20 -190 -50 -176", "#3c5028", 3.5)
    c.form(kit.blob((8, -108), (50, -84), (48, -36), (18, -12), (-28, -34), (-34, -84)), "#94bc54", shade=0.6)
    kit.face(c, 8, -68, 52, "sad", (1, 0.2), turn=0.4, nose=False)
    c.fill(kit.ribbon([(-8, -50), (-10, -32)], 1, 8), "#d8f4ff")
    c.form(kit.ribbon([(36, -12), (0, -8), (-30, -22), (-56, 30)], 18, 22, 16, 22), "#3868b0")
    c.line("M44 84L84 -150q12 -6 14 8", "#58241c", 6)
    c.line("M58 80L98 -142", "#fff8e0", 3)
    c.line("M0 6Q30 30 66 -14M20 0Q46 -10 70 -44", "#486c30", 8)


def _room(c: Canvas) -> None:
    c.line(ROOM, "#f8cc88", 9)
    with c.clip(ROOM):
        c.fill(ROOM, kit.radial("#fff0a8", "#f8b050", "#a84828", centre=(0.68, 0.68), radius=0.75))
        c.line("".join(f"M{x} 0V360" for x in range(-200, 230, 44)), "#8c3c20", 2, 0.3)
        c.line(ROOM, "#481c14", 22, 0.5, 8)
        with c.at(0, 220, turn=-11):
            c.fill(kit.box(-280, 92, 280, 200), "#8c4424")
            c.line("M134 30V-220", "#3c2c34", 17)
            c.form(kit.box(92, 8, 176, 92, 22) + kit.box(98, 80, 110, 104) + kit.box(158, 80, 170, 104), "#3c2c34")
            c.fill(kit.arch(108, 30, 160, 80), "#f86828")
            c.fill(kit.leaf(128, 82, 46, -95) + kit.leaf(140, 82, 36, -70), "#fff0a0")
            c.glow(134, 62, 110)
            c.line("M-190 88h50M-184 76l44 2M-176 64h30", "#e08838", 10)
            with c.at(-50, 6, 0.98):
                _cricket(c)


def _ant(c: Canvas) -> None:
    c.shadow(0, 4, 80)
    c.line(
        "M6 -60L-8 -26L-14 0h-14M14 -60L20 -26L18 0h-12M-20 -150q-6 -30 -26 -34M-4 -152q4 -30 24 -36M-6 -96L-34 -74L-62 -84",
        "#38182c",
        5,
    )
    c.form(
        kit.ellipse(42, -56, 36, 26, 30) + kit.ellipse(2, -88, 17, 26) + kit.ellipse(-12, -132, 29, 26),
        "#8c3434",
        rim=1.6,
    )
    c.form(kit.ribbon([(-18, -104), (14, -108), (38, -124), (62, -112), (82, -124)], 16, 14, 10, 14, 4), "#f0c048")
    kit.face(c, -12, -137, 32, "calm", (-1, -0.4), turn=-0.6, nose=False)
    c.form("M-104 -108H-40Q-44 -76 -72 -76Q-100 -76 -104 -108Z", "#fff4e0")
    c.fill(kit.ellipse(-72, -108, 30, 7), "#e87830")
    c.line("M-82 -120q-12 -16 0 -30t-2 -30M-62 -120q-10 -14 0 -26", "#ffffff", 5, 0.7, 1.5)


def paint(c: Canvas) -> None:
    c.light = Light(-130, "#e0ecff", "#38306c")
    _night(c)
    c.fill(kit.ribbon("M500 90C440 20 380 130 290 90S160 130 60 50", 14, 44, 70, 30), "#c8d0e8", 0.55, 9)
    c.glow(340, 920, 480, "#ff9848", 0.5)
    with c.at(375, 730, 0.98, 11):
        _violin(c)
        _room(c)
    c.form(
        "M-40 990C40 960 80 1040 180 1070C300 1110 450 1110 540 1060C620 1010 740 1040 840 1060V1240H-40Z",
        "#d0dcf4",
        shade=0.7,
    )
    c.fill(kit.ellipse(340, 1140, 230, 40), "#ffc878", 0.65, 20)
    for step in range(4):
        c.fill(kit.ellipse(720 + step * 24, 1140 - step * 16 + step % 2 * 10, 9, 4), "#7888bc")
    with c.at(665, 1150, 1.1):
        _ant(c)
    c.specks((0, 0, 800, 720), "#ffffff", 170, 4.5)
    c.specks((600, 720, 800, 960), "#ffffff", 26, 4.5)
