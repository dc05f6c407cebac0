"""Every notebook that ships runs from top to bottom."""

# Builds the font cache, which a kernel on a slow machine would announce on standard error.
import matplotlib.font_manager  # noqa: F401
import nbformat
import pytest
from nbclient import NotebookClient
from support.lab import TIMEOUT, private_jupyter_environment

from sparselife.cli.lab import copy_missing
from sparselife.cli.notebooks import packaged_notebooks

pytestmark = pytest.mark.native

NOTEBOOKS = sorted(
    path.relative_to(packaged_notebooks()).as_posix()
    for path in packaged_notebooks().rglob("*.ipynb")
    if ".ipynb_checkpoints" not in path.parts
)

# What the tour's prose says of its results, as Python to run after its last cell.
TOUR_CLAIMS = """
assert story.cells == ash and sl.census(ash).settled
assert not sl.census(sl.evolve("r-pentomino", 1102)).settled
assert sl.identify(marked).name == "boat" and set(marked) == ash.cropped((-8, 9, -2, 15))
"""
HUNT_CLAIMS = """
assert len(set(neighbours)) == 102
assert sum(len(conway.differences(rule)) for rule in neighbours) == 512
assert with_gliders and set(with_gliders) < set(map(str, flies))
"""


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_notebook_runs(name, tmp_path, monkeypatch):
    for variable, folder in private_jupyter_environment(tmp_path).items():
        monkeypatch.setenv(variable, folder)
    # In a copy, as a user runs it: a notebook may write files, and must not lean on the checkout.
    copy_missing(packaged_notebooks(), tmp_path / "notebooks")
    path = tmp_path / "notebooks" / name
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    if name == "tour.ipynb":
        notebook.cells.append(nbformat.v4.new_code_cell(TOUR_CLAIMS))
    if name.startswith("4-"):  # At the size that it has where there is no Numba.
        notebook.cells.insert(2, nbformat.v4.new_code_cell("assert LARGE\nLARGE = False"))
        notebook.cells.append(nbformat.v4.new_code_cell(HUNT_CLAIMS))

    NotebookClient(notebook, timeout=TIMEOUT).execute(cwd=path.parent)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
