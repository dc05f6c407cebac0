"""The tally as taught, run as an engine: slow, and the reference for the others."""

from sparselife.core import checks, tally
from sparselife.core.memory import require_memory
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.core.rule_counts import counts_of
from sparselife.core.storage import CellList
from sparselife.engines.runs import State

# A step makes nine Python tuples a cell, and a table of them.
_BYTES_PER_CELL = 2048


class TallyRun:
    ahead = 0

    def __init__(self, pattern: Pattern, times: int) -> None:
        _require_cell_memory(pattern.population)
        self.left = times
        self._members, self._background, self._rule = set(pattern), pattern.background, pattern.rule
        self._counts = counts_of(int.from_bytes(bytes(self._rule), "little"))

    def work(self) -> None:
        members, background, rule = self._members, self._background, self._rule
        _require_cell_memory(len(members))
        if background or tally.next_background(background, rule):
            members, background = tally.step_on_background(members, background, rule)
        elif rule == LIFE:
            members = tally.step(members)
        elif self._counts is not None:
            members = tally.step_by_counts(members, *self._counts)
        else:
            members = tally.step_by_table(members, rule)
        self._members, self._background, self.left = members, background, self.left - 1

    def now(self) -> State:
        return CellList.of(checks.cell_array(self._members)), self._background

    finish = now


def _require_cell_memory(population: int) -> None:
    require_memory(population * _BYTES_PER_CELL, f"{population:,} cells in the tally")
