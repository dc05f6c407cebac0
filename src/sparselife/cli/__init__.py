"""The `sparselife` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import sys
import warnings
from collections.abc import Sequence
from itertools import takewhile
from typing import NoReturn

from sparselife import __version__
from sparselife.cli import export, lab, run, shrink, site

_COMMANDS = {"lab": lab, "run": run, "export": export, "shrink": shrink, "site": site}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status. A failure is one line on standard error."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # As on standard error. A pipe on Windows has a code page, which lacks most letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    own_words, passed_on = _split(sys.argv[1:] if argv is None else argv)
    arguments = _parser().parse_args(own_words, argparse.Namespace(passed_on=passed_on))
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: _print_error(f"warning: {message}")
            arguments.run(arguments)
    except (OSError, ImportError, ValueError, TypeError) as error:
        _print_error(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _print_error(message: str) -> None:
    print("sparselife:", *message.splitlines(), file=sys.stderr)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, like every other failure."""
        self.exit(2, f"sparselife: {message} (for usage: {self.prog} --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="sparselife", description="The Game of Life on an endless plane.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, module in _COMMANDS.items():
        command = commands.add_parser(name, help=module.HELP)
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    return parser


def _split(words: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """Our words, and JupyterLab's. argparse would take the 9000 in `--port 9000` for FOLDER."""
    if not words or words[0] != "lab" or {"-h", "--help"}.intersection(words):
        return words, []
    own_words = list(takewhile(lambda word: not word.startswith("-"), words))
    return own_words, words[len(own_words) :]
