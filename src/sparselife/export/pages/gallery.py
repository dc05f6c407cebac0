"""A search or a survey as a board's page, under a thumbnail for each find.

Each thumbnail carries its soup as RLE, which `js/hosts/page/gallery.ts` puts on the board.
"""

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sparselife.analysis.census import kind_and_period
from sparselife.analysis.search import Search
from sparselife.analysis.survey import Survey
from sparselife.board.board import Board
from sparselife.board.view import opening_view
from sparselife.core import disk
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule, in_short
from sparselife.engines.cycles import size_of
from sparselife.export.pages.embed import Embed
from sparselife.export.pages.page import page
from sparselife.export.snapshot import Snapshot
from sparselife.figures.figure import card, colour_variables
from sparselife.figures.svg import Markup, element, shape
from sparselife.formats import apgcode

MAX_CARDS = 200

_MAX_UNSETTLED_CARDS = 5
_MAX_DRAWN_CELLS = 1000
# A page has room for this many cells of soups, so it has fewer cards if they are large.
_MAX_SOUP_CELLS = 400_000
_KINDS = ["spaceship", "oscillator", "still life"]

_STYLE = f"""
body {{ display: flex; flex-direction: column }}
body > main {{ flex: 1 1 auto; height: auto; min-height: 0 }}
@media (prefers-color-scheme: dark) {{
  html:not([data-theme]) .sl-card {{ {colour_variables("dark")} }} }}
.sl-card {{ border-radius: 0; padding: 8px; gap: 6px }}
#gallery {{ display: grid; grid-template-columns: repeat(auto-fill, minmax(min(200px, 46%), 1fr));
  gap: 6px; max-height: 188px; overflow-y: auto; padding: 2px }}
#gallery button {{ display: flex; align-items: center; gap: 8px; padding: 6px; font: inherit;
  line-height: 1.35; color: inherit; text-align: left; cursor: pointer; border-radius: 6px;
  background: var(--sl-chrome); border: 1px solid var(--sl-grid) }}
#gallery button:hover {{ border-color: var(--sl-born) }}
#gallery [aria-current] {{ border-color: var(--sl-born); box-shadow: 0 0 0 1px var(--sl-born) }}
#gallery svg {{ flex: none; width: 56px; height: 56px; background: var(--sl-paper) }}
#gallery span {{ display: grid; min-width: 0 }}
#gallery span > * {{ overflow: hidden; text-overflow: ellipsis; white-space: nowrap }}
#gallery small {{ font-size: 12px; color: var(--sl-quiet) }}
@media (width < 440px) {{ #gallery svg {{ width: 36px; height: 36px }} }}
"""


@dataclass(frozen=True)
class _Card:
    lines: tuple[str, str, str]
    code: str | None
    """Of the object that is drawn. With none, the soup is."""
    soup: Pattern


def gallery_html(result: Search | Survey) -> str:
    """A notebook's output."""
    return Embed(_snapshot(result)).html


def save_gallery(result: Search | Survey, path: str | os.PathLike[str]) -> None:
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise ValueError(
            f"A gallery is a page, and {os.fspath(path)!r} does not end in .html. "
            "For a table, use pandas.DataFrame(result.rows())."
        )
    disk.write_atomically(path, page(_snapshot(result)).encode())


def _snapshot(result: Search | Survey) -> Snapshot:
    cards, total = _of_search(result) if isinstance(result, Search) else _of_survey(result)
    shown = f"The first {len(cards):,} of {total:,}. " if len(cards) < total else ""
    hint = f"{shown}Rarest first. Click one to get its soup, then press Play."
    heading = element("div", element("b", f"{result}. "), element("span", hint, class_="sl-note"))
    buttons = (_button(each, is_current=not index) for index, each in enumerate(cards))
    grid = element("div", *buttons, id="gallery", role="group", aria_label="Finds")
    soup = cards[0].soup if cards else Pattern()
    soup = soup.replace(name="Soups and their finds")
    view = opening_view(soup, {"follow": True, "height": 320, "speed": 60})
    return Snapshot(Board.of(soup), *view, above=card(heading, grid, style=_STYLE))


def _of_search(search: Search) -> tuple[list[_Card], int]:
    """The first cards, and how many there would be in all."""
    finds = [
        (row["count"], _KINDS.index(row["kind"]), -row["period"], row["soup"], row["apgcode"], row)
        for row in search.rows()
    ]
    unsettled = search.unsettled[:_MAX_UNSETTLED_CARDS]
    finds += [(len(search.unsettled), -1, 0, number, "", {}) for number in unsettled]
    room = _MAX_SOUP_CELLS // (search.soup(0).population + 1) if search.soups else 0
    cards = []
    for count, _, _, number, code, row in sorted(finds)[: min(room, MAX_CARDS)]:
        title = row["name"] or code if row else "unsettled"
        detail = row.get("speed") or _behaviour(code) if row else "grows, or lasts long"
        lines = title, detail, f"{count:,} found · soup {number}"
        cards.append(_Card(lines, code, search.soup(number)))
    return cards, len(finds)


def _of_survey(survey: Survey) -> tuple[list[_Card], int]:
    """A card for each rule. Spaceships are rarer than oscillators, and those than no find."""
    rows = survey.rows()
    rules_with = Counter(code for row in rows for code in row["examples"])

    def rank(row: dict[str, Any]) -> tuple[int, int, str]:
        for order, codes in enumerate((row["spaceships"], row["oscillators"])):
            if codes:
                rarest = min(reversed(codes), key=rules_with.__getitem__)
                return order, rules_with[rarest], rarest
        return 2 + ["settles", "dies", "grows"].index(row["behaviour"]), 0, ""

    ranks = list(map(rank, rows))
    cards = []
    for index in sorted(range(len(rows)), key=lambda index: ranks[index][:2])[:MAX_CARDS]:
        row, code = rows[index], ranks[index][2]
        fate, soups = row["behaviour"], row["dies"] + row["settles"] + row["grows"]
        found = _behaviour(code) if code else "no find"
        lines = in_short(Rule(row["rule"])), found, f"{fate} in {row[fate]:,} of {soups:,}"
        cards.append(_Card(lines, code, survey.soup(index, row["examples"].get(code, 0))))
    return cards, len(rows)


def _behaviour(code: str) -> str:
    kind, period = kind_and_period(code)
    return kind if kind == "still life" else f"{kind}, period {period:,}"


def _button(find: _Card, is_current: bool) -> Markup:
    title, *details = find.lines
    words = element("span", element("b", title), *(element("small", each) for each in details))
    drawn = apgcode.read(find.code) if find.code and find.code.startswith("x") else find.soup
    return element(
        "button",
        _thumbnail(drawn),
        words,
        type="button",
        title="\n".join(dict.fromkeys(filter(None, [title, find.code, *details]))),
        aria_current="true" if is_current else None,
        data_rle=find.soup.to_text(),
    )


def _thumbnail(pattern: Pattern) -> Markup:
    """Of a large pattern, the middle."""
    left, bottom, right, top = pattern.bounds or (0, 0, 0, 0)
    x, y, side = (left + right + 1) / 2, (bottom + top + 1) / 2, max(*size_of(pattern), 6) + 2
    if pattern.population > _MAX_DRAWN_CELLS:
        side, (left, bottom) = 30, (int(x) - 16, int(y) - 16)
        pattern = pattern.cropped((left, bottom, left + 32, bottom + 32))
    cells = shape("path", fill="live", d="".join(f"M{x} {-y}h.9v-.9h-.9" for x, y in pattern))
    box = f"{x - side / 2:g} {-y - side / 2:g} {side} {side}"
    return element("svg", cells, viewBox=box, aria_hidden="true")
