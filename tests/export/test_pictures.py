"""SVG, PNG and GIF, read back by Pillow and Chromium and compared with a plain dense stepper."""

import base64
import io
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageSequence
from support.dense import dense_evolve

import sparselife as sl
from sparselife.engines.tiles import tiles_of
from sparselife.export.pictures import render, vector
from sparselife.export.pictures.density import shades
from sparselife.export.pictures.window import Window

GLIDER = sl.library["glider"]
HOSTILE = '</title></svg><script>alert("&")</script>\'\x00\ud800'


def grey(source):
    return np.asarray(
        Image.open(io.BytesIO(source) if type(source) is bytes else source).convert("L")
    )


def dark_cells(image, window, zoom):
    """The cells of an unlabelled picture whose middles are dark."""
    middles = np.asarray(image.convert("L"))[zoom // 2 :: zoom, zoom // 2 :: zoom]
    return {
        (window[0] + column, window[3] - row) for row, column in np.argwhere(middles < 128).tolist()
    }


def cells_of(window):
    return {
        (x, y) for x in range(window[0], window[2] + 1) for y in range(window[1], window[3] + 1)
    }


@pytest.mark.parametrize("zoom", [1, 3, 10, 30])
@pytest.mark.parametrize("rule", ["B3/S23", "B03/S23"])
def test_a_png_shows_the_live_cells_of_its_window(tmp_path, rule, zoom):
    soup, window = sl.soup(16, 16, seed=1).replace(rule=rule), (-12, -5, 4, 13)
    soup.save(tmp_path / "a.png", window=window, zoom=zoom, start=3, labels=False)
    members, background = dense_evolve(set(soup), bytes(soup.rule), 3)
    alive = {cell for cell in cells_of(window) if (cell in members) != background}
    assert dark_cells(Image.open(tmp_path / "a.png"), window, zoom) == alive


@pytest.mark.parametrize("rule", ["B3/S23", "B03/S23"])
def test_a_gif_has_a_frame_a_step_and_never_a_flashing_background(tmp_path, rule):
    soup, window = sl.soup(8, 8, seed=2).replace(rule=rule), (-20, -20, 20, 20)
    options = {"start": 2, "generations": 10, "step": 3, "speed": 4, "labels": False}
    soup.save(tmp_path / "a.gif", window=window, zoom=9, **options)
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.info["duration"], gif.info["loop"]) == (250, 0)
        frames = [dark_cells(frame, window, 9) for frame in ImageSequence.Iterator(gif)]
    assert frames == [dense_evolve(set(soup), bytes(soup.rule), n)[0] for n in (2, 5, 8, 11)]


def test_a_steady_live_background_is_dark_in_a_gif(tmp_path):
    GLIDER.replace(rule="B03/S23").save(
        tmp_path / "a.gif", start=1, step=2, generations=4, zoom=2, labels=False
    )
    assert grey(tmp_path / "a.gif")[0, 0] < 64


def test_the_window_holds_the_whole_run(tmp_path):
    sl.Life(GLIDER).save(tmp_path / "a.gif", generations=200, step=8, zoom=1, labels=False)
    with Image.open(tmp_path / "a.gif") as gif:
        counts = [len(dark_cells(frame, (0, 0, 0, 0), 1)) for frame in ImageSequence.Iterator(gif)]
    assert counts == [5] * 25


def test_a_strip_has_every_generation(tmp_path):
    GLIDER.save(tmp_path / "a.png", generations=100, zoom=1, labels=False)
    assert (grey(tmp_path / "a.png") < 128).sum() == 500


@pytest.mark.parametrize(
    ("pattern", "options"),
    [
        (GLIDER, {"generations": 3, "zoom": 25}),
        (GLIDER.replace(background=True), {"theme": "dark"}),
        (sl.Pattern("glider", rule="B3/S23:T8,6"), {"zoom": 5}),
        (sl.soup(300, 200, 0.1, seed=3), {"zoom": 0.25}),
    ],
)
def test_a_browser_draws_the_svg_as_the_png(tmp_path, page, pattern, options):
    for name in ("a.svg", "a.png"):
        pattern.save(tmp_path / name, labels=False, **options)
    page.goto((tmp_path / "a.svg").as_uri())
    drawn = grey(page.locator("svg").screenshot()).astype(int)
    assert abs(drawn - grey(tmp_path / "a.png")).max() <= 3


@given(
    cells=st.sets(st.tuples(st.integers(-200, 200), st.integers(-200, 200)), max_size=60),
    corner=st.tuples(st.integers(-200, 0), st.integers(-200, 0)),
    block=st.integers(1, 24),
    tiled=st.booleans(),
)
def test_a_square_is_inked_exactly_when_it_holds_a_member(cells, corner, block, tiled):
    pattern, (x0, y0) = sl.Pattern(cells), corner
    if tiled:
        tiles_of(pattern)
    window = Window.at((x0, y0, x0 + 250, y0 + 230), 1 / block)
    expected = {
        ((window.top - y) // window.block, (x - window.left) // window.block)
        for x, y in cells
        if x0 <= x <= x0 + 250 and y0 <= y <= y0 + 230
    }
    assert set(map(tuple, np.argwhere(shades(pattern, window)).tolist())) == expected


@pytest.mark.parametrize("block", [2, 5, 12, 50, 200, 1000])
def test_tiles_and_listed_cells_have_the_same_density(block):
    soup = sl.soup(700, 500, 0.4, seed=4)
    window = Window.at((-333, -240, 301, 199), 1 / block)
    listed = shades(soup, window)
    tiles_of(soup)
    assert np.array_equal(shades(soup, window), listed)


@pytest.mark.parametrize("reach", [400, 10**6, 2**52])
def test_lone_cells_show_however_far_apart(tmp_path, reach):
    pattern = sl.Pattern([(-reach, reach), (reach, -reach)])
    pattern.save(tmp_path / "a.png", labels=False)
    dark = grey(tmp_path / "a.png") < 160
    assert dark[:40, :40].any()
    assert dark[-40:, -40:].any()
    assert not dark[40:-40].any()
    assert max(Image.open(io.BytesIO(pattern._repr_png_())).size) < 700


def test_outside_a_bounded_grid_is_never_alive(tmp_path):
    full = sl.Pattern(rule="B3/S23:T6,4", background=True)
    window = (-6, -6, 6, 6)
    full.save(tmp_path / "a.png", window=window, zoom=10, labels=False)
    assert dark_cells(Image.open(tmp_path / "a.png"), window, 10) == cells_of((-3, -1, 2, 2))


def test_a_board_is_saved_with_its_view_theme_and_speed(tmp_path):
    life = sl.Life(
        [(100, 50), (0, 0)], center=(100, 50), zoom=10, height=200, theme="dark", speed=5
    )
    life.save(tmp_path / "a.gif", generations=1, labels=False)
    gif, window = Image.open(tmp_path / "a.gif"), (68, 40, 131, 59)
    assert cells_of(window) - dark_cells(gif, window, 10) == {(100, 50)}
    assert gif.info["duration"] == 200
    life.save(tmp_path / "a.png", window="fit", theme="light", zoom=1, labels=False)
    assert (grey(tmp_path / "a.png") < 128).sum() == 2
    assert life.generation == 0


@pytest.mark.parametrize("view", [{}, {"zoom": 1e-15}, {"zoom": 256, "center": (2**52, -(2**52))}])
def test_the_live_output_and_the_embed_carry_the_same_picture(view):
    life = sl.Life(GLIDER, **view)
    picture = life._repr_mimebundle_()[0]["image/png"]
    assert picture == life.embed()._repr_mimebundle_()["image/png"]
    # From far out, the cells a pixel are rounded up by as much as a half.
    assert grey(base64.b64decode(picture)).shape[1] >= 640 / 1.5


def test_a_name_stays_text(tmp_path, page):
    named = GLIDER.replace(name=HOSTILE)
    named.save(tmp_path / "a.svg")
    title = ElementTree.parse(tmp_path / "a.svg").find("{*}title").text
    assert title.startswith(HOSTILE[:-2])
    page.set_content(named._repr_html_())
    assert page.locator("script").count() == 0
    assert HOSTILE[:-2] in page.inner_text("body")
    assert page.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)")


@pytest.mark.parametrize(
    ("name", "options", "error", "words"),
    [
        ("a.gif", {"generations": 10**9}, sl.LimitError, "step of 1,000,000"),
        ("a.svg", {"generations": 101}, sl.LimitError, "at most 100"),
        ("a.gif", {"generations": 100, "speed": 0.1}, sl.LimitError, "1,000 seconds"),
        (
            "a.png",
            {"window": (0, 0, 10**9, 1), "zoom": 1, "start": 10**15},
            sl.LimitError,
            "a side",
        ),
        (
            "a.gif",
            {"window": (0, 0, 999, 999), "zoom": 2, "generations": 999},
            sl.LimitError,
            "GIF's",
        ),
        ("a.gif", {"zoom": 256, "generations": 1000}, sl.LimitError, "smaller zoom"),
        ("a.png", {"start": 2**53}, sl.LimitError, "past the last"),
        ("a.png", {"window": (0, 0, 2**70, 1)}, sl.LimitError, "2\\^52"),
        ("a.png", {"window": (3, 0, 1, 1)}, ValueError, "minimum over"),
        ("a.png", {"window": "all"}, ValueError, "'fit'"),
        ("a.png", {"zoom": float("nan")}, ValueError, "zoom"),
        ("a.png", {"zoom": "2"}, TypeError, "zoom"),
        ("a.gif", {"step": 0}, ValueError, "step"),
        ("a.gif", {"frames": 3}, TypeError, "generations"),
        ("a.png", {"theme": "pink"}, ValueError, "theme"),
        ("a.rle", {"zoom": 3}, TypeError, "for pictures"),
        ("a.jpg", {}, ValueError, r"\.png"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_old_file(tmp_path, name, options, error, words):
    (tmp_path / name).write_text("good")
    with pytest.raises(error, match=words):
        GLIDER.save(tmp_path / name, **options)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]


def test_an_svg_of_too_many_rectangles_is_refused(tmp_path):
    chequered = np.indices((1500, 1500)).sum(axis=0) % 2
    assert chequered.sum() > vector.MAX_RECTANGLES
    with pytest.raises(sl.LimitError, match=r"\.png"):
        sl.Pattern.from_dense(chequered).save(tmp_path / "a.svg", zoom=1)


def test_a_missing_folder_is_found_before_the_run(tmp_path, monkeypatch):
    monkeypatch.delattr(render, "evolve")
    with pytest.raises(FileNotFoundError, match="nowhere"):
        GLIDER.save(tmp_path / "nowhere" / "a.gif")
