"""A board or a row as one HTML file, which carries its own code and asks for nothing.

The code and the cells are gzipped, in base64. That makes them small, and leaves nothing in them
that a publishing tool could take for markup, mathematics or a template. The code is the widget's
bundle, which `js/hosts/page/loader.ts` unpacks when the page is first shown.
"""

import base64
import gzip
import json
import re
import zlib
from contextlib import suppress
from functools import cache
from importlib.resources import files

from sparselife.board.board import Board
from sparselife.board.frame import EncodedBoard, encode_frame
from sparselife.board.history import History
from sparselife.board.limits import PLAY_POPULATION, PLAY_TILES
from sparselife.board.lookback import saved_lookback
from sparselife.board.palette import PALETTE
from sparselife.board.revisions import Revisions
from sparselife.board.stepper import Stepper
from sparselife.board.tour import Tour, stop_name
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern, storage_of, with_storage
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles import tiles_of
from sparselife.export.row import RowSnapshot
from sparselife.export.snapshot import Snapshot
from sparselife.figures.svg import Markup, element, escaped

MAX_CELL_BYTES = 4_000_000
# The lines of a large macrocell file are longer than this on average.
_SHORT_LINE = 10

_CROP = (
    "Take a part, as in sl.Life(life.cells.cropped((x_min, y_min, x_max, y_max))), "
    "or save the cells as .mc."
)

_PAGE = """\
<!doctype html>
<html lang="en" data-sparselife-page>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="sparselife">
<meta name="author" content="{author}">
<meta name="description" content="{description}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
html, body, main {{ height: 100%; margin: 0 }}
@media print {{
  body:has(> .sparselife-stops) > main:not(:has(.sparselife-row)) {{
    height: 640px; break-inside: avoid }} }}
</style>
</head>
<body>
{above}<main aria-label="{title}">
<noscript>This Game of Life board needs JavaScript.</noscript>
{row}</main>
{board}<script type="application/gzip" id="code">{code}</script>
<script type="module">{loader}</script>
</body>
</html>
"""

_BOARD = """\
<script type="application/json" id="opening">{opening}</script>
<script type="application/gzip" id="frame">{frame}</script>
<div id="stops" hidden>{stops}</div>
"""

# The holder sets `data-theme`, and its document then shows between the boards.
_ROW_PAGE_STYLE = """
html:not([data-theme]) {{ background: {light[paper]} }}
html:not([data-theme]) main {{ height: auto; padding: 8px }}
main {{ display: flow-root; color: {light[text]} }}
[data-theme=dark] main {{ color: {dark[text]} }}
@media (prefers-color-scheme: dark) {{
  html:not([data-theme]) {{ background: {dark[paper]} }}
  html:not([data-theme]) main {{ color: {dark[text]} }} }}
@media print {{ [data-theme] body {{ height: 100% !important }} }}
.sparselife-row:not(:has(.sparselife)) {{ visibility: hidden }}
html main:has(> [data-fill]) {{ height: 100%; padding: 0 }}
[data-sparselife-slide] .sparselife-row .sparselife-row-caption p {{ font-size: 22px }}
""".format(**PALETTE)

# On a slide and on paper, a frame has a fixed height.
_FILL = "{0}, {0} .sparselife-row-grid {{ height: 100%; grid-auto-rows: auto minmax(0, 1fr) }}"
_FILL_STYLE = (
    f"{_FILL.format('.sparselife-row[data-fill]')} "
    f"@media print {{ {_FILL.format('[data-sparselife-page][data-theme] .sparselife-row')} }}"
)


def page(source: Snapshot | RowSnapshot) -> str:
    code = {"title": escaped(source.title), "code": packed_code(), "loader": script("loader")}
    if isinstance(source, RowSnapshot):
        above = element("style", Markup(_ROW_PAGE_STYLE))
        return _PAGE.format(
            author="", description="", above=above, row=_row(source), board="", **code
        )
    pattern = source.board.pattern
    return _PAGE.format(
        author=escaped(pattern.author),
        description=escaped("\n".join(pattern.comments)),
        above=source.above,
        row="",
        board=_board(source),
        **code,
    )


def _row(row: RowSnapshot) -> str:
    def part(name: str, *children: str, **attributes: str) -> Markup:
        return element("div", *children, class_=f"sparselife-row-{name}", **attributes)

    places = []
    for number, (board, caption) in enumerate(zip(row.boards, row.captions, strict=True), 1):
        try:
            markup = Markup(_board(board))
        except LimitError as error:
            raise LimitError(f"Cannot publish board {number} of the row: {error}") from None
        words = part("caption", element("p", caption) if caption else "")
        content = words, part("board"), element("template", markup)
        places.append(part("place", part("figure", *content, data_board=fingerprints(markup))))
    style = element("style", Markup(row.style() + _FILL_STYLE))
    return element("div", style, part("grid", *places), class_=" ".join(row.classes))


def _board(snapshot: Snapshot) -> str:
    tour = snapshot.tour
    view = snapshot.view_json()
    frames, stop_frames = _stop_frames(tour) if tour else ([], [])
    fit = snapshot.fit or bool(tour and tour.fit_request)
    stepper = snapshot.stepper and _name_for_readers(snapshot.stepper)
    opening = json.dumps(
        {
            "view": view,
            "lookback": saved_lookback(snapshot.timeline, view["colouring"]),
            "fit": fit,
            "stopFrames": stop_frames,
            "stepper": stepper,
        }
    )
    return _BOARD.format(
        opening=opening.replace("<", "\\u003c"),
        frame=_packed(_frame(snapshot.board)),
        stops=" ".join(map(_packed, frames)),
    )


def fingerprints(markup: str) -> str:
    """A short hash of each board's cells and rule, which tells the boards of a document apart."""
    frames = re.findall('id="frame">([^<]*)', markup)
    return " ".join(f"{zlib.crc32(frame.encode()):x}" for frame in frames)


def module(source: Snapshot | RowSnapshot, name: str) -> str:
    """The page inside an ES module, for MyST's `{anywidget}` directive."""
    constants = f"const PAGE = {json.dumps(page(source))}, NAME = {json.dumps(name)};"
    return f"{constants}\n{script('myst')}\n"


@cache
def script(name: str) -> str:
    """One of the files that `npm run build` writes."""
    return files("sparselife").joinpath("widget", "static", f"{name}.js").read_text("utf-8").strip()


def _name_for_readers(stepper: Stepper) -> str:
    """The page cannot run the function, and says so. "Your function" is not the reader's."""
    return stepper.name if stepper.name.endswith("()") else "a function"


@cache
def packed_code() -> str:
    return _packed(script("widget").encode())


def _packed(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, mtime=0)).decode()


def _stop_frames(tour: Tour) -> tuple[list[bytes], list[int]]:
    """The frames of a tour's distinct boards, and for each stop the index of its own."""
    frames: list[bytes] = []
    indices: dict[Board, int] = {}
    for number, stop in enumerate(tour.stops):
        try:
            if stop.board not in indices:
                indices[stop.board] = len(frames)
                frames.append(_frame(stop.board, "Give it fewer cells, or an earlier time."))
            if (size := sum(map(len, frames))) > MAX_CELL_BYTES:
                raise LimitError(
                    f"The stops up to here take {size:,} bytes, and a page holds at most "
                    f"{MAX_CELL_BYTES:,}. Give the tour fewer stops, or smaller patterns."
                )
            if stop.view["playing"] and stop.board.pattern.rule.grid:
                _require_playable(stop.board)
        except LimitError as error:
            raise LimitError(f"Cannot publish {stop_name(number)}: {error}") from None
    return frames, [indices[stop.board] for stop in tour.stops]


def _require_playable(board: Board) -> None:
    # The page's tiles are the quarters of Python's.
    halves = tiles_of(board.pattern).rows.astype("<u8").view("<u4").reshape(-1, 2, 32, 2)
    if (squares := int(halves.any(axis=2).sum())) > PLAY_TILES:
        raise LimitError(
            f"Its cells lie in {squares:,} squares of 32 × 32, and on a bounded grid a page "
            f"plays at most {PLAY_TILES:,}. Give it 'playing': False."
        )


def _frame(board: Board, crop: str = _CROP) -> bytes:
    population = max(board.pattern.population, board.start.population)
    if population <= PLAY_POPULATION:
        with suppress(LimitError):  # The cells are too scattered for tiles.
            if len(frame := encode_frame(board)) <= MAX_CELL_BYTES:
                return frame
    if board.start is not board.pattern:
        crop += " The pattern that Reset goes back to counts too: sl.Life(life.cells) leaves it."
    if board.pattern.rule.grid:
        raise LimitError(
            f"On a bounded grid, a page holds at most {PLAY_POPULATION:,} cells, in "
            f"{MAX_CELL_BYTES:,} bytes. This board has {population:,} cells. {crop}"
        )
    written = _macrocell_frame(board)
    if written is None or len(written) > MAX_CELL_BYTES:
        raise LimitError(
            f"These {population:,} cells are too varied for a page, which holds at most "
            f"{MAX_CELL_BYTES:,} bytes of macrocell text. {crop}"
        )
    return written


def _macrocell_frame(board: Board) -> bytes | None:
    """An empty frame that has the board as text. None if that is plainly too large to write."""
    patterns = [board.pattern] if board.start is board.pattern else [board.pattern, board.start]
    texts: list[str | None] = [None, None]
    for index, pattern in enumerate(patterns):
        tree = Quadtree.of(storage_of(pattern))
        if (len(tree.leaves) + sum(map(len, tree.branches))) * _SHORT_LINE > MAX_CELL_BYTES:
            return None
        texts[index] = with_storage(pattern, tree).to_text("macrocell")
    written = {"pattern": texts[0], "start": texts[1], "replayable": board.replayable}
    empty = Board.of(Pattern())
    return EncodedBoard(empty).frame(History(empty), Revisions(), written=written)
