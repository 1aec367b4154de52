"""An old elephant blows away as dandelion seeds, and its calf tries to catch them."""

from card_art import kit
from card_art.kit import Canvas, Light

HIDE, CREASE = "#8496b4", "#46527c"
BODY = "M250 560C330 470 470 470 590 510C720 550 760 680 730 800Q716 900 730 1020Q680 1040 630 1020Q634 930 590 872Q520 900 450 885Q438 970 456 1050Q400 1078 330 1054Q340 950 310 860C220 830 190 650 250 560Z"


def _seed(c: Canvas, x: float, y: float, size: float, turn: float) -> None:
    with c.at(x, y, size / 30, turn):
        c.dot(0, -4, 25, kit.radial(kit.fade("#ffffff", 0.75), kit.fade("#ffffff")))
        hairs = "".join("M0 4L{:.1f} {:.1f}".format(*kit.polar(0, 2, 24, angle)) for angle in range(-180, 1, 18))
        c.line(hairs, "#ffffff", 1.7)
        c.line("M0 4Q2 20 0 36", "#66739a", 1.2, 0.8)
        c.fill(kit.leaf(0, 32, 15, 92, 0.36), "#8a6a42")


def _clock(c: Canvas, x: float, y: float, radius: float) -> None:
    c.dot(x, y, radius * 1.15, kit.radial(kit.fade("#c4cee0", 0.7), (0.7, "#ffffff", 0.7), kit.fade("#ffffff")))
    for angle in range(0, 360, 24):
        tip = kit.polar(x, y, radius * c.rand(0.7, 1), angle + c.rand(-8, 8))
        c.line(kit.curve((x, y), tip), "#ffffff", 1.1, 0.9)
        c.fill(kit.star(*tip, radius * 0.26, 6, 0.18, angle), "#ffffff")
    c.dot(x, y, radius * 0.12, "#9a8456")


def _plain(c: Canvas) -> None:
    kit.sky(c, "#8fa8cc", "#cdd8e6", "#fbf5e6", "#fff6dc", bottom=980, angle=-38)
    c.fill(kit.ellipse(720, 680, 340, 480), kit.radial("#7f96c0", kit.fade("#8fa8cc", 0.7), kit.fade("#8fa8cc")), 0.8)
    c.glow(0, 420, 640, "#fff4d8", 1)
    with c.tinted("#e6e2dc", 0.7):
        for x, y, size in ((560, 925, 0.6), (20, 930, 0.8)):
            c.line(f"M{x} {y}q4 -30 -22 -62M{x} {y}q0 -34 26 -64", "#7080a0", 5)
            c.fill(kit.ellipse(x, y - 68, 66 * size, 13), "#7080a0")
    kit.ground(c, [(-40, 930), (400, 916), (840, 926)], "#f4ecd2", "#e2dcb8")
    c.shadow(340, 1056, 290, 44, 0.4)
    for step in range(5):
        c.fill(
            kit.ellipse(600 + step * 46, 1010 - step * 17 + step % 2 * 12, 30 - step * 4, 8 - step),
            CREASE,
            0.3 - step * 0.05,
        )
    kit.grass(c, (0, 1040, 800, 1210), "#b4bc8a", 150, 30)


def _body(c: Canvas) -> None:
    c.form("M220 740L350 760Q300 940 304 1030Q260 1050 200 1032Q232 900 220 740Z", "#66769c")
    with c.clip(BODY):
        c.fill(kit.box(380, 460, 780, 1060), kit.linear(HIDE, (0.55, "#b4c2dc", 0.85), (1, "#e4eaf4", 0.55), angle=0))
    solid = kit.polygon((0, 400), (410, 400), (480, 640), (490, 800), (470, 1100), (0, 1100))
    for x, y in c.scatter((400, 460, 760, 1050), 1700):
        gone = (x - 450 + abs(y - 800) * 0.14) / 240
        if c.rand(0, 1) > gone:
            solid += kit.ellipse(x, y, max(2, 12 * (1 - gone) * c.rand(0.4, 1)))
    with c.clip(solid), c.inside(BODY, kit.linear("#66769c", HIDE, "#c4d0e4", angle=-10), angle=80, texture=2):
        for y in range(900, 1030, 19):
            c.line(f"M{c.rand(325, 350):.0f} {y}q50 14 {c.rand(70, 110):.0f} 0", CREASE, 2, 0.35)
    for x in (350, 385, 420):
        c.fill(kit.arch(x - 13, 1038, x + 13, 1062), "#efe8d8")
    outline = "M470 496C520 494 560 500 590 512C714 552 750 680 722 800Q708 900 718 1012H642Q640 920 594 862L510 878"
    for x, y, _ in kit.along(outline, 48):
        _clock(c, x + c.rand(-5, 5), y + c.rand(-5, 5), c.rand(13, 21))
    with c.clip(BODY):
        for x, y in c.scatter((490, 500, 740, 1020), 130):
            _clock(c, x, y, c.rand(0.6, 1.2) * (7 + (x - 480) * 0.085))
    c.line("M728 640Q776 690 764 790", "#ffffff", 4)
    _clock(c, 762, 806, 26)


def _head(c: Canvas) -> None:
    c.form(kit.ellipse(236, 770, 70, 70), "#5c6a94", rim=0)
    c.form(kit.ribbon([(140, 740), (90, 800), (26, 792)], 26, 20, 4), "#e6dcc4")
    head = kit.blob((215, 490), (310, 520), (345, 640), (300, 760), (225, 790), (130, 750), (92, 640), (125, 535))
    spine = "M150 680C115 780 122 860 128 930C132 1010 90 1040 52 1006"
    with c.inside(head + kit.ribbon(spine, 124, 76, 56, 44, 32), HIDE, depth=34, texture=1.5):
        for x, y, heading in kit.along(spine, 20)[2:]:
            with c.at(x, y, turn=heading):
                c.line("M-6 -34Q8 0 -6 32", CREASE, 2, 0.35)
        c.line("M140 560q40 -22 84 -6M130 582q40 -20 80 -8M186 676q28 20 58 -4M194 692q24 14 46 -4", CREASE, 2.2, 0.4)
        c.dot(246, 708, 36, "#e8a8b0", 0.4, 14)
        c.specks((120, 510, 260, 620), "#dfe6f0", 60, 3, 0.6)
    for loop in ("M122 868C60 850 56 930 124 922", "M92 884C130 850 196 872 170 914Q150 936 118 934"):
        c.cast(kit.ribbon(loop, 44), 3, 7, 4, 0.5)
        c.form(kit.ribbon(loop, 46, 44), "#90a2be")
    c.form(kit.ribbon([(222, 748), (208, 812), (160, 842), (104, 826)], 34, 30, 20, 4), "#fff6de", shade=0.7)
    c.line("M198 744q22 -20 50 6q20 6 34 -14", CREASE, 4, 0.7)
    c.fill(kit.ellipse(212, 642, 32, 20), "#66769c", 0.6, 5)
    c.fill(kit.ribbon("M180 640Q210 672 246 644", 2, 7, 3), "#2e3050")
    c.line("M198 655l-5 12M212 658l-1 14M226 656l4 13M238 650l8 10", "#2e3050", 2.2)
    c.fill(kit.ribbon("M178 606Q214 592 250 622", 8, 7, 1), "#eef2f8", 0.9)
    ear = kit.blob(
        (290, 545), (370, 508), (455, 550), (474, 650), (438, 716), (408, 790), (356, 822), (316, 750), (288, 660)
    )
    c.cast(ear, 12, 16, 10, 0.45)
    with c.inside(ear, "#93a2be", angle=50):
        c.fill(kit.blob((320, 580), (385, 552), (440, 610), (400, 710), (360, 770), (325, 690)), "#dcb4c0", 0.6, 12)
        c.line("M300 620q60 -50 120 -40M302 650q70 -20 130 10M308 680q50 20 76 80", CREASE, 2, 0.3)
    kit.flower(c, 292, 546, 24, "#ffcc1e", "#e89412")


def _calf(c: Canvas) -> None:
    c.shadow(610, 1136, 130, 20, 0.4)
    with c.at(600, 1050):
        c.line("M78 10q30 6 30 40", "#5c6c96", 5)
        c.form(kit.ribbon([(20, 30), (14, 76)], 36, 32) + kit.ribbon([(-20, -10), (-72, 4)], 32, 28), "#62729a")
        calf = kit.ellipse(24, 4, 72, 54, 32) + kit.ribbon([(56, 30), (62, 74)], 44, 38)
        calf += kit.ribbon([(-10, 10), (-48, 32), (-54, 52)], 38, 30) + kit.ellipse(-32, -66, 52, 48)
        calf += kit.ribbon([(-56, -76), (-92, -106), (-92, -150), (-70, -176)], 46, 26, 20, 17)
        c.form(calf, "#7688b0", depth=18)
        with c.inside(kit.blob((-8, -92), (36, -104), (62, -64), (36, -16), (0, -36)), "#8c9cc0"):
            c.fill(kit.ellipse(26, -62, 20, 28), "#e8b4c0", 0.8, 4)
        c.dot(-38, -78, 10, "#ffffff")
        c.dot(-39, -81, 6.5, "#2e2440")
        c.line("M-50 -94q12 -6 24 4M-72 -52q12 -2 18 8", "#39406a", 2.6)
        c.fill(kit.leaf(-30, -68, 16, 85, 0.5), "#dff4ff")
    _seed(c, 528, 836, 30, 10)


def paint(c: Canvas) -> None:
    c.light = Light(-130, "#fff6dc", "#59649c")
    c.finish.vignette = 0.25
    _plain(c)
    _body(c)
    _head(c)
    for _ in range(100):
        flown = c.rand(0, 1) ** 1.7
        x = 540 + flown * 130 + c.rand(-130, 170) * (1 + flown * 0.6)
        _seed(c, x, 510 - flown * 480 + c.rand(-40, 40), c.rand(10, 26), c.rand(10, 60))
    for x, y in ((420, 210), (690, 110), (300, 340)):
        _seed(c, x, y, 52, 28)
    with c.at(-44, 34):
        _calf(c)
    for x, y in ((250, 1120), (90, 1140), (740, 1150), (350, 1160)):
        for angle in (-165, -130, -40, -10):
            c.fill(kit.leaf(x, y + 40, 36, angle, 0.3), "#7f9c5a")
        c.line(f"M{x} {y + 40}q-6 -20 0 -40", "#7f9c5a", 3)
        c.fill(kit.star(x, y, 20, 18, 0.6), kit.radial("#f09c10", "#ffd630"))
