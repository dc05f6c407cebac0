import json
import random
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.dense import dense_evolve
from support.golly import golly_evolve, needs_bgolly

import sparselife as sl

ENGINES = ["tally", "tiles", "hashlife"]
VECTORS = json.loads((Path(__file__).parents[1] / "vectors/evolutions.json").read_text())
EDGE = 2**52


def counts_rule(random):
    birth, survival = ("".join(n for n in "012345678" if random.random() < 0.4) for _ in "BS")
    return sl.Rule(f"B{birth}/S{survival}")


def positional_rule(random):
    return sl.Rule(random.randbytes(64))


def near_life_rule(random):
    alive, neighbours = random.random() < 0.5, random.randrange(256)
    life = sl.Rule("B3/S23")
    return life.with_entry(alive, neighbours, not life[alive, neighbours])


FAMILIES = [counts_rule, positional_rule, near_life_rule]


@pytest.mark.parametrize(
    ("case", "engine"),
    [
        pytest.param(case, engine, id=f"{case['name']}-{engine}")
        for case in VECTORS
        for engine in ENGINES
        if engine != "hashlife" or ":" not in case["rule"]
    ],
)
def test_vectors(case, engine):
    result = sl.evolve(case["cells"], case["times"], rule=case["rule"], engine=engine)
    assert sorted(map(list, result)) == sorted(case["result"])
    assert (result.background, result.generation) == (case["background"], case["times"])


@given(st.sampled_from(FAMILIES), st.integers(0, 2**32), st.booleans())
def test_all_engines_agree_with_the_dense_stepper(family, seed, background):
    draw = random.Random(seed)
    rule, times = family(draw), draw.randrange(15)
    # Near a corner of a tile, at every distance from which a burst could cross it.
    soup = sl.soup(4, 4, seed=seed).moved(draw.randint(48, 80), draw.randint(-16, 16))
    expected = dense_evolve(set(soup), bytes(rule), times, background)
    for engine in ENGINES:
        result = sl.evolve(soup.replace(background=background), times, rule=rule, engine=engine)
        assert (set(result), result.background) == expected


@needs_bgolly
@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("seed", range(12))
def test_random_soups_under_random_rules_agree_with_golly(family, seed):
    draw = random.Random(seed)
    rule, times = family(draw), draw.randint(30, 70)
    soup = sl.soup(90, 70, 0.4, seed).moved(draw.randint(-99, 99), draw.randint(-99, 99))
    # Golly starts on a live background under a rule that would keep it alive.
    start = soup.replace(background=rule[False, 0] and rule[True, 255])
    assert set(sl.evolve(start, times, rule=rule)) == golly_evolve(set(soup), str(rule), times)


@needs_bgolly
def test_a_soup_of_several_batches_agrees_with_golly():
    soup = sl.soup(800, 800, 0.375, seed=1)
    assert set(sl.evolve(soup, 100)) == golly_evolve(set(soup), "B3/S23", 100)


@pytest.mark.parametrize("engine", ENGINES)
def test_the_empty_plane_flashes_under_b0(engine):
    planes = [sl.evolve([], times, rule="B0/S", engine=engine) for times in range(3)]
    assert [plane.is_alive(5, -7) for plane in planes] == [False, True, False]


@pytest.mark.parametrize("engine", ENGINES)
def test_cells_far_apart(engine):
    glider = sl.library["glider"]
    fleet = glider | glider.moved(10**15, -(10**15)) | glider.moved(-(10**15), 1)
    assert sl.evolve(fleet, 400, engine=engine) == fleet.moved(100, -100)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("turns", range(4))
def test_the_plane_ends_with_an_error(engine, turns):
    glider = sl.library["glider"].moved(EDGE - 3, 0).rotated(turns)
    assert max(map(abs, sl.evolve(glider, 4, engine=engine).bounds)) == EDGE
    with pytest.raises(sl.LimitError, match=r"2\^52"):
        sl.evolve(glider, 8, engine=engine)


def test_evolve_keeps_the_attributes_and_counts_on():
    start = sl.Pattern("glider", rule="B2/S", generation=5)
    later = sl.evolve(start, 3)
    assert (later.name, later.rule, later.generation) == ("glider", start.rule, 8)
    assert later == sl.evolve(set(start), 3, rule="B2/S")
    assert sl.evolve(start, 0, rule="B3/S23").rule == sl.Rule("B3/S23")


def test_generations_start_with_the_pattern_itself():
    run = list(islice(sl.generations("glider", rule="B2/S"), 4))
    assert run == [sl.evolve("glider", times, rule="B2/S") for times in range(4)]
    assert [pattern.generation for pattern in run] == [0, 1, 2, 3]
    with pytest.raises(ValueError, match="glider"):
        sl.generations("glidr")


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"times": -1}, ValueError, "0 or more"),
        ({"times": 1.0}, TypeError, "integer"),
        ({"times": True}, TypeError, "integer"),
        ({"times": 2**53}, sl.LimitError, r"2\^53"),
        ({"engine": "hashlife", "rule": "B3/S23:T9,9"}, ValueError, "bounded grid"),
        ({"engine": "tile"}, ValueError, "'tiles'"),
    ],
)
def test_bad_requests(options, error, cause):
    with pytest.raises(error, match=cause):
        sl.evolve("glider", **options)


def test_the_tally_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr("sparselife.core.memory._budget", 100_000)
    with pytest.raises(sl.LimitError, match="cells in the tally"):
        sl.evolve("glider", 50, rule="B1/S1", engine="tally")
