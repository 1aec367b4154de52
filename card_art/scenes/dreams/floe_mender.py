"""A polar bear sews the broken ice together, while her cub drifts off on the last piece."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, polygon, ribbon

FUR, THREAD, INK = "#fff3dc", "#dc2434", "#1c2444"


def paint(c: Canvas) -> None:
    c.light = Light(angle=-60, colour="#fff4e0", shadow="#5a7cc0")
    c.finish.vignette = 0.4
    kit.sky(c, "#123466", "#0c2450", "#123c6c", angle=-20)
    c.dabs(c.area, ["#3a78b0", "#5aa4c8"], 220, length=50, width=3, angle=-12, opacity=0.35)
    for path in ("M800 380C640 560 560 760 330 1010", "M820 880C640 860 480 960 380 1220"):
        c.line(path, "#38c0c0", 60, 0.22, 22)
    _narwhal(c)
    _floe(
        c,
        (-60, -60),
        (560, -60),
        (590, 110),
        (545, 230),
        (600, 370),
        (570, 520),
        (500, 640),
        (380, 705),
        (230, 690),
        (100, 745),
        (-60, 720),
    )
    _floe(c, (588, -60), (860, -60), (860, 300), (740, 350), (624, 352), (572, 230), (618, 110))
    _floe(c, (-60, 748), (104, 774), (232, 720), (384, 740), (400, 850), (310, 950), (170, 975), (-60, 930))
    _floe(c, (-60, 985), (150, 1030), (250, 1120), (220, 1260), (-60, 1260))
    _floe(c, (520, 990), (630, 925), (745, 960), (775, 1070), (680, 1150), (545, 1115))
    for x, y in ((340, 1060), (400, 1160), (450, 920), (760, 420), (300, 1170), (770, 860), (660, 410)):
        _floe(c, *(kit.polar(x, y, c.rand(12, 30), angle) for angle in range(0, 360, 70)))
    _stitches(c, "M574 -10L604 110L558 230L610 356", 9)
    _stitches(c, "M-10 740L102 760L231 705L350 719", 9)
    _bear(c)
    _cub(c)
    c.line("M350 740L378 690Q500 720 560 610T550 492", THREAD, 5)
    c.line("M550 492C640 470 620 660 510 740S400 810 330 830S260 800 222 850", THREAD, 4)
    _spool(c)
    c.specks(c.area, "#ffffff", 130, 3.5, 0.8)


def _floe(c: Canvas, *corners: kit.Point) -> None:
    plate = polygon(*corners)
    c.line(plate, "#48b8d8", 26, 0.25)
    with c.at(-3, 13):
        c.fill(plate, "#62b4dc")
    with c.inside(plate, kit.linear("#bcdcf6", "#e4f2fc", "#f8fcff", angle=60), shade=0.35, depth=14):
        area = kit.bounds(plate)
        count = round((area[2] - area[0]) * (area[3] - area[1]) / 2500)
        c.dabs(area, ["#a8ccec", "#ffffff"], count, length=80, width=7, angle=-18, opacity=0.4)
        for x, y in corners[::2]:
            c.line(f"M{x:.0f} {y:.0f}l-26 -14 -8 -24 -30 -8", "#7cb0dc", 2, 0.7)


def _stitches(c: Canvas, seam: str, count: int) -> None:
    for x, y, heading in kit.along(seam, count):
        with c.at(x, y, 1, heading):
            for across in (-13, 13):
                c.fill(ellipse(across, -31, 4) + ellipse(across, 31, 4), "#4a6ca4")
            c.line("M-13 -31L13 31M13 -31L-13 31", THREAD, 5.5)


def _fur(c: Canvas, shape: str, angle: float, shade: float = 1) -> None:
    c.cast(shape, -8, 12, 11, 0.55)
    left, top, right, bottom = kit.bounds(shape)
    size = min(26, (right - left) / 7)
    for x, y, heading in kit.along(shape, 120):
        c.fill(kit.leaf(*kit.polar(x, y, size * 0.4, heading + 90), size, heading - c.rand(35, 60), 0.3), "#ece0d4")
    with c.inside(shape, FUR, texture=0, shade=shade * 1.25):
        count = round((right - left) * (bottom - top) / 170)
        c.dabs(
            (left, top, right, bottom),
            ["#ffffff", "#e4c898"],
            count,
            length=size * 1.2,
            width=3,
            angle=angle,
            opacity=0.4,
        )


def _paw(c: Canvas, x: float, y: float, turn: float) -> None:
    with c.at(x, y, 1, turn):
        for across in (-24, -8, 8, 24):
            c.fill(kit.leaf(-abs(across) * 0.4, across, 22, across * 0.5, 0.3), INK)


def _bear(c: Canvas) -> None:
    c.fill(ellipse(245, 390, 280, 330), "#5890d4", 0.7, 34)
    _fur(c, ribbon([(150, 470), (95, 560), (92, 620)], 150, 110, 90), 100)
    c.fill(
        ellipse(92, 622, 24, 20) + "".join(ellipse(*kit.polar(92, 622, 36, angle), 8) for angle in (30, 70, 110, 150)),
        "#56608c",
    )
    _fur(
        c,
        blob((60, 400), (75, 230), (190, 115), (340, 105), (450, 200), (470, 380), (380, 540), (220, 570), (110, 520))
        + ellipse(62, 250, 26),
        60,
    )
    _fur(c, ribbon([(420, 290), (505, 400), (505, 500)], 130, 100, 84), 70)
    c.line("M556 480L462 620", "#56608c", 9)
    c.line("M556 480L462 620", "#e8f0ff", 4)
    c.line(ellipse(550, 490, 6, 14, 34), "#56608c", 3)
    _paw(c, 504, 526, 95)
    _fur(c, ribbon([(190, 340), (195, 510), (285, 640)], 150, 116, 92), 80)
    _paw(c, 306, 668, 52)
    with c.at(335, 395, 1.08, -14):
        _head(c, 1)
        c.line(ellipse(-40, 22, 26) + ellipse(40, 22, 26) + "M-14 20Q0 10 14 20", "#b88838", 3)
        c.form("M-52 26q-16 30 -2 34q16 -2 2 -34Z", "#6cc0f0", shade=0.3)


def _head(c: Canvas, shade: float) -> None:
    _fur(
        c,
        blob((0, -98), (80, -66), (104, 10), (62, 84), (36, 132), (-36, 132), (-62, 84), (-104, 10), (-80, -66))
        + ellipse(-80, -76, 29)
        + ellipse(80, -76, 29),
        90,
        shade * 0.8,
    )
    c.fill(ellipse(-82, -78, 14) + ellipse(82, -78, 14), "#a8a0c0")
    c.line("M-26 30Q-44 70 -42 104M26 30Q44 70 42 104", "#b8b8d4", 7, 0.6, 3)
    c.fill(blob((0, 78), (26, 84), (16, 108), (-16, 108), (-26, 84)), INK)
    c.fill(ellipse(6, 86, 10, 3), "#9cb0d8")
    c.line("M0 106v10M-18 124Q0 110 18 124", INK, 3)
    for side in (-1, 1):
        c.fill(ellipse(side * 40, 12, 11, 12), INK)
        c.dot(side * 40 + 4, 9, 3.6, "#ffffff")
        c.fill(ribbon([(side * 24, -28), (side * 42, -14), (side * 62, -9)], 8, 6, 2), "#8c88ac")


def _cub(c: Canvas) -> None:
    c.line("M500 1010q-20 -50 40 -84M470 1000q-20 -66 50 -100", "#a8d8f0", 3, 0.6)
    _fur(
        c,
        ellipse(660, 1062, 56, 52)
        + ellipse(622, 1104, 22, 16)
        + ellipse(690, 1110, 22, 16)
        + ribbon([(630, 1050), (578, 1012)], 36, 28),
        90,
    )
    c.form(ribbon("M614 1034Q650 1070 692 1030", 18) + ribbon("M688 1034Q716 1030 742 1062", 12, 24), THREAD)
    with c.at(648, 990, 0.46, 14):
        _head(c, 0.7)


def _spool(c: Canvas) -> None:
    with c.at(205, 868, 1, -25):
        c.cast(box(-40, -26, 40, 26), -6, 9, 4)
        c.form(box(-36, -15, 36, 15), "#dca868")
        c.line("M10 -15L16 15M20 -15L26 15", THREAD, 4)
        c.form(box(-48, -30, -33, 30, 6) + box(33, -30, 48, 30, 6), "#b87c44")


def _narwhal(c: Canvas) -> None:
    for radius in (70, 100):
        c.line(ellipse(690, 725, radius, radius * 0.8), "#a8d8f0", 2.5, 0.4)
    body = ribbon([(690, 712), (760, 790), (850, 810)], 92, 104, 60) + kit.leaf(705, 770, 70, 130, 0.5)
    with c.inside(body, "#7898c4"):
        c.specks((680, 680, 820, 850), ["#34508c", "#dce8f8"], 80, 6)
    with c.inside(ribbon([(668, 680), (606, 530)], 15, 2), FUR, shade=0.3):
        for x, y, _ in kit.along("M668 680L606 530", 12):
            c.line(f"M{x - 8:.0f} {y:.0f}l16 -1", "#b89868", 2)
    c.dot(700, 706, 7, INK)
    c.dot(702, 703, 2.4, "#ffffff")
    c.line("M652 716q18 24 44 18", INK, 2.5)
