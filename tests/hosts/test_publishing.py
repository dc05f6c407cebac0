"""A notebook goes through each publishing tool, and its boards are clicked with no network."""

import base64
import io
import re
import shutil
import sys

import nbformat
import numpy as np
import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect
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
from sparselife.cli.notebooks import packaged_notebooks

# Written for a live kernel, with no thought of publishing.
CELLS = [
    "# Before",
    "# A board",
    f"import sparselife as sl\n\ncells = sl.Pattern({L}, name=bytes({list(HOSTILE_NAME.encode())})"
    ".decode())\nsl.Life(cells, center=(1.5, 1.5), zoom=30, height=200)",
    "# The tally",
    "sl.explain(cells, height=200)",
]
NBCONVERT = (sys.executable, "-m", "nbconvert")
LOWEST_EDGE = """slide => Math.max(
    ...[...slide.querySelectorAll("*")].map(part => part.getBoundingClientRect().bottom))"""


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


def test_nbconvert_html(page, executed, tmp_path):
    run_tool(tmp_path, *NBCONVERT, "--to=html", "--output-dir=.", executed)
    check_document(page, tmp_path / "course.html")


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


def wait_for_slide(page, title):
    page.locator(".slides > section.present", has_text=title).wait_for()
    return page.locator(".slides > section.present")


def give_the_lecture(page, deck, size):
    """From the title to the end, with a clicker's keys as far as the first explainer's end."""
    page.set_viewport_size(size)
    page.goto(deck.as_uri())
    wait_for_slide(page, "The Game of Life as a tally")
    page.keyboard.press("PageDown")
    gun = Board(embedded(wait_for_slide(page, "Three rules")))
    # The deck magnifies its slides, and the canvas has a pixel for each of the screen's.
    frame = page.locator(".present iframe").first.evaluate(
        "f => f.getBoundingClientRect().toJSON()"
    )
    on_screen = frame["width"]
    assert on_screen > 1100
    poll(lambda: abs(int(gun.canvas.get_attribute("width")) - on_screen) < 6, "a sharp canvas")
    # What the captions say: the gun's 36 cells, and 5 for each glider.
    for generation, gliders in [(0, 0), (30, 1), (30, 1), (120, 4)]:
        gun.wait_for(generation=generation, population=36 + 5 * gliders)
        page.keyboard.press("PageDown")
    poll(lambda: gun.generation > 120, "the gun to play")
    # By position, since Playwright's own click misses under the CSS zoom of reveal.js 4.
    page.mouse.click(frame["x"] + 40, frame["y"] + 20)
    gun.button("Play").wait_for()

    for title in ("An array", "Turn the question", "One generation"):
        page.keyboard.press("PageDown")
        slide = wait_for_slide(page, title)
    explainer = embedded(slide)
    for stage in STAGES_OF_L:
        page.keyboard.press("PageDown")
        wait_for_stage(explainer, stage)
    page.keyboard.press("PageDown")
    wait_for_slide(page, "Why 3")

    page.keyboard.press("Home")
    for index in range(page.locator(".slides > section").count()):
        slide = page.locator(f".slides > section:nth-of-type({index + 1}).present")
        text = slide.inner_text()
        assert slide.evaluate(LOWEST_EDGE) <= size["height"], text
        assert not re.search(r"echo|sl\.|<style|In \[", text)
        if slide.locator("iframe").count():
            app = embedded(slide).locator(".app")
            assert app.evaluate("app => app.scrollHeight - app.clientHeight") <= 1, text
        page.keyboard.press("n")
    assert "two million cells" in text
    great = Board(embedded(slide))
    great.wait_for(population=5**9)
    for _ in range(5):
        page.keyboard.press("PageDown")
    poll(lambda: great.generation > 10_000, "the gliders to fly")
    assert great.population == 5**9

    page.keyboard.press("p")
    wait_for_slide(page, "To take away")
    page.keyboard.press("PageUp")
    soup = Board(embedded(wait_for_slide(page, "One soup")))
    for rule in ("B3/S23", "B23/S23", "B3/S12345"):
        page.keyboard.press("PageDown")
        expect(soup.root.get_by_role("textbox", name="Rule text")).to_have_value(rule)


@needs_quarto
def test_the_lecture_is_one_command_and_one_file_in_quarto_revealjs(page, tmp_path):
    source = shutil.copytree(packaged_notebooks(), tmp_path / "notebooks")
    run_tool(source, QUARTO, "render", "lecture.ipynb")
    deck = (source / "lecture.html").rename(tmp_path / "lecture.html")
    shutil.rmtree(source)

    requests, errors = note_requests(page), []
    page.on("pageerror", lambda error: errors.append(error))
    give_the_lecture(page, deck, {"width": 1366, "height": 768})
    assert [url for url in requests if not url.startswith(("data:", deck.as_uri()))] == []
    assert errors == []


@needs_reveal
def test_the_lecture_in_nbconvert_slides(page, tmp_path):
    shutil.copytree(REVEAL, tmp_path / "reveal.js")
    shutil.copy(REQUIRE, tmp_path)
    lecture = shutil.copy(packaged_notebooks() / "lecture.ipynb", tmp_path)
    local = ["--reveal-prefix=reveal.js", "--SlidesExporter.require_js_url=require.js"]
    run_tool(tmp_path, *NBCONVERT, "--execute", "--to=slides", *local, lecture)
    give_the_lecture(page, tmp_path / "lecture.slides.html", {"width": 1280, "height": 720})

    page.goto(f"{(tmp_path / 'lecture.slides.html').as_uri()}?print-pdf")
    page.locator(".pdf-page").nth(15).wait_for()
    sheets = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    assert len(sheets) == 16
    assert sheets[0].get_width() / sheets[0].get_height() == pytest.approx(1024 / 600, 0.01)
