"""A rule as its two tables, each entry a tiny picture of the 3 × 3 square that it decides."""

import os

from sparselife.core.neighbours import ORDER
from sparselife.core.rule import Rule
from sparselife.core.words import fate
from sparselife.figures import svg, symbols
from sparselife.figures.figure import Figure, Graphic, card
from sparselife.figures.files import save_figure
from sparselife.figures.svg import Markup, element, shape

_CELL, _FILL = 5, 4
_TILE = 3 * _CELL + 3
_PITCH = _TILE + 2
_LEFT, _TOP = 26, 40

_FAMILIES = {
    "counts": "only the number of neighbours matters",
    "isotropic": "the neighbours’ shape matters, but not its direction",
    "positional": "the neighbours’ positions matter",
}
_STYLE = ".sl-card .sl-rule{overflow-wrap:anywhere}.sl-card .sl-rule b{font-size:14px}"


def rule_html(rule: Rule) -> Markup:
    title = f"{rule.name}, {rule}" if rule.name else str(rule)
    family = element("div", f"{rule.family.title()}: {_FAMILIES[rule.family]}.", class_="sl-note")
    heading = element("div", element("b", title), family, class_="sl-rule")
    return card(heading, rule_figure(rule).rows(), style=_STYLE)


def save_rule(rule: Rule, path: str | os.PathLike[str]) -> None:
    save_figure(rule_figure(rule), path, "a rule")


def rule_figure(rule: Rule) -> Figure:
    fills = {"born": "is born", "live": "survives", "grid": "is dead next"}
    keys = [symbols.key(_swatch(fill), meaning) for fill, meaning in fills.items()]
    note = "Each picture is a cell among its neighbours. Row plus column is its neighbour byte."
    return Figure([_table(rule, False), _table(rule, True)], keys, [note])


def _swatch(fill: str) -> symbols.Symbol:
    return lambda side: shape("rect", fill=fill, width=side, height=side, rx=2)


def _table(rule: Rule, alive: bool) -> Graphic:
    chosen = [byte for byte in range(256) if rule[alive, byte]]
    others = [byte for byte in range(256) if not rule[alive, byte]]
    title = f"{'Live' if alive else 'Dead'} table: {len(chosen)}/256"
    content = svg.joined(
        svg.text(title, _LEFT, 9, 13, bold=True),
        *(_axis_numbers(index) for index in range(16)),
        # Light on dark against dark on light, so that greyscale tells them apart too.
        _entries(chosen, alive, fate(alive, True), "live" if alive else "born", "paper"),
        _entries(others, alive, fate(alive, False), "grid", "quiet"),
    )
    return Graphic(content, _LEFT + 16 * _PITCH, _TOP + 16 * _PITCH, f"{title} entries are set.")


def _axis_numbers(index: int) -> Markup:
    middle = index * _PITCH + _TILE / 2
    return svg.joined(
        svg.text(str(index), _LEFT + middle, _TOP - 9, 10, "quiet", anchor="middle"),
        svg.text(str(16 * index), _LEFT - 5, _TOP + middle, 10, "quiet", anchor="end"),
    )


def _entries(entries: list[int], alive: bool, outcome: str, fill: str, ink: str) -> Markup:
    """Tiles of one colour, with all their live cells in one path to keep the notebook small."""
    offsets = [*ORDER, (0, 0)]
    tiles, squares = [], []
    for byte in entries:
        x, y = _LEFT + byte % 16 * _PITCH, _TOP + byte // 16 * _PITCH
        tooltip = element("title", f"{byte} = {byte:08b}: {outcome}")
        tiles.append(element("rect", tooltip, x=x, y=y, width=_TILE, height=_TILE, rx=2))
        squares += [
            f"M{x + 2 + (1 + dx) * _CELL} {y + 2 + (1 - dy) * _CELL}h{_FILL}v{_FILL}h-{_FILL}"
            for bit, (dx, dy) in enumerate(offsets)
            if (256 * alive + byte) >> bit & 1
        ]
    opacity = 0.55 if ink == "quiet" else None
    cells = shape("path", fill=ink, opacity=opacity, d="".join(squares), pointer_events="none")
    return svg.joined(shape("g", *tiles, fill=fill), cells)
