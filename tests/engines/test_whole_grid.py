"""A grid held in one integer, against the tally and against tiles with copies of their edges."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.examples import examples

import sparselife as sl
from sparselife.engines.grids import whole_grid

GRIDS = ["P5,4", "T1,1", "T2,7", "T6+2,5", "T6,5-1", "K6*+1,4", "K5,4*", "C5,6", "S5"]


@examples(60)
@given(st.sampled_from(GRIDS), st.integers(0, 2**32), st.booleans(), st.integers(1, 70))
def test_any_rule_on_any_grid_agrees_with_the_tally(grid, seed, background, times):
    rule = sl.Rule.random(seed).with_grid(grid)
    start = sl.soup(9, 9, seed=seed).cropped(rule.grid.bounds)
    start = start.replace(rule=rule, background=background)
    assert whole_grid.suits(start, rule.grid, times)
    assert sl.evolve(start, times) == sl.evolve(start, times, engine="tally")


@pytest.mark.parametrize("grid", ["P200,150", "T200+7,150", "K200*,150"])
def test_a_crowded_grid_goes_as_far_at_once_as_tiles_do_in_short_steps(grid):
    start = stepped = sl.soup(200, 150, seed=1).replace(rule=f"B3/S23:{grid}")
    assert whole_grid.suits(start, start.rule.grid, 40)
    assert not whole_grid.suits(start, start.rule.grid, 8)
    for _ in range(5):
        stepped = sl.evolve(stepped, 8)
    assert sl.evolve(start, 40) == stepped
