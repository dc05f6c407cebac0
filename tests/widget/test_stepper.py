"""A student's function steps the board, and Python hears what is marked in Predict."""

import itertools
import math
import random
import threading

import pytest
from support.dense import dense_evolve
from support.programs import edited
from support.wire import frame_of, header, post
from traitlets import TraitError

import sparselife as sl
from sparselife.board.chart import Chart
from sparselife.widget import step_function

R = set(sl.library["r-pentomino"])
BLINKER = {(0, 0), (1, 0), (2, 0)}


def right(population):
    return dense_evolve(population, bytes(sl.Rule("Life")), 1)[0]


def slips_at(*calls):
    """Adds a far cell on these calls, so it cannot be run again for the same result."""
    count = itertools.count(1)

    def slip(population):
        call = next(count)
        return right(population) | ({(20, call)} if call in calls else set())

    return slip


def status(life):
    return header(frame_of(life))["stepper"]


def send(life, *edits):
    """As a page that is up to date does: again, until Python has finished."""
    page, seen = f"page {random.random()}", header(frame_of(life))["revision"]
    while header(frame_of(life))["writers"].get(page, {}).get("applied") != len(edits):
        post(life, *edits, page=page, seen=seen)


def test_departures_are_marked_and_the_first_is_named():
    life = sl.Life(BLINKER, stepper=slips_at(2, 4))
    seen = []
    for _ in range(5):
        life.step()
        seen.append((status(life)["firstDeparture"], status(life)["extra"]))
    assert seen == [(None, []), (2, [[20, 2]]), (2, []), (2, [[20, 4]]), (2, [])]
    life.reset()
    assert (life.cells, status(life)["firstDeparture"]) == (BLINKER, None)
    life.stepper = lambda population: population
    life.step()
    assert sorted(status(life)["missing"]) == [[1, -1], [1, 1]]
    life.stepper = None
    life.step()
    assert (life.cells, status(life)) == (right(BLINKER), None)


@pytest.mark.parametrize("from_page", [False, True])
def test_back_undo_and_the_chart_give_what_was_shown(from_page):
    slip, shown = slips_at(3, 4, 9), [R]
    life = sl.Life(R, stepper=lambda population: shown.append(slip(population)) or shown[-1])
    for generation in (5, 12):
        if from_page:
            send(life, {"kind": "advance", "to": generation})
        else:
            life.step(generation - life.generation)
    life.undo()
    assert life.cells == shown[5]
    life.redo()
    for generation in (11, 9, 8, 0, 4, 3, 2, 12, 14, 13):
        if from_page:
            send(life, {"kind": "seek", "to": generation})
        else:
            life.go_to(generation)
        assert (life.generation, life.cells) == (generation, shown[generation])
    assert life.populations()[:, 1].tolist() == [len(cells) for cells in shown]
    assert len(shown) == 15


def test_stepping_again_after_back_keeps_the_later_generations():
    life = sl.Life(R, stepper=lambda population: {(x + 1, y) for x, y in population})
    life.step(5)
    life.back(3)
    life.step()
    assert header(frame_of(life))["past"]["last"] == 5


def test_the_chart_marks_edits_and_not_departures():
    life = sl.Life(BLINKER, stepper=slips_at(2, 4))
    life.step(3)
    life.toggle(9, 9)
    life.step(3)
    assert Chart().to_json(life._session.history.now, math.inf)["edits"] == [3]


def test_a_run_that_was_undone_is_not_taken_for_the_functions():
    life = sl.Life(R)
    life.step(3)
    life.undo()
    life.stepper = lambda population: population
    life.go_to(3)
    assert life.cells == R


def raises(population):
    population.clear()
    return 1 / 0


def endless(population):
    while population: pass  # fmt: skip  # noqa: E701


def exits(population):
    raise SystemExit


FAILURES = [
    (raises, ZeroDivisionError, "in raises: return 1 / 0"),
    (endless, sl.LimitError, "in endless: while population"),
    (exits, RuntimeError, "in exits: raise SystemExit"),
    (lambda population: None, TypeError, "returned None"),
    (lambda population: "glider", TypeError, "returned 'glider'"),
    (lambda population: [1, 2], TypeError, "the item 1, which is not a pair"),
    (lambda population: [(99, 0)], ValueError, "outside the grid"),
]


@pytest.mark.parametrize(("function", "error", "text"), FAILURES)
def test_a_failure_pauses_shows_why_and_changes_nothing(monkeypatch, function, error, text):
    monkeypatch.setattr(step_function, "TIMEOUT_SECONDS", 0.05 if function is endless else 60)
    life = sl.Life(R, "B3/S23:T20,20", stepper=function, playing=True)
    before = life.cells
    with pytest.raises(error):
        life.step()
    assert text in status(life)["failure"]
    assert not life.playing

    life.stepper = None
    life.stepper, life.playing = function, True
    assert status(life)["failure"] == ""
    # JupyterLab handles a page's messages off the main thread.
    thread = threading.Thread(target=send, args=(life, {"kind": "advance", "to": 9}))
    thread.start()
    thread.join()
    assert text in status(life)["failure"]
    assert life.cells is before
    assert not life.playing
    assert header(frame_of(life))["past"]["undo"] == 0


def test_a_function_may_read_and_mark_its_board_but_not_change_it():
    life = sl.Life(BLINKER)
    life.stepper = lambda population: life.highlight(population) or sl.evolve(life.cells)
    life.step()
    for change in (life.step, life.clear, life.undo):
        life.stepper = lambda population, change=change: change()
        with pytest.raises(RuntimeError, match="not change its board"):
            life.step()
    assert (life.generation, life.cells) == (1, right(BLINKER))


def test_a_call_on_another_thread_leaves_a_cells_printing_alone(capsys):
    called, printed = threading.Event(), threading.Event()
    life = sl.Life(R, stepper=lambda cells: (called.set(), printed.wait(), cells)[-1])
    thread = threading.Thread(target=life.step)
    thread.start()
    called.wait()
    print("from a cell")
    heard = capsys.readouterr().out
    printed.set()
    thread.join()
    assert (heard, life.generation) == ("from a cell\n", 1)


def test_what_it_prints_is_on_the_board_from_any_thread(capsys):
    def step(population):
        if len(population) == 5:
            print("<b>five</b>", "x" * 5000)
        return right(population)

    life = sl.Life(R, stepper=step)
    assert status(life)["printed"] is None
    thread = threading.Thread(target=send, args=(life, {"kind": "advance", "to": 2}))
    thread.start()
    thread.join()
    text = ("<b>five</b> " + "x" * 5000)[:2000] + "..."
    assert status(life)["printed"] == {"generation": "0", "text": text}
    assert capsys.readouterr().out == text


@pytest.mark.parametrize("flags", [(0, 1), (False, True)])
def test_a_dictionary_of_states_reads_as_it_does_in_a_check(flags):
    def step(population):
        after = right(population)
        return {cell: flags[cell in after] for cell in population | after}

    life = sl.Life("glider", stepper=step)
    life.step(4)
    assert life.cells == sl.evolve("glider", 4)


def in_strings(rows, height, width):
    assert (len(rows), len(rows[0])) == (height, width)
    grid = edited("torus", "step")([[int(symbol == "X") for symbol in row] for row in rows])
    return ["".join("-X"[state] for state in row) for row in grid]


@pytest.mark.parametrize(
    ("function", "rule", "options"),
    [
        (edited("lists", "step"), "B3/S23:P7,6", {"form": "lists", "edges": "dead"}),
        (edited("array", "step"), "B3/S23:P6,7", {"form": "array"}),
        (in_strings, "B3/S23:T7,6", {"form": "strings", "live": "X", "dead": "-"}),
        (
            edited("torus", "step", {"n == 3 or": "n == 3 or n + grid[r][c] == 0 or"}),
            "B03/S23:T7,6",
            {"form": "lists"},
        ),
    ],
)
def test_a_grid_function_runs_on_a_bounded_board(function, rule, options):
    life = sl.Life(R, rule)
    life.set_stepper(function, **options)
    life.step(11)
    assert life.stepper is function
    assert (life.cells, status(life)["firstDeparture"]) == (sl.evolve(R, 11, rule=rule), None)


def test_a_grid_function_is_marked_where_it_departs():
    top_row = {(-1, 2), (0, 2), (1, 2)}
    life = sl.Life(top_row, "B3/S23:P5,5")
    life.set_stepper(edited("torus", "step"), form="lists")
    life.step()
    assert (status(life)["extra"], status(life)["missing"]) == ([[0, -2]], [])


def test_a_grid_function_needs_a_grid_that_suits_it():
    life, step = sl.Life(R), edited("lists", "step")
    with pytest.raises(ValueError, match="B3/S23:P20,20"):
        life.set_stepper(step, form="lists")
    life.rule = "B3/S23:T1000,1000"
    with pytest.raises(sl.LimitError, match="at most 100,000"):
        life.set_stepper(step, form="lists")
    life.rule = "B3/S23:T9,8"
    with pytest.raises(ValueError, match="B3/S23:P9,8"):
        life.set_stepper(step, form="lists", edges="dead")
    assert life.stepper is None
    life.set_stepper(step, form="lists")
    life.rule = "B3/S23"
    with pytest.raises(ValueError, match="four edges"):
        life.step()
    assert (life.generation, status(life)["failure"][:7]) == (0, "Paused:")


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (edited("lists", "step"), "life.set_stepper(step, form='lists')"),
        (edited("array", "step"), "life.set_stepper(step, form='array')"),
        (in_strings, "life.set_stepper(in_strings, form='lists', live='X', dead='-')"),
        (edited("lists", "step", {"total = 0": "pass"}), "use life.set_stepper("),
    ],
)
def test_a_grid_function_that_is_assigned_is_pointed_to_set_stepper(function, advice):
    life = sl.Life(R, "B3/S23:T9,8", stepper=function)
    with pytest.raises(TypeError, match="set_stepper"):
        life.step()
    assert advice in status(life)["failure"]


def test_too_many_cells_are_refused():
    life = sl.Life(sl.soup(500, 500, 0.5, seed=1), stepper=right)
    with pytest.raises(sl.LimitError, match="at most 100,000"):
        life.step()


def test_its_generations_never_reach_the_keep_file(tmp_path):
    life = sl.Life(R, keep=tmp_path / "a.rle", stepper=slips_at(1, 2))
    life.toggle(9, 9)
    life.step(2)
    life.back()
    assert sl.Life(keep=tmp_path / "a.rle").cells == R | {(9, 9)}


def test_only_a_function_is_taken_and_observers_hear_of_it():
    life, heard = sl.Life(), []
    life.observe(lambda change: heard.append(change.new), "stepper")
    life.stepper = right
    with pytest.raises(TraitError, match="not a function"):
        life.stepper = BLINKER
    assert heard == [life.stepper] == [right]


def test_a_prediction_is_checked_read_only_and_ends_with_its_generation():
    life = sl.Life(BLINKER)
    assert life.prediction is None
    for cells in ([1, 1, 1, 0], [1], ["a", "b"], None):
        life.set_state({"_prediction": {"cells": cells}, "prediction": [[5, 5]]})
        assert life.prediction == frozenset({(1, 1), (1, 0)})
    with pytest.raises(TraitError, match="read-only"):
        life.prediction = frozenset()
    life.step()
    assert life.prediction is None
