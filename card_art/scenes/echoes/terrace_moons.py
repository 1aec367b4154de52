"""Moons ripen in flooded terraces, and a farmer lifts the full one."""

import math

from card_art import ink
from card_art.ink import PAPER, Sheet

_CREAM = "#fbf0c8"
# The foot of each terrace, and where its moon lies.
_TERRACES = ((262, 570), (335, 450), (425, 325), (540, 270), (680, 370), (860, 520), (1135, 370))


def _moon(x: float, y: float, radius: float, fullness: float) -> str:
    rim = [ink.polar(0, 0, radius, angle) for angle in range(-90, 91, 6)]
    shape = ink.polygon(*rim, *((dx * (1 - 2 * fullness), dy) for dx, dy in reversed(rim)))
    return ink.warped(ink.placed(shape, turn=25), lambda dx, dy: (x + dx, y + dy * 0.82))


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#27305a", (0.16, "#8197b4"), "#8197b4"), bloom=1.2)
    c.spatter((0, 0, 800, 130), PAPER, 70, 1.6)
    ink.hills(c, 160, "#a8b0c8", 80, bumps=3, foot=260)
    ink.mist(c, 190, 60, 0.55)
    for index in range(6, -1, -1):
        foot, middle = _TERRACES[index]
        top = _TERRACES[index - 1][0] if index else 205
        depth, near = foot - top, 0.25 + index / 8

        def bank(x: float, foot: int = foot, middle: int = middle, depth: int = depth) -> float:
            return (
                foot
                - min(depth, 190) * 1.25 * (1 - math.hypot(math.cos((x - middle) / (85 + depth * 0.5)), 0.4) / 1.077)
                + 4 * math.sin(x / 37 + foot)
            )

        edge = ink.curve(*((x, bank(x)) for x in range(-40, 861, 15)))
        pool = f"{edge}V{max(205, top - 190)}H-40Z"
        riser = (
            f"{edge}L"
            + " ".join(
                f"{x} {bank(x) + (52 * near + (foot - bank(x)) * 0.42 if index < 6 else 400):.0f}"
                for x in range(860, -41, -15)
            )
            + "Z"
        )
        water = ink.linear("#283c68", (middle / 800, ink.mix("#b4ccd8", "#5888b0", near)), "#2c5068", angle=0)
        c.form(pool, water, line=0, shade=0)
        radius, y = depth * 0.33, foot - depth * 0.42
        with c.clip(pool):
            c.glow(middle, y, radius * 2.3, "#cfe0dc", 0.3 + near * 0.35)
            moon = _moon(middle, y, radius, (0.14, 0.22, 0.34, 0.48, 0.64, 0.82, 1)[index])
            c.form(moon, ink.linear("#fffae4", _CREAM), line=0, shade=0, loose=0.3)
            with c.clip(moon):
                c.wash(
                    "".join(
                        ink.ellipse(middle + dx * radius, y + dy * radius, size * radius, size * radius * 0.75)
                        for dx, dy, size in (
                            (-0.3, -0.3, 0.27),
                            (0.2, -0.4, 0.16),
                            (0.4, 0.05, 0.22),
                            (-0.2, 0.3, 0.12),
                        )
                    ),
                    "#dcdcd4",
                    0.8,
                    loose=2,
                )
            ink.ripples(c, (middle - radius * 2, y, middle + radius * 2, foot), count=8, length=radius, strength=0.5)
        c.wash(ink.placed(riser, 0, 22 * near), "#8090b0", wet=4)
        c.form(riser, ink.mix("#2c4c50", "#102424", near), line=0, shade=0, loose=2.5)
        c.hatch(riser, 84, 7, 0.16, colour=PAPER, length=20)
        c.line(edge, 1.4 + near, PAPER, 0.7, broken=0.3)
        rice = ""
        for _ in range(70):
            x = c.rand(0, 800)
            if abs(x - middle) > radius * 1.7:
                root = bank(x) - c.rand(-4, depth * 0.25)
                rice += "".join(ink.leaf(x, root, c.rand(22, 44) * near, c.rand(-118, -62), 0.07) for _ in range(4))
        c.wash(rice, "#456858", loose=0.2)
    c.wash("".join(ink.fir(c, x, 212, c.rand(26, 70)) for x in (*range(20, 300, 15), *range(680, 800, 15))), "#506480")
    ink.house(c, 340, 214, 44, "#506480", "#203040")
    ink.grass(c, (0, 1120, 560, 1200), 50, 34, PAPER)
    c.line("".join(ink.ellipse(370, 1026, r, r * 0.68) for r in (128, 150)), 1.2, PAPER, 0.6, broken=0.6)
    c.line("".join(ink.ellipse(250, 1066, r, r * 0.25) for r in (22, 40)), 1.3, PAPER)
    stoop = ink.Pose((-6, -46), 72, 0, ((30, -12), (40, -18)), ((4, 0), (-12, 0)))
    ink.person(
        c, ink.figure(246, 1066, 215, stoop, age="old", outfit="jacket", hat="brim"), "#20303c", accent="#c8b078"
    )
    ink.person(c, ink.figure(540, 246, 110, "kneel", age="child", hat="brim"), "#1c2838")
    c.glow(660, 1085, 80, _CREAM, 0.7)
    basket = "M606 1080Q610 1142 632 1150H690Q712 1142 716 1080Z"
    c.form(basket, "#6c5c44")
    c.line(
        "".join(f"M{614 + n * 3} {1096 + n * 13}Q660 {1106 + n * 13} {708 - n * 3} {1096 + n * 13}" for n in range(4)),
        1.8,
        PAPER,
        broken=0.7,
    )
    c.form(ink.ellipse(661, 1080, 54, 9), _CREAM, line=0, shade=0)
    c.glow(690, 1070, 60, _CREAM, 0.6)
    c.form("M600 1080Q640 1025 718 1058Q660 1078 600 1080Z", "#4c4438")
