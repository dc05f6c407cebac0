"""Each square's age, trail or tally, as a step of its scale. `js/board/levels.ts` is the twin.

On a live background, all three are of the members: the cells that differ from it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sparselife.board.lookback import COLOURING
from sparselife.core.pattern import Pattern, storage_of
from sparselife.core.sort_keys import Integers
from sparselife.core.tally import STAMP
from sparselife.engines.grids.bounded import cached_copies
from sparselife.engines.tiles import Tiles, tiles_of


class Steps(NamedTuple):
    """The squares that have a colour, and the index of each one's colour in the scale."""

    x: Integers
    y: Integers
    steps: Integers
    is_member: NDArray[np.bool_] | None = None
    """Only for the tally, whose steps do not tell."""


def steps_of(colouring: str, pattern: Pattern, earlier: Sequence[Pattern]) -> Steps:
    """`earlier` are the generations before `pattern`, oldest first."""
    if colouring == "tally":
        return _tally(pattern)
    history = [tiles_of(each) for each in (pattern, *reversed(earlier))]
    bands = (_ages if colouring == "age" else _trails)(history)
    cells = [band.coordinates() for band in bands]
    x, y = np.concatenate(cells).T
    return Steps(x, y, np.repeat(np.arange(len(cells), dtype=np.int64), list(map(len, cells))))


def _ages(history: list[Tiles]) -> Iterator[Tiles]:
    """The cells of each step of the scale. `history` is newest first."""
    unbroken, checked = history[0], 0
    for most in COLOURING["scales"]["age"]["upTo"]:
        if most >= len(history):
            yield unbroken
            return
        older = unbroken
        for earlier in history[checked + 1 : most + 1]:
            older = older.combined(earlier, np.bitwise_and)
        yield unbroken.combined(older, np.bitwise_xor)
        unbroken, checked = older, most


def _trails(history: list[Tiles]) -> Iterator[Tiles]:
    seen, checked = history[0], 0
    yield seen
    for most in COLOURING["scales"]["trail"]["upTo"][1:]:
        wider = seen
        for earlier in history[checked + 1 : most + 1]:
            wider = wider.combined(earlier, np.bitwise_or)
        yield wider.combined(seen, np.bitwise_xor)
        seen, checked = wider, most


def _tally(pattern: Pattern) -> Steps:
    cells, grid = storage_of(pattern).coordinates(), pattern.rule.grid
    if grid:
        low, high = np.array(grid.bounds, np.int64).reshape(2, 2)
        on_edge = cells[((cells == low) | (cells == high)).any(axis=1)].tolist()
        copies = [copy for cell in on_edge for copy in cached_copies(grid)(*cell)]
        cells = np.concatenate((cells, np.array(copies, np.int64).reshape(-1, 2)))
    # Numbering only the columns and rows in use lets one integer name a square.
    xs, ys = (np.unique([axis - 1, axis, axis + 1]) for axis in cells.T)
    squares = xs.searchsorted(cells[:, 0]).astype(np.int64) * len(ys) + ys.searchsorted(cells[:, 1])
    entries = np.concatenate([squares + dx * len(ys) + dy for dx, dy in STAMP])
    stamped, counts = np.unique(entries, return_counts=True)
    columns, rows = np.divmod(stamped, max(1, len(ys)))
    x, y = xs.take(columns.astype(np.intp)), ys.take(rows.astype(np.intp))
    kept = (low[0] <= x) & (x <= high[0]) & (low[1] <= y) & (y <= high[1]) if grid else slice(None)
    steps = counts.astype(np.int64) - 1
    return Steps(x[kept], y[kept], steps[kept], np.isin(stamped, squares)[kept])
