"""One carrot runs right through a small world: a farmer pulls by day, a rabbit by night."""

from card_art import kit
from card_art.kit import Canvas, Light

INK, FUR = "#201830", "#f4f0ff"


def _heavens(c: Canvas) -> None:
    kit.sky(c, "#f8c880", "#e08878", "#483878", "#141848", "#0a0c28")
    c.glow(680, 130, 380, "#fff0b8", 1)
    c.dot(680, 130, 62, "#fffce8")
    kit.cloud(c, 90, 400, 260, "#ffd0a8", "#a86080")
    kit.cloud(c, 730, 430, 220, "#ffd0a8", "#a86080")
    kit.stars(c, (0, 620, 800, 1200), 190)
    c.glow(130, 1050, 240, "#a8c0ff", 0.6)
    c.fill(kit.crescent(130, 1050, 58, -30), "#f0f4ff")


def _world(c: Canvas) -> None:
    c.glow(400, 620, 400, "#ffc890", 0.5)
    for angle in (-160, -28, -12):
        with c.at(*kit.polar(400, 620, 240, angle), turn=angle + 90):
            if angle == -28:
                kit.house(c, 0, 0, 50, 44)
            else:
                kit.tree(c, 0, 0, 90)
    for angle in range(0, 360, 2):
        blade = kit.leaf(*kit.polar(400, 620, 236, angle), c.rand(22, 40), angle + c.rand(-20, 20), 0.25)
        c.fill(blade, "#88b048" if angle > 180 else "#387880")
    c.form(kit.ellipse(400, 620, 246), kit.linear("#88b048", "#286070"))
    with c.inside(kit.ellipse(400, 620, 226), "#381c28", texture=1.6):
        for radius in (190, 140, 90):
            c.line(kit.ellipse(400, 620, radius), "#683830", 18, 0.4, 3)
        c.glow(400, 590, 260, "#ff8828", 0.8)
        c.specks((180, 400, 620, 840), "#d89860", 110, 4, 0.6)
        for y in range(460, 820, 44):
            for side in (-1, 1):
                c.fill(kit.ribbon(f"M400 {y}q{side * 80} -20 {side * 110} 20t{side * 50} 30", 6, 1), "#f8b868", 0.6)
    c.line("M216 640q14 -30 28 0t28 -16", "#f89898", 11)
    c.line(kit.ellipse(560, 680, 13), "#ffd860", 5)
    c.fill(kit.star(560, 662, 12, 4), "#ffffff")


def _carrot(c: Canvas) -> None:
    for stalk in (
        "M400 370Q400 220 470 110",
        "M400 370Q450 270 550 230",
        "M400 370Q370 220 380 90",
        "M400 370Q370 270 280 250",
    ):
        c.line(stalk, "#387838", 8)
        for x, y, heading in kit.along(stalk, 11)[4:]:
            for side in (-46, 46):
                c.fill(kit.leaf(x, y, c.rand(34, 54), heading + side, 0.3), c.pick(["#387838", "#589840", "#286040"]))
    root = "M400 350C500 340 496 430 478 560C460 720 430 860 412 970Q400 990 394 966C364 840 330 680 318 540C306 420 310 350 400 350Z"
    with c.inside(root, kit.linear("#ffa030", "#f87018"), rim=1.6):
        c.line("M436 400Q440 600 410 820", "#ffe090", 22, 0.6, 9)
        for step, y in enumerate(range(400, 940, 32)):
            c.line(f"M{310 + step % 2 * 104} {y}q40 14 78 2", "#b84410", 4, 0.55)


def _farmer(c: Canvas) -> None:
    c.form(kit.ribbon([(-56, -76), (-24, -52), (-30, -4)], 34, 26, 20), "#28406c")
    c.form(kit.ribbon([(-56, -80), (-4, -50), (22, -14)], 42, 28, 20), "#385c90")
    c.fill(kit.ellipse(32, -12, 22, 10, -36) + kit.ellipse(-22, 0, 22, 9), INK)
    c.form(kit.ribbon([(-54, -76), (-76, -112), (-88, -146)], 54, 62, 44), "#385c90")
    c.form(kit.ribbon([(-84, -140), (-36, -122), (10, -118)], 30, 22, 16), "#d84038")
    c.dot(16, -118, 11, "#e8a880")
    with c.at(-100, -182, turn=-24):
        c.form(kit.ellipse(0, 0, 25) + kit.ellipse(26, 2, 9, 7), "#e8a880")
        c.form("M-18 4Q6 16 26 10Q40 40 26 60Q-16 44 -18 4Z", "#fff4e4")
        c.line("M8 -8l9 4l-9 3", INK, 2.5)
        c.form(kit.ellipse(0, -18, 50, 8) + kit.ellipse(0, -28, 25, 20), "#c88838")


def _rabbit(c: Canvas) -> None:
    for angle in (-150, -122):
        c.form(kit.leaf(-58, -160, 120, angle, 0.3), FUR)
        c.fill(kit.leaf(*kit.polar(-58, -160, 24, angle), 80, angle, 0.18), "#f0a0b8")
    body = kit.ellipse(-36, -48, 50, 46) + kit.ellipse(-44, -92, 36, 52, -14) + kit.ellipse(6, -8, 46, 12, -8)
    c.form(body + kit.ellipse(-88, -34, 18) + kit.ellipse(-42, -148, 40, 30, -10), FUR, texture=1.6)
    c.form(kit.ribbon([(-40, -104), (10, -88), (66, -84)], 26, 19, 18), FUR)
    c.line("M-56 -60q40 -24 52 30M-8 -146l30 -6M-8 -142l30 6", "#8888b8", 2.5)
    c.dot(-32, -156, 6, INK)
    c.dot(-4, -154, 5, "#f07898")


def paint(c: Canvas) -> None:
    c.light = Light(-55, "#ffe0a0", "#382860")
    _heavens(c)
    _world(c)
    _carrot(c)
    with c.at(274, 400, 1.2):
        _farmer(c)
    c.light = Light(150, "#e0e8ff", "#484088")
    c.glow(530, 980, 220, "#98b0ff", 0.4)
    with c.at(486, 856, 1.2, 180):
        _rabbit(c)
