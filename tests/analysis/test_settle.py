"""sl.settle, against LifeWiki's lifespans and a naive search."""

import pickle

import pytest

import sparselife as sl


@pytest.mark.parametrize(
    ("name", "lifespan"),
    [
        ("block", 0),
        ("glider", 0),
        ("L", 3),
        ("diehard", 130),
        ("b-heptomino", 148),
        ("pi-heptomino", 173),
        ("thunderbird", 243),
        ("r-pentomino", 1103),
        pytest.param("acorn", 5206, marks=pytest.mark.native),
        pytest.param("rabbits", 17_331, marks=pytest.mark.native),
    ],
)
def test_lifespans(name, lifespan):
    result = sl.settle(name)
    assert (result.lifespan, result.pattern.generation) == (lifespan, lifespan)
    assert result.pattern == sl.evolve(name, lifespan)
    assert result.census.settled
    assert sum(each.pattern.population for each in result.census.objects) == len(result.pattern)


def test_words_and_pickle():
    result = pickle.loads(pickle.dumps(sl.settle("L")))
    assert repr(result) == "<Settlement: 1 beehive after 3 generations>"
    assert str(sl.settle("diehard")) == "nothing after 130 generations"


def test_the_limit_is_exact_and_counts_from_the_cells_given():
    later = sl.evolve("pi-heptomino", 23)
    assert sl.settle(later, limit=150).lifespan == 150
    short = sl.settle(later, limit=149)
    assert (short.lifespan, short.pattern.generation, short.census.settled) == (None, 172, False)


def test_a_gun_reaches_the_limit():
    result = sl.settle("gosper glider gun", limit=30_000)
    assert result.lifespan is None
    assert str(result) == "not settled by generation 30,000, with 5,036 cells"


def test_an_explosion_is_given_up():
    result = sl.settle([(0, 0)], rule="B12345678/S012345678")
    assert (result.lifespan, result.pattern.generation) == (None, 240)


def test_a_distant_collision_is_waited_for():
    def with_block(distance):
        return sl.library["glider"] | sl.library["block"].moved(distance, -distance)

    near, far = sl.settle(with_block(10)), sl.settle(with_block(510).moved(2**50, -(2**50)))
    assert (far.lifespan, far.census) == (near.lifespan + 4 * 500, near.census)


@pytest.mark.parametrize("rule", ["B36/S125", "B017/S1", "B0123478/S34678", "Life:T12,12"])
def test_with_no_ship_leaving_it_is_when_the_whole_repeats(rule):
    compared = 0
    for seed in range(4):
        soup = sl.Pattern(sl.soup(6, 6, seed=seed), rule=rule)
        if (after := sl.identify(soup, budget=600).after) is not None:
            assert sl.settle(soup).lifespan == after, seed
            compared += 1
    assert compared


def test_a_glider_on_a_grid():
    assert sl.settle("glider", rule="Life:T20,20").lifespan == 0
    boxed = sl.settle("glider", rule="Life:P20,20")
    assert (boxed.lifespan, boxed.census) == (
        sl.identify("glider", rule="Life:P20,20").after,
        {"block": 1},
    )


@pytest.mark.parametrize(
    ("limit", "error"), [(-1, ValueError), (1e5, TypeError), (2**60, sl.LimitError)]
)
def test_a_bad_limit(limit, error):
    with pytest.raises(error):
        sl.settle("glider", limit=limit)
