"""Two children share a secret by lantern light, and the houses bend down to hear it."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

INK, LAMP = "#24183c", "#ffdc88"


def _street(c: Canvas) -> None:
    kit.sky(c, "#0c1038", "#203478", "#5878b8", bottom=950)
    kit.stars(c, (0, 0, 800, 700), 150)
    c.glow(430, 100, 200, "#c8d8ff", 0.6)
    c.fill(kit.crescent(430, 100, 50, -20), "#fff4d0")
    with c.tinted("#385098", 0.65):
        for x, height, turn in ((270, 190, 8), (530, 220, -8), (360, 130, 4), (440, 150, -3)):
            kit.house(c, x, 980, 84, height, turn=turn)
    c.form(kit.box(-20, 970, 820, 1230), kit.linear("#484078", "#181430"), shade=0.3)
    for row in range(9):
        y, size = 980 + row * (14 + row * 1.6), 14 + row * 3
        for x in range(-row * 9, 830, size * 2 + 5):
            c.fill(kit.ellipse(x, y, size, size * 0.33), c.pick(["#786890", "#584c80"]), 0.6)


def _ear(c: Canvas, wall: str) -> None:
    ear = "M-10 -40C10 -110 110 -100 104 -20C100 30 66 44 54 74C40 108 -6 96 -10 56Z"
    with c.inside(ear, kit.mix(wall, "#ffc0a0", 0.6), rim=1.6):
        c.fill(kit.ellipse(36, 4, 24, 36), "#883048", 0.7, 6)
        c.line("M14 -40C30 -84 88 -76 82 -20Q78 8 60 28M20 -10C40 -44 66 -20 50 10M8 10q24 8 10 34", "#a04850", 7)


def _window(c: Canvas, x: float, y: float) -> None:
    c.glow(x, y + 36, 76, LAMP, 0.45)
    c.form(kit.box(x - 40, y + 6, x + 40, y + 76), "#305070", shade=0.4)
    c.fill(kit.arch(x - 23, y, x + 23, y + 76), kit.linear("#fff0b0", "#f8a850"))
    c.line(f"M{x} {y}v76M{x - 23} {y + 36}h46M{x - 32} {y + 78}h64", INK, 4)


def _house(c: Canvas, wall: str, roof: str) -> None:
    """Stands on the origin and stoops to the right."""
    with c.inside("M-130 0C-150 -260 -130 -440 -70 -650L166 -570C110 -380 96 -220 110 0Z", wall, rim=1.6):
        for x, y in c.scatter((-140, -640, 150, 0), 70):
            c.fill(kit.box(x, y, x + 30, y + 11, 3), kit.darken(wall), 0.35)
        c.fill(kit.box(-160, -660, 180, 0), kit.linear((0, INK, 0.55), kit.fade(INK), angle=0))
        c.glow(120, -180, 300, LAMP, 0.6)
    c.form(kit.arch(-30, -140, 50, 0), roof)
    c.dot(34, -66, 5, LAMP)
    for x, y in ((-66, -290), (40, -280)):
        _window(c, x, y)
    with c.at(46, -606, turn=19):
        with c.at(120, 124, 0.95):
            _ear(c, wall)
        c.form(kit.box(-96, -170, -58, -40), "#885060")
        c.line("M-78 -176c-30 -30 20 -50 -20 -90", "#a8b0e0", 14, 0.4, 5)
        with c.inside("M-160 12Q-60 -70 0 -190Q60 -70 160 12Q0 -6 -160 12Z", roof, rim=1.6):
            for row, y in enumerate(range(-170, 10, 22)):
                c.line(f"M{row % 2 * 14 - 170} {y}" + "q14 22 28 0" * 12, INK, 2.5, 0.5)
        c.dot(0, -66, 20, LAMP)
        for x in (-50, 52):
            c.glow(x, 90, 90, LAMP, 0.5)
            c.fill(kit.arch(x - 32, 46, x + 32, 126), "#fff0b0")
            c.dot(x + 13, 107, 17, INK)
            c.fill(kit.arch(x - 33, 44, x + 33, 84), roof)
            c.line(kit.arch(x - 33, 44, x + 33, 126) + f"M{x - 42} 130h84", INK, 5)
        c.line("M-34 200q44 26 80 -8", INK, 6)


def paint(c: Canvas) -> None:
    c.light = Light(40, "#ffd088", "#282060")
    _street(c)
    with c.at(690, 1010, 0.86, flip=True):
        _house(c, "#58a8a8", "#483878")
    with c.at(100, 1050, 1.18):
        _house(c, "#e8a068", "#a83848")
    c.glow(410, 1090, 320, "#ffc060", 0.9)
    c.shadow(410, 1140, 150)
    girl = Look(hair="pigtails", hair_colour="#c85028", colour="#d83840")
    boy = Look(hair="curly", skin=kit.SKINS[3], colour="#f0c040", pattern="stripes")
    kit.person(c, 466, 1140, 250, boy, mood="surprised", gaze=(-1, 0), hands=(None, (540, 1030)))
    kit.person(c, 350, 1140, 250, girl, mood="sly", view="side", lean=12, hands=((418, 960), None))
    c.glow(544, 1064, 120)
    c.form(kit.box(528, 1040, 560, 1086, 8), "#fff4c0", shade=0.2)
    c.line("M528 1042q16 -26 32 0ZM528 1086h32", INK, 4)
    for whisper in ("M420 900C330 820 470 720 400 640Q350 580 340 540", "M420 900C480 840 400 760 480 660"):
        c.line(whisper, LAMP, 14, 0.4, 8)
        for x, y, _ in kit.along(whisper, 26):
            c.fill(kit.star(x + c.rand(-9, 9), y, c.rand(3, 9), 4), "#fff4c8")
