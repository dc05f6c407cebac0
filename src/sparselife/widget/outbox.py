"""Applies a page's outbox: its edits that are not yet acknowledged, in order, each once."""

import time
from dataclasses import dataclass

from sparselife.board.board import Board
from sparselife.board.edits import Advance, read_count, read_edit
from sparselife.board.ledger import PYTHON, Ledger
from sparselife.board.limits import MESSAGE_BYTES
from sparselife.board.upload import Piece, Upload
from sparselife.core.errors import LimitError

SLICE_SECONDS = 0.05
_LONGEST_PAGE_ID = 64
_SHORTEST_EDIT = len('{"number":1,"seen":0,"kind":"reset"}')


@dataclass(frozen=True)
class Outcome:
    board: Board
    must_pause: bool = False
    must_fit: bool = False


def apply_outbox(outbox: object, board: Board, ledger: Ledger, upload: Upload) -> Outcome:
    """Work for one slice of time. The page sends what is left again, so the kernel stays free."""
    try:
        page, attempt, edits = _open(outbox)
    except ValueError as error:
        ledger.tell(f"Python refused a message: {error}.")
        return Outcome(board)

    writer = ledger.writer(page)
    writer.attempt = max(writer.attempt, attempt)
    deadline = time.monotonic() + SLICE_SECONDS
    must_pause = must_fit = False
    for number, data in edits:
        if number <= writer.applied:
            continue
        try:
            edit = read_edit(data)
            seen = read_count(data.get("seen"), "a revision")
            if isinstance(edit, Piece):
                if (pattern := upload.add(page, edit)) is not None:
                    board, must_fit = Board.of(pattern), True
                    # The page could not predict this, so it counts as another's change.
                    ledger.record(PYTHON, replaces=True)
            elif not isinstance(edit, Advance):
                board = edit.apply(board)
                ledger.record(page, replaces=edit.replaces)
            elif edit.generation > board.pattern.generation and not ledger.replaced_since(
                seen, besides=page
            ):
                board = board.played(edit.generation, deadline)
                ledger.record(page)
                if board.pattern.generation < edit.generation:
                    break
        except ValueError as error:
            must_pause |= isinstance(error, LimitError)
            refused = "the file" if data.get("kind") == "file" else "an edit"
            ledger.tell(f"Python refused {refused}: {error}")
            # The page has predicted this edit; a change by another makes it take Python's state.
            ledger.record(PYTHON)
        writer.applied = number
        if time.monotonic() > deadline:
            break
    return Outcome(board, must_pause, must_fit)


def _open(outbox: object) -> tuple[str, int, list[tuple[int, dict[str, object]]]]:
    match outbox:
        case {"page": str(page), "attempt": attempt, "edits": list(edits)}:
            if page == PYTHON or len(page) > _LONGEST_PAGE_ID:
                raise ValueError("its page id is not one that a page draws")
            if len(edits) > MESSAGE_BYTES // _SHORTEST_EDIT:
                raise ValueError("it holds too many edits")
            if not all(isinstance(edit, dict) for edit in edits):
                raise ValueError("each edit must be an object")
            numbered = [
                (read_count(edit.get("number"), "an edit's number"), edit) for edit in edits
            ]
            return page, read_count(attempt, "an attempt"), numbered
    raise ValueError("it must hold a page, an attempt and a list of edits")
