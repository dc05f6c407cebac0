"""sl.check on the teacher's terms: sparse, own work, bounded grids, B0 and a reference."""

from collections import Counter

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


@pytest.mark.parametrize("function", [scans_the_box, s.by_array])
def test_sparse_fails_a_scan_of_the_bounding_box(function):
    report = sl.check(function, sparse=True, timeout=0.5)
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
