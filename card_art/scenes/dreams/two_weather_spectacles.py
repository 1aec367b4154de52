"""An old man's spectacles hold sunshine in one lens and a downpour in the other."""

from card_art import kit
from card_art.kit import Canvas, Light

CREASE = "#a85c58"


def _locks(c: Canvas, spine: str, count: int, spread: float, width: float, colours: list[str]) -> None:
    for _ in range(count):
        with c.at(c.rand(-spread, spread), c.rand(-spread, spread) * 0.7, c.rand(0.8, 1.05), c.rand(-8, 8)):
            c.fill(kit.ribbon(spine, width * 0.4, width, width * 0.7, 1), c.pick(colours), 0.9)


def _face(c: Canvas) -> None:
    for side, colours in ((-1, ["#ffffff", "#fff4dc", "#ecdcc8"]), (1, ["#e4e8f0", "#b4bed4", "#ffffff"])):
        with c.at(side * 290, -190):
            _locks(c, "M0 40Q-80 0 -90 -130" if side < 0 else "M-20 -70Q90 -30 90 170", 26, 40, 30, colours)
        c.form(kit.ellipse(side * 350, 70, 48, 92, side * 10), "#eaa48c")
    head = kit.blob(
        (0, -430),
        (235, -345),
        (335, -100),
        (335, 200),
        (220, 430),
        (0, 500),
        (-220, 430),
        (-335, 200),
        (-335, -100),
        (-235, -345),
    )
    with c.inside(head, kit.linear("#ffdcb4", "#f6c0a4", "#c8a0ac", angle=0), shade=0.7):
        c.fill(kit.ellipse(-110, -330, 100, 44, -18), "#fff8e8", 0.7, 20)
        c.dot(-205, 170, 100, "#f4686c", 0.55, 32)
        c.dot(210, 220, 90, "#8c84b4", 0.35, 32)
        for y in (-320, -284, -248):
            c.fill(
                kit.ribbon(f"M-190 {y + 10}Q-100 {y - 36} 0 {y - 4}Q70 {y - 24} 190 {y + 34}", 1, 6, 4, 6, 1),
                CREASE,
                0.35,
            )
        c.line("M90 170q80 50 180 -4M120 206q70 36 140 6M-300 190q20 50 60 60", CREASE, 4, 0.35)
        c.specks((-240, -400, 220, -280), "#c88868", 30, 6, 0.5)
    with c.at(-70, -185):
        _locks(c, "M0 0Q-100 -90 -210 -10", 20, 16, 20, ["#ffffff", "#fff8e8", "#e8d8c8"])
    with c.at(60, -215):
        _locks(c, "M0 0Q90 40 240 100", 20, 16, 20, ["#ffffff", "#dce2ee", "#aab4cc"])


def _beard(c: Canvas) -> None:
    beard = "M-338 170Q-270 300 -130 270H130Q270 330 338 200C400 480 230 740 0 790C-230 740 -400 480 -338 170Z"
    c.form(beard, kit.linear("#fffaee", "#f4f0ec", "#bcc4d8", angle=0), shade=0.6, angle=90)
    for x, y in c.scatter((-320, 330, 320, 700), 150):
        spine = f"M{x:.0f} {y:.0f}q{x * 0.1 - 22:.0f} 50 0 80t{-x * 0.1:.0f} 70"
        c.fill(
            kit.ribbon(spine, 1, c.rand(4, 15), 1),
            c.pick(["#ffffff", "#ffffff", "#e4d4c4" if x < 0 else "#98a4c4"]),
            0.6,
        )
    c.fill("M-120 300Q-20 340 40 340Q84 344 100 380Q70 362 30 372Q-90 420 -120 300Z", "#8c3850")
    c.form(kit.ribbon("M-112 326Q-70 404 26 372Q74 358 100 384", 8, 36, 26, 6), "#ec949c", shade=0.6)
    for spine, colours in (
        ("M0 0C-80 70 -200 70 -260 -60", ["#ffffff", "#fff8e6", "#ead8c0"]),
        ("M0 0C100 -10 190 70 196 250", ["#eef0f8", "#c4cce0", "#98a4c4"]),
    ):
        with c.at(0, 244):
            c.cast(kit.ribbon(spine, 50, 90, 60, 4), 4, 14, 9, 0.4)
            c.form(kit.ribbon(spine, 50, 90, 60, 4), colours[1], shade=0.6)
            _locks(c, spine, 26, 20, 12, colours)
    for x, y, _ in kit.along("M-70 276C-140 310 -220 290 -262 186", 11):
        x, y = x + c.rand(-14, 14), y + c.rand(-24, 24)
        c.fill(kit.leaf(x, y, 44, c.rand(0, 360)), "#6cac58")
        kit.flower(c, x, y, c.rand(15, 25), c.pick(["#f4688c", "#ffc428", "#ff9cb0"]), "#fff0b0")
    nose = (
        kit.ribbon([(0, -30), (0, 150)], 44, 90)
        + kit.ellipse(0, 180, 72, 68)
        + kit.ellipse(-62, 204, 34)
        + kit.ellipse(62, 208, 34)
    )
    c.cast(nose, 12, 12, 10, 0.3)
    with c.inside(nose, kit.linear("#f8c8a8", "#f4ac98", "#ec8884"), shade=0.6):
        c.fill(kit.ellipse(-22, 160, 22, 15, -30), "#fff4e8", 0.8, 5)


def _sunny_lens(c: Canvas) -> None:
    c.glow(0, 0, 250, "#ffd040", 0.9)
    with c.clip(kit.ellipse(0, 0, 146)):
        c.dot(0, 0, 150, kit.linear("#58b8e8", "#bce8f0", "#fff4b0"))
        c.glow(0, -14, 170, "#ffe860", 1)
        c.fill(kit.star(0, -14, 116, 16, 0.56), "#ffe04c", 0.9)
        c.dot(0, -14, 66, kit.radial("#fff490", "#ffb41c"))
        c.fill(kit.ribbon("M-44 0Q0 -56 44 0", 4, 14, 4), "#8c4420")
        c.line("M-42 -4l-14 -4M-34 -14l-12 -10M-22 -22l-7 -13", "#8c4420", 4)
        c.form(kit.ellipse(70, 140, 140, 66), "#a4d05c", shade=0.4)
        c.form(kit.ellipse(-70, 150, 150, 70), "#70b84c", shade=0.4)
        kit.tree(c, 82, 90, 62)
        c.specks((-110, 96, 80, 146), ["#ffffff", "#f4506c", "#ffe040"], 60, 5)


def _rainy_lens(c: Canvas) -> None:
    with c.clip(kit.ellipse(0, 0, 146)):
        c.dot(0, 0, 150, kit.linear("#323c64", "#66789c", "#a4b8cc"))
        c.fill("M-62 -10Q0 -50 64 6Q0 56 -62 -10Z", "#e4ecf6")
        c.dot(0, 0, 29, kit.radial("#202848", (0.5, "#202848"), (0.55, "#5c90c0"), "#34507c"))
        c.dot(-10, 0, 6, "#ffffff")
        c.fill("M-66 -8Q-30 -22 70 14Q30 -60 -66 -30Z", "#3c4670")
        for x, y, width in ((-70, -84, 190), (70, -60, 200), (0, -46, 190)):
            kit.cloud(c, x, y, width, "#a0aac8", "#3c4470")
        c.dabs((-150, -30, 150, 110), "#e8f4ff", 120, length=32, width=1.8, angle=102, opacity=0.8)
        c.fill(
            "M-150 84q25 14 50 -6q25 18 50 0q25 18 50 0q25 18 50 0q25 18 50 0q25 18 50 0V150H-150Z",
            kit.linear("#78b4d8", "#2c5488"),
        )
        c.fill("M-76 70h52l-12 16h-28ZM-50 66V34l20 32Z", "#fff4e0")


def _spectacles(c: Canvas) -> None:
    c.line("M-320 -20L-340 -14M320 -20L340 -14M-36 -34Q0 -70 36 -34", "#a87428", 14)
    for x, weather in ((-178, _sunny_lens), (178, _rainy_lens)):
        with c.at(x, 0):
            c.cast(kit.ellipse(0, 0, 152), 8, 16, 9, 0.35)
            weather(c)
            c.line(kit.ellipse(0, 0, 148), kit.linear("#f8d878", "#b07c2c", "#6c4424", angle=50), 15)
            c.line("M-144 -34A148 148 0 0 1 -20 -147", "#fff8d8", 4)
            c.line("M-118 -44A126 126 0 0 1 -54 -114", "#ffffff", 10, 0.45)
    for spine, width in (("M236 104Q270 130 284 220T330 470", 30), ("M160 120Q170 170 190 250", 14)):
        c.fill(kit.ribbon(spine, width * 1.4, width, width * 0.6, 4), kit.linear("#68a8d4", "#a8d8f0"), 0.85)
        c.line(spine, "#ffffff", 3, 0.8, dash="34 20")
    for x, y in ((194, 280), (338, 500), (204, 520), (218, 580), (350, 560)):
        c.fill(f"M{x} {y}q20 32 0 34q-20 -2 0 -34Z", kit.linear("#c8e8fc", "#4c8cc4"))
    with c.at(0, -62):
        c.line("M-12 0l-5 8M0 0v6M12 0l5 8M-26 -12l-10 -10", "#2c1c30", 2.5)
        c.dot(-22, -7, 9, "#2c1c30")
        c.form("M-20 0C-22 -36 26 -36 24 0Z", "#e8302c", texture=0)
        for x, y in ((-7, -16), (8, -18), (14, -7), (0, -6)):
            c.dot(x, y, 3.4, "#2c1c30")


def paint(c: Canvas) -> None:
    c.light = Light(-150, "#fff4cc", "#6c6ca4")
    c.finish.vignette = 0.3
    c.background(kit.linear("#ffe9a0", "#fffaf0", "#a4b0cc", angle=-8))
    c.dabs((480, 0, 800, 1200), ["#ffffff", "#7484ac"], 260, length=70, width=3, angle=100, opacity=0.5)
    c.dabs((0, 0, 330, 1200), ["#ffffff", "#ffd860"], 160, length=110, width=10, angle=50, opacity=0.3)
    c.form(kit.ellipse(420, 1240, 480, 300), kit.linear("#e8848c", "#5c688c", angle=0))
    with c.at(392, 510, 1.04, 9):
        _face(c)
        _beard(c)
        _spectacles(c)
