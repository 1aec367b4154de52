"""A raven dips doves in an inkwell, and they come out as ravens."""

from card_art import kit
from card_art.kit import Canvas, Light

INK, SHEEN, DOVE, RED = "#1c1c30", "#44548c", "#f4f6fc", "#d8342c"


def _office(c: Canvas) -> None:
    kit.sky(c, "#d8c8a4", "#f8f0dc", "#ecdcbc", angle=90)
    c.glow(300, 420, 480, "#fffef4", 0.9)
    for x in (40, 200):
        for y in (250, 430):
            c.fill(
                kit.polygon(
                    (x, y - x * 0.2), (x + 140, y - 28 - x * 0.2), (x + 140, y + 130 - x * 0.2), (x, y + 158 - x * 0.2)
                ),
                "#fffef8",
                0.8,
                5,
            )
    c.fill(kit.blob((660, 130), (790, 220), (830, 840), (640, 840), (590, 400)), "#786c80", 0.3, 14)
    c.specks((320, 30, 780, 200), INK, 14, 5, 0.6)
    c.line("M-10 110Q240 190 560 70L810 -20", "#7c6450", 3)
    for x, y in ((60, 130), (170, 146), (280, 138)):
        with c.tinted("#d8ccb8", 0.3), c.at(x, y + 62, 0.5, 84):
            _dove(c, INK, wary=False)
        c.line(f"M{x} {y - 12}v28", RED, 7)
        c.fill(f"M{x + 16} {y + 130}q8 14 0 15q-8 -1 0 -15Z", INK)
    c.form(kit.box(-20, 850, 820, 1220), "#c8ac84", shade=0.3, angle=0)
    for x, y, turn in ((430, 1040, -6), (400, 1020, 3)):
        with c.at(x, y, turn=turn):
            c.cast(kit.box(-330, -130, 360, 140), 4, 6, 5, 0.3)
            c.form(kit.box(-330, -130, 360, 140), "#fcf6e4", shade=0.2)
    for step, (y, colour) in enumerate(((850, "#7c94b8"), (780, "#b85848"), (710, "#a8b4c8"), (640, "#8c9cb8"))):
        right = 250 - step * 22 + (40 if step == 3 else 0)
        c.form(kit.box(-20, y, right, y + 70, 8), colour)
        c.fill(kit.box(-20, y + 11, right - 8, y + 59, 5), "#f4e8cc")
        c.line(f"M0 {y + 24}H{right - 14}M0 {y + 36}H{right - 14}M0 {y + 48}H{right - 14}", "#c8b08c", 1.5)


def _dove(c: Canvas, colour: str, *, wary: bool, lean: float = 0) -> None:
    c.line("M-4 36L2 66l14 2M16 34L26 66l14 0", RED if colour == DOVE else INK, 5)
    with c.at(turn=lean):
        body = kit.blob(
            (-110, 0),
            (-110, 0),
            (-30, -22),
            (10, -50),
            (58, -30),
            (62, 14),
            (10, 46),
            (-50, 32),
            (-104, 22),
            (-104, 22),
        ) + kit.ellipse(36, -60, 28)
        c.line(body, "#7c8cb4" if colour == DOVE else colour, 3)
        c.form(body, colour, shade=0.7)
        wing = (
            "M20 -6C0 -60 -40 -100 -84 -104Q-70 -80 -80 -72Q-60 -60 -68 -44Q-48 -40 -50 -22Q-20 10 20 -6Z"
            if wary
            else "M26 -10C0 -30 -50 -10 -80 10Q0 46 26 -10Z"
        )
        c.form(wing, "#a8bcdc" if colour == DOVE else "#303454", shade=0.6)
        with c.clip(wing):
            for step in range(5):
                c.line(
                    kit.curve((14, -8), kit.polar(14, -8, 140, (192 if wary else 156) + step * 9)), "#6478a8", 1.6, 0.7
                )
        c.line("M22 -34q18 10 36 -2", "#88b8c0" if colour == DOVE else SHEEN, 5, 0.7)
        if wary:
            c.line("M32 -80l18 -8", INK, 2.5)
            c.fill("M2 -96q9 14 0 16q-9 -2 0 -16Z", "#7c9cd0")
        c.fill("M60 -68L84 -56L60 -52Z", "#f09078" if colour == DOVE else INK)
        c.dot(44, -65, 11 if wary else 7, "#ffffff")
        c.dot(46, -64, 4, INK)


def _raven(c: Canvas) -> None:
    c.shadow(650, 960, 160, 22)
    c.line("M620 800L612 950l-44 12M612 950l-8 22M680 800L690 954l-42 16M690 954l8 22", INK, 11)
    for angle in (58, 68, 78):
        c.form(kit.leaf(690, 700, 250, angle, 0.2), INK)
    c.form(kit.leaf(710, 740, 190, 70, 0.2), "#ffffff", shade=0.4)
    body = kit.blob(
        (590, 170),
        (680, 230),
        (730, 400),
        (770, 600),
        (720, 800),
        (610, 830),
        (530, 700),
        (500, 500),
        (520, 360),
        (500, 240),
    )
    body += "".join(kit.leaf(534 + step * 12, 330 + step * 14, 90, 126 - step * 6, 0.26) for step in range(6))
    with c.inside(body, INK, rim=1.4, texture=1.2):
        for x, y in c.scatter((520, 380, 760, 800), 70):
            c.line(f"M{x:.0f} {y:.0f}q10 26 24 0", SHEEN, 2.4, 0.6)
        c.fill(kit.ellipse(590, 204, 60, 20, 14), SHEEN, 0.7, 8)
    c.form("M528 232C460 230 390 280 356 350Q450 312 530 312Z", "#4c5068", rim=1.4)
    c.line("M366 340Q450 290 540 290", "#0c0c18", 3)
    c.fill("M540 240L604 232C606 282 546 284 540 240Z", "#fff0c0")
    c.dot(562, 252, 11, RED)
    c.dot(561, 252, 5, INK)
    c.line(kit.ellipse(570, 250, 40) + "M606 268Q660 340 620 420", "#dcac48", 4)
    c.form("M522 396Q610 420 706 350L716 384Q620 456 516 428Z", "#fcf6e4", shade=0.6)
    c.form("M548 424L520 540L556 520L576 550L580 428Z" + kit.ellipse(562, 426, 22, 17), RED)
    for step in range(8):
        c.form(
            kit.leaf(690 - step * 26, 520 - step * 4 + step**2 * 0.4, 200 - step * 13, 96 + step * 7, 0.24),
            "#282c4c",
            rim=1.2,
        )
    c.form(kit.ribbon("M700 470Q600 580 420 470", 96, 70, 30), "#242844", rim=1.4)


def _dipping(c: Canvas) -> None:
    c.shadow(410, 1010, 170, 24)
    c.fill(kit.blob((290, 990), (400, 970), (540, 990), (560, 1024), (470, 1030), (420, 1052), (330, 1026)), INK)
    with c.inside(
        "M336 790H464V820Q534 830 534 880V980Q534 1006 508 1006H292Q266 1006 266 980V880Q266 830 336 820Z",
        "#94acc8",
        texture=0.3,
    ):
        c.fill(kit.box(282, 852, 518, 988, 24), INK)
        c.line("M298 876V964M316 872V900", "#ffffff", 8, 0.6)
        c.form(kit.box(350, 890, 470, 962, 8), "#fcf0d4", shade=0.3)
        c.fill(kit.leaf(374, 948, 84, -32, 0.26), RED)
    c.form(kit.ellipse(400, 786, 86, 24), "#dcac48")
    c.fill(kit.ellipse(400, 783, 70, 15), INK)
    with c.at(376, 606, 1.35, 84):
        _dove(c, DOVE, wary=False)
        dipped = "M8 -52L60 -34Q76 -8 64 16Q44 44 8 48Q18 30 2 22Q20 10 0 -2Q22 -14 4 -30Z" + kit.ellipse(36, -60, 30)
        c.fill(dipped + "M58 -72L98 -56L58 -48Z", INK)
        c.dot(44, -65, 10, "#ffffff")
        c.dot(42, -63, 4, INK)
    for x, y in ((392, 706), (400, 746), (362, 716)):
        c.fill(f"M{x} {y}q12 22 0 24q-12 -2 0 -24Z", INK)
    for angle in (150, 175, 200):
        c.form(kit.leaf(426, 476, 76, angle, 0.3), "#242844")


def paint(c: Canvas) -> None:
    c.light = Light(-140, "#f4f8ff", "#545888")
    c.finish.vignette = 0.5
    _office(c)
    _raven(c)
    _dipping(c)
    with c.at(160, 572, 1.02):
        _dove(c, DOVE, wary=True, lean=-24)
    for x, y, size in ((190, 930, 0.9), (140, 1084, 1.05)):
        c.shadow(x, y + 68 * size, 70)
        with c.at(x, y, size):
            _dove(c, DOVE, wary=False)
    for step, (across, down, _) in enumerate(kit.along("M420 1070Q500 1130 620 1140", 6)):
        c.line(f"M{across - 8:.0f} {down + step % 2 * 16:.0f}h24m-16 0l13 -9m-13 9l13 9", INK, 3)
    c.shadow(690, 1146, 70)
    with c.at(690, 1078):
        _dove(c, INK, wary=False, lean=10)
    c.specks((280, 1020, 600, 1100), INK, 26, 5)
