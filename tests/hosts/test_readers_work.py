"""What a reader does to a published board is kept: in storage, a copy or a download."""

import re

import pytest
from playwright.sync_api import expect
from support.board import Board
from support.drawings import bring_back, cards, expect_drawings
from support.lab import poll
from support.publishing import (
    HOSTILE_NAME,
    OLD_EMBED,
    L,
    embedded,
    needs_reveal,
    small_board,
    write_deck,
)

import sparselife as sl

RESTORE = "Restore my changes"
AT_RISK = "cannot store your changes"
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError") }
})"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.setItem(size, "x".repeat(size)) } catch {}
    }
}"""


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


def records(page):
    return sorted(page.evaluate("Object.entries(localStorage)"))


def stored(board, action):
    before = records(board.page)
    action()
    poll(lambda: records(board.page) != before, "the storage to change")


def draw(board, cell):
    stored(board, lambda: board.click(cell))


@pytest.fixture(params=["file", "embed", "module"])
def visit(request, page, tmp_path):
    """`visit(tab)` loads one published board, or loads it again, and returns it."""
    kind, errors = request.param, []
    if kind == "file":
        small_board().save(tmp_path / "index.html")
    elif kind == "embed":
        (tmp_path / "index.html").write_text(
            f"<!doctype html>{small_board().embed().html}", "utf-8"
        )
    else:
        small_board(theme="light").save(tmp_path / "board.mjs")
        (tmp_path / "index.html").write_text(MYST)
    page.context.on("weberror", lambda error: errors.append(error.error))
    page.context.route(
        "**/book/*", lambda r: r.fulfill(path=tmp_path / r.request.url.split("/")[-1])
    )

    def visit(tab=page):
        tab.goto("http://localhost/book/index.html")
        if kind == "embed":
            expect(embedded(tab)).to_have_attribute("style", "height: auto;")
        board = Board(embedded(tab) if kind == "embed" else tab.locator(".sparselife"))
        board.wait_for_cells(L)
        return board

    yield visit
    assert errors == []


def test_only_edits_are_stored(open_page):
    page = open_page(small_board("block"))
    board = Board(page.locator("body"))
    for name in ("Step", "Zoom in", "Zoom out", "Reset", "Undo"):
        board.press(name)
    expect_drawings(board, [])
    assert records(page) == []
    draw(board, (5, 5))
    before = records(page)
    board.press("Back")
    board.wait_for(generation=0, population=4)
    page.reload()
    assert records(page) == before
    board.press(RESTORE)
    board.wait_for(generation=1, population=5)


def test_a_restored_drawing_outlasts_undo_and_clear(visit):
    draw(visit(), (5, 3))
    for accident in ("Undo", "Clear"):
        board = visit()
        board.press(RESTORE)
        board.wait_for_cells([*L, (5, 3)])
        board.press(accident)
        board.wait_for_cells(L if accident == "Undo" else [])
    board = visit()
    board.press(RESTORE)
    board.wait_for_cells([*L, (5, 3)])


def test_a_click_before_restore_hides_no_drawing(visit):
    board = visit()
    draw(board, (5, 3))
    draw(board, (6, 3))
    board = visit()
    board.button(RESTORE).wait_for()
    draw(board, (-5, 3))
    board.press(RESTORE)
    board.wait_for_cells([*L, (5, 3), (6, 3)])

    board = visit()
    board.button(RESTORE).wait_for()
    draw(board, (-6, 3))
    board = visit()
    board.press("Show all drawings")
    expect(cards(board)).to_have_text([re.compile(f"Population {n} ") for n in (5, 6, 5)])
    cards(board).nth(1).click()
    board.wait_for(population=6)
    expect(board.button(RESTORE)).to_have_count(0)


def test_two_tabs_pool_their_drawings_and_each_restores_its_own(visit, page):
    other_tab = page.context.new_page()
    one, other = visit(), visit(other_tab)
    draw(one, (5, 3))
    draw(other, (-5, 3))
    draw(other, (-6, 3))
    draw(one, (6, 3))
    draw(one, (7, 3))
    expect_drawings(other, [(0, 7), (0, 6)])
    other = visit(other_tab)
    other.press(RESTORE)
    other.wait_for_cells([*L, (-5, 3), (-6, 3)])
    one = visit()
    one.press(RESTORE)
    one.wait_for_cells([*L, (5, 3), (6, 3), (7, 3)])


def test_a_stray_click_after_play_and_open_as_board_cost_no_drawing(open_page):
    page = open_page(small_board())
    board = Board(page.locator("body"))
    draw(board, (5, 5))
    board.press("Step")
    draw(board, (-5, 5))
    board.press("Patterns")
    board.root.get_by_label("Search patterns").fill("pulsar")
    stored(board, lambda: board.press("Open as board"))
    page.reload()
    expect_drawings(board, [(0, 48), (1, 5), (0, 5)])
    bring_back(board, 2)
    board.wait_for(generation=0, population=5)


def test_restore_shows_a_pattern_that_was_opened_or_brought_back(open_page):
    page = open_page(small_board(center=(500, 500)))
    board = Board(page.locator("body"), center=(1, 0), zoom=32)
    block = sl.Pattern("block")
    board.press("Patterns")
    board.root.get_by_label("Search patterns").fill("block")
    stored(board, lambda: board.press("Open as board"))
    page.reload()
    board.press(RESTORE)
    board.wait_for_cells(block)
    page.reload()
    stored(board, lambda: bring_back(board, 0))
    page.reload()
    board.press(RESTORE)
    board.wait_for_cells(block)


def test_browsing_a_gallery_stores_nothing_and_keeps_the_drawing(open_page):
    page = open_page(sl.search(6, rule="HighLife", size=8, seed=3))
    board = Board(page.locator("main"))
    board.press("Clear")
    stored(board, lambda: board.canvas.click())
    for find in page.get_by_role("group", name="Finds").get_by_role("button").all():
        find.click()
    expect_drawings(board, [(0, 1)])
    stored(board, lambda: board.press("Random soup"))
    page.reload()
    bring_back(board, 1)
    board.wait_for(generation=0, population=1)


def test_a_hidden_offer_stays_hidden_and_deleting_takes_two_presses(visit, page):
    draw(visit(), (5, 3))
    board = visit()
    stored(board, lambda: board.press("Hide this"))
    board = visit()
    expect_drawings(board, [(0, 5)])
    assert board.button(RESTORE).count() == 0
    board.choose("Drawings")
    board.button("Delete all").dblclick()
    expect(cards(board)).to_have_count(1)
    board.press("Delete all")
    board.press("Delete them")
    board.wait_for_text("No drawings yet")
    assert not any("rle" in text for _, text in records(page))


def test_the_offer_is_not_printed(visit, page):
    draw(visit(), (5, 3))
    offer = visit().root.get_by_text("You changed this board")
    expect(offer).to_be_visible()
    page.emulate_media(media="print")
    expect(offer).to_be_hidden()


@needs_reveal
def test_a_slide_makes_no_offer_but_has_the_drawing(page, tmp_path):
    deck = write_deck(tmp_path / "deck.html", [small_board().embed().html])
    page.goto(deck)
    draw(Board(embedded(page)), (5, 3))
    page.reload()
    board = Board(embedded(page))
    expect_drawings(board, [(0, 5)])
    assert board.root.locator(".banner").count() == 0


def test_a_full_storage_is_shown_and_loses_no_older_drawing(visit, page):
    draw(visit(), (5, 3))
    page.evaluate(FILL_STORAGE)
    board = visit()
    board.button(RESTORE).wait_for()
    board.press("Random soup")
    board.wait_for_text(AT_RISK)
    page.on("dialog", lambda dialog: dialog.accept())
    expect_drawings(visit(), [(0, 5)])


def test_each_board_gets_its_own_draft_though_the_author_republishes(publish):
    boards = publish(small_board(), small_board(), small_board("block"))
    draw(boards[1], (4, 2))
    draw(boards[2], (5, 2))

    new, first, twin, block = publish(
        small_board("glider"), small_board(), small_board(), small_board("block")
    )
    twin.press(RESTORE)
    twin.wait_for_cells([*L, (4, 2)])
    block.button(RESTORE).wait_for()
    assert new.button(RESTORE).count() == first.button(RESTORE).count() == 0

    *_, changed = publish(small_board(), small_board(), small_board("blinker"))
    changed.wait_for_cells(sl.Pattern("blinker"))
    changed.press(RESTORE)
    changed.wait_for_cells([*sl.Pattern("block"), (5, 2)])


@pytest.mark.parametrize("old", [0, 1], ids=["old first", "old last"])
def test_an_embed_of_release_0_1_0_shares_a_document_with_a_new_one(publish, old):
    boards = [small_board()]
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
        [board] = publish(small_board())
    else:
        small_board().save(tmp_path / "board.html")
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
    page.set_content(
        small_board().embed().html.replace('<script type="module">', '<script type="x">')
    )
    board = Board(page.frame_locator("iframe").locator("body"))
    board.click((4, 2))
    board.wait_for_text(AT_RISK)


def test_a_copy_of_a_copy_opens_as_the_board_stood(open_page, tmp_path):
    far = 2**52 - 100
    cells = sl.Pattern([*L, (far, far), (-far, -far)], name=HOSTILE_NAME)
    made = small_board(cells, rule="B0123478/S01234678", theme="dark")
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
    small_board(sl.Pattern(L, **words)).save(tmp_path / "wöche 1.html")
    page.goto((tmp_path / "wöche 1.html").as_uri())
    board = Board(page.locator("body"))
    board.press("Step")
    board.click((5, 5))
    board.press("Step")
    edited = sl.evolve(L) | {(5, 5)}
    comments = ("Edited from Ell, by Ana.", *words["comments"])
    edited_words = {"name": "", "author": "", "comments": comments}
    for command, name, cells in [
        ("Download as drawn", "wöche 1.rle", set(L)),
        ("Download last edit", "wöche 1-generation-1.rle", edited),
        ("Download", "wöche 1-generation-2.rle", sl.evolve(edited)),
    ]:
        path = board.download(command, tmp_path)
        got = sl.read(path)
        assert (path.name, got) == (name, cells)
        wanted = words if command == "Download as drawn" else edited_words
        assert {word: getattr(got, word) for word in words} == wanted


# What MyST's theme does with the directive's module.
MYST = """<!doctype html><html class="dark"><div></div><script type="module">
const el = document.createElement("div");
document.querySelector("div").attachShadow({ mode: "open" }).append(el);
window.remove = await (await import("./board.mjs")).default.render({ model: {}, el });
</script>"""


def test_a_module_shows_the_board_with_no_kernel_and_keeps_drafts(page, tmp_path):
    small_board().save(tmp_path / "board.mjs")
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
