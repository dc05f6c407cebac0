import pytest

import sparselife as sl

# The period, and how far the pattern moves in it.
REPEATING = {
    "block": (1, 0, 0),
    "beehive": (1, 0, 0),
    "blinker": (2, 0, 0),
    "toad": (2, 0, 0),
    "pulsar": (3, 0, 0),
    "pentadecathlon": (15, 0, 0),
    "glider": (4, 1, -1),
    "lightweight spaceship": (4, 2, 0),
}
# The generation from which the population stays the same, and that population.
SETTLING = {"r-pentomino": (1103, 116), "acorn": (5206, 633), "diehard": (130, 0), "L": (3, 6)}


@pytest.mark.parametrize("name", REPEATING)
def test_periods(name):
    period, dx, dy = REPEATING[name]
    returns = [sl.evolve(name, n) == sl.library[name].moved(dx, dy) for n in range(1, period + 1)]
    assert returns == [False] * (period - 1) + [True]


@pytest.mark.parametrize("name", SETTLING)
def test_lifespans(name):
    lifespan, population = SETTLING[name]
    last = sl.evolve(name, lifespan - 1)
    assert sl.evolve(last).population == sl.evolve(last, 101).population == population
    assert last.population != population or sl.evolve(last) != last


def test_the_gun_fires_a_glider_every_30_generations():
    gun = sl.library["gosper glider gun"]
    assert gun < sl.evolve(gun, 300)
    assert sl.evolve(gun, 300).population == 36 + 10 * 5


def test_every_pattern_is_proved_above():
    assert set(sl.library) == {*REPEATING, *SETTLING, "gosper glider gun"}


def test_the_l_is_where_the_tally_is_taught():
    assert sl.library["L"] == {(2, 0), (1, 0), (0, 0), (0, 1)}


def test_names_forgive_and_suggest():
    assert sl.library["Gosper_Glider-Gun"].author == "Bill Gosper"
    assert "R pentomino" in sl.library
    assert sl.library.get(3) is None
    with pytest.raises(KeyError, match="Did you mean 'gosper glider gun'"):
        sl.library["gun"]
    with pytest.raises(TypeError):
        sl.library["mine"] = sl.Pattern()
