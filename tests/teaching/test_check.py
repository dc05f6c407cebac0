"""sl.check passes what is right, and names the slip in what is not."""

import html
import itertools
import re
from collections import Counter
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import students as s
from support.dense import NEIGHBOURS, dense_evolve
from support.examples import examples

import sparselife as sl

L = {(2, 0), (1, 0), (0, 0), (0, 1)}
# Life, and a birth from the top and top-left neighbours: no turn or mirror leaves it the same.
LOPSIDED = sl.Rule("B3/S23").with_entry(False, 0b011, True)


def under(rule):
    return lambda population: dense_evolve(population, bytes(sl.Rule(rule)), 1)[0]


@pytest.mark.parametrize(
    ("stage", "function"),
    [
        ("step", s.by_tally),
        ("step", s.by_classic_rules),
        ("step", s.by_generator_of_lists),
        ("step", s.by_complex_numbers),
        ("step", s.by_array),
        ("step", sl.evolve),
        ("expand", s.around),
        ("expand", lambda cell: itertools.product(*(range(n - 1, n + 2) for n in cell))),
        ("tally", Counter),
        ("tally", s.tally_by_hand),
        ("tally", lambda entries: [(cell, entries.count(cell)) for cell in set(entries)]),
        ("select", s.kept),
        ("select", lambda counts, population: [c for c in counts if s.lives(c, population)]),
        ("evolve", s.repeated),
        ("evolve", s.recursive),
    ],
)
def test_right_answers_pass(stage, function):
    report = sl.check(function, stage=stage)
    report.require()
    assert report.passed
    assert report
    assert (report.counterexample, report.missing, report.extra) == (None, set(), set())


SLIPS = [
    ("step", s.leaves_itself_out, "itself is left out of the stamp"),
    ("step", s.four_without_alive, 'count of 4 without "and alive"'),
    ("step", s.own_neighbour, "its own neighbour"),
    ("step", s.in_place, "It updates in place"),
    ("step", s.in_place_on_a_copy, "It updates in place"),
    ("step", s.in_place_around_each_cell, "Begin with one cell"),
    ("step", s.deaths_and_then_births, "in place"),
    ("step", s.removes_while_looping, "in place while looping"),
    ("step", s.overwrites_its_argument, "changes its argument"),
    ("step", s.on_a_fixed_range, "bounded grid"),
    ("step", partial(s.on_a_fixed_range, low=-12, high=12), "bounded grid"),
    ("step", lambda p: {(x, y) for x, y in s.by_tally(p) if x >= 0 and y >= 0}, "bounded grid"),
    ("step", s.on_a_list_of_lists, "wraps around"),
    ("step", s.on_a_torus, "wraps around"),
    ("step", s.without_a_margin, "margin of one"),
    ("step", partial(s.by_array, margin=0), "margin of one"),
    ("step", s.rows_and_columns, "x and y swapped"),
    ("step", lambda p: s.kept(s.stamped((y, x) for x, y in p), p), "x and y swapped in one"),
    ("step", lambda p: {(x + 1, y + 1) for x, y in s.by_tally(p)}, "in the wrong place"),
    ("step", s.in_place_with_no_return, "its argument in place"),
    ("step", lambda p: s.kept(s.stamped([p.pop() for _ in set(p)]), p), "also changes its arg"),
    ("step", s.returns_inside_the_loop, "inside the loop"),
    ("step", s.forgets_lonely_cells, "no neighbours"),
    ("step", s.needs_a_cell, "no cells"),
    ("evolve", s.needs_a_generation, "when times is 0"),
    ("tally", s.adds_to_a_plain_dict, "counts.get(entry, 0)"),
    ("step", lambda p: s.kept(Counter(list(s.around(c)) for c in p), p), "counts a list"),
    ("step", lambda p: {c for c in p if s.lives(c, p)}, "No cell is ever born"),
    ("step", lambda p: p | set(s.by_tally(p)), "No cell ever dies"),
    ("step", lambda p: p, "unchanged"),
    ("step", lambda p: s.kept(Counter(set(s.stamped(p))), p), "always empty"),
    ("step", lambda p: s.by_tally(L), "same answer whatever"),
    ("step", lambda p: s.kept(s.stamped(p, s.NINE[:-1]), p), "neighbour at (-1, -1) from"),
    ("step", under("B36/S23"), "dead cell with 6 live neighbours (stamped 6 times) stays dead"),
    ("step", under("B3/S238"), "8 live neighbours"),
    ("step", lambda p, times: p, "calls it as step(population)"),
    ("expand", partial(s.around, offsets=s.EIGHT), "itself is left out of the stamp"),
    ("expand", lambda cell: s.around(cell[::-1]), "x and y swapped"),
    ("expand", lambda cell: s.NINE, "Add each offset"),
    ("expand", lambda cell: [cell, *s.around(cell)], "twice"),
    ("expand", lambda cell: s.around(cell, itertools.product(range(-1, 1), repeat=2)), "range("),
    ("expand", lambda cell: [c for c in s.around(cell) if min(c) >= 0], "bounded grid"),
    ("expand", lambda cell: [(x % 10, y % 10) for x, y in s.around(cell)], "wraps around"),
    ("tally", lambda entries: dict.fromkeys(entries, 1), "repeats are lost"),
    ("tally", lambda entries: {c: entries.count(c) - 1 for c in entries}, "one too low"),
    ("tally", lambda entries: Counter(entries.pop() for _ in entries[:]), "changes its argument"),
    ("select", lambda counts, p: {c for c in counts if counts[c] in (3, 4)}, '"and alive"'),
    ("select", lambda counts, p: {c for c in p if counts[c] in (3, 4)}, "No cell is ever born"),
    ("select", lambda counts, p: {c for c in counts if counts[c] == 3}, "(stamped 4 times) survi"),
    ("evolve", lambda p, times: s.repeated(p, times - 1), "one step too few"),
    ("evolve", lambda p, times: s.repeated(p, times + 1), "one step too many"),
    ("evolve", lambda p, times: s.by_tally(p) if times else p, "whatever times is"),
    ("evolve", lambda p, times: s.repeated(p, times or 1), "After 0 generations"),
    ("evolve", partial(s.repeated, step=s.four_without_alive), '"and alive"'),
]


@pytest.mark.parametrize(("stage", "function", "hint"), SLIPS)
def test_a_slip_is_named(stage, function, hint):
    report = sl.check(function, stage=stage)
    assert not report.passed
    assert hint in report.hint
    assert html.escape(report.hint) in re.sub("</?code>", "`", report._repr_html_())


@pytest.mark.parametrize("make", [s.with_one_tally_for_all_calls, s.with_one_result_for_all_calls])
def test_memory_between_calls_is_named(make):
    assert "remembers earlier calls" in sl.check(make()).hint


@pytest.mark.parametrize(
    ("function", "size"),
    [
        (s.four_without_alive, 4),
        (s.leaves_itself_out, 3),
        (s.forgets_lonely_cells, 1),
        (s.rows_and_columns, 3),
        (under("B3/S238"), 9),
        (lambda population: s.by_tally(population) if len(population) < 20 else (), 20),
    ],
)
def test_the_counterexample_is_smallest_and_true(function, size):
    report = sl.check(function)
    assert len(report.counterexample) == size
    expected, returned = set(sl.evolve(report.counterexample)), set(function(*report.arguments))
    assert (report.missing, report.extra) == (expected - returned, returned - expected)
    assert report.missing or report.extra


def test_a_far_failure_is_brought_to_the_edge_of_the_grid():
    report = sl.check(lambda p: {c for c in s.by_tally(p) if max(map(abs, c)) < 200})
    assert max(abs(n) for cell in report.missing for n in cell) == 200


@examples(12)
@given(st.integers(1, 511))
def test_one_wrong_entry_of_the_512_is_found(entry):
    alive, byte = divmod(entry, 256)
    life = sl.Rule("B3/S23")
    report = sl.check(under(life.with_entry(alive, byte, not life[alive, byte])))
    assert len(report.counterexample) == entry.bit_count()


@pytest.mark.parametrize("rule", ["B36/S23", "B2/S", "B1/S012345678", LOPSIDED])
def test_other_rules(rule):
    assert sl.check(under(rule), rule=rule).passed
    report = sl.check(s.by_tally, rule=rule)
    assert not report.passed
    assert report.counterexample.rule == sl.Rule(rule)


def test_slips_are_named_in_another_rules_numbers():
    def select(counts, population):
        return {cell for cell, count in counts.items() if count in (3, 6, 5)}

    assert 'count of 5 without "and alive"' in sl.check(select, stage="select", rule="B36/S24").hint


def test_a_positional_rule_selects_from_bytes_and_shows_unturned_weights():
    def select(counts, population):
        return {cell for cell, byte in counts.items() if LOPSIDED[cell in population, byte]}

    def unturned(population):
        counts = Counter(dict.fromkeys(population, 0))
        for cell in population:
            counts.update({c: 1 << n for n, c in enumerate(s.around(cell, NEIGHBOURS))})
        return select(counts, population)

    assert sl.check(select, stage="select", rule=LOPSIDED).passed
    assert "turned by 180 degrees" in sl.check(unturned, rule=LOPSIDED).hint


def test_a_failure_that_fits_no_slip_explains_one_cell():
    report = sl.check(under(LOPSIDED))
    assert report.hint.endswith("was stamped twice and is not alive, so it stays dead.")


def test_the_asserting_form_tells_the_whole_story():
    with pytest.raises(AssertionError) as failure:
        sl.check(s.forgets_lonely_cells).require()
    assert str(failure.value).splitlines()[:-1] == [
        "forgets_lonely_cells gave a wrong answer.",
        "  Call:     forgets_lonely_cells({(0, 0)})",
        "  Expected: no cells",
        "  Returned: (0, 0)",
        "  Extra:    (0, 0)",
    ]


def test_a_forgotten_stage_is_pointed_out():
    def expand(cell):
        return s.around(cell)

    assert "stage='expand'" in sl.check(expand).hint


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"function": {(0, 0)}}, TypeError, "without calling it"),
        ({"stage": "next"}, ValueError, "'expand', 'tally'"),
        ({"timeout": 0}, ValueError, "from 0.001 to"),
        ({"timeout": float("nan")}, ValueError, "from 0.001 to"),
        ({"timeout": "2"}, TypeError, "seconds"),
    ],
)
def test_bad_input(arguments, error, message):
    with pytest.raises(error, match=message):
        sl.check(**{"function": s.by_tally} | arguments)
