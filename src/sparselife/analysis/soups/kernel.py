"""One soup, from its first generation to its ash. Python runs this as it stands, and Numba compiles
the very same functions, so the result does not depend on which.

When the population repeats, the soup is watched for a *window* of generations. Cells that were ever
within two of each other in that time form a *cluster*, so no cell had two clusters as neighbours.
A cluster that came back as it was is therefore periodic on its own. If all did, and none is on its
way to another, the soup has settled for good. The clusters are then run backwards, and the lifespan
is the generation from which they are all that there is.

A cell is one integer, its *key*, and a generation is an ascending array of them. Adding a key moves
by that much.
"""

import math
from typing import Any

import numpy as np

from sparselife.analysis.schedule import LATELY, STREAK, half_of, next_check
from sparselife.core.pattern import with_storage
from sparselife.core.sort_keys import Integers
from sparselife.core.storage import CellList
from sparselife.core.tally import next_background
from sparselife.engines import evolve
from sparselife.engines.tiles import bitmap

# The empty Pattern that has the rule; under Numba, the addresses of the rule's machine code.
Stepper = Any

ROW = 2**32
UNSETTLED = -1
# The columns of a table of cycles. MOVE is a key, and END is where a cluster's keys end.
PERIOD, MOVE, END = 0, 1, 2

# Enough for blinkers and gliders.
_SHORT_WINDOW = 4
_LONGEST_WINDOW = 1024
_MAX_WATCHED_CELLS = 2_000_000
# Two cells have a neighbour in common if they are this near. The fraction covers rounding.
_NEAR = 2.001


def keys_from(cells: Integers) -> Integers:
    keys: Integers = np.sort(cells[:, 1] * ROW + cells[:, 0])
    return keys


def cells_from(keys: Integers) -> Integers:
    return np.column_stack(split(keys))


def split(key: Any) -> tuple[Any, Any]:
    """The x and the y of a key, or of an array of them."""
    y = (key + ROW // 2) >> 32
    return key - y * ROW, y


def advance(stepper: Stepper, keys: Integers, generation: int, times: int) -> Integers:
    """The members of that generation, so many later. Numba has its own in place of this."""
    background = False
    for _ in range(generation and 2 - generation % 2):
        background = next_background(background, stepper.rule)
    pattern = with_storage(stepper, CellList.of(cells_from(keys)), background)
    for done in range(0, times, bitmap.MAX_TIMES):
        pattern = evolve(pattern, min(times - done, bitmap.MAX_TIMES))
    return keys_from(np.asarray(pattern))


def run_soups(
    stepper: Stepper, flashes: bool, keys: Integers, starts: Integers, limits: tuple[int, int, int]
) -> list[tuple[int, Integers, Integers]]:
    """Many in one call, since a thread can wait for the GIL longer than a soup takes."""
    return [
        _run_soup(stepper, flashes, keys[starts[index] : starts[index + 1]], limits)
        for index in range(len(starts) - 1)
    ]


def _run_soup(
    stepper: Stepper, flashes: bool, soup: Integers, limits: tuple[int, int, int]
) -> tuple[int, Integers, Integers]:
    """The lifespan or UNSETTLED; and the clusters' keys, one after another, and their cycles.

    Each cluster is moved so that its first key is 0, and is on the background of generation 2.
    `batch.Limits` explains the limits.
    """
    last_generation, most_growth, most_work = limits
    checked, snapshots = [0], [soup]
    now = growth = work = streak = long_window_due = 0
    while now < last_generation and growth <= most_growth and work <= most_work:
        times = next_check(now) - now
        keys = advance(stepper, snapshots[-1], now, times)
        now, work = now + times, work + times * len(keys)
        growth += max(len(keys) - len(snapshots[-1]), 0)
        is_steady, is_familiar = False, False
        for snapshot in snapshots[-LATELY:]:
            is_steady = len(snapshot) == len(keys)
            is_familiar |= is_steady
        streak = streak + 1 if is_familiar else 0
        checked.append(now)
        snapshots.append(keys)

        if streak >= STREAK and now >= long_window_due:
            # In proportion to the age, so that windows never cost much more than the run itself.
            length = min(now // 24, _LONGEST_WINDOW, _MAX_WATCHED_CELLS // (len(keys) + 1))
            long_window_due = now + now // 2
        elif is_steady or not len(keys):
            length = _SHORT_WINDOW
        else:
            continue
        phases, starts = _clusters(_watched(stepper, keys, now, length))
        cycles = _cycles(phases, starts, 2 if flashes else 1)
        if len(cycles) == len(starts) and _stay_apart(phases, starts, cycles):
            lifespan = _lifespan(stepper, checked, snapshots, phases, starts, cycles)
            return lifespan, _first_phases(phases, starts), cycles
    return UNSETTLED, soup, np.zeros((0, 3), np.int64)


def _watched(stepper: Stepper, keys: Integers, now: int, length: int) -> list[Integers]:
    history, total = [keys], 0
    while len(history) <= length and total <= 2 * _MAX_WATCHED_CELLS:
        history.append(advance(stepper, history[-1], now + len(history) - 1, 1))
        total += len(history[-1])
    return history


def _clusters(history: list[Integers]) -> tuple[Integers, Integers]:
    """All the keys by cluster and generation, and where each cluster's generations start.

    Cluster c in generation t is `phases[starts[c, t] : starts[c, t + 1]]`.
    """
    envelope, total = history[0], 0
    for keys in history:
        envelope, total = _union(envelope, keys), total + len(keys)
    labels, count = _components(envelope)

    starts = np.zeros((count, len(history) + 1), np.int64)
    phases = np.empty(total, np.int64)
    # A counting sort. The first pass counts, and the second fills.
    for is_filling in (False, True):
        for t, keys in enumerate(history):
            index = 0
            for key in keys:
                while envelope[index] != key:
                    index += 1
                if is_filling:
                    phases[starts[labels[index], t + 1]] = key
                starts[labels[index], t + 1] += 1
        at = 0
        for cluster in range(0 if is_filling else count):
            starts[cluster, 0] = at
            for t in range(1, len(history) + 1):
                starts[cluster, t], at = at, at + starts[cluster, t]
    return phases, starts


def _union(first: Integers, second: Integers) -> Integers:
    merged = np.empty(len(first) + len(second), np.int64)
    i = j = count = 0
    while i < len(first) or j < len(second):
        is_first = j == len(second) or (i < len(first) and first[i] <= second[j])
        key = merged[count] = first[i] if is_first else second[j]
        count += 1
        i += is_first
        j += j < len(second) and second[j] == key
    return merged[:count]


def _components(keys: Integers) -> tuple[Integers, int]:
    """For each key, the number of its group of cells within two of each other; and how many."""
    # Union-find, in which a parent never comes after its child.
    parents = np.empty(len(keys), np.int64)
    for index in range(len(keys)):
        parents[index] = index
    for rows_down in range(3):
        first = 0
        for index in range(len(keys)):
            below = keys[index] - rows_down * ROW
            while keys[first] < below - 2:
                first += 1
            other = first
            while other < index and keys[other] <= below + 2:
                ours, theirs = root(parents, index), root(parents, other)
                parents[max(ours, theirs)] = min(ours, theirs)
                other += 1
    count = 0
    for index in range(len(keys)):
        is_root = parents[index] == index
        parents[index] = count if is_root else parents[parents[index]]
        count += int(is_root)
    return parents, count


def root(parents: Integers, index: int) -> int:
    while parents[index] != index:
        parents[index] = parents[parents[index]]
        index = parents[index]
    return index


def _cycles(phases: Integers, starts: Integers, step: int) -> Integers:
    """A row for each cluster, up to the first that did not come back in a multiple of `step`."""
    cycles = np.zeros((len(starts), 3), np.int64)
    end = 0
    for cluster, at in enumerate(starts):
        size = at[1] - at[0]
        end = cycles[cluster, END] = end + size
        for t in range(step, len(at) - 1, step):
            if at[t + 1] - at[t] != size:
                continue
            move, alike = phases[at[t]] - phases[at[0]], 1
            while alike < size and phases[at[t] + alike] - phases[at[0] + alike] == move:
                alike += 1
            if alike == size:
                cycles[cluster, PERIOD], cycles[cluster, MOVE] = t, move
                break
        if not cycles[cluster, PERIOD]:
            return cycles[:cluster]
    return cycles


def _stay_apart(phases: Integers, starts: Integers, cycles: Integers) -> bool:
    """Whether no two clusters can ever come near. Each stays in a box that moves as it does."""
    velocities, boxes = np.empty((len(starts), 2)), np.empty((len(starts), 2, 2))
    for cluster, at in enumerate(starts):
        period = cycles[cluster, PERIOD]
        for axis in range(2):
            velocity = split(cycles[cluster, MOVE])[axis] / period
            low, high = math.inf, -math.inf
            for t in range(period):
                for key in phases[at[t] : at[t + 1]]:
                    place = split(key)[axis] - t * velocity
                    low, high = min(low, place), max(high, place)
            velocities[cluster, axis] = velocity
            boxes[cluster, axis, 0], boxes[cluster, axis, 1] = low, high

    window = starts.shape[1] - 2
    for ship in range(len(starts)):
        for other in range(len(starts) if cycles[ship, MOVE] else 0):
            first, last, is_alongside = 0.0, math.inf, True
            for axis in range(2):
                least = boxes[ship, axis, 0] - boxes[other, axis, 1] - _NEAR
                most = boxes[ship, axis, 1] - boxes[other, axis, 0] + _NEAR
                speed = velocities[other, axis] - velocities[ship, axis]
                if speed != 0:
                    first = max(first, min(least / speed, most / speed))
                    last, is_alongside = min(last, max(least / speed, most / speed)), False
                elif least > 0 or most < 0:
                    last = -math.inf
            ours, theirs = cycles[ship, PERIOD], cycles[other, PERIOD]
            # The window has shown all that ships of one velocity and of short periods do.
            if first <= last and not (
                is_alongside and ours * theirs <= window * math.gcd(ours, theirs)
            ):
                return False
    return True


def _lifespan(
    stepper: Stepper,
    checked: list[int],
    snapshots: list[Integers],
    phases: Integers,
    starts: Integers,
    cycles: Integers,
) -> int:
    now, index = checked[-1], len(checked) - 1
    while index >= 0 and _is_ash(snapshots[index], checked[index] - now, phases, starts, cycles):
        index -= 1
    if index < 0:
        return 0
    before, keys, after = checked[index], snapshots[index], checked[index + 1]
    while after - before > 1:
        middle = before + half_of(after - before)
        later = advance(stepper, keys, before, middle - before)
        if _is_ash(later, middle - now, phases, starts, cycles):
            after = middle
        else:
            before, keys = middle, later
    return after


def _is_ash(
    keys: Integers, when: int, phases: Integers, starts: Integers, cycles: Integers
) -> bool:
    """Whether the keys are just the clusters, `when` generations after the window's start."""
    population = 0
    for cluster in range(len(starts)):
        t = when % cycles[cluster, PERIOD]
        population += starts[cluster, t + 1] - starts[cluster, t]
    if population != len(keys):
        return False
    is_found = np.zeros(len(keys), np.bool_)
    for cluster, at in enumerate(starts):
        laps, t = divmod(when, cycles[cluster, PERIOD])
        for key in phases[at[t] : at[t + 1]]:
            wanted = key + laps * cycles[cluster, MOVE]
            index = np.searchsorted(keys, wanted)
            if index == len(keys) or keys[index] != wanted or is_found[index]:
                return False
            is_found[index] = True
    return True


def _first_phases(phases: Integers, starts: Integers) -> Integers:
    shapes = np.empty(len(phases), np.int64)
    count = 0
    for at in starts:
        for key in phases[at[0] : at[1]]:
            shapes[count] = key - phases[at[0]]
            count += 1
    return shapes[:count]
