"""Small cut-out pictures: the three roles, the envelope and the app's icon."""

from card_art import kit
from card_art.extras._props import GILT, die, envelope
from card_art.kit import Canvas, Finish, Piece

INK = "#2c1a26"


def _outline(c: Canvas, path: str, width: float = 0) -> None:
    """A dark edge for paper inside a pale one for baize."""
    c.finish = Finish(wobble=0, wash=0.4, grain=0.4)
    c.line(path, "#fff2d0", width + 26)
    c.line(path, INK, width + 15)


def paint_brains(c: Canvas) -> None:
    rays = "".join(kit.curve(kit.polar(128, 116, 88, angle), kit.polar(128, 116, 102, angle)) for angle in range(-180, 1, 45))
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
    arm = "M22 140Q40 128 60 138C76 102 136 100 156 148C164 124 160 104 152 88Q128 102 106 88C88 78 94 44 112 30Q136 12 172 28Q190 38 196 62C222 104 244 160 234 200Q228 222 200 224C140 238 80 234 22 214Z"
    _outline(c, arm)
    with c.inside(arm, "#f08c54", texture=0, shade=0.8):
        c.fill("M10 120H54Q38 180 58 240H10Z", "#c82c34")
        c.line("M56 134Q38 180 57 228", INK, 6)
        c.fill("M150 94L200 66L214 92L160 120Z", "#c82c34")
        c.line("M150 94L200 66M214 92L160 120", INK, 5)
        c.line("M80 146Q100 122 128 134", "#ffe4c0", 10, 0.85)
    c.line("M156 148Q162 160 162 172M88 190Q120 204 146 186M152 88Q144 68 126 70M101 56l22 -4M116 32l18 14", INK, 6)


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
        c.cast(kit.ellipse(352, 322, 90), -4, 4, 10, 0.6)
        die(c, 356, 308, 98, 0, "#e8403c", "#fff8e8")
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
