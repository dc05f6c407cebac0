"""A shortcut, under Numba, to what `settle` finds for a soup on a finite grid.

Such a soup has settled when it is in its cycle. A cell is *busy* if, at some time in the cycle, it
is alive or has enough neighbours for a birth. Live cells that have a busy neighbour in common form
a *cluster*, so a census would never join two clusters. Each is named alone, and names are cached.
A soup that comes near one of `settle`'s limits is left to `settle`.
"""

from functools import lru_cache
from itertools import islice
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sparselife.analysis import census
from sparselife.analysis.budget import cost_of
from sparselife.analysis.edges import has_room, is_within, off_the_grid, onto_the_grid
from sparselife.analysis.groups import cost_of_watching
from sparselife.analysis.soups.kernel import ROW, cells_from, keys_from
from sparselife.analysis.soups.naming import Ash, Sort, sorts_in, sorts_of, transition
from sparselife.core.errors import LimitError
from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.sort_keys import Integers
from sparselife.core.tally import next_background
from sparselife.engines import generations
from sparselife.engines.cycles import Cycle, find_cycle

# Machine code reads a word before the first, and goes on to the end of a vector.
SPARE_WORDS = 16

_MAX_AREA = 2**16
# A census has this many units in which to find the period of the whole pattern.
_UNITS_FOR_PERIOD = census.BUDGET // 4
# Past these, what a census finds in one cluster may depend on the others.
_MAX_POPULATION, _MAX_OBJECT_PERIOD = 2000, 4
# With this much room all round, a cluster of such objects never meets itself round a torus.
_MARGIN = _MAX_OBJECT_PERIOD + 1
_CACHED_CLUSTERS = 2**12
# The first and the last bit of a word are copies of the cells on either side.
_STRIP_WIDTH = 62
_COUNTS = "012345678"


class Layout(NamedTuple):
    """A grid, with a border of one cell, cut into upright strips that are one word wide.

    The grid's cells are numbered in the order of their keys.
    """

    keys: Integers
    bits: Integers
    """Where each cell is in the words."""
    neighbours: Integers
    """The nine cells round each, with -1 beyond a wall."""
    is_edge: NDArray[np.bool_]
    inside: Integers
    """The words in which every cell is alive."""
    copies: Integers
    """Rows of a bit that is no cell's own, and the bit that it copies."""


def suits(rule: Rule) -> bool:
    area = rule.grid.width * rule.grid.height if rule.grid else 0
    return 0 < area <= _MAX_AREA and not next_background(False, rule)


class GridSoups:
    """Runs soups under a rule that `suits`. `module` is `compiled`."""

    def __init__(self, module: ModuleType, rule: Rule) -> None:
        assert rule.grid
        self._module, self._rule, self._layout = module, rule, _layout(rule.grid)
        self._plane, self._is_torus = rule.with_grid(None), rule.grid.kind == "torus"
        _, fewest, _ = transition(self._plane, False)
        self._circuits, self._circuits_owner = module.stepper_for(rule)
        self._busy, self._busy_owner = module.stepper_for(Rule(f"B{_COUNTS[fewest:]}/S{_COUNTS}"))

    def ash_of(self, soup: Integers, limit: int, most_cells: int) -> Ash | None:
        """What `settled_within` would find, or None to ask it."""
        module, layout = self._module, self._layout
        words = _words(layout.bits[layout.keys.searchsorted(soup)], len(layout.inside))
        state = self._circuits[0], layout.inside, layout.copies, words
        lifespan, period, peak = module.run_to_cycle(*state, limit, _UNITS_FOR_PERIOD)
        if not period:
            return None, []
        is_alive = _bits(words)[layout.bits]
        ash = Pattern(cells_from(layout.keys[is_alive]), rule=self._rule)
        units = period * (cost_of(ash) + cost_of_watching(ash.population))
        if units > _UNITS_FOR_PERIOD or ash.population > _MAX_POPULATION:
            return None
        if 2 * lifespan > limit or peak > most_cells:
            return None

        ever_alive, busy = module.envelopes(*state, period, self._busy[0])
        cells = np.flatnonzero(_bits(ever_alive)[layout.bits]).astype(np.int64)
        labels = module.clusters_of(cells, layout.neighbours, _bits(busy)[layout.bits])
        at_edge = set(labels[layout.is_edge[cells]].tolist())
        keys, labels = layout.keys[is_alive], labels[is_alive[cells]]
        sorts: list[Sort] = []
        for label in set(labels.tolist()):
            cluster = keys[labels == label]
            shape = (cluster - cluster[0]).tobytes()
            can_move = _can_move(shape, self._rule) if self._is_torus else label not in at_edge
            if can_move and label not in at_edge:
                sorts += sorts_in(shape, period, self._plane, False)
            elif found := _sorts_on_grid(shape if can_move else cluster.tobytes(), self._rule):
                sorts += found
            else:
                return None
        periods = (census.kind_and_period(sort.code)[1] for sort in set(sorts))
        return (lifespan, sorts) if max(periods, default=1) <= _MAX_OBJECT_PERIOD else None


def _placed(keys: bytes, rule: Rule) -> Pattern:
    return Pattern(onto_the_grid(cells_from(np.frombuffer(keys, np.int64)), rule.grid), rule=rule)


@lru_cache(maxsize=_CACHED_CLUSTERS)
def _can_move(shape: bytes, rule: Rule) -> bool:
    """Whether it has the same names anywhere on a torus, which a census cuts at the widest gap."""
    assert rule.grid
    return has_room(off_the_grid(_placed(shape, rule)), rule.grid, _MARGIN)


@lru_cache(maxsize=_CACHED_CLUSTERS)
def _sorts_on_grid(keys: bytes, rule: Rule) -> list[Sort]:
    """The objects in a cluster, or none if its census is not settled."""
    cluster = _placed(keys, rule)
    if cycle := _cycle_off_the_grid(cluster):
        unbounded = keys_from(np.asarray(cycle.first))
        return sorts_in((unbounded - unbounded[0]).tobytes(), cycle.period, cycle.first.rule, False)
    try:
        found = census.census(cluster)
    except LimitError:
        return []
    return sorts_of(found.objects) if found.settled else []


def _cycle_off_the_grid(cluster: Pattern) -> Cycle | None:
    """The cluster's short cycle on the plane, if the edges never make a difference to it."""
    grid, unbounded = cluster.rule.grid, off_the_grid(cluster)
    assert grid
    if grid.kind not in ("torus", "plane"):
        return None
    cycle = find_cycle(islice(generations(unbounded), _MAX_OBJECT_PERIOD + 1))
    if cycle is None or cycle.after:
        return None
    if grid.kind == "torus":
        return cycle if has_room(unbounded, grid, _MARGIN) else None
    is_inside = all(grid.holds(phase.bounds) for phase in cycle.phases())
    return cycle if is_inside and not any(cycle.displacement) else None


@lru_cache(maxsize=4)
def _layout(grid: Grid) -> Layout:
    (left, bottom, _, _), width, height = grid.bounds, grid.width, grid.height
    y, x = np.divmod(np.arange(width * height, dtype=np.int64), width)
    # The number of the cell that is seen at each position, border included.
    seen = np.pad((y * width + x).reshape(height, width), 1, constant_values=-1)
    for row, column in np.argwhere(seen < 0).tolist():
        if cell := grid.beyond(left + column - 1, bottom + row - 1):
            seen[row, column] = (cell[1] - bottom) * width + cell[0] - left
    neighbours = sliding_window_view(seen, (3, 3)).reshape(-1, 9).copy()

    whole_strips = np.pad(seen, ((0, 0), (0, -width % _STRIP_WIDTH)), constant_values=-1)
    strips = sliding_window_view(whole_strips, 64, axis=1)[:, ::_STRIP_WIDTH]
    shown = np.append(np.full(64, -1), strips.transpose(1, 0, 2))  # After one spare word.
    bits = 64 * (1 + x // _STRIP_WIDTH * (height + 2) + y + 1) + x % _STRIP_WIDTH + 1
    copies = np.setdiff1d(np.flatnonzero(shown >= 0), bits)
    return Layout(
        (y + bottom) * ROW + x + left,
        bits,
        neighbours,
        ~is_within(np.column_stack((x + left, y + bottom)), grid, margin=1),
        _words(bits, len(shown) // 64 + SPARE_WORDS),
        np.column_stack((copies, bits[shown[copies]])),
    )


def _words(bits: Integers, count: int) -> Integers:
    dense = np.zeros(64 * count, np.uint8)
    dense[bits] = 1
    return np.packbits(dense, bitorder="little").view(np.int64)


def _bits(words: Integers) -> NDArray[np.bool_]:
    return np.unpackbits(words.view(np.uint8), bitorder="little").view(np.bool_)
