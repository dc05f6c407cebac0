"""A row of panes, one for each island, laid out as `js/ui/canvas/panes.ts` lays them out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sparselife.board.islands import ISLANDS, Island, Islands, find_islands, gap_between
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds
from sparselife.export.pictures.shapes import Box, Shape, Size, Text
from sparselife.export.pictures.window import Window

_PANE = ISLANDS["pane"]
# Pixels for the captions above and below the panes, and for the count of the rest.
_ABOVE, _BELOW, _REST = 34, 20, 48
_TEXT_SIZE, _LINE_HEIGHT, _DIGIT_WIDTH = 11, 15, 7
# The share of its pane that an island takes when the zoom is chosen.
_SHARE = 0.9
# A pane zooms in only for this gain, so that no oscillator makes it zoom in and out.
_ZOOM_IN_GAIN = 3


@dataclass(frozen=True)
class Pane:
    island: Island
    box: Box
    window: Window


@dataclass
class PaneRow:
    """Remembers the frame before, so that the panes of an animation keep their order and zoom."""

    size: Size
    has_captions: bool = True
    islands: Islands = field(default_factory=Islands)
    panes: Sequence[Pane] = ()

    def follow(self, pattern: Pattern) -> None:
        self.islands = find_islands(pattern, self.islands, self.size[0] // _PANE["place"])
        earlier = {(pane.island.id, pane.box[2:]): pane.window for pane in self.panes}
        self.panes = [
            Pane(island, box, _window(island.bounds, box[2:], earlier.get((island.id, box[2:]))))
            for island, box in zip(self.islands.shown, self._boxes(), strict=True)
        ]

    def captions(self) -> Iterator[Shape]:
        if not self.has_captions or self.islands.count < 2:
            return
        width, height = self.size
        for pane in self.panes:
            (left, _, across, _), bounds = pane.box, pane.island.bounds
            for axis, name in enumerate("xy"):
                middle = (bounds[axis] + bounds[axis + 2] + 1) // 2
                text = f"{name} {_figure(middle, across // _DIGIT_WIDTH - 2)}"
                y = (axis + 0.6) * _LINE_HEIGHT
                yield Text(text, left + across / 2, y, _TEXT_SIZE, "middle", "text")
        for pane, following in zip(self.panes, self.panes[1:], strict=False):
            gap = gap_between(pane.island.bounds, following.island.bounds)
            room = min(pane.box[2], following.box[2]) // _DIGIT_WIDTH - 6
            x, y = following.box[0] - _PANE["gutter"] / 2, height - _BELOW / 2
            yield Text(f"{_figure(gap, room)} apart", x, y, _TEXT_SIZE, "middle")
        if rest := self.islands.count - len(self.panes):
            for line, text in enumerate((f"+{_figure(rest, 5)}", "more")):
                y = height / 2 + line * _LINE_HEIGHT
                yield Text(text, width - _REST / 2, y, _TEXT_SIZE, "middle")

    def _boxes(self) -> Iterator[Box]:
        """A lone island has the whole picture."""
        (width, height), shown = self.size, self.islands.shown
        has_captions = self.has_captions and self.islands.count > 1
        top, below = (_ABOVE, _BELOW) if has_captions else (0, 0)
        rest = _REST if has_captions and self.islands.count > len(shown) else 0
        room = width - rest - _PANE["gutter"] * (len(shown) - 1)
        wide = sum(island.is_wide for island in shown)
        narrow, left = len(shown) - wide, 0
        for island in shown:
            least = min(_PANE["minWidth"], room / len(shown))
            narrow_width = max(least, room / (narrow + _PANE["wideShare"] * wide))
            across = int((room - narrow * narrow_width) / wide if island.is_wide else narrow_width)
            yield left, top, across, height - top - below
            left += across + _PANE["gutter"]


def _window(bounds: Bounds, size: Size, earlier: Window | None) -> Window:
    """As much as fits in `size` pixels round `bounds`, at the earlier zoom while that suits."""
    columns, rows = bounds[2] - bounds[0] + 1, bounds[3] - bounds[1] + 1
    margin = 2 * _PANE["margin"]
    most = min(size[0] / (columns + margin), size[1] / (rows + margin))
    zoom = min(_SHARE * most, _PANE["zoom"])
    scale = Window.at(bounds, int(zoom) if zoom >= 1 else 1 / math.ceil(1 / zoom))
    if earlier and zoom / _ZOOM_IN_GAIN < earlier.side / earlier.block <= most:
        scale = earlier
    edges = []
    for axis, (cells, pixels) in enumerate(zip((columns, rows), size, strict=True)):
        # One pixel is for the last grid line, and aligning the blocks may add one more.
        length = ((pixels - 1) // scale.side - (scale.block > 1)) * scale.block
        low = bounds[axis] - (length - cells) // 2
        if scale is earlier:  # It stands still while an oscillator's middle wobbles.
            slack = max(1, min(cells // 16, (length - cells) // 4))
            low = min(max(earlier.bounds[axis], low - slack), low + slack)
        edges.append((low, low + length - 1))
    (x_min, x_max), (y_min, y_max) = edges
    return Window((x_min, y_min, x_max, y_max), scale.side, scale.block)


def _figure(number: int, room: int) -> str:
    """In full if that takes at most `room` characters, and otherwise as ≈1.2e12."""
    full, short = f"{number:,}", f"≈{number:.1e}".replace("e+0", "e").replace("+", "")
    return (full if len(full) <= max(room, len(short)) else short).replace("-", "−")
