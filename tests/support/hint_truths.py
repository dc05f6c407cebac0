"""Says whether a hint is true of a mutant, without the checker's help.

A hint that names a cause is true only for the slips that are that cause. One that says what the
function does is tried on grids of this file's own. A hint that is not listed counts as false.
"""

import ast
import contextlib
import io
import random
import re
import traceback
from collections import Counter
from functools import cached_property

import numpy as np
from support.mutants import STAGES

import sparselife as sl

GENERAL = "Begin with one cell|Work this case by hand|Make the same call|Look for a loop that never"
NINE = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
SIDE = 8
# Rows grow downwards, so a grid's [row][column] is the cell (column, -row).
SQUARES = [(x, -y) for y in range(SIDE) for x in range(SIDE)]
INSIDE = [(x, y) for x, y in SQUARES if 0 < x < SIDE - 1 and 0 < -y < SIDE - 1]


def stamps(cells):
    return [(x + dx, y + dy) for x, y in cells for dx, dy in NINE]


def neighbours(cell, cells):
    return sum(other in cells for other in stamps([cell])) - (cell in cells)


def lives(count, alive):
    return count == 3 or (count == 2 and alive)


def life(cells, times=1):
    for _ in range(times):
        cells = {cell for cell in stamps(cells) if lives(neighbours(cell, cells), cell in cells)}
    return cells


class Facts:
    """What a mutant is, and what it does."""

    def __init__(self, mutant, report):
        self.mutant, self.report, self.function = mutant, report, mutant.load()
        self.is_grid = "form" in mutant.options

    def slip(self, *slips, at=""):
        return self.mutant.slip in slips and bool(re.search(at, self.mutant.line))

    def run(self, cells, times=1):
        if self.is_grid:
            options = self.mutant.options
            dead, live = options.get("dead", 0), options.get("live", 1)
            grid = [[live if (x, -y) in cells else dead for x in range(SIDE)] for y in range(SIDE)]
            grid = np.array(grid) if options["form"] == "array" else grid
            others = [times] * (self.mutant.stage == "evolve")
            if options["form"] == "strings":
                grid, others = list(map("".join, grid)), [SIDE, SIDE]
            new = self.function(grid, *others)
            return {(x, y) for x, y in SQUARES if (grid if new is None else new)[-y][x] == live}
        before = [Counter(stamps(cells))] * (self.mutant.stage == "select")
        return set(self.function(*before, set(cells), *[times] * (self.mutant.stage == "evolve")))

    @cached_property
    def runs(self):
        rng = random.Random(1)
        soups = [{c for c in SQUARES if rng.random() < n / 26} for n in range(2, 26)]
        return [(cells, self.run(cells)) for cells in soups]

    @cached_property
    def fates(self):
        """Each count of neighbours, state and next state that was seen, away from the edges."""
        return {(neighbours(c, old), c in old, c in new) for old, new in self.runs for c in INSIDE}

    def follows(self, rule):
        return all(bool(rule(count, alive)) == after for count, alive, after in self.fates)

    def ignores(self, offsets):
        return all(
            (cell in new) == (cell in self.run(old ^ {(cell[0] + dx, cell[1] + dy)}))
            for old, new in self.runs[4:14]
            for cell in INSIDE[14:16]
            for dx, dy in offsets
        )

    def takes(self, steps):
        glider = {(2, -1), (3, -2), (1, -3), (2, -3), (3, -3)}
        return all(self.run(glider, times) == life(glider, steps(times)) for times in (1, 2, 5))

    @cached_property
    def stamp(self):
        """How often it stamps each offset from the cell that the report shows."""
        ((x, y),) = self.report.arguments
        return Counter((a - x, b - y) for a, b in self.function((x, y)))

    def counts(self, change):
        entries = stamps(SQUARES[:11])
        right = {cell: change(count) for cell, count in Counter(entries).items()}
        return self.function(entries) == right

    @cached_property
    def error(self):
        try:
            self.function(*self.report.arguments)
        except Exception as error:
            return error
        return None

    def variable(self, name):
        *_, (frame, _) = traceback.walk_tb(self.error.__traceback__)
        return frame.f_locals[name]

    def raises(self, kind, text=""):
        return isinstance(self.error, kind) and text in str(self.error)

    def is_only_in_caller(self, name):
        return name != self.mutant.function


def _offsets(text):
    if "row" not in text:
        return [ast.literal_eval(pair) for pair in text.split(" or ")]
    pairs = re.findall(r"\[row(.*?)\]\[column(.*?)\]", text)
    return [(int(column or 0), -int(row or 0)) for row, column in pairs]


def _has_fate(facts, state, count, fate):
    after = fate in ("is born", "survives")
    wrong = int(count), state == "live", after
    seen = {one for one in facts.fates if one[:2] == wrong[:2]}
    return seen == {wrong} and after != lives(*wrong[:2])


_INDEXING = ("order", "variable", "arguments")
_LIMITS = ("range", "number", "operator")

# Each hint's words, and whether it is true, given the facts and the groups of the match.
TRUTHS = {
    # Causes
    r"in (\w+), is inside the loop": lambda f, name: (
        f.slip("return in loop") and name == f.mutant.function
    ),
    "is not compared with anything": lambda f: f.slip("bare number"),
    "A loop over a dictionary gives only its keys": lambda f: f.slip(
        "no method", "method", at="items"
    ),
    "needs brackets to be called": lambda f: f.slip("no brackets"),
    "brackets of its own": lambda f: f.slip("no inner brackets"),
    "a loop cannot go through a number": lambda f: f.slip("no call", at="range"),
    "an empty set is": lambda f: f.slip("collection"),
    "mixes up a set and a list": lambda f: f.slip("collection", "method"),
    "Write a cell as a tuple": lambda f: f.slip("list for tuple"),
    "extend, not append": lambda f: f.slip("method", at="extend"),
    "hides the function": lambda f: f.slip("shadowing"),
    "without assigning": lambda f: f.slip("assigned None"),
    "Give it a default": lambda f: f.slip("no default"),
    "To ask whether a cell is in it": lambda f: f.slip("index for in"),
    "is meant for a grid|If the exercise allows that|To test every cell at once": lambda f: False,
    "the wrong way round": lambda f: f.slip("arguments"),
    r"`(\w+)` passes its own check": Facts.is_only_in_caller,
    r"gives it the wrong `(\w+)`": lambda f, name: f.mutant.function == "step",
    "A return may be missing|returns None and leaves": lambda f: f.slip(
        "no return", "no statement", at="^return"
    ),
    r"`(\w+)` returned None": lambda f, name: (
        name == f.mutant.function and f.slip("no return", "no statement")
    ),
    "Write its body": lambda f: f.slip("no statement", at="^return"),
    "shallow copy": lambda f: f.slip("shallow"),
    "only a second name": lambda f: f.slip("alias"),
    "grid that it is filling in": lambda f: f.slip("variable") and f.mutant.new == "new",
    "one and the same list|All its rows are the same": lambda f: f.slip("one row"),
    "It updates in place": lambda f: f.slip("variable") and f.mutant.new == "new",
    "bounded too tightly|bounded grid|It wraps around|remembers earlier": lambda f: False,
    "x and y swapped|rows and columns swapped": lambda f: (
        f.slip(*_INDEXING) or f.mutant.old == "grid[0]"
    ),
    "Take the size from": lambda f: f.slip("constant"),
    "is one short": lambda f: f.slip("range", "number"),
    "wraps by accident|never counts a neighbour|not computed": lambda f: f.slip(
        *_LIMITS, "operand"
    ),
    'without "and alive"': lambda f: (
        f.mutant.function == "select" and f.follows(lambda n, alive: n + alive in (3, 4))
    ),
    "range.3. gives 0, 1 and 2": lambda f: f.slip("range", "number"),
    # What it does
    "itself is left out of the stamp": lambda f: set(f.stamp) == set(NINE) - {(0, 0)},
    "lists a square twice": lambda f: max(f.stamp.values()) > 1,
    "stamps outside": lambda f: bool(set(f.stamp) - set(NINE)),
    "of the stamp is missing": lambda f: set(f.stamp) < set(NINE),
    "The stamp is not centred": lambda f: len(f.stamp) == 9 and set(f.stamp) != set(NINE),
    "Every cell gets the same stamp": lambda f: f.function((3, 9)) == f.function((-5, 2)),
    "Every count is 1": lambda f: f.counts(lambda count: 1),
    "one too low": lambda f: f.counts(lambda count: count - 1),
    "one too high": lambda f: f.counts(lambda count: count + 1),
    "holds only one cell": lambda f: len(f.function(stamps(SQUARES))) == 1,
    "never returns more than one": lambda f: all(len(new) <= 1 for _, new in f.runs),
    "always empty": lambda f: not any(new for _, new in f.runs),
    "same answer whatever it is asked": lambda f: all(new == f.runs[0][1] for _, new in f.runs),
    r"returns the \w+ unchanged": lambda f: all(old == new for old, new in f.runs),
    "as its own neighbour": lambda f: f.follows(lambda n, alive: lives(n + alive, alive)),
    "No cell is ever born": lambda f: all(new <= old for old, new in f.runs),
    "No cell ever dies": lambda f: all(old <= new for old, new in f.runs),
    r"a (live|dead) cell with (\d) live .* in yours it ([\w ]+)\.": _has_fate,
    r"never notices a neighbour at (.*?)(?: from itself)?\. ": lambda f, text: f.ignores(
        _offsets(text)
    ),
    "wrong only at the edges": lambda f: f.follows(lives),
    "one step too few": lambda f: f.takes(lambda times: times - 1),
    "one step too many": lambda f: f.takes(lambda times: times + 1),
    "It takes one step, whatever": lambda f: f.takes(lambda times: 1),
    r"It takes (\d+) steps, whatever": lambda f, steps: (
        f.slip("constant") and f.mutant.new == steps
    ),
    "the same number of steps": lambda f: f.slip("constant"),
    "fails when times is 0": lambda f: f.takes(lambda times: times),
    "fails when there are no cells": lambda f: all(life(old) == new for old, new in f.runs),
    "Its answers are right, but it changes": lambda f: all(life(old) == new for old, new in f.runs),
    "^Return ": lambda f: f.error is None,
    # What an error shows
    r"Nothing is called (\w+)": lambda f, name: f.raises(NameError, repr(name)),
    "before it has a value": lambda f: f.raises(UnboundLocalError) and not f.slip("shadowing"),
    r"`(\w+)` is None here": lambda f, name: f.variable(name) is None,
    r"`(\w+)` is a set, which": lambda f, name: isinstance(f.variable(name), set),
    r"`(\w+)` is (-?\d+), ": lambda f, name, value: f.variable(name) == int(value),
    "for a cell that is not in|has no count for a cell": lambda f: f.raises(KeyError),
    "This line counts a list": lambda f: f.raises(TypeError, "unhashable"),
    "This line tests a whole array": lambda f: f.raises(ValueError, "truth value"),
    "past the end": lambda f: f.raises(IndexError),
    "while looping over it": lambda f: f.raises(RuntimeError, "during iteration"),
}


def judged(mutant):
    """The mutant's report, and one of "passed", "general", "true" and "false"."""
    report = sl.check(mutant.load(), **mutant.options)
    if report.passed:
        return report, "passed"
    blamed = re.match(r"Line \d+, in (\w+)", report.line)
    if blamed and blamed[1] in STAGES and blamed[1] not in (mutant.function, mutant.stage):
        return report, "false"
    if re.match(GENERAL, report.hint):
        return report, "general"
    facts = Facts(mutant, report)
    with contextlib.redirect_stdout(io.StringIO()):
        matches = [(re.search(words, report.hint), truth) for words, truth in TRUTHS.items()]
        verdicts = [_holds(truth, facts, match) for match, truth in matches if match]
    return report, "true" if verdicts and all(verdicts) else "false"


def _holds(truth, facts, match):
    try:
        return truth(facts, *match.groups())
    except Exception:  # It does not do what the hint says, if it cannot even run.
        return False
