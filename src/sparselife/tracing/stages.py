"""The five stages of one generation, as plain data."""

from dataclasses import dataclass

from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell


@dataclass(frozen=True, repr=False)
class Stages:
    """What the figures draw. `Trace` adds the methods that need those figures."""

    population: Pattern
    """The `Pattern` that the generation starts from."""
    expanded: list[Cell]
    """The nine cells of each member's stamp; fewer beside the wall of a bounded plane."""
    tally: dict[Cell, int]
    """How often each cell was stamped or, with `bits`, the sum of the weights stamped on it."""
    selected: dict[Cell, int]
    """The part of the tally whose cells are members of the next generation."""
    next: Pattern
    """The `Pattern` one generation on, as `sl.evolve` gives it."""
    bits: bool
    """Whether the stamps carry weights."""

    @property
    def rule(self) -> Rule:
        """The `Rule` that selects."""
        return self.population.rule
