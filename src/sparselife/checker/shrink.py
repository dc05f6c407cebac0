"""Reduces a failing case to the smallest that fails in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sparselife.checker.exercises import NEIGHBOURHOODS, Case, NoAnswerError
from sparselife.checker.grids import MIN_SIDE, GridExercise
from sparselife.checker.runner import Attempt, Outcome, Runner, TotalTimeoutError

# Further out, a function that builds a grid from the origin would fill the memory.
_MAX_COORDINATE = 1024


def shrink(runner: Runner, failure: Attempt) -> Attempt:
    """A failure from which no cell can be removed, moved as near the origin as it still fails."""
    if failure.outcome is Outcome.TIMED_OUT:  # Every further try would cost the whole limit.
        return failure
    tried: set[Case] = set()
    with suppress(TotalTimeoutError):
        while simpler := _simpler_failure(runner, failure, tried):
            failure = simpler
    return failure


def _simpler_failure(runner: Runner, failure: Attempt, tried: set[Case]) -> Attempt | None:
    grid = runner.rule.grid
    for case in _simpler_cases(runner, failure.case):
        if case in tried or (grid and not all(grid.contains(*cell) for cell in case.cells)):
            continue
        tried.add(case)
        try:
            attempt = runner.attempt(case)
        except NoAnswerError as error:
            if error.timed_out:
                return None
            continue
        if attempt.outcome is failure.outcome and type(attempt.error) is type(failure.error):
            return attempt
    return None


def _simpler_cases(runner: Runner, case: Case) -> Iterator[Case]:
    cells = case.cells
    yield from (replace(case, times=times) for times in range(1, case.times))
    is_grid = isinstance(runner.exercise, GridExercise)
    if is_grid:
        yield from _smaller_grids(case)
    if runner.exercise.name != "expand":
        chunk = len(cells)
        while chunk:
            for start in range(0, len(cells), chunk):
                yield replace(case, cells=cells[:start] + cells[start + chunk :])
            chunk //= 2
    if cells and (0, 0) not in cells and not is_grid:
        x, y = cells[0]
        yield from (case.moved(nearer - x, 0) for nearer in _nearer(x))
        yield from (case.moved(0, nearer - y) for nearer in _nearer(y))
    if runner.exercise.takes_population:
        # A smaller failure need not be a part of this one.
        smaller = (other for other in NEIGHBOURHOODS if len(other.cells) < len(cells))
        yield from (replace(case, cells=other.cells) for other in smaller)


def _smaller_grids(case: Case) -> Iterator[Case]:
    """The grid less each of its columns and rows."""
    width, height = case.size
    for column in range(width) if width > MIN_SIDE else ():
        cells = tuple((x - (x > column), y) for x, y in case.cells if x != column)
        yield replace(case, cells=cells, size=(width - 1, height))
    for row in range(height) if height > MIN_SIDE else ():
        cells = tuple((x, y + (-y > row)) for x, y in case.cells if -y != row)
        yield replace(case, cells=cells, size=(width, height - 1))


def _nearer(coordinate: int) -> list[int]:
    """Coordinates towards zero, the nearest to zero first."""
    size = abs(coordinate)
    powers = [1 << power for power in range(_MAX_COORDINATE.bit_length())]
    sizes = {0, *powers, *(size - power for power in powers if size <= _MAX_COORDINATE)}
    return [near if coordinate > 0 else -near for near in sorted(sizes) if 0 <= near < size]
