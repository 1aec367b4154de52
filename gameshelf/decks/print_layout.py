"""Where cards lie on a printed page, in millimetres. The block of cards is centred, so that backs line up."""

CARD_WIDTH, CARD_HEIGHT = 80, 120
BLEED = 3
ACROSS = DOWN = 2
PER_PAGE = ACROSS * DOWN
# Names the maker of a PDF in which every second page is of backs, so that cutting it up again can leave those out.
CREATOR_WITH_BACKS = "Gameshelf (cards and backs)"

_MARK_DISTANCE, _MARK_LENGTH = 1.5, 5

Point = tuple[float, float]


def card_corner(place: int, page: Point, *, back: bool = False) -> Point:
    """The top left of a card once it is cut. A back lies where its card does when the sheet is turned like a book's."""
    row, column = divmod(place, ACROSS)
    lefts, tops = _starts(page)
    return lefts[-1 - column if back else column], tops[row]


def cut_marks(page: Point) -> list[tuple[Point, Point]]:
    """Short lines in the margins, in line with every cut."""
    lefts, tops = _starts(page)
    xs = [x for left in lefts for x in (left, left + CARD_WIDTH)]
    ys = [y for top in tops for y in (top, top + CARD_HEIGHT)]

    def outside(cuts: list[float]) -> list[Point]:
        near, far = BLEED + _MARK_DISTANCE, BLEED + _MARK_DISTANCE + _MARK_LENGTH
        return [(cuts[0] - far, cuts[0] - near), (cuts[-1] + near, cuts[-1] + far)]

    upright = [((x, start), (x, end)) for x in xs for start, end in outside(ys)]
    return upright + [((start, y), (end, y)) for y in ys for start, end in outside(xs)]


def _starts(page: Point) -> tuple[list[float], list[float]]:
    def along(length: float, card: float, count: int) -> list[float]:
        pitch = card + 2 * BLEED
        return [(length - count * pitch) / 2 + BLEED + index * pitch for index in range(count)]

    return along(page[0], CARD_WIDTH, ACROSS), along(page[1], CARD_HEIGHT, DOWN)
