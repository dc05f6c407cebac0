"""Work counted in generations, never in seconds, so that every machine gives the same answer."""

from collections.abc import Iterator

import numpy as np

from sparselife.analysis.edges import is_within
from sparselife.analysis.stepping import next_generation
from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern, storage_of
from sparselife.core.sort_keys import Integers, distinct, keys_of
from sparselife.core.storage import Cell
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles.storage import SIZE, Tiles

# Each of these takes about as long as a whole generation of a small pattern.
_CELLS_PER_UNIT, _TILES_PER_UNIT, _EDGE_CELLS_PER_UNIT = 1000, 16, 100
_GRID_COST_FACTOR = 2


class Budget:
    """One unit is one generation of a small pattern."""

    def __init__(self, units: int, source: "Budget | None" = None) -> None:
        self.left, self._source = units, source
        self._edge_seen: set[Cell] = source._edge_seen if source else set()

    def share(self, fraction: float) -> "Budget":
        """A budget that draws on this one, up to that fraction of what is left."""
        return Budget(int(self.left * fraction), self)

    def spend(self, units: int) -> bool:
        """Whether there was that much left. If not, nothing is spent."""
        if units > self.left or (self._source and not self._source.spend(units)):
            return False
        self.left -= units
        return True

    def spend_on_edge(self, cells: Integers, grid: Grid | None) -> bool:
        """Cells on a joined edge are copied one by one, and each new one costs a unit."""
        if grid is None or grid.kind == "plane":
            return True
        edge = cells[~is_within(cells, grid, margin=1)]
        if not self.spend(len(edge) // _EDGE_CELLS_PER_UNIT):
            return False
        unseen = {(x, y) for x, y in edge.tolist()} - self._edge_seen
        if is_spent := self.spend(len(unseen)):
            self._edge_seen |= unseen
        return is_spent

    def generations(self, pattern: Pattern) -> Iterator[Pattern]:
        """The pattern and its later generations, until the budget ends."""
        grid = pattern.rule.grid
        while self.spend(cost_of(pattern)):
            if grid and not self.spend_on_edge(np.asarray(pattern), grid):
                return
            yield pattern
            pattern = next_generation(pattern)


def cost_of(pattern: Pattern) -> int:
    """The units that it takes to look at this generation and compute the next."""
    units = 1 + pattern.population // _CELLS_PER_UNIT + _tile_count(pattern) // _TILES_PER_UNIT
    return _GRID_COST_FACTOR * units if pattern.rule.grid else units


def _tile_count(pattern: Pattern) -> int:
    """Without converting to tiles, which may be past the memory budget."""
    storage = storage_of(pattern)
    if isinstance(storage, Tiles):
        return len(storage.rows)
    if isinstance(storage, Quadtree):
        return storage.tile_count
    return len(distinct(keys_of(*(storage.coordinates() // SIZE).T)))
