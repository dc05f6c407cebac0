"""Every notebook that ships runs in order in one kernel, and what its prose says is true.

A notebook's claims are in tests/claims, in a file of its name that runs after its last cell.
Every board that has a goal is solved there too, by search.
"""

import re
from pathlib import Path

# Builds the font cache, which a kernel on a slow machine would announce on standard error.
import matplotlib.font_manager  # noqa: F401
import nbformat
import pytest
from nbclient import NotebookClient
from support.lab import TIMEOUT, private_jupyter_environment

from sparselife.cli.lab import copy_missing
from sparselife.cli.notebooks import packaged_notebooks

pytestmark = pytest.mark.native

TESTS = Path(__file__).parent
NOTEBOOKS = sorted(path.name for path in packaged_notebooks().glob("*.ipynb"))
LESSONS = [name for name in NOTEBOOKS if name[0].isdigit()]


class Kernel:
    def __init__(self, client, folder):
        self.client, self.folder = client, folder

    def run(self, source):
        """Run one cell, which must not raise or write to standard error."""
        cell = nbformat.v4.new_code_cell(source)
        self.client.nb.cells.append(cell)
        self.client.execute_cell(cell, len(self.client.nb.cells) - 1)
        assert [output.text for output in cell.outputs if output.get("name") == "stderr"] == []
        return cell

    def run_notebook(self, name):
        """Each code cell as it was run, by its id."""
        cells = nbformat.read(self.folder / name, 4).cells
        return {cell.id: self.run(cell.source) for cell in cells if cell.cell_type == "code"}

    def check_claims(self, name, cells):
        notebook = nbformat.read(self.folder / name, 4)
        prose = "\n".join(cell.source for cell in notebook.cells)
        texts = {key: printed(cell) for key, cell in cells.items()}
        counts = {key: cell.execution_count for key, cell in cells.items()}
        self.run(
            f"import sys; sys.path.append({str(TESTS)!r})\n"
            "from support.claims import Page\n"
            f"page = Page({prose!r}, {texts!r}, {counts!r}, Out)"
        )
        self.run((TESTS / "claims" / name).with_suffix(".py").read_text("utf-8"))


def printed(cell):
    return "".join(output.get("text", "") for output in cell.outputs)


def solve_exercises(kernel, name, cells):
    """Put each solution in, and run the cells that waited for it again."""
    lesson = nbformat.read(kernel.folder / name, 4)
    solutions = nbformat.read(kernel.folder / "solutions" / name, 4)
    sources = {cell.id: cell.source for cell in solutions.cells}
    exercises = [key for key, cell in cells.items() if "\n    ...\n" in cell.source]
    assert len(exercises) == sum("### Exercise" in cell.source for cell in lesson.cells)
    for key, cell in cells.items():
        if key in exercises:
            kernel.run(f"{sources[key]}\n{cell.source.splitlines()[-1]}.require()")
        elif "Finish exercise" in printed(cell):
            cells[key] = kernel.run(cell.source)
            assert "Finish exercise" not in printed(cells[key])


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_runs_and_its_claims_hold(name, tmp_path, monkeypatch):
    for variable, folder in private_jupyter_environment(tmp_path).items():
        monkeypatch.setenv(variable, folder)
    if name.startswith("4-"):  # The small hunt. The large one begins with the same soups.
        monkeypatch.setenv("SPARSELIFE_FAST", "0")
    # In a copy, as a user runs it: a notebook may write files, and must not lean on the checkout.
    folder = tmp_path / "notebooks"
    copy_missing(packaged_notebooks(), folder)
    client = NotebookClient(nbformat.v4.new_notebook(), timeout=TIMEOUT)
    client.reset_execution_trackers()
    with client.setup_kernel(cwd=folder):
        kernel = Kernel(client, folder)
        cells = kernel.run_notebook(name)
        if name in LESSONS:
            solve_exercises(kernel, name, cells)
        kernel.check_claims(name, cells)
        if name in LESSONS:
            if not name.startswith("2-"):  # Lesson 2's solutions use the lesson's functions.
                kernel.run("%reset -f")
            kernel.check_claims(f"solutions/{name}", kernel.run_notebook(f"solutions/{name}"))


@pytest.mark.parametrize("name", [*NOTEBOOKS, *(f"solutions/{name}" for name in LESSONS)])
def test_no_outputs_are_stored_and_every_link_leads_somewhere(name):
    path = packaged_notebooks() / name
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook.cells)
    links = re.findall(r"\]\((.+?)\)", "\n".join(cell.source for cell in notebook.cells))
    assert [link for link in links if not (path.parent / link).exists()] == []
