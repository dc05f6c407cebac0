"""Where the board, its lines and its words go in a picture. SVG and PNG both draw from this."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from sparselife.board.marks import Marks
from sparselife.board.palette import PALETTE
from sparselife.core.pattern import Pattern
from sparselife.export.overlay import Overlay
from sparselife.export.window import Box, Size, Window

# As on the board: the pixels a cell from which grid lines show, and from which axes are numbered.
_GRID_SIDE, _DIGIT_SIDE = 8, 24
# How strong the lines are on a live background.
_LIT_OPACITY = 0.3
# How dark it is outside a bounded grid, and the period and length of the dashes round one.
_OUTSIDE_OPACITY, _DASH = 0.16, (10, 6)

_DIGIT_SIZE, _CAPTION_SIZE = 11, 13
_DIGIT_WIDTH, _DIGIT_GAP, _LINE = 7, 5, 18
_PAD = 8
# The room for one phrase of a caption, with the gap after it.
_PHRASE, _PHRASE_GAP = 150, 15
_STRIP_WIDTH, _STRIP_GAP = 1100, 8
_FLASH_NOTE = "Background hidden"


class Label(NamedTuple):
    words: str
    x: float
    y: float
    """The height of its middle."""
    size: int
    anchor: Literal["start", "middle", "end"]


@dataclass(frozen=True)
class Layout:
    window: Window
    theme: str = "light"
    axes: bool = True
    caption: bool = True
    hides_background: bool = False
    """Whether members are drawn as live whatever the background, which would otherwise flash."""
    marks: Marks = field(default_factory=Marks)
    changes: bool = False

    @property
    def shows_changes(self) -> bool:
        """Where a pixel holds many cells, it has no one fate to show."""
        return self.changes and self.window.block == 1

    @cached_property
    def overlay(self) -> Overlay:
        return Overlay(self.marks, self.window, self.board_size, int(self.has_grid))

    def is_lit(self, pattern: Pattern) -> bool:
        return pattern.background and not self.hides_background

    @property
    def has_grid(self) -> bool:
        return self.window.side >= _GRID_SIDE and self.window.block == 1

    @property
    def board_size(self) -> Size:
        """A grid has a closing line on the right and at the bottom."""
        window, line = self.window, int(self.has_grid)
        return window.columns * window.side + line, window.rows * window.side + line

    @cached_property
    def corner(self) -> Size:
        """Where the board's top-left pixel goes."""
        if not self._is_numbered:
            return (_PAD, _PAD) if self.caption else (0, 0)
        _, y_min, _, y_max = self.window.bounds
        return _PAD + _DIGIT_GAP + _width_of(y_min, y_max), _PAD

    @property
    def size(self) -> Size:
        (left, top), (width, _) = self.corner, self.board_size
        if not self.caption:
            return left + width + top, self._foot
        lines = -(-self._phrase_count // self._phrases_a_line)
        return left + max(width, _PHRASE - _PHRASE_GAP) + _PAD, self._foot + lines * _LINE + _PAD

    @property
    def frame(self) -> Box | None:
        """A line round a board whose edge no grid shows."""
        if self.has_grid or not self.caption:
            return None
        (left, top), (width, height) = self.corner, self.board_size
        return left - 1, top - 1, width + 2, height + 2

    def lines(self) -> Iterator[tuple[str, list[int], list[int]]]:
        """A colour's name, with the x of each upright line and the y of each level one."""
        if not self.has_grid:
            return
        window, (width, height) = self.window, self.board_size
        yield "grid", [*range(0, width, window.side)], [*range(0, height, window.side)]
        x, y = -window.left * window.side, (window.top + 1) * window.side
        yield "axis", [x] * (0 <= x < width), [y] * (0 <= y < height)

    def surround(self, pattern: Pattern) -> Iterator[tuple[str, Box]]:
        """What covers the board outside a bounded grid, and then the line round the grid."""
        if pattern.rule.grid is None:
            return
        window, (width, height) = self.window, self.board_size
        x_min, y_min, x_max, y_max = pattern.rule.grid.bounds
        left, top, last_column, last_row = (
            cells // window.block * window.side
            for cells in (
                x_min - window.left,
                window.top - y_max,
                x_max - window.left,
                window.top - y_min,
            )
        )
        # The line lies on a grid line or, with none, just outside the cells.
        left, top = left - (not self.has_grid), top - (not self.has_grid)
        right, bottom = last_column + window.side + 1, last_row + window.side + 1
        # As on the board, a wall is solid and joined edges are dashed.
        every, length = (width + height,) * 2 if pattern.rule.grid.kind == "plane" else _DASH
        edges = [
            ("outside", 0, 0, left, height),
            ("outside", right, 0, width, height),
            ("outside", 0, 0, width, top),
            ("outside", 0, bottom, width, height),
        ]
        for x in range(max(left, 0), min(right, width), every):
            edges += [("quiet", x, y, min(x + length, right), y + 1) for y in (top, bottom - 1)]
        for y in range(max(top, 0), min(bottom, height), every):
            edges += [("quiet", x, y, x + 1, min(y + length, bottom)) for x in (left, right - 1)]
        for colour, x0, y0, x1, y1 in edges:
            x0, y0, x1, y1 = max(x0, 0), max(y0, 0), min(x1, width), min(y1, height)
            if x0 < x1 and y0 < y1:
                yield colour, (x0, y0, x1 - x0, y1 - y0)

    def axis_labels(self) -> Iterator[Label]:
        if not self._is_numbered:
            return
        (left, top), side = self.corner, self.window.side
        x_min, y_min, x_max, y_max = self.window.bounds
        room = _width_of(x_min, x_max)
        middles = {x: left + (x - x_min + 0.5) * side for x in range(x_min, x_max + 1)}
        fitting = [x for x, at in middles.items() if room / 2 <= at <= self.size[0] - room / 2]
        for x in [x for x in fitting if x % (room // side + 1) == 0] or fitting[:1]:
            yield Label(str(x), middles[x], self._foot - _LINE / 2, _DIGIT_SIZE, "middle")
        for y in range(y_min, y_max + 1):
            yield Label(
                str(y), left - _DIGIT_GAP, top + (y_max - y + 0.5) * side, _DIGIT_SIZE, "end"
            )

    def caption_labels(self, pattern: Pattern) -> Iterator[Label]:
        if not self.caption:
            return
        members = "Dead cells" if self.is_lit(pattern) else "Population"
        phrases = [
            f"Generation {_brief(pattern.generation)}",
            f"{members} {_brief(pattern.population)}",
            *self.notes,
        ]
        for number, phrase in enumerate(phrases):
            line, place = divmod(number, self._phrases_a_line)
            x, y = self.corner[0] + place * _PHRASE, self._foot + 4 + (line + 0.5) * _LINE
            yield Label(phrase, x, y, _CAPTION_SIZE, "start")

    @property
    def notes(self) -> list[str]:
        """What a reader must be told so as not to be misled."""
        block, side = self.window.block, self.window.side
        scale = f"Scale 1:{_brief(block)}" if side == 1 else f"Scale {side}:{_brief(block)}"
        notes = {
            scale: block > 1,
            _FLASH_NOTE: self.hides_background,
            "Next: + born, x dying" if self.has_grid else "Changes in colour": self.shows_changes,
        }
        return [note for note, applies in notes.items() if applies]

    def strip(self, count: int) -> tuple[Size, list[Size]]:
        """The size of `count` pictures side by side, in rows, and the corner of each."""
        width, height = (length + _STRIP_GAP for length in self.size)
        rows = -(-count // max(1, _STRIP_WIDTH // width))
        across = -(-count // rows)
        corners = [(n % across * width, n // across * height) for n in range(count)]
        return (across * width - _STRIP_GAP, rows * height - _STRIP_GAP), corners

    @property
    def _is_numbered(self) -> bool:
        return self.axes and self.has_grid and self.window.side >= _DIGIT_SIDE

    @property
    def _foot(self) -> int:
        return self.corner[1] + self.board_size[1] + _LINE * self._is_numbered

    @property
    def _phrase_count(self) -> int:
        return 2 + len(self.notes)

    @property
    def _phrases_a_line(self) -> int:
        return max(1, (self.board_size[0] + _PHRASE_GAP) // _PHRASE)


def colour_of(theme: str, name: str, lit: bool = False) -> bytes:
    if name == "outside":
        return mixed(theme, "paper", "quiet", _OUTSIDE_OPACITY)
    return mixed(theme, "live", name, _LIT_OPACITY if lit else 1)


def mixed(theme: str, under: str, over: str, opacity: float) -> bytes:
    """The red, green and blue of one of the palette's colours laid on another."""
    return blended(rgb(theme, under), rgb(theme, over), opacity)


def blended(under: bytes, over: bytes, opacity: float) -> bytes:
    return bytes(round(a + (b - a) * opacity) for a, b in zip(under, over, strict=True))


def rgb(theme: str, name: str) -> bytes:
    return bytes.fromhex(PALETTE[theme][name][1:])


def _width_of(*coordinates: int) -> int:
    return _DIGIT_WIDTH * max(len(str(coordinate)) for coordinate in coordinates)


def _brief(number: int) -> str:
    return f"{number:,}" if number < 10**7 else f"{number:.3g}".replace("e+0", "e").replace("+", "")
