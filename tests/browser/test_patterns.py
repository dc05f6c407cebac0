"""The patterns panel, and files in the page. Python's library and reader say what to expect."""

import gzip
import random

import pytest
from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import poll

import sparselife as sl

BLOCK = {(-8, 4), (-7, 4), (-8, 5), (-7, 5)}
# The library's glider about its middle cell, and the same after a quarter turn clockwise.
GLIDER = sl.library["glider"].moved(-1, 1)
TURNED = GLIDER.rotated(-1)
FILE = "#N Far\r\n#CXRLE Pos=500,-300 Gen=7\r\nx = 3, y = 2, rule = B03/S23\r\n3o$o!\r\n"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}

DROP = """(canvas, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    const init = { dataTransfer, bubbles: true, composed: true, cancelable: true };
    const isWelcome = !canvas.dispatchEvent(new DragEvent("dragover", init));
    if (isWelcome) canvas.dispatchEvent(new DragEvent("drop", init));
}"""

PASTE = """(canvas, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    canvas.focus();
    canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, composed: true }));
}"""


@pytest.fixture
def show(open_page):
    def show(cells=BLOCK, rule=None, context=CLIPBOARD, **traits):
        life = sl.Life(cells, rule, center=(0, 0), zoom=16, **traits)
        return Board(open_page(life, **context).locator(".sparselife"), zoom=16)

    return show


def drop(board, content, name="pattern.txt"):
    board.canvas.evaluate(DROP, [name, list(content)])


def from_menu(board, name):
    board.press("More")
    board.press(name)


def paste(board, text):
    board.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    board.canvas.press("ControlOrMeta+v")


def copied(board):
    return sl.parse(board.page.evaluate("navigator.clipboard.readText()"))


def downloaded(board):
    with board.page.expect_download() as download:
        from_menu(board, "Download")
    return sl.read(download.value.path())


def whole(pattern):
    return set(pattern), pattern.rule, pattern.generation, pattern.background


def in_hand(board):
    return board.root.get_by_role("group", name="Pattern to place")


def take(board, name):
    board.press(name)
    expect(in_hand(board)).to_contain_text(name)


def wait_for_preview(board, cells):
    def previewed():
        colours = zip(visible, board.colours(visible), strict=True)
        return {cell for cell, colour in colours if colour not in plain}

    visible, plain = board.visible(), {PALETTES["light"][name] for name in ("paper", "live")}
    poll(lambda: previewed() == set(cells), f"a preview of {sorted(cells)}")


class TestPanel:
    def test_search_shows_a_patterns_description_and_finder(self, show):
        board = show()
        board.press("Patterns")
        cards = board.root.get_by_role("group", name="Library").get_by_role("button")
        expect(cards).to_have_text(list(sl.library))
        search = board.root.get_by_role("textbox", name="Search patterns")
        search.press_sequentially("Acorn")
        expect(cards.first).to_have_text("acorn")
        board.wait_for_text(sl.library["acorn"].comments[0])
        board.wait_for_text(sl.library["acorn"].author)
        search.fill("<b>unicorn")
        board.wait_for_text("No pattern matches “<b>unicorn”")
        expect(board.button("Open as board")).to_be_hidden()

    def test_the_preview_follows_the_mouse_and_a_click_places_it(self, show):
        board = show(panel="patterns")
        take(board, "glider")
        board.press("Rotate")
        board.press("Flip")
        placed = TURNED.flipped("x").moved(4, -3)
        board.page.mouse.move(*board.pixel((4, -3)))
        wait_for_preview(board, placed)
        assert board.population == len(BLOCK)
        board.click((4, -3))
        board.wait_for_cells(placed | BLOCK)
        expect(in_hand(board)).to_be_hidden()

    def test_keys_alone_find_steer_place_and_cancel(self, show):
        board = show()
        keys = board.page.keyboard
        board.canvas.press("p")
        search = board.root.get_by_role("textbox", name="Search patterns")
        search.fill("glider")
        for key in ("Tab", "ArrowRight", "ArrowLeft", "Enter"):
            keys.press(key)
            board.next_frame()
        for key in ("r", "r", "f", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
            keys.press(key)
        placed = GLIDER.flipped("y").moved(2, -1) | BLOCK
        board.wait_for_cells(placed)
        search.press("Enter")
        wait_for_preview(board, GLIDER)
        keys.press("Escape")
        wait_for_preview(board, [])
        assert board.cells() == placed

    def test_a_finger_carries_the_pattern_on_a_phone(self, show):
        phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
        board = show(panel="patterns", context=phone)
        board.button("glider").tap()
        board.button("Rotate").tap()
        board.page.touchscreen.tap(*board.pixel((3, -2)))
        wait_for_preview(board, TURNED.moved(3, -2))
        touch = board.page.context.new_cdp_session(board.page)
        for kind, cells in [("Start", [(-5, -5)]), ("Move", [(-7, -4)]), ("End", [])]:
            points = [dict(zip("xy", board.pixel(cell), strict=True)) for cell in cells]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        wait_for_preview(board, TURNED.moved(1, -1))
        assert board.population == len(BLOCK)
        board.button("Place").tap()
        board.wait_for_cells(TURNED.moved(1, -1) | BLOCK)
        assert board.root.locator(".app").evaluate("app => app.scrollWidth <= app.clientWidth")

    def test_a_pattern_opens_under_its_own_rule(self, show):
        pattern = next(p for p in sl.library.values() if p.rule != sl.Rule("Life"))
        board = show(panel="patterns", generation=9)
        take(board, pattern.name)
        expect(in_hand(board)).to_contain_text(f"made for {pattern.rule}")
        board.press("Open as board")
        expect(in_hand(board)).to_be_hidden()
        assert whole(downloaded(board)) == whole(pattern)

    def test_a_pattern_over_the_edge_of_a_grid_stays_in_hand(self, show):
        board = show([], "B3/S23:P10,10", panel="patterns")
        take(board, "glider")
        board.click((4, 0))
        board.wait_for_text("outside the grid")
        assert board.population == 0
        board.click((3, 0))
        board.wait_for(population=5)


class TestFiles:
    def test_a_dropped_file_replaces_the_board_and_is_fitted(self, show):
        board = show(playing=True)
        drop(board, FILE.encode("utf-16"))
        board.wait_for(generation=7, population=4)
        board.center, board.zoom = (501.5, 300), 32
        assert board.colours([(500, 299), (501, 299)]) == [
            PALETTES["light"][name] for name in ("paper", "live")
        ]
        assert whole(downloaded(board)) == whole(sl.parse(FILE))

    def test_open_takes_a_file_of_many_edits_on_a_grid(self, show, tmp_path):
        pattern = sl.soup(150, 150, seed=1).replace(rule="B3/S23:T150,150")
        pattern.save(tmp_path / "soup.rle")
        board = show()
        with board.page.expect_file_chooser() as chooser:
            from_menu(board, "Open")
        chooser.value.set_files(tmp_path / "soup.rle")
        board.wait_for(population=pattern.population)
        assert whole(downloaded(board)) == whole(pattern)

    def test_a_refused_file_says_why_and_changes_nothing(self, show):
        board = show()
        for content, cause in [
            (b"x = 4, y = 1\n2o?o!", "<i>.rle was not opened. Line 2, column 3"),
            (gzip.compress(b"3o!")[:-9], "Its gzip data is damaged or cut short."),
            (b"#Life 1.06\n0 0\n", "To convert a file: sparselife run FILE -n 0 -o new.rle"),
            (b"..#\n#.#\n", "This page has no Python. Give it RLE, macrocell or rows of . and O"),
            (b"1000000000000o!", "1,000,000 cells. This page has no Python. Open it on"),
        ]:
            drop(board, content, "<i>.rle")
            board.wait_for_text(cause)
            assert board.population == len(BLOCK)


class TestClipboard:
    def test_copy_gives_the_board_as_rle_by_key_and_by_menu(self, show):
        board = show(rule="B36/S23")
        board.canvas.press("ControlOrMeta+c")
        board.wait_for_text("Copied")
        assert whole(copied(board)) == (BLOCK, sl.Rule("B36/S23"), 0, False)
        board.press("Step")
        from_menu(board, "Copy as RLE")
        poll(lambda: copied(board).generation == 1, "the second copy")

    def test_a_paste_opens_on_an_empty_board_and_is_placed_on_any_other(self, show):
        board = show([])
        paste(board, FILE)
        board.wait_for(generation=7, population=4)

        board = show()
        paste(board, "xp2_7")
        wait_for_preview(board, [(0, -1), (0, 0), (0, 1)])
        board.press("Place")
        board.wait_for_cells(BLOCK | {(0, -1), (0, 0), (0, 1)})
        from_menu(board, "Paste")
        board.press("Open instead")
        board.wait_for(population=3)

    def test_a_paste_that_names_no_rule_leaves_the_boards(self, show):
        board = show([], "B36/S23")
        paste(board, "OO\nOO\n")
        board.press("Place")
        assert downloaded(board).rule == sl.Rule("B36/S23")

    def test_a_text_field_keeps_its_own_paste(self, show):
        board = show(panel="patterns")
        board.page.evaluate("navigator.clipboard.writeText('toad')")
        search = board.root.get_by_role("textbox", name="Search patterns")
        search.press("ControlOrMeta+v")
        expect(search).to_have_value("toad")

    def test_the_panel_opens_a_file_a_paste_and_rle_in_its_search_box(self, show, tmp_path):
        board = show(panel="patterns")
        search = board.root.get_by_role("textbox", name="Search patterns")
        board.page.evaluate("text => navigator.clipboard.writeText(text)", FILE)
        search.press("ControlOrMeta+v")
        board.wait_for(generation=7, population=4)
        search.fill("x = 3, y = 3, rule = B3/S23 bo$2bo$3o!")
        board.wait_for(generation=0, population=5)
        expect(search).to_have_value("")
        board.press("Paste")
        expect(in_hand(board)).to_contain_text("Far")

        (tmp_path / "board.txt").write_text("OOO\nOOO\n", "utf-16")
        with board.page.expect_file_chooser() as chooser:
            board.press("Open")
        chooser.value.set_files(tmp_path / "board.txt")
        board.wait_for(population=6)
        drop(board, b"OOO\nOXO\n")
        board.wait_for_text("It is not plain RLE, plaintext or an apgcode")
        drop(board, b"x = 1, y = 1\n!\n#C [[ PASTE 3o! 4 4 ]]\n")
        board.wait_for_text("LifeViewer script")

    def test_a_sandboxed_frame_gets_text_to_select_and_a_box_to_paste_into(self, page):
        page.set_content(sl.Life(BLOCK).embed().html)
        board = Board(page.frame_locator("iframe").locator(".sparselife"))
        box = board.root.get_by_role("textbox", name="Pattern text")
        for command in ("Copy as RLE", "Download"):
            from_menu(board, command)
            expect(box).to_be_focused()
            selected = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
            assert sl.parse(selected) == BLOCK
            board.press("Close")
        from_menu(board, "Paste")
        box.fill("x = 3, y = 1\n3q!")
        board.press("Use this pattern")
        board.wait_for_text("Line 2, column 2")
        box.fill("3o!")
        board.press("Use this pattern")
        board.press("Open instead")
        board.wait_for(population=3)

        # The keys need no permission.
        board.canvas.press("ControlOrMeta+c")
        board.press("Clear")
        board.wait_for(population=0)
        board.canvas.press("ControlOrMeta+v")
        board.wait_for(population=3)


def test_with_a_kernel_every_format_opens(use_notebook, tmp_path):
    notebook = use_notebook(["import sparselife as sl; life = sl.Life('block'); life"])
    notebook.run(0)
    board = Board.shown(notebook, 0)

    drop(board, FILE.encode())
    notebook.wait_until(f"life.cells == sl.parse({FILE!r}) and life.generation == 7")
    board.canvas.press("ControlOrMeta+c")
    board.wait_for_text("Copied")

    # Comments that do not compress make this several messages long.
    path = tmp_path / "soup.mc.gz"
    padding = random.Random(0).randbytes(300_000).hex()
    soup = sl.soup(60, 40, seed=2).moved(9000, 0).replace(rule="B36/S23", comments=padding)
    path.write_bytes(gzip.compress(soup.to_text("macrocell").encode()))
    with board.page.expect_file_chooser() as chooser:
        from_menu(board, "Open")
    chooser.value.set_files(path)
    board.wait_for(population=soup.population)
    assert notebook.eval(f"life.cells == sl.read({str(path)!r}), life.rule_text") == [
        True,
        "B36/S23",
    ]
    board.follow(notebook)
    board.wait_for_cells(soup)

    drop(board, b"#Life 1.06\n1 2\n3 four\n")
    board.wait_for_text("Line 3")
    board.canvas.press("ControlOrMeta+v")
    board.press("Open instead")
    notebook.wait_until("life.population == 4")

    drop(board, b"9 9\n..#\n#.#\n.##\n")
    board.wait_for_text("'9 9' is not the size of the grid below it")
    # Python keeps a letter that the browser's decoding would lose.
    drop(board, "!Name: Café\n..O\nO.O\n.OO\n".encode("cp1252"))
    notebook.wait_until("life.population == 5 and life.cells.name == 'Café'")
    # Python reads a paste too, which is then placed, and leaves the board as it was.
    board.canvas.evaluate(PASTE, "0,0,0\n1,1,1\n")
    expect(in_hand(board)).to_be_visible()
    assert notebook.eval("life.population") == 5
    board.press("Open instead")
    notebook.wait_until("life.cells == {(0, -1), (1, -1), (2, -1)}")
    board.canvas.evaluate(PASTE, "Dear all")
    board.wait_for_text("Nothing was pasted. Line 1, column 1: 'Dear all' is in no format")
    assert notebook.errors == []
