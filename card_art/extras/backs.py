"""Card backs. Each is painted once and again upside down, so a card has no wrong way up."""

from card_art import kit
from card_art.extras._props import GILT, GOLD, keyhole
from card_art.kit import Canvas, Finish, Piece


def _night_quarter(c: Canvas) -> None:
    c.line("M0 -404H196Q196 -346 254 -346V0", GOLD, 1.8)
    c.fill(kit.star(237, -387, 19, 8, 0.4), GILT)
    vine = "M8 -196C70 -200 120 -176 168 -196C232 -224 226 -306 170 -310C128 -312 118 -258 154 -252C176 -250 182 -278 164 -280"
    c.fill(kit.ribbon(vine, 1.5, 5, 4, 2), GOLD)
    for index, (x, y, heading) in enumerate(kit.along(vine, 17)[1:12]):
        c.fill(kit.leaf(x, y, 30 if index % 2 else 19, heading + (42 if index % 2 else -42)), GILT)
    c.dot(164, -280, 5, GOLD)
    for x, y, radius in ((96, -366, 11), (146, -350, 6), (218, -140, 13), (186, -150, 5), (228, -78, 7), (92, -236, 6)):
        c.fill(kit.star(x, y, radius, 4, 0.3), "#f8e6b0")
    c.dot(226, 0, 5, GOLD)


def paint_night(c: Canvas) -> None:
    c.finish = Finish(wobble=0.3, wash=0.7, grain=0.7, vignette=0.6)
    c.background(kit.radial("#3c4a98", "#252e6c", "#171c4a", radius=0.7))
    dust = c.scatter((-245, -395, 245, 0), 110)
    with c.at(300, 450):
        c.line(kit.box(-270, -420, 270, 420, 20), GOLD, 5)
        c.glow(0, 0, 260, strength=0.35)
        for turn in (0, 180):
            with c.at(turn=turn):
                for index, (x, y) in enumerate(dust):
                    c.dot(x, y, 0.7 + index % 3 * 0.45, "#d8dcff", 0.55)
                for flip in (False, True):
                    with c.at(flip=flip):
                        _night_quarter(c)
                c.glow(0, -300, 110, strength=0.4)
                c.line(kit.ellipse(0, -300, 72), GOLD, 3.5, dash="0.1 10.2")
                c.form(kit.ellipse(0, -300, 60), "#f8e0a0", shade=0.35, texture=0.5)
                kit.face(c, 0, -302, 56, "asleep", ink="#80502c", blush=0.6)
        for angle in range(0, 360, 6):
            c.line(kit.curve(kit.polar(0, 0, 152, angle), kit.polar(0, 0, 166 if angle % 12 else 180, angle)), GOLD, 2)
        c.dot(0, 0, 146, "#1a2054")
        for radius, width in ((146, 5), (100, 2.5)):
            c.line(kit.ellipse(0, 0, radius), GOLD, width)
        for step in range(12):
            x, y = kit.polar(0, 0, 122, step * 30)
            c.fill(kit.star(x, y, 10, 4, 0.35, step * 30) if step % 2 else kit.crescent(x, y, 13, step * 30), "#f8e6b0")
        c.glow(0, 0, 130, strength=0.7)
        for first, length in ((22.5, 62), (45, 76), (0, 96)):
            for step in range(8 if first == 22.5 else 4):
                with c.at(turn=first + step * (45 if first == 22.5 else 90)):
                    c.fill(kit.polygon((0, 0), (-16, -22), (0, -length)), "#fdeeb8")
                    c.fill(kit.polygon((0, 0), (16, -22), (0, -length)), "#d39c42")


def _deco_quarter(c: Canvas) -> None:
    for angle in range(-88, 0, 8):
        c.fill(kit.polygon((0, 0), kit.polar(0, 0, 560, angle), kit.polar(0, 0, 560, angle + 4)), "#2a0610", 0.28)
    c.fill("M0 -450H300V0H256V-340H234V-384H190V-406H0Z", "#380a16")
    c.line("M0 -406H190V-384H234V-340H256V0", GOLD, 2.5)
    c.fill(kit.star(247, -397, 14, 4, 0.6), GILT)
    for radius in (52, 100, 108):
        c.line(f"M{234 - radius} -384A{radius} {radius} 0 0 0 234 {-384 + radius}", GOLD, 2)
    for angle in range(90, 181, 15):
        c.line(kit.curve(kit.polar(234, -384, 52, angle), kit.polar(234, -384, 100, angle)), GOLD, 2)
    c.fill("M-1 -374L238 0H-1Z", "#3f0b19")
    for share, width in ((1, 5), (0.93, 1.6)):
        c.line(f"M0 {-374 * share}L{238 * share} 0", GOLD, width)
    for step, top in enumerate((-316, -272, -236, -204)):
        c.fill(
            kit.polygon(
                (step * 19 - 5, -120),
                (step * 19 - 5, top + 8),
                (step * 19, top),
                (step * 19 + 5, top + 8),
                (step * 19 + 5, -120),
            ),
            GILT,
        )
    c.fill(kit.star(178, 0, 20, 4, 0.5), GILT)


def paint_deco(c: Canvas) -> None:
    c.finish = Finish(wobble=0.2, wash=0.6, grain=0.7, vignette=0.5)
    c.background(kit.radial("#9a2834", "#741a2a", "#501020", radius=0.7))
    with c.at(300, 450):
        for turn, flip in ((0, False), (0, True), (180, False), (180, True)):
            with c.at(turn=turn, flip=flip):
                _deco_quarter(c)
        c.line(kit.box(-272, -422, 272, 422, 14), GOLD, 5)
        c.fill(kit.ellipse(0, 0, 142, 166), "#2c0712")
        c.line(kit.ellipse(0, 0, 138, 162), GOLD, 4)
        for x, y, _ in kit.along(kit.ellipse(0, 0, 125, 149), 49):
            c.dot(x, y, 3.4, GOLD)
        c.fill(kit.ellipse(0, 0, 112, 136), kit.linear("#c48f3c", "#f6dc94", "#d9a84e", "#f6dc94", "#c48f3c", angle=55))
        c.line(kit.ellipse(0, 0, 101, 125), "#8a5a22", 2)
        for turn in (0, 180):
            with c.at(turn=turn):
                c.line(keyhole(0, -61, 48), "#fff0bc", 6)
                c.fill(keyhole(0, -61, 48), "#2c0712")
                for angle in (-36, -18, 0, 18, 36):
                    c.fill(kit.leaf(*kit.polar(18, 0, 16, angle), 58 - abs(angle) * 0.2, angle, 0.14), "#8a5a22")


PIECES = (Piece("backs/dixit.webp", (600, 900), paint_night), Piece("backs/clue-diced.webp", (600, 900), paint_deco))
