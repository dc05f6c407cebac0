"""Patches that sleep and wake: numpy, the compiled loops, the tally and Golly must all agree."""

import random
import sys
from importlib import import_module

import pytest
from support.engines import without_numba
from support.examples import seeds
from support.golly import golly_evolve, needs_bgolly

import sparselife as sl
from sparselife.engines import costs
from sparselife.engines.tiles import bitmap, patch_arrays, tiles_of
from sparselife.engines.tiles.circuit import circuits_for
from sparselife.engines.tiles.patches import Patches

LIFE = sl.Rule("B3/S23")
ASH = ["block", "beehive", "blinker", "toad", "beacon", "pulsar", "pentadecathlon"]


@pytest.fixture(autouse=True)
def small_work_takes_the_paths_of_large(monkeypatch):
    monkeypatch.setattr(bitmap, "MAX_TIMES", 0)
    monkeypatch.setattr(costs, "LOADING_NUMBA", 0)
    monkeypatch.setattr(costs, "COMPILING_A_RULE", 0)
    monkeypatch.setattr(patch_arrays, "_CHUNK_SIZE", 7)
    if sys.platform == "emscripten":  # Pyodide has no Numba.
        return
    from sparselife.engines.tiles import patch_threads

    monkeypatch.setattr(patch_threads, "_SPARE_SLOTS", 1)
    monkeypatch.setattr(patch_threads, "_PATCHES_PER_CALL", 40)
    monkeypatch.setattr(patch_threads, "_WORK_PER_THREAD", 300)
    monkeypatch.setattr(patch_threads, "cores", lambda: 3)


def both_ways(pattern, times):
    compiled = sl.evolve(pattern, times, engine="tiles")
    with without_numba():
        assert sl.evolve(pattern, times, engine="tiles") == compiled
    return compiled


def ambush(draw, targets):
    """Ash about the corners of patches, and gliders that reach it long after it fell asleep."""
    cells = sl.Pattern()
    for _ in range(targets):
        x, y = 48 * draw.randint(-2, 2), 64 * draw.randint(-2, 2)
        distance = draw.randint(12, 40)
        glider = sl.library["glider"].moved(draw.randint(-3, 3) - distance, distance)
        scene = (sl.library[draw.choice(ASH)] | glider).rotated(draw.randrange(4))
        cells |= scene.moved(x + draw.randint(-10, 10), y + draw.randint(-10, 10))
    return cells


@pytest.mark.parametrize("seed", seeds(20))
def test_woken_ash_agrees_with_the_tally(seed):
    draw = random.Random(seed)
    start, times = ambush(draw, 2), draw.randint(150, 250)
    assert both_ways(start, times) == sl.evolve(start, times, engine="tally")


@needs_bgolly
@pytest.mark.parametrize("seed", range(12))
def test_long_runs_of_woken_ash_agree_with_golly(seed):
    draw = random.Random(seed)
    # One entry more or less makes it a rule of positions, in which most ash still settles.
    entry = draw.choice([n for n in range(256) if n.bit_count() in (4, 5, 6)])
    rule = LIFE.with_entry(True, entry, seed % 2 == 1)
    start, times = ambush(draw, 12).replace(rule=rule), draw.randint(500, 900)
    assert set(both_ways(start, times)) == golly_evolve(set(start), str(rule), times)


@pytest.mark.parametrize("seed", seeds(40))
def test_any_rule_on_either_background_agrees_with_the_tally(seed):
    draw = random.Random(seed)
    # Few entries that change a cell, so that much of it settles; and every kind of background.
    chance, negate = draw.choice([0.03, 0.1, 0.3]), seed % 2
    rule = sl.Rule.from_function(lambda alive, _: alive ^ negate ^ (draw.random() < chance))
    rule = rule.with_entry(False, 0, bool(seed & 2)).with_entry(True, 255, bool(seed & 4))
    soup = sl.soup(8, 8, seed=seed).moved(draw.randint(-12, 12), draw.randint(-12, 12))
    start = soup.replace(rule=rule, background=bool(seed & 8))
    times = draw.choice([8, 16, 24, draw.randint(1, 30)])
    assert both_ways(start, times) == sl.evolve(start, times, engine="tally")


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("rule", ["B1/S", "B2/S"])
def test_a_change_at_the_speed_of_light_wakes_each_patch_in_time(rule, turns):
    for offset in range(0, 64, 7):
        start = sl.Pattern([(0, 0), (0, 1)], rule=rule).rotated(turns).moved(offset, offset)
        assert both_ways(start, 17) == sl.evolve(start, 17, engine="tally")


@pytest.mark.parametrize("rule", ["B/S", "B/S012345678", "B012345678/S", "B012345678/S012345678"])
def test_rules_that_need_no_gates(rule):
    start = sl.soup(9, 9, seed=1).replace(rule=rule)
    assert both_ways(start, 19) == sl.evolve(start, 19, engine="tally")


@pytest.mark.parametrize(
    "module", ["patch_arrays", pytest.param("patch_threads", marks=pytest.mark.native)]
)
@pytest.mark.parametrize("rule", [LIFE, sl.Rule.from_function(lambda alive, _: not alive)])
def test_settled_patches_sleep(module, rule):
    run = import_module(f"sparselife.engines.tiles.{module}").run
    ash = sl.library["blinker"] | sl.library["block"].moved(200, 0)
    patches, circuits = Patches.of(tiles_of(ash)), circuits_for(rule, False, 8)
    assert patches.dirty.any()
    # Only sleep lets this end.
    assert set(map(tuple, run(patches, circuits, 10**15).tiles().coordinates())) == ash


def test_only_the_patches_near_a_change_stay_awake():
    blinkers = sl.Pattern([(x + n, y) for x in range(0, 999, 9) for y in (0, 70) for n in range(3)])
    cells = blinkers | sl.library["glider"].moved(20, -30)
    patches = patch_arrays.run(Patches.of(tiles_of(cells)), circuits_for(LIFE, False, 8), 1)
    assert (patches.dirty != 0).sum() == 1
