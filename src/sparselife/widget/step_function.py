"""Calls a student's function for a board: with a time limit, and with errors that name its line."""

import reprlib
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from sparselife.board.stepper import Stepper, StepperError
from sparselife.checker.source import failing_line
from sparselife.checker.timeout import CallTimeout, CapturedOutput, run_captured, run_with_timeout
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import Cell

StepFunction = Callable[[set[Cell]], Iterable[Cell]]

TIMEOUT_SECONDS = 2
_MAX_TEXT_LENGTH = 300


def checked_function(value: Any) -> StepFunction | None:
    if value is not None and not callable(value):
        raise TypeError(
            f"{reprlib.repr(value)} is not a function. Give the function itself, with no "
            "brackets after it, as in life.stepper = step; or None for the rule."
        )
    function: StepFunction | None = value
    return function


def stepper_of(function: StepFunction | None) -> Stepper | None:
    if function is None:
        return None
    name = str(getattr(function, "__name__", ""))
    name = f"{name[:40]}()" if name.isidentifier() else "your function"
    return Stepper(function, name, partial(_call, function, name))


def _call(function: StepFunction, name: str, pattern: Pattern) -> Pattern:
    population = set(pattern)

    def work() -> Pattern:
        # A generator does its work only as it is read, so reading is timed too.
        return with_storage(pattern, storage_of(_as_pattern(function(population))))

    where = f"{name} failed on generation {pattern.generation}"
    try:
        return _timed(work)
    except CallTimeout as stop:
        reason = f"It was stopped after {TIMEOUT_SECONDS} seconds. Does a loop never end?"
        message = _with_line(f"{where}. {reason}", stop)
        raise StepperError(f"Paused: {message}", LimitError(message)) from None
    except (Exception, SystemExit) as error:
        reason = f"{type(error).__name__}: {error}"[:_MAX_TEXT_LENGTH]
        message = _with_line(f"{where}. {reason}", error)
        raised = error if isinstance(error, Exception) else RuntimeError(message)
        raise StepperError(f"Paused: {message}", raised) from None


def _as_pattern(returned: object) -> Pattern:
    # Pattern would take a string as the name of a file.
    if isinstance(returned, str) or not isinstance(returned, Iterable):
        raise TypeError(f"It returned {reprlib.repr(returned)}, and must return a set of cells.")
    return Pattern(returned)


def _timed(work: Callable[[], Pattern]) -> Pattern:
    """The result of `work()`, or `CallTimeout`. What it prints is passed on."""
    if threading.current_thread() is threading.main_thread():
        output = CapturedOutput()
        try:
            return run_captured(work, TIMEOUT_SECONDS, output)
        finally:
            print(output.getvalue(), end="")
    # Capturing replaces the whole process's stdout, which a running cell may be using.
    return run_with_timeout(work, TIMEOUT_SECONDS)


def _with_line(message: str, error: BaseException) -> str:
    return f"{message}\n{failing_line(error)[:_MAX_TEXT_LENGTH]}".rstrip()
