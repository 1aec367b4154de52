"""A grand old bat comes to dinner by moonlight, and cannot keep the soup in her bowl."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

INK, GOLD, FUR = "#1c0c24", "#f0b858", "#6c4468"


def _hall(c: Canvas) -> None:
    kit.sky(c, "#16081c", "#3c1028", "#260a1c", angle=90)
    window = "M110 960V330Q110 60 400 -30Q690 60 690 330V960Z"
    with c.clip(window):
        kit.sky(c, "#182858", "#38689c", "#182850")
        kit.stars(c, (110, 0, 690, 900), 90)
        c.glow(400, 340, 480, "#c8e8ff", 0.9)
        with c.inside(kit.ellipse(400, 340, 255), "#fff8dc", shade=0.2):
            for x, y in c.scatter((170, 100, 640, 580), 16):
                c.dot(x, y, c.rand(12, 40), "#d8d4c0", 0.4, 3)
        for x in range(120, 720, 50):
            kit.pine(c, x, 960, c.rand(140, 250), "#14203c")
    c.line(window, "#28142c", 20)
    for edge in (0, 800):
        with c.at(edge, 0, flip=edge > 0), c.inside("M-20 -20H220Q190 480 50 720Q110 900 90 1220H-20Z", "#701830"):
            for x in range(10, 210, 44):
                c.line(f"M{x} 0Q{x} 480 {x / 5} 720Q{x / 2} 900 {x / 2} 1200", INK, 14, 0.5, 5)
    c.form(kit.ribbon("M-20 50Q400 110 820 50", 14, 14), GOLD)


def _wing(c: Canvas) -> None:
    tips = ((366, 250), (286, 150), (166, 150))
    wing = "M40 420Q130 440 226 510Q350 420 366 250Q300 250 286 150Q220 210 166 150Q110 210 30 140Z"
    with c.inside(wing, kit.linear("#b04868", "#582450", "#301838"), shade=0.5):
        for x, y in tips:
            c.fill(kit.ribbon(f"M226 506Q{x + 10} 380 {x} {y}", 12, 3), INK)
    c.form(kit.ribbon("M40 400Q130 420 226 506", 34, 16) + kit.leaf(222, 500, 44, 60, 0.3), "#40264c")
    c.form(kit.ribbon([(30, 190), (36, 130), (28, 86)], 36, 14, 12), "#40264c")
    c.line("M18 92q-6 -24 4 -28M29 92v-30M39 92q8 -22 -2 -28", INK, 6)


def _face(c: Canvas) -> None:
    for flip in (False, True):
        with c.at(flip=flip):
            c.form("M24 -56Q50 -150 130 -180Q150 -70 76 -10Z", FUR)
            c.fill("M50 -56Q70 -124 118 -152Q124 -80 76 -36Z", kit.linear("#ffb890", "#b85068"))
    with c.inside(kit.blob((0, -78), (72, -52), (100, 16), (50, 66), (0, 78), (-50, 66), (-100, 16), (-72, -52)), FUR):
        c.glow(0, -40, 110, "#ffb070", 0.5)
        c.fill(kit.ellipse(0, 34, 48, 36), "#e8b8a0", 0.9, 4)
    for x in (-40, 40):
        c.fill(kit.ellipse(x, -12, 23, 20), "#ffe8a0")
        c.dot(x, -16, 13, INK)
        c.dot(x + 4, -21, 4, "#ffffff")
        c.line(f"M{x - 24} -18q24 -26 48 0", INK, 5)
        c.fill(kit.leaf(x * 0.5, 48, 22, 90, 0.45), "#ffffff")
    c.line(kit.ellipse(40, -12, 32), GOLD, 5)
    c.form("M-16 14Q0 4 16 14Q10 30 0 32Q-10 30 -16 14Z", "#a04860")
    c.line("M-34 40Q0 62 34 40", INK, 4)


def _bat(c: Canvas) -> None:
    for flip in (False, True):
        with c.at(flip=flip):
            _wing(c)
    with c.inside(kit.blob((0, 140), (62, 200), (88, 380), (50, 470), (-50, 470), (-88, 380), (-62, 200)), FUR):
        for x, y in c.scatter((-60, 250, 60, 450), 110):
            c.fill(kit.leaf(x, y, 46, -90 - x * 0.3, 0.2), c.pick(["#b87860", "#d89868", "#8c5868"]), 0.8)
    for sag in (330, 260):
        for x, y, _ in kit.along(f"M-70 440Q0 {sag} 70 440", 13):
            c.dot(x, y, 8, kit.radial("#ffffff", "#f8e8d8", "#a888a0"))
    with c.at(0, 505, 1.05, 174):
        _face(c)


def _dinner(c: Canvas) -> None:
    c.glow(400, 930, 400, "#ff9840", 0.7)
    c.form(kit.arch(170, 800, 350, 1100), "#58182c")
    look = Look(hair="curly", hair_colour="#a84820", colour="#287878", scarf="#fff4e0")
    kit.person(c, 262, 1190, 420, look, mood="surprised", gaze=(0.6, -1), tilt=-10, hands=(None, (380, 1010)))
    c.form("M30 1040Q0 1140 -10 1230H810Q800 1140 770 1040Z", kit.linear("#c08868", "#38183c"), angle=90)
    for x in range(80, 780, 90):
        c.fill(kit.leaf(x, 1230, 150, -90 - (x - 400) * 0.03, 0.2), INK, 0.35, 5)
    c.form(kit.ellipse(400, 1040, 372, 62), kit.radial("#fff4d0", "#f0c088", "#a86060"), shade=0.3)
    c.shadow(590, 1056, 100)
    c.form("M520 1000H700Q690 1060 610 1062Q530 1060 520 1000Z", "#e8f0f8")
    c.fill(kit.ellipse(610, 1000, 88, 15), "#ffa828")
    soup = kit.ribbon("M636 570C600 700 630 850 610 1000", 40, 15, 9, 16)
    c.fill(soup, "#ffb840", 0.8, 14)
    c.form(soup, kit.linear("#ffe070", "#ffa828"), shade=0.3)
    c.specks((560, 950, 660, 1000), "#ffd860", 16, 5)
    c.form("M568 580Q570 520 630 518Q692 520 698 574Q630 590 568 580Z", "#e8f0f8")
    c.line("M574 564Q630 572 692 558", "#3868b0", 6)
    for x, top in ((110, 900), (440, 880), (482, 920)):
        c.form(kit.box(x - 9, top, x + 9, 1010, 3), "#fff0d0", shade=0.4)
        c.form(kit.ribbon([(x, 1000), (x, 1030), (x, 1050)], 30, 8, 38), GOLD)
        c.glow(x, top - 20, 110)
        c.fill(kit.leaf(x, top, 50, -90, 0.4), "#fffad0")


def paint(c: Canvas) -> None:
    c.light = Light(90, "#ffc080", "#281848")
    _hall(c)
    with c.at(400, 0):
        _bat(c)
    c.light = Light(-50, "#ffd890", "#401838")
    _dinner(c)
