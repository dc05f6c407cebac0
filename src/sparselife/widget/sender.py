"""Gathers the traits that have changed into as few messages as will do."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager

from sparselife.widget.throttle import Throttle

# Jupyter drops messages past about 1,000 a second, the last one too.
_SEND_SECONDS = 1 / 30


class Sender:
    def __init__(
        self, send: Callable[[list[str]], None], lock: AbstractContextManager[object]
    ) -> None:
        self.holds = 0
        """How many commands are under way, one inside another. Nothing is sent until they end."""
        self._send = send
        self._unsent: set[str] = set()
        self._throttle = Throttle(self._send_unsent, _SEND_SECONDS, lock)

    def request(self, names: Iterable[str] = ()) -> None:
        """Send these traits soon, with any others that are waiting."""
        self._unsent.update(names)
        if self._unsent and not self.holds:
            self._throttle.request()

    def _send_unsent(self) -> None:
        unsent, self._unsent = self._unsent, set()
        self._send(sorted(unsent))
