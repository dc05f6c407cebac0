"""The exercises for functions that take a grid, top row first."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from sparselife.checker.answers import Answer, UnreadableError, read_set
from sparselife.checker.exercises import GLIDER, NEIGHBOURHOODS, Case, Exercise
from sparselife.checker.forms import GridForm, parameters_of
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell
from sparselife.core.tally import STAMP

Edge = Callable[[int, int], int | None]
"""From an index and the length of its axis, the index that is read, or None for a dead cell."""

EDGES: dict[str, Edge] = {
    "dead": lambda index, length: index if 0 <= index < length else None,
    "wrap": lambda index, length: index % length,
}
# On a narrower grid that wraps, a cell is its own neighbour, and right answers disagree.
MIN_SIDE = 3

_NEIGHBOURS = [offset for offset in STAMP if offset != (0, 0)]
_SIZES = [(4, 3), (3, 4), (4, 4), (5, 3), (3, 5), (5, 4), (4, 5), (5, 5)]
_LARGER_SIZES = [(8, 5), (5, 8), (8, 8), (13, 9), (9, 13)]


@dataclass(frozen=True, kw_only=True)
class GridExercise(Exercise):
    form: GridForm
    edges: str

    is_tally = False

    def grid_in(self, arguments: tuple[Any, ...]) -> Any:
        return arguments[self.parameters.index("grid")]

    def answer(self, value: object, case: Case, arguments: tuple[Any, ...], rule: Rule) -> Answer:
        return self.form.read(self.grid_in(arguments) if value is None else value, case.size)

    def is_changed(self, arguments: tuple[Any, ...], case: Case, rule: Rule) -> bool:
        """A grid function may put the next generation in its argument."""
        try:
            now = self.form.read(self.grid_in(arguments), case.size)
        except UnreadableError:
            return True
        return now.keys() != set(case.cells) and now != self.expected(case, rule)


def grid_exercise(
    stage: str, form: GridForm, edges: str, function: Callable[..., object]
) -> GridExercise:
    """`stage` is "step" or "evolve". The function's parameters say if it is given the size."""
    parameters = parameters_of(function, ("grid",) if stage == "step" else ("grid", "times"))

    def arguments(case: Case, rule: Rule) -> tuple[Any, ...]:
        grid, (width, height) = form.write(set(case.cells), case.size), case.size
        values = {"grid": grid, "times": case.times, "rows": height, "columns": width}
        return tuple(values[name] for name in parameters)

    def cases() -> Iterator[Case]:
        yield from (replace(case.moved(1, -1), size=(3, 3)) for case in NEIGHBOURHOODS)
        yield from (soup for size in _SIZES for soup in _soups(size, 8))
        yield from (soup for size in _LARGER_SIZES for soup in _soups(size, 3))
        if stage == "evolve":
            yield from (replace(p, times=times) for times in (0, 2, 3, 4, 7, 20) for p in _PROBES)

    return GridExercise(
        stage,
        parameters,
        f"the {'next' if stage == 'step' else 'last'} grid: "
        f"rows of {form.symbols}, in the same size",
        cases,
        arguments,
        lambda case, rule: evolved(case, rule, EDGES[edges]),
        read_set,
        probes=_PROBES,
        form=form,
        edges=edges,
    )


def squares(case: Case) -> list[Cell]:
    """All the cells of the case's grid, row by row."""
    width, height = case.size
    return [(column, -row) for row in range(height) for column in range(width)]


def evolved(case: Case, rule: Rule, edge: Edge) -> set[Cell]:
    live = set(case.cells)
    for _ in range(case.times):
        live = {cell for cell in squares(case) if lives(cell, live, case, rule, edge)}
    return live


def lives(cell: Cell, live: set[Cell], case: Case, rule: Rule, edge: Edge) -> bool:
    (x, y), (width, height), byte = cell, case.size, 0
    for bit, (dx, dy) in enumerate(_NEIGHBOURS):
        column, row = edge(x + dx, width), edge(-y - dy, height)
        if row is not None and (column, -row) in live:
            byte |= 1 << bit
    return rule[cell in live, byte]


def _soups(size: tuple[int, int], count: int) -> Iterator[Case]:
    rng, cells = random.Random(str(size)), squares(Case((), size=size))
    for number in range(count):
        density = 0.3 + 0.4 * number / count
        yield Case(tuple(cell for cell in cells if rng.random() < density), size=size)


# Square, so that a function which mixes up width and height can run them.
_PROBES = (replace(GLIDER.moved(2, -4), size=(8, 8)), *_soups((7, 7), 12))
