"""A teacher's highlights and labels, drawn as `js/ui/draw/marks.ts` draws them."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sparselife.board.marks import COLOURS, STYLE, Marks
from sparselife.export.pictures.font import text_width
from sparselife.export.pictures.shapes import Bitmap, Box, Rectangles, Shape, Size, Text
from sparselife.export.pictures.window import Window, union

_HIGHLIGHT, _LABEL = STYLE["highlight"], STYLE["label"]
_PAD: int = _LABEL["pad"]
_LABEL_COLOUR, _RADIUS = "stamp", 3


def highlight_shapes(marks: Marks, window: Window) -> Iterator[Shape]:
    """A tint over the cells, and one outline round each group of them."""
    if not marks.highlights:
        return
    tints, outlines = np.zeros((2, *window.size[::-1]), np.uint8)
    # Small cells would be lost in their outline, so it keeps a distance.
    gap = _HIGHLIGHT["gap"] if window.side < _HIGHLIGHT["gapBelowZoom"] else 0
    for value, colour in enumerate(COLOURS, 1):
        boxes = set(filter(None, map(window.box_of, marks.cells_in(colour))))
        for margin, tint, outline in (gap + _HIGHLIGHT["ring"], 0, value), (gap, value, 0):
            for x, y, width, height in (_grown(box, margin) for box in boxes):
                region = slice(max(y, 0), y + height), slice(max(x, 0), x + width)
                tints[region], outlines[region] = tint, outline
    yield Bitmap(tints, COLOURS, is_tint=True)
    yield Bitmap(outlines, COLOURS)


def label_shapes(marks: Marks, window: Window) -> Iterator[Shape]:
    """Each label in its cell if it fits, and otherwise a pin there and the label nearby."""
    size = _font_size(window)
    visible = [
        (text, square, _centred(square, *_label_size(text, size)))
        for cell, text in marks.labels.items()
        if (square := window.box_of(cell))
    ]
    taken = [box if _fits(box, square) else _pin(square) for _, square, box in visible]
    placed, pointers = [], []
    for text, square, box in visible:
        if _fits(box, square):
            placed.append((text, box))
            continue
        pointers.append(_pin(square))
        nearby = (_moved_inside(option, window.size) for option in _positions(square, box))
        if free := next((at for at in nearby if not any(_overlap(at, old) for old in taken)), None):
            pointers.append(_leader_line(square, free))
            placed.append((text, free))
            taken.append(free)
    yield Rectangles(pointers, _LABEL_COLOUR, _RADIUS)
    for text, box in placed:
        yield Rectangles([box], _LABEL_COLOUR, _RADIUS)
        yield Rectangles([_grown(box, -1)], "paper", _RADIUS - 1)
        x, y, width, height = box
        yield Text(
            text, x + width / 2, y + height / 2, size, "middle", "text", text_width(text, size)
        )


def with_room_for_labels(window: Window, marks: Marks) -> Window:
    """`window`, widened until each label would fit above its cell."""
    bounds, cells_a_pixel = window.bounds, window.block / window.side
    for (x, y), text in marks.labels.items():
        width, height = _label_size(text, _font_size(window))
        dx = math.ceil(((width - window.side) / 2 + _PAD) * cells_a_pixel)
        dy = math.ceil((height + _LABEL["stalk"] + _LABEL["pin"]) * cells_a_pixel)
        if dx > 0:
            bounds = union(bounds, (x - dx, y, x + dx, y + dy)) or bounds
    return replace(window, bounds=bounds)


def _font_size(window: Window) -> int:
    least, most = _LABEL["sizes"]
    return int(min(max(window.side * _LABEL["share"], least), most))


def _label_size(text: str, font_size: int) -> Size:
    height = font_size + 2 * _PAD
    return max(height, math.ceil(text_width(text, font_size)) + 3 * _PAD), height


def _fits(label: Box, square: Box) -> bool:
    """With enough of the square left showing to tell whether its cell is alive."""
    return label[2] + 2 * _PAD <= square[2]


def _positions(square: Box, label: Box) -> Iterator[Box]:
    """Above, below, right and left, and then further above and below."""
    x, y, width, height = label
    target = square if square[2] > _LABEL["pin"] else _pin(square)
    left, top, side, _ = _grown(target, _LABEL["stalk"])
    for row in range(_LABEL["rows"]):
        further = row * (height + _PAD)
        yield x, top - height - further, width, height
        yield x, top + side + further, width, height
        if row == 0:
            yield left + side, y, width, height
            yield left - width, y, width, height


def _pin(square: Box) -> Box:
    return _centred(square, _LABEL["pin"], _LABEL["pin"])


def _leader_line(square: Box, label: Box) -> Box:
    x, y, _, _ = _centred(square, 2, 2)
    left, top, width, height = label
    end_x, end_y = min(max(x, left), left + width - 2), min(max(y, top), top + height - 2)
    return min(x, end_x), min(y, end_y), abs(x - end_x) + 2, abs(y - end_y) + 2


def _moved_inside(box: Box, size: Size) -> Box:
    x, y, width, height = box
    return max(0, min(x, size[0] - width)), max(0, min(y, size[1] - height)), width, height


def _centred(box: Box, width: int, height: int) -> Box:
    return box[0] + (box[2] - width) // 2, box[1] + (box[3] - height) // 2, width, height


def _grown(box: Box, margin: int) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + 2 * margin, box[3] + 2 * margin


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[0] + b[2] and b[0] < a[0] + a[2] and a[1] < b[1] + b[3] and b[1] < a[1] + a[3]
