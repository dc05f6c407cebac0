"""Cells stored as bits, in the 64 × 64 squares of the plane that hold any."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.memory import require_memory
from sparselife.core.pattern import Pattern, convert_storage, storage_of
from sparselife.core.sort_keys import (
    Indices,
    Integers,
    SortKeys,
    distinct,
    find,
    key_of,
    keys_of,
    pairs_of,
)
from sparselife.core.storage import Bounds, Operation, Storage

Words = NDArray[np.uint64]

SIZE = 64
# A tile is 512 bytes, and a step holds several copies of it.
BYTES_PER_TILE = 4096

# _LOW_BITS[n] has its n lowest bits set.
_LOW_BITS = np.array([(1 << n) - 1 for n in range(SIZE + 1)], np.uint64)


class Tiles:
    """Bit i of rows[k, r] is the cell (64 * tx + i, 64 * ty + r), where positions[k] is (tx, ty).

    No tile is empty, and they are in reading order, so equal sets of cells have equal arrays.
    """

    def __init__(self, keys: SortKeys, rows: Words) -> None:
        """From tiles in reading order, of which the empty ones are dropped."""
        (occupied,) = np.bitwise_or.reduce(rows, axis=1).nonzero()
        self.sort_keys: SortKeys = keys[occupied]
        self.rows: Words = rows.take(occupied, axis=0)
        self.rows.flags.writeable = False

    @staticmethod
    def of(storage: Storage) -> "Tiles":
        if isinstance(storage, Tiles):
            return storage
        if isinstance(storage, TileSource):
            return storage.as_tiles()
        x, y = storage.coordinates().T
        # In reading order the cells of one word are adjacent, so each word is one reduction.
        tx = x >> 6
        starts_word = np.ones(len(x), np.bool_)
        starts_word[1:] = (tx[1:] != tx[:-1]) | (y[1:] != y[:-1])
        starts = np.flatnonzero(starts_word)
        words = np.bitwise_or.reduceat(np.uint64(1) << (x & 63).astype(np.uint64), starts)
        word_keys = keys_of(tx[starts], y[starts] >> 6)
        keys = distinct(word_keys)
        rows = blank_rows(len(keys))
        rows[keys.searchsorted(word_keys), y[starts] & 63] = words
        return Tiles(keys, rows)

    @cached_property
    def positions(self) -> Integers:
        positions = pairs_of(self.sort_keys)
        positions.flags.writeable = False
        return positions

    @cached_property
    def population(self) -> int:
        return int(np.bitwise_count(self.rows).sum(dtype=np.int64))

    @cached_property
    def bounds(self) -> Bounds | None:
        if not len(self.rows):
            return None
        tx, ty = self.positions.T
        left, bottom, right, top = int(tx.min()), int(ty[-1]), int(tx.max()), int(ty[0])
        left_columns = int(np.bitwise_or.reduce(self.rows[tx == left], axis=None))
        right_columns = int(np.bitwise_or.reduce(self.rows[tx == right], axis=None))
        return (
            SIZE * left + (left_columns & -left_columns).bit_length() - 1,
            SIZE * bottom + int(np.flatnonzero(self.rows[ty == bottom].any(axis=0))[0]),
            SIZE * right + right_columns.bit_length() - 1,
            SIZE * top + int(np.flatnonzero(self.rows[ty == top].any(axis=0))[-1]),
        )

    @property
    def nbytes(self) -> int:
        return self.sort_keys.nbytes + self.rows.nbytes

    def contains(self, x: int, y: int) -> bool:
        wanted = key_of(x >> 6, y >> 6)
        index = self.sort_keys.searchsorted(wanted)
        if index == len(self.sort_keys) or self.sort_keys[index] != wanted:
            return False
        return bool(int(self.rows[index, y & 63]) >> (x & 63) & 1)

    def coordinates(self) -> Integers:
        checks.require_listable(self.population)
        tile, row = np.nonzero(self.rows)
        word_x, word_y = SIZE * self.positions[tile, 0], SIZE * self.positions[tile, 1] + row
        # The tiles already run from left to right, so ordering the words by row is enough.
        order = np.argsort(-word_y, kind="stable")
        octets = self.rows[tile, row][order].astype("<u8", copy=False).view(np.uint8)
        used = np.flatnonzero(octets)
        bits = np.flatnonzero(np.unpackbits(octets[used], bitorder="little"))
        bits = 8 * used[bits >> 3].astype(np.int64, copy=False) + (bits & 7)
        word = order[bits >> 6]
        return np.column_stack((word_x[word] + (bits & 63), word_y[word]))

    def cropped(self, bounds: Bounds) -> "Tiles":
        x_min, y_min, x_max, y_max = bounds
        x, y = SIZE * self.positions.T
        touched = (x_min < x + SIZE) & (x <= x_max) & (y_min < y + SIZE) & (y <= y_max)
        x, ys = x[touched, None], y[touched, None] + np.arange(SIZE)
        columns = _LOW_BITS[(x_max + 1 - x).clip(0, SIZE)] & ~_LOW_BITS[(x_min - x).clip(0, SIZE)]
        rows = self.rows[touched] & columns
        rows[(ys < y_min) | (y_max < ys)] = 0
        return Tiles(self.sort_keys[touched], rows)

    def combined(self, other: Storage, operation: Operation) -> "Tiles":
        theirs = Tiles.of(other)
        keys = distinct(np.concatenate((self.sort_keys, theirs.sort_keys)))
        return Tiles(keys, operation(self._rows_at(keys), theirs._rows_at(keys)))

    def _rows_at(self, keys: SortKeys) -> Words:
        """The rows of each of the keys, which include all of our own."""
        rows = blank_rows(len(keys))
        rows[find(keys, self.sort_keys)] = self.rows
        return rows


class TileSource(ABC):
    """A storage that is more compact than tiles, and converts to them without listing cells."""

    @abstractmethod
    def as_tiles(self) -> Tiles: ...


def tiles_of(pattern: Pattern) -> Tiles:
    """The pattern's members as tiles. It keeps them in place of a list of cells."""
    if isinstance(storage := storage_of(pattern), TileSource):
        return storage.as_tiles()
    return convert_storage(pattern, Tiles.of)


def distinct_tiles(rows: Words) -> tuple[Words, Indices]:
    """The rows of each different tile, and the index of each given tile among them."""
    wholes = np.ascontiguousarray(rows).view(f"V{rows.itemsize * SIZE}")[:, 0]
    _, first, index = np.unique(wholes, return_index=True, return_inverse=True)
    return rows[first], index


def blank_rows(tile_count: int) -> Words:
    require_tile_memory(tile_count)
    return np.zeros((tile_count, SIZE), np.uint64)


def require_tile_memory(tile_count: int) -> None:
    require_memory(tile_count * BYTES_PER_TILE, f"{tile_count:,} tiles of 64 by 64 cells")
