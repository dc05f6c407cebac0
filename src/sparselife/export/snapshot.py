"""A board and its view at one moment, with no widget in it. Every export starts from one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from sparselife.board.board import Board
from sparselife.board.marks import Marks
from sparselife.board.shading import Shading
from sparselife.board.tour import Tour
from sparselife.core.pattern import Pattern
from sparselife.core.words import amount


def title_of(pattern: Pattern) -> str:
    return pattern.name or "Game of Life"


def population_in_words(pattern: Pattern) -> str:
    return amount(pattern.population, "dead cell" if pattern.background else "cell")


class Stepper(Protocol):
    """A student's function, which steps a board in place of its rule."""

    @property
    def name(self) -> str:
        """As a sentence would call it: "step()", or "your function" if it has no name."""

    def next_generation(self, pattern: Pattern) -> Pattern:
        """The function's cells, one generation on. It raises if the function gives none."""


@dataclass(frozen=True)
class Snapshot:
    board: Board
    view: Mapping[str, Any]
    """Every trait of the view, by name: `center`, `zoom`, `height`, `theme` and the rest."""
    fit: bool
    """Whether the centre and zoom are only a guess at a fit, which no page has measured yet."""
    tour: Tour | None = None
    above: str = ""
    """Markup that a page has above the board."""
    stepper: Stepper | None = None

    @property
    def marks(self) -> Marks:
        marks: Marks = self.view["_marks"]
        return marks

    @property
    def shading(self) -> Shading:
        shading: Shading = self.view["_shading"]
        return shading

    @property
    def title(self) -> str:
        return title_of(self.board.pattern)

    @property
    def summary(self) -> str:
        pattern = self.board.pattern
        cells = population_in_words(pattern)
        return f"{cells} at generation {pattern.generation}, rule {pattern.rule}"
