"""The five stages of a trace, as panels on the same squares."""

from collections.abc import Iterator
from itertools import islice

from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell
from sparselife.core.tally import STAMP
from sparselife.export import marks
from sparselife.export.figure import Drawing, Figure
from sparselife.export.marks import Mark
from sparselife.export.plane import Plane
from sparselife.teaching.trace import Trace
from sparselife.teaching.words import amount


def trace_figure(trace: Trace) -> Figure:
    plane = _plane(trace)
    shown = [cell for cell in trace.tally if plane.shows(cell)]
    members = [(cell, marks.outlined) for cell in shown if cell in trace.population]
    numbers = [(cell, _number(trace, cell)) for cell in shown]
    panels = [
        _generation(plane, "1  Population", trace.population),
        plane.panel(
            "2  Expand",
            amount(len(trace.expanded), "entry", "entries"),
            [*members, *_stamps(trace, plane, shown)],
        ),
        plane.panel(
            "3  Tally",
            amount(len(trace.tally), "byte" if trace.bits else "count"),
            [*members, *numbers],
        ),
        plane.panel("4  Select", f"{len(trace.selected):,} selected", _fates(trace, shown)),
        _generation(plane, "5  Next", trace.next),
    ]
    keys = [
        marks.key(marks.dot(0, 0), "a stamp, on the side that it came from"),
        marks.key(marks.born, "is born"),
        marks.key(marks.live, "survives"),
        marks.key(marks.dying, "dies"),
    ]
    return Figure(panels, keys, [*_grid_notes(trace), *_background_notes(trace), *plane.notes])


def stamp_panels(trace: Trace) -> Iterator[Drawing]:
    """The expansion a member at a time: the stamps so far, with a frame round the latest."""
    plane, members = _plane(trace), list(trace.population)
    shown = [cell for cell in trace.tally if plane.shows(cell)]
    outlines = [(cell, marks.outlined) for cell in members]
    for done, cell in enumerate(members, 1):
        dots = _dots(trace, set(members[:done]), shown)
        frame = marks.stamp_frame if _stamps_inside(trace, cell) else marks.stamper
        yield plane.panel(
            "2  Expand",
            f"cell {done} of {len(members)}",
            [*outlines, *dots, (cell, frame)],
        )


def _plane(trace: Trace) -> Plane:
    return Plane(trace.tally, smallest_side=26 if trace.bits else 18, grid=trace.rule.grid)


def _generation(plane: Plane, title: str, pattern: Pattern) -> Drawing:
    mark, kind = (marks.hole, "dead cell") if pattern.background else (marks.live, "live cell")
    cells = ((cell, mark) for cell in pattern)
    return plane.panel(title, amount(len(pattern), kind), cells, lit=pattern.background)


def _stamps(trace: Trace, plane: Plane, shown: list[Cell]) -> Iterator[tuple[Cell, Mark]]:
    """Every dot, and a frame round the first stamp to show what one is."""
    yield from _dots(trace, set(trace.population), shown)
    if not plane.is_partial:
        whole = (cell for cell in trace.population if _stamps_inside(trace, cell))
        yield from ((cell, marks.stamp_frame) for cell in islice(whole, 1))


def _stamps_inside(trace: Trace, cell: Cell) -> bool:
    """Whether no edge of a grid cuts the cell's stamp."""
    grid, (x, y) = trace.rule.grid, cell
    return not grid or grid.holds((x - 1, y - 1, x + 1, y + 1))


def _dots(trace: Trace, stampers: set[Cell], shown: list[Cell]) -> Iterator[tuple[Cell, Mark]]:
    if grid := trace.rule.grid:
        stampers = stampers | {copy for cell in stampers for copy in grid.copies(*cell)}
    for x, y in shown:
        yield from (((x, y), marks.dot(*d)) for d in STAMP if (x + d[0], y + d[1]) in stampers)


def _fates(trace: Trace, shown: list[Cell]) -> Iterator[tuple[Cell, Mark]]:
    for cell in shown:
        alive = trace.population.is_alive(*cell)
        if trace.next.is_alive(*cell):
            yield cell, marks.live if alive else marks.born
            yield cell, _number(trace, cell, "paper")
        else:
            if alive:
                yield cell, marks.dying
            yield cell, _number(trace, cell, "quiet")


def _number(trace: Trace, cell: Cell, colour: str = "text") -> Mark:
    room = 3 if trace.bits else 1
    return marks.number(trace.tally[cell], colour, bold=colour == "paper", room=room)


def _grid_notes(trace: Trace) -> Iterator[str]:
    if grid := trace.rule.grid:
        fate = "is lost" if grid.kind == "plane" else "wraps round"
        yield f"The grid is the {grid.kind} {grid}: what a stamp puts over its edge {fate}."


def _background_notes(trace: Trace) -> Iterator[str]:
    before, after = trace.population.background, trace.next.background
    if before:
        yield "The background is alive, so dead cells stamp. A neighbour byte is 255 minus the sum."
    if before != after:
        yield f"Every cell that was never stamped {'is born' if after else 'dies'}."
    if after:
        yield "The next background is alive, so it is the dead cells that are selected."
