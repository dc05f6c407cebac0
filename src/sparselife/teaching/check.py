"""sl.check: try a student's function, shrink its failure, and say what probably went wrong."""

import reprlib
import traceback
from collections.abc import Callable

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE, Rule, RuleLike
from sparselife.teaching.exercises import EXERCISES
from sparselife.teaching.hints import hint_for
from sparselife.teaching.report import Report
from sparselife.teaching.runner import (
    TOTAL_TIMEOUT_FACTOR,
    Attempt,
    Outcome,
    Runner,
    TotalTimeoutError,
)
from sparselife.teaching.shrink import shrink
from sparselife.teaching.source import failing_line, is_unwritten

_TIMEOUT_RANGE = (0.001, 3600)


def check(
    function: Callable[..., object],
    *,
    stage: str = "step",
    rule: "RuleLike | None" = None,
    timeout: float = 2.0,
) -> Report:
    """Test a `step(population)`, and report the smallest case that it fails, with a hint.

    `stage` picks another function: `expand(cell)`, `tally(entries)`, `select(counts, population)`
    or `evolve(population, times)`. One call may take `timeout` seconds. In an autograder, write
    `check(step).require()`.
    """
    runner = _runner(function, stage, rule, timeout)
    name = _name(runner)
    cases = list(runner.exercise.cases())
    failure = None
    for done, case in enumerate(cases):
        try:
            attempt = runner.attempt(case)
        except TotalTimeoutError:
            return Report(
                passed=False,
                stage=stage,
                summary=f"{name} is too slow: it got through {done} of {len(cases)} small cases "
                f"in {TOTAL_TIMEOUT_FACTOR * timeout:g} seconds.",
                hint="Its answers so far are right. Visit only the squares next to a live cell, "
                "or allow more time with timeout=.",
            )
        if not attempt.correct:
            failure = attempt
            break
        # Keep going, since a wrong answer is more useful to report than a changed argument.
        if failure is None and attempt.outcome is Outcome.CHANGED_ARGUMENT:
            failure = attempt
    if failure:
        return _failed(runner, shrink(runner, failure))
    names_rule = runner.rule != LIFE and runner.exercise.takes_population
    under = f" under {runner.rule}" if names_rule else ""
    return Report(passed=True, stage=stage, summary=f"{name} passed all {len(cases)} cases{under}.")


def _runner(function: object, stage: str, rule: "RuleLike | None", timeout: object) -> Runner:
    if not callable(function):
        raise TypeError(
            f"{reprlib.repr(function)} is not a function. "
            "Pass the function itself, without calling it: sl.check(step)."
        )
    exercise = EXERCISES[checks.choice(stage, "stage", EXERCISES)]
    seconds = checks.real(timeout, "timeout, in seconds,", *_TIMEOUT_RANGE)
    rule = LIFE if rule is None else Rule(rule)
    if rule.grid:
        raise ValueError(
            f"{rule} has a bounded grid, and the cases are on the endless plane. "
            f"Check under {rule.with_grid(None)}."
        )
    if rule[False, 0]:
        raise ValueError(
            f"{rule} brings the empty plane to life, so no set of live cells can be its next "
            "generation. Check under a rule without B0."
        )
    return Runner(function, exercise, rule, seconds)


def _name(runner: Runner) -> str:
    name = getattr(runner.function, "__name__", None)
    return name if isinstance(name, str) and name.isidentifier() else runner.exercise.name


def _failed(runner: Runner, failure: Attempt) -> Report:
    exercise, arguments = runner.exercise, runner.arguments(failure.case)
    # For an unwritten function, the call and the line would not help.
    is_written = not is_unwritten(runner, failure)
    verdict = _verdict(runner, failure) if is_written else "is not written yet."
    return Report(
        passed=False,
        stage=exercise.name,
        summary=f"{_name(runner)} {verdict}",
        hint=hint_for(runner, failure),
        counterexample=(
            Pattern(failure.case.cells, rule=runner.rule)
            if exercise.takes_population
            else arguments[0]
        ),
        arguments=arguments,
        call=f"{_name(runner)}({', '.join(map(_source, arguments))})" if is_written else "",
        expected=failure.expected,
        returned=failure.returned,
        missing=failure.missing,
        extra=failure.extra,
        error=failure.error if failure.outcome is Outcome.RAISED else None,
        line=failing_line(runner, failure) if is_written else "",
        printed=failure.printed,
    )


def _verdict(runner: Runner, failure: Attempt) -> str:
    match failure.outcome:
        case Outcome.RAISED if failure.error:
            # This works even for an exception whose own __str__ fails.
            text = traceback.format_exception_only(failure.error)[0].strip()
            return f"raised {text[:300]}"
        case Outcome.UNREADABLE:
            return f"returned {failure.error}."
        case Outcome.TIMED_OUT:
            return f"was stopped after {runner.timeout:g} s on one small case."
        case Outcome.CHANGED_ARGUMENT:
            return "changed its argument."
    return "gave a wrong answer."


def _source(argument: object) -> str:
    if isinstance(argument, set) and argument:
        return "{" + ", ".join(map(str, Pattern(argument))) + "}"
    return repr(dict(argument) if isinstance(argument, dict) else argument)
