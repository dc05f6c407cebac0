"""Runs an action at most so often, and always once more after the last request."""

import asyncio
import atexit
import sys
import threading
import time
from collections.abc import Callable

from IPython.core.getipython import get_ipython

# How soon a request looks again, if another thread is in the middle of the action.
_POLL_SECONDS = 0.005
_pending: set["Throttle"] = set()
_unfinished: set["Throttle"] = set()


class Throttle:
    """Unless `delayed`, a request after a rest runs the action at once, on the caller's thread.

    Call its methods without the boards' lock, since the action may be waiting for that.
    """

    def __init__(self, action: Callable[[], None], seconds: float, *, delayed: bool = False):
        self._action, self.seconds, self._delayed = action, seconds, delayed
        self._due = self._timer_ends = 0.0
        self._running = threading.RLock()

    def request(self) -> None:
        if self._delayed and self not in _pending:
            self._due = max(self._due, time.monotonic() + self.seconds)
        _pending.add(self)
        self._run_or_wait()

    def run_now(self) -> None:
        _pending.add(self)
        self.flush()

    def flush(self) -> None:
        """Run the action now if it has been requested, after any run that is under way."""
        with self._running:
            self._run()

    def _run(self) -> None:
        if self not in _pending or self in _unfinished:
            return
        began = time.monotonic()
        try:
            _unfinished.add(self)
            _pending.discard(self)
            self._action()
        finally:
            _unfinished.discard(self)
        # A slow action rests as long as it ran, so it never takes most of a loop's time.
        ended = time.monotonic()
        self._due = ended + max(self.seconds, ended - began)

    def _run_or_wait(self) -> None:
        if time.monotonic() >= self._due and self._running.acquire(blocking=False):
            try:
                self._run()
            finally:
                self._running.release()
        now = time.monotonic()
        if self in _pending and now >= self._timer_ends:
            seconds = max(self._due - now, _POLL_SECONDS)
            self._timer_ends = now + seconds
            _call_later(seconds, self._wake)

    def _wake(self) -> None:
        self._timer_ends = 0.0
        if self in _pending:
            self._run_or_wait()


def flush_all(*_: object) -> None:
    for throttle in _pending | _unfinished:
        throttle.flush()


def _call_later(seconds: float, action: Callable[[], None]) -> None:
    if sys.platform == "emscripten":  # Pyodide has no threads.
        asyncio.get_event_loop().call_later(seconds, action)
    else:  # A thread, because a running cell blocks the kernel's event loop.
        timer = threading.Timer(seconds, action)
        timer.daemon = True
        timer.start()


# A script may end, or a notebook be saved and its kernel stopped, before a timer fires.
atexit.register(flush_all)
if shell := get_ipython():
    shell.events.register("post_run_cell", flush_all)
