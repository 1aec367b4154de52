"""The sunflowers turn their backs on a red moon, and bow to a child with a candle."""

from card_art import kit
from card_art.kit import Canvas, Light

FLAME = (420, 900)
# Where each flower is rooted, where its head hangs, its size and the way it faces.
FLOWERS = (
    (300, 330, 500, 0.5, 76),
    (560, 500, 560, 0.42, 104),
    (800, 560, 330, 1.1, 108),
    (-20, 210, 290, 1.3, 66),
    (-10, 150, 660, 1.0, 38),
    (830, 660, 680, 0.95, 140),
    (-30, 110, 960, 0.66, -4),
    (840, 704, 980, 0.66, 190),
)


def _field(c: Canvas) -> None:
    kit.sky(c, "#101838", "#28345c", "#884c60", "#28302c", "#0c1818")
    kit.stars(c, (0, 0, 800, 300), 80)
    c.glow(690, 110, 170, "#f07048", 0.6)
    c.form(kit.ellipse(690, 110, 56), "#e87850", shade=0.3)
    kit.cloud(c, 680, 170, 240, "#985868", "#283058")
    kit.hills(c, 690, "#203430", 24, lower="#0c1414")
    for x, y in c.scatter((0, 660, 800, 900), 110):
        c.line(f"M{x} {y}q-8 30 0 70", "#284430", 3)
        c.fill(kit.star(x, y, (y - 590) / 11, 12, 0.6), "#a87828", 0.7)
        c.dot(x, y, (y - 590) / 26, "#281818")
    c.glow(*FLAME, 560, "#ffa830", 0.75)
    c.fill(kit.ellipse(410, 1120, 220, 50), "#f0b050", 0.6, 22)


def _sunflower(c: Canvas, root: float, x: float, y: float, size: float, facing: float) -> None:
    nape_x, nape_y = kit.polar(x, y, -210 * size, facing)
    stem = f"M{root} 1230C{root} {y + 200} {nape_x} {nape_y} {x} {y}"
    c.form(kit.ribbon(stem, 24 * size, 18 * size), "#406830", rim=1.6)
    for step, (px, py, heading) in enumerate(kit.along(stem, 8)[1:5]):
        angle = heading + (70 if step % 2 else -70)
        c.form(kit.leaf(px, py, 130 * size, angle, 0.6), "#305430", rim=1.6)
        c.line(kit.curve((px, py), kit.polar(px, py, 110 * size, angle)), "#88a048", 2, 0.6)
    with c.at(x, y, size, facing):
        c.form(kit.ellipse(-34, 0, 56, 74), "#406830")
        for ring, (length, dim, bright) in enumerate(((92, "#884810", "#f0a020"), (76, "#d08018", "#ffe868"))):
            for angle in range(ring * 8, 360, 15):
                across, up = kit.polar(0, 0, 1, angle)
                petal = kit.leaf(
                    across * 42, up * 64, length * (0.72 + 0.28 * abs(up)) + across * 14, angle + c.rand(-6, 6), 0.36
                )
                c.fill(petal, kit.mix(dim, bright, 0.6 + across * 0.4))
                c.line(petal, "#a05810", 1.2, 0.5)
        with c.inside(kit.ellipse(2, 0, 50, 72), "#482414", rim=1.6):
            for seed in range(190):
                across, up = kit.polar(0, 0, seed**0.5 * 5.1, seed * 137.5)
                c.dot(6 + across * 0.7, up, 2.7, kit.mix("#683418", "#f8b848", (across + 70) / 150))


def _child(c: Canvas) -> None:
    skin = "#e8a878"
    c.shadow(380, 1130, 100)
    c.fill(kit.ellipse(366, 1128, 22, 9) + kit.ellipse(406, 1126, 22, 9), "#301c20")
    with c.inside("M340 930H390Q430 1020 452 1106Q380 1136 296 1108Q312 1010 340 930Z", "#fff0d8", angle=90):
        c.line("M296 1090Q380 1116 450 1088", "#d84838", 8, dash="2 14")
    c.form(kit.leaf(330, 900, 76, 150) + kit.leaf(330, 900, 70, 115) + kit.ellipse(356, 876, 54, 58), "#3060b0")
    c.specks((316, 836, 370, 910), "#ffffff", 14, 3)
    c.form(kit.ellipse(374, 884, 35, 40), skin, shade=0.4, rim=1.6)
    c.fill("M342 872Q356 834 402 858Q372 856 342 872Z", "#583020")
    kit.face(c, 374, 888, 34, "happy", turn=0.5)
    c.form(kit.ribbon([(356, 952), (386, 996), (432, 978)], 30, 26, 18), "#f8dcb8")
    c.form(kit.box(433, 926, 449, 980, 3), "#fffae0", shade=0.3)
    c.dot(438, 978, 11, skin)
    c.glow(441, 904, 150, "#fff0a0", 0.8)
    c.fill(kit.leaf(441, 926, 52, -90, 0.42), "#ffffff")


def paint(c: Canvas) -> None:
    _field(c)
    for root, x, y, size, facing in FLOWERS:
        c.light = Light(facing, "#ffd870", "#142038")
        _sunflower(c, root, x, y, size, facing)
    c.light = Light(-20, "#ffe090", "#584068")
    _child(c)
    kit.grass(c, (0, 1160, 800, 1220), "#18301c", 150, 60)
    c.specks((240, 560, 600, 1000), "#ffe890", 60, 2.8)
