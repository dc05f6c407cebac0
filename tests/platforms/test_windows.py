"""Under Python for Windows, run by Wine."""

import json

import pytest
from platforms.environments import Environment, needs
from platforms.live_board import CELL, assert_it_takes_clicks_plays_and_agrees
from support.lab import KERNELSPEC, LabServer, Notebook

pytestmark = needs("micromamba", "wine")

LEAST = {
    "tests/core": 230,
    "tests/engines": 100,
    "tests/engines/test_fast.py": 8,
    "tests/formats": 570,
    "tests/analysis": 120,
    "tests/teaching": 80,
    "tests/widget/test_keep.py": 10,
    "tests/test_cli.py": 15,
    "tests/test_shell.py": 6,
}
PRINTS = """
import sys
import sparselife as sl

assert sys.stdout.encoding == "cp1252"
print(sl.trace("L"))
"""


@pytest.fixture(scope="module")
def windows():
    return Environment("windows", python="python")


def test_the_tests_pass(windows, tmp_path):
    options = ["-m", "not (browser or external or wine_fault)"]
    # These folders' cases differ in their cells, which the system does not affect.
    options += ["-k", "not (further_case and (engines or analysis or teaching))"]
    # A test that hangs ends the run, and shows where.
    options += ["-o", "faulthandler_timeout=300", "-o", "faulthandler_exit_on_timeout=true"]
    windows.pass_tests(LEAST, options, tmp_path)


def test_a_trace_is_printed_into_a_pipe(windows):
    assert "tally 18" in windows.run("-c", PRINTS)


def test_a_board_in_jupyterlab_with_a_windows_kernel(windows, browser, tmp_path, monkeypatch):
    folder = tmp_path / "kernels" / KERNELSPEC["name"]
    folder.mkdir(parents=True)
    argv = [*windows.python, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    kernel = KERNELSPEC | {"argv": argv, "interrupt_mode": "message"}
    (folder / "kernel.json").write_text(json.dumps(kernel))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))

    with LabServer() as server, Notebook(browser, server, [CELL]) as notebook:
        assert notebook.eval("__import__('sys').platform") == "win32"
        notebook.run(0)
        assert_it_takes_clicks_plays_and_agrees(notebook.output(0), notebook.eval)
        assert notebook.errors == []
