"""Applies a page's outbox: its edits that are not yet acknowledged, in order, each once."""

import time

from sparselife.board.board import Board
from sparselife.board.edits import Advance, Change, Edit, Reversal, Shift, read_count, read_edit
from sparselife.board.history import Action, History
from sparselife.board.ledger import PYTHON, Ledger
from sparselife.board.limits import MESSAGE_BYTES
from sparselife.board.upload import FilePiece, Upload
from sparselife.core import progress
from sparselife.core.errors import LimitError

SLICE_SECONDS = 0.05
_LONGEST_PAGE_ID = 64
_SHORTEST_EDIT = len('{"number":1,"seen":0,"kind":"undo"}')


class Delivery:
    """One slice of work on an outbox. The page sends the rest again, so the kernel stays free."""

    def __init__(self, history: History, ledger: Ledger, upload: Upload, editable: bool) -> None:
        self._history, self._ledger, self._upload = history, ledger, upload
        self._editable = editable
        self._deadline = time.monotonic() + SLICE_SECONDS
        self.must_pause = self.must_fit = False

    def apply(self, outbox: object) -> None:
        ledger = self._ledger
        try:
            page, attempt, edits = _open(outbox)
        except ValueError as error:
            ledger.tell(f"Python refused a message: {error}.")
            return

        writer = ledger.writer(page)
        writer.attempt = max(writer.attempt, attempt)
        for number, data in edits:
            if number <= writer.applied:
                continue
            try:
                edit = read_edit(data)
                action = read_count(data.get("action", number), "an action's number")
                self._history.action = Action(page, action, is_play=data.get("play") is True)
                if not self._finishes(edit, page, read_count(data.get("seen"), "a revision")):
                    break
            except ValueError as error:
                self.must_pause |= isinstance(error, LimitError)
                refused = "the file" if data.get("kind") == "file" else "an edit"
                ledger.tell(f"Python refused {refused}: {error}")
                # The page has predicted this edit; another's change makes it take Python's state.
                ledger.record(PYTHON)
            writer.applied = number
            if time.monotonic() > self._deadline:
                break

    def _finishes(self, edit: Edit, page: str, seen: int) -> bool:
        history, ledger = self._history, self._ledger
        if isinstance(edit, Advance | Shift):
            return ledger.replaced_since(seen, besides=page) or self._arrives(edit, page)
        if not self._editable and (not isinstance(edit, Change) or edit.alters):
            raise ValueError("this board can be played, but not changed.")
        match edit:
            case FilePiece():
                if (pattern := self._upload.add(page, edit)) is not None:
                    history.restart(Board.of(pattern))
                    self.must_fit = True
                    # The page could not predict this, so it counts as another's change.
                    ledger.record(PYTHON, replaces=True)
            case Reversal() if ledger.changed_since(seen, besides=page):
                ledger.tell("Nothing was undone or redone: the board had just changed elsewhere.")
            case _:
                edit.apply(history)
                ledger.record(page, replaces=isinstance(edit, Reversal) or edit.replaces)
        return True

    def _arrives(self, edit: Advance | Shift, page: str) -> bool:
        history = self._history
        before = now = history.now
        if isinstance(edit, Shift):
            generation = max(now.board.generation + edit.by, now.first)
            leaps = edit.by < 0
            with progress.hidden():
                now = now.at(generation) if leaps else now.advanced(now.board.stepped(1))
        else:
            generation = edit.generation
            leaps = edit.retraces and now.leaps_to(generation)
            now = now.near(generation) if edit.retraces else now
            now = now.advanced(now.board.played(generation, self._deadline))
        if now is not before:
            history.travel(now)
            self._ledger.record(page, replaces=leaps)
        return now.board.generation >= generation


def _open(outbox: object) -> tuple[str, int, list[tuple[int, dict[str, object]]]]:
    match outbox:
        case {"page": str(page), "attempt": attempt, "edits": list(edits)}:
            if page == PYTHON or len(page) > _LONGEST_PAGE_ID:
                raise ValueError("its page id is not one that a page draws")
            if len(edits) > MESSAGE_BYTES // _SHORTEST_EDIT:
                raise ValueError("it holds too many edits")
            if not all(isinstance(edit, dict) for edit in edits):
                raise ValueError("each edit must be an object")
            numbered = [
                (read_count(edit.get("number"), "an edit's number"), edit) for edit in edits
            ]
            return page, read_count(attempt, "an attempt"), numbered
    raise ValueError("it must hold a page, an attempt and a list of edits")
