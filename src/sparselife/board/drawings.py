"""What a user has drawn: the latest edit, and the drawings before it.

A drawing is the board as a run of edits left it. A run ends when time moves or the board is
replaced, but the edits made during one run of play are one run. `js/board/drawings.ts` is the twin.
"""

from __future__ import annotations

import time
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Literal

from sparselife.board.board import Board
from sparselife.board.budget import size
from sparselife.board.limits import DRAWINGS
from sparselife.core.pattern import Pattern

MAX_BYTES = 64 * 2**20
"""Of a board's earlier drawings. The first and the newest are kept whatever their size."""

_last_number = 0


def next_number(after: int = 0) -> int:
    """Microseconds of the clock, made unique, so that they order drawings across kernels too."""
    global _last_number
    _last_number = max(time.time_ns() // 1000, _last_number + 1, after + 1)
    return _last_number


@dataclass(frozen=True, eq=False)
class Drawing:
    pattern: Pattern
    number: int
    content: bytes | None = None
    """The file that it was read from, which may hold more than the pattern does."""
    run: object = field(default_factory=object)
    """The same for all the states of one run of edits."""

    def covers(self, other: Drawing) -> bool:
        """Whether keeping this one loses nothing of `other`."""
        return is_like(self.pattern, other.pattern) and other.content in (None, self.content)


@dataclass(frozen=True, eq=False)
class Drawings:
    latest: Drawing | None = None
    """As the last edit left it, even if that is empty. None before any edit."""
    earlier: tuple[Drawing, ...] = ()
    """Newest first."""
    open_run: Literal["paused", "playing"] | None = None
    """Whether the board played when the run of `latest` began; None once that run has ended."""

    def edited(self, pattern: Pattern, *, playing: bool, begins_run: bool) -> Drawings:
        state: Literal["paused", "playing"] = "playing" if playing else "paused"
        drawing = Drawing(pattern, self.next_number())
        if self.latest and self.open_run == state and pattern and not begins_run:
            return replace(self, latest=replace(drawing, run=self.latest.run))
        return replace(self.with_earlier(self.latest), latest=drawing, open_run=state)

    def reverted(self, drawing: Drawing | None) -> Drawings:
        """With the `latest` that stood before an edit, as Undo and Redo bring it back."""
        if drawing is self.latest:
            return self
        is_in_run = drawing and self.latest and self.open_run and drawing.run is self.latest.run
        kept = self if is_in_run and drawing and drawing.pattern else self.with_earlier(self.latest)
        latest = drawing and replace(drawing, number=self.next_number())
        return replace(kept, latest=latest, open_run=self.open_run if is_in_run else "paused")

    def opened(self, drawing: Drawing | None) -> Drawings:
        """With what a file holds in place of the latest edit."""
        return Drawings(drawing, self.with_earlier(self.latest).earlier)

    def ended(self) -> Drawings:
        return replace(self, open_run=None) if self.open_run else self

    def after_time_moves(self) -> Drawings:
        return self if self.open_run == "playing" else self.ended()

    def after_pause(self) -> Drawings:
        return self.ended() if self.open_run == "playing" else self

    def with_earlier(self, drawing: Drawing | None) -> Drawings:
        """One that is there already is not doubled. It moves up, unless it is the first."""
        if not (drawing and drawing.pattern):
            return self
        same = next((other for other in self.earlier if other.covers(drawing)), None)
        if same and (same is self.earlier[-1] or same.number >= drawing.number):
            return self
        added = replace(same, number=drawing.number) if same else drawing
        earlier = [added, *(other for other in self.earlier if other is not same)]
        earlier.sort(key=lambda other: -other.number)
        return replace(self, earlier=_within_limits(earlier))

    @property
    def all(self) -> list[Drawing]:
        return [self.latest, *self.earlier] if self.latest else list(self.earlier)

    @property
    def version(self) -> int:
        """A number that changes whenever the stored drawings do, and that a page can hold."""
        return sum(drawing.number for drawing in self.all) % 2**53

    def listed(self) -> list[Drawing]:
        """Newest first, with the latest edit unless it is empty."""
        if not (self.latest and self.latest.pattern):
            return list(self.earlier)
        latest = self.latest.pattern
        return [self.latest, *(each for each in self.earlier if not is_like(each.pattern, latest))]

    def numbered(self, number: int) -> Drawing:
        for drawing in self.all:
            if drawing.number == number:
                return drawing
        raise ValueError("that drawing has changed. Open Drawings again.")

    def is_stored_as(self, other: Drawings) -> bool:
        return self.latest is other.latest and self.earlier is other.earlier

    def next_number(self) -> int:
        return next_number(max((drawing.number for drawing in self.all[:2]), default=0))


def is_like(one: Pattern, other: Pattern) -> bool:
    return one is other or Board.of(one).is_like(Board.of(other))


def _within_limits(earlier: list[Drawing]) -> tuple[Drawing, ...]:
    *later, first = earlier
    later = later[:DRAWINGS]
    totals = accumulate(size(each.pattern) + len(each.content or b"") for each in later)
    return (*later[: max(1, sum(total <= MAX_BYTES for total in totals))], first)
