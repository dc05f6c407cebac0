"""A notebook that is opened again shows each board as it last stood."""

import json

from support.board import Board
from support.lab import PAGE_SCRIPT, poll
from support.publishing import write_notebook
from support.reopened import DRAWING, NEW_BOARD, draw_and_step, expect_picture, wait_until_stored

import sparselife as sl

WIDGET = "application/vnd.jupyter.widget-view+json"


def test_in_jupyterlab_after_a_reload_and_then_a_restart(open_notebook, tmp_path):
    path = tmp_path / "answer.rle"
    notebook = open_notebook([NEW_BOARD.format(f"'block', keep={str(path)!r}")])
    notebook.run(0)
    board = Board(notebook.output(0))
    board.press("Clear")
    board.click((5, 2))
    wait_until_stored(notebook.page, sl.Pattern([(5, 2)]))

    notebook.reload()
    board = Board(notebook.output(0))
    board.click((5, 2))
    draw_and_step(board)
    notebook.restart_kernel()
    notebook.reload()
    expect_picture(notebook.output(0))
    saved, live = json.loads((notebook.server.root / notebook.name).read_bytes())["cells"][0][
        "outputs"
    ]
    assert "image/png" in saved["data"]
    assert set(live["data"]) == {WIDGET, "text/plain"}

    notebook.run(0)
    Board(notebook.output(0)).wait_for_cells(DRAWING)
    assert notebook.errors == []


def test_in_notebook_7(page, lab_server, served):
    def run(name):
        page.evaluate("name => lab.call(name, [], 90)", name)

    write_notebook(lab_server.root / served, [NEW_BOARD.format("()")])
    page.add_init_script(path=PAGE_SCRIPT)
    page.goto(f"{lab_server.url}notebooks/{served}?token={lab_server.token}")
    page.wait_for_function("lab.isConnected()", polling=50)
    assert page.evaluate("jupyterapp.name") == "Jupyter Notebook"
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    output = page.locator(".jp-Cell-outputArea").first
    draw_and_step(Board(output))
    run("save")
    run("restartKernel")
    page.reload()
    expect_picture(output)


def test_a_board_in_a_box_is_saved_even_if_ctrl_s_overtakes_a_click(open_notebook):
    cell = NEW_BOARD.format("()").replace("sl.Life(", "life = sl.Life(")
    notebook = open_notebook([f"{cell}\nimport ipywidgets\nipywidgets.VBox([life])"])
    notebook.run(0)
    board, file = Board(notebook.output(0)), notebook.server.root / notebook.name
    notebook.exec("late, receive = [], life.set_state; life.set_state = late.append")
    board.click((5, 2))
    notebook.wait_until("any('_outbox' in state for state in late)")
    notebook.page.keyboard.press("Control+s")
    poll(lambda: b"0 cells at generation 0" in file.read_bytes(), "the save")
    notebook.exec("life.set_state = receive")
    poll(lambda: b"1 cell at generation 0" in file.read_bytes(), "the click to be saved too")

    board.click((5, 2))
    draw_and_step(board)
    notebook.restart_kernel()
    notebook.reload()
    expect_picture(notebook.output(0))
