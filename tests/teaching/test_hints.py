"""Each wrong answer gets the hint for its own slip, or the general one, and never another's."""

import random
import re

import pytest
from support.examples import seeds
from support.hint_truths import judged
from support.mutants import mutants
from support.programs import OPTIONS, edited

import sparselife as sl

# The words by which each hint is known.
HINTS = {
    "general": "Begin with one cell|Work this case by hand|Make the same call",
    "return in loop": "is inside the loop",
    "no return": "A return may be missing|returns None and leaves",
    "None when empty": "fails when there are no cells",
    "bare number": "is not compared with anything",
    "no items": "gives only its keys",
    "dict as set": "an empty set is",
    "list as set": "mixes up a set and a list",
    "nested": "extend, not append",
    "list as cell": "Write a cell as a tuple",
    "whole set": "gives it a whole set of cells",
    "wrong entries": "gives it the wrong `entries`",
    "wrong population": "gives it the wrong `population`",
    "no brackets": "needs brackets to be called",
    "no range": r"write `range\(times\)`",
    "hidden": "hides the function `tally`",
    "no default": "Give it a default",
    "fixed steps": "It takes 20 steps",
    "brackets": "brackets of its own",
    "name": "Nothing is called",
    "import": "has not been imported",
    "unset": "before it has a value",
    "None value": "without assigning",
    "missing count": r"\.get\(\w+, 0\)` gives 0",
    "remove": r"discard\(\)",
    "remembers": "remembers earlier calls",
    "off centre": "not centred on the cell",
    "no centre": "itself is left out",
    "part of stamp": "of the stamp is missing",
    "large stamp": "stamps outside",
    "repeats lost": "repeats are lost",
    "one low": "one too low",
    "one high": "one too high",
    "one cell": "only one cell|never returns more than one",
    "not alive": 'without "and alive"',
    "own neighbour": "as its own neighbour",
    "no births": "No cell is ever born",
    "no deaths": "No cell ever dies",
    "counts": "In Life, a",
    "empty": "always empty",
    "unchanged": "unchanged",
    "overlooked": "never notices a neighbour at",
    "swapped": "x and y swapped",
    "in place": "It updates in place",
    "zero for dead": "marks dead cells with 0",
    "too few": "one step too few",
    "too many": "one step too many",
    "one step": "one step, whatever times is",
    "zero times": "when times is 0",
    "parameters": "wrong way round",
    "indexed set": "no positions to index",
    "array truth": "need one truth value",
    "form": "use form=",
    "alias": "only a second name",
    "shallow": "shallow copy",
    "reads new": "grid that it is filling in",
    "one row": "repeats one list",
    "index -1": "wraps by accident",
    "wraps": "It wraps round",
    "no wrap": "does not wrap",
    "rows and columns": "rows and columns swapped",
    "border": "border is not computed",
    "last line": "last row and column are not computed",
    "first line": "first row and column are not computed",
    "row 0": "neighbour in row 0",
    "last row": "neighbour in the last row",
    "short slice": "is one short",
    "past the end": "past the end",
    "fixed size": "Take the size from",
    "edges": "wrong only at the edges",
}

TEST = "n == 3 or n == 4 and cell in population"
INSIDE = "0 <= i < len(grid) and 0 <= j < len(grid[0])"
NEW = "[[0] * columns for _ in range(rows)]"
ZEROS = "np.zeros((rows, columns))"
WRAPPED = "grid[i % len(grid)][j % len(grid[0])]"


def indented(line, levels=1):
    return {f"    {line}\n": f"{'    ' * levels}    {line}\n"}


# For each program and function: the slip, and the edits that make it.
WRONG = {
    ("tally", "expand"): [
        ("return in loop", indented("return stamp")),
        ("return in loop", indented("return stamp", 2)),
        ("off centre", {"[-1, 0, 1]": "range(3)"}),
        ("part of stamp", {"[-1, 0, 1]": "range(-1, 1)"}),
        ("large stamp", {"[-1, 0, 1]": "range(-2, 2)"}),
        ("no centre", {"stamp.append": "if dx or dy: stamp.append"}),
        ("swapped", {"x, y = cell": "y, x = cell"}),
        ("brackets", {"((x + dx, y + dy))": "(x + dx, y + dy)"}),
        ("no return", {"return stamp": "print(stamp)"}),
        ("name", {"x, y = cell": "pass"}),
        ("None value", {"stamp.append": "stamp = stamp.append"}),
    ],
    ("tally", "tally"): [
        ("return in loop", indented("return counts")),
        ("repeats lost", {"+= 1": "=+ 1"}),
        ("one low", {"] = 1": "] = 0"}),
        ("missing count", {"if entry in counts": "if entry in entries"}),
        ("import", {"counts = {}": "counts = Counter()"}),
        ("remembers", {"(entries):\n    counts = {}": "(entries, counts={}):"}),
        ("no return", {"return counts": "print(counts)"}),
    ],
    ("tally", "select"): [
        ("return in loop", indented("return kept")),
        ("return in loop", indented("return kept", 2)),
        ("bare number", {"n == 4": "4"}),
        ("bare number", {TEST: "n == (3 or 4)"}),
        ("no items", {".items()": ""}),
        ("parameters", {"def select(counts, population)": "def select(population, counts)"}),
        ("no brackets", {".items()": ".items"}),
        (
            "indexed set",
            {"cell in population:\n            kept": "population[cell]:\n            kept"},
        ),
        ("one cell", {"kept.add(cell)": "kept = {cell}"}),
        ("dict as set", {"set()": "{}"}),
        ("list as set", {"kept.add": "kept.append"}),
        ("not alive", {" and cell in population": ""}),
        ("no births", {"n == 3 or n == 4": "(n == 3 or n == 4)"}),
        ("no deaths", {"set()": "set(population)"}),
        ("own neighbour", {"n == 4": "n == 2"}),
        ("counts", {"n == 4": "n >= 4"}),
        ("empty", {"n == 3 or": "n == 3 and"}),
        ("name", {"kept.add(cell)": "kept.add(cel)"}),
    ],
    ("tally", "step"): [
        ("return in loop", indented("return select(tally(entries), population)")),
        ("return in loop", indented("return counts")),
        ("nested", {"extend": "append"}),
        ("whole set", {"extend(expand(cell))": "extend(expand(population))"}),
        (
            "parameters",
            {"select(tally(entries), population)": "select(population, tally(entries))"},
        ),
        ("wrong population", {"(entries), population)": "(entries), entries)"}),
        (
            "hidden",
            {"return select(tally(entries),": "tally = tally(entries); return select(tally,"},
        ),
        ("list as cell", {"((x + dx, y + dy))": "([x + dx, y + dy])"}),
        ("no items", {".items()": ""}),
        ("bare number", {"n == 4": "4"}),
        ("off centre", {"[-1, 0, 1]": "range(3)"}),
        ("wrong entries", {"entries.extend(expand(cell))": "entries = expand(cell)"}),
        ("unchanged", {"return select(tally(entries), population)": "return population"}),
        (
            "None when empty",
            {"    entries = []": "    entries = []\n    if not population: return"},
        ),
    ],
    ("tally", "evolve"): [
        ("return in loop", indented("return population")),
        ("too few", {"range(times)": "range(1, times)"}),
        ("fixed steps", {"range(times)": "range(20)"}),
        ("no range", {"range(times)": "times"}),
        ("too many", {"range(times)": "range(times + 1)"}),
        ("unchanged", {"population = step": "step"}),
        (
            "one step",
            {
                "    for i in": "    old = population\n    for i in",
                "= step(population)": "= step(old)",
            },
        ),
        (
            "zero times",
            {"population = step": "population = new = step", "return population": "return new"},
        ),
    ],
    ("compact", "tally"): [("no default", {"get(cell, 0)": "get(cell)"})],
    ("classic", "step"): [
        ("return in loop", indented("return new")),
        ("return in loop", indented("return total")),
        ("bare number", {"n == 2 or n == 3": "n == 2 or 3"}),
        ("no deaths", {"n == 2 or n == 3": "n >= 2 or n <= 3"}),
        ("no births", {"for x, y in near": "for x, y in population"}),
        ("own neighbour", {"(dx != 0 or dy != 0) and ": ""}),
        ("overlooked", {"dx != 0 or dy != 0": "dx != 0 and dy != 0"}),
        ("overlooked", {"range(-1, 2)": "range(-1, 1)"}),
        ("indexed set", {"for x, y in population:": "for x, y in population[:]:"}),
        ("general", {"    new = set()": "    new, n = set(), 0", "n = count": "n += count"}),
        ("unset", {"    total = 0\n": ""}),
        ("remove", {"elif n == 3:": "elif n != 3:\n            new.remove((x, y))\n        else:"}),
        ("general", {"range(-1, 2)": "range(-2, 3)"}),
        (
            "zero for dead",
            {"new = set()": "new = dict.fromkeys(near, 0)", "new.add((x, y))": "new[x, y] = n"},
        ),
    ],
    ("lists", "step"): [
        ("alias", {NEW: "grid"}),
        ("shallow", {NEW: "grid[:]"}),
        ("shallow", {NEW: "grid.copy()"}),
        ("shallow", {NEW: "grid; grid = grid[:]"}),
        ("reads new", {NEW: "[row[:] for row in grid]", "n = count(grid": "n = count(new"}),
        ("one row", {NEW: "[[0] * columns] * rows"}),
        ("index -1", {INSIDE: "i < len(grid) and j < len(grid[0])"}),
        ("row 0", {"0 <=": "0 <"}),
        ("last row", {INSIDE: "0 <= i < len(grid) - 1 and 0 <= j < len(grid[0]) - 1"}),
        ("past the end", {INSIDE: "True"}),
        ("wraps", {INSIDE: "True", "grid[i][j]": WRAPPED}),
        ("rows and columns", {"rows, columns =": "columns, rows ="}),
        ("rows and columns", {"j < len(grid[0])": "j < len(grid)"}),
        ("rows and columns", {"new[r][c]": "new[c][r]"}),
        (
            "border",
            {"r in range(rows)": "r in range(1, rows - 1)", "(columns)": "(1, columns - 1)"},
        ),
        ("last line", {"r in range(rows)": "r in range(rows - 1)", "(columns)": "(columns - 1)"}),
        ("short slice", {"+ 2": "+ 1"}),
        ("own neighbour", {"(i, j) != (r, c)": "True"}),
        ("overlooked", {"(i, j) != (r, c)": "i != r and j != c"}),
        ("return in loop", indented("return new")),
        ("no return", {"return new": "grid = new"}),
        ("fixed size", {"= len(grid), len(grid[0])": "= 10, 10"}),
        ("counts", {" and grid[r][c] == 1": ""}),
    ],
    ("lists", "evolve"): [
        ("too few", {"range(times)": "range(times - 1)"}),
        ("return in loop", indented("return grid")),
    ],
    ("torus", "step"): [
        ("no wrap", {"if True": f"if {INSIDE}"}),
        ("past the end", {WRAPPED: "grid[i][j]"}),
        ("rows and columns", {"% len(grid[0])": "% len(grid)"}),
        ("alias", {NEW: "grid"}),
        ("edges", {"if True": "if 0 <= i < len(grid)"}),
    ],
    ("array", "step"): [
        ("alias", {ZEROS: "grid"}),
        ("shallow", {ZEROS: "grid[:]"}),
        ("short slice", {"+ 2": "+ 1"}),
        ("first line", {"max(r - 1, 0)": "r - 1", "max(c - 1, 0)": "c - 1"}),
        ("array truth", {".sum() - grid[r, c]": ""}),
        ("own neighbour", {" - grid[r, c]": ""}),
        ("rows and columns", {ZEROS: "np.zeros((columns, rows))"}),
    ],
}


def named(hint):
    return [slip for slip, words in HINTS.items() if re.search(words, hint)]


@pytest.mark.parametrize(
    ("program", "stage", "slip", "edits"),
    [(*function, *row) for function, rows in WRONG.items() for row in rows],
)
def test_a_wrong_answer_gets_its_own_hint(program, stage, slip, edits):
    report = sl.check(edited(program, stage, edits), stage=stage, **OPTIONS.get(program, {}))
    assert not report.passed
    assert named(report.hint) == [slip], report
    assert "B3/S23" not in report.hint


@pytest.mark.parametrize(("program", "stage"), WRONG)
def test_the_programs_are_right_before_they_are_edited(program, stage):
    report = sl.check(edited(program, stage), stage=stage, **OPTIONS.get(program, {}))
    assert (report.passed, report.hint) == (True, "")


@pytest.mark.parametrize(
    ("program", "form", "wanted"),
    [
        ("lists", "set", "lists"),
        ("array", "set", "array"),
        ("array", "lists", "array"),
        ("tally", "lists", "set"),
    ],
)
def test_a_function_of_another_form_is_told_which(program, form, wanted):
    assert f"use form={wanted!r}" in sl.check(edited(program, "step"), form=form).hint


def test_an_answer_that_the_next_exercise_cannot_use_passes_with_a_warning():
    lists = edited("tally", "expand", {"((x + dx, y + dy))": "([x + dx, y + dy])"})
    report = sl.check(lists, stage="expand")
    assert report.passed
    assert "not [x, y]" in report.hint

    flags = {
        "new = set()": "new = dict.fromkeys(near, False)",
        "new.add((x, y))": "new[x, y] = True",
    }
    report = sl.check(edited("classic", "step", flags))
    assert report.passed
    assert "marked False" in report.hint


@pytest.mark.parametrize(
    "edits",
    [
        {"extend(expand(cell))": "extend(expand(population))"},
        {"select(tally(entries), population)": "select(population, tally(entries))"},
    ],
)
def test_the_caller_is_blamed_and_not_a_function_that_passes(edits):
    report = sl.check(edited("tally", "step", edits))
    assert re.match(r"Line \d+, in step: ", report.line)
    assert report.line.endswith(*edits.values())


def test_a_select_that_needs_a_counter_is_told_that_it_got_a_dictionary():
    edits = {"    kept = set()": "    kept = set()\n    counts[0.5, 0.5]"}
    assert "gives it a plain dictionary" in sl.check(edited("tally", "step", edits)).hint


def test_a_function_that_fails_its_own_check_is_blamed():
    report = sl.check(edited("tally", "step", {"x, y = cell": "x, y, z = cell"}))
    assert report.line.endswith("in expand: x, y, z = cell")


def test_evolve_may_leave_its_loop_once_nothing_changes():
    edits = {
        "population = step(population)": "new = step(population)\n"
        "        if new == population or len(new) > 4: return new\n        population = new",
        "n == 4": "n == 5",
    }
    assert "inside the loop" not in sl.check(edited("tally", "evolve", edits), stage="evolve").hint


def test_no_hint_is_false_on_a_sample_of_mutants():
    """benchmarks/hints.py tries them all."""
    sample = random.Random(0).sample(mutants(), len(seeds(60)))
    verdicts = {mutant: judged(mutant) for mutant in sample}
    assert [(str(m), r.hint) for m, (r, verdict) in verdicts.items() if verdict == "false"] == []
    assert sum(verdict == "true" for _, verdict in verdicts.values()) >= len(sample) / 2


def test_the_smallest_failing_grid_is_shown():
    step = edited("lists", "step", {"j < len(grid[0])": "j < len(grid)"})
    report = sl.check(step, form="lists")
    (grid,) = report.arguments
    assert (len(grid), len(grid[0]), sum(map(sum, grid))) == (3, 4, 3)
    assert step(grid) != edited("lists", "step")(grid)
    assert f"Expected: {edited('lists', 'step')(grid)}" in str(report)
