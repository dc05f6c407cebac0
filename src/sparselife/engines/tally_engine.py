"""The tally as taught, run as an engine: slow, and the reference for the others."""

from sparselife.core import checks, tally
from sparselife.core.memory import require_memory
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.core.rule_counts import counts_of
from sparselife.core.storage import CellList
from sparselife.engines.runs import OnProgress, State

# A step makes nine Python tuples a cell, and a table of them.
_BYTES_PER_CELL = 2048


def advance(pattern: Pattern, times: int, report: OnProgress) -> State:
    """The members and the background, that many generations on."""
    _require_cell_memory(pattern.population)
    members, background, rule = set(pattern), pattern.background, pattern.rule
    counts = counts_of(int.from_bytes(bytes(rule), "little"))
    for _ in range(times):
        _require_cell_memory(len(members))
        if background or tally.next_background(background, rule):
            members, background = tally.step_on_background(members, background, rule)
        elif rule == LIFE:
            members = tally.step(members)
        elif counts is not None:
            members = tally.step_by_counts(members, *counts)
        else:
            members = tally.step_by_table(members, rule)
        report(1)
    return CellList.of(checks.cell_array(members)), background


def _require_cell_memory(population: int) -> None:
    require_memory(population * _BYTES_PER_CELL, f"{population:,} cells in the tally")
