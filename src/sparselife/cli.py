"""The `sparselife` command."""

import argparse
import runpy
import sys
import time
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path
from typing import NoReturn

from sparselife import Life, Pattern, evolve, parse
from sparselife.core import checks
from sparselife.core.progress import progress
from sparselife.export import pictures
from sparselife.export.saving import PAGE_EXTENSIONS, require_savable
from sparselife.formats.files import at_home
from sparselife.formats.text import MAX_FILE_BYTES

DEFAULT_FOLDER = Path("~", "sparselife-notebooks")
FIRST_NOTEBOOK = "tour.ipynb"

_PAGE_TRAITS = ("zoom", "speed", "theme", "panel")
_SLICE_SECONDS = 0.2


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. A failure is one line on standard error."""
    own_words, passed_on = _split(sys.argv[1:] if argv is None else argv)
    arguments = _parser().parse_args(own_words, argparse.Namespace(passed_on=passed_on))
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: _complain(f"warning: {message}")
            arguments.run(arguments)
    except (OSError, ImportError, ValueError, TypeError) as error:
        _complain(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _complain(message: str) -> None:
    print("sparselife:", *message.splitlines(), file=sys.stderr)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other failure."""
        self.exit(2, f"sparselife: {message} (for usage: {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="sparselife", description="The Game of Life on an endless plane.")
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
    _add_run(commands.add_parser("run", help="evolve a pattern, and print or save the result"))
    _add_export(commands.add_parser("export", help="save a picture, an animation or a web page"))
    return parser


def _add_pattern(command: argparse.ArgumentParser) -> None:
    sources = "a file, a library name, an apgcode, RLE, or - for standard input"
    command.add_argument("pattern", metavar="PATTERN", help=sources)
    command.add_argument("--rule", help="in place of the pattern's own")


def _add_run(run: argparse.ArgumentParser) -> None:
    run.description = (
        "Evolve a pattern, and print its generation, population and bounds "
        "(X_MIN Y_MIN X_MAX Y_MAX, with y up)."
    )
    run.epilog = "Example: %(prog)s acorn -n 5206 -o ash.rle"
    run.set_defaults(run=_run)
    _add_pattern(run)
    add = run.add_argument
    add("-n", "--generations", type=int, default=1, metavar="N", help="how many (default: 1)")
    add("-o", "--output", metavar="FILE", help="save as its extension says; - prints RLE")


def _run(arguments: argparse.Namespace) -> None:
    times, output = checks.natural(arguments.generations, "-n"), arguments.output
    if output not in (None, "-"):
        require_savable(output)  # Before a long run, not after it.
    pattern = _evolved(_pattern(arguments.pattern, arguments.rule), times)
    if output == "-":
        sys.stdout.buffer.write(pattern.to_text().encode())
    elif output is not None:
        pattern.save(output)
    lines = [
        f"generation {pattern.generation}",
        f"population {pattern.population}",
        "bounds " + " ".join(map(str, pattern.bounds or ["none"])),
        *["background live"] * pattern.background,
    ]
    print(*lines, sep="\n", file=sys.stderr if output == "-" else sys.stdout)


def _evolved(pattern: Pattern, times: int) -> Pattern:
    """In slices, so that a long run can show its progress."""
    last = checks.generation_number(pattern.generation + times)
    began, size = time.monotonic(), 1
    with progress(times, "Evolving", "gen") as advance:
        while size := min(size, last - pattern.generation):
            before = time.monotonic()
            pattern = evolve(pattern, size)
            advance(size)
            # Slices lengthen with the run, since an engine may take a long leap as fast as a short.
            if time.monotonic() - before < max(_SLICE_SECONDS, (before - began) / 50):
                size *= 2
    return pattern


def _add_export(export: argparse.ArgumentParser) -> None:
    export.description = (
        "Save a pattern as a picture (.svg, .png), an animation (.gif), "
        "a page that needs no kernel (.html) or a pattern file."
    )
    export.epilog = "Example: %(prog)s glider glider.gif --generations 24"
    export.set_defaults(run=_export)
    add = export.add_argument
    _add_pattern(export)
    add("output", metavar="OUTPUT", type=Path, help="its extension chooses what is written")
    add("--start", type=int, default=0, metavar="N", help="go on N generations first")
    add("--zoom", type=float, metavar="PIXELS", help="pixels a cell (default: fit)")
    add("--speed", type=float, metavar="N", help="frames a second (default: 10)")
    add("--theme", choices=("light", "dark"))

    add = export.add_argument_group("pictures only").add_argument
    add("--generations", type=int, metavar="N", help="how many to show (default: 1; a GIF, 60)")
    add("--step", type=int, metavar="N", help="generations from one frame to the next")
    edges = ("X_MIN", "Y_MIN", "X_MAX", "Y_MAX")
    add("--window", type=int, nargs=4, metavar=edges, help="cells to show (default: the whole run)")
    add("--no-labels", dest="labels", action="store_false", default=None, help="the board alone")

    add = export.add_argument_group("pages only").add_argument
    add("--panel", help="the panel that is open, such as explain or rule")


def _export(arguments: argparse.Namespace) -> None:
    names = ("zoom", "speed", "theme", "generations", "step", "window", "labels", "panel")
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    pattern, output = _pattern(arguments.pattern, arguments.rule), arguments.output
    start = checks.natural(arguments.start, "start")
    if output.suffix.lower() in pictures.EXTENSIONS:
        pattern.save(output, start=start, **options)
    elif output.suffix.lower() in PAGE_EXTENSIONS:
        traits = {name: options.pop(name) for name in _PAGE_TRAITS if name in options}
        Life(_evolved(pattern, start), **traits).save(output, **options)
    else:
        _evolved(pattern, start).save(output, **options)


def _pattern(source: str, rule: str | None) -> Pattern:
    """The pattern that a command's argument names. "-" is standard input."""
    if source != "-":
        return Pattern(source, rule=rule)
    return Pattern(parse(sys.stdin.buffer.read(MAX_FILE_BYTES + 1)), rule=rule)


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
    folder = at_home(arguments.folder).resolve()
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
