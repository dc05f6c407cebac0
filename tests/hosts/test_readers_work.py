"""What a reader does to a published board is kept: as a draft, a link, a copy or a download."""

import base64
import gzip
import json

import pytest
from playwright.sync_api import expect
from support.board import Board
from support.lab import poll
from support.publishing import HOSTILE_NAME, OLD_EMBED, L, embedded

import sparselife as sl

RESTORE = "Restore my changes"
AT_RISK = "cannot store your changes"
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError") }
})"""


def life(cells=L, **options):
    return sl.Life(cells, **{"center": (0, 0), "zoom": 20, "height": 200} | options)


@pytest.fixture
def publish(page, tmp_path):
    """`publish(*boards)` writes the same document again, opens it, and returns its boards."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))

    def publish(*boards):
        path = tmp_path / "document.html"
        markup = (board if isinstance(board, str) else board.embed().html for board in boards)
        path.write_text(f'<!doctype html><meta charset="utf-8"><body>{"".join(markup)}', "utf-8")
        page.goto(path.as_uri())
        for index in range(len(boards)):
            expect(embedded(page, index)).to_have_attribute("style", "height: auto;")
        return [Board(embedded(page, index)) for index in range(len(boards))]

    yield publish
    assert errors == []


def drafts(page):
    return sorted(page.evaluate("Object.entries(localStorage)"))


def stored(board, action):
    before = drafts(board.page)
    action()
    poll(lambda: drafts(board.page) != before, "the drafts to change")


def draw(board, cell):
    stored(board, lambda: board.click(cell))


def test_only_edits_are_stored_and_a_later_visit_never_overwrites_them(open_page):
    page = open_page(life())
    board = Board(page.locator("body"))
    for name in ("Step", "Zoom in", "Zoom out", "Reset"):
        board.press(name)
    draw(board, (5, 5))
    stored(board, lambda: board.press("Undo"))
    assert drafts(page) == []
    draw(board, (6, 6))

    page.reload()
    board.wait_for_cells(L)
    draw(board, (7, 7))
    page.reload()
    stored(board, lambda: board.press("Discard"))
    stored(board, lambda: board.press(RESTORE))
    board.wait_for_cells([*L, (6, 6)])
    assert len(drafts(page)) == 1
    board.press("Undo")
    board.wait_for_cells(L)


def test_looking_back_past_an_edit_keeps_its_draft(open_page):
    page = open_page(life("block"))
    board = Board(page.locator("body"))
    board.press("Step")
    draw(board, (5, 5))
    board.press("Back")
    board.wait_for(generation=0, population=4)
    page.reload()
    board.press(RESTORE)
    board.wait_for(generation=1, population=5)


def test_a_stray_click_after_play_does_not_cost_the_drawing(open_page):
    page = open_page(life())
    board = Board(page.locator("body"))
    draw(board, (5, 5))
    board.press("Step")
    draw(board, (-5, 5))
    page.reload()
    board.press("Restore as first drawn")
    board.wait_for_cells([*L, (5, 5)])


def test_each_board_gets_its_own_draft_though_the_author_republishes(publish):
    boards = publish(life(), life(), life("block"))
    draw(boards[1], (4, 2))
    draw(boards[2], (5, 2))

    new, first, twin, block = publish(life("glider"), life(), life(), life("block"))
    twin.press(RESTORE)
    twin.wait_for_cells([*L, (4, 2)])
    block.button(RESTORE).wait_for()
    assert new.button(RESTORE).count() == first.button(RESTORE).count() == 0

    *_, changed = publish(life(), life(), life("blinker"))
    changed.wait_for_cells(sl.Pattern("blinker"))
    changed.press(RESTORE)
    changed.wait_for_cells([*sl.Pattern("block"), (5, 2)])


@pytest.mark.parametrize("old", [0, 1], ids=["old first", "old last"])
def test_an_embed_of_release_0_1_0_shares_a_document_with_a_new_one(publish, old):
    boards = [life()]
    boards.insert(old, OLD_EMBED)
    draw(publish(*boards)[1 - old], (4, 2))
    shown = publish(*boards)
    shown[1 - old].press(RESTORE)
    shown[1 - old].wait_for(population=5)
    shown[old].press("Step")
    shown[old].wait_for(generation=1)


@pytest.mark.parametrize("kind", ["file", "embed"])
def test_without_storage_it_warns_and_asks_before_leaving(page, publish, tmp_path, kind):
    page.add_init_script(DENY_STORAGE)
    if kind == "embed":
        [board] = publish(life())
    else:
        life().save(tmp_path / "board.html")
        page.goto((tmp_path / "board.html").as_uri())
        board = Board(page.locator("body"))
    board.press("Step")
    board.wait_for(generation=1)
    assert board.root.get_by_text(AT_RISK).count() == 0
    board.click((4, 2))
    board.wait_for_text(AT_RISK)
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()


def test_an_embed_whose_holder_was_stripped_warns(page):
    page.set_content(life().embed().html.replace('<script type="module">', '<script type="x">'))
    board = Board(page.frame_locator("iframe").locator("body"))
    board.click((4, 2))
    board.wait_for_text(AT_RISK)


def link_of(board):
    board.choose("Share")
    link = board.root.get_by_role("textbox", name="Link").input_value()
    board.press("Close")
    return link


def test_a_link_holds_the_pattern_rule_and_view_and_opens_in_the_same_tab(open_page, tmp_path):
    page = open_page(life())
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


def test_a_pattern_too_large_for_a_link_says_so(open_page):
    board = Board(open_page(sl.Life(sl.soup(300, 300, seed=1))).locator("body"))
    board.choose("Share")
    board.wait_for_text("too large for a link")


def test_a_strangers_link_is_checked(open_page):
    page = open_page(life())
    address, board = page.url, Board(page.locator("body"))

    def fragment(rle, **view):
        packed = gzip.compress(json.dumps({"rle": rle, "view": view}).encode())
        return base64.urlsafe_b64encode(packed).decode()

    def follow(text):
        page.goto("about:blank")
        page.goto(f"{address}#board={text}")

    too_long = fragment(f"#C {'a' * 10**7}\n3o!")
    for text in (fragment("3o!")[:-9], "%%", fragment("9999999999o!"), fragment("q"), too_long):
        follow(text)
        board.wait_for_text("This link is damaged")
        board.wait_for_cells(L)

    view = {"zoom": -1, "center": [0, "x"], "panel": "constructor", "editable": False}
    follow(fragment(f"#N {HOSTILE_NAME}\n3o!", **view))
    board.wait_for_cells([(0, 0), (1, 0), (2, 0)])
    board.click((5, 5))
    board.wait_for(population=4)
    assert page.locator("img").count() == 0


def test_a_copy_of_a_copy_opens_as_the_board_stood(open_page, tmp_path):
    far = 2**52 - 100
    cells = sl.Pattern([*L, (far, far), (-far, -far)], name=HOSTILE_NAME)
    made = life(cells, rule="B0123478/S01234678", theme="dark")
    made.label((0, 0), HOSTILE_NAME[:40])
    page = open_page(made)
    board = Board(page.locator("body"))
    board.click((4, 2))
    board.press("Step")
    for _ in range(2):
        page.goto(board.download("Save a copy", tmp_path).as_uri())
        board.wait_for(generation=1)
    assert (page.title(), page.locator(".sparselife").count()) == (HOSTILE_NAME, 1)
    made.toggle(4, 2)
    got, wanted = sl.read(board.download("Download", tmp_path)), sl.evolve(made.cells)
    assert (got, got.background, got.rule) == (wanted, True, wanted.rule)
    board.press("Reset")
    board.wait_for(generation=0, population=7)


def test_downloads_are_named_after_the_page_and_keep_the_patterns_words(page, tmp_path):
    words = {"name": "Ell", "author": "Ana", "comments": ("First", "", "Third")}
    life(sl.Pattern(L, **words)).save(tmp_path / "wöche 1.html")
    page.goto((tmp_path / "wöche 1.html").as_uri())
    board = Board(page.locator("body"))
    board.press("Step")
    board.click((5, 5))
    board.press("Step")
    edited = sl.evolve(L) | {(5, 5)}
    for command, name, cells in [
        ("Download as drawn", "wöche 1.rle", set(L)),
        ("Download last edit", "wöche 1-generation-1.rle", edited),
        ("Download", "wöche 1-generation-2.rle", sl.evolve(edited)),
    ]:
        path = board.download(command, tmp_path)
        got = sl.read(path)
        assert (path.name, got) == (name, cells)
        assert {word: getattr(got, word) for word in words} == words


# What MyST's theme does with the directive's module.
MYST = """<!doctype html><html class="dark"><div></div><script type="module">
const el = document.createElement("div");
document.querySelector("div").attachShadow({ mode: "open" }).append(el);
window.remove = await (await import("./board.mjs")).default.render({ model: {}, el });
</script>"""


def test_a_module_shows_the_board_with_no_kernel_and_keeps_drafts(page, tmp_path):
    life().save(tmp_path / "board.mjs")
    (tmp_path / "index.html").write_text(MYST)
    page.route("**/book/*", lambda r: r.fulfill(path=tmp_path / r.request.url.split("/")[-1]))
    page.goto("http://localhost/book/index.html")
    board = Board(page.locator(".sparselife"))
    board.wait_for_cells(L, "dark")
    draw(board, (4, 2))
    page.reload()
    board.press(RESTORE)
    board.wait_for(population=5)
    copy = board.download("Save a copy", tmp_path)
    page.evaluate("window.remove()")
    assert board.root.count() == 0
    page.goto(copy.as_uri())
    board.wait_for(population=5)
