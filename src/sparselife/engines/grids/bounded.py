"""Bounded grids, on top of any engine for the endless plane."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import Bounds, Cell, CellList
from sparselife.engines.runs import Engine, Report, State


def advance(engine: Engine, pattern: Pattern, grid: Grid, times: int, report: Report) -> State:
    """The members and the background, that many generations on."""
    now = pattern.replace(rule=pattern.rule.with_grid(None))
    # A finite grid repeats in the end. Brent's method: compare with a mark that lags ever further.
    mark, since_mark, patience = now, 0, 1
    while times:
        # A change spreads one cell a generation, so until one reaches an edge there is none.
        length = min(times, _clearance(now.bounds, grid.bounds) if now else times)
        storage, background = engine(
            now if length else _with_copies(now, grid), length or 1, report
        )
        now = with_storage(now, storage.cropped(grid.bounds), background)
        times -= length or 1
        since_mark += length or 1
        if times and (now.population, now.bounds) == (mark.population, mark.bounds) and now == mark:
            report(times - times % since_mark)
            times %= since_mark
        if since_mark >= patience:
            mark, since_mark, patience = now, 0, 2 * since_mark
    return storage_of(now), now.background


def _clearance(inner: Bounds | None, outer: Bounds) -> int:
    return min(abs(ours - theirs) for ours, theirs in zip(inner or outer, outer, strict=True))


def _with_copies(pattern: Pattern, grid: Grid) -> Pattern:
    """The members, and their copies just outside the edge."""
    if grid.kind == "plane":
        return pattern
    x_min, y_min, x_max, y_max = grid.bounds
    edge = pattern
    if x_max - x_min > 1 and y_max - y_min > 1:
        edge -= pattern.cropped((x_min + 1, y_min + 1, x_max - 1, y_max - 1))
    copies_of = remembered_copies(grid)
    copies = np.array([copy for cell in edge for copy in copies_of(*cell)], np.int64)
    return pattern | with_storage(pattern, CellList.of(copies.reshape(-1, 2)))


@lru_cache(maxsize=2)
def remembered_copies(grid: Grid) -> Callable[[int, int], list[Cell]]:
    """`grid.copies`, which is slow, with its answers kept."""
    return lru_cache(maxsize=2**16)(grid.copies)
