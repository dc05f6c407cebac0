"""No edit by accident, and a way back from each."""

import pytest
from playwright.sync_api import expect
from support.board import Board

import sparselife as sl

GLIDER = sl.Pattern("glider")


def test_a_click_zooms_in_where_cells_are_too_small_to_aim_at(open_page):
    board = Board(open_page(sl.Life("block", center=(0, 0), zoom=3)).locator("body"), zoom=3)
    for _ in range(2):
        board.press("Step")
    board.press("Back")
    point = board.pixel((20, 10))
    board.page.mouse.dblclick(*point)
    board.wait_for_text("Zoomed in")
    expect(board.root.locator(".pointer")).to_have_text("(20, 10)")
    assert board.population == 4
    board.canvas.press("c")
    expect(board.root.get_by_role("slider", name="Timeline")).to_have_attribute("max", "2")
    board.page.mouse.click(*point)
    board.wait_for(population=5)


@pytest.fixture(scope="module")
def notebook(common_notebook):
    with common_notebook.with_cells(["life"]) as notebook:
        notebook.exec("import sparselife as sl")
        yield notebook
        assert notebook.errors == []


def show_live(notebook, arguments):
    notebook.exec(f"life = sl.Life({arguments}, center=(0, 0), zoom=20)")
    notebook.run(0)
    return Board.shown(notebook, 0)


@pytest.fixture(params=["no kernel", "kernel"])
def board(request, open_page):
    if request.param == "kernel":
        return show_live(request.getfixturevalue("notebook"), "'glider'")
    return Board(open_page(sl.Life("glider", center=(0, 0), zoom=20)).locator("body"))


def test_one_key_leads_back_to_generation_0_after_an_edit(board):
    for _ in range(8):
        board.press("Step")
    board.click((-5, 5))
    board.wait_for(generation=8, population=6)
    board.press("Reset")
    board.wait_for_text("For generation 0, press 0")
    board.page.keyboard.press("0")
    board.wait_for(generation=0)
    board.wait_for_cells(GLIDER)


def test_undo_brings_back_the_rectangle_of_a_move_and_the_view_before_an_open(board, tmp_path):
    board.canvas.press("Control+a")
    spoken = board.root.locator(".spoken[aria-live]")
    expect(spoken).to_contain_text("selected, from (0, 0)")
    for key, corner in [("Alt+ArrowUp", 1), ("Control+z", 0), ("Control+y", 1), ("Control+z", 0)]:
        board.canvas.press(key)
        expect(spoken).to_contain_text(f"selected, from (0, {corner})")
    for key in ("Alt+ArrowLeft", "Escape"):
        board.canvas.press(key)
    board.wait_for_cells(GLIDER.moved(-1, 0))

    sl.Pattern("block").moved(900, 900).save(tmp_path / "far.rle")
    with board.page.expect_file_chooser() as chooser:
        board.choose("Open")
    chooser.value.set_files(tmp_path / "far.rle")
    board.wait_for(population=4)
    board.press("Undo")
    board.wait_for_cells(GLIDER.moved(-1, 0))


def test_start_over_and_a_failed_save_show_only_with_a_keep_file(notebook, tmp_path):
    board = show_live(notebook, "'glider'")
    board.press("More")
    board.button("Keys").wait_for()
    assert board.button("Start over").count() == 0

    folder = tmp_path / "work"
    folder.mkdir()
    notebook.clear_output(0)
    board = show_live(notebook, f"'glider', keep={str(folder / 'answer.rle')!r}")
    board.click((5, 5))
    board.choose("Start over")
    board.wait_for(population=5)
    board.press("Undo")
    board.wait_for_cells([*GLIDER, (5, 5)])

    folder.rename(tmp_path / "moved")
    board.click((6, 5))
    warning = board.root.locator(".banner")
    expect(warning).to_contain_text("answer.rle")
    for name in ("Play", "Pause", "Reset"):
        board.press(name)
    with board.page.expect_download() as started:
        board.press("Download the drawing")
    assert sl.read(started.value.path()) == {*GLIDER, (5, 5), (6, 5)}
    folder.mkdir()
    board.click((7, 5))
    expect(warning).to_have_count(0)


def test_a_board_whose_kernel_is_gone_says_what_to_do(notebook):
    board = show_live(notebook, "'glider'")
    board.click((5, 5))
    notebook.restart_kernel()
    notebook.exec("import sparselife as sl")
    board.wait_for_text("Python is no longer connected")
    with board.page.expect_download() as started:
        board.press("Download the drawing")
    assert started.value.suggested_filename == "glider.rle"
    assert sl.read(started.value.path()) == {*GLIDER, (5, 5)}


def test_panning_with_the_middle_button_does_not_paste_selected_text(open_page):
    page = open_page(sl.Life(center=(0, 0), zoom=20))
    text = '<pre id="text" style="position:fixed; top:100px; z-index:9">3o!</pre>'
    page.evaluate("text => document.body.insertAdjacentHTML('beforeend', text)", text)
    page.locator("#text").click(click_count=3)
    board = Board(page.locator("body"))
    page.mouse.move(*board.pixel((0, 0)))
    page.mouse.down(button="middle")
    page.mouse.move(*board.pixel((3, 2)), steps=3)
    page.mouse.up(button="middle")
    board.next_frame()
    assert board.population == 0
