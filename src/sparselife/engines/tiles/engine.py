"""Runs the rule's circuit over every patch that has not settled.

`patches` explains the method. This module cuts a run into slices, and looks between them for a
pattern that repeats as a whole.
"""

from collections.abc import Sequence

import numpy as np

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.tally import next_background
from sparselife.engines import costs, fast
from sparselife.engines.tiles import bitmap, patch_arrays
from sparselife.engines.tiles.circuit import Circuit, circuit_for, circuits_for
from sparselife.engines.tiles.patches import HALO, Patches
from sparselife.engines.tiles.storage import SIZE, Tiles, distinct_tiles, tiles_of

# In bursts. 120 generations are a multiple of the commonest periods.
_FIRST_SLICE = 15
_MAX_SLICE_COST = 0.2
# No more generations than this are foreseen, since a run may settle or go to HashLife.
_HORIZON = 1024
_LEAVES_PER_TILE = 3


class TileRun:
    ahead = 0

    def __init__(self, pattern: Pattern, times: int) -> None:
        self.left = times
        self.cost = 0.0
        """Of the work so far."""
        self._rule, self._background = pattern.rule, pattern.background
        self._cells: Tiles | Patches = tiles_of(pattern)
        self._length = _FIRST_SLICE

    @property
    def active(self) -> int:
        """About how many patches the next generation will step."""
        cells = self._cells
        return len(cells.rows) if isinstance(cells, Tiles) else int(np.count_nonzero(cells.dirty))

    @property
    def leaf_count(self) -> int:
        """About how many leaves making a quadtree handles: those of each different tile.

        A row has as many cells as a leaf. Placing a tile costs as much as a few leaves do.
        """
        rows = self._cells.rows
        return int(np.count_nonzero(distinct_tiles(rows)[0])) + _LEAVES_PER_TILE * len(rows)

    @property
    def population(self) -> int:
        return int(np.bitwise_count(self._cells.rows).sum(dtype=np.int64))

    def work(self) -> None:
        if isinstance(self._cells, Patches):
            self._slice(self._cells)
            return
        rule, background = self._rule, self._background
        if self.left <= bitmap.MAX_TIMES:
            circuits = circuits_for(rule, background, self.left)
            if stepped := bitmap.advance(self._cells, circuits):
                self._cells, self._background, self.left = stepped, circuits[-1].next_background, 0
                return
        self.cost += costs.tile_conversion(len(self._cells.rows))
        self._cells = Patches.of(self._cells)
        # Patches may sleep only if all bursts have the same circuits, so the remainder goes first.
        background_repeats = next_background(next_background(background, rule), rule) == background
        if remainder := self.left % HALO or (0 if background_repeats else HALO):
            circuits = circuits_for(rule, background, remainder)
            self._cells = self._stepped(self._cells, circuits, 1)[0].all_dirty()
            self._background = circuits[-1].next_background

    def now(self) -> tuple[Tiles, bool]:
        if isinstance(self._cells, Tiles):
            return self._cells, self._background
        tiles = self._cells.tiles()
        if np.abs(tiles.positions).max(initial=0) >= checks.MAX_COORDINATE // SIZE:
            checks.require_in_reach(tiles.bounds or ())
        return tiles, self._background

    finish = now

    def _slice(self, before: Patches) -> None:
        circuits = circuits_for(self._rule, self._background, HALO)
        self._cells, bursts = self._stepped(before, circuits, min(self._length, self.left // HALO))
        self._length = 2 * bursts
        if not self._cells.dirty.any():
            self.left = 0
        elif self.left and self._cells.has_cells_of(before):
            self.left %= HALO * bursts

    def _stepped(
        self, patches: Patches, circuits: Sequence[Circuit], bursts: int
    ) -> tuple[Patches, int]:
        """The patches after so many bursts, or fewer if that is a lot of work; and how many."""
        circuit, active = circuit_for(self._rule, self._background), self.active
        gates = len(circuit.program)
        foreseen = costs.tile_generation(active, gates, False) * min(self.left, _HORIZON)
        module = fast.module_for(fast.TILES, circuit, foreseen)
        each = len(circuits) * costs.tile_generation(active, gates, module is not None)
        most = max(1, int(_MAX_SLICE_COST / each))
        if bursts > most:
            bursts = most
        if bursts > _FIRST_SLICE and HALO * bursts < self.left:
            bursts -= bursts % _FIRST_SLICE
        patches = (module or patch_arrays).run(patches, circuits, bursts)
        self.left -= len(circuits) * bursts
        self.cost += each * bursts
        fast.record(circuit, each * bursts)
        return patches, bursts
