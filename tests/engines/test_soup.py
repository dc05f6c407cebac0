import numpy as np
import pytest

import sparselife as sl


def test_a_soup_is_centred_as_a_grid_is():
    assert sl.soup(8, 6, density=1).bounds == (-4, -2, 3, 3)
    assert sl.soup(7, 5, density=1).bounds == (-3, -2, 3, 2)
    assert sl.soup(0, 5) == sl.soup(5, 5, density=0) == set()


def test_the_seed_decides_the_cells_and_the_density_their_number():
    assert sl.soup(20, 20, seed=1) == sl.soup(20, 20, seed=1) != sl.soup(20, 20, seed=2)
    assert sl.soup(1500, 1000, 0.1, seed=1).population == pytest.approx(150_000, rel=0.01)


@pytest.mark.parametrize(("width", "height"), [(9, 5), (64, 64), (128, 129), (201, 70), (65, 254)])
def test_a_seed_means_the_same_draws_in_reading_order_at_any_size(width, height):
    dense = np.random.default_rng(7).random((height, width)) < 0.3
    expected = sl.Pattern.from_dense(dense).moved(-(width // 2), height // 2)
    assert list(sl.soup(width, height, 0.3, seed=7)) == list(expected)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((-1, 5), ValueError),
        ((5.0, 5), TypeError),
        ((5, 5, 50), ValueError),
        ((5, 5, float("nan")), ValueError),
        ((5, 5, "0.5"), TypeError),
        ((5, 5, 0.5, "seed"), TypeError),
        ((10**6, 10**6, 0), sl.LimitError),
        ((10**4, 10**4), sl.LimitError),
    ],
)
def test_bad_soups(arguments, error):
    with pytest.raises(error):
        sl.soup(*arguments)
