"""From the arguments of `Life` to its session."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import Any

from sparselife.board.puzzle import Puzzle
from sparselife.board.session import Session
from sparselife.board.stepper import StepperError
from sparselife.board.view import SETTINGS
from sparselife.core.pattern import Pattern
from sparselife.widget.step_function import stepper_of
from sparselife.widget.traits import as_trait_error

_READ_ONLY = {
    "population": "it follows the cells",
    "prediction": "it follows what is marked in Predict",
    "drawings": "it follows the edits",
    "solved": "it follows the answer to the goal",
}


def refuse_unknown(keywords: Iterable[str], trait_names: Iterable[str]) -> None:
    known = ["keep", *(name for name in trait_names if not name.startswith("_"))]
    for name in keywords:
        if name in _READ_ONLY:
            raise TypeError(f"{name} is read-only: {_READ_ONLY[name]}.")
        if name not in known:
            near = difflib.get_close_matches(name, known, n=1)
            hint = f" Did you mean {near[0]!r}?" if near else ""
            raise TypeError(f"Life has no trait {name!r}.{hint}")


def opened(original: Pattern, kept: Pattern | None, traits: dict[str, Any]) -> Session:
    """What a `keep` file holds wins over the arguments, unless the goal does not allow it."""
    time, goal = traits.get("time"), traits.get("goal")
    if goal:
        given = _session(original, traits, time).board.pattern
        with as_trait_error("goal"):
            puzzle = Puzzle(goal, given)
        return _session(puzzle.opening(kept), traits | {"_puzzle": puzzle}, None)
    if kept is None:
        return _session(original, traits, time)
    session = _session(kept, traits, None if time is None else max(time, kept.generation))
    session.stand_in = kept, original
    return session


def _session(pattern: Pattern, traits: dict[str, Any], time: int | None) -> Session:
    view = {name: value for name, value in traits.items() if name in SETTINGS}
    try:
        with as_trait_error("time"):
            return Session(pattern, view, stepper_of(traits.get("stepper")), time)
    except StepperError as failure:
        raise failure.error from None
