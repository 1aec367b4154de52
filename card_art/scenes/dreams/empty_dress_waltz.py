"""An old man waltzes with an empty red dress, and it dances back."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, linear, ribbon

POPPY, SKIN, SUIT, WOOD = "#e8342c", "#84502f", "#464468", "#7c6078"


def _room(c: Canvas) -> None:
    kit.sky(c, "#8c82ac", "#b8acc8", "#a094b8", angle=90, bottom=900)
    for row in range(10):
        for x in range(row % 2 * 40, 820, 80):
            c.fill("".join(kit.leaf(x, 30 + row * 76, 20, angle, 0.3) for angle in (-130, -90, -50)), "#e4dcec", 0.35)
    c.form(box(-20, 760, 820, 890), "#9488ac", shade=0.3)
    c.line("M0 760H800M0 880H800", "#d4c8dc", 8)
    kit.floorboards(c, 886, "#b49ca8", 10)
    c.glow(640, 330, 440, "#ffe8b0", 0.8)
    window = kit.arch(520, 80, 750, 560)
    with c.clip(window):
        c.fill(window, linear("#fffcec", "#ffe4a0"))
        with c.tinted("#f4d494", 0.85):
            kit.tree(c, 700, 600, 380, None)
    c.line(window + "M635 80V560M520 200H750M520 380H750M500 566H770", "#f4ecec", 12)
    c.fill("M750 50H820V760Q770 780 730 750Q790 420 750 50Z", "#fff8f0", 0.6)
    c.fill("M440 900H720L560 1190H110Z", "#ffe4a4", 0.55, 8)
    c.dot(130, 110, 6, "#544058")
    c.cast("M130 146L56 190H204Z", -8, 10, 4, 0.15)
    c.line("M118 116c0 -20 28 -18 22 2l-10 16v12", "#544058", 4)
    c.line("M130 146L56 190H204Z", "#6c4438", 8)


def _tea(c: Canvas) -> None:
    c.line("M700 700V880l-44 30M700 880l44 30", "#5c4460", 12)
    c.form(
        "M606 680H794L800 750Q770 736 750 756Q724 740 700 760Q676 740 650 756Q630 736 600 750Z", "#f4ecf0", shade=0.6
    )
    for x in (656, 738):
        c.line(ellipse(x + 22, 658, 9), "#5c84b8", 4)
        c.form(f"M{x - 22} 644h44q0 34 -22 34t-22 -34Z" + ellipse(x, 679, 30, 5), "#78a0d0")
    c.line("M656 636c-18 -22 16 -30 0 -56", "#ffffff", 6, 0.9, 1.5)


def _prints(c: Canvas) -> None:
    for index, (x, y, heading) in enumerate(kit.along("M770 1040C760 1140 560 1180 330 1164", 8)):
        with c.at(x, y + index % 2 * 14, 1, heading):
            c.fill(ellipse(6, 0, 16, 6) + ellipse(-18, 0, 6, 5), "#5c4468", 0.55)
            c.fill(kit.leaf(-2, 26, 20, 0, 0.4) + ellipse(-10, 26, 2.5), "#a83444", 0.7)


def _man(c: Canvas) -> None:
    c.form(ribbon("M196 760L160 920L86 1050", 84, 58, 44), "#38365c")
    c.form(ribbon("M76 1056L112 1100", 34, 26), "#2c1c2c")
    c.form(ribbon("M220 760L246 930L216 1090", 88, 60, 46), SUIT, angle=90)
    c.form(ribbon("M206 1106L280 1112", 34, 24), "#2c1c2c")
    c.form(ribbon("M270 490L396 450L452 376", 58, 46, 38), "#38365c")
    c.form(ribbon("M444 380L452 366", 36), "#fff4ec")
    c.form(
        ellipse(470, 346, 19, 24, 30)
        + ribbon("M456 346L454 320", 13)
        + "".join(ribbon(f"M{x} {y}q16 -8 20 12", 10) for x, y in ((474, 326), (480, 336), (482, 348))),
        SKIN,
        shade=0.5,
    )
    with c.inside(
        "M150 500C170 440 250 430 290 466C316 560 290 680 284 800Q200 840 106 816C150 700 124 590 150 500Z",
        SUIT,
        angle=90,
        texture=1.6,
    ):
        c.fill("M244 446L300 460L304 600Z", "#fff4ec")
        c.line("M236 452L256 530L248 544L298 620", "#2c2848", 4)
    c.fill("M280 472l-22 -12v28ZM280 472l22 -10v26Z", "#d8a038")
    kit.flower(c, 232, 508, 14, POPPY, "#2c1c2c")
    with c.at(258, 376, 1.22, 14):
        c.form(
            blob(
                (-48, -30), (0, -60), (44, -38), (52, -4), (66, 18), (52, 26), (48, 52), (20, 68), (-24, 50), (-50, 14)
            ),
            SKIN,
            shade=0.5,
            texture=0.4,
            rim=1.6,
        )
        c.form(
            "".join(
                ellipse(x, y, 14) for x, y in ((-26, -44), (-42, -30), (-50, -10), (-46, 12), (-28, -20), (-38, 28))
            ),
            "#ece8f0",
        )
        c.form("M-16 20Q0 46 24 36Q40 26 56 32Q58 76 20 78Q-18 66 -16 20Z", "#ece8f0", texture=2, shade=0.6)
        c.form(ellipse(-20, 8, 9, 14), SKIN)
        c.line("M14 0q12 11 25 1M28 48q12 8 24 -2", "#301820", 3.2)
        c.line("M12 -12Q28 -14 40 -24", "#ece8f0", 6)
        c.line("M10 2l-9 -2M11 7l-8 4M8 -34q14 -6 28 -2", "#54301c", 1.6)
        c.fill(ribbon("M20 10L17 24", 2, 7), "#e4f4ff")


def _dress(c: Canvas) -> None:
    skirt = "M330 660L410 668C470 780 600 800 720 840C790 880 740 930 690 930C700 1000 630 1010 580 990C570 1060 490 1066 450 1030C420 1080 340 1070 320 1030C280 1040 256 1010 266 980C300 860 290 760 330 660Z"
    c.shadow(480, 1112, 190, 20, 0.35)
    with c.at(4, 18):
        c.line(
            "M720 840C790 880 740 930 690 930C700 1000 630 1010 580 990C570 1060 490 1066 450 1030C420 1080 340 1070 320 1030",
            "#fff4ec",
            22,
            dash="1 16",
        )
    with c.inside(skirt, POPPY, shade=0.6, angle=55):
        for x, y in ((690, 930), (580, 990), (450, 1030), (320, 1030)):
            fold = f"M{340 + (x - 320) / 6} 670Q{x - (x - 320) * 0.55} 840 {x} {y}"
            c.fill(ribbon(fold, 3, 18, 42), "#8c1034", 0.65, 4)
            with c.at(30, -14):
                c.fill(ribbon(fold, 2, 12, 30), "#ff9060", 0.6, 6)
        c.specks((280, 700, 760, 1050), "#ffe4c0", 70, 4, 0.8)
    c.form(ribbon("M452 510Q520 480 490 400", 44, 32, 30), "#d82c2c")
    c.fill(ellipse(487, 392, 16, 8, -20), "#540c24")
    c.form(
        "M372 484Q410 510 456 496C480 530 430 600 412 672Q366 682 328 662C346 620 322 570 340 540Q344 500 372 484Z",
        POPPY,
        shade=0.8,
    )
    c.fill(ellipse(414, 494, 42, 18, 8), "#540c24")
    c.line(ellipse(414, 494, 44, 20, 8), "#fff4ec", 9, dash="1 9")
    c.form(ribbon("M328 660Q370 682 412 668", 20) + ribbon("M412 668C480 640 520 720 590 690", 10, 24, 4), "#ffd888")
    c.form(ribbon("M186 510Q200 640 340 640", 62, 50, 38), "#54527c")
    c.form(ellipse(372, 636, 30, 17, -8) + ribbon("M360 626L376 608", 12), SKIN, shade=0.5)
    c.line("M384 636v12", "#ffd860", 4)
    c.form(ribbon("M366 520Q330 600 280 572L214 540", 46, 34, 28), "#f04834")
    c.fill(ellipse(208, 537, 8, 15, 22), "#540c24")
    c.line(ellipse(208, 537, 9, 17, 22) + ellipse(487, 392, 18, 9, -20), "#fff4ec", 6, dash="1 7")


def paint(c: Canvas) -> None:
    c.light = Light(-35, "#ffe4a8", "#584080")
    c.finish.vignette = 0.7
    _room(c)
    _tea(c)
    _prints(c)
    c.shadow(170, 1116, 170, 24, 0.6)
    _man(c)
    _dress(c)
    c.beam((660, 220), (220, 1100), 220, 520, "#ffecb8", 0.32)
    c.specks((380, 200, 700, 800), "#fff8dc", 70, 2.6)
