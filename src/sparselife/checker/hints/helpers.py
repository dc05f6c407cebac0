"""Mistakes in how a function calls earlier exercises, which pass their own checks."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from sparselife.checker.exercises import EXERCISES
from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.observation import StageCall
from sparselife.checker.runner import Outcome
from sparselife.checker.source import describe_line
from sparselife.core import checks, words
from sparselife.tracing.counts import counts_of

_PARAMETERS = {
    "cell": "one cell, (x, y)",
    "entries": "a flat list of cells",
    "counts": "a dictionary of counts",
    "population": "a set of cells",
    "grid": "a list of rows",
    **dict.fromkeys(("times", "rows", "columns"), "a number"),
}
_NESTED = "a list of stamps, each a list. To join them, use extend, not append"
_LIST_CELLS = "cells that are lists. Write a cell as a tuple: (x, y), not [x, y]"


def blamed_line(evidence: Evidence) -> str:
    """The line that raised or, if that is in a function which passes, the line that called it."""
    call = _call_that_raised(evidence)
    return describe_line(*call.caller) if call else evidence.failure.line


def wrong_argument(evidence: Evidence) -> str | None:
    if not (call := _call_that_raised(evidence)) or not (exercise := evidence.exercise_of(call)):
        return None
    passes = f"`{call.name}` passes its own check"
    # A function that passes has as many parameters, and perhaps more with defaults.
    given = list(zip(exercise.parameters, call.arguments, strict=False))
    misfits = [(name, value) for name, value in given if not _fits(name, value)]
    if (
        misfits
        and len(given) == 2
        and _fits(given[0][0], given[1][1])
        and _fits(given[1][0], given[0][1])
    ):
        return (
            f"{passes}, but this line gives it its arguments the wrong way round: "
            f"it is {exercise.signature}."
        )
    for name, value in misfits:
        return (
            f"{passes}, where `{name}` is {_PARAMETERS[name]}. This line gives it {_misfit(value)}."
        )
    is_plain = type(dict(given).get("counts")) is dict
    if is_plain and isinstance(evidence.failure.error, KeyError):
        return (
            f"{passes}, where `counts` is a Counter, which gives 0 for a cell that it has not met. "
            "This line gives it a plain dictionary, which does not."
        )
    return f"{passes}, but fails on what this line gives it. {evidence.failure.line}"


def wrong_input(evidence: Evidence) -> str | None:
    """For a step whose parts all pass: the first part that is given the wrong cells."""
    runner, probe = evidence.runner, evidence.probes[0]
    calls = evidence.seen.stage_calls
    if runner.exercise.name != "step" or probe.outcome is not Outcome.WRONG:
        return None
    if not counts_of(runner.rule) or not all(map(evidence.passes, calls.values())):
        return None
    population = set(probe.case.cells)
    for name in ("tally", "select"):
        if not (call := calls.get(name)) or call.count > 1:
            continue
        exercise = EXERCISES[name]
        right = exercise.arguments(exercise.case_for(probe.case), runner.rule)
        for parameter, value, wanted in zip(
            exercise.parameters, call.arguments, right, strict=False
        ):
            if (
                isinstance(value, Collection)
                and _fits(parameter, value)
                and _differs(value, wanted)
            ):
                meant = {
                    "entries": "the stamps of all the live cells, nine entries for each",
                    "counts": "the tally of all the stamps",
                    "population": "the cells that are alive now",
                }[parameter]
                return (
                    f"`{name}` passes its own check, but line {call.caller[1]} gives it the wrong "
                    f"`{parameter}`, which should be {meant}. For "
                    f"{words.amount(len(population), 'live cell')} it was given "
                    f"{words.amount(len(value), 'item')}."
                )
    return None


def kind_of(value: object) -> str:
    if value is None:
        return "None"
    if checks.is_integer(value):
        return "a number"
    if isinstance(value, tuple) and checks.is_cell(value):
        return "one cell"
    return "a dictionary" if isinstance(value, Mapping) else f"a {type(value).__name__}"


def _call_that_raised(evidence: Evidence) -> StageCall | None:
    """The outermost call, on the way to the error, of an earlier exercise that passes."""
    if evidence.failure.outcome is not Outcome.RAISED:
        return None
    seen = evidence.seen_failing
    for frame in seen.traceback[1:]:
        call = seen.stage_calls.get(frame.code.co_name)
        if call and call.code is frame.code and evidence.passes(call):
            return call
    return None


def _fits(parameter: str, value: Any) -> bool:
    match parameter:
        case "cell":
            return checks.is_cell(value)
        case "counts":
            return isinstance(value, Mapping)
        case "grid":
            return isinstance(value, Collection)
        case "times" | "rows" | "columns":
            return checks.is_integer(value)
    return isinstance(value, Collection) and all(kind_of(cell) == "one cell" for cell in value)


def _misfit(value: object) -> str:
    if isinstance(value, list | set) and value:
        if all(kind_of(item) == "one cell" for item in value):
            return f"a whole {type(value).__name__} of cells"
        if all(isinstance(item, list) for item in value):
            return _LIST_CELLS if all(map(checks.is_cell, value)) else _NESTED
        stray = next(item for item in value if kind_of(item) != "one cell")
        return f"{kind_of(value)} that holds {kind_of(stray)}"
    return kind_of(value)


def _differs(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, set):
        return set(value) != wanted
    return Counter(value) != Counter(wanted)
