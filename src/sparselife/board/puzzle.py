"""A goal that has been set on a board, with its given cells. `js/board/puzzle.ts` is the twin."""

from __future__ import annotations

from typing import Any

import numpy as np

from sparselife.board.board import Board
from sparselife.board.edits import Change
from sparselife.board.goal import Goal, judge, refusal, require_possible, size_range
from sparselife.board.history import History
from sparselife.board.verdict import sentence
from sparselife.core.errors import warn_caller
from sparselife.core.pattern import Pattern, with_position

_ADVICE = (
    "This board has a goal. life.reset() goes back to the answer, and life.goal = None allows any "
    "change."
)


class NotAllowedError(ValueError):
    """A change that the board's goal does not allow."""


class Puzzle:
    def __init__(self, goal: Goal, given: Pattern) -> None:
        require_possible(goal, given)
        self.goal, self.given = goal, with_position(given)
        self._last_judged: tuple[Pattern, bool] | None = None

    def refusal(self, answer: Pattern) -> str:
        return refusal(self.goal, self.given, answer)

    def opening(self, kept: Pattern | None) -> Pattern:
        """What a `keep` file holds, if that is an answer; or else the given cells."""
        if kept is None:
            return self.given
        if reason := self.refusal(kept):
            warn_caller(
                f"The kept file is no answer to this goal. {reason} The board opens on the given "
                "cells, and what the file held is in life.drawings."
            )
        return self.given if reason else kept

    def require_allowed(self, change: Change, before: Board) -> None:
        """The board's start is its answer, and stays one that the goal allows."""
        board = change.timeline.board
        if board is before:
            return
        # A new rule or number after play leaves the start at its generation.
        if change.kind != "travel" and not board.replayable:
            reason = self.refusal(board.pattern) or sentence("noRelabelling")
        else:
            reason = "" if board.start is before.start else self.refusal(board.start)
        if reason:
            error = NotAllowedError(reason)
            error.add_note(_ADVICE)
            raise error

    def require_reversible(self, history: History, *, is_undo: bool) -> None:
        """Raise if Undo or Redo leads to a board from before the goal, which may be a solution."""
        step = next(reversed(history.done if is_undo else history.undone), None)
        if step and (history.is_before_goal(step) or self.refusal(step.timeline.board.start)):
            raise NotAllowedError(sentence("noReversal", verb="undo" if is_undo else "redo"))

    def is_solved_by(self, answer: Pattern) -> bool:
        last = self._last_judged
        if not (last and last[0] is answer):
            last = self._last_judged = answer, judge(self.goal, self.given, answer).passed
        return last[1]

    def to_json(self) -> dict[str, Any]:
        """`PuzzleData` in the twin. What is None is left out, since JupyterLite would lose it."""
        goal = self.goal
        data = {
            **{name: getattr(goal, name) for name in ("kind", "within", "period", "area")},
            **{name: getattr(goal, name) for name in ("add", "remove", "flips")},
            "population": size_range(goal),
            "to": _pattern_json(goal.to) if isinstance(goal.to, Pattern) else goal.to,
            "task": str(goal),
            "given": _pattern_json(self.given),
        }
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in data.items()
            if value is not None
        }


def _pattern_json(pattern: Pattern) -> dict[str, Any]:
    return {
        "cells": np.asarray(pattern).ravel().tolist(),
        "rule": str(pattern.rule),
        "generation": pattern.generation,
        "background": pattern.background,
    }
