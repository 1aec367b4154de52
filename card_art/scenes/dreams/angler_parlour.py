"""An anglerfish's lure is a fringed lamp, and its tongue a cosy armchair."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, box, ellipse, leaf, linear, ribbon

INK, GOLD, OLIVE, BONE = "#080c14", "#ffc850", "#3c4430", "#fcecc0"
UPPER_LIP = "M250 590C400 560 560 720 770 640"
LOWER_LIP = "M110 860C170 1130 720 1140 770 640"
MOUTH = UPPER_LIP + "C720 1140 170 1130 110 860Q270 790 250 590Z"


def _deep(c: Canvas) -> None:
    kit.sky(c, "#0c1820", "#0c141c", INK, angle=70)
    for x in (20, 70, 130):
        c.fill(ribbon([(x, 1220), (x + 24, 1100), (x - 16, 1000), (x + 4, 940 - x)], 26, 20, 2), "#182820")
    c.glow(230, 370, 520, "#c89838", 0.6)
    c.specks(c.area, ["#c8b878", "#587868"], 170, 2.8, 0.7)


def _fish(c: Canvas) -> None:
    for index, angle in enumerate(range(-104, -50, 13)):
        c.form(leaf(600 + index * 46, 410 + index * 12, 170, angle + 20, 0.2), "#2c3828", rim=1.6)
    body = blob(
        (244, 590),
        (244, 590),
        (330, 440),
        (520, 370),
        (760, 420),
        (920, 640),
        (920, 1020),
        (700, 1200),
        (360, 1190),
        (140, 1050),
        (96, 856),
        (96, 856),
        (250, 790),
    )
    with c.inside(
        body, kit.radial("#7c7838", OLIVE, "#141c1c", centre=(0.2, 0.15), radius=0.9), texture=2, rim=1.5, shade=0.7
    ):
        for x, y in c.scatter((140, 380, 820, 1200), 150):
            size = c.rand(3, 12)
            c.dot(x + 2, y + 3, size, INK, 0.3)
            c.dot(x, y, size, "#9c9448", 0.28)
    for x, y, size in ((366, 452, 36), (520, 490, 54)):
        c.form(ellipse(x, y, size + 11), OLIVE)
        with c.clip(ellipse(x, y, size)):
            c.dot(x, y, size, kit.radial("#fff4b8", "#e0a428"))
            c.dot(x - size * 0.42, y + size * 0.2, size * 0.42, INK)
            c.dot(x - size * 0.56, y + size * 0.1, size * 0.11, "#ffffff")
            c.form(ellipse(x, y - size * 0.72, size * 1.3, size * 0.7, 8), "#646430")
    c.line("M470 408Q520 376 584 424M736 606Q780 604 800 654", INK, 8, 0.8)


def _armchair(c: Canvas) -> None:
    c.form(ribbon("M470 950Q620 960 700 860", 90, 70, 50), "#8c3028")
    with c.inside("M350 900V770C340 660 560 660 550 770V900Z", "#c85038"):
        for x, y in ((410, 750), (490, 750), (450, 790), (410, 830), (490, 830)):
            c.line(f"M{x - 40} {y - 40}l80 80M{x + 40} {y - 40}l-80 80", "#7c2420", 2, 0.5)
            c.dot(x, y, 5, GOLD)
        c.fill(kit.star(450, 690, 44, 14, 0.84), BONE)
    c.form(box(340, 900, 560, 968, 16), "#a83c30")
    c.form(box(366, 866, 534, 916, 22), "#e06c48")
    for x in (344, 556):
        c.form(ellipse(x, 850, 32) + box(x - 22, 850, x + 22, 964, 12), "#c85038")
        c.line(ellipse(x, 850, 13), GOLD, 2.5)
    c.line("M420 912L446 950M420 926l18 -10M426 936l18 -10M434 946l16 -10", BONE, 3.5)
    c.fill(leaf(444, 946, 22, 20) + leaf(444, 946, 22, 96), BONE)
    with c.at(462, 850, 1, 14):
        c.form(box(-36, -30, 36, 28, 14), "#e8b444")


def _parlour(c: Canvas) -> None:
    with c.clip(MOUTH):
        c.fill(MOUTH, kit.radial("#c8802c", "#6c3818", "#200c10", centre=(0.42, 0.5), radius=0.56))
        for x in range(240, 740, 44):
            c.line(f"M{x} 560Q{x + (x - 420) / 4} 760 {x} 930", GOLD, 12, 0.1)
        c.fill(ellipse(400, 990, 320, 84), linear("#8c4824", "#401818"))
        c.line(ellipse(420, 984, 190, 42), GOLD, 4, 0.5, dash="10 8")
        c.form(ellipse(626, 790, 24, 32, 8), GOLD)
        c.fill(ellipse(626, 790, 17, 25, 8), "#401818")
        c.fill(leaf(624, 806, 32, -84, 0.3), BONE)
        c.shadow(434, 994, 160, 26, 0.8)
        with c.at(-16, 24):
            _armchair(c)
        for x in (262, 290):
            c.form(ellipse(x, 950 + (x - 262) * 0.7, 27, 11, -10), "#7ca090")
            c.dot(x - 14, 944 + (x - 262) * 0.7, 6, BONE)


def _teeth(c: Canvas) -> None:
    for x, y, heading in kit.along(UPPER_LIP, 13)[:-1]:
        c.form(
            ribbon(
                [(x, y), kit.polar(x, y, 40, heading + 92), kit.polar(x, y, c.rand(46, 78), heading + 82)], 24, 15, 1
            ),
            BONE,
            shade=0.6,
            texture=0,
        )
    for index, (x, y, heading) in enumerate(kit.along(LOWER_LIP, 17)[:-1]):
        if index not in (1, 2):
            c.form(
                ribbon(
                    [(x, y), kit.polar(x, y, 30, heading - 100), kit.polar(x, y, c.rand(50, 76), heading - 92)],
                    26,
                    16,
                    1,
                ),
                BONE,
                shade=0.6,
                texture=0,
            )
    c.form(ribbon("M250 594Q270 790 116 856", 14, 10, 16), "#686434")
    c.form(ribbon(UPPER_LIP, 26, 32, 14), "#787038")
    c.form(ribbon(LOWER_LIP, 28, 42, 14), "#686434")
    with c.at(168, 912, 1, 20), c.inside("M-50 -20H56L44 22H-66Z", "#d8a04c", texture=2):
        c.line("M-40 -12H44L36 14H-52Z", "#7c3820", 3)
        c.fill("M-4 10C-26 -4 -10 -12 -4 -4C4 -12 18 -4 -4 10Z", "#b83428")


def _lamp(c: Canvas) -> None:
    c.form(ribbon("M460 390C520 120 260 20 216 200", 30, 16, 9), "#787038", rim=1.6)
    c.beam((210, 300), (170, 900), 190, 520, "#ffd878", 0.5)
    c.glow(210, 300, 290, GOLD, 0.95)
    c.dot(210, 336, 26, "#fffce8", blur=3)
    with c.inside(
        "M166 196H256Q266 270 316 316Q210 346 104 316Q156 270 166 196Z",
        kit.radial("#fffad0", GOLD, "#e88828", centre=(0.5, 0.8), radius=0.8),
        shade=0.15,
    ):
        c.line("M186 196Q182 280 156 330M211 196V336M236 196Q240 280 264 330", "#c8701c", 2.5)
    c.line("M164 196H258M104 316Q210 346 316 316", "#a84420", 8)
    for x, y, _ in kit.along("M104 316Q210 346 316 316", 20):
        c.line(f"M{x} {y}v30", GOLD, 3)
        c.dot(x, y + 32, 3.5, "#f49838")
    c.line("M250 340V410", GOLD, 2.5, dash="1 5")
    c.dot(250, 414, 6, GOLD)


def _sprat(c: Canvas) -> None:
    with c.at(126, 660, 1.12, 24):
        c.form(leaf(-60, 0, 50, 205) + leaf(-60, 0, 50, 140), "#88acb0")
        with c.inside(
            blob((-68, 0), (-10, -28), (44, -22), (70, 6), (30, 28), (-16, 22)), linear("#7ca4b4", "#fff8e0"), shade=0.4
        ):
            c.line("M10 -30Q0 0 12 30", "#c84834", 11)
        c.dot(40, -3, 12, "#ffffff")
        c.dot(44, 0, 6, INK)
        c.fill("M27 -2C26 -20 54 -20 53 -6Z", "#6c8c9c")
        c.line("M30 12q8 5 16 1M58 14l9 -3", "#48586c", 2)
        c.form("M16 -26C14 -60 56 -56 54 -22Z" + ellipse(36, -23, 32, 5, 6), "#8c6838")
        c.line("M-6 16L4 44", "#88acb0", 7)
        c.form(box(-14, 42, 30, 70, 4), "#a86c34")


def paint(c: Canvas) -> None:
    c.light = Light(-135, "#ffd880", "#182030")
    _deep(c)
    _fish(c)
    _parlour(c)
    _teeth(c)
    _lamp(c)
    _sprat(c)
