"""Small cut-out pictures: the three roles, the envelope and the app's icon."""

from card_art import kit
from card_art.extras._props import GILT, PIPS, envelope
from card_art.kit import Canvas, Finish, Piece

INK = "#2c1a26"


def _outline(c: Canvas, path: str, width: float = 0) -> None:
    """A dark edge for paper inside a pale one for baize."""
    c.finish = Finish(wobble=0, wash=0.4, grain=0.4)
    c.line(path, "#fff2d0", width + 26)
    c.line(path, INK, width + 15)


def paint_brains(c: Canvas) -> None:
    rays = "".join(
        kit.curve(kit.polar(128, 116, 88, angle), kit.polar(128, 116, 102, angle)) for angle in range(-180, 1, 45)
    )
    c.line(rays, "#fff2d0", 24)
    glass = "M100 190C98 164 62 154 62 114A66 66 0 0 1 194 114C194 154 158 164 156 190Z"
    cap = "M100 188H156V220Q146 240 128 240Q110 240 100 220Z"
    _outline(c, glass + cap)
    c.line(rays, "#e88c14", 15)
    with c.inside(cap, "#a8a8b8", texture=0):
        c.line("M98 207L158 201M98 224L158 218", INK, 5, 0.8)
    c.fill(glass, kit.radial("#fffce0", "#ffdc48", "#f4a418", centre=(0.46, 0.42), radius=0.62))
    c.line("M118 186L106 126q11 16 22 -2q11 18 22 2L138 186", "#c8640c", 7)
    c.line("M80 108Q84 76 114 67", "#ffffff", 10, 0.9)
    c.line("M100 190H156", INK, 6)


def paint_brawn(c: Canvas) -> None:
    arm = "M20 156Q36 146 52 154C70 118 132 116 158 166C170 140 174 112 168 84L204 58C224 100 244 166 234 204Q228 226 200 228C140 240 80 236 20 220Z"
    fist = "M112 46Q116 24 140 21L176 20Q200 28 206 62Q200 90 168 90Q150 98 130 92Q106 84 112 46Z"
    _outline(c, arm + fist)
    with c.inside(arm + fist, "#f4965c", texture=0, shade=0.6):
        c.fill("M10 130H50Q32 186 52 240H10Z", "#c82c34")
        c.line("M51 150Q33 188 51 232", INK, 6)
        c.line("M76 160Q98 138 126 150", "#ffe4c0", 10, 0.85)
        c.fill("M158 166Q150 214 76 204Q130 198 158 166Z", "#b8482c", 0.7)
    c.line("M158 166L164 182M132 24L128 54M152 22L149 53M171 22L169 46M172 66Q146 60 130 70", INK, 5.5)


def paint_driver(c: Canvas) -> None:
    rim, spokes = kit.ellipse(128, 128, 98), "M34 120Q128 104 222 120M128 128V222"
    c.line(spokes, "#fff2d0", 44)
    _outline(c, rim, 26)
    c.line(spokes, INK, 36)
    c.line(spokes, kit.linear("#fbe7a8", "#d9a548"), 22)
    c.line(rim, INK, 39)
    c.line(rim, kit.linear("#58b4ec", "#2060b8", angle=60), 26)
    c.line("M36 98A97 97 0 0 1 112 31", "#e0f4ff", 7, 0.85)
    c.dot(128, 126, 40, INK)
    c.dot(128, 126, 33, GILT)
    c.form(kit.ellipse(128, 126, 18), "#2c78c8", texture=0)


def paint_envelope(c: Canvas) -> None:
    c.light.shadow = "#6a4034"
    c.finish = Finish(wobble=0.3, wash=0.5, grain=0.6)
    envelope(c)


def paint_icon(c: Canvas) -> None:
    c.finish = Finish(wobble=0, wash=0.4, grain=0.4)
    tile = kit.box(16, 16, 496, 496, 108)
    with c.clip(tile):
        c.background(kit.linear("#3c489c", "#232a68", "#161a44"))
        c.glow(240, 280, 300, strength=0.4)
        c.fill(kit.star(412, 122, 38, 4, 0.3) + kit.star(372, 186, 15, 4, 0.3), "#fbe0a0")
        with c.at(206, 232, turn=-10):
            card = kit.box(-110, -158, 110, 158, 22)
            c.cast(card, 10, 8, 10, 0.6)
            c.fill(card, "#fff4dc")
            with c.clip(kit.box(-95, -143, 95, 143, 11)):
                c.fill(card, kit.linear("#5c3c9c", "#e0607c", "#ffbc68", "#ffbc68"))
                c.glow(0, -44, 120)
                c.fill(kit.crescent(4, -48, 62, -24), "#fff4c0")
                c.fill("M-100 76Q-30 30 100 84V150H-100Z", "#2c8c8c")
                c.fill("M-100 124Q30 64 100 96V150H-100Z", "#1c5468")
        cube = kit.box(276, 246, 432, 402, 32)
        c.cast(cube, -6, 2, 10, 0.6)
        c.form(cube, "#e83c38", texture=0, depth=14, rim=1.8)
        for across, down in PIPS[5]:
            c.dot(353 + across * 41, 323 + down * 41, 16, "#fff8e8")
        shelf = kit.box(52, 400, 460, 444, 14)
        c.cast(shelf, 0, 16, 10, 0.7)
        c.form(shelf, "#d0903c", angle=0, rim=1.8)
    c.line(kit.box(19, 19, 493, 493, 105), kit.linear("#8890d8", "#2c3070"), 6, 0.7)


PIECES = (
    Piece("roles/brains.webp", (256, 256), paint_brains, transparent=True),
    Piece("roles/brawn.webp", (256, 256), paint_brawn, transparent=True),
    Piece("roles/driver.webp", (256, 256), paint_driver, transparent=True),
    Piece("envelope.webp", (720, 480), paint_envelope, transparent=True),
    Piece("icon.png", (512, 512), paint_icon, transparent=True),
)
