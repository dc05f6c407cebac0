"""sl.check: try a student's function, shrink its failure, and say what probably went wrong."""

import reprlib
from collections.abc import Callable, Iterable
from dataclasses import replace

from sparselife.checker import verdicts
from sparselife.checker.bounded import on_grid
from sparselife.checker.exercises import EXERCISES, FAR_APART, Exercise
from sparselife.checker.grids import EDGES, grid_exercise
from sparselife.checker.observation import observe
from sparselife.checker.reference import reference_exercise
from sparselife.checker.report import Report
from sparselife.checker.runner import Attempt, Outcome, Runner, TotalTimeoutError
from sparselife.checker.shrink import shrink
from sparselife.core import checks
from sparselife.core.pattern import Cells
from sparselife.core.rule import LIFE, Rule, RuleLike

_TIMEOUT_RANGE = (0.001, 3600)
# What an attempt to build a huge grid raises, from Python or from NumPy.
_TOO_LARGE = (MemoryError, OverflowError, ValueError)


def check(
    function: Callable[..., object],
    *,
    stage: str = "step",
    rule: "RuleLike | None" = None,
    timeout: float = 2.0,
    form: str = "set",
    edges: str = "dead",
    against: Callable[..., object] | None = None,
    cases: Iterable[Cells] | None = None,
    sparse: bool = False,
    own_work: bool = False,
) -> Report:
    """Test a `step(population)`, and report the smallest case that it fails, with a hint.

    `stage` picks another function: `expand(cell)`, `tally(entries)`, `select(counts, population)`
    or `evolve(population, times)`. One call may take `timeout` seconds of processor time. In an
    autograder, write `check(step).require()`.

    With `form="lists"` or `"array"` it takes rows of 0 and 1, and `edges` is "dead" or "wrap".
    With `against`, it is any function of a set of cells, and must agree with that one on the
    patterns in `cases`, or on the usual ones. `sparse` fails a scan of the bounding box, and
    `own_work` fails a call to sparselife's engines.
    """
    _require_function(function, "sl.check(step)")
    seconds = checks.real(timeout, "timeout, in seconds,", *_TIMEOUT_RANGE)
    stage = checks.choice(stage, "stage", EXERCISES)
    form = checks.choice(form, "form", ("set", "lists", "array"))
    edges = checks.choice(edges, "edges", EDGES)
    sparse, own_work = checks.bit(sparse, "sparse"), checks.bit(own_work, "own_work")
    checked_rule = LIFE if rule is None else Rule(rule)
    if sparse and (form != "set" or checked_rule.grid):
        raise ValueError("sparse=True is for a set of cells on the endless plane, not for a grid.")

    if against is None:
        if cases is not None:
            raise ValueError("cases= goes with against=, the function that gives their answers.")
        exercise = _exercise(stage, checked_rule, form, edges)
    else:
        _require_function(against, "against=reference")
        if (stage, rule, form, edges) != ("step", None, "set", "dead"):
            raise ValueError(
                "against= compares two functions of one set of cells, "
                "so it takes no stage, rule, form or edges."
            )
        exercise = reference_exercise(against, cases, seconds)
    return _run(Runner(function, exercise, checked_rule, seconds), sparse, own_work)


def _require_function(function: object, example: str) -> None:
    if not callable(function):
        raise TypeError(
            f"{reprlib.repr(function)} is not a function. "
            f"Pass the function itself, without calling it: {example}."
        )


def _exercise(stage: str, rule: Rule, form: str, edges: str) -> Exercise:
    if form == "set":
        if edges != "dead":
            raise ValueError(
                "edges= is for form='lists' or 'array'. For a set of cells that wraps, "
                "give the rule a torus, as in rule='B3/S23:T10,8'."
            )
        return on_grid(EXERCISES[stage], rule, rule.grid) if rule.grid else EXERCISES[stage]
    if stage not in ("step", "evolve"):
        raise ValueError(f"With form={form!r}, stage is 'step' or 'evolve', not {stage!r}.")
    if rule.grid:
        raise ValueError(
            f"With form={form!r} the grids come in many sizes. "
            f"Check under {rule.with_grid(None)}, with edges='dead' or 'wrap'."
        )
    return grid_exercise(stage, form, edges)


def _run(runner: Runner, sparse: bool, own_work: bool) -> Report:
    cases = list(runner.exercise.cases())
    failure: Attempt | None = None
    for done, case in enumerate(cases):
        try:
            attempt = runner.attempt(case)
        except TotalTimeoutError:
            return verdicts.too_slow(runner, done, len(cases))
        if not attempt.correct:
            failure = attempt
            break
        # Keep going, since a wrong answer is more useful to report than a changed argument.
        if failure is None and attempt.outcome is Outcome.CHANGED_ARGUMENT:
            failure = attempt
    if failure:
        return verdicts.failed(runner, shrink(runner, failure))

    if own_work:
        for case in (*cases[:3], cases[-1], max(cases, key=lambda c: len(c.cells))):
            if (line := observe(runner, case).engine_line) is not None:
                return verdicts.not_own_work(runner, line)
    if sparse and runner.exercise.name != "expand":
        runner = replace(runner, spent=0)
        attempt = runner.attempt(runner.exercise.case_for(FAR_APART))
        if attempt.outcome is Outcome.TIMED_OUT or isinstance(attempt.error, _TOO_LARGE):
            return verdicts.not_sparse(runner, attempt)
        if not attempt.correct:
            return verdicts.failed(runner, shrink(runner, attempt))
        cases.append(FAR_APART)
    return verdicts.passed(runner, len(cases))
