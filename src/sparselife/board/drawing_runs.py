"""What each kind of change does to a board's drawings."""

from __future__ import annotations

from typing import NamedTuple

from sparselife.board.drawings import Drawings
from sparselife.board.edits import Change
from sparselife.board.history import Action


class Stroke(NamedTuple):
    """An action that has drawn, and may go on drawing."""

    action: Action
    drawings_before: Drawings


def drawings_after(
    change: Change, drawings: Drawings, stroke: Stroke | None, action: Action, *, playing: bool
) -> tuple[Drawings, Stroke | None]:
    """The drawings once `change` is made as part of `action`, and the stroke that is then open."""
    if change.kind == "travel" and not change.restarts:
        # A stroke is one drawing even if a linked board's play moves time meanwhile.
        if stroke and stroke.action != action:
            stroke = Stroke(stroke.action, stroke.drawings_before.after_time_moves())
            return drawings.after_time_moves(), stroke
        return drawings.after_time_moves(), None
    if change.kind in ("travel", "show"):
        return drawings.ended(), None
    start = change.timeline.board.start
    if change.kind == "replace":
        return drawings.edited(start, playing=playing, begins_run=True), None
    # One action is one edit: a move that erases and then paints never empties the board.
    if stroke and stroke.action == action:
        drawings = stroke.drawings_before
    return drawings.edited(start, playing=playing, begins_run=False), Stroke(action, drawings)
