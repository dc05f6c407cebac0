"""The one lock that all boards share, and how changes made under it are grouped.

Some hosts handle a page's messages on another thread while a cell runs. The lock covers every
change of every board and its observers, so linked boards stay equal and cannot deadlock.
"""

from __future__ import annotations

import itertools
import os
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from sparselife.board.history import Action
from sparselife.board.revisions import PYTHON

Callback = Callable[[], None]
_Result = TypeVar("_Result")

# By process id: a forked child would inherit a lock that is held by a thread that it lacks.
_locks: dict[int, threading.RLock] = defaultdict(threading.RLock)
_action_numbers = itertools.count()


class _Scope(NamedTuple):
    action: Action | None = None
    held: tuple[Callback, ...] = ()
    """The `notify` of each board whose transaction is still open."""
    deferred: dict[Callback, None] | None = None
    """What to call once the lock is free."""


class _Thread(threading.local):
    scope = _Scope()


_thread = _Thread()


def lock() -> threading.RLock:
    return _locks[os.getpid()]


def new_action() -> Action:
    return Action(PYTHON, next(_action_numbers))


def current_action() -> Action:
    """The step to undo that the open transaction belongs to."""
    assert _thread.scope.action
    return _thread.scope.action


def transaction(notify: Callback, action: Action | None = None) -> Iterator[None]:
    """Holds the lock across its one `yield`, and then calls `notify`, still under the lock.

    A transaction inside another, on any board, is part of the same step to undo. Inside one on the
    same board it leaves `notify` to that one.
    """
    outer = _thread.scope
    deferred = {} if outer.deferred is None else outer.deferred
    inner = _Scope(outer.action or action or new_action(), outer.held, deferred)
    holding = inner._replace(held=(*outer.held, notify))
    try:
        with lock():
            try:
                _thread.scope = holding
                yield
            finally:
                _thread.scope = inner
                if notify not in outer.held:
                    notify()
    finally:
        _thread.scope = outer
        if outer.deferred is None:
            call_all(deferred)


def run_transaction(
    work: Callable[[], _Result], notify: Callback = lambda: None, action: Action | None = None
) -> _Result:
    # No `with`, since an interrupt can keep a context manager from letting go of the lock.
    scope = transaction(notify, action)
    try:
        next(scope)
        return work()
    finally:
        next(scope, None)


def call_as(action: Action, work: Callable[[], object]) -> None:
    """Make all that `work` changes part of `action`. This takes no lock."""
    outer = _thread.scope
    try:
        _thread.scope = outer._replace(action=outer.action or action)
        work()
    finally:
        _thread.scope = outer


def call_when_unlocked(work: Callback) -> None:
    """Call `work` once, at the end of this thread's outermost transaction; with none, now."""
    if _thread.scope.deferred is None:
        work()
    else:
        _thread.scope.deferred[work] = None


def call_all(callbacks: Iterable[Callable[[], object]]) -> None:
    """Call every one, and then raise the first error, if there was any."""
    failure = None
    for callback in callbacks:
        try:
            callback()
        except Exception as error:
            failure = failure or error
    if failure:
        raise failure
