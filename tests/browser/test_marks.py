"""A teacher's labels and highlights on the board: saved, embedded and live."""

import pytest
from support.board import COLOURS_AT, PALETTES, Board
from support.lab import poll

import sparselife as sl

RECORD_TEXT = """{
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        written.add(text);
        fillText.call(this, text, ...place);
    };
}"""


def colours_along(board, cell, dx, dy):
    """The colours of 24 pixels, from the middle of `cell` outwards."""
    x, y = board.offset(cell)
    return board.canvas.evaluate(COLOURS_AT, [(x + n * dx, y + n * dy) for n in range(24)])


@pytest.mark.parametrize(
    ("theme", "zoom", "density"), [("light", 20, 1), ("dark", 20, 2), ("light", 0.01, 1)]
)
def test_marks_show_at_any_zoom_and_stay_as_the_pattern_moves(open_page, theme, zoom, density):
    life = sl.Life([(-1, 0), (0, 0), (1, 0)], center=(0, 0), zoom=zoom, theme=theme)
    labelled = (round(100 / zoom), 0)
    life.highlight([(-1, 0)], "green")
    life.label(labelled, "over here")
    board = Board(open_page(life, device_scale_factor=density).locator("body"), zoom=zoom)
    for generation in (1, 2):
        assert PALETTES[theme]["green"] in colours_along(board, (-1, 0), -1, 0)
        assert PALETTES[theme]["stamp"] in colours_along(board, labelled, 0, -1)
        board.press("Step")
        board.wait_for(generation=generation)


def test_the_board_tints_cells_as_a_picture_does(open_page):
    life = sl.Life([(0, 0)], center=(0, 0), zoom=20, theme="light")
    life.highlight([(0, 0), (1, 0)], "blue")
    board, palette = Board(open_page(life).locator("body")), PALETTES["light"]
    for drawn, under in zip(board.colours([(0, 0), (1, 0)]), ("live", "paper"), strict=True):
        colours = (bytes.fromhex(colour[1:]) for colour in (drawn, palette[under], palette["blue"]))
        assert all(abs(a - 0.75 * b - 0.25 * c) <= 2 for a, b, c in zip(*colours, strict=True))


def test_a_label_stays_text_in_an_embed(page, tmp_path):
    text = "</script><b>&amp;</b> 生命 \"'`${x}"
    life = sl.Life("glider")
    life.label((1, 0), text)
    (tmp_path / "a.html").write_text(f"<meta charset=utf-8>{life.embed().html}", "utf-8")
    page.add_init_script(RECORD_TEXT)
    page.goto((tmp_path / "a.html").as_uri())
    canvas = page.frame_locator("iframe").get_by_role("application", name="Life board")
    poll(lambda: canvas.evaluate("(_, text) => written.has(text)", text), "the label")


def test_marks_come_and_go_and_are_fitted_on_a_live_board(use_notebook):
    notebook = use_notebook(["import sparselife as sl; life = sl.Life(zoom=20); life"])
    notebook.run(0)
    board, palette = Board.shown(notebook, 0), PALETTES["light"]
    wanted = {palette["red"], palette["stamp"]}
    notebook.exec("life.highlight([(2, 2)], 'red'); life.label((2, 2), 'here')")
    poll(lambda: wanted <= set(colours_along(board, (2, 2), 1, 0)), "the marks")
    notebook.exec("life.center = (5, 0)")
    board.follow(notebook)
    poll(lambda: wanted <= set(colours_along(board, (2, 2), 1, 0)), "the marks to move")
    notebook.exec("life.unmark()")
    poll(lambda: not wanted & set(colours_along(board, (2, 2), 1, 0)), "no marks")

    notebook.exec("life.toggle(0, 0); life.highlight([(59, 0)]); life.label((0, -39), 'far')")
    notebook.exec("life.fit()")
    board.follow(notebook)
    assert board.center == [30, -19]
    assert {(0, 0), (59, 0), (0, -39)} <= set(board.visible())
    assert notebook.errors == []
