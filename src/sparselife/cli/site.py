"""`sparselife site`."""

import argparse
import re
import shlex
import sys
from importlib.util import find_spec
from pathlib import Path

from sparselife.cli.notebooks import FIRST_NOTEBOOK, packaged_notebooks
from sparselife.core.disk import expand_user

HELP = "build a static site on which notebooks run in the browser"

_EXTRA_MODULES = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyter_server")
_LINK_TO_SOLUTIONS = re.compile(rb" If you are stuck, there are \[solutions\]\(.*?\)\.")
_FILES_LISTED = 30


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.description = (
        "Build a JupyterLite site: a folder for any static host, on which students run "
        "notebooks with sparselife and install nothing."
    )
    command.epilog = "Example: %(prog)s public week-1.ipynb"
    add = command.add_argument
    add("out", metavar="OUT", type=expand_user, help="a new or empty folder, or a site to rebuild")
    add(
        "sources",
        metavar="NOTEBOOK_OR_FOLDER",
        nargs="*",
        type=expand_user,
        help="a notebook with the files beside it, or all that is in a folder "
        "(default: the tour and the lessons, without solutions)",
    )
    add(
        "--pyodide",
        metavar="FOLDER",
        type=expand_user,
        help="a full Pyodide distribution to include, so that the site makes no outside request",
    )


def run(arguments: argparse.Namespace) -> None:
    if not all(map(find_spec, _EXTRA_MODULES)):
        raise ModuleNotFoundError(
            "JupyterLite is not installed. It comes with the 'site' extra, or with: "
            f"{sys.executable} -m pip install 'jupyterlite-pyodide-kernel==0.8.*' jupyter-server"
        )
    from sparselife.export.site import build, contents  # These import the extra.

    if arguments.sources:
        files = contents.gather(arguments.sources)
    else:
        folder = packaged_notebooks()
        paths = [folder / FIRST_NOTEBOOK, *sorted(folder.glob("[0-9]*.ipynb"))]
        files = {path.name: _LINK_TO_SOLUTIONS.sub(b"", contents.read(path)) for path in paths}
    build.build(arguments.out, files, arguments.pyodide)
    _print_summary(arguments.out, list(files), arguments.pyodide is not None)


def _print_summary(out: Path, names: list[str], has_pyodide: bool) -> None:
    if len(names) > _FILES_LISTED:
        names = [*names[:_FILES_LISTED], f"and {len(names) - _FILES_LISTED:,} more, in {out}/files"]
    print(f"Built {out}. Anyone who can open the site can read:", *names, sep="\n  ")
    if not has_pyodide:
        print("Students' browsers will download Python (Pyodide) from JupyterLite's CDN.")
    serve = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", str(out)]
    print(
        "\nTo preview it, run this and open http://127.0.0.1:8000/",
        f"  {shlex.join(serve)}",
        "To publish it, upload the whole folder to any static host with HTTPS, such as",
        "GitHub Pages. Any path will do.",
        sep="\n",
    )
