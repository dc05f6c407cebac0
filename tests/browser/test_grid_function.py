"""A student's grid function on a board in JupyterLab: its printing, and the explainer beside it."""

import pytest
from playwright.sync_api import expect
from support.board import Board

BOARD = """\
def rises(grid):
    print("<b>top</b>", *grid, sep="\\n")
    return grid[1:] + grid[:1]

life = sl.Life([(-1, 0), (0, 0), (1, 0)], "B3/S23:T7,7")
life.set_stepper(rises, form="strings", live="X", dead="-")
"""


@pytest.fixture
def notebook(common_notebook):
    with common_notebook.with_cells(["life"]) as notebook:
        notebook.exec("import sparselife as sl")
        yield notebook
        assert notebook.errors == []


def test_its_printing_is_shown_and_the_explainer_keeps_to_the_rule(notebook):
    notebook.exec(BOARD)
    notebook.run(0)
    board = Board.shown(notebook, 0)
    board.press("Step")
    board.wait_for_text("Given generation 0, rises() printed:")
    expect(board.root.get_by_label("Printed")).to_contain_text("<b>top</b>\n-------")
    board.wait_for_text("first departed from the rule at generation 1")

    notebook.exec("life.panel, life.stage = 'explain', 'select'")
    board.wait_for_text("By the rule, not by rises(). The totals decide")
    board.press("Continue")
    board.wait_for_text("Press Step to see what rises() returns.")
    expect(board.button("Continue")).to_be_disabled()
    board.canvas.press("PageDown")
    board.click((3, 3))
    assert notebook.eval("[life.generation, life.population]") == [1, 3]

    board.press("Step")
    board.wait_for_text("Generation 2 has 3 live cells.")
    notebook.wait_until("life.stage == 'population'")
    assert notebook.eval("life.cells == {(-1, 2), (0, 2), (1, 2)}")
