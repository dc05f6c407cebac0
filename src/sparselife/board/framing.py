"""Who set a board's centre and zoom. Pages get all of this as one value, `_framing`."""

from __future__ import annotations

from typing import Any, NamedTuple

from sparselife.board.history import View

FRAMING_SETTINGS = ("center", "zoom", "_fixed_zoom")


class Framing(NamedTuple):
    number: int = 1
    """Counts the times that Python has set the centre or the zoom. A page sends back the number
    that it last saw, so that a pan which was already on its way cannot overrule Python."""
    wants_fit: bool = False
    """Whether they are a guess that a page should improve on, since only it knows its width."""
    is_chosen: bool = False
    """Whether code has assigned either since the last fit."""

    def assigned(self) -> Framing:
        return Framing(self.number + 1, is_chosen=True)

    def fitted(self) -> Framing:
        return Framing(self.number + 1, wants_fit=True)

    @property
    def fit_request(self) -> int:
        """The number by which a page knows the request to fit; 0 for none."""
        return self.number if self.wants_fit else 0

    def to_json(self, view: View) -> dict[str, Any]:
        """`Framing` in js/hosts/widget.ts."""
        settings = {name: view[name] for name in FRAMING_SETTINGS}
        return {**settings, "number": self.number, "fit": self.wants_fit}
