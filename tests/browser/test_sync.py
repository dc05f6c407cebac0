"""Python and the page stay in step, in a real JupyterLab. Tests share what is slow to open."""

import pytest
from support.board import COLOURS_AT, PALETTES, Board
from support.lab import Notebook, poll

SETUP = "import pathlib, time, sparselife as sl"
CELLS = [
    "life",
    "life",
    "for _ in range(100): life.step(); time.sleep(0.05)",
    "for _ in range(20_000): life.step()",
    "while not released.exists(): time.sleep(0.01)",
]
FIRST_VIEW, SECOND_VIEW, ANIMATION, TIGHT_LOOP, BUSY = range(len(CELLS))
GUN = "sl.library['gosper glider gun']"

# Counts the timers and animation frames that a widget's code has asked for and not yet had.
COUNT_TIMERS = """() => {
    window.widgetTimers = new Set();
    const pairs = [
        ["setTimeout", "clearTimeout"],
        ["setInterval", "clearInterval"],
        ["requestAnimationFrame", "cancelAnimationFrame"],
    ];
    for (const [start, stop] of pairs) {
        const [begin, end] = [window[start].bind(window), window[stop].bind(window)];
        window[start] = (action, ...rest) => {
            const caller = new Error().stack.split("\\n")[2];
            if (!caller?.includes("blob:")) return begin(action, ...rest);
            const id = begin((...given) => {
                if (start !== "setInterval") widgetTimers.delete(start + id);
                action(...given);
            }, ...rest);
            widgetTimers.add(start + id);
            return id;
        };
        window[stop] = (id) => { widgetTimers.delete(start + id); end(id); };
    }
}"""

# Sends a widget's model an update that the board's own code never would.
WRITE_TRAITS = """async ([id, state]) => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    await kernel._comms.get(id).send({ method: "update", state, buffer_paths: [] }).done;
}"""

# A laptop that sleeps: the socket looks open, and carries nothing until it is made anew.
CUT_THE_LINE = """() => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    [window.lost, window.missed] = [0, 0];
    kernel._ws.send = () => lost++;
    kernel._ws.onmessage = ({ data }) => {
        if (new TextDecoder().decode(data).includes("_frame")) missed++;
    };
}"""
PAINT_WHEN_RELEASED = """
import threading
def paint():
    while not released.exists(): time.sleep(0.01)
    life.paint([(-3, -3)])
threading.Thread(target=paint).start()
"""
RECONNECT = "jupyterapp.shell.currentWidget.sessionContext.session.kernel._ws.close()"


@pytest.fixture(scope="module")
def shared_notebook(browser, lab_server):
    with Notebook(browser, lab_server, CELLS, viewport={"width": 1100, "height": 1300}) as notebook:
        notebook.exec(SETUP)
        yield notebook


@pytest.fixture
def notebook(shared_notebook):
    yield shared_notebook
    shared_notebook.exec("life.close()")
    assert shared_notebook.errors == []


@pytest.fixture
def release(notebook, tmp_path):
    """Ends the cell BUSY."""
    notebook.exec(f"released = pathlib.Path({str(tmp_path / 'released')!r})")
    yield (tmp_path / "released").touch
    (tmp_path / "released").touch()


def show(notebook, arguments=""):
    notebook.exec(f"life = sl.Life({arguments})")
    notebook.run(FIRST_VIEW)
    return Board.shown(notebook, FIRST_VIEW)


def wait_for_agreement(notebook, *boards):
    """Wait until paused boards show Python's generation and cells, and return the generation."""
    notebook.wait_until("not life.playing")
    for board in boards:
        board.button("Play").wait_for()
        board.next_frame()
    poll(
        lambda: {board.generation for board in boards} == {notebook.eval("life.generation")},
        "one generation on all sides",
    )
    for board in boards:
        board.wait_for(population=notebook.eval("life.population"))
        board.wait_for_cells(notebook.eval("life.cells"))
    return notebook.eval("life.generation")


def overtake_an_advance(notebook, change):
    """Make `change` after the page has sent an advance, and before Python takes that."""
    notebook.exec("late, receive = [], life.set_state; life.set_state = late.append")
    edits = "(edit for state in late for edit in state.get('_outbox', {}).get('edits', []))"
    notebook.wait_until(f"any(edit.get('to', 0) > life.generation for edit in {edits})")
    notebook.exec(f"{change}\nlife.set_state = receive\nfor state in late: receive(state)")


def test_a_click_is_drawn_in_the_next_frame_while_python_is_busy(notebook, release):
    board = show(notebook)
    notebook.start(BUSY)
    board.canvas.evaluate(
        f"""(canvas, point) => canvas.addEventListener("pointerdown", () => {{
            requestAnimationFrame(() => {{ window.drawn = ({COLOURS_AT})(canvas, [point]); }});
        }})""",
        board.offset((2, -3)),
    )
    board.click((2, -3))
    assert notebook.page.wait_for_function("window.drawn").json_value() == [
        PALETTES["light"]["live"]
    ]
    board.wait_for_text("Waiting for Python")
    release()
    notebook.wait_idle()
    notebook.wait_until("life.cells == {(2, -3)}")
    poll(lambda: "Waiting" not in board.status, "the remark to go")

    notebook.exec("life.paint([(-4, 5)])")
    board.wait_for_cells({(2, -3), (-4, 5)})


# Each toggle reads the cells, waits for a click to arrive on another thread, and then writes them.
TOGGLE_UNTIL_RELEASED = """
import threading
toggled, overlaps = set(), []
arrived, receive = threading.Event(), life.set_state
life.set_state = lambda state: (arrived.set(), receive(state))
while not released.exists():
    cell = (len(toggled), 1000)
    with life.hold_trait_notifications():
        cells = life.cells
        arrived.clear()
        if arrived.wait(0.05):
            overlaps.append(cell)
            (released.parent / "overlapped").touch()
        life.cells = cells ^ {cell}
    toggled.add(cell)
    time.sleep(0.001)
"""


@pytest.mark.parametrize("subshells", [True, False])
def test_clicks_and_toggles_during_a_busy_cell_all_survive(open_notebook, tmp_path, subshells):
    notebook = open_notebook(["life", TOGGLE_UNTIL_RELEASED], subshells=subshells)
    notebook.exec(f"{SETUP}; released = pathlib.Path({str(tmp_path / 'released')!r})")
    board = show(notebook)
    clicked = [(x, y) for x in range(-3, 3) for y in range(-1, 1)]
    notebook.start(1)
    for cell in clicked:
        board.click(cell)
    board.wait_for_cells(clicked)
    if subshells:
        poll((tmp_path / "overlapped").exists, "a click between a read and a write of the cells")
    else:
        board.wait_for_text("Waiting for Python")
    (tmp_path / "released").touch()
    notebook.wait_idle()

    notebook.wait_until(f"life.cells == toggled | set({clicked})")
    assert bool(notebook.eval("overlaps")) == subshells
    board.wait_for(population=len(clicked) + notebook.eval("len(toggled)"))
    board.wait_for_cells(clicked)
    assert notebook.errors == []


def test_after_pause_both_sides_hold_the_same_board(notebook):
    board = show(notebook, f"{GUN}, speed=120")
    board.press("Play")
    poll(lambda: board.generation > 100, "play")
    board.press("Pause")
    generation = wait_for_agreement(notebook, board)
    assert notebook.eval(f"life.cells == sl.evolve({GUN}, {generation})")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("life.reset()", f"life.generation == 0 and life.cells == {GUN}"),
        (
            "life.cells = 'glider'; at = life.generation",
            "life.generation == at and life.cells == sl.library['glider']",
        ),
    ],
)
def test_a_late_message_does_not_undo_a_change_during_play(notebook, change, expected):
    board = show(notebook, f"{GUN}, speed=60, center=(0, 0), zoom=8, playing=True")
    notebook.wait_until("life.generation > 10")
    overtake_an_advance(notebook, f"life.playing = False; {change}")
    wait_for_agreement(notebook, board)
    # An edit that arrives shows that every earlier one has been dealt with.
    board.click((-20, 15))
    notebook.wait_until("(-20, 15) in life.cells")
    notebook.exec("life.toggle(-20, 15)")
    assert notebook.eval(expected)


def test_play_goes_on_from_a_reset(notebook):
    board = show(notebook, "'pulsar', speed=60, playing=True")
    notebook.exec("life.step(30_000); stepped_to = life.generation")
    notebook.wait_until("life.generation > stepped_to")
    overtake_an_advance(
        notebook,
        "life.reset(); seen = []\n"
        "life.observe(lambda change: seen.append(change.new), 'generation')",
    )
    notebook.wait_until("seen")
    assert notebook.eval("seen[0] < stepped_to")
    board.press("Pause")
    wait_for_agreement(notebook, board)


def test_a_loop_with_sleeps_animates_and_a_tight_one_ends_on_its_last_state(notebook):
    board = show(notebook, "'pulsar'")
    board.root.locator(".status").evaluate(
        """status => {
            window.shown = new Set();
            const note = () => shown.add(status.textContent.match(/Generation (\\d+)/)[1]);
            new MutationObserver(note).observe(status, { subtree: true, childList: true });
        }"""
    )
    notebook.run(ANIMATION)
    board.wait_for(generation=100)
    assert notebook.page.evaluate("shown.size") > 10

    notebook.run(TIGHT_LOOP)
    assert wait_for_agreement(notebook, board) == 20_100
    assert "rate exceeded" not in notebook.server_log


def test_two_views_and_two_tabs_agree_and_do_not_add_their_speeds(notebook):
    first = show(notebook, f"{GUN}, speed=20")
    notebook.run(SECOND_VIEW)
    second = Board.shown(notebook, SECOND_VIEW)
    tab = notebook.second_tab()
    third = Board.shown(tab, FIRST_VIEW)
    third.click((0, 0))
    second.click((2, -2))
    notebook.wait_until(f"life.cells == {GUN} ^ {{(0, 0), (2, -2)}}")
    wait_for_agreement(notebook, first, second, third)

    notebook.exec("began = time.monotonic(); start = life.cells; life.playing = True")
    third.button("Pause").wait_for()
    notebook.wait_until("life.generation >= 60")
    # A slow machine can only fall short of the speed, so this bound is safe.
    assert notebook.eval("life.generation <= 1.1 * 20 * (time.monotonic() - began) + 3")
    third.press("Pause")
    generation = wait_for_agreement(notebook, first, second, third)
    assert notebook.eval(f"life.cells == sl.evolve(start, {generation})")
    tab.page.close()


def test_a_reload_restores_the_board(notebook):
    board = show(notebook, "'glider', rule='B36/S23'")
    board.press("Step")
    board.click((5, 3))
    board.press("Zoom out")
    notebook.wait_until(f"life.population == 6 and life.zoom == {board.zoom / 2}")
    notebook.reload()
    board = Board.shown(notebook, FIRST_VIEW)
    assert wait_for_agreement(notebook, board) == 1
    assert board.root.get_by_label("Rule text").input_value() == "B36/S23"
    board.click((5, 3))
    notebook.wait_until("life.population == 5")


def test_a_cleared_output_leaves_no_timer_running(notebook):
    notebook.page.evaluate(COUNT_TIMERS)
    show(notebook, f"{GUN}, speed=60, playing=True")
    notebook.wait_until("life.generation > 10")
    assert notebook.page.evaluate("widgetTimers.size") > 0
    notebook.clear_output(FIRST_VIEW)
    notebook.page.wait_for_function("widgetTimers.size === 0", polling=50)
    stopped_at = notebook.eval("life.generation")

    notebook.run(FIRST_VIEW)
    notebook.wait_until(f"life.generation > {stopped_at}")


def test_nothing_is_lost_when_the_socket_drops_and_comes_back(notebook, tmp_path):
    board = show(notebook, "center=(0, 0), zoom=20")
    notebook.exec(f"released = pathlib.Path({str(tmp_path / 'released')!r})")
    notebook.exec(PAINT_WHEN_RELEASED)
    notebook.page.evaluate(CUT_THE_LINE)
    (tmp_path / "released").touch()
    notebook.page.wait_for_function("missed > 0")
    board.click((1, 1))
    notebook.page.wait_for_function("lost > 0")
    board.click((2, 2))
    board.wait_for_text("Waiting for Python")
    notebook.page.evaluate(RECONNECT)
    # A question put to the kernel before the new socket is up would be lost too.
    poll(lambda: "Waiting" not in board.status, "the edits to be acknowledged")

    notebook.wait_until("life.cells == {(1, 1), (2, 2), (-3, -3)}")
    board.wait_for_cells({(1, 1), (2, 2), (-3, -3)})
    board.press("Zoom in")
    notebook.wait_until("life.zoom == 40")
    assert "No kernel" not in board.status


def test_without_its_kernel_the_board_says_so_and_still_plays(open_notebook):
    notebook = open_notebook(["life"])

    def shut_down():
        notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")

    for end in (notebook.restart_kernel, shut_down):
        notebook.exec(SETUP)
        board = show(notebook, "'blinker', speed=60")
        end()
        board.wait_for_text("this board is on its own")
        board.press("Play")
        goal = board.generation + 20
        poll(lambda board=board, goal=goal: board.generation > goal, "play")
        board.press("Pause")
        board.press("Clear")
        board.click((3, 3))
        board.wait_for_cells({(3, 3)})
        assert "Waiting" not in board.status
    # ipywidgets logs each write that it could not send.
    assert [error for error in notebook.errors if "Could not send" not in error] == []


def test_a_malformed_edit_is_refused_shown_as_text_and_harms_nothing(notebook):
    board = show(notebook, "'glider'")
    edits = [{"number": 1, "seen": 0, "kind": "<b>paint</b>"}]
    state = {"_outbox": {"page": "another", "attempt": 1, "edits": edits}, "cells": []}
    notebook.page.evaluate(WRITE_TRAITS, [notebook.eval("life.model_id"), state])
    board.wait_for_text("Python refused an edit: '<b>paint</b>' is unknown")
    assert notebook.eval("life.cells == sl.library['glider']")
    board.press("Dismiss")
    board.press("Step")
    assert wait_for_agreement(notebook, board) == 1


def test_a_rule_that_explodes_pauses_with_a_message(notebook):
    board = show(notebook, "sl.soup(900, 900, seed=1), 'B12345678/S012345678', speed=1000")
    board.press("Play")
    board.wait_for_text("the population has passed 1,000,000 cells")
    board.button("Play").wait_for()
    notebook.wait_until("not life.playing")
    poll(lambda: notebook.eval("life.population") == board.population, "both sides to agree")
    assert board.population > 1_000_000
    board.press("Play")
    reached = board.generation
    poll(lambda: board.generation > reached, "play to go on")
    board.press("Pause")
    board.press("Clear")
    notebook.wait_until("life.population == 0")
