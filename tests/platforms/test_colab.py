"""Under Colab's Python and package versions. Colab's own front end cannot be run."""

import ast
import json
import subprocess
import sys

import nbformat
import pytest
from platforms.environments import ROOT, Environment, needs
from platforms.live_board import CELL, assert_it_takes_clicks_plays_and_agrees
from support.lab import AS_JSON, KERNELSPEC, TIMEOUT, LabServer

pytestmark = needs("micromamba")

EVALUATE = """expression => new Promise(resolve => Jupyter.notebook.kernel.execute(
    "",
    { shell: { reply: ({ content }) => resolve(content.user_expressions.value) } },
    { user_expressions: { value: expression } },
))"""


@pytest.fixture(scope="module")
def colab():
    return Environment("colab")


def test_installing_adds_sparselife_and_changes_nothing_else(colab, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    pip = [sys.executable, "-m", "pip", "--python", colab.executable, "install", "--dry-run"]
    report = tmp_path / "report.json"
    subprocess.run([*pip, "--report", report, f"{wheel}[fast,dask]"], cwd=tmp_path, check=True)
    installs = json.loads(report.read_text("utf-8"))["install"]
    assert [install["metadata"]["name"] for install in installs] == ["sparselife"]


def test_the_widget_s_tests_and_the_notebooks_pass(colab, tmp_path):
    least = {"tests/widget": 400, "tests/test_notebooks.py": 16}
    least["tests/teaching/test_check_in_a_kernel.py"] = 1
    colab.pass_tests(least, ["-m", "not (browser or external)"], tmp_path)


def test_a_board_in_the_classic_notebook_with_ipywidgets_7(colab, page):
    def evaluate(expression):
        value = page.evaluate(EVALUATE, AS_JSON.format(expression))
        assert value["status"] == "ok", value
        return json.loads(ast.literal_eval(value["data"]["text/plain"]))

    page.set_default_timeout(TIMEOUT * 1000)
    with LabServer([*colab.python, "-m", "nbclassic"]) as server:
        cells = [nbformat.v4.new_code_cell(CELL)]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})
        nbformat.write(notebook, server.root / "board.ipynb")
        page.goto(f"{server.url}notebooks/board.ipynb?token={server.token}")
        page.wait_for_function("window.Jupyter?.notebook?.kernel?.widget_manager")
        page.wait_for_function("Jupyter.notebook.kernel.info_reply.status === 'ok'")
        page.evaluate("Jupyter.notebook.execute_cells([0])")
        assert evaluate("__import__('ipywidgets').__version__") == "7.7.1"
        assert_it_takes_clicks_plays_and_agrees(page.locator(".output").first, evaluate)
