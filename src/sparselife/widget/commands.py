"""Groups a thread's changes to a board into commands: each is one undo step and one message."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TypeVar

from sparselife.board.history import Action
from sparselife.board.revisions import PYTHON
from sparselife.widget.locks import Mutex, shared_lock

_Result = TypeVar("_Result")
_action_numbers = itertools.count()
_involved: dict[int, dict[Commands, None]] = {}
"""By thread, the boards that its outermost command has reached, in order."""


class Commands:
    """`on_end` follows each command, once the lock is free. `on_interrupt` is a command itself."""

    def __init__(self, on_end: Callable[[], None], on_interrupt: Callable[[], None]) -> None:
        self._on_end, self._on_interrupt = on_end, on_interrupt
        self._actions: dict[int, Action] = {}
        """Those of the commands that are under way, by thread."""
        self._writing = Mutex()

    @property
    def under_way(self) -> int:
        return len(self._actions)

    @property
    def action(self) -> Action:
        """The undo step that this thread's changes belong to."""
        return self._actions[threading.get_ident()]

    @action.setter
    def action(self, action: Action) -> None:
        self._actions[threading.get_ident()] = action

    def run(self, work: Callable[[], None]) -> None:
        """Do `work` under the shared lock. A command inside another is a part of that one.

        This is no context manager, because an interrupt can keep one of those from cleaning up.
        """
        thread = threading.get_ident()
        if thread in self._actions:
            return work()
        is_outermost = thread not in _involved
        try:
            try:
                with shared_lock():
                    try:
                        self._begin(thread)
                        work()
                    finally:
                        self._actions.pop(thread, None)
            finally:
                if is_outermost:
                    _end_commands(thread)
        except KeyboardInterrupt:
            if is_outermost:
                _involved.pop(thread, None)
            self.run(self._on_interrupt)
            raise

    @contextmanager
    def block(self) -> Iterator[None]:
        """`run`, for the body of a `with`. Other writers of this board wait until it ends."""
        thread = threading.get_ident()
        if thread in self._actions:
            yield
            return
        is_outermost = thread not in _involved
        try:
            with self._writing.held() if is_outermost else nullcontext(), shared_lock():
                try:
                    self._begin(thread)
                    yield
                finally:
                    self._actions.pop(thread, None)
        finally:
            if is_outermost:
                _end_commands(thread)

    def exclusively(self, work: Callable[[], _Result]) -> _Result:
        """Do `work` when no other thread is changing this board's cells.

        Inside another board's command, as in a link, it does not wait: the link's source could
        change meanwhile, which traitlets refuses.
        """
        is_nested = next(iter(_involved[threading.get_ident()])) is not self
        return work() if is_nested else self._writing.run(work)

    def join_outermost(self) -> None:
        """Inside another board's command, as in a link, group changes by that one's undo steps."""
        self.action = next(iter(_involved[threading.get_ident()])).action

    def _begin(self, thread: int) -> None:
        self._actions[thread] = Action(PYTHON, next(_action_numbers))
        _involved.setdefault(thread, {})[self] = None


def _end_commands(thread: int) -> None:
    for commands in _involved.pop(thread, ()):
        commands._on_end()
