"""A notebook that is opened again shows each board as it last stood."""

import base64
import io
import json

import pytest
from jupyter_client.manager import run_kernel
from PIL import Image
from support.board import Board
from support.lab import PAGE_SCRIPT, TIMEOUT, private_jupyter_environment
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


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs code in a kernel, and returns what it displayed and updated, as (type, data) pairs."""

    def run(code):
        messages = []
        reply = client.execute_interactive(code, timeout=TIMEOUT, output_hook=messages.append)
        assert reply["content"]["status"] == "ok", reply["content"]
        shown = (m for m in messages if "display" in m["msg_type"] or "result" in m["msg_type"])
        return [(message["msg_type"], message["content"]["data"]) for message in shown]

    with pytest.MonkeyPatch.context() as patch:
        for name, value in private_jupyter_environment(tmp_path_factory.mktemp("jupyter")).items():
            patch.setenv(name, value)
        with run_kernel() as client:
            run("import os, time, ipywidgets, sparselife as sl")
            yield run


def test_the_last_of_many_changes_is_stored_by_the_end_of_the_cell_in_few_updates(run):
    run("life = sl.Life('glider'); life")
    updates = run(
        "began = time.monotonic()\n"
        "for _ in range(2000): life.step()\n"
        "seconds = time.monotonic() - began"
    )
    [(_, seconds)] = run("seconds")
    assert len(updates) <= 2 + 4 * float(seconds["text/plain"])
    kind, last = updates[-1]
    assert (kind, last["text/plain"]) == (
        "update_display_data",
        "<Life: 5 cells at generation 2000, rule B3/S23>",
    )
    assert last["image/png"] in last["text/html"]
    assert Image.open(io.BytesIO(base64.b64decode(last["image/png"]))).format == "PNG"


def test_nothing_is_stored_during_play_or_for_no_change_and_closing_erases_it(run):
    run("life = sl.Life('glider'); life")
    assert run("life.paint([])") == []
    assert run("life.playing = True; life.step(5)") == []
    assert len(run("life.playing = False")) == 1
    assert run("life.close()") == [("update_display_data", {"text/plain": ""})]


@pytest.mark.parametrize(
    "cells", ["sl.soup(300, 300, seed=1)", "sl.evolve('gosper glider gun', 10**9)"]
)
def test_it_stays_small_for_a_large_pattern(run, cells):
    (_, saved), _ = run(f"sl.Life({cells})")
    assert len(json.dumps(saved)) < 400_000
    assert "too many to store" in saved["text/html"]


def test_a_patterns_words_stay_text(run):
    (_, saved), _ = run("sl.Life(sl.Pattern('block', name='</pre><b>$x$'))")
    assert "#N &lt;/pre&gt;&lt;b&gt;" in saved["text/html"]


def test_a_board_in_a_box_or_bound_for_publishing_has_one_output(run):
    [(_, box)] = run("life = sl.Life('glider'); ipywidgets.VBox([life])")
    assert WIDGET in box
    assert run("life.step()") == []
    [(_, static)] = run("os.environ['SPARSELIFE_STATIC'] = '1'; display(life)")
    run("del os.environ['SPARSELIFE_STATIC']")
    assert "<iframe" in static["text/html"]
