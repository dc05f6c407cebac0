"""Shaded squares and their legend, drawn as `js/ui/draw/shading.ts` draws them."""

import math
import textwrap
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sparselife.board.marks import STYLE
from sparselife.board.shading import Legend, Shading
from sparselife.export.pictures.font import text_width
from sparselife.export.pictures.shapes import Bitmap, Pixels, Rectangles, Shape, Text, under
from sparselife.export.pictures.window import Window

_INSET = STYLE["shading"]
_TEXT_SIZE, _SWATCH, _GAP, _ENTRY_GAP, _LINE_HEIGHT = 12, 12, 4, 11, 18
_LETTER_WIDTH = 7


def shaded_squares(shading: Shading, window: Window) -> NDArray[np.uint32]:
    """For each square of the window, the number of its fill, from 1; or 0."""
    squares = np.zeros((window.rows, window.columns), np.uint32)
    if shading:
        groups = shading.cells_by_fill.values()
        x, y = np.array([cell for cells in groups for cell in cells], np.int64).T
        fills = np.repeat(np.arange(1, len(groups) + 1), list(map(len, groups)))
        columns, rows = (x - window.left) // window.block, (window.top - y) // window.block
        inside = (columns >= 0) & (columns < window.columns) & (rows >= 0) & (rows < window.rows)
        squares[rows[inside], columns[inside]] = fills[inside]
    return squares


def shapes(
    shading: Shading, squares: NDArray[np.uint32], members: Pixels, window: Window, is_live: bool
) -> Iterator[Shape]:
    """They go over a picture of `members`, which are dead cells if the background `is_live`."""
    ink = "paper" if is_live else "live"
    fills, covered = list(shading.cells_by_fill), (squares > 0) & (members > 0)
    if not window.has_grid_lines:
        values = np.where(covered, squares + len(fills), squares)
        yield Bitmap(values, [*fills, *(under(fill, ink) for fill in fills)], window.side)
        return
    yield Bitmap(squares, fills, window.side)
    yield from insets(covered, window, is_live, _INSET["margin"])


def insets(
    members: NDArray[np.bool_], window: Window, is_live: bool, share: float
) -> Iterator[Shape]:
    """Smaller squares, so that both a cell and its colour can be seen. `share` is their margin."""
    ink, halo = ("paper", "live") if is_live else ("live", "paper")
    side = window.side - 1  # Inside the grid lines.
    margin = int(side * share + 0.5)
    corners = (np.argwhere(members) * window.side + 1).tolist()
    for colour, inset in [(halo, margin - 1), (ink, margin)][side < _INSET["haloFrom"] :]:
        size = side - 2 * inset
        yield Rectangles([(x + inset, y + inset, size, size) for y, x in corners], colour)


def own_colours(shading: Shading) -> list[str]:
    """Each colour beyond the theme's that a picture of `shading` may name."""
    fills = list(shading.cells_by_fill)
    dimmed = [under(fill, ink) for fill in fills for ink in ("live", "paper")]
    return list(dict.fromkeys([*fills, *dimmed, *shading.legend.fills]))


def legend_shapes(legend: Legend, width: int) -> tuple[list[Shape], int]:
    """The shapes, in as many lines of `width` pixels as they need, and their height."""
    fills, texts, title = legend
    widths = [math.ceil(text_width(text, _TEXT_SIZE)) for text in texts]
    drawn: list[Shape] = []
    x = y = 0

    def swatch(fill: str, across: int) -> int:
        drawn.append(Rectangles([(x, y + (_LINE_HEIGHT - _SWATCH) // 2, across, _SWATCH)], fill))
        return x + across

    def write(index: int) -> int:
        drawn.append(Text(texts[index], x, y + _LINE_HEIGHT / 2, _TEXT_SIZE, "start"))
        return x + widths[index]

    for number, line in enumerate(textwrap.wrap(title, width // _LETTER_WIDTH)):
        x, y = math.ceil(text_width(line, _TEXT_SIZE)) + _ENTRY_GAP, number * _LINE_HEIGHT
        drawn.append(Text(line, 0, y + _LINE_HEIGHT / 2, _TEXT_SIZE, "start", "text"))
    if len(fills) > len(texts):
        across = max(1, min(_SWATCH // 2, (width - sum(widths) - 2 * _GAP) // len(fills)))
        x = write(0) + _GAP
        for fill in fills:
            x = swatch(fill, across)
        x += _GAP
        write(1)
    else:
        for index, fill in enumerate(fills):
            if x and x + _SWATCH + _GAP + widths[index] > width:
                x, y = 0, y + _LINE_HEIGHT
            x = swatch(fill, _SWATCH) + _GAP
            x = write(index) + _ENTRY_GAP
    return drawn, y + _LINE_HEIGHT if drawn else 0
