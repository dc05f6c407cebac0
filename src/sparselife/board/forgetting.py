"""Keeps a history within its budget. `js/board/forgetting.ts` is the twin.

Drawings, checkpoints and mere travel each have their own share, so that no amount of playing or
stepping can push a drawing out.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from sparselife.board.board import Board
from sparselife.board.limits import KEPT_STEPS
from sparselife.board.timeline import Chapter, Timeline
from sparselife.core.memory import memory_budget
from sparselife.core.pattern import Pattern

# Shares of the engines' memory budget, which make an eighth of it in all.
_DRAWINGS, _CHECKPOINTS, _TRAVEL, _UNWEIGHED = 1 / 16, 1 / 32, 1 / 64, 1 / 64
# What the objects round a pattern's arrays take.
_OBJECT_BYTES = 2000
# What a step takes even if its board is kept anyway.
_STEP_BYTES = 250


class Step(NamedTuple):
    timeline: Timeline
    """Where undoing, or redoing, the step leads."""
    travels: bool
    """Whether the step only moves through the generations."""


def size(pattern: Pattern) -> int:
    return pattern._storage.nbytes + _OBJECT_BYTES


def is_due(unweighed: int) -> bool:
    return unweighed > _UNWEIGHED * memory_budget()


class _Purse:
    """Pays once for each pattern, however many boards hold it."""

    def __init__(self) -> None:
        self.left = 0.0
        self._paid: set[int] = set()

    def pays(self, boards: Iterable[Board], *, regardless: bool = False) -> bool:
        patterns = (pattern for board in boards for pattern in (board.pattern, board.start))
        new = {id(p): p for p in patterns if id(p) not in self._paid}
        price = sum(map(size, new.values()))
        if price > max(self.left, 0) and not regardless:
            return False
        self.left -= price
        self._paid.update(new)
        return True


def forget(now: Timeline, done: list[Step], undone: list[Step]) -> None:
    """Drop what is furthest from the present, in place."""
    purse = _Purse()
    purse.pays(_needs(now), regardless=True)

    purse.left = _TRAVEL * memory_budget()
    for steps in (done, undone):
        _merge_travel(steps, purse)

    purse.left = _DRAWINGS * memory_budget()
    for steps in (done, undone):
        for age, step in enumerate(reversed(steps)):
            if not purse.pays(_needs(step.timeline), regardless=age < KEPT_STEPS):
                del steps[: len(steps) - age]
                break
    chapters: dict[Chapter, None] = {}
    for timeline in (now, *(step.timeline for step in (*done[::-1], *undone[::-1]))):
        for chapter in takewhile(lambda c: c not in chapters, timeline.latest.and_earlier()):
            chapters[chapter] = None
            if chapter.previous and not purse.pays([chapter.previous.first]):
                chapter.previous = None

    purse.left = _CHECKPOINTS * memory_budget()
    for chapter in dict.fromkeys([now.chapter]) | chapters:
        chapter.thin(now.board.generation)
        while not purse.pays(chapter.checkpoints.values()):
            chapter.checkpoints = dict(list(chapter.checkpoints.items())[1::2])
    for chapter in chapters.keys() - set(now.latest.and_earlier()):
        chapter.populations, chapter.counting = {}, None


def _merge_travel(steps: list[Step], purse: _Purse) -> None:
    """Make one step of each run of travelling steps that the purse cannot keep apart."""
    kept: list[Step] = []
    for step, further in zip(steps[::-1], [*steps[-2::-1], None], strict=False):
        is_midway = step.travels and further is not None and further.travels
        if not is_midway or (purse.left > 0 and purse.pays([step.timeline.board])):
            kept.append(step)
            purse.left -= _STEP_BYTES
    steps[:] = kept[::-1]


def _needs(timeline: Timeline) -> Iterable[Board]:
    yield timeline.board
    for chapter in timeline.latest.and_earlier():
        yield chapter.first
        if chapter is timeline.chapter:
            return
