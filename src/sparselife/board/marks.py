"""A teacher's highlights and labels. They stay at their coordinates as the pattern moves."""

from __future__ import annotations

import json
import re
import reprlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib.resources import files
from typing import Any

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds, Cell

STYLE: dict[str, Any] = json.loads(files(__package__).joinpath("marks.json").read_text("utf-8"))
"""The measures, in pixels, that a picture and the page both draw by."""
COLOURS: list[str] = STYLE["colours"]

# All the marks travel in one message, and are drawn on every frame.
MAX_HIGHLIGHTS = 10_000
MAX_LABELS = 200
MAX_LABEL_LENGTH = 40

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Marks:
    highlights: Mapping[Cell, str] = field(default_factory=dict)
    """The name of each cell's colour."""
    labels: Mapping[Cell, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.highlights or self.labels)

    @property
    def bounds(self) -> Bounds | None:
        return Pattern([*self.highlights, *self.labels]).bounds

    def highlighted(self, cells: Pattern, colour: object) -> Marks:
        colour = checks.choice(colour, "colour", COLOURS)
        _require_within_limit(cells.population, MAX_HIGHLIGHTS, "highlighted cells")
        highlights = {**self.highlights, **dict.fromkeys(cells, colour)}
        _require_within_limit(len(highlights), MAX_HIGHLIGHTS, "highlighted cells")
        return replace(self, highlights=highlights)

    def labelled(self, cell: object, text: object) -> Marks:
        position = checks.cell(cell)
        checks.require_in_reach(position)
        labels = {**self.labels, position: _one_line(checks.string(text, "A label"))}
        _require_within_limit(len(labels), MAX_LABELS, "labels")
        return replace(self, labels=labels)

    def without(self, cells: Pattern) -> Marks:
        highlights, labels = (
            {cell: mark for cell, mark in marks.items() if cell not in cells}
            for marks in (self.highlights, self.labels)
        )
        return Marks(highlights, labels)

    def cells_in(self, colour: str) -> list[Cell]:
        return [cell for cell, own in self.highlights.items() if own == colour]

    def to_json(self) -> dict[str, Any] | None:
        """What `js/ui/draw/marks.ts` reads."""
        if not self:
            return None
        return {
            "highlights": [[colour, self.cells_in(colour)] for colour in COLOURS],
            "labels": list(self.labels.items()),
        }


def _one_line(text: str) -> str:
    """`text` as every canvas, file and notebook can hold it."""
    line = _UNPRINTABLE.sub("\ufffd", " ".join(text.split()))
    if not line:
        raise ValueError("A label needs some text. To take one away, use unmark([cell]).")
    if len(line) > MAX_LABEL_LENGTH:
        raise LimitError(
            f"A label holds at most {MAX_LABEL_LENGTH} characters, and {reprlib.repr(line)} "
            f"has {len(line):,}."
        )
    return line


def _require_within_limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise LimitError(
            f"That makes {count:,} {what}, and a board holds at most {most:,}. "
            "Mark fewer, or unmark some first."
        )
