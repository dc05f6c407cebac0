"""A board as one HTML file, which carries its own code and asks for nothing.

The code and the cells are gzipped, in base64. That makes them small, and leaves nothing in them
that a publishing tool could take for markup, mathematics or a template. The code is the widget's
bundle, which `js/hosts/page/loader.ts` unpacks when the page is first shown.
"""

import base64
import gzip
import json
import zlib
from functools import cache
from importlib.resources import files

from sparselife.board.board import Board
from sparselife.board.frame import encode_frame
from sparselife.board.limits import PLAY_POPULATION
from sparselife.core.errors import LimitError
from sparselife.drawing.svg import escaped
from sparselife.export.snapshot import Snapshot

MAX_CELL_BYTES = 4_000_000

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
h1 {{ position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; opacity: 0 }}
</style>
</head>
<body>
<main aria-labelledby="title">
<h1 id="title">{title}</h1>
<noscript>This Game of Life board needs JavaScript.</noscript>
</main>
<script type="application/json" id="opening">{opening}</script>
<script type="application/gzip" id="frame">{frame}</script>
<script type="application/gzip" id="code">{code}</script>
<script type="module">{loader}</script>
</body>
</html>
"""


def page(snapshot: Snapshot) -> str:
    pattern = snapshot.board.pattern
    view = {**snapshot.view, "_marks": snapshot.marks.to_json()}
    opening = json.dumps({"view": view, "fit": snapshot.fit})
    return _PAGE.format(
        title=escaped(snapshot.title),
        author=escaped(pattern.author),
        description=escaped("\n".join(pattern.comments)),
        opening=opening.replace("<", "\\u003c"),
        frame=_packed(_frame(snapshot.board)),
        code=_packed_code(),
        loader=script("loader"),
    )


def fingerprint(markup: str) -> str:
    """A short hash of a page's cells and rule, which tells the boards of a document apart."""
    frame = markup.partition('id="frame">')[2].partition("<")[0]
    return f"{zlib.crc32(frame.encode()):x}"


def module(snapshot: Snapshot, name: str) -> str:
    """The page inside an ES module, for MyST's `{anywidget}` directive."""
    constants = f"const PAGE = {json.dumps(page(snapshot))}, NAME = {json.dumps(name)};"
    return f"{constants}\n{script('myst')}\n"


@cache
def script(name: str) -> str:
    """One of the files that `npm run build` writes."""
    return files("sparselife").joinpath("widget", "static", f"{name}.js").read_text("utf-8").strip()


@cache
def _packed_code() -> str:
    return _packed(script("widget").encode())


def _packed(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, mtime=0)).decode()


def _frame(board: Board) -> bytes:
    crop = (
        "Take a part, as in sl.Life(life.cells.cropped((x_min, y_min, x_max, y_max))), "
        "or save the cells as .mc."
    )
    if board.pattern.population > PLAY_POPULATION:
        raise LimitError(
            f"This pattern has {board.pattern.population:,} cells, and a page holds at most "
            f"{PLAY_POPULATION:,}. {crop}"
        )
    if board.start.population > PLAY_POPULATION:
        raise LimitError(
            f"The pattern that Reset goes back to has {board.start.population:,} cells, and a "
            f"page holds at most {PLAY_POPULATION:,}. sl.Life(life.cells) leaves it behind."
        )
    frame = encode_frame(board)
    if len(frame) > MAX_CELL_BYTES:
        raise LimitError(
            f"These cells are so scattered that they take {len(frame):,} bytes, and a page holds "
            f"at most {MAX_CELL_BYTES:,}. {crop}"
        )
    return frame
