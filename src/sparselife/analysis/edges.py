"""Takes an object off a bounded grid, since names and apgcodes belong to the endless plane."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern
from sparselife.core.sort_keys import Integers
from sparselife.engines import generations
from sparselife.engines.cycles import size_of


def off_the_grid(pattern: Pattern) -> Pattern:
    """The cells on the endless plane, and in one piece if they lay across a torus's edge."""
    cells, grid = np.asarray(pattern), pattern.rule.grid
    if grid and pattern:
        # A torus is cut open at the widest gap each way.
        for axis, lap in _laps(grid):
            cells = _wrapped(cells, grid, axis, lap)
            used = np.unique(cells[:, axis])
            start = used[np.diff(used, prepend=used[-1] - lap[axis]).argmax()]
            cells[cells[:, axis] < start] += lap
    return Pattern(cells, rule=pattern.rule.with_grid(None), background=pattern.background)


def onto_the_grid(cells: Integers, grid: Grid | None) -> Integers:
    """Brings back the cells that `off_the_grid` took past a torus's edge."""
    if grid:
        for axis, lap in _laps(grid):
            cells = _wrapped(cells, grid, axis, lap)
    return cells


def is_within(cells: Integers, grid: Grid, margin: int) -> NDArray[np.bool_]:
    """For each cell, whether it is on the grid, and at least that far from the edge."""
    bounds = np.array(grid.bounds, np.int64)
    return np.asarray(((bounds[:2] + margin <= cells) & (cells <= bounds[2:] - margin)).all(axis=1))


def ignores_the_edges(
    unbounded: Pattern, grid: Grid, history: Iterator[Pattern], times: int
) -> bool:
    """Whether, for `times` generations, `unbounded` evolves as `history` does on the grid."""
    if has_room(unbounded, grid, times):
        return True
    pairs = zip(history, islice(generations(unbounded), times + 1), strict=False)
    for generation, (ours, theirs) in enumerate(pairs):
        # On a torus that is too small, two of the cells may wrap onto the same cell.
        wrapped = Pattern(onto_the_grid(np.asarray(theirs), grid), background=theirs.background)
        if ours.population != theirs.population or ours != wrapped:
            return False
        if generation == times:
            return True
    return False


def has_room(unbounded: Pattern, grid: Grid, margin: int) -> bool:
    """Whether it could grow by that much all round, and meet neither an edge nor itself."""
    if grid.kind == "torus":
        spans = zip(size_of(unbounded), (grid.width, grid.height), strict=True)
        return all(not side or span + 2 * margin <= side for span, side in spans)
    x_min, y_min, x_max, y_max = unbounded.bounds or (0, 0, 0, 0)
    return grid.holds((x_min - margin, y_min - margin, x_max + margin, y_max + margin))


def _laps(grid: Grid) -> list[tuple[int, Integers]]:
    """The moves that go once round a torus, each with its axis. One with a shift comes first."""
    laps = np.array([(grid.width, grid.shifts[1]), (grid.shifts[0], grid.height)], np.int64)
    axes = (1, 0) if grid.shifts[0] else (0, 1)
    return [(axis, laps[axis]) for axis in axes if grid.kind == "torus" and laps[axis, axis]]


def _wrapped(cells: Integers, torus: Grid, axis: int, lap: Integers) -> Integers:
    wrapped: Integers = cells - np.outer((cells[:, axis] - torus.bounds[axis]) // lap[axis], lap)
    return wrapped
