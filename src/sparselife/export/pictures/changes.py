"""The cells that the next generation changes, drawn as `js/ui/draw/changes.ts` draws them."""

from collections.abc import Iterator

import numpy as np

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.engines import evolve
from sparselife.export.pictures.density import shades
from sparselife.export.pictures.shapes import Bitmap, Lines, Shape
from sparselife.export.pictures.stepper_run import StepperRun
from sparselife.export.pictures.window import Window

# Half the width of a plus or a cross, and the width of its lines, as fractions of a cell's side.
_ARM, _LINE_WIDTH = 0.22, 0.07


def shapes(pattern: Pattern, window: Window, run: StepperRun | None) -> Iterator[Shape]:
    """Nothing when the background is about to change, since nearly every cell then is."""
    later = run.evolve(pattern) if run else _next_by_rule(pattern, window)
    if later is None or later.background != pattern.background:
        return
    now, then = ((shades(one, window) > 0) != pattern.background for one in (pattern, later))
    born, dying = then & ~now, now & ~then
    fills = ["born", "paper" if window.has_grid_lines else "dying"]
    yield Bitmap(born + np.uint8(2) * dying, fills, window.side)
    if not window.has_grid_lines:
        return

    side = window.side - 1  # Inside the grid lines.
    width = max(1, round(side * _LINE_WIDTH))
    middle, arm = (side - width) // 2 + width / 2, round(side * _ARM) + width / 2
    low, high = middle - arm, middle + arm
    plus = [(low, middle, high, middle), (middle, low, middle, high)]
    low, high = side * (0.5 - _ARM), side * (0.5 + _ARM)
    boxed_cross = [(low, low, high, high), (low, high, high, low)]
    for at in width / 2, side - width / 2:
        boxed_cross += [(0, at, side, at), (at, 0, at, side)]
    for cells, lines, colour in (born, plus, "paper"), (dying, boxed_cross, "dying"):
        yield Lines(np.argwhere(cells)[:, ::-1] * window.side + 1, side, lines, width, colour)


def _next_by_rule(pattern: Pattern, window: Window) -> Pattern | None:
    """Right only inside the window. None at the edge of the plane, or at the last generation."""
    x_min, y_min, x_max, y_max = window.bounds
    margin = x_min - 1, y_min - 1, x_max + 1, y_max + 1
    # A bounded grid's edge may be joined to one that is outside the window.
    near = pattern if pattern.rule.grid else pattern.cropped(margin)
    try:
        return evolve(near)
    except LimitError:
        return None
