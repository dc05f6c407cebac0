"""The explainer, in a saved page with no kernel, and from Python in JupyterLab."""

import pytest
from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.publishing import REVEAL, needs_reveal

import sparselife as sl

LIGHT = PALETTES["light"]
L_VIEW = {"center": (1.5, 0.5), "zoom": 48}

# Records each text that the canvas draws, with its font's size in pixels.
WATCH_TEXT = """() => {
    window.drawn = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        drawn.push([text, Number(/([\\d.]+)px/.exec(this.font)[1])]);
        fillText.call(this, text, ...rest);
    };
}"""
SMALLEST_TYPE = """app => Math.min(...[...app.querySelectorAll("*")]
    .filter(e => e.checkVisibility())
    .filter(e => e.type === "text" || [...e.childNodes].some(n => n.data?.trim()))
    .map(e => parseFloat(getComputedStyle(e).fontSize)))"""
# Records the counts that the canvas last drew whole, clear of the strips that hold the axis labels.
WATCH_COUNTS = """() => {
    window.counts = [];
    const { fillText, fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most) {
        const [side, { width, height }] = [most / 0.84, this.canvas];
        const box = { left: x - side / 2, right: x + side / 2, top: y - 0.65 * side };
        box.bottom = box.top + side;
        if (box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height)
            counts.push({ text, ...box });
        fillText.call(this, text, x, y, most);
    };
    CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
        const isClear = (c) => c.left >= x + width || c.bottom <= y;
        if (x === 0 && width > 4 && height > 4) counts = counts.filter(isClear);
        fillRect.call(this, x, y, width, height);
    };
}"""
ENTRIES_IN_SIGHT = """list => [...list.children].filter((entry) => {
    const [outer, inner] = [list, entry].map((e) => e.getBoundingClientRect());
    return inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2;
}).length"""


@pytest.fixture
def explain(open_page):
    def explain(cells="L", rule=None, context=None, **traits):
        life = sl.explain(cells, rule, **(L_VIEW | traits))
        page = open_page(life, reduced_motion="reduce", **(context or {}))
        board = Board(page.locator(".sparselife"), life.center, life.zoom)
        board.canvas.focus()
        return board

    return explain


def stage(board):
    return board.root.locator(".rail [aria-current]")


def entries(board):
    return board.root.locator(".value li")


def shown(board):
    """All that a class would see of the explainer."""
    board.next_frame()
    texts = [board.root.locator(part).inner_text() for part in (".source", ".caption", ".status")]
    return stage(board).text_content(), *texts, board.canvas.evaluate("c => c.toDataURL()")


def press(board, key, times=1):
    for _ in range(times):
        board.page.keyboard.press(key)


def corner_colour(board, cell):
    """A cell's fill, clear of its digit, dots and signs."""
    return board.colours([(cell[0] - 0.37, cell[1] - 0.37)])[0]


def test_seven_clicks_explain_the_l_and_page_up_retraces_them(explain):
    board = explain()
    seen = [shown(board)]
    for _ in range(7):
        press(board, "PageDown")
        seen.append(shown(board))
    names = ["population 4", *["expand 36"] * 4, "tally 18", "select 4", "next 4"]
    assert [view[0] for view in seen] == names
    assert len({view[-1] for view in seen}) == 8
    for landed in (1, 2, 3, 4):
        assert f"entries: {9 * landed} in the list" in seen[landed][1]
    for expected in reversed(seen[:-1]):
        press(board, "PageUp")
        assert shown(board) == expected


def test_going_on_explains_the_next_generation_and_comes_back(explain):
    board = explain(stage="next")
    board.wait_for_cells(sl.evolve("L"))
    at_the_end = shown(board)
    press(board, "PageDown")
    expect(stage(board)).to_have_text("population 4")
    assert board.generation == 1
    press(board, "PageUp")
    assert shown(board) == at_the_end


def test_select_marks_each_fate_beside_the_real_source(explain):
    board = explain(stage="select")
    running = board.root.locator(".running")
    expect(running).to_have_text("if count == 3 or (count == 4 and cell in population)")
    expect(entries(board)).to_have_text(["(0, 1): 3", "(0, 0): 3", "(1, 0): 4", "(1, -1): 3"])
    board.wait_for_text("1 is born (+), 3 survive and 1 dies (×)")
    fills = [corner_colour(board, cell) for cell in [(1, -1), (0, 0), (2, 0)]]
    assert fills == [LIGHT["born"], LIGHT["live"], LIGHT["paper"]]


def test_what_if_keeps_the_stage_for_another_cell_or_rule(explain):
    board = explain(stage="select")
    board.click((0, 1))
    expect(entries(board)).to_have_text(["(1, 1): 3", "(1, 0): 3", "(1, -1): 3"])
    field = board.root.get_by_role("textbox", name="Rule text")
    field.fill("Seeds")
    field.press("Enter")
    expect(board.root.locator(".running")).to_have_text("if count == 2 and cell not in population")
    expect(stage(board)).to_have_text("select 4")


def test_any_cell_can_be_asked_why_and_entries_point_both_ways(explain):
    board = explain(stage="expand")
    board.press("Ask why")
    board.click((1, 1))
    board.page.mouse.move(0, 0)
    board.wait_for_text("(1, 1) was stamped 4 times but is not alive, so it stays dead.")
    expect(board.root.locator(".pointed")).to_have_text(["(1, 1)"] * 4)
    assert board.population == 4

    edge = [(-1 - 0.46, 2)]
    assert board.colours(edge) != [LIGHT["born"]]
    entries(board).first.hover()
    board.wait_for_text("(-1, 2) was stamped once")
    assert board.colours(edge) == [LIGHT["born"]]

    board.page.mouse.move(0, 0)
    for key in ("Enter", "ArrowDown"):
        board.canvas.press(key)
    board.wait_for_text("(1, 0) was stamped 4 times and is alive, so it survives.")


def test_a_prediction_is_marked_with_reasons(explain):
    board = explain(stage="select")
    board.press("Predict")
    expect(board.root.locator(".rail b")).to_have_text(["4", "36", "18", "?", "?"])
    for cell in [(0, 0), (0, 1), (1, 0), (1, 1), (3, 0), (3, 0)]:
        board.click(cell)
    board.wait_for_text("Marked: 4.")
    board.press("Ask why")
    board.next_frame()
    assert board.colours([(1, 1)]) == [LIGHT["born"]]
    board.press("Predict")
    board.wait_for_text("Marked: 4.")
    assert "stamped" not in board.root.locator(".narration").inner_text()
    press(board, "PageDown")
    board.wait_for_text("3 right, 1 missed and 1 extra.")
    why = sl.trace("L").why
    expect(board.root.locator(".verdicts li")).to_have_text(
        [f"! Missed {why((1, -1))}", f"× Extra {why((1, 1))}"]
        + [f"✓ Right {why(cell)}" for cell in [(0, 1), (0, 0), (1, 0)]]
    )
    board.click((3, 1))
    board.wait_for_text("3 right, 1 missed and 1 extra.")
    assert board.population == 4
    board.press("Clear marks")
    board.wait_for_text("Marked: 0.")


def test_the_answer_is_kept_until_select_and_a_click_at_next_changes_what_is_shown(explain):
    board = explain()
    board.page.mouse.move(*board.pixel((1, -1)))
    board.next_frame()
    expect(board.root.locator(".rail b")).to_have_text(["4", "36", "18", "?", "?"])
    assert "born" not in board.root.locator(".narration").inner_text()
    press(board, "PageDown", 7)
    expect(board.root.locator(".rail b")).to_have_text(["4", "36", "18", "4", "4"])
    board.click((1, -1))
    board.wait_for_cells(set(sl.evolve("L")) - {(1, -1)})
    assert board.generation == 1
    board.press("Undo")
    board.wait_for_cells(sl.library["L"])


def test_closing_puts_the_view_back(open_page):
    life = sl.Life("glider", center=(4, 2), zoom=12)
    board = Board(open_page(life).locator(".sparselife"), life.center, life.zoom)
    board.press("Explain")
    board.press("Continue")
    board.press("Zoom in")
    board.press("Explain")
    board.wait_for_cells(life.cells)


def test_bits_show_the_weights_and_the_tables(explain):
    board = explain()
    board.press("Bits")
    board.page.evaluate(WATCH_TEXT)
    press(board, "PageDown")
    board.wait_for_text("Stamp 1 of 4")
    drawn = [text for text, _ in board.page.evaluate("drawn")]
    assert "128 64 32 16 0 8 4 2 1" in " ".join(drawn)
    press(board, "PageDown", 5)
    expect(board.root.locator(".running")).to_have_text("if rule[cell in population, neighbours]")
    expect(entries(board).first).to_have_text("(0, 1): 192")


def test_a_positional_rule_opens_on_bits_and_b0_tells_of_the_background(explain):
    board = explain(rule=sl.Rule("B3/S23").with_entry(False, 1, True))
    expect(board.button("Bits")).to_have_attribute("aria-pressed", "true")
    expect(board.button("Counts")).to_be_disabled()

    board = explain(rule="B0/S", stage="select")
    board.wait_for_text("the whole background comes alive")
    press(board, "PageDown", 2)
    board.wait_for_text("has a live background, so we list its 18 dead cells")
    board.root.get_by_label("Stages").get_by_role("button", name="select").click()
    board.wait_for_text("the whole background dies")


def test_a_big_population_skips_to_the_end_of_expand(explain):
    soup = sl.soup(400, 400, seed=1)
    board = explain(soup)
    press(board, "PageDown")
    board.wait_for_text(f"Stamp 1 of {len(soup)}: {next(iter(soup))}")
    board.press("Stamp all")
    board.wait_for_text(f"{9 * len(soup)} entries in all")
    assert entries(board).count() < 200
    press(board, "PageDown", 2)
    expect(stage(board)).to_have_text(f"select {len(sl.evolve(soup))}")


@pytest.mark.parametrize(
    ("width", "height", "denied"), [(1024, 768, False), (1920, 1080, False), (1024, 768, True)]
)
def test_the_hall_layout_can_be_read_from_the_back(explain, width, height, denied):
    board = explain(context={"viewport": {"width": width, "height": height}})
    page, app = board.page, board.root.locator(".app")
    if denied:
        page.evaluate("() => { Element.prototype.requestFullscreen = () => Promise.reject() }")
    board.press("Full screen")
    page.wait_for_function("denied => denied || document.fullscreenElement", arg=denied)
    expect(app).to_have_css("font-size", "24px")
    board.next_frame()
    page.evaluate(WATCH_TEXT)
    for _ in range(7):
        press(board, "PageDown")
        board.next_frame()
        assert app.evaluate(SMALLEST_TYPE) >= 24
        assert app.evaluate(
            "a => a.scrollHeight <= a.clientHeight && a.scrollWidth <= a.clientWidth"
        )
    expect(stage(board)).to_have_text("next 4")
    drawn = page.evaluate("drawn")
    assert len(drawn) > 36
    assert min(size for _, size in drawn) >= 32
    assert page.evaluate("document.fullscreenElement !== null") != denied


def test_the_clicker_is_heard_after_whatever_had_the_focus_has_gone(explain):
    board = explain()
    board.root.locator(".caption").click()
    expect(board.root.locator(".app")).to_be_focused()
    press(board, "PageDown")
    board.button("Stamp all").focus()
    press(board, "PageDown", 3)
    expect(board.canvas).to_be_focused()
    board.button("Continue").focus()
    press(board, "e")
    expect(board.canvas).to_be_focused()


def test_a_clicker_alone_shows_every_count_of_each_generation_in_the_hall(explain):
    board = explain("glider", context={"viewport": {"width": 1280, "height": 720}})
    press(board, "l")
    board.page.wait_for_function("document.fullscreenElement")
    board.page.evaluate(WATCH_COUNTS)
    press(board, "PageDown", 6)
    for generation in range(4):
        board.wait_for(generation=generation)
        expect(stage(board)).to_have_text("tally 22")
        board.next_frame()
        tally = sl.trace(sl.evolve("glider", generation)).tally
        drawn = board.page.evaluate("counts.map(({ text }) => Number(text))")
        assert sorted(drawn) == sorted(tally.values())
        press(board, "PageDown", 9)
    box = board.canvas.bounding_box()
    assert box["height"] > 0.78 * 720

    board.press("Bits")
    press(board, "PageDown", 2)
    code = board.root.locator(".source code:visible")
    expect(code).to_contain_text(["return {cell for cell, neighbours in weighted_tally("])
    board.page.mouse.move(box["width"] / 2, 360)
    board.wait_for_text("its neighbour byte is")
    assert board.canvas.bounding_box() == box


@needs_reveal
def test_on_a_slide_the_type_is_large_and_a_cut_list_says_so(page, tmp_path):
    reveal = (REVEAL / "dist").resolve().as_uri()
    (tmp_path / "deck.html").write_text(
        f'<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="{reveal}/reveal.css">'
        '<div class="reveal"><div class="slides">'
        f"<section>{sl.explain('glider', height=320, stage='tally').embed().html}</section>"
        f'</div></div><script src="{reveal}/reveal.js"></script>'
        "<script>Reveal.initialize({ width: 1024, height: 600 })</script>",
        "utf-8",
    )
    page.goto((tmp_path / "deck.html").as_uri())
    app = page.frame_locator("iframe").locator(".app[data-slide]")
    assert app.locator(".column .words").evaluate(SMALLEST_TYPE) >= 22
    assert app.locator(".source").evaluate(SMALLEST_TYPE) >= 20
    assert app.evaluate("a => a.scrollHeight <= a.clientHeight")
    in_sight = app.locator(".value ul").evaluate(ENTRIES_IN_SIGHT)
    expect(app.locator(".unseen")).to_have_text(f"↓{22 - in_sight} more")


def test_python_and_the_page_both_move_the_stage(use_notebook):
    notebook = use_notebook(["import sparselife as sl; life = sl.Life('L'); life"])
    notebook.run(0)
    board = Board.shown(notebook, 0)
    board.press("Explain")
    notebook.wait_until("life.panel == 'explain'")
    board.root.locator(".caption").click()
    press(board, "PageDown", 5)
    notebook.wait_until("life.stage == 'tally'")
    notebook.exec("life.stage = 'expand'")
    expect(entries(board)).to_have_count(36)
    press(board, "PageDown", 4)
    notebook.wait_until("life.stage == 'population' and life.generation == 1")
    press(board, "PageUp")
    notebook.wait_until("life.stage == 'next' and life.cells == sl.library['L']")

    notebook.exec("life.panel = 'rule'")
    board.press("Dead count 6")
    notebook.wait_until("life.rule == sl.Rule('HighLife')")
    notebook.exec("life.rule = 'Seeds'")
    expect(board.button("Dead count 2")).to_have_attribute("aria-pressed", "true")
    assert notebook.errors == []


def test_in_the_middle_of_expand_ask_why_counts_the_stamps_on_show(explain):
    board = explain()
    board.press("Ask why")
    # The stamps land in reading order: (0, 1), (0, 0), (1, 0), (2, 0).
    for answer in ("once so far. 3 stamps are", "twice so far. 2", "3 times so far. 1 stamp is"):
        board.press("Continue")
        board.click((1, 1))
        board.wait_for_text(f"(1, 1) has been stamped {answer}")
    board.press("Bits")
    board.click((1, 1))
    board.wait_for_text(f"The weights on (1, 1) add up to {8 + 32 + 64} so far.")
    board.press("Counts")
    board.press("Continue")
    board.click((1, 1))
    board.wait_for_text("(1, 1) was stamped 4 times but is not alive, so it stays dead.")
