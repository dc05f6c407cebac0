"""Go to in a saved page in Chromium, beside `bgolly -a HashLife` on the same file.

Then the frames of play at full speed: Pause waits for at most one of them.

Give more runs as FILE:GENERATION, with a path or a name in Golly's patterns.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from harness import support

import sparselife as sl

REPEATS = 3
RUNS = {
    "Life/Signal-Circuitry/Turing-Machine-3-state.rle": 2**12,
    "HashLife/metapixel-galaxy.mc.gz": 2**12,
    "soup": 2**9,
    "gun": 2**30,
}

# From Enter until the status line shows the generation; and the longest wait for a frame.
GO_TO = """async (status, generation) => {
    const field = status.querySelector(".generation input");
    field.value = generation;
    const began = performance.now();
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    let [last, longest] = [began, 0];
    while (+status.textContent.match(/Generation (\\d+)/)[1] !== generation) {
        await new Promise(requestAnimationFrame);
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }
    return [(last - began) / 1000, longest, status.textContent.match(/Population (\\d+)/)[1]];
}"""
PLAY_SECONDS = 8
FRAMES = """async (seconds) => {
    const times = [performance.now()];
    while (times.at(-1) < times[0] + 1000 * seconds) {
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
    }
    return times.slice(1).map((time, n) => time - times[n]);
}"""


def opened(browser: Any, path: Path) -> Any:
    page = browser.new_page(viewport={"width": 1100, "height": 700})
    page.goto(path.as_uri())
    page.get_by_text("Population").first.wait_for()
    return page


def in_page(browser: Any, path: Path, generation: int) -> tuple[float, float, int]:
    page = opened(browser, path)
    seconds, longest, population = page.locator(".status").evaluate(GO_TO, generation)
    page.close()
    return seconds, longest, int(population)


def in_golly(path: Path, generation: int) -> tuple[float, int]:
    command = ["bgolly", "-a", "HashLife", "-m", str(generation), "-i", str(generation), str(path)]
    began = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True).stdout
    seconds = time.perf_counter() - began
    return seconds, int(re.findall(r": ([\d,]+)$", output, re.MULTILINE)[-1].replace(",", ""))


def print_frames(browser: Any, path: Path) -> None:
    patterns = {name: sl.read(support("golly").PATTERNS / name) for name in list(RUNS)[:2]}
    boards = {Path(name).name: sl.Life(cells) for name, cells in patterns.items()}
    boards["512² soup"] = sl.Life(sl.soup(512, 512, 0.375, seed=1))
    boards["1000² soup, B2/S"] = sl.Life(sl.soup(1000, 1000, 0.2, seed=1), rule="B2/S")
    print("\n| playing at 2^20 | median frame | longest | over 100 ms |")
    print("| --- | --- | --- | --- |")
    for name, life in boards.items():
        life.speed = 2**20
        life.save(path)
        page = opened(browser, path)
        page.get_by_role("button", name="Play", exact=True).click()
        frames = page.evaluate(FRAMES, PLAY_SECONDS)
        page.close()
        slow = f"{sum(frame > 100 for frame in frames)} of {len(frames)}"
        print(f"| {name} | {median(frames):.0f} ms | {max(frames):.0f} ms | {slow} |", flush=True)


def main() -> None:
    given = {name: int(to) for name, _, to in (run.rpartition(":") for run in sys.argv[1:])}
    made = {"soup": sl.soup(512, 512, 0.375, seed=1), "gun": sl.library["gosper glider gun"]}
    print("| pattern | generation | page | bgolly | ratio | longest frame |")
    print("| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder, support("browser").launch_browser() as browser:
        for name, generation in (given or RUNS).items():
            source, page = support("golly").PATTERNS / name, Path(folder, "board.html")
            if name in made:
                made[name].save(source := Path(folder, f"{name}.rle"))
            sl.Life(sl.read(source)).save(page)
            runs = [
                (in_page(browser, page, generation), in_golly(source, generation))
                for _ in range(REPEATS)
            ]
            (ours, longest, population), (theirs, expected) = (
                min(run[0] for run in runs),
                min(run[1] for run in runs),
            )
            if population != expected:
                raise SystemExit(f"{name}: {population:,} cells, and bgolly has {expected:,}.")
            times = f"{ours:.2f} s | {theirs:.2f} s | {ours / theirs:.2f}× | {longest:.0f} ms"
            print(f"| {source.name} | {generation:,} | {times} |", flush=True)
        if not given:
            print_frames(browser, Path(folder, "board.html"))


if __name__ == "__main__":
    main()
