"""Where to look so that a pattern fills the board."""

from sparselife.board.limits import EMPTY_ZOOM, FIT_MARGIN, FIT_ZOOM, ZOOM_RANGE


def fitted(
    bounds: tuple[int, int, int, int] | None, width: float, height: float
) -> tuple[tuple[float, float], float]:
    """The centre and zoom that show `bounds`, with a margin, on a board of this many pixels."""
    if bounds is None:
        return (0.0, 0.0), float(EMPTY_ZOOM)
    x_min, y_min, x_max, y_max = bounds
    columns, rows = x_max - x_min + 1, y_max - y_min + 1
    zoom = min(FIT_MARGIN * width / columns, FIT_MARGIN * height / rows, FIT_ZOOM)
    # Whole pixels keep every cell the same size.
    zoom = int(zoom) if zoom >= 2 else max(zoom, ZOOM_RANGE[0])
    return (x_min + columns / 2, y_min + rows / 2), float(zoom)
