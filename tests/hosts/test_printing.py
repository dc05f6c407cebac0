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
    return list(map(pixels_of, pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))))


def pixels_of(sheet):
    return np.asarray(sheet.render(SCALE).to_pil().convert("RGB"))


def text_of(sheet):
    return " ".join(sheet.get_textpage().get_text_range().split())


def solid_live(sheet):
    """Text has the live colour too, but no block of it is solid."""
    live = (np.abs(sheet.astype(int) - LIVE).max(axis=2) < 6).astype(int)
    return np.lib.stride_tricks.sliding_window_view(live, (8, 8))[::2, ::2].all(axis=(2, 3))


def shows_the_l(sheet):
    """Whether the solid live colour makes an L of square cells, 3 across and 2 high."""
    blocks = solid_live(sheet)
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


def open_document(page, path, markup):
    path.write_text(f'<!doctype html><meta charset="utf-8">{markup}', "utf-8")
    page.set_viewport_size({"width": 1366, "height": 700})
    page.goto(path.as_uri())
    for frame in page.frames[1:]:
        frame.wait_for_function("document.body.style.height", polling=50)


def test_a_board_that_is_narrowed_for_paper_prints_all_of_its_cells(page, tmp_path):
    gun = sl.library["gosper glider gun"]
    open_document(page, tmp_path / "document.html", sl.Life(gun).embed().html)
    board = Board(embedded(page))
    poll(lambda: int(board.canvas.get_attribute("width") or 0) > 1300, "a drawing")
    # With the frame in a process of its own, a browser does this before it says that it prints.
    page.set_viewport_size({"width": 720, "height": 700})
    poll(lambda: int(board.canvas.get_attribute("width")) < 720, "a narrow drawing")

    blocks = solid_live(printed_sheets(page)[0])
    rows, columns = np.nonzero(blocks)
    height, width = gun.to_dense().shape
    ys, xs = (
        np.linspace(each.min(), each.max(), 2 * count + 1)[1::2].round().astype(int)
        for each, count in ((rows, height), (columns, width))
    )
    assert blocks[np.ix_(ys, xs)].tolist() == gun.to_dense().tolist()
    poll(lambda: int(board.canvas.get_attribute("width")) < 720, "the drawing for the screen")


def test_a_handout_has_its_chart_its_headings_and_every_stop(page, tmp_path):
    chart = sl.Life("r-pentomino", time=1200, panel="chart", height=200)
    stops = [{"caption": f"Caption {n}", "cells": L, "time": n} for n in range(3)]
    tour = sl.Life(tour=stops, tour_stop=1, height=600)
    open_document(
        page,
        tmp_path / "document.html",
        f'<div style="height: 2000px"></div><h2>The chart</h2><p>Text</p>{chart.embed().html}'
        f"<h2>The tour</h2>{tour.embed().html}",
    )
    page.locator(".sparselife-stops").nth(1).wait_for(state="attached")
    sheets = list(pypdfium2.PdfDocument(page.pdf(width="8.5in", height="1150px")))[1:]
    texts = list(map(text_of, sheets))
    assert texts[0] == ""
    # The axis reaches the peak of 319 cells, at generation 821.
    assert re.match(r"The chart Text .*Population 400 300 .*Generation 1 ?200", texts[1])
    assert "Count" not in texts[1]
    tour_text = " | ".join(texts[1:])
    assert "The tour Caption 0" in tour_text
    assert re.findall(r"Caption (\d).*?Generation (\d)", tour_text) == [(n, n) for n in "012"]
    assert shows_the_l(pixels_of(next(s for s in sheets if "Caption 0" in text_of(s))))


def test_a_saved_tour_prints_every_stop_wherever_the_reader_is(open_page):
    stops = [{"caption": f"Caption {n}", "cells": L, "time": n} for n in range(4)]
    words = [f"{word} {n}" for n in range(4) for word in ("Caption", "Generation")]
    page = open_page(sl.Life(tour=stops, height=200))
    page.locator(".sparselife-stops").wait_for(state="attached")
    for _ in range(2):  # At the third stop, the board does not fit on the first sheet.
        Board(page.locator("main")).press("Next stop")
        page.locator(".sparselife-stops").nth(1).wait_for(state="attached")
        places = [
            (number, -text.get_charbox(found[0])[1], word)
            for number, sheet in enumerate(pypdfium2.PdfDocument(page.pdf()))
            for text in [sheet.get_textpage()]
            for word in words
            if (found := text.search(word).get_next())
        ]
        assert [word for *_, word in sorted(places)] == words


def test_a_row_that_wraps_on_paper_prints_every_board(page, tmp_path):
    row = sl.row(*(sl.Life(L, generation=n, height=300) for n in range(4)))
    open_document(page, tmp_path / "document.html", row.embed().html)
    [sheet] = pypdfium2.PdfDocument(page.pdf())
    assert re.findall(r"Generation (\d)", text_of(sheet)) == list("0123")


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
