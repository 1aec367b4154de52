"""Finds the rows, columns and margins of a sheet of cards.

Each side is worked out by itself, from three kinds of evidence. Cut marks in the margins are trusted most, since they
alone tell a card from its bleed. Then come straight edges at equal distances, and last the bare paper between pictures.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gameshelf.importing.sheet_grid import MAX_CUTS, Cuts, SheetGrid

Mask = NDArray[np.bool_]

_LONGEST_SIDE = 2600  # A larger sheet is reduced first.
_BANDS = 240  # Along a cut, the sheet is averaged into this many bands. That evens out grain and noise.
_INK = 22  # How far from the paper's colour a printed pixel is, of 255.
_STEP = 9  # The least change of colour at an edge.
_CLEAR_EDGE = 0.5  # The share of its length along which an edge must show.
_FAINT_EDGE = 0.25  # Enough for one among clear ones, or for cuts whose number was given.
_SHORTEST_EDGE = 0.06  # Of the sheet: that of a card which is alone in its row.
_SLACK = 2  # Pixels by which an edge may miss its place.
_OUTER_EDGES = 5  # How many edges from each end may be the first card's: a page can have a frame or a heading.
_SLIMMEST_CARD = 0.3


class GridFinder:
    """Looks at the sheet once. `grid` is then quick."""

    def __init__(self, sheet: Image.Image) -> None:
        sheet = sheet.reduce(-(-max(sheet.size) // _LONGEST_SIDE))
        self._size = sheet.size
        paper = _paper_colour(sheet)
        self._down, self._across = _Side(sheet.transpose(Image.Transpose.TRANSPOSE), paper), _Side(sheet, paper)

    def grid(self, shape: tuple[int, int] | None = None) -> SheetGrid:
        """`shape` is the rows and the columns, if they are known."""
        if shape:
            return SheetGrid(self._down.cuts_into(shape[0]), self._across.cuts_into(shape[1]))
        rows, columns = self._down.cuts, self._across.cuts
        aspect = columns.size * self._size[0] / (rows.size * self._size[1])
        if not _SLIMMEST_CARD < aspect < 1 / _SLIMMEST_CARD:  # Stripes in one picture.
            rows, columns = replace(rows, count=1, gap=0), replace(columns, count=1, gap=0)
        if rows.count == columns.count == 1 and Cuts(1) in (rows, columns):  # One picture, with a plain sky.
            rows = columns = Cuts(1)
        return SheetGrid(rows, columns)


def _paper_colour(sheet: Image.Image) -> NDArray[np.int16] | None:
    """The colour of much of the sheet's rim. None if pictures reach the rim all round."""
    small = np.asarray(sheet.resize((200, 200), Image.Resampling.NEAREST), np.int16)
    rim = np.concatenate([small[0], small[-1], small[:, 0], small[:, -1]])
    alike = np.abs(rim[:, None] - rim[None, ::8]).max(axis=2) <= _INK // 2
    commonest = alike[:, alike.sum(axis=0).argmax()]
    return np.median(rim[commonest], axis=0).astype(np.int16) if commonest.mean() > 0.3 else None


class _Side:
    """The cuts from left to right of a picture. Places are in pixels, from 0 to its width."""

    def __init__(self, sheet: Image.Image, paper: NDArray[np.int16] | None) -> None:
        self._length = sheet.width
        bands = sheet.resize((sheet.width, min(_BANDS, sheet.height)), Image.Resampling.BOX)
        pixels = np.asarray(bands, np.int16).transpose(2, 0, 1).copy()
        self._ink: Mask = np.ones(pixels.shape[1:], bool)
        if paper is not None:
            self._ink = np.abs(pixels - paper[:, None, None]).max(axis=0) > _INK
        self._solid = _without_lines(self._ink, max(2, sheet.width // 250))
        self._edges, self._strength = self._find_edges(pixels)
        self.cuts = self._find_cuts()

    def cuts_into(self, count: int) -> Cuts:
        found = self.cuts
        if count == found.count:
            return found
        extended, edged = self._with_empty_cells(count), self._by_edges(count)
        likeliest = (extended or edged) if found.count > 1 else (edged or extended)
        return likeliest or Cuts(count, found.before, found.after)

    def _with_empty_cells(self, count: int) -> Cuts | None:
        """The cuts that were found, carried on into the margins, if those have room for the rest."""
        found = self.cuts
        pitch = found.size + found.gap
        before, after = (int(margin / pitch + 0.05) for margin in (found.before, found.after))
        if 0 < (missing := count - found.count) <= before + after:
            after = min(after, missing)
            before = missing - after
            return Cuts(count, max(0, found.before - before * pitch), max(0, found.after - after * pitch), found.gap)
        return None

    def _find_cuts(self) -> Cuts:
        marked, edged = self._by_marks(), self._by_edges()
        if marked and edged and marked.count == edged.count:  # The marks may run down the middle of bare gutters.
            return edged if edged.gap > 0 and not marked.gap and edged.size < marked.size else marked
        if marked and (marked.count > 1 or not edged):
            return marked
        spaced = self._by_gutters()
        if edged and (not spaced or edged.count >= spaced.count):
            return edged
        return spaced or Cuts(1)

    def _cuts(self, count: int, start: float, end: float, gap: float = 0) -> Cuts:
        return Cuts(count, float(start / self._length), float(1 - end / self._length), float(gap / self._length))

    # Cut marks.

    def _by_marks(self) -> Cuts | None:
        """Thin lines that stand alone, at the same places above the pictures and below them."""
        half = len(self._ink) // 2
        thin = self._ink & ~self._solid
        lines = thin[1:] & thin[:-1] & ~_widened(self._solid, 3)[1:]
        pairs = product(_mark_rows(lines[:half]), _mark_rows(lines[:half:-1]))
        found = (self._between_marks(above & _widened(below, 1)) for above, below in pairs)
        return max(filter(None, found), key=lambda cuts: cuts.count, default=None)

    def _between_marks(self, marks: Mask) -> Cuts | None:
        places = np.array([(start + end) / 2 for start, end in _runs(marks)])
        if not 2 <= len(places) <= 2 * MAX_CUTS or self._solid_share(places[0], places[-1]) < 0.85:
            return None
        steps = np.diff(places)
        if np.ptp(steps) <= 2 * _SLACK:
            count, gap = len(steps), 0.0
        elif len(steps) % 2 and max(np.ptp(steps[::2]), np.ptp(steps[1::2])) <= 2 * _SLACK and steps[1] < steps[0]:
            count, gap = len(places) // 2, steps[1::2].mean()
        else:
            return None
        return self._cuts(count, places[0], places[-1], gap) if steps[0] > self._length / (2 * MAX_CUTS) else None

    def _solid_share(self, start: float, end: float) -> float:
        """How much of all that is printed, lines and text aside, lies between two places."""
        amounts = self._solid.mean(axis=0)
        outside = amounts[: int(start)].sum() + amounts[int(end) + 1 :].sum()
        return float(1 - outside / max(amounts.sum(), 0.1 * self._length))  # On a bare page, a heading is still little.

    # Straight edges.

    def _find_edges(self, pixels: NDArray[np.int16]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The places of clear edges, and for every place how much of an edge is near it, from 0 to 1."""
        padded = np.pad(pixels, ((0, 0), (0, 0), (2, 2)), "edge")
        sharp = np.abs(padded[..., 2:-1] - padded[..., 1:-2]).max(axis=0)
        change = np.maximum(sharp, np.abs(padded[..., 3:] - padded[..., :-3]).max(axis=0))  # Scans are blurred.
        beside = np.pad(change, ((0, 0), (5, 5)), "reflect")
        is_edge = change > _STEP + 2 * np.minimum(beside[:, :-10], beside[:, 10:])
        # An edge can show only where something is printed, as in the one row of a sheet that is not empty.
        printed = np.pad(_widened(self._ink, 6).sum(axis=0), (0, 1), "edge")
        has_picture = np.pad(_widened(self._solid, 6).mean(axis=0), (0, 1), "edge") > _SHORTEST_EDGE
        least = np.where(has_picture, _SHORTEST_EDGE * len(is_edge), max(0.45 * printed.max(), 0.1 * len(is_edge)))
        share = is_edge.sum(axis=0) / np.maximum(printed, least)
        share[: _SLACK + 1] = share[-_SLACK - 1 :] = 0
        for start, end in _runs(self._ink.mean(axis=0) > _SHORTEST_EDGE / 2):
            if 6 < end - start < self._length / 20:  # A line of text, which is wider than a rule and no card.
                share[max(0, start - 3) : end + 3] = 0
        sharpness = (sharp * is_edge).sum(axis=0)
        edges = []
        for start, end in _runs(share >= _CLEAR_EDGE):  # One run may hold both sides of a narrow gap.
            first, *_, last = np.flatnonzero(sharpness[start:end] >= 0.6 * sharpness[start:end].max()).repeat(2)
            edges += [start + first, start + last] if last - first > 1 else [start + sharpness[start:end].argmax()]
        for rim, columns in (
            (0, slice(_SLACK + 2)),
            (self._length, slice(-_SLACK - 2, None)),
        ):  # Cards may reach the sheet's own edge.
            if self._ink[:, columns].sum(axis=0).max() > _SHORTEST_EDGE * printed.max():
                edges.append(rim)
                share[rim] = 1
        return np.array(sorted(edges), np.intp), np.maximum.reduce(_shifted(share, 1))

    def _by_edges(self, count: int | None = None) -> Cuts | None:
        """The most cards that have an edge on both sides. Of those, the largest, since a card may have a frame."""
        best: tuple[tuple[int, float], Cuts] | None = None
        for start, end in product(self._edges[:_OUTER_EDGES], self._edges[-_OUTER_EDGES:]):
            if end - start < 0.1 * self._length or self._solid_share(start, end) < 0.85:
                continue
            for number, gap in self._divisions(start, end, count):
                pitch = (end - start + gap) / number
                starts = start + pitch * np.arange(1, number)
                inner = self._strength[np.rint(np.concatenate([starts, starts - gap])).astype(int)]
                if number > 1 and not self._are_edges(inner, given=bool(count)):
                    continue
                rank = number, pitch - gap + (self._length if self._is_gutter(starts, gap) else 0)
                if not best or rank > best[0]:
                    best = rank, self._cuts(number, start, end, gap)
        return best[1] if best else None

    def _divisions(self, start: int, end: int, count: int | None) -> Iterator[tuple[int, float]]:
        """Numbers of cards and gaps to try: no gap, and each that would make the first card end at an edge."""
        for number in [count] if count else range(1, MAX_CUTS + 1):
            if (pitch := (end - start) / number) < 12 and number > 1:
                return
            yield number, 0
            sizes = self._edges - start
            for size in sizes[(sizes > 0.6 * pitch) & (sizes < pitch - 1)] if number > 1 else ():
                yield number, (end - start - number * size) / (number - 1)

    @staticmethod
    def _are_edges(strengths: NDArray[np.float64], *, given: bool) -> bool:
        if given:
            return bool(np.median(strengths) >= _CLEAR_EDGE or strengths.min() >= _FAINT_EDGE)
        return bool(strengths.min() >= _FAINT_EDGE and np.median(strengths) >= _CLEAR_EDGE * 1.2)

    def _is_gutter(self, starts: NDArray[np.float64], gap: float) -> bool:
        """Bare paper and thin lines are no part of a card, though cutting them off makes it smaller."""
        return bool(gap > _SLACK) and bool(
            gap < self._length / 100 or self._ink[:, (starts - gap / 2).astype(int)].mean() < 0.05
        )

    # Bare paper.

    def _by_gutters(self) -> Cuts | None:
        """For drawings without an outline, and scans that lie a little askew."""
        amount = self._ink.sum(axis=0)
        printed = amount > 0.08 * amount.max()
        reach = self._length // 400
        runs = _runs(~_widened(~_widened(printed, reach), reach))
        widest = max((end - start for start, end in runs), default=0)
        runs = [(start, end) for start, end in runs if end - start > 0.4 * widest]
        if not runs or widest < self._length / (2 * MAX_CUTS):
            return None
        middles = np.mean(runs, axis=1)
        pitch = (middles[-1] - middles[0]) / max(1, len(runs) - 1)
        offsets = pitch * np.arange(len(runs))
        start, end = (np.array(runs)[:, 0] - offsets).min(), (np.array(runs)[:, 1] - offsets).max()
        if len(runs) == 1 or end - start > pitch:
            return self._cuts(1, runs[0][0], runs[-1][1])
        return self._cuts(len(runs), max(0, start), min(self._length, end + offsets[-1]), pitch - (end - start))


def _mark_rows(margin: Mask) -> list[Mask]:
    """Rows that may cross the marks, from the paper's edge inwards. A heading or a drawing may lie before or after."""
    return [margin[min(start + 1, end - 1)] for start, end in _runs(margin.sum(axis=1) > 0)[:_OUTER_EDGES]]


def _shifted(values: NDArray[np.generic], reach: int) -> list[NDArray[np.generic]]:
    padded = np.pad(values, [*[(0, 0)] * (values.ndim - 1), (reach, reach)], "edge")
    return [padded[..., shift : shift + values.shape[-1]] for shift in range(2 * reach + 1)]


def _widened(mask: Mask, reach: int) -> Mask:
    return np.asarray(np.logical_or.reduce(_shifted(mask, reach)))


def _without_lines(mask: Mask, reach: int) -> Mask:
    return _widened(~_widened(~mask, reach), reach)


def _runs(mask: Mask) -> list[tuple[int, int]]:
    changes = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(changes[::2], changes[1::2], strict=True))
