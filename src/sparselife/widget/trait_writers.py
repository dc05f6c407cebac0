"""What assigning each of `Life`'s own traits does to its session. The values have been checked."""

from __future__ import annotations

from typing import Any

from sparselife.board import edits
from sparselife.board.goal import Goal
from sparselife.board.history import Action
from sparselife.board.revisions import PYTHON
from sparselife.board.session import Session, Source
from sparselife.board.tour import checked_index
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.widget.step_function import StepFunction, stepper_of
from sparselife.widget.traits import as_trait_error

# Assignments to `time` in a row, as from a slider, share an action and so are one step to undo.
_SCRUBBING = Source(action=Action(PYTHON, -1))


class TraitWriters:
    _session: Session

    def _set_cells(self, cells: Pattern) -> None:
        if cells is not self._session.board.pattern:
            change = as_trait_error("cells")(lambda board: board.with_cells(cells))
            self._session.apply(edits.replace(change))

    def _set_rule(self, rule: Rule) -> None:
        if rule != self._session.board.pattern.rule:
            change = as_trait_error("rule")(lambda board: board.with_rule(rule))
            self._session.apply(edits.draw(change))

    def _set_generation(self, generation: int) -> None:
        if generation != self._session.board.generation:
            self._session.apply(edits.relabel(generation))

    def _set_time(self, time: int) -> None:
        session = self._session
        if time != session.board.generation:
            with as_trait_error("time"):
                session.history.now.segment_at(time)  # Refuses one before the timeline.
            session.apply(lambda now: edits.go_to(now, time, session.stepper), _SCRUBBING)

    def _set_stepper(self, function: StepFunction | None) -> None:
        if function is not (self._session.stepper and self._session.stepper.function):
            self._session.set_stepper(stepper_of(function))

    def _set_tour(self, stops: list[dict[str, Any]]) -> None:
        with as_trait_error("tour"):
            tour = self._session.resolve_tour(stops)
        self._session.set_tour(tour)

    def _set_tour_stop(self, index: object) -> None:
        if index is not (self._session.tour and self._session.tour.shown):
            with as_trait_error("tour_stop"):
                shown = checked_index(self._session.tour, index)
            self._session.go_to_stop(shown)

    def _set_goal(self, goal: Goal | None) -> None:
        session = self._session
        if goal != (session.puzzle and session.puzzle.goal):
            with as_trait_error("goal"):
                posed = session.resolve_goal(goal) if goal else None
            session.set_puzzle(posed)
