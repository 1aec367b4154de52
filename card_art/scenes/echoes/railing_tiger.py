"""The shadows of the railings bend into a tiger, which walks a child home."""

from card_art import ink
from card_art.ink import Sheet

_TIGER = (
    "M-250 -60C-200 -100 -100 -70 -20 -74C40 -80 80 -116 130 -104C160 -96 180 -84 200 -80L200 60C180 70 170 80 164 96C190 130 230 150 270 160C296 168 296 196 270 198"
    "C210 200 140 170 100 120C86 150 70 180 76 200C104 206 104 230 80 230H36C20 190 26 140 30 96C-30 106 -90 90 -130 70C-120 110 -130 140 -146 170C-140 190 -110 196 -108 212C-110 226 -140 224 -166 220"
    "L-200 170C-190 140 -200 120 -214 100C-240 130 -280 140 -300 150L-316 196C-296 204 -298 222 -320 222H-352L-346 124C-310 96 -296 70 -292 30C-290 -10 -280 -40 -250 -60Z"
)
_HEAD = "M0 -76C20 -78 36 -74 48 -68C56 -96 90 -96 92 -70C92 -58 86 -48 80 -42C92 -20 96 0 108 20L92 24L98 46L78 46L76 66L48 68C36 96 16 102 0 102Z"
_DARK = "#232840"


def _both(path: str) -> str:
    return path + ink.placed(path, flip=True)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#fcd09c", "#e8b488", "#94808c", angle=50), bloom=1.3)
    with c.at(380, 660, 1.12, -42):
        c.line(
            "".join(
                f"M-700 {y}H700" + "".join(f"M{x + y % 140} {y}v70" for x in range(-700, 700, 140))
                for y in range(-200, 600, 70)
            ),
            1,
            strength=0.3,
            broken=0.4,
        )
        tail = ink.ribbon("M-260 -40C-320 -40 -330 20 -370 10S-390 -70 -360 -100", 36, 26, 24, 20)
        beast = _TIGER + tail
        c.lift(beast, 0.7, wet=7)
        c.wash(beast, ink.linear("#fca850", "#fcb868", "#fcd098", angle=48), wet=7, bloom=1.3)
        with c.clip(beast + ink.ellipse(240, -4, 104), outside=True):
            c.wash(
                "".join(
                    ink.polygon((x - 4, -190), (x + 4, -190), (x + 11, -56), (x - 1, -56)) for x in range(-700, 700, 36)
                ),
                "#68688c",
            )
            for x in (*range(-700, -440, 36), *range(380, 700, 36)):
                c.wash(ink.ribbon([(x + 5, -56), (x + 20, 300)], 12, 12, 2), "#8884a0")
        with c.clip(beast):
            stripes = ""
            for x in range(-268, 190, 36):
                bow = 26 if x > -120 else -24
                stripes += ink.ribbon(
                    [(x + 2, -120), (x + 6, -60), (x + 6 - bow * 0.6, -10), (x - bow * 0.2, c.rand(40, 80))],
                    11,
                    19,
                    17,
                    1,
                )
                stripes += ink.ribbon([(x + 20, 112), (x + 22 - bow * 0.3, 60), (x + 22 - bow * 0.5, 20)], 16, 10, 1)
            for leg in (
                "M140 110L280 190",
                "M62 120L58 224",
                "M-166 110L-166 190L-126 216",
                "M-260 110L-322 140L-332 200",
                "M-290 -34C-320 -30 -330 20 -370 10S-390 -70 -360 -100",
            ):
                stripes += "".join(
                    ink.placed(ink.ribbon("M0 -32Q10 0 0 32", 13, 9, 3), x, y, turn=heading)
                    for x, y, heading in ink.along(leg, 10 if "S" in leg else 6)
                )
            c.wash(stripes, "#404468", loose=1.6)
        with c.at(244, -2, 0.95, 12):
            c.lift(_both(_HEAD), wet=3)
            c.wash(_both(_HEAD), ink.linear("#fca850", "#fcc080", "#fcd8a8"), wet=3)
            c.wash(
                _both(
                    ink.ribbon("M14 -78Q50 -76 78 -46", 2, 9, 2)
                    + ink.ribbon("M96 34Q76 70 44 74", 2, 10, 2)
                    + ink.ribbon("M44 80Q26 106 0 104", 1, 9)
                ),
                "#404468",
            )
            c.lift(_both(ink.ellipse(22, 62, 26, 20) + ink.ellipse(40, -16, 20, 12)), 0.4, wet=4)
            marks = (
                ("M0 -62Q20 -70 40 -56", 9),
                ("M0 -44Q16 -52 32 -40", 8),
                ("M0 -28Q10 -34 18 -26", 6),
                ("M70 -44Q90 -4 66 28", 12),
                ("M92 0Q92 36 62 52", 11),
                ("M16 8Q30 -18 62 -14", 11),
                ("M30 18Q50 20 62 2", 6),
                ("M0 66Q20 86 46 62", 6),
                ("M58 -66Q76 -90 82 -54", 13),
                ("M16 6Q14 26 20 42", 4),
            )
            c.wash(
                _both("".join(ink.ribbon(mark, 2, width, 1) for mark, width in marks))
                + "M-18 44H18L2 62V70H-2V62Z"
                + _both(ink.leaf(16, 8, 48, -22, 0.46)),
                "#404468",
                loose=0.4,
            )
            c.form(_both(ink.leaf(21, 6, 38, -20, 0.42)), "#f8e458", line=0.7, shade=0, loose=0.2)
            c.line("M12 9L54 -5M-12 9L-54 -5", 0.8)
            c.line(_both("M30 3l8 -8M38 0l8 -7M30 3l10 3M40 -1l9 2"), 0.7)
        c.form(ink.box(-900, -900, 900, -190), ink.linear("#687060", "#283440", angle=50), shade=0)
        c.form(ink.box(-900, -198, 900, -182), "#d8c0a8", shade=0)
        c.form(ink.box(-900, 420, 900, 900), "#40445c", shade=0)
        c.form(ink.box(-900, 404, 900, 424), "#c0a8a0", shade=0)
    c.wash(
        ink.leaves(c, c.scatter((380, 1040, 800, 1200), 26) + c.scatter((680, 800, 820, 1060), 14), 44, 20),
        "#9c94b0",
        wet=2,
    )
    c.glow(110, 330, 300, "#ffc880", 0.75)
    for x, y in ((60, 110), (250, 70), (130, 260), (400, 40), (20, 400)):
        ink.foliage(c, x, y, 110, 80, "#98905c", "#30404c", 14)
    feet = [ink.polar(238, 502, step, -42) for step in range(-360, 760, 24)]
    c.wash(
        "".join(ink.ribbon([(x, y), (x, y - 128)], 5) + ink.leaf(x, y - 122, 24, -90, 0.35) for x, y in feet)
        + "".join(
            ink.ribbon([(feet[0][0], feet[0][1] - rise), (feet[-1][0], feet[-1][1] - rise)], 5) for rise in (14, 108)
        ),
        _DARK,
        loose=0.3,
    )
    child = ink.figure(316, 622, 150, "walk", age="child", hat="cap", hands=((280, 540), None))
    c.glow(316, 560, 80, "#ffe0b0", 0.7)
    ink.person(c, child, "#c84030", accent=_DARK)
    c.form(ink.box(child.neck[0] - 30, child.neck[1] + 6, child.neck[0] - 8, child.neck[1] + 36, 5), "#f4e4c0")
    c.line(ink.lines([child.hands[0], (214, 486)]), 3, broken=0)
    for x, y in ((650, 290), (692, 318), (730, 280)):
        c.wash(ink.ribbon([(x, y), (x + 60, y + 70)], 12, 22), "#9890ac")
        ink.person(
            c,
            ink.figure(
                x,
                y,
                128,
                ink.Pose(lean=-4, nod=14, hands=((8, -64), (9, -66)), feet=((9, 0), (-8, 0))),
                outfit="jacket",
                hat="cap",
                flip=True,
            ),
            "#303448" if x != 692 else "#8c4038",
        )
