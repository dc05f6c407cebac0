"""The rule editor, in a saved page with no kernel. Python's `Rule` says what to expect."""

import re

import pytest
from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.publishing import embedded, needs_reveal, write_deck

import sparselife as sl

LIFE = sl.Rule("B3/S23")
LIGHT = PALETTES["light"]
BLINKER = [(-1, 0), (0, 0), (1, 0)]
AROUND = [(-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1)]


@pytest.fixture
def edit(open_page):
    def edit(cells=BLINKER, rule=None, generations=0, context=None, **traits):
        life = sl.Life(cells, rule, **{"panel": "rule", "center": (0, 0), "zoom": 20} | traits)
        life.step(generations)
        return Board(open_page(life, **(context or {})).locator(".sparselife"))

    return edit


def field(board, name):
    return board.root.get_by_role("textbox", name=name)


def rule_on(board):
    board.next_frame()
    return sl.Rule(field(board, "Rule text").input_value())


def expect_rule(board, rule):
    rule = sl.Rule(rule)
    expect(field(board, "Rule text")).to_have_value(str(rule))
    expect(field(board, "Dead table in hex")).to_have_value(rule.dead.hex())
    expect(field(board, "Live table in hex")).to_have_value(rule.live.hex())


def entry_name(pattern, x, y):
    byte = sum(pattern.is_alive(x + dx, y + dy) << bit for bit, (dx, dy) in enumerate(AROUND))
    return f"{'Live' if pattern.is_alive(x, y) else 'Dead'} entry {byte}"


def used_entries(cells, generations):
    square = [(x, y) for x in range(-9, 10) for y in range(-9, 10)]
    patterns = [sl.evolve(cells, times) for times in range(generations + 1)]
    return {entry_name(pattern, *cell) for pattern in patterns for cell in square}


def marked_used(board):
    marked = board.root.locator("button[data-used]")
    return set(marked.evaluate_all("all => all.map(button => button.ariaLabel)"))


def test_a_flip_at_each_level_reaches_the_text_and_the_hex(edit):
    board = edit()
    expect(board.root.locator(".table > p")).to_contain_text(["Dead 56/256", "Live 84/256"])
    board.press("Dead count 6")
    expect_rule(board, "B36/S23")
    board.press("51 shapes")
    expect(board.root.locator(".groups button")).to_have_count(2 * 51)
    board.press("Live shape 2i")
    expect_rule(board, "B36/S2-i3")
    board.press("256 entries")
    expect(board.root.locator(".groups button")).to_have_count(2 * 256)
    board.press("Dead entry 1")
    expect_rule(board, sl.Rule("B36/S2-i3").with_entry(False, 1, True))
    board.press("9 counts")
    expect(board.button("Live count 2")).to_have_attribute("aria-pressed", "mixed")
    for _ in range(3):
        board.press("Undo")
    expect_rule(board, LIFE)
    expect(board.button("Undo")).to_be_disabled()


def test_the_text_and_the_hex_reach_the_tables(edit):
    board = edit()
    field(board, "Rule text").fill("day & night")
    field(board, "Rule text").press("Enter")
    expect(board.button("Dead count 7")).to_have_attribute("aria-pressed", "true")
    dead = field(board, "Dead table in hex")
    dead.fill(LIFE.dead.hex(" "))
    dead.press("Enter")
    expect_rule(board, "B3/S34678")
    dead.fill("80g8")
    dead.press("Enter")
    board.wait_for_text("'g', character 3, is not a hex digit.")
    dead.press("Escape")
    expect_rule(board, "B3/S34678")
    for box, complaint in [(dead, "is not a hex digit"), (field(board, "Rule text"), "not a rule")]:
        box.fill("B9/S")
        box.press("Enter")
        expect(box).to_have_css("text-decoration-style", "wavy")
        board.canvas.focus()
        expect_rule(board, "B3/S34678")
        board.wait_for_text(complaint)


def test_a_quick_drag_sets_all_that_it_crosses_as_one_change(edit):
    board = edit()
    board.button("Live count 4").hover()
    board.page.mouse.down()
    board.button("Live count 6").hover()
    board.button("Live count 8").hover()
    board.page.mouse.up()
    expect_rule(board, "B3/S2345678")
    board.press("Undo")
    expect_rule(board, LIFE)


def test_the_running_board_follows_a_flip(edit):
    board = edit(playing=True, speed=60)
    board.press("Dead count 3")
    board.wait_for(population=0)


@pytest.mark.parametrize(
    ("lock", "tied"),
    [
        ("Mirror", [3, 6]),
        ("Rotation", [3, 20, 40, 192]),
        ("All eight", [3, 6, 9, 20, 40, 96, 144, 192]),
    ],
)
def test_a_symmetry_lock_flips_the_tied_entries(edit, lock, tied):
    board = edit()
    board.press("256 entries")
    board.root.get_by_label("Symmetry lock").select_option(label=lock)
    board.press("Dead entry 3")
    expect_rule(board, sl.Rule.from_function(lambda a, n: LIFE[a, n] or (not a and n in tied)))
    board.press("Random")
    rule = rule_on(board)
    assert rule == (rule.flipped("x") if lock == "Mirror" else rule.rotated(1))


def test_presets_random_mutate_and_the_lock_can_each_be_undone(edit):
    start = LIFE.with_entry(False, 1, True)
    board = edit(rule=start)
    changes = [
        lambda: board.root.get_by_label("Preset").select_option("HighLife"),
        lambda: board.root.get_by_label("Symmetry lock").select_option("all"),
        lambda: board.press("Random"),
        lambda: board.press("Mutate"),
    ]
    rules = []
    for change in changes:
        change()
        rules.append(rule_on(board))
        board.press("Undo")
        expect_rule(board, start)
    assert rules[:2] == [sl.Rule("B36/S23"), LIFE]
    assert rules[2] != start
    names = [
        f"{'Live' if alive else 'Dead'} entry {byte}"
        for alive in (False, True)
        for byte in range(256)
        if rules[3][alive, byte] != start[alive, byte]
    ]
    assert len(names) == 1
    assert names[0] in used_entries(BLINKER, 0)


def test_the_entries_used_are_marked_through_generations_that_python_stepped(edit):
    board = edit("glider", generations=2)
    board.press("256 entries")
    expect(board.root.locator("button[data-used]")).to_have_count(len(used_entries("glider", 2)))
    assert marked_used(board) == used_entries("glider", 2)
    board.press("Reset")
    board.wait_for(generation=0)
    assert marked_used(board) == used_entries("glider", 0)


def test_the_inspector_reads_a_cell_and_flips_its_entry(edit):
    board = edit()
    board.press("Inspect")
    board.click((0, 1))
    board.wait_for_text("(0, 1) is dead, with neighbour byte 11100000 = 32 + 64 + 128 = 224.")
    board.wait_for_text("Dead entry 224 is 1, so it is born.")
    expect(board.root.locator(".weights [data-live]")).to_have_text(["32", "64", "128"])
    board.press("Flip this entry")
    expect_rule(board, LIFE.with_entry(False, 224, False))
    assert board.population == 3


def test_flip_keeps_the_entry_that_was_pointed_at_while_the_pointer_travels_to_it(edit):
    board = edit()
    page, flip = board.page, board.button("Flip this entry")
    page.clock.install()

    def point_at(place, milliseconds):
        page.mouse.move(*place)
        page.clock.run_for(milliseconds)

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    point_at(board.pixel((0, 1)), 500)
    for x in (2, 4, 6):
        point_at(board.pixel((x, -x)), 400)
    for name in ("Dead count 7", "Live count 8", "Flip this entry"):
        box = board.button(name).bounding_box()
        point_at((box["x"] + 9, box["y"] + 9), 400)
        assert "Dead entry 224" in board.root.locator(".inspector").text_content()
    page.clock.resume()
    board.wait_for_text("Dead entry 224 is 1, so it is born.")
    flip.click()
    expect_rule(board, LIFE.with_entry(False, 224, False))
    board.wait_for_text("Dead entry 224 is 0, so it stays dead.")

    board.press("256 entries")
    numbers = board.root.get_by_label("Dead table", exact=True).locator("small")
    entry = board.button("Dead entry 101").bounding_box()
    row, column = (numbers.get_by_text(text, exact=True).bounding_box() for text in ("96", "5"))
    assert entry["y"] < row["y"] + row["height"] / 2 < entry["y"] + entry["height"]
    assert entry["x"] < column["x"] + column["width"] / 2 < entry["x"] + entry["width"]


def test_a_picked_entry_lights_up_its_cells(edit):
    board = edit()
    board.press("Inspect")
    board.press("Dead count 2")
    board.wait_for_text("It governs 4 cells now.")
    visible = board.visible()
    lit = {
        c
        for c, colour in zip(visible, board.colours(visible), strict=True)
        if colour == LIGHT["stamp"]
    }
    assert lit == {(-1, 1), (1, 1), (-1, -1), (1, -1)}
    expect_rule(board, LIFE)


def test_b0_is_drawn_truthfully_but_does_not_flash(edit):
    board = edit(rule="B0/S", generations=1, speed=0.01)
    board.wait_for_text("The background is alive")
    assert board.colours([(5, 5), (0, 0)]) == [LIGHT["live"], LIGHT["paper"]]
    board.press("Step")
    board.wait_for(generation=2)
    board.press("Play")
    board.wait_for(generation=3)
    board.wait_for_text("showing the cells that differ from it")
    assert board.colours([(5, 5), (0, 0)]) == [LIGHT["paper"], LIGHT["live"]]


def test_it_works_by_keyboard_at_360_pixels(edit):
    board = edit(panel=None, context={"viewport": {"width": 360, "height": 740}})
    keyboard = board.page.keyboard
    board.canvas.press("u")
    board.button("256 entries").press("Enter")
    board.canvas.focus()
    board.button("Dead entry 0").wait_for()
    for key in ["Tab", "ArrowDown", "ArrowRight", "Space"]:
        keyboard.press(key)
    expect_rule(board, LIFE.with_entry(False, 17, True))
    assert board.page.evaluate("document.documentElement.scrollWidth") <= 360
    board.button("Inspect").press("Enter")
    board.canvas.press("ArrowUp")
    board.canvas.press("ArrowUp")
    board.wait_for_text(re.compile(r"\(0, 1\) is dead"))
    expect(board.root.locator(".inspector")).to_be_in_viewport()


def test_both_tables_show_whole_on_a_small_projector(edit):
    board = edit(context={"viewport": {"width": 1024, "height": 768}})
    board.canvas.press("l")
    board.page.wait_for_function("document.fullscreenElement")
    for level in ("9 counts", "51 shapes", "256 entries"):
        board.press(level)
        board.next_frame()
        expect(board.root.locator(".legend")).to_be_in_viewport(ratio=1)
    expect(board.root.locator(".legend i:visible")).to_have_count(3)


@needs_reveal
def test_both_tables_show_whole_on_a_slide_whose_tour_opens_them_later(page, tmp_path):
    tour = [{"caption": "A blinker"}, {"caption": "Its rule", "panel": "rule"}]
    slide = sl.Life(BLINKER, tour=tour, height=280).embed().html
    page.goto(write_deck(tmp_path / "deck.html", [slide], size=(1024, 600)))
    board = Board(embedded(page))
    page.keyboard.press("PageDown")
    for level in ("9 counts", "51 shapes", "256 entries"):
        board.press(level)
        for table in board.root.locator(".table").all():
            expect(table.get_by_role("button").last).to_be_in_viewport(ratio=0.9)


def test_undo_releases_a_lock_that_the_rule_no_longer_obeys(edit):
    board = edit(rule=LIFE.with_entry(False, 1, True))
    lock = board.root.get_by_label("Symmetry lock")
    lock.select_option("all")
    expect_rule(board, LIFE)
    expect(lock).to_have_value("all")
    board.press("Undo")
    expect(lock).to_have_value("none")
