"""Where a teacher's marks go in a picture, in the board's pixels. As `js/ui/draw/marks.ts`."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sparselife.board.marks import COLOURS, STYLE, Marks
from sparselife.core.storage import Cell
from sparselife.export.lettering import width_of
from sparselife.export.window import Box, Size, Window, union

_HIGHLIGHT, _LABEL = STYLE["highlight"], STYLE["label"]
_PAD: int = _LABEL["pad"]

TINTS = [(colour, opacity) for opacity in (_HIGHLIGHT["wash"], 1) for colour in COLOURS]
"""What a highlight can lay on a pixel: a wash inside it, or the solid ring round it."""
LABEL_COLOUR = "stamp"


class Tag(NamedTuple):
    words: str
    size: int
    plate: Box | None
    """What the words are written on. None if there is no room for them."""
    pointer: list[Box]
    """A pin in the cell, and the stalk from it to the plate."""


@dataclass(frozen=True)
class Overlay:
    marks: Marks
    window: Window
    size: Size
    line: int
    """The width of the grid's lines."""

    @cached_property
    def tints(self) -> NDArray[np.uint8]:
        """For each pixel, 0, or one more than its place in `TINTS`."""
        layer = np.zeros(self.size[::-1], np.uint8)
        # Far away a gap parts the ring from its cells, which would otherwise be lost in it.
        gap = _HIGHLIGHT["gap"] if self.window.side < _HIGHLIGHT["gapBelowZoom"] else 0
        for wash, colour in enumerate(COLOURS, 1):
            boxes = set(filter(None, map(self._box_of, self.marks.cells_in(colour))))
            for tint, reach in ((wash + len(COLOURS), gap + _HIGHLIGHT["ring"]), (wash, gap)):
                for box in boxes:
                    x, y, across, down = _grown(box, reach)
                    layer[max(y, 0) : y + down, max(x, 0) : x + across] = tint
        return layer

    @cached_property
    def tags(self) -> list[Tag]:
        """Each label in its cell if it fits, and otherwise in the nearest place that is free."""
        size = _text_size(self.window)
        shown = [
            (words, box, _centred(box, *_plate_size(words, size)))
            for cell, words in self.marks.labels.items()
            if (box := self._box_of(cell))
        ]
        taken = [plate if _fits(plate, box) else _pin(box) for _, box, plate in shown]
        tags = []
        for words, box, plate in shown:
            if _fits(plate, box):
                tags.append(Tag(words, size, plate, []))
                continue
            places = map(self._kept_in, _places_round(box, plate))
            free = next((at for at in places if not any(_meet(at, old) for old in taken)), None)
            tags.append(Tag(words, size, free, [_pin(box), *([_stalk(box, free)] if free else [])]))
            taken += [free] if free else []
        return tags

    def _box_of(self, cell: Cell) -> Box | None:
        """A cell's square, with the grid's lines on all four sides; None if it is out of sight."""
        window, side = self.window, self.window.side
        column, row = (
            (cell[0] - window.left) // window.block,
            (window.top - cell[1]) // window.block,
        )
        if 0 <= column < window.columns and 0 <= row < window.rows:
            return column * side, row * side, side + self.line, side + self.line
        return None

    def _kept_in(self, box: Box) -> Box:
        x, y, across, down = box
        width, height = self.size
        return max(0, min(x, width - across)), max(0, min(y, height - down)), across, down


def with_room_for_labels(window: Window, marks: Marks) -> Window:
    """`window`, widened until each label's plate would fit above its cell."""
    bounds, cells_a_pixel = window.bounds, window.block / window.side
    for (x, y), words in marks.labels.items():
        across, down = _plate_size(words, _text_size(window))
        dx = math.ceil(((across - window.side) / 2 + _PAD) * cells_a_pixel)
        dy = math.ceil((down + _LABEL["stalk"] + _LABEL["pin"]) * cells_a_pixel)
        if dx > 0:
            bounds = union(bounds, (x - dx, y, x + dx, y + dy)) or bounds
    return replace(window, bounds=bounds)


def _text_size(window: Window) -> int:
    least, most = _LABEL["sizes"]
    return int(min(max(window.side * _LABEL["share"], least), most))


def _plate_size(words: str, size: int) -> Size:
    down = size + 2 * _PAD
    return max(down, math.ceil(width_of(words, size)) + 3 * _PAD), down


def _fits(plate: Box, cell: Box) -> bool:
    """With enough of the cell left round the plate to tell whether it is alive."""
    return plate[2] + 2 * _PAD <= cell[2]


def _places_round(cell: Box, plate: Box) -> Iterator[Box]:
    """Above, below, right and left, and then further above and below."""
    x, y, across, down = plate
    left, top, side, _ = _grown(cell if cell[2] > _LABEL["pin"] else _pin(cell), _LABEL["stalk"])
    for row in range(_LABEL["rows"]):
        further = row * (down + _PAD)
        yield x, top - down - further, across, down
        yield x, top + side + further, across, down
        if row == 0:
            yield left + side, y, across, down
            yield left - across, y, across, down


def _pin(cell: Box) -> Box:
    return _centred(cell, _LABEL["pin"], _LABEL["pin"])


def _stalk(cell: Box, plate: Box) -> Box:
    x, y, _, _ = _centred(cell, 2, 2)
    left, top, across, down = plate
    end_x, end_y = min(max(x, left), left + across - 2), min(max(y, top), top + down - 2)
    return min(x, end_x), min(y, end_y), abs(x - end_x) + 2, abs(y - end_y) + 2


def _centred(box: Box, across: int, down: int) -> Box:
    return box[0] + (box[2] - across) // 2, box[1] + (box[3] - down) // 2, across, down


def _grown(box: Box, reach: int) -> Box:
    return box[0] - reach, box[1] - reach, box[2] + 2 * reach, box[3] + 2 * reach


def _meet(a: Box, b: Box) -> bool:
    return a[0] < b[0] + b[2] and b[0] < a[0] + a[2] and a[1] < b[1] + b[3] and b[1] < a[1] + a[3]
