"""Which cells a picture shows, and how large. Cells and pixels always meet in whole numbers."""

import math
from dataclasses import dataclass

from sparselife.board.camera import USUAL_WIDTH
from sparselife.board.limits import FIT_ZOOM
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds

Size = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, top, width and height."""

_WIDEST_BOARD = 1920
_LARGEST_WHOLE_GRID = 256
_NOTHING = (-4, -2, 4, 2)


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
        return Window(bounds, 1, block + -block % _grain(block))

    @staticmethod
    def within(bounds: Bounds, size: Size, closest: float = FIT_ZOOM) -> "Window":
        """As large as fits in about `size` pixels."""
        columns, rows = _size_of(bounds)
        zoom = min(size[0] / columns, size[1] / rows, closest)
        return Window.at(bounds, int(zoom) if zoom >= 1 else 1 / math.ceil(1 / zoom))

    @property
    def grain(self) -> int:
        """A power of two that divides the block and the window's edges."""
        return _grain(self.block)

    @property
    def left(self) -> int:
        return self.bounds[0] - self.bounds[0] % self.grain

    @property
    def top(self) -> int:
        """The y of the top row of cells."""
        return self.bounds[3] | self.grain - 1

    @property
    def columns(self) -> int:
        return (self.bounds[2] - self.left) // self.block + 1

    @property
    def rows(self) -> int:
        return (self.top - self.bounds[1]) // self.block + 1


def worth_showing(pattern: Pattern) -> Bounds | None:
    """The members, and all of a bounded grid unless it would dwarf them."""
    grid = pattern.rule.grid
    if grid and max(_size_of(grid.bounds)) <= _LARGEST_WHOLE_GRID:
        return union(pattern.bounds, grid.bounds)
    return pattern.bounds


def with_margin(bounds: Bounds | None) -> Bounds:
    """Room round a pattern, and enough of it that a long thin one is more than a line."""
    x_min, y_min, x_max, y_max = bounds = bounds or _NOTHING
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
    """What a board shows. It is taken to be wider than usual if that brings in all of `cells`."""
    across, down = USUAL_WIDTH / zoom / 2, height / zoom / 2
    if cells:
        needed = max(center[0] - cells[0], cells[2] + 1 - center[0]) + 1
        if needed * zoom * 2 <= _WIDEST_BOARD:
            across = max(across, needed)
    (x_min, x_max), (y_min, y_max) = _span(center[0], across), _span(center[1], down)
    return x_min, y_min, x_max, y_max


def _span(middle: float, reach: float) -> tuple[int, int]:
    # Far from the origin a sum loses its fraction, so the whole part is added last.
    whole, part = math.floor(middle), middle % 1
    return whole + math.floor(part - reach), whole + math.ceil(part + reach) - 1


def _size_of(bounds: Bounds) -> Size:
    return bounds[2] - bounds[0] + 1, bounds[3] - bounds[1] + 1


def _grain(block: int) -> int:
    return 1 << max(0, block.bit_length() - 2)
