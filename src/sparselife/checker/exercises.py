"""The five functions that students write: what each is given, and what it should return."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, ClassVar

from sparselife.checker import answers
from sparselife.checker.answers import Answer
from sparselife.core import tally as core_tally
from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell
from sparselife.core.tally import STAMP
from sparselife.tracing.counts import counts_of

FAR = 10**12
# Under B0 the answer may list the whole grid, for each of some 550 cases.
MAX_B0_AREA = 2500


class NoAnswerError(ValueError):
    """A teacher's reference gave no answer to a case."""

    def __init__(self, message: str, timed_out: bool = False) -> None:
        super().__init__(message)
        self.timed_out = timed_out


@dataclass(frozen=True)
class Case:
    """One input: a population, a list of entries, or the single cell to expand."""

    cells: tuple[Cell, ...]
    times: int = 1
    size: tuple[int, int] = (0, 0)
    """The width and height, for a function that takes rows."""

    def moved(self, dx: int, dy: int) -> "Case":
        return replace(self, cells=tuple((x + dx, y + dy) for x, y in self.cells))


THE_L = Case(((0, 1), (0, 0), (1, 0), (2, 0)))
GLIDER = Case(((1, 2), (2, 1), (0, 0), (1, 0), (2, 0)))
R_PENTOMINO = Case(((1, 2), (2, 2), (0, 1), (1, 1), (1, 0)))

# The fewest cells first, so that the first to fail is a smallest.
NEIGHBOURHOODS = [
    Case(tuple(cell for bit, cell in enumerate(STAMP) if chosen >> bit & 1))
    for chosen in sorted(range(512), key=lambda chosen: (chosen.bit_count(), not chosen & 16))
]
_OFFSETS = [(3, 7), (-9, -5), (-6, 4), (FAR, FAR + 5), (-FAR, FAR), (FAR, -FAR), (-FAR, -FAR)]


def soups(count: int, side: int) -> list[Case]:
    """The same every time, from sparse to dense, with the bottom-left corner at (0, 0)."""
    rng = random.Random(side)
    square = [(x, y) for y in range(side) for x in range(side)]
    densities = [0.2 + 0.6 * number / count for number in range(count)]
    return [Case(tuple(c for c in square if rng.random() < d)) for d in densities]


SMALL = (THE_L, GLIDER, R_PENTOMINO, Case(((0, 1), (1, 1), (2, 1))), Case(((1, 1),)), *soups(8, 4))
# No address space holds even one row of their bounding box, so building one fails at once.
FAR_APART = Case(THE_L.cells + THE_L.moved(10**15, 10**15).cells)


@dataclass(frozen=True)
class Exercise:
    name: str
    parameters: tuple[str, ...]
    result: str
    """What to return, in words."""
    cases: Callable[[], Iterable[Case]]
    arguments: Callable[[Case, Rule], tuple[Any, ...]]
    """New objects each time, since the function may change them."""
    solution: Callable[[Case, Rule], object]
    read: Callable[[object], Answer]
    probes: tuple[Case, ...] = tuple(case.moved(2, 2) for case in SMALL)
    """A few populations for the hints to try. Even a grid of 8 by 8 from the origin holds these."""

    is_tally: ClassVar[bool] = True
    """Whether it is one of the five functions of the tally."""

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    @property
    def takes_population(self) -> bool:
        return "population" in self.parameters

    def case_for(self, population: Case) -> Case:
        """The input that this exercise takes, made from a population."""
        match self.name:
            case "expand":
                return Case(population.cells[-1:] or ((0, 0),))
            case "tally":
                return Case(tuple(stamps(population.cells)))
        return population

    def reader(self, case: Case) -> Callable[[object], Answer]:
        return self.read

    def expected(self, case: Case, rule: Rule) -> Answer:
        return self.read(self.solution(case, rule))

    def answer(self, value: object, case: Case, arguments: tuple[Any, ...], rule: Rule) -> Answer:
        """What a call's value means. `arguments` are as the call left them."""
        if isinstance(value, Pattern) and value.background and (squares := squares_under_b0(rule)):
            value = squares - set(value)
        return self.reader(case)(value)

    def is_changed(self, arguments: tuple[Any, ...], case: Case, rule: Rule) -> bool:
        try:
            return arguments != self.arguments(case, rule)
        except ValueError:  # It now holds arrays, which do not compare.
            return True


def _populations() -> Iterator[Case]:
    yield from (Case(()), THE_L, R_PENTOMINO)
    # Before the many small cases, on each of which a scan of a fixed grid would be slow.
    yield from (case.moved(*offset) for offset in _OFFSETS for case in (THE_L, R_PENTOMINO))
    yield from NEIGHBOURHOODS[1:]
    yield from (soup.moved(-4, -6) for soup in soups(12, 11))
    # Near enough that a scan of the bounding box, which is slow but right, still passes.
    yield from (Case(THE_L.cells + GLIDER.moved(*gap).cells) for gap in [(150, 2), (2, -150)])


def _evolutions() -> Iterator[Case]:
    yield from _populations()
    for times in (0, 2, 3, 4, 7):
        yield from (Case(case.cells, times) for case in (Case(()), GLIDER, *soups(3, 6)))
    yield from (Case(case.cells, 20) for case in (GLIDER, R_PENTOMINO))


def _single_cells() -> Iterator[Case]:
    yield from (Case((cell,)) for cell in [(0, 0), *STAMP, *_OFFSETS])


def _entry_lists() -> Iterator[Case]:
    yield from (Case(tuple(stamps(case.cells))) for case in _populations())
    yield Case(((2, 1),) * 12)  # Any list can be tallied, not only one made of stamps.


def stamps(cells: Iterable[Cell], grid: Grid | None = None) -> list[Cell]:
    if grid:
        return [entry for cell in cells for entry in core_tally.expand_on_grid(cell, grid)]
    return [entry for cell in cells for entry in core_tally.expand(cell)]


def _counts_and_population(case: Case, rule: Rule) -> tuple[dict[Cell, int], set[Cell]]:
    population = set(case.cells)
    if counts_of(rule):
        return core_tally.tally(stamps(case.cells, rule.grid)), population
    if rule.grid:
        return core_tally.weighted_tally_on_grid(population, rule.grid), population
    return core_tally.weighted_tally(population), population


def squares_under_b0(rule: Rule) -> set[Cell]:
    """Every cell of a small grid under B0, where the live cells can be listed. Otherwise none."""
    grid = rule.grid
    is_listed = rule[False, 0] and grid and 0 < grid.width * grid.height <= MAX_B0_AREA
    return every_square(grid) if grid and is_listed else set()


def every_square(grid: Grid) -> set[Cell]:
    x_min, y_min, x_max, y_max = grid.bounds
    return set(product(range(x_min, x_max + 1), range(y_min, y_max + 1)))


def _evolved(case: Case, rule: Rule) -> set[Cell]:
    """The live cells or, if they are endless, the cells that differ from the background."""
    members, background = set(case.cells), False
    for _ in range(case.times):
        members, background = core_tally.step_on_background(members, background, rule)
    return squares - members if background and (squares := squares_under_b0(rule)) else members


EXERCISES = {
    exercise.name: exercise
    for exercise in (
        Exercise(
            "expand",
            ("cell",),
            "the nine (x, y) cells of the 3 by 3 square around the cell",
            _single_cells,
            lambda case, rule: case.cells,
            lambda case, rule: stamps(case.cells, rule.grid),
            answers.read_list,
        ),
        Exercise(
            "tally",
            ("entries",),
            "a dictionary from each cell to the number of times that it is in the list",
            _entry_lists,
            lambda case, rule: (list(case.cells),),
            lambda case, rule: Counter(case.cells),
            answers.read_counts,
        ),
        Exercise(
            "select",
            ("counts", "population"),
            "the (x, y) cells that are alive next, as a set or as the keys of a dictionary",
            _populations,
            _counts_and_population,
            _evolved,
            answers.read_set,
        ),
        Exercise(
            "step",
            ("population",),
            "the (x, y) cells that are alive in the next generation",
            _populations,
            lambda case, rule: (set(case.cells),),
            _evolved,
            answers.read_set,
        ),
        Exercise(
            "evolve",
            ("population", "times"),
            "the (x, y) cells that are alive after that many generations",
            _evolutions,
            lambda case, rule: (set(case.cells), case.times),
            _evolved,
            answers.read_set,
        ),
    )
}
