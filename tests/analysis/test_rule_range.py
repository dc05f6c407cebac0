"""sl.rule_range, against flipping entries and running the pattern."""

import tracemalloc
from itertools import islice, product

import numpy as np
import pytest

import sparselife as sl
from sparselife.analysis import groups, stepping


@pytest.mark.parametrize(
    ("cells", "rule", "times"),
    [
        ("glider", "Life", 4),
        ("L", "Life", 4),
        ("2o!", "B026/S1", 8),
        ([(-1, 0), (0, 0), (1, 0)], "Life:T3,4", 4),
    ],
)
def test_an_entry_is_free_just_if_flipping_it_changes_nothing(cells, rule, times):
    pattern = sl.Pattern(cells, rule=rule)
    identity, rule = sl.identify(pattern), pattern.rule
    assert identity.after + identity.period <= times
    least, most = sl.rule_range(pattern)
    free = least.differences(most)
    assert least.grid == most.grid == rule.grid
    assert not any(least[entry] for entry in free)

    def history(rule):
        return list(islice(sl.generations(pattern, rule=rule), times + 1))

    assert history(least) == history(most) == history(rule)
    for entry in {(alive, n) for alive in (False, True) for n in range(256)} - set(free):
        flipped = rule.with_entry(*entry, not rule[entry])
        later = [sl.evolve(each, rule=flipped, engine="tally") for each in history(rule)[:-1]]
        assert later != history(rule)[1:], entry


@pytest.mark.parametrize("chunk_size", [1, 7, 1000])
@pytest.mark.parametrize("grid", ["", ":T12,12"])
def test_the_entries_used_are_those_of_a_dense_grid(monkeypatch, chunk_size, grid):
    monkeypatch.setattr(stepping, "_CHUNK_SIZE", chunk_size)
    pattern = sl.soup(12, 12, seed=1).replace(rule=f"Life{grid}")
    dense = pattern.to_dense().astype(int)
    assert dense.shape == (12, 12)
    dense = np.pad(dense, 1, "wrap") if grid else np.pad(dense, 2)
    weights = np.array([[1, 2, 4], [8, 256, 16], [32, 64, 128]])
    corners = product(range(len(dense) - 2), repeat=2)
    entries = {(dense[y : y + 3, x : x + 3] * weights).sum() for y, x in corners}
    assert groups.entries_used(pattern) == entries | {0}


def test_many_blocks_take_about_the_memory_that_identify_does():
    corners = 4 * np.indices((200, 200)).reshape(2, -1).T
    blocks = sl.Pattern(np.concatenate([corners + cell for cell in product((0, 1), repeat=2)]))
    peaks = []
    for function in (sl.identify, sl.rule_range):
        tracemalloc.start()
        function(blocks)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 2 * peaks[0]


def test_an_empty_pattern_uses_one_entry():
    least, most = sl.rule_range([])
    assert len(least.differences(most)) == 511


def test_a_pattern_that_does_not_repeat():
    with pytest.raises(ValueError, match="needs a pattern that repeats"):
        sl.rule_range(sl.evolve("gosper glider gun", 10**6))
