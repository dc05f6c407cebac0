"""Runs a student's function in place of the board's rule."""

import reprlib
import threading
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from sparselife.board.timeline import Timeline
from sparselife.checker.source import failing_line
from sparselife.checker.timeout import CallTimeout, CapturedOutput, run_captured, run_with_timeout
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.storage import Cell

StepFunction = Callable[[set[Cell]], Iterable[Cell]]

TIMEOUT_SECONDS = 2
MAX_POPULATION = 100_000
_MAX_MARKED = 2000
_MAX_TEXT_LENGTH = 300


class StepperError(Exception):
    """The function gave no next generation. `error` is what a caller in Python should get."""

    def __init__(self, message: str, error: Exception) -> None:
        super().__init__(message)
        self.error = error


def checked_function(value: Any) -> StepFunction | None:
    if value is not None and not callable(value):
        raise TypeError(
            f"{reprlib.repr(value)} is not a function. Give the function itself, with no "
            "brackets after it, as in life.stepper = step; or None for the rule."
        )
    function: StepFunction | None = value
    return function


class Stepper:
    def __init__(self, function: StepFunction) -> None:
        self.function = function
        name = str(getattr(function, "__name__", ""))
        self.name = f"{name[:40]}()" if name.isidentifier() else "your function"
        self.failure = ""
        """Why the last call gave no generation, if it gave none."""
        self._calling_threads: set[int] = set()

    def refuse_change_from_inside(self) -> None:
        if threading.get_ident() in self._calling_threads:
            raise RuntimeError("A stepper must return the next generation, not change its board.")

    def stepped(self, timeline: Timeline, times: int) -> Timeline:
        for _ in range(times):
            self._require_small(timeline.board.pattern)
            by_rule = timeline.board.stepped(1)
            returned = self._call(timeline.board.pattern, by_rule.pattern)
            self._require_small(returned)
            if returned == by_rule.pattern:
                timeline = timeline.advanced(by_rule)
            else:
                timeline = timeline.departed(returned, by_rule.pattern, self)
        self.failure = ""
        return timeline

    def at(self, timeline: Timeline, generation: int) -> Timeline:
        """The function is called only for the generations past the timeline's end."""
        known = timeline.at(min(generation, timeline.last))
        return (
            self.stepped(known, generation - timeline.last) if generation > timeline.last else known
        )

    def to_json(self, timeline: Timeline) -> dict[str, Any]:
        """`StepperStatus` in js/board/frame.ts."""
        status: dict[str, Any] = {
            "name": self.name,
            "failure": self.failure,
            "missing": [],
            "extra": [],
        }
        departure = timeline.segment.departure
        if departure is None or departure.stepper is not self:
            return status | {"firstDeparture": None}
        if timeline.board.generation == timeline.segment.first.generation:
            status["missing"] = list(islice(departure.missing, _MAX_MARKED))
            status["extra"] = list(islice(departure.extra, _MAX_MARKED))
        return status | {"firstDeparture": departure.first}

    def _call(self, pattern: Pattern, by_rule: Pattern) -> Pattern:
        """The function's cells, with the generation and the other attributes of `by_rule`."""
        population, thread = set(pattern), threading.get_ident()

        def work() -> Pattern:
            # A generator does its work only as it is read, so reading is timed too.
            return with_storage(by_rule, storage_of(_as_pattern(self.function(population))))

        where = f"Paused: {self.name} failed on generation {pattern.generation}"
        try:
            self._calling_threads.add(thread)
            return _timed(work)
        except CallTimeout as stop:
            reason = f"It was stopped after {TIMEOUT_SECONDS} seconds. Does a loop never end?"
            message = _with_line(f"{where}. {reason}", stop)
            raise StepperError(message, LimitError(message)) from None
        except (Exception, SystemExit) as error:
            reason = f"{type(error).__name__}: {error}"[:_MAX_TEXT_LENGTH]
            message = _with_line(f"{where}. {reason}", error)
            raised = error if isinstance(error, Exception) else RuntimeError(message)
            raise StepperError(message, raised) from None
        finally:
            self._calling_threads.discard(thread)

    def _require_small(self, pattern: Pattern) -> None:
        if pattern.population > MAX_POPULATION:
            message = (
                f"Generation {pattern.generation} has {pattern.population:,} cells, and a stepper "
                f"handles at most {MAX_POPULATION:,}."
            )
            raise StepperError(message, LimitError(message))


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
