"""Calls a student's function for a board, as `check` does, with errors that name its line."""

import reprlib
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sparselife.board.stepper import MAX_POPULATION, Stepper, StepperError
from sparselife.checker import answers
from sparselife.checker.exercises import EXERCISES, Case, Exercise, every_square, squares_under_b0
from sparselife.checker.forms import GridForm
from sparselife.checker.grids import grid_exercise
from sparselife.checker.hints.forms import described, form_of, suited
from sparselife.checker.runner import Runner, TotalTimeoutError, call
from sparselife.checker.source import failing_line
from sparselife.checker.timeout import CallTimeout, CapturedOutput
from sparselife.core.errors import LimitError
from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell
from sparselife.core.tally import next_background

StepFunction = Callable[[set[Cell]], Iterable[Cell]]

TIMEOUT_SECONDS = 2
_MAX_TEXT_LENGTH = 300
_MAX_PRINTED_LENGTH = 2000


def checked_function(value: Any) -> StepFunction | None:
    if value is not None and not callable(value):
        raise TypeError(
            f"{reprlib.repr(value)} is not a function. Give the function itself, with no "
            "brackets after it, as in life.stepper = step; or None for the rule."
        )
    function: StepFunction | None = value
    return function


def finite_grid(rule: Rule) -> Grid:
    """The grid whose rows a grid function is given."""
    grid = rule.grid
    if not (grid and grid.width and grid.height):
        raise ValueError(
            "A function of a grid needs a board with four edges. Give the board a rule such as "
            f"'{rule.with_grid(None)}:P20,20', with T in place of P if the edges wrap."
        )
    if grid.width * grid.height > MAX_POPULATION:
        raise LimitError(
            f"The grid has {grid.width * grid.height:,} cells, and a stepper handles at most "
            f"{MAX_POPULATION:,}."
        )
    return grid


def stepper_of(
    function: Callable[..., object] | None, form: GridForm | None = None
) -> Stepper | None:
    if function is None:
        return None
    name = str(getattr(function, "__name__", ""))
    name = f"{name[:40]}()" if name.isidentifier() else "your function"
    if form:
        exercise: Exercise = grid_exercise("step", form, "dead", function)
    else:
        exercise = replace(EXERCISES["step"], read=partial(answers.read_set, limit=MAX_POPULATION))
    return Stepper(function, name, partial(_next_or_failure, function, exercise, name))


def _next_or_failure(
    function: Callable[..., object],
    exercise: Exercise,
    name: str,
    pattern: Pattern,
    on_printed: Callable[[str], None],
) -> Pattern:
    where = f"{name} failed on generation {pattern.generation}"
    output = CapturedOutput(_MAX_PRINTED_LENGTH)
    try:
        grid = finite_grid(pattern.rule) if form_of(exercise) else None
    except (ValueError, LimitError) as error:
        raise StepperError(f"Paused: {error}", error) from None
    raised: Exception
    try:
        return _next(function, exercise, pattern, grid, output)
    except CallTimeout as stop:
        reason = f"It was stopped after {TIMEOUT_SECONDS} seconds. Does a loop never end?"
        raised = LimitError(message := _with_line(f"{where}. {reason}", stop))
    except answers.TooManyItemsError:
        reason = f"It returned too many cells: a stepper handles at most {MAX_POPULATION:,}."
        raised = LimitError(message := f"{where}. {reason}")
    except (Exception, SystemExit) as error:
        if isinstance(error, answers.UnreadableError):
            reason = f"It returned {error}. It must return {exercise.result}."
            raised = TypeError(message := f"{where}. {reason}")
        else:
            reason = f"{type(error).__name__}: {error}"[:_MAX_TEXT_LENGTH]
            message = _with_line(f"{where}. {reason}", error)
            raised = error if isinstance(error, Exception) else RuntimeError(message)
        if advice := _other_form(function, exercise, pattern.rule):
            raised = TypeError(message := f"{name} {advice}")
        elif "'set' object is not subscriptable" in reason and not grid:
            advice = "If it is meant for a grid, use life.set_stepper(step, form='lists')."
            raised.add_note(advice)
            message += f"\n{advice}"
    finally:
        on_printed(output.getvalue())
        print(output.getvalue(), end="")
    raise StepperError(f"Paused: {message}", raised)


def _next(
    function: Callable[..., object],
    exercise: Exercise,
    pattern: Pattern,
    grid: Grid | None,
    output: CapturedOutput,
) -> Pattern:
    rule, left, top, size = pattern.rule, 0, 0, (0, 0)
    # Where these are known, the function deals in live cells whatever the background is.
    squares = squares_under_b0(rule)
    if grid:
        (left, *_, top), size = grid.bounds, (grid.width, grid.height)
        if pattern.background and not squares:
            squares = every_square(grid)
    given = set(pattern) ^ squares if pattern.background else set(pattern)
    case = Case(tuple([(x - left, y - top) for x, y in given]), size=size)
    arguments = exercise.arguments(case, rule)
    answer = call(function, arguments, exercise, case, rule, TIMEOUT_SECONDS, output, _detaches())
    cells = {(x + left, y + top) for x, y in answer}
    background = next_background(pattern.background, rule)
    members = Pattern(cells ^ squares if background else cells)
    return with_storage(pattern, storage_of(members), background)


def _other_form(function: Callable[..., object], exercise: Exercise, rule: Rule) -> str:
    """What to tell the author of a function that cannot work in this form. Otherwise ""."""
    runner = Runner(function, exercise, rule.with_grid(None), TIMEOUT_SECONDS, _detaches())
    asked = form_of(exercise)
    with suppress(TotalTimeoutError):
        if runner.attempt(exercise.probes[1]).returned is None and (other := suited(runner)):
            form, name = form_of(other), getattr(function, "__name__", "")
            arguments = [
                name if name.isidentifier() else "step",
                *([form.keywords] if form else []),
            ]
            advice = (
                f"takes {described(form)}, but the board gave it {described(asked)}. "
                f"Use life.set_stepper({', '.join(arguments)})."
            )
            try:
                if form:
                    finite_grid(rule)
            except (ValueError, LimitError) as refusal:
                advice += f" {refusal}"
            return advice
    return ""


def _detaches() -> bool:
    """On another thread, a running cell may need input() and display() as they are."""
    return threading.current_thread() is threading.main_thread()


def _with_line(message: str, error: BaseException) -> str:
    return f"{message}\n{failing_line(error)[:_MAX_TEXT_LENGTH]}".rstrip()
