"""Applies a page's outbox: its edits that are not yet acknowledged, in order, each once."""

import time
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sparselife.board import edits
from sparselife.board.board import Board
from sparselife.board.history import Action, History, View
from sparselife.board.limits import MESSAGE_BYTES
from sparselife.board.revisions import PYTHON, Revisions
from sparselife.board.timeline import Timeline
from sparselife.board.upload import FilePiece, Upload
from sparselife.core import progress
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell
from sparselife.widget.locks import unlocked, unlocked_if_slow
from sparselife.widget.stepper import Stepper, StepperError

SLICE_SECONDS = 0.05
_MAX_PAGE_ID_LENGTH = 64
_SHORTEST_EDIT = len('{"number":1,"seen":0,"kind":"undo"}')


@dataclass
class OutboxReader:
    """Works on one outbox for one slice of time. The page sends the rest again."""

    history: History
    revisions: Revisions
    upload: Upload
    view: View
    start_over: Pattern | None
    """Where "Start over" goes, on a board that has it."""
    stepper: Stepper | None
    action: Action
    """That of the last edit."""
    view_changes: dict[str, Any] = field(default_factory=dict)
    must_fit: bool = False
    clicked: Cell | None = None
    """A click ends the slice, so that its callbacks see the board as it was then."""
    tour_stop: int | None = None
    """The stop to go to, before any later edit is applied."""
    deadline: float = field(default_factory=lambda: time.monotonic() + SLICE_SECONDS)

    def apply(self, outbox: object) -> None:
        revisions = self.revisions
        try:
            page, attempt, numbered = _read_outbox(outbox)
        except ValueError as error:
            revisions.show_notice(f"Python refused a message: {error}.")
            return

        writer = revisions.writer(page)
        writer.attempt = max(writer.attempt, attempt)
        for number, data in numbered:
            if number <= writer.applied:
                continue
            try:
                action = edits.read_count(data.get("action", number), "an action's number")
                self.action = Action(page, action, is_play=data.get("play") is True)
                if not self._apply_edit(data, page):
                    break
            except ValueError as error:
                if isinstance(error, LimitError):
                    self.view_changes["playing"] = False
                refused = "the file" if data.get("kind") == "file" else "an edit"
                revisions.show_notice(f"Python refused {refused}: {error}")
                # The page has predicted this edit; another's change makes it take Python's state.
                revisions.record(PYTHON)
            writer.applied = number
            if self.clicked or self.tour_stop is not None or time.monotonic() > self.deadline:
                break

    def _apply_edit(self, data: dict[str, object], page: str) -> bool:
        """Returns False if time ran out before the edit was finished."""
        history, revisions = self.history, self.revisions
        edit, seen = edits.read_edit(data), edits.read_count(data.get("seen"), "a revision")
        if isinstance(edit, edits.Advance | edits.Shift):
            return revisions.replaced_since(seen, besides=page) or self._travel(edit, page)
        if isinstance(edit, edits.GoToStop):
            self.tour_stop = edit.index
            return True
        if isinstance(edit, edits.Click):
            self.clicked = edit.cell
            return True
        if not self.view["editable"] and (
            not isinstance(edit, edits.Change) or edit.needs_editable
        ):
            raise ValueError("this board can be played, but not changed.")
        view = edits.read_view(data.get("view", {}))
        match edit:
            case FilePiece():
                pattern = unlocked(lambda: self.upload.add(page, edit))
                self._load(pattern, view)
                if pattern is not None and self.upload.warning:
                    revisions.show_notice(self.upload.warning)
            case edits.StartOver():
                self._load(self.start_over, view)
            case edits.Reversal() if revisions.changed_since(seen, besides=page):
                revisions.show_notice(
                    "Nothing was undone or redone: the board had just changed elsewhere."
                )
            case edits.Reversal():
                reverse = history.undo if edit.is_undo else history.redo
                self.view_changes |= reverse(self.action, {**self.view, **self.view_changes})
                self.must_fit = False
                revisions.record(page, replaces=True)
            case edits.Change():
                history.edit(edit.apply(history.now), self.action, view)
                revisions.record(page, replaces=edit.replaces)
        return True

    def _load(self, pattern: Pattern | None, view: View) -> None:
        if pattern is not None:
            self.history.edit(self.history.now.restarted(Board.of(pattern)), self.action, view)
            self.must_fit = True
            # The page could not predict this, so it counts as another's change.
            self.revisions.record(PYTHON, replaces=True)

    def _travel(self, edit: edits.Advance | edits.Shift, page: str) -> bool:
        if self.stepper and edit != edits.Shift(-1):
            return self._travel_by_stepper(edit, page, self.stepper)
        return self._travel_by_rule(edit, page)

    def _travel_by_rule(self, edit: edits.Advance | edits.Shift, page: str) -> bool:
        before = self.history.now
        if isinstance(edit, edits.Shift):
            generation = max(before.board.generation + edit.by, before.first)
            jumps = edit.by < 0
            with progress.hidden():
                now = unlocked(lambda: before.at(generation) if jumps else before.stepped(1))
        else:
            generation = edit.generation
            jumps = edit.by_timeline and before.jumps_to(generation)
            now = self._play(before.near(generation) if edit.by_timeline else before, generation)
        if self.history.now is not before:  # A linked board changed this one meanwhile.
            return False
        if now is not before:
            self.history.travel(now, self.action)
            self.revisions.record(page, replaces=jumps)
        return now.board.generation >= generation

    def _travel_by_stepper(
        self, edit: edits.Advance | edits.Shift, page: str, stepper: Stepper
    ) -> bool:
        now = self.history.now
        target = now.board.generation + 1 if isinstance(edit, edits.Shift) else edit.generation
        if isinstance(edit, edits.Advance) and edit.by_timeline:
            # The generations on the timeline are shown as they were.
            known = edits.Advance(min(target, now.last), by_timeline=True)
            if not self._travel_by_rule(known, page):
                return False
        while (before := self.history.now).board.generation < target:
            try:
                now = unlocked(partial(stepper.stepped, before, 1))
            except StepperError as error:
                stepper.failure, self.view_changes["playing"] = str(error), False
                # This skips the steps that are waiting, which would fail in the same way.
                self.revisions.record(PYTHON, replaces=True)
                return True
            if self.history.now is not before:
                return False
            self.history.travel(now, self.action)
            self.revisions.record(page)
            if time.monotonic() > self.deadline:
                break
        return self.history.now.board.generation >= target

    def _play(self, timeline: Timeline, generation: int) -> Timeline:
        board, times = timeline.board, generation - timeline.board.generation
        later = unlocked_if_slow(lambda: board.played(generation, self.deadline), board, times)
        return timeline.advanced(later)


def _read_outbox(outbox: object) -> tuple[str, int, list[tuple[int, dict[str, object]]]]:
    match outbox:
        case {"page": str(page), "attempt": attempt, "edits": list(items)}:
            if page == PYTHON or len(page) > _MAX_PAGE_ID_LENGTH:
                raise ValueError("its page id is not one that a page draws")
            if len(items) > MESSAGE_BYTES // _SHORTEST_EDIT:
                raise ValueError("it holds too many edits")
            if not all(isinstance(item, dict) for item in items):
                raise ValueError("each edit must be an object")
            numbers = [edits.read_count(item.get("number"), "an edit's number") for item in items]
            attempt = edits.read_count(attempt, "an attempt")
            return page, attempt, list(zip(numbers, items, strict=True))
    raise ValueError("it must hold a page, an attempt and a list of edits")
