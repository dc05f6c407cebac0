"""The loops of `on_grid`, which `compiled` compiles. `on_grid.Layout` explains the arrays."""

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from sparselife.analysis.schedule import INTERVAL
from sparselife.analysis.soups.intrinsics import bit_count, call
from sparselife.analysis.soups.kernel import root
from sparselife.analysis.soups.on_grid import SPARE_WORDS
from sparselife.core.sort_keys import Integers


def run_to_cycle(
    circuit: int, inside: Integers, copies: Integers, words: Integers, limit: int, longest: int
) -> tuple[int, int, int]:
    """The generation at which the cycle starts, its period, and the peak population.

    `words` is left as that generation. The period is 0 only if there is no cycle that starts by
    `limit` with a period of up to `longest`.
    """
    digests = np.empty(limit + longest + 1, np.int64)
    scratch, saved = words.copy(), words.copy()
    now = saved_at = due = period = peak = 0
    while not period:
        digest = population = difference = 0
        for index in range(len(words)):
            digest = (digest ^ digest >> 29) * 0x2545F4914F6CDD1D + words[index]
            population += bit_count(words[index])
            difference |= words[index] ^ saved[index]
        digests[now], peak = digest, max(peak, population)
        if now and not difference:
            period = now - saved_at
        elif now == limit + longest:
            return 0, 0, peak
        elif now == due:
            saved, saved_at, due = words.copy(), now, min(now + INTERVAL + now // 4, limit)
        _step(circuit, inside, copies, words, scratch)
        now += 1
    start = saved_at
    while start and digests[start - 1] == digests[start - 1 + period]:
        start -= 1
    for _ in range((start - now) % period):
        _step(circuit, inside, copies, words, scratch)
    return start, period, peak


def envelopes(
    circuit: int, inside: Integers, copies: Integers, words: Integers, period: int, marker: int
) -> tuple[Integers, Integers]:
    """The cells that are ever alive in the cycle, and those that the circuit `marker` ever sets."""
    alive, marked, scratch = words.copy(), words.copy(), words.copy()
    for _ in range(period):
        marks = words.copy()
        _step(marker, inside, copies, marks, scratch)
        _step(circuit, inside, copies, words, scratch)
        for index in range(len(words)):
            alive[index] |= words[index]
            marked[index] |= marks[index]
    return alive, marked


def stay_apart(
    circuit: int, inside: Integers, copies: Integers, pieces: Integers, period: int, marker: int
) -> bool:
    """Whether each row of words comes back, and `marker` never sets a cell for two at one time."""
    later, scratch = pieces.copy(), inside.copy()
    for _ in range(period):
        marked = np.zeros(len(inside), np.int64)
        for words in later:
            marks = words.copy()
            _step(marker, inside, copies, marks, scratch)
            _step(circuit, inside, copies, words, scratch)
            for index in range(len(words)):
                if marked[index] & marks[index]:
                    return False
                marked[index] |= marks[index]
    difference = 0
    for piece in range(len(pieces)):
        for index in range(len(inside)):
            difference |= later[piece, index] ^ pieces[piece, index]
    return not difference


@register_jitable
def _step(
    circuit: int, inside: Integers, copies: Integers, words: Integers, scratch: Integers
) -> None:
    for index in range(len(copies)):
        copy, original = copies[index, 0], copies[index, 1]
        words[copy >> 6] |= (words[original >> 6] >> (original & 63) & 1) << (copy & 63)
    call(circuit, (words[1:], scratch[1:], len(words) - SPARE_WORDS))
    for index in range(len(words)):
        words[index] = scratch[index] & inside[index]


def clusters_of(cells: Integers, neighbours: Integers, is_busy: NDArray[np.bool_]) -> Integers:
    """A label for each of these cells, the same for those with a busy neighbour in common."""
    parents, labels = np.empty(len(neighbours), np.int64), cells.copy()
    for cell in range(len(neighbours)):
        parents[cell] = cell
    for cell in cells:
        for other in neighbours[cell]:
            if other >= 0 and is_busy[other]:
                parents[root(parents, other)] = root(parents, cell)
    for index in range(len(cells)):
        labels[index] = root(parents, cells[index])
    return labels
