"""The generations that a board has been through, any of which it can go to again.

Evolution is exact, so only the board after each edit has to be kept, and the rest can be computed.
Checkpoints spare most of that work. A generation in which a stepper departs from the rule cannot be
computed again, so it is kept as an edit is. `js/board/timeline.ts` is the twin, with no steppers.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from sparselife.board.board import Board
from sparselife.board.budget import history_bytes, size
from sparselife.core.pattern import Pattern

_MAX_CHECKPOINTS = 512
_LONG_STEP = 64
# A long way back stops this far short of its end, and leaves checkpoints for the next steps back.
_STOPS = (4096, 256, 16)


class Departure(NamedTuple):
    """How a stepper's generation differs from what the rule makes of the generation before."""

    stepper: object
    first: int
    """The generation in which this stepper first departed, since the last edit."""
    missing: Pattern
    extra: Pattern


class Segment:
    """The generations from one edit, or departure, to the next."""

    def __init__(
        self, first: Board, previous: Segment | None, departure: Departure | None = None
    ) -> None:
        self.first = first
        self.previous = previous
        self.departure = departure
        self.total_bytes: int = size(first.pattern) + (previous.total_bytes if previous else 0)
        """The size of its first board and those of all earlier segments, forgotten ones too."""

    def and_earlier(self) -> Iterator[Segment]:
        segment: Segment | None = self
        while segment:
            yield segment
            segment = segment.previous


class Checkpoints:
    """A cache of evolved boards, by their segment's first board and their generation.

    Threads use it without the lock, so it is copied before any loop over it.
    """

    def __init__(self) -> None:
        self._boards: dict[tuple[Board, int], Board] = {}
        self._bytes = 0

    def get(self, segment: Segment, generation: int) -> Board | None:
        return self._boards.get((segment.first, generation))

    def nearest(self, segment: Segment, generation: int) -> Board:
        """The latest known board of `segment` that is not after `generation`."""
        boards = self._boards.copy()
        known = (g for first, g in boards if first is segment.first and g <= generation)
        return boards.get((segment.first, max(known, default=-1)), segment.first)

    def add(self, segment: Segment, board: Board) -> None:
        self._boards[segment.first, board.generation] = board
        self._bytes += size(board.pattern)
        if len(self._boards) > _MAX_CHECKPOINTS or self._bytes > history_bytes() // 4:
            self._thin(board.generation)

    def _thin(self, present: int) -> None:
        """Keep one in each band of distance from the present. Further bands are wider."""
        boards, by_band = self._boards.copy(), {}
        for key in sorted(boards, key=lambda key: -key[1]):
            distance = key[1] - present
            by_band[math.copysign(int(4 * math.log2(abs(distance) + 1)), distance)] = key
        kept = list(by_band.values())
        while sum(size(boards[key].pattern) for key in kept) > history_bytes() // 8:
            kept = kept[1::2]
        self._boards = {key: boards[key] for key in kept}
        self._bytes = sum(size(boards[key].pattern) for key in kept)


class Timeline(NamedTuple):
    board: Board
    segment: Segment
    """The one that `board` is in."""
    latest: Segment
    last: int
    """The furthest generation, which is ahead of the board's after going back."""
    checkpoints: Checkpoints
    """Shared by all the timelines of one history."""

    @classmethod
    def of(cls, board: Board, checkpoints: Checkpoints, after: Segment | None = None) -> Timeline:
        segment = Segment(board, after)
        return cls(board, segment, segment, board.generation, checkpoints)

    @property
    def first(self) -> int:
        *_, earliest = self.segment.and_earlier()
        return earliest.first.generation

    def restarted(self, board: Board) -> Timeline:
        """Another timeline, which begins at `board`."""
        is_new = self.first == self.last and self.board.start is self.board.pattern
        if board is self.board or (is_new and self.board.is_like(board)):
            return self
        return Timeline.of(board, self.checkpoints)

    def edited(self, board: Board) -> Timeline:
        """With `board` in place of its generation and all later ones."""
        if board is self.board:
            return self
        if board.generation > self.board.generation:  # Reset, after a relabelling.
            return Timeline.of(board, self.checkpoints)
        earlier = (s for s in self.segment.and_earlier() if s.first.generation < board.generation)
        return Timeline.of(board, self.checkpoints, next(earlier, None))

    def advanced(self, board: Board) -> Timeline:
        """At `board`, which has evolved from this one. Passing a later edit drops that edit."""
        generation, segment, checkpoints = board.generation, self.segment, self.checkpoints
        if generation == self.board.generation:
            return self
        checkpoints.add(segment, board)
        if self.segment_at(generation) is segment:
            return Timeline(board, segment, self.latest, max(self.last, generation), checkpoints)
        return Timeline(board, segment, segment, generation, checkpoints)

    def stepped(self, times: int) -> Timeline:
        board, generation = self.board, self.board.generation + times
        # A long step that lost a race with play is made again, and need not begin again.
        if times >= _LONG_STEP:
            known = self.checkpoints.nearest(self.segment, generation)
            board = max(board, known, key=lambda each: each.generation)
        return self.advanced(board.stepped(generation - board.generation))

    def departed(self, pattern: Pattern, by_rule: Pattern, stepper: object) -> Timeline:
        """One generation on, at the `pattern` that `stepper` gave in place of `by_rule`."""
        generation, known = pattern.generation, self.segment_at(pattern.generation)
        is_repeat = known.departure and known.departure.stepper is stepper
        if is_repeat and known is not self.segment and known.first.pattern == pattern:
            return self._replace(board=known.first, segment=known)
        earlier = self.segment.departure
        first = earlier.first if earlier and earlier.stepper is stepper else generation
        departure = Departure(stepper, first, by_rule - pattern, pattern - by_rule)
        board = Board(pattern, self.board.start, replayable=False)
        segment = Segment(board, self.segment, departure)
        return Timeline(board, segment, segment, generation, self.checkpoints)

    def jumps_to(self, generation: int) -> bool:
        """Whether the way there is back or across an edit, and so is not mere evolution."""
        is_back = generation < self.board.generation
        return is_back or self.segment_at(generation) is not self.segment

    def near(self, generation: int) -> Timeline:
        """As close to `generation` as it can get without evolving."""
        segment = self.segment_at(generation)
        board = self.checkpoints.nearest(segment, generation)
        if board.generation <= self.board.generation <= generation:
            return self
        # A checkpoint may be from a run that has been undone.
        return self._replace(board=board, segment=segment, last=max(self.last, board.generation))

    def at(self, generation: int) -> Timeline:
        timeline = self.near(generation)
        for short in (*_STOPS, 0) if generation < self.board.generation else (0,):
            if (times := generation - short - timeline.board.generation) > 0:
                timeline = timeline.stepped(times)
        return timeline

    def repaired(self) -> Timeline:
        """Without its later generations, if an edit on the way to them has been forgotten."""
        if self.segment in self.latest.and_earlier():
            return self
        return self._replace(latest=self.segment, last=self.board.generation)

    def segment_at(self, generation: int) -> Segment:
        for segment in self.latest.and_earlier():
            if segment.first.generation <= generation:
                return segment
        raise ValueError(
            f"Cannot go back to generation {generation}: this board's timeline begins at "
            f"generation {self.first}."
        )
