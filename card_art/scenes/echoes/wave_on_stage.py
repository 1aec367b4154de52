"""In an empty theatre a wave takes its bow, and the cleaner applauds."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_WAVE = "M590 742C600 600 620 430 560 310C510 210 370 180 290 260C240 312 236 400 282 452C276 400 310 352 356 360C430 376 440 520 390 610C356 676 290 712 196 742Q400 772 590 742Z"


def _curtain(c: Sheet) -> None:
    drape = "M-320 120H-110C-120 300 -190 470 -262 540C-236 610 -232 690 -226 750H-320Z"
    c.form(drape, ink.linear("#5a3048", "#96566a", "#6c3a52"), shade=0)
    with c.clip(drape):
        for share in ink.steps(0.05, 0.95, 7):
            fold = ink.curve(
                (-320 + 210 * share, 120), (-320 + 165 * share, 350), (-312 + 48 * share, 540), (-320 + 92 * share, 750)
            )
            c.wash(ink.ribbon(fold, 15, 11, 3, 9), "#9a7c96")
            c.line(fold, 1, broken=0.4)
    c.form(ink.ribbon([(-320, 528), (-286, 546), (-258, 540)], 8), "#c9a468", line=1)


def _seats(c: Sheet) -> None:
    view = ink.View(horizon=560, eye=4)
    for z in (12.6, 11, 9.6, 8.4, 7.3, 6.3, 5.4, 4.7):
        size, row = view.metre(0, z), ""
        for across in (side * (1.05 + seat * 0.62) for side in (-1, 1) for seat in range(9)):
            x, y = view.at(across, across**2 * 0.022, z)
            row += ink.box(x - size * 0.29, y - size * 0.62, x + size * 0.29, y + size * 0.1, size * 0.2)
        c.lift(row)
        c.wash(row, "#a4cfc8", 0.7)
        c.wash(ink.placed(row, 0, size * 0.035), ink.mix("#7c4a60", "#3c2636", (12.6 - z) / 8), loose=0.6)
        c.line(row, 1.2)


def paint(c: Sheet) -> None:
    c.wash(c.whole, ink.linear("#3e2c3c", "#5c4050", "#3a2c3a"), bloom=1.2)
    c.form(ink.box(44, 60, 756, 760, 50), ink.linear("#7c6254", "#a88c6c"), shade=0)
    c.line("".join(ink.ellipse(x, y, 7) for x, y, _ in ink.along(ink.box(62, 78, 738, 800, 40), 110) if y < 745), 1)
    stage = ink.box(80, 100, 720, 760, 26)
    c.form(stage, "#262638", shade=0)
    with c.clip(stage):
        c.lift(ink.polygon((360, 100), (440, 100), (660, 750), (140, 750)), 0.42, wet=14)
    c.form(
        ink.polygon((90, 705), (710, 705), (790, 782), (10, 782)), ink.radial("#f6ecd0", "#c9b090", "#54404a"), shade=0
    )
    c.form(_WAVE, ink.linear("#d4f6e4", "#5fdccc", "#22aab4", "#16708e", angle=70), line=1.1, shade=0.3)
    with c.clip(_WAVE):
        ink.boat(c, 505, 545, 92, "#4a6a74", sail="#c4eae0")
        for share in ink.steps(0.08, 0.92, 8):
            flow = ink.curve(
                (230 + 340 * share, 748),
                (400 + 190 * share, 580),
                (412 + 150 * share, 400 - 60 * share),
                (360 + 40 * share, 345 - 125 * share),
                (298 - 36 * share, 372 - 60 * share),
                (282, 450),
            )
            c.wash(ink.ribbon(flow, 2, c.rand(10, 26), 8, 1), "#9adcdc", 0.7)
            c.line(flow, 1.5, PAPER, 0.8, broken=0.5)
        c.lift(ink.ribbon("M540 300C490 215 370 190 295 265C250 315 245 400 282 452", 4, 38, 34, 8), dry=0.3)
    c.lift(ink.ribbon([(190, 744), (400, 758), (600, 744)], 6, 22, 8), dry=0.35)
    c.spatter((250, 420, 310, 560), PAPER, 46, 2.4)
    for flip in (False, True):
        with c.at(400, flip=flip):
            _curtain(c)
    swags = "".join(f"M{x} 98h128v44q-64 70 -128 0Z" for x in range(80, 720, 128))
    c.form(swags, "#7c4058")
    c.line("".join(f"M{x} 112q64 {sag} 128 0" for x in range(80, 720, 128) for sag in (34, 68, 98)), 1)
    c.form(ink.box(0, 782, 800, 812), "#33262f", shade=0)
    aisle = ink.polygon((356, 812), (444, 812), (535, 1220), (265, 1220))
    c.form(aisle, ink.linear("#f0e2c8", "#d0b8a8", "#8c7078"), shade=0, line=0)
    c.form(
        ink.ribbon([(410, 764), (414, 812), (404, 842), (432, 880), (440, 950), (462, 1010)], 60, 26, 14, 26, 8, 16, 3),
        ink.linear("#2c8ca4", "#7ce0d0", "#9cdcd0"),
        line=0,
        shade=0,
    )
    _seats(c)
    cleaner = ink.figure(
        385,
        1075,
        190,
        ink.Pose(hands=((2, -104), (-2, -104)), feet=((5, 0), (-5, 0))),
        outfit="dress",
        hair="short",
        back=True,
    )
    c.wash(ink.cast(cleaner.outline, cleaner.foot, (365, 1260), 1.4), "#85748c")
    ink.person(c, cleaner, "#3c3c56")
    c.line("M374 962H396M385 962l-8 18M385 962l7 20", 2.4, PAPER, broken=0)
    c.form(
        ink.ribbon([(410, 1090), (462, 1150)], 4)
        + "".join(ink.leaf(460, 1148, 30, angle, 0.14) for angle in range(0, 110, 16)),
        "#e0d2b4",
        line=0.8,
        shade=0,
    )
    c.form(ink.polygon((440, 1040), (474, 1024), (486, 1056), (450, 1064)), "#a4acb4")
    c.form(ink.ellipse(480, 1040, 17, 7, 70), "#3c4450", shade=0)
