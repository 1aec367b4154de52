"""The winding road is a snake, and a whistling cyclist heads for the tunnel of its mouth."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, ellipse, ribbon

TAR, PAINT, RED, BONE = "#35244c", "#ffd868", "#d8283c", "#fff4d8"
BENDS = (
    "M270 1300C330 1150 690 1200 690 1040",
    "M690 1040C690 900 420 930 300 895",
    "M300 895C150 855 100 790 125 700",
    "M125 700C160 580 270 560 280 440S360 250 500 270",
)
WIDTHS = (270, 170, 140, 125, 170)
ROAD = BENDS[0] + "".join(bend[bend.index("C") :] for bend in BENDS[1:])


def paint(c: Canvas) -> None:
    c.light = Light(angle=-145, colour="#ffe8a0", shadow="#6c3470")
    _desert(c)
    _tail(c)
    _road(c)
    with c.at(555, 300, 1.12, 8):
        _head(c)
    _tongue(c)
    _cyclist(c)
    for x, y, size in ((90, 1170, 1.5), (745, 830, 0.8), (70, 540, 0.55)):
        _cactus(c, x, y, size)


def _tongue(c: Canvas) -> None:
    spine = "M548 372C560 560 470 640 370 680S260 720 230 745"
    shape = ribbon(spine, 26, 84, 84, 66, 46)
    shape += ribbon([(240, 732), (190, 748), (135, 750)], 28, 18, 2) + ribbon(
        [(238, 745), (205, 785), (200, 830)], 28, 18, 2
    )
    c.cast(shape, 8, 10, 5)
    with c.inside(shape, RED, shade=0.6):
        c.line(ribbon(spine, 16, 68, 68, 50, 30), PAINT, 3, 0.9)
        c.fill(kit.box(480, 350, 620, 470), kit.linear("#08040f", kit.fade("#08040f")))
    posts = ((585, 585), (520, 680), (425, 735))
    c.line("M585 540Q560 630 520 635Q480 700 425 690", "#a01830", 5)
    for x, y in posts:
        c.shadow(x + 10, y + 2, 24)
        c.form(ribbon([(x, y), (x, y - 46)], 7) + ellipse(x, y - 50, 8) + ellipse(x, y, 13, 5), BONE)


def _desert(c: Canvas) -> None:
    kit.sky(c, "#f0b03c", "#ffd870", "#fff0b8", bottom=420)
    c.glow(110, 120, 300, "#ffffff", 0.8)
    for x, top, width in ((70, 300, 80), (230, 345, 46), (770, 310, 70)):
        mesa = kit.polygon(
            (x - width * 1.8, 440),
            (x - width, top + 60),
            (x - width * 0.8, top),
            (x + width * 0.7, top),
            (x + width, top + 66),
            (x + width * 1.9, 440),
        )
        c.form(mesa, "#eca858", shade=0.4, angle=0)
    for y, colour, lower in ((430, "#f4c25c", "#e09840"), (600, "#f0b648", "#d88834"), (850, "#eaaa3c", "#c06c30")):
        kit.hills(c, y, colour, 80, lower=lower)
    for across, down in c.scatter((0, 480, 800, 1200), 46):
        size = c.rand(3, 13) * down / 900
        c.shadow(across + size, down + size * 0.5, size * 2)
        c.fill(ellipse(across, down, size, size * 0.7), kit.linear("#ffd888", "#a85c38", angle=45))


def _scales(c: Canvas, path: str, count: int, width: float) -> None:
    for index, (x, y, heading) in enumerate(kit.along(path, count)):
        with c.at(x, y, 1, heading):
            for across in range(-3, 4):
                c.line(
                    f"M0 {(across + index % 2 / 2) * width / 6:.0f}q-18 {width / 12:.0f} 0 {width / 6:.0f}",
                    "#9070b8",
                    2,
                    0.6 * index / count + 0.05,
                )


def _tail(c: Canvas) -> None:
    c.shadow(800, 700, 90)
    c.form(ribbon("M860 680C760 700 715 660 745 590", 70, 46, 22), TAR)
    for step in range(5):
        c.form(ellipse(747 + step * 7, 580 - step * 17, 19 - step * 2, 11, 20), "#b86838")


def _road(c: Canvas) -> None:
    shape = "".join(ribbon(bend, *WIDTHS[index : index + 2]) for index, bend in enumerate(BENDS))
    shape += blob((280, 870), (296, 812), (335, 800), (362, 758), (430, 764), (458, 816), (496, 836), (500, 900))
    c.cast(shape, 18, 24, 8, 0.55)
    with c.inside(shape, TAR, depth=30, rim=1.5):
        _scales(c, ROAD, 100, 170)
        for side in (-1, 1):
            places = kit.along(ROAD, 60)[:30]
            verge = [
                kit.polar(x, y, max(56, 112 - index * 3.4), heading + side * 90)
                for index, (x, y, heading) in enumerate(places)
            ]
            c.line(kit.curve(*verge), kit.linear(kit.fade(BONE), BONE, BONE), 5, 0.85)
        for index, (x, y, heading) in enumerate(kit.along(ROAD, 26)):
            if index < 12:
                c.fill(ribbon([(x, y), kit.polar(x, y, 40, heading)], 16 - index * 0.5), PAINT)
            else:
                c.fill(kit.leaf(x, y, 62, heading, 0.2 + (index - 12) * 0.06), PAINT)
        c.fill("M350 808q8 -34 42 -32v34ZM402 777q34 2 42 38l-42 -4Z", "#c8a8e8", 0.6, 1.5)
        c.line(ellipse(338, 852, 16) + ellipse(456, 868, 16), "#a888d0", 5, 0.8)
        c.glow(298, 828, 40, "#ffe890", 1)


def _head(c: Canvas) -> None:
    skull = blob(
        (0, -172),
        (70, -176),
        (140, -150),
        (186, -70),
        (160, 40),
        (138, 160),
        (0, 186),
        (-138, 160),
        (-160, 40),
        (-186, -70),
        (-140, -150),
        (-70, -176),
    )
    c.cast(skull, 10, 26, 14, 0.55)
    with c.inside(skull, TAR, rim=1.7):
        for row, y in enumerate(range(-180, 190, 20)):
            c.line(f"M{-200 + row % 2 * 15} {y}" + "q15 22 30 0" * 13, "#9070b8", 2, 0.45)
        c.fill(kit.leaf(0, -180, 84, 90, 0.5), PAINT)
        c.fill(ellipse(0, -50, 84, 36), "#7858a0", 0.6, 12)
    arch = "M-108 156C-140 -70 140 -70 108 156"
    c.fill(arch + "Q0 180 -108 156Z", "#8c1c38")
    for step in range(1, 6):
        with c.at(0, step * 10, 1 - step * 0.16):
            c.fill(arch + "Z", kit.mix("#8c1c38", "#08040f", step / 5))
            for x in (-74, 74):
                c.glow(x, 40, 26, "#ffc860", 1)
    for across, down, heading in kit.along(arch, 15):
        with c.at(across, down, 1, heading):
            c.form(kit.box(-15, -20, 15, 10, 4), "#d8a468", texture=0)
    for side in (-1, 1):
        c.form(ribbon([(side * 62, 8), (side * 72, 56), (side * 54, 118)], 26, 18, 1), BONE, shade=0.6)
        c.fill(ellipse(side * 22, -62, 5, 9, side * 25), "#0c0614")
        with c.at(side * 108, -100, flip=side < 0):
            c.glow(0, 0, 80, "#ffc030", 0.5)
            with c.clip("M-46 14L40 -22Q52 34 0 34Q-30 34 -46 14Z"):
                c.dot(0, 4, 50, kit.radial("#fff090", "#ffc030", "#e06020"))
                c.fill(ellipse(0, 12, 7, 28), "#0c0614")
                c.dot(12, 4, 4, "#ffffff")
            c.fill(ribbon([(-52, 12), (0, -12), (50, -28)], 4, 15, 6), "#1a1028")


def _cyclist(c: Canvas) -> None:
    with c.at(590, 972, 1.2, 14, flip=True):
        c.shadow(0, 4, 110, 14, 0.8)
        for x in (-56, 56):
            c.line(ellipse(x, -38, 38), BONE, 6)
            c.line(kit.star(x, -38, 36, 8, 0.02), BONE, 1, 0.7)
        c.line("M-56 -38L-22 -92L0 -38ZM0 -38L40 -94H-22M56 -38L36 -116l-14 -4", "#38c0b8", 6)
        look = Look(
            age="adult",
            outfit="trousers",
            colour=BONE,
            pattern="stripes",
            trim=RED,
            legs="#58a8d0",
            hat="cap",
            hat_colour=RED,
            scarf=RED,
        )
        rider = kit.person(
            c,
            -24,
            -98,
            215,
            look,
            "sit",
            "asleep",
            view="side",
            hands=((26, -122), (32, -120)),
            feet=((6, -24), (-4, -48)),
            lean=10,
            tilt=-16,
        )
        head_x, head_y = rider.head
        for across, down in ((52, -10), (82, -44)):
            c.fill(ellipse(head_x + across, head_y + down, 8, 6), TAR)
            c.line(f"M{head_x + across - 7:.0f} {head_y + down:.0f}v-26l-10 8", TAR, 3)


def _cactus(c: Canvas, x: float, y: float, size: float) -> None:
    with c.at(x, y, size):
        c.shadow(40, 4, 70)
        shape = (
            ribbon([(0, 0), (0, -150)], 30)
            + ribbon("M0 -50Q-44 -46 -40 -108", 20)
            + ribbon("M0 -72Q42 -66 38 -126", 20)
        )
        with c.inside(shape, "#7c8440"):
            c.line("M-6 0V-156M6 0V-156M-40 -70V-110M38 -90V-130", "#40482c", 2, 0.6)
        kit.flower(c, 0, -166, 11, RED, PAINT)
