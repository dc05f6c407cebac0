"""What the function does on further cases, each run only when it is first needed."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from sparselife.checker.exercises import EXERCISES, SMALL, Case, Exercise, soups, stamps
from sparselife.checker.grids import GridExercise, grid_exercise
from sparselife.checker.observation import Observation, StageCall, observe
from sparselife.checker.runner import Attempt, Outcome, Runner
from sparselife.core import tally as core_tally
from sparselife.core.storage import Cell

Entry = tuple[bool, int]


@dataclass
class Evidence:
    runner: Runner
    failure: Attempt
    _passes: dict[str, bool] = field(default_factory=dict)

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
    def seen_failing(self) -> Observation:
        """The inside of the call that failed."""
        return observe(self.runner, self.failure.case)

    def exercise_of(self, call: StageCall) -> Exercise | None:
        """The exercise that the function is named for, in the terms of this check."""
        exercise = self.runner.exercise
        if isinstance(exercise, GridExercise) and call.name == "step":
            return grid_exercise("step", exercise.form, exercise.edges, call.function)
        return EXERCISES[call.name] if exercise.is_tally and not self.runner.rule.grid else None

    def passes(self, call: StageCall) -> bool:
        """Whether the function passes the check of that exercise."""
        runner, exercise = self.runner, self.exercise_of(call)
        if exercise is None:
            return False
        if call.name not in self._passes:
            own = replace(runner, function=call.function, exercise=exercise, spent=0)
            outcomes = (own.attempt(case).outcome for case in exercise.cases())
            self._passes[call.name] = all(outcome is Outcome.RIGHT for outcome in outcomes)
        return self._passes[call.name]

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
                # One square further out are cells with no neighbours, which have a fate too.
                for cell in {*stamps(neighbours), *attempt.returned}:
                    if self.is_interior(cell, attempt.case):
                        entry = cell in population, neighbours.get(cell, 0)
                        fates.setdefault(entry, set()).add(cell in attempt.returned)
        return fates


def cells_returned(attempt: Attempt) -> set[Cell]:
    return set(attempt.returned or ())
