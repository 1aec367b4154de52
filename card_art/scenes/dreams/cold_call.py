"""A telephone hangs over a summer meadow, and pours winter on the one who listens."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

RED, ICE = "#d82c30", "#e0f6ff"


def _summer(c: Canvas) -> None:
    kit.sky(c, "#141830", "#3c2c48", "#a85840", "#f0a848", bottom=960)
    kit.stars(c, (0, 0, 800, 400), 60)
    c.glow(90, 900, 320, "#ffc050")
    c.dot(90, 890, 46, "#fff0b0")
    kit.hills(c, 910, "#885838", 40)
    with c.tinted("#583830", 0.7):
        kit.tree(c, 200, 940, 170)
    kit.hills(c, 970, "#58582c", 24, lower="#141c18")
    kit.grass(c, (0, 980, 800, 1200), "#787030", 260, 46)
    kit.flowers(c, (0, 990, 240, 1190), ["#f04830", "#ffa038"], 34, 15)


def _winter(c: Canvas) -> None:
    cone = "M446 470L610 430L830 1060Q520 1180 220 1070Z"
    c.fill(cone, kit.linear((0, "#f0fcff", 0.95), (0.4, "#78b8e8", 0.85), (1, "#3c68b0", 0.9)), blur=12)
    with c.clip(cone), c.tinted("#a8d4f4", 0.75):
        for x, height in ((330, 190), (390, 130), (660, 210), (730, 290)):
            kit.pine(c, x, 1030, height)
    c.glow(520, 1060, 340, "#b8e0ff", 0.6)
    c.form(kit.blob((220, 1070), (380, 1010), (640, 1006), (830, 1060), (700, 1140), (400, 1146)), ICE, shade=0.6)
    c.shadow(520, 1084, 100)


def _listener(c: Canvas) -> None:
    c.form(kit.ribbon([(-16, -70), (-14, 0)], 20, 15) + kit.ribbon([(20, -70), (22, 0)], 20, 15), "#28284c")
    c.fill(kit.ellipse(-22, 0, 20, 8) + kit.ellipse(14, 2, 20, 8), "#28182c")
    with c.inside("M-26 -216Q10 -230 36 -206Q64 -130 84 -56Q10 -34 -58 -56Q-50 -150 -26 -216Z", "#f0a828"):
        c.line("M-20 -200Q-28 -120 -24 -46M36 -130l16 80", "#a05820", 3)
    c.form(kit.ribbon("M0 -214C60 -230 80 -170 150 -196", 24, 22, 12), RED)
    look = Look(age="adult", skin=kit.SKINS[2], hair_colour="#302030")
    kit.head(c, 0, -254, 42, look, "sad", (0, -1), view="side", flip=True, tilt=-24)
    c.form(kit.blob((-24, -296), (10, -316), (46, -280), (14, -292)), "#ffffff", shade=0.4)
    c.line("M-50 -150Q-80 -240 -104 -180", "#286048", 4)
    c.form(kit.leaf(-102, -188, 40, 105, 0.7), RED)
    c.form(kit.ribbon([(14, -196), (4, -140), (-42, -152)], 30, 26, 20), "#e09020")
    c.dot(-50, -154, 11, kit.SKINS[2])


def _receiver(c: Canvas) -> None:
    for x, y, heading in kit.along("M96 330C-30 220 90 60 250 -20", 26):
        c.line(kit.ellipse(x, y, 10, 23, heading + 16), "#b82430", 7)
    with c.at(350, 270, turn=-4):
        body = "M-270 70C-280 -50 -150 -120 0 -120S280 -50 270 70L150 70Q140 -26 0 -30Q-140 -26 -150 70Z"
        for x in range(-130, 140, 20):
            c.fill(kit.ribbon([(x, -50), (x, c.rand(20, 110))], 22, 1), kit.linear(ICE, "#88c0e8"))
        with c.inside(body, RED, rim=1.6):
            c.line("M-230 -10Q-170 -84 -20 -90", "#ffb8a0", 12, 0.7, 3)
        c.form(kit.ribbon("M-150 -94Q40 -160 216 -56", 6, 34, 38, 8), "#f4fcff", shade=0.6)
        for x in (-200, 180):
            c.form(f"M{x - 104} 160C{x - 110} 0 {x + 110} 0 {x + 104} 160Z", RED, rim=1.6)
            c.line(f"M{x - 72} 120q8 -44 44 -56", "#ffb8a0", 8, 0.7, 2)
            if x > 0:
                c.glow(x, 190, 230, ICE, 0.9)
            c.form(kit.ellipse(x, 164, 108, 44), "#981c30")
            c.fill(kit.ellipse(x, 168, 90, 32), "#ffffff" if x > 0 else "#481428")
            for hole_x, hole_y, _ in kit.along(kit.ellipse(x, 168, 52, 17), 10):
                c.fill(kit.ellipse(hole_x, hole_y, 7, 4), "#68a8e0" if x > 0 else "#140818")


def paint(c: Canvas) -> None:
    c.light = Light(-80, "#e0f4ff", "#302860")
    _summer(c)
    _winter(c)
    with c.at(520, 1080, 1.15):
        _listener(c)
    _receiver(c)
    for step in range(230):
        fall = c.rand(0, 1)
        x, y = 535 + c.rand(-1, 1) * (70 + fall * 240), 480 + fall * 600
        if step % 18 == 0 and y < 720:
            c.fill(kit.star(x, y, c.rand(14, 26), 6, 0.25), "#ffffff")
        else:
            c.dot(x, y, c.rand(1.5, 5), "#ffffff", 0.85)
