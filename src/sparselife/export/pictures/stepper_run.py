"""The generations that a student's function gives for one picture."""

from sparselife.board.stepper import Stepper
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern

MAX_KEPT_CELLS = 20_000_000


class StepperRun:
    """Calls the function once for each generation, since it may be slow, print, or be random.

    A picture reads its frames twice, to measure and to draw, so they are kept. So is the
    generation after each, which `changes` marks.
    """

    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper
        self._kept: dict[int, Pattern] = {}
        self._kept_cells = 0

    @property
    def name(self) -> str:
        return self._stepper.name

    def evolve(self, pattern: Pattern, times: int = 1) -> Pattern:
        first, last = pattern.generation + 1, pattern.generation + times
        if last in self._kept:
            return self._kept[last]
        for generation in range(first, last + 1):
            if generation in self._kept:
                pattern = self._kept[generation]
                continue
            pattern = self._stepper.next_generation(pattern)
            if generation in (first, last):
                self._keep(pattern)
        return pattern

    def _keep(self, pattern: Pattern) -> None:
        self._kept_cells += pattern.population
        if self._kept_cells > MAX_KEPT_CELLS:
            raise LimitError(
                f"By generation {pattern.generation:,} the frames that {self.name} gives hold over "
                f"{MAX_KEPT_CELLS:,} cells in all. Ask for fewer generations."
            )
        self._kept[pattern.generation] = pattern
