"""The last standing wheat is a leaping hare, and the reapers have lowered their scythes."""

import math

from card_art import ink
from card_art.ink import Point, Sheet

_HARE = (
    "M344 -60C330 -96 286 -140 240 -140C214 -200 150 -276 84 -290C92 -226 150 -166 200 -132"
    "C150 -176 80 -216 22 -208C60 -150 130 -116 184 -104C150 -76 100 -84 40 -100C-50 -124 -170 -110 -216 -40"
    "C-244 -76 -290 -60 -280 -26C-272 -4 -250 0 -232 0C-236 40 -250 62 -286 70C-330 96 -380 150 -396 186"
    "C-360 196 -310 140 -272 122C-220 130 -130 120 -90 62C-30 80 50 86 110 70C170 90 250 130 306 134"
    "C326 122 300 104 280 98C250 80 220 62 198 46C250 54 300 66 340 56C348 36 310 30 290 26C260 16 226 4 212 -6"
    "C220 -24 232 -34 250 -34C284 -30 334 -34 344 -60Z"
)


def _ears(c: Sheet, roots: list[Point]) -> str:
    """Ears of wheat, which the wind lays in waves."""
    ears = ""
    for x, y in roots:
        angle = -120 + 32 * math.sin(x / 60 + y / 80) + c.rand(-10, 10)
        ears += ink.lines([(x, y), ink.polar(x, y, 17, angle - 1.5), ink.polar(x, y, 17, angle + 1.5)])
        for reach in (7, 11, 15):
            u, v = ink.polar(x, y, reach, angle)
            ears += ink.lines(
                [(u, v), ink.polar(u, v, 7, angle - 28), ink.polar(u, v, 4, angle), ink.polar(u, v, 7, angle + 28)]
            )
    return ears


def paint(c: Sheet) -> None:
    x: float
    y: float
    c.wash(c.whole, ink.linear("#f0dcac", "#bca488", "#6c6070", angle=115), bloom=1.3)
    swathes = [ink.placed(f"M-60 {y}C240 {y - 130} 500 {y + 150} 860 {y + 60}") for y in range(-100, 1300, 44)]
    c.wash("".join(ink.ribbon(swathe, 42) for swathe in swathes[::2]), "#d8ccc0", dry=0.3, loose=3)
    c.line(
        "".join(f"M{x} {y + c.rand(-16, 16)}l1 -7" for swathe in swathes for x, y, _ in ink.along(swathe, 130)),
        1,
        "#6c5848",
        0.6,
    )
    c.line("".join(swathes), 1, "#6c5848", 0.5, broken=0.6)
    for x, y in ((300, 1100), (340, 1146), (470, 1092), (510, 1136), (630, 1090)):
        c.wash(
            ink.placed(
                ink.ellipse(0, 0, 24, 15)
                + "".join(ink.ellipse(*ink.polar(8, 0, 30, a), 9, 6, a) for a in (-42, -14, 14, 42)),
                x,
                y,
                0.9,
                190,
            ),
            "#8c7c7c",
        )
    hare = ink.placed(_HARE, 410, 650, 1.06, -42)
    c.wash(ink.placed(hare, -20, 26), "#706480", wet=4)
    rim = ink.along(hare, 700)
    c.wash(ink.placed(hare, -3, 12), "#c08848", loose=3)
    c.line("".join(f"M{x} {y}l{c.rand(-7, -2)} {c.rand(12, 26)}" for x, y, _ in rim), 1.1, "#6c4018", broken=0)
    c.shade = "#e0a870"
    c.light = -60
    c.form(hare, ink.linear("#fcd868", "#eeb038", "#cc8424", angle=130), line=0, shade=0, loose=3)
    with c.clip(hare):
        for x, y in c.scatter((100, 300, 700, 1000), 26):
            c.wash(ink.ellipse(x, y, 70, 15, 30), "#e0ac68", wet=9)
        with c.at(410, 650, 1.06, -42):
            c.wash(
                ink.ribbon("M-90 62C-50 0 -100 -60 -170 -40", 12, 9, 1)
                + ink.ribbon("M110 70Q76 30 104 -10", 10, 1)
                + ink.leaf(214, -146, 150, -133, 0.1)
                + ink.leaf(180, -120, 140, -149, 0.1),
                "#c08040",
                wet=6,
            )
            c.lift(ink.ellipse(-256, -32, 26), 0.7, wet=5)
    for colour, count in (("#c0802c", 2000), ("#ffe490", 2000)):
        with c.clip(hare, wet=3):
            c.form(_ears(c, c.scatter((90, 320, 730, 1080), count)), colour, line=0, shade=0, loose=0)
    c.form(_ears(c, [(x, y + 4) for x, y, _ in rim[::3]]), "#f4c450", line=0, shade=0, loose=0)
    eye = (550, 400)
    c.form(
        "".join(ink.ellipse(*ink.polar(*eye, c.rand(6, 27), a), c.rand(2.5, 4.5)) for a in range(0, 360, 5)),
        "#e02c20",
        line=0,
        shade=0,
    )
    ink.person(c, ink.figure(542, 412, 62, "sit-ground", age="child", outfit="dress", turn=-20), "#fbf6ea")
    for x, y, pose in (
        (110, 330, "stand"),
        (230, 200, "bowed"),
        (90, 560, "bowed"),
        (190, 470, "stand"),
        (70, 770, "stand"),
        (730, 720, "stand"),
        (630, 850, "bowed"),
        (520, 950, "look-up"),
        (700, 1000, "stand"),
        (380, 1030, "look-up"),
    ):
        reaper = ink.figure(x, y, 92, pose, hat="brim", outfit=c.random.choice(("jacket", "dress")), flip=x > 350)
        c.wash(ink.cast(reaper.outline, reaper.foot, (x - 80, y + 80)), "#a094a8")
        ink.person(c, reaper, c.random.choice(("#f4ecdc", "#44405c", "#5c4c4c")), accent="#e8cc88")
        with c.at(x, y, flip=x > 350):
            c.line("M-2 -58L34 2", 2, broken=0)
            c.form("M34 2Q58 4 72 -16Q54 -4 32 -4Z", "#e8ecf0", line=0.9, shade=0)
    friend = ink.figure(
        668, 424, 140, "offer", hands=((622, 356), None), outfit="dress", hair="bun", flip=True, wind=0.5
    )
    c.wash(ink.cast(friend.outline, friend.foot, (650, 452)), "#a094a8")
    ink.person(c, friend, "#343450")
    for x, y in ((420, 110), (500, 170), (590, 130), (680, 190), (580, 70), (690, 90), (330, 70)):
        stook = f"M{x - 15} {y}L{x - 4} {y - 24}L{x - 11} {y - 38}Q{x} {y - 44} {x + 11} {y - 38}L{x + 4} {y - 24}L{x + 15} {y}Z"
        c.wash(ink.cast(stook, (x, y), (x - 36, y + 36)), "#a094a8")
        c.form(stook, "#dcb868", line=0.8)
        c.hatch(stook, 88, 4, 0.4)
    for x, y in ((30, 40), (110, 20), (20, 120), (780, 1170), (700, 1195), (800, 1090)):
        ink.foliage(c, x, y, 62, 52, "#686848", "#2c3030")
