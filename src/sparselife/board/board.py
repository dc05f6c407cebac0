"""A board's state, and every way in which it can change.

Each change returns a new board, or the same one if it changes nothing.
"""

from __future__ import annotations

import time
from dataclasses import dataclass, replace

from sparselife.core import progress
from sparselife.core.pattern import Pattern, with_position
from sparselife.core.rule import Rule
from sparselife.engines import evolve

# Play doubles its stride while one takes less than the first, and halves it above the second.
_STRIDE_SECONDS = (0.1, 0.5)
# A stride that takes this long is abandoned, so that the page hears from Python in time.
_MAX_STRIDE_SECONDS = 1.0


@dataclass(frozen=True, eq=False)
class Board:
    pattern: Pattern
    start: Pattern
    """The pattern as last set or edited: where Reset goes."""
    replayable: bool = True
    """Whether evolving `start` leads to `pattern`: not so after a new rule or a relabelling."""
    stride: int = 1
    """How many generations play takes at a time: a power of two, which is quickest for HashLife."""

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

    def painted(self, cells: Pattern, alive: bool) -> Board:
        # A grid centres cells that have no position, and refuses any that are outside it.
        cells = cells.replace(rule=self.pattern.rule)
        # The members of a pattern are the cells that differ from its background.
        pattern = self.pattern - cells if alive == self.pattern.background else self.pattern | cells
        return self if pattern.population == self.pattern.population else Board.of(pattern)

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
        return Board(evolve(self.pattern, times), self.start, self.replayable, self.stride)

    def played(self, generation: int, deadline: float) -> Board:
        """Step towards `generation` until `time.monotonic()` passes `deadline`; at least once."""
        board, stride = self, self.stride
        while (left := generation - board.generation) > 0:
            began = time.monotonic()
            try:
                # The board itself shows how far play has got. One generation is never abandoned.
                with progress.hidden(), progress.time_limit(_MAX_STRIDE_SECONDS):
                    board = board.stepped(min(stride, left))
            except progress.TimeLimitError:
                stride = 1
                continue
            now = time.monotonic()
            if now - began > _STRIDE_SECONDS[1]:
                stride = max(1, stride // 2)
            elif now - began < _STRIDE_SECONDS[0] and left > stride:
                stride *= 2
            if now >= deadline:
                break
        return replace(board, stride=stride)


def _attributes(pattern: Pattern) -> tuple[object, ...]:
    return pattern.rule, pattern.generation, pattern.name, pattern.author, pattern.comments
