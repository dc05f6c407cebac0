"""Finds the form and the symbols that a function was written for, by trying it with them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import permutations
from types import CodeType, FunctionType

from sparselife.checker.exercises import EXERCISES, Exercise
from sparselife.checker.forms import GRID_FORMS, GridForm
from sparselife.checker.grids import EDGES, GridExercise, grid_exercise
from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.runner import Attempt, Outcome, Runner
from sparselife.checker.source import is_student_code

_MAX_SYMBOLS, _MAX_SYMBOL_LENGTH = 6, 5


def other_form(evidence: Evidence) -> str | None:
    runner = evidence.runner
    if runner.exercise.name not in ("step", "evolve") or runner.rule.grid:
        return None
    if all(probe.correct for probe in evidence.probes) or not (found := suited(runner)):
        return None
    asked, form = form_of(runner.exercise), form_of(found)
    keywords = form.keywords if form else "form='set'"
    if isinstance(found, GridExercise) and found.edges != _edges_of(runner.exercise):
        keywords += f", edges={found.edges!r}"
    other = replace(runner, exercise=found, spent=0)
    if all(other.attempt(case).correct for case in found.cases()):
        return (
            f"It passes when it is given {described(form)}, but this check gives it "
            f"{described(asked)}. If the exercise allows that, use {keywords}."
        )
    if any(map(_is_computed, evidence.probes)) or not _is_far_from(form, asked):
        return None
    return (
        f"It runs on {described(form)}, but this check gives it {described(asked)}. If the "
        f"exercise allows that, use {keywords}, and the check will find what else is wrong."
    )


def suited(runner: Runner) -> Exercise | None:
    """The exercise in another form on which the function computes the most nearly right answer."""
    scored, asked = [], form_of(runner.exercise)
    first = runner.attempt(runner.exercise.probes[1])
    for exercises in _other_exercises(runner):
        form = form_of(exercises[0])
        # If it computes in the form that was asked for, only the symbols are in doubt.
        if _is_computed(first) and not (form and asked and form.name == asked.name):
            continue
        for exercise in exercises:
            attempt = replace(runner, exercise=exercise).attempt(exercise.probes[1])
            if attempt.outcome is Outcome.TIMED_OUT:
                return None
            if not _is_computed(attempt) or attempt.returned == first.returned:
                break
            if attempt.correct:
                return exercise
            scored.append((len(attempt.missing | attempt.extra), exercise))
    return min(scored, key=lambda pair: pair[0])[1] if scored else None


def form_of(exercise: Exercise) -> GridForm | None:
    return exercise.form if isinstance(exercise, GridExercise) else None


def described(form: GridForm | None) -> str:
    return f"{GRID_FORMS[form.name]} of {form.symbols}" if form else "a set of cells"


def _edges_of(exercise: Exercise) -> str:
    return exercise.edges if isinstance(exercise, GridExercise) else "dead"


def _is_computed(attempt: Attempt) -> bool:
    """Whether the answer is more than no cells, every cell or the cells that were given."""
    width, height = attempt.case.size
    cells = set(attempt.returned or ())
    return len(cells) not in (0, width * height) and cells != set(attempt.case.cells)


def _is_far_from(form: GridForm | None, other: GridForm | None) -> bool:
    """Whether the two differ by more than one slip in a function could account for."""
    return not (form and other) or repr(form.live) != repr(other.live)


def _other_exercises(runner: Runner) -> Iterator[list[Exercise]]:
    """For each other form, its exercise with the edges that were asked for and with the others."""
    stage, asked = runner.exercise.name, form_of(runner.exercise)
    if asked:
        yield [EXERCISES[stage]]
    edges = sorted(EDGES, key=lambda edges: edges != _edges_of(runner.exercise))
    pairs = [*([(asked.live, asked.dead)] if asked else []), *_symbol_pairs(runner.function)]
    tried = {repr(asked)}  # By text, since True equals 1.
    for name in sorted(GRID_FORMS, key=lambda name: not asked or name != asked.name):
        for live, dead in pairs:
            form = GridForm(name, live, dead)
            fits = name != "strings" or all(
                isinstance(s, str) and len(s) == 1 for s in (live, dead)
            )
            if fits and repr(form) not in tried:
                tried.add(repr(form))
                yield [grid_exercise(stage, form, one, runner.function) for one in edges]


def _symbol_pairs(function: Callable[..., object]) -> Iterator[tuple[Hashable, Hashable]]:
    """Live and dead symbols: the usual ones, and then those that the function's code mentions."""
    yield from [(1, 0), (True, False), (255, 0)]
    texts = [
        text
        for text in _texts_in(function, set())
        if 0 < len(text) <= _MAX_SYMBOL_LENGTH and "\n" not in text
    ]
    # Two symbols may be written as one string, as in ".#"[alive].
    symbols = dict.fromkeys(sorted([*texts, *"".join(t for t in texts if len(t) == 2)], key=len))
    yield from permutations(list(symbols)[:_MAX_SYMBOLS], 2)


def _texts_in(value: object, seen: set[int]) -> Iterator[str]:
    """The strings in a function's code, and in the functions and variables that it names."""
    if isinstance(value, str):
        yield value
    elif id(value) not in seen:
        seen.add(id(value))
        parts: list[object] = []
        if isinstance(value, FunctionType) and is_student_code(value.__code__):
            codes = list(_codes_in(value.__code__))
            parts += [constant for code in codes for constant in code.co_consts]
            parts += [value.__globals__.get(name) for code in codes for name in code.co_names]
            parts += [value.__defaults__]
            for cell in value.__closure__ or ():
                with suppress(ValueError):  # The variable has no value yet.
                    parts.append(cell.cell_contents)
        elif isinstance(value, tuple | list | frozenset | dict) and len(value) <= _MAX_SYMBOLS:
            parts += [*value, *(value.values() if isinstance(value, dict) else ())]
        for part in parts:
            yield from _texts_in(part, seen)


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes_in(constant)
