"""A batch: consecutive soups under one rule, which one worker runs and reports as plain data."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import NamedTuple

import numpy as np

from sparselife.analysis import census
from sparselife.analysis.settle import settled_within
from sparselife.analysis.soups import kernel, on_grid
from sparselife.analysis.soups.naming import Ash, Sort, sorts_in, sorts_of
from sparselife.analysis.soups.recipe import Recipe
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.tally import next_background
from sparselife.engines import costs, fast
from sparselife.engines.tiles.circuit import circuit_for

EXAMPLES = 10

COMPILED = "sparselife.analysis.soups.compiled"
# What a soup costs without Numba, in the units of `costs`.
_SOUP_COST = costs.LOADING_NUMBA / 25


class Limits(NamedTuple):
    """Past any of these a soup is given up as unsettled."""

    generation: int
    growth: int
    """The rises in population from one check to the next, summed. Replicators also have falls."""
    work: int
    """The populations of all the generations, summed."""


class Outcome(NamedTuple):
    """What a batch found."""

    lifespans: list[int | None]
    died: int
    finds: list[tuple[Sort, int, list[int]]]
    """Each sort, how many there were, and the first soups that had one."""


@dataclass(frozen=True)
class Batch:
    rule: Rule
    recipe: Recipe
    numbers: range
    limits: Limits
    counts_still_lifes: bool
    soups_in_job: int
    """Tells a worker whether compiling is worth while."""

    def run(self) -> Outcome:
        ashes = self._on_a_grid() if self.rule.grid else self._on_the_plane()
        lifespans, died, counts = [], 0, Counter[Sort]()
        examples: dict[Sort, list[int]] = {}
        for number, (lifespan, sorts) in zip(self.numbers, ashes, strict=True):
            lifespans.append(lifespan)
            died += lifespan is not None and not sorts
            counts.update(sorts)
            for sort in set(sorts):
                examples.setdefault(sort, []).append(number)
        wanted = (sort for sort in counts if self.counts_still_lifes or not _is_still(sort))
        finds = [(sort, counts[sort], examples[sort][:EXAMPLES]) for sort in wanted]
        return Outcome(lifespans, died, finds)

    def _on_a_grid(self) -> Iterator[Ash]:
        rule, limit = self.rule, self.limits.generation
        module = compiled_kernel(rule, self.soups_in_job) if on_grid.suits(rule) else None
        shortcut = on_grid.GridSoups(module, rule) if module else None
        for number in self.numbers:
            soup = self.recipe.keys(number)
            most = len(soup) + self.limits.growth
            if shortcut and (ash := shortcut.ash_of(soup, limit, most)):
                yield ash
            else:
                end = settled_within(self.recipe.pattern(number, rule), limit, most)
                yield end.lifespan, [] if end.lifespan is None else sorts_of(end.census.objects)

    def _on_the_plane(self) -> Iterator[Ash]:
        rule, limits = self.rule, tuple(self.limits)
        odd = next_background(False, rule)
        even = next_background(odd, rule)
        module = compiled_kernel(rule, self.soups_in_job)
        stepper, _owner = module.stepper_for(rule) if module else (Pattern(rule=rule), None)
        if module is None:
            fast.record(circuit_for(rule, False), len(self.numbers) * _SOUP_COST)
        soups = [self.recipe.keys(number) for number in self.numbers]
        starts = np.cumsum([0, *map(len, soups)], dtype=np.int64)
        ends = (module or kernel).run_soups(
            stepper, odd != even, np.concatenate(soups), starts, limits
        )

        named = cache(lambda shape, period: sorts_in(shape, period, rule, even))
        for lifespan, keys, clusters in ends:
            shapes, start = keys.tobytes(), 0
            sorts: list[Sort] = []
            for period, move, end in clusters.tolist():
                is_wanted = self.counts_still_lifes or period > 1 or move
                sorts += named(shapes[8 * start : 8 * end], period) if is_wanted else [_STILL]
                start = end
            # A soup starts on a dead background, which may not be the one that its ash is on.
            yield None if lifespan == kernel.UNSETTLED else max(int(lifespan), int(even)), sorts


# Any still life, where they are not counted.
_STILL = Sort("xs", None, None)


def _is_still(sort: Sort) -> bool:
    return census.kind_and_period(sort.code)[0] == "still life"


def compiled_kernel(rule: Rule, soups: int) -> ModuleType | None:
    """The kernel under Numba, if it is to run that many soups."""
    return fast.module_for(COMPILED, circuit_for(rule, False), soups * _SOUP_COST)
