"""A search or a survey as a board's page, under a thumbnail for each find.

Each thumbnail carries its find and its soup as RLE, for `js/hosts/page/gallery.ts`.
"""

import os
from contextlib import suppress
from pathlib import Path

from sparselife.analysis.census import kind_and_period
from sparselife.analysis.soups.cards import Card, Gallery
from sparselife.board.board import Board
from sparselife.board.view import opening_view
from sparselife.core import disk
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell
from sparselife.engines import evolve
from sparselife.engines.cycles import size_of
from sparselife.export.pages.embed import Embed
from sparselife.export.pages.page import page
from sparselife.export.snapshot import Snapshot
from sparselife.figures.figure import card, colour_variables
from sparselife.figures.svg import Markup, element, shape
from sparselife.formats import apgcode

_MAX_THUMBNAIL_CELLS = 1000
# Generations a second: slow enough to follow a find's phases, and fast enough for a soup to settle.
_FIND_SPEED, _SOUP_SPEED = 5, 60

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
#above {{ display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center;
  justify-content: space-between }}
#shown {{ display: flex; gap: 4px }}
#shown button {{ min-height: 28px; padding: 0 10px; font: inherit; color: inherit; cursor: pointer;
  border-radius: 5px; background: var(--sl-chrome); border: 1px solid var(--sl-grid) }}
#shown [aria-pressed=true] {{ border-color: var(--sl-born); box-shadow: 0 0 0 1px var(--sl-born) }}
@media (pointer: coarse) {{ #shown button {{ min-height: 44px }} }}
@media (width < 440px) {{ #gallery svg {{ width: 36px; height: 36px }} }}
"""


def gallery_html(gallery: Gallery) -> str:
    """A notebook's output."""
    return Embed(_snapshot(gallery)).html


def save_gallery(gallery: Gallery, path: str | os.PathLike[str]) -> None:
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise ValueError(
            f"A gallery is a page, and {os.fspath(path)!r} does not end in .html. "
            "For a table, use pandas.DataFrame(result.rows())."
        )
    disk.write_atomically(path, page(_snapshot(gallery)).encode())


class _GalleryPage(Snapshot):
    @property
    def title(self) -> str:
        return "Soups and their finds"


def _snapshot(gallery: Gallery) -> Snapshot:
    cards, total = gallery.cards, gallery.total
    shown = f"The first {len(cards):,} of {total:,}. " if len(cards) < total else ""
    hint = f"{shown}Rarest first. Click one, then press Play."
    title = element("b", f"{gallery.heading}. ")
    heading = element("div", title, element("span", hint, class_="sl-note"))
    choices = (
        element("button", words, type="button", aria_pressed=pressed, data_speed=speed)
        for words, pressed, speed in [
            ("The find", "true", _FIND_SPEED),
            ("Its soup", "false", _SOUP_SPEED),
        ]
    )
    choice = element("div", *choices, id="shown", role="group", aria_label="What the board shows")
    buttons = (_button(each, is_current=not index) for index, each in enumerate(cards))
    grid = element("div", *buttons, id="gallery", role="group", aria_label="Finds")
    above = card(element("div", heading, choice if cards else "", id="above"), grid, style=_STYLE)
    alone = _alone(cards[0]) if cards else None
    first = alone or (_soup(cards[0]) if cards else Pattern())
    speed = _FIND_SPEED if alone else _SOUP_SPEED
    view = opening_view(first, {"follow": True, "height": 320, "speed": speed})
    return _GalleryPage(Board.of(first), *view, above=above)


def _button(find: Card, is_current: bool) -> Markup:
    title, *details = find.lines
    words = element("span", element("b", title), *(element("small", each) for each in details))
    alone = _alone(find)
    return element(
        "button",
        _thumbnail(_cells(find) or find.soup),
        words,
        type="button",
        title="\n".join(dict.fromkeys(filter(None, [title, find.code, *details]))),
        aria_current="true" if is_current else None,
        data_find=alone.to_text() if alone else None,
        data_soup=_soup(find).to_text(),
    )


def _cells(find: Card) -> Pattern | None:
    return apgcode.read(find.code) if find.code and find.code.startswith("x") else None


def _alone(find: Card) -> Pattern | None:
    """The find under its soup's rule. None if it repeats only where it was found, as on a grid."""
    if not find.code or not (cells := _cells(find)):
        return None
    _, period = kind_and_period(find.code)
    with suppress(ValueError):  # It is larger than the grid.
        for background in (False, True):
            alone = cells.replace(rule=find.soup.rule, background=background, name=find.lines[0])
            if _shape(evolve(alone, period)) == _shape(alone):
                return alone
    return None


def _shape(pattern: Pattern) -> tuple[bool, set[Cell]]:
    left, bottom, _, _ = pattern.bounds or (0, 0, 0, 0)
    return pattern.background, {(x - left, y - bottom) for x, y in pattern}


def _soup(find: Card) -> Pattern:
    return find.soup.replace(name=f"A soup for {find.lines[0]}")


def _thumbnail(pattern: Pattern) -> Markup:
    """Of a large pattern, the middle."""
    left, bottom, right, top = pattern.bounds or (0, 0, 0, 0)
    x, y, side = (left + right + 1) / 2, (bottom + top + 1) / 2, max(*size_of(pattern), 6) + 2
    if pattern.population > _MAX_THUMBNAIL_CELLS:
        side, (left, bottom) = 30, (int(x) - 16, int(y) - 16)
        pattern = pattern.cropped((left, bottom, left + 32, bottom + 32))
    cells = shape("path", fill="live", d="".join(f"M{x} {-y}h.9v-.9h-.9" for x, y in pattern))
    box = f"{x - side / 2:g} {-y - side / 2:g} {side} {side}"
    return element("svg", cells, viewBox=box, aria_hidden="true")
