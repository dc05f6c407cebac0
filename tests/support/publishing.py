"""For tests that publish boards with real tools, and open the result with no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from support.lab import KERNELSPEC, TIMEOUT, private_jupyter_environment
from support.node import JS

import sparselife as sl

QUARTO = shutil.which("quarto")
REVEAL = JS / "node_modules" / "reveal.js"
REQUIRE = JS / "node_modules" / "requirejs" / "require.js"

needs_quarto = pytest.mark.skipif(not QUARTO, reason="Quarto is not installed")
needs_reveal = pytest.mark.skipif(
    not REVEAL.is_dir(), reason="reveal.js is not in js/node_modules, which takes Node"
)

L = [(2, 0), (1, 0), (0, 0), (0, 1)]
# The stage after each of a clicker's presses: a stamp for each of the L's cells, then the rest.
STAGES_OF_L = ["expand"] * 4 + ["tally", "select", "next"]
OLD_EMBED = (Path(__file__).parents[1] / "vectors" / "embed-0.1.0.html").read_text("utf-8")
# Marks of HTML, Markdown, TeX, Jinja and Quarto, and an attempt to run.
HOSTILE_NAME = (
    "</title></script></iframe><img src=x onerror=document.title='run'> "
    "\"&amp;' <!-- $x$ `y` {{< meta z >}} {% raw %} é"
)


def small_board(cells=L, **options):
    return sl.Life(cells, **{"center": (0, 0), "zoom": 20, "height": 200} | options)


def write_notebook(path, cells):
    """Each of `cells` is code, or Markdown if it starts with "# ", which also starts a slide."""
    made = [
        nbformat.v4.new_markdown_cell(source, metadata={"slideshow": {"slide_type": "slide"}})
        if source.startswith("# ")
        else nbformat.v4.new_code_cell(source)
        for source in cells
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=made, metadata={"kernelspec": KERNELSPEC}), path)
    return path


def write_deck(path, slides, size=("100%", "100%")):
    """A reveal.js deck as one would write it by hand, whose slides start at the window's corner."""
    sections = "".join(f'<section style="padding: 0">{slide}</section>' for slide in slides)
    path.write_text(
        f'<!doctype html><meta charset="utf-8"><body style="margin: 0">'
        f'<link rel="stylesheet" href="{(REVEAL / "dist" / "reveal.css").as_uri()}">'
        f'<div class="reveal"><div class="slides">{sections}</div></div>'
        f'<script src="{(REVEAL / "dist" / "reveal.js").as_uri()}"></script><script>'
        f"Reveal.initialize({{width: {size[0]!r}, height: {size[1]!r}, margin: 0, minScale: 1, "
        'maxScale: 1, center: false, transition: "none"})</script>',
        "utf-8",
    )
    return path.as_uri()


def run_tool(folder, *command, **variables):
    """Run `command` in `folder`, with this Python for its kernels. Returns what it printed."""
    private = private_jupyter_environment(Path(folder, ".jupyter"))
    done = subprocess.run(
        [str(word) for word in command],
        cwd=folder,
        env=os.environ | private | {"QUARTO_PYTHON": sys.executable} | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=3 * TIMEOUT,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


def note_requests(page):
    """A list that grows by the address of each thing that `page` asks for."""
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    return requests


def embedded(scope, index=0):
    """A locator for the document of an embedded board, in a page or under a locator."""
    frame = scope.locator(".sparselife-embed > iframe").nth(index)
    frame.scroll_into_view_if_needed()
    # The theme is the holder's answer to a board that has started.
    return frame.content_frame.locator("html[data-theme] > body")


def wait_for_stage(root, stage):
    root.locator("button[aria-current=step]", has_text=stage).wait_for()
