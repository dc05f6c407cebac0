"""sl.rule_range, against flipping entries and running the pattern."""

from itertools import islice

import pytest

import sparselife as sl


@pytest.mark.parametrize(
    ("cells", "rule", "times"),
    [
        ("glider", "Life", 4),
        ("L", "Life", 4),
        ("2o!", "B026/S1", 8),
        ([(-1, 0), (0, 0), (1, 0)], "Life:T3,4", 4),
    ],
)
def test_an_entry_is_free_just_if_flipping_it_changes_nothing(cells, rule, times):
    pattern = sl.Pattern(cells, rule=rule)
    identity, rule = sl.identify(pattern), pattern.rule
    assert identity.after + identity.period <= times
    least, most = sl.rule_range(pattern)
    free = least.differences(most)
    assert least.grid == most.grid == rule.grid
    assert not any(least[entry] for entry in free)

    def history(rule):
        return list(islice(sl.generations(pattern, rule=rule), times + 1))

    assert history(least) == history(most) == history(rule)
    for entry in {(alive, n) for alive in (False, True) for n in range(256)} - set(free):
        flipped = rule.with_entry(*entry, not rule[entry])
        later = [sl.evolve(each, rule=flipped, engine="tally") for each in history(rule)[:-1]]
        assert later != history(rule)[1:], entry


def test_a_pattern_that_does_not_repeat():
    with pytest.raises(ValueError, match="needs a pattern that repeats"):
        sl.rule_range(sl.evolve("gosper glider gun", 10**6))
