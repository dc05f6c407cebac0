"""Worksheets: small patterns with blank grids to fill in, and their answer key, for printing."""

import os
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

from sparselife.board.palette import PALETTE
from sparselife.core import checks
from sparselife.core.disk import write_atomically
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import LIFE, Rule, RuleLike
from sparselife.core.storage import Cell
from sparselife.core.words import amount
from sparselife.export.handouts import assignment, puzzles
from sparselife.figures import svg, symbols
from sparselife.figures.diagram import Diagram
from sparselife.figures.figure import Graphic
from sparselife.figures.svg import Markup, element
from sparselife.tracing.counts import counts_of
from sparselife.tracing.trace import trace

MAX_PER_PAGE = 4
_KEY_ROWS = 4
# Every grid is this wide in its SVG's units, so that its lettering has one size on paper.
_GRID_WIDTH = 168

# 174 mm by four rows fits A4 and US Letter alike, with squares of 7 mm for a pencil. Under a
# long title or name the rows shrink, so that the page keeps its height.
_STYLE = f"""
.sl-sheet {{ max-width: 174mm; margin: 0 auto; padding: 8mm; background: white;
  color: {PALETTE["light"]["text"]}; font: 10pt/1.4 {svg.FONT};
  display: flex; flex-direction: column; max-height: 250mm }}
.sl-sheet + .sl-sheet {{ break-before: page; border-top: 1px dashed {PALETTE["light"]["axis"]} }}
.sl-sheet .sl-head {{ display: flex; justify-content: space-between; align-items: baseline;
  gap: 8mm }}
.sl-sheet .sl-title {{ font-size: 15pt; font-weight: 600; overflow-wrap: anywhere }}
.sl-sheet .sl-name {{ flex: 0 0 68mm; border-bottom: 1px solid; overflow-wrap: anywhere }}
.sl-sheet .sl-task {{ margin: 2mm 0 3mm }}
.sl-sheet .sl-exercise {{ display: grid; grid-template: minmax(0, 1fr) / 10mm repeat(3, 1fr);
  flex: 0 1 auto; height: 52mm; min-height: 0; gap: 3mm;
  padding: 2mm 0 0; border-top: 1px solid {PALETTE["light"]["axis"]}; break-inside: avoid }}
.sl-sheet .sl-exercise > b {{ font-size: 12pt; line-height: 1.1 }}
.sl-sheet svg {{ display: block; width: auto; max-width: 100%; height: 100% }}
.sl-sheet .sl-student {{ display: grid; grid-template: auto minmax(0, 1fr) / repeat(4, 1fr);
  flex: 0 1 auto; height: 54mm; min-height: 0; gap: 1mm 0;
  padding: 1mm 0 0; border-top: 1px solid {PALETTE["light"]["axis"]}; break-inside: avoid }}
.sl-sheet .sl-student > div {{ grid-column: 1 / -1; display: flex; justify-content: space-between;
  gap: 8mm; overflow-wrap: anywhere }}
.sl-sheet .sl-student span {{ flex: none }}
.sl-sheet .sl-foot {{ margin-top: 2mm; font-size: 8pt; color: {PALETTE["light"]["quiet"]} }}
"""
# Only for a file: in a notebook these would change how the whole notebook prints.
_PRINT_STYLE = """
@page { margin: 14mm }
@media print { body { margin: 0 } .sl-sheet, .sl-sheet + .sl-sheet { padding: 0; border: 0 } }
"""


class _Page(NamedTuple):
    student: str
    exercises: list[tuple[int, Pattern]]
    """Each one's number on that student's sheet, and its pattern."""


@dataclass(frozen=True, repr=False)
class Worksheet:
    """Exercises in working out a generation by hand. `sl.worksheet` makes one.

    In a notebook it shows its first page. `save` writes every page, and `save_key` the answers.

    Examples
    --------
    >>> sheet = sl.worksheet(2, seed=7, students=["Ada", "Alan"])
    >>> sheet
    <Worksheet: 4 patterns for 2 students, B3/S23, seed 7>
    >>> sheet.students
    ('Ada', 'Alan')
    """

    patterns: tuple[Pattern, ...]
    """The starting pattern of each exercise, in order: with students, each one's in turn."""
    seed: int
    """Makes the same patterns again. It is printed on every page."""
    title: str
    """The heading of each page."""
    per_page: int
    """How many exercises a page holds."""
    students: tuple[str, ...] = ()
    """The name on each student's sheet, in order. Empty if there was no roster."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Save the students' pages, to print from a browser on A4 or US Letter.

        Parameters
        ----------
        path : str or Path
            A file that ends in .html. For a PDF, print that file from a browser.

        Raises
        ------
        ValueError
            If the file has another extension.

        Examples
        --------
        >>> sl.worksheet(seed=7).save("sheets.html")
        """
        self._write(path, answered=False)

    def save_key(self, path: str | os.PathLike[str]) -> None:
        """Save the answers, to print from a browser.

        The key is the same pages with every grid filled in. With `students`, it has a row of
        answers for each of their pages, under the student's name and the page's number.

        Parameters
        ----------
        path : str or Path
            A file that ends in .html. For a PDF, print that file from a browser.

        Raises
        ------
        ValueError
            If the file has another extension.

        Examples
        --------
        >>> sl.worksheet(seed=7).save_key("answers.html")
        """
        self._write(path, answered=True)

    def __repr__(self) -> str:
        size = amount(len(self.patterns), "pattern")
        size += f" for {amount(len(self.students), 'student')}" if self.students else ""
        return f"<Worksheet: {size}, {self.patterns[0].rule}, seed {self.seed}>"

    def _repr_html_(self) -> str:
        first_page = next(self._sheets(answered=False))
        classes = "tex2jax_ignore mathjax_ignore"
        return element("div", element("style", Markup(_STYLE)), first_page, class_=classes)

    def _write(self, path: str | os.PathLike[str], answered: bool) -> None:
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise ValueError(
                f"{os.fspath(path)!r} must end in .html to hold a worksheet. "
                "For a PDF, print that file from a browser."
            )
        head = element(
            "head",
            Markup('<meta charset="utf-8"><link rel="icon" href="data:,">'),
            element("title", self._heading(answered)),
            element("style", Markup(_STYLE + _PRINT_STYLE)),
        )
        pages = self._roster_key() if answered and self.students else self._sheets(answered)
        document = element("html", head, element("body", *pages), lang="en")
        write_atomically(path, f"<!doctype html>\n{document}\n".encode())

    def _heading(self, answered: bool) -> str:
        return f"{self.title}: answers" if answered else self.title

    def _pages(self) -> list[_Page]:
        """Each student's pages in turn. With no roster there is one sheet, with no name."""
        names = self.students or ("",)
        each = len(self.patterns) // len(names)
        pages = []
        for index, name in enumerate(names):
            exercises = list(enumerate(self.patterns[index * each : (index + 1) * each], 1))
            pages += [
                _Page(name, exercises[start : start + self.per_page])
                for start in range(0, each, self.per_page)
            ]
        return pages

    def _sheets(self, answered: bool) -> Iterator[Markup]:
        pages, task = self._pages(), _task(self.patterns[0].rule)
        for number, page in enumerate(pages, 1):
            head = [element("div", self._heading(answered), class_="sl-title")]
            if not answered:
                head.append(element("div", page.student or "Name", class_="sl-name"))
            rows = (
                element(
                    "div",
                    element("b", str(exercise)),
                    *(panel.svg() for panel in _panels(pattern, answered)),
                    class_="sl-exercise",
                )
                for exercise, pattern in page.exercises
            )
            yield self._sheet(head, task, rows, f"page {number} of {len(pages)}")

    def _roster_key(self) -> Iterator[Markup]:
        """A row of answers for each page that the students have."""
        rows = [
            element(
                "div",
                element("div", element("b", page.student), element("span", f"page {number}")),
                *(_answer(pattern, exercise).svg() for exercise, pattern in page.exercises),
                class_="sl-student",
            )
            for number, page in enumerate(self._pages(), 1)
        ]
        head = [element("div", self._heading(answered=True), class_="sl-title")]
        legend = "The numbers are the tally, and the black squares are the next generation."
        starts = range(0, len(rows), _KEY_ROWS)
        for number, start in enumerate(starts, 1):
            place = f"answers, page {number} of {len(starts)}"
            yield self._sheet(head, legend, rows[start : start + _KEY_ROWS], place)

    def _sheet(self, head: list[Markup], task: str, rows: Iterable[Markup], place: str) -> Markup:
        foot = f"Rule {self.patterns[0].rule} · seed {self.seed} · {place}"
        return element(
            "div",
            element("div", *head, class_="sl-head"),
            element("div", task, class_="sl-task"),
            *rows,
            element("div", foot, class_="sl-foot"),
            class_="sl-sheet",
        )


def worksheet(
    count: int = MAX_PER_PAGE,
    *,
    seed: int | None = None,
    rule: "RuleLike | None" = None,
    title: str = "One generation by hand",
    per_page: int = MAX_PER_PAGE,
    students: Iterable[str] | None = None,
    patterns: Iterable[Cells] | None = None,
) -> Worksheet:
    """Make exercises to print, in which students work out one generation by hand.

    Each exercise is a pattern of 5 to 7 cells, with blank grids for its tally and its next
    generation. No two on a sheet are alike.

    Parameters
    ----------
    count : int
        How many exercises a sheet has, up to 500.
    seed : int, optional
        The same seed gives the same patterns, with the same version of NumPy, and a larger
        `count` adds more at the end. By default one is chosen. It is printed on every page.
    rule : str or Rule, optional
        A rule that depends only on counts, with no B0 and no grid. The default is the rule of
        `patterns`, or else Life.
    title : str
        The heading of each page.
    per_page : int
        How many exercises a page holds, from 1 to 4.
    students : list of str, optional
        Up to 1,000 different names. Each student gets a sheet with their name on it. A sheet
        depends only on that name and the seed, so adding a student changes no other sheet.
    patterns : list of patterns, optional
        Your own patterns, of up to 8 × 8 cells, in place of random ones. The sheet has all of
        them. With `students`, each student gets at most `count` of them.

    Returns
    -------
    Worksheet
        Its `save` writes the pages, and its `save_key` the answers.

    Raises
    ------
    ValueError
        If the rule cannot be worked by counting, a name is empty or repeated, or a pattern is
        empty.
    LimitError
        Past one of the limits above, or past 5,000 exercises in all.

    Examples
    --------
    >>> sheet = sl.worksheet(4, seed=7, students=["Ada Lovelace", "Alan Turing"])
    >>> sheet.save("sheets.html")
    >>> sheet.save_key("answers.html")
    >>> len(sl.worksheet(patterns=["glider", "toad"]).patterns)
    2
    """
    count, per_page = checks.positive(count, "count"), checks.positive(per_page, "per_page")
    title, given = checks.string(title, "title"), None if rule is None else Rule(rule)
    names = () if students is None else assignment.read_roster(students)
    own = [] if patterns is None else assignment.read_patterns(patterns, given)
    chosen = own[0].rule if own else given or LIFE
    if count > assignment.MAX_PATTERNS:
        raise LimitError(
            f"A worksheet holds at most {assignment.MAX_PATTERNS} patterns, not {count:,}."
        )
    if count * len(names) > assignment.MAX_EXERCISES:
        raise LimitError(
            f"That is {count * len(names):,} exercises, and a worksheet holds at most "
            f"{assignment.MAX_EXERCISES:,}. Split the list: each student's sheet stays the same."
        )
    if per_page > MAX_PER_PAGE:
        raise ValueError(f"A page has room for {MAX_PER_PAGE} patterns, not {per_page:,}.")
    if chosen.grid or counts_of(chosen) is None:
        raise ValueError(
            f"A worksheet is filled in by counting on the endless plane, which {chosen} does not "
            "allow. Use a rule with no letters, B0 or grid, such as 'B36/S23'."
        )
    seed = secrets.randbelow(100_000) if seed is None else checks.natural(seed, "seed")
    sheets = (assignment.exercises(count, seed, chosen, own, name) for name in names or [None])
    return Worksheet(tuple(p for sheet in sheets for p in sheet), seed, title, per_page, names)


def _diagram(pattern: Pattern) -> Diagram:
    """The same squares for every random pattern, so that a grid's size gives nothing away."""
    assert pattern.bounds
    left, bottom, right, top = pattern.bounds
    side = max(puzzles.SIDE, right - left + 1, top - bottom + 1)
    if min(left, bottom) >= 0 and max(right, top) < side:
        left = bottom = 0
    columns, rows = (range(low - 1, low + side + 1) for low in (left, bottom))
    return Diagram(
        list(product(columns, rows)),
        smallest_side=_GRID_WIDTH / len(columns),
        captioned=False,
        digit_size=11.2,
    )


def _digit(count: int, colour: str = "text") -> symbols.Symbol:
    """Larger than `symbols.number`, so that it is legible in the smallest squares."""
    return lambda side: svg.text(
        str(count), side / 2, side / 2, min(0.87 * side, 18), colour, anchor="middle"
    )


def _answer(pattern: Pattern, number: int) -> Graphic:
    """The tally and the next generation in one grid."""
    steps = trace(pattern)
    marks: list[tuple[Cell, symbols.Symbol]] = [(cell, symbols.live) for cell in steps.next]
    for cell, count in steps.tally.items():
        marks.append((cell, _digit(count, "paper" if cell in steps.next else "text")))
    return _diagram(pattern).panel(f"Exercise {number}", "", marks)


def _panels(pattern: Pattern, answered: bool) -> list[Graphic]:
    diagram = _diagram(pattern)
    given = diagram.panel("Population", "", ((cell, symbols.live) for cell in pattern))
    tally: list[tuple[Cell, symbols.Symbol]] = [(cell, symbols.outlined) for cell in pattern]
    after = []
    if answered:
        steps = trace(pattern)
        tally += [(cell, _digit(count)) for cell, count in steps.tally.items()]
        after = [(cell, symbols.live) for cell in steps.next]
    return [given, diagram.panel("Tally", "", tally), diagram.panel("Next", "", after)]


def _task(rule: Rule) -> str:
    counts = counts_of(rule)
    assert counts is not None
    kept = [
        f"{kind} with a tally of {_either(sorted(totals))}"
        for kind, totals in (
            ("the dead cells", counts.birth),
            ("the live cells", {count + 1 for count in counts.survival}),
        )
        if totals
    ]
    return (
        "Black squares are the live cells, and the same cells are outlined under Tally. "
        "Each live cell stamps the 3 × 3 square around it, itself included. Under Tally, write "
        "how often each cell is stamped. Under Next, shade "
        f"{', and '.join(kept) or 'nothing'}."
    )


def _either(numbers: list[int]) -> str:
    *others, last = map(str, numbers)
    return f"{', '.join(others)} or {last}" if others else last
