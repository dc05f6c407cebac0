"""With Python, each dependency and each extra at the floor that pyproject.toml gives it."""

import socket

import pytest
from platforms.environments import Environment, needs
from platforms.live_board import CELL, assert_it_takes_clicks_plays_and_agrees
from run import QUICK_MARKS
from support.lab import SERVER_FLAGS, LabServer, Notebook

pytestmark = needs("micromamba")

LEAST = {"core": 60, "engines": 70, "formats": 130, "analysis": 70, "teaching": 60}
LEAST |= {"export": 90, "widget": 150}


@pytest.fixture(scope="module")
def oldest():
    return Environment("oldest")


def test_the_quick_tests_pass(oldest, tmp_path):
    least = {f"tests/{folder}": count for folder, count in LEAST.items()}
    oldest.pass_tests(least, ["-m", QUICK_MARKS], tmp_path)


def test_a_search_runs_on_dask(oldest, tmp_path):
    oldest.pass_tests({"tests/analysis/test_jobs.py": 1}, ["-k", "dask"], tmp_path)


def test_a_site_is_built(oldest, tmp_path):
    oldest.run("-m", "sparselife", "site", "public", cwd=tmp_path)
    assert (tmp_path / "public" / "files" / "tour.ipynb").is_file()
    assert list((tmp_path / "public" / "pypi").glob("sparselife-*.whl"))


def test_a_board_in_jupyterlab(oldest, browser, monkeypatch):
    # Given port 0, this old server does not say which port it took.
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = f"port={free.getsockname()[1]}"
    flags = [flag.replace("port=0", port) for flag in SERVER_FLAGS]
    monkeypatch.setattr("support.lab.SERVER_FLAGS", flags)
    with (
        LabServer([*oldest.python, "-m", "jupyterlab"]) as server,
        Notebook(browser, server, [CELL]) as notebook,
    ):
        assert notebook.eval("__import__('sys').executable") == str(oldest.executable)
        notebook.run(0)
        assert_it_takes_clicks_plays_and_agrees(notebook.output(0), notebook.eval)
        assert notebook.errors == []
