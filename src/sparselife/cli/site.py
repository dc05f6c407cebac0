"""`sparselife site`."""

import argparse
import os
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from sparselife.cli.notebooks import FIRST_NOTEBOOK, packaged_notebooks
from sparselife.cli.shell import command_lines
from sparselife.core.disk import expand_user

HELP = "build a static site on which notebooks run in the browser"

_EXTRA_MODULES = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyter_server")
_FILES_LISTED = 30


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.description = (
        "Build a JupyterLite site: a folder for any static host, on which students run "
        "notebooks with sparselife and install nothing. It has the students' notebooks, without "
        "their outputs, and the files that those read or link to. Solutions, grades and the files "
        "that boards keep are left out unless you name them."
    )
    command.epilog = "Example: %(prog)s public week-1.ipynb"
    add = command.add_argument
    add("out", metavar="OUT", type=expand_user, help="a new or empty folder, or a site to rebuild")
    add(
        "sources",
        metavar="PATH",
        nargs="*",
        type=expand_user,
        help="a notebook, a folder of notebooks, or another file or folder to publish "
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
            f'{sys.executable} -m pip install "jupyterlite-pyodide-kernel==0.8.*" jupyter-server'
        )
    from sparselife.export.site import build, contents, output  # These import the extra.

    out, folder = arguments.out, packaged_notebooks()
    lessons = [folder / FIRST_NOTEBOOK, *sorted(folder.glob("[0-9]*.ipynb"))]
    chosen = contents.gather(arguments.sources or lessons)
    earlier = output.published_files(out)
    build.build(out, chosen.files, arguments.pyodide)

    _print_list(
        f"Built {out}. Anyone who can open the site can read:",
        (name for name in chosen.files if name not in chosen.doubtful),
    )
    _print_list(
        "And these, only because you named them:",
        (f"{name}: {why}" for name, why in chosen.doubtful.items()),
    )
    if arguments.sources:
        _print_left_out(chosen.left_out)
    if removed := [name for name in earlier if name not in chosen.files]:
        _print_list("Removed from the site. Delete them from your host too:", removed)
        if (out / ".git").exists():
            print(f"Git's history in {out} may still hold them.")
    _print_next_steps(out, arguments.pyodide is not None)


def _print_list(heading: str, lines: Iterable[str]) -> None:
    shown = list(lines)
    if len(shown) > _FILES_LISTED:
        shown[_FILES_LISTED:] = [f"and {len(shown) - _FILES_LISTED:,} more"]
    if shown:
        print(heading, *shown, sep="\n  ")


def _print_left_out(reasons: dict[Path, str]) -> None:
    for reason in dict.fromkeys(reasons.values()):
        paths = (path for path, why in reasons.items() if why == reason)
        lines = (f"{path}{os.sep * path.is_dir()}" for path in paths)
        _print_list(f"Left out, since {reason}:", lines)
    if reasons:
        print("To publish one of those, add its path to the command.")


def _print_next_steps(out: Path, has_pyodide: bool) -> None:
    print()
    if not has_pyodide:
        print("Students' browsers will download Python (Pyodide) from JupyterLite's CDN.")
    serve = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", str(out)]
    _print_list("To preview it, run this and open http://127.0.0.1:8000/", command_lines(serve))
    print(
        "To publish it, upload the whole folder to any static host with HTTPS, such as",
        "GitHub Pages. Any path will do.",
        sep="\n",
    )
