"""A shortcut, under Numba, to what `settle` finds for a soup on a finite grid.

Such a soup has settled when it is in its cycle. A cell is *busy* if, at some time in the cycle, it
is alive or has enough neighbours for a birth. Live cells that have a busy neighbour in common form
a *cluster*, so a census would never join two clusters. Each is named alone, and names are cached.
Ships whose paths cross are one cluster, which is split if they never come near at one time.
A soup that comes near one of `settle`'s limits is left to `settle`.
"""

from functools import lru_cache, reduce
from itertools import islice
from operator import or_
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
from sparselife.core.storage import Bounds
from sparselife.core.tally import next_background
from sparselife.engines import generations
from sparselife.engines.cycles import find_cycle, size_of
from sparselife.formats.apgcode import symmetries_of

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
_ALL_SYMMETRIES = 8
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
        self._near, self._near_owner = module.stepper_for(Rule(f"B{_COUNTS[1:]}/S{_COUNTS}"))

    def ash_of(self, soup: Integers, limit: int, most_cells: int) -> Ash | None:
        """What `settled_within` would find, or None to ask it."""
        module, layout = self._module, self._layout
        words = _words(layout.bits[layout.keys.searchsorted(soup)], len(layout.inside))
        state = self._circuits[module.CIRCUITS], layout.inside, layout.copies, words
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

        ever_alive, busy = module.envelopes(*state, period, self._busy[module.CIRCUITS])
        cells = np.flatnonzero(_bits(ever_alive)[layout.bits]).astype(np.int64)
        labels = module.clusters_of(cells, layout.neighbours, _bits(busy)[layout.bits])
        at_edge = set(labels[layout.is_edge[cells]].tolist())
        live, labels = cells[is_alive[cells]], labels[is_alive[cells]]
        sorts: list[Sort] = []
        for label in set(labels.tolist()):
            cluster, is_at_edge = live[labels == label], label in at_edge
            may_travel = is_at_edge and period > _MAX_OBJECT_PERIOD
            for piece in self._pieces(cluster, period) if may_travel else [cluster]:
                if not (found := self._sorts(layout.keys[piece], period, is_at_edge)):
                    return None
                sorts += found
        periods = (census.kind_and_period(sort.code)[1] for sort in set(sorts))
        return (lifespan, sorts) if max(periods, default=1) <= _MAX_OBJECT_PERIOD else None

    def _pieces(self, cluster: Integers, period: int) -> list[Integers]:
        """Its parts that never have a neighbour in common, or else the whole."""
        module, layout = self._module, self._layout
        labels = module.clusters_of(cluster, layout.neighbours, np.ones(len(layout.keys), np.bool_))
        pieces = [cluster[labels == label] for label in set(labels.tolist())]
        if len(pieces) > 1:
            words = np.array([_words(layout.bits[piece], len(layout.inside)) for piece in pieces])
            state = self._circuits[module.CIRCUITS], layout.inside, layout.copies, words
            if module.stay_apart(*state, period, self._near[module.CIRCUITS]):
                return pieces
        return [cluster]

    def _sorts(self, keys: Integers, period: int, is_at_edge: bool) -> list[Sort]:
        """The objects in a cluster, or none if its census is not settled."""
        shape = (keys - keys[0]).tobytes()
        can_move = _can_move(shape, self._rule) if self._is_torus else not is_at_edge
        if can_move and not is_at_edge:
            return sorts_in(shape, period, self._plane, False)
        return _sorts_on_grid(shape if can_move else keys.tobytes(), self._rule)


def _placed(keys: bytes, rule: Rule) -> Pattern:
    return Pattern(onto_the_grid(cells_from(np.frombuffer(keys, np.int64)), rule.grid), rule=rule)


@lru_cache(maxsize=_CACHED_CLUSTERS)
def _can_move(shape: bytes, rule: Rule) -> bool:
    """Whether it has the same names anywhere on a torus, which a census cuts at the widest gap."""
    assert rule.grid
    return has_room(off_the_grid(_placed(shape, rule)), rule.grid, _MARGIN)


@lru_cache(maxsize=_CACHED_CLUSTERS)
def _sorts_on_grid(keys: bytes, rule: Rule) -> list[Sort]:
    cluster = _placed(keys, rule)
    unbounded = off_the_grid(cluster)
    cells = np.asarray(unbounded)
    shape = keys_from(cells - cells[0]).tobytes()
    cycle = _short_cycle(shape, unbounded.rule)
    if cycle and _ignores_the_edges(cluster, unbounded, cycle):
        sorts = sorts_in(shape, cycle.period, unbounded.rule, False)
        # Ships that fly together may be brought into contact at a corner.
        if len(sorts) == 1 or not (cycle.moves and _has_corners(rule.grid)):
            return sorts
    try:
        found = census.census(cluster)
    except LimitError:
        return []
    return sorts_of(found.objects) if found.settled else []


class _ShortCycle(NamedTuple):
    period: int
    moves: bool
    bounds: Bounds
    """Of all its phases."""


@lru_cache(maxsize=_CACHED_CLUSTERS)
def _short_cycle(shape: bytes, rule: Rule) -> _ShortCycle | None:
    cycle = find_cycle(islice(generations(_placed(shape, rule)), _MAX_OBJECT_PERIOD + 1))
    if cycle is None or cycle.after:
        return None
    bounds = reduce(or_, cycle.phases()).bounds
    assert bounds
    return _ShortCycle(cycle.period, any(cycle.displacement), bounds)


def _ignores_the_edges(cluster: Pattern, unbounded: Pattern, cycle: _ShortCycle) -> bool:
    """Whether a census would find in the cluster just what it finds on the plane."""
    grid = cluster.rule.grid
    assert grid
    if grid.kind == "torus":
        return has_room(unbounded, grid, _MARGIN)
    if grid.kind == "plane":
        (x, y), (left, bottom, right, top) = next(iter(unbounded)), cycle.bounds
        return not cycle.moves and grid.holds((x + left, y + bottom, x + right, y + top))
    # Across the other edges it is seen mirrored or turned. A census unfolds it if it is small
    # beside the grid, and beside its distance from a corner.
    room = min(grid.width, grid.height) - _MARGIN
    if _has_corners(grid):
        cells, bounds = np.asarray(cluster), np.array(grid.bounds, np.int64)
        room = min(room, np.minimum(cells - bounds[:2], bounds[2:] - cells).max(axis=1).min())
    size = max(size_of(unbounded)) + (cycle.period > 1)
    return len(symmetries_of(unbounded.rule)) == _ALL_SYMMETRIES and 2 * size < room


def _has_corners(grid: Grid | None) -> bool:
    """Whether its edges are joined so that a corner has fewer cells round it than other points."""
    return grid is not None and grid.kind in ("cross-surface", "sphere")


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
