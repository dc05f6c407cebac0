"""Mistakes with coordinates: swapped axes, shifted answers and bounded grids."""

from sparselife.checker.answers import Answer
from sparselife.checker.exercises import Case, stamps
from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.runner import Attempt
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell

OFFSETS = "The offsets are -1, 0 and 1, which is range(-1, 2); range(3) gives 0, 1 and 2."
SQUARES = "The squares are (x + dx, y + dy), for each dx and each dy in range(-1, 2)."


def swapped(evidence: Evidence) -> str | None:
    if all(
        attempt.returned == {(y, x): count for (x, y), count in attempt.expected.items()}
        for attempt in [evidence.failure, *evidence.probes]
    ):
        return (
            "It has x and y swapped: the answer is the right one, mirrored in the diagonal. "
            "A cell is (x, y), not (row, column)."
        )
    return None


def partly_swapped(evidence: Evidence) -> str | None:
    """Mostly wrong, but right whenever the population is its own mirror image in the diagonal."""
    probes = evidence.probes
    if 2 * sum(probe.correct for probe in probes) > len(probes):
        return None
    mirrored = ({*probe.case.cells, *((y, x) for x, y in probe.case.cells)} for probe in probes)
    if all(evidence.runner.attempt(Case(tuple(cells))).correct for cells in mirrored):
        return (
            "It has x and y swapped in one place: it is right only for patterns that are "
            "symmetric about the diagonal. A cell is (x, y) everywhere."
        )
    return None


def shifted(evidence: Evidence) -> str | None:
    def shape(answer: Answer) -> Answer:
        left, bottom = min(answer, default=(0, 0))
        return {(x - left, y - bottom): count for (x, y), count in answer.items()}

    probes = [probe for probe in evidence.probes if probe.expected]
    if probes and all(
        not probe.correct and shape(probe.returned or {}) == shape(probe.expected)
        for probe in probes
    ):
        if evidence.runner.exercise.name == "expand":
            return f"The stamp is not centred on the cell. {SQUARES}"
        return (
            "The shape is right, but it is in the wrong place. "
            "Look for something that is added to the coordinates and not taken off again."
        )
    return None


def fixed_grid(evidence: Evidence) -> str | None:
    """Right near the origin, and wrong with the very same shapes somewhere else."""
    if not all(probe.correct for probe in evidence.probes):
        return None
    cells = evidence.failure.case.cells
    x, y = cells[0] if cells else (0, 0)
    elsewhere = [*evidence.probes_at(x - 1, y - 1), *evidence.probes_at(-1, -1)]
    if all(probe.correct for probe in elsewhere):
        return None
    if any(map(_has_distant_extras, elsewhere)):
        return (
            "It wraps around: cells that cross one edge of a grid come back at the other. The "
            "plane has no edges. Look for a % or, in a list or an array, a negative index."
        )
    return (
        "It works in one part of the plane only, as if on a bounded grid. The plane has no edges: "
        "coordinates may be negative or huge. Start from the live cells, not from a fixed range."
    )


def tight_box(evidence: Evidence) -> str | None:
    """Misses cells outside the bounding box, and is right once lone cells make the box larger."""

    def widened(case: Case) -> Case:
        x_min, y_min, x_max, y_max = Pattern(case.cells).bounds or (0, 0, 0, 0)
        return Case((*case.cells, (x_min - 4, y_min - 4), (x_max + 4, y_max + 4)))

    wrong = [sample for sample in evidence.samples if not sample.correct]
    if any(_depth(sample, cell) < 0 for sample in wrong for cell in sample.missing) and all(
        evidence.runner.attempt(widened(sample.case)).correct for sample in wrong
    ):
        return (
            "Its grid is bounded too tightly: it misses births just outside the box around the "
            "live cells. Leave a margin of one on all four sides; range() stops before its end."
        )
    return None


def outside_grid(evidence: Evidence) -> str | None:
    grid = evidence.runner.rule.grid
    if not grid or all(grid.contains(*cell) for cell in evidence.failure.extra):
        return None
    x_min, y_min, x_max, y_max = grid.bounds
    spans = [f"x runs from {x_min} to {x_max}"] * bool(grid.width)
    spans += [f"y runs from {y_min} to {y_max}"] * bool(grid.height)
    return f"It returns a cell outside the grid, where {' and '.join(spans)}."


def only_at_edges(evidence: Evidence) -> str | None:
    samples = evidence.samples
    if all(sample.returned is not None for sample in samples) and not any(
        evidence.is_interior(cell, sample.case)
        for sample in samples
        for cell in sample.missing | sample.extra
    ):
        return (
            "It is right in the middle of the grid, and wrong only at the edges. "
            "Follow a cell there: is it visited, and which neighbours are counted?"
        )
    return None


def _has_distant_extras(attempt: Attempt) -> bool:
    return bool(attempt.extra.difference(stamps(attempt.case.cells)))


def _depth(attempt: Attempt, cell: Cell) -> int:
    """How far inside the bounding box a cell is: 0 on its edge, and negative outside."""
    x_min, y_min, x_max, y_max = Pattern(attempt.case.cells).bounds or (0, 0, -1, -1)
    x, y = cell
    return min(x - x_min, x_max - x, y - y_min, y_max - y)
