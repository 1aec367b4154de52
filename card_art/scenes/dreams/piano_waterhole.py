"""A wild grand piano kneels to drink at sundown, with its stool for a calf."""

from card_art import kit
from card_art.kit import Canvas, Light, Look, blob, box, ellipse, ribbon

EBONY, IVORY, BRASS = "#24142c", "#fff4dc", "#f2b040"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-150, colour="#ffb860", shadow="#6a1c5c")
    _plain(c)
    _pool(c)
    c.shadow(560, 790, 270, 30, 0.6)
    _piano(c)
    c.line(ellipse(650, 838, 100, 17) + ellipse(650, 840, 135, 27), IVORY, 2.5, 0.55)
    _calf(c)
    _egret(c, 690, 452)
    for x, y, turn in (
        (240, 880, 20),
        (325, 915, -14),
        (200, 965, 8),
        (420, 975, 24),
        (320, 1040, -20),
        (500, 1085, 10),
        (400, 1150, 30),
    ):
        c.line(ellipse(x, y + 5, 52, 12), IVORY, 2, 0.45)
        with c.at(x, y, y / 950, turn):
            c.form(box(-34, -9, 34, 9, 3), IVORY, shade=0.6)
            if turn > 9:
                c.fill(box(-4, -15, 34, -4, 2), EBONY)
    _hunter(c)


def _plain(c: Canvas) -> None:
    kit.sky(c, "#d8452e", "#f58a20", "#ffc23e", "#ffe08a", bottom=660, angle=0)
    c.glow(190, 400, 420, "#fff0a0", 0.8)
    c.dot(190, 400, 112, "#fff3c0", 0.95, 2)
    for x, y, width in ((120, 440, 210), (260, 330, 150), (620, 130, 260), (200, 150, 170)):
        c.fill(ellipse(x, y, width, 9), "#e8503c", 0.4, 3)
    kit.hills(c, 630, "#e8763e", 50, lower="#e06038")
    for x, size in ((95, 1.0), (250, 0.45), (775, 0.6)):
        with c.at(x, 660, size):
            c.line("M0 0Q6 -50 -40 -104M0 -30Q16 -70 50 -108M2 -50L4 -112", "#b23a4c", 7)
            c.fill(ellipse(0, -120, 92, 15) + ellipse(-20, -134, 52, 13) + ellipse(56, -108, 52, 9), "#b23a4c")
    kit.ground(c, [(-40, 668), (400, 655), (840, 672)], "#e88a2c", "#9a2848")
    kit.grass(c, (0, 680, 800, 780), "#c4502e", 170, 26)


def _pool(c: Canvas) -> None:
    pool = kit.curve((-40, 800), (200, 782), (420, 806), (840, 815)) + "V1240H-40Z"
    c.line(pool, "#8a2440", 14, 0.8)
    with c.clip(pool):
        kit.water(c, 770, "#ffc85a", "#b4205e", glint=170)
        with c.layer(0.5, 3), c.at(0, 1600, 1, 180, flip=True), c.tinted("#701650", 0.5):
            _piano(c)
        c.dabs((200, 830, 800, 1200), ["#ffa84a", "#e8505a"], 90, length=110, width=4, opacity=0.55)
        for radius in (70, 125, 190, 270):
            c.line(ellipse(265, 822, radius, radius * 0.2), IVORY, 3.5, 0.9 - radius / 400)


def _leg(c: Canvas, joints: list[kit.Point], colour: str, size: float = 1) -> None:
    shape = ribbon(joints, 58 * size, 36 * size, 22 * size, 18 * size, 13 * size) + ellipse(*joints[1], 20 * size)
    c.form(shape, colour, rim=1.6)
    c.line(ellipse(*joints[1], 19 * size, 3), BRASS, 3 * size)
    c.form(ellipse(*joints[-1], 14 * size), BRASS)


def _piano(c: Canvas) -> None:
    _leg(c, [(680, 520), (742, 650), (728, 782)], EBONY)
    _leg(c, [(500, 660), (580, 715), (545, 792)], "#38183c")
    _leg(c, [(250, 620), (140, 670), (118, 786)], "#38183c")
    c.line("M738 490Q782 500 776 580", EBONY, 7)
    for turn in (70, 92, 114):
        c.fill(kit.leaf(776, 574, 42, turn), BRASS)
    lid = "M235 560C210 440 250 320 330 300C420 280 400 170 470 120C540 76 620 130 618 230L600 408Z"
    with c.inside(lid, kit.linear("#5a2050", EBONY, angle=20), rim=1.8):
        c.line(lid, BRASS, 7, 0.7)
        c.fill(
            "M290 500C270 410 300 360 360 340C450 310 440 210 490 170C540 140 578 190 570 260L560 400Z",
            kit.linear("#d8386c", "#5a1850"),
            0.75,
        )
        c.line("M330 460L520 170M366 450L548 200", "#ffc890", 9, 0.2)
    case = "M180 650L235 556L590 400C690 370 770 440 740 490L736 540C700 600 610 580 560 650L440 790L176 716Z"
    c.form(case, EBONY, rim=1.6)
    harp = "M240 570L592 416C670 392 740 440 718 480C690 530 590 510 530 590L470 636Z"
    with c.inside(harp, "#e89a30", shade=0.8):
        for index in range(20):
            c.line(f"M{250 + index * 12} {572 + index * 3.4}L{590 + index * 10} {410 + index * 3}", "#fff0b8", 1.4, 0.8)
        for x, y in ((600, 470), (650, 452), (548, 505)):
            c.fill(ellipse(x, y, 17, 10, -20), "#6a2430")
        c.line("M270 560L490 616", "#c0284c", 9)
    c.line("M640 500L590 200", EBONY, 8)
    c.line("M730 520C690 570 610 556 552 626", "#e8607a", 5, 0.6)
    with c.at(322, 700, 1, 15):
        _keyboard(c)


def _keyboard(c: Canvas) -> None:
    """The keys sag to the water like a soft lip, under two wary eyes."""
    c.form(box(-160, -104, 150, 10, 16), "#2e1836", rim=1.6)
    for x in (-78, 62):
        with c.clip(f"M{x - 32} -48Q{x} -92 {x + 32} -48Q{x} -22 {x - 32} -48Z"):
            c.dot(x, -50, 40, IVORY)
            c.dot(x - 10, -49, 17, "#c87420")
            c.dot(x - 10, -49, 10, EBONY)
            c.dot(x - 16, -55, 4, "#ffffff")
        c.line(f"M{x - 26} -82Q{x} -96 {x + 26} -82", BRASS, 3)
    keys = kit.along("M-150 -8Q0 10 140 -8", 17)
    for across, down, _ in keys:
        length = 66 + 70 * max(0, 1 - ((across + 24) / 130) ** 2) ** 2
        c.fill(box(across - 8.4, down, across + 8.4, down + length, 6), kit.linear("#e0b090", IVORY, "#ffffff"))
    for index, (across, down, _) in enumerate(keys[:-1]):
        if index % 7 not in (2, 6):
            c.fill(box(across + 3, down - 2, across + 15, down + 46, 3), EBONY)
    c.line("M-154 -8Q0 10 144 -8", "#d8386c", 7)
    c.form(box(-176, -24, -156, 62, 9) + box(148, -24, 168, 62, 9), EBONY, rim=1.6)


def _calf(c: Canvas) -> None:
    with c.at(650, 745, 1, -8):
        for hip, knee, foot in ((-30, -40, -28), (46, 62, 60), (-50, -76, -72), (26, 30, 22)):
            _leg(c, [(hip, 10), (knee, 52), (foot, 98)], EBONY, 0.42)
        c.line("M58 0q26 -4 24 -30", EBONY, 5)
        c.fill(kit.leaf(82, -26, 22, -80), BRASS)
        c.form(box(-68, -8, 62, 24, 8), EBONY, rim=1.6)
        c.form(blob((-68, -6), (-56, -40), (0, -48), (52, -40), (62, -6)), "#d42c74")
        for x, y in ((-30, -30), (0, -35), (30, -30), (-14, -17), (16, -17)):
            c.dot(x, y, 3.5, IVORY)
        for x in (-48, -20):
            c.dot(x, 8, 10, IVORY)
            c.dot(x - 2, 6, 6, EBONY)


def _egret(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.line("M0 0L2 -56M14 2L10 -56", "#3a1830", 3)
        c.form(
            blob((-22, -84), (8, -92), (52, -48), (52, -48), (0, -54))
            + ribbon("M-12 -78C-44 -100 10 -124 -10 -150", 18, 9, 13),
            IVORY,
            shade=0.6,
        )
        c.fill("M-14 -157L-48 -146L-13 -146Z", "#7a2430")
        c.dot(-11, -152, 2, EBONY)


def _hunter(c: Canvas) -> None:
    c.line("M140 1130L196 1020", "#f0d090", 5)
    c.fill(blob((180, 1020), (220, 1010), (250, 1070), (226, 1084)), IVORY, 0.5)
    c.line(ellipse(206, 1000, 18, 28, 28), IVORY, 4)
    look = Look(age="adult", colour=EBONY, hat="top", hat_colour=EBONY, scarf=IVORY, skin=kit.SKINS[1])
    kit.person(
        c, 90, 1300, 340, look, "hold", "sly", view="side", hands=((140, 1128), (165, 1085)), gaze=(1, -1), lean=6
    )
    for left, right, top in ((-10, 60, 930), (40, 230, 1090), (640, 810, 980)):
        for x, y in c.scatter((left, top, right, top + 120), 20):
            lean = c.rand(-30, 30)
            c.fill(
                ribbon([(x, 1230), (x + lean * 0.3, (y + 1230) / 2), (x + lean, y)], 11, 7, 1),
                c.pick(["#4a1040", "#701848", "#32102e"]),
            )
            if lean > 18:
                c.fill(ellipse(x + lean, y + 10, 7, 26, 10), "#32102e")
