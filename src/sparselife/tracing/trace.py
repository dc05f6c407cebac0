"""One generation of the tally, with every stage kept as plain data."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sparselife.board.view import STAGES
from sparselife.core import checks, words
from sparselife.core import tally as core_tally
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Cells, Pattern, storage_of, with_storage
from sparselife.core.rule import Rule, RuleLike
from sparselife.core.storage import Cell
from sparselife.tracing import trace_files
from sparselife.tracing.counts import counts_of
from sparselife.tracing.trace_figure import trace_figure

# Nine Python tuples a member: this many take about 100 MB.
MAX_POPULATION = 100_000


@dataclass(frozen=True, repr=False)
class Trace:
    """The five stages of one generation, each in reading order. `sl.trace` makes one."""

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

    def why(self, cell: Sequence[int]) -> str:
        """A sentence that says what becomes of a cell, and why."""
        x, y = checks.cell(cell)
        if self.rule.grid and not self.rule.grid.contains(x, y):
            return f"{x, y} is outside the grid."
        total = self.tally.get((x, y), 0)
        alive, alive_next = self.population.is_alive(x, y), self.next.is_alive(x, y)
        state, fate = "alive" if alive else "not alive", words.fate(alive, alive_next)
        counts = counts_of(self.rule)
        if self.bits or counts is None:
            byte = total ^ 255 if self.population.background else total
            return (
                f"{x, y} is {state} and its neighbour byte is {byte} ({byte:08b}). Entry {byte} of "
                f"the {'live' if alive else 'dead'} table is {alive_next:d}, so it {fate}."
            )
        if not total:
            return f"{x, y} was never stamped, so it {fate}."
        link = "but" if not alive_next and counts.keeps(total, not alive) else "and"
        return f"{x, y} was stamped {words.times(total)} {link} is {state}, so it {fate}."

    def save(self, path: str | os.PathLike[str], *, stage: str | None = None) -> None:
        """Write a strip of the five stages, or the one `stage`, as .svg, .pdf or .png.

        The last two need the `print` extra.
        """
        trace_files.save(self, path, stage)

    def save_steps(self, path: str | os.PathLike[str]) -> list[Path]:
        """Write a figure a stage, with the expansion a cell at a time, and return their paths.

        "l.svg" gives l-01-population.svg, l-02-expand.svg and so on, all of one size.
        """
        return trace_files.save_steps(self, path)

    def __repr__(self) -> str:
        values = self.population, self.expanded, self.tally, self.selected, self.next
        sizes = (f"{stage} {len(value):,}" for stage, value in zip(STAGES, values, strict=True))
        return f"<Trace: {' → '.join(sizes)}, {self.rule}{', in bits' if self.bits else ''}>"

    def _repr_html_(self) -> str:
        return trace_figure(self).html()

    def _repr_svg_(self) -> str:
        return trace_figure(self).svg()


def trace(cells: Cells, rule: "RuleLike | None" = None, *, bits: bool | None = None) -> Trace:
    """One generation, stage by stage: population, expand, tally, select, next.

    With `bits` the stamps carry weights, so that the tally is each cell's neighbour byte. That is
    the default only where counting is not enough.

    >>> trace([(2, 0), (1, 0), (0, 0), (0, 1)]).selected
    {(0, 1): 3, (0, 0): 3, (1, 0): 4, (1, -1): 3}
    """
    pattern = Pattern(cells, rule=rule)
    bits = _uses_bits(pattern, bits)
    generation = checks.generation_number(pattern.generation + 1)
    if pattern.population > MAX_POPULATION:
        raise LimitError(
            f"{pattern.population:,} cells are too many to trace: the limit is "
            f"{MAX_POPULATION:,}. Take a part with cropped() first."
        )

    members = set(pattern)
    if grid := pattern.rule.grid:
        expanded = [entry for cell in pattern for entry in core_tally.expand_on_grid(cell, grid)]
        totals = (
            core_tally.weighted_tally_on_grid(members, grid) if bits else core_tally.tally(expanded)
        )
    else:
        expanded = [entry for cell in pattern for entry in core_tally.expand(cell)]
        totals = core_tally.weighted_tally(members) if bits else core_tally.tally(expanded)
    # Both modes select the same cells, and this step works for every rule.
    kept, background = core_tally.step_on_background(members, pattern.background, pattern.rule)
    after = with_storage(pattern, storage_of(Pattern(kept)))
    return Trace(
        population=pattern,
        expanded=expanded,
        tally={cell: totals[cell] for cell in words.in_reading_order(totals)},
        selected={cell: totals[cell] for cell in after},
        next=after.replace(generation=generation, background=background),
        bits=bits,
    )


def _uses_bits(pattern: Pattern, asked: object) -> bool:
    if pattern.background:
        reason = "the background is alive"
    elif pattern.rule[False, 0]:
        reason = f"{pattern.rule} gives birth to cells that were never stamped"
    elif counts_of(pattern.rule) is None:
        reason = "the rule depends on where the neighbours are"
    else:
        return asked is not None and checks.bit(asked, "bits")
    if asked is None or checks.bit(asked, "bits"):
        return True
    raise ValueError(f"Counts cannot explain this generation: {reason}. Use bits=True.")
