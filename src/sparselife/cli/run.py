"""`sparselife run`."""

import argparse
import sys
from contextlib import suppress

from sparselife.cli.patterns import add_pattern_arguments, evolve_with_progress, read_pattern
from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.export.saving import require_savable
from sparselife.formats import files
from sparselife.formats.table import FORMATS

HELP = "evolve a pattern, and print or save the result"


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.description = (
        "Evolve a pattern, and print its generation, population and bounds "
        "(X_MIN Y_MIN X_MAX Y_MAX, with y up)."
    )
    command.epilog = "Example: %(prog)s acorn -n 5206 -o ash.rle"
    add_pattern_arguments(command)
    add = command.add_argument
    add("-n", "--generations", type=int, default=1, metavar="N", help="how many (default: 1)")
    add("-o", "--output", metavar="FILE", help="save as its extension says; - prints RLE")
    formats = [*FORMATS, "grid"]
    add("--format", choices=formats, help="print the result like this; grid is a row a line")
    add("--dead", metavar="SYMBOL", help="the dead symbol of --format grid (default: .)")


def run(arguments: argparse.Namespace) -> None:
    times, output = checks.natural(arguments.generations, "-n"), arguments.output
    if arguments.format and output not in (None, "-"):
        raise ValueError("--format is for printing. To keep what is printed, write > FILE.")
    if arguments.dead is not None and arguments.format != "grid":
        raise ValueError("--dead is for --format grid.")
    output, format = "-" if arguments.format else output, arguments.format or "rle"
    symbols = {"live": arguments.live, "dead": arguments.dead} if format == "grid" else {}
    # What can be refused is refused before a long run, and not after it.
    if output not in (None, "-"):
        require_savable(output)
        with suppress(files.UnknownExtensionError):  # It is an image.
            format = files.format_of(output)
    pattern = read_pattern(arguments)
    if format == "grid":
        Pattern().to_text(format, **symbols)
    else:
        files.require_holds(format, pattern)
    pattern = evolve_with_progress(pattern, times)
    if output == "-":
        text = pattern.to_text(format, **symbols)
        sys.stdout.buffer.write(text.removesuffix("\n").encode() + b"\n")
    elif output is not None:
        pattern.save(output)
    lines = [
        f"generation {pattern.generation}",
        f"population {pattern.population}",
        "bounds " + " ".join(map(str, pattern.bounds or ["none"])),
        *["background live"] * pattern.background,
    ]
    print(*lines, sep="\n", file=sys.stderr if output == "-" else sys.stdout)
