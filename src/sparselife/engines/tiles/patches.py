"""The form that tiles take while they are being stepped.

A change spreads one cell a generation. So a *patch* of 48 × 64 cells, with a *halo* of 8 of its
neighbours' cells all round, can go 8 generations alone: the halo goes wrong from the outside
in, and the patch stays right. That is a *burst*. With its halo, a patch's row is exactly one word.

If a burst leaves a patch and its halo as they were, the next burst would too, so the patch sleeps
until a change comes that near. This skips every period that divides 8. It holds under B0 as well,
because the background repeats after two generations.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sparselife.core.sort_keys import SortKeys, distinct, find, key_of, keys_of, pairs_of
from sparselife.engines.tiles.storage import SIZE, Tiles, Words, require_tile_memory

Dirty = NDArray[np.uint16]

HALO = 8
WIDTH, HEIGHT = SIZE - 2 * HALO, SIZE
# The columns of a patch in its left neighbour's halo, all of them, and those in the right's.
LEFT_EDGE, WHOLE_ROW = np.uint64(2**HALO - 1), np.uint64(2**WIDTH - 1)
RIGHT_EDGE = LEFT_EDGE << np.uint64(WIDTH - HALO)
# A patch and its neighbours, bottom row first.
AROUND = np.array([key_of(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)])
DIRTY_MASKS = (1 << np.arange(len(AROUND))).astype(np.uint16)

_COLUMNS = np.array([LEFT_EDGE, WHOLE_ROW, RIGHT_EDGE])
# Patches regrouped at a time, which bounds the temporary arrays.
_CHUNK_SIZE = 256


@dataclass(frozen=True, eq=False)
class Patches:
    """For the patch (x, y) of sort_keys[k], bit i of rows[k, r] is the cell (48x + i, 64y + r).

    They are in reading order. Bit n of dirty[k] says that the last change to patch k was in the
    patch at AROUND[n] or in its halo, so that one must take part in the next burst.
    """

    sort_keys: SortKeys
    rows: Words
    dirty: Dirty

    @staticmethod
    def of(cells: Tiles) -> "Patches":
        keys, rows = _regrouped(cells.sort_keys, cells.rows, SIZE, WIDTH)
        return Patches(keys, rows, dirty_bits(rows))

    def tiles(self) -> Tiles:
        cells = Tiles(*_regrouped(self.sort_keys, self.rows, WIDTH, SIZE))
        require_tile_memory(len(cells.sort_keys))
        return cells

    def all_dirty(self) -> "Patches":
        """The same cells, with every one counted as just changed."""
        return Patches(self.sort_keys, self.rows, dirty_bits(self.rows))

    def in_use(self) -> NDArray[np.intp]:
        """The indices of the patches that hold cells, or have only just lost them."""
        return np.flatnonzero(self.rows.any(axis=1) | (self.dirty != 0))

    def has_cells_of(self, other: "Patches") -> bool:
        ours, theirs = self.rows.any(axis=1), other.rows.any(axis=1)
        return np.array_equal(self.sort_keys[ours], other.sort_keys[theirs]) and np.array_equal(
            self.rows[ours], other.rows[theirs]
        )


def dirty_bits(changes: Words) -> Dirty:
    """For each patch, which patches have one of its changed cells in them or their halo."""
    bands = np.bitwise_or.reduceat(changes, [0, HALO, HEIGHT - HALO], axis=1)
    bands[:, 1] |= bands[:, 0] | bands[:, 2]
    is_seen = (bands[:, :, None] & _COLUMNS != 0).reshape(-1, len(AROUND))
    dirty: Dirty = is_seen @ DIRTY_MASKS
    return dirty


def require_patch_memory(patch_count: int) -> None:
    require_tile_memory(patch_count * WIDTH // SIZE)


def _regrouped(keys: SortKeys, rows: Words, old_width: int, width: int) -> tuple[SortKeys, Words]:
    """The same cells, cut into columns of another width. Two old columns cover a new one."""
    xs, ys = pairs_of(keys).T
    first = keys_of(xs * old_width // width, ys)
    last = keys_of(((xs + 1) * old_width - 1) // width, ys)
    new_keys = distinct(np.concatenate((first, last)))
    xs, ys = pairs_of(new_keys).T
    xs, offsets = np.divmod(xs * width, old_width)
    sources = find(keys, keys_of(xs, ys) + np.array([[0], [key_of(1, 0)]]))
    # numpy makes 0 of a shift by a whole word, which is how an absent source gives nothing.
    shifts = np.where(sources < len(keys), (offsets, old_width - offsets), SIZE)
    shifts = shifts.astype(np.uint64)[:, :, None]

    new_rows = np.empty((len(new_keys), HEIGHT), np.uint64)
    for start in range(0, len(new_keys), _CHUNK_SIZE):
        batch = slice(start, start + _CHUNK_SIZE)
        left, right = rows.take(sources[:, batch], axis=0, mode="clip")
        new_rows[batch] = left >> shifts[0, batch] | right << shifts[1, batch]
    new_rows &= np.uint64(2**width - 1)
    return new_keys, new_rows
