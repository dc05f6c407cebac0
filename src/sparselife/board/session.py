"""A board and its view, and the one way to change them. `js/board/session.ts` is the twin.

Every writer calls a `Session`, and all else listens to it. Its attributes may be read at any time,
but only its methods assign them, and only in a transaction.
"""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from sparselife.board import edits
from sparselife.board.board import Board
from sparselife.board.clicks import ClickCallback, registered
from sparselife.board.drawing_runs import Stroke, drawings_after
from sparselife.board.drawings import Drawings, is_like
from sparselife.board.edits import Change, Edit
from sparselife.board.framing import Framing
from sparselife.board.goal import Goal, refusal
from sparselife.board.history import Action, History, View
from sparselife.board.puzzle import NotAllowedError, Puzzle
from sparselife.board.revisions import PYTHON, Revisions
from sparselife.board.selection import Piece
from sparselife.board.stepper import Stepper, StepperError
from sparselife.board.tour import Origin, Tour, resolved
from sparselife.board.transaction import (
    Callback,
    call_all,
    current_action,
    lock,
    run_transaction,
    transaction,
)
from sparselife.board.view import UNDONE_SETTINGS, fitted_view, opening_view
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell

_Result = TypeVar("_Result")

# After so many conflicts with other writers, an edit is computed under the lock, so that it ends.
_UNLOCKED_ATTEMPTS = 3
# The key under which a step to undo holds the latest drawing, beside the settings of the view.
_DRAWING = "drawing"


class Source(NamedTuple):
    """Where an edit comes from. By default that is Python."""

    page: str = PYTHON
    number: int = 0
    """The page's number for the edit, which is acknowledged as the edit is committed."""
    action: Action | None = None
    is_predicted: bool = True
    """If not, the page must take the result as it would another writer's change."""
    view: View | None = None
    """The page's settings before the edit, for Undo."""
    playing: bool | None = None
    """Whether the page was playing when the edit was made."""


FROM_PYTHON = Source()


class Session:
    def __init__(
        self,
        pattern: Pattern,
        view: View,
        stepper: Stepper | None = None,
        time: int | None = None,
    ) -> None:
        """`view` has the settings that were given. With `time` it opens at that generation."""
        self.history = History(Board.of(pattern))
        if time is not None:
            self.history.now = edits.go_to(self.history.now, time, stepper).timeline
        self.view, wants_fit = opening_view(self.board.pattern, view)
        """Replaced by each change, and never altered."""
        self.framing = Framing(wants_fit=wants_fit, is_chosen=not wants_fit)
        self.page_size: tuple[float, float] | None = None
        """The board's size in CSS pixels, once a page has told it."""
        self.revisions = Revisions()
        self.drawings = Drawings()
        self.stepper, self.stepper_failure = stepper, ""
        self.tour: Tour | None = None
        self.piece: Piece | None = None
        """The selection's own cells, if it has just been moved or pasted."""
        self.prediction: frozenset[Cell] | None = None
        self.click_callbacks: tuple[ClickCallback, ...] = ()
        self.save_error: str | None = None
        """Why the last save to the `keep` file failed; "" if it did not, and None with no file."""
        self.stand_in: tuple[Pattern, Pattern] | None = None
        """If it opened on its `keep` file: that pattern, and the one that code gave."""
        self.listeners: list[Callback] = []
        """Each is called under the lock, at the end of each transaction."""
        self.is_quiet = False
        """True while the listeners hear of a change that the user's observers must not."""
        self._stroke: Stroke | None = None
        self._coded_start: Pattern | None = None
        """The board's start after the latest edit that code made."""

    @property
    def board(self) -> Board:
        return self.history.now.board

    @property
    def puzzle(self) -> Puzzle | None:
        puzzle: Puzzle | None = self.view["_puzzle"]
        return puzzle

    @property
    def is_solved(self) -> bool:
        """It plays the answer, once for each, and that may be slow."""
        with lock():
            puzzle, answer = self.puzzle, self.board.start
        return bool(puzzle and puzzle.is_solved_by(answer))

    @property
    def is_trial(self) -> bool:
        """Whether the board holds an answer that was drawn by hand, and is not kept in a file."""
        puzzle, answer = self.puzzle, self.board.start
        is_wanted = answer is self._coded_start or self.save_error is not None
        return bool(puzzle and not is_wanted and not is_like(answer, puzzle.given))

    @property
    def earlier_drawings(self) -> list[Pattern]:
        """Those before the latest edit; and that too, if the timeline has left it behind."""
        with lock():
            drawings, last_start = self.drawings, self.history.now.latest.first.start
        latest = drawings.latest
        is_on_timeline = latest and is_like(latest.pattern, last_start)
        listed = drawings.earlier if is_on_timeline else drawings.listed()
        return [drawing.pattern for drawing in listed]

    # Transactions

    def write(self, work: Callable[[], _Result], action: Action | None = None) -> _Result:
        """Do `work` as one step to undo, of which the listeners hear once."""
        try:
            return run_transaction(work, self._notify, action)
        except KeyboardInterrupt:  # It may have come between a change and the message about it.
            self.write(lambda: self.revisions.record(PYTHON))
            raise

    @contextmanager
    def writing(self, roll_back_on: type[Exception]) -> Iterator[None]:
        """`write`, for the body of a `with`. That kind of error takes back all that it did."""
        with contextmanager(transaction)(self._notify):
            before, revision = copy.copy(self), self.revisions.revision
            before.history = self.history.copy()
            try:
                yield
            except roll_back_on:
                vars(self).update(vars(before))
                if self.revisions.revision != revision:
                    self.revisions.record(PYTHON, replaces=True)
                raise

    def _notify(self) -> None:
        call_all(self.listeners)

    # The cells

    def apply(self, edit: Edit, source: Source = FROM_PYTHON) -> Change:
        """Compute `edit` without the lock, and commit it if the board has not changed meanwhile."""
        if self.stepper:
            self.stepper.refuse_change_from_inside()
        try:
            for _ in range(_UNLOCKED_ATTEMPTS):
                if change := self._attempt(edit, source):
                    return change
            return self.write(lambda: self._commit(edit(self.history.now), source), source.action)
        except StepperError as failure:
            message, error = str(failure), failure.error
        self.write(lambda: self._stop_for_stepper(message, source))
        if source.page == PYTHON:
            raise error
        return Change(self.history.now, "travel")

    def reverse(self, *, is_undo: bool, source: Source = FROM_PYTHON) -> None:
        """Undo or redo."""

        def work() -> None:
            if self.stepper:
                self.stepper.refuse_change_from_inside()
            if self.puzzle:
                self.puzzle.require_reversible(self.history, is_undo=is_undo)
            if source.page == PYTHON:  # A page pauses itself.
                self._assign({"playing": False})
            before, swap = self.board, self.history.undo if is_undo else self.history.redo
            view = dict(swap(current_action(), {**self.view, _DRAWING: self.drawings.latest}))
            self._stroke = None
            if _DRAWING in view:
                self.drawings = self.drawings.reverted(view.pop(_DRAWING))
            elif self.board is not before:
                self.drawings = self.drawings.ended()
            self._assign(view)
            if source.page == PYTHON:
                self._coded_start = self.board.start
            if view.keys() & {"center", "zoom"}:
                self.framing = self.framing.assigned()
            self._forget_prediction(before)
            self.revisions.record(source.page, replaces=True)

        self.write(work, source.action)

    def bring_back(self, number: int, source: Source) -> None:
        """Put the drawing of that number on the board. An edit of it then begins another."""

        def work() -> None:
            self.apply(edits.load(self.drawings.numbered(number).pattern), source)
            self.drawings = self.drawings.ended()

        self.write(work)

    def set_stepper(self, stepper: Stepper | None) -> None:
        def work() -> None:
            self.stepper, self.stepper_failure = stepper, ""
            # The steps that a page has predicted, or asked of the old function, are skipped.
            self.revisions.record(PYTHON, replaces=True)

        self.write(work)

    def set_prediction(self, cells: frozenset[Cell]) -> None:
        self.write(lambda: setattr(self, "prediction", cells))

    def _attempt(self, edit: Edit, source: Source) -> Change | None:
        with lock():
            revision, now = self.revisions.revision, self.history.now
        change = edit(now)
        return self.write(
            lambda: self._commit(change, source) if self.revisions.revision == revision else None,
            source.action,
        )

    def _commit(self, change: Change, source: Source) -> Change:
        before = self.history.now
        if puzzle := change.view.get("_puzzle", self.puzzle):
            puzzle.require_allowed(change, before.board)
        is_changed = change.timeline is not before
        if is_changed or change.kind != "travel":
            writer = source.page if source.is_predicted else PYTHON
            self.revisions.record(writer, replaces=change.restarts)
        try:
            if change.kind == "travel":
                self.history.travel(change.timeline, current_action())
            else:
                self.history.edit(change.timeline, current_action(), self._to_undo(change, source))
        finally:  # An interrupt does not part the cells from their view, or from their drawing.
            if self.history.now is change.timeline:
                self._assign(change.view)
                if change.view.get("_puzzle"):
                    self.history.mark_goal()
                if source.page == PYTHON and change.kind in ("draw", "replace"):
                    self._coded_start = self.board.start
                self.piece = change.piece or self.piece
                if is_changed:
                    self._update_drawings(change, source)
        if change.fits:
            self._fit()
        if is_changed and change.kind == "travel":
            self.stepper_failure = ""
        self._forget_prediction(before.board)
        if change.is_finished:
            self.revisions.acknowledge(source.page, source.number)
        return change

    def _to_undo(self, change: Change, source: Source) -> View:
        changed = {*change.view, *(("center", "zoom") if change.fits else ())}
        view = {name: self.view[name] for name in UNDONE_SETTINGS if name in changed}
        drawing = {} if change.kind == "show" else {_DRAWING: self.drawings.latest}
        return {**view, **(source.view or {}), **drawing}

    def _update_drawings(self, change: Change, source: Source) -> None:
        playing = self.view["playing"] if source.playing is None else source.playing
        self.drawings, self._stroke = drawings_after(
            change, self.drawings, self._stroke, current_action(), playing=playing
        )

    def _stop_for_stepper(self, failure: str, source: Source) -> None:
        self.stepper_failure = failure
        self._assign({"playing": False})
        # This skips the steps that are waiting, which would fail in the same way.
        self.revisions.record(PYTHON, replaces=True)
        self.revisions.acknowledge(source.page, source.number)

    def _forget_prediction(self, before: Board) -> None:
        if self.board.generation != before.generation:
            self.prediction = None

    # The view

    def set_view(self, settings: View) -> None:
        """Assign settings from code. They have been checked."""

        def work() -> None:
            before = self.view
            self._assign({**settings, "_fixed_zoom": True} if "zoom" in settings else settings)
            # Even an unchanged value overrules a fit, whether or not a page has answered it.
            is_news = self.view != before or not self.framing.is_chosen
            if settings.keys() & {"center", "zoom"} and is_news:
                self.framing = self.framing.assigned()

        self.write(work)

    def take_view(self, settings: View, *, has_fitted: bool = False) -> None:
        """Assign settings from a page. They have been checked."""

        def work() -> None:
            self._assign(settings)
            if has_fitted:
                self.framing = self.framing._replace(wants_fit=False)

        self.write(work)

    def fit(self) -> None:
        self.write(self._fit)

    def on_click(self, callback: ClickCallback, remove: bool) -> None:
        def work() -> None:
            self.click_callbacks = registered(self.click_callbacks, callback, remove)
            self._assign({"_clickable": bool(self.click_callbacks)})

        self.write(work)

    def show_notice(self, notice: str) -> None:
        self.write(lambda: self.revisions.show_notice(notice))

    def _fit(self) -> None:
        self._assign({**fitted_view(self.board.pattern, self.view), "_fixed_zoom": False})
        self.framing = self.framing.fitted()

    def _assign(self, settings: View) -> None:
        if not settings:
            return
        self.view = {**self.view, **settings}
        if self.piece and self.piece.bounds != self.view["selection"]:
            self.piece = None
        if settings.get("playing") is False:
            self.drawings = self.drawings.after_pause()

    # The goal

    def resolve_goal(self, goal: Goal) -> tuple[Puzzle, Pattern]:
        """The puzzle that the goal makes of this board, and its answer so far."""
        with lock():
            pattern, original = self.board.pattern, self._original()
        # If code gives no cells, a kept file that is no answer is a puzzle that its author drew.
        if original is None or (not original and refusal(goal, original, pattern)):
            return Puzzle(goal, pattern), pattern
        puzzle = Puzzle(goal, original)
        return puzzle, puzzle.opening(pattern)

    def set_puzzle(self, posed: tuple[Puzzle, Pattern] | None) -> None:
        """The timeline begins again at the answer, so that nothing leads to an earlier board."""

        def work() -> None:
            if not posed:
                return self._assign({"_puzzle": None})
            puzzle, answer = posed
            self.apply(edits.show(Board.of(answer), {"_puzzle": puzzle}))
            if puzzle.goal.area and not self.framing.is_chosen:
                self._fit()

        self.write(work)

    def _original(self) -> Pattern | None:
        """What code gave, while the board still shows its `keep` file in place of that."""
        kept, original = self.stand_in or (None, None)
        return original if self.board.pattern is kept else None

    # The tour

    def resolve_tour(self, stops: list[dict[str, Any]]) -> Tour | None:
        """A tour of these checked stops from this board. That may be slow, and changes nothing."""
        with lock():
            tour, puzzle, board, original = self.tour, self.puzzle, self.board, self._original()
            is_fitted, is_kept = not self.framing.is_chosen, self.save_error is not None
            origin = Origin(board, self.view, is_fitted, is_kept, puzzle.goal if puzzle else None)
        # A corrected tour starts where the last one did, and not from the stop that is on show.
        if tour and tour.is_as_arrived(board, puzzle):
            origin = tour.origin
        elif puzzle:  # A reader's answer is never taken for given cells.
            origin = origin._replace(board=Board.of(puzzle.given))
        elif original is not None and any(stop.get("goal") for stop in stops):
            origin = origin._replace(board=Board.of(original))
        return Tour(tuple(resolved(stops, origin)), 0, origin) if stops else None

    def set_tour(self, tour: Tour | None) -> None:
        def work() -> None:
            if not tour:
                self.tour = None
            elif not (self.tour and tour.is_like(self.tour)):
                self._arrive(tour)

        self.write(work)

    def go_to_stop(self, index: int) -> None:
        """The tour may have been replaced since the caller looked, so it may lack that stop."""

        def work() -> None:
            if self.tour and index < len(self.tour.stops):
                self._arrive(self.tour._replace(shown=index))

        self.write(work)

    def _arrive(self, tour: Tour) -> None:
        stop = tour.stops[tour.shown]
        view = {**stop.view, "_fixed_zoom": True, "_puzzle": stop.puzzle}
        self.apply(edits.show(stop.board, view))
        self.framing = self.framing.fitted()
        self.tour = tour._replace(
            fit_request=self.framing.number, start_on_arrival=self.board.start
        )

    # The `keep` file

    def set_save_error(self, error: str) -> None:
        self.write(lambda: setattr(self, "save_error", error))

    def take_drawings(
        self, drawings: Drawings, edit: Edit | None = None, *, is_quiet: bool = False
    ) -> None:
        """Take those of the board's file. `edit` shows what another writer has just put there."""

        def work() -> None:
            try:
                if edit:
                    self.apply(edit)
            except NotAllowedError as reason:
                notice = f"The kept file has changed, and is no answer to this goal. {reason}"
                self.revisions.show_notice(notice)
            self.drawings, self._stroke = drawings.ended(), None

        with lock():
            try:
                self.is_quiet = is_quiet
                self.write(work)
            finally:
                self.is_quiet = False
