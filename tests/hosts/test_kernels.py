"""With a kernel, clicks reach Python and code reaches the board, in hosts other than JupyterLab."""

import os
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from support.board import Board
from support.lab import PAGE_SCRIPT, poll
from support.publishing import L, write_notebook

import sparselife as sl

LIFE = f"sl.Life({L}, center=(0, 0), zoom=20, height=240)"
# Changes come faster than they are sent, so the last goes out later, from a timer's thread.
BURST = "[life.toggle(x, 3) for x in range(-5, 6)]"
ROW = {(x, 3) for x in range(-5, 6)}

JUPYTER_CELL = f"""\
import ipywidgets as w
import sparselife as sl

life = {LIFE}
label, button = w.Label(), w.Button(description="Paint from code")
w.dlink((life, "cells"), (label, "value"), lambda cells: f"Python has {{sorted(cells)}}")
button.on_click(lambda _: {BURST})
display(button, label, life)
"""

MARIMO_APP = f"""\
import marimo

app = marimo.App()


@app.cell
def _():
    import marimo as mo
    import sparselife as sl

    life = {LIFE}
    board = mo.ui.anywidget(life)
    button = mo.ui.button(label="Paint from code", on_click=lambda _: {BURST})
    mo.vstack([button, board])
    return board, mo


@app.cell
def _(board, mo):
    mo.plain_text(f"Python has {{sorted(board.cells)}}")
"""


def round_trip(page):
    def wait_for_both(cells):
        board.wait_for_cells(cells)
        page.get_by_text(f"Python has {sorted(cells)}").wait_for()

    board = Board(page.locator(".sparselife"))
    wait_for_both(L)
    board.click((-3, -2))
    wait_for_both({*L, (-3, -2)})
    page.get_by_role("button", name="Paint from code").click()
    board.wait_for_cells({*L, (-3, -2), *ROW})
    board.press("Step")
    wait_for_both(sl.evolve({*L, (-3, -2), *ROW}))


# Notebook 7 and Voilà are extensions of the server that JupyterLab runs in.
def test_notebook_7(page, lab_server, served):
    write_notebook(lab_server.root / served, [JUPYTER_CELL])
    page.add_init_script(path=PAGE_SCRIPT)
    page.goto(f"{lab_server.url}notebooks/{served}?token={lab_server.token}")
    page.wait_for_function("lab.isConnected()", polling=50)
    assert page.evaluate("jupyterapp.name") == "Jupyter Notebook"
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    round_trip(page)


def test_voila(page, lab_server, served):
    write_notebook(lab_server.root / served, [JUPYTER_CELL])
    page.goto(f"{lab_server.url}voila/render/{served}?token={lab_server.token}")
    round_trip(page)


@pytest.fixture
def marimo_url(tmp_path):
    (tmp_path / "app.py").write_text(MARIMO_APP)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--headless", "--no-token", "--host=127.0.0.1", f"--port={port}"]
    private = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "STATE", "CACHE")}
    log = tmp_path / "log"
    with ExitStack() as stack:
        process = subprocess.Popen(
            [sys.executable, "-u", "-m", "marimo", "run", *options, "app.py"],
            cwd=tmp_path,
            env=os.environ | private | {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1"},
            stdin=subprocess.DEVNULL,
            stdout=stack.enter_context(log.open("wb")),
            stderr=subprocess.STDOUT,
        )
        stack.callback(process.wait)
        stack.callback(process.kill)

        def listening():
            printed = log.read_text("utf-8", "replace")
            assert process.poll() is None, printed
            with socket.socket() as client:
                return "URL" in printed and client.connect_ex(("127.0.0.1", port)) == 0

        poll(listening, "marimo to start")
        yield f"http://127.0.0.1:{port}"


def test_marimo_reruns_the_cells_that_depend_on_the_board(page, marimo_url):
    page.goto(marimo_url)
    round_trip(page)
