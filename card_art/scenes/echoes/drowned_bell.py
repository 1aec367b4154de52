"""Deep under water, a child rings a bell whose sound is fish."""

from card_art import ink
from card_art.ink import PAPER, Sheet

_CORAL = "#ff7f4c"
_BELL = "M-52 -150C-112 -146 -112 -60 -120 10C-128 80 -160 110 -186 146Q0 196 186 146C160 110 128 80 120 10C112 -60 112 -146 52 -150Z"


def paint(c: Sheet) -> None:
    c.light = -110
    c.shade = "#7f9cb4"
    c.wash(c.whole, ink.linear("#bfe0d2", "#62aaa8", "#2f7388", "#1e3c5e"), bloom=1.3)
    for top, width in ((170, 40), (330, 70), (520, 36), (640, 56)):
        c.lift(ink.ribbon([(top, -20), (top * 1.2 - 130, 900)], width * 0.6, width * 1.3, 1), 0.4, wet=12)
    ink.ripples(c, (0, 20, 800, 150), count=26)
    for x, y, heading in ink.along(ink.ellipse(400, 88, 240, 42), 9)[:-1]:
        c.wash(ink.leaf(x - 26, y, 58, heading * 0.03, 0.28), "#33566a")
    for y, height, colour, strength in ((1110, 150, "#86a4b8", 0.8), (1215, 170, "#5a7090", 1)):
        walls, windows = ink.skyline(c, 0, 800, y, height, 62)
        c.wash(walls, ink.linear(colour, ink.fade(colour, 0.3)), strength)
        c.wash(windows, "#7a8ca8")
    c.glow(600, 1135, 56, _CORAL, 0.75)
    c.form(ink.arch(590, 1116, 612, 1152), "#ffb070", shade=0)
    c.line("M601 1117V1152M590 1134H612")
    for x in (40, 75, 130, 700, 745, 770):
        c.wash(
            ink.ribbon([(x, 1210), (x + 16, 1130), (x - 14, 1060), (x + 10, c.rand(930, 1010))], 14, 11, 1), "#4c7078"
        )
    for radius, count in ((240, 44), (298, 52), (356, 56)):
        c.line(ink.ellipse(400, 470, radius - 16), 1.3, PAPER, 0.4, broken=0.6)
        ring = ink.along(ink.ellipse(400, 470, radius), count) * 2
        shoal = "".join(
            ink.animal("fish", x + c.rand(-8, 8), y + c.rand(-8, 8), c.rand(7, 13), turn=heading)
            for x, y, heading in ring
        )
        c.form(shoal, ink.linear("#ff9a5c", _CORAL), line=0, shade=0, loose=0.2)
    for index, (x, y, heading) in enumerate(ink.along(ink.curve((478, 262), (500, 130), (506, -10)), 12)):
        c.line(ink.ellipse(x, y, 16, 8 if index % 2 else 2, heading), 4.4, "#29444c", broken=0)
    with c.at(405, 440, turn=22):
        c.form(ink.ribbon("M-30 -146C-40 -212 40 -212 30 -146", 17), "#4e7f74")
        c.form(_BELL, ink.linear("#d8dca8", "#7fb49a", "#3c6f70", "#27464f", angle=15), line=1.8)
        with c.clip(_BELL):
            for x, y in c.scatter((-130, -130, 130, 120), 9):
                c.wash(ink.ellipse(x, y, 16, 44), "#c4a878", 0.7, wet=5)
            c.line("".join(f"M-190 {y}Q0 {y + 56} 190 {y}" for y in (-118, -108, -72, -64, 62, 72, 106)), 1.5)
            c.lift("".join(ink.leaf(x, y, 20, 90, 0.45) for x, y, _ in ink.along("M-110 -98Q0 -72 110 -98", 14)), 0.55)
            c.hatch(ink.box(66, -150, 190, 170), 78, 4.5, wet=12)
            c.lift(ink.ribbon([(-70, -110), (-84, 10), (-128, 120)], 5, 20, 8), 0.8, dry=0.3)
        c.form(ink.ellipse(0, 152, 187, 44), "#9cbc9c", line=1.6)
        c.form(ink.ellipse(0, 154, 170, 34), "#1c2f40", shade=0)
        c.form(ink.ribbon([(10, 126), (48, 190)], 10, 16) + ink.ellipse(52, 196, 22), "#b0ac78")
    rope = ink.curve((380, 655), (392, 760), (390, 850), (420, 950), (396, 1010), (430, 1050))
    c.form(ink.ribbon(rope, 4.5), "#e8dcb4", line=0.7, shade=0)
    tucked = ink.Pose((0, -50), -8, -26, ((14, -110), (15, -103)), ((6, -22), (-4, -16)))
    ink.person(c, ink.figure(367, 955, 185, tucked, age="child", outfit="dress", hair="long", wind=-1.25), "#f6f0dc")
    c.line("".join(ink.ellipse(x, y, c.rand(2, 6)) for x, y in c.scatter((310, 660, 360, 780), 10)), 1.2, PAPER)
    c.spatter(c.area, PAPER, 200, 1.4, 0.6)
