"""Where to look so that a pattern fills the board."""

from sparselife.board.limits import EMPTY_ZOOM, FIT_GRID_SIDE, FIT_MARGIN, FIT_ZOOM, ZOOM_RANGE
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds

# Only a page knows a board's width. Until it tells, this many pixels are assumed.
USUAL_WIDTH = 640


def extent(pattern: Pattern) -> Bounds | None:
    """What a fit shows: the cells, and each side of a grid that is not so vast as to hide them."""
    grid = pattern.rule.grid
    if grid is None:
        return pattern.bounds
    shown = [0 < size <= FIT_GRID_SIDE for size in (grid.width, grid.height)]
    if not any(shown):
        return pattern.bounds
    across, up = (grid.bounds if side else pattern.bounds or (0, 0, 0, 0) for side in shown)
    return across[0], up[1], across[2], up[3]


def extent_with(pattern: Pattern, area: Bounds | None) -> Bounds | None:
    """The extent, widened to hold a goal's area."""
    own = extent(pattern)
    if not (own and area):
        return own or area
    return min(own[0], area[0]), min(own[1], area[1]), max(own[2], area[2]), max(own[3], area[3])


def fitted(bounds: Bounds | None, width: float, height: float) -> tuple[tuple[float, float], float]:
    """The centre and zoom that show `bounds`, with a margin, on a board of this many pixels."""
    if bounds is None:
        return (0.0, 0.0), float(EMPTY_ZOOM)
    x_min, y_min, x_max, y_max = bounds
    columns, rows = x_max - x_min + 1, y_max - y_min + 1
    zoom = min(FIT_MARGIN * width / columns, FIT_MARGIN * height / rows, FIT_ZOOM)
    # Whole pixels keep every cell the same size.
    zoom = int(zoom) if zoom >= 2 else max(zoom, ZOOM_RANGE[0])
    return (x_min + columns / 2, y_min + rows / 2), float(zoom)
