"""Bounded grids, on top of any engine for the endless plane."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import Bounds, Cell, CellList
from sparselife.engines.runs import Engine, OnProgress, State


def advance(engine: Engine, pattern: Pattern, grid: Grid, times: int, report: OnProgress) -> State:
    """The members and the background, that many generations on."""
    now = pattern.replace(rule=pattern.rule.with_grid(None))
    # A finite grid repeats in the end. Brent's cycle detection finds when.
    checkpoint, elapsed, interval = now, 0, 1
    while times:
        # A change spreads one cell a generation, so until one reaches an edge there is none.
        length = min(times, _distance_to_edge(now.bounds, grid.bounds) if now else times)
        storage, background = engine(
            now if length else _with_copies(now, grid), length or 1, report
        )
        now = with_storage(now, storage.cropped(grid.bounds), background)
        times -= length or 1
        elapsed += length or 1
        if times and now.bounds == checkpoint.bounds and now == checkpoint:
            report(times - times % elapsed)
            times %= elapsed
        if elapsed >= interval:
            checkpoint, elapsed, interval = now, 0, 2 * elapsed
    return storage_of(now), now.background


def _distance_to_edge(inner: Bounds | None, outer: Bounds) -> int:
    return min(abs(ours - theirs) for ours, theirs in zip(inner or outer, outer, strict=True))


def _with_copies(pattern: Pattern, grid: Grid) -> Pattern:
    """The members, and their copies just outside the edge."""
    if grid.kind == "plane":
        return pattern
    x_min, y_min, x_max, y_max = grid.bounds
    edge = pattern
    if x_max - x_min > 1 and y_max - y_min > 1:
        edge -= pattern.cropped((x_min + 1, y_min + 1, x_max - 1, y_max - 1))
    copies_of = cached_copies(grid)
    copies = np.array([copy for cell in edge for copy in copies_of(*cell)], np.int64)
    return pattern | with_storage(pattern, CellList.of(copies.reshape(-1, 2)))


@lru_cache(maxsize=2)
def cached_copies(grid: Grid) -> Callable[[int, int], list[Cell]]:
    """`grid.copies`, which is slow, with a cache."""
    return lru_cache(maxsize=2**16)(grid.copies)
