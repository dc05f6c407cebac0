"""The picture in a report: what the function was given, and expected against returned."""

from collections import Counter
from collections.abc import Iterator

from sparselife.checker import answers
from sparselife.checker.answers import Answer
from sparselife.checker.exercises import FAR_APART, stamps
from sparselife.checker.grids import GridExercise, squares
from sparselife.checker.runner import Attempt, Runner
from sparselife.core.storage import Cell
from sparselife.core.words import amount
from sparselife.figures import symbols
from sparselife.figures.diagram import Diagram
from sparselife.figures.figure import Figure, Graphic
from sparselife.figures.symbols import Symbol
from sparselife.tracing.counts import counts_of


def comparison(runner: Runner, failure: Attempt) -> Figure | None:
    """None where a picture would add nothing to the call."""
    exercise, case, returned = runner.exercise, failure.case, failure.returned or {}
    diagram = _diagram(runner, failure)
    given, keys = _given(runner, failure, diagram)
    if not (failure.missing or failure.extra):
        is_drawn = case.cells and (not exercise.is_tally or case == FAR_APART)
        return Figure([given], keys, diagram.notes) if is_drawn else None

    counted = exercise.reader(case) is answers.read_counts

    def size(answer: Answer) -> str:
        return amount(len(answer), "count") if counted else amount(sum(answer.values()), "cell")

    kinds = [
        (failure.missing, symbols.missing, "too low" if counted else "missing"),
        (
            failure.extra,
            symbols.dying if counted else symbols.extra,
            "too high" if counted else "extra",
        ),
    ]
    faults = [(cell, symbol) for wrong, symbol, _ in kinds for cell in sorted(wrong)]
    panels = [
        given,
        diagram.panel("Expected", size(failure.expected), _filled(failure.expected, counted)),
        diagram.panel("Returned", size(returned), [*_filled(returned, counted), *faults]),
    ]
    keys += [symbols.key(symbol, meaning) for wrong, symbol, meaning in kinds if wrong]
    unseen = sum(not diagram.shows(cell) for cell in returned)
    notes = [f"Outside the picture: {amount(unseen, 'returned cell')}."] if unseen else []
    return Figure(panels, keys, [*diagram.notes, *notes])


def _diagram(runner: Runner, failure: Attempt) -> Diagram:
    case, grid = failure.case, runner.rule.grid
    if isinstance(runner.exercise, GridExercise):
        return Diagram(squares(case), counts_rows=True)
    cells = {*stamps(case.cells, grid), *failure.expected}
    diagram = Diagram({*cells, *(failure.returned or ())}, grid=grid)
    # Keep the input in view, however much was returned.
    return Diagram(cells, grid=grid) if diagram.is_partial else diagram


def _given(runner: Runner, failure: Attempt, diagram: Diagram) -> tuple[Graphic, list[Graphic]]:
    """The first panel, and its keys."""
    cells, stage = failure.case.cells, runner.exercise.name
    if stage == "tally":
        caption = amount(len(cells), "entry", "entries")
        return diagram.panel("Given", caption, _filled(Counter(cells), True)), []
    if stage == "select":
        counts = runner.arguments(failure.case)[0]
        digits = 1 if counts_of(runner.rule) else 3
        drawn: list[tuple[Cell, Symbol]] = [(cell, symbols.outlined) for cell in cells]
        drawn += [(cell, symbols.number(n, max_digits=digits)) for cell, n in counts.items()]
        key = symbols.key(symbols.outlined, "in the population")
        return diagram.panel("Given", amount(len(counts), "count"), drawn), [key]
    return diagram.panel("Given", amount(len(cells), "cell"), _filled(Counter(cells), False)), []


def _filled(answer: Answer, counted: bool) -> Iterator[tuple[Cell, Symbol]]:
    for cell, count in answer.items():
        yield cell, symbols.number(count) if counted else symbols.live
