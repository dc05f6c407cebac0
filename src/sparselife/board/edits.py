"""Every way in which a timeline can change, each as a pure function that `Session.apply` calls."""

from __future__ import annotations

from collections.abc import Callable
from types import MappingProxyType
from typing import Literal, NamedTuple

from sparselife.board.board import Board
from sparselife.board.history import View
from sparselife.board.selection import Piece
from sparselife.board.stepper import Stepper
from sparselife.board.timeline import Timeline
from sparselife.core.pattern import Pattern


class Change(NamedTuple):
    """What an edit comes to, ready to be committed."""

    timeline: Timeline
    kind: Literal["draw", "replace", "show", "travel"]
    """To "draw" goes on with a drawing, and to "replace" begins another. To "show" a board, as
    Reset does, and to "travel" through the generations store nothing."""
    restarts: bool = False
    """Whether the steps that a page asked for before it heard of this change are skipped."""
    view: View = MappingProxyType({})
    """Settings that change with the cells, and that Undo brings back."""
    fits: bool = False
    piece: Piece | None = None
    """The selection's own cells, where they have landed."""
    is_finished: bool = True
    """False if time ran out on the way, so that the page must ask again."""


Edit = Callable[[Timeline], Change]


def draw(change: Callable[[Board], Board]) -> Edit:
    return lambda now: Change(now.edited(change(now.board)), "draw")


def replace(change: Callable[[Board], Board]) -> Edit:
    """Other cells on the same timeline."""
    return lambda now: Change(now.edited(change(now.board)), "replace", restarts=True)


def load(pattern: Pattern, *, fits: bool = True) -> Edit:
    return lambda now: Change(now.restarted(Board.of(pattern)), "replace", restarts=True, fits=fits)


def adopt(timeline: Timeline) -> Edit:
    """Another board's timeline."""
    return lambda now: Change(timeline, "replace", restarts=True)


def reset(now: Timeline) -> Change:
    return Change(now.edited(now.board.reset()), "show", restarts=True)


def relabel(generation: int) -> Edit:
    def edit(now: Timeline) -> Change:
        board = now.board.relabelled(generation)
        is_drawn = board.start is board.pattern
        return Change(now.restarted(board), "draw" if is_drawn else "show", restarts=True)

    return edit


def show(board: Board, view: View) -> Edit:
    """Another timeline, which leads from the start of `board` to `board`."""

    def edit(now: Timeline) -> Change:
        later = now if board is now.board else now.restarted(Board.of(board.start)).advanced(board)
        return Change(later, "show", restarts=True, view=view)

    return edit


def put(now: Timeline, piece: Piece, source: Piece | None = None) -> Change:
    """`piece` in place of `source`, and selected."""
    board, landed = piece.put_on(now.board, source)
    return Change(now.edited(board), "draw", view={"selection": landed.bounds}, piece=landed)


def step(now: Timeline, times: int, stepper: Stepper | None) -> Change:
    return Change(stepper.stepped(now, times) if stepper else now.stepped(times), "travel")


def go_to(now: Timeline, generation: int, stepper: Stepper | None) -> Change:
    later = stepper.at(now, generation) if stepper else now.at(generation)
    return Change(later, "travel", restarts=now.jumps_to(generation))


def advance(
    now: Timeline, generation: int, by_timeline: bool, stepper: Stepper | None, deadline: float
) -> Change:
    """Part of the way to `generation`: by the rule until `deadline`, or by one call of a stepper.

    `by_timeline` lets it go back or across edits, and shows known generations as they were.
    """
    known = min(generation, now.last) if stepper else generation
    is_by_rule = not stepper or (by_timeline and known != now.board.generation)
    if is_by_rule:
        near = now.near(known) if by_timeline else now
        later = near.advanced(near.board.played(known, deadline))
    else:
        later = step(now, int(now.board.generation < generation), stepper).timeline
    jumps = is_by_rule and by_timeline and now.jumps_to(known)
    return Change(later, "travel", jumps, is_finished=later.board.generation >= generation)
