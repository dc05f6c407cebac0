"""What a check found."""

from dataclasses import dataclass, field
from typing import Any

from sparselife.checker.report_card import Verdict, report_card
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell
from sparselife.figures.figure import Figure


@dataclass(frozen=True, repr=False, kw_only=True)
class Report:
    """What `sl.check` found. A report is true if the function passed.

    In a notebook it shows as a card, with the verdict, a hint, and the expected cells beside the
    returned ones. `print(report)` gives the same as text. For marking, use `passed` or `require`.
    To look into a failure, `function(*report.arguments)` repeats it, and `missing` and `extra`
    are the cells that were wrong.

    Examples
    --------
    >>> def step(population):
    ...     return population
    >>> report = sl.check(step)
    >>> bool(report)
    False
    >>> len(report.counterexample), len(report.missing), len(report.extra)
    (1, 0, 1)
    """

    passed: bool
    """Whether the function was right in every case."""
    stage: str
    """Which function it was checked as: "step", "expand", "tally", "select" or "evolve".
    With `against`, it is "function"."""
    summary: str
    """The verdict, in one sentence."""
    hint: str = ""
    """The likely mistake, or what to try next. If it passed, "" or a warning."""
    counterexample: Pattern | list[Cell] | Cell | None = None
    """The population that it failed on; for tally the entries, and for expand the cell.
    Here and below, a grid's `[row][column]` is the cell (column, -row)."""
    arguments: tuple[Any, ...] = ()
    """`function(*arguments)` repeats the failure."""
    call: str = ""
    """That call as Python source."""
    expected: Any = field(default_factory=dict)
    """The right answer to that call, as a dict from each cell to its count (1 in a set).
    With `against`, an answer that is not cells is given as it is."""
    returned: Any = None
    """The function's answer in the same form; None if it passed, or gave none that can be read."""
    missing: frozenset[Cell] = frozenset()
    """The cells that were left out, or counted too few times."""
    extra: frozenset[Cell] = frozenset()
    """The cells that should not be there, or were counted too many times."""
    error: BaseException | None = None
    """What the function raised, less its traceback, which would keep its variables in memory."""
    line: str = ""
    """The student's line that raised, was stopped, or returned the wrong type."""
    printed: str = ""
    """The beginning of what the function printed in that call."""
    _answers: dict[str, str] = field(default_factory=dict)
    _figure: Figure | None = None
    _is_unwritten: bool = False

    def require(self) -> None:
        """Raise an error unless the function passed. This is the line to put in an autograder.

        Raises
        ------
        AssertionError
            If the function failed. Its message is the report, with the hint.

        Examples
        --------
        >>> def expand(cell):
        ...     return [cell]
        >>> sl.check(expand, stage="expand").require()
        Traceback (most recent call last):
        AssertionError: ...
        """
        __tracebackhide__ = True  # pytest then points at the caller.
        if not self.passed:
            raise AssertionError(str(self)) from self.error

    def _details(self) -> dict[str, str]:
        """The labelled lines between the summary and the hint."""
        details = {"Call": self.call, "Where": self.line, **self._answers}
        details["Printed"] = self.printed.rstrip()
        return {label: text for label, text in details.items() if text}

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        details = [f"  {label + ':':9} {text}" for label, text in self._details().items()]
        return "\n".join([self.summary, *details, *([f"Hint: {self.hint}"] if self.hint else [])])

    def _repr_html_(self) -> str:
        failure: Verdict = "unwritten" if self._is_unwritten else "failed"
        verdict: Verdict = "passed" if self.passed else failure
        return report_card(verdict, self.summary, self.hint, self._figure, self._details())
