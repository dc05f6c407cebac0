"""The `Report` for each way that a check can end."""

import traceback
from collections.abc import Iterable
from dataclasses import replace

from sparselife.checker import answers
from sparselife.checker.answers import Answer, Value
from sparselife.checker.comparison import comparison
from sparselife.checker.grids import GridExercise
from sparselife.checker.hints import diagnosis, warning_for
from sparselife.checker.notebook import InputError
from sparselife.checker.observation import observe
from sparselife.checker.report import Report
from sparselife.checker.runner import TOTAL_TIMEOUT_FACTOR, Attempt, Outcome, Runner
from sparselife.checker.source import describe_line, is_unwritten
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE
from sparselife.core.storage import Cell
from sparselife.core.words import in_reading_order, square

_MAX_LISTED = 20


def passed(runner: Runner, count: int) -> Report:
    exercise = runner.exercise
    cases = f"all {count:,} cases" if count > 1 else "the one case"
    if isinstance(exercise, GridExercise):
        cases += f" with {'wrapped' if exercise.edges == 'wrap' else 'dead'} edges"
    if runner.rule != LIFE and exercise.name not in ("expand", "tally"):
        cases += f" under {runner.rule}"
    return replace(_report(runner, f"passed {cases}.", warning_for(runner)), passed=True)


def too_slow(runner: Runner, done: int, count: int) -> Report:
    advice = "Visit only the squares next to a live cell, or allow"
    return _report(
        runner,
        f"is too slow: it got through {done} of {count} small cases "
        f"in {TOTAL_TIMEOUT_FACTOR * runner.timeout:g} seconds.",
        f"Its answers so far are right. {advice if runner.exercise.is_tally else 'Allow'} "
        "more time with timeout=.",
    )


def not_own_work(runner: Runner, line: str) -> Report:
    hint = (
        "Its answers are right, but this exercise asks for your own code. "
        "Work them out without sl.evolve, sl.trace or the rest of sparselife's engines."
    )
    return replace(_report(runner, "has sparselife do the work.", hint), line=line)


def not_sparse(runner: Runner, failure: Attempt) -> Report:
    hint = (
        "It is right for cells that are close together, but it seems to scan their whole bounding "
        "box, which here is almost all empty. Start from the live cells, and visit only the "
        "squares next to them."
    )
    return _with_case(_report(runner, "cannot handle cells far apart.", hint), runner, failure)


def failed(runner: Runner, failure: Attempt) -> Report:
    hint, line = diagnosis(runner, failure)
    failure = replace(failure, line=line)
    if is_unwritten(runner.function, failure.error):
        report = _with_case(_report(runner, "is not written yet.", hint), runner, failure)
        return replace(report, call="", line="", _answers={}, _figure=None, _is_unwritten=True)
    return _with_case(_report(runner, _verdict(runner, failure), hint), runner, failure)


def _report(runner: Runner, verdict: str, hint: str) -> Report:
    summary = f"{_name(runner)} {verdict}"
    return Report(passed=False, stage=runner.exercise.name, summary=summary, hint=hint)


def _with_case(report: Report, runner: Runner, failure: Attempt) -> Report:
    exercise, arguments = runner.exercise, runner.arguments(failure.case)
    is_population = exercise.name not in ("expand", "tally")
    expected, returned = (
        answer.value if isinstance(answer, Value) else answer
        for answer in (failure.expected, failure.returned)
    )
    return replace(
        report,
        counterexample=(
            Pattern(failure.case.cells, rule=runner.rule) if is_population else arguments[0]
        ),
        arguments=arguments,
        call=f"{_name(runner)}({', '.join(map(_source, arguments))})",
        expected=expected,
        returned=returned,
        missing=failure.missing,
        extra=failure.extra,
        error=failure.error if failure.outcome is Outcome.RAISED else None,
        line=_last_return(runner, failure)
        if failure.outcome is Outcome.UNREADABLE
        else failure.line,
        printed=failure.printed,
        _answers=_answers(runner, failure),
        _figure=comparison(runner, failure),
    )


def _name(runner: Runner) -> str:
    name = getattr(runner.function, "__name__", None)
    return name if isinstance(name, str) and name.isidentifier() else runner.exercise.name


def _verdict(runner: Runner, failure: Attempt) -> str:
    match failure.outcome:
        case Outcome.RAISED if isinstance(failure.error, InputError):
            return "called input()."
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


def _last_return(runner: Runner, failure: Attempt) -> str:
    code = getattr(runner.function, "__code__", None)
    exits = observe(runner, failure.case).exits
    return describe_line(code, [*exits[code].values()][-1]) if code in exits else ""


def _answers(runner: Runner, failure: Attempt) -> dict[str, str]:
    """The expected and the returned answer as labelled text, if they differ."""
    exercise, case = runner.exercise, failure.case
    if failure.returned is None or failure.correct:
        return {}
    is_counts = exercise.reader(case) is answers.read_counts
    is_grid = isinstance(exercise, GridExercise)

    def text(answer: Answer) -> str:
        if isinstance(answer, Value):
            return repr(answer)
        if isinstance(exercise, GridExercise):
            rows = exercise.form.write(answer, case.size)
            return str(rows if isinstance(rows, list) else rows.tolist())
        cells = in_reading_order(answer)
        if is_counts:
            return _listed(f"{cell}: {answer[cell]}" for cell in cells)
        return _listed(str(cell) for cell in cells for _ in range(answer[cell]))

    def places(cells: frozenset[Cell]) -> str:
        return _listed(map(square if is_grid else str, in_reading_order(cells))) if cells else ""

    lines = {"Expected": text(failure.expected), "Returned": text(failure.returned)}
    if not is_counts:
        lines |= {"Missing": places(failure.missing), "Extra": places(failure.extra)}
    return lines


def _listed(items: Iterable[str]) -> str:
    texts = list(items)
    more = f" and {len(texts) - _MAX_LISTED:,} more" if len(texts) > _MAX_LISTED else ""
    return ", ".join(texts[:_MAX_LISTED]) + more or "no cells"


def _source(argument: object) -> str:
    if isinstance(argument, set) and argument:
        return "{" + ", ".join(map(str, Pattern(argument))) + "}"
    if hasattr(argument, "tolist"):
        return f"np.array({argument.tolist()})"
    return repr(dict(argument) if isinstance(argument, dict) else argument)
