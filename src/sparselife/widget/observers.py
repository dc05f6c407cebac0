"""Tells the observers of `Life`'s traits, which store nothing, that their values have changed."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

import traitlets

from sparselife.board.session import Session
from sparselife.board.transaction import call_all, lock


class Observers:
    def __init__(self, owner: traitlets.HasTraits, session: Session) -> None:
        self._owner, self._session = owner, session
        self._last_values: dict[str, object] = {}

    def watch(self, names: Iterable[str]) -> None:
        with lock():
            new = [name for name in names if name not in self._last_values]
            self._last_values |= {name: getattr(self._owner, name) for name in new}

    def tell_all(self) -> None:
        call_all([partial(self._tell, name) for name in self._last_values])

    def _tell(self, name: str) -> None:
        # Read afresh each time, since an observer may change the board again.
        owner = self._owner
        old, new = self._last_values[name], getattr(owner, name)
        self._last_values[name] = new
        if old is not new and old != new and not self._session.is_quiet:
            change = traitlets.Bunch(name=name, old=old, new=new, owner=owner, type="change")
            traitlets.HasTraits.notify_change(owner, change)  # ipywidgets' own would send it.
