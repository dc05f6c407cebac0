"""A board's state, and every way in which it can change. Each change returns a new board."""

from __future__ import annotations

import time
from dataclasses import dataclass

from sparselife.board.limits import PLAY_POPULATION
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.engines import evolve
from sparselife.engines.tiles import tiles_of


@dataclass(frozen=True, eq=False)
class Board:
    pattern: Pattern
    start: Pattern
    """The pattern as last set or edited: where Reset goes."""

    def __post_init__(self) -> None:
        # A frame holds tiles, so cells that are too scattered are refused before anything changes.
        tiles_of(self.pattern)

    @classmethod
    def of(cls, pattern: Pattern) -> Board:
        return cls(pattern, pattern)

    def with_cells(self, cells: Pattern) -> Board:
        """Other cells, on their own background, under this rule and at this generation."""
        return Board.of(cells.replace(rule=self.pattern.rule, generation=self.pattern.generation))

    def painted(self, cells: Pattern, alive: bool) -> Board:
        if grid := self.pattern.rule.grid:
            grid.require_inside(cells.bounds)
        # The members of a pattern are the cells that differ from its background.
        if alive == self.pattern.background:
            return Board.of(self.pattern - cells)
        return Board.of(self.pattern | cells)

    def cleared(self) -> Board:
        return Board.of(Pattern(rule=self.pattern.rule))

    def with_rule(self, rule: Rule) -> Board:
        """Reset keeps the rule, so that one pattern can be tried under many."""
        pattern = self.pattern._placed().replace(rule=rule)
        # A start that is off the new grid is no place to go back to.
        if self.start is self.pattern or (rule.grid and not rule.grid.holds(self.start.bounds)):
            return Board.of(pattern)
        return Board(pattern, self.start._placed().replace(rule=rule))

    def relabelled(self, generation: int) -> Board:
        pattern = self.pattern.replace(generation=generation)
        return Board.of(pattern) if self.start is self.pattern else Board(pattern, self.start)

    def reset(self) -> Board:
        return Board.of(self.start)

    def stepped(self, times: int) -> Board:
        return Board(evolve(self.pattern, times), self.start)

    def played(self, generation: int, deadline: float) -> Board:
        """Step towards `generation` until `time.monotonic()` passes `deadline`; at least once."""
        board, times = self, 1
        while (left := generation - board.pattern.generation) > 0:
            if board.pattern.population > PLAY_POPULATION:
                if board is self:
                    raise LimitError(f"play stops above {PLAY_POPULATION:,} cells")
                break
            began = time.monotonic()
            board = board.stepped(min(times, left))
            now = time.monotonic()
            if now >= deadline:
                break
            if now + 2 * (now - began) < deadline:
                times *= 2
        return board
