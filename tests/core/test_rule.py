import copy
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.dense import NEIGHBOURS
from support.examples import examples

from sparselife import Pattern, Rule, evolve, soup

rules = st.integers(0, 10**6).map(Rule.random)
LIFE = Rule("B3/S23")


@given(st.binary(min_size=64, max_size=64))
def test_any_rule_survives_text_bytes_pickle_and_copy(tables):
    rule = Rule(tables)
    assert bytes(rule) == rule.dead + rule.live == tables
    twins = [Rule(str(rule)), Rule(rule.to_map()), Rule(rule), copy.deepcopy(rule)]
    assert {rule, *twins, pickle.loads(pickle.dumps(rule))} == {rule}


def test_life_sets_56_dead_entries_and_84_live():
    assert [sum(LIFE[alive, n] for n in range(256)) for alive in (False, True)] == [56, 84]


def test_with_entry_changes_one_entry_of_a_copy():
    changed = LIFE.with_entry(True, 1, True)
    assert [(a, n) for a in (0, 1) for n in range(256) if changed[a, n] != LIFE[a, n]] == [(1, 1)]
    assert changed != LIFE
    assert str(changed).startswith("MAP")
    assert changed.with_entry(True, 1, False) == LIFE


def test_wrong_types_and_entries():
    for mistake in (lambda: Rule(64), lambda: LIFE[3], lambda: LIFE[True, 1.0], lambda: LIFE[2, 1]):
        with pytest.raises(TypeError):
            mistake()
    with pytest.raises(ValueError, match="0 to 255"):
        LIFE[False, 256]
    with pytest.raises(AttributeError):
        LIFE.dead = bytes(32)
    with pytest.raises(ValueError, match="64 bytes"):
        Rule(bytes(63))


def test_a_function_of_the_count_gives_life():
    assert Rule.from_function(lambda alive, n: n.count == 3 or (alive and n.count == 2)) == LIFE


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("top_left", (1, -1)),
        ("top", (0, -1)),
        ("top_right", (-1, -1)),
        ("left", (1, 0)),
        ("right", (-1, 0)),
        ("bottom_left", (1, 1)),
        ("bottom", (0, 1)),
        ("bottom_right", (-1, 1)),
    ],
)
def test_copying_a_neighbour_moves_a_cell_away_from_it(name, move):
    rule = Rule.from_function(lambda alive, n: getattr(n, name))
    assert evolve([(0, 0)], rule=rule) == {move}


@given(rules)
@examples(10)
def test_a_function_may_use_the_byte_itself(rule):
    assert Rule.from_function(lambda alive, n: rule[alive, n] and n + 1) == rule


def test_a_function_that_returns_nothing_is_a_mistake_but_one_that_falls_through_is_not():
    with pytest.raises(TypeError, match="`return` missing"):
        Rule.from_function(lambda alive, n: None)
    assert Rule.from_function(lambda alive, n: alive or None) == Rule("B/S012345678")


@given(rules, st.permutations(NEIGHBOURS))
@examples(25)
def test_tables_in_any_order_say_what_a_cell_does(rule, order):
    tables = rule.tables(order)
    bits = [np.unpackbits(np.frombuffer(table, np.uint8), bitorder="little") for table in tables]
    for index in range(256):
        byte = sum(1 << NEIGHBOURS.index(order[bit]) for bit in range(8) if index >> bit & 1)
        assert [table[index] for table in bits] == [rule[False, byte], rule[True, byte]]
    assert Rule.from_tables(*tables, order) == Rule.from_tables(*bits, np.array(order)) == rule
    assert rule.tables() == rule.tables(NEIGHBOURS) == (rule.dead, rule.live)


@pytest.mark.parametrize(
    ("mistake", "error", "cause"),
    [
        (lambda: LIFE.tables(NEIGHBOURS[1:]), ValueError, r"\(-1, 1\) is missing"),
        (lambda: LIFE.tables([*NEIGHBOURS[:7], (0, 0)]), ValueError, r"\(1, -1\) is missing"),
        (lambda: LIFE.tables([*NEIGHBOURS, (0, 1)]), ValueError, "more than eight"),
        (lambda: LIFE.tables(range(8)), TypeError, "eight neighbours"),
        (lambda: LIFE.tables(None), TypeError, "eight neighbours"),
        (lambda: Rule.from_tables(bytes(31), bytes(33)), ValueError, "dead table .* not 31 bytes"),
        (lambda: Rule.from_tables(bytes(32), [0] * 32), ValueError, "live table"),
        (lambda: Rule.from_tables("0" * 256, bytes(32)), TypeError, "dead table"),
        (lambda: Rule.from_tables({7, 11}, bytes(32)), TypeError, "not a set"),
        (lambda: Rule.from_tables([2] * 256, bytes(32)), TypeError, "True or False"),
        (lambda: Rule.from_function("B3/S23"), TypeError, "function"),
        (lambda: Rule.random(density=1.5), ValueError, "density"),
        (lambda: Rule.random(density=float("nan")), ValueError, "density"),
        (lambda: Rule.random(symmetry="both"), ValueError, "'rotation', 'all'"),
        (lambda: Rule.random(1.5), TypeError, "seed"),
        (lambda: LIFE.rotated(0.5), TypeError, "quarter_turns"),
        (lambda: LIFE.flipped("z"), ValueError, "axis"),
    ],
)
def test_bad_arguments_name_the_cause(mistake, error, cause):
    with pytest.raises(error, match=cause):
        mistake()


def test_random_rules_follow_their_seed_and_density():
    assert Rule.random(1) == Rule.random(1) != Rule.random(2)
    assert Rule.random() != Rule.random()
    assert Rule.random(density=0) == Rule("B/S")
    assert bytes(Rule.random(density=1)) == b"\xff" * 64
    tables = b"".join(bytes(Rule.random(seed, density=0.2)) for seed in range(20))
    assert int.from_bytes(tables).bit_count() / (20 * 512) == pytest.approx(0.2, abs=0.02)


@pytest.mark.parametrize(
    ("symmetry", "mirrors", "turns", "family"),
    [
        ("none", False, False, "positional"),
        ("mirror", True, False, "positional"),
        ("rotation", False, True, "positional"),
        ("all", True, True, "isotropic"),
    ],
)
def test_a_random_rule_has_its_symmetry_and_no_more(symmetry, mirrors, turns, family):
    rule = Rule.random(3, symmetry=symmetry)
    assert (rule.flipped("x") == rule, rule.rotated() == rule) == (mirrors, turns)
    assert (rule.flipped("y") == rule) == (symmetry == "all")
    assert rule.family == family


@given(rules, st.integers(-5, 5), st.sampled_from("xy"))
@examples(15)
def test_evolving_commutes_with_turning_flipping_and_reversal(rule, turns, axis):
    start = soup(9, 7, seed=1)
    end = evolve(start, 3, rule=rule)
    assert evolve(start.rotated(turns), 3, rule=rule.rotated(turns)) == end.rotated(turns)
    assert evolve(start.flipped(axis), 3, rule=rule.flipped(axis)) == end.flipped(axis)
    negative = evolve(Pattern(start, background=True), 3, rule=rule.reversed())
    assert negative == Pattern(end, background=not end.background)


def test_well_known_reversals_families_and_names():
    assert LIFE.reversed() == Rule("AntiLife")
    assert Rule("Day & Night").reversed() == Rule("Day & Night")
    families = [Rule(text).family for text in ("B/S", "Life", "tlife", "B1/SV", "B2/S34H")]
    assert families == ["counts", "counts", "isotropic", "isotropic", "positional"]
    assert [Rule(text).name for text in ("23/36", "move", "B3/S2")] == ["HighLife", "Morley", None]
