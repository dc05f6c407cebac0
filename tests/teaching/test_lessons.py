"""The lessons with their solutions put in. tests/test_notebooks.py runs them unsolved."""

import re

import nbformat
import pytest
from nbclient import NotebookClient
from support.lab import TIMEOUT, private_jupyter_environment

from sparselife.cli.notebooks import packaged_notebooks

# What each lesson's prose says of its results, as Python to run after its last cell.
CLAIMS = {
    "1-the-tally.ipynb": """
life.step(120)
assert life.stepper is step and life.cells == sl.evolve("gosper glider gun", 120)
assert threes_and_fours(set(sl.library["gosper glider gun"])) != sl.evolve("gosper glider gun")
assert evolve(L, 20) == evolve(L, 3) != evolve(L, 2) and len(evolve(L, 3)) == 6
assert only_threes(blinker) == threes_and_fours(blinker) == step(blinker) != blinker
assert [len(sl.check(f).counterexample) for f in (only_threes, threes_and_fours)] == [4, 4]
""",
    "2-sparse-and-dense.ipynb": """
assert {len(flight) for flight in flights} == {10}
assert 0.24 < grid.size / generations[-1] ** 2 < 0.26  # bytes: 250 GB at a million
assert step(universe) == sl.evolve(universe)
""",
    "3-from-counts-to-bits.ipynb": """
assert [neighbour_byte(cell, L) for cell in [(1, -1), (1, 1), (0, 0)]] == [7, 232, 18]
assert step(L) == sl.evolve(L, rule=rule)
""",
}


def code_cells(notebook):
    return {cell.id: cell for cell in notebook.cells if cell.cell_type == "code"}


@pytest.mark.parametrize("name", CLAIMS)
def test_every_exercise_has_a_solution_that_passes(name, tmp_path, monkeypatch):
    for variable, folder in private_jupyter_environment(tmp_path).items():
        monkeypatch.setenv(variable, folder)
    lesson = nbformat.read(packaged_notebooks() / name, 4)
    solutions = code_cells(nbformat.read(packaged_notebooks() / "solutions" / name, 4))
    exercises = [cell for cell in code_cells(lesson).values() if "\n    ...\n" in cell.source]
    assert len(exercises) == sum("### Exercise" in cell.source for cell in lesson.cells)
    for cell in exercises:
        check = cell.source.splitlines()[-1]
        cell.source = f"{solutions[cell.id].source}\n{check}.require()"
    lesson.cells.append(nbformat.v4.new_code_cell(CLAIMS[name]))

    NotebookClient(lesson, timeout=TIMEOUT).execute(cwd=tmp_path)

    outputs = [output for cell in lesson.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if "Finish exercise" in output.get("text", "")]


@pytest.mark.parametrize("name", [*CLAIMS, *(f"solutions/{name}" for name in CLAIMS)])
def test_no_outputs_are_stored_and_every_link_leads_somewhere(name):
    path = packaged_notebooks() / name
    notebook = nbformat.read(path, 4)
    assert not any(cell.outputs for cell in code_cells(notebook).values())
    links = re.findall(r"\]\((.+?)\)", "\n".join(cell.source for cell in notebook.cells))
    assert [link for link in links if not (path.parent / link).exists()] == []
