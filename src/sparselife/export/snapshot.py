"""A board and its view at one moment, with no widget in it. Every export starts from one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sparselife.board.board import Board
from sparselife.board.marks import Marks
from sparselife.board.puzzle import Puzzle
from sparselife.board.session import Session
from sparselife.board.shading import Shading
from sparselife.board.stepper import Stepper
from sparselife.board.timeline import Timeline
from sparselife.board.tour import Tour
from sparselife.board.transaction import lock
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds
from sparselife.core.words import amount
from sparselife.export.pictures.window import union


def title_of(pattern: Pattern) -> str:
    return pattern.name or "Game of Life"


def population_in_words(pattern: Pattern) -> str:
    return amount(pattern.population, "dead cell" if pattern.background else "cell")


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
    timeline: Timeline | None = field(default=None, compare=False)
    """The board's past, which age and trail look back along."""
    page_size: tuple[float, float] | None = None
    """The size of the board on which its zoom was chosen, if a page and not code chose that."""
    is_trial: bool = False
    """Whether the board holds an answer to its goal that was only tried by hand."""

    @classmethod
    def of(cls, session: Session) -> "Snapshot":
        with lock():
            tour, request = session.tour, session.framing.fit_request
            # A published page numbers its one request to fit 1.
            is_for_stop = bool(tour and request == tour.fit_request)
            tour = tour and tour._replace(fit_request=int(is_for_stop))
            fit = bool(request) and not is_for_stop
            now = session.history.now
            size = None if request or session.view["_fixed_zoom"] else session.page_size
            return cls(
                session.board,
                session.view,
                fit,
                tour,
                timeline=now,
                stepper=session.stepper,
                page_size=size,
                is_trial=session.is_trial,
            )

    def for_readers(self) -> "Snapshot":
        """What a page holds: an author's trial of a puzzle would give its answer away."""
        if not (self.is_trial and self.puzzle):
            return self
        # Check may have zoomed out to show the answer's play.
        fit = self.fit or (self.board.pattern is not self.board.start and bool(self.page_size))
        return replace(self, board=Board.of(self.puzzle.given), timeline=None, fit=fit)

    @property
    def marks(self) -> Marks:
        marks: Marks = self.view["_marks"]
        return marks

    @property
    def shading(self) -> Shading:
        shading: Shading = self.view["_shading"]
        return shading

    @property
    def puzzle(self) -> Puzzle | None:
        puzzle: Puzzle | None = self.view["_puzzle"]
        return puzzle

    @property
    def marked(self) -> Bounds | None:
        """The bounds of the marks and of the goal's area, which a picture has to show."""
        return union(self.marks.bounds, self.puzzle.goal.area if self.puzzle else None)

    def view_json(self) -> dict[str, Any]:
        """The `view` of `Opening` in js/hosts/page/published.ts."""
        return {
            **self.view,
            "_marks": self.marks.to_json(),
            "_shading": self.shading.to_json(),
            "_puzzle": self.puzzle and self.puzzle.to_json(),
            "_size": self.page_size,
            "_tour": self.tour and self.tour.to_json(),
        }

    @property
    def title(self) -> str:
        return title_of(self.board.pattern)

    @property
    def summary(self) -> str:
        pattern = self.board.pattern
        cells = population_in_words(pattern)
        return f"{cells} at generation {pattern.generation}, rule {pattern.rule}"
