"""A goal judges an answer, and a board with a goal takes only the changes that it allows."""

import base64
import html
import pickle
import re

import pytest
import traitlets
from support.dense import dense_evolve
from support.wire import frame_of, header, post

import sparselife as sl
from sparselife import Goal

R = sl.Pattern("r-pentomino")
CORNER = [(0, 0), (1, 0), (0, 1)]
KILLS, FAILS = (0, 0), (3, 3)
FLOODS = sl.Pattern(R, rule="B012345678/S012345678")
DIES = Goal("dies", within=50, add=1)


def notice_of(life):
    return header(frame_of(life))["notice"]


def test_dies_agrees_with_a_dense_stepper():
    found = []
    for cell in [(x, y) for x in range(-1, 4) for y in range(-3, 2)]:
        left, _ = dense_evolve(set(R) | {cell}, bytes(R.rule), 50)
        verdict = DIES.check(R | {cell}, given="r-pentomino")
        assert bool(verdict) == (not left)
        if left:
            assert verdict.summary == f"Still {len(left)} cells at generation 50."
        found.append(bool(verdict))
    assert 0 < sum(found) < len(found)


@pytest.mark.parametrize(
    ("goal", "cells", "summary"),
    [
        (Goal("still life"), "beehive", "Solved. It is a still life."),
        (Goal("still life"), CORNER, "It changes at generation 1."),
        (Goal("still life"), [], "There are no cells yet."),
        (Goal("still life", add=9, population=7), "block", "It has 4 cells, and must have 7."),
        (Goal("oscillator"), "pulsar", "Solved. It is an oscillator of period 3."),
        (Goal("oscillator"), "block", "It is a still life."),
        (Goal("oscillator", period=4), "blinker", "It is an oscillator of period 2."),
        (Goal("oscillator"), "glider", "It is a spaceship of period 4."),
        (Goal("oscillator"), CORNER, "Its first shape has not come back by generation 100."),
        (Goal("spaceship", period=4), "glider", "Solved. It is a spaceship of period 4."),
        (Goal("spaceship"), [(0, 0)], "Nothing is left at generation 1."),
        (Goal("becomes", to="block"), CORNER, "Solved. It is that shape at generation 1."),
        (Goal("becomes", to="tub"), CORNER, "It is another shape, of 4 cells, at generation 100."),
        (Goal("grows", to=9), R, "Solved. It has 9 cells at generation 3."),
        (Goal("grows", to=10, within=4), R, "It has at most 9 cells up to generation 4."),
        (Goal("dies", within=9999), "beacon", "Still 8 cells at generation 9,999."),
        (Goal("dies", within=129), "diehard", "Still 2 cells at generation 129."),
        (Goal("dies", within=130), "diehard", "Solved. Nothing is left at generation 130."),
        (Goal("dies"), FLOODS, "The background is alive at generation 100."),
    ],
)
def test_a_verdict_says_what_happened(goal, cells, summary):
    verdict = goal.check(cells, given=cells)
    assert (verdict.summary, bool(verdict)) == (summary, summary.startswith("Solved"))
    if verdict:
        verdict.require()
    else:
        with pytest.raises(AssertionError, match=summary):
            verdict.require()


def test_becomes_takes_any_orientation_and_a_shape_across_a_torus():
    goal = Goal("becomes", to="eater", within=1)
    for turns in range(4):
        for shape in (sl.Pattern("eater"), sl.Pattern("eater").flipped("x")):
            placed = shape.rotated(turns).moved(70, -9)
            assert goal.check(placed, given=placed)
    corners = [(x, y) for x in (-4, 3) for y in (-3, 4)]
    for grid, is_block in (("T8,8", True), ("P8,8", False)):
        split = sl.Pattern(corners, rule=f"B3/S23:{grid}")
        assert bool(Goal("becomes", to="block").check(split, given=split)) == is_block


def test_an_answer_that_changes_too_much_fails():
    goal = Goal("dies", add=1, remove=1, flips=1, area=(0, -2, 3, 0))
    flipped = R.rule.with_entry(False, 1, True)
    for answer, reason in [
        (R | [(0, 0), (3, 0)], "add only 1 cell, not 2"),
        (R - [(1, 0), (2, 0)], "remove only 1 cell, not 2"),
        (R | [(9, 9)], "marked area"),
        (R.replace(rule=flipped.with_entry(False, 2, True)), "1 entry of the rule, not 2"),
        (R.replace(rule="B3/S23:T20,20"), "grid must stay"),
        (R.replace(background=True), "background must stay"),
        (R.replace(generation=3), "drawn at generation 0, and this is generation 3"),
    ]:
        verdict = goal.check(answer, given=R)
        assert not verdict
        assert reason in verdict.summary


def test_bare_cells_take_the_given_rule():
    given = sl.Pattern([(0, 0)], rule="B/S0")
    assert Goal("still life", add=1).check([(0, 0), (5, 5)], given=given)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("explodes", {}),
        ("dies", {"period": 2}),
        ("dies", {"to": 5}),
        ("dies", {"within": 0}),
        ("dies", {"within": 10_001}),
        ("dies", {"add": -1}),
        ("dies", {"add": 1.5}),
        ("dies", {"flips": 513}),
        ("dies", {"area": (0, 0, 3, 3)}),
        ("dies", {"add": 1, "area": (3, 0, 0, 3)}),
        ("dies", {"text": 7}),
        ("oscillator", {"period": 1}),
        ("oscillator", {"period": 15, "within": 10}),
        ("still life", {"population": (5, 4)}),
        ("still life", {"population": "7"}),
        ("becomes", {}),
        ("becomes", {"to": []}),
        ("becomes", {"to": 5}),
        ("grows", {"to": "block"}),
    ],
)
def test_a_goal_that_makes_no_sense_is_an_error(kind, options):
    with pytest.raises((ValueError, TypeError)):
        Goal(kind, **options)


def test_a_goal_that_makes_no_sense_on_its_board_changes_nothing():
    life = sl.Life("glider", "B3/S23:T8,8", goal=DIES)
    for goal, reason in [
        (Goal("dies", add=1, area=(0, 0, 9, 9)), "off the grid"),
        (Goal("spaceship", add=1), "no spaceships"),
        (Goal("grows", to=65), "only 64 cells"),
        (Goal("still life", add=1, population=7), "it is 5 to 6"),
        ("dies", "is a Goal"),
    ]:
        with pytest.raises(traitlets.TraitError, match=reason):
            life.goal = goal
        with pytest.raises(ValueError, match=reason):
            sl.Life(life.cells, goal=goal)
    assert life.goal == DIES


def test_a_goal_is_a_value_with_a_sentence():
    goal = Goal("becomes", to="block", within=20, add=2, area=(0, 0, 3, 3), population=(4, 5))
    assert str(goal) == (
        "Add up to 2 cells in the marked area so that the pattern becomes one block within 20 "
        "generations. It must start with 4 to 5 cells."
    )
    assert {pickle.loads(pickle.dumps(goal))} == {goal}
    assert str(Goal("dies", text="Kill it.")) == "Kill it."
    assert "the shape shown" in str(Goal("becomes", to=sl.evolve(R, 3)))


def test_solved_follows_the_answer_and_not_the_play():
    life, heard = sl.Life(R, goal=DIES), []
    life.observe(lambda change: heard.append(change.new), "solved")
    life.toggle(*KILLS)
    life.step(60)
    assert life.solved
    life.reset()
    life.toggle(*KILLS)
    life.undo()
    life.goal = None
    assert heard == [True, False, True, False]
    with pytest.raises(TypeError, match="read-only"):
        sl.Life(solved=True)


def test_code_is_refused_what_the_goal_does_not_allow():
    life = sl.Life(R, goal=DIES, selection=R.bounds)
    life.toggle(*FAILS)
    answer = life.cells

    def refuses(change, reason):
        before = life.cells
        with pytest.raises(ValueError, match=reason):
            change()
        assert life.cells is before

    refuses(lambda: life.toggle(*KILLS), "only 1 cell")
    refuses(lambda: life.paste("block", 9, 9), "only 1 cell")
    for change in (life.clear, life.clear_selection, lambda: life.move_selection(1, 0)):
        refuses(change, "given cells must stay")
    refuses(lambda: life.load("glider"), "given cells must stay")
    refuses(lambda: setattr(life, "rule", "HighLife"), "Cannot set rule: The rule must stay")
    life.step(5)
    refuses(lambda: life.paint(life.cells, alive=False), "this is generation 5")
    refuses(lambda: setattr(life, "rule", "B/S"), "this is generation 5")
    refuses(lambda: setattr(life, "generation", 0), "Cannot set generation")
    life.reset()
    assert life.cells == answer
    assert not life.solved


def test_a_goal_begins_the_timeline_and_undo_stays_within_it():
    life = sl.Life(R)
    life.step(3)
    life.goal = Goal("dies", add=1)
    given = life.cells
    life.toggle(9, 9)
    life.goal = Goal("dies", add=1)  # Running a cell again does not make the answer given.
    life.step(2)
    life.reset()
    assert (life.cells, life.generation) == (given | [(9, 9)], 3)
    with pytest.raises(ValueError, match="begins at generation 3"):
        life.back()
    for _ in range(3):
        life.undo()
    with pytest.raises(ValueError, match="nothing more to undo"):
        life.undo()
    assert life.cells == given


def test_a_page_is_told_why_its_edit_was_refused():
    life = sl.Life(R, goal=DIES)
    file = b"x = 3, y = 1\n3o!"
    piece = {"data": base64.b64encode(file).decode(), "offset": 0, "size": len(file)}
    edits = [
        ({"kind": "paint", "cells": [1, 0], "alive": False}, "The given cells must stay."),
        ({"kind": "rule", "text": "B/S"}, "The rule must stay as it is."),
        ({"kind": "file", **piece}, "The given cells must stay."),
    ]
    for number, (edit, reason) in enumerate(edits, 1):
        post(life, edit, first=number)
        assert notice_of(life) == reason
        assert header(frame_of(life))["writers"]["page"]["applied"] == number
    life.set_state({"_puzzle": {"none": True}})
    assert (life.cells, life.goal) == (R, DIES)


def test_the_verdict_is_by_the_rule_whatever_the_stepper_does():
    life = sl.Life(R, goal=DIES, stepper=lambda cells: set())
    life.step(2)
    assert (life.population, life.solved) == (0, False)
    life.reset()
    life.toggle(*KILLS)
    assert life.solved


def test_a_kept_file_is_the_answer_and_never_what_is_given(tmp_path):
    path = tmp_path / "answer.rle"
    sl.Life(R, keep=path, goal=DIES).toggle(*KILLS)
    assert DIES.check(sl.read(path), given="r-pentomino")
    assigned = sl.Life(R, keep=path)
    assigned.goal = DIES
    for life in (assigned, sl.Life(R, keep=path, goal=DIES)):
        assert life.solved
        with pytest.raises(ValueError, match="only 1 cell"):
            life.toggle(*FAILS)
    assert sl.Life(R, keep=path, tour=[{"caption": "", "goal": DIES}]).cells == R
    post(assigned, {"kind": "startOver"})
    assert assigned.cells == R


def test_a_kept_file_that_is_no_answer_is_not_lost(tmp_path):
    path = tmp_path / "answer.rle"
    free = sl.Life("pulsar", keep=path)
    free.toggle(40, 40)
    with pytest.warns(UserWarning, match="no answer to this goal"):
        life = sl.Life(R, keep=path, goal=DIES)
    assert (life.cells, life.drawings[0]) == (R, free.cells)
    free.toggle(41, 41)
    assert life.cells == R
    assert "no answer" in notice_of(life)
    drawn = free.cells
    life.toggle(*KILLS)
    assert drawn in life.drawings


def test_each_stop_has_its_own_goal():
    still = Goal("still life", add=1, area=(1, 1, 30, 1))
    stops = [
        {"caption": "Its own"},
        {"caption": "Later", "time": 2, "goal": DIES},
        {"caption": "Still", "cells": CORNER, "time": 0, "goal": still},
        {"caption": "Free"},
    ]
    life = sl.Life(R, goal=DIES, tour=stops)
    life.toggle(*KILLS)
    assert life.solved
    life.tour = stops
    life.tour = [*stops, {"caption": "One more"}]
    assert (life.cells, life.goal) == (R, DIES)
    life.tour_stop = 1
    life.reset()
    assert (life.generation, life.solved) == (2, False)
    life.tour_stop = 2
    assert (life.goal, life.center) == (still, (15.5, 1))
    with pytest.raises(ValueError, match="nothing more to undo"):
        life.undo()
    life.tour_stop = 3
    assert life.goal is None
    life.clear()
    with pytest.raises(ValueError, match=r"stop 1 .*'goal'.*off the grid"):
        life.tour = [{"caption": "", "rule": "B3/S23:T8,8", "goal": still}]


def test_undo_never_reaches_a_solution_from_before_the_goal():
    block, goal = [*CORNER, (1, 1)], Goal("still life", add=1)
    assigned = sl.Life(block)
    assigned.toggle(1, 1)
    assigned.goal = goal
    stops = [{"caption": "See", "cells": block}, {"caption": "Do", "cells": CORNER, "goal": goal}]
    for life in (assigned, sl.Life(tour=stops, tour_stop=1)):
        life.toggle(9, 9)
        life.undo()
        with pytest.raises(ValueError, match="nothing more to undo"):
            life.undo()
        life.redo()
        assert life.cells == sl.Pattern([*CORNER, (9, 9)])
        life.goal = None
        for _ in range(3 if life is assigned else 2):
            life.undo()
        assert life.cells == sl.Pattern(block)


def test_an_assigned_goal_does_not_take_a_kept_file_for_the_given_cells(tmp_path):
    path = tmp_path / "answer.rle"
    sl.Life(R, keep=path).load([(0, 0)])
    life = sl.Life(R, keep=path)
    with pytest.warns(UserWarning, match="no answer to this goal"):
        life.goal = DIES
    assert (life.cells, life.solved) == (R, False)
    assert life.drawings == [sl.read(path)] == [sl.Pattern([(0, 0)])]
    drawn = sl.Life(keep=tmp_path / "drawn.rle")
    drawn.paint(R)
    drawn = sl.Life(keep=tmp_path / "drawn.rle")  # Code gives no cells, so the file does.
    drawn.goal = DIES
    assert drawn.cells == R


def test_undoing_every_edit_keeps_the_given_cells_of_a_later_generation(tmp_path):
    path = tmp_path / "answer.rle"
    life = sl.Life(R, keep=path, time=3, goal=DIES)
    life.toggle(9, 9)
    life.undo()
    assert sl.Life(keep=path).cells == life.cells


def test_a_page_leaves_out_an_answer_that_its_author_tried_by_hand(tmp_path):
    def frames_in(markup):
        return re.findall('id="frame">([^<]*)', html.unescape(markup))

    def published(life):
        path, texts = tmp_path / "page.html", []
        for each in life, sl.row(life):
            each.save(path)
            texts += [path.read_text("utf-8"), each.embed().html]
        return list(map(frames_in, texts))

    coded, tried = sl.Life(R, goal=DIES), sl.Life(R, goal=DIES)
    kept = sl.Life(R, goal=DIES, keep=tmp_path / "answer.rle")
    puzzle = published(coded)
    coded.toggle(*KILLS)
    answer = published(coded)
    assert answer != puzzle
    for life in tried, kept:
        post(life, {"kind": "paint", "cells": list(KILLS), "alive": True})
    assert published(kept) == answer
    tried.step(50)
    with pytest.warns(UserWarning, match="without the answer"):
        assert published(tried) == puzzle
    with pytest.warns(UserWarning, match="without the answer"):
        sl.row(tried, sl.Life(R), linked=True).save(tmp_path / "row.html")
    assert tried.solved
    assert frames_in((tmp_path / "row.html").read_text("utf-8")) == puzzle[0] * 2
    tried.load(coded.cells)
    assert published(tried) == answer
