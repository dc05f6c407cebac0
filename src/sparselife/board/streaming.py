"""What a page gets of a pattern that is too large to copy: only what it is looking at."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sparselife.board.islands import Islands
from sparselife.board.limits import COPY_BYTES, COPY_POPULATION
from sparselife.core.checks import MAX_COORDINATE
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds
from sparselife.engines.density import block_counts
from sparselife.engines.tiles import tiles_of

# With a copy of the start and an overview, either of these keeps a frame under 1 MB.
_MAX_WINDOW_CELLS = 3_000_000
_MAX_BLOCKS = 560_000
_OVERVIEW_BLOCKS = 30_000
# How much wider than the view a window is, so that a short pan finds its cells already there.
_CELL_MARGIN = 3.0
_MAP_MARGIN = 1.15
# The cells sent round an island, and the area up to which they are too few to need a budget.
_ISLAND_MARGIN = 64
_SMALL_ISLAND = 100_000


@dataclass(frozen=True)
class Viewport:
    """What the pages look at. `size` is the board's, in CSS pixels."""

    center: tuple[float, float]
    zoom: float
    size: tuple[float, float]
    islands: bool = False
    """Whether they show islands, which then take half of the frame."""
    skipped_islands: int = 0

    def area(self) -> float:
        return math.prod(pixels / self.zoom + 2 for pixels in self.size)

    def bounds(self, margin: float) -> Bounds:
        (x, y), (across, up) = self.center, (margin * side / self.zoom / 2 for side in self.size)
        edges = (x - across, y - up, x + across, y + up)
        return _in_reach(edges)


@dataclass(frozen=True)
class DensityMap:
    """Densities of square blocks of side 2^shift, bottom row first; 0 only for an empty block."""

    left: int
    bottom: int
    shift: int
    densities: NDArray[np.uint8]


@dataclass(frozen=True)
class Excerpt:
    cells: Pattern
    window: Bounds | None = None
    """Where `cells` is all that there is."""
    maps: tuple[DensityMap, ...] = ()
    """An overview of the whole, and then a map of the view if that is too far for cells."""


def is_copied(pattern: Pattern) -> bool:
    if pattern.population > COPY_POPULATION:
        return False
    try:
        rows = tiles_of(pattern).rows
    except LimitError:
        return False
    return 24 * len(rows) + 8 * int(np.count_nonzero(rows)) <= COPY_BYTES


def excerpt(pattern: Pattern, viewport: Viewport) -> Excerpt:
    overview = density_map(pattern, pattern.bounds or (0, 0, 0, 0), _OVERVIEW_BLOCKS, 0)
    shares = 2 if viewport.islands else 1
    room = _MAX_WINDOW_CELLS / shares / viewport.area()
    if room >= 1:
        window = viewport.bounds(min(math.sqrt(room), _CELL_MARGIN))
        return Excerpt(pattern.cropped(window), window, (overview,))
    # A block is never smaller than a pixel, so scaling the map cannot lose a lone cell.
    finest = max(0, math.ceil(-math.log2(viewport.zoom)))
    view = density_map(pattern, viewport.bounds(_MAP_MARGIN), _MAX_BLOCKS // shares, finest)
    return Excerpt(Pattern(), None, (overview, view))


def island_excerpts(pattern: Pattern, islands: Islands) -> list[Excerpt]:
    """For each island that is shown, its cells or, if they are too many, an overview."""
    margins = (-_ISLAND_MARGIN, -_ISLAND_MARGIN, _ISLAND_MARGIN, _ISLAND_MARGIN)
    windows = [_in_reach(map(operator.add, island.bounds, margins)) for island in islands.shown]
    areas = [(right - left + 1) * (top - bottom + 1) for left, bottom, right, top in windows]
    shares = 2 * max(1, sum(area > _SMALL_ISLAND for area in areas))
    return [
        Excerpt(pattern.cropped(window), window)
        if area <= _MAX_WINDOW_CELLS / shares
        else Excerpt(Pattern(), None, (density_map(pattern, window, _MAX_BLOCKS // shares, 0),))
        for window, area in zip(windows, areas, strict=True)
    ]


def _in_reach(edges: Iterable[float]) -> Bounds:
    x_min, y_min, x_max, y_max = (
        min(max(math.floor(edge), -MAX_COORDINATE), MAX_COORDINATE) for edge in edges
    )
    return x_min, y_min, x_max, y_max


def density_map(
    pattern: Pattern, bounds: Bounds, max_blocks: int, shift: int = 0, max_side: int = 4096
) -> DensityMap:
    while True:
        left, bottom, right, top = (edge >> shift for edge in bounds)
        columns, rows = right - left + 1, top - bottom + 1
        if columns * rows <= max_blocks and max(columns, rows) <= max_side:
            break
        shift += 1
    counts = block_counts(pattern, left, bottom, columns, rows, shift)
    densities = np.clip(counts * (255 / 4.0**shift), counts > 0, 255).astype(np.uint8)
    return DensityMap(left, bottom, shift, densities)
