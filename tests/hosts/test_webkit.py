"""A saved page and an embed in Safari's engine, by real clicks and keys."""

import pytest
from selenium.webdriver import Keys
from support.lab import poll
from support.webkit import DRIVER, NO_WEBKIT, XVFB, WebKitBoard, launch_webkit

import sparselife as sl

pytestmark = pytest.mark.skipif(not (DRIVER and XVFB), reason=NO_WEBKIT)
in_both = pytest.mark.parametrize("kind", ["page", "embed"])

L = {(0, 0), (1, 0), (2, 0), (0, 1)}
MENU = ".menu .entries"
STORED = """const isOurs = ([key]) => key.includes(location.pathname);
return Object.entries(localStorage).filter(isOurs).join()"""


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    with launch_webkit(tmp_path_factory.mktemp("webkit")) as driver:
        yield driver


@pytest.fixture
def show(driver, tmp_path):
    """`show(kind)` opens the L as a saved page or in an embed. An uncaught error fails the test."""
    boards = []

    def show(kind="page", cells=L):
        life, path = sl.Life(cells, center=(0, 0), zoom=20), tmp_path / "board.html"
        if kind == "page":
            life.save(path)
        else:
            path.write_text(f"<!doctype html><meta charset=utf-8>{life.embed().html}", "utf-8")
        driver.get(path.as_uri())
        boards.append(board_in(driver, kind))
        return boards[-1]

    yield show
    assert boards[-1].errors == []


def board_in(driver, kind):
    if kind == "embed":
        driver.switch_to.frame(0)
        # The board is mounted again once the document around it has answered.
        poll(lambda: driver.execute_script("return document.body?.style.height"), "the holder")
    return WebKitBoard(driver)


def press_with_control(board, key):
    board.actions().key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()


def clipboard(board):
    """What a paste into a text box gives."""
    add_box = "return arguments[0].getRootNode().appendChild(document.createElement('textarea'))"
    box = board.driver.execute_script(add_box, board.canvas)
    board.driver.execute_script("arguments[0].focus()", box)
    press_with_control(board, "v")
    text = poll(lambda: box.get_property("value"), "the paste")
    board.driver.execute_script("arguments[0].remove()", box)
    return text


@in_both
def test_drawing_playing_and_each_panel(show, kind):
    board = show(kind)
    board.drag((-4, 3), (-2, 3))
    drawn = L | {(-4, 3), (-3, 3), (-2, 3)}
    board.wait_for_cells(drawn)

    board.press("Play")
    poll(lambda: board.generation > 2, "play")
    board.type(" ")  # The keys work after a click on a button.
    board.find("button", "Play")
    board.wait_for_cells(sl.evolve(drawn, board.generation))

    board.press("Chart")
    board.find(".chart")
    board.press("Reset")
    board.wait_for_text(".status", "Generation 0 Population 7")

    board.press("Explain")
    board.press("Continue")
    board.wait_for_text(".caption", "Stamp 1 of 7")

    board.press("Rule")
    board.press("Dead count 2")
    assert board.find(".groups").value_of_css_property("-webkit-user-select") == "none"
    board.press("Step")
    board.wait_for_text(".status", f"Population {len(sl.evolve(drawn, rule='B23/S23'))} ")

    board.press("Patterns")
    board.press("boat")
    board.press("Open as board")
    board.wait_for_text(".status", "Generation 0 Population 5 ")


@in_both
def test_the_menu_closes_however_it_is_left(show, kind):
    board = show(kind)
    # As a tap on iOS, this moves no focus.
    tap = "arguments[0].dispatchEvent(new PointerEvent('pointerdown', {composed: true}))"
    ways = [
        lambda: board.press("More"),
        lambda: board.type(Keys.ESCAPE),
        lambda: board.driver.execute_script(tap, board.find(".status")),
        lambda: board.press("Step"),
        lambda: board.press("Rewind to 0"),
    ]
    for leave in ways:
        board.press("More")
        board.find(MENU)
        leave()
        board.wait_until_gone(MENU)
    board.wait_for_text(".status", "Generation 0")

    board.driver.execute_script("arguments[0].click()", board.find("button", "More"))
    board.find(MENU)
    board.click((3, 3))
    board.wait_until_gone(MENU)


def test_cells_are_copied_by_the_menu_and_the_keys_and_pasted(show):
    board = show()
    board.choose("Copy as RLE")
    board.wait_for_text(".toast", "Copied as RLE")
    assert sl.parse(clipboard(board)) == L

    board.click((3, 3))
    board.wait_for_cells(L | {(3, 3)})
    press_with_control(board, "c")
    assert sl.parse(clipboard(board)) == L | {(3, 3)}

    board.click((3, 3))
    press_with_control(board, "v")
    board.find(".placement")


def test_share_copies_a_link_that_opens_the_drawing(show, driver):
    board = show()
    board.click((3, 3))
    board.choose("Share")
    board.wait_for_text("dialog", "The link has been copied.")
    link = board.find("dialog textarea").get_property("value")
    assert clipboard(board) == link
    assert board.errors == []

    driver.get("about:blank")
    driver.get(link)
    WebKitBoard(driver).wait_for_cells(L | {(3, 3)})


def test_sharing_too_large_a_pattern_leaves_the_clipboard_alone(show):
    board = show(cells=sl.soup(300, 300, seed=1))
    board.choose("Copy as RLE")
    board.wait_for_text(".toast", "Copied as RLE")
    board.choose("Share")
    board.wait_for_text(".notice", "too large for a link")
    assert sl.parse(clipboard(board)) == sl.soup(300, 300, seed=1)


@in_both
def test_drawings_survive_a_reload(show, driver, kind):
    board = show(kind)
    board.click((3, 3))
    board.press("Step")
    later = {*sl.evolve(L), (-3, 3)}
    # No timer runs from here on, so only leaving or hiding the page can store the second drawing.
    driver.execute_script("window.setTimeout = () => 0")
    board.click((-3, 3))
    board.wait_for_cells(later)
    assert board.errors == []
    if kind == "embed":
        # As when a phone switches apps. A message sent during a reload would reach no holder.
        driver.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
        driver.switch_to.default_content()
        poll(lambda: "Gen=1" in driver.execute_script(STORED), "the second drawing to be stored")

    driver.refresh()
    board = board_in(driver, kind)
    board.wait_for_cells(L)
    board.press("Restore my changes")
    board.wait_for_cells(later)
    board.choose("Drawings")
    board.actions().click(board.find(".drawings .cards button:nth-child(2)")).perform()
    board.wait_for_text(".status", "Generation 0 Population 5 ")


def test_a_save_that_fails_shows_in_the_page(show, driver):
    """iOS sends no `beforeunload`, so nothing asks the reader as they leave."""
    board = show()
    driver.execute_script("Storage.prototype.setItem = () => { throw new DOMException('Full') }")
    board.click((3, 3))
    board.wait_for_text(".banner", "cannot store your changes")


@in_both
def test_hashlife_plays_a_pattern_of_millions_of_cells(show, kind):
    great = sl.evolve(sl.library["gosper glider gun"], 2**30)
    board = show(kind, great)
    board.press("Step")
    poll(lambda: board.generation == 2**30 + 1, "the step")
    later = sl.evolve(great, 1)
    assert f"Population {later.population}" in board.text(".status")
    board.click((-3, 4))
    population = later.population + (-1 if (-3, 4) in later else 1)
    board.wait_for_text(".status", f"Population {population}")
