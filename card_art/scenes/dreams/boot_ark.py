"""An old boot under a sock sail carries the garden's creatures through a flood."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, ribbon

RED, STRAW, FOAM, INK = "#d03428", "#f0d488", "#eef8e4", "#20202c"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-50, colour="#fff0b8", shadow="#24444c")
    _garden(c)
    with c.at(430, 830, 1, -15):
        _sail(c)
        _passengers(c)
        _boot(c)
        _mole(c)
        _beetle(c)
    _swell(c, [(-40, 900), (130, 935), (380, 895), (600, 850), (720, 885), (840, 960)], "#488c7c", "#1c4c4c")
    c.line("M175 730C90 780 110 860 100 950S110 1070 160 1072", STRAW, 6)
    _worm(c)
    _sunken_boot(c)
    _swell(c, [(-40, 1130), (200, 1135), (480, 1150), (680, 1100), (840, 1090)], "#2c6c64", "#143840")
    for angle in range(-80, 20, 14):
        c.fill(ribbon([(700, 885), kit.polar(712, 880, c.rand(40, 80), angle)], 3, 6, 13), FOAM, 0.85)
    for x, y in c.scatter((0, -60, 900, 1150), 170):
        c.line(f"M{x:.0f} {y:.0f}l-20 52", FOAM, c.rand(1, 2.4), c.rand(0.15, 0.5))


def _garden(c: Canvas) -> None:
    kit.sky(c, "#385450", "#6c9080", "#c8d4a0", bottom=820, angle=-62)
    c.glow(740, 400, 440, "#fff4b0", 0.85)
    for x, y, width in ((90, 70, 460), (620, 40, 480)):
        kit.cloud(c, x, y, width, "#7c9888", "#34504c")
    with c.tinted("#88a88c", 0.72):
        for x, y in ((50, 560), (735, 610), (790, 530)):
            c.line(f"M{x + 20} 860Q{x + 30} {y + 60} {x} {y}", "#286040", 8)
            c.fill(kit.leaf(x + 22, y + 150, 80, -140), "#286040")
            kit.flower(c, x, y, 52, "#ffffff", "#d8a020")
    _swell(c, [(-40, 800), (200, 830), (500, 800), (840, 810)], "#84b09c", "#488070")


def _sunken_boot(c: Canvas) -> None:
    with c.at(600, 1110, 1.25, 14), c.inside("M-70 30Q-66 -10 -40 -24Q-44 -100 4 -104Q38 -100 38 -50V30Z", "#a83c30"):
        c.line("M34 -110V30", "#b89058", 18)
        c.line("M-40 -44Q0 -30 24 -46", STRAW, 2, dash="5 5")
        c.line("M-62 -6l34 12M-46 -22l4 36", STRAW, 4)


def _swell(c: Canvas, ridge: list[kit.Point], colour: str, lower: str) -> None:
    with c.clip(kit.ground(c, ridge, colour, lower)):
        for drop in range(22, 160, 26):
            c.line(kit.curve(*((x, y + drop) for x, y in ridge)), FOAM, 2.5, 0.3, dash=f"{c.rand(60, 160):.0f} 50")
    for x, y, _ in kit.along(kit.curve(*ridge), 130):
        c.dot(x, y + c.rand(-4, 7), c.rand(2, 9) * (0.6 + x / 1100), FOAM, 0.85)
    for x, y in c.scatter((0, ridge[0][1] + 30, 800, ridge[0][1] + 120), 7):
        c.line(ellipse(x, y, 20, 5), FOAM, 1.6, 0.5)


def _sail(c: Canvas) -> None:
    c.form(ribbon([(-70, -200), (-62, -440), (-70, -680)], 16, 9) + ribbon([(-100, -632), (90, -640)], 9), "#7c5438")
    c.form(kit.leaf(-70, -676, 80, -10), "#98c858")
    sock = blob(
        (-54, -630),
        (-54, -630),
        (76, -634),
        (76, -634),
        (112, -540),
        (140, -470),
        (240, -452),
        (270, -390),
        (215, -345),
        (70, -345),
        (-10, -385),
        (-14, -490),
    )
    with c.inside(sock, "#fff0cc", texture=1.6, angle=80):
        for y in range(-570, -430, 50):
            c.line(f"M-60 {y}q100 20 200 -14", "#e0a838", 22)
        c.fill(ellipse(0, -370, 66) + ellipse(268, -396, 64), RED)
        c.line("".join(f"M{x} -636l8 40" for x in range(-48, 90, 13)), "#c8a868", 4)
        c.line("M120 -410h44M120 -398h44M120 -386h44M130 -420v44M142 -420v44M154 -420v44", "#488070", 3)
    c.line("M240 -350L100 -40M-6 -380L-66 -330", STRAW, 2.5)


def _passengers(c: Canvas) -> None:
    c.fill(ellipse(-130, -222, 128, 26), "#40141c")
    c.form(kit.star(-196, -262, 66, 20, 0.74), "#6c4c38")
    c.form(
        blob((-205, -276), (-170, -280), (-132, -256), (-132, -256), (-170, -226), (-210, -232)), "#f0d0a0", shade=0.6
    )
    c.fill(ellipse(-132, -257, 6) + ellipse(-172, -262, 4.5), INK)
    with c.at(-66, -262):
        c.form(
            ellipse(-26, -36, 23)
            + ellipse(18, -42, 21)
            + blob((-30, -10), (0, -28), (52, 2), (52, 2), (18, 24), (22, 60), (-34, 60)),
            "#c8b4a4",
        )
        c.fill(ellipse(-26, -36, 14) + ellipse(18, -43, 12) + ellipse(52, 2, 5), "#f09898")
        c.dot(14, -6, 5, INK)
        c.line("M40 6l24 14M40 6l14 22", FOAM, 1.2)


def _boot(c: Canvas) -> None:
    upper = "M-258 -224Q-130 -186 -4 -226C0 -120 60 -70 170 -52C290 -56 330 10 312 80H-262C-290 0 -240 -100 -258 -224Z"
    c.line("M-250 -200q-50 -50 -36 10l30 40", "#8c2424", 11)
    with c.inside(upper, RED, rim=1.5, texture=1.6):
        c.fill("M180 -60Q140 10 170 90H340V-60ZM-290 -60Q-150 -50 -140 90H-290Z", "#8c1c24", 0.55)
        c.line(
            "M168 -54Q128 10 158 84M-280 -72Q-140 -62 -128 84M-256 -198Q-130 -160 -4 -200M-70 -184Q-60 -30 130 6",
            STRAW,
            2.5,
            dash="8 8",
        )
        c.line("M200 -30Q260 -30 284 10", "#ffc8a8", 9, 0.7, 2)
        c.line("M-230 -130q50 20 90 6M-226 -104q30 14 60 8", "#701820", 4, 0.5)
    c.line("M-258 -224Q-130 -186 -4 -226", "#f07850", 11)
    for x, y, heading in kit.along("M-34 -170Q-14 -70 100 -36", 5):
        c.form(ellipse(x, y, 10), STRAW)
        c.dot(x, y, 5, INK)
        c.line(kit.curve(kit.polar(x, y, 40, heading - 125), (x, y), kit.polar(x, y, 40, heading - 60)), STRAW, 6)
    with c.inside(box(-275, 66, 330, 108, 18) + box(-270, 90, -110, 150, 8), "#b89058"):
        c.line("M-260 80H316", "#5c3c28", 3, dash="9 9")
    c.form(ellipse(-70, -16, 44), STRAW)
    c.dot(-70, -16, 34, "#ffd060")
    c.form(ellipse(-70, 2, 29, 18) + ellipse(-84, -18, 11) + ellipse(-57, -18, 11), "#58a040")
    c.fill(ellipse(-83, -19, 4) + ellipse(-56, -19, 4), INK)
    c.line("M-84 4q14 -8 28 0", INK, 2)


def _mole(c: Canvas) -> None:
    with c.at(222, -50, 1, 8):
        c.fill(ellipse(-22, 0, 24, 9) + ellipse(26, 2, 24, 9), "#f8a8a0")
        c.form(
            blob(
                (-48, -10), (-54, -90), (-26, -160), (20, -172), (78, -162), (78, -162), (42, -122), (52, -60), (40, -6)
            )
            + ribbon([(20, -100), (92, -104)], 36, 22),
            "#403850",
            rim=1.7,
            texture=2,
        )
        c.fill(ellipse(80, -163, 11) + ellipse(102, -105, 15) + ribbon([(102, -110), (138, -120)], 11, 6), "#f8a8a0")
        c.line(ellipse(22, -150, 14) + "M8 -150l-32 -2", STRAW, 3.5)
        c.line("M14 -150q8 -8 16 0M34 -132q14 2 22 -10", FOAM, 2.5)
        c.line("M-42 -120Q0 -100 38 -116M-42 -120l-44 -10", STRAW, 12)
        c.form("M-66 -156L-18 -232L48 -178Z", FOAM, shade=0.6)
        c.line("M-66 -156L48 -178", RED, 7)


def _beetle(c: Canvas) -> None:
    with c.at(-262, -254, 1, -4):
        c.line("M0 10l8 26M10 8l18 26M-4 -16l-30 -6M-4 -4l-30 -10M4 -48l-8 -18M10 -48l10 -16", INK, 3)
        with c.inside(ellipse(8, -6, 21, 27), "#28a0a8", rim=1.8):
            c.line("M12 -32V22", INK, 2)
        c.dot(4, -38, 12, INK)
        c.dot(-1, -40, 4, FOAM)
        c.form("M-56 -42L-28 -34Q-18 -20 -28 -8L-56 -2Z", "#d8d8d8")
        c.fill(ribbon("M-58 -22Q-86 -16 -100 50", 18, 10, 2), FOAM, 0.8)


def _worm(c: Canvas) -> None:
    c.line(ellipse(205, 1080, 70, 16), FOAM, 2, 0.6)
    c.form(ellipse(205, 1072, 52, 21), STRAW)
    c.fill(ellipse(205, 1067, 28, 8), "#1c4c4c")
    worm = "M205 1066C180 1020 200 990 232 1000"
    c.form(ribbon(worm, 22, 24), "#f8a098")
    c.line(worm, "#c86868", 20, 0.2, dash="0.1 30")
    c.dot(230, 996, 3, INK)
    c.line("M228 1005q6 4 12 -1", INK, 1.6)
