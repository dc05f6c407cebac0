"""The parts of the interface that an author can choose from."""

import reprlib
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from sparselife.core import checks

CONTROLS = tuple("play step back reset speed edit view panels menu axes status".split())  # noqa: SIM905


def checked_controls(value: object) -> tuple[str, ...] | None:
    if value is None:
        return None
    if isinstance(value, str | Mapping) or not isinstance(value, Iterable):
        raise TypeError(
            "it is a collection of names such as ('play', 'status') or ['play'], () for none, "
            f"or None for all; not {reprlib.repr(value)}."
        )
    # The slice ends an endless iterator.
    names = (checks.choice(name, "a control", CONTROLS) for name in islice(value, 1000))
    return tuple(dict.fromkeys(names))


def shows(view: Mapping[str, Any], *controls: str) -> bool:
    """Whether a board with this view shows any of `controls`."""
    chosen = view["controls"]
    return chosen is None or any(control in chosen for control in controls)
