"""The protocol of a pattern's storage, and its simplest implementation: a sorted list."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from sparselife.core.sort_keys import Integers, SortKeys, distinct, find, key_of, keys_of, pairs_of

Cell = tuple[int, int]
Bounds = tuple[int, int, int, int]
# A set operation, written with &, |, ^ and ~ so that it serves arrays of bools and of words alike.
Operation = Callable[[NDArray[Any], NDArray[Any]], NDArray[Any]]

_CHUNK_SIZE = 2**15


class Storage(Protocol):
    """An immutable set of cells. Coordinates given to it are within reach."""

    @property
    def population(self) -> int: ...

    @property
    def bounds(self) -> Bounds | None: ...

    @property
    def nbytes(self) -> int: ...

    def contains(self, x: int, y: int) -> bool: ...

    def coordinates(self) -> Integers:
        """A new (n, 2) array of the cells, in reading order."""

    def cropped(self, bounds: Bounds) -> "Storage": ...

    def combined(self, other: "Storage", operation: Operation) -> "Storage":
        """The cells for which operation(in self, in other) holds."""


class CellList:
    """Cells listed in reading order: 16 bytes each, however they are scattered."""

    def __init__(self, keys: SortKeys) -> None:
        self._keys = keys

    @classmethod
    def of(cls, cells: Integers) -> Self:
        """From an (n, 2) array in any order, perhaps with repeats."""
        return cls(distinct(keys_of(cells[:, 0], cells[:, 1])))

    @classmethod
    def of_runs(cls, xs: Integers, ys: Integers, lengths: Integers) -> Self:
        """From runs of cells that go right from (x, y), in reading order and not overlapping."""
        ends, firsts = lengths.cumsum(), keys_of(xs, ys)
        keys = np.full(int(lengths.sum()), key_of(1, 0))
        firsts[1:] -= firsts[:-1] + key_of(1, 0) * (lengths[:-1] - 1)
        keys[ends - lengths] = firsts
        # Each key is now its difference from the last. Chunks keep numpy from copying them all.
        for start in range(0, len(keys), _CHUNK_SIZE):
            chunk = keys[start : start + _CHUNK_SIZE + 1]
            chunk[:] = chunk.cumsum()
        return cls(keys)

    @property
    def population(self) -> int:
        return len(self._keys)

    @cached_property
    def bounds(self) -> Bounds | None:
        if not self.population:
            return None
        xs, rows = self._keys.imag, self._keys.real
        return int(xs.min()), -int(rows[-1]), int(xs.max()), -int(rows[0])

    @property
    def nbytes(self) -> int:
        return self._keys.nbytes

    def contains(self, x: int, y: int) -> bool:
        index = self._keys.searchsorted(key_of(x, y))
        return bool(index < self.population and self._keys[index] == key_of(x, y))

    def coordinates(self) -> Integers:
        return pairs_of(self._keys)

    def cropped(self, bounds: Bounds) -> "CellList":
        x_min, y_min, x_max, y_max = bounds
        start = self._keys.searchsorted(key_of(x_min, y_max))
        stop = self._keys.searchsorted(key_of(x_max, y_min), side="right")
        band = self._keys[start:stop]
        return CellList(band[(x_min <= band.imag) & (band.imag <= x_max)])

    def combined(self, other: Storage, operation: Operation) -> "CellList":
        theirs = (other if isinstance(other, CellList) else self.of(other.coordinates()))._keys
        indices = find(self._keys, theirs)
        is_shared = indices < self.population
        in_other = np.zeros(self.population, np.bool_)
        in_other[indices[is_shared]] = True
        kept = self._keys[operation(np.ones_like(in_other), in_other)]
        added = theirs[~is_shared & operation(is_shared, np.ones_like(is_shared))]
        return CellList(np.insert(kept, kept.searchsorted(added), added))
