"""A bounded grid that is small or crowded, with all of it in one Python integer.

Cells at an edge need their copies in every generation, which tiles can only get by way of a list of
cells. Here the copies are one look-up, in a table made once for the grid.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sparselife.core.grid import Grid
from sparselife.core.memory import require_memory
from sparselife.core.pattern import Pattern, storage_of
from sparselife.core.storage import CellList
from sparselife.engines.runs import State
from sparselife.engines.tiles.circuit import circuit_for

_SMALL_AREA, _LARGEST_AREA, _LONGEST_SIDE = 2**14, 2**22, 2**13
# A larger grid must have one member in this many cells, and a run long enough to list them for.
_CROWDED, _FEW_GENERATIONS = 256, 32
_BYTES_PER_CELL = 32


def suits(pattern: Pattern, grid: Grid, times: int) -> bool:
    area = grid.width * grid.height
    if not 0 < area <= _LARGEST_AREA or max(grid.width, grid.height) > _LONGEST_SIDE:
        return False
    is_crowded = _CROWDED * pattern.population >= area
    return area <= _SMALL_AREA or (is_crowded and times >= _FEW_GENERATIONS)


class WholeGridRun:
    """The rows run on from one to the next, bottom first, with a border of one cell all round."""

    ahead = 0

    def __init__(self, pattern: Pattern, grid: Grid, times: int) -> None:
        self.left = times
        self._row, self._size = row, size = grid.width + 2, (grid.width + 2) * (grid.height + 2)
        require_memory(size * _BYTES_PER_CELL, f"The {size:,} cells of the grid {grid}")
        self._inside, self._copies, self._originals = _layout(grid)
        self._corner = np.array(grid.bounds[:2]) - 1
        bits = np.zeros(size, np.uint8)
        bits[(storage_of(pattern).coordinates() - self._corner) @ (1, row)] = 1
        self._rule, self._ones = pattern.rule.with_grid(None), (1 << size) - 1
        self._state = _packed(bits), pattern.background
        # Brent's cycle detection, as in `bounded`.
        self._checkpoint, self._elapsed, self._interval = self._state, 0, 1

    def work(self) -> None:
        (cells, background), row = self._state, self._row
        if len(self._copies):
            bits = _unpacked(cells, self._size)
            bits[self._copies] = bits[self._originals]
            cells = _packed(bits)
        circuit = circuit_for(self._rule, background)
        cells = circuit.run(self._ones, 1, cells >> row, cells, cells << row) & self._inside
        self._state = cells, circuit.next_background
        self.left -= 1
        self._elapsed += 1
        if self._state == self._checkpoint:
            self.left %= self._elapsed
        if self._elapsed == self._interval:
            self._checkpoint, self._elapsed, self._interval = self._state, 0, 2 * self._interval

    def now(self) -> State:
        cells, background = self._state
        y, x = np.divmod(np.flatnonzero(_unpacked(cells, self._size).view(np.bool_)), self._row)
        return CellList.of(np.column_stack((x, y)) + self._corner), background

    finish = now


@lru_cache(maxsize=4)
def _layout(grid: Grid) -> tuple[int, NDArray[np.intp], NDArray[np.intp]]:
    """The bits of the grid's own cells; those of the border that copy one; and their sources."""
    is_inside = np.pad(np.ones((grid.height, grid.width), np.uint8), 1).ravel()
    left, bottom, row = grid.bounds[0] - 1, grid.bounds[1] - 1, grid.width + 2
    pairs = [
        (bit, (seen[1] - bottom) * row + seen[0] - left)
        for bit in np.flatnonzero(is_inside == 0).tolist()
        if (seen := grid.beyond(left + bit % row, bottom + bit // row))
    ]
    copies, originals = np.array(pairs, np.intp).reshape(-1, 2).T.copy()
    return _packed(is_inside), copies, originals


def _packed(bits: NDArray[np.uint8]) -> int:
    return int.from_bytes(np.packbits(bits, bitorder="little").tobytes(), "little")


def _unpacked(cells: int, size: int) -> NDArray[np.uint8]:
    octets = np.frombuffer(cells.to_bytes(-(-size // 8), "little"), np.uint8)
    return np.unpackbits(octets, bitorder="little")
