"""A row as one picture: its boards side by side, under their captions."""

import base64
import math
import textwrap
from dataclasses import replace

from sparselife.export.pictures import raster, scene, vector
from sparselife.export.pictures.font import has_pillow, text_width
from sparselife.export.pictures.layout import Layout
from sparselife.export.pictures.marks import with_room_for_labels
from sparselife.export.pictures.render import board_theme
from sparselife.export.pictures.shapes import Group, Shape, Text
from sparselife.export.pictures.window import Window, bounds_to_show, union, with_margin
from sparselife.export.previews import board_layout
from sparselife.export.row import GAP, RowSnapshot
from sparselife.export.snapshot import Snapshot

_WIDTH, _WIDEST_BOARD = 960, 640
_CAPTION_SIZE, _LINE_HEIGHT, _CAPTION_LINES = 14, 18, 4
# The room that a board's axis numbers and margins take.
_MARGINS = 40


def row_picture(row: RowSnapshot) -> dict[str, str]:
    """As `board_picture` gives a board's."""
    if has_pillow():
        return {"image/png": base64.b64encode(render_row(row, ".png")).decode()}
    return {"image/svg+xml": render_row(row, ".svg").decode()}


def render_row(row: RowSnapshot, extension: str) -> bytes:
    """The content of a .png or an .svg, in the theme of the first board."""
    columns = row.columns_in(_WIDTH)
    room = min(_WIDTH // columns - _MARGINS, _WIDEST_BOARD)
    layouts = [_narrowed(board, room) for board in row.boards]
    width = max(layout.size[0] for layout in layouts) + GAP
    shapes: list[Shape] = []
    top = 0
    for first in range(0, len(layouts), columns):
        line = range(first, min(first + columns, len(layouts)))
        captions = [_wrapped(row.captions[n], width - layouts[n].board_corner[0]) for n in line]
        top += _LINE_HEIGHT * max(map(len, captions)) + GAP // 2 * any(captions)
        for n, caption in zip(line, captions, strict=True):
            left, layout = (n - first) * width, layouts[n]
            shapes.append(scene.frame(row.boards[n].board.pattern, layout, (left, top)))
            for above, words in enumerate(reversed(caption)):
                x, y = left + layout.board_corner[0], top - (above + 0.5) * _LINE_HEIGHT
                shapes.append(Text(words, x, y, _CAPTION_SIZE, "start", "text"))
        top += max(layouts[n].size[1] for n in line) + GAP
    picture, theme = Group((0, 0, columns * width, top - GAP), shapes), board_theme(row.boards[0])
    if extension == ".svg":
        return vector.document(picture, theme, row.title).encode()
    colours = (colour for layout in layouts for colour in layout.own_colours)
    return raster.png(picture, theme, list(dict.fromkeys(colours)))


def _narrowed(board: Snapshot, width: int) -> Layout:
    """The board's own picture in `width` pixels, zoomed out if that would cut off any of it."""
    layout, height = board_layout(board), board.view["height"]
    if layout.panes:
        return layout.with_panes((width, height))
    zoom = layout.window.side / layout.window.block
    x_min, y_min, x_max, y_max = layout.window.bounds
    cells = union(bounds_to_show(board.board.pattern), board.marked)
    left, _, right, _ = shown = with_margin(union(cells, board.shading.bounds))
    spare = max(0, math.ceil((x_max - x_min + 1 - width / zoom) / 2))
    x_min, x_max = max(x_min, min(x_min + spare, left)), min(x_max, max(x_max - spare, right))
    bounds = x_min, y_min, x_max, y_max
    if board.fit and cells:  # A page would fit them.
        bounds = union(bounds, shown) or bounds
    window = Window.within(bounds, (width, layout.window.size[1]), zoom)
    return replace(layout, window=with_room_for_labels(window, board.marks))


def _wrapped(caption: str, width: int) -> list[str]:
    if not caption.strip():
        return []
    letter = text_width(caption, _CAPTION_SIZE) / len(caption)
    length = max(4, int((width - 2 * GAP) / max(letter, 1)))
    return textwrap.wrap(caption, length, max_lines=_CAPTION_LINES, placeholder="…")
