"""Population against generation, over a whole timeline. `js/board/chart.ts` is the twin.

A board that leaps does not see the generations between, so they are counted only when asked for.
"""

import math
import time
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from sparselife.board.board import Board
from sparselife.board.history import History
from sparselife.board.limits import CHART_POINTS
from sparselife.board.timeline import Chapter, Timeline
from sparselife.core.errors import LimitError

MOST_POINTS = 1_000_000


def charted(timeline: Timeline, every: int | None = None) -> list[int]:
    """The timeline's two ends, and the multiples of `every` between them."""
    first, last = timeline.first, timeline.last
    every = every or 1 << (max(last - first - 1, 0) // CHART_POINTS).bit_length()
    between = range(first - first % every + every, last, every)
    if len(between) > MOST_POINTS:
        raise LimitError(
            f"That is {len(between):,} generations to count, and the limit is {MOST_POINTS:,}. "
            "Give a larger `every`."
        )
    return [first, *between, last] if last > first else [first]


def populations_at(
    history: History, generations: list[int], deadline: float = math.inf
) -> Iterator[tuple[int, int]]:
    """Each generation with its population. Past the deadline, only those already known."""
    present = history.now.board.generation
    for chapter, wanted in _by_chapter(history.now, generations):
        known = chapter.populations
        board = None
        for generation in wanted:
            if generation not in known and time.monotonic() < deadline:
                board = chapter.checkpoints.get(generation, board) or _resumed(chapter, generation)
                board = board.played(generation, deadline)
                if board.generation == generation:
                    known[generation] = board.pattern.population
            if generation in known:
                yield generation, known[generation]
        chapter.populations = {g: known[g] for g in wanted[-2 * CHART_POINTS :] if g in known}
        if board:
            chapter.counting = None if wanted[-1] in known else board
            chapter.remember(board, present)
            history.weigh(board)


def chart(history: History, deadline: float) -> dict[str, Any]:
    """What the chart panel draws."""
    timeline = history.now
    generations = charted(timeline)
    points = list(populations_at(history, generations, deadline))
    edits = [chapter.first.generation for chapter in timeline.latest.and_earlier()]
    return {
        "first": edits.pop(),
        "last": timeline.last,
        "edits": edits[:CHART_POINTS],
        # A page's numbers are floats, and a population may be past any of them.
        "points": [(generation, float(population)) for generation, population in points],
        "complete": len(points) == len(generations),
    }


def _resumed(chapter: Chapter, generation: int) -> Board:
    nearest, counting = chapter.nearest(generation), chapter.counting
    if counting and nearest.generation < counting.generation <= generation:
        return counting
    return nearest


def _by_chapter(timeline: Timeline, generations: list[int]) -> list[tuple[Chapter, list[int]]]:
    shares, end = [], len(generations)
    for chapter in timeline.latest.and_earlier():
        start = bisect_left(generations, chapter.first.generation, hi=end)
        shares.append((chapter, generations[start:end]))
        end = start
    return shares[::-1]
