"""A girl runs over a chasm on the line she is drawing, while a toothy eraser eats it behind her."""

from card_art import kit
from card_art.kit import Canvas, Light

LEAD, PAPER, YELLOW, SKIN = "#383844", "#faf6ec", "#fcc428", "#f0c098"
LINE = "M230 868C330 800 420 690 520 640Q620 590 716 560"


def _hatch(c: Canvas, path: str, count: int, angle: float, opacity: float) -> None:
    with c.clip(path):
        c.fill(path, PAPER)
        c.fill(path, kit.linear(kit.fade(LEAD, 0.15), LEAD), opacity * 0.7)
        for turn in (angle, angle + 50):
            c.dabs(kit.bounds(path), LEAD, count, length=70, width=1.3, angle=turn, opacity=opacity)
    c.line(path, LEAD, 2.5, opacity + 0.2)


def _drawing(c: Canvas) -> None:
    kit.sky(c, PAPER, "#f4f0e8", "#dcd8d8", texture=0.5)
    c.fill(kit.blob((-80, -60), (330, -60), (260, 130), (130, 300), (-80, 460)), "#585868", 0.5, 50)
    for x, y in c.scatter((-30, -30, 330, 400), 210):
        if x + y * 0.8 < 340:
            c.line(kit.ellipse(x, y, c.rand(26, 70), c.rand(14, 36), c.rand(-50, -10)), LEAD, c.rand(0.8, 2), 0.4)
    c.dabs((0, 260, 260, 560), LEAD, 60, length=60, width=1.2, angle=110, opacity=0.5)
    c.glow(690, 170, 480, "#ffd858", 0.75)
    c.line(kit.curve(*(kit.polar(700, 150, 4 + a * 0.034, a) for a in range(0, 1900, 30))), YELLOW, 8, 0.8)
    c.line(
        "".join(
            kit.curve(kit.polar(700, 150, 86, a), kit.polar(700, 150, c.rand(112, 140), a)) for a in range(0, 360, 20)
        ),
        "#f0b020",
        4,
    )
    for x, y in ((300, 130), (690, 350)):
        for _ in range(2):
            c.line(
                f"M{x + c.rand(-4, 4):.0f} {y + c.rand(-4, 4):.0f}q-30 -40 20 -46q10 -50 66 -24q50 -16 50 30q44 14 10 42Z",
                LEAD,
                1.5,
                0.5,
            )
    _hatch(
        c, "M-20 560L60 440L120 520L190 460L330 700L420 900L520 760L600 800L700 700L820 760V1220H-20Z", 700, -60, 0.26
    )
    c.fill(kit.ellipse(500, 1260, 330, 330), "#20202c", 0.9, 60)
    _hatch(c, "M300 1220L380 960L420 1040L470 860L520 1010L570 900L620 1040L680 930L720 1220Z", 260, 80, 0.5)
    c.fill(kit.ellipse(500, 1260, 330, 200), "#20202c", 0.9, 50)
    _hatch(c, "M820 520L756 530L770 640L720 760L744 860L670 980L690 1080L620 1220H820Z", 520, 70, 0.62)
    _hatch(c, "M-20 1010L200 1030L250 1090L300 1130L320 1220H-20Z", 300, 70, 0.62)
    c.line(LINE, LEAD, 8)
    c.line("M716 560L760 534", LEAD, 2, 0.5, dash="4 9")


def _eraser(c: Canvas) -> None:
    c.fill("M196 -120L-50 -60V90H170Q120 -10 196 -120Z", kit.linear("#280c20", "#782040", angle=0))
    c.form("M-30 50Q50 0 130 40Q60 80 -30 70Z", "#d83858")
    for step in range(5):
        c.form(
            kit.polygon(
                (20 + step * 36, -46 - step * 14), (54 + step * 36, -60 - step * 14), (46 + step * 36, -4 - step * 12)
            ),
            "#ffffff",
            shade=0.7,
        )
        c.form(
            kit.polygon(
                (14 + step * 32, 68 + step * 4), (46 + step * 32, 72 + step * 4), (32 + step * 32, 28 + step * 5)
            ),
            "#ffffff",
            shade=0.7,
        )
    c.form("M-250 -130L-210 -190L170 -250Q200 -250 214 -200Z", "#fcc0c4", shade=0.3)
    block = "M-250 -136L190 -210Q216 -212 216 -186L210 -116L20 -44Q-44 -14 -30 26Q-20 56 20 62L180 82Q186 160 150 164L-250 170Z"
    with c.inside(block, "#f4809c", rim=1.2):
        c.fill("M-260 -200H-130V200H-260Z", "#6c7c9c")
        c.line("M-130 -200V200", "#fff0f0", 8)
        c.dabs((-120, 90, 190, 170), LEAD, 40, length=60, width=7, opacity=0.22)
        c.specks((-120, -200, 210, 160), ["#b84868", "#ffd0d8"], 150, 3)
    for x, y, size in ((40, -116, 36), (140, -146, 28)):
        side = 1 if x < 100 else -1
        with c.clip(
            kit.polygon((x - 50, y - 14 - side * 18), (x + 50, y - 14 + side * 14), (x + 50, y + 50), (x - 50, y + 50))
        ):
            c.dot(x, y, size, "#fff8d8")
            c.dot(x + 11, y + 4, size * 0.36, LEAD)
        c.line(kit.curve((x - size, y - 14 - side * 14), (x + size, y - 14 + side * 11)), LEAD, 10)


def _girl(c: Canvas) -> None:
    scarf = "M500 356C440 330 420 400 360 390S280 440 210 470"
    c.line(kit.ribbon(scarf, 26, 38, 42), LEAD, 1.5, 0.6, dash="9 7")
    c.fill(kit.ribbon(scarf, 26, 38, 42), kit.linear((0.15, "#f06888", 0), (0.55, "#f06888"), angle=0))
    for leg, turn in (([(480, 500), (436, 570), (366, 566)], 110), ([(500, 500), (562, 526), (544, 610)], -18)):
        c.form(kit.ribbon(leg, 40, 28, 20), "#585868")
        with c.at(*leg[2], 1, turn):
            c.form("M-14 -18H12L14 -4Q44 0 40 16H-16Z", "#e84868")
    c.form(kit.ribbon([(520, 380), (580, 380), (610, 346)], 32, 24), "#e0a020")
    c.form(
        kit.blob((500, 350), (546, 372), (550, 450), (556, 506), (480, 530), (400, 500), (400, 500), (460, 430)), YELLOW
    )
    with c.at(716, 560, 1, -113):
        c.form("M0 0L76 -27V27Z", "#f0d0a0")
        c.fill("M0 0L28 -10V10Z", LEAD)
        for top, colour in ((-27, "#e89818"), (-9, YELLOW), (9, "#ffe070")):
            c.form(kit.box(70, top, 440, top + 18, 6), colour, shade=0.3, angle=0)
        c.form(kit.box(430, -28, 470, 28, 4), "#a8a8b4")
    c.form(kit.ribbon([(506, 390), (570, 440), (648, 428)], 36, 30, 24), YELLOW)
    c.form(kit.ellipse(660, 424, 19, 16) + kit.ellipse(620, 338, 18, 16), SKIN, shade=0.5)
    for y in (0, 34):
        c.form(
            kit.ribbon([(470, 268 + y), (420, 246 + y), (386, 262 + y), (346, 240 + y)], 14, 34, 22, 2),
            "#282834",
            texture=2,
            angle=0,
        )
    kit.head(c, 512, 296, 60, kit.Look(skin=SKIN, hair="bob", hair_colour="#282834"), "cross", (-1, 0.6), tilt=8)


def _dog(c: Canvas) -> None:
    outline = "M-30 -30Q0 -40 20 -40L26 -64L38 -54L62 -46L58 -34L40 -30L36 -14L54 0L46 4L24 -12L-14 -12L-38 4L-44 -2L-32 -18L-52 -50Z"
    c.fill(outline, PAPER)
    c.line(outline, LEAD, 2.6)
    c.line(kit.ellipse(0, -26, 32, 15) + kit.ellipse(38, -44, 15), LEAD, 1, 0.5)
    c.fill(kit.ellipse(42, -46, 2.5) + kit.ellipse(61, -42, 4) + kit.leaf(28, -56, 26, 160), LEAD)


def paint(c: Canvas) -> None:
    c.light = Light(-100, "#fff8e8", "#585078")
    c.finish.vignette = 0.4
    _drawing(c)
    c.fill(kit.ribbon([(-20, 1060), (180, 880)], 300), "#ffffff", 0.7, 24)
    with c.at(165, 900, 1.02, -24):
        _eraser(c)
    for x, y in c.scatter((340, 860, 480, 1190), 44):
        c.fill(
            kit.ribbon([(x, y), (x + 6, y + 3), kit.polar(x, y, 16, c.rand(0, 180))], 3, 8, 2),
            c.pick(["#f4809c", "#fcc0c4", "#888898"]),
        )
    c.line("M250 852Q300 816 350 772", "#c8c8d4", 5, dash="26 8 12 8")
    _girl(c)
    with c.at(752, 526, 0.72, -10):
        _dog(c)
