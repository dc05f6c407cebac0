"""From a case that fails to the smallest one that fails in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sparselife.teaching.examiner import Attempt, Examiner, Outcome, OutOfPatienceError
from sparselife.teaching.exercises import NEIGHBOURHOODS, Case

# Further out, a function that builds a grid from the origin would fill the memory.
_REACH = 1024


def shrunk(examiner: Examiner, failure: Attempt) -> Attempt:
    """A failure from which no cell can be taken, as near the origin as it will go."""
    if failure.outcome is Outcome.OVERTIME:  # Every further try would cost the whole limit.
        return failure
    tried: set[Case] = set()
    with suppress(OutOfPatienceError):
        while simpler := _simpler_failure(examiner, failure, tried):
            failure = simpler
    return failure


def _simpler_failure(examiner: Examiner, failure: Attempt, tried: set[Case]) -> Attempt | None:
    for case in _simpler_cases(examiner, failure.case):
        if case in tried:
            continue
        tried.add(case)
        attempt = examiner.attempt(case)
        if attempt.outcome is failure.outcome and type(attempt.error) is type(failure.error):
            return attempt
    return None


def _simpler_cases(examiner: Examiner, case: Case) -> Iterator[Case]:
    cells = case.cells
    yield from (replace(case, times=times) for times in range(1, case.times))
    if examiner.exercise.name != "expand":
        run = len(cells)
        while run:
            for start in range(0, len(cells), run):
                yield replace(case, cells=cells[:start] + cells[start + run :])
            run //= 2
    if cells and (0, 0) not in cells:
        x, y = cells[0]
        yield from (case.moved(nearer - x, 0) for nearer in _nearer(x))
        yield from (case.moved(0, nearer - y) for nearer in _nearer(y))
    if examiner.exercise.takes_population:
        # A smaller failure need not be a part of this one.
        smaller = (other for other in NEIGHBOURHOODS if len(other.cells) < len(cells))
        yield from (replace(case, cells=other.cells) for other in smaller)


def _nearer(coordinate: int) -> list[int]:
    """Coordinates towards zero, the boldest move first."""
    size = abs(coordinate)
    powers = [1 << power for power in range(_REACH.bit_length())]
    sizes = {0, *powers, *(size - power for power in powers if size <= _REACH)}
    return [near if coordinate > 0 else -near for near in sorted(sizes) if 0 <= near < size]
