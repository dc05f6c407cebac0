"""A goal's area, the reader's own cells and the task, as `js/ui/goal/` shows them."""

from collections.abc import Iterator

import numpy as np

from sparselife.board.puzzle import Puzzle
from sparselife.board.shading import Legend
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds
from sparselife.export.pictures.density import shades
from sparselife.export.pictures.shading import legend_shapes
from sparselife.export.pictures.shapes import Bitmap, Group, Pixels, Rectangles, Shape
from sparselife.export.pictures.window import Window, with_margin

_LINE = 2
_SHAPE_HEIGHT, _SHAPE_ZOOM, _SHAPE_GAP = 96, 12, 4


def answer_shapes(puzzle: Puzzle, pattern: Pattern, window: Window) -> Iterator[Shape]:
    """The cells are marked only at the answer's generation."""
    if pattern.generation == puzzle.given.generation:
        for cells, is_tint in (pattern - puzzle.given, False), (puzzle.given - pattern, True):
            if cells:
                yield Bitmap(_squares(cells, window), ["green"], window.side, is_tint)


def area_shapes(area: Bounds, window: Window) -> Iterator[Shape]:
    x_min, y_min, x_max, y_max = area
    (left, top), (right, bottom) = window.pixel_of((x_min, y_max)), window.pixel_of((x_max, y_min))
    right, bottom = right + window.side + 1, bottom + window.side + 1
    left, top = left - 1, top - 1
    sides = [(left, y, right, y + _LINE) for y in (top, bottom - 1)]
    sides += [(x, top, x + _LINE, bottom + 1) for x in (left, right - 1)]
    yield Rectangles(window.clipped(sides), "yellow")


def task_shapes(puzzle: Puzzle, width: int) -> tuple[list[Shape], int]:
    """The sentence over the shape to become, if there is one, and their height."""
    shapes, height = legend_shapes(Legend([], [], str(puzzle.goal)), width)
    if not isinstance(to := puzzle.goal.to, Pattern):
        return shapes, height
    window = Window.within(with_margin(to.bounds), (width - 1, _SHAPE_HEIGHT), _SHAPE_ZOOM)
    across, down = window.size
    shape: list[Shape] = [Bitmap(_squares(to, window), ["live"], window.side)]
    if window.has_grid_lines:
        lines = [(x, 0, 1, down) for x in range(0, across, window.side)]
        lines += [(0, y, across, 1) for y in range(0, down, window.side)]
        shape.append(Rectangles(lines, "grid"))
    top = height + _SHAPE_GAP
    return [*shapes, Group((0, top, across, down), shape)], top + down + _SHAPE_GAP


def _squares(cells: Pattern, window: Window) -> Pixels:
    return (shades(cells, window) > 0).astype(np.uint8)
