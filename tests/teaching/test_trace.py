import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sparselife as sl

L = [(2, 0), (1, 0), (0, 0), (0, 1)]
NEIGHBOURS = [(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)]

populations = st.sets(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), max_size=30)
count_rules = st.builds(
    lambda birth, survival: f"B{''.join(birth)}/S{''.join(survival)}",
    st.sets(st.sampled_from("12345678")).map(sorted),
    st.sets(st.sampled_from("012345678")).map(sorted),
)


def reading_order(cells):
    return list(sl.Pattern(list(cells)))


def test_the_stages_of_the_l():
    t = sl.trace(L)
    assert list(t.population) == [(0, 1), (0, 0), (1, 0), (2, 0)]
    assert len(t.expanded) == 36
    assert t.expanded[:4] == [(-1, 2), (0, 2), (1, 2), (-1, 1)]
    assert t.expanded[-2:] == [(2, -1), (3, -1)]
    assert len(t.tally) == 18
    assert list(t.selected.items()) == [((0, 1), 3), ((0, 0), 3), ((1, 0), 4), ((1, -1), 3)]
    assert t.next == set(t.selected)
    assert t.next.generation == 1
    assert not t.bits
    assert repr(t) == "<Trace: population 4 -> expand 36 -> tally 18 -> select 4 -> next 4, B3/S23>"


@pytest.mark.parametrize(
    ("rule", "cell", "sentence"),
    [
        (None, (9, 9), "(9, 9) was never stamped, so it stays dead."),
        (None, (1, 1), "(1, 1) was stamped 4 times but is not alive, so it stays dead."),
        (None, (1, -1), "(1, -1) was stamped 3 times and is not alive, so it is born."),
        (None, (1, 0), "(1, 0) was stamped 4 times and is alive, so it survives."),
        (None, (2, 0), "(2, 0) was stamped twice and is alive, so it dies."),
        (None, np.array([3, 0]), "(3, 0) was stamped once and is not alive, so it stays dead."),
        ("B2/S", (2, 0), "(2, 0) was stamped twice but is alive, so it dies."),
    ],
)
def test_why_by_counts(rule, cell, sentence):
    assert sl.trace(L, rule).why(cell) == sentence


def test_why_by_bits():
    assert sl.trace(L, bits=True).why((1, 0)) == (
        "(1, 0) is alive and its neighbour byte is 25 (00011001). "
        "Entry 25 of the live table is 1, so it survives."
    )
    assert sl.trace(L, "B0/S").why((9, 9)) == (
        "(9, 9) is not alive and its neighbour byte is 0 (00000000). "
        "Entry 0 of the dead table is 1, so it is born."
    )


@given(populations, count_rules)
def test_counts_are_the_live_cells_of_each_square(cells, rule):
    t = sl.trace(cells, rule)
    assert list(t.tally) == reading_order(set(t.expanded))
    for (x, y), count in t.tally.items():
        assert count == sum(abs(x - a) <= 1 and abs(y - b) <= 1 for a, b in cells)
    assert t.next == sl.evolve(cells, rule=rule, engine="tiles")
    assert list(t.selected.items()) == [(cell, t.tally[cell]) for cell in t.next]


@given(populations, st.binary(min_size=64, max_size=64), st.booleans())
def test_bits_are_the_neighbour_bytes_under_any_rule(cells, rule, background):
    pattern = sl.Pattern(cells, rule=rule, background=background)
    t = sl.trace(pattern, bits=True)
    assert t.next == sl.evolve(pattern, engine="tiles")
    assert list(t.selected) == list(t.next)
    for x, y in [*t.tally, (50, 50)]:
        byte = sum(pattern.is_alive(x + dx, y + dy) << n for n, (dx, dy) in enumerate(NEIGHBOURS))
        entry = pattern.rule[pattern.is_alive(x, y), byte]
        assert t.tally.get((x, y), 0) ^ (255 * background) == byte
        assert re.search(rf"Entry {byte} of the \w+ table is {entry:d},", t.why((x, y)))


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        (sl.Pattern(L, rule="B03/S23"), "never stamped"),
        (sl.Pattern(L, background=True), "background is alive"),
        (sl.Pattern(L, rule=sl.Rule("B3/S23").with_entry(False, 1, True)), "where the neighbours"),
    ],
)
def test_bits_are_the_default_where_counts_cannot_say_it(pattern, cause):
    assert sl.trace(pattern).bits
    with pytest.raises(ValueError, match=cause):
        sl.trace(pattern, bits=False)


def test_bad_input():
    with pytest.raises(sl.LimitError, match="100,000"):
        sl.trace(sl.Pattern.from_dense(np.ones((11, 9091), bool)))
    with pytest.raises(TypeError, match="bits must be True or False"):
        sl.trace(L, bits="yes")
    with pytest.raises(TypeError, match="not a cell"):
        sl.trace(L).why((0.5, 1))
