"""sl.check on the teacher's terms: sparse, own work, bounded grids, B0 and a reference."""

import gc
from collections import Counter
from functools import partial

import numpy as np
import pytest
from support import students as s

import sparselife as sl


def scans_the_box(population):
    xs, ys = [x for x, _ in population] or [0], [y for _, y in population] or [0]
    new = set()
    for x in range(min(xs) - 1, max(xs) + 2):
        for y in range(min(ys) - 1, max(ys) + 2):
            if s.lives((x, y), population):
                new.add((x, y))
    return new


@pytest.mark.parametrize(
    "function", [pytest.param(scans_the_box, marks=pytest.mark.native), s.by_array]
)
def test_sparse_fails_a_scan_of_the_bounding_box(function):
    gc.collect()  # A full collection of the test run's objects would count as the function's time.
    report = sl.check(function, sparse=True, timeout=2)
    assert not report.passed
    assert report.summary.endswith("cannot handle cells far apart.")
    assert "bounding box" in report.hint
    assert report.counterexample.bounds[2] > 10**12


def test_sparse_and_own_work_pass_a_tally_that_uses_pattern_and_rule():
    life = sl.Rule("Life")

    def select(counts, population):
        return sl.Pattern(s.kept(counts, population), rule=life)

    sl.check(select, stage="select", sparse=True, own_work=True).require()
    sl.check(s.around, stage="expand", sparse=True, own_work=True).require()
    sl.check(Counter, stage="tally", sparse=True, own_work=True).require()


def test_own_work_fails_our_engines_at_the_students_line():
    def step(population):
        yield from sl.trace(population).next

    report = sl.check(step, own_work=True)
    assert not report.passed
    assert report.line.endswith("in step: yield from sl.trace(population).next")
    assert "your own code" in sl.check(sl.evolve, own_work=True).hint


def by_rolling(grid):
    total = sum(np.roll(grid, offset, (0, 1)) for offset in s.NINE)
    return (total == 3) | ((total == 4) & (np.array(grid) == 1))


def overwrites(grid):
    grid[:] = by_rolling(grid)


@pytest.mark.parametrize(
    ("form", "step"), [("array", overwrites), ("lists", lambda grid: map(tuple, by_rolling(grid)))]
)
def test_a_grid_may_be_changed_in_place_or_returned_as_any_rows(form, step):
    sl.check(step, form=form, edges="wrap").require()


def on_torus(population, births=(3,)):
    """On 6 × 4 cells, where x is from -3 to 2 and y from -1 to 2."""
    counts = Counter(
        ((x + 3) % 6 - 3, (y + 1) % 4 - 1) for cell in population for x, y in s.around(cell)
    )
    squares = [(x, y) for x in range(-3, 3) for y in range(-1, 3)]
    return {c for c in squares if counts[c] in ((3, 4) if c in population else births)}


def test_a_bounded_grid():
    sl.check(on_torus, rule="B3/S23:T6,4").require()
    report = sl.check(on_torus, rule="B3/S23:P6,4")
    assert len(report.counterexample) == 3
    assert "wrong only at the edges" in report.hint
    moved = sl.check(lambda p: {(x % 6, y % 4) for x, y in on_torus(p)}, rule="B3/S23:T6,4")
    assert "x runs from -3 to 2 and y runs from -1 to 2" in moved.hint


def test_b0_wants_the_live_cells_of_a_grid_and_the_dead_ones_of_the_plane():
    sl.check(partial(on_torus, births=(0, 3)), rule="B03/S23:T6,4").require()
    assert "no live neighbours is born" in sl.check(on_torus, rule="B03/S23:T6,4").hint

    def dead(population):
        return s.stamped(population).keys() - s.by_tally(population).keys()

    sl.check(dead, rule="B03/S23").require()
    assert "the dead ones" in sl.check(s.by_tally, rule="B03/S23").hint


def box(cells):
    xs, ys = zip(*cells, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def period(cells):
    later = cells
    for generation in range(1, 5):
        later = set(s.by_tally(later))
        if later == cells:
            return generation
    raise ValueError("It is not an oscillator.")


def test_a_reference_that_gives_a_value():
    sl.check(lambda p: np.r_[np.min([*p], 0), np.max([*p], 0)], against=box).require()
    report = sl.check(lambda cells: box(cells | {(0, 0)}), against=box)
    ((x, y),) = report.counterexample
    assert abs(x) + abs(y) == 1
    assert (report.expected, report.returned) == ((x, y, x, y), box({(x, y), (0, 0)}))
    assert f"Expected: {report.expected}" in str(report)
    assert "<svg" in report._repr_html_()


def test_a_reference_that_gives_cells_is_compared_in_any_order():
    twist = partial(sl.evolve, rule="B36/S23")
    cases = [sl.soup(8, 8, seed=seed) for seed in range(5)]
    sl.check(lambda cells: sorted(twist(cells)), against=twist, cases=cases).require()
    report = sl.check(s.by_tally, against=twist, cases=cases)
    assert (len(report.counterexample), len(report.missing)) == (6, 1)


def test_a_failure_is_shrunk_only_to_patterns_that_the_reference_answers():
    both = sl.Pattern("blinker") | sl.Pattern("block").moved(10, 0)
    report = sl.check(lambda cells: 1, against=period, cases=["block", both])
    assert (len(report.counterexample), report.expected, report.returned) == (3, 2, 1)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"form": "grid"}, ValueError, "'set', 'lists', 'strings', 'array'"),
        ({"live": "X"}, ValueError, "Add form='lists'"),
        ({"form": "strings", "live": 1}, ValueError, "one character each"),
        ({"form": "lists", "live": "."}, ValueError, "would both be '.'"),
        ({"form": "lists", "live": ["X"]}, TypeError, "one value"),
        ({"form": "array", "live": "X", "dead": 0}, ValueError, "cannot hold both"),
        ({"edges": "wrap"}, ValueError, "give the rule a torus"),
        ({"form": "lists", "stage": "tally"}, ValueError, "'step' or 'evolve'"),
        ({"form": "lists", "rule": "B3/S23:T8"}, ValueError, "Check under B3/S23,"),
        ({"form": "array", "sparse": True}, ValueError, "not for a grid"),
        ({"rule": "B03/S23:T100"}, ValueError, "at most 2,500 cells"),
        ({"cases": ["glider"]}, ValueError, "goes with against="),
        ({"against": 3}, TypeError, "without calling it"),
        ({"against": box, "form": "lists"}, ValueError, "takes no stage"),
        ({"against": box, "cases": "glider"}, TypeError, "a list of patterns"),
        ({"against": box, "cases": [(0, 0)]}, TypeError, "a single cell"),
        ({"against": box, "cases": []}, ValueError, "it is empty"),
        ({"against": period, "cases": ["glider"]}, ValueError, "not an oscillator"),
        ({"against": lambda cells: 1 / 0}, ValueError, "ZeroDivisionError"),
    ],
)
def test_options_that_make_no_sense_are_refused(options, error, message):
    with pytest.raises(error, match=message):
        sl.check(s.by_tally, **options)
