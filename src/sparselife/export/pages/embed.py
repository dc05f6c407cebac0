"""A board as a cell output that needs no kernel: its page, in a sandboxed frame.

Publishing tools prefer a widget to anything else in an output, and then show nothing offline, so
this output holds no widget.
"""

import os

from sparselife.board.controls import shows
from sparselife.export.pages.page import fingerprints, page, script
from sparselife.export.previews import board_picture, data_url
from sparselife.export.row import GAP, RowSnapshot
from sparselife.export.row_picture import row_picture
from sparselife.export.snapshot import Snapshot
from sparselife.figures.svg import escaped

# CSS pixels that a frame needs besides the board, for the toolbar, the status line and a panel.
# On a slide they are final; in a document that scrolls, the frame then measures itself.
_BORDERS_HEIGHT, _TOOLBAR_HEIGHT, _STATUS_HEIGHT, _LEGEND_HEIGHT = 4, 36, 29, 24
_IN_TOOLBAR = ("play", "step", "back", "reset", "speed", "edit", "view", "panels", "menu")
_PANEL_HEIGHT, _CHART_HEIGHT = 123, 192
_TOUR_HEIGHT, _GOAL_HEIGHT, _BANNER_HEIGHT = 48, 76, 30
_LOWEST_BOARD = 160  # An app that fills its frame scrolls rather than go lower.
_CAPTION_HEIGHT, _SLIDE_WIDTH = 35, 960

# reveal.js lays out the slides beside the present one. A frame with no size does no work.
_STYLE = (
    "@media screen { html:not(.print-pdf) .reveal:not(.overview) section:is(.past, .future) "
    ".sparselife-embed > iframe { display: none !important } } "
    ".sparselife-embed { print-color-adjust: exact } "
    ".sparselife-embed:not(:has(.sparselife-stops)) { break-inside: avoid } "
    # A board stays on the page of the heading, the text or the code that leads up to it.
    "@media print { :where(h1, h2, h3, h4, h5, h6) { break-after: avoid } .sparselife-embed, "
    ":where(.jp-Cell, .jp-Cell-outputWrapper, .cell, .cell-output, .cell_output)"
    ":has(.sparselife-embed) { break-before: avoid } }"
)
_PERMISSIONS = 'sandbox="allow-scripts allow-downloads" allow="fullscreen *"'
_FRAME_STYLE = "display:block; width:100%; max-width:none; max-height:none; margin:0; border:0"


class Embed:
    """A copy of a board or a row that works with no kernel and no network. `embed()` makes one.

    Leave it as the last line of a cell, and the output keeps working in a saved notebook and in
    the HTML or slides that are made from it. Readers can draw and play, but nothing that they do
    reaches Python. A host that runs no scripts shows a picture of the board.

    Examples
    --------
    >>> sl.Life("glider").embed()
    <Life: 5 cells at generation 0, rule B3/S23>
    """

    def __init__(self, source: Snapshot | RowSnapshot) -> None:
        source = source.for_readers()
        self._stand_ins = stand_ins(source)
        self._html = _markup(source, self._stand_ins)

    @property
    def html(self) -> str:
        """The output's markup, to paste into a page or a deck that is written by hand.

        It holds the whole board in a sandboxed `<iframe>`, and needs no other file. MyST drops
        such a frame's content, so there use `life.save("board.mjs")`.

        Examples
        --------
        >>> markup = sl.Life("glider").embed().html
        >>> page = f"<h1>The glider</h1>{markup}"
        >>> "<iframe" in page
        True
        """
        return self._html

    def __repr__(self) -> str:
        return self._stand_ins["text/plain"]

    def _repr_mimebundle_(self, **options: object) -> dict[str, str]:
        return {"text/html": self._html, **self._stand_ins}


def stand_ins(source: Snapshot | RowSnapshot) -> dict[str, str]:
    """What a host that runs no scripts shows, by MIME type. The live output carries these too."""
    if isinstance(source, RowSnapshot):
        return {"text/plain": f"<Row of {source.summary}>", **row_picture(source)}
    return {"text/plain": f"<Life: {source.summary}>", **board_picture(source)}


def publishing() -> bool:
    """Whether outputs are bound for a document with no kernel behind it."""
    choice = os.environ.get("SPARSELIFE_STATIC", "").strip().lower()
    if choice:
        return choice not in ("0", "false", "no", "off")
    return "QUARTO_DOCUMENT_PATH" in os.environ


def _toolbar_height(*boards: Snapshot) -> int:
    return _TOOLBAR_HEIGHT * any(shows(board.view, *_IN_TOOLBAR) for board in boards)


def _height(snapshot: Snapshot) -> int:
    """Without the toolbar."""
    view = snapshot.view
    height: int = max(view["height"], _LOWEST_BOARD) + _BORDERS_HEIGHT
    height += _STATUS_HEIGHT * shows(view, "status")
    height += _LEGEND_HEIGHT * bool(snapshot.shading.numbers)
    height += _BANNER_HEIGHT * (snapshot.stepper is not None)
    stops = snapshot.tour.stops if snapshot.tour else ()
    height += _TOUR_HEIGHT * bool(stops)
    height += _GOAL_HEIGHT * bool(snapshot.puzzle or any(stop.puzzle for stop in stops))
    # A slide's frame cannot grow when a later stop opens a panel.
    panels = {view["panel"], *(stop.view["panel"] for stop in stops)}
    return height + (_CHART_HEIGHT if "chart" in panels else _PANEL_HEIGHT * any(panels))


def _row_height(row: RowSnapshot) -> int:
    lines = -(-len(row.boards) // row.columns_in(_SLIDE_WIDTH))
    line = max(map(_height, row.boards)) + _CAPTION_HEIGHT * any(row.captions) + GAP
    toolbar = _toolbar_height(*row.boards)
    return lines * line + (toolbar + GAP if row.linked else lines * toolbar)


def _markup(source: Snapshot | RowSnapshot, stand_ins: dict[str, str]) -> str:
    markup = page(source)
    if isinstance(source, RowSnapshot):
        boards, height = source.boards, _row_height(source)
    else:
        boards, height = (source,), _height(source) + _toolbar_height(source)
    # A clicker's keys wait for such a frame to start.
    steps = "data-steps " * any(board.tour or board.view["panel"] == "explain" for board in boards)
    # What is inside a frame's element shows only where a sanitiser has removed the element.
    picture = {kind: content for kind, content in stand_ins.items() if kind.startswith("image/")}
    fallback = f'<img src="{data_url(picture)}" alt="{escaped(stand_ins["text/plain"])}">'
    # This shows until the board starts. Quarto would move an <img> to the end of its slide.
    background = f"background:url({data_url(picture)}) center / contain no-repeat"
    return (
        f'<div class="sparselife-embed" style="min-height:{height}px">'
        f'<style>{_STYLE}</style><script type="module">{script("holder")}</script>'
        f'<iframe title="{_attribute(source.title)}" {_PERMISSIONS} '
        f'data-board="{fingerprints(markup)}" {steps}'
        f'style="{_FRAME_STYLE}; height:{height}px; {background}" srcdoc="{_attribute(markup)}">'
        f"{fallback}</iframe></div>"
    )


def _attribute(text: str) -> str:
    """`text` on one line, with none of the marks that Markdown and site generators act on."""
    return escaped(text).translate({ord(mark): f"&#{ord(mark)};" for mark in "\n\r{}$`"})
