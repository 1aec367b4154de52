"""A mother has turned her back, but her braid still reaches her child, and a goat crosses it at sunset."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

HAIR, SHINE = "#2c1430", "#e88850"


def _canyon(c: Canvas) -> None:
    kit.sky(c, "#302868", "#b04878", "#ff9858", "#ffd890", bottom=760)
    kit.stars(c, (0, 0, 800, 200), 50)
    c.glow(470, 520, 520, "#ffd070", 0.9)
    c.dot(470, 520, 170, kit.linear("#fffce0", "#ffd880"))
    kit.cloud(c, 150, 250, 330, "#ffb090", "#a04880")
    kit.birds(c, (300, 170, 520, 290), 5, 30, "#582858")
    for level, colour in ((720, "#e8887c"), (830, "#b05878"), (970, "#683868")):
        for x in range(-20, 860, 120):
            top, half = level + c.rand(-50, 60), c.rand(20, 46)
            c.form(f"M{x - 90} 1230L{x - half} {top}q{half} -14 {half * 2} 0L{x + 90} 1230Z", colour, shade=0.5)
        c.mist(level + 150, 200, "#ffb898", 0.55)
    crag = "M620 440L820 420V1230H640L690 1000L664 860L700 700L660 580L668 510Z"
    with c.inside(crag, kit.linear("#8c3c50", "#301c48"), rim=1.8, texture=1.6):
        for y in range(480, 1200, 44):
            c.line(f"M620 {y}q90 {c.rand(-20, 20):.0f} 200 -16", HAIR, c.rand(2, 7), 0.3)
    kit.grass(c, (630, 430, 800, 444), "#582848", 40, 22)


def _braid(c: Canvas) -> None:
    links = kit.along("M690 300C650 560 480 700 290 640", 30)
    for step, (x, y, heading) in enumerate(links):
        with c.at(x, y, 0.36 + step / 38, heading):
            for side in (-1, 1):
                c.fill(kit.leaf(-30 + side * 7, side * 30, 68, -side * 36, 0.52), HAIR)
                c.line(f"M{-20 + side * 7} {side * 26}q22 {-side * 4} 38 {-side * 24}", SHINE, 3, 0.85)
                c.line(f"M{-20 + side * 7} {side * 17}l26 {-side * 16}", "#984860", 2)
        if step % 4 == 2:
            c.line(f"M{x} {y}v{50 + step * 2}", HAIR, 2)
            c.glow(x, y + 62 + step * 2, 56, "#fff0a0")
            c.form(kit.ellipse(x, y + 62 + step * 2, 8 + step / 4, 11 + step / 4), "#fff4c0", shade=0.3)


def _goat(c: Canvas) -> None:
    goat = kit.blob((-44, -72), (20, -74), (38, -104), (56, -106), (76, -84), (52, -78), (34, -40), (-40, -40))
    for x, step in ((-34, -10), (-24, 6), (16, -4), (26, 16)):
        goat += kit.ribbon([(x, -54), (x + step * 0.2 - 3, -24), (x + step, 2)], 16, 7, 6)
    goat += kit.leaf(-40, -68, 26, -130) + kit.leaf(62, -82, 24, 95) + kit.leaf(42, -100, 24, 170)
    c.form(goat + kit.ribbon("M50 -102Q40 -140 12 -124", 9, 2), "#68304c", rim=1.6)
    c.dot(56, -95, 2.5, "#fff0c0")


def _near_sister(c: Canvas) -> None:
    c.form("M150 720L250 690Q240 800 290 880L130 900Q170 810 150 720Z", "#a05c44")
    shawl = "M140 850Q210 880 270 830C380 880 430 1040 450 1230H-20C-10 1050 60 920 140 850Z"
    with c.inside(shawl, kit.linear("#206880", "#14244c"), rim=1.8):
        for drop in (30, 150, 270):
            hem = f"M20 {860 + drop}Q220 {970 + drop * 1.2} 440 {790 + drop}"
            c.line(hem, "#e8a858", 4, 0.8)
            for x, y, _ in kit.along(hem, 10):
                kit.flower(c, x, y + 36, 15, "#e87868", "#ffd890")
    face = (
        "M110 530Q76 570 80 622Q80 640 54 678Q52 690 74 694Q66 708 72 714L80 718Q70 726 82 736"
        "Q76 776 120 774Q200 760 250 690L240 540Z"
    )
    with c.inside(face, "#c07c54", shade=0.6):
        c.dot(140, 690, 34, "#e05858", 0.5, 12)
    c.fill("M70 708Q82 706 98 722Q82 736 74 728L80 718Z", "#982c40")
    c.line("M96 640q20 18 44 2M104 647l-7 10M116 651l-3 11M128 649l2 10M92 606q22 10 50 4", HAIR, 4)
    c.fill(kit.leaf(128, 696, 26, -90, 0.45), "#d8f0ff", 0.9)
    hair = "M92 560C110 470 250 460 300 550Q330 600 322 670Q270 730 226 700Q150 650 140 580Q120 556 92 560Z"
    with c.inside(hair, HAIR, rim=1.8):
        for step in range(13):
            c.line(f"M{104 + step * 6} {560 - step * 6}Q{180 + step * 11} {720 - step * 19} 322 650", SHINE, 2, 0.45)
    c.line(kit.ellipse(204, 716, 18, 24), "#ffd070", 5)
    for x, y in ((296, 600), (310, 650), (284, 686)):
        kit.flower(c, x, y, 24, "#ffe8d0", "#f09040")


def paint(c: Canvas) -> None:
    c.light = Light(-150, "#ffc078", "#38205c")
    _canyon(c)
    look = Look(skin="#c07c54", hair="long", hair_colour=HAIR, outfit="robe", colour="#d84838", age="adult")
    with c.tinted("#782858", 0.2):
        kit.person(c, 706, 432, 330, look, "sit-ground", "sad", view="side", tilt=14)
    _braid(c)
    c.light = Light(-25, "#ffc078", "#38205c")
    with c.at(474, 596, 1.05, -26):
        _goat(c)
    _near_sister(c)
