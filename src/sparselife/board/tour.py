"""A tour: stops, each a caption and a whole state of the board. `js/ui/tour/` shows them.

A stop is evolved when its tour is made, so going to one is quick and cannot fail.
"""

from __future__ import annotations

import difflib
import reprlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from sparselife.board.board import Board
from sparselife.board.camera import USUAL_WIDTH, extent_with, fitted
from sparselife.board.goal import Goal, checked_goal
from sparselife.board.puzzle import Puzzle
from sparselife.board.view import SETTINGS
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, with_position
from sparselife.core.rule import Rule
from sparselife.core.storage import Bounds

MAX_STOPS = 200
MAX_CAPTION_LENGTH = 300

_VIEW_KEYS = ("center", "zoom", "panel", "stage", "playing", "speed")


def _caption(value: object) -> str:
    caption = checks.string(value, "it")
    if len(caption) > MAX_CAPTION_LENGTH:
        raise LimitError(f"it has {len(caption):,} characters, and may have {MAX_CAPTION_LENGTH}.")
    caption.encode()  # Refuses half of a surrogate pair, which no page can be sent.
    return caption


_CHECKS: dict[str, Callable[[Any], Any]] = {
    "caption": _caption,
    "cells": lambda cells: Pattern(cells, generation=0),
    "rule": Rule,
    "time": checks.generation_number,
    "goal": checked_goal,
    **{key: SETTINGS[key].check for key in _VIEW_KEYS},
}


class Origin(NamedTuple):
    """The board before its tour, which supplies whatever no stop has set yet."""

    board: Board
    view: Mapping[str, Any]
    is_fitted: bool
    """Whether its centre and zoom came from a fit, and were not chosen."""
    is_kept: bool
    """Whether it has a `keep` file. Its generation may then be a reader's, from a later stop."""
    goal: Goal | None
    """The board's own. It lasts until a stop has a goal, or other cells, rule or time."""


@dataclass(frozen=True, eq=False)
class Stop:
    given: Mapping[str, Any]
    """What its author wrote."""
    caption: str
    board: Board
    view: Mapping[str, Any]
    fit: Bounds | None
    """What the zoom is fitted to, if it was not chosen. A page fits it again to its own size."""
    explainer_frames: bool
    """Whether the explainer is open and chooses the view, as it does until a stop gives one."""
    puzzle: Puzzle | None

    def to_json(self) -> dict[str, Any]:
        puzzle = self.puzzle and self.puzzle.to_json()
        return {
            "caption": self.caption,
            "view": {**self.view, "center": list(self.view["center"]), "_puzzle": puzzle},
            "fit": self.fit and list(self.fit),
            "explainerFrames": self.explainer_frames,
        }


class Tour(NamedTuple):
    stops: tuple[Stop, ...]
    shown: int
    """The index of the stop on show."""
    origin: Origin
    start_on_arrival: Pattern | None = None
    """The board's start when that stop was reached, which an edit replaces."""
    fit_request: int = 0
    """The number of the request to fit that asks a page for this stop's view; 0 for none."""

    @property
    def given(self) -> list[dict[str, Any]]:
        return [dict(stop.given) for stop in self.stops]

    def is_as_arrived(self, board: Board, puzzle: Puzzle | None) -> bool:
        """Whether the board is as the stop left it, but for play and a reader's answer."""
        if puzzle is not self.stops[self.shown].puzzle:
            return False
        return bool(puzzle) or board.start is self.start_on_arrival

    def is_like(self, other: Tour) -> bool:
        """The boards are compared too, since a file that a stop names may have changed."""
        is_as_long = len(self.stops) == len(other.stops)
        return (
            self.origin is other.origin
            and is_as_long
            and all(
                mine.given == theirs.given and mine.board.is_like(theirs.board)
                for mine, theirs in zip(self.stops, other.stops, strict=True)
            )
        )

    def to_json(self) -> dict[str, Any]:
        stops = [stop.to_json() for stop in self.stops]
        return {"stops": stops, "shown": self.shown, "fitRequest": self.fit_request}


def checked_index(tour: Tour | None, index: object) -> int:
    if not tour:
        raise ValueError("this board has no tour. Assign life.tour first.")
    shown, last = checks.integer(index, "it"), len(tour.stops) - 1
    if not 0 <= shown <= last:
        raise ValueError(f"this tour's stops are 0 to {last}, so there is no {shown}.")
    return shown


def stop_name(index: int) -> str:
    return f"stop {index + 1} (tour[{index}])"


def checked_stops(tour: object) -> list[dict[str, Any]]:
    """Each stop's keys and values, checked one by one. None is no tour."""
    if tour is None:
        return []
    if not isinstance(tour, list | tuple):
        raise TypeError(
            "a tour is a list of stops, such as [{'caption': 'A gun'}], "
            f"not {reprlib.repr(tour)}."
        )
    if len(tour) > MAX_STOPS:
        raise LimitError(f"it has {len(tour):,} stops, and may have {MAX_STOPS}.")
    return [_checked_stop(index, stop) for index, stop in enumerate(tour)]


def _checked_stop(index: int, stop: object) -> dict[str, Any]:
    if not isinstance(stop, Mapping):
        raise TypeError(
            f"{stop_name(index)} must be a dict, such as {{'caption': 'A gun', 'time': 30}}, "
            f"not {reprlib.repr(stop)}."
        )
    checked = {}
    for key, value in stop.items():
        if key not in _CHECKS:
            near = ["time"] if key == "generation" else difflib.get_close_matches(str(key), _CHECKS)
            hint = f"Did you mean {near[0]!r}?" if near else f"The keys are {', '.join(_CHECKS)}."
            raise ValueError(f"{stop_name(index)} has the unknown key {reprlib.repr(key)}. {hint}")
        with _blaming(index, key):
            result = _CHECKS[key](value)
        # Text stays as written, so that a tour reads back with its library names and rules.
        checked[key] = value if isinstance(value, str) else result
    if "caption" not in checked:
        raise ValueError(f"{stop_name(index)} has no 'caption'. For an empty one, give ''.")
    return checked


def resolved(stops: Sequence[Mapping[str, Any]], origin: Origin) -> Iterator[Stop]:
    """The whole state at each of the checked `stops`."""
    before = origin.board
    cells = with_position(before.start if before.replayable else before.pattern)
    rule, time = cells.rule, before.generation
    if origin.is_kept and before.pattern is before.start:
        time = 0
    view = {key: origin.view[key] for key in _VIEW_KEYS}
    to_fit = {"center", "zoom"} if origin.is_fitted else set()
    fit: Bounds | None = None
    evolved: list[Board] = []
    explainer_has_view, boards_goal = False, origin.goal
    for index, given in enumerate(stops):
        own = {}
        for key, value in given.items():
            with _blaming(index, key):
                own[key] = _CHECKS[key](value)
        cells, rule, time = own.get("cells", cells), own.get("rule", rule), own.get("time", time)
        if "cells" in own or "rule" in own or not evolved:
            with _blaming(index, "cells" if "cells" in own else "rule"):
                evolved = [Board.of(cells.replace(rule=rule))]
        with _blaming(index, "time"):
            board = _board_at(max(time, evolved[0].generation) if origin.is_kept else time, evolved)

        if own.keys() & {"cells", "rule", "time", "goal"}:
            boards_goal = None
        goal, puzzle = own.get("goal", boards_goal), None
        if goal:
            with _blaming(index, "goal"):
                puzzle = Puzzle(goal, board.pattern)
            board = Board.of(puzzle.given)

        to_fit -= own.keys()
        if index == 0 or "cells" in own or goal:
            fit = extent_with(board.pattern, goal and goal.area)
            center, zoom = fitted(fit, USUAL_WIDTH, origin.view["height"])
            view = view | {key: {"center": center, "zoom": zoom}[key] for key in to_fit}
        view = view | {key: own[key] for key in _VIEW_KEYS if key in own}
        explains = view["panel"] == "explain"
        keeps_view = explainer_has_view and "cells" not in own
        explainer_has_view = explains and (keeps_view or "center" in own or "zoom" in own)
        fitted_to = fit if "zoom" in to_fit else None
        explainer_frames = explains and not explainer_has_view
        yield Stop(given, own["caption"], board, view, fitted_to, explainer_frames, puzzle)


def _board_at(time: int, evolved: list[Board]) -> Board:
    """Evolves the nearest earlier board in `evolved`, and adds the result."""
    if time < evolved[0].generation:
        raise ValueError(f"{time} is before generation {evolved[0].generation}, where it begins.")
    board = max((b for b in evolved if b.generation <= time), key=lambda b: b.generation)
    if board.generation < time:
        evolved.append(board := board.stepped(time - board.generation))
    return board


@contextmanager
def _blaming(index: int, key: str) -> Iterator[None]:
    """Puts the stop and the key in an error's message."""
    try:
        yield
    except (ValueError, TypeError, OSError) as error:
        kind = type(error) if type(error) in (LimitError, TypeError) else ValueError
        raise kind(f"{stop_name(index)}, {key!r}: {error}") from error
