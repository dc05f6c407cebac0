"""What the function does on further cases, each run only when it is first needed."""

from dataclasses import dataclass
from functools import cached_property

from sparselife.checker.exercises import SMALL, Case, soups
from sparselife.checker.grids import GridExercise
from sparselife.checker.observation import Observation, observe
from sparselife.checker.runner import Attempt, Runner
from sparselife.core import tally as core_tally
from sparselife.core.storage import Cell

Entry = tuple[bool, int]


@dataclass
class Evidence:
    runner: Runner
    failure: Attempt

    @cached_property
    def probes(self) -> list[Attempt]:
        exercise = self.runner.exercise
        return [self.runner.attempt(exercise.case_for(case)) for case in exercise.probes]

    def probes_at(self, x: int, y: int) -> list[Attempt]:
        case_for = self.runner.exercise.case_for
        return [self.runner.attempt(case_for(case.moved(x, y))) for case in SMALL]

    @cached_property
    def seen(self) -> Observation:
        """The inside of the call on the first probe."""
        return observe(self.runner, self.probes[0].case)

    @cached_property
    def samples(self) -> list[Attempt]:
        """Enough cases to cover nearly every neighbourhood."""
        cases = soups(16, 9)
        if isinstance(self.runner.exercise, GridExercise):
            cases = [Case(case.moved(1, -9).cells, size=(11, 11)) for case in cases]
        elif grid := self.runner.rule.grid:
            centred = (case.moved(-4, -4).cells for case in cases)
            cases = [Case(tuple(c for c in cells if grid.contains(*c))) for cells in centred]
        return [self.failure, *self.probes, *map(self.runner.attempt, cases)]

    def is_interior(self, cell: Cell, case: Case) -> bool:
        """Whether its 3 by 3 square crosses no edge."""
        x, y = cell
        if isinstance(self.runner.exercise, GridExercise):
            return 0 < x < case.size[0] - 1 and 0 < -y < case.size[1] - 1
        grid = self.runner.rule.grid
        return not grid or grid.holds((x - 1, y - 1, x + 1, y + 1))

    @cached_property
    def fates(self) -> dict[Entry, set[bool]]:
        """What became of the cells in each state and neighbourhood. A true rule gives one each."""
        fates: dict[Entry, set[bool]] = {}
        for attempt in self.samples:
            if attempt.returned is not None and attempt.case.times == 1:
                population = set(attempt.case.cells)
                neighbours = core_tally.weighted_tally(population)
                for cell in {*neighbours, *attempt.returned}:
                    if self.is_interior(cell, attempt.case):
                        entry = cell in population, neighbours.get(cell, 0)
                        fates.setdefault(entry, set()).add(cell in attempt.returned)
        return fates


def cells_returned(attempt: Attempt) -> set[Cell]:
    return set(attempt.returned or ())
