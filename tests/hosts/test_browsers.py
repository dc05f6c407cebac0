"""The saved page and the embedded one, by real clicks and keys, in Chromium and in Firefox."""

import json

import pytest
from support.firefox import NO_FIREFOX, Firefox, find_firefox
from support.lab import poll
from support.publishing import OLD_EMBED, STAGES_OF_L, L, needs_reveal, write_deck

import sparselife as sl

APP = "document.querySelector('.sparselife')?.shadowRoot"
GREETED = "document.documentElement.dataset.theme"
DRAFTS = "Object.keys(localStorage).some(key => key.includes(location.pathname))"
DRAWN = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))"


class Chromium:
    """A Playwright page, with the few commands that `Firefox` has."""

    def __init__(self, page, downloads):
        self.goto, self.click, self.press = page.goto, page.mouse.click, page.keyboard.press
        self.reload, self._page, self._downloads = page.reload, page, downloads

    def download(self, start):
        with self._page.expect_download() as started:
            start()
        path = self._downloads / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def evaluate(self, expression, frame=None):
        if frame is None:
            return self._page.evaluate(expression)
        element = self._page.locator("iframe").nth(frame).element_handle()
        return element.content_frame().evaluate(expression)


@pytest.fixture(scope="module")
def firefox():
    if find_firefox() is None:
        pytest.skip(NO_FIREFOX)
    with Firefox() as firefox:
        yield firefox


@pytest.fixture(params=["chromium", "firefox"])
def tab(request, tmp_path):
    if request.param == "firefox":
        return request.getfixturevalue("firefox")
    return Chromium(request.getfixturevalue("page"), tmp_path)


class App:
    """The board in one frame of `tab`. To be clicked, it must start at the window's corner."""

    def __init__(self, tab, frame):
        self._tab, self._frame = tab, frame

    def evaluate(self, expression):
        return self._tab.evaluate(expression, self._frame)

    def text(self, selector):
        return self.evaluate(f"{APP}?.querySelector({json.dumps(selector)})?.textContent") or ""

    def wait_for(self, selector, text):
        poll(lambda: text in self.text(selector), f"{text!r} in {selector}")

    def press(self, name):
        self._click(
            f"[...{APP}.querySelectorAll('button')].find(button => button.checkVisibility() && "
            f"(button.getAttribute('aria-label') ?? button.textContent) === {json.dumps(name)})"
        )

    def click_middle(self):
        self._click(f"{APP}.querySelector('.board canvas')")

    def _click(self, element):
        self.evaluate(DRAWN)
        box = self.evaluate(f"{element}.getBoundingClientRect().toJSON()")
        self._tab.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("sandboxed", [False, True], ids=["file", "sandbox"])
def test_drawing_playing_explaining_predicting_and_editing_the_rule(tab, tmp_path, sandboxed):
    sl.Life(L, center=(1.5, 1.5), zoom=30).save(tmp_path / "board.html")
    (tmp_path / "course.html").write_text(
        '<!doctype html><iframe src="board.html" sandbox="allow-scripts" '
        'style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>'
    )
    tab.goto((tmp_path / ("course.html" if sandboxed else "board.html")).as_uri())
    app = App(tab, 0 if sandboxed else None)
    app.wait_for(".status", "Population 4")

    app.click_middle()
    app.wait_for(".status", "Population 5")
    drawn = sl.Pattern([*L, (1, 1)])
    app.press("Play")
    poll(lambda: "Generation 0" not in app.text(".status"), "play")
    app.press("Pause")
    app.press("Reset")
    app.wait_for(".status", "Generation 0")

    app.press("Explain")
    app.press("Continue")
    app.wait_for(".caption", "Stamp 1 of 5")
    app.press("Predict")
    app.click_middle()
    app.wait_for(".caption", "Marked: 1")
    app.press("Reveal")
    app.wait_for(".caption", " missed and ")

    app.press("Rule")
    app.press("Dead count 2")
    app.press("Step")
    app.wait_for(".status", f"Population {sl.evolve(drawn, rule='B23/S23').population}")


@pytest.mark.parametrize("kind", ["file", "embed"])
def test_a_drawing_survives_a_reload_a_copy_and_a_link(tab, tmp_path, kind):
    life = sl.Life(sl.Pattern(L, name=kind), center=(1.5, 1.5), zoom=30)
    path = tmp_path / "week 1.html"
    if kind == "file":
        life.save(path)
    else:
        path.write_text(f'<!doctype html><body style="margin: 0">{life.embed().html}', "utf-8")
    tab.goto(path.as_uri())
    app = App(tab, None if kind == "file" else 0)

    def wait_for_population(count):
        app.wait_for(".status", f"Population {count}")
        poll(lambda: kind == "file" or app.evaluate("document.body.style.height"), "the holder")

    wait_for_population(4)
    app.click_middle()
    poll(lambda: tab.evaluate(DRAFTS), "a draft")
    tab.reload()
    wait_for_population(4)
    app.wait_for(".banner", "You changed this board")
    app.press("Restore my changes")
    wait_for_population(5)

    app.press("More")
    copy = tab.download(lambda: app.press("Save a copy"))
    assert copy.name == ("week 1-copy.html" if kind == "file" else "embed-copy.html")
    tab.goto(copy.as_uri())
    app = App(tab, None)
    app.wait_for(".status", "Population 5")

    app.press("Step")
    app.press("More")
    app.press("Share")
    link = poll(lambda: app.evaluate(f"{APP}.querySelector('dialog textarea').value"), "a link")
    tab.goto("about:blank")
    for load in (lambda: tab.goto(link), tab.reload):
        load()
        app.wait_for(".status", f"Generation 1 Population {len(sl.evolve([*L, (1, 1)]))}")


def test_space_after_a_click_on_a_button_plays_and_does_not_press_it(tab, tmp_path):
    sl.Life("block", speed=0.01).save(tmp_path / "board.html")
    tab.goto((tmp_path / "board.html").as_uri())
    app = App(tab, None)
    app.wait_for(".status", "Population 4")
    app.press("Explain")
    tab.press(" ")
    app.wait_for(".caption", "Pause to explain")
    app.press("Pause")
    app.wait_for(".caption", "has 4 live cells")


def wait_for_slide(tab, index):
    shown = "Reveal.isReady() && Reveal.getIndices().h + 1"
    poll(lambda: tab.evaluate(shown) == index + 1, f"slide {index}")


@needs_reveal
def test_a_clicker_goes_into_each_board_of_a_slide_and_out_again(tab, tmp_path):
    # The second is release 0.1.0's, and opens at the select stage.
    pair = sl.explain(L, height=120, stage="expand").embed().html + OLD_EMBED
    tab.goto(write_deck(tmp_path / "deck.html", ["Before", pair, "After"]))
    first, second = App(tab, 0), App(tab, 1)
    wait_for_slide(tab, 0)
    assert first.evaluate("document.scripts.length") == 4, "a hidden board unpacked its code"

    tab.press("PageDown")
    wait_for_slide(tab, 1)
    for app in (first, second):
        poll(lambda app=app: app.evaluate(GREETED), "the deck to know of the board")
    assert first.evaluate("document.scripts.length") == 5
    for app, stage in [(first, "tally"), (first, "select"), (first, "next"), (second, "next")]:
        tab.press("PageDown")
        app.wait_for("button[aria-current=step]", stage)
        wait_for_slide(tab, 1)
    tab.press("PageDown")
    wait_for_slide(tab, 2)

    tab.press("PageUp")
    wait_for_slide(tab, 1)
    tab.press("PageUp")
    second.wait_for("button[aria-current=step]", "select")
    tab.press("ArrowRight")
    second.wait_for("button[aria-current=step]", "next")
    tab.press("ArrowRight")
    wait_for_slide(tab, 2)


@needs_reveal
def test_a_board_that_was_clicked_hands_the_keys_back_at_its_end(tab, tmp_path):
    sl.explain(L).save(tmp_path / "board.html")
    frame = '<iframe src="board.html" sandbox="allow-scripts" style="{}"></iframe>'.format(
        "display: block; width: 100vw; height: 90vh; border: 0"
    )
    tab.goto(write_deck(tmp_path / "deck.html", [frame, "After", "Last"]))
    app = App(tab, 0)
    app.wait_for(".status", "Population 4")
    app.press("Fit")
    for stage in STAGES_OF_L:
        tab.press("PageDown")
        app.wait_for("button[aria-current=step]", stage)
    wait_for_slide(tab, 0)
    tab.press("PageDown")
    wait_for_slide(tab, 1)
    # Only a deck that has the keyboard again hears an arrow.
    tab.press("ArrowRight")
    wait_for_slide(tab, 2)


@needs_reveal
def test_a_playing_board_rests_while_its_slide_is_hidden(tab, tmp_path):
    board = sl.Life("blinker", playing=True, speed=60).embed().html
    tab.goto(write_deck(tmp_path / "deck.html", [board, board]))
    first, second = App(tab, 0), App(tab, 1)

    def generation(app):
        words = app.text(".status").replace("Population", " ").split()
        return int(words[1]) if words else 0

    poll(lambda: generation(first) > 0, "play")
    tab.press("PageDown")
    # The second board is the clock.
    poll(lambda: generation(second) > 5, "play")
    left_at, began = generation(first), generation(second)
    poll(lambda: generation(second) > began + 30, "play")
    assert generation(first) == left_at
    tab.press("PageUp")
    poll(lambda: generation(first) > left_at, "play to go on")


@needs_reveal
def test_after_a_click_the_arrows_change_the_slide_and_after_tab_move_the_cursor(tab, tmp_path):
    board = sl.Life(L, center=(1.5, 1.5), zoom=30).embed().html
    tab.goto(write_deck(tmp_path / "deck.html", [board, "After", "Last"]))
    app = App(tab, 0)
    poll(lambda: app.evaluate(GREETED), "the deck to know of the board")
    app.click_middle()
    app.wait_for(".status", "Population 5")
    for key, slide in [("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1), ("ArrowLeft", 0)]:
        tab.press(key)
        wait_for_slide(tab, slide)

    app.press("Fit")
    for key in ("Tab", "ArrowRight"):
        tab.press(key)
    app.wait_for(".board p.spoken", "(")
    for _ in range(2):  # The first hides the cursor.
        tab.press("Escape")
    poll(lambda: tab.evaluate("document.activeElement.tagName") != "IFRAME", "the deck's focus")
    wait_for_slide(tab, 0)
    tab.press("ArrowRight")
    wait_for_slide(tab, 1)


@needs_reveal
def test_keys_wait_for_a_board_to_start_but_not_for_ever(page, tmp_path):
    tab = Chromium(page, tmp_path)
    tour = sl.Life(L, tour=[{"caption": "One"}, {"caption": "Two"}]).embed().html
    broken = tour.replace("srcdoc=", "data-damaged=")
    slides = ["Before", tour, sl.explain(L).embed().html, broken, "After"]
    tab.goto(write_deck(tmp_path / "deck.html", slides))
    wait_for_slide(tab, 0)
    # In one task, so that no frame can start in between.
    presses = """count => { while (count--) document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "PageDown", keyCode: 34, bubbles: true })) }"""
    page.evaluate(presses, 5)
    App(tab, 1).wait_for(".caption", "Stamp 2 of 4")
    wait_for_slide(tab, 2)

    page.clock.install()
    tab.press("n")
    tab.press("PageDown")
    wait_for_slide(tab, 3)
    stand_in = page.locator(".present iframe").evaluate("frame => frame.style.backgroundImage")
    assert stand_in.startswith('url("data:image/png')
    page.clock.fast_forward(10_000)
    wait_for_slide(tab, 4)
