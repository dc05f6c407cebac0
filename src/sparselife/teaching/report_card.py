"""A check's report as a notebook output: the verdict, the hint, and expected against returned."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell
from sparselife.drawing import symbols
from sparselife.drawing.diagram import Diagram
from sparselife.drawing.figure import Figure, card
from sparselife.drawing.svg import Markup, element, joined
from sparselife.drawing.symbols import Symbol
from sparselife.teaching.answers import Answer
from sparselife.teaching.exercises import stamps
from sparselife.teaching.words import amount

if TYPE_CHECKING:
    from sparselife.teaching.report import Report

_STYLE = (
    ".sl-card .sl-report{border-left:3px solid var(--sl-tone);padding-left:12px;display:grid;"
    "gap:8px;grid-template-columns:minmax(0,1fr);overflow-wrap:anywhere}"
    ".sl-card .sl-verdict{font-size:14px;font-weight:600;color:var(--sl-tone)}"
    ".sl-card .sl-hint{font-size:14px;max-width:46em}"
    ".sl-card .sl-details{display:grid;grid-template-columns:auto minmax(0,1fr);gap:2px 12px;"
    "align-items:baseline}"
    ".sl-card .sl-value{font:12px/1.5 ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap;"
    "max-height:12em;overflow-y:auto}"
)


def report_html(report: Report) -> Markup:
    if report.passed:
        sign, tone = "✓", "born"
    else:
        sign, tone = ("✗", "alarm") if report.call else ("○", "quiet")
    parts = [element("div", f"{sign} {report.summary}", class_="sl-verdict")]
    if report.hint:
        parts.append(element("div", report.hint, class_="sl-hint"))
    if report.missing or report.extra:
        parts.append(_comparison(report).rows())
    if details := report._details():
        rows = (
            joined(element("div", label, class_="sl-note"), element("div", text, class_="sl-value"))
            for label, text in details.items()
        )
        parts.append(element("div", *rows, class_="sl-details"))
    body = element("div", *parts, class_="sl-report", style=f"--sl-tone:var(--sl-{tone})")
    return card(body, style=_STYLE)


def _comparison(report: Report) -> Figure:
    asked, returned = report.counterexample, report.returned or {}
    given = dict(Counter(asked if isinstance(asked, Pattern | list) else [asked] if asked else []))
    cells = {*stamps(given), *report.expected, *returned}
    diagram = Diagram(cells)
    if diagram.is_partial:  # Keep the input in view, however much was returned.
        diagram = Diagram({*stamps(given), *report.expected})
    counted = report.stage == "tally"

    def filled(answer: Answer) -> Iterator[tuple[Cell, Symbol]]:
        for cell, count in answer.items():
            yield cell, symbols.number(count) if counted else symbols.live

    def size(answer: Answer) -> str:
        return amount(len(answer), "count") if counted else amount(sum(answer.values()), "cell")

    kinds = [
        (report.missing, symbols.missing, "too low" if counted else "missing"),
        (
            report.extra,
            symbols.dying if counted else symbols.extra,
            "too high" if counted else "extra",
        ),
    ]
    faults = [(cell, symbol) for wrong, symbol, _ in kinds for cell in sorted(wrong)]
    entries = amount(sum(given.values()), "entry", "entries")
    panels = [
        diagram.panel("Given", entries if counted else size(given), filled(given)),
        diagram.panel("Expected", size(report.expected), filled(report.expected)),
        diagram.panel("Returned", size(returned), [*filled(returned), *faults]),
    ]
    keys = [symbols.key(symbol, meaning) for wrong, symbol, meaning in kinds if wrong]
    unseen = sum(not diagram.shows(cell) for cell in returned)
    notes = [f"Outside the picture: {amount(unseen, 'returned cell')}."] if unseen else []
    return Figure(panels, keys, [*diagram.notes, *notes])
