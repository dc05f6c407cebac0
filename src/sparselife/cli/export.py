"""`sparselife export`."""

import argparse
from pathlib import Path

from sparselife.board.board import Board
from sparselife.board.view import opening_view
from sparselife.cli.patterns import add_pattern_arguments, evolve_with_progress, read_pattern
from sparselife.core import checks
from sparselife.export.saving import PAGE_EXTENSIONS, PICTURE_EXTENSIONS, save
from sparselife.export.snapshot import Snapshot

HELP = "save a picture, an animation or a web page"

_PAGE_SETTINGS = ("zoom", "speed", "theme", "panel")


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.description = (
        "Save a pattern as a picture (.svg, .pdf, .png), an animation (.gif), "
        "a page that needs no kernel (.html, or .mjs for MyST) or a pattern file."
    )
    command.epilog = "Example: %(prog)s glider glider.gif --generations 24"
    add = command.add_argument
    add_pattern_arguments(command)
    add("output", metavar="OUTPUT", type=Path, help="its extension chooses what is written")
    add("--start", type=int, default=0, metavar="N", help="go on N generations first")
    add("--zoom", type=float, metavar="PIXELS", help="pixels a cell (default: fit)")
    add("--speed", type=float, metavar="N", help="frames a second (default: 10)")
    add("--theme", choices=("light", "dark"))

    add = command.add_argument_group("pictures only").add_argument
    add("--generations", type=int, metavar="N", help="how many to show (default: 1; a GIF, 60)")
    add("--step", type=int, metavar="N", help="generations from one frame to the next")
    edges = ("X_MIN", "Y_MIN", "X_MAX", "Y_MAX")
    add("--window", type=int, nargs=4, metavar=edges, help="cells to show (default: the whole run)")
    add("--no-labels", dest="labels", action="store_false", default=None, help="the board alone")

    add = command.add_argument_group("pages only").add_argument
    add("--panel", help="the panel that is open, such as explain or rule")


def run(arguments: argparse.Namespace) -> None:
    names = ("zoom", "speed", "theme", "generations", "step", "window", "labels", "panel")
    options = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    pattern, output = read_pattern(arguments), arguments.output
    start = checks.natural(arguments.start, "start")
    if output.suffix.lower() in PICTURE_EXTENSIONS:
        pattern.save(output, start=start, **options)
    elif output.suffix.lower() in PAGE_EXTENSIONS:
        settings = {name: options.pop(name) for name in _PAGE_SETTINGS if name in options}
        pattern = evolve_with_progress(pattern, start)
        save(Snapshot(Board.of(pattern), *opening_view(pattern, settings)), output, options)
    else:
        evolve_with_progress(pattern, start).save(output, **options)
