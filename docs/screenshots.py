"""Retakes every picture in docs/images: `.venv/bin/python docs/screenshots.py`.

Needs Chromium and Quarto.
"""

import io
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image

import sparselife as sl

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"
L = [(2, 0), (1, 0), (0, 0), (0, 1)]

BOARDS = {
    "board": "life = sl.Life('gosper glider gun', height=340); life.step(90); life.fit()",
    "chart": "life = sl.Life('r-pentomino', panel='chart', height=280, center=(20, -2), zoom=3)\n"
    "life.step(1103); life.go_to(821)",
    "selection": "life = sl.Life('gosper glider gun', height=280, selection=(9, -9, 18, -1))",
    "census": "life = sl.Life(sl.evolve('r-pentomino', 1103), center=(60, 0), zoom=3.5)",
    "explainer": "life = sl.explain('L', stage='select', height=340)",
    "rule-editor": "life = sl.Life('glider', panel='rule', center=(2, -2), zoom=32); life.step(4)",
}
WRONG_STEP = """
from collections import Counter

def step(population):
    counts = Counter((x + a, y + b) for x, y in population for a in (-1, 0, 1) for b in (-1, 0, 1))
    return {cell for cell, count in counts.items() if count in (3, 4)}

sl.check(step)
"""


def support(name: str) -> Any:
    """One of the tests' helper modules."""
    sys.path.insert(0, str(ROOT / "tests"))
    return import_module(f"support.{name}")


def save_figures() -> None:
    sl.library["gosper glider gun"].save(
        IMAGES / "gun.gif", start=120, generations=30, window=(-8, -22, 43, 2), zoom=12, speed=12
    )
    sl.trace(L).save(IMAGES / "trace.svg")
    block = [(7, 0), (8, 0), (7, 1), (8, 1)]
    life = sl.Life([(0, 0), (1, 0), (2, 0), (2, 1), (1, 2), *block])
    life.highlight((x, y) for x in range(3) for y in range(3))
    life.highlight(block, "blue")
    life.label((1, 2), "moves")
    life.label((7, 1), "stays still")
    life.save(IMAGES / "marks.png")
    life = sl.Life("glider")
    life.shade(sl.trace(life.cells).tally)
    life.save(IMAGES / "shading.png", window=(-4, -3, 6, 1))
    subprocess.run([sys.executable, ROOT / "benchmarks" / "engine_plot.py"], check=True)


def save_screenshots() -> None:
    browsers, lab, boards = map(support, ("browser", "lab", "board"))
    options = {"viewport": {"width": 1082, "height": 1000}, "device_scale_factor": 2}
    with (
        browsers.launch_browser() as browser,
        lab.LabServer() as server,
        lab.Notebook(browser, server, ["life", WRONG_STEP], **options) as notebook,
    ):
        for name, code in BOARDS.items():
            notebook.exec(f"import sparselife as sl\n{code}")
            notebook.run(0)
            board = boards.Board.shown(notebook, 0)
            if name == "census":
                board.canvas.press("#")
                board.wait_for_text("Settled into")
                notebook.page.evaluate("document.activeElement.blur()")
            if name == "chart":
                board.wait_for_text("Click to go to a generation")
            if name == "rule-editor":
                board.press("51 shapes")
                notebook.page.mouse.move(*board.pixel((1, -2)))
                board.root.get_by_text("Point at a cell").wait_for(state="hidden")
            board.next_frame()
            save(board.root.locator(".app"), name)
        notebook.exec("import sparselife as sl; life = sl.search(5000, seed=1)")
        notebook.run(0)
        gallery = notebook.output(0).locator("iframe")
        gallery.content_frame.get_by_role("button", name="pentadecathlon").click()
        save(gallery, "gallery")
        notebook.run(1)
        save(notebook.output(1).locator(".jp-RenderedHTML > div").first, "check")


def save_chapter() -> None:
    """The chapter on a laptop and on a phone."""
    browsers, tools, boards = map(support, ("browser", "publishing", "board"))
    picture = Image.new("RGB", (2 * 1186, 2 * 616), "#BCC4CE")
    screens = [(780, "light", 4, (2, 0), 8), (382, "dark", 1, (1, -2), 796)]
    with TemporaryDirectory() as folder, browsers.launch_browser() as browser:
        shutil.copytree(ROOT / "notebooks", folder, dirs_exist_ok=True)
        tools.run_tool(folder, tools.QUARTO, "render", "chapter.ipynb")
        for width, scheme, number, cell, left in screens:
            size = {"width": width, "height": 600}
            page = browser.new_page(viewport=size, color_scheme=scheme, device_scale_factor=2)
            page.goto(Path(folder, "chapter.html").as_uri())
            root = tools.embedded(page.locator(f"#puzzle-{number}"))
            board = boards.Board(root, center=(1.5, -0.5), zoom=42)
            board.click(cell)
            if number == 1:
                board.press("Check")
                board.wait_for_text("Solved")
            page.mouse.move(0, 0)
            heading = page.get_by_role("heading", name=f"Puzzle {number}")
            heading.evaluate("heading => scrollBy(0, heading.getBoundingClientRect().top - 20)")
            board.next_frame()
            picture.paste(Image.open(io.BytesIO(page.screenshot())), (2 * left, 16))
    picture.quantize(dither=Image.Dither.NONE).save(IMAGES / "chapter.png", optimize=True)


def save(locator: Any, name: str) -> None:
    """With a palette, which makes the file a third of the size."""
    picture = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    picture.quantize(dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    save_figures()
    save_screenshots()
    save_chapter()
