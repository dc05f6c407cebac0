"""Calls a function at once if it has rested, and otherwise once more when it has."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager


class Throttle:
    def __init__(
        self, action: Callable[[], None], seconds: float, lock: AbstractContextManager[object]
    ) -> None:
        self._action = action
        self._seconds = seconds
        self._lock = lock
        self._due = 0.0
        self._wanted = False
        self._waiting = False

    def request(self) -> None:
        with self._lock:
            self._wanted = True
            self._act_or_wait()

    def _act_or_wait(self) -> None:
        began = time.monotonic()
        if began >= self._due:
            self._wanted = False
            self._action()
            # A slow action rests as long as it ran, so it never takes most of a loop's time.
            ended = time.monotonic()
            self._due = ended + max(self._seconds, ended - began)
        elif not self._waiting:
            _call_later(self._due - began, self._wake)
            self._waiting = True  # Only now, or an interrupt could leave it waiting for no timer.

    def _wake(self) -> None:
        with self._lock:
            self._waiting = False
            if self._wanted:
                self._act_or_wait()


def _call_later(seconds: float, action: Callable[[], None]) -> None:
    if sys.platform == "emscripten":  # Pyodide has no threads.
        asyncio.get_event_loop().call_later(seconds, action)
    else:  # A thread, because a running cell blocks the kernel's event loop.
        timer = threading.Timer(seconds, action)
        timer.daemon = True
        timer.start()
