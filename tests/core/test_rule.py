import copy
import json
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sparselife import Rule

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/rules.json").read_text())
COUNTS_OR_FULL_MAP = re.compile(r"[BSbs0-8/]+|MAP.{86,88}")
LIFE = Rule("B3/S23")


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: case["text"][:16])
def test_vectors(case):
    spellings = [case["map"], bytes.fromhex(case["dead"] + case["live"])]
    if COUNTS_OR_FULL_MAP.fullmatch(case["text"]):
        spellings.append(case["text"])
    for rule in map(Rule, spellings):
        assert (rule.dead.hex(), rule.live.hex()) == (case["dead"], case["live"])
        assert rule.to_map() == case["map"]


@pytest.mark.parametrize(
    "text", ["b3s23", "S23/B3", "s32b3", "B3/23", "3/S23", "23/3", "S23/3", " B3 / S23\n", "23/B3"]
)
def test_every_spelling_of_life_has_one_canonical_text(text):
    assert str(Rule(text)) == "B3/S23"


@pytest.mark.parametrize(("text", "canonical"), [("/2", "B2/S"), ("2/", "B/S2"), ("B/S", "B/S")])
def test_either_side_may_be_empty(text, canonical):
    assert str(Rule(text)) == canonical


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


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("B9/S23", "only 8 neighbours"),
        ("B3/B2", "one B part and one S part"),
        ("B3", "one B part and one S part"),
        ("", "neither"),
        ("B3/S23:T40,30", "bounded grids"),
        (LIFE.to_map() + ":T40,30", "bounded grids"),
        ("B2-a/S12", "Hensel"),
        ("B2/S34H", "hexagonal"),
        ("B13/S012V", "von Neumann"),
        ("/2/3", "Generations"),
        ("B2/S/C3", "Generations"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("W110", "Wolfram"),
        ("WireWorld", "rule tables"),
        ("Maple", "rule tables"),
        ("MAPM5bMaQ", "86 characters, not 6"),
        (LIFE.to_map()[:-1] + "?", "character 89"),
        (bytes(63), "64 bytes"),
    ],
)
def test_refusals_name_the_cause(rule, cause):
    with pytest.raises(ValueError, match=cause):
        Rule(rule)


@given(st.text("BSbs/0123456789 :-HVMAPc٣", max_size=12))
def test_junk_is_a_rule_or_a_clear_error(text):
    try:
        outcome = str(Rule(text))
    except ValueError as error:
        outcome = str(error)
    assert re.fullmatch(r"B[0-8]*/S[0-8]*|.* is not a rule .*", outcome)


def test_wrong_types_and_entries():
    for mistake in (lambda: Rule(64), lambda: LIFE[3], lambda: LIFE[True, 1.0], lambda: LIFE[2, 1]):
        with pytest.raises(TypeError):
            mistake()
    with pytest.raises(ValueError, match="0 to 255"):
        LIFE[False, 256]
    with pytest.raises(AttributeError):
        LIFE.dead = bytes(32)
