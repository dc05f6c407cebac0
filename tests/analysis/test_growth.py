"""Guns and puffers, against the periods that LifeWiki gives them."""

import pytest

import sparselife as sl


@pytest.mark.parametrize(
    ("name", "growth", "period"),
    [
        ("gosper glider gun", "gun", 30),
        ("blinker puffer", "puffer", 8),
        pytest.param("b-52 bomber", "gun", 104, marks=pytest.mark.native),
        pytest.param("space rake", "puffer", 20, marks=pytest.mark.native),
    ],
)
def test_guns_and_puffers(name, growth, period):
    identity = sl.identify(name, budget=7 * period + 400)
    assert (identity.kind, identity.growth, identity.growth_period) == ("unknown", growth, period)
    assert str(identity) == f"{name}: {growth}, period {period}"


@pytest.mark.native
@pytest.mark.parametrize(
    ("name", "growth", "period", "budget"),
    [
        ("new gun", "gun", 46, 500),
        ("simkin glider gun", "gun", 120, 1000),
        ("move puffer", "puffer", 170, 1500),
        ("ten-cell growth", "puffer", 288, 2500),
        ("puffer train", "puffer", 140, 10_000),  # Its trail settles at generation 5,533.
        ("noah's ark", "puffer", 1344, 10_000),
    ],
)
def test_the_rest_of_the_library(name, growth, period, budget):
    assert str(sl.identify(name, budget=budget)) == f"{name}: {growth}, period {period:,}"


def test_an_oscillator_beside_a_gun_does_not_change_its_period():
    pattern = sl.library["gosper glider gun"].rotated(1) | sl.library["mold"].moved(-60, -60)
    assert str(sl.identify(pattern, budget=600)) == "gun, period 30"


def test_steady_growth_ends_the_run_early():
    identity = sl.identify("gosper glider gun")
    assert (identity.growth, identity.growth_period) == ("gun", 30)
    assert identity.pattern.generation < 500


def test_growth_that_stops_within_the_budget_does_not_end_the_run():
    # The eater is on the gliders' path, and the first one comes to it after 400 generations.
    gun = sl.library["gosper glider gun"]
    eater = sl.Pattern("2o$obo$2bo$2b2o!").moved(126, -112)
    identity = sl.identify(gun | eater, budget=1000)
    assert (identity.kind, identity.period, identity.growth) == ("oscillator", 30, None)
    assert identity.after > 300


@pytest.mark.parametrize(
    ("name", "budget"),
    [("max", 500), pytest.param("switch engine breeder", 10_000, marks=pytest.mark.native)],
)
def test_quadratic_growth(name, budget):
    identity = sl.identify(name, budget=budget)
    assert (identity.growth, identity.growth_period) == ("quadratic", None)
    assert str(identity) == f"{name}: quadratic growth"


def test_an_explosion_is_not_exactly_quadratic():
    assert sl.identify("r-pentomino", rule="Seeds", budget=300).growth is None


@pytest.mark.parametrize("name", ["switch engine", "highlife replicator", "b-heptomino", "pulsar"])
def test_what_is_neither(name):
    identity = sl.identify(name, budget=500)
    assert (identity.growth, identity.growth_period) == (None, None)
