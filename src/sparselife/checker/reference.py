"""A teacher's own exercise: any function of a set of cells, and a reference to compare it with."""

import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice

from sparselife.checker import answers
from sparselife.checker.answers import Answer, UnreadableError, Value
from sparselife.checker.exercises import EXERCISES, Case, Exercise, NoAnswerError
from sparselife.checker.timeout import CallTimeout, CapturedOutput, run_captured
from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import Rule

Reader = Callable[[object], Answer]


@dataclass(frozen=True, kw_only=True)
class ReferenceExercise(Exercise):
    solve: Callable[[Case], tuple[Reader, Answer]]
    """How answers to the case are read, and the reference's answer."""

    is_tally = False

    def expected(self, case: Case, rule: Rule) -> Answer:
        return self.solve(case)[1]

    def reader(self, case: Case) -> Reader:
        return self.solve(case)[0]


def reference_exercise(
    reference: Callable[..., object], patterns: Iterable[Cells] | None, timeout: float
) -> ReferenceExercise:
    @cache
    def solve(case: Case) -> tuple[Reader, Answer]:
        def work() -> tuple[Reader, Answer]:
            value = _listed(reference(set(case.cells)))
            read = _reader_for(value)
            return read, read(value)

        try:
            return run_captured(work, timeout, CapturedOutput())
        except (Exception, CallTimeout) as error:
            timed_out = isinstance(error, CallTimeout)
            what = f"ran past {timeout:g} s" if timed_out else f"failed with {error!r}"
            raise NoAnswerError(
                f"The reference {what} on {reprlib.repr(set(case.cells))}. "
                "With cases=, list the patterns that it can answer.",
                timed_out,
            ) from error

    cases = _answered(solve) if patterns is None else _given(patterns)
    for case in cases:
        solve(case)
    return ReferenceExercise(
        "function",
        ("population",),
        "what the exercise asks for",
        lambda: cases,
        EXERCISES["step"].arguments,
        lambda case, rule: solve(case)[1],
        answers.read_set,
        probes=tuple([case for case in cases if case.cells][:8] or cases),
        solve=solve,
    )


def _answered(solve: Callable[[Case], object]) -> list[Case]:
    """The usual cases, less those on which the reference raises, as min() does on no cells."""
    cases, usual = [], list(EXERCISES["step"].cases())
    for case in usual:
        try:
            solve(case)
        except NoAnswerError as error:
            if error.timed_out:
                raise
        else:
            cases.append(case)
    return cases or usual[1:2]  # With none, solving this one reports the reference's error.


def _given(patterns: Iterable[Cells]) -> list[Case]:
    advice = "cases is a list of patterns, such as ['glider', {(0, 0), (1, 0)}]"
    if isinstance(patterns, str | Pattern) or not isinstance(patterns, Iterable):
        raise TypeError(f"{advice}, not {reprlib.repr(patterns)}.")
    cases = []
    for cells in patterns:
        if checks.is_cell(cells):
            raise TypeError(f"{advice}, but {cells} is a single cell.")
        cases.append(Case(tuple(Pattern(cells))))
    if not cases:
        raise ValueError(f"{advice}, but it is empty.")
    return sorted(cases, key=lambda case: len(case.cells))


def _listed(value: object) -> object:
    return list(islice(value, answers.MAX_ITEMS + 1)) if isinstance(value, Iterator) else value


def _reader_for(value: object) -> Reader:
    """Cells are compared in any order, and so are counts of cells. A tuple keeps its order."""
    is_counts = isinstance(value, Mapping) and all(map(checks.is_integer, value.values()))
    is_flags = isinstance(value, Mapping) and all(map(answers.is_flag, value.values()))
    # An empty list or dictionary does not show what it would hold.
    if isinstance(value, Set) or (isinstance(value, list | Mapping) and value):
        with suppress(UnreadableError):
            if is_counts or is_flags or not isinstance(value, Mapping):
                read = answers.read_counts if is_counts else answers.read_set
                read(value)
                return read
    return lambda returned: Value(_listed(returned))
