"""How many members lie in each block of a window, without listing them."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sparselife.core.pattern import Pattern, storage_of
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import Storage
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles import SIZE, Tiles

Counts = NDArray[np.float32]
# The x and y of a cell in each square, and a number of members in it.
SquareCounts = tuple[Integers, Integers, Counts]

_CHUNK_SIZE = 1 << 20


def block_counts(
    pattern: Pattern, left: int, bottom: int, columns: int, rows: int, shift: int
) -> Counts:
    """The members in each square of side 2^shift, with row 0 at the bottom.

    The one in column i and row j starts at the cell ((left + i) << shift, (bottom + j) << shift).
    """
    counts = np.zeros(rows * columns, np.float32)
    if len(counts):
        x_max, y_max = (left + columns << shift) - 1, (bottom + rows << shift) - 1
        in_view = pattern.cropped((left << shift, bottom << shift, x_max, y_max))
        for x, y, weights in square_counts(storage_of(in_view), shift):
            np.add.at(counts, ((y >> shift) - bottom) * columns + (x >> shift) - left, weights)
    return counts.reshape(rows, columns)


def square_counts(storage: Storage, shift: int) -> Iterator[SquareCounts]:
    """Counts of members by aligned square of side 2^shift. A square may come more than once."""
    if isinstance(storage, Tiles):
        yield from _tile_square_counts(storage, min(1 << shift, SIZE))
    elif isinstance(storage, Quadtree):
        corners, counts = storage.squares(shift)
        yield corners[:, 0], corners[:, 1], counts.astype(np.float32)
    elif storage.population:
        x, y = storage.coordinates().T
        yield x, y, np.ones(len(x), np.float32)


def _tile_square_counts(tiles: Tiles, side: int) -> Iterator[SquareCounts]:
    across = SIZE // side
    masks = np.array([(1 << side) - 1 << shift for shift in range(0, SIZE, side)], np.uint64)
    batch = _CHUNK_SIZE // (SIZE * across)
    for start in range(0, len(tiles.rows), batch):
        corners = SIZE * tiles.positions[start : start + batch]
        in_rows = np.bitwise_count(tiles.rows[start : start + batch, :, None] & masks)
        counts = in_rows.reshape(-1, across, side, across).sum(axis=2, dtype=np.uint16)
        tile, row, column = found = np.nonzero(counts)
        x, y = corners[tile, 0] + side * column, corners[tile, 1] + side * row
        yield x, y, counts[found].astype(np.float32)
