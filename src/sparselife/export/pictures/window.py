"""Which cells a picture shows, and how large. A square is a whole number of cells and pixels."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from sparselife.board.camera import USUAL_WIDTH
from sparselife.board.limits import FIT_ZOOM
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds, Cell
from sparselife.export.pictures.shapes import Box, Size

# As on the board, grid lines show from this many pixels a cell.
_GRID_LINE_SIDE = 8
_WIDEST_BOARD = 1920
_LARGEST_WHOLE_GRID = 256
_EMPTY_BOUNDS = (-4, -2, 4, 2)


@dataclass(frozen=True)
class Window:
    """`bounds` cut into squares of `block` cells a side, each drawn `side` pixels a side."""

    bounds: Bounds
    side: int
    block: int

    @staticmethod
    def at(bounds: Bounds, zoom: float) -> "Window":
        """At about `zoom` pixels a cell."""
        if zoom >= 1:
            return Window(bounds, round(zoom), 1)
        block = round(1 / zoom)
        return Window(bounds, 1, block + -block % _alignment(block))

    @staticmethod
    def within(bounds: Bounds, size: Size, max_zoom: float = FIT_ZOOM) -> "Window":
        """As large as fits in about `size` pixels."""
        columns, rows = _size_of(bounds)
        zoom = min(size[0] / columns, size[1] / rows, max_zoom)
        return Window.at(bounds, int(zoom) if zoom >= 1 else 1 / math.ceil(1 / zoom))

    @property
    def alignment(self) -> int:
        """A power of two that divides the block and the window's edges."""
        return _alignment(self.block)

    @property
    def left(self) -> int:
        return self.bounds[0] - self.bounds[0] % self.alignment

    @property
    def top(self) -> int:
        """The y of the top row of cells."""
        return self.bounds[3] | self.alignment - 1

    @property
    def columns(self) -> int:
        return (self.bounds[2] - self.left) // self.block + 1

    @property
    def rows(self) -> int:
        return (self.top - self.bounds[1]) // self.block + 1

    @property
    def has_grid_lines(self) -> bool:
        return self.side >= _GRID_LINE_SIDE and self.block == 1

    @property
    def size(self) -> Size:
        """In pixels. Grid lines add one on the right and one at the bottom."""
        line = int(self.has_grid_lines)
        return self.columns * self.side + line, self.rows * self.side + line

    def pixel_of(self, cell: Cell) -> tuple[int, int]:
        """The top-left corner of the cell's square."""
        column, row = (cell[0] - self.left) // self.block, (self.top - cell[1]) // self.block
        return column * self.side, row * self.side

    def box_of(self, cell: Cell) -> Box | None:
        """The cell's square with the grid lines round it, or None if it is outside the window."""
        (x, y), side = self.pixel_of(cell), self.side + self.has_grid_lines
        is_inside = 0 <= x < self.columns * self.side and 0 <= y < self.rows * self.side
        return (x, y, side, side) if is_inside else None

    def clipped(self, edges: Iterable[tuple[int, int, int, int]]) -> list[Box]:
        """What shows of each (left, top, right, bottom). A far edge is past an SVG's numbers."""
        width, height = self.size
        inside = ((max(a, 0), max(b, 0), min(c, width), min(d, height)) for a, b, c, d in edges)
        return [(a, b, c - a, d - b) for a, b, c, d in inside if a < c and b < d]


def bounds_to_show(pattern: Pattern) -> Bounds | None:
    """The members, and all of a bounded grid if that is small."""
    grid = pattern.rule.grid
    if grid and max(_size_of(grid.bounds)) <= _LARGEST_WHOLE_GRID:
        return union(pattern.bounds, grid.bounds)
    return pattern.bounds


def with_margin(bounds: Bounds | None) -> Bounds:
    """A margin all round, which is wider on the long sides of a thin pattern."""
    x_min, y_min, x_max, y_max = bounds = bounds or _EMPTY_BOUNDS
    columns, rows = _size_of(bounds)
    longest = max(columns, rows)
    dx, dy = (max(1, longest // 20, (longest // 6 - side) // 2) for side in (columns, rows))
    return x_min - dx, y_min - dy, x_max + dx, y_max + dy


def union(first: Bounds | None, second: Bounds | None) -> Bounds | None:
    if first is None or second is None:
        return first or second
    x_min, y_min, _, _ = map(min, first, second)
    _, _, x_max, y_max = map(max, first, second)
    return x_min, y_min, x_max, y_max


def in_view(center: tuple[float, float], zoom: float, height: int, cells: Bounds | None) -> Bounds:
    """What a board shows. Its width is unknown, so it is widened if that shows all of `cells`."""
    half_width, half_height = USUAL_WIDTH / zoom / 2, height / zoom / 2
    if cells:
        needed = max(center[0] - cells[0], cells[2] + 1 - center[0]) + 1
        if needed * zoom * 2 <= _WIDEST_BOARD:
            half_width = max(half_width, needed)
    (x_min, x_max), (y_min, y_max) = _span(center[0], half_width), _span(center[1], half_height)
    return x_min, y_min, x_max, y_max


def _span(middle: float, half: float) -> tuple[int, int]:
    # Far from the origin a sum loses its fraction, so the whole part is added last.
    whole, fraction = math.floor(middle), middle % 1
    return whole + math.floor(fraction - half), whole + math.ceil(fraction + half) - 1


def _size_of(bounds: Bounds) -> Size:
    return bounds[2] - bounds[0] + 1, bounds[3] - bounds[1] + 1


def _alignment(block: int) -> int:
    return 1 << max(0, block.bit_length() - 2)
