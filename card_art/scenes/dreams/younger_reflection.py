"""In a winter wood an old woman touches a mirror, and the girl she was reaches back out of spring."""

from card_art import kit
from card_art.kit import Canvas, Light

SKIN, INK, RED = "#f4c4a0", "#382438", "#e03840"
GLASS = kit.ellipse(530, 620, 205, 400)


def _winter(c: Canvas) -> None:
    kit.sky(c, "#0c1430", "#283c6c", "#586c9c", bottom=1000)
    for height, haze in ((520, "#40548c"), (800, "#1c2850")):
        with c.tinted(haze, 0.95):
            for x in (20, 230, 760):
                kit.tree(c, x + c.rand(-70, 70), 980, height, leaves=None)
        c.mist(930, 220, "#8898c8", 0.4)
    kit.hills(c, 970, "#98a8d8", 24, lower="#384880")
    c.glow(520, 640, 560, "#ffb898", 0.6)
    c.fill("M420 1020H640L620 1220H40Z", "#ffd8b0", 0.65, 26)


def _mirror(c: Canvas) -> None:
    c.form(
        kit.ribbon("M470 990Q450 1060 400 1056", 26, 14) + kit.ribbon("M590 990Q610 1060 660 1056", 26, 14), "#b88038"
    )
    with c.clip(GLASS):
        kit.sky(c, "#88d0d8", "#fff4c8", "#ffe8a0", bottom=900)
        c.glow(480, 640, 280, "#ffffff")
        kit.hills(c, 850, "#b8d878", 30, lower="#58a050")
        c.fill(
            kit.ribbon("M740 860Q720 460 480 330", 50, 26, 5) + kit.ribbon("M700 560Q680 380 620 260", 22, 5), "#885058"
        )
        for x, y in c.scatter((360, 220, 740, 440), 130):
            kit.flower(c, x, y + (x - 530) * 0.25, c.rand(11, 20), c.pick(["#ffb0c8", "#f888b0", "#fff0f0"]), "#f8d060")
        kit.flowers(c, (380, 900, 700, 1020), ["#ffffff", "#ffd850"], 40)
        _girl(c)
    c.line(GLASS, "#784820", 30)
    c.line(GLASS, kit.linear("#ffe090", "#c88830"), 20)
    for x, y, heading in kit.along(GLASS, 54):
        c.fill(kit.leaf(x, y, 34, heading - 36), "#e8b050")
        c.dot(x, y, 4.5, "#fff4c8")
    for angle in range(-160, -10, 28):
        c.form(kit.leaf(530, 220, 74, angle), "#e8b050")


def _bow(c: Canvas, x: float, y: float) -> None:
    c.form(kit.leaf(x, y, 40, -150, 0.7) + kit.leaf(x, y, 40, -20, 0.7) + kit.ellipse(x, y, 8), RED)


def _girl(c: Canvas) -> None:
    c.form(kit.ribbon([(530, 820), (526, 890), (530, 946)], 30, 22, 14), SKIN)
    c.form(kit.ribbon([(560, 810), (590, 876), (650, 866)], 30, 22, 14), SKIN)
    c.fill(kit.ellipse(520, 952, 22, 10, -24) + kit.ellipse(660, 876, 10, 22, -14), INK)
    c.form(kit.ribbon("M520 560C590 560 590 640 680 600", 70, 50, 4), "#683028")
    c.form(kit.ribbon([(536, 656), (586, 690), (640, 680)], 22, 17, 13), SKIN)
    with c.inside("M494 636Q520 622 544 638L556 700Q630 740 660 800C600 860 500 850 450 824Q470 750 496 706Z", RED):
        c.line("M450 816C500 842 600 850 656 792", "#fff4e0", 10)
        c.line("M510 720l-14 104M540 720l30 106", "#981c38", 4, 0.5)
    c.form(kit.ribbon([(506, 660), (446, 690), (384, 660)], 24, 19, 14) + kit.ellipse(374, 646, 10, 21, -14), SKIN)
    c.form(kit.ellipse(506, 658, 21), RED)
    with c.inside(
        "M500 526Q456 534 456 576L444 594L456 600Q458 636 496 634Q552 626 552 574Q546 526 500 526Z", SKIN, shade=0.4
    ):
        c.dot(488, 600, 15, "#f87878", 0.6, 4)
    c.form("M452 560C460 500 560 504 560 576Q556 606 536 614Q510 590 506 552Q480 564 452 560Z", "#683028")
    c.line("M466 580q9 -10 18 0M460 610q12 8 22 -2", INK, 3)
    _bow(c, 540, 524)


def _old_woman(c: Canvas) -> None:
    c.shadow(160, 1116, 170)
    c.form("M90 800H250Q270 960 286 1104Q160 1136 30 1104Q50 940 90 800Z", "#303060", rim=1.8, angle=90)
    c.line("M312 1116L300 850q-4 -30 -32 -16", "#482830", 9)
    c.form(kit.ribbon([(200, 760), (232, 820), (274, 830)], 44, 34, 24), "#383868")
    c.form(kit.ellipse(288, 828, 17, 13), SKIN)
    c.form(kit.ribbon([(210, 670), (276, 722), (332, 682)], 54, 42, 26), "#484880", rim=1.8)
    c.form(kit.ribbon([(332, 682), (348, 656), (352, 626)], 20, 23, 9), SKIN)
    with c.inside("M180 590C90 610 56 720 60 880Q180 840 250 720Q262 650 230 620Z", "#786c9c", rim=1.8):
        for y in range(620, 880, 26):
            c.line(f"M50 {y + 50}Q170 {y + 10} 260 {y - 70}", "#d0c8e8", 3, 0.5, dash="3 9")
    face = "M230 510Q276 512 280 556L298 582L282 590Q284 604 276 608Q278 634 246 632Q180 624 180 566Q186 514 230 510Z"
    with c.inside(face, SKIN, shade=0.8, rim=1.6):
        c.dot(246, 588, 17, "#f08078", 0.5, 5)
    c.line("M250 562q10 -9 20 0M258 604q10 6 19 1", INK, 3)
    c.line("M246 562l-10 -3M246 567l-9 4M264 588q-12 8 -12 20M250 540h22", "#a86860", 2)
    c.form(kit.ellipse(168, 518, 32), "#d8d8ec")
    with c.inside("M274 530C250 480 164 496 168 570Q174 600 196 606Q226 580 228 542Z", "#ececf8"):
        c.line("M260 524Q210 506 180 540M230 540Q200 540 176 570M216 570l-26 20", "#9898c0", 2)
    _bow(c, 190, 502)


def paint(c: Canvas) -> None:
    c.light = Light(-140, "#fff0c0", "#885070")
    _winter(c)
    _mirror(c)
    c.light = Light(-10, "#ffd0a0", "#202858")
    _old_woman(c)
    c.glow(360, 636, 70, "#ffffff", 0.8)
    c.specks((0, 0, 320, 1200), "#ffffff", 110, 3.5, 0.8)
    c.specks((320, 0, 800, 200), "#ffffff", 40, 3.5, 0.8)
    for x, y in c.scatter((260, 940, 640, 1170), 26):
        c.fill(kit.leaf(x, y, 18, c.rand(0, 360), 0.6), "#f888b0")
