"""Keeps a student's input(), exit() and display() from acting on the notebook."""

import builtins
import io
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn, TextIO


class InputError(Exception):
    """The code called input()."""


@contextmanager
def detached(output: TextIO) -> Iterator[None]:
    """In this thread input() and exit() raise, and display() writes a line to `output`."""

    def ask(*_: object) -> NoReturn:
        raise InputError("input() has nobody to answer it")

    def leave() -> NoReturn:
        raise SystemExit

    def describe(value: object, *_: object, **__: object) -> tuple[dict[str, str], dict[str, str]]:
        print(repr(value), file=output)
        return {}, {}  # With no formats, display() sends nothing.

    def ignore(*_: object, **__: object) -> None:
        pass

    with ExitStack() as stack:
        # Outside a notebook, exit() closes stdin before it raises.
        stack.callback(setattr, sys, "stdin", sys.stdin)
        sys.stdin = io.StringIO()
        _replace(stack, builtins, "input", ask)
        ipython = sys.modules.get("IPython")
        if shell := ipython and ipython.get_ipython():
            _replace(stack, shell, "ask_exit", leave)
            _replace(stack, shell.display_formatter, "format", describe)
            _replace(stack, shell.display_pub, "publish", ignore)
            _replace(stack, shell.display_pub, "clear_output", ignore)
        yield


def _replace(stack: ExitStack, owner: object, name: str, new: Callable[..., object]) -> None:
    """Replace a function, for this thread only, until the stack closes."""
    old, thread = getattr(owner, name, None), threading.get_ident()
    if old is not None:

        def either(*arguments: object, **keywords: object) -> object:
            return (new if threading.get_ident() == thread else old)(*arguments, **keywords)

        stack.callback(setattr, owner, name, old)
        setattr(owner, name, either)
