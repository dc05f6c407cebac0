"""The hint for a failure, which names the likely mistake.

One small failure fits many mistakes, so each is recognised by what the function does on further
cases. The source is never read: any way of writing the same mistake gets the same hint.
"""

from contextlib import suppress
from dataclasses import replace

from sparselife.teaching.hints import calls, coordinates, rules, stages
from sparselife.teaching.hints.evidence import Evidence
from sparselife.teaching.runner import Attempt, Outcome, Runner, TotalTimeoutError

# Each returns a hint or None. The first hint is used, so the more specific come first.
_FOR_ANY_FAILURE = (
    calls.unwritten,
    calls.wrong_parameters,
    calls.changed_argument,
    calls.changed_while_looping,
    calls.unreadable,
)
_FOR_WRONG_ANSWERS = (
    calls.remembers,
    calls.ignores_argument,
    coordinates.swapped,
    coordinates.shifted,
)
_FOR_EXCEPTIONS = (
    calls.only_at_zero_times,
    calls.only_when_empty,
    coordinates.fixed_grid,
    calls.missing_count,
    calls.list_as_cell,
)
_FOR_STEPS = (
    coordinates.fixed_grid,
    rules.no_change,
    coordinates.partly_swapped,
    rules.other_counts,
    coordinates.tight_box,
    rules.early_return,
    rules.turned_neighbours,
    rules.overlooked_neighbours,
    rules.in_place,
)
_BY_STAGE = {
    "expand": (coordinates.fixed_grid, stages.wrong_stamp),
    "tally": (coordinates.fixed_grid, stages.miscounted),
    "select": _FOR_STEPS,
    "step": _FOR_STEPS,
    "evolve": (stages.wrong_times, *_FOR_STEPS),
}


def hint_for(runner: Runner, failure: Attempt) -> str:
    """The likely mistake or, failing that, where to begin looking."""
    evidence = Evidence(replace(runner, spent=0), failure)
    detectors = [*_FOR_ANY_FAILURE]
    if failure.outcome is Outcome.WRONG:
        detectors += [*_FOR_WRONG_ANSWERS, *_BY_STAGE[runner.exercise.name]]
    elif failure.outcome is Outcome.RAISED:
        detectors += _FOR_EXCEPTIONS
    hint = None
    with suppress(TotalTimeoutError):
        hint = next(filter(None, (detect(evidence) for detect in detectors)), None)
    hint = hint or calls.general_hint(evidence)
    if failure.outcome is Outcome.WRONG and failure.changed_argument:
        hint += " It also changes its argument, which should be left as it was."
    return hint
