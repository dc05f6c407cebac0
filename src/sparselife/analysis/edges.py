"""Between a bounded grid and the endless plane, where names, apgcodes and shapes belong."""

from collections.abc import Iterator
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray

from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern
from sparselife.core.sort_keys import Integers
from sparselife.engines import generations
from sparselife.engines.cycles import size_of


def off_the_grid(pattern: Pattern) -> Pattern:
    """The cells on the endless plane, and in one piece if they lay across a joined edge."""
    cells, grid = np.asarray(pattern), pattern.rule.grid
    if grid and pattern:
        if grid.kind not in ("plane", "torus"):
            cells = _unfolded(cells, grid)
        # A torus is cut open at the widest gap each way.
        for axis, lap in _laps(grid):
            cells = _wrapped(cells, grid, axis, lap)
            used = np.unique(cells[:, axis])
            start = used[np.diff(used, prepend=used[-1] - lap[axis]).argmax()]
            cells[cells[:, axis] < start] += lap
    return Pattern(cells, rule=pattern.rule.with_grid(None), background=pattern.background)


def in_one_piece(pattern: Pattern) -> Integers:
    """The cells as they stand, unless they lie across a joined edge and it is clear where to cut.

    Unlike `off_the_grid`, this does the same to a pattern that is turned or mirrored.
    """
    cells, grid = np.asarray(pattern), pattern.rule.grid
    if grid and pattern:
        if grid.kind not in ("plane", "torus"):
            unfolded = _unfolded(cells, grid)
            return unfolded if (np.diff(np.sort(unfolded, axis=0), axis=0) <= 2).all() else cells
        for axis, lap in _laps(grid):
            cells = _wrapped(cells, grid, axis, lap)
            used = np.unique(cells[:, axis])
            gaps = np.diff(used, prepend=used[-1] - lap[axis])
            # Cells share a neighbour from two apart.
            if gaps[0] <= 2 and np.count_nonzero(gaps == gaps.max()) == 1:
                cells = cells + np.outer(cells[:, axis] < used[gaps.argmax()], lap)
    return cells


def seen_at(positions: Integers, grid: Grid) -> Integers:
    """The grid's cell that is seen at each position: `Grid.beyond`, at any distance.

    A position beyond a wall is left as it is.
    """
    if grid.kind in ("plane", "torus"):
        return onto_the_grid(positions, grid)
    left, _, _, top = grid.bounds
    across, column = np.divmod(positions[:, 0] - left, grid.width)
    down, row = np.divmod(top - positions[:, 1], grid.height)
    is_across, is_down = across % 2 == 1, down % 2 == 1
    if grid.kind == "sphere":
        # The plane is tiled with the grid in four turns, which meet at its top-left corner.
        column = np.where(is_across, grid.width - 1 - column, column)
        row = np.where(is_down, grid.height - 1 - row, row)
        column, row = np.where(is_across == is_down, (column, row), (row, column))
    if grid.twists[0]:
        column = np.where(is_down, (-1 - column - grid.shifts[0]) % grid.width, column)
    if grid.twists[1]:
        row = np.where(is_across, (-1 - row - grid.shifts[1]) % grid.height, row)
    return np.column_stack((left + column, top - row))


def onto_the_grid(cells: Integers, grid: Grid | None) -> Integers:
    """Brings back the cells that `off_the_grid` took past a joined edge."""
    if grid and grid.kind not in ("plane", "torus"):
        return seen_at(cells, grid)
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


def _unfolded(cells: Integers, grid: Grid) -> Integers:
    """Each cell where it is seen nearest to the first, if that more than halves their spread."""
    moves = np.array(list(product((0, -1, 1), repeat=2)), np.int64)[:, None]
    moves *= np.array([grid.width, grid.height], np.int64)
    # Each copy of the grid is a mirror image or a quarter turn, which three more undo.
    images = cells[None]
    for _ in range(3):
        images = seen_at((images + moves).reshape(-1, 2), grid).reshape(len(moves), -1, 2)
    images += moves
    nearest = np.abs(images - cells[0]).max(axis=2).argmin(axis=0)
    unfolded: Integers = images[nearest, np.arange(len(cells))]
    return unfolded if 2 * np.ptp(unfolded, axis=0).max() < np.ptp(cells, axis=0).max() else cells


def _laps(grid: Grid) -> list[tuple[int, Integers]]:
    """The moves that go once round a torus, each with its axis. One with a shift comes first."""
    laps = np.array([(grid.width, grid.shifts[1]), (grid.shifts[0], grid.height)], np.int64)
    axes = (1, 0) if grid.shifts[0] else (0, 1)
    return [(axis, laps[axis]) for axis in axes if grid.kind == "torus" and laps[axis, axis]]


def _wrapped(cells: Integers, torus: Grid, axis: int, lap: Integers) -> Integers:
    wrapped: Integers = cells - np.outer((cells[:, axis] - torus.bounds[axis]) // lap[axis], lap)
    return wrapped
