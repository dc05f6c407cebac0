"""Squares in the colours of their age, trail or tally, as `js/ui/draw/colouring.ts` draws them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from sparselife.board.colouring import Steps, steps_of
from sparselife.board.lookback import (
    COLOURING,
    LOOKBACK,
    earlier_generations,
    is_too_large,
    looks_back,
)
from sparselife.board.shading import Legend
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.progress import TimeLimitError
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import Bounds
from sparselife.export.pictures.density import dotted_ranks, shades
from sparselife.export.pictures.shading import insets
from sparselife.export.pictures.shapes import Bitmap, Digits, Pixels, Shape, scale_step, under
from sparselife.export.pictures.window import Window
from sparselife.export.snapshot import Snapshot

_INSET = COLOURING["inset"]


@dataclass
class Colourer:
    """A picture's colouring, and the generations before the frame that it has got to."""

    name: str
    has_background: bool
    """Whether the background is alive in some generation."""
    earlier: Sequence[Pattern] = ()
    """Oldest first."""
    refusal: str = ""
    """Why no frame can be coloured."""
    has_refused: bool = False

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Colourer | None":
        """For the board's own generation. Going back for the earlier ones can take long."""
        name, pattern = snapshot.view["colouring"], snapshot.board.pattern
        if name is None:
            return None
        colourer = cls(name, pattern.background or pattern.rule[False, 0])
        if looks_back(name) and snapshot.timeline and not is_too_large(pattern):
            try:
                colourer.earlier = earlier_generations(snapshot.timeline)
            except TimeLimitError:
                colourer.refusal = "Too slow to colour"
            except LimitError:
                colourer.refusal = COLOURING["tooLarge"]
        return colourer

    def evolve(
        self, pattern: Pattern, times: int, advance: Callable[[Pattern, int], Pattern]
    ) -> Pattern:
        """The next frame. The generations that it looks back on are made one at a time."""
        singly = min(times, LOOKBACK) if looks_back(self.name) else 0
        pattern, earlier = advance(pattern, times - singly), list(self.earlier)
        for done in range(singly):
            earlier.append(pattern)
            if is_too_large(pattern):
                # Each generation that is skipped counts as too large too.
                earlier += [pattern] * (singly - done - 1)
                pattern = advance(pattern, singly - done)
                break
            pattern = advance(pattern, 1)
        self.earlier = earlier[-LOOKBACK:]
        return pattern

    def steps(self, pattern: Pattern) -> Steps | None:
        """None if it has to be drawn plain."""
        if self.refusal or any(map(is_too_large, (pattern, *self.earlier))):
            self.has_refused = True
            return None
        return steps_of(self.name, pattern, self.earlier)

    def trail_bounds(self) -> list[Bounds | None]:
        return [each.bounds for each in self.earlier] if self.name == "trail" else []

    def legend(self, is_live: bool = False) -> Legend:
        scale = COLOURING["scales"][self.name]
        title = scale["titleOnBackground" if self.has_background else "title"]
        return Legend(self._fills(is_live), scale["texts"], title)

    def refusal_legend(self) -> Legend:
        return Legend([], [], self.refusal or COLOURING["tooLarge"])

    @property
    def own_colours(self) -> list[str]:
        """Each colour beyond the theme's that a frame may name."""
        backgrounds = [False, True] if self.has_background else [False]
        return [fill for is_live in backgrounds for fill in self._ranked(is_live)]

    def shapes(
        self, steps: Steps, pattern: Pattern, window: Window, is_live: bool
    ) -> Iterator[Shape]:
        fills, is_tally = self._ranked(is_live), self.name == "tally"
        count = len(self._fills(is_live))
        ranks = steps.steps + 1 if is_tally else count - steps.steps
        if steps.is_member is not None and not window.has_grid_lines:
            ranks = ranks + count * steps.is_member
        squares = _highest(steps, ranks, window)
        yield Bitmap(dotted_ranks(squares, window), fills, window.side)
        if not (is_tally and window.has_grid_lines):
            return
        members = shades(pattern, window) > 0
        yield from insets(members, window, is_live, _INSET["margin"])
        if window.side < _INSET["digitsFrom"]:
            return
        ink, paper = ("paper", "live") if is_live else ("live", "paper")
        size = round(_INSET["digitShare"] * window.side)
        for tally in range(1, count + 1):
            is_reversed = members | (tally > _INSET["lastOnPaper"])
            for colour, where in (ink, ~is_reversed), (paper, is_reversed):
                corners = np.argwhere((squares == tally) & where)[:, ::-1] * window.side + 1
                yield Digits(corners, window.side - 1, str(tally), size, colour)

    def _fills(self, is_live: bool) -> list[str]:
        texts = COLOURING["scales"][self.name]["texts"]
        return [scale_step(self.name, step, is_live) for step in range(len(texts))]

    def _ranked(self, is_live: bool) -> list[str]:
        """A pixel of several squares shows the last: the newest, or the most stamped."""
        fills = self._fills(is_live)
        if self.name != "tally":
            return fills[::-1]
        ink = "paper" if is_live else "live"
        return fills + [under(fill, ink) for fill in fills]


def _highest(steps: Steps, ranks: Integers, window: Window) -> Pixels:
    """For each square of the window, the highest rank in it; or 0."""
    x_min, y_min, x_max, y_max = window.bounds
    x, y = steps.x, steps.y
    inside = (x_min <= x) & (x <= x_max) & (y_min <= y) & (y <= y_max)
    rows = (window.top - y[inside]) // window.block
    columns = (x[inside] - window.left) // window.block
    squares = np.zeros(window.rows * window.columns, np.uint8)
    places = (rows * window.columns + columns).astype(np.intp)
    np.maximum.at(squares, places, ranks[inside].astype(np.uint8))
    return squares.reshape(window.rows, window.columns)
