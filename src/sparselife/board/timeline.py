"""The generations that a board has been through, any of which it can go to again.

Evolution is exact, so only the board after each edit has to be kept: it opens a chapter, and the
rest can be computed. Checkpoints spare most of that work. `js/board/timeline.ts` is the twin.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from sparselife.board.board import Board

_CHECKPOINTS_AN_OCTAVE = 8
_UNTHINNED_CHECKPOINTS = 256
# A long way back stops this far short of its end, and leaves checkpoints for the next steps back.
_STOPS = (4096, 256, 16)


class Chapter:
    """The generations from one edit to the next. What it remembers can always be dropped."""

    def __init__(self, first: Board, previous: Chapter | None) -> None:
        self.first = first
        self.previous = previous
        self.checkpoints: dict[int, Board] = {}
        self.populations: dict[int, int] = {}
        self.counting: Board | None = None
        """Where the chart's count broke off. As a checkpoint it could be thinned out every time."""
        self._crowded = _UNTHINNED_CHECKPOINTS

    def nearest(self, generation: int) -> Board:
        """The latest board at hand that is not after `generation`."""
        earlier = max((known for known in self.checkpoints if known <= generation), default=-1)
        return self.checkpoints.get(earlier, self.first)

    def remember(self, board: Board, present: int) -> None:
        self.checkpoints[board.generation] = board
        if len(self.checkpoints) > self._crowded:
            self.thin(present)

    def thin(self, present: int) -> None:
        """Space the checkpoints in proportion to their distance from the present."""
        bands = {}
        for generation in sorted(self.checkpoints, reverse=True):
            octaves = math.log2(abs(generation - present) + 1)
            bands[generation > present, int(octaves * _CHECKPOINTS_AN_OCTAVE)] = generation
        self.checkpoints = {kept: self.checkpoints[kept] for kept in bands.values()}
        self._crowded = len(bands) + _UNTHINNED_CHECKPOINTS

    def and_earlier(self) -> Iterator[Chapter]:
        chapter: Chapter | None = self
        while chapter:
            yield chapter
            chapter = chapter.previous


class Timeline(NamedTuple):
    board: Board
    chapter: Chapter
    """The one that `board` is in."""
    latest: Chapter
    last: int
    """The furthest generation, which is ahead of the board's after going back."""

    @classmethod
    def of(cls, board: Board, previous: Chapter | None = None) -> Timeline:
        chapter = Chapter(board, previous)
        return cls(board, chapter, chapter, board.generation)

    @property
    def first(self) -> int:
        *_, earliest = self.chapter.and_earlier()
        return earliest.first.generation

    def edited(self, board: Board) -> Timeline:
        """With `board` in place of its generation and all later ones."""
        if board is self.board:
            return self
        if board.generation > self.board.generation:  # Reset, after a relabelling.
            return Timeline.of(board)
        earlier = (c for c in self.chapter.and_earlier() if c.first.generation < board.generation)
        return Timeline.of(board, next(earlier, None))

    def advanced(self, board: Board) -> Timeline:
        """At `board`, which has evolved from this one. Passing a later edit leaves it behind."""
        generation = board.generation
        if generation == self.board.generation:
            return self
        self.chapter.remember(board, generation)
        if self._chapter_at(generation) is self.chapter:
            return Timeline(board, self.chapter, self.latest, max(self.last, generation))
        return Timeline(board, self.chapter, self.chapter, generation)

    def leaps_to(self, generation: int) -> bool:
        """Whether the way there is back or across an edit, and so is not mere evolution."""
        is_back = generation < self.board.generation
        return is_back or self._chapter_at(generation) is not self.chapter

    def near(self, generation: int) -> Timeline:
        """As close to `generation` as can be had with no work. Evolving does the rest."""
        chapter = self._chapter_at(generation)
        board = chapter.nearest(generation)
        if board.generation <= self.board.generation <= generation:
            return self
        # A checkpoint may be from a run that has been undone.
        return Timeline(board, chapter, self.latest, max(self.last, board.generation))

    def at(self, generation: int) -> Timeline:
        timeline = self.near(generation)
        for short in (*_STOPS, 0) if generation < self.board.generation else (0,):
            if (times := generation - short - timeline.board.generation) > 0:
                timeline = timeline.advanced(timeline.board.stepped(times))
        return timeline

    def _chapter_at(self, generation: int) -> Chapter:
        chapter = self.latest
        while chapter.first.generation > generation:
            if chapter.previous is None:
                raise ValueError(
                    f"Cannot go back to generation {generation}: this board's timeline begins at "
                    f"generation {chapter.first.generation}."
                )
            chapter = chapter.previous
        return chapter
