"""Calls a student's function on one case, and records the outcome."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from sparselife.checker.answers import Answer, UnreadableError
from sparselife.checker.exercises import Case, Exercise
from sparselife.checker.source import failing_line
from sparselife.checker.timeout import CallTimeout, CapturedOutput, Stopwatch, run_captured
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell

# The calls of one check may together take this many times the limit on one.
TOTAL_TIMEOUT_FACTOR = 10


class Outcome(Enum):
    RIGHT = auto()
    CHANGED_ARGUMENT = auto()  # and gave the right answer
    WRONG = auto()
    UNREADABLE = auto()
    RAISED = auto()
    TIMED_OUT = auto()


class TotalTimeoutError(Exception):
    """The check as a whole has taken too long."""


@dataclass(frozen=True)
class Attempt:
    case: Case
    outcome: Outcome
    expected: Answer
    returned: Answer | None
    error: BaseException | None
    printed: str
    changed_argument: bool
    line: str
    """The student's line that raised or was stopped."""

    @property
    def correct(self) -> bool:
        return self.returned == self.expected

    @property
    def missing(self) -> frozenset[Cell]:
        return (
            frozenset() if self.returned is None else _counted_higher(self.expected, self.returned)
        )

    @property
    def extra(self) -> frozenset[Cell]:
        return (
            frozenset() if self.returned is None else _counted_higher(self.returned, self.expected)
        )


def _counted_higher(more: Answer, fewer: Answer) -> frozenset[Cell]:
    return frozenset(cell for cell in more | fewer if more.get(cell, 0) > fewer.get(cell, 0))


def call(
    function: Callable[..., object],
    arguments: tuple[Any, ...],
    exercise: Exercise,
    case: Case,
    rule: Rule,
    seconds: float,
    output: CapturedOutput,
    detaches: bool,
) -> Answer:
    """The function's answer, for a check and for a board. It raises what the function raises."""

    def work() -> Answer:
        # Reading is timed too, since a generator does its work only then.
        return exercise.answer(function(*arguments), case, arguments, rule)

    return run_captured(work, seconds, output, detaches)


@dataclass
class Runner:
    function: Callable[..., object]
    exercise: Exercise
    rule: Rule
    timeout: float
    detaches: bool = True
    spent: float = 0

    def arguments(self, case: Case) -> tuple[Any, ...]:
        return self.exercise.arguments(case, self.rule)

    def expected(self, case: Case) -> Answer:
        return self.exercise.expected(case, self.rule)

    def attempt(self, case: Case) -> Attempt:
        if self.spent > TOTAL_TIMEOUT_FACTOR * self.timeout:
            raise TotalTimeoutError
        arguments, expected, output = self.arguments(case), self.expected(case), CapturedOutput()
        error: BaseException | None = None
        returned, line, stopwatch = None, "", Stopwatch()
        try:
            returned = call(
                self.function,
                arguments,
                self.exercise,
                case,
                self.rule,
                self.timeout,
                output,
                self.detaches,
            )
        except UnreadableError as caught:
            outcome, error = Outcome.UNREADABLE, caught
        except CallTimeout as caught:
            outcome, error = Outcome.TIMED_OUT, caught
        except (Exception, SystemExit) as caught:
            outcome, error = Outcome.RAISED, caught
        else:
            outcome = Outcome.RIGHT if returned == expected else Outcome.WRONG
        self.spent += stopwatch.elapsed
        if error is not None:
            line = failing_line(error)
            _release_variables(error)
        changed = self.exercise.is_changed(arguments, case, self.rule)
        if changed and outcome is Outcome.RIGHT:
            outcome = Outcome.CHANGED_ARGUMENT
        return Attempt(case, outcome, expected, returned, error, output.getvalue(), changed, line)


def _release_variables(error: BaseException) -> None:
    """A traceback keeps every variable of the student's code, however large."""
    error.__traceback__ = error.__context__ = error.__cause__ = None
    if isinstance(error, AttributeError):
        error.obj = None
