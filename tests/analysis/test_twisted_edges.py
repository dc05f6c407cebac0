"""Objects that lie across an edge where the grid is seen mirrored or turned."""

import pytest

import sparselife as sl


def across(grid, name, step):
    """The object on the grid, with its first row or column beyond the top or the left edge."""
    grid, pattern = sl.Rule(f"Life:{grid}").grid, sl.library[name]
    (left, _, _, top), (x_min, _, _, y_max) = grid.bounds, pattern.bounds
    x, y = (left - 1, step) if step < 0 else (step, top + 1)
    return [grid.beyond(*cell) for cell in pattern.moved(x - x_min, y - y_max)]


@pytest.mark.parametrize("grid", ["K30*,32", "K30,32*+1", "C30,32", "S32"])
@pytest.mark.parametrize("step", [-1, 2])
def test_they_have_their_names(grid, step):
    for name in ("block", "loaf", "toad"):
        found = sl.census(across(grid, name, step), rule=f"Life:{grid}")
        assert (found, found.settled) == ({name: 1}, True)


def test_a_shape_that_is_still_only_because_of_a_corner_has_no_name():
    corners = [(-16, 16), (15, -15)]
    assert sl.census(corners, rule="Life:C32,32") == {"ov_s2": 1}
