"""The locks that let threads share boards.

Some hosts handle a page's messages on another thread while a cell runs. One lock covers every
change of every board and its observers, so linked boards stay equal and cannot deadlock. Slow work
lets go of that lock, and holds only a `Mutex` of its own board. Reading takes neither.
"""

import os
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sparselife.board.board import Board

_Result = TypeVar("_Result")
_QUICK_CELL_UPDATES = 100_000

# Locks are looked up by process id. A forked child would inherit one that is held by a thread that
# it does not have.
_shared: dict[int, threading.RLock] = defaultdict(threading.RLock)


def shared_lock() -> threading.RLock:
    return _shared[os.getpid()]


def unlocked(work: Callable[[], _Result]) -> _Result:
    """Do `work` without the shared lock, however many times this thread holds that."""
    lock, depth = shared_lock(), 0
    try:
        try:
            while True:
                depth += 1
                lock.release()
        except RuntimeError:  # This thread does not hold it any more.
            depth -= 1
        return work()
    finally:
        for _ in range(depth):
            lock.acquire()


def unlocked_if_slow(work: Callable[[], _Result], board: Board, generations: int = 0) -> _Result:
    """`work` changes `board`, or evolves it so many generations.

    If that is a matter of milliseconds it keeps the lock, so no linked board changes meanwhile.
    """
    # A pattern spreads at most one cell a generation.
    cells = board.pattern.population + generations**2
    return unlocked(work) if cells * max(generations, 1) > _QUICK_CELL_UPDATES else work()


class Mutex:
    """A lock that is never waited for while holding the shared one."""

    def __init__(self) -> None:
        self._locks: dict[int, threading.RLock] = defaultdict(threading.RLock)

    @contextmanager
    def held(self) -> Iterator[None]:
        """For a thread that does not hold the shared lock."""
        with self._locks[os.getpid()]:
            yield

    def run(self, work: Callable[[], _Result]) -> _Result:
        lock = self._locks[os.getpid()]
        try:
            if not lock.acquire(blocking=False):
                unlocked(lock.acquire)
            return work()
        finally:
            try:  # noqa: SIM105 (An interrupt could stop the call to `suppress`.)
                lock.release()
            except RuntimeError:  # The wait was interrupted.
                pass
