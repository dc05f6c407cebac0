"""A teacher's folder, for the tests of `sparselife site`."""

import nbformat
from support.lab import KERNELSPEC

SECRET = "for the teacher alone"


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")
    return folder


def notebook(*cells, **kernelspec):
    """Each of `cells` is a cell, or the text of a code cell."""
    made = [nbformat.v4.new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    metadata = {"kernelspec": KERNELSPEC | kernelspec}
    return nbformat.writes(nbformat.v4.new_notebook(cells=made, metadata=metadata))
