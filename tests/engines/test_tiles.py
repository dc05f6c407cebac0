import tracemalloc
from contextlib import nullcontext

import numpy as np
import pytest
from support.engines import forget_memos, without_numba

import sparselife as sl
from sparselife.core import progress
from sparselife.engines import fast
from sparselife.engines.hashlife import memo
from sparselife.engines.tiles import patch_arrays, tiles_of
from sparselife.engines.tiles.circuit import circuit_for, circuits_for
from sparselife.engines.tiles.patches import Patches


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


@pytest.mark.native
@pytest.mark.parametrize("rule", ["B3/S23", "B2/S", "B03/S23", "B2ce3-a/S12k3"])
def test_machine_code_steps_and_wakes_patches_as_numpy_does(rule, monkeypatch):
    compiled = fast.load(fast.TILES)
    monkeypatch.setattr(compiled, "_SPARE_SLOTS", 1)  # So that pools fill up.
    monkeypatch.setattr(compiled, "_WORK_PER_THREAD", 100)
    monkeypatch.setattr(compiled, "_PATCHES_PER_CALL", 40)
    cells = sl.soup(150, 140, seed=1) | sl.soup(9, 9, seed=2).moved(-(2**40), 2**45)
    start = Patches.of(tiles_of(cells))
    for times, bursts in ((1, 1), (3, 1), (8, 12)):
        circuits = circuits_for(sl.Rule(rule), False, times)
        ours, theirs = (each.run(start, circuits, bursts) for each in (compiled, patch_arrays))
        for field in ("sort_keys", "rows", "dirty"):
            expected = getattr(theirs, field)[theirs.in_use()]
            assert np.array_equal(getattr(ours, field)[ours.in_use()], expected)


DOWN = sl.library["glider"].moved(5, -5)
UP = DOWN.rotated(2)


@pytest.fixture(params=["python", pytest.param("numba", marks=pytest.mark.native)])
def as_installed(request):
    """With an empty memo, and with Numba absent or loaded, so that no run pays for loading it."""
    forget_memos()
    if request.param == "numba":
        assert fast.load(fast.TILES)
        assert fast.load(fast.HASHLIFE)
    with without_numba() if request.param == "python" else nullcontext():
        yield


def peak_memory(pattern, engine="auto", calls=1):
    tracemalloc.start()
    with progress.hidden():  # On a slow machine a bar would appear, and importing it takes 2 MB.
        for _ in range(calls):
            pattern = sl.evolve(pattern, 1000, engine=engine)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


@pytest.mark.usefixtures("as_installed")
@pytest.mark.parametrize("engine", ["auto", "tiles"])
def test_two_gliders_fly_apart_in_constant_memory(engine):
    far = sl.evolve(DOWN | UP, 100_000)
    assert far == DOWN.moved(25_000, -25_000) | UP.moved(-25_000, 25_000)
    assert len(tiles_of(far).positions) <= 8
    assert peak_memory(far, engine) < 2 * peak_memory(DOWN | UP, engine) < 1_000_000


def test_two_gliders_do_not_fill_the_memo_call_by_call(monkeypatch):
    monkeypatch.setattr(memo, "_RUNS_KEPT", 2)
    forget_memos()
    with without_numba():
        assert peak_memory(DOWN | UP, calls=30) < 600_000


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
