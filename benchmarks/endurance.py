"""Thirty boards in a notebook beside one, and the memory of two hours of play beside one."""

import gc
import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path
from typing import Any

from harness import support

import sparselife as sl

CLICKS = 20
AN_HOUR = 60 * 3600
HOURS = (1, 2)
# Python hears of play about this often, in generations.
SLICE = 3
# Oscillators, so that only the history can grow.
PULSARS = sl.Pattern([(x + 64 * n, y) for x, y in sl.library["pulsar"] for n in range(4)])

# From a press of Step to the frame that shows its generation, in milliseconds.
STEP = """async (step) => {
    const status = step.getRootNode().querySelector(".status");
    const [began, before] = [performance.now(), status.textContent];
    step.click();
    while (status.textContent === before) await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def responses(notebook: Any) -> tuple[float, float]:
    """The median milliseconds until a step is on show, and until Python has it."""
    notebook.run(0)
    root = notebook.output(0).locator(".sparselife")
    poll = support("lab").poll
    poll(lambda: root.count() == notebook.eval("len(boards)"), "every board")
    notebook.wait_until("not any(board._framing['fit'] for board in boards)")
    step = support("board").Board(root.last).button("Step")
    step.scroll_into_view_if_needed()
    shown, heard = [], []
    for generation in range(1, CLICKS + 1):
        began = time.perf_counter()
        shown.append(step.evaluate(STEP))
        while notebook.eval("boards[-1].generation") != generation:
            pass
        heard.append(1000 * (time.perf_counter() - began))
    return statistics.median(shown), statistics.median(heard)


def many_boards(browser: Any) -> None:
    print("| boards | playing | a step is on show | ratio | Python has it | ratio |")
    print("| --- | --- | --- | --- | --- | --- |")
    lab, times = support("lab"), []
    with lab.LabServer() as server:
        for count, playing in ((1, 0), (30, 0), (30, 29)):
            cell = (
                "import sparselife as sl\n"
                f"boards = [sl.Life('gosper glider gun', playing=n < {playing}) "
                f"for n in range({count})]\n"
                "from ipywidgets import VBox; VBox(boards)"
            )
            with lab.Notebook(browser, server, [cell]) as notebook:
                times.append(responses(notebook))
            pairs = zip(times[-1], times[0], strict=True)
            figures = " | ".join(f"{ms:.0f} ms | {ms / one:.1f}" for ms, one in pairs)
            print(f"| {count} | {playing} | {figures} |", flush=True)


def python_memory() -> list[int]:
    life, held = sl.Life(PULSARS), []
    tracemalloc.start()
    for hours in HOURS:
        for to in range(life.generation + SLICE, hours * AN_HOUR + 1, SLICE):
            edit = {"kind": "advance", "to": to, "number": to, "seen": 0, "action": 1, "play": True}
            life.set_state({"_outbox": {"page": "page", "attempt": to, "edits": [edit]}})
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    life.go_to(1000)
    assert life.cells == sl.evolve(PULSARS, 1000)
    return held


def page_memory(browser: Any) -> list[int]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pulsars.html")
        sl.Life(PULSARS).save(path)
        page = browser.new_page()
        page.goto(path.as_uri())
    board, held = support("board").Board(page.locator("body")), []
    tools = page.context.new_cdp_session(page)
    for hours in HOURS:
        board.canvas.press("g")
        page.keyboard.type(f"{hours * AN_HOUR}\n")
        board.wait_for(generation=hours * AN_HOUR)
        tools.send("HeapProfiler.collectGarbage")
        heap = tools.send("Runtime.getHeapUsage")
        held.append(heap["usedSize"] + heap["backingStorageSize"])
    page.close()
    return held


def main() -> None:
    with support("browser").launch_browser() as browser:
        many_boards(browser)
        memories = python_memory(), page_memory(browser)
    print("\n| hours at 60 generations a second | Python | ratio | a page alone | ratio |")
    print("| --- | --- | --- | --- | --- |")
    for index, hours in enumerate(HOURS):
        row = (f"{held[index] / 1e6:.1f} MB | {held[index] / held[0]:.2f}" for held in memories)
        print(f"| {hours} | {' | '.join(row)} |")


if __name__ == "__main__":
    main()
