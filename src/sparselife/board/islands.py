"""Finds a pattern's far-apart groups of cells, and tracks the largest from one generation on.

The cells are cut at every wide band of empty columns, each part at every wide band of empty rows,
and so on until nothing changes: the XY-cut of page layout analysis. It only sorts, so its cost
does not depend on the distances.

Three things keep a display of the islands steady. An island splits at a wider gap than the one at
which two join. One that is shown gives way only to one of twice its population. And those that
are shown keep their order. An island that the user has paged to, or has just changed, comes before
any other.

`js/board/islands.ts` is the twin.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from itertools import product

import numpy as np
from numpy.typing import NDArray

from sparselife.core.pattern import Pattern, storage_of
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import Bounds
from sparselife.engines.density import square_counts
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles import SIZE, Tiles

ISLANDS = json.loads(files(__package__).joinpath("islands.json").read_text("utf-8"))

_WHOLE_GRID_SIDE = 256
# Past so many cells, squares of cells are grouped in their place.
_MAX_BOXES = 50_000
_FINEST_LEVEL = 4


@dataclass(frozen=True)
class Island:
    bounds: Bounds
    population: int
    id: int = 0
    """Stays the same while the island is tracked."""
    is_wide: bool = False
    """Whether it needs more room than a spaceship does."""
    priority: int = 0
    """Above 0 if the user has asked for it. The latest is highest."""


@dataclass(frozen=True)
class Islands:
    shown: tuple[Island, ...] = ()
    count: int = 0
    """How many there are in all."""
    generation: int = 0
    candidates: frozenset[Island] = frozenset()
    """Each group that could have been shown, by which an edit's groups are told from the rest."""


def gap_between(a: Bounds, b: Bounds) -> int:
    """The empty columns or rows between two rectangles, whichever are more."""
    return max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) - 1


def find_islands(
    pattern: Pattern, previous: Islands, places: int = 100, skipped: int = 0
) -> Islands:
    """`places` is the room for panes, of which the first wide island takes three.

    The `skipped` largest groups are given no new pane, unless they are all that there is.
    """
    if not pattern.population:
        return Islands(generation=pattern.generation)
    grid, is_coarse = pattern.rule.grid, False
    if grid and all(0 < side <= _WHOLE_GRID_SIDE for side in (grid.width, grid.height)):
        groups, count, passed = [Island(grid.bounds, pattern.population)], 1, 0
    else:
        boxes, populations, is_coarse = _boxes(pattern)
        groups, count, passed = _largest_groups(boxes, populations, previous.shown, skipped)
    shown = _tracked(
        groups, passed, previous, abs(pattern.generation - previous.generation), places
    )
    if is_coarse:
        shown = [_tightened(island, pattern) for island in shown]
    return Islands(tuple(shown), count, pattern.generation, frozenset(groups))


def _boxes(pattern: Pattern) -> tuple[Integers, NDArray[np.float64], bool]:
    """Bounds that cover the cells, their populations, and whether they are more than one cell."""
    storage = storage_of(pattern)
    if storage.population <= _MAX_BOXES or not isinstance(storage, Tiles | Quadtree):
        cells = storage.coordinates()
        return np.hstack((cells, cells)), np.ones(len(cells)), False
    if isinstance(storage, Quadtree):
        level = _affordable_level(storage)
    else:
        spare = _MAX_BOXES // len(storage.rows)
        level = max(_FINEST_LEVEL, SIZE.bit_length() - 1 - _quarterings(spare))
    x, y, counts = map(np.concatenate, zip(*square_counts(storage, level), strict=True))
    corners = np.column_stack((x, y))
    return np.hstack((corners, corners + (1 << level) - 1)), counts.astype(np.float64), True


def _affordable_level(tree: Quadtree) -> int:
    """The level of the smallest squares that are sure to number at most _MAX_BOXES."""
    level = tree.level - 1
    while level > _FINEST_LEVEL:
        descent = _quarterings(_MAX_BOXES // len(tree.squares(level)[1]))
        if not descent:
            break
        level = max(_FINEST_LEVEL, level - descent)
    return level


def _quarterings(squares: int) -> int:
    """How often a square can be quartered without making more than so many."""
    return max(0, squares.bit_length() - 1) // 2


def _tightened(island: Island, pattern: Pattern) -> Island:
    cells = pattern.cropped(island.bounds)
    return replace(island, bounds=cells.bounds or island.bounds, population=cells.population)


def _largest_groups(
    boxes: Integers, populations: NDArray[np.float64], previous: Sequence[Island], skipped: int
) -> tuple[list[Island], int, int]:
    """Groups of boxes, largest first; the number of all groups; and how many of these to skip."""
    labels = np.zeros(len(boxes), np.int64)
    for _ in range(ISLANDS["rounds"]):
        last = labels[-1]
        for axis in (0, 1):
            order = np.lexsort((boxes[:, axis], labels))
            boxes, populations = boxes[order], populations[order]
            labels = _cut(boxes, labels, axis, previous)
        if labels[-1] == last:
            break
    starts = np.flatnonzero(np.diff(labels, prepend=-1))
    totals = np.add.reduceat(populations, starts)
    lows, highs = (
        np.minimum.reduceat(boxes[:, :2], starts),
        np.maximum.reduceat(boxes[:, 2:], starts),
    )
    skipped *= skipped < len(starts)
    first = max(0, skipped - ISLANDS["candidates"] // 2)
    largest = np.argsort(-totals, kind="stable")[first : first + ISLANDS["candidates"]]
    bounds = np.hstack((lows, highs))[largest].tolist()
    sizes = totals[largest].tolist()
    groups = [Island(tuple(b), int(n)) for b, n in zip(bounds, sizes, strict=True)]
    return groups, len(starts), skipped - first


def _cut(boxes: Integers, labels: Integers, axis: int, previous: Sequence[Island]) -> Integers:
    """New labels for boxes of one size, which are sorted by label and then along the axis."""
    ends, later = boxes[:-1, axis + 2], boxes[1:]
    gaps = later[:, axis] - ends - 1
    is_cut = gaps > ISLANDS["joinGap"]
    doubtful = np.flatnonzero(is_cut & (gaps <= ISLANDS["splitGap"]))
    middles, after = ends[doubtful] + gaps[doubtful] / 2, later[doubtful]
    for island in previous:
        bounds = np.array(island.bounds, np.int64)
        away = np.maximum(bounds[:2] - after[:, 2:], after[:, :2] - bounds[2:]).max(axis=1) - 1
        was_joined = (bounds[axis] < middles) & (away < ISLANDS["joinGap"] / 2)
        is_cut[doubtful[was_joined]] = False
    return np.append(0, is_cut | (labels[1:] != labels[:-1])).cumsum(dtype=np.int64)


def _tracked(
    groups: list[Island], passed: int, earlier: Islands, elapsed: int, places: int
) -> list[Island]:
    previous = earlier.shown
    before = {group: island for island, group in _matched(previous, groups, elapsed)}
    # If no group that was shown is as it was, the whole board has been replaced.
    is_edit = not elapsed and not earlier.candidates.isdisjoint(before)
    latest = max([1, *(island.priority for island in previous)]) + 1

    def priority(group: Island) -> int:
        if group in before:
            return before[group].priority
        return latest if is_edit and group not in earlier.candidates else 0

    def is_wide(group: Island) -> bool:
        x_min, y_min, x_max, y_max = group.bounds
        was_wide = group in before and before[group].is_wide
        least: int = ISLANDS["wideSide"]["downTo" if was_wide else "from"]
        return max(x_max - x_min, y_max - y_min) >= least

    ranked = [*filter(priority, groups[:passed]), *groups[passed:]]
    ranked.sort(key=lambda group: (-priority(group), -group.population * (1 + (group in before))))
    ranked = ranked[: ISLANDS["shown"]]
    chosen = ranked[: max(2, places - 2 * any(map(is_wide, ranked[:places])))]

    row = [group for old in previous for group in chosen if before.get(group) is old]
    for group in chosen:
        if group not in before:
            later = (i for i, other in enumerate(row) if other.bounds[0] > group.bounds[0])
            row.insert(next(later, len(row)), group)
    last_id = max((island.id for island in previous), default=0)
    return [
        replace(
            group,
            id=before[group].id if group in before else (last_id := last_id + 1),
            is_wide=is_wide(group),
            priority=max(priority(group), int(passed > 0)),
        )
        for group in row
    ]


def _matched(previous: Sequence[Island], groups: list[Island], elapsed: int) -> list[list[Island]]:
    """Each island and the group that it has become: nearest first, and no faster than light."""
    pairs = [
        [island, group]
        for island, group in product(previous, groups)
        if gap_between(island.bounds, group.bounds) <= elapsed
    ]
    found: list[list[Island]] = []
    for island, group in sorted(pairs, key=lambda pair: _squared_distance(*pair)):
        if not any(pair[0] is island or pair[1] is group for pair in found):
            found.append([island, group])
    # After a long jump, the nearest to the first ship of a convoy is the last one.
    for a, b in product(found, found):
        swapped = _squared_distance(a[0], b[1]) + _squared_distance(b[0], a[1])
        if swapped < _squared_distance(*a) + _squared_distance(*b):
            a[1], b[1] = b[1], a[1]
    return found


def _squared_distance(first: Island, second: Island) -> int:
    a, b = first.bounds, second.bounds
    return (a[0] - b[0] + a[2] - b[2]) ** 2 + (a[1] - b[1] + a[3] - b[3]) ** 2
