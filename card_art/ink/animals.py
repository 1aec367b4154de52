"""Silhouettes of animals. Each is drawn 100 units tall, facing right, with its feet at (0, 0)."""

from card_art.ink.shapes import placed
from card_art.ink.sheet import Sheet
from card_art.kit import Box, blob, ellipse, leaf, polygon, ribbon


def _legs(hind: float, fore: float, top: float, width: float) -> str:
    path = ""
    for step in (-0.14 * top, 0.1 * top):
        path += ribbon(
            [
                (hind, top),
                (hind + 2 + step / 3, top * 0.68),
                (hind - 6 + step * 0.7, top * 0.38),
                (hind - 4 + step, -1),
            ],
            width * 3,
            width * 1.6,
            width * 0.8,
            width * 0.8,
        )
        path += ribbon(
            [(fore, top), (fore - step * 0.6, top * 0.45), (fore - step * 0.8, -1)], width * 2, width, width * 0.8
        )
    return path


def _trunk(rump: float, chest: float, top: float, belly: float) -> str:
    middle, deep = (top + belly) / 2, belly - top
    return blob(
        (rump, middle - deep * 0.1),
        (rump + 11, top),
        (0, top + deep * 0.1),
        (chest - 11, top - 1),
        (chest, middle),
        (chest - 13, belly),
        (-4, belly - deep * 0.1),
        (rump + 10, belly - deep * 0.12),
    )


_ANTLERS = "".join(
    ribbon(tine, 2.2, 0.7)
    for tine in (
        [(31, -88), (22, -102), (25, -122)],
        [(33, -88), (38, -103), (34, -120)],
        [(23, -100), (15, -106), (12, -115)],
        [(37, -100), (44, -105), (47, -113)],
        [(22, -108), (29, -113)],
        [(28, -94), (18, -94), (13, -99)],
    )
)
_DEER = (
    _trunk(-32, 28, -64, -39)
    + _legs(-21, 17, -52, 3.8)
    + ribbon([(18, -54), (27, -68), (31, -84)], 17, 10, 8)
    + ribbon([(31, -85), (38, -83), (46, -79)], 10, 8, 3.5)
    + leaf(29, -87, 15, -140)
    + leaf(31, -88, 13, -105)
    + leaf(-30, -60, 10, -150)
)
_SHAPES = {
    "deer": _DEER,
    "stag": _DEER + _ANTLERS,
    "horse": _trunk(-42, 36, -72, -40)
    + _legs(-29, 23, -56, 5.4)
    + ribbon([(22, -58), (34, -78), (46, -91)], 26, 17, 11)
    + ribbon([(46, -91), (54, -82), (61, -72)], 13, 11, 7)
    + leaf(45, -95, 10, -85)
    + ribbon([(-39, -67), (-50, -56), (-52, -24)], 4, 11, 2),
    "dog": _trunk(-46, 42, -70, -36)
    + _legs(-33, 27, -52, 7.5)
    + ribbon([(28, -58), (45, -85)], 27, 18)
    + ribbon([(46, -88), (58, -87), (74, -83)], 22, 14, 8)
    + leaf(43, -97, 25, 115, 0.5)
    + ribbon([(-42, -64), (-60, -70), (-68, -90)], 8, 7, 2),
    "dog-sitting": blob((-34, -3), (-33, -26), (-14, -50), (-2, -72), (16, -72), (20, -48), (12, -26), (4, -2))
    + ribbon([(13, -48), (15, -22), (16, -3), (22, -2)], 13, 7, 6)
    + ribbon([(-20, -3), (6, -3)], 7, 6)
    + ribbon([(6, -80), (17, -87), (32, -97)], 23, 14, 7)
    + leaf(2, -88, 27, 125, 0.5)
    + ribbon([(-30, -6), (-46, -3), (-60, -8)], 8, 7, 2),
    "fox": _trunk(-50, 48, -68, -32)
    + _legs(-36, 32, -48, 7)
    + ribbon([(34, -54), (56, -70)], 30, 23)
    + ribbon([(56, -72), (70, -68), (90, -62)], 25, 14, 3)
    + leaf(52, -76, 27, -105, 0.5)
    + leaf(60, -76, 25, -80, 0.5)
    + ribbon([(-46, -58), (-80, -46), (-122, -44)], 9, 28, 24, 1),
    "wolf": _trunk(-48, 42, -66, -34)
    + _legs(-34, 27, -50, 7.5)
    + ribbon([(27, -54), (42, -80)], 33, 21)
    + ribbon([(42, -81), (52, -91), (62, -104)], 21, 13, 5)
    + leaf(37, -84, 19, -160, 0.5)
    + ribbon([(-44, -58), (-60, -44), (-68, -18)], 8, 16, 2),
    "cat": blob((-26, -2), (-29, -28), (-12, -54), (2, -70), (18, -66), (21, -42), (17, -20), (21, -1))
    + ellipse(12, -76, 16, 13)
    + polygon((-2, -80), (0, -100), (11, -86))
    + polygon((14, -86), (25, -99), (27, -77))
    + ribbon([(-22, -5), (-44, -6), (-54, -22), (-48, -38)], 8, 7, 5),
    "hare": blob((-38, -4), (-38, -32), (-12, -48), (14, -54), (24, -36), (12, -4))
    + ribbon([(18, -58), (28, -57), (38, -51)], 21, 17, 8)
    + leaf(17, -62, 42, -108, 0.26)
    + leaf(15, -60, 40, -130, 0.26)
    + ribbon([(15, -30), (20, -3), (27, -2)], 10, 5)
    + ellipse(-41, -12, 7),
    "bear": blob((-72, -56), (-54, -90), (-10, -92), (22, -100), (54, -84), (54, -50), (20, -32), (-50, -32))
    + "".join(
        ribbon([(x, -55), (x + lean / 2 - 3, -28), (x + lean, -7), (x + lean + 8, -6)], 36, 22, 13)
        for x, lean in ((-52, -10), (-40, 12), (22, -8), (32, 12))
    )
    + ribbon([(52, -72), (72, -68), (94, -58)], 38, 30, 12)
    + ellipse(62, -89, 6.5),
    "sheep": "".join(
        ellipse(x, y, 24) for x, y in ((-38, -62), (-18, -74), (8, -74), (26, -66), (18, -50), (-6, -48), (-30, -48))
    )
    + _legs(-34, 24, -40, 6)
    + ribbon([(46, -80), (58, -74), (68, -64)], 22, 18, 10)
    + leaf(48, -85, 18, -165),
    "heron": ribbon([(-30, -36), (-10, -50), (8, -60)], 2, 20, 13)
    + ribbon([(6, -60), (15, -71), (7, -84), (11, -95), (18, -96)], 9, 5, 4, 6)
    + ribbon([(17, -96), (38, -92)], 4, 0.5)
    + ribbon([(-6, -44), (-8, -22), (-5, 0)], 2.6, 1.4)
    + ribbon([(-3, -44), (0, -23), (3, 0)], 2.6, 1.4),
    "crow": ribbon([(-66, -22), (-28, -40), (4, -56), (24, -82)], 8, 20, 48, 26)
    + ellipse(28, -85, 16, 14)
    + polygon((38, -93), (66, -83), (38, -78))
    + ribbon([(-4, -36), (-6, -16), (0, 0)], 5, 3)
    + ribbon([(6, -38), (6, -16), (12, 0)], 5, 3),
    "owl": blob(
        (-14, 0),
        (-28, -36),
        (-24, -68),
        (-24, -86),
        (-26, -102),
        (-26, -102),
        (-10, -93),
        (10, -93),
        (26, -102),
        (26, -102),
        (24, -86),
        (24, -68),
        (27, -36),
        (12, 0),
    ),
    "fish": blob((-70, -50), (-10, -82), (60, -76), (100, -50), (100, -50), (56, -24), (-10, -22))
    + polygon((-56, -50), (-110, -88), (-96, -50), (-110, -12))
    + polygon((-20, -76), (-14, -102), (36, -78)),
    "whale": blob((-150, -66), (-90, -62), (0, -96), (110, -98), (160, -66), (140, -22), (50, -4), (-60, -24))
    + leaf(-138, -62, 66, -135, 0.42)
    + leaf(-138, -62, 62, 165, 0.42)
    + leaf(60, -22, 74, 140, 0.28),
}
_WINGS = (
    "M-4 2Q-20 -20 -50 -12Q-24 -28 -8 -12L1 -4Q14 -30 48 -30Q22 -20 8 2L15 5L4 8L-14 13Z",
    "M-3 0Q-22 -12 -48 10Q-30 -22 -6 -10L1 -6Q24 -26 50 0Q24 -13 7 1L13 5L2 7L-12 10Z",
    "M-6 2Q-22 -14 -30 -44Q-8 -26 -1 -6Q6 -30 28 -46Q16 -20 9 -1L20 1L6 8L-22 12Z",
)


def animal(kind: str, x: float, y: float, height: float, *, flip: bool = False, turn: float = 0) -> str:
    return placed(_SHAPES[kind], x, y, height / 100, turn, flip)


def bird(x: float, y: float, span: float = 30, beat: int = 0, *, flip: bool = False, turn: float = 0) -> str:
    """A bird in flight. `beat` picks the set of its wings."""
    return placed(_WINGS[beat % len(_WINGS)], x, y, span / 100, turn, flip)


def birds(c: Sheet, area: Box, count: int = 7, span: float = 26, colour: str = "#3a3846") -> None:
    flock = (
        bird(x, y, span * c.rand(0.55, 1.15), beat, turn=c.rand(-20, 20))
        for beat, (x, y) in enumerate(c.scatter(area, count))
    )
    c.form("".join(flock), colour, line=0, shade=0, loose=0.2)
