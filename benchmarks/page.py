"""Frames a second of a soup that plays in the page alone, beside those of an idle page."""

import tempfile
from pathlib import Path

from harness import support

import sparselife as sl

SIDE = 512
SECONDS = 10

# Counts animation frames, and the generations that the status line gains meanwhile.
MEASURE = """async (status, seconds) => {
    const generation = () => +status.textContent.match(/Generation (\\d+)/)[1];
    const [began, first] = [performance.now(), generation()];
    let frames = 0;
    for (; performance.now() - began < 1000 * seconds; frames++) {
        await new Promise(requestAnimationFrame);
    }
    const elapsed = (performance.now() - began) / 1000;
    return [frames / elapsed, (generation() - first) / elapsed];
}"""


def main() -> None:
    print("| board | frames a second | ratio | generations a second |")
    print("| --- | --- | --- | --- |")
    rates = []
    with tempfile.TemporaryDirectory() as folder, support("browser").launch_browser() as browser:
        path = Path(folder, "soup.html")
        for playing in (False, True):
            sl.Life(sl.soup(SIDE, SIDE, 0.375, seed=1), speed=60, playing=playing).save(path)
            page = browser.new_page(viewport={"width": 1100, "height": 700})
            page.goto(path.as_uri())
            frames, generations = page.locator(".status").evaluate(MEASURE, SECONDS)
            page.close()
            rates.append(frames)
            state = "playing" if playing else "paused"
            print(f"| {state} | {frames:.1f} | {frames / rates[0]:.2f} | {generations:.1f} |")


if __name__ == "__main__":
    main()
