"""`sparselife shrink`."""

import argparse
from pathlib import Path

from sparselife.core import disk
from sparselife.export.pages.shrink import shrunk

HELP = "leave one copy of the boards' code in a published notebook"


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.description = (
        "Rewrite a page that Quarto, nbconvert or Sphinx made, so that its boards share one copy "
        "of their code."
    )
    command.epilog = "Example: %(prog)s course.html"
    command.add_argument("page", metavar="PAGE", type=Path, help="the HTML file, which is replaced")


def run(arguments: argparse.Namespace) -> None:
    before = disk.expand_user(arguments.page).read_bytes()
    try:
        after = shrunk(before.decode()).encode()
    except ValueError as error:
        raise ValueError(f"Cannot shrink {arguments.page}: {error}") from None
    disk.write_atomically(arguments.page, after)
    print(f"{arguments.page}: {len(before):,} bytes, now {len(after):,}")
