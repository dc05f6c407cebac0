"""A student's drawing, and what a reopened notebook must show of it, in any Jupyter front end."""

from playwright.sync_api import expect
from support.lab import TIMEOUT

import sparselife as sl

NEW_BOARD = "import sparselife as sl\nsl.Life({}, center=(0, 0), zoom=20, height=240)"
DRAWING = sl.Pattern([(0, 0), (1, 0), (2, 0), (2, 1), (1, 2)])
PATIENT = {"timeout": TIMEOUT * 1000}

_STORED = """text => jupyterapp.shell.currentWidget.content.model.toJSON().cells
    .flatMap(cell => cell.outputs ?? [])
    .some(output => `${output.data?.["text/html"]}`.includes(text))"""


def wait_until_stored(page, pattern):
    """Wait until saving the notebook would store `pattern`."""
    page.wait_for_function(_STORED, arg=f">{pattern.to_text()}<", polling=50)


def draw_and_step(board):
    for cell in DRAWING:
        board.click(cell)
    board.press("Step")
    wait_until_stored(board.page, sl.evolve(DRAWING))
    picture = board.root.locator(".sparselife-saved")
    expect(picture).to_have_count(1)
    assert picture.bounding_box() is None, "the picture takes room beside the live board"


def expect_picture(output):
    expect(output.get_by_text("Run the cell")).to_be_visible(**PATIENT)
    picture = output.get_by_role("img", name="5 cells at generation 1")
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
    for title, pattern in ("these cells", sl.evolve(DRAWING)), ("as drawn", DRAWING):
        section = output.locator("details", has_text=title)
        section.locator("summary").click()
        section.locator("pre").click()
        assert sl.parse(output.page.evaluate("getSelection().toString()")) == pattern
    assert "widget" not in output.inner_text()
