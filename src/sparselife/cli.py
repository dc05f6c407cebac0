"""The `sparselife` command."""

import argparse
import runpy
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path

DEFAULT_FOLDER = Path("~", "sparselife-notebooks")
FIRST_NOTEBOOK = "tour.ipynb"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. A failure is one line on standard error."""
    own_words, passed_on = _split(sys.argv[1:] if argv is None else argv)
    arguments = _parser().parse_args(own_words, argparse.Namespace(passed_on=passed_on))
    try:
        arguments.run(arguments)
    except (OSError, ImportError) as error:
        print(f"sparselife: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sparselife", description="The Game of Life on an endless plane."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('sparselife')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    lab = commands.add_parser(
        "lab",
        help="open the notebooks in JupyterLab",
        usage="%(prog)s [-h] [FOLDER] [JUPYTERLAB OPTIONS ...]",
        description="Copy the notebooks to a folder of yours and open it in JupyterLab. "
        "A file that is already there is never overwritten: delete it to get a fresh copy.",
        epilog="Any other options go to JupyterLab, as in: %(prog)s lessons --port 9000",
    )
    lab.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default=DEFAULT_FOLDER,
        help="where your copies live (default: %(default)s)",
    )
    lab.set_defaults(run=_lab)
    return parser


def _split(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """Our words, and JupyterLab's. argparse would take the 9000 in `--port 9000` for FOLDER."""
    if not words or words[0] != "lab" or {"-h", "--help"}.intersection(words):
        return words, []
    own_words = list(takewhile(lambda word: not word.startswith("-"), words))
    return own_words, words[len(own_words) :]


def _lab(arguments: argparse.Namespace) -> None:
    if find_spec("jupyterlab") is None:
        raise ModuleNotFoundError(
            "JupyterLab is not installed. It comes with the 'lab' extra, "
            f"or with: {sys.executable} -m pip install jupyterlab"
        )
    folder = arguments.folder.expanduser().resolve()
    copy_missing(packaged_notebooks(), folder)
    print(f"Your notebooks are in {folder}", flush=True)
    # In this process, so that Ctrl-C and the exit status are JupyterLab's own on every system.
    sys.argv[1:] = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
        *arguments.passed_on,
    ]
    runpy.run_module("jupyterlab", run_name="__main__")


def packaged_notebooks() -> Path:
    """The notebooks' folder: inside the package once it is built, beside `src/` in a checkout."""
    package = Path(__file__).parent
    built = package / "notebooks"
    return built if built.is_dir() else package.parents[1] / "notebooks"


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
        else:
            # Only the bytes: a copy must be writable even if the installed file is not.
            with suppress(FileExistsError), (target / path.name).open("xb") as copy:
                copy.write(path.read_bytes())
