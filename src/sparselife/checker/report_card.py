"""A check's report as a notebook output: the verdict, the hint, and expected against returned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sparselife.figures.figure import card
from sparselife.figures.svg import Markup, element, joined

if TYPE_CHECKING:
    from sparselife.checker.report import Report

_STYLE = (
    ".sl-card .sl-report{border-left:3px solid var(--sl-tone);padding-left:12px;display:grid;"
    "gap:8px;grid-template-columns:minmax(0,1fr);overflow-wrap:anywhere}"
    ".sl-card .sl-verdict{font-size:14px;font-weight:600;color:var(--sl-tone)}"
    ".sl-card .sl-hint{font-size:14px;max-width:46em}"
    ".sl-card .sl-hint code{font:13px ui-monospace,Menlo,Consolas,monospace;color:inherit;"
    "background:var(--sl-grid);padding:1px 4px;border-radius:3px}"
    ".sl-card .sl-details{display:grid;grid-template-columns:auto minmax(0,1fr);gap:2px 12px;"
    "align-items:baseline}"
    ".sl-card .sl-value{font:12px/1.5 ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap;"
    "max-height:12em;overflow-y:auto}"
)


def report_html(report: Report) -> Markup:
    if report.passed:
        sign, tone = "✓", "born"
    else:
        sign, tone = ("○", "quiet") if report._is_unwritten else ("✗", "alarm")
    parts = [element("div", f"{sign} {report.summary}", class_="sl-verdict")]
    if report.hint:
        # Every second piece was between backticks.
        pieces = enumerate(report.hint.split("`"))
        hint = (element("code", piece) if number % 2 else piece for number, piece in pieces)
        warning = [element("b", "But take care. ")] if report.passed else []
        parts.append(element("div", *warning, *hint, class_="sl-hint"))
    if report._figure:
        parts.append(report._figure.rows())
    if details := report._details():
        rows = (
            joined(element("div", label, class_="sl-note"), element("div", text, class_="sl-value"))
            for label, text in details.items()
        )
        parts.append(element("div", *rows, class_="sl-details"))
    body = element("div", *parts, class_="sl-report", style=f"--sl-tone:var(--sl-{tone})")
    return card(body, style=_STYLE)
