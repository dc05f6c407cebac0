"""`life.save("board.html")`: one file that works with no kernel and no network."""

import pytest
from support.board import Board
from support.publishing import HOSTILE_NAME, L, note_requests, wait_for_stage

import sparselife as sl
from sparselife.export.pages import page as page_module

GLIDER = sl.Pattern([(1, 2), (2, 1), (0, 0), (1, 0), (2, 0)])


def test_opens_as_the_board_stood_and_resets_to_its_start(open_page):
    life = sl.Life(GLIDER, "B36/S23", center=(3, -2), zoom=16, theme="dark", speed=2)
    life.step(6)
    board = Board(open_page(life).locator("body"), (3, -2), 16)
    board.wait_for_cells(life.cells, "dark")
    board.wait_for(generation=6)
    assert board.root.get_by_label("Rule text").input_value() == "B36/S23"
    board.wait_for_text("2/s")
    board.press("Reset")
    board.wait_for_cells(GLIDER, "dark")


def test_opens_on_its_panel_and_stage(open_page):
    page = open_page(sl.explain(L, stage="select", bits=True))
    wait_for_stage(page, "select")
    assert page.get_by_role("button", name="Bits").get_attribute("aria-pressed") == "true"


def test_far_cells_and_a_live_background_survive(open_page):
    far = 2**52 - 100
    life = sl.Life(GLIDER.moved(far, -far), "B0123478/S01234678", center=(far, -far), zoom=20)
    life.step()
    assert life.cells.background
    board = Board(open_page(life).locator("body"), (far, -far), 20)
    board.wait_for_cells({cell for cell in board.visible() if life.cells.is_alive(*cell)})


def test_a_board_that_no_page_has_fitted_fits_the_window_that_it_opens_in(open_page):
    # Python's guess is for a notebook's width, and would leave both ends out of this window.
    ends = {(x + dx, dy) for x in (-20, 19) for dx in (0, 1) for dy in (0, 1)}
    page = open_page(sl.Life(ends), viewport={"width": 400, "height": 500})
    width = page.locator("canvas").first.bounding_box()["width"]
    zoom = sl.Life(ends).zoom
    assert 41 * zoom > width
    # The leftmost dark pixel of the middle row is a cell, and lies inside the margin.
    dark = page.locator("canvas").first.evaluate("""canvas => {
        const row = canvas.getContext("2d").getImageData(0, canvas.height / 2 + 3, canvas.width, 1);
        return [...Array(canvas.width).keys()].filter(x => row.data[4 * x] === 0x1f);
    }""")
    assert 0.05 * width < dark[0] < 0.2 * width
    assert 0.8 * width < dark[-1] < 0.95 * width


def test_takes_keys_before_it_is_clicked(open_page):
    page = open_page(sl.explain(L))
    page.keyboard.press("PageDown")
    wait_for_stage(page, "expand")


def test_is_small_repeatable_and_asks_for_nothing(page, tmp_path):
    path, again = tmp_path / "board.html", tmp_path / "again.HTM"
    sl.Life("gosper glider gun").save(path)
    sl.Life("gosper glider gun").save(str(again))
    assert path.stat().st_size < 200_000
    assert path.read_bytes() == again.read_bytes()

    requests = note_requests(page)
    page.goto(path.as_uri())
    board = Board(page.locator("body"))
    for name in ("Explain", "Rule", "Step"):
        board.press(name)
    board.wait_for(generation=1)
    assert requests == [path.as_uri()]


def test_a_strangers_words_stay_text(open_page):
    pattern = GLIDER.replace(name=HOSTILE_NAME, author=HOSTILE_NAME, comments=[HOSTILE_NAME, "2"])
    page = open_page(sl.Life(pattern))
    assert page.title() == HOSTILE_NAME
    assert page.locator("meta[name=author]").get_attribute("content") == HOSTILE_NAME
    assert page.locator("meta[name=description]").get_attribute("content") == f"{HOSTILE_NAME}\n2"
    assert page.locator("img").count() == 0


def test_a_damaged_file_says_so(page, tmp_path):
    path = tmp_path / "board.html"
    sl.Life(GLIDER).save(path)
    path.write_text(path.read_text("utf-8").replace('id="code">H4sI', 'id="code">'), "utf-8")
    page.goto(path.as_uri())
    page.get_by_text("This file is damaged").wait_for()


def test_a_pattern_that_is_too_large_is_refused_and_the_old_file_stays(tmp_path):
    path = tmp_path / "board.html"
    path.write_text("good")
    life = sl.Life(sl.soup(1001, 1000, density=1), "B3/S23:P3000,3000")
    with pytest.raises(sl.LimitError, match=r"at most 1,000,000.*1,001,000 cells.*cropped"):
        life.save(path)
    with pytest.raises(sl.LimitError, match="1,001,000 cells"):
        life.embed()
    life.step()
    with pytest.raises(sl.LimitError, match=r"1,001,000.*Reset goes back to.*sl.Life\("):
        life.save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["good"]

    sl.Life(life.cells).save(path)
    assert path.read_text("utf-8").startswith("<!doctype html>")


@pytest.mark.parametrize("side", [360, 1000])
def test_varied_cells_are_refused_by_their_bytes(tmp_path, monkeypatch, side):
    monkeypatch.setattr(page_module, "MAX_CELL_BYTES", 15_000)
    with pytest.raises(sl.LimitError, match=r"too varied.*at most 15,000 bytes.*cropped"):
        sl.Life(sl.soup(side, side, seed=1)).save(tmp_path / "board.html")


def test_other_extensions_save_the_pattern_or_say_what_would_work(tmp_path):
    life = sl.Life(GLIDER, "B36/S23")
    life.save(tmp_path / "glider.rle")
    assert sl.read(tmp_path / "glider.rle") == GLIDER
    with pytest.raises(ValueError, match=r"glider\.docx.*\.rle.*\.html"):
        life.save(tmp_path / "glider.docx")
    with pytest.raises(FileNotFoundError, match="nowhere"):
        life.save(tmp_path / "nowhere" / "glider.html")
