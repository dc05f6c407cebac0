"""The hint for a failure, which names the likely mistake.

One small failure fits many mistakes, so each is recognised by what the function does on further
cases. A hint states what was seen, and offers a cause only where the evidence leaves one.
benchmarks/hints.py holds each hint to that, on programs with one known slip.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from sparselife.checker.answers import read_set
from sparselife.checker.grids import GridExercise
from sparselife.checker.hints import (
    calls,
    coordinates,
    errors,
    forms,
    grids,
    helpers,
    rules,
    stages,
    syntax,
)
from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.observation import observe
from sparselife.checker.reference import ReferenceExercise
from sparselife.checker.runner import Attempt, Outcome, Runner, TotalTimeoutError

Detector = Callable[[Evidence], str | None]

# Each returns a hint or None. The first hint is used, so the more specific come first.
_FOR_ANY_FAILURE = (
    calls.unwritten,
    calls.other_stage,
    forms.other_form,
    calls.wrong_parameters,
    errors.unrelated,
)
_FOR_ANY_RULE = (
    calls.swapped_parameters,
    syntax.return_in_loop,
    helpers.wrong_argument,
    syntax.missing_items,
    calls.only_at_zero_times,
    stages.wrong_times,
    calls.only_when_empty,
)
_FOR_WRONG_ANSWERS = (syntax.bare_number, calls.remembers, calls.ignores_argument)
_FOR_NEIGHBOURS = (rules.turned_neighbours, rules.overlooked_neighbours)
_FOR_STEPS = (
    calls.zero_for_dead,
    helpers.wrong_input,
    coordinates.fixed_grid,
    rules.no_change,
    coordinates.partly_swapped,
    rules.other_counts,
    coordinates.tight_box,
    rules.early_return,
    rules.stamp_off_centre,
    *_FOR_NEIGHBOURS,
    rules.in_place,
)
_BY_STAGE = {
    "expand": (coordinates.fixed_grid, stages.wrong_stamp),
    "tally": (coordinates.fixed_grid, stages.miscounted),
}
_FOR_GRIDS = (
    grids.no_return,
    grids.one_row_repeated,
    grids.transposed,
    grids.in_place,
    rules.no_change,
    grids.other_edges,
    grids.border_skipped,
    rules.other_counts,
    grids.short_slice,
    *_FOR_NEIGHBOURS,
    coordinates.only_at_edges,
)
_FOR_BOUNDED_STEPS = (
    coordinates.outside_grid,
    rules.empty_grid_stays_empty,
    rules.no_change,
    rules.other_counts,
    *_FOR_NEIGHBOURS,
    coordinates.only_at_edges,
)


def diagnosis(runner: Runner, failure: Attempt) -> tuple[str, str]:
    """The mistake or, failing that, where to begin looking; and the line at fault, if known."""
    if failure.outcome is Outcome.CHANGED_ARGUMENT:
        return (
            "Its answers are right, but it changes its argument, which the caller may still need. "
            "Build a new collection and return that."
        ), ""
    evidence = Evidence(replace(runner, spent=0), failure)
    hint, line = None, failure.line
    with suppress(TotalTimeoutError):
        line = helpers.blamed_line(evidence)
        hint = next(filter(None, (detect(evidence) for detect in _detectors(evidence))), None)
    hint = hint or calls.general_hint(evidence)
    is_grid = isinstance(runner.exercise, GridExercise)
    if failure.outcome is Outcome.WRONG and failure.changed_argument and not is_grid:
        hint += " It also changes its argument, which should be left as it was."
    return hint, line


def warning_for(runner: Runner) -> str:
    """For a right answer in a form that the next exercise cannot use. Otherwise ""."""
    exercise = runner.exercise
    if not exercise.is_tally or exercise.name not in ("expand", "select", "step"):
        return ""
    value = observe(runner, exercise.case_for(exercise.probes[0])).value
    if isinstance(value, Mapping) and len(read_set(value)) < len(value):
        return (
            "Its answer keeps dead cells, marked False or 0. Leave them out before the next step, "
            "where `cell in population` would find them."
        )
    is_stamp = exercise.name == "expand" and isinstance(value, Iterable)
    if is_stamp and not all(isinstance(cell, tuple) for cell in value):
        return (
            "Its cells are not tuples, so the next exercises could not count them or put them in "
            "a set. Write each as (x, y), not [x, y]."
        )
    return ""


def _detectors(evidence: Evidence) -> list[Detector]:
    exercise, rule = evidence.runner.exercise, evidence.runner.rule
    outcome, is_wrong = evidence.failure.outcome, evidence.failure.outcome is Outcome.WRONG
    if outcome is Outcome.TIMED_OUT:  # Every further try might cost the whole limit.
        return []
    last = (errors.by_message, calls.unreadable)
    if isinstance(exercise, ReferenceExercise):
        return [*_FOR_ANY_FAILURE, calls.only_when_empty, syntax.bare_number, *last]

    specific: tuple[Detector, ...]
    if isinstance(exercise, GridExercise):
        specific = _FOR_GRIDS if is_wrong else (grids.fixed_size,)
        specific = (grids.only_square, *specific)
    elif rule[False, 0] and not (rule.grid and rule.grid.width and rule.grid.height):
        # The other hints take the cells returned for live ones.
        specific = (rules.live_cells_for_members,) if is_wrong and exercise.takes_population else ()
    elif rule.grid:
        specific = _FOR_BOUNDED_STEPS if is_wrong and exercise.takes_population else ()
    elif is_wrong:
        by_stage = _BY_STAGE.get(exercise.name, _FOR_STEPS)
        specific = (coordinates.swapped, coordinates.shifted, *by_stage)
    else:
        specific = (coordinates.fixed_grid,) if outcome is Outcome.RAISED else ()
    common = _FOR_WRONG_ANSWERS if is_wrong else ()
    return [*_FOR_ANY_FAILURE, *_FOR_ANY_RULE, *common, *specific, *last]
