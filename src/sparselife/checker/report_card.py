"""A check's report as a notebook output: the verdict, the hint, and expected against returned."""

from typing import Literal

from sparselife.figures.figure import Figure, card
from sparselife.figures.svg import Markup, element, joined

Verdict = Literal["passed", "failed", "unwritten"]

_SIGNS_AND_TONES = {"passed": ("✓", "born"), "failed": ("✗", "alarm"), "unwritten": ("○", "quiet")}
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


def report_card(
    verdict: Verdict, summary: str, hint: str, figure: Figure | None, details: dict[str, str]
) -> Markup:
    sign, tone = _SIGNS_AND_TONES[verdict]
    parts = [element("div", f"{sign} {summary}", class_="sl-verdict")]
    if hint:
        # Every second piece was between backticks.
        pieces = enumerate(hint.split("`"))
        marked = (element("code", piece) if number % 2 else piece for number, piece in pieces)
        warning = [element("b", "But take care. ")] if verdict == "passed" else []
        parts.append(element("div", *warning, *marked, class_="sl-hint"))
    if figure:
        parts.append(figure.rows())
    if details:
        rows = (
            joined(element("div", label, class_="sl-note"), element("div", text, class_="sl-value"))
            for label, text in details.items()
        )
        parts.append(element("div", *rows, class_="sl-details"))
    body = element("div", *parts, class_="sl-report", style=f"--sl-tone:var(--sl-{tone})")
    return card(body, style=_STYLE)
