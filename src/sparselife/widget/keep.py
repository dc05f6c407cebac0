"""`keep=`: saves each edit to a file, and keeps the boards that share that file in agreement."""

from __future__ import annotations

import os
from functools import partial, reduce
from pathlib import Path
from weakref import WeakKeyDictionary, WeakValueDictionary

from sparselife.board import edits
from sparselife.board.drawings import Drawing, Drawings
from sparselife.board.session import Session
from sparselife.board.timeline import Timeline
from sparselife.board.transaction import call_all, call_when_unlocked, lock, run_transaction
from sparselife.core.disk import expand_user
from sparselife.core.errors import warn_caller
from sparselife.core.pattern import Pattern
from sparselife.widget.kept_files import KeptFiles
from sparselife.widget.throttle import Throttle

_EXTENSIONS = (".rle", ".mc")
_SAVE_SECONDS = 0.25
_RETRY_SECONDS = 1.0

_by_path: WeakValueDictionary[str, Keeper] = WeakValueDictionary()


class Keeper:
    """There is one for each file, whatever the number of boards."""

    def __init__(self, path: Path) -> None:
        self._files = KeptFiles(path)
        self._heard: WeakKeyDictionary[Session, Drawing | None] = WeakKeyDictionary()
        """Each board, and its latest edit when it last agreed with the file."""
        self._drawings = Drawings()
        self.pattern: Pattern | None = None
        """What the file holds, or is about to; None while there is no file."""
        self._timeline: Timeline | None = None
        """That of the board which made the latest edit, for the others to take."""
        self._error = ""
        self._saves = Throttle(self._save, _SAVE_SECONDS)
        self._retries = Throttle(self._saves.run_now, _RETRY_SECONDS, delayed=True)

    @classmethod
    def of(cls, path: str | os.PathLike[str]) -> Keeper:
        """The keeper of that file, up to date with what is on disk."""
        given = _checked_path(path)
        with lock():
            keeper = _by_path.setdefault(os.path.normcase(given.resolve()), cls(given))
        run_transaction(keeper._read)
        return keeper

    def add(self, session: Session, opened: Pattern) -> None:
        """`opened` is what the file gets if every edit of this board is undone."""

        def work() -> None:
            self._heard[session] = self._drawings.latest
            session.take_drawings(self._drawings)
            session.set_save_error(self._error)
            session.listeners.append(partial(self._follow, session, opened))

        session.write(work)

    def remove(self, session: Session) -> None:
        with lock():
            self._heard.pop(session, None)

    def _read(self) -> None:
        before, self._drawings = self._drawings, self._files.read(self._drawings)
        if (latest := self._drawings.latest) is not before.latest:
            self.pattern, self._timeline = latest.pattern if latest else None, None
            if before.latest:  # It may not have been saved yet, and now needs its copy.
                call_when_unlocked(self._saves.request)
        self._share(is_quiet=True)  # The board that is being made will be the newest.

    def _follow(self, session: Session, opened: Pattern) -> None:
        drawings = session.drawings
        if drawings.latest is not self._heard.get(session, drawings.latest):
            if self._heard[session] is not self._drawings.latest:  # Two boards changed at once.
                drawings = drawings.with_earlier(self._drawings.latest)
            self._drawings, self._heard[session] = drawings, drawings.latest
            self.pattern = drawings.latest.pattern if drawings.latest else opened
            self._timeline = session.history.now
            call_when_unlocked(self._saves.request)
            self._share()
        elif self._error:
            call_when_unlocked(self._retries.request)

    def _share(self, *, is_quiet: bool = False) -> None:
        # An older board is usually left over from an earlier run of its cell. Its observers are
        # code that the user has replaced, and must not act on the newest board's edits.
        sessions = list(self._heard)
        call_all(
            partial(self._share_with, session, is_quiet or session is not sessions[-1])
            for session in sessions
        )

    def _share_with(self, session: Session, is_quiet: bool) -> None:
        own, drawings = session.drawings, self._drawings
        # A board in the middle of a transaction may have an edit that is still to be heard of.
        if own.latest is self._heard.get(session) and not own.is_stored_as(drawings):
            self._heard[session] = drawings.latest
            if own.latest is drawings.latest or self.pattern is None:
                return session.take_drawings(drawings)
            edit = (
                edits.adopt(self._timeline)
                if self._timeline
                else edits.load(self.pattern, fits=False)
            )
            session.take_drawings(drawings, edit, is_quiet=is_quiet)

    def _save(self) -> None:
        with lock():
            pattern, drawings = self.pattern, self._drawings
        replaced: list[Drawing] = []
        error = ""
        try:
            self._files.save(pattern, drawings, replaced)
        except (OSError, ValueError) as cause:
            error = (
                f"Not saved to {self._files.path.name}: {getattr(cause, 'strerror', None) or cause}"
            )
            if isinstance(cause, OSError):  # On Windows, another program may have the file open.
                self._retries.request()
        is_news = error != self._error
        if is_news or replaced:
            run_transaction(lambda: self._report(error, replaced))
        if is_news and error:  # The board may not be on screen.
            warn_caller(error)

    def _report(self, error: str, replaced: list[Drawing]) -> None:
        self._error = error
        self._drawings = reduce(Drawings.with_earlier, replaced, self._drawings)
        self._share()
        name = self._files.path.name
        for session in list(self._heard):
            session.set_save_error(error)
            if replaced:
                place = "Drawings" if replaced[-1].pattern else "the folder .ipynb_checkpoints"
                session.show_notice(f"{name} was changed elsewhere. That version is in {place}.")


def _checked_path(path: str | os.PathLike[str]) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"keep is the path of a file, such as 'answer.rle', not {path!r}.")
    # Absolute, so that a later change of directory does not move it.
    given = expand_user(path).absolute()
    if given.suffix.lower() not in _EXTENSIONS:
        raise ValueError(
            f"keep needs a file that ends in {' or '.join(_EXTENSIONS)}, since those hold "
            f"everything about a pattern, and not {os.fspath(path)!r}."
        )
    if not given.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {given.parent} to keep the board in.")
    return given
