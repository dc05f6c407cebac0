"""Tells which groups of cells are objects: those that, left alone, come back as they are."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

import numpy as np

from sparselife.analysis.budget import Budget
from sparselife.analysis.edges import ignores_the_edges, off_the_grid, onto_the_grid
from sparselife.analysis.groups import Groups
from sparselife.analysis.identity import Identity, identity_of
from sparselife.core.pattern import Pattern, with_storage
from sparselife.core.rule import Rule
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import Cell, CellList
from sparselife.engines import evolve
from sparselife.engines.cycles import Cycle, find_cycle

# How long past the watch a group may take to repeat, while its sparks die out.
_EXTRA_GENERATIONS = 70
_GROUPS_PER_UNIT = 10
# Groups of up to this many cells are remembered from one census to the next.
_FEW_CELLS, _COMMON_SHAPES = 64, 1024


@dataclass(frozen=True)
class Found:
    identity: Identity
    cycle: Cycle
    """Shared by all the objects of one shape."""
    offset: Cell
    """From where the cycle has the object to where it is."""


class ObjectFinder:
    """Evolves each shape once, however many groups have it."""

    def __init__(self, pattern: Pattern, budget: Budget) -> None:
        self._pattern, self._budget = pattern, budget
        self._plane = Pattern(rule=pattern.rule.with_grid(None), background=pattern.background)
        self._cycles: dict[tuple[bytes, Rule, int], Cycle | None] = {}
        self._identities: dict[Cycle, Identity] = {}

    def objects(self, groups: Groups) -> list[Found]:
        """The objects among the groups, in reading order."""
        while True:
            parts, limit = groups.cells(), groups.watched + _EXTRA_GENERATIONS
            found, has_joined = {}, False
            # Small ones first: if the budget ends, it is on a large one that has not settled.
            for index in sorted(range(len(parts)), key=lambda index: len(parts[index])):
                cycle, offset = self._cycle_of(parts[index], limit)
                if cycle and not cycle.after:
                    found[index] = cycle, offset
                elif cycle and cycle.first:
                    # A spark that is already fading affects nothing, but is part of its object.
                    cells = onto_the_grid(_start_in_cycle(cycle) + offset, self._pattern.rule.grid)
                    has_joined |= groups.join(cells)
            if not (has_joined and self._budget.spend(len(parts) // _GROUPS_PER_UNIT + 1)):
                return [self._found(parts[index], *found[index]) for index in sorted(found)]

    def _cycle_of(self, cells: Integers, limit: int) -> tuple[Cycle | None, Cell]:
        if (grid := self._pattern.rule.grid) is None:
            return self._on_the_plane(cells, limit)
        part = _with_cells(self._pattern, cells)
        unbounded = off_the_grid(part)
        cycle, offset = self._on_the_plane(np.asarray(unbounded), limit)
        history = self._budget.generations(part)
        if cycle and ignores_the_edges(unbounded, grid, history, cycle.after + cycle.period):
            return cycle, offset
        return self._cached_cycle(self._pattern, cells, limit), (0, 0)

    def _on_the_plane(self, cells: Integers, limit: int) -> tuple[Cycle | None, Cell]:
        x, y = cells[0].tolist()
        return self._cached_cycle(self._plane, cells - cells[0], limit), (x, y)

    def _cached_cycle(self, template: Pattern, cells: Integers, limit: int) -> Cycle | None:
        key = cells.tobytes(), template.rule, limit
        if key not in self._cycles:
            if template.rule.grid or len(cells) > _FEW_CELLS or self._budget.left < _ample(limit):
                cycle = _cycle(_with_cells(template, cells), limit, self._budget)
            else:
                cycle, units = _common_cycle(*key, template.background)
                self._budget.spend(units)
            self._cycles[key] = cycle
        return self._cycles[key]

    def _found(self, cells: Integers, cycle: Cycle, offset: Cell) -> Found:
        if cycle not in self._identities:
            self._identities[cycle] = (
                _common_identity if len(cells) <= _FEW_CELLS else identity_of
            )(cycle)
        identity = replace(self._identities[cycle], pattern=_with_cells(self._pattern, cells))
        return Found(identity, cycle, offset)


def _cycle(pattern: Pattern, limit: int, budget: Budget) -> Cycle | None:
    return find_cycle(islice(budget.generations(pattern), limit + 1))


def _ample(limit: int) -> int:
    """A budget for that many generations of any small group that is not exploding."""
    return 3 * (limit + 1)


@lru_cache(maxsize=_COMMON_SHAPES)
def _common_cycle(
    shape: bytes, rule: Rule, limit: int, background: bool
) -> tuple[Cycle | None, int]:
    """With the units that it took. Each census pays those, so the cache affects only its speed."""
    cells, budget = np.frombuffer(shape, np.int64).reshape(-1, 2), Budget(_ample(limit))
    cycle = _cycle(Pattern(cells, rule=rule, background=background), limit, budget)
    return cycle, _ample(limit) - budget.left


_common_identity = lru_cache(maxsize=_COMMON_SHAPES)(identity_of)


def _with_cells(template: Pattern, cells: Integers) -> Pattern:
    return with_storage(template, CellList.of(cells))


@lru_cache(maxsize=256)
def _start_in_cycle(cycle: Cycle) -> Integers:
    """The cells that there would have been at the start, had it always been in its cycle."""
    laps = -(-cycle.after // cycle.period)
    later = evolve(cycle.first, laps * cycle.period - cycle.after)
    dx, dy = cycle.displacement
    return np.asarray(later.moved(-laps * dx, -laps * dy))
