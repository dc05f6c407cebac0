"""Undo and redo: the timeline as it was before each step. `js/board/history.ts` is the twin."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field

from sparselife.board.board import Board
from sparselife.board.forgetting import Step, forget, is_due, size
from sparselife.board.timeline import Timeline


@dataclass(frozen=True)
class Action:
    """Something that a writer does, in however many changes: a stroke, a command, a run of play."""

    writer: str
    number: int
    is_play: bool = field(default=False, compare=False)


class History:
    def __init__(self, board: Board) -> None:
        self.now = Timeline.of(board)
        self.undone: list[Step] = []
        self.done: list[Step] = []
        self.action: Action | None = None
        """What the next change belongs to."""
        self._joined: frozenset[Action | None] = frozenset()
        self._unweighed = 0

    def copy(self) -> History:
        other = copy.copy(self)
        other.done, other.undone = self.done.copy(), self.undone.copy()
        return other

    def edit(self, board: Board) -> None:
        self._record(self.now.edited(board), travels=False)

    def restart(self, board: Board) -> None:
        """Begin another timeline."""
        self._record(Timeline.of(board), travels=False)

    def travel(self, timeline: Timeline) -> None:
        self._record(timeline, travels=True)

    def step(self, times: int) -> None:
        self.travel(self.now.advanced(self.now.board.stepped(times)))

    def go_to(self, generation: int) -> None:
        self.travel(self.now.at(generation))

    def undo(self) -> None:
        self._swap(self.done, self.undone)

    def redo(self) -> None:
        self._swap(self.undone, self.done)

    def weigh(self, board: Board) -> None:
        """Count a board that is now being kept, and forget others if the budget asks for it."""
        self._unweighed += size(board.pattern)
        if is_due(self._unweighed):
            forget(self.now, self.done, self.undone)
            self._unweighed = 0

    def _swap(self, source: list[Step], target: list[Step]) -> None:
        if source:
            step = source.pop()
            target.append(Step(self.now, step.travels))
            self.now = step.timeline
            # What an observer does about it is no new step, or there would be nothing to redo.
            self._joined = frozenset([self.action])

    def _record(self, timeline: Timeline, *, travels: bool) -> None:
        if timeline is self.now:
            return
        if self.action in self._joined:
            if self.done and not travels:
                self.done[-1] = Step(self.done[-1].timeline, travels=False)
        elif self._is_another_tab_of_the_same_play():
            self._joined |= {self.action}
        else:
            self.done.append(Step(self.now, travels))
            self.undone.clear()
            self._joined = frozenset([self.action])
        self.now = timeline
        self.weigh(timeline.board)

    def _is_another_tab_of_the_same_play(self) -> bool:
        action = self.action
        if not (action and action.is_play and self._joined):
            return False
        return all(one and one.is_play and one.writer != action.writer for one in self._joined)
