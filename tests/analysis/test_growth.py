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


@pytest.mark.parametrize(
    "name", ["max", "breeder", "switch engine", "highlife replicator", "b-heptomino", "pulsar"]
)
def test_what_is_neither(name):
    identity = sl.identify(name, budget=500)
    assert (identity.growth, identity.growth_period) == (None, None)
