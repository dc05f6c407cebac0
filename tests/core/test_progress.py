"""The progress bar, on a clock that the test moves."""

import io
import sys
import threading
from types import SimpleNamespace

import pytest

from sparselife.core import progress as module


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("host", "seconds_each", "shown_on"),
    [
        ("terminal", 0.01, None),
        ("terminal", 0.4, "stderr"),
        ("pipe", 0.4, None),
        ("notebook", 0.01, None),
        ("notebook", 0.4, "stdout"),
    ],
)
def test_only_long_work_shows_a_bar_and_it_is_wiped(monkeypatch, host, seconds_each, shown_on):
    clock = SimpleNamespace(now=0.0)
    streams = {
        "stdout": io.StringIO(),
        "stderr": Terminal() if host == "terminal" else io.StringIO(),
    }
    with monkeypatch.context() as patch:
        patch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
        for name, stream in streams.items():
            patch.setattr(sys, name, stream)
        if host == "notebook":
            patch.setattr(module, "_in_notebook", lambda: True)
        patch.setattr(threading.Thread, "start", lambda _: pytest.fail("Pyodide has no threads"))
        with module.progress(10, "Drawing", "frame") as advance:
            for _ in range(10):
                clock.now += seconds_each
                advance(1)
    for name, stream in streams.items():
        if name == shown_on:
            assert "3/10" in stream.getvalue()
            assert stream.getvalue().endswith(" \r")
        else:
            assert stream.getvalue() == ""
