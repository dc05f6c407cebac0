"""Undo, Back and the chart, as a user meets them: in a saved page, and in JupyterLab."""

import random

import pytest
from playwright.sync_api import expect
from support.board import Board
from support.lab import poll

import sparselife as sl

VIEW = {"center": (0, 0), "zoom": 12, "speed": 60}
R = sl.library["r-pentomino"]


@pytest.fixture(scope="module")
def notebook(common_notebook):
    with common_notebook.with_cells(["life"]) as notebook:
        notebook.exec("import sparselife as sl")
        yield notebook
        assert notebook.errors == []


@pytest.fixture(params=["no kernel", "kernel"])
def show(request, open_page):
    def show(cells=(), **traits):
        traits |= VIEW
        if request.param == "no kernel":
            return Board(open_page(sl.Life(cells, **traits)).locator("body"), zoom=VIEW["zoom"])
        notebook = request.getfixturevalue("notebook")
        notebook.exec(f"life = sl.Life({list(cells)}, **{traits})")
        notebook.run(0)
        return Board.shown(notebook, 0)

    return show


def stroke(board, start, end):
    mouse = board.page.mouse
    mouse.move(*board.pixel(start))
    mouse.down()
    mouse.move(*board.pixel(end), steps=6)
    mouse.up()


def test_a_stroke_a_run_of_play_and_clear_are_one_step_each(show):
    board = show()
    expect(board.button("Undo")).to_be_disabled()
    stroke(board, (-5, 0), (4, 0))
    row = {(x, 0) for x in range(-5, 5)}
    board.wait_for_cells(row)
    board.press("Play")
    poll(lambda: board.generation > 20, "play")
    board.press("Pause")
    board.button("Play").wait_for()
    generation = board.generation
    board.press("Clear")
    board.wait_for(population=0)

    board.press("Undo")
    board.wait_for(generation=generation)
    board.wait_for_cells(sl.evolve(row, generation))
    board.canvas.press("ControlOrMeta+z")
    board.wait_for(generation=0, population=10)
    board.press("Undo")
    board.wait_for(population=0)
    expect(board.button("Undo")).to_be_disabled()
    board.press("Redo")
    board.canvas.press("ControlOrMeta+Shift+z")
    board.wait_for(generation=generation)


def test_back_and_the_timeline_cross_edits_and_rules(show):
    board = show(R, panel="chart")
    expect(board.button("Back")).to_be_disabled()
    for _ in range(6):
        board.press("Step")
    board.wait_for(generation=6)
    board.click((3, 0))
    rule = board.root.locator(".status").get_by_role("textbox", name="Rule")
    rule.fill("B34/S34")
    rule.press("Enter")
    for _ in range(4):
        board.press("Step")
    edited = sl.evolve(R, 6) ^ {(3, 0)}
    board.wait_for_cells(sl.evolve(edited, 4, rule="B34/S34"))

    for _ in range(5):
        board.press("Back")
    board.wait_for(generation=5)
    board.wait_for_cells(sl.evolve(R, 5))
    expect(rule).to_have_value("B3/S23")

    timeline = board.root.get_by_role("slider", name="Timeline")
    timeline.press("End")
    board.wait_for_cells(sl.evolve(edited, 4, rule="B34/S34"))
    timeline.press("Home")
    timeline.press("ArrowRight")
    timeline.press("ArrowRight")
    board.wait_for(generation=2)
    board.wait_for_cells(sl.evolve(R, 2))


def test_the_chart_fills_in_a_leap_and_a_click_goes_there(show):
    board = show(R, panel="chart")
    board.canvas.press("g")
    board.page.keyboard.type("1000\n")
    plot = board.root.get_by_role("img", name="generation 0 to 1000: at least 5, at most 319")
    board.wait_for_text("Click to go to a generation.")
    plot.click(position={"x": plot.bounding_box()["width"] / 4, "y": 20})
    poll(lambda: abs(board.generation - 250) <= 2, "the generation that was clicked")
    population = sl.evolve(R, board.generation).population
    board.wait_for(population=population)
    board.wait_for_text(f"{population} at generation {board.generation}")
    board.press("Undo")
    board.wait_for(generation=1000)


def test_code_and_clicks_share_one_history(notebook):
    notebook.exec(f"life = sl.Life(**{VIEW})")
    notebook.run(0)
    board = Board.shown(notebook, 0)
    board.click((1, 1))
    notebook.wait_until("life.population == 1")
    notebook.exec("life.paint([(2, 2), (3, 3)])")
    board.wait_for(population=3)
    board.press("Undo")
    board.wait_for_cells({(1, 1)})
    notebook.exec("life.undo()")
    board.wait_for(population=0)
    board.press("Redo")
    notebook.wait_until("life.cells == {(1, 1)}")


def test_random_keys_clicks_and_code_over_a_slow_line_end_equal(open_notebook):
    rng = random.Random(1)
    code = f"import sparselife as sl; life = sl.Life('L', 'B3/S23:T16,16', panel='chart', **{VIEW})"
    notebook = open_notebook([f"{code}; life"], delay_ms=100)
    notebook.run(0)
    board = Board.shown(notebook, 0)
    keys = ["Space", "n", "n", "b", "b", "r", "Control+z", "Control+z", "Control+y"]
    commands = ["step(3)", "undo()", "redo()", "reset()", "paint('glider')"]

    def cell():
        return rng.randint(-6, 6), rng.randint(-6, 6)

    moves = [
        lambda: board.canvas.press(rng.choice(keys)),
        lambda: stroke(board, cell(), cell()),
        lambda: board.root.locator(".plot").click(position={"x": rng.randint(1, 600), "y": 9}),
        lambda: notebook.exec(f"life.{rng.choice(commands)}"),
    ]

    def agree():
        generation, cells = notebook.eval("life.generation, life.cells")
        is_drawn = board.cells() == set(map(tuple, cells))
        return is_drawn and (board.generation, board.population) == (generation, len(cells))

    for _ in range(3):
        for move in rng.choices(moves, [8, 2, 1, 1], k=25):
            move()
        board.press("Step")
        poll(agree, "the page and Python to agree")
    assert notebook.errors == []


def test_the_clicker_goes_back_a_generation_on_a_board_that_is_not_editable(show):
    board = show(R, panel="explain", editable=False)
    board.press("Step")
    board.wait_for(generation=1)
    board.canvas.press("PageUp")
    board.wait_for(generation=0)


STEPPERS = """\
def drift(population):
    return {(x + 1, y) for x, y in population}

def fails_at_three(population):
    assert (3, 0) not in population, "too far"
    return drift(population)
"""


def test_a_students_function_steps_the_board(notebook):
    notebook.exec(f"{STEPPERS}\nlife = sl.Life([(0, 0)], **{VIEW})")
    notebook.run(0)
    board = Board.shown(notebook, 0)
    notebook.exec("life.stepper = fails_at_three")
    board.wait_for_text("Running fails_at_three()")
    board.press("Step")
    board.wait_for_text("first departed from the rule at generation 1")
    poll(lambda: board.colours([(1, 0)]) != board.colours([(0, 0)]), "the extra cell")
    assert (board.population, board.cells()) == (1, set())  # It has the colour of a mark.
    board.press("Play")
    board.wait_for_text("Line 5, in fails_at_three: assert (3, 0) not in population")
    board.button("Play").wait_for()
    assert board.generation == 3
    board.press("Back")
    board.wait_for(generation=2, population=1)

    notebook.exec("life.stepper = drift")
    board.wait_for_cells({(2, 0)})
    board.press("Play")
    notebook.wait_until("life.generation > 10")
    board.press("Pause")
    assert notebook.eval("life.cells == {(life.generation, 0)}")


def test_python_hears_what_is_marked_in_predict(notebook):
    notebook.exec("life = sl.explain([(0, 0), (1, 0), (2, 0)], center=(0, 0), zoom=30)")
    notebook.run(0)
    board = Board.shown(notebook, 0)
    for _ in range(2):  # The same marks again must be sent again.
        board.press("Predict")
        notebook.wait_until("life.prediction == frozenset()")
        for cell in [(1, 1), (0, 0), (1, 0), (0, 0)]:
            board.click(cell)
        board.press("Reveal")
        notebook.wait_until("life.prediction == {(1, 1), (1, 0)}")
        board.press("Step")
        notebook.wait_until("life.prediction is None")
