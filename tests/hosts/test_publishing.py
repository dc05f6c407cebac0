"""A notebook goes through each publishing tool, and its boards are clicked with no network."""

import base64
import io
import re
import shutil
import sys

import nbformat
import numpy as np
import pytest
from PIL import Image
from support.board import PALETTES, Board
from support.lab import poll
from support.publishing import (
    HOSTILE_NAME,
    QUARTO,
    REQUIRE,
    REVEAL,
    STAGES_OF_L,
    L,
    embedded,
    needs_quarto,
    needs_reveal,
    note_requests,
    run_tool,
    wait_for_stage,
    write_notebook,
)

import sparselife as sl
from sparselife.cli import packaged_notebooks

# Written for a live kernel, with no thought of publishing.
CELLS = [
    "# Before",
    "# A board",
    f"import sparselife as sl\n\ncells = sl.Pattern({L}, name=bytes({list(HOSTILE_NAME.encode())})"
    ".decode())\nsl.Life(cells, center=(1.5, 1.5), zoom=30, height=200)",
    "# The tally",
    "sl.explain(cells, height=200)",
    "# After",
    "# Last",
]
NBCONVERT = (sys.executable, "-m", "nbconvert")


@pytest.fixture(scope="module")
def executed(tmp_path_factory):
    """The notebook, run once as nbconvert's `--execute` runs it, for each format to start from."""
    folder = tmp_path_factory.mktemp("nbconvert")
    path = write_notebook(folder / "course.ipynb", CELLS)
    run_tool(folder, *NBCONVERT, "--execute", "--inplace", path, SPARSELIFE_STATIC="1")
    return path


def click_and_step(root):
    board = Board(root)
    board.wait_for(population=4)
    assert root.evaluate("document.title") == HOSTILE_NAME
    board.canvas.click()
    board.wait_for(population=5)
    board.press("Step")
    board.wait_for(generation=1, population=sl.evolve([*L, (1, 1)]).population)


def check_document(page, path):
    page.goto(path.as_uri())
    click_and_step(embedded(page, 0))
    explainer = embedded(page, 1)
    Board(explainer).press("Continue")
    wait_for_stage(explainer, "expand")
    Board(explainer).wait_for(generation=0, population=4)


def cells_pictured(file, zoom):
    live = list(bytes.fromhex(PALETTES["light"]["live"][1:]))
    pixels = np.asarray(Image.open(file).convert("RGB"))
    return round((pixels == live).all(axis=2).sum() / zoom**2)


def wait_for_slide(page, title):
    page.locator(".slides > section.present", has_text=title).wait_for()
    return page.locator(".slides > section.present")


def click_through_the_tally(page, title):
    explainer = embedded(wait_for_slide(page, title))
    wait_for_stage(explainer, "population")
    for stage in STAGES_OF_L:
        page.keyboard.press("PageDown")
        wait_for_stage(explainer, stage)
    wait_for_slide(page, title)
    page.keyboard.press("PageDown")


def test_nbconvert_html(page, executed, tmp_path):
    run_tool(tmp_path, *NBCONVERT, "--to=html", "--output-dir=.", executed)
    check_document(page, tmp_path / "course.html")


@needs_reveal
def test_nbconvert_slides(page, executed, tmp_path):
    shutil.copytree(REVEAL, tmp_path / "reveal.js")
    shutil.copy(REQUIRE, tmp_path)
    local = ["--reveal-prefix=reveal.js", "--SlidesExporter.require_js_url=require.js"]
    run_tool(tmp_path, *NBCONVERT, "--to=slides", "--output-dir=.", *local, executed)
    page.goto((tmp_path / "course.slides.html").as_uri())
    wait_for_slide(page, "Before")

    page.keyboard.press("PageDown")
    click_and_step(embedded(wait_for_slide(page, "A board")))
    # The focus is now in a frame that has no explainer open.
    page.keyboard.press("PageDown")
    click_through_the_tally(page, "The tally")
    wait_for_slide(page, "After")
    page.keyboard.press("ArrowRight")
    wait_for_slide(page, "Last")


def test_nbconvert_latex_holds_the_pictures(executed, tmp_path):
    # Markdown would need pandoc.
    options = ["--to=latex", "--output-dir=.", "--TemplateExporter.exclude_markdown=True"]
    run_tool(tmp_path, *NBCONVERT, *options, executed)
    latex = (tmp_path / "course.tex").read_text("utf-8")
    names = re.findall(r"\\adjustimage\{.*\}\{(.+\.png)\}", latex)
    assert len(names) == 2
    assert "srcdoc" not in latex
    assert cells_pictured(tmp_path / names[0], zoom=30) == len(L)


def test_an_untrusted_notebook_shows_the_picture(page, executed, lab_server, served):
    notebook = nbformat.read(executed, as_version=4)
    notebook.cells = notebook.cells[2:3]
    nbformat.write(notebook, lab_server.root / served)
    page.goto(f"{lab_server.url}lab/workspaces/untrusted/tree/{served}?token={lab_server.token}")
    picture = page.get_by_role("img", name="4 cells at generation 0")
    picture.wait_for()
    assert page.locator(".jp-OutputArea iframe").count() == 0
    assert page.locator(".jp-OutputArea-output").inner_text().strip() == ""
    source = base64.b64decode(picture.get_attribute("src").partition(",")[2])
    assert cells_pictured(io.BytesIO(source), zoom=30) == len(L)


def test_sphinx_with_myst_nb(page, tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    write_notebook(source / "index.ipynb", CELLS)
    (source / "conf.py").write_text(
        'import os\n\nos.environ["SPARSELIFE_STATIC"] = "1"\n'
        'extensions = ["myst_nb"]\nnb_execution_mode = "force"\nnb_execution_timeout = 90\n'
    )
    run_tool(tmp_path, sys.executable, "-m", "sphinx", "--fail-on-warning", source, "site")
    check_document(page, tmp_path / "site" / "index.html")


@needs_quarto
def test_quarto_html(page, tmp_path):
    path = write_notebook(tmp_path / "course.ipynb", CELLS)
    run_tool(tmp_path, QUARTO, "render", path, "--execute", "--no-execute-daemon", "--to=html")
    check_document(page, tmp_path / "course.html")


@needs_quarto
def test_the_lecture_is_one_command_and_one_file_in_quarto_revealjs(page, tmp_path):
    source = shutil.copytree(packaged_notebooks(), tmp_path / "notebooks")
    run_tool(source, QUARTO, "render", "lecture.ipynb")
    deck = (source / "lecture.html").rename(tmp_path / "lecture.html")
    shutil.rmtree(source)

    requests, errors = note_requests(page), []
    page.on("pageerror", lambda error: errors.append(error))
    page.set_viewport_size({"width": 1600, "height": 900})
    page.goto(deck.as_uri())
    wait_for_slide(page, "The Game of Life as a tally")
    page.keyboard.press("PageDown")
    gun = Board(embedded(wait_for_slide(page, "Three rules")))
    poll(lambda: gun.generation > 0, "the gun to play")
    # The deck magnifies its slides, and the canvas has a pixel for each of the screen's.
    on_screen = page.locator(".present iframe").bounding_box()["width"]
    assert on_screen > 1300
    poll(lambda: abs(int(gun.canvas.get_attribute("width")) - on_screen) < 6, "a sharp canvas")
    gun.press("Pause")
    gun.button("Play").wait_for()

    for title in ("An array", "Turn the question", "One generation"):
        page.keyboard.press("PageDown")
        wait_for_slide(page, title)
    click_through_the_tally(page, "One generation")
    wait_for_slide(page, "Why 3")

    while True:
        slide = page.locator(".slides > section.present")
        assert slide.evaluate("slide => slide.scrollHeight") <= 600, slide.inner_text()
        if slide.locator("iframe").count():
            Board(embedded(slide)).wait_for(generation=0)
        if page.evaluate("Reveal.isLastSlide()"):
            break
        page.keyboard.press("ArrowRight")
    assert [url for url in requests if not url.startswith(("data:", deck.as_uri()))] == []
    assert errors == []
