"""A black cat has dragged the sunbeam off the floor and pulled it over itself as a blanket."""

from card_art import kit
from card_art.kit import Canvas, Light

FUR = "#221c34"
BEAM = "M520 96L730 70L742 400C730 560 660 640 660 760C660 880 750 980 770 1090Q700 1140 620 1116Q540 1170 440 1134Q350 1160 270 1120C330 1040 350 930 290 800C330 740 370 720 392 640C440 470 490 300 520 96Z"


def _room(c: Canvas) -> None:
    kit.sky(c, "#6c7498", "#8c8c9c", "#b09878", angle=90)
    for x in range(20, 800, 70):
        c.line(f"M{x} 0V860", "#4c5884", 16, 0.14)
        for y in range(30, 840, 80):
            c.fill(kit.leaf(x + 35, y, 20, -60) + kit.leaf(x + 35, y, 20, -120), "#e8d8a8", 0.35)
    kit.floorboards(c, 880, "#94683c")
    c.form(kit.box(-20, 840, 820, 886), "#c8b898", shade=0.4)
    c.glow(560, 520, 680, "#ffc840", 0.95)
    c.form(kit.box(492, 40, 770, 420, 6), "#f4e0b0")
    c.fill(kit.box(516, 64, 746, 400), kit.linear("#fffbe0", "#ffe890"))
    c.form(kit.box(470, 408, 792, 434, 5), "#e8cc98")
    with c.inside(kit.ellipse(380, 1090, 420, 110), "#54648c", shade=0.5):
        for radius in (390, 350, 310):
            c.line(kit.ellipse(380, 1090, radius, radius * 0.25), "#d8b878", 5, 0.6, dash="14 9")


def _canary(c: Canvas) -> None:
    c.line("M150 0V130", "#343454", 3)
    c.glow(150, 250, 190, "#6c8cd8", 0.5)
    c.line("M100 296H200M142 280v16M158 280v16", "#544458", 4)
    c.form(kit.ellipse(150, 254, 33, 32) + kit.ellipse(152, 220, 24) + kit.leaf(134, 270, 50, 130), "#f0dc68")
    c.line("M130 238q22 12 44 0M134 242l-8 26", "#d84c48", 9)
    kit.face(c, 154, 214, 28, "sad", (1, 0), nose=False, mouth=False, blush=0)
    c.fill("M150 224l14 3l-11 8Z", "#e87828")
    c.line("M106 220l-6 8l6 8l-6 8l6 8M198 220l6 8l-6 8l6 8l-6 8", "#e8f4ff", 2.5)
    for spread in (84, 56, 24):
        c.line(
            f"M{150 - spread} 320V220C{150 - spread} 100 {150 + spread} 100 {150 + spread} 220V320", "#343454", 2.5, 0.8
        )
    for x in range(70, 236, 18):
        c.fill(kit.polygon((x - 6, 330), (x + 6, 330), (x, 330 + c.rand(20, 52))), "#dcf0ff", 0.9)
    c.form(kit.box(58, 314, 242, 336, 6), "#44446c")


def _plant(c: Canvas) -> None:
    c.line("M50 690L36 880M130 690L144 880", "#4c3840", 10)
    c.form(kit.box(20, 676, 160, 694, 6), "#6c4c44")
    for stem in ("M90 610C80 480 220 440 360 460", "M90 610C120 540 230 560 330 540", "M90 610C40 500 150 430 280 400"):
        c.line(stem, "#3c6c4c", 5)
        for index, (x, y, heading) in enumerate(kit.along(stem, 7)[1:]):
            c.form(
                kit.leaf(x, y, 54, heading + (34 if index % 2 else -34), 0.45),
                kit.mix("#386858", "#98b848", x / 360),
                shade=0.5,
            )
    c.form("M44 600H136L122 678H58Z", "#b86444")


def _cat(c: Canvas) -> None:
    c.shadow(330, 1110, 340, 50, 0.7)
    with c.inside(
        kit.blob(
            (30, 990), (30, 990), (160, 950), (340, 950), (370, 1110), (200, 1116), (24, 1100), (24, 1100), (44, 1050)
        ),
        "#b8c4dc",
    ):
        for x in range(20, 360, 30):
            c.line(f"M{x} 940q24 90 0 180", "#6c80b0", 8, 0.6)
    c.form(kit.ellipse(340, 950, 150, 140), FUR)
    with c.at(208, 890, 1.06, -17):
        for side in (-1, 1):
            with c.at(flip=side < 0):
                c.form("M30 -100Q80 -160 128 -176Q146 -100 124 -40Z", FUR, rim=1.5)
                c.fill("M66 -96Q90 -130 116 -144Q124 -100 114 -70Z", "#c8747c")
        head = kit.blob((0, -112), (110, -80), (150, 14), (110, 90), (0, 118), (-110, 90), (-150, 14), (-110, -80))
        head += "".join(
            kit.leaf(side * 110, y, 66, 90 - side * (92 - y * 0.5)) for side in (-1, 1) for y in (4, 30, 56)
        )
        with c.inside(head, FUR, rim=1.8, texture=1.3, angle=lambda x, y: 90 - x * 0.6):
            c.fill(kit.ellipse(-24, 54, 34, 26) + kit.ellipse(24, 54, 34, 26), "#4c4460", 0.9, 4)
        c.fill(kit.ribbon("M-98 -6Q-66 26 -32 0", 2, 9, 2), "#ffd868")
        c.fill("M30 0L102 -12Q78 40 30 0Z", "#d8ec58")
        c.fill(kit.ellipse(60, 5, 5, 12), FUR)
        c.fill("M-15 26H15L0 44Z", "#f0909c")
        c.line("M-58 48Q-30 84 0 54Q30 84 60 44M0 44V54", "#e8c8a8", 4)
        c.line("M-60 56q-70 -10 -120 10M-58 66q-60 6 -100 36M60 56q70 -16 120 0M58 66q60 2 100 30", "#fff0c8", 2, 0.85)


def _blanket(c: Canvas) -> None:
    c.form(kit.ribbon("M670 1070C740 1190 590 1196 500 1170", 38, 38, 28), FUR, rim=1.5)
    for x in range(520, 760, 44):
        c.beam((x, 90), (x * 1.7 - 680, 820), 50, 130, "#fff0a0", 0.5)
    c.fill(BEAM, "#ffd850", 0.55, 30)
    with c.clip(BEAM):
        c.fill(BEAM, kit.linear((0, "#fffbe0", 0.1), (0.3, "#fff0a0", 0.55), (0.6, "#ffe060"), "#ffb828"))
        for fold in (
            "M570 380C540 560 440 720 370 800",
            "M640 400C620 600 560 720 400 850",
            "M700 440C660 620 610 700 630 820S700 1000 690 1130",
            "M390 900Q560 880 560 1140",
            "M380 980Q440 1040 420 1140",
        ):
            c.fill(kit.ribbon(fold, 1, 14, 36, 8), "#e88c14", 0.5, 6)
            with c.at(-14, -14):
                c.fill(kit.ribbon(fold, 1, 12, 18, 2), "#fffce0", 0.85, 4)
        hump = "M300 830C400 740 560 720 650 820C730 910 720 1040 690 1090H300Z"
        c.fill(hump, kit.linear("#c87018", kit.fade("#c87018", 0.1)), 0.4, 12)
        c.line(hump.split("H")[0], "#fffce0", 16, 0.9, 6)
        c.line("M628 80V400C610 600 520 700 540 820S630 1000 610 1130M440 560Q560 620 740 560", "#e8a028", 13, 0.3, 2)
        c.specks((380, 200, 760, 1100), "#ffffff", 170, 3.4)
        c.line("M300 1096Q360 1132 440 1110Q540 1144 620 1092Q700 1116 764 1066", "#d87c14", 3, 0.8, dash="12 9")
    c.line("M630 64V400M516 230H746", "#d8a858", 11, 0.8)
    for across, down, _ in kit.along("M270 1120Q350 1160 440 1134Q540 1170 620 1116Q700 1140 770 1090", 46):
        c.line(f"M{across:.0f} {down - 2:.0f}l{c.rand(-5, 5):.0f} 22", "#ffd858", 3.5)
    c.form(kit.ribbon("M316 790C390 900 380 1030 284 1116", 26, 58, 54, 30), "#fff0a0", shade=0.4)
    for x, y, turn in ((346, 930, -14), (322, 1036, 16)):
        with c.at(x, y, turn=turn):
            c.form(
                kit.ribbon([(-46, 14), (10, 0)], 48, 54)
                + "".join(kit.ellipse(30, down, 15, 11) for down in (-17, 0, 17)),
                FUR,
                rim=1.5,
            )
            c.line("M44 -17l12 3M46 0l12 2M44 17l12 1", "#ffffff", 3)
            c.line("M58 -14l44 -6M60 2l54 2M58 18l40 10", "#b8640c", 2.5, 0.8)


def paint(c: Canvas) -> None:
    c.light = Light(-45, "#ffd870", "#48487c")
    _room(c)
    _canary(c)
    _plant(c)
    _cat(c)
    _blanket(c)
