"""Keeps a student's print(), input(), exit() and display() from acting on the notebook."""

import builtins
import io
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NoReturn, TextIO


class InputError(Exception):
    """The code called input()."""


class _Diverted:
    """Stands in for a stream, and sends what one thread writes to another."""

    def __init__(self, stream: TextIO, output: TextIO) -> None:
        self.stream, self._output = stream, output
        self.thread: int | None = threading.get_ident()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._output if threading.get_ident() == self.thread else self.stream, name)


@contextmanager
def printing_to(output: TextIO) -> Iterator[None]:
    """What this thread prints goes to `output`. A cell that runs meanwhile prints as usual."""
    streams = {name: _Diverted(getattr(sys, name), output) for name in ("stdout", "stderr")}
    try:
        vars(sys).update(streams)
        yield
    finally:
        for name, diverted in streams.items():
            diverted.thread = None
            # Calls on several threads may end in any order.
            while isinstance(top := getattr(sys, name), _Diverted) and top.thread is None:
                setattr(sys, name, top.stream)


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
