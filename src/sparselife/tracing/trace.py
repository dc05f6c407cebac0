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
from sparselife.core.rule import RuleLike
from sparselife.tracing import trace_files
from sparselife.tracing.counts import counts_of
from sparselife.tracing.stages import Stages
from sparselife.tracing.trace_figure import trace_figure

# Nine Python tuples a member: this many take about 100 MB.
MAX_POPULATION = 100_000


@dataclass(frozen=True, repr=False)
class Trace(Stages):
    """The five stages of one generation. `sl.trace` makes one.

    The stages are `population`, `expanded`, `tally`, `selected` and `next`. Each lists its cells
    in reading order: top row first, and left to right. In a notebook a trace shows as a figure of
    all five. A figure cuts out long empty stretches. Past 44 squares a side, or 520 in all, it
    shows only the middle.

    Examples
    --------
    >>> blinker = sl.trace([(0, 0), (1, 0), (2, 0)])
    >>> blinker
    <Trace: population 3 -> expand 27 -> tally 15 -> select 3 -> next 3, B3/S23>
    >>> blinker.tally[1, 1]
    3
    """

    def why(self, cell: Sequence[int]) -> str:
        """Say what becomes of a cell in this generation, and why.

        Parameters
        ----------
        cell : (int, int)
            Any cell `(x, y)`, alive or not.

        Returns
        -------
        str
            An explanation in words.

        Examples
        --------
        >>> sl.trace([(2, 0), (1, 0), (0, 0), (0, 1)]).why((1, 1))
        '(1, 1) was stamped 4 times but is not alive, so it stays dead.'
        """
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
        """Save a figure of the five stages side by side, or of one stage.

        Parameters
        ----------
        path : str or Path
            A file that ends in .svg, .pdf or .png. The last two need the `print` extra.
        stage : {"population", "expand", "tally", "select", "next"}, optional
            The one stage to show. The default is all five.

        Raises
        ------
        ValueError
            If the extension or the stage is none of those.
        ModuleNotFoundError
            If a .pdf or .png is asked for, and the `print` extra is not installed.

        Examples
        --------
        >>> sl.trace("L").save("stages.svg")
        >>> sl.trace("L").save("tally.svg", stage="tally")
        """
        trace_files.save(self, path, stage)

    def save_steps(self, path: str | os.PathLike[str]) -> list[Path]:
        """Save a numbered figure for each step, all of one size, to show in turn on slides.

        Each stage is a step, except that the expansion takes a step for each cell's stamp.

        Parameters
        ----------
        path : str or Path
            The name that the files are numbered from. It ends in .svg, .pdf or .png, as for `save`.

        Returns
        -------
        list of Path
            The files, in order.

        Raises
        ------
        LimitError
            If the pattern has more than 90 cells.

        Examples
        --------
        >>> [path.name for path in sl.trace([(0, 0), (1, 0)]).save_steps("pair.svg")]
        ['pair-01-population.svg', 'pair-02-expand.svg', 'pair-03-expand.svg',
         'pair-04-tally.svg', 'pair-05-select.svg', 'pair-06-next.svg']
        """
        return trace_files.save_steps(self, path)

    def __repr__(self) -> str:
        values = self.population, self.expanded, self.tally, self.selected, self.next
        sizes = (f"{stage} {len(value):,}" for stage, value in zip(STAGES, values, strict=True))
        return f"<Trace: {' -> '.join(sizes)}, {self.rule}{', in bits' if self.bits else ''}>"

    def _repr_html_(self) -> str:
        return trace_figure(self).html()

    def _repr_svg_(self) -> str:
        return trace_figure(self).svg()


def trace(cells: Cells, rule: "RuleLike | None" = None, *, bits: bool | None = None) -> Trace:
    """Work out one generation stage by stage, to inspect it or to make figures of it.

    Each live cell stamps the 3 by 3 square around it. The tally counts the stamps on each cell,
    and the rule selects the next generation from the tally.

    Parameters
    ----------
    cells : Pattern, str or collection of cells
        The pattern to start from, in any form that `sl.Pattern` takes.
    rule : str or Rule, optional
        The default is the pattern's own rule, or else Life.
    bits : bool, optional
        Give the stamps weights, so that the tally holds each cell's neighbour byte and not a
        count. On a live background the byte is XORed with 255. By default weights are used only
        where counting is not enough.

    Returns
    -------
    Trace
        The five stages. In a notebook it shows as a figure.

    Raises
    ------
    LimitError
        If the pattern has more than 100,000 cells.
    ValueError
        If `bits` is False, and counts cannot explain the generation.

    Examples
    --------
    >>> sl.trace([(2, 0), (1, 0), (0, 0), (0, 1)]).selected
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
