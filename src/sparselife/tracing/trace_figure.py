"""The five stages of a trace, as panels on the same squares."""

from collections.abc import Iterator
from itertools import islice

from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell
from sparselife.core.tally import STAMP
from sparselife.core.words import amount
from sparselife.figures import symbols
from sparselife.figures.diagram import Diagram
from sparselife.figures.figure import Figure, Graphic
from sparselife.figures.symbols import Symbol
from sparselife.tracing.stages import Stages


def trace_figure(trace: Stages) -> Figure:
    diagram = _diagram(trace)
    shown = [cell for cell in trace.tally if diagram.shows(cell)]
    members = [(cell, symbols.outlined) for cell in shown if cell in trace.population]
    numbers = [(cell, _number(trace, cell)) for cell in shown]
    panels = [
        _generation(diagram, "1  Population", trace.population),
        diagram.panel(
            "2  Expand",
            amount(len(trace.expanded), "entry", "entries"),
            [*members, *_stamps(trace, diagram, shown)],
        ),
        diagram.panel(
            "3  Tally",
            amount(len(trace.tally), "byte" if trace.bits else "count"),
            [*members, *numbers],
        ),
        diagram.panel("4  Select", f"{len(trace.selected):,} selected", _fates(trace, shown)),
        _generation(diagram, "5  Next", trace.next),
    ]
    keys = [
        symbols.key(symbols.dot(0, 0), "a stamp, on the side that it came from"),
        symbols.key(symbols.born, "is born"),
        symbols.key(symbols.live, "survives"),
        symbols.key(symbols.dying, "dies"),
    ]
    return Figure(panels, keys, [*_grid_notes(trace), *_background_notes(trace), *diagram.notes])


def stamp_panels(trace: Stages) -> Iterator[Graphic]:
    """The expansion a member at a time: the stamps so far, with a frame round the latest."""
    diagram, members = _diagram(trace), list(trace.population)
    shown = [cell for cell in trace.tally if diagram.shows(cell)]
    outlines = [(cell, symbols.outlined) for cell in members]
    for done, cell in enumerate(members, 1):
        dots = _dots(trace, set(members[:done]), shown)
        frame = symbols.stamp_frame if _stamps_inside(trace, cell) else symbols.stamping_cell
        yield diagram.panel(
            "2  Expand",
            f"cell {done} of {len(members)}",
            [*outlines, *dots, (cell, frame)],
        )


def _diagram(trace: Stages) -> Diagram:
    return Diagram(trace.tally, smallest_side=26 if trace.bits else 18, grid=trace.rule.grid)


def _generation(diagram: Diagram, title: str, pattern: Pattern) -> Graphic:
    symbol, kind = (
        (symbols.hole, "dead cell") if pattern.background else (symbols.live, "live cell")
    )
    cells = ((cell, symbol) for cell in pattern)
    return diagram.panel(
        title, amount(len(pattern), kind), cells, live_background=pattern.background
    )


def _stamps(trace: Stages, diagram: Diagram, shown: list[Cell]) -> Iterator[tuple[Cell, Symbol]]:
    """Every dot, and a frame round the first stamp to show what one is."""
    yield from _dots(trace, set(trace.population), shown)
    if not diagram.is_partial:
        whole = (cell for cell in trace.population if _stamps_inside(trace, cell))
        yield from ((cell, symbols.stamp_frame) for cell in islice(whole, 1))


def _stamps_inside(trace: Stages, cell: Cell) -> bool:
    """Whether no edge of a grid cuts the cell's stamp."""
    grid, (x, y) = trace.rule.grid, cell
    return not grid or grid.holds((x - 1, y - 1, x + 1, y + 1))


def _dots(trace: Stages, stampers: set[Cell], shown: list[Cell]) -> Iterator[tuple[Cell, Symbol]]:
    if grid := trace.rule.grid:
        stampers = stampers | {copy for cell in stampers for copy in grid.copies(*cell)}
    for x, y in shown:
        yield from (((x, y), symbols.dot(*d)) for d in STAMP if (x + d[0], y + d[1]) in stampers)


def _fates(trace: Stages, shown: list[Cell]) -> Iterator[tuple[Cell, Symbol]]:
    for cell in shown:
        alive = trace.population.is_alive(*cell)
        if trace.next.is_alive(*cell):
            yield cell, symbols.live if alive else symbols.born
            yield cell, _number(trace, cell, "paper")
        else:
            if alive:
                yield cell, symbols.dying
            yield cell, _number(trace, cell, "quiet")


def _number(trace: Stages, cell: Cell, colour: str = "text") -> Symbol:
    max_digits = 3 if trace.bits else 1
    return symbols.number(trace.tally[cell], colour, bold=colour == "paper", max_digits=max_digits)


def _grid_notes(trace: Stages) -> Iterator[str]:
    if grid := trace.rule.grid:
        fate = "is lost" if grid.kind == "plane" else "wraps round"
        yield f"The grid is the {grid.kind} {grid}: what a stamp puts over its edge {fate}."


def _background_notes(trace: Stages) -> Iterator[str]:
    before, after = trace.population.background, trace.next.background
    if before:
        yield "The background is alive, so dead cells stamp. A neighbour byte is 255 minus the sum."
    if before != after:
        yield f"Every cell that was never stamped {'is born' if after else 'dies'}."
    if after:
        yield "The next background is alive, so it is the dead cells that are selected."
