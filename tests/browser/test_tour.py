"""A tour in the page: saved, and live."""

from support.board import Board
from support.lab import poll
from support.publishing import HOSTILE_NAME

import sparselife as sl

GLIDER = sl.library["glider"]
FAR = 10**9
TOUR = [
    {"caption": HOSTILE_NAME},
    {"caption": "Far later", "time": 4 * FAR, "center": (FAR, -FAR), "zoom": 10},
    {"caption": "Its tally. " * 20, "time": 0, "panel": "explain", "stage": "tally"},
    {"caption": "Seeds", "rule": "B2/S", "time": 2, "panel": None, "center": (0, 0)},
    {"caption": "Play", "playing": True},
]
# The widths of a cell in each frame from now on, from what is drawn along the middle row.
WATCH_ZOOM = """canvas => {
    window.widths = new Set();
    const watch = () => {
        const row = canvas.getContext("2d").getImageData(0, canvas.height / 2 - 3, canvas.width, 1);
        widths.add(row.data.filter((value, at) => at % 4 == 0 && value < 60).length);
        requestAnimationFrame(watch);
    };
    watch();
}"""


def wait_for_stop(board, index):
    caption = board.root.locator(".tour [aria-live=polite]")
    wanted = f"Stop {index + 1} of {len(TOUR)}. {TOUR[index]['caption']}"
    poll(lambda: caption.text_content() == wanted, wanted)


def walk_the_tour(board):
    page = board.page
    wait_for_stop(board, 0)
    height = board.root.locator(".tour").bounding_box()["height"]
    board.press("Next stop")
    board.wait_for(generation=4 * FAR)
    board.center, board.zoom = (FAR, -FAR), 10
    board.wait_for_cells({(x + FAR, y - FAR) for x, y in GLIDER})
    page.keyboard.press("PageDown")
    board.root.locator("button[aria-current=step]", has_text="tally").wait_for()
    assert board.root.locator(".tour").bounding_box()["height"] == height
    for _ in range(3):  # The last is past the end.
        page.keyboard.press("PageDown")
    wait_for_stop(board, 4)
    poll(lambda: board.generation > 2, "play")
    page.keyboard.press("PageUp")
    wait_for_stop(board, 3)
    board.center = (0, 0)
    board.wait_for_cells(sl.evolve(GLIDER, 2, rule="B2/S"))
    board.button("Play").wait_for()


def test_a_saved_page_its_copy_and_its_link_hold_the_tour(open_page, tmp_path):
    page = open_page(sl.Life(GLIDER, tour=TOUR))
    board = Board(page.locator("body"))
    walk_the_tour(board)
    assert page.evaluate("localStorage.length") == 0, "a stop was saved as the reader's draft"

    board.choose("Share")
    link = poll(board.root.locator("dialog textarea").input_value, "a link")
    page.keyboard.press("Escape")
    copy = board.download("Save a copy", tmp_path)
    for address in (copy.as_uri(), link):
        page.goto(address)
        wait_for_stop(board, 3)
        for _ in range(2):
            page.keyboard.press("PageUp")
        board.wait_for(generation=4 * FAR)


def test_the_camera_glides_unless_motion_is_reduced(open_page):
    tour = [{"caption": "Far", "zoom": 20}, {"caption": "Near", "zoom": 100}]
    page = open_page(sl.Life([(0, 0)], center=(0.5, 0.5), tour=tour))
    board = Board(page.locator("body"))
    # Each frame takes 100 ms, however busy the machine is.
    page.evaluate(
        "{ let now = performance.now(); performance.now = () => now; "
        "(function tick() { now += 100; requestAnimationFrame(tick) })() }"
    )
    board.canvas.evaluate(WATCH_ZOOM)
    page.keyboard.press("PageDown")
    page.wait_for_function("Math.max(...widths) >= 98")
    assert page.evaluate("[...widths].filter(width => 25 < width && width < 95).length") >= 3

    page.emulate_media(reduced_motion="reduce")
    page.evaluate("widths.clear()")
    page.keyboard.press("PageUp")
    page.wait_for_function("Math.min(...widths) <= 20")
    assert page.evaluate("[...widths].filter(width => 25 < width && width < 95)") == []


def test_a_live_board_and_python_go_through_the_tour_together(use_notebook):
    notebook = use_notebook(["import sparselife as sl; life = sl.Life('glider'); life"])
    notebook.run(0)
    board = Board.shown(notebook, 0)
    notebook.exec(f"life.tour = {TOUR!r}")
    walk_the_tour(board)
    notebook.wait_until("(life.tour_stop, life.generation, life.zoom) == (3, 2, 10)")
    notebook.exec("life.tour_stop = 1")
    wait_for_stop(board, 1)
    board.wait_for(generation=4 * FAR)
    notebook.exec("life.tour = []")
    board.root.locator(".tour").wait_for(state="hidden")
