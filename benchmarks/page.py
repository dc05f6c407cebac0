"""Frames a second of a soup that plays in the page alone, plain and in each colouring."""

import tempfile
from pathlib import Path
from typing import Any

from harness import support

import sparselife as sl

SIDE = 512
SECONDS = 10
BOARDS: dict[str, dict[str, Any]] = {
    "paused": {},
    "playing": {"playing": True},
    **{name: {"playing": True, "colouring": name} for name in ("age", "trail", "tally")},
}

# Counts animation frames, and the generations that the status line gains meanwhile.
MEASURE = """async (status, seconds) => {
    const generation = () => +status.textContent.match(/Generation (\\d+)/)[1];
    const [began, first] = [performance.now(), generation()];
    let frames = 0;
    for (; performance.now() - began < 1000 * seconds; frames++) {
        await new Promise(requestAnimationFrame);
    }
    return [frames, generation() - first, (performance.now() - began) / 1000];
}"""


def cpu_seconds(devtools: Any) -> float:
    """Of the page's main thread. Unlike the frame rate, it holds on a busy machine."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def main() -> None:
    print("| board | frames a second | ratio | generations a second | CPU ms a frame |")
    print("| --- | --- | --- | --- | --- |")
    rates = []
    with tempfile.TemporaryDirectory() as folder, support("browser").launch_browser() as browser:
        path = Path(folder, "soup.html")
        for name, traits in BOARDS.items():
            sl.Life(sl.soup(SIDE, SIDE, 0.375, seed=1), speed=60, **traits).save(path)
            page = browser.new_page(viewport={"width": 1100, "height": 700})
            page.goto(path.as_uri())
            status, devtools = page.locator(".status"), page.context.new_cdp_session(page)
            status.wait_for()
            devtools.send("Performance.enable")
            began = cpu_seconds(devtools)
            frames, generations, seconds = status.evaluate(MEASURE, SECONDS)
            cost = 1000 * (cpu_seconds(devtools) - began) / frames
            page.close()
            rates.append(frames / seconds)
            print(
                f"| {name} | {rates[-1]:.1f} | {rates[-1] / rates[0]:.2f} "
                f"| {generations / seconds:.1f} | {cost:.1f} |"
            )


if __name__ == "__main__":
    main()
