"""Play's pace in a real JupyterLab, with a slow line to the kernel beside a fast one."""

from typing import Any

from harness import support

SPEED = 60
SECONDS = 10
DELAYS_MS = (0, 150)

# Reads the status line twice, by the page's own clock.
MEASURE = """async (status, seconds) => {
    const read = () => [performance.now(), +status.textContent.match(/Generation (\\d+)/)[1]];
    const [began, first] = read();
    await new Promise((done) => setTimeout(done, 1000 * seconds));
    const [ended, last] = read();
    return (1000 * (last - first)) / (ended - began);
}"""


def measure(notebook: Any) -> tuple[float, int]:
    """The page's generations a second, and how many Python was behind at the end."""
    notebook.run(0)
    board = support("board").Board.shown(notebook, 0)
    board.press("Play")
    notebook.wait_until(f"life.generation > {SPEED}")
    pace = board.root.locator(".status").evaluate(MEASURE, SECONDS)
    behind = -notebook.eval("life.generation") + board.generation
    board.press("Pause")
    board.button("Play").wait_for()
    notebook.wait_until(f"life.generation == {board.generation}")
    assert notebook.eval("life.cells == sl.evolve('gosper glider gun', life.generation)")
    return pace, behind


def main() -> None:
    lab = support("lab")
    cell = f"import sparselife as sl; life = sl.Life('gosper glider gun', speed={SPEED}); life"
    print("| added round trip | generations a second | ratio | Python is behind by |")
    print("| --- | --- | --- | --- |")
    paces = []
    with support("browser").launch_browser() as browser, lab.LabServer() as server:
        for delay in DELAYS_MS:
            with lab.Notebook(browser, server, [cell], delay_ms=delay) as notebook:
                pace, behind = measure(notebook)
            paces.append(pace)
            print(f"| {delay} ms | {pace:.1f} | {pace / paces[0]:.2f} | {behind} generations |")


if __name__ == "__main__":
    main()
