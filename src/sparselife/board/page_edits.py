"""The edits that a page sends, read as untrusted data: checked, bounded, and never a path."""

from __future__ import annotations

import base64
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from sparselife.board import edits
from sparselife.board.board import Board
from sparselife.board.history import View
from sparselife.board.limits import COMMENTS_LENGTH, CREDIT_LENGTH, FILE_BYTES, PAINT_CELLS
from sparselife.board.upload import FilePiece
from sparselife.board.view import SETTINGS, UNDONE_SETTINGS
from sparselife.core.checks import MAX_COORDINATE, MAX_GENERATION
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell

_MAX_RULE_LENGTH = 200


@dataclass(frozen=True)
class Predicted:
    """An edit that the page has already shown, and that applies whatever else has happened."""

    edit: edits.Edit
    needs_editable: bool = True


@dataclass(frozen=True)
class Advance:
    """Go on to a generation. Saying so twice does no more than saying so once."""

    generation: int
    by_timeline: bool = False
    """Whether it may go back, or across edits."""


@dataclass(frozen=True)
class Shift:
    """One generation on or back, from a page that does not know which one that is."""

    by: int


@dataclass(frozen=True)
class Reversal:
    """Undo or redo, which means something else once another writer has done anything."""

    is_undo: bool


@dataclass(frozen=True)
class Click:
    """A click for `on_click`. It changes nothing, but must arrive once and in its turn."""

    cell: Cell


class StartOver:
    """Go back to the cells that a board with a `keep` file was made with."""


@dataclass(frozen=True)
class GoToStop:
    """Go to a stop of the tour."""

    index: int


@dataclass(frozen=True)
class BringBack:
    """Put one of the drawings on the board."""

    number: int


PageEdit = (
    Predicted | Advance | Shift | Reversal | FilePiece | StartOver | GoToStop | BringBack | Click
)


def read_edit(data: Mapping[str, object]) -> PageEdit:
    """The edit that `data` describes; `ValueError` if it describes none."""
    match data:
        case {"kind": "paint", "cells": list(flat), "alive": bool(alive)}:
            cells, is_loading = read_cells(flat), data.get("loading") is True
            return Predicted(
                edits.draw(lambda board: board.painted(cells, alive, is_loading=is_loading))
            )
        case {"kind": "rule", "text": str(text)} if len(text) <= _MAX_RULE_LENGTH:
            rule = Rule(text)
            return Predicted(edits.draw(lambda board: board.with_rule(rule)))
        case {"kind": "advance" | "seek" as kind, "to": generation}:
            return Advance(read_count(generation, "a generation"), by_timeline=kind == "seek")
        case {"kind": "step" | "back" as kind}:
            return Shift(1 if kind == "step" else -1)
        case {"kind": "undo" | "redo" as kind}:
            return Reversal(is_undo=kind == "undo")
        case {"kind": "click", "cell": [x, y]}:
            return Click(*read_cells([x, y]))
        case {"kind": "startOver"}:
            return StartOver()
        case {"kind": "drawing", "id": number}:
            return BringBack(read_count(number, "a drawing"))
        case {"kind": "stop", "index": index}:
            return GoToStop(read_count(index, "a stop"))
        case {"kind": "reset"}:
            return Predicted(edits.reset, needs_editable=False)
        case {"kind": "clear"}:
            return Predicted(edits.replace(Board.cleared))
        case {
            "kind": "load",
            "cells": list(flat),
            "rule": str(text),
            "generation": generation,
            "background": bool(background),
        } if len(text) <= _MAX_RULE_LENGTH:
            pattern = read_cells(flat).replace(
                rule=Rule(text),
                generation=read_count(generation, "a generation"),
                background=background,
                **_read_info(data.get("info")),
            )
            return Predicted(edits.load(pattern, fits=False))
        case {"kind": "file", "data": str(text), "offset": offset, "size": size}:
            return _read_piece(text, read_count(offset, "an offset"), read_count(size, "a size"))
    raise ValueError(f"{str(data.get('kind'))[:40]!r} is unknown, or lacks what it needs")


def read_count(value: object, what: str) -> int:
    if type(value) is not int or not 0 <= value <= MAX_GENERATION:
        raise ValueError(f"{what} must be a whole number from 0 to 2^53 - 1")
    return value


def read_view(view: object) -> View:
    """The settings as they were before an edit, which Undo restores."""
    if isinstance(view, dict) and all(name in UNDONE_SETTINGS for name in view):
        with suppress(TypeError):
            return {name: SETTINGS[name].check(value) for name, value in view.items()}
    raise ValueError("its view must be a selection, a center and a zoom")


def _read_info(info: object) -> dict[str, Any]:
    match info:
        case None:
            return {}
        case {"name": str(name), "author": str(author), "comments": list(lines)} if (
            max(len(name), len(author)) <= CREDIT_LENGTH
            and all(isinstance(line, str) for line in lines)
            and len("\n".join(lines)) <= COMMENTS_LENGTH
        ):
            return {"name": name, "author": author, "comments": lines}
    raise ValueError("its name, author and comments must be text, within the limits")


def _read_piece(text: str, offset: int, size: int) -> FilePiece:
    if size > FILE_BYTES:
        raise ValueError(f"a page may send at most {FILE_BYTES // 10**6} MB")
    data = base64.b64decode(text, validate=True)
    if offset + len(data) > size:
        raise ValueError("a piece runs past the end of its file")
    return FilePiece(data, offset, size)


def read_cells(flat: list[object]) -> Pattern:
    if len(flat) > 2 * PAINT_CELLS:
        raise ValueError(f"one edit paints at most {PAINT_CELLS:,} cells")
    if len(flat) % 2 or not all(type(n) is int and abs(n) <= MAX_COORDINATE for n in flat):
        raise ValueError("cells must be pairs of whole numbers within ±2^52")
    return Pattern(np.array(flat, dtype=np.int64).reshape(-1, 2))
