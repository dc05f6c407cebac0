"""Population against generation, over a whole timeline. `js/board/chart.ts` is the twin.

A board that jumps does not see the generations between, so they are counted only when asked for.
"""

import time
from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sparselife.board.board import Board
from sparselife.board.limits import CHART_POINTS
from sparselife.board.timeline import Timeline
from sparselife.core.errors import LimitError
from sparselife.core.progress import progress
from sparselife.engines.evolution import populations

MAX_POINTS = 1_000_000


class Chart:
    """Remembers what it has counted, so that each call goes on from the last."""

    def __init__(self) -> None:
        self._counts: dict[tuple[Board, int], int] = {}
        """By their segment's first board, and their generation."""
        self._resume: tuple[Board, Board] | None = None
        """The first board of the segment that was last counted in, and the board reached."""

    def to_json(self, timeline: Timeline, deadline: float) -> dict[str, Any]:
        """What the chart panel draws: the points that are known by `deadline`."""
        generations = _sampled(timeline)
        points = list(self._points(timeline, generations, deadline))
        *later, earliest = timeline.latest.and_earlier()
        edits = [segment.first.generation for segment in later if not segment.departure]
        return {
            "first": earliest.first.generation,
            "last": timeline.last,
            "edits": edits[:CHART_POINTS],
            # A page's numbers are floats, and a population may be past any of them.
            "points": [(generation, float(population)) for generation, population in points],
            "complete": len(points) == len(generations),
        }

    def _points(
        self, timeline: Timeline, generations: list[int], deadline: float
    ) -> Iterator[tuple[int, int]]:
        segments = list(timeline.latest.and_earlier())[::-1]
        starts = [segment.first.generation for segment in segments]
        counts, resume = {}, self._resume
        for generation in generations:
            segment = segments[max(bisect_right(starts, generation) - 1, 0)]
            key = segment.first, generation
            count = self._counts.get(key)
            if count is None and time.monotonic() < deadline:
                board = timeline.checkpoints.get(segment, generation)
                if resume and resume[0] is segment.first and resume[1].generation <= generation:
                    board = board or resume[1]
                board = board or timeline.checkpoints.nearest(segment, generation)
                board = board.played(generation, deadline)
                resume = segment.first, board
                count = board.pattern.population if board.generation == generation else None
            if count is not None:
                counts[key] = count
                yield generation, count
        self._counts, self._resume = dict(list(counts.items())[-2 * CHART_POINTS :]), resume


def all_populations(timeline: Timeline, every: int | None) -> NDArray[np.int64]:
    generations, rows = _sampled(timeline, every), []
    with progress(len(generations), "Counting", "gen") as report:
        for generation, population in _all_points(timeline, generations):
            if population >= 2**63:
                raise LimitError(
                    f"The population at generation {generation:,} is past 2^63 - 1, which "
                    "an array cannot hold. Use go_to() and population."
                )
            rows.append((generation, population))
            report(1)
    return np.array(rows, dtype=np.int64)


def _all_points(timeline: Timeline, generations: list[int]) -> Iterator[tuple[int, int]]:
    """With no deadline, each segment is counted in one run, which makes no patterns on the way."""
    firsts = [segment.first.pattern for segment in timeline.latest.and_earlier()][::-1]
    starts = [first.generation for first in firsts]
    for index, group in groupby(generations, lambda at: max(bisect_right(starts, at) - 1, 0)):
        wanted = list(group)
        counts = populations(firsts[index], [at - starts[index] for at in wanted])
        yield from zip(wanted, counts, strict=True)


def _sampled(timeline: Timeline, every: int | None = None) -> list[int]:
    """The timeline's two ends, and the multiples of `every` between them."""
    first, last = timeline.first, timeline.last
    every = every or 1 << (max(last - first - 1, 0) // CHART_POINTS).bit_length()
    count = (last - 1) // every - first // every
    if count > MAX_POINTS:
        raise LimitError(
            f"That is {count:,} generations to count, and the limit is {MAX_POINTS:,}. "
            "Give a larger `every`."
        )
    between = range(first - first % every + every, last, every)
    return [first, *between, last] if last > first else [first]
