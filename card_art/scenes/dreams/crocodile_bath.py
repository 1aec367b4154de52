"""A crocodile weeps its own bath full, one eye on the ducklings who paddle close to comfort it."""

from card_art import kit
from card_art.kit import Canvas, Light

GREEN, BELLY = "#2f7a52", "#e2e2a0"


def _room(c: Canvas) -> None:
    c.background("#fbe0dc")
    for row in range(13):
        for column in range(11):
            x, y = column * 80 - 30, row * 80 - 20
            c.fill(kit.box(x + 2, y + 2, x + 78, y + 78, 7), kit.mix("#f6b4b8", "#e88ca0", c.rand(0, 0.7)))
            c.line(f"M{x + 10} {y + 30}v-20h22", "#ffffff", 3, 0.3)
            if row == 7:
                c.fill(kit.star(x + 40, y + 40, 28, 4, 0.4), "#fff0e4", 0.8)
    c.background(kit.linear(kit.fade("#8a3868"), kit.fade("#8a3868", 0.1), "#8a3868", angle=35), 0.5)
    c.fill(kit.box(0, 1010, 800, 1200), "#f4dcd4")
    for row, (top, bottom) in enumerate(((1010, 1050), (1050, 1110), (1110, 1200))):
        for column in range(-8 + row % 2, 8, 2):
            far, near = 70 + (top - 1010) * 0.3, 70 + (bottom - 1010) * 0.3
            c.fill(
                kit.polygon(
                    (400 + column * far, top),
                    (400 + (column + 1) * far, top),
                    (400 + (column + 1) * near, bottom),
                    (400 + column * near, bottom),
                ),
                "#8c4c6c",
            )
    c.beam((0, 0), (420, 800), 260, 620, "#fff4d8", 0.45)


def _scales(c: Canvas, area: kit.Box, count: int) -> None:
    for x, y in c.scatter(area, count):
        c.line(f"M{x:.0f} {y:.0f}q7 9 15 0", c.pick(["#1c5040", "#78b468"]), 2.5, 0.6)


def _body(c: Canvas) -> None:
    x: float
    y: float
    c.cast(kit.ribbon([(500, 800), (500, 300)], 260, 170), 50, 20, 18, 0.3)
    c.form(kit.ribbon([(560, 600), (660, 690), (715, 640)], 66, 50, 40), "#27664a")
    with c.inside("M718 530C728 560 770 566 768 604C766 646 676 650 672 604C670 570 710 560 718 530Z", "#e8a850"):
        c.line("M718 540Q680 600 706 640M718 540Q756 600 734 640M718 540V640", "#a86028", 2, 0.7)
    c.line("M718 536q-2 -24 -14 -40M718 536q4 -26 20 -38", "#8cb848", 6)
    for x in (690, 712, 734):
        c.form(kit.ribbon([(x + 4, 652), (x, 622)], 19, 11), GREEN)
    for x, y, heading in kit.along("M545 270C610 380 600 480 635 600C650 680 650 740 640 800", 12):
        c.form(kit.leaf(x - 22, y, 58, heading - 95, 0.6), "#1f5a44")
    with c.inside(
        "M400 340L550 260C600 380 600 480 630 600C650 700 646 780 630 870H340C300 700 370 560 400 340Z", GREEN
    ):
        _scales(c, (480, 300, 640, 850), 130)
        c.fill("M380 380H470C500 560 530 700 500 880H300Z", BELLY)
        for y in range(560, 860, 30):
            c.line(f"M320 {y}q100 30 192 0", "#98a060", 3, 0.8)
    with c.inside("M385 440Q480 480 590 420Q560 470 530 490Q490 590 420 640Q360 560 385 440Z", "#fffaf0", shade=0.7):
        for step in range(8):
            c.line(f"M{350 + step * 30} 420l-20 240M340 {440 + step * 30}l260 -10", "#e0485c", 11, 0.45)
    c.form(kit.leaf(582, 428, 62, -35, 0.45) + kit.leaf(582, 428, 60, 25, 0.45), "#f8c8c8")
    c.form(kit.ribbon([(570, 560), (530, 680), (420, 680)], 72, 54, 42), "#3a8a58")
    for y in (660, 680, 700):
        c.form(kit.ribbon([(425, 680), (375, y - 4)], 24, 15), "#3a8a58")
        c.fill(kit.leaf(372, y - 4, 22, 180, 0.4), "#fff4d8")


def _head(c: Canvas) -> None:
    c.fill("M490 330L230 260Q300 330 240 400L470 390Z", "#7a2040")
    c.form("M440 360Q330 330 250 385Q330 410 440 380Z", "#e8708c")
    for step in range(8):
        x, y = 170 + step * 33, 408 - step * 5
        c.form(f"M{x} {y + 8}l8 -34l15 30Z", "#fffbe8", shade=0.5)
        x, y = 115 + step * 41, 250 + step * 9
        c.form(f"M{x} {y - 8}l9 44l18 -36Z", "#fffbe8", shade=0.5)
    with c.inside("M520 320Q470 360 420 368L170 402C130 410 140 450 180 450C300 456 460 460 540 400Z", GREEN):
        c.fill("M130 436Q360 430 470 400V480H130Z", BELLY)
    c.form(kit.ellipse(410, 178, 42, 50), "#2a6c4c")
    skull = "M95 215C84 170 130 140 160 168C190 196 290 212 370 196C420 180 520 160 560 230C600 300 580 400 520 410Q480 400 490 345Q440 322 390 316C300 296 200 276 130 258Q98 250 95 215Z"
    with c.inside(skull + kit.ellipse(490, 190, 52, 58), "#38885a"):
        _scales(c, (150, 190, 580, 390), 110)
    c.fill(kit.ellipse(134, 190, 12, 8, 30), "#143830")
    c.line("M440 324Q490 326 504 360", "#143830", 5)
    c.line("M384 172l30 -8l-24 -14M378 134q26 0 46 -22", "#102c28", 6)
    with c.clip("M454 190Q486 168 526 180Q524 222 488 222Q460 218 454 190Z"):
        c.dot(490, 195, 44, kit.radial("#fff078", "#f0a828"))
        c.fill(kit.ellipse(474, 202, 6, 24), "#141420")
        c.dot(484, 194, 4, "#ffffff")
    c.line("M450 192Q486 166 530 180M458 140q36 4 66 -2", "#102c28", 6)


def _tears(c: Canvas) -> None:
    for arc in ("M384 160C250 -10 50 40 62 420Q70 640 130 790", "M528 186C640 40 790 140 786 450Q784 700 705 805"):
        c.fill(kit.ribbon(arc, 5, 22, 24, 12), "#84d4f0", 0.85)
        c.line(arc, "#ffffff", 4, 0.9, dash="60 26 14 30")
        for x, y, heading in kit.along(arc, 16)[2:]:
            c.fill(
                kit.ribbon([(x + (dx := c.rand(-32, 32)), y), kit.polar(x + dx, y, 20, heading)], 1, 11), "#dcf6ff", 0.9
            )


def _duckling(c: Canvas, colour: str, mood: kit.Mood) -> None:
    c.form(
        kit.blob((-52, -36), (-20, -30), (30, -34), (42, -8), (20, 10), (-30, 8)) + kit.ellipse(18, -56, 28),
        colour,
        shade=0.6,
        texture=1.8,
    )
    c.form(kit.leaf(8, -18, 44, 190, 0.5), kit.darken(colour, 0.08), shade=0.5)
    c.form("M40 -60Q56 -60 66 -68Q66 -48 40 -46Z", "#f07828")
    kit.face(c, 14, -62, 30, mood, (1, -1), turn=0.6, nose=False, mouth=False)


def _tub(c: Canvas) -> None:
    c.shadow(410, 1135, 380, 44, 0.7)
    for x, flip in ((190, False), (610, True)):
        with c.at(x, 1050, flip=flip):
            c.form("M-34 -10H40Q30 30 0 46Q-8 66 4 88H-56Q-54 68 -32 62Q-22 30 -34 -10Z", "#e0a840")
            c.line("M-40 76v11M-22 74v13", "#8a5a20", 3)
    with c.inside(
        "M50 830Q400 930 750 830C740 1000 680 1085 400 1085C120 1085 60 1000 50 830Z", "#fdf6f0", texture=0.4
    ):
        c.line("M60 900Q400 1000 740 900", "#e0a840", 5)
        c.line("M115 930Q130 1000 190 1025", "#ffffff", 14, 0.9, 3)
    c.form(kit.ribbon("M44 820C90 910 710 910 756 820", 30, 34, 30), "#ffffff", shade=0.7)
    for x, y, length in ((230, 868, 110), (262, 872, 60), (560, 870, 150)):
        c.fill(kit.ribbon([(x, y), (x, y + length)], 26, 8, 7, 14), "#9cdcec", 0.8)
    c.fill(kit.ellipse(540, 1160, 110, 14), "#b8e8f4", 0.7)


def paint(c: Canvas) -> None:
    c.light = Light(-130, "#fff2d0", "#6a3c78")
    c.finish.vignette = 0.6
    _room(c)
    c.form(kit.ellipse(400, 815, 368, 78), "#f4ecec")
    water = kit.ellipse(400, 826, 345, 66)
    c.fill(water, kit.linear("#58b0c4", "#98dce4"))
    _body(c)
    with c.clip(water):
        c.fill("M0 790H330Q480 850 650 800H800V900H0Z", kit.linear("#68bccc", "#98dce4"), 0.92)
        c.dabs((60, 790, 740, 890), "#ffffff", 60, length=50, width=3, opacity=0.6)
    _head(c)
    _tears(c)
    for x, y, size in ((290, 800, 0.9), (190, 838, 1.05), (345, 866, 1.1)):
        with c.at(x, y, size):
            _duckling(c, "#ffdc50", "sad")
    _tub(c)
    with c.at(82, 1160, 0.95, flip=True):
        c.shadow(0, 10, 60)
        _duckling(c, "#ffb020", "afraid")
        c.line("M4 -76q8 -6 16 -4M-36 -20q6 -4 14 -4", "#ffffff", 4)
