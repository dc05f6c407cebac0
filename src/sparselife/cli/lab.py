"""`sparselife lab`."""

import argparse
import os
import runpy
import sys
from importlib.util import find_spec
from pathlib import Path

from sparselife.analysis.soups import batch
from sparselife.cli.notebooks import FIRST_NOTEBOOK, packaged_notebooks
from sparselife.core.disk import create_atomically, expand_user
from sparselife.engines import fast

HELP = "open the notebooks in JupyterLab"
DEFAULT_FOLDER = Path("~", "sparselife-notebooks")


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.usage = "%(prog)s [-h] [FOLDER] [JUPYTERLAB OPTIONS ...]"
    command.description = (
        "Copy the notebooks to a folder of yours and open it in JupyterLab. "
        "A file that is already there is never overwritten: delete it to get a fresh copy."
    )
    command.epilog = "Any other options go to JupyterLab, as in: %(prog)s lessons --port 9000"
    command.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default=DEFAULT_FOLDER,
        help="where your copies live (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    if find_spec("jupyterlab") is None:
        raise ModuleNotFoundError(
            "JupyterLab is not installed. It comes with the 'lab' extra, "
            f"or with: {sys.executable} -m pip install jupyterlab"
        )
    folder = expand_user(arguments.folder).resolve()
    copy_missing(packaged_notebooks(), folder)
    print(f"Your notebooks are in {folder}", flush=True)
    # In this process, so that Ctrl-C and the exit status are JupyterLab's own on every system.
    sys.argv[1:] = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
        *arguments.passed_on,
    ]
    with fast.filling_cache(fast.HASHLIFE, batch.COMPILED):
        runpy.run_module("jupyterlab", run_name="__main__")


def copy_missing(source: Path, target: Path) -> None:
    """Copy the files that `target` lacks, subfolders too, leaving out hidden ones and caches."""
    if target.exists() and not target.is_dir():
        raise NotADirectoryError(f"{target} is a file, and the notebooks need a folder there")
    target.mkdir(parents=True, exist_ok=True)
    for path in source.iterdir():
        if path.name.startswith(".") or path.name == "__pycache__":
            continue
        if path.is_dir():
            copy_missing(path, target / path.name)
        elif not os.path.lexists(target / path.name):
            # Only the bytes: a copy must be writable even if the installed file is not.
            create_atomically(target / path.name, path.read_bytes())
