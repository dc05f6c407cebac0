"""Looking an object up in a census or a search, whether or not there is one."""

import pickle
from collections import Counter

import pytest

import sparselife as sl


@pytest.fixture(scope="module")
def haul():
    return sl.search(3, size=6, seed=1)


@pytest.fixture(params=["census", "counts", "examples"])
def found(request, haul):
    """A mapping with blocks and no pulsar, and what it gives for an object that it lacks."""
    if request.param == "census":
        return sl.census(sl.evolve("r-pentomino", 1103)), 0
    return getattr(haul, request.param), 0 if request.param == "counts" else []


@pytest.mark.parametrize("label", ["pulsar", "Kok's Galaxy", "LWSS", "xq4_6frc", "ov_p1022"])
def test_an_absent_object_has_none_and_is_not_added(found, label):
    mapping, nothing = found
    before = dict(mapping)
    assert mapping[label] == nothing
    assert label not in mapping
    assert (label, nothing) not in mapping.items()
    assert (mapping.get(label), mapping.get(label, "none")) == (None, "none")
    assert mapping == before


def test_a_name_and_an_apgcode_find_the_same(found):
    mapping, _ = found
    [key] = {"block", "xs4_33"} & set(mapping)
    for label in ("block", "Block", "xs4_33"):
        assert mapping[label] == mapping.get(label) == dict(mapping)[key]
        assert label in mapping


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("glidr", "Did you mean 'glider'"),
        ("acorn", "'acorn' is not one"),
        ("traffic light", "counted as 4 blinkers"),
        (0, "0"),
    ],
)
def test_what_no_census_counts_is_an_error(found, label, words):
    mapping, _ = found
    with pytest.raises(KeyError, match=words):
        mapping[label]
    assert label not in mapping
    assert mapping.get(label, 0) == 0


def test_an_object_is_found_by_name_under_a_rule_that_gives_it_none():
    census = sl.census("glider", rule="HighLife")
    assert (list(census), census["glider"]) == (["xq4_153"], 1)


def test_a_searchs_counts_are_a_counter(haul):
    plain = Counter(dict(haul.counts))
    assert haul.counts + haul.counts == plain + plain
    assert pickle.loads(pickle.dumps(haul.counts)) == haul.counts.copy() == plain
