"""A teacher's notebook, read and then written as students get it."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

_KERNELSPEC = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
# What the site's kernel reports. With anything else, opening a notebook changes it. The browser
# would then save a copy, which hides the teacher's later versions.
_LANGUAGE_INFO = {
    "codemirror_mode": {"name": "python", "version": 3},
    "file_extension": ".py",
    "mimetype": "text/x-python",
    "name": "python",
    "nbconvert_exporter": "python",
    "pygments_lexer": "ipython3",
    "version": "3.8",
}
_LINK_TO_SOLUTIONS = re.compile(r" If you are stuck, there are \[solutions\]\((.*?)\)\.")


def read(path: Path) -> NotebookNode:
    content = path.read_bytes()
    try:
        notebook: NotebookNode = nbformat.reads(content, as_version=4)  # type: ignore[no-untyped-call]
        for cell in notebook.cells:
            if not (isinstance(cell.source, str) and cell.cell_type and "metadata" in cell):
                raise ValueError("one of its cells is damaged")
    except Exception as error:  # nbformat raises many kinds for JSON of the wrong shape.
        raise ValueError(f"{path} cannot be read as a notebook: {error}") from None
    return notebook


def for_students(path: Path, published: set[Path]) -> bytes:
    """With no outputs, since a board's saved output holds what the teacher drew on it."""
    notebook = read(path)
    language = notebook.metadata.get("kernelspec", {}).get("language", "python").lower()
    if language != "python":
        raise ValueError(f"{path} is a notebook in {language!r}, and a site runs only Python.")
    notebook.metadata.kernelspec = _KERNELSPEC  # So that nobody is asked to choose a kernel.
    notebook.metadata.language_info = _LANGUAGE_INFO
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
        elif (link := _LINK_TO_SOLUTIONS.search(cell.source)) and (
            (path.parent / link[1]).resolve() not in published
        ):
            cell.source = cell.source.replace(link[0], "")
    text: str = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    return text.encode()
