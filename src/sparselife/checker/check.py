"""sl.check: try a student's function, shrink its failure, and say what probably went wrong."""

import reprlib
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace

from sparselife.checker import verdicts
from sparselife.checker.bounded import on_grid
from sparselife.checker.exercises import EXERCISES, FAR_APART, Exercise
from sparselife.checker.forms import GridForm, checked_form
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
    live: Hashable = None,
    dead: Hashable = None,
    edges: str = "dead",
    against: Callable[..., object] | None = None,
    cases: Iterable[Cells] | None = None,
    sparse: bool = False,
    own_work: bool = False,
) -> Report:
    """Test a student's function, and report the smallest case that it fails, with a hint.

    The function is tried on the same cases every time: the empty plane, all 512 neighbourhoods,
    negative and huge coordinates, and soups. A failure is shrunk to a few cells, and the report
    names the likely mistake, such as a `return` inside the loop or `n == 3 or 4`. Leave the call
    as the last line of a cell to see the report as a card. In an autograder, such as nbgrader or
    Otter, write `sl.check(step).require()`.

    Parameters
    ----------
    function : callable
        The function itself, with no brackets after it. It must leave its arguments unchanged.
        It may return cells in any order, and in any collection. In an answer such as
        `{cell: bool}` or `{cell: 0 or 1}`, False and 0 are dead.
    stage : str
        Which exercise the function answers. A cell is a tuple `(x, y)`.

        - "step": `step(population)` takes the set of live cells, and returns the next ones.
        - "expand": `expand(cell)` returns the nine cells of the 3 by 3 square around `cell`.
        - "tally": `tally(entries)` takes a list of cells, and maps each to how often it occurs.
        - "select": `select(counts, population)` takes that tally, as a `Counter`, and the set of
          live cells. It returns the cells that are alive next.
        - "evolve": `evolve(population, times)` returns the live cells after 0 to 20 generations.
    rule : str or Rule, optional
        The rule that the function should follow, such as "HighLife". The default is Life. With
        a bounded grid, such as "B3/S23:T10,8", the cases lie on that grid, centred on (0, 0).
        Under a rule with B0, the answer is the cells that differ from the background. On a
        finite grid of up to 2,500 cells it is the live ones.
    timeout : float
        The seconds of processor time that one call may take. A call is also stopped after ten
        times as long on the clock. The whole check may take ten times as long as one call.
    form : {"set", "lists", "strings", "array"}
        How the function holds a pattern. With "lists" (a list of lists), "strings" (a list of
        strings) or "array" (NumPy), `step(grid)` or `evolve(grid, times)` takes rows of cells,
        top row first. It returns the next grid, or changes its argument and returns None. The
        grids are 3 by 3 and larger, and not all are square. A function with two more parameters,
        such as `step(grid, rows, cols)`, is also given the size. Names such as `width` and
        `height` may stand in any order. If the function would pass in another form or with other
        symbols, the hint says so.
    live, dead : optional
        The symbols in such a grid, such as "X" and "-", 255 and 0, or True and False. They are 1
        and 0 by default, and "O" and "." for strings, where each is one character. If you give
        only `live`, then `dead` is 0, False, "0" or ".", to match.
    edges : {"dead", "wrap"}
        What lies beyond such a grid: dead cells, or the grid's opposite edge.
    against : callable, optional
        Your own solution to your own exercise, which can be any function of one set of cells.
        The student's function must give the same answers. A set or list of cells may come in any
        order, a tuple keeps its order, and floats may differ by rounding. Have your solution
        raise on a pattern that the exercise does not cover, and that pattern is left out.
    cases : list of patterns, optional
        The patterns to try with `against`, in place of the usual ones. Each is a library name or
        a collection of cells.
    sparse : bool
        Also try cells that are 10**15 apart. That fails a function that scans the bounding box.
    own_work : bool
        Fail a function that has sparselife do the work, as by calling `sl.evolve` or `sl.trace`.
        Only a few calls are watched, and none while a profiler runs.

    Returns
    -------
    Report
        True if the function passed. What the function raises or prints goes into the report.

    Raises
    ------
    TypeError
        If `function` or `against` is not a function.
    ValueError
        If an option has an unknown value, or the options do not go together.

    Notes
    -----
    The check is not a sandbox: the student's code runs in this process, with your permissions.
    An endless loop is stopped, as is an iterable after 50,000 items, and `input()` and `exit()`
    fail the check. A long call into C cannot be stopped. On Windows, in Pyodide and off the main
    thread, nor can a sleep or a loop with a bare `except:`. Pyodide measures only the clock.

    Examples
    --------
    A right answer:

    >>> from collections import Counter
    >>> def step(population):
    ...     near = (-1, 0, 1)
    ...     counts = Counter((x + i, y + j) for x, y in population for i in near for j in near)
    ...     return {c for c, n in counts.items() if n == 3 or (n == 4 and c in population)}
    >>> sl.check(step).passed
    True

    The same function does not follow HighLife:

    >>> sl.check(step, rule="HighLife").passed
    False

    Marking for credit, with no way round the exercise:

    >>> sl.check(step, sparse=True, own_work=True).require()
    >>> sl.check(sl.evolve, own_work=True).passed
    False

    An exercise of your own. This student's answer forgets about gaps:

    >>> def width(cells):
    ...     return max(x for x, y in cells) - min(x for x, y in cells) + 1
    >>> report = sl.check(lambda cells: len({x for x, y in cells}), against=width)
    >>> report.passed, len(report.counterexample)
    (False, 2)
    """
    _require_function(function, "sl.check(step)")
    seconds = checks.real(timeout, "timeout, in seconds,", *_TIMEOUT_RANGE)
    stage = checks.choice(stage, "stage", EXERCISES)
    grid_form = checked_form(form, live, dead)
    edges = checks.choice(edges, "edges", EDGES)
    sparse, own_work = checks.bit(sparse, "sparse"), checks.bit(own_work, "own_work")
    checked_rule = LIFE if rule is None else Rule(rule)
    if sparse and (grid_form or checked_rule.grid):
        raise ValueError("sparse=True is for a set of cells on the endless plane, not for a grid.")

    if against is None:
        if cases is not None:
            raise ValueError("cases= goes with against=, the function that gives their answers.")
        exercise = _exercise(function, stage, checked_rule, grid_form, edges)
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


def _exercise(
    function: Callable[..., object], stage: str, rule: Rule, form: GridForm | None, edges: str
) -> Exercise:
    if form is None:
        if edges != "dead":
            raise ValueError(
                "edges= is for a grid, such as form='lists'. For a set of cells that wraps, "
                "give the rule a torus, as in rule='B3/S23:T10,8'."
            )
        return on_grid(EXERCISES[stage], rule, rule.grid) if rule.grid else EXERCISES[stage]
    if stage not in ("step", "evolve"):
        raise ValueError(f"With form={form.name!r}, stage is 'step' or 'evolve', not {stage!r}.")
    if rule.grid:
        raise ValueError(
            f"With form={form.name!r} the grids come in many sizes. "
            f"Check under {rule.with_grid(None)}, with edges='dead' or 'wrap'."
        )
    return grid_exercise(stage, form, edges, function)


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
