"""A dog has waited on the platform so long that moss coats it and a birch grows through its lead."""

from card_art import kit
from card_art.kit import Canvas, Light

FOG, COAT = "#eceee6", "#b06c3c"
MOSS = ("#647c38", "#849c48", "#b0bc68", "#48602c")
LEAVES = ("#c86828", "#e09838", "#a84828")


def _line(c: Canvas) -> None:
    x: float
    y: float
    kit.sky(c, "#d4dcdc", "#f4f4ec", FOG, bottom=640, texture=0.6)
    with c.tinted(FOG, 0.82):
        for x, height in ((190, 240), (790, 300)):
            kit.tree(c, x, 640, height, None)
    kit.hills(c, 630, "#d8dcc8", 14, lower="#8c9c68")
    for step in range(17):
        share = (step / 16) ** 2
        x, y, half = 660 + share * 50, 630 + share * 520, 6 + share * 135
        c.line(f"M{x - half} {y}h{half * 2}", "#786858", 1 + share * 22, 0.3 + share * 0.5)
    for side in (-1, 1):
        c.fill(kit.ribbon([(660 + side * 3, 626), (712 + side * 96, 1170)], 1, 13), "#a05830")
    kit.grass(c, (560, 1030, 820, 1220), "#7c9850", 260, 66)
    kit.grass(c, (590, 820, 820, 1030), "#a4b480", 70, 30)
    c.form("M630 640L540 1240H480L622 640Z", "#887c70", shade=0.3)
    with c.inside("M-40 680L624 640L500 1240H-40Z", kit.linear("#e4e4d8", "#b0a898"), shade=0):
        c.line("M600 660L460 1220", "#fffcec", 12, 0.6, dash="60 14")
        for y in (720, 780, 860, 970, 1120):
            c.line(f"M0 {y}H620", "#787868", 2, 0.35)
    with c.tinted(FOG, 0.4):
        c.line("M548 790V400q0 -40 44 -40", "#485858", 9)
        c.form(kit.box(536, 740, 560, 796, 6), "#485858")
        c.dot(600, 400, 40, "#485858")
        c.dot(600, 400, 33, "#fffcec")
        c.line(kit.ellipse(600, 400, 27), "#485858", 4, dash="0.1 14")
        c.line("M600 378V400l14 10", "#485858", 3)
    c.mist(640, 300, "#f6f6f0", 1)
    for step in range(6):
        c.dot(660 + step**2 * 2.4, 600 - step * 24, 7 + step * 5, "#787c88", 0.5 - step * 0.07, 3 + step)
    c.glow(660, 620, 34, "#ffc860", 1)


def _birch(c: Canvas) -> None:
    for branch in (
        "M84 420Q160 300 300 200",
        "M88 280Q150 150 240 60",
        "M80 340Q30 260 -20 230",
        "M200 274Q300 270 420 170",
    ):
        c.fill(kit.ribbon(branch, 13, 2), "#68605c")
        for x, y, _ in kit.along(branch, 8)[2:]:
            c.line(f"M{x:.0f} {y:.0f}q20 10 22 70", "#68605c", 1.2, 0.7)
            for spot in c.scatter((x - 14, y - 30, x + 44, y + 80), 8):
                c.fill(kit.leaf(*spot, c.rand(16, 26), c.rand(50, 130), 0.55), c.pick(LEAVES), 0.85)
    with c.inside(kit.ribbon([(70, 1000), (84, 640), (76, 300), (104, -40)], 76, 54, 42, 30), "#f8f4ec"):
        for x, y in c.scatter((30, 0, 110, 1000), 60):
            c.fill(kit.leaf(x, y, c.rand(14, 40), c.rand(-8, 8), 0.2), "#40383c", 0.85)
    c.line("M50 770Q80 796 112 768Q150 780 200 700", "#b83028", 9)


def _moss(c: Canvas, spine: str, width: float) -> None:
    for x, y, _ in kit.along(spine, round(width * 0.7)):
        x, y = x + c.rand(-0.5, 0.5) * width, y + c.rand(-0.4, 0.4) * width
        c.dot(x, y + 4, width * 0.36, MOSS[3], 0.8)
        c.dot(x, y, width * 0.32, MOSS[0])
        c.specks((x - width * 0.4, y - width * 0.42, x + width * 0.4, y + width * 0.25), MOSS[:3], 44, 5)


def _dog(c: Canvas) -> None:
    c.shadow(290, 1075, 230, 34)
    c.form(kit.ribbon("M190 1040Q110 1100 40 1066", 46, 44, 8), COAT, texture=2)
    c.form(kit.ribbon([(385, 800), (404, 940), (406, 1044)], 70, 46, 42) + kit.ellipse(424, 1048, 36, 18), "#d8c0a0")
    body = kit.blob(
        (290, 560), (390, 600), (426, 760), (396, 900), (330, 1050), (190, 1060), (136, 960), (190, 800), (250, 690)
    )
    with c.inside(body, COAT, texture=2, angle=100):
        c.fill(kit.ellipse(408, 780, 62, 150), "#f8ecd8", blur=6)
        c.dabs((335, 680, 380, 900), "#f8ecd8", 70, length=40, width=5, angle=105, opacity=0.9)
    c.form(kit.ellipse(220, 985, 88, 84) + kit.ellipse(262, 1062, 62, 21), COAT, texture=2, angle=110)
    c.form(
        kit.ribbon([(322, 820), (340, 950), (342, 1064)], 84, 52, 44) + kit.ellipse(360, 1070, 40, 20),
        kit.linear(COAT, COAT, "#f8ecd8", "#f8ecd8"),
        texture=2,
        shade=0.7,
    )
    c.line("M372 1068v18M386 1066v16M292 1062v16M308 1060v14", "#684030", 2.5, 0.7)
    c.line("M200 700L270 660", "#b83028", 9)
    c.form(kit.ribbon("M262 652Q330 700 408 672", 22), "#b83028")
    c.form(kit.ellipse(384, 706, 14), "#d8a848")
    _moss(c, "M262 710C210 780 150 900 160 1030", 62)
    _moss(c, "M280 740Q290 800 250 860", 50)
    _moss(c, "M180 930Q230 890 280 950", 46)
    for x, y, angle in ((200, 780, -140), (160, 870, -160)):
        for reach in range(8, 80, 9):
            root = kit.polar(x, y, reach, angle + reach * 0.3)
            c.fill(
                kit.leaf(*root, 30 - reach * 0.28, angle - 50, 0.3)
                + kit.leaf(*root, 30 - reach * 0.28, angle + 80, 0.3),
                MOSS[1],
            )


def _head(c: Canvas) -> None:
    with c.inside("M-10 -60C-20 -120 0 -170 30 -186C70 -170 76 -110 52 -56Z", "#784428", texture=2):
        c.fill(kit.leaf(26, -60, 110, -86, 0.3), "#d89880")
    skull = "M-86 0C-90 -70 -20 -96 36 -76C66 -64 72 -36 100 -28L164 -12C190 0 180 46 146 56C110 70 80 70 50 84C-10 110 -82 70 -86 0Z"
    with c.inside(skull, COAT, texture=2, angle=170, shade=0.8):
        c.fill("M50 -80Q64 -20 70 0Q30 40 20 110H200V-40Z", "#f8ecd8", blur=5)
    c.form(kit.blob((150, -16), (184, -8), (182, 20), (156, 20)), "#302830")
    c.line("M168 22Q160 46 120 46Q92 44 76 58", "#483030", 3.5)
    c.specks((112, 10, 144, 34), "#785848", 9, 2.4)
    c.fill(kit.ellipse(28, -16, 21, 18), "#fff8ec")
    c.dot(33, -17, 16, "#381c18")
    c.dot(39, -23, 5, "#ffffff")
    c.line("M6 -12Q22 -36 48 -34M6 -40Q28 -42 42 -58", "#48281c", 4.5)
    c.form(
        kit.blob((-30, -62), (-6, -20), (-22, 60), (-62, 104), (-98, 50), (-88, -36)), "#784428", texture=2, angle=95
    )
    _moss(c, "M-80 -40Q-60 -86 -4 -80", 30)
    c.line("M-44 -96q-4 -20 4 -34", MOSS[0], 2.5)
    kit.flower(c, -40, -132, 11, "#ffffff", "#e8b040")


def _ground(c: Canvas) -> None:
    for x, y in c.scatter((0, 1100, 490, 1200), 220):
        if y > 1165 - abs(x - 70) * 0.45 or x > 400:
            c.fill(kit.leaf(x, y, c.rand(18, 34), c.rand(0, 360), 0.5), c.pick(LEAVES))
    c.line("M24 1040q-14 30 4 62M48 1100q14 26 46 34", "#887868", 3, 0.6)
    c.shadow(470, 1138, 56)
    with c.inside(kit.ellipse(466, 1098, 42), "#c84030"):
        c.line("M428 1084Q466 1120 506 1090", "#f0dcb0", 10)
    _moss(c, "M440 1072Q466 1050 492 1072", 20)
    for x, y, size in ((456, 1026, 20), (486, 1040, 14)):
        c.line(f"M{x} {y}v{size * 1.6}", "#f8ecd8", size * 0.45)
        c.form(f"M{x - size} {y}a{size} {size} 0 0 1 {size * 2} 0Z", "#d87830")


def paint(c: Canvas) -> None:
    c.light = Light(-40, "#fff8e4", "#585870")
    c.finish.vignette = 0.35
    _line(c)
    _birch(c)
    _dog(c)
    with c.at(335, 555, 1.05, -4):
        _head(c)
    _ground(c)
