"""A plump cook peels the sun like an orange, in one long spiral."""

from card_art import kit
from card_art.kit import Canvas, Light, Look

SKIN, WHITE, RIND = "#e8a878", "#fff8f0", "#ff8414"
SUN = (540, 256)


def _sky(c: Canvas) -> None:
    kit.sky(c, "#f47c1c", "#e85428", "#a83464", "#542c84", angle=lambda x, y: (540 - x) * 0.09)
    for angle in range(0, 360, 15):
        c.beam(SUN, kit.polar(*SUN, 900, angle), 20, 130, "#ffd850", 0.3)
    c.glow(*SUN, 480, "#ffe860", 1)
    kit.cloud_bank(c, 1030, "#f89c78", "#6c3888")


def _sun(c: Canvas) -> None:
    with c.at(*SUN):
        for angle in range(-170, 190, 15):
            c.fill(
                kit.leaf(*kit.polar(0, 0, 170, angle), 110 if angle < 0 else 70, angle + 8, 0.3),
                kit.linear("#fff090", "#ffc028"),
            )
        for width in (200, 156, 90):
            for side in (-1, 1):
                segment = f"M0 -196C{side * width * 1.33} -196 {side * width * 1.33} 198 0 198Z"
                c.fill(segment, kit.radial("#fffce0", "#ffec70", "#ffbc28", radius=0.62))
                c.line(segment[:-1], "#fffdf0", 6)
        with c.clip(kit.ellipse(0, 0, 198)):
            c.dabs((-200, -60, 200, 200), ["#ffffff", "#ffa818"], 170, length=20, width=3, angle=80, opacity=0.4)
        cap = "M-204 14A204 204 0 1 1 190 -76Q20 -100 -204 14Z"
        c.cast(cap, 0, 8, 6, 0.25)
        with c.inside(cap, kit.radial("#ffd048", "#ff9c1c", "#f4680c", centre=(0.5, 0.6), radius=0.62), shade=0):
            c.specks((-204, -204, 204, 14), ["#d85808", "#ffc860"], 260, 3)
        c.line("M-202 14Q20 -100 190 -76", WHITE, 8)
        kit.face(c, -6, 36, 150, "surprised", (-0.8, 0.8), tilt=-12, ink="#8c3414", iris="#c85818", blush=2, nose=False)


def _peel(c: Canvas, edge: str, *, outer: bool) -> None:
    """Half a turn of the spiral: a flat band that hangs from `edge`."""
    top = [(x, y) for x, y, _ in kit.along(edge, 40)]
    band = kit.polygon(*top, *((x, y + 66 - max(0, y - 1040) * 0.7) for x, y in reversed(top)))
    if outer:
        c.cast(band, -4, 10, 7, 0.35)
    tones = ("#d84c0c", RIND, "#ffbc38", RIND, "#d84c0c") if outer else ("#d89060", "#ffe8b8", "#fff4d8", "#d89060")
    with c.clip(band):
        c.fill(band, kit.linear(*tones, angle=0))
        c.specks(kit.bounds(band), ["#d85808", "#ffe090"] if outer else "#f0b868", 700, 2.6)
    c.line(edge, "#fff4d0" if outer else RIND, 6)


def _cook(c: Canvas) -> None:
    for spine, x in (("M260 980L236 1140", 222), ("M350 980L384 1140", 400)):
        with c.inside(kit.ribbon(spine, 96, 58), "#483478"):
            c.line(spine, "#b8a8e0", 8, 0.6)
        c.form(kit.ellipse(x, 1164, 56, 24), "#30183c")
    c.form(
        kit.ribbon("M360 730Q450 660 392 500", 92, 72, 54) + kit.ribbon("M210 750Q100 770 78 660", 88, 68, 54),
        WHITE,
        shade=0.8,
    )
    with c.inside(
        kit.blob((280, 650), (390, 690), (460, 850), (420, 1000), (290, 1030), (164, 990), (140, 840), (190, 700)),
        WHITE,
    ):
        c.line("M330 690Q390 830 356 1020M140 930Q300 980 460 920", "#b8a0c8", 4, 0.8)
        for y in (750, 810, 870):
            c.fill(kit.ellipse(270 + (y - 750) * 0.1, y, 9) + kit.ellipse(330 + (y - 750) * 0.14, y - 4, 9), "#542c84")
    c.form("M196 676Q280 730 362 668L340 716L300 724L320 770L282 730Q220 720 196 676Z", "#e0302c")
    with c.at(262, 590, turn=-20):
        hat = kit.box(-62, -140, 62, -56, 8) + "".join(
            kit.ellipse(x, y, 46) for x, y in ((-60, -160), (-20, -190), (30, -188), (64, -156), (0, -150))
        )
        c.form(kit.ellipse(0, 0, 80, 82) + kit.ellipse(4, 44, 86, 56) + kit.ellipse(-82, 8, 14, 19), SKIN, shade=0.25)
        with c.inside(hat, WHITE, shade=0.8):
            c.line("M-34 -84V-150M0 -84V-160M34 -84V-150M-62 -82H62", "#b8a0c8", 3, 0.7)
        kit.face(c, 6, -14, 80, "happy", turn=0.5, mouth=False, nose=False, blush=1.5)
        c.fill("M-10 46Q20 54 50 44Q44 78 20 78T-10 46Z", "#8c2436")
        c.line("M-20 88q34 14 66 -2", "#b87050", 3)
        c.form(
            kit.ribbon("M20 30C-10 56 -56 50 -52 14", 18, 22, 3) + kit.ribbon("M20 30C50 56 96 50 92 14", 18, 22, 3),
            "#402030",
        )
        c.form(kit.ellipse(22, 14, 19, 16), "#e88868", shade=0.4)
    c.form("M366 440L324 280Q380 330 392 434Z", kit.linear("#ffffff", "#a8a0d0", angle=0), texture=0)
    c.line("M380 438L392 500", "#402030", 16)
    for x, y, turn in ((386, 476, -10), (72, 620, -12)):
        with c.at(x, y, turn=turn):
            with c.inside(
                kit.ellipse(0, -6, 33, 42) + kit.ellipse(-32, 0, 12, 22, -30) + kit.box(-32, 22, 32, 44, 6), "#6c44b0"
            ):
                c.line("M-40 -30L30 40M-20 -50L40 10M40 -30L-30 40M20 -50L-40 10", "#c8b0f0", 1.6)
            c.line("M30 -16c40 -10 10 -44 44 -60", "#6c4c6c", 11, 0.45, 3)


def _child(c: Canvas) -> None:
    child = kit.person(
        c,
        700,
        1170,
        230,
        Look(skin=kit.SKINS[3], hair="pigtails", outfit="dress", colour="#ffe060"),
        "reach",
        "happy",
        view="side",
        flip=True,
        hands=(None, (640, 976)),
    )
    x, y = child.hands[1]
    c.glow(x, y - 24, 70, "#ffe860")
    c.fill(
        kit.polygon((x - 20, y - 52), (x + 20, y - 52), (x + 14, y), (x - 14, y)),
        kit.linear((0, "#ffffff", 0.6), (0.35, "#ffffff", 0.6), (0.36, "#ffd828"), "#ffa818"),
    )
    for down in (490, 580, 690, 790, 870):
        c.glow(x, down + 20, 40, "#ffe860")
        c.fill(f"M{x:.0f} {down}q20 32 0 34q-20 -2 0 -34Z", "#fff490")


def paint(c: Canvas) -> None:
    c.light = Light(-55, "#ffe070", "#6c3c9c")
    _sky(c)
    _peel(c, "M50 370C50 470 586 540 586 720", outer=False)
    _peel(c, "M70 870C70 790 560 860 560 970", outer=False)
    _sun(c)
    _peel(c, "M346 196C240 230 50 260 50 370", outer=True)
    _cook(c)
    _peel(c, "M586 720C586 860 70 970 70 870", outer=True)
    _peel(c, "M560 970C560 1060 200 1030 90 1130", outer=True)
    _child(c)
