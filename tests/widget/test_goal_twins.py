"""The page and Python give one verdict on an answer, and allow the same edits."""

import base64
import random
import re
from contextlib import suppress

import pytest
from support.node import NodeScript, needs_node
from support.wire import frame_of, header, post

import sparselife as sl
from sparselife import Goal

pytestmark = needs_node

PAGE = """
import { applyEdit } from "./board/board";
import { readFrame } from "./board/frame";
import { Puzzle } from "./board/puzzle";
import { Cells } from "./core/cells";
import { parseRule } from "./core/rule-text";

const actions = {
  judge(puzzle, [cells, rule, generation, background]) {
    const answer = { cells: Cells.of(cells), rule: parseRule(rule), generation, background };
    const judging = Puzzle.of(puzzle).judge(answer);
    for (;;) {
      const { done, value } = judging.next();
      if (done) return value;
    }
  },
  edit(puzzle, frame, edits) {
    const board = readFrame(Buffer.from(frame, "base64")).board();
    const wanted = edits.reduce(applyEdit, board).pattern.cells.list();
    return [Puzzle.of(puzzle).allowed(board, edits), wanted];
  },
};
export default (name, ...rest) => actions[name](...rest);
"""
RULES = ["B3/S23"] * 4 + ["B36/S23", "B2/S", "B1/S1", "B03/S23", "B0123478/S01234678", "B017/S1"]
GRIDS = [""] * 5 + [":T6,6", ":T0,6", ":T7+1,6", ":P7,7", ":K6*,6", ":C6,6", ":S6"]
SQUARES = [(x, y) for x in range(-2, 2) for y in range(-1, 3)]


@pytest.fixture(scope="module")
def node():
    with NodeScript(PAGE) as node:
        yield node


def puzzle_of(life):
    return life.get_state("_puzzle")["_puzzle"]


def random_case(rng):
    """A goal, its given cells, and an answer that mostly keeps to what the goal allows."""
    rule = sl.Rule(rng.choice(RULES) + rng.choice(GRIDS))
    cells = rng.choice([rng.sample(SQUARES, rng.randrange(9))] * 4 + ["glider", "blinker", "tub"])
    given = sl.Pattern(cells, rule=rule, generation=rng.choice([0, 0, 1001]))
    given = given.replace(background=rng.random() < 0.1)
    answer = given ^ rng.sample(SQUARES, rng.choice([0, 0, 1, 2]))
    answer = answer.replace(rule=rule.mutated(rng.choice([0, 0, 1, 2]), seed=rng.randrange(999)))
    if rng.random() < 0.1:
        other = [{"generation": 7}, {"background": not given.background}, {"rule": "B3/S23:T9,9"}]
        answer = answer.replace(**rng.choice(other))
    later = sl.evolve(answer, rng.randrange(5))
    turned = sl.Pattern(list(later) or "block", background=later.background).rotated(
        rng.randrange(4)
    )
    kind, options = rng.choice(
        [
            ("dies", {}),
            ("still life", {}),
            ("oscillator", {"period": rng.choice([None, 2, 4])}),
            ("spaceship", {"period": rng.choice([None, 4])}),
            ("becomes", {"to": rng.choice([turned, turned.flipped("x"), "block"])}),
            ("grows", {"to": rng.randrange(1, 30)}),
        ]
    )
    options |= {name: rng.choice([0, 1, 2, 2, 2]) for name in ("add", "remove", "flips")}
    options["area"] = rng.choice([None, None, None, (-2, -1, 0, 2)])
    options["population"] = rng.choice([None] * 6 + [5, (3, 6)])
    return Goal(kind, within=rng.randrange(4, 40), **options), given, answer


def test_the_verdicts_are_equal_on_random_goals_and_answers(node):
    rng, wordings, life = random.Random(27), set(), sl.Life()
    for _ in range(600):
        life.goal = None
        with suppress(ValueError):  # Some of these goals make no sense.
            goal, given, answer = random_case(rng)
            life.load(given)
            life.goal = goal
        if not life.goal:
            continue
        verdict = goal.check(answer, given=given)
        written = [list(answer), str(answer.rule), answer.generation, answer.background]
        assert node("judge", puzzle_of(life), written) == vars(verdict), (goal, given, answer)
        wordings.add(re.sub(r"[\d,]+( to \d+)?( cells?| entry| entries)?", "", verdict.summary))
    assert sum(each.startswith("Solved") for each in wordings) == 6
    assert len(wordings) >= 28


def test_both_give_up_on_the_same_explosion(node):
    life = sl.Life([(0, 0)], "B12345678/S012345678", goal=Goal("dies", within=10_000))
    verdict = life.goal.check(life.cells, given=life.cells)
    # The square's side is 2 g + 1, and 317² is the first past the limit.
    assert verdict.summary.startswith("It passes 100,000 cells at generation 158,")
    assert node("judge", puzzle_of(life), [[(0, 0)], life.rule_text, 0, False]) == vars(verdict)


def test_python_takes_each_edit_that_the_page_allows_and_no_other(node):
    rng, given = random.Random(5), sl.Pattern([(0, 0), (1, 0)])
    goal = Goal("dies", add=1, remove=1, area=(0, 0, 2, 1))
    life, number, outcomes = sl.Life(given, goal=goal), 1, set()

    def paint(alive):
        return {"kind": "paint", "cells": [rng.randrange(4), rng.randrange(2)], "alive": alive}

    for _ in range(200):
        edits = [paint(rng.random() < 0.5) for _ in range(rng.randrange(1, 4))]
        if rng.random() < 0.2:
            edits = [{"kind": "clear"}, paint(True), paint(True)]
        frame = base64.b64encode(frame_of(life)).decode()
        allowed, wanted = node("edit", puzzle_of(life), frame, edits)
        outcomes.add((isinstance(allowed, str), edits[0]["kind"]))
        if isinstance(allowed, str):
            assert allowed == goal.check(wanted, given=given).summary
        else:
            post(life, *allowed, first=number)
            number += len(allowed)
            assert header(frame_of(life))["notices"] == 0
            assert life.cells == sl.Pattern(wanted)
    assert len(outcomes) == 4
