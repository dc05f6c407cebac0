"""Boards among other widgets, and thirty of them in one notebook."""

import pytest
from support.board import Board
from support.lab import poll

# A board is two outputs, and JupyterLab folds away a cell's outputs past the fiftieth.
CELLS = ["shown", "display(*boards[:15])", "display(*boards[15:])"]
WIDTHS = "canvases => canvases.map((canvas) => canvas.getBoundingClientRect().width)"


@pytest.fixture(scope="module")
def notebook(common_notebook):
    with common_notebook.with_cells(CELLS) as notebook:
        notebook.exec("import sparselife as sl; from ipywidgets import *")
        yield notebook
        assert notebook.errors == []


@pytest.mark.parametrize(
    ("widget", "shares"),
    [
        ("VBox([sl.Life()])", [1]),
        ("Box([sl.Life()])", [1]),
        ("HBox([sl.Life(), sl.Life()])", [0.5, 0.5]),
        ("HBox([sl.Life(), Button(layout={'flex': '0 0 25%'})])", [0.75]),
        ("Tab([sl.Life()])", [1]),
        ("GridBox([sl.Life(), sl.Life()], layout={'grid_template_columns': '1fr 1fr'})", [0.5] * 2),
        ("sl.Life(layout={'width': '50%'})", [0.5]),
    ],
)
def test_a_board_takes_its_share_of_a_box(notebook, widget, shares):
    notebook.clear_output(0)
    notebook.exec(f"shown = {widget}")
    notebook.run(0)
    output = notebook.output(0).locator(".jp-OutputArea-output").last
    canvases = output.get_by_role("application", name="Life board")
    poll(lambda: canvases.count() == len(shares), "the boards")
    room = output.bounding_box()["width"]
    assert [width / room for width in canvases.evaluate_all(WIDTHS)] == pytest.approx(
        shares, abs=0.05
    )


def test_thirty_playing_boards_all_advance_and_still_take_clicks(notebook):
    notebook.exec("boards = [sl.Life('blinker', playing=n > 0) for n in range(30)]")
    notebook.run(1)
    notebook.run(2)
    notebook.wait_until("all(board.generation > 5 for board in boards[1:])")
    first = Board(notebook.output(1).locator(".sparselife").first)
    first.follow(notebook, "boards[0]")
    first.click((3, 3))
    notebook.wait_until("(3, 3) in boards[0].cells")

    reached = notebook.eval("boards[-1].generation")
    last = Board(notebook.output(2).locator(".sparselife").last)
    last.canvas.scroll_into_view_if_needed()
    poll(lambda: last.generation > reached, "a board that comes into sight to be drawn")
