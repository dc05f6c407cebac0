"""What the function does on further cases, each run only when it is first needed."""

from dataclasses import dataclass
from functools import cached_property

from sparselife.core import tally as core_tally
from sparselife.core.storage import Cell
from sparselife.teaching.exercises import GLIDER, R_PENTOMINO, THE_L, Case, soups, stamps
from sparselife.teaching.runner import Attempt, Runner

Entry = tuple[bool, int]

_SMALL = [THE_L, GLIDER, R_PENTOMINO, Case(((0, 1), (1, 1), (2, 1))), Case(((1, 1),)), *soups(8, 4)]


@dataclass
class Evidence:
    runner: Runner
    failure: Attempt

    @cached_property
    def probes(self) -> list[Attempt]:
        """A few small cases that even a grid of 8 × 8 from the origin would hold."""
        return self.probes_at(2, 2)

    def probes_at(self, x: int, y: int) -> list[Attempt]:
        return [self.runner.attempt(self.case_for(case.moved(x, y))) for case in _SMALL]

    def case_for(self, population: Case) -> Case:
        """The input that this exercise takes, made from a population."""
        match self.runner.exercise.name:
            case "expand":
                return Case(population.cells[-1:] or ((0, 0),))
            case "tally":
                return Case(tuple(stamps(population.cells)))
        return population

    @cached_property
    def samples(self) -> list[Attempt]:
        """Enough cases to cover nearly every neighbourhood."""
        return [self.failure, *self.probes, *map(self.runner.attempt, soups(16, 9))]

    @cached_property
    def fates(self) -> dict[Entry, set[bool]]:
        """What became of the cells in each state and neighbourhood. A true rule gives one each."""
        fates: dict[Entry, set[bool]] = {}
        for attempt in self.samples:
            if attempt.returned is not None and attempt.case.times == 1:
                population = set(attempt.case.cells)
                neighbours = core_tally.weighted_tally(population)
                for cell in {*neighbours, *attempt.returned}:
                    entry = cell in population, neighbours.get(cell, 0)
                    fates.setdefault(entry, set()).add(cell in attempt.returned)
        return fates


def cells_returned(attempt: Attempt) -> set[Cell]:
    return set(attempt.returned or ())
