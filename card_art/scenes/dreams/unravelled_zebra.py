"""A magpie makes off with a zebra's stripes, which unwind as one ribbon."""

from card_art import kit
from card_art.kit import Canvas, Light, blob, ellipse, leaf, ribbon

BLACK, WHITE = "#221c2c", "#fffaf0"


def _plain(c: Canvas) -> None:
    kit.sky(c, "#f7b400", "#ffd21e", "#fff0a0", bottom=930)
    c.glow(330, 640, 480, "#fff6c0", 0.7)
    kit.cloud(c, 130, 150, 330, "#fff2a8", "#fbc820")
    kit.cloud(c, 720, 720, 260, "#fffbd8", "#ffe070")
    kit.hills(c, 900, "#f2c240", 50)
    for x, size in ((750, 0.8), (30, 0.7)):
        with c.at(x, 915, size):
            c.line("M0 0Q4 -50 -30 -96M2 -40Q20 -70 44 -98", "#d09420", 7)
            c.fill(ellipse(0, -106, 90, 15) + ellipse(14, -122, 54, 13), "#d9a024")
    kit.ground(c, [(-40, 950), (300, 935), (840, 960)], "#f4b81c", "#cf7c10")
    kit.grass(c, (0, 960, 800, 1200), "#e0a018", 240, 40)


def _nest(c: Canvas) -> None:
    c.form(ribbon("M840 330Q720 290 560 300", 44, 26, 6) + ribbon("M780 310Q800 180 750 40", 26, 14, 4), "#7a4818")
    for x, y in c.scatter((690, 0, 820, 130), 34) + c.scatter((560, 290, 800, 350), 20):
        c.fill(leaf(x, y, 42, c.rand(0, 360), 0.3), c.pick(["#a88a10", "#87741a", "#c9a416"]))
    for x in (690, 722):
        c.form(ellipse(x, 222, 18, 24), "#bfe6dc")
    with c.inside("M626 222Q706 250 786 218C790 330 630 330 626 222Z", WHITE):
        for y in range(222, 300, 22):
            c.line(f"M620 {y}Q700 {y + 44} 790 {y - 8}", BLACK, 12)


def _leg(c: Canvas, spine: str, colour: str, striped: bool) -> None:
    marks = kit.along(spine, 11)
    with c.inside(ribbon(spine, 84, 52, 34, 26, 32), colour, shade=0.7):
        for x, y, _ in marks[1:] if striped else []:
            c.fill(ribbon(f"M{x - 44} {y - 8}q44 18 88 0", 3, 12, 3), BLACK)
    x, y, _ = marks[-1]
    c.form(f"M{x - 18} {y}h36l6 28h-50Z", BLACK)


def _zebra(c: Canvas) -> None:
    c.shadow(370, 1120, 310, 34, 0.55)
    _leg(c, "M250 860Q262 980 250 1084", "#e4dad4", True)
    _leg(c, "M500 850Q520 930 486 990Q520 1040 560 1082", "#e8d8d4", False)
    c.form(ribbon("M570 760Q650 790 640 880", 22, 12, 10) + leaf(640, 866, 90, 104, 0.36), WHITE)
    for x, y, heading in kit.along("M150 430C70 500 62 640 108 760", 22):
        c.fill(ribbon([(x + 16, y), kit.polar(x, y, 44, heading + 100)], 22, 13), BLACK if round(y / 34) % 2 else WHITE)
    body = blob(
        (120, 780),
        (92, 610),
        (140, 460),
        (230, 470),
        (222, 600),
        (280, 706),
        (390, 724),
        (500, 700),
        (586, 756),
        (592, 860),
        (520, 922),
        (360, 936),
        (190, 910),
    )
    body += ribbon("M530 830Q570 930 556 980Q530 1040 500 1100", 124, 74, 38, 28, 32) + ribbon(
        "M190 850Q172 980 160 1100", 100, 56, 38, 27, 33
    )
    with c.inside(body, WHITE, shade=0.8, depth=34):
        for y in range(480, 720, 42):
            c.fill(ribbon(f"M70 {y}Q160 {y + 50} 262 {y + 4}", 28, 22, 5), BLACK)
        for stripe in (
            "M90 730Q170 790 262 700",
            "M110 790Q210 820 278 696",
            "M130 850Q250 840 296 706",
            "M322 706Q320 830 256 930",
            "M366 714Q376 830 320 944",
        ):
            c.fill(ribbon(stripe, 16, 25, 10), BLACK)
        for y in range(884, 1090, 28):
            c.fill(ribbon(f"M130 {y}q44 18 92 -4", 12, 13, 3), BLACK)
        c.fill(ellipse(530, 800, 58, 54), "#ff8c8c", 0.55, 20)
        c.line("M476 800Q462 870 500 926", "#b89cb0", 4, 0.6)
    c.form("M141 1098h38l6 28h-52Z", BLACK)
    c.form("M482 1098h38l4 28h-54Z", "#d8c0b8")
    with c.at(200, 490, 1.15, 24):
        _head(c)


def _head(c: Canvas) -> None:
    for x, angle in ((-50, -140), (-10, -100)):
        c.form(leaf(x, -34, 104, angle, 0.42), WHITE)
        c.fill(leaf(x, -44, 76, angle, 0.24), "#e89088")
    c.fill("".join(leaf(-26, -50, 56, angle, 0.2) for angle in (-130, -105, -80, -55)), BLACK)
    c.form(ribbon("M40 50Q90 84 134 88", 50, 38, 32), "#5a4a58")
    c.fill("M50 40L160 44L136 80Q90 76 50 40Z", "#b8384a")
    c.fill(kit.box(122, 44, 152, 62, 4), WHITE)
    with c.inside(
        blob(
            (-70, -10),
            (-30, -62),
            (40, -60),
            (110, -34),
            (170, -18),
            (186, 24),
            (150, 48),
            (80, 44),
            (20, 70),
            (-46, 56),
        ),
        WHITE,
        shade=0.6,
    ):
        for x in (-58, -32, 68, 92):
            c.fill(ribbon(f"M{x + 10} -70Q{x - 18} 0 {x + 10} 70", 16, 12, 2), BLACK)
        c.fill(ellipse(166, 10, 50, 60), "#4a3c4c", blur=4)
        c.fill(ellipse(14, 36, 30, 18), "#ff6a6a", 0.8, 7)
    c.fill(ellipse(160, 0, 8, 12, -20), BLACK)
    for x, y, size in ((60, -50, 17), (20, -24, 25)):
        c.fill(
            ellipse(x, y - 2, size + 2, size + 3)
            + "".join(leaf(x, y, size + 16, angle, 0.14) for angle in (-170, -148, -126)),
            BLACK,
        )
        c.dot(x, y + 1, size, "#ffffff")
        c.dot(x + size * 0.35, y + 3, size * 0.56, "#8a4a20")
        c.dot(x + size * 0.38, y + 3, size * 0.34, BLACK)
        c.dot(x + size * 0.5, y - 3, size * 0.14, "#ffffff")
    c.line("M-8 -62Q10 -84 30 -76M48 -92q16 -6 30 6", BLACK, 5)


def _ribbon(c: Canvas) -> None:
    coil = "M372 928C430 890 430 780 412 716C396 640 470 590 560 600C690 616 720 500 620 470C520 446 500 560 600 548C700 530 640 380 500 390C380 400 330 300 400 270C470 250 470 350 380 340C270 326 290 180 372 158"
    # The same line drawn side by side thickens and thins as a flat ribbon does.
    for step in range(-5, 6):
        with c.at(step * 2, step * 1.2):
            c.line(coil, "#5c5478" if step == -5 else BLACK, 5)


def _magpie(c: Canvas) -> None:
    with c.at(478, 150, 1.05, 8):
        c.form(leaf(30, 6, 150, -6, 0.13) + leaf(30, 10, 120, 6, 0.13), "#1f4a5c")
        for index in range(7):
            angle = -104 + index * 12
            c.fill(leaf(-6, -6, 128 - index * 6, angle, 0.17), BLACK)
            c.fill(leaf(*kit.polar(-6, -6, 52, angle), 56 - index * 4, angle, 0.13), WHITE)
        with c.inside(ellipse(0, 6, 56, 28) + ellipse(-50, -4, 24), BLACK):
            c.fill(ellipse(4, 26, 36, 22), WHITE)
        c.form(leaf(-14, 4, 70, -62, 0.4), "#2a5c94")
        c.fill("M-68 -10L-100 18L-66 8Z", "#54485c")
        c.dot(-54, -8, 7, WHITE)
        c.dot(-56, -7, 4, BLACK)
        c.line("M14 32l14 20l12 -2M26 28l18 16l10 -4", BLACK, 3)


def paint(c: Canvas) -> None:
    c.light = Light(-60, "#fff4c8", "#8a5a6c")
    c.finish.vignette = 0.5
    _plain(c)
    _nest(c)
    _zebra(c)
    _ribbon(c)
    _magpie(c)
    kit.grass(c, (0, 1130, 800, 1220), "#b8740e", 130, 56)
