"""sl.check: try a student's function, shrink its failure, and say what probably went wrong."""

import reprlib
import traceback
from collections.abc import Callable

from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE, Rule, RuleLike
from sparselife.teaching.examiner import PATIENCE, Attempt, Examiner, Outcome, OutOfPatienceError
from sparselife.teaching.exercises import EXERCISES
from sparselife.teaching.report import Report
from sparselife.teaching.shrink import shrunk
from sparselife.teaching.slips import hint_for
from sparselife.teaching.source import blamed_line, is_unwritten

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
    examiner = _examiner(function, stage, rule, timeout)
    name = _name(examiner)
    cases = list(examiner.exercise.cases())
    failure = None
    for done, case in enumerate(cases):
        try:
            attempt = examiner.attempt(case)
        except OutOfPatienceError:
            return Report(
                passed=False,
                stage=stage,
                summary=f"{name} is too slow: it got through {done} of {len(cases)} small cases "
                f"in {PATIENCE * timeout:g} seconds.",
                hint="Its answers so far are right. Visit only the squares next to a live cell, "
                "or allow more time with timeout=.",
            )
        if not attempt.correct:
            failure = attempt
            break
        # A changed argument waits, since a wrong answer later on would say more.
        if failure is None and attempt.outcome is Outcome.CHANGED_ARGUMENT:
            failure = attempt
    if failure:
        return _failed(examiner, shrunk(examiner, failure))
    matters = examiner.rule != LIFE and examiner.exercise.takes_population
    under = f" under {examiner.rule}" if matters else ""
    return Report(passed=True, stage=stage, summary=f"{name} passed all {len(cases)} cases{under}.")


def _examiner(function: object, stage: str, rule: "RuleLike | None", timeout: object) -> Examiner:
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
    return Examiner(function, exercise, rule, seconds)


def _name(examiner: Examiner) -> str:
    name = getattr(examiner.function, "__name__", None)
    return name if isinstance(name, str) and name.isidentifier() else examiner.exercise.name


def _failed(examiner: Examiner, failure: Attempt) -> Report:
    exercise, arguments = examiner.exercise, examiner.arguments(failure.case)
    # Nothing ran, so a call and a line would only be noise.
    started = not is_unwritten(examiner, failure)
    verdict = _verdict(examiner, failure) if started else "is not written yet."
    return Report(
        passed=False,
        stage=exercise.name,
        summary=f"{_name(examiner)} {verdict}",
        hint=hint_for(examiner, failure),
        counterexample=(
            Pattern(failure.case.cells, rule=examiner.rule)
            if exercise.takes_population
            else arguments[0]
        ),
        arguments=arguments,
        call=f"{_name(examiner)}({', '.join(map(_source, arguments))})" if started else "",
        expected=failure.expected,
        returned=failure.returned,
        missing=failure.missing,
        extra=failure.extra,
        error=failure.error if failure.outcome is Outcome.RAISED else None,
        line=blamed_line(examiner, failure) if started else "",
        printed=failure.printed,
    )


def _verdict(examiner: Examiner, failure: Attempt) -> str:
    match failure.outcome:
        case Outcome.RAISED if failure.error:
            # This survives an exception whose own __str__ fails.
            text = traceback.format_exception_only(failure.error)[0].strip()
            return f"raised {text[:300]}"
        case Outcome.UNREADABLE:
            return f"returned {failure.error}."
        case Outcome.OVERTIME:
            return f"was stopped after {examiner.timeout:g} s on one small case."
        case Outcome.CHANGED_ARGUMENT:
            return "changed its argument."
    return "gave a wrong answer."


def _source(argument: object) -> str:
    if isinstance(argument, set) and argument:
        return "{" + ", ".join(map(str, Pattern(argument))) + "}"
    return repr(dict(argument) if isinstance(argument, dict) else argument)
