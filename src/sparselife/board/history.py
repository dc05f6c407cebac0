"""Undo and redo: the timeline as it was before each step. `js/board/history.ts` is the twin."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from sparselife.board.board import Board
from sparselife.board.budget import STEP_OVERHEAD, Budget, history_bytes, size
from sparselife.board.limits import KEPT_STEPS
from sparselife.board.timeline import Checkpoints, Segment, Timeline

View = Mapping[str, Any]


@dataclass(frozen=True)
class Action:
    """Something that a writer does, in however many changes: a stroke, a command, a run of play."""

    writer: str
    number: int
    is_play: bool = field(default=False, compare=False)


class Step(NamedTuple):
    """Where undoing, or redoing, an action leads."""

    timeline: Timeline
    view: View | None
    """The settings that go back with the cells. None if the action only changed generation."""


class History:
    def __init__(self, board: Board) -> None:
        self.now = Timeline.of(board, Checkpoints())
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._before_goal: Timeline | None = None
        self._actions_in_last_step: frozenset[Action] = frozenset()
        self._last_undo_or_redo: Action | None = None
        self._bytes = 0

    def copy(self) -> History:
        other = copy.copy(self)
        other.done, other.undone = self.done.copy(), self.undone.copy()
        return other

    def mark_goal(self) -> None:
        """The last step has set a goal."""
        self._before_goal = self.done[-1].timeline if self.done else None

    def is_before_goal(self, step: Step) -> bool:
        return step.timeline is self._before_goal

    def edit(self, timeline: Timeline, action: Action, view: View | None = None) -> None:
        """Take a changed board. Undo will bring back the settings in `view` too."""
        self._record(timeline, action, view or {})

    def travel(self, timeline: Timeline, action: Action) -> None:
        """Go to another generation."""
        self._record(timeline, action, None)

    def undo(self, action: Action, view: View) -> View:
        """Returns the settings to restore. `view` holds the present ones, for Redo."""
        return self._swap(self.done, self.undone, action, view)

    def redo(self, action: Action, view: View) -> View:
        return self._swap(self.undone, self.done, action, view)

    def _swap(self, source: list[Step], target: list[Step], action: Action, view: View) -> View:
        if not source:
            return {}
        step = source.pop()
        target.append(Step(self.now, step.view and {name: view[name] for name in step.view}))
        self.now = step.timeline.repaired()
        # What an observer does about it is no new step, or there would be nothing to redo.
        self._actions_in_last_step, self._last_undo_or_redo = frozenset([action]), action
        return step.view or {}

    def _record(self, timeline: Timeline, action: Action, view: View | None) -> None:
        before, actions = self.now, self._actions_in_last_step
        if timeline is before:
            return
        is_new_step = action not in actions and not _joins_play(action, actions)
        if is_new_step:
            self.done.append(Step(before, view))
        elif self.done and view is not None:
            self.done[-1] = Step(self.done[-1].timeline, {**view, **(self.done[-1].view or {})})
        only_looks = timeline.latest is before.latest and timeline.last == before.last
        if not only_looks and action != self._last_undo_or_redo:
            self.undone.clear()
        self._actions_in_last_step = frozenset([action]) if is_new_step else actions | {action}
        self.now = timeline
        # One move by a stepper can add many segments.
        added = timeline.latest.total_bytes - before.latest.total_bytes
        self._bytes += max(size(timeline.board.pattern), added)
        # Checkpoints have the last quarter.
        if self._bytes > history_bytes() * 3 // 4:
            self._trim(Budget(history_bytes() // 2))

    def _trim(self, budget: Budget) -> None:
        """Keep what fits: edits before travel, so that no amount of play loses a drawing."""
        now, stacks = self.now, (self.done, self.undone)
        budget.take(now.board, force=True)
        for segment in takewhile(lambda s: s is not now.segment.previous, now.latest.and_earlier()):
            budget.take(segment.first, force=True)

        for steps in stacks:
            for age, index in enumerate(reversed(range(len(steps)))):
                if not _is_mid_travel(steps, index) and not _fits(steps[index], age, budget):
                    del steps[: index + 1]
                    break

        seen: set[Segment] = set()
        for timeline in (now, *(step.timeline for steps in stacks for step in reversed(steps))):
            for end in (timeline.latest, timeline.segment):
                for segment in takewhile(lambda s: s not in seen, end.and_earlier()):
                    seen.add(segment)
                    if segment.previous and not budget.take(segment.previous.first):
                        segment.previous = None

        for steps in stacks:
            steps[:] = [
                steps[index]
                for age, index in enumerate(reversed(range(len(steps))))
                if not _is_mid_travel(steps, index) or _fits(steps[index], age, budget)
            ][::-1]
        self._bytes = budget.used


def _joins_play(action: Action, actions: frozenset[Action]) -> bool:
    """Whether `action` is another tab's share of the run of play that `actions` are."""
    others_play = all(other.is_play and other.writer != action.writer for other in actions)
    return action.is_play and bool(actions) and others_play


def _is_mid_travel(steps: list[Step], index: int) -> bool:
    """Whether dropping the step would only merge two moves through the generations into one."""
    return index > 0 and steps[index].view is None and steps[index - 1].view is None


def _fits(step: Step, age: int, budget: Budget) -> bool:
    return budget.take(step.timeline.board, STEP_OVERHEAD, force=age < KEPT_STEPS)
