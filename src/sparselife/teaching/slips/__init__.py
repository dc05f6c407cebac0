"""Naming the likely slip behind a failure.

One small failure fits many slips, so each is recognised by what the function does on further
cases. The source is never read: any way of writing the same mistake gets the same hint.
"""

from contextlib import suppress
from dataclasses import replace

from sparselife.teaching.examiner import Attempt, Examiner, Outcome, OutOfPatienceError
from sparselife.teaching.slips import calls, places, rules, stages
from sparselife.teaching.slips.evidence import Evidence

# The first to speak is heard, so the more particular come first.
_OF_ANY_CALL = (
    calls.unwritten,
    calls.wrong_parameters,
    calls.changed_argument,
    calls.changed_while_looping,
    calls.unreadable,
)
_OF_ANY_ANSWER = (calls.remembers, calls.ignores_argument, places.swapped, places.shifted)
_OF_AN_ERROR = (
    calls.only_at_zero_times,
    calls.only_when_empty,
    places.fixed_grid,
    calls.missing_count,
    calls.list_as_cell,
)
_OF_A_STEP = (
    places.fixed_grid,
    rules.no_change,
    places.partly_swapped,
    rules.other_counts,
    places.tight_box,
    rules.early_return,
    rules.turned_neighbours,
    rules.overlooked_neighbours,
    rules.in_place,
)
_OF_STAGE = {
    "expand": (places.fixed_grid, stages.wrong_stamp),
    "tally": (places.fixed_grid, stages.miscounted),
    "select": _OF_A_STEP,
    "step": _OF_A_STEP,
    "evolve": (stages.wrong_times, *_OF_A_STEP),
}


def hint_for(examiner: Examiner, failure: Attempt) -> str:
    """The likely slip or, failing that, where to begin looking."""
    evidence = Evidence(replace(examiner, spent=0), failure)
    slips = [*_OF_ANY_CALL]
    if failure.outcome is Outcome.WRONG:
        slips += [*_OF_ANY_ANSWER, *_OF_STAGE[examiner.exercise.name]]
    elif failure.outcome is Outcome.RAISED:
        slips += _OF_AN_ERROR
    hint = None
    with suppress(OutOfPatienceError):
        hint = next(filter(None, (slip(evidence) for slip in slips)), None)
    hint = hint or calls.first_clue(evidence)
    if failure.outcome is Outcome.WRONG and failure.changed_argument:
        hint += " It also changes its argument, which should be left as it was."
    return hint
