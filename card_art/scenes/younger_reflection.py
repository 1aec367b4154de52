"""An old woman kneels on a wintry bank, and her reflection, a girl in spring, reaches out to tag her."""

from card_art import kit
from card_art.kit import Canvas, Light

SKIN, RED, INK = "#f4d0ac", "#dc2c38", "#302434"
WATERLINE = 610
BOUGHS = (
    ("M800 600C730 440 790 300 700 190S520 110 400 60", 62),
    ("M752 330Q660 310 590 250", 20),
    ("M690 180Q700 90 650 10", 20),
    ("M570 120Q520 170 450 170", 12),
    ("M-10 160Q90 130 170 50", 18),
)


def _tree(c: Canvas, *, spring: bool) -> None:
    for bough, width in BOUGHS:
        c.form(kit.ribbon(bough, width, width * 0.55, 3), "#8c4c60" if spring else "#68647c")
        for x, y, heading in kit.along(bough, 8)[3:]:
            tip = kit.polar(x, y, c.rand(40, 70), heading + c.rand(-70, 70))
            c.fill(kit.ribbon([(x, y), tip], 5, 1), "#78687c")
            if spring:
                c.dot(*tip, 56, "#fff0f0", 0.3, 10)
                for across, down in c.scatter((x - 56, y - 50, x + 56, y + 50), 7):
                    kit.flower(c, across, down, c.rand(9, 17), c.pick(["#ffffff", "#ffdce4", "#f47ca0"]), "#e84c78")
        if not spring:
            with c.at(0, -width * 0.2 - 2):
                c.fill(kit.ribbon(bough, 1, width * 0.3, 4), "#ffffff")


def _hand(c: Canvas, x: float, y: float, turn: float) -> None:
    with c.at(x, y, turn=turn):
        hand = (
            kit.ellipse(10, 0, 23, 16) + kit.ribbon([(20, -7), (62, -8)], 11, 8) + kit.ribbon([(22, 3), (42, 8)], 11, 9)
        )
        c.form(
            hand + kit.ribbon([(18, 10), (34, 16)], 10, 8) + kit.ribbon([(6, -10), (24, -24)], 11, 8), SKIN, shade=0.5
        )


def _head(c: Canvas, *, young: bool) -> None:
    hair = INK if young else "#f0f0f4"
    if young:
        c.form(kit.ribbon("M-50 -20Q-120 -40 -160 20", 26, 44, 2) + kit.ellipse(-6, -4, 74, 72), hair, texture=2)
    else:
        c.form(kit.ellipse(-62, -56, 36, 32) + kit.ellipse(-8, -8, 72, 66), "#dcdce8", texture=2)
    c.form(
        kit.blob((6, -60), (58, -34), (66, 16), (46, 56), (14, 68), (-38, 48), (-56, 0), (-40, -44)),
        SKIN,
        shade=0.35,
        texture=0.3,
    )
    kit.face(c, 4, 2, 64, "calm", (0.8, 0.9), turn=0.5, blush=1.4, mouth=not young)
    if young:
        c.fill("M0 34Q18 38 36 32Q32 54 18 54T0 34Z", "#a83048")
        c.fill("M3 35Q18 39 33 33L31 40Q18 45 5 41Z", "#ffffff")
    if young:
        c.form("M-62 20C-80 -90 80 -96 66 -16Q10 -30 -38 -20Q-40 6 -62 20Z", hair, texture=2)
    else:
        c.line(
            "M-6 -32q22 -6 44 0M0 -40q16 -4 32 0M-22 8l-10 -3M-22 13l-9 4M52 8l8 -3M0 30q-6 10 0 20M36 30q6 8 2 18M-16 22q8 4 16 0",
            "#b8805c",
            1.6,
            0.8,
        )
        c.form("M-60 22C-86 -84 70 -96 64 -20Q46 -46 22 -54Q-10 -30 -36 -22Q-40 6 -60 22Z", hair, shade=0.7, texture=2)
    c.form(
        kit.leaf(-40, -38, 34, -60, 0.7) + kit.leaf(-40, -38, 34, 140, 0.7) + kit.ellipse(-40, -38, 7), RED, shade=0.4
    )


def _old_woman(c: Canvas) -> None:
    c.form("M-30 520Q200 500 380 560Q420 600 370 612H-30Z", "#ffffff", shade=0.6)
    c.shadow(220, 572, 170, 18, 0.4)
    c.form(kit.ellipse(70, 556, 34, 16, 20), "#484058")
    robe = "M300 290C230 250 130 300 104 420C70 480 70 560 120 574H330Q366 550 320 500Q310 450 344 380Z"
    with c.inside(robe, "#5c6890"):
        for x, y in c.scatter((70, 280, 350, 570), 30):
            c.fill(kit.star(x, y, 8, 6, 0.4), "#d4dcf0", 0.6)
        c.line("M150 470Q240 460 318 500M130 540Q200 520 270 550", "#383c68", 5, 0.5)
    with c.inside("M300 276C220 244 140 290 112 390Q170 440 220 450Q300 410 346 350Z", "#b8b4c8"):
        for step in range(4):
            c.line(f"M110 {372 - step * 24}Q220 {470 - step * 40} 346 {330 - step * 16}", "#f4f0f4", 4, 0.7, dash="3 9")
    c.line("M196 590L226 400q8 -34 -22 -34q-18 2 -18 20", "#6c4434", 10)
    _hand(c, 430, 490, 52)
    c.form(kit.ribbon("M286 366Q330 450 414 472", 66, 62, 50), "#68749c")
    c.form(kit.ellipse(422, 478, 11, 28, 36), "#f4f0f4")
    c.form(kit.ribbon("M170 350Q120 430 196 428", 54, 48, 38), "#68749c")
    c.form(kit.ellipse(220, 424, 20, 17), SKIN, shade=0.5)
    with c.at(362, 272, 1.22, 22):
        _head(c, young=False)


def _girl(c: Canvas) -> None:
    c.form("M-30 540Q200 520 380 570Q420 600 370 612H-30Z", "#b4d48c", shade=0.3)
    c.specks((0, 550, 360, 606), ["#ffffff", "#ffe070", "#f47ca0"], 70, 5)
    kit.flowers(c, (0, 530, 120, 560), ["#ffffff", "#ffe070"], 9)
    c.line(kit.ellipse(96, 440, 84, 90), "#c88438", 9)
    c.line("M140 560L176 380", "#6c4434", 8)
    c.form(kit.ribbon([(250, 548), (160, 556)], 36, 26) + kit.ellipse(140, 552, 24, 14), SKIN, shade=0.5)
    with c.inside(
        "M316 340Q256 340 244 420Q170 470 166 536Q200 574 240 556Q280 580 316 558Q360 574 388 544Q370 490 346 454Q372 420 366 390Z",
        RED,
    ):
        for x, y in c.scatter((170, 340, 360, 560), 22):
            kit.flower(c, x, y, 9, "#ffe8e8", "#ffd060")
        c.line("M236 428L350 452", "#ffe8b0", 24)
    c.form(kit.ribbon("M280 376Q220 410 184 410", 42, 30), "#ec4850")
    c.form(kit.ellipse(170, 408, 17), SKIN, shade=0.5)
    c.form(kit.ribbon("M336 410Q440 450 484 552", 56, 44, 50), "#ec4850")
    c.form(kit.ellipse(487, 564, 27, 12, -14), "#fff4e8", shade=0.4)
    c.form(kit.ellipse(326, 372, 50, 22, 20), "#fff4e8", shade=0.4)
    with c.at(346, 292, 1.2, 16):
        _head(c, young=True)


def paint(c: Canvas) -> None:
    c.light = Light(-60, "#fff4ec", "#7c6c9c")
    c.finish.vignette = 0.4
    kit.sky(c, "#a8acc4", "#d4d4e0", "#f4f0ec", bottom=600)
    with c.tinted("#dcdce4", 0.78):
        for x in (20, 520, 590, 660):
            kit.pine(c, x, 596, c.rand(130, 220))
    kit.hills(c, 570, "#f4f4f8", 20)
    c.glow(480, 540, 330, "#ffe4d0", 0.7)
    _tree(c, spring=False)
    with c.clip(kit.box(0, WATERLINE, 800, 1200)):
        c.fill(kit.box(0, WATERLINE, 800, 1200), kit.linear("#ffe4d8", "#fcb4c4", "#ec84ac"))
        with c.at(0, WATERLINE * 2, turn=180, flip=True):
            c.glow(470, 360, 340, "#fff4d0", 0.8)
            _tree(c, spring=True)
            _girl(c)
        c.dabs((0, WATERLINE, 800, 1200), ["#ffffff", "#f890b0"], 150, length=120, width=3, opacity=0.35)
    for radius in (46, 86, 136, 196):
        c.line(kit.ellipse(492, 650, radius, radius * 0.19), "#ffffff", 4, 1 - radius / 300)
    _old_woman(c)
    c.glow(480, 548, 90, "#ffd8c0", 0.8)
    c.form(kit.ribbon([(488, 646), (494, 604)], 28, 24), SKIN, shade=0.5)
    with c.at(496, 612, flip=True):
        _hand(c, 0, 0, -82)
    c.specks((0, 0, 800, 600), "#ffffff", 170, 5)
    c.form(kit.leaf(560, 500, 36, -50, 0.7), "#f47ca0", shade=0.4)
