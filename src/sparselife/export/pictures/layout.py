"""Where the board, its axis numbers and its caption go in a picture."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sparselife.board.marks import Marks
from sparselife.board.puzzle import Puzzle
from sparselife.board.shading import Legend, Shading
from sparselife.core.pattern import Pattern
from sparselife.export.pictures.colouring import Colourer
from sparselife.export.pictures.goal import task_shapes
from sparselife.export.pictures.marks import highlight_shapes, label_shapes
from sparselife.export.pictures.panes import PaneRow
from sparselife.export.pictures.shading import legend_shapes, own_colours, shaded_squares
from sparselife.export.pictures.shapes import Group, Shape, Size, Text
from sparselife.export.pictures.stepper_run import StepperRun
from sparselife.export.pictures.window import Window

# As on the board, the axes are numbered from this many pixels a cell.
_NUMBERED_SIDE = 24

_DIGIT_SIZE, _CAPTION_SIZE = 11, 12
_DIGIT_WIDTH, _DIGIT_GAP, _LINE_HEIGHT = 7, 5, 18
_PAD = 8
# One phrase of a caption. The width includes the gap.
_PHRASE_WIDTH, _PHRASE_GAP = 150, 15
_LONGEST_NAME = 14
_STRIP_WIDTH, _STRIP_GAP = 1100, 8


@dataclass(frozen=True)
class Layout:
    window: Window
    has_axes: bool = True
    has_caption: bool = True
    hides_background: bool = False
    """Whether members are drawn as live on any background, so that a GIF does not flash."""
    marks: Marks = field(default_factory=Marks)
    shading: Shading = field(default_factory=Shading)
    changes: bool = False
    colourer: Colourer | None = None
    puzzle: Puzzle | None = None
    run: StepperRun | None = None
    """What gives the later generations, if not the rule."""
    panes: PaneRow | None = None
    """Drawn in place of the window, which then only gives the size."""

    def with_panes(self, size: Size) -> "Layout":
        window = Window((1, 1, *size), 1, 1)
        return replace(self, window=window, panes=PaneRow(size, self.has_caption))

    @property
    def shows_changes(self) -> bool:
        """Not where a square holds many cells, of which some may be born while others die."""
        return self.changes and self.window.block == 1

    def shows_live_background(self, pattern: Pattern) -> bool:
        return pattern.background and not self.hides_background

    @cached_property
    def mark_shapes(self) -> list[Shape]:
        """The same in every frame."""
        return [*highlight_shapes(self.marks, self.window), *label_shapes(self.marks, self.window)]

    @cached_property
    def shaded_squares(self) -> NDArray[np.uint32]:
        return shaded_squares(self.shading, self.window)

    @property
    def own_colours(self) -> list[str]:
        """Each colour beyond the theme's that a frame may name."""
        return own_colours(self.shading) + (self.colourer.own_colours if self.colourer else [])

    @cached_property
    def legend(self) -> Group:
        """The shading's, under the caption and the colouring's legend."""
        above = self.colourer.legend() if self.colourer else Legend([], [])
        _, top, _, height = self._colouring_legend(above).box
        return self._placed(self.shading.legend, top + height)

    @cached_property
    def task(self) -> Group:
        """The goal's, under the legends."""
        left, top, width, height = self.legend.box
        shapes, own_height = task_shapes(self.puzzle, width) if self.puzzle else ([], 0)
        return Group((left, top + height, width, own_height), shapes)

    def _colouring_legend(self, legend: Legend) -> Group:
        lines = -(-(2 + len(self.notes)) // self._phrases_a_line)
        return self._placed(legend, self._caption_top + 4 + lines * _LINE_HEIGHT)

    def _placed(self, legend: Legend, top: int) -> Group:
        width = max(self.window.size[0], _PHRASE_WIDTH - _PHRASE_GAP)
        shapes, height = legend_shapes(legend, width)
        return Group((self.board_corner[0], top, width, height), shapes)

    @cached_property
    def board_corner(self) -> tuple[int, int]:
        if not self._is_numbered:
            return (_PAD, _PAD) if self.has_caption else (0, 0)
        _, y_min, _, y_max = self.window.bounds
        return _PAD + _DIGIT_GAP + _widest(y_min, y_max), _PAD

    @property
    def size(self) -> Size:
        (left, top), (width, _) = self.board_corner, self.window.size
        if not self.has_caption:
            return left + width + top, self._caption_top
        x, y, across, down = self.task.box
        return x + across + _PAD, y + down + _PAD // 2

    def axis_numbers(self) -> Iterator[Text]:
        if not self._is_numbered:
            return
        (left, top), side = self.board_corner, self.window.side
        x_min, y_min, x_max, y_max = self.window.bounds
        width, below = _widest(x_min, x_max) + _DIGIT_GAP, self._caption_top - _LINE_HEIGHT / 2
        middles = {x: left + (x - x_min + 0.5) * side for x in range(x_min, x_max + 1)}
        fitting = [x for x, at in middles.items() if width / 2 <= at <= self.size[0] - width / 2]
        for x in [x for x in fitting if x % (width // side + 1) == 0] or fitting[:1]:
            yield Text(_signed(x), middles[x], below, _DIGIT_SIZE, "middle")
        for y in range(y_min, y_max + 1):
            middle = top + (y_max - y + 0.5) * side
            yield Text(_signed(y), left - _DIGIT_GAP, middle, _DIGIT_SIZE, "end")

    def caption(self, pattern: Pattern, is_coloured: bool) -> Iterator[Shape]:
        if not self.has_caption:
            return
        members = "Dead cells" if self.shows_live_background(pattern) else "Population"
        phrases = [
            f"Generation {_abbreviated(pattern.generation)}",
            f"{members} {_abbreviated(pattern.population)}",
            *self.notes,
        ]
        for number, phrase in enumerate(phrases):
            line, column = divmod(number, self._phrases_a_line)
            x = self.board_corner[0] + column * _PHRASE_WIDTH
            y = self._caption_top + 4 + (line + 0.5) * _LINE_HEIGHT
            yield Text(phrase, x, y, _CAPTION_SIZE, "start")
        if colourer := self.colourer:
            scale = colourer.legend(self.shows_live_background(pattern))
            yield self._colouring_legend(scale if is_coloured else colourer.refusal_legend())
        yield from (group for group in (self.legend, self.task) if group.shapes)

    @property
    def notes(self) -> list[str]:
        """The caption's phrases that say how to read the picture."""
        window = self.window
        changes = "Next: + born, × dying" if window.has_grid_lines else "Changes in colour"
        notes = {
            f"Scale {window.side}:{_abbreviated(window.block)}": window.block > 1,
            "Background hidden": self.hides_background,
            changes: self.shows_changes,
        }
        author = [f"By {_shortened(self.run.name)}"] if self.run else []
        return [*author, *(note for note, applies in notes.items() if applies)]

    def strip(self, count: int) -> tuple[Size, list[tuple[int, int]]]:
        """The size of `count` frames side by side, in rows, and the corner of each."""
        width, height = (length + _STRIP_GAP for length in self.size)
        rows = -(-count // max(1, _STRIP_WIDTH // width))
        columns = -(-count // rows)
        corners = [(n % columns * width, n // columns * height) for n in range(count)]
        return (columns * width - _STRIP_GAP, rows * height - _STRIP_GAP), corners

    @property
    def _is_numbered(self) -> bool:
        return self.has_axes and self.window.has_grid_lines and self.window.side >= _NUMBERED_SIDE

    @property
    def _caption_top(self) -> int:
        return self.board_corner[1] + self.window.size[1] + _LINE_HEIGHT * self._is_numbered

    @property
    def _phrases_a_line(self) -> int:
        return max(1, (self.window.size[0] + _PHRASE_GAP) // _PHRASE_WIDTH)


def _widest(*coordinates: int) -> int:
    return _DIGIT_WIDTH * max(len(str(coordinate)) for coordinate in coordinates)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _signed(coordinate: int) -> str:
    return str(coordinate).replace("-", "−")


def _abbreviated(number: int) -> str:
    return f"{number:,}" if number < 10**7 else f"{number:.3g}".replace("e+0", "e").replace("+", "")
