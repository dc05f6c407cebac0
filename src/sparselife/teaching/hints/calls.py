"""Mistakes in a function's parameters, return value and side effects."""

import inspect
from dataclasses import replace

from sparselife.teaching.answers import TooManyItemsError
from sparselife.teaching.exercises import EXERCISES, THE_L
from sparselife.teaching.hints.evidence import Evidence
from sparselife.teaching.runner import Outcome
from sparselife.teaching.source import is_unwritten
from sparselife.teaching.trace import trace
from sparselife.teaching.words import in_reading_order


def unwritten(evidence: Evidence) -> str | None:
    runner = evidence.runner
    if is_unwritten(runner, evidence.failure):
        return (
            f"Write its body so that it returns {runner.exercise.result}. "
            "Then run it and check again."
        )
    return None


def wrong_parameters(evidence: Evidence) -> str | None:
    function, exercise = evidence.runner.function, evidence.runner.exercise
    name = getattr(function, "__name__", "")
    if name in EXERCISES and name != exercise.name:
        return f"It was checked as {exercise.signature}. To check it as {name}, add stage={name!r}."
    try:
        inspect.signature(function).bind(*exercise.parameters)
    except TypeError:
        return f"The check calls it as {exercise.signature}, so it needs exactly those parameters."
    except ValueError:  # Some built-in functions have no signature.
        pass
    return None


def changed_argument(evidence: Evidence) -> str | None:
    if evidence.failure.outcome is Outcome.CHANGED_ARGUMENT:
        return (
            "Its answers are right, but it changes its argument, which the caller may still need. "
            "Build a new collection and return that."
        )
    return None


def changed_while_looping(evidence: Evidence) -> str | None:
    error = evidence.failure.error
    if isinstance(error, RuntimeError) and "during iteration" in str(error):
        return (
            "It updates a collection in place while looping over it. "
            "Leave the old one as it is, and put the answer in a new one."
        )
    return None


def unreadable(evidence: Evidence) -> str | None:
    failure, result = evidence.failure, evidence.runner.exercise.result
    if isinstance(failure.error, TooManyItemsError):
        return f"The answer may be endless. Look for a loop that never stops, and return {result}."
    if failure.outcome is Outcome.UNREADABLE:
        if str(failure.error).startswith("None"):
            if evidence.probes[0].changed_argument:
                return (
                    f"It updates its argument in place. Leave that as it is, and return {result}."
                )
            return f"A return may be missing: printing is not returning. Return {result}."
        return f"Return {result}."
    return None


def only_at_zero_times(evidence: Evidence) -> str | None:
    case = evidence.failure.case
    if case.times == 0 and evidence.runner.attempt(replace(case, times=1)).returned is not None:
        return "It fails when times is 0. A loop then never runs, and the answer is the population."
    return None


def missing_count(evidence: Evidence) -> str | None:
    if isinstance(evidence.failure.error, KeyError) and evidence.runner.exercise.name != "expand":
        return (
            "A plain dict has no count for a cell that it has not met. "
            "Use counts.get(cell, 0), or a collections.Counter."
        )
    return None


def list_as_cell(evidence: Evidence) -> str | None:
    error = evidence.failure.error
    if isinstance(error, TypeError) and "unhashable type: 'list'" in str(error):
        return (
            "A list cannot be counted or put in a set. Write a cell as a tuple, (x, y), and join "
            "stamps into one flat list: extend, not append."
        )
    return None


def only_when_empty(evidence: Evidence) -> str | None:
    if not evidence.failure.case.cells and evidence.probes[0].returned is not None:
        return "It fails when there are no cells. Populations do die out: nothing gives nothing."
    return None


def remembers(evidence: Evidence) -> str | None:
    # At unused coordinates, so that state kept from earlier cases cannot hide the difference.
    case = evidence.case_for(THE_L.moved(37, 41))
    if evidence.runner.attempt(case).returned != evidence.runner.attempt(case).returned or (
        not evidence.failure.case.cells
        and evidence.failure.returned != evidence.runner.attempt(evidence.failure.case).returned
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


def general_hint(evidence: Evidence) -> str:
    """For a failure that fits no known mistake."""
    runner, failure = evidence.runner, evidence.failure
    if failure.outcome is Outcome.TIMED_OUT:
        return (
            "Look for a loop that never ends, or one that visits a whole area. "
            "Only the squares next to a live cell can change."
        )
    if failure.outcome is not Outcome.WRONG:
        return "Make the same call in a cell of your own, to see the whole traceback."
    cell = in_reading_order(failure.missing | failure.extra)[0]
    if not runner.exercise.takes_population or failure.case.times != 1:
        return f"Work this case by hand, and begin with {cell}."
    return f"Begin with one cell. {trace(failure.case.cells, runner.rule).why(cell)}"
