"""Runs code with a time limit, and captures what it prints.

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
from contextlib import contextmanager, nullcontext
from types import FrameType
from typing import Any, TypeVar

from sparselife.checker.notebook import detached, printing_to

_Result = TypeVar("_Result")

# Code that waits, or shares a busy machine, is stopped after this many times its limit.
WALL_CLOCK_FACTOR = 10
# Under Pyodide, reading a clock takes longer than ten simple lines do.
_LINES_BETWEEN_CHECKS = 16
# Pyodide has no such clock.
_processor_time = getattr(time, "thread_time", time.monotonic)


class Stopwatch:
    """Counts this thread's processor time, or a share of the wall-clock time if that is more."""

    def __init__(self) -> None:
        self._wall, self._processor = time.monotonic(), _processor_time()

    @property
    def elapsed(self) -> float:
        wall = time.monotonic() - self._wall
        return max(_processor_time() - self._processor, wall / WALL_CLOCK_FACTOR)


class CallTimeout(BaseException):
    """Raised inside code that has run too long. `except Exception` does not catch it."""


class CapturedOutput(io.StringIO):
    """Keeps the beginning of what is printed."""

    def __init__(self, max_length: int = 600) -> None:
        super().__init__()
        self._max_length = max_length

    def write(self, text: str) -> int:
        if (room := self._max_length - self.tell()) >= 0:
            super().write(text if len(text) <= room else text[:room] + "...")
        return len(text)


def run_captured(
    work: Callable[[], _Result], seconds: float, output: CapturedOutput, detaches: bool = True
) -> _Result:
    """As `run_with_timeout`, with what this thread prints sent to `output` meanwhile."""
    with printing_to(output), detached(output) if detaches else nullcontext():
        return run_with_timeout(work, seconds)


def run_with_timeout(work: Callable[[], _Result], seconds: float) -> _Result:
    """The result of `work()`, or `CallTimeout` if it takes too long.

    `seconds` is processor time, so that a busy machine does not fail a right answer.
    """
    has_alarm = (
        hasattr(signal, "setitimer")
        and sys.platform != "emscripten"
        and threading.current_thread() is threading.main_thread()
    )
    limit = _alarm if has_alarm else _line_tracer
    outer_tracer = sys.gettrace()
    try:
        with limit(seconds):
            return _interruptible(work)
    finally:
        if sys.gettrace() is not outer_tracer:
            sys.settrace(outer_tracer)


def _interruptible(work: Callable[[], _Result]) -> _Result:
    """This frame marks the part of the stack in which `_interrupt` may raise."""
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
        # function can raise only once, so each try uses another frame.
        inner[earlier_tries % len(inner)].f_trace = _interrupt_next_line
        sys.settrace(lambda *_: None)
    raise CallTimeout


def _interrupt_next_line(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise CallTimeout
    return _interrupt_next_line


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Does not slow the work, and also interrupts a sleep or a wait."""
    started, signals = time.monotonic(), itertools.count()
    stopwatch = Stopwatch()

    def on_alarm(_: int, frame: FrameType | None) -> None:
        if stopwatch.elapsed >= seconds:
            _interrupt(frame, next(signals))

    outer_handler = signal.signal(signal.SIGALRM, on_alarm)
    # The signal repeats, since time may be left, and the work may catch the first exception.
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
def _line_tracer(seconds: float) -> Iterator[None]:
    """Checks the time every few lines: for Windows, Pyodide and other threads."""
    stopwatch, earliest, lines = Stopwatch(), time.monotonic() + seconds, 0

    def tracer(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal earliest, lines
        lines += 1
        if lines < _LINES_BETWEEN_CHECKS or event != "line":
            return tracer
        lines = 0
        # The wall clock is never behind, and is far cheaper to read.
        if (now := time.monotonic()) > earliest:
            if (left := seconds - stopwatch.elapsed) <= 0:
                _interrupt(frame)
            earliest = now + left
        return tracer

    sys.settrace(tracer)
    yield
