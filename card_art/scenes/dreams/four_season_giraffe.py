"""A giraffe's neck passes through all four seasons; from winter it gazes down at its summery legs."""

from card_art import kit
from card_art.kit import Canvas, Light

NECK = kit.curve((310, 850), (450, 690), (600, 470), (662, 300), (640, 170))
COAT = "#fbe2ae"


def _seasons(c: Canvas) -> None:
    kit.sky(c, "#6f86b8", "#a9bfdc", "#e6e6f2", bottom=380, angle=14)
    kit.ground(
        c, [(-40, 290), (70, 200), (190, 290), (300, 260), (520, 390), (760, 330), (840, 380)], "#c5d2ea", "#ffffff"
    )
    with c.tinted("#c9d8ee", 0.5):
        for x, y, height in ((50, 335, 150), (125, 345, 110), (190, 365, 160), (270, 370, 80), (770, 470, 150)):
            kit.pine(c, x, y, height, "#3f6480")
    kit.ground(c, [(-40, 320), (200, 355), (450, 420), (840, 480)], "#f6f8ff", "#e8d8e8")
    c.fill(kit.polygon((-60, 430), (860, 560), (860, 900), (-60, 900)), "#f6c79a", blur=26)
    with c.tinted("#f6c79a", 0.3):
        kit.ground(c, [(-40, 520), (160, 505), (400, 590), (640, 620), (840, 610)], "#d9793f", "#f8e0a0")
        for x, y, height, leaves in ((60, 560, 170, "#c9502e"), (190, 560, 120, "#e8922e"), (730, 670, 160, "#c9502e")):
            kit.tree(c, x, y, height, leaves, "#6b3f3c")
    c.fill(kit.polygon((-60, 610), (860, 730), (860, 1100), (-60, 1100)), "#bfe6dc", blur=26)
    for x, y, width in ((120, 700, 190), (600, 800, 150), (760, 790, 130)):
        kit.cloud(c, x, y, width, "#fffbe8", "#cfe4dc")
    c.glow(690, 860, 270, "#fff2a0", 1)
    c.dot(690, 860, 52, "#fffbdc")
    kit.ground(c, [(-40, 900), (200, 950), (520, 930), (840, 890)], "#efd060", "#c5d470")
    c.dabs((400, 920, 800, 1000), ["#c99a30", "#fff2b0"], 160, length=22, width=3, angle=-80, opacity=0.6)
    kit.ground(c, [(-40, 990), (300, 1010), (600, 1020), (840, 985)], "#a6cf76", "#4f9462")
    kit.tree(c, 690, 1110, 200, "#f8bccd", "#7a5050")


def _patches(c: Canvas) -> None:
    for row in range(21):
        for column in range(14):
            x, y = 40 + column * 54 + row % 2 * 27, 170 + row * 46
            colour = "#a9b4d4" if y < 410 else "#c24a26" if y < 670 else "#c97a2c"
            size = 24 if y < 970 else 13
            corners = [kit.polar(x, y, size * c.rand(0.85, 1.15), a + c.rand(-14, 14)) for a in range(30, 390, 60)]
            if 410 < y < 640 and (row + column) % 2:
                c.fill(kit.leaf(x - 14, y + 12, 44, c.rand(-70, -10), 0.55), "#e0782a")
            else:
                c.fill(kit.polygon(*corners), kit.mix(colour, "#8a4428", c.rand(0, 0.25)))


def _giraffe(c: Canvas) -> None:
    c.shadow(250, 1160, 240, 30)
    for leg in ([(170, 900), (175, 1020), (185, 1060), (205, 1140)], [(330, 900), (365, 1030), (395, 1140)]):
        c.form(kit.ribbon(leg, 76, 34, 28, 18, 22), "#d0a068")
    c.line("M85 860Q35 900 42 990", "#d9a860", 8)
    c.form(kit.leaf(42, 970, 80, 95, 0.35), "#5f3630")
    for x, y, heading in kit.along(NECK, 70)[10:]:
        mane = "#f4f6ff" if y < 400 else "#9c4a2a"
        c.fill(kit.leaf(x, y, 44 + y * 0.058, heading - 80, 0.2), mane)
    body = kit.blob((75, 880), (130, 815), (250, 790), (340, 760), (395, 850), (350, 950), (230, 965), (110, 955))
    body += kit.ribbon(NECK, 160, 112, 88, 74, 70)
    body += kit.ribbon([(135, 900), (118, 1000), (92, 1055), (100, 1155)], 110, 48, 32, 20, 25)
    body += kit.ribbon([(315, 890), (308, 1040), (304, 1160)], 96, 40, 33, 20, 25)
    with c.inside(body, kit.linear("#f1f1fb", "#f4e6e0", COAT, COAT, "#f8d58e"), depth=26):
        _patches(c)
    for x, y in ((205, 1150), (395, 1150), (100, 1166), (304, 1170)):
        c.form(f"M{x - 13} {y - 14}h26l6 22h-36Z", "#54343a")
    c.form(kit.blob((110, 772), (175, 768), (240, 758), (225, 802), (175, 815), (130, 810)), "#8a5a38")
    c.dabs((120, 772, 230, 806), ["#e8c07a", "#5a3828"], 70, length=30, width=2.4, angle=-8, opacity=0.9)
    for x, y in ((148, 750), (196, 742)):
        c.form(kit.ellipse(x, y, 19, 24), "#59a8d8")
        c.fill(f"M{x + 8} {y - 18}l6 -18l4 16l16 -6l-16 18Z", "#f59a2a")
        c.dot(x + 2, y - 8, 3, "#28203a")


def _head(c: Canvas) -> None:
    for x in (-2, 38):
        c.form(kit.ribbon([(x, -35), (x + 16, -102)], 26, 15, 17), "#d8c4b8")
        c.form(kit.ellipse(x + 17, -106, 17, 14), "#6a5068")
        c.form(kit.blob((x - 2, -110), (x + 18, -130), (x + 37, -108), (x + 18, -112)), "#ffffff", shade=0.4)
    c.form(kit.leaf(55, -15, 115, 32, 0.5), "#efe6ea")
    c.fill(kit.leaf(72, -3, 82, 32, 0.3), "#c898a8")
    skull = "M70 0C70 -50 20 -66 -25 -54C-60 -44 -100 -18 -150 -12C-200 -8 -204 50 -160 56C-110 62 -70 56 -30 68C30 84 70 50 70 0Z"
    with c.inside(skull, "#f8eee6"):
        c.fill(kit.ellipse(-175, 20, 52, 60), "#b995a4", blur=12)
        for x, y, size in ((40, 22, 15), (10, 48, 13), (42, 54, 9), (-25, 48, 9), (36, -20, 10), (-75, -14, 9)):
            c.fill(kit.star(x, y, size, 3, 0.9, x), "#a9a8cc")
        c.dot(-52, 28, 20, "#f09a98", 0.5, 8)
    c.form(
        "M-135 -12C-90 -36 -50 -74 0 -66Q30 -62 40 -50Q10 -40 -10 -46Q-40 -34 -60 -30Q-90 -12 -135 -12Z",
        "#ffffff",
        shade=0.4,
    )
    c.fill(kit.ellipse(-165, 8, 12, 5, -20), "#5a3c58")
    c.line("M-184 38Q-150 28 -118 44", "#5a3c58", 3.5)
    c.fill(kit.ellipse(-18, 0, 23, 20), "#ffffff")
    c.dot(-24, 5, 15, "#35203a")
    c.dot(-29, 5, 4.5, "#ffffff")
    c.fill("M-41 -14Q-6 -32 8 10Q-14 0 -41 -14Z", "#b79cb4")
    c.line("M-41 -14Q-16 2 8 10M6 10l12 8M0 7l18 1M-30 -40Q-14 -18 18 -12", "#35203a", 3.5)


def _weather(c: Canvas) -> None:
    x: float
    y: float
    for x, y, length in (
        (512, 313, 34),
        (527, 305, 62),
        (542, 297, 44),
        (557, 290, 84),
        (572, 283, 50),
        (587, 278, 30),
    ):
        c.form(f"M{x - 8} {y - 8}h16l-8 {length}Z", "#a8dcfa", shade=0.9)
    c.specks((0, 0, 800, 430), "#ffffff", 260, 5)
    for x, y in c.scatter((230, 450, 490, 650), 15) + c.scatter((580, 560, 760, 780), 14):
        angle, size = c.rand(0, 360), c.rand(28, 48)
        c.fill(kit.leaf(x, y, size, angle, 0.55), c.pick(["#c24a26", "#e0782a", "#a83a28"]))
        c.line(kit.curve(kit.polar(x, y, -8, angle), kit.polar(x, y, size * 0.7, angle)), "#7a2c20", 1.4)
    kit.grass(c, (0, 1130, 800, 1210), "#5fa05a", 170)
    kit.flowers(c, (0, 1090, 800, 1200), ["#ffffff", "#f8a8c0", "#f0604a"], 46, 12)


def paint(c: Canvas) -> None:
    c.light = Light(-30, "#fff2cc", "#6a5a9c")
    c.finish.vignette = 0.45
    _seasons(c)
    _giraffe(c)
    with c.at(620, 178, 1.08, -28):
        _head(c)
    _weather(c)
