import tracemalloc

import numpy as np
import pytest

import sparselife as sl
from sparselife.engines.tiles import tiles_of
from sparselife.engines.tiles.circuit import circuit_for


def test_the_layout_of_bits():
    stored = tiles_of(sl.Pattern([(3, 2), (63, 2), (-1, -64), (500, 500)]) - {(500, 500)})
    assert (stored.positions.dtype, stored.rows.dtype) == (np.int64, np.uint64)
    assert stored.positions.tolist() == [[0, 0], [-1, -1]]
    assert np.argwhere(stored.rows).tolist() == [[0, 2], [1, 0]]
    assert stored.rows[stored.rows != 0].tolist() == [2**3 + 2**63, 2**63]


def test_life_takes_as_many_gates_as_the_manual_says():
    assert len(circuit_for(sl.Rule("Life"), False).program) == 29


def test_no_tile_is_empty():
    pattern = sl.evolve(sl.library["block"].moved(10, 10) | {(500, 500)})
    assert tiles_of(pattern).positions.tolist() == [[0, 0]]
    for nothing in (pattern - pattern, pattern.cropped((0, 0, 1, 1)), sl.Pattern()):
        assert (tiles_of(nothing).positions.shape, tiles_of(nothing).rows.shape) == (
            (0, 2),
            (0, 64),
        )


def test_one_conversion_serves_every_relabelled_copy():
    pattern = sl.soup(10, 10, seed=1)
    relabelled = pattern.replace(generation=9)
    assert tiles_of(pattern) is tiles_of(relabelled)


def test_two_gliders_fly_apart_in_constant_memory():
    down = sl.library["glider"].moved(5, -5)
    up = down.rotated(2)

    def peak_memory(pattern):
        tracemalloc.start()
        sl.evolve(pattern, 1000, engine="tiles")
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return peak

    far = sl.evolve(down | up, 100_000)
    assert far == down.moved(25_000, -25_000) | up.moved(-25_000, 25_000)
    assert len(tiles_of(far).positions) <= 8
    assert peak_memory(far) < 2 * peak_memory(down | up) < 1_000_000


@pytest.mark.parametrize(
    ("cells", "rule"), [("pulsar", None), ("diehard", None), ([], "B0/S"), ([], "B0/S8")]
)
def test_a_settled_pattern_skips_to_the_end(cells, rule):
    late = sl.evolve(cells, 6 * 10**14 + 1, rule=rule)
    assert late == sl.evolve(cells, 6 * 30 + 1, rule=rule, engine="tally")


def test_growth_stops_at_the_memory_limit(monkeypatch):
    monkeypatch.setattr("sparselife.core.memory._budget", 20 * 4096)
    with pytest.raises(sl.LimitError, match="memory budget is 81,920 bytes"):
        sl.evolve([(0, 0)], 1000, rule="B1/S012345678", engine="tiles")
    with pytest.raises(sl.LimitError, match="21 tiles"):
        sl.evolve([(64 * n, 0) for n in range(21)])
