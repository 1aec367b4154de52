"""A farmer, and a rabbit on the underside of the world, pull at the same carrot."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, leaf, linear, ribbon

SKIN, INK, FUR = "#f0b488", "#3c2420", "#fbf2e4"


def _country(c: Canvas, sky: str, field: str) -> None:
    """Half a world, its horizon through the origin."""
    c.fill(box(-420, -520, 420, 0), linear(sky, kit.mix(sky, "#f4fadc", 0.6)))
    c.dabs((-420, -500, 420, -100), ["#ffffff", sky], 120, length=110, width=9)
    c.glow(130, -200, 420, "#fff0a0", 0.9)
    kit.cloud(c, 270, -390, 230, "#ffffff", "#cfe8e4")
    c.form(ellipse(270, 20, 330, 220), kit.lighten(field, 0.4), shade=0.3)
    with c.inside(ellipse(-220, 30, 440, 190), kit.lighten(field, 0.15), shade=0.4):
        for x in range(-620, 200, 60):
            c.line(f"M{x} 0Q{x + 60} -120 {x + 190} -170", field, 12, 0.7)
    kit.tree(c, 340, -170, 150, "#6cac4c")
    pickets = "".join(kit.arch(x, -132 - x / 14, x + 15, -60) for x in range(130, 420, 28))
    c.line("M120 -108L420 -126M120 -80L420 -90", "#c8a878", 6)
    c.form(pickets, "#fff0cc", shade=0.7)
    c.form(box(-420, -64, 420, 10, 20), kit.darken(field, 0.12), shade=0.7, texture=2)
    kit.grass(c, (-400, -66, 400, -40), field, 90, 30)
    kit.flowers(c, (-400, -70, -290, -40), ["#fffcf0", "#ffd040"], 9, 9)
    c.shadow(-220, -34, 150, 20, 0.7)
    for x in (240, 340):
        c.form(kit.star(x, -52, 42, 9, 0.85), "#3c8c4c")
        c.form(ellipse(x, -58, 24), "#b0dc84")


def _soil(c: Canvas) -> None:
    with c.inside(
        "M-30 480Q400 440 830 480V720Q400 760 -30 720Z", linear("#74482c", "#3c2420", "#74482c"), shade=0.3, texture=2
    ):
        for y in (520, 590, 680):
            c.line(f"M-20 {y}Q200 {y - 30} 400 {y}T820 {y}", "#a06c40", 12, 0.3)
        c.specks((0, 470, 800, 740), ["#c8945c", "#281414"], 260, 4)
        for across, down in c.scatter((0, 500, 800, 700), 16):
            c.form(ellipse(across, down, c.rand(10, 22), c.rand(7, 13), c.rand(0, 90)), "#9c8470")
        for x in range(30, 800, 76):
            c.line(f"M{x} 470q-14 26 2 44t-6 26M{x + 30} 736q14 -26 -2 -44", "#e0c090", 2, 0.6)
    for turn in (0, 180):
        with c.at(400, 600, turn=turn):
            c.line("M-430 -122Q0 -162 430 -122", "#58a034", 18)
            kit.grass(c, (-400, -146, 400, -126), "#58a034", 110, 26)
    c.glow(130, 620, 60, "#ffd860", 0.6)
    c.line(ellipse(130, 626, 21, 18), "#ffcc40", 7)
    c.form(kit.star(136, 602, 13, 4, 0.8), "#c8f4ff")


def _tops(c: Canvas) -> None:
    """The leaves of one end, hauled towards a grip at (-70, -290)."""
    for index in range(6):
        stalk = f"M{-24 + index * 12} -170Q{-30 + index * 6} -240 -70 -290"
        c.line(stalk, ("#2c7c34", "#58a838")[index % 2], 10)
    for angle in (-104, -78, -52, -26, 0):
        frond = kit.curve((-70, -290), kit.polar(-70, -290, 90, angle - 12), kit.polar(-70, -290, 180, angle + 8))
        for index, (x, y, heading) in enumerate(kit.along(frond, 8)[2:]):
            c.fill(
                "".join(leaf(x, y, 44 - index * 4, heading + turn, 0.26) for turn in (-46, 0, 46)),
                c.pick(["#2c8438", "#48a038", "#6cb840"]),
            )
        c.line(frond, "#2c7c34", 4)


def _farmer(c: Canvas) -> None:
    c.form(ribbon("M-230 -250L-170 -200L-140 -150", 60, 44, 38) + ribbon("M-144 -146L-108 -164", 34, 28), "#2c4468")
    with c.inside(ribbon("M-232 -256L-276 -350", 116, 104), "#d8442c"):
        c.line("M-340 -370l130 -40M-330 -336l130 -40M-300 -410l50 120M-264 -420l50 120", "#ffd8a0", 5, 0.6)
        c.fill("M-320 -280L-250 -320L-236 -350L-190 -350L-150 -180H-320Z", "#3c68a0")
    c.form(ribbon("M-240 -240L-214 -190L-196 -150", 70, 50, 42), "#3c68a0")
    c.form(ribbon("M-204 -146L-158 -152", 38, 30), "#5c3424")
    c.form(ribbon("M-190 -330L-86 -304", 30, 24) + ellipse(-76, -302, 21), "#dc9c74", shade=0.5)
    c.form(ribbon("M-220 -318L-76 -276", 36, 25) + ellipse(-62, -274, 22), SKIN, shade=0.5)
    c.form(ribbon("M-276 -346L-206 -314", 54, 44), "#e0543c")
    with c.at(-276, -436, 1, -18):
        c.form(ellipse(0, 0, 58, 60) + ellipse(-56, 4, 11, 15), SKIN, shade=0.45)
        c.form("M-52 10Q-30 34 10 22Q40 22 56 8Q66 74 10 84Q-50 76 -52 10Z", "#b05c28", texture=2, angle=90)
        kit.face(c, 2, -14, 58, "cross", (1, 0.7), turn=0.6, mouth=False, blush=2)
        c.fill("M-12 32Q16 38 42 26Q40 54 16 56Q-6 54 -12 32Z", "#fffaf0")
        c.line("M-6 43Q18 48 38 38M6 36v18M22 35v19", "#8c5c48", 1.6)
        c.form(ellipse(24, 10, 15, 12), "#ec8064")
        c.form("M-50 -44C-50 -112 50 -112 50 -44Z" + ellipse(0, -48, 96, 14), "#eec45c", texture=2)
        c.line("M-47 -64Q0 -58 47 -64", "#d8442c", 9)


def _rabbit(c: Canvas) -> None:
    c.form(kit.star(-300, -206, 34, 12, 0.8), "#ffffff")
    for angle in (-150, -116):
        c.form(leaf(-270, -440, 150, angle - 8, 0.3), FUR)
        c.fill(leaf(-274, -450, 116, angle - 8, 0.15), "#f4a4a0")
    c.form(ribbon("M-240 -340L-86 -304", 40, 26) + ellipse(-78, -302, 20), "#d8c8c0")
    c.form(ribbon("M-220 -226L-262 -350", 146, 120, 84), FUR, texture=2)
    c.form(ellipse(-216, -212, 56, 48) + ribbon("M-216 -156L-120 -172", 36, 42), FUR, texture=2)
    c.form(ribbon("M-250 -326L-76 -276", 46, 28) + ellipse(-64, -274, 22), FUR)
    c.form(ribbon("M-306 -352Q-262 -336 -224 -366", 20) + leaf(-300, -354, 56, 170), "#3c78c0")
    with c.at(-256, -410, 1, -10):
        c.form(blob((-56, -20), (0, -56), (52, -26), (76, 16), (44, 50), (-40, 48)), FUR, shade=0.6)
        kit.face(c, 4, -12, 62, "cross", (1, 0.6), turn=0.6, mouth=False, nose=False)
        c.form(box(30, 28, 54, 58, 4), "#ffffff", shade=0.3)
        c.line("M6 22Q26 38 42 24Q54 34 66 24M42 26V56", INK, 3)
        c.fill(ellipse(44, 12, 11, 8), "#ec6c7c")
        c.line("M64 14l48 -12M66 20l46 6M8 18l-48 4", INK, 1.5, 0.7)


def _worm(c: Canvas) -> None:
    c.fill(ellipse(640, 606, 106, 84), "#20100c", 0.6, 8)
    with c.inside(ribbon("M730 650C690 600 660 690 620 650Q596 620 614 570", 16, 32, 38), "#f4a0a0"):
        c.fill(box(570, 604, 650, 680), "#ffffff")
        c.line("M598 606v70M616 606v70M634 606v70", INK, 8)
    kit.face(c, 612, 566, 28, "cross", (-1, 0), turn=-0.4, mouth=False, nose=False)
    c.form(box(572, 580, 606, 588) + ellipse(578, 590, 10), "#ffd048")
    c.line("M660 650L686 540", "#e8d0a0", 3)
    c.fill("M686 540l44 22l-52 14Z", "#ee4428")


def paint(c: Canvas) -> None:
    c.light = Light(-40, "#fff0b0", "#683c5c")
    for turn, sky, field in ((0, "#58bcd4", "#84c03c"), (180, "#1c8880", "#4c9c38")):
        with c.at(400, 600, turn=turn), c.at(0, -110):
            _country(c, sky, field)
    _soil(c)
    for turn, puller in ((0, _farmer), (180, _rabbit)):
        with c.at(400, 600, turn=turn):
            _tops(c)
            puller(c)
    carrot = blob(
        (404, 410),
        (484, 440),
        (478, 520),
        (464, 600),
        (476, 680),
        (480, 762),
        (396, 790),
        (316, 760),
        (322, 680),
        (336, 600),
        (324, 520),
        (320, 438),
    )
    c.cast(carrot, 0, 0, 14, 0.7)
    c.glow(400, 600, 260, "#ff9030", 0.6)
    for y in (470, 530, 670, 720):
        c.line(f"M330 {y}q-30 -14 -56 8t-36 4M470 {y + 16}q26 14 46 -6", "#f8b468", 2.5)
    for top in (400, 740):
        c.specks((280, top, 540, top + 60), "#54301c", 36, 8)
    with c.inside(carrot, "#ff8014", shade=1.1, angle=0, texture=1.6, depth=34):
        for index, y in enumerate(range(456, 770, 30)):
            c.fill(ribbon(f"M{310 + index % 2 * 96} {y}q44 12 88 0", 2, 6, 2), "#c0480c", 0.8)
        c.fill(ellipse(396, 420, 46, 14) + ellipse(404, 780, 46, 14), "#78902c", 0.7, 5)
        c.line("M450 450Q456 500 438 590Q446 670 450 730", "#ffd090", 12, 0.6, 4)
    with c.at(226, 790, 1, 180, True):
        c.line("M20 -20C70 -40 70 30 26 22", "#4c7488", 7)
        c.form(box(-30, -34, 30, 36, 6) + ribbon("M-24 20L-76 -30", 16, 9) + ellipse(-80, -34, 16, 8, -45), "#7ca8b8")
    _worm(c)
