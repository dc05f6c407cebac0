"""Mistakes in functions that take a grid."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

import numpy as np

from sparselife.checker.exercises import Case
from sparselife.checker.grids import (
    EDGES,
    MIN_SIDE,
    Edge,
    GridExercise,
    evolved,
    lives,
    squares,
)
from sparselife.checker.hints.evidence import Evidence, cells_returned
from sparselife.checker.hints.rules import overlooked
from sparselife.core.storage import Cell

_SWAPPED = "It has rows and columns swapped"
_INDEXING = "In grid[row][column] there are len(grid) rows, and len(grid[0]) columns."
_USUAL_SIDES = [*range(4, 13), 15, 16, 20, 25, 30, 32, 40, 50, 60, 64, 80, 100]

_WRONG_EDGES: list[tuple[Edge, str]] = [
    (
        lambda index, length: index % length if index < length else None,
        "It wraps by accident at the top and the left: in Python, index -1 is the last row or "
        "column, and raises no error.",
    ),
    (
        lambda index, length: max(index, 0) % length if index >= 0 else None,
        "It wraps at the bottom and the right, but not at the top and the left.",
    ),
    (
        lambda index, length: index if 0 < index < length else None,
        "It never counts a neighbour in row 0 or column 0. An index of 0 is inside the grid.",
    ),
    (
        lambda index, length: index if 0 <= index < length - 1 else None,
        "It never counts a neighbour in the last row or column. "
        "range() and slices already stop before their end.",
    ),
    (
        lambda index, length: min(max(index, 0), length - 1),
        "Beyond an edge it reads the edge's own cells again, and so counts them twice.",
    ),
]
# Which lines are left out, from an index and the length of its axis.
_SKIPPED: list[tuple[Callable[[int, int], bool], str]] = [
    (
        lambda index, length: index in (0, length - 1),
        "The border is not computed. Its cells follow the rule too, so visit every row and column.",
    ),
    (
        lambda index, length: index == length - 1,
        "The last row and column are not computed. range(n) already stops at n - 1.",
    ),
    (
        lambda index, length: index == 0,
        "The first row and column are not computed. Look for a loop that starts at 1, or a slice "
        "that starts at -1 there, which makes it empty.",
    ),
]


def only_square(evidence: Evidence) -> str | None:
    case = evidence.failure.case
    if len(set(case.size)) == 1 or not all(probe.correct for probe in evidence.probes):
        return None
    if evidence.runner.attempt(replace(case, size=(max(case.size),) * 2)).correct:
        return (
            "It is right only for square grids, so it has rows and columns swapped somewhere, or "
            f"uses one size for both. {_INDEXING}"
        )
    return None


def transposed(evidence: Evidence) -> str | None:
    if all(cells_returned(p) == {(-y, -x) for x, y in p.expected} for p in evidence.probes):
        return f"{_SWAPPED}: the answer is the right one, mirrored in the diagonal. {_INDEXING}"
    return None


def fixed_size(evidence: Evidence) -> str | None:
    if evidence.failure.case != Case((), size=(MIN_SIDE, MIN_SIDE)):
        return None
    for side in _USUAL_SIDES:
        if evidence.runner.attempt(Case((), size=(side, side))).correct:
            return (
                f"It works on a grid of {side} by {side}, but not on this one. Take the size from "
                "the grid itself: len(grid) rows, and len(grid[0]) columns."
            )
    return None


def no_return(evidence: Evidence) -> str | None:
    if evidence.seen.value is None and all(
        cells_returned(probe) == set(probe.case.cells) for probe in evidence.probes
    ):
        return (
            "It returns None and leaves its grid as it was. Return the new grid: "
            "printing it, or assigning it to the parameter's name, does not reach the caller."
        )
    return None


def one_row_repeated(evidence: Evidence) -> str | None:
    rows = evidence.seen.value
    is_lists = isinstance(rows, list) and len(rows) > 1 and isinstance(rows[0], list)
    if is_lists and all(row is rows[0] for row in rows):
        return (
            "All its rows are one and the same list. `[[0] * width] * height` repeats one list, "
            "and so does appending one row again and again. Make a new list for each row."
        )
    return None


def in_place(evidence: Evidence) -> str | None:
    if all(len(outcomes) == 1 for outcomes in evidence.fates.values()):
        return None
    rule = evidence.runner.rule

    def one_by_one(case: Case, by_column: bool, edge: Edge) -> set[Cell]:
        live = set(case.cells)
        for cell in sorted(squares(case), key=lambda cell: cell[0] if by_column else 0):
            (live.add if lives(cell, live, case, rule, edge) else live.discard)(cell)
        return live

    if not any(
        _follows(evidence, lambda case: one_by_one(case, by_column, edge))  # noqa: B023
        for by_column in (False, True)
        for edge in (*EDGES.values(), _WRONG_EDGES[0][0])
    ):
        return None
    grid, new = _exercise(evidence).grid_in(evidence.seen.arguments), evidence.seen.value
    effect = "so later cells see neighbours that have already changed."
    copy = "grid.copy()" if isinstance(grid, np.ndarray) else "[row[:] for row in grid]"
    if any(_is_shallow_copy(value, grid) for value in evidence.seen.variables):
        return (
            f"Its copy of the grid is a shallow copy, which shares its rows with the first, "
            f"{effect} Copy it with `{copy}`."
        )
    if new is None or new is grid:
        return (
            f"It writes to the same grid that it reads, {effect} `new = grid` makes no copy, "
            f"only a second name. Read from one grid and write to another, such as `{copy}`."
        )
    return f"It counts neighbours in the grid that it is filling in, {effect} Count in the old one."


def other_edges(evidence: Evidence) -> str | None:
    rule, asked = evidence.runner.rule, _exercise(evidence).edges
    wanted, other = {
        "dead": ("Cells outside the grid should count as dead.", "wrap"),
        "wrap": ("All four edges should wrap round to the opposite side.", "dead"),
    }[asked]
    if _follows(evidence, lambda case: evolved(case, rule, EDGES[other])):
        does = "It wraps round the edges" if other == "wrap" else "It does not wrap round the edges"
        return f"{does}. {wanted} If it is meant to be so, check it with edges={other!r}."
    for edge, hint in _WRONG_EDGES:
        if _follows(evidence, lambda case: evolved(case, rule, edge)):  # noqa: B023
            return hint if "never counts" in hint else f"{hint} {wanted}"
    return None


def border_skipped(evidence: Evidence) -> str | None:
    """Right inside, while some outer lines are all dead or all as they were."""
    for is_skipped, hint in _SKIPPED:
        for is_kept in (False, True):
            for probe in evidence.probes:
                width, height = probe.case.size
                cells = squares(probe.case)
                border = {
                    (x, y) for x, y in cells if is_skipped(x, width) or is_skipped(-y, height)
                }
                kept = border.intersection(probe.case.cells) if is_kept else set()
                if cells_returned(probe) != probe.expected.keys() - border | kept:
                    break
            else:
                return hint
    return None


def short_slice(evidence: Evidence) -> str | None:
    missed = set(overlooked(evidence))
    below, right = {(-1, -1), (0, -1), (1, -1)}, {(1, 1), (1, 0), (1, -1)}
    for offsets, where in (
        (below | right, "below it or to its right"),
        (below, "below it"),
        (right, "to its right"),
    ):
        if missed == offsets:
            return (
                f"A cell never notices the neighbours {where}: a slice or a range is one short. "
                "Both stop before their end, so go from i - 1 to i + 2."
            )
    return None


def _is_shallow_copy(value: Any, grid: Any) -> bool:
    if value is grid or type(value) is not type(grid):
        return False
    if isinstance(grid, np.ndarray):
        return value.shape == grid.shape and np.shares_memory(value, grid)
    return len(value) == len(grid) and value[0] is grid[0]


def _exercise(evidence: Evidence) -> GridExercise:
    return cast(GridExercise, evidence.runner.exercise)


def _follows(evidence: Evidence, model: Callable[[Case], set[Cell]]) -> bool:
    probes = evidence.probes
    return not all(probe.correct for probe in probes) and all(
        cells_returned(probe) == model(probe.case) for probe in probes
    )
