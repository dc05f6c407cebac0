"""A Share link holds a published board, and the edits that led to it."""

import base64
import gzip
import json

from support.board import Board
from support.links import link_of
from support.publishing import HOSTILE_NAME, L, small_board

import sparselife as sl


def test_a_link_holds_the_pattern_rule_and_view_and_opens_in_the_same_tab(open_page, tmp_path):
    page = open_page(small_board())
    board = Board(page.locator("body"))
    board.root.get_by_label("Rule text").fill("B36/S23:T40,30")
    board.click((1, 1))
    for name in ("Step", "Zoom in"):
        board.press(name)
    link = link_of(board)
    board.press("Clear")
    board.press("Zoom out")
    with page.expect_event("load"):
        page.evaluate("link => { location.href = link }", link)
    board.zoom = 40
    wanted = sl.evolve([*L, (1, 1)], rule="B36/S23:T40,30")
    board.wait_for_cells(wanted)
    got = sl.read(board.download("Download", tmp_path))
    assert (got, got.rule, got.generation) == (wanted, wanted.rule, 1)


def follow_link(board):
    link = link_of(board)
    board.page.goto("about:blank")
    board.page.goto(link)


def test_a_link_made_after_play_rewinds_through_each_edit_to_the_drawing(open_page):
    board = Board(open_page(small_board()).locator("body"))
    board.click((1, 1))
    board.press("Step")
    board.click((5, 5))
    board.press("Step")
    follow_link(board)
    drawn = sl.Pattern([*L, (1, 1)])
    edited = sl.evolve(drawn) | {(5, 5)}
    board.wait_for_cells(sl.evolve(edited))
    board.press("Back")
    board.wait_for_cells(edited)
    board.choose("Rewind to 0")
    board.wait_for_cells(drawn)


def test_a_link_with_no_room_for_every_edit_holds_the_first_drawing(open_page):
    soup = sl.soup(120, 120, seed=1)
    board = Board(open_page(small_board(soup)).locator("body"))
    for x in range(4):
        board.press("Step")
        board.click((x, 0))
    follow_link(board)
    board.wait_for(generation=4)
    board.choose("Rewind to 0")
    board.wait_for(generation=0, population=len(soup))


def test_a_link_with_no_room_for_the_drawing_says_so(open_page):
    # Nothing survives under this rule.
    board = Board(open_page(small_board(sl.soup(300, 300, seed=1), rule="B/S")).locator("body"))
    board.press("Step")
    assert "#board=" in link_of(board)
    board.wait_for_text("no room for generation 0")


def test_a_pattern_too_large_for_a_link_says_so(open_page):
    board = Board(open_page(sl.Life(sl.soup(300, 300, seed=1))).locator("body"))
    board.choose("Share")
    board.wait_for_text("too large for a link")


def test_a_strangers_link_is_checked(open_page):
    page = open_page(small_board())
    address, board = page.url, Board(page.locator("body"))

    def fragment(rle, edits=(), **view):
        packed = gzip.compress(json.dumps({"rle": rle, "view": view, "edits": edits}).encode())
        return base64.urlsafe_b64encode(packed).decode()

    def follow(text):
        page.goto("about:blank")
        page.goto(f"{address}#board={text}")

    too_long = fragment(f"#C {'a' * 10**7}\n3o!")
    damaged = [fragment("3o!")[:-9], "%%", fragment("9999999999o!"), fragment("q"), too_long]
    too_many_cells = [f"#CXRLE Gen={n}\n400000o!" for n in range(3)]
    for edits in (too_many_cells, ["o!", "o!"], ["#CXRLE Gen=10\no!"], ["o!"] * 101, "o!", [7]):
        damaged.append(fragment("#CXRLE Gen=9\n3o!", edits))
    for text in damaged:
        follow(text)
        board.wait_for_text("This link is damaged")
        board.wait_for_cells(L)

    view = {"zoom": -1, "center": [0, "x"], "panel": "constructor", "editable": False}
    follow(fragment(f"#N {HOSTILE_NAME}\n3o!", **view))
    board.wait_for_cells([(0, 0), (1, 0), (2, 0)])
    board.click((5, 5))
    board.wait_for(population=4)
    assert page.locator("img").count() == 0
