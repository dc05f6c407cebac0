"""Values past 32 bits, which is all that numpy's default integer has under Pyodide."""

import numpy as np
import pytest

import sparselife as sl

GUN = sl.library["gosper glider gun"]
# Just inside 32 bits, so that a sum overflows; just outside; and near the end of the plane.
DISTANCES = [2**31 - 20, 2**32 + 5, 2**52 - 999]


@pytest.mark.parametrize("engine", ["auto", "hashlife"])
@pytest.mark.parametrize(("times", "population"), [(4000, 713), (10**9, 166_666_713)])
def test_the_guns_population(engine, times, population):
    assert sl.evolve(GUN, times, engine=engine).population == population


def test_a_quadtree_is_saved_whole_and_can_be_intersected():
    cells = set(sl.evolve(GUN, 4000, engine="tiles"))
    tree = sl.parse(sl.Pattern(cells).to_text("macrocell"))
    assert set(tree) == cells
    assert set(tree & GUN) == cells & set(GUN)
    stream = sl.evolve(GUN, 10**9 + 20, engine="hashlife")  # A multiple of the gun's period.
    assert sl.parse(stream.to_text("macrocell")).population == stream.population
    assert set(stream & GUN) == set(GUN)


@pytest.mark.parametrize("engine", ["tally", "tiles", "hashlife"])
@pytest.mark.parametrize("far", DISTANCES)
def test_distant_cells_evolve_and_are_listed(engine, far):
    near = sl.evolve(GUN, 70, engine="tally")
    later = sl.evolve(GUN | GUN.moved(far, -far), 70, engine=engine)
    expected = set(near) | {(x + far, y - far) for x, y in near}
    assert set(later) == expected
    assert np.asarray(later).dtype == np.int64
    assert later.bounds == (near.bounds[0], near.bounds[1] - far, near.bounds[2] + far, 0)
    assert set(later.cropped((far - 99, -far - 99, far + 99, 0))) == expected - set(near)
    assert set(later.rotated().flipped("x")) == {(y, x) for x, y in expected}


@pytest.mark.parametrize("format", ["rle", "macrocell", "life105", "life106"])
@pytest.mark.parametrize("far", DISTANCES)
def test_distant_cells_are_saved_and_read(format, far):
    for cells in ({(x + far, y - far) for x, y in GUN}, {(-far, far), (0, 0), (far, -far)}):
        assert set(sl.parse(sl.Pattern(cells).to_text(format))) == cells


def test_a_census_across_the_edge_of_the_largest_torus():
    side = 2 * 10**9
    block = [(x, y) for x in (-side // 2, side // 2 - 1) for y in (1 - side // 2, side // 2)]
    assert dict(sl.census(block, rule=f"B3/S23:T{side},{side}")) == {"block": 1}


def test_a_seed_gives_the_same_cells_on_every_platform():
    assert sl.soup(200, 200, seed=1).population == 20054
    assert sorted(sl.worksheet(1, seed=1).patterns[0]) == [
        (1, 0),
        (1, 3),
        (2, 0),
        (2, 1),
        (2, 2),
        (3, 1),
        (3, 2),
    ]
