from hypothesis import given
from hypothesis import strategies as st
from support.dense import NEIGHBOURS

from sparselife import Rule
from sparselife.core import tally

L = [(2, 0), (1, 0), (0, 0), (0, 1)]


def test_the_l_goes_through_the_five_stages():
    entries = [entry for cell in L for entry in tally.expand(cell)]
    assert len(entries) == 36
    assert entries[:4] == [(1, 1), (2, 1), (3, 1), (1, 0)]
    counts = tally.tally(entries)
    assert len(counts) == 18
    assert counts[1, 1] == 4
    assert tally.select(counts, set(L)) == {(0, 1): 3, (0, 0): 3, (1, 0): 4, (1, -1): 3}
    assert tally.step(set(L)) == {(0, 1), (0, 0), (1, 0), (1, -1)}


def test_the_weighted_tally_is_the_neighbour_byte():
    for byte in range(256):
        neighbours = {cell for bit, cell in enumerate(NEIGHBOURS) if byte >> bit & 1}
        assert tally.weighted_tally(neighbours | {(0, 0)})[0, 0] == byte


@given(st.sets(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), max_size=30))
def test_the_four_forms_are_one_algorithm(population):
    expected = tally.step(population)
    assert tally.step_by_counts(population, {3}, {2, 3}) == expected
    assert tally.step_by_table(population, Rule("B3/S23")) == expected
    assert tally.step_on_background(population, False, Rule("B3/S23")) == (expected, False)
