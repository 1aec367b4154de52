"""The bite in a glossy apple is a grinning mouth, and a reaching hand hesitates."""

from card_art import kit
from card_art.kit import Canvas, Light

SKIN, IVORY, INK = "#f0c4a0", "#fff4d4", "#2c0818"
APPLE = "M290 540C370 450 560 470 620 630C690 820 570 1090 430 1120Q370 1134 310 1108Q240 1140 170 1116C20 1060 -90 830 -40 660C0 500 190 460 290 540Z"
BITE = "M110 800Q190 842 270 826Q350 836 420 790Q510 776 560 716Q610 700 636 670C690 820 600 990 500 1000Q420 1050 330 1022Q240 1020 200 950Q120 900 110 800Z"
MOUTH = "M144 834Q390 900 628 722C640 860 540 970 400 986C280 990 180 930 144 834Z"


def _setting(c: Canvas) -> None:
    kit.sky(c, "#5c8c1c", "#a8cc28", "#4c7c20", angle=-50)
    c.glow(470, 470, 520, "#f4ff80", 0.8)
    for x, y in c.scatter((-20, -20, 800, 900), 46):
        c.fill(kit.leaf(x, y, c.rand(90, 170), c.rand(20, 160)), c.pick(["#4c8420", "#78ac24"]), 0.25)
    for x, width in ((720, 64), (200, 44), (790, 30)):
        c.fill(
            kit.ribbon([(x, 1060), (x - 14, 600), (x + 20, -20)], width * 1.3, width, width * 0.6), "#3c7020", 0.4, 3
        )
    for x, y, size in ((720, 560, 1), (96, 310, 0.85), (756, 790, 0.7)):
        with c.tinted("#78a824", 0.3), c.at(x, y, size):
            c.line("M0 -30Q6 -70 -6 -110", "#24401c", 5)
            if x > 400:
                c.fill(kit.ribbon("M-30 -112Q40 -100 110 -150", 3, 16), "#24401c")
            c.fill(kit.leaf(2, -62, 60, -20) + kit.leaf(-4, -100, 70, -160), "#2c5c24")
            c.form(kit.ellipse(-14, 0, 34, 42) + kit.ellipse(14, 0, 34, 42), "#b81c2c")
            c.fill("M-30 -12L-6 -2Q-24 8 -30 -12ZM30 -12L6 -2Q24 8 30 -12ZM-22 14Q0 24 22 14Q0 38 -22 14Z", IVORY)
    c.line("M-20 150Q140 130 300 -10", "#24401c", 16)
    for x, y, heading in kit.along("M0 146Q140 130 290 0", 7):
        for way in (-50, 70):
            c.form(kit.leaf(x, y, c.rand(90, 130), heading + way + c.rand(-14, 14)), "#2c5c24", shade=0.6)
    c.form(kit.box(-20, 1040, 820, 1220), "#305020", shade=0.4, angle=0)
    c.shadow(360, 1124, 400, 56, 0.9)


def _teeth(c: Canvas, edge: str, count: int, way: int) -> None:
    for step, (x, y, heading) in enumerate(kit.along(edge, count)):
        length = (34 + 40 * min(step, count - 1 - step, 3) / 3) * c.rand(0.8, 1.15) * way
        with c.at(x, y, turn=heading):
            c.form(
                f"M-23 {-12 * way}Q-20 {length * 0.6:.0f} 2 {length:.0f}Q20 {length * 0.5:.0f} 23 {-12 * way}Z",
                IVORY,
                shade=0.6,
                texture=0,
            )


def _apple(c: Canvas) -> None:
    with c.inside(
        APPLE, kit.radial("#f8503c", "#c8142c", "#6c0824", centre=(0.45, 0.2), radius=0.8), shade=1.1, rim=1.6
    ):
        c.dabs(
            (-40, 500, 660, 1100),
            ["#ffb050", "#800820"],
            200,
            length=110,
            width=4,
            angle=lambda x, y: 90 + (x - 300) * (y - 780) / 1900,
            opacity=0.22,
        )
        c.specks((0, 520, 640, 1100), "#ffd890", 140, 2.4, 0.6)
        c.fill(kit.ellipse(290, 548, 84, 28), "#c8b030", 0.7, 12)
        c.fill(kit.ellipse(290, 548, 40, 13), INK, 0.7, 5)
        c.fill(kit.ribbon("M30 720Q50 590 170 560", 6, 44, 14), "#ffffff", 0.7, 4)
        c.fill(kit.ribbon("M430 524Q530 530 578 610", 4, 18, 4), "#ffffff", 0.6, 3)
    with c.clip(APPLE):
        c.form(
            BITE + "".join(kit.ellipse(x, y, 34) for x, y, _ in kit.along("M160 860Q250 1020 420 1004T620 820", 12)),
            "#fcf0b8",
            shade=0.3,
        )
    with c.clip(MOUTH):
        c.fill(MOUTH, kit.radial(INK, "#5c0c24"))
        c.form(kit.ellipse(420, 960, 130, 60, -14), "#d84060")
        _teeth(c, "M190 900Q390 1090 626 830", 11, -1)
        _teeth(c, "M164 838Q390 894 620 728", 11, 1)
    c.line(MOUTH, "#c89c54", 4)
    c.fill(kit.ribbon("M506 966Q520 1030 512 1080", 16, 5, 16), "#f4f8c8", 0.85)
    for x, y, size, flip in ((274, 716, 1.1, False), (490, 662, 0.85, True)):
        with c.at(x, y, size, -12, flip):
            eye = "M-76 -34Q0 -34 66 18C10 56 -66 40 -76 -34Z"
            c.line(eye, "#6c0824", 18, 0.6, 6)
            with c.clip(eye):
                c.fill(eye, IVORY)
                c.dot(-26 if flip else 12, -4, 29, kit.radial("#e4f050", "#5c9418"))
                c.fill(kit.ellipse(-26 if flip else 12, -4, 8, 23), INK)
            c.fill(kit.ribbon("M-88 -40Q0 -40 76 24", 3, 17, 5), INK)
    c.form(kit.ribbon("M290 548Q286 470 240 420", 16, 18, 28), "#5c3420")
    with c.inside(kit.leaf(268, 470, 230, -160, 0.42), "#3c8028"):
        c.line("M268 470L60 394M220 452l-30 -46M170 434l-30 -40M220 452l-50 20M170 434l-46 14", "#c8e860", 3, 0.7)


def _hand(c: Canvas) -> None:
    hand = kit.ribbon([(800, 20), (660, 170)], 130, 116) + kit.ellipse(610, 220, 112, 84, -44)
    hand += kit.ribbon("M660 250Q640 340 596 396", 66, 48, 36)
    fingers = (
        "M580 160Q490 120 430 150",
        "M556 186Q440 166 392 240",
        "M546 218Q444 236 420 330",
        "M562 256Q490 310 486 416",
    )
    hand += "".join(kit.ribbon(finger, 54, 42, 32) for finger in fingers)
    with c.inside(hand, SKIN, shade=0.8, depth=18, texture=0.3):
        c.line("M504 316l22 12M616 338l22 14M462 182l10 22M484 132l2 20", "#b87860", 2.5, 0.5)
        for x, y in ((548, 150), (532, 186), (526, 226), (540, 272)):
            c.dot(x, y, 14, "#e88878", 0.4, 6)
    for finger in (*fingers, "M660 250Q640 340 596 396"):
        across, down, heading = kit.along(finger, 20)[-1]
        c.fill(kit.ellipse(across, down, 13, 10, heading), "#fce4d8")
    with c.at(440, 282, turn=32):
        c.form(kit.box(-23, -22, 23, 22, 6), "#fffaf0", shade=0.6)
        c.line("M-23 -10L23 -4M-23 10L23 4", "#c8b098", 2)
    with c.at(750, 76, turn=-46):
        c.form(kit.box(0, -86, 200, 86, 14), "#482c60")
        c.form(kit.box(-26, -78, 10, 78, 12), IVORY)
    c.line("M452 400q-8 16 0 34M434 396q-12 22 0 46M524 414q8 12 2 28M366 226q-12 16 -6 36", "#fffce0", 3.5)


def _worm(c: Canvas) -> None:
    c.shadow(680, 1160, 90, 10)
    c.line("M750 1110L668 1040", "#c89c54", 4)
    with c.inside(kit.blob((672, 1042), (694, 1072), (668, 1094), (644, 1072)), IVORY):
        c.specks((644, 1044, 694, 1094), "#c8142c", 14, 5)
    spine = "M590 1156Q620 1150 636 1126Q656 1106 672 1140Q700 1176 726 1130Q736 1100 738 1076"
    c.form(kit.ribbon(spine, 12, 25, 27, 28) + kit.ellipse(740, 1062, 23), "#f8b0a8")
    kit.face(c, 742, 1058, 25, "afraid", (-1, -0.4), nose=False)
    c.form(kit.arch(724, 1020, 754, 1044) + kit.box(714, 1038, 764, 1045, 3), "#482c60")


def paint(c: Canvas) -> None:
    c.light = Light(-100, "#f8ffc0", "#48204c")
    _setting(c)
    _apple(c)
    _hand(c)
    _worm(c)
