"""A board as a cell output that needs no kernel: its page, in a sandboxed frame.

Publishing tools prefer a widget to anything else in an output, and then show nothing offline, so
this output holds no widget.
"""

import os

from sparselife.board.controls import shows
from sparselife.export.pages.page import fingerprint, page, script
from sparselife.export.previews import board_picture, data_url
from sparselife.export.snapshot import Snapshot
from sparselife.figures.svg import escaped

# CSS pixels that a frame needs besides the board, for the toolbar, the status line and a panel.
# On a slide they are final; in a document that scrolls, the frame then measures itself.
_BORDERS_HEIGHT, _TOOLBAR_HEIGHT, _STATUS_HEIGHT, _LEGEND_HEIGHT = 4, 36, 29, 24
_IN_TOOLBAR = ("play", "step", "back", "reset", "speed", "edit", "view", "panels", "menu")
_PANEL_HEIGHT, _CHART_HEIGHT = 123, 192
_TOUR_HEIGHT, _GOAL_HEIGHT, _BANNER_HEIGHT = 48, 76, 30
_LOWEST_BOARD = 160  # An app that fills its frame scrolls rather than go lower.

# reveal.js lays out the slides beside the present one. A frame with no size does no work.
_STYLE = (
    "@media screen { html:not(.print-pdf) .reveal:not(.overview) section:is(.past, .future) "
    ".sparselife-embed > iframe { display: none !important } } "
    ".sparselife-embed { break-inside: avoid; print-color-adjust: exact }"
)
_PERMISSIONS = 'sandbox="allow-scripts allow-downloads" allow="fullscreen *"'
_FRAME_STYLE = "display:block; width:100%; max-width:none; max-height:none; margin:0; border:0"


class Embed:
    """A copy of a board that works with no kernel and no network. `Life.embed` makes one.

    Leave it as the last line of a cell, and the output keeps working in a saved notebook and in
    the HTML or slides that are made from it. Readers can draw and play, but nothing that they do
    reaches Python. A host that runs no scripts shows a picture of the board.

    Examples
    --------
    >>> sl.Life("glider").embed()
    <Life: 5 cells at generation 0, rule B3/S23>
    """

    def __init__(self, snapshot: Snapshot) -> None:
        self._stand_ins = stand_ins(snapshot)
        self._html = _markup(snapshot, self._stand_ins)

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


def stand_ins(snapshot: Snapshot) -> dict[str, str]:
    """What a host that runs no scripts shows, by MIME type. The live output carries these too."""
    return {"text/plain": f"<Life: {snapshot.summary}>", **board_picture(snapshot)}


def publishing() -> bool:
    """Whether outputs are bound for a document with no kernel behind it."""
    choice = os.environ.get("SPARSELIFE_STATIC", "").strip().lower()
    if choice:
        return choice not in ("0", "false", "no", "off")
    return "QUARTO_DOCUMENT_PATH" in os.environ


def _markup(snapshot: Snapshot, stand_ins: dict[str, str]) -> str:
    view, markup = snapshot.view, page(snapshot)
    height = max(view["height"], _LOWEST_BOARD) + _BORDERS_HEIGHT
    height += _TOOLBAR_HEIGHT * shows(view, *_IN_TOOLBAR) + _STATUS_HEIGHT * shows(view, "status")
    height += _LEGEND_HEIGHT * bool(snapshot.shading.numbers)
    height += _BANNER_HEIGHT * (snapshot.stepper is not None)
    stops = snapshot.tour.stops if snapshot.tour else ()
    height += _TOUR_HEIGHT * bool(stops)
    height += _GOAL_HEIGHT * bool(snapshot.puzzle or any(stop.puzzle for stop in stops))
    # A slide's frame cannot grow when a later stop opens a panel.
    panels = {view["panel"], *(stop.view["panel"] for stop in stops)}
    height += _CHART_HEIGHT if "chart" in panels else _PANEL_HEIGHT * any(panels)
    # A clicker's keys wait for such a frame to start.
    steps = "data-steps " if snapshot.tour or view["panel"] == "explain" else ""
    # What is inside a frame's element shows only where a sanitiser has removed the element.
    picture = {kind: content for kind, content in stand_ins.items() if kind.startswith("image/")}
    fallback = f'<img src="{data_url(picture)}" alt="{escaped(stand_ins["text/plain"])}">'
    # This shows until the board starts. Quarto would move an <img> to the end of its slide.
    background = f"background:url({data_url(picture)}) center / contain no-repeat"
    return (
        f'<div class="sparselife-embed" style="min-height:{height}px">'
        f'<style>{_STYLE}</style><script type="module">{script("holder")}</script>'
        f'<iframe title="{_attribute(snapshot.title)}" {_PERMISSIONS} '
        f'data-board="{fingerprint(markup)}" {steps}'
        f'style="{_FRAME_STYLE}; height:{height}px; {background}" srcdoc="{_attribute(markup)}">'
        f"{fallback}</iframe></div>"
    )


def _attribute(text: str) -> str:
    """`text` on one line, with none of the marks that Markdown and site generators act on."""
    return escaped(text).translate({ord(mark): f"&#{ord(mark)};" for mark in "\n\r{}$`"})
