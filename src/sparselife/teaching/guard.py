"""Running code that may print without end, or never finish.

It runs in the caller's own thread, since a notebook's functions cannot be sent to another process
and Pyodide has no threads. This guards against mistakes. It is not a sandbox.
"""

import io
import itertools
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import FrameType
from typing import Any, TypeVar

_Result = TypeVar("_Result")


class Overtime(BaseException):
    """Raised inside code that has run too long. `except Exception` does not catch it."""


class Printout(io.StringIO):
    """Keeps the beginning of what is printed."""

    KEPT = 600

    def write(self, text: str) -> int:
        if (room := self.KEPT - self.tell()) >= 0:
            super().write(text if len(text) <= room else text[:room] + "…")
        return len(text)


def run_guarded(work: Callable[[], _Result], seconds: float, printout: Printout) -> _Result:
    """The result of `work()`, with its printing diverted; `Overtime` if it takes too long."""
    has_alarm = (
        hasattr(signal, "setitimer")
        and sys.platform != "emscripten"
        and threading.current_thread() is threading.main_thread()
    )
    limit = _alarm if has_alarm else _line_watch
    outer_watch = sys.gettrace()
    try:
        with redirect_stdout(printout), redirect_stderr(printout), limit(seconds):
            return _interruptible(work)
    finally:
        if sys.gettrace() is not outer_watch:
            sys.settrace(outer_watch)


def _interruptible(work: Callable[[], _Result]) -> _Result:
    return work()


def _interrupt(frame: FrameType | None, earlier_tries: int = 0) -> None:
    """Stop the work, but never the clean-up that follows it."""
    inner = []
    while frame and frame.f_code is not _interruptible.__code__:
        inner.append(frame)
        frame = frame.f_back
    if not frame:
        return
    if earlier_tries and inner:
        # A bare `except:` swallowed the last one, so raise again from inside its block. A trace
        # function can raise only once, so each try is spent on another frame.
        inner[earlier_tries % len(inner)].f_trace = _interrupt_next_line
        sys.settrace(lambda *_: None)
    raise Overtime


def _interrupt_next_line(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise Overtime
    return _interrupt_next_line


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Costs nothing, and also ends a sleep or a wait."""
    started, rings = time.monotonic(), itertools.count()
    outer_handler = signal.signal(signal.SIGALRM, lambda _, frame: _interrupt(frame, next(rings)))
    # It keeps ringing, in case the work survives the first.
    outer_delay, outer_interval = signal.setitimer(signal.ITIMER_REAL, seconds, 0.05)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, outer_handler or signal.SIG_DFL)
        if outer_delay:  # An autograder's own alarm.
            left = max(outer_delay - (time.monotonic() - started), 1e-6)
            signal.setitimer(signal.ITIMER_REAL, left, outer_interval)


@contextmanager
def _line_watch(seconds: float) -> Iterator[None]:
    """Looks at the clock on every line: for Windows, Pyodide and other threads."""
    deadline = time.monotonic() + seconds

    def watch(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line" and time.monotonic() > deadline:
            _interrupt(frame)
        return watch

    sys.settrace(watch)
    yield
