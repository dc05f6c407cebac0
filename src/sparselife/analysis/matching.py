"""Pattern.find: the copies of a shape that no other cell touches.

Nothing touches a copy just if each of its cells has the same neighbours as in the shape alone. So
the members are indexed by their neighbour bytes. The shape's rarest byte gives the few places where
a copy could be, and the shape's other cells are looked up at those.
"""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from sparselife.analysis.edges import in_one_piece, is_within, seen_at
from sparselife.analysis.identify import own_period
from sparselife.analysis.orientations import ORIENTATIONS, oriented
from sparselife.core.checks import MAX_LISTED_CELLS
from sparselife.core.errors import LimitError
from sparselife.core.neighbours import ORDER
from sparselife.core.pattern import Pattern, with_storage
from sparselife.core.rule import Rule
from sparselife.core.sort_keys import Indices, Integers, SortKeys, find, key_of, keys_of, pairs_of
from sparselife.core.storage import CellList
from sparselife.engines import generations
from sparselife.formats.apgcode import symmetries_of

Bytes = NDArray[np.uint8]

# The most cells that are looked up at a time.
_CHUNK_SIZE = 2**18
# Rows of these sort as bytes just as they do as numbers.
_INDEX = np.dtype(">u4")
# The periods of shapes of up to this many cells are remembered from one call to the next.
_FEW_CELLS, _COMMON_SHAPES = 1000, 256


def matches(pattern: Pattern, shape: Pattern) -> list[Pattern]:
    if not shape:
        raise ValueError("The shape to find has no cells. Give some, or a name such as 'glider'.")
    if pattern.population > MAX_LISTED_CELLS:
        raise LimitError(
            f"{pattern.population:,} cells are too many to search: the limit is "
            f"{MAX_LISTED_CELLS:,}. Take a part with cropped() first."
        )
    members, copies, total = _Index(pattern), set[bytes](), 0
    for form in _forms(shape, pattern.rule.with_grid(None), pattern.background):
        for rows in members.copies_of(form):
            # Round a grid, two placings of a shape may be the same cells.
            new = set(map(np.ndarray.tobytes, rows.astype(_INDEX))) - copies
            copies |= new
            if (total := total + len(new) * len(form)) > MAX_LISTED_CELLS:
                raise LimitError(
                    f"The copies of that shape have over {MAX_LISTED_CELLS:,} cells in all, which "
                    "is too many to list. Take a part of the pattern with cropped() first."
                )
    template = pattern.replace(name="", author="", comments=())
    keys = (members.keys[np.frombuffer(copy, _INDEX)] for copy in sorted(copies))
    return [with_storage(template, CellList(each)) for each in keys]


class _Index:
    """A pattern's members in reading order, with their neighbour bytes."""

    def __init__(self, pattern: Pattern) -> None:
        cells, grid = np.asarray(pattern), pattern.rule.grid
        self.keys, self._grid = keys_of(*cells.T), grid
        self._bytes = _neighbour_bytes(self.keys)
        if grid:
            on_edge = np.flatnonzero(~is_within(cells, grid, margin=1))
            for bit, offset in enumerate(ORDER):
                is_member = self._indices(cells[on_edge] + offset) < len(cells)
                self._bytes[on_edge[is_member]] |= 1 << bit
        # Across a twisted edge the neighbours change places, but not their number.
        # No count equals the last one here, which a failed look-up finds.
        self._counts = np.append(np.bitwise_count(self._bytes), np.uint8(9))
        self._frequencies = np.bincount(self._bytes, minlength=256)
        self._starts = self._frequencies.cumsum() - self._frequencies
        self._by_byte = self._bytes.argsort(kind="stable")

    def copies_of(self, form: Integers) -> Iterator[Indices]:
        """Batches of copies of cells in reading order. A copy is a row of ascending indices."""
        own = _neighbour_bytes(keys_of(*form.T))
        order = self._frequencies[own].argsort(kind="stable")
        # A copy across a twisted edge is another form from each side. So each of those forms
        # must start from the same cells, or none might start on its own side.
        is_twisted = self._grid and self._grid.kind not in ("plane", "torus")
        for first in _outermost(form) if is_twisted else order[:1]:
            order = np.append(first, order[order != first])
            offsets, counts = form[order] - form[first], np.bitwise_count(own[order])
            anchors = self._by_byte[self._starts[own[first]] :][: self._frequencies[own[first]]]
            step = _CHUNK_SIZE // len(form) + 1
            for start in range(0, len(anchors), step):
                yield self._copies_at(anchors[start : start + step], offsets, counts)

    def _copies_at(self, anchors: Indices, offsets: Integers, counts: Bytes) -> Indices:
        places, rows = pairs_of(self.keys[anchors]), anchors[:, None]
        # Most places fail at once, so each pass checks only as many cells as all before it.
        while len(rows) and (done := rows.shape[1]) < len(offsets):
            cells = offsets[done : 2 * done, None] + places
            indices = self._indices(cells.reshape(-1, 2)).reshape(-1, len(places)).T
            fits = (self._counts[indices] == counts[done : 2 * done]).all(axis=1)
            places, rows = places[fits], np.hstack((rows, indices))[fits]
        rows = np.sort(rows, axis=1)
        # Round a grid, two cells of a shape may land on the same one.
        distinct: Indices = rows[np.diff(rows, axis=1).all(axis=1)]
        return distinct

    def _indices(self, positions: Integers) -> Indices:
        """The index of the member that is seen at each position, or else the population."""
        cells = seen_at(positions, self._grid) if self._grid else positions
        return find(self.keys, keys_of(*cells.T))


def _outermost(form: Integers) -> Indices:
    """Up to eight cells, which are the same ones however the form is turned or mirrored."""
    less, more = np.sort(np.abs(2 * form - form.min(axis=0) - form.max(axis=0)), axis=1).T
    is_furthest = more == more.max()
    return np.flatnonzero(is_furthest & (less == less[is_furthest].max()))


def _neighbour_bytes(keys: SortKeys) -> Bytes:
    """Of cells in reading order, on the endless plane."""
    result = np.zeros(len(keys), np.uint8)
    for start in range(0, len(keys), _CHUNK_SIZE):
        chunk, own = keys[start : start + _CHUNK_SIZE], result[start : start + _CHUNK_SIZE]
        for dy in (1, 0, -1):
            # The three cells of a row are consecutive, so one search serves them all.
            indices = keys.searchsorted(chunk + key_of(-1, dy))
            for dx in (-1, 0, 1):
                is_member = keys.take(indices, mode="clip") == chunk + key_of(dx, dy)
                indices += is_member
                if dx or dy:
                    own |= is_member.view(np.uint8) << ORDER.index((dx, dy))
    return result


def _forms(shape: Pattern, rule: Rule, background: bool) -> Iterator[Integers]:
    """Each orientation and phase of the shape, once."""
    cells, symmetries = in_one_piece(shape), symmetries_of(rule)
    evolved, seen = set[bytes](), set[bytes]()
    # Under a positional rule, an orientation may have phases of its own.
    for start in (oriented(cells, each) for each in ORIENTATIONS):
        if _digest(start) in evolved:
            continue
        evolved.update(_digest(oriented(start, each)) for each in symmetries)
        for phase in _phases(Pattern(start, rule=rule, background=shape.background), background):
            for form in (oriented(np.asarray(phase), each) for each in symmetries):
                if (digest := _digest(form)) not in seen:
                    seen.add(digest)
                    yield form


def _digest(form: Integers) -> bytes:
    return blake2b(form.tobytes()).digest()


def _phases(shape: Pattern, background: bool) -> Iterator[Pattern]:
    """Those on that background. If it never gets there by repeating, it is put there first."""
    flashes = shape.rule[False, 0] and not shape.rule[True, 255]
    if not (flashes and _period(shape)):
        shape = shape.replace(background=background)
    phases = islice(generations(shape), _period(shape) or 1)
    return (phase for phase in phases if phase.background == background)


def _period(shape: Pattern) -> int | None:
    if shape.population > _FEW_CELLS:
        return own_period(shape)
    return _common_period(shape, shape.rule)


@lru_cache(maxsize=_COMMON_SHAPES)
def _common_period(shape: Pattern, rule: Rule) -> int | None:
    """The rule is in the key because `==` ignores it."""
    return own_period(shape)
