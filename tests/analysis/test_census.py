"""sl.census: the objects are the whole pattern, and evolve as if each were alone."""

import pickle

import numpy as np
import pytest
from support.dense import dense_evolve

import sparselife as sl

BLOCK, GLIDER = sl.library["block"], sl.library["glider"]


def assert_is_a_split(pattern, census, times=(1, 2, 7, 64, 301)):
    parts = [each.pattern for each in census.objects]
    cells = [cell for part in [*parts, census.unsettled] for cell in part]
    assert sorted(cells) == sorted(pattern)
    assert sum(census.values()) == len(parts)
    for each in times if census.settled else ():
        apart = [cell for part in parts for cell in sl.evolve(part, each)]
        assert sorted(apart) == sorted(sl.evolve(pattern, each)), each


def test_the_r_pentomino():
    ash = sl.evolve("r-pentomino", 1103)
    census = sl.census(ash)
    assert str(census) == "8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship"
    assert (census["block"], census.settled, census.unsettled) == (8, True, set())
    assert pickle.loads(pickle.dumps(census)) == census
    assert_is_a_split(ash, census)


def test_one_generation_too_soon():
    pattern = sl.evolve("r-pentomino", 1102)
    census = sl.census(pattern)
    assert not census.settled
    assert repr(census).endswith("3 beehives, 1 boat, 1 loaf, 1 ship; 8 cells not settled>")
    assert_is_a_split(pattern, census)


def test_nothing():
    census = sl.census([])
    assert (str(census), census, census.settled) == ("nothing", {}, True)


@pytest.mark.parametrize(
    ("source", "times", "text"),
    [
        ("3o$bo!", 10, "4 blinkers"),
        ("3o$bo!", 11, "4 blinkers"),
        ("7o!", 14, "4 beehives"),
        ("2ob2o$2ob2o!", 0, "2 blocks"),
        ("xs6_39c", 0, "1 aircraft carrier"),
        ("xs12_raar", 0, "1 table on table"),
        ("xs9_178kc", 0, "1 of xs9_178kc"),
    ],
)
def test_neighbours_are_apart_unless_they_interact(source, times, text):
    assert str(sl.census(sl.evolve(source, times))) == text


@pytest.mark.parametrize(
    "name",
    [
        *("beacon", "pulsar", "pentadecathlon", "figure eight", "queen bee shuttle", "copperhead"),
        *("lightweight spaceship", "heavyweight spaceship", "twin bees shuttle"),
    ],
)
def test_an_object_is_whole_in_every_phase(name):
    for phase in range(min(15, sl.identify(name).period)):
        census = sl.census(sl.evolve(name, phase))
        assert (census, census.settled) == ({name: 1}, True), phase


def test_a_stray_spark_has_not_settled():
    census = sl.census(BLOCK | [(9, 9)])
    assert (census, census.unsettled, census.settled) == ({"block": 1}, {(9, 9)}, False)


@pytest.mark.parametrize("distance", [30, 10**12])
def test_a_glider_is_followed_to_what_it_will_hit_or_miss(distance):
    verdicts = set()
    for lane in range(-9, 10):
        near = GLIDER | BLOCK.moved(8 + lane, -8)
        misses = dense_evolve(set(near), bytes(near.rule), 80)[0] == near - GLIDER | GLIDER.moved(
            20, -20
        )
        census = sl.census(GLIDER | BLOCK.moved(distance + lane, -distance), budget=600)
        assert (census, census.settled) == ({"block": 1, "glider": 1}, misses), lane
        assert str(census).endswith("a collision may lie ahead") != misses
        verdicts.add(misses)
    assert verdicts == {True, False}


def test_oscillators_that_first_meet_after_the_watch():
    pairs = [sl.library["figure eight"].moved(x, y) for x, y in [(-11, 7), (-10, 7), (-4, 11)]]
    apart, colliding, joined = (pair | "pentadecathlon" for pair in pairs)
    assert sl.census(apart).settled
    assert_is_a_split(apart, sl.census(apart), times=range(1, 121))
    assert sl.evolve(colliding, 120) != colliding
    assert sl.census(colliding, budget=1500) == sl.census(apart)
    assert not sl.census(colliding, budget=1500).settled
    assert [each.period for each in sl.census(joined).objects] == [120]


def test_a_fleet_in_step_is_not_checked_ship_by_ship():
    fleet = [cell for x in range(20) for y in range(20) for cell in GLIDER.moved(8 * x, 8 * y)]
    census = sl.census(fleet, budget=1200)
    assert (census, census.settled) == ({"glider": 400}, True)


def test_a_period_longer_than_the_watch():
    bar = sl.Pattern("36o$36o!", rule="B36/S125")
    pattern = bar | [(200, 0), (201, 0)]
    census = sl.census(pattern)
    assert sorted(each.period for each in census.objects) == [1, 1022]
    assert (census, census.settled) == ({"ov_p1022": 1, "xs2_3": 1}, True)


def test_a_gun_has_not_settled_but_its_gliders_count():
    pattern = sl.evolve("gosper glider gun", 300)
    census = sl.census(pattern, budget=2000)
    assert (census, census.settled) == ({"glider": 10}, False)
    assert census.unsettled == sl.library["gosper glider gun"]


def test_the_ash_of_a_soup():
    ash = sl.evolve(sl.soup(96, 96, seed=3), 10_000)
    census = sl.census(ash)
    assert census.settled
    assert census["glider"]
    assert_is_a_split(ash, census, times=(1, 302))
    for each in census.objects:
        later, _ = dense_evolve(set(each.pattern), bytes(ash.rule), each.period)
        assert later == each.pattern.moved(*each.displacement)


def test_a_live_background():
    ash = sl.evolve("r-pentomino", 1103).replace(rule=sl.Rule("Life").reversed(), background=True)
    census = sl.census(ash)
    assert (census["xs4_33"], census["xq4_153"], len(census.objects)) == (8, 6, 25)


@pytest.mark.parametrize("grid", ["", ":T14,12", ":T12+3,12", ":K12*,14", ":P12,12", ":T0,12"])
def test_random_rules(grid):
    settled = 0
    for seed in range(12):
        rng = np.random.default_rng(seed)
        rule = sl.Rule(["B3/S23", "B36/S125", "B0123478/S01234678", "B0134/S0124"][seed % 4] + grid)
        for entry in rng.integers(1, 255, 4).tolist():
            rule = rule.with_entry(True, entry, not rule[True, entry])
        pattern = sl.evolve(sl.soup(12, 12, 0.3, seed), 80, rule=rule)
        census = sl.census(pattern, budget=4000)
        assert_is_a_split(pattern, census, times=(1, 2, 7, 64))
        settled += bool(census and census.settled)
    assert settled


@pytest.mark.parametrize("grid", ["T16,14", "T16+3,14", "T16,14-5"])
def test_a_spaceship_is_whole_as_it_crosses_an_edge(grid):
    for times in range(12, 22):
        ship = sl.evolve("lightweight spaceship", times, rule=f"Life:{grid}")
        assert sl.census(ship, budget=600) == {"lightweight spaceship": 1}, times


def test_a_block_in_four_corners():
    census = sl.census(
        [(-5, -4), (4, -4), (-5, 5), (4, 5), (0, 0), (0, 1), (0, 2)], rule="Life:T10,10"
    )
    assert (census, census.settled) == ({"block": 1, "blinker": 1}, True)


def test_a_glider_has_not_settled_if_a_wall_is_ahead():
    assert sl.census("glider", rule="Life:T20,20").settled
    boxed = sl.census("glider", rule="Life:P200,200")
    assert (boxed, boxed.settled) == ({"glider": 1}, False)


def test_too_much_is_refused():
    with pytest.raises(sl.LimitError, match="cells is past the budget of 20,000"):
        sl.census(sl.evolve("gosper glider gun", 10**9))
    with pytest.raises(sl.LimitError, match="next generations is past the budget of 300"):
        sl.census(sl.soup(10, 10, seed=1), rule="Seeds", budget=300)


@pytest.mark.native
@pytest.mark.parametrize(("rule", "times"), [("Life", 2500), ("Life", 20_000)])
def test_leaving_out_quiet_ash_changes_nothing(rule, times, monkeypatch):
    pattern = sl.evolve(sl.soup(180, 180, seed=2), times, rule=rule)
    # A glider on its way in, which must still find what it hits.
    pattern |= GLIDER.moved(-100, 100)
    quick = sl.census(pattern)
    monkeypatch.setattr("sparselife.analysis.census._MANY_CELLS", 10**9)
    thorough = sl.census(pattern)
    assert pattern.population > 1000
    assert (quick.objects, quick.settled) == (thorough.objects, thorough.settled)


@pytest.mark.native
def test_as_much_ash_as_a_soup_of_2048_leaves():
    ash = sl.evolve(sl.soup(256, 256, seed=2), 20_000).cropped((-200, -200, 200, 200))
    ash -= sl.census(ash).unsettled  # What the cropping cut.
    cells = [np.asarray(ash.moved(410 * x, 410 * y)) for x in range(8) for y in range(8)]
    census = sl.census(np.concatenate(cells))
    assert census.settled
    assert census == {label: 64 * count for label, count in sl.census(ash).items()}
    assert 64 * ash.population > 125_000
