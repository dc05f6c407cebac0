"""Applies a page's outbox: its edits that are not yet acknowledged, in order, each once."""

from __future__ import annotations

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import NamedTuple

from sparselife.board import edits, page_edits
from sparselife.board.edits import Change
from sparselife.board.history import Action
from sparselife.board.limits import MESSAGE_BYTES
from sparselife.board.page_edits import Advance, PageEdit, Shift, read_count
from sparselife.board.puzzle import NotAllowedError
from sparselife.board.revisions import PYTHON
from sparselife.board.session import Session, Source
from sparselife.board.timeline import Timeline
from sparselife.board.transaction import call_all, call_as, lock
from sparselife.board.upload import FilePiece, Upload
from sparselife.core import progress
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.formats.files import parse_quietly

SLICE_SECONDS = 0.05
_MAX_PAGE_ID_LENGTH = 64
_SHORTEST_EDIT = len('{"number":1,"seen":0,"kind":"undo"}')


class _Item(NamedTuple):
    """An edit of an outbox, checked."""

    edit: PageEdit | ValueError
    source: Source
    seen: int = 0
    """The revision that the page had last seen."""
    is_file: bool = False


class _RefusalError(Exception):
    """Carries an edit's own error out of `Session.apply`, which also raises those of observers."""


@contextmanager
def showing_errors(session: Session, culprit: str = "An observer") -> Iterator[None]:
    """Show an error on the board, since a notebook hides what a page's message raises."""
    try:
        yield
    except Exception as error:
        logging.getLogger(__name__).exception("%s of a Life failed", culprit)
        session.show_notice(f"{culprit} raised {type(error).__name__}: {error}")


class OutboxReader:
    """`start_over` is where that command goes, on a board that has it."""

    def __init__(self, session: Session, start_over: Pattern | None) -> None:
        self._session, self._start_over = session, start_over
        self._upload = Upload()

    def read(self, outbox: object) -> None:
        """Work on an outbox for one slice of time. The page sends the rest again."""
        session, deadline = self._session, time.monotonic() + SLICE_SECONDS
        try:
            page, attempt, numbered = _read_outbox(outbox)
        except ValueError as error:
            return session.show_notice(f"Python refused a message: {error}.")
        with lock():
            session.revisions.note_attempt(page, attempt)
        due = (_read_item(page, *each) for each in numbered if not self._has_applied(page, each[0]))
        for (action, is_quick), items in groupby(due, _group):
            if is_quick:  # Observers hear of a stroke or a move once, and never of half of it.
                with showing_errors(session):
                    session.write(partial(self._apply_quick, items, deadline), action)
            elif not all(self._apply_slow(item, deadline) for item in items):
                break
            if time.monotonic() > deadline:
                break
        session.write(lambda: None)  # The page is answered even if nothing has changed.

    def _has_applied(self, page: str, number: int) -> bool:
        with lock():
            return self._session.revisions.has_applied(page, number)

    def _acknowledge(self, item: _Item) -> None:
        self._session.revisions.acknowledge(item.source.page, item.source.number)

    def _refuse(self, item: _Item, error: BaseException) -> None:
        def work() -> None:
            if isinstance(error, LimitError | MemoryError):
                session.set_view({"playing": False})
            refused = f"Python refused {'the file' if item.is_file else 'an edit'}: "
            session.show_notice(f"{'' if isinstance(error, NotAllowedError) else refused}{error}")
            # The page has predicted this edit; another's change makes it take Python's state.
            session.revisions.record(PYTHON)
            self._acknowledge(item)

        session = self._session
        session.write(work)

    def _require_editable(self) -> None:
        if not self._session.view["editable"]:
            raise ValueError("this board can be played, but not changed.")

    # Edits that are made under the lock

    def _apply_quick(self, items: Iterator[_Item], deadline: float) -> None:
        for item in items:
            if not self._has_applied(item.source.page, item.source.number):
                try:
                    self._make(item)
                except ValueError as error:
                    self._refuse(item, error)
                self._acknowledge(item)
            if time.monotonic() > deadline:
                break

    def _make(self, item: _Item) -> None:
        session, edit, source = self._session, item.edit, item.source
        if isinstance(edit, ValueError):
            raise edit
        if isinstance(edit, page_edits.GoToStop):
            return session.go_to_stop(edit.index)
        if not isinstance(edit, page_edits.Predicted) or edit.needs_editable:
            self._require_editable()
        match edit:
            case page_edits.Predicted():
                session.apply(edit.edit, source)
            case page_edits.Reversal() if session.revisions.changed_since(
                item.seen, besides=source.page
            ):
                session.show_notice(
                    "Nothing was undone or redone: the board had just changed elsewhere."
                )
            case page_edits.Reversal():
                session.reverse(is_undo=edit.is_undo, source=source)
            case page_edits.StartOver() if self._start_over is not None:
                start = session.puzzle.given if session.puzzle else self._start_over
                session.apply(edits.load(start), source._replace(is_predicted=False))
            case page_edits.BringBack():
                session.bring_back(edit.number, source._replace(is_predicted=False))

    # Edits that may be slow

    def _apply_slow(self, item: _Item, deadline: float) -> bool:
        """Returns False if time ran out before the edit was finished."""
        with showing_errors(self._session):
            try:
                match item.edit:
                    case page_edits.Click(cell):
                        self._click(item, *cell)
                    case FilePiece() as piece:
                        self._receive_piece(item, piece)
                    case Advance() | Shift() as move:
                        self._travel(item, move, deadline)
            except _RefusalError as refusal:
                self._refuse(item, refusal.args[0])
            except NotAllowedError as error:
                self._refuse(item, error)
        is_finished = self._has_applied(item.source.page, item.source.number)
        return is_finished and time.monotonic() <= deadline

    def _click(self, item: _Item, x: int, y: int) -> None:
        with lock():
            if self._has_applied(item.source.page, item.source.number):
                return
            self._acknowledge(item)
        assert item.source.action
        callbacks = (partial(callback, x, y) for callback in self._session.click_callbacks)
        # The error is shown last, since a callback that replaces the cells would take it away.
        with showing_errors(self._session, "An on_click callback"):
            call_as(item.source.action, partial(call_all, callbacks))

    def _receive_piece(self, item: _Item, piece: FilePiece) -> None:
        with _refusing():
            with lock():
                self._require_editable()
                content = self._upload.add(item.source.page, piece)
                if content is None:
                    return self._acknowledge(item)
            pattern, warnings = parse_quietly(content)
        self._session.apply(edits.load(pattern), item.source._replace(is_predicted=False))
        if warnings:
            self._session.show_notice(" ".join(warnings))

    def _travel(self, item: _Item, move: Advance | Shift, deadline: float) -> None:
        session, source = self._session, item.source

        def edit(now: Timeline) -> Change:
            with lock():
                is_stale = session.revisions.replaced_since(item.seen, besides=source.page)
                if is_stale or self._has_applied(source.page, source.number):
                    return Change(now, "travel")
            with _refusing(), progress.hidden():
                if isinstance(move, Advance):
                    return edits.advance(
                        now, move.generation, move.by_timeline, session.stepper, deadline
                    )
                if move.by > 0:
                    return edits.step(now, 1, session.stepper)
                return edits.go_to(now, max(now.board.generation - 1, now.first), None)

        while not session.apply(edit, source).is_finished and time.monotonic() <= deadline:
            pass


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (ValueError, MemoryError) as error:
        raise _RefusalError(error) from error


def _group(item: _Item) -> tuple[Action | None, bool]:
    is_quick = not isinstance(item.edit, Advance | Shift | FilePiece | page_edits.Click)
    return item.source.action, is_quick


def _read_item(page: str, number: int, data: dict[str, object]) -> _Item:
    is_file, playing = data.get("kind") == "file", data.get("playing")
    try:
        action = read_count(data.get("action", number), "an action's number")
        source = Source(
            page,
            number,
            Action(page, action, is_play=data.get("play") is True),
            view=page_edits.read_view(data.get("view", {})),
            playing=playing if isinstance(playing, bool) else None,
        )
        edit, seen = page_edits.read_edit(data), read_count(data.get("seen"), "a revision")
    except ValueError as error:
        return _Item(error, Source(page, number), is_file=is_file)
    return _Item(edit, source, seen, is_file)


def _read_outbox(outbox: object) -> tuple[str, int, list[tuple[int, dict[str, object]]]]:
    match outbox:
        case {"page": str(page), "attempt": attempt, "edits": list(items)}:
            if page == PYTHON or len(page) > _MAX_PAGE_ID_LENGTH:
                raise ValueError("its page id is not one that a page draws")
            if len(items) > MESSAGE_BYTES // _SHORTEST_EDIT:
                raise ValueError("it holds too many edits")
            if not all(isinstance(item, dict) for item in items):
                raise ValueError("each edit must be an object")
            numbers = [read_count(item.get("number"), "an edit's number") for item in items]
            attempt = read_count(attempt, "an attempt")
            return page, attempt, list(zip(numbers, items, strict=True))
    raise ValueError("it must hold a page, an attempt and a list of edits")
