"""`sparselife run`."""

import argparse
import sys
from contextlib import suppress

from sparselife.cli.patterns import add_pattern_arguments, evolve_with_progress, read_pattern
from sparselife.core import checks
from sparselife.export.saving import require_savable
from sparselife.formats import files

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


def run(arguments: argparse.Namespace) -> None:
    times, output = checks.natural(arguments.generations, "-n"), arguments.output
    if output not in (None, "-"):
        require_savable(output)  # Before a long run, not after it.
    pattern = read_pattern(arguments)
    if output not in (None, "-"):
        with suppress(files.UnknownExtensionError):  # It is an image.
            files.require_holds(files.format_of(output), pattern)
    pattern = evolve_with_progress(pattern, times)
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
