"""Box covers. The top quarter stays dark and calm for the title."""

import math
from collections.abc import Callable

from card_art import kit
from card_art.extras import _suspects
from card_art.extras._props import GILT, GOLD, die, envelope, sparkle
from card_art.kit import Canvas, Finish, Light, Look, Piece


def _boat(c: Canvas) -> None:
    c.fill(kit.box(-50, -75, 50, 75), kit.linear("#e8607c", "#ffd890", "#ffd890"))
    c.dot(18, 4, 24, "#fff8dc")
    c.fill("M-50 26" + "q10 9 20 0" * 5 + "V75H-50Z", kit.linear("#38a8b0", "#1c4c80"))
    c.fill("M-34 22H20L10 37H-24Z", "#6c2c38")
    c.fill("M-8 18V-46Q16 -16 18 18ZM-12 18V-30L-34 18Z", "#c83040")


def _door(c: Canvas) -> None:
    c.fill(kit.box(-50, -75, 50, 75), kit.linear("#78c8c8", "#f8f0b8"))
    c.fill("M-50 52Q0 34 50 52V75H-50Z", "#4c9850")
    c.fill("M-22 56Q-10 20 -13 -10H13Q10 20 22 56Z", "#74442c")
    kit.foliage(c, 0, -28, 36, 28, "#e8703c", 9)
    c.glow(0, 40, 28)
    c.fill(kit.arch(-8, 26, 8, 55), "#ffe890")


def _fish(c: Canvas) -> None:
    c.fill(kit.box(-50, -75, 50, 75), kit.linear("#40b4b8", "#183868"))
    c.line("M2 10Q10 -10 8 -26", "#fff4e0", 1)
    c.dot(8, -42, 17, kit.radial("#ff9888", "#d83048", centre=(0.35, 0.3)))
    c.fill(
        kit.ellipse(8, 26, 28, 17)
        + kit.leaf(-14, 26, 34, -140)
        + kit.leaf(-14, 26, 34, 145)
        + kit.leaf(8, 36, 22, 120),
        kit.linear("#ffd060", "#f07830"),
    )
    c.dot(24, 22, 3, "#2c1626")
    c.specks((-44, -60, 44, 60), "#d8fff8", 14, 3, 0.6)


def _cat(c: Canvas) -> None:
    c.fill(kit.box(-50, -75, 50, 75), kit.linear("#382c80", "#b868a8"))
    c.dot(0, -14, 35, "#ffeeb0")
    body = (
        kit.ellipse(0, 30, 18, 28)
        + kit.ellipse(0, -4, 14, 12)
        + kit.leaf(-7, -6, 22, -108, 0.5)
        + kit.leaf(7, -6, 22, -72, 0.5)
    )
    c.fill(body + kit.ribbon([(10, 50), (30, 42), (30, 20)], 7, 5) + kit.box(-50, 52, 50, 75), "#241840")
    c.fill(kit.ellipse(-5.5, -5, 2.6) + kit.ellipse(5.5, -5, 2.6), "#ffe070")


def _winged_card(c: Canvas, x: float, y: float, scale: float, turn: float, picture: Callable[[Canvas], None]) -> None:
    with c.at(x, y, scale, turn):
        c.glow(0, 0, 170, strength=0.5)
        for flip in (False, True) if scale > 0.3 else ():
            with c.at(-46 if flip else 46, -4, flip=flip):
                for reach, colour in ((1, "#f0c8c0"), (0.66, "#fff6e4")):
                    for step in range(7):
                        plume = kit.leaf(0, 0, (62 + step * 10) * reach, 30 - step * 13, 0.24)
                        c.line(plume, "#a878a8", 1.4, 0.5)
                        c.fill(plume, kit.linear(kit.mix(colour, "#a070a8", 0.3), colour, "#fffaf0", angle=-20))
        card = kit.box(-54, -79, 54, 79, 9)
        c.cast(card, 2, 4, 3, 0.35)
        c.fill(card, "#fff4dc")
        with c.clip(kit.box(-48, -73, 48, 73, 5)):
            picture(c)
            c.dabs((-50, -75, 50, 75), "#fff4dc", 40, length=18, width=2, opacity=0.14)


def paint_dream(c: Canvas) -> None:
    c.light = Light(-40, "#ffe0a8", "#40388c")
    c.finish = Finish(wobble=0.7, vignette=0.7)
    kit.sky(
        c,
        "#12163e",
        "#1e2460",
        "#4c4090",
        "#c8789c",
        "#ffcc94",
        bottom=960,
        texture=0.6,
        angle=lambda x, y: -18 * math.cos(x / 200 + y / 300),
    )
    c.specks((0, 0, 900, 280), "#fff3d0", 60, 1.6, 0.6)
    kit.stars(c, (0, 270, 900, 680), 120)
    c.glow(690, 800, 520, strength=0.8)
    c.dot(690, 790, 190, "#fff0c0", 0.7, 20)
    with c.inside(
        kit.ellipse(690, 790, 178),
        kit.radial("#fffae0", (0.6, "#ffecb4"), "#ffc880", centre=(0.55, 0.4), radius=0.62),
        shade=0,
        texture=0.3,
    ):
        for x, y, radius in ((770.0, 690.0, 24), (815, 770, 15), (690, 650, 12), (565, 745, 10)):
            c.dot(x, y, radius, "#e8b070", 0.4)
    kit.face(c, 680, 785, 150, "asleep", turn=-0.3, tilt=-10, ink="#9c5c48")
    kit.cloud(c, 60, 640, 300, "#e8a0b0", "#7c5ca0")
    c.fill(kit.box(-40, 905, 940, 960), "#c898b8", blur=6)
    kit.cloud_bank(c, 915, "#ffe0c0", "#9868a8", 66)
    with c.tinted("#80589c", 0.35):
        for x, width, height in ((790, 40, 70), (872, 44, 84), (832, 40, 130)):
            kit.house(c, x, 1030, width, height)
    kit.cloud_bank(c, 1025, "#c890b8", "#4c3c84", 60)
    kit.ground(c, [(-40, 975), (170, 950), (360, 985), (520, 1075), (570, 1140)], "#28486c", "#141838")
    kit.grass(c, (0, 985, 380, 1100), "#3c6c80", 130)
    kit.flowers(c, (10, 1010, 420, 1095), ["#ffd890", "#f898a8", "#fff4e0"], 24, 8)
    trail = "M330 800C490 740 490 670 330 620C40 540 120 380 450 430C640 470 740 560 920 450"
    c.fill(kit.ribbon(trail, 20, 90, 130, 120, 40), "#ffc080", 0.34, 18)
    for x, y, _ in kit.along(trail, 70):
        c.specks((x - 50, y - 50, x + 50, y + 50), ["#fff3d0", GOLD], 6, 2.8)
    c.shadow(200, 1005, 110)
    look = Look(
        hair="pigtails",
        hair_colour="#3c2238",
        outfit="dress",
        colour="#d8443c",
        pattern="dots",
        scarf="#f8c858",
        skin=kit.SKINS[1],
    )
    kit.person(c, 190, 1005, 330, look, "walk", "happy", view="side", hands=((282, 835), (305, 812)), tilt=-16)
    c.glow(320, 800, 130)
    for x, y, scale, turn, picture in (
        (298, 800, 0.28, -12, _cat), (318, 798, 0.28, 16, _fish), (376, 772, 0.29, 40, _boat), (440, 712, 0.42, 20, _fish),
        (356, 612, 0.66, -12, _door), (150, 452, 0.88, -24, _cat), (782, 500, 0.62, 24, _fish), (510, 416, 1.4, 9, _boat),
    ):  # fmt: skip
        _winged_card(c, x, y, scale, turn, picture)
    for x, y in ((590, 570), (70, 320), (810, 340), (856, 610), (250, 590)):
        sparkle(c, x, y, 12)


def _jewel(c: Canvas, x: float, y: float, scale: float) -> None:
    with c.at(x, y, scale):
        c.glow(0, 0, 230, "#a8f0ff")
        table, girdle = [(-56, -62), (0, -62), (56, -62)], [(-100, -14), (-42, -14), (42, -14), (100, -14)]
        c.fill(kit.polygon(table[0], table[2], girdle[3], (0, 100), girdle[0]), "#e4fcff")
        for index, tone in enumerate(("#94e0f4", "#b8f0fc", "#4ca8dc")):
            c.fill(kit.polygon(girdle[index], table[index], girdle[index + 1]), tone)
            c.fill(
                kit.polygon(girdle[index], girdle[index + 1], (0, 100)), kit.linear(kit.mix(tone, "#2060c0", 0.4), tone)
            )
        c.fill("M-42 -14L-8 30L0 100ZM42 -14L58 20L0 100Z", "#ffffff", 0.45)
        c.line("M-100 -14H100M-42 -14L0 100L42 -14", "#ffffff", 2, 0.8)
        sparkle(c, -58, -58, 36, "#ffffff")
        sparkle(c, 62, 26, 20, "#ffffff")


def _magnifier(c: Canvas) -> None:
    handle = kit.ribbon([(96, 0), (290, 0)], 24, 34, 42)
    c.cast(handle, 14, 14)
    with c.inside(handle, "#6c3020", angle=0, rim=1.6):
        c.fill(kit.box(80, -24, 140, 24) + kit.box(272, -24, 284, 24), GILT)
    c.dot(0, 0, 96, kit.radial("#a8dcb8", "#4c9c7c", centre=(0.4, 0.4), radius=0.65))
    for ring in range(1, 9):
        c.line(
            kit.ellipse(0, ring * 0.8, ring * 6, ring * 8, -50),
            "#14382c",
            3.2,
            0.85,
            dash=f"{24 + ring * 9} 7 {60 - ring * 3} 6",
        )
    c.line("M-76 12A78 78 0 0 1 -34 -68", "#ffffff", 9, 0.65)
    c.line(kit.ellipse(0, 0, 98), "#5a3814", 21)
    c.line(kit.ellipse(0, 0, 98), GILT, 15)


def _thief(c: Canvas) -> None:
    """A masked figure hangs head first on a rope and reaches for the jewel."""
    c.line("M451 190V340", kit.linear(kit.fade("#0a1820"), (0.3, "#0a1820")), 3.5)
    limbs = (
        ([(448, 424), (442, 372), (451, 322)], (32, 23, 12)),
        ([(458, 424), (504, 384), (460, 354)], (30, 21, 11)),
        ([(452, 322), (432, 310)], (14, 8)),
        ([(453, 420), (456, 456), (450, 494)], (40, 34, 48)),
        ([(432, 494), (410, 544), (424, 606)], (19, 14, 10)),
        ([(468, 494), (496, 536), (480, 596)], (19, 14, 10)),
    )
    body = "".join(kit.ribbon(spine, *widths) for spine, widths in limbs)
    with c.inside(body + kit.ellipse(451, 538, 23, 26), "#141c30", rim=1.5, texture=0):
        c.line("M432 446H478M432 462H478M428 478H478", "#d8e0d8", 6, 0.8)
    for side in (-1, 1):
        c.fill(kit.ellipse(451 + side * 10, 540, 7, 4.5, side * 16), "#ffffff")
        c.dot(451 + side * 9, 542, 2.6, "#141c30")
    for x, y in ((425, 610), (479, 600)):
        fingers = "".join(kit.curve((x, y), kit.polar(x, y, 19, angle)) for angle in (40, 72, 98, 124))
        c.line(fingers, "#fff4e0", 5)
        c.dot(x, y + 1, 9, "#fff4e0")


def paint_heist(c: Canvas) -> None:
    c.light = Light(-110, "#ffe8b8", "#383868")
    c.finish = Finish(wobble=0.4, wash=0.8, vignette=0.8)
    kit.sky(c, "#081820", "#0c2830", "#1c5c5c", "#58a088", bottom=760, texture=0.35)
    c.specks((0, 0, 900, 420), "#d8f0e0", 80, 1.7, 0.6)
    for start, end in (((330, 700), (20, 200)), ((570, 700), (880, 200))):
        c.beam(start, end, 20, 150, "#d8f8d0", 0.35)
    c.glow(450, 420, 300, "#c8f0d0", 0.7)
    c.form(kit.ellipse(450, 425, 138), "#fff4cc", shade=0.15, texture=0.4)
    for x in range(-10, 900, 54):
        top = 310 + c.rand(0, 90) + max(0, 300 - abs(x - 430)) * 0.9
        c.fill(
            kit.box(x, top, x + 56, 860)
            + kit.box(x + 12, top - 20, x + 44, top)
            + kit.polygon((x + 22, top), (x + 28, top - 56), (x + 34, top)),
            "#0c2830",
        )
        for row in range(12):
            for column in range(3):
                if c.rand(0, 1) < 0.3:
                    c.fill(
                        kit.box(x + 9 + column * 15, top + 12 + row * 24, x + 16 + column * 15, top + 24 + row * 24),
                        GOLD,
                        0.6,
                    )
    c.glow(450, 560, 420, "#78d8d0", 0.55)
    for sitter, x, y, scale, turn, flip in (
        (_suspects.frost, 116, 452, 0.48, -7, False), (_suspects.iris, 790, 450, 0.5, 6, False),
        (_suspects.marlin, 268, 590, 0.5, -2, False), (_suspects.fern, 640, 596, 0.48, -3, False),
        (_suspects.rita, 124, 700, 0.53, -4, False), (_suspects.otto, 778, 722, 0.5, 5, True),
    ):  # fmt: skip
        with c.at(x, y, scale, turn, flip):
            sitter(c)
        # Each pair sinks into the dark before the nearer pair is painted.
        if sitter in (_suspects.iris, _suspects.fern):
            c.fill(kit.box(0, y + 100, 900, 900), kit.linear(kit.fade("#0a2028"), (80 / (800 - y), "#0a2028")))
    _thief(c)
    table = "M-40 862Q450 810 940 862V1140H-40Z"
    c.fill(table, kit.radial("#38946c", "#185840", "#0a2c24", centre=(0.5, 0.2), radius=0.7))
    c.line("M-40 862Q450 810 940 862", "#4c2a1c", 26)
    c.line("M-40 874Q450 822 940 874", GOLD, 3)
    c.shadow(450, 886, 160)
    c.form(
        kit.blob((330, 868), (330, 868), (360, 816), (450, 802), (540, 816), (570, 868), (570, 868), (450, 890)),
        "#a81028",
        texture=0.3,
        shade=0.7,
    )
    c.line("M330 868Q450 908 570 868", GOLD, 6)
    _jewel(c, 450, 744, 1.04)
    with c.at(40, 926, 0.36, -10):
        c.cast(kit.box(0, 0, 720, 480), 16, 26, 18, 0.6)
        envelope(c)
    with c.at(742, 952, 0.92, 38):
        _magnifier(c)
    for x, y, radius, turn, colour, ink in (
        (560, 956, 50, 32, "#d83838", "#fff4e0"),
        (424, 992, 70, -16, "#fff4dc", "#2c1626"),
    ):
        c.shadow(x + 6, y + radius * 1.15, radius * 1.1, opacity=0.7)
        die(c, x, y, radius, turn, colour, ink)
        with c.at(x, y, radius / 100):
            c.line("M60 -106Q104 -80 118 -36M98 -106Q126 -86 138 -58", "#fff4dc", 4, 0.55)


PIECES = (Piece("boxes/dixit.webp", (900, 1100), paint_dream), Piece("boxes/clue-diced.webp", (900, 1100), paint_heist))
