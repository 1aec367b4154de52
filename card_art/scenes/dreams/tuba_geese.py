"""A small boy blows a huge tuba, and furious geese burst out of it."""

from card_art import kit
from card_art.kit import Canvas, Light

BRASS, BEAK, WHITE, SKIN = "#eab038", "#ff8c20", "#fffaf2", "#f4c49c"


def _stage(c: Canvas) -> None:
    kit.sky(c, "#9c1c54", "#d83c74", "#b02458", angle=90)
    for x in range(-20, 840, 74):
        c.fill(
            kit.ribbon([(x, -20), (x + c.rand(-16, 16), 500), (x + c.rand(-20, 20), 1060)], 14, 34, 44),
            "#600c44",
            0.4,
            8,
        )
        c.line(f"M{x + 36} 0V1050", "#ff8cac", 8, 0.3, 5)
    c.glow(420, 520, 560, "#ffb8b0", 0.65)
    kit.floorboards(c, 1040, "#a85450")
    c.fill(kit.ellipse(480, 1130, 340, 70), "#ffd8a8", 0.45, 12)
    c.shadow(540, 1144, 240, 28, 0.7)


def _wing(c: Canvas, colour: str) -> None:
    for step in range(10):
        x, y, angle = -6 - step * 1.5, -130 + step * 14, -104 - step * 9
        feather = kit.leaf(x, y, 150 - step * 6, angle, 0.2)
        c.fill(feather, kit.linear(colour, kit.mix(colour, "#c890b8", 0.5), angle=angle + 90))
        c.line(feather, "#b888b0", 1, 0.6)
    c.form("M40 10C20 -40 60 -90 0 -170C-30 -140 -60 -110 -56 -60C-70 -30 -60 0 -40 20Z", colour, shade=0.4)
    for across, down in c.scatter((-34, -110, 10, -10), 12):
        c.line(f"M{across:.0f} {down:.0f}q-16 0 -10 -12", "#c8a0c0", 1.5, 0.7)


def _goose_head(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.fill("M20 0L72 -14L62 30L18 16Z", "#8c1c3c")
        c.form("M18 -20Q50 -14 86 -26Q70 -2 22 4ZM18 6Q48 16 76 36Q44 36 12 22Z", BEAK, shade=0.5)
        c.dot(4, -8, 9, "#ffe070")
        c.dot(6, -7, 5, "#241428")
        c.line("M-12 -22L18 -10", "#241428", 5)


def _goose(c: Canvas) -> None:
    with c.at(34, -14, 0.85, 30):
        _wing(c, "#ecd4e0")
    for drop in (0, 20):
        with c.at(-40 + drop * 1.6, 36 + drop * 0.4, turn=-drop):
            c.line("M0 0L-34 34", BEAK, 7)
            c.fill("M-30 28L-72 36L-60 48L-60 64L-44 60L-34 72Z", BEAK)
    body = kit.blob((-140, -20), (-140, -20), (-60, -34), (30, -42), (86, 0), (40, 56), (-50, 48))
    body += kit.ribbon("M50 6C120 10 110 -60 190 -56", 62, 36, 32, 36) + kit.ellipse(194, -58, 32, 27)
    c.form(body, WHITE, shade=0.8)
    _goose_head(c, 200, -58)
    with c.at(0, -12):
        _wing(c, WHITE)


def _pipe(c: Canvas, spine: str, *widths: float) -> None:
    c.cast(kit.ribbon(spine, *widths), 4, 6, 4, 0.45)
    c.form(kit.ribbon(spine, *widths), BRASS, shade=1.2, texture=0.3)
    with c.at(-widths[0] * 0.18, -3):
        c.line(spine, "#fffad0", widths[0] * 0.14, 0.85, 1, dash="90 16 20 16")


def _tuba(c: Canvas) -> None:
    _pipe(
        c, "M470 850C470 960 470 1076 550 1070C640 1066 620 940 606 860C596 800 540 810 540 870V990", 84, 70, 56, 40, 28
    )
    _pipe(c, "M490 930V990C490 1030 570 1030 572 990V900", 20)
    with c.at(420, 630, turn=-16):
        with c.inside("M-176 0C-80 50 -50 130 -52 260H38C50 130 80 50 176 0Z", BRASS, shade=1.2, texture=0.4):
            c.fill("M-120 20Q-30 100 -30 260H-14Q-14 100 -70 20Z", "#fffad0", 0.85, 3)
            c.fill("M60 30Q20 120 12 260H24Q36 110 100 30Z", "#a84c28", 0.6, 3)
        c.form(kit.box(-57, 240, 43, 260, 6), "#ffd868")
        c.fill(kit.ellipse(0, 0, 180, 54), kit.radial("#401420", "#a86020", "#f8cc58", centre=(0.5, 0.7), radius=0.6))
        c.line(kit.ellipse(0, 0, 180, 54), "#ffe890", 9)
        with c.clip(kit.box(-200, -260, 200, 0) + kit.ellipse(0, 0, 176, 50)):
            for x, kick in ((60, 14), (96, 56)):
                with c.at(x, -30, turn=kick):
                    c.line("M0 10V-56", BEAK, 8)
                    c.fill("M0 -48l-28 -40l18 6l10 -14l10 14l18 -6Z", BEAK)
            c.form("M-40 60C-60 -30 -20 -70 0 -130L12 -108L26 -124C50 -80 140 -50 120 60Z", WHITE)
    for x in (512, 540, 568):
        c.form(kit.box(x - 10, 868, x + 10, 950, 5), "#ffd868")
        c.fill(kit.box(x - 3, 850, x + 3, 870) + kit.box(x - 11, 844, x + 11, 853, 4), WHITE)


def _boy(c: Canvas) -> None:
    for x in (664, 712):
        c.form(kit.ribbon([(x + 4, 1020), (x, 1126)], 28, 22), SKIN, shade=0.5)
        c.form(kit.box(x - 14, 1084, x + 14, 1130, 4), WHITE)
        c.form(f"M{x + 16} 1146V1122H{x - 12}Q{x - 42} 1126 {x - 40} 1146Z", "#2c1c34")
    c.form("M642 980H738L744 1052H696L690 1030L684 1052H640Z", "#1c3c58")
    c.form(kit.blob((650, 866), (716, 860), (748, 930), (744, 996), (636, 996), (628, 930)), "#24687c")
    c.fill("M654 866L676 930L706 866Z", WHITE)
    c.fill("M678 890l-22 -12v26ZM678 890l22 -12v26Z", "#ffcc38")
    c.form(kit.ribbon([(724, 896), (690, 956), (608, 930)], 36, 28), "#2c7c90")
    c.form(kit.ellipse(590, 924, 21, 18), SKIN, shade=0.5)
    with c.inside(
        kit.ellipse(686, 770, 72, 76)
        + kit.ellipse(708, 812, 52, 48)
        + kit.ellipse(628, 806, 38)
        + kit.ellipse(758, 772, 14, 18),
        SKIN,
        shade=0.4,
    ):
        for x in (714, 620):
            c.dot(x, 812, 36, "#f0484c", 0.75, 11)
            c.dot(x - 8, 798, 7, "#ffffff", 0.6, 2)
    c.form(
        "M612 750Q590 690 640 684L636 660L668 678L686 650L702 678L740 664L736 694Q776 716 756 762Q730 740 726 716Q660 736 630 716Z",
        "#8c3c20",
        texture=2,
    )
    kit.face(c, 680, 756, 72, "afraid", (-0.8, -1), turn=-0.6, mouth=False, blush=0)
    _pipe(c, "M654 818Q620 850 566 820", 13)
    c.form(kit.ellipse(656, 816, 12, 14), "#ffe890")
    c.fill("M770 700q16 24 2 28q-14 -4 -2 -28ZM782 742q12 18 2 22q-12 -4 -2 -22Z", "#d8f4ff")


def _stand(c: Canvas) -> None:
    c.shadow(170, 1150, 90, 14)
    c.line("M170 930V1110L110 1152M170 1110L230 1152M170 1110V1160", "#30183c", 8)
    with c.at(170, 900, turn=-7):
        c.form(kit.box(-100, -70, 100, 60, 6), "#40204c")
        c.form("M-90 -84Q-40 -94 0 -78Q40 -94 90 -84V50H-90Z", "#f8e4c8", shade=0.4)
        c.line("".join(f"M-78 {y}h68M10 {y}h68" for y in (-62, -56, -50, -44, -20, -14, -8, -2)), "#a87c84", 1.3)
        c.form(kit.box(-108, 48, 108, 62, 5), "#30183c")
        c.cast(kit.ellipse(26, 12, 28, 37), 7, 0, 4)
        c.form("M26 -24C56 -24 72 49 26 49C-20 49 -4 -24 26 -24Z", "#ffd868")


def paint(c: Canvas) -> None:
    c.light = Light(-120, "#fff0d0", "#842c6c")
    _stage(c)
    for angle in range(-170, -40, 13):
        c.fill(kit.leaf(*kit.polar(420, 630, 150, angle), c.rand(160, 300), angle, 0.03), "#ffe8c0", 0.5)
    _stand(c)
    _tuba(c)
    _boy(c)
    for x, y, size, turn, flip in ((586, 330, 0.85, -48, False), (290, 290, 1.1, 30, True), (236, 596, 0.8, 8, True)):
        with c.at(x, y, size, turn, flip):
            _goose(c)
    with c.at(730, 124, 0.74, -24):
        c.form(kit.arch(-48, -10, 48, 76), "#8c80ac")
        for x, y in ((0, -10), (-30, -2), (30, -2), (-46, 24), (46, 24), (-50, 50), (50, 50), (-48, 74), (48, 74)):
            c.form(kit.ellipse(x, y, 23, 18), "#d4d4e8")
            c.line(f"M{x - 8} {y}a8 8 0 1 1 8 8", "#8478a4", 2)
    for across, down in c.scatter((30, 380, 300, 800), 9):
        c.fill(kit.leaf(across, down, c.rand(22, 44), c.rand(0, 360), 0.28), WHITE, 0.85)
