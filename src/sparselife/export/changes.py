"""The cells of a picture that the next generation changes. As `js/ui/draw/changes.ts`."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.places import Integers
from sparselife.engines import evolve
from sparselife.export.density import shades
from sparselife.export.layout import Layout

# A sign's half-width and its strokes' width, as parts of a cell's side.
_ARM, _STROKE = 0.22, 0.07


class Fate(NamedTuple):
    """How born cells, or dying ones, are drawn."""

    fill: str
    ink: str
    strokes: list[tuple[float, float, float, float]]
    """From (x, y) to (x, y), in pixels from a square's corner."""
    width: int
    corners: Integers
    """The top-left pixel (x, y) of each square, inside the grid's lines."""
    side: int

    def inked(self) -> NDArray[np.bool_]:
        """The pixels of a square whose middles the strokes cover."""
        y, x = np.mgrid[: self.side, : self.side] + 0.5
        covered = np.zeros(x.shape, bool)
        for x0, y0, x1, y1 in self.strokes:
            dx, dy = x1 - x0, y1 - y0
            along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)
            away = np.abs((x - x0) * dy - (y - y0) * dx) / np.hypot(dx, dy)
            covered |= (along >= 0) & (along <= 1) & (away <= self.width / 2)
        return covered


def fates(pattern: Pattern, layout: Layout) -> list[Fate]:
    """Nothing when the background is about to change, since nearly every cell then is."""
    if not layout.shows_changes:
        return []
    window, line = layout.window, int(layout.has_grid)
    x_min, y_min, x_max, y_max = window.bounds
    # A grid's edge may be joined to one that is out of sight.
    sight = x_min - 1, y_min - 1, x_max + 1, y_max + 1
    near = pattern if pattern.rule.grid else pattern.cropped(sight)
    try:
        later = evolve(near)
    except LimitError:  # The plane or the generations end here, so there is no next one.
        return []
    if later.background != pattern.background:
        return []
    now, then = ((shades(one, window) > 0) != pattern.background for one in (near, later))
    born, dying = (
        np.argwhere(changed)[:, ::-1] * window.side + line for changed in (then & ~now, now & ~then)
    )
    side = window.side - line
    if not layout.has_grid:
        return [
            Fate("born", "paper", [], 0, born, side),
            Fate("dying", "paper", [], 0, dying, side),
        ]
    width = max(1, round(side * _STROKE))
    middle, arm = (side - width) // 2 + width / 2, round(side * _ARM) + width / 2
    low, high, edge = middle - arm, middle + arm, side - width / 2
    plus = [(low, middle, high, middle), (middle, low, middle, high)]
    low, high = side * (0.5 - _ARM), side * (0.5 + _ARM)
    cross = [(low, low, high, high), (low, high, high, low)]
    frame = [bar for at in (width / 2, edge) for bar in ((0, at, side, at), (at, 0, at, side))]
    return [
        Fate("born", "paper", plus, width, born, side),
        Fate("paper", "dying", [*cross, *frame], width, dying, side),
    ]
