"""A batch: consecutive soups under one rule, which one worker runs and reports as plain data."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from types import ModuleType
from typing import NamedTuple, TypeAlias

import numpy as np

from sparselife.analysis import census
from sparselife.analysis.groups import cost_of_watching
from sparselife.analysis.identity import Identity
from sparselife.analysis.settle import settled_within
from sparselife.analysis.soups import kernel
from sparselife.analysis.soups.recipe import Recipe
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.tally import next_background
from sparselife.engines import costs, fast
from sparselife.engines.tiles.circuit import circuit_for
from sparselife.formats.apgcode import symmetries_of

EXAMPLES = 10

_COMPILED = "sparselife.analysis.soups.compiled"
# What a soup costs without Numba, in the units of `costs`.
_SOUP_COST = costs.LOADING_NUMBA / 25
# Larger clusters seldom come twice, and would fill the memory.
_MAX_CACHED_BYTES = 8 * 100
_CACHED_CLUSTERS = 2**13


class Limits(NamedTuple):
    """Past any of these a soup is given up as unsettled."""

    generation: int
    growth: int
    """The rises in population from one check to the next, summed. Replicators also have falls."""
    work: int
    """The populations of all the generations, summed."""


class Sort(NamedTuple):
    """A sort of object."""

    code: str
    name: str | None
    speed: str | None


# The lifespan, and each object. A soup that has not settled has neither.
Ash: TypeAlias = tuple[int | None, list[Sort]]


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
        ash_of = self._on_a_grid if self.rule.grid else self._on_the_plane()
        lifespans, died, counts = [], 0, Counter[Sort]()
        examples: dict[Sort, list[int]] = {}
        for number in self.numbers:
            lifespan, sorts = ash_of(number)
            lifespans.append(lifespan)
            died += lifespan is not None and not sorts
            counts.update(sorts)
            for sort in set(sorts):
                examples.setdefault(sort, []).append(number)
        wanted = (sort for sort in counts if self.counts_still_lifes or not _is_still(sort))
        finds = [(sort, counts[sort], examples[sort][:EXAMPLES]) for sort in wanted]
        return Outcome(lifespans, died, finds)

    def _on_a_grid(self, number: int) -> Ash:
        soup = self.recipe.pattern(number, self.rule)
        result = settled_within(soup, self.limits.generation, soup.population + self.limits.growth)
        return result.lifespan, [] if result.lifespan is None else _sorts(result.census.objects)

    def _on_the_plane(self) -> Callable[[int], Ash]:
        rule, limits = self.rule, tuple(self.limits)
        odd = next_background(False, rule)
        even = next_background(odd, rule)
        module = compiled_kernel(rule, self.soups_in_job)
        stepper, owner = module.stepper_for(rule) if module else (Pattern(rule=rule), None)
        if module is None:
            fast.record(circuit_for(rule, False), len(self.numbers) * _SOUP_COST)
        run_soup = (module or kernel).run_soup

        sorts_in = cache(lambda shape, period: _sorts_in(shape, period, rule, even))

        def ash_of(number: int, _keeps_the_machine_code: object = owner) -> Ash:
            soup = self.recipe.keys(number)
            lifespan, keys, clusters = run_soup(stepper, odd != even, soup, limits)
            if lifespan == kernel.UNSETTLED:
                return None, []
            shapes, start = keys.tobytes(), 0
            sorts: list[Sort] = []
            for period, move, end in clusters.tolist():
                is_wanted = self.counts_still_lifes or period > 1 or move
                sorts += sorts_in(shapes[8 * start : 8 * end], period) if is_wanted else [_STILL]
                start = end
            # A soup starts on a dead background, which may not be the one that its ash is on.
            return max(int(lifespan), int(even)), sorts

        return ash_of


# Any still life, where they are not counted.
_STILL = Sort("xs", None, None)


def _is_still(sort: Sort) -> bool:
    return census.kind_and_period(sort.code)[0] == "still life"


def compiled_kernel(rule: Rule, soups: int) -> ModuleType | None:
    """The kernel under Numba, if it is to run that many soups."""
    return fast.module_for(_COMPILED, circuit_for(rule, False), soups * _SOUP_COST)


def _sorts(objects: Iterable[Identity]) -> list[Sort]:
    return [Sort(census.code_of(each), each.name, each.speed) for each in objects]


def _sorts_in(shape: bytes, period: int, rule: Rule, background: bool) -> list[Sort]:
    """The objects in a cluster, which the kernel has shown to have that period."""
    is_small = len(shape) <= _MAX_CACHED_BYTES
    return (_in_any_orientation if is_small else _census)(shape, period, rule, background)


def _census(shape: bytes, period: int, rule: Rule, background: bool) -> list[Sort]:
    cells = kernel.cells_from(np.frombuffer(shape, np.int64))
    cluster = Pattern(cells, rule=rule, background=background)
    budget = census.BUDGET + 16 * period * cost_of_watching(2 * len(cells))
    return _sorts(census.census(cluster, budget=budget).objects)


_cached_census = lru_cache(maxsize=_CACHED_CLUSTERS)(_census)


@lru_cache(maxsize=_CACHED_CLUSTERS)
def _in_any_orientation(shape: bytes, period: int, rule: Rule, background: bool) -> list[Sort]:
    """One census serves every orientation that the rule treats alike."""
    x, y = kernel.split(np.frombuffer(shape, np.int64))
    sides = [[(x, y), (-y, x), (-x, -y), (y, -x)] for x in (x, -x)]
    images = (sides[is_mirrored][turns] for is_mirrored, turns in symmetries_of(rule))
    shapes = (np.sort(y * kernel.ROW + x) for x, y in images)
    least = min((keys - keys[0]).tobytes() for keys in shapes)
    return _cached_census(least, period, rule, background)
