"""Rules drawn at random, and rules near another."""

import pickle

import pytest

from sparselife import Rule

LIFE = Rule("Life")


def test_random_count_rules_with_and_without_b0():
    rules = [Rule.random(seed, symmetry="counts") for seed in range(40)]
    assert {rule.family for rule in rules} == {"counts"}
    assert len(set(rules)) == 40
    assert {rule[False, 0] for rule in rules} == {True, False}
    for seed, rule in enumerate(rules):
        assert Rule.random(seed, symmetry="counts", b0=False) == rule.with_entry(False, 0, False)


@pytest.mark.parametrize("n", [0, 1, 5, 512])
def test_mutated_flips_that_many(n):
    torus = LIFE.with_grid("T8,8")
    mutant = torus.mutated(n, seed=n)
    flipped = [(a, b) for a in (False, True) for b in range(256) if mutant[a, b] != LIFE[a, b]]
    assert (len(flipped), mutant.differences("Life"), mutant.grid) == (n, flipped, torus.grid)
    assert mutant == torus.mutated(n, seed=n)


def test_mutated_keeps_a_symmetry():
    for seed in range(10):
        assert LIFE.mutated(symmetry="counts", seed=seed).family == "counts"
        mutant = LIFE.mutated(3, symmetry="all", seed=seed)
        assert LIFE != mutant == mutant.rotated() == mutant.flipped("x")
    assert len(LIFE.mutated(102, symmetry="all").differences(LIFE)) == 512
    with pytest.raises(ValueError, match="there are 102 to flip, not 103"):
        LIFE.mutated(103, symmetry="all")


def test_a_near_rule_is_shown_by_its_neighbour():
    near = LIFE.with_entry(True, 3, False).with_grid("T8,8")
    assert repr(near) == "Rule('Life:T8,8').with_entry(True, 3, False)"
    assert str(near).startswith("MAP")
    assert repr(Rule("B38/S23")) == "Rule('B38/S23')"
    for n in (2, 8, 9):
        mutant = Rule("Diamoeba").mutated(n, seed=1)
        assert ("Diamoeba" in repr(mutant)[:15]) == (n <= 8)
        assert eval(repr(mutant)) == pickle.loads(pickle.dumps(mutant)) == mutant
