"""Eyes, noses, hair and the other parts that the suspects share."""

from card_art import kit
from card_art.kit import Canvas, Point

INK = "#2c1626"


def mirrored(*half: Point) -> str:
    """A smooth symmetric shape from its right half, top to bottom."""
    return kit.blob(*half, *((-x, y) for x, y in reversed(half) if x))


def shoulders(width: float, top: float = 170) -> str:
    return mirrored((0, top - 12), (70, top), (width * 0.78, top + 48), (width, top + 130), (width + 8, 420), (0, 420))


def paint_neck(c: Canvas, skin: str, half: float) -> None:
    neck = mirrored((0, 80), (half, 90), (half, 170), (half + 24, 205), (0, 275))
    c.fill(neck, kit.linear((0.35, kit.mix(skin, "#4a1c38", 0.5)), (0.75, skin)))


def bare_head(c: Canvas, skin: str, *half: Point, ears: float = 0) -> None:
    ruddy = kit.mix(skin, "#d8404c", 0.45)
    for side in (-1, 1) if ears else ():
        c.form(kit.ellipse(side * ears, 20, 19, 31, side * 12), kit.mix(skin, ruddy, 0.4), texture=0)
        c.line(f"M{side * (ears + 8)} 8q{side * -10} 6 {side * -6} 26", kit.darken(ruddy), 4, 0.6)
    with c.inside(mirrored(*half), skin, texture=0.3, shade=0.8, depth=30):
        for side in (-1, 1):
            c.dot(side * 64, 52, 44, kit.radial(ruddy, kit.fade(ruddy)), 0.8)
            c.fill(kit.ellipse(side * 43, -6, 32, 22), kit.darken(ruddy, 0.3), 0.25, 7)
        c.fill(kit.ellipse(-22, -66, 44, 22), "#fff0d8", 0.22, 12)


def paint_eye(
    c: Canvas, side: int, iris: str, lid: str, droop: float, gaze: float, size: float = 1, lash: bool = False
) -> None:
    """One eye. `droop` lowers the upper lid, from 0 (staring) to about 16 (half shut)."""
    with c.at(side * 44, 0, size, flip=side < 0):
        upper = f"M-22 4C-14 {droop - 21} 14 {droop - 22} 24 0"
        white = upper + "C16 16 -12 17 -22 4Z"
        c.fill("M-23 4C-17 -27 17 -28 25 0Z", lid)
        c.line("M-22 -6C-12 -23 14 -24 25 -8", INK, 1.6, 0.4)
        c.fill(white, kit.linear("#d8c4c4", (0.5, "#fffaf0")))
        with c.clip(white):
            c.dot(gaze * side, 0, 12.5, kit.radial((0.5, kit.lighten(iris, 0.2)), kit.darken(iris, 0.5)))
            c.dot(gaze * side, 0, 6.5, INK)
            c.dot((gaze - 4) * side, -4 + droop * 0.25, 3, "#ffffff")
        c.fill(kit.ribbon(upper + ("l11 -9" if lash else ""), 2, 5, 8 if lash else 5, 1.5), INK)
        c.line("M-16 18Q4 25 21 13", INK, 1.5, 0.25)


def paint_nose(c: Canvas, skin: str, width: float, length: float) -> None:
    shade = kit.mix(skin, "#5a1c38", 0.5)
    c.fill(kit.ribbon([(9, -2), (width * 0.5, length * 0.55), (width * 0.85, length - 6)], 3, 10, 13), shade, 0.5, 3)
    c.fill(kit.ellipse(3, length + 7, width, 8), shade, 0.6, 3)
    tip = kit.ellipse(0, length - 8, width * 0.68, width * 0.68) + kit.ellipse(0, length - 3, width, width * 0.42)
    c.fill(tip, kit.linear(kit.fade(skin, 0.2), (0.4, kit.mix(skin, "#e86058", 0.25)), kit.mix(skin, "#b83848", 0.45)))
    for side in (-1, 1):
        c.fill(kit.ellipse(side * width * 0.52, length + width * 0.16, width * 0.22, 2.6, side * -12), INK, 0.6)
    c.line(f"M-3 8L-5 {length - 14}", "#fff0d8", 5, 0.35, 2)
    c.dot(-5, length - 13, 4, "#fff6e4", 0.55, 1.2)


def tress(c: Canvas, spine: str, colour: str, *widths: float) -> None:
    """A tress of hair, or a brow or moustache, with a few strands picked out."""
    c.form(kit.ribbon(spine, *widths), colour, texture=0, shade=0.8, rim=0.7)
    places = kit.along(spine, 12)
    for share in (-0.28, -0.08, 0.12, 0.3):
        offsets = [share * widths[round(index / 11 * (len(widths) - 1))] * 0.8 for index in range(12)]
        strand = [
            kit.polar(x, y, offset, heading + 90) for (x, y, heading), offset in zip(places, offsets, strict=True)
        ]
        tone = kit.lighten(colour, 0.35) if c.rand(0, 1) < 0.6 else kit.darken(colour, 0.3)
        c.fill(kit.ribbon(strand[1:11:3], 0.3, 2.8, 0.3), tone, 0.55)


def paint_brows(c: Canvas, colour: str, width: float, left_lift: float = 0, right_lift: float = 0) -> None:
    for side, lift in ((-1, left_lift), (1, right_lift)):
        arch = [(side * 20, -33 - lift * 0.4), (side * 48, -42 - lift), (side * 76, -31 - lift * 0.6)]
        c.fill(kit.ribbon(arch, width * 0.8, width, width * 0.25), colour)


def paint_lips(c: Canvas, y: float, colour: str, scale: float, turn: float, teeth: bool = False) -> None:
    with c.at(0, y, scale, turn):
        c.fill(
            f"M-36 -4Q-18 -8 -9 -12L0 -8L9 -12Q18 -8 36 -4Q22 {28 if teeth else 20} 0 {26 if teeth else 19}Q-22 {28 if teeth else 20} -36 -4Z",
            kit.linear(kit.darken(colour, 0.2), colour),
        )
        c.fill(f"M-36 -4Q0 5 36 -4Q0 {30 if teeth else 11} -36 -4Z", "#fffaf0" if teeth else "#4a1024")
        c.line("M-40 -7q2 4 6 4M40 -7q-2 4 -6 4", INK, 2, 0.5)
        c.line(f"M-11 {19 if teeth else 11}q7 3 14 1", "#ffe0d8", 3, 0.55)


def paint_pearls(c: Canvas, string: str, count: int, radius: float) -> None:
    for x, y, _ in kit.along(string, count):
        c.dot(x, y, radius, kit.radial("#ffffff", "#f0e0d0", "#a088a0", centre=(0.35, 0.3), radius=0.75))
