"""Published boards on paper, by Chromium's own printing."""

import re

import numpy as np
import pypdfium2
from support.board import PALETTES, Board
from support.lab import poll
from support.publishing import L, embedded, needs_reveal, write_deck

import sparselife as sl

LIVE = list(bytes.fromhex(PALETTES["light"]["live"][1:]))
SCALE = 2


def printed_sheets(page):
    document = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    return [np.asarray(sheet.render(SCALE).to_pil().convert("RGB")) for sheet in document]


def shows_the_l(sheet):
    """Whether the solid live colour makes an L of square cells, 3 across and 2 high."""
    live = (np.abs(sheet.astype(int) - LIVE).max(axis=2) < 6).astype(int)
    # Text has the same colour, but no block of it is solid.
    blocks = np.lib.stride_tricks.sliding_window_view(live, (8, 8))[::2, ::2].all(axis=(2, 3))
    rows, columns = np.nonzero(blocks)
    if len(rows) == 0:
        return False
    box = blocks[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    height, width = box.shape
    cells = box[height // 4 :: height // 2, width // 6 :: width // 3][:2, :3]
    return abs(width / height - 1.5) < 0.12 and cells.tolist() == [[1, 0, 0], [1, 1, 1]]


def test_boards_that_were_never_in_view_print_their_cells(page, tmp_path):
    boards = [sl.Life(L), sl.explain(L), sl.Life(tour=[{"caption": "An L", "cells": L}])]
    sections = (
        f'<div style="height: 3000px; break-after: page">{b.embed().html}</div>' for b in boards
    )
    path = tmp_path / "document.html"
    path.write_text(
        "<!doctype html><style>@media print { body > div { height: auto !important } }</style>"
        + "".join(sections),
        "utf-8",
    )
    page.goto(path.as_uri())
    for frame in page.frames[1:]:
        frame.wait_for_function("document.body.style.height", polling=50)
    assert [shows_the_l(sheet) for sheet in printed_sheets(page)] == [True] * 3


def test_paper_that_is_narrower_than_the_window_keeps_the_status_line(page, tmp_path):
    boards = [sl.Life(L, generation=7), sl.Life(L, generation=8, panel="rule")]
    path = tmp_path / "document.html"
    path.write_text("<!doctype html>" + "".join(b.embed().html for b in boards), "utf-8")
    page.set_viewport_size({"width": 1366, "height": 1400})
    page.goto(path.as_uri())
    for index in range(2):
        page.frames[index + 1].wait_for_function("document.body.style.height", polling=50)
        board = Board(embedded(page, index))
        poll(lambda board=board: board.canvas.get_attribute("width"), "a drawing")
    sheets = pypdfium2.PdfDocument(page.pdf(width="7.5in", height="11in"))
    text = "".join(sheet.get_textpage().get_text_range() for sheet in sheets)
    assert re.findall(r"Generation\s*(\d)", text) == ["7", "8"]


@needs_reveal
def test_a_deck_prints_the_boards_of_slides_that_were_never_shown(page, tmp_path):
    address = write_deck(tmp_path / "deck.html", [sl.Life(L).embed().html] * 3, size=(960, 700))
    page.goto(address)
    Board(embedded(page)).wait_for(population=4)
    assert [shows_the_l(sheet) for sheet in printed_sheets(page)[:3]] == [True] * 3

    page.goto(f"{address}?print-pdf")
    page.locator(".pdf-page").nth(2).wait_for()
    for frame in page.frames[1:]:
        frame.wait_for_function("document.documentElement.dataset.theme", polling=50)
    assert [shows_the_l(sheet) for sheet in printed_sheets(page)[:3]] == [True] * 3
