"""A published page runs far with HashLife, and holds a pattern of millions of cells."""

import gzip
import re

import pytest
from support.board import Board
from support.drawings import bring_back
from support.lab import poll
from support.publishing import embedded

import sparselife as sl

GUN = sl.library["gosper glider gun"]
FAR = 2**30
VIEW = {"center": (0, 0), "zoom": 10}


@pytest.fixture(scope="module")
def great():
    return sl.evolve(GUN, FAR)


@pytest.fixture
def show(open_page):
    def show(cells, **options):
        life = cells if isinstance(cells, sl.Life) else sl.Life(cells, **VIEW | options)
        return Board(open_page(life).locator("body"), **VIEW)

    return show


def near(pattern):
    return pattern.cropped((-99, -99, 99, 99))


def go_to(board, generation):
    board.root.locator(".go-to").click()
    field = board.root.get_by_role("textbox", name="Go to generation")
    field.fill(str(generation))
    field.press("Enter")


def wait_for_pattern(board, pattern):
    board.wait_for(generation=pattern.generation, population=pattern.population)
    board.wait_for_cells(near(pattern))


def test_go_to_back_step_and_reset(show, great, tmp_path):
    board = show(GUN)
    go_to(board, "2^30")
    wait_for_pattern(board, great)
    saved = board.download("Download", tmp_path)
    assert saved.name.endswith(f"-generation-{FAR}.mc")
    assert sl.read(saved) == great
    board.press("Back")
    wait_for_pattern(board, sl.evolve(GUN, FAR - 1))
    board.press("Step")
    wait_for_pattern(board, great)
    board.press("Reset")
    wait_for_pattern(board, GUN)


def test_a_drawing_on_it_outlives_a_reload_a_link_and_a_copy(show, great, tmp_path):
    board = show(great)
    board.click((-20, 15))
    drawn = great | sl.Pattern([(-20, 15)])
    board.wait_for(population=great.population + 1)
    board.press("Undo")
    board.wait_for(population=great.population)
    board.press("Redo")
    board.wait_for_cells(near(drawn))
    copy = board.download("Save a copy", tmp_path)
    board.choose("Share")
    link = board.root.get_by_label("Link").input_value()

    board.page.reload()
    board.wait_for(population=great.population)
    board.press("Restore my changes")
    board.wait_for(generation=FAR, population=drawn.population)
    board.press("Clear")
    board.wait_for(population=0)
    bring_back(board, 0)
    board.wait_for(generation=FAR, population=drawn.population)
    # The link opens under the offer of the drawing, and zooms out to show the same cells there.
    for address, zoom in ((copy.as_uri(), 10), (link, 9)):
        board.page.goto(address)
        board.zoom = zoom
        board.wait_for(generation=FAR, population=drawn.population)
        board.wait_for_cells(near(drawn))


def test_a_selection_works_in_view_and_is_refused_beyond_it(show, great):
    area = (-5, -5, 12, 8)
    board = show(great, selection=area)
    board.canvas.press("Delete")
    left = great.population - great.cropped(area).population
    assert left < great.population
    board.wait_for(population=left)
    board.canvas.press("ControlOrMeta+a")
    board.canvas.press("Delete")
    board.wait_for_text("a selection must be in view")
    assert board.population == left


def test_a_gzipped_macrocell_file_opens_in_a_sandboxed_embed(page, great, tmp_path):
    path, file = tmp_path / "document.html", tmp_path / "gun.mc.gz"
    path.write_text(f'<!doctype html><meta charset="utf-8">{sl.Life(GUN).embed().html}', "utf-8")
    file.write_bytes(gzip.compress(great.to_text("macrocell").encode()))
    page.goto(path.as_uri())
    board = Board(embedded(page))
    with page.expect_file_chooser() as chooser:
        board.choose("Open")
    chooser.value.set_files(file)
    board.wait_for(generation=FAR, population=great.population)
    go_to(board, FAR + 3000)
    board.wait_for(generation=FAR + 3000, population=great.population + 500)


def test_the_chart_and_islands(show):
    life = sl.Life(GUN | sl.library["block"].moved(-(2**30), 0), islands=True, panel="chart")
    life.step(2**24)
    board = show(life)
    board.wait_for_text("2 islands")
    plot = board.root.locator(".chart svg").first
    plot.hover(position={"x": 8, "y": 20})
    counted = re.compile(r"([\d,]+) at generation ([\d,]{6,})")
    figures = poll(lambda: counted.search(board.root.locator(".chart").text_content()), "a count")
    population, generation = (int(figure.replace(",", "")) for figure in figures.groups())
    assert population == sl.evolve(GUN, generation).population + 4
    board.root.get_by_label("Timeline").fill("3000")
    board.wait_for(generation=3000, population=36 + 500 + 4)


def test_the_speed_that_is_reached_is_shown_and_pause_stops_a_long_run(show):
    board = show(sl.soup(64, 64, seed=1), rule="B2/S", speed=2**20)
    board.press("Play")
    readout = board.root.locator(".speed")
    poll(lambda: re.fullmatch(r"2\^20/sonly \S+/s", readout.text_content()), "the speed reached")
    board.press("Pause")
    poll(lambda: "only" not in readout.text_content(), "the speed alone")
    paused_at = board.generation
    go_to(board, "2^40")
    board.wait_for_text("Going to generation")
    poll(lambda: board.generation > paused_at, "the run to show progress")
    board.press("Pause")
    poll(lambda: "Going to" not in board.status, "the run to stop")
    assert paused_at < board.generation < 2**20
