"""A board's state, and every way in which it can change.

Each change returns a new board, or the same one if it changes nothing.
"""

from __future__ import annotations

import threading
import time
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from sparselife.core.credits import edited_from
from sparselife.core.pattern import Pattern, with_position
from sparselife.core.rule import Rule
from sparselife.engines import evolve
from sparselife.engines.playback import Playback

# The run that play has under way from a board, and when it last worked.
_playbacks: WeakKeyDictionary[Board, tuple[Playback, float]] = WeakKeyDictionary()
_playbacks_lock = threading.Lock()
# A history keeps the boards where play was paused, and must not keep a run for each.
_IDLE_SECONDS = 3.0


@dataclass(frozen=True, eq=False)
class Board:
    pattern: Pattern
    start: Pattern
    """The pattern as last set or edited: where Reset goes."""
    replayable: bool = True
    """Whether evolving `start` leads to `pattern`: not so after a new rule or a relabelling."""

    @classmethod
    def of(cls, pattern: Pattern) -> Board:
        return cls(pattern, pattern)

    @property
    def generation(self) -> int:
        return self.pattern.generation

    def is_like(self, other: Board) -> bool:
        """Whether both show the same pattern, with the same rule, generation, name and comments."""
        return _attributes(self.pattern) == _attributes(other.pattern) and (
            self.pattern == other.pattern
        )

    def with_cells(self, cells: Pattern) -> Board:
        """Other cells, on their own background, under this rule and at this generation."""
        board = Board.of(cells.replace(rule=self.pattern.rule, generation=self.generation))
        return self if self.is_like(board) else board

    def painted(self, cells: Pattern, alive: bool, *, is_loading: bool = False) -> Board:
        """`is_loading` is for the rest of a pattern that a page opens, which keeps its credits."""
        # A grid centres cells that have no position, and refuses any that are outside it.
        cells = cells.replace(rule=self.pattern.rule)
        # The members of a pattern are the cells that differ from its background.
        pattern = self.pattern - cells if alive == self.pattern.background else self.pattern | cells
        if pattern.population == self.pattern.population:
            return self
        # The name, author and comments go with the last of the pattern's cells.
        is_gone = not pattern or (not self.pattern and bool(self.start))
        if not (is_gone or is_loading):
            return Board.of(edited_from(self.pattern, pattern))
        own = Pattern() if is_gone else self.pattern
        return Board.of(pattern.replace(name=own.name, author=own.author, comments=own.comments))

    def cleared(self) -> Board:
        is_clear = not (self.pattern or self.pattern.background or self.generation)
        return self if is_clear else Board.of(Pattern(rule=self.pattern.rule))

    def with_rule(self, rule: Rule) -> Board:
        """Reset keeps the rule, so that one pattern can be tried under many."""
        if rule == self.pattern.rule:
            return self
        pattern = with_position(self.pattern).replace(rule=rule)
        # A start that is off the new grid cannot be gone back to.
        if self.start is self.pattern or (rule.grid and not rule.grid.holds(self.start.bounds)):
            return Board.of(pattern)
        return Board(pattern, with_position(self.start).replace(rule=rule), replayable=False)

    def relabelled(self, generation: int) -> Board:
        if generation == self.generation:
            return self
        pattern = self.pattern.replace(generation=generation)
        if self.start is self.pattern:
            return Board.of(pattern)
        return Board(pattern, self.start, replayable=False)

    def reset(self) -> Board:
        return self if self.start is self.pattern else Board.of(self.start)

    def stepped(self, times: int) -> Board:
        return Board(evolve(self.pattern, times), self.start, self.replayable)

    def played(self, generation: int, deadline: float) -> Board:
        """Step towards `generation` until `time.monotonic()` passes `deadline`.

        The next call on the result takes up the work where it stopped. The result is this very
        board if half a second was not enough to reach a later generation.
        """
        if generation <= self.generation:
            return self
        playback = _take_playback(self, generation) or Playback(self.pattern, generation)
        pattern = playback.advance(deadline)
        board = self if pattern is self.pattern else Board(pattern, self.start, self.replayable)
        if board.generation < playback.generation:
            with _playbacks_lock:
                _playbacks[board] = playback, time.monotonic()
        return board


def _take_playback(board: Board, generation: int) -> Playback | None:
    """The run under way from the board, if it does not pass `generation`. Idle runs are ended."""
    with _playbacks_lock:
        own, _ = _playbacks.pop(board, (None, None))
        for other, (playback, worked_at) in list(_playbacks.items()):
            if time.monotonic() - worked_at > _IDLE_SECONDS:
                del _playbacks[other]
                playback.close()
    if own and own.generation > generation:
        own.close()
        return None
    return own


def _attributes(pattern: Pattern) -> tuple[object, ...]:
    return pattern.rule, pattern.generation, pattern.name, pattern.author, pattern.comments
