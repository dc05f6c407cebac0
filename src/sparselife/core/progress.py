"""A progress bar that appears only when work turns out to be long."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any

QUIET_SECONDS = 1.0

_is_hidden = ContextVar("is_hidden", default=False)
_deadline = ContextVar("deadline", default=math.inf)


class TimeLimitError(Exception):
    """See `time_limit`."""


@contextmanager
def hidden() -> Iterator[None]:
    """Within this, on this thread, no bar appears."""
    token = _is_hidden.set(True)
    try:
        yield
    finally:
        _is_hidden.reset(token)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Within this, on this thread, unfinished work that reports later raises TimeLimitError."""
    token = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(token)


def is_hidden() -> bool:
    return _is_hidden.get()


def say(message: str) -> None:
    print(message, file=sys.stdout if _in_notebook() else sys.stderr)


def wait_for(future: Future[Any], description: str) -> None:
    """Wait, and if that is long, show the description and a running clock."""
    if wait([future], None if is_hidden() else QUIET_SECONDS).done:
        return
    with _bar(desc=description, bar_format="{desc} [{elapsed}]") as bar:
        while not wait([future], 0.25).done:
            bar.refresh()


@contextmanager
def progress(total: int, description: str, unit: str) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount of work done. The bar goes when the work ends.

    Short work does not even import tqdm, so this is cheap enough to wrap round every call.
    """
    shows_at, done = time.monotonic() + (math.inf if _is_hidden.get() else QUIET_SECONDS), 0
    bar: Any = None

    def advance(amount: int) -> None:
        nonlocal bar, done
        done += amount
        if done < total and time.monotonic() > _deadline.get():
            raise TimeLimitError
        if bar is not None:
            bar.update(amount)
        elif done < total and time.monotonic() >= shows_at:
            bar = stack.enter_context(_bar(total=total, initial=done, desc=description, unit=unit))

    with ExitStack() as stack:
        yield advance


def _bar(**options: Any) -> Any:
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        # No monitor thread, which Pyodide cannot start. With miniters=1 it has nothing to do.
        monitor_interval = 0

    options |= {"leave": False, "miniters": 1}
    # A text bar, since a widget would leave "model not found" in a saved or published notebook.
    if _in_notebook():  # Notebooks paint standard error red.
        return Bar(file=sys.stdout, ncols=80, **options)
    return Bar(disable=None, **options)  # None: silent unless it is a terminal.


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return "marimo" in type(sys.stdout).__module__ or (
        ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    )
