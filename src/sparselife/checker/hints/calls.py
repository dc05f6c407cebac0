"""Mistakes in a function's parameters, return value and side effects."""

import inspect
from collections.abc import Mapping
from dataclasses import replace

from sparselife.checker.answers import TooManyItemsError, Value
from sparselife.checker.exercises import EXERCISES, THE_L, Exercise
from sparselife.checker.grids import GridExercise
from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.runner import Attempt, Outcome
from sparselife.checker.source import is_unwritten
from sparselife.core import words
from sparselife.tracing.trace import trace


def unwritten(evidence: Evidence) -> str | None:
    runner = evidence.runner
    if is_unwritten(runner.function, evidence.failure.error):
        return (
            f"Write its body so that it returns {runner.exercise.result}. "
            "Then run it and check again."
        )
    return None


def other_stage(evidence: Evidence) -> str | None:
    exercise, name = evidence.runner.exercise, getattr(evidence.runner.function, "__name__", "")
    is_other = exercise.is_tally and name in EXERCISES and name != exercise.name
    if is_other and _attempt_as(evidence, EXERCISES[name]).correct:
        return f"It was checked as {exercise.signature}. To check it as {name}, add stage={name!r}."
    return None


def wrong_parameters(evidence: Evidence) -> str | None:
    function, exercise = evidence.runner.function, evidence.runner.exercise
    try:
        inspect.signature(function).bind(*exercise.parameters)
    except TypeError:
        name = getattr(function, "__name__", "")
        is_other = exercise.is_tally and name in EXERCISES and name != exercise.name
        return (
            f"The check calls it as {exercise.signature}, so it needs exactly those parameters."
            + (f" To check it as {name}, add stage={name!r}." if is_other else "")
        )
    except ValueError:  # Some built-in functions have no signature.
        pass
    return None


def swapped_parameters(evidence: Evidence) -> str | None:
    runner = evidence.runner
    if len(runner.exercise.parameters) == 2 and not evidence.probes[0].correct:
        swapped = replace(runner, function=lambda first, second: runner.function(second, first))
        if all(swapped.attempt(probe.case).correct for probe in evidence.probes):
            return f"Its parameters are the wrong way round: it is {runner.exercise.signature}."
    return None


def unreadable(evidence: Evidence) -> str | None:
    failure, result = evidence.failure, evidence.runner.exercise.result
    if isinstance(failure.error, TooManyItemsError):
        return f"The answer may be endless. Look for a loop that never stops, and return {result}."
    is_none = str(failure.error).startswith("None") if failure.error else False
    if failure.returned == Value(None) or (failure.outcome is Outcome.UNREADABLE and is_none):
        if any(probe.returned not in (None, Value(None)) for probe in evidence.probes):
            return (
                "It gives None in this case, though not in others. "
                "Follow the case through your code, to see which return it reaches, if any."
            )
        if evidence.probes[0].changed_argument:
            return f"It updates its argument in place. Leave that as it is, and return {result}."
        return (
            "It returns None. A return may be missing, or may hand back what print, append or "
            f"add gave, which is None. Return {result}."
        )
    return f"Return {result}." if failure.outcome is Outcome.UNREADABLE else None


def only_at_zero_times(evidence: Evidence) -> str | None:
    failure = evidence.failure
    if failure.case.times == 0 and failure.returned is None:
        twice = evidence.runner.attempt(replace(evidence.probes[0].case, times=2))
        if twice.correct:
            return "It fails when times is 0. A loop then never runs; the answer is the population."
    return None


def only_when_empty(evidence: Evidence) -> str | None:
    failure = evidence.failure
    has_no_answer = failure.returned is None and not failure.case.cells and failure.case.times == 1
    if has_no_answer and failure.case.size == (0, 0) and all(p.correct for p in evidence.probes):
        return "It fails when there are no cells. Populations do die out, so handle that case too."
    return None


def remembers(evidence: Evidence) -> str | None:
    runner, failure = evidence.runner, evidence.failure
    # At unused coordinates, so that state kept from earlier cases cannot hide the difference.
    is_endless = runner.exercise.is_tally and not runner.rule.grid
    case = runner.exercise.case_for(THE_L.moved(37, 41)) if is_endless else evidence.probes[0].case
    if runner.attempt(case).returned != runner.attempt(case).returned or (
        not failure.case.cells and failure.returned != runner.attempt(failure.case).returned
    ):
        return (
            "The same question got two different answers, so it remembers earlier calls. Look for "
            "a collection made outside the function, or as a default argument, and make it inside."
        )
    return None


def ignores_argument(evidence: Evidence) -> str | None:
    returned = evidence.failure.returned
    if returned and all(probe.returned == returned for probe in evidence.probes):
        parameter = evidence.runner.exercise.parameters[0]
        if parameter == "cell":
            return "Every cell gets the same stamp. Add each offset to the cell's x and y."
        return (
            "It gives the same answer whatever it is asked. Does it use a variable from elsewhere "
            f"in the notebook, in place of its parameter {parameter}?"
        )
    return None


def zero_for_dead(evidence: Evidence) -> str | None:
    value = evidence.seen.value
    if isinstance(value, Mapping):
        ones = {cell for cell, flag in value.items() if isinstance(flag, int) and flag}
        if len(ones) < len(value) and ones == evidence.probes[0].expected.keys():
            return (
                "It marks dead cells with 0, but among counts every key is taken to be alive. "
                "Leave the dead cells out."
            )
    return None


def general_hint(evidence: Evidence) -> str:
    """For a failure that fits no known mistake."""
    runner, failure = evidence.runner, evidence.failure
    exercise, case = runner.exercise, failure.case
    if failure.outcome is Outcome.TIMED_OUT:
        return "Look for a loop that never ends" + (
            ", or one that visits a whole area. Only the squares next to a live cell can change."
            if exercise.is_tally
            else "."
        )
    if failure.outcome is not Outcome.WRONG:
        return "Make the same call in a cell of your own, to see the whole traceback."
    if not (failure.missing or failure.extra):
        return "Work this case by hand, and compare each step with what your code does."
    cell = words.in_reading_order(failure.missing | failure.extra)[0]
    if isinstance(exercise, GridExercise):
        return f"Work this case by hand, and begin with grid{words.square(cell)}."
    if exercise.is_tally and exercise.takes_population and case.times == 1:
        return f"Begin with one cell. {trace(case.cells, runner.rule).why(cell)}"
    return f"Work this case by hand, and begin with {cell}."


def _attempt_as(evidence: Evidence, exercise: Exercise) -> Attempt:
    runner = replace(evidence.runner, exercise=exercise, rule=evidence.runner.rule.with_grid(None))
    return runner.attempt(exercise.case_for(exercise.probes[0]))
