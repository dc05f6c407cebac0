"""What `run` and `export` share: the PATTERN argument, and evolving with a progress bar."""

import argparse
import sys
import time

from sparselife import Pattern, Rule, evolve, parse
from sparselife.core import checks
from sparselife.core.progress import progress
from sparselife.formats.files import resolve
from sparselife.formats.text import MAX_FILE_BYTES

_SLICE_SECONDS = 0.2


def add_pattern_arguments(command: argparse.ArgumentParser) -> None:
    sources = "a file, a library name, an apgcode, RLE, or - for standard input"
    command.add_argument("pattern", metavar="PATTERN", help=sources)
    command.add_argument("--rule", help="in place of the pattern's own")
    command.add_argument("--live", metavar="SYMBOL", help="a text grid's live symbol, such as X")
    command.add_argument(
        "--edges",
        choices=("dead", "wrap"),
        help="keep a text grid to its own size, with dead cells round it or its edges joined",
    )


def read_pattern(arguments: argparse.Namespace) -> Pattern:
    live, edges = arguments.live, arguments.edges
    rule = None if arguments.rule is None else Rule(arguments.rule)
    if edges and rule and rule.grid:
        raise ValueError(f"--edges and the {rule.grid} of --rule each give a grid. Leave one out.")
    if arguments.pattern == "-":
        pattern = parse(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), live=live, edges=edges)
    else:
        pattern = resolve(arguments.pattern, live, edges)
    return Pattern(pattern, rule=rule.with_grid(pattern.rule.grid) if edges and rule else rule)


def evolve_with_progress(pattern: Pattern, times: int) -> Pattern:
    """In slices, so that a long run can show its progress."""
    last = checks.generation_number(pattern.generation + times)
    began, size = time.monotonic(), 1
    with progress(times, "Evolving", "gen") as advance:
        while size := min(size, last - pattern.generation):
            before = time.monotonic()
            pattern = evolve(pattern, size)
            advance(size)
            # Slices grow with the run, since HashLife may do a long one as fast as a short one.
            if time.monotonic() - before < max(_SLICE_SECONDS, (before - began) / 50):
                size *= 2
    return pattern
