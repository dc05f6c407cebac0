"""The pictures that a notebook shows unasked, with Pillow and without it."""

import base64
import re
import sys
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

import sparselife as sl
from sparselife.export.previews import MAX_CHARACTERS

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture
def no_pillow(monkeypatch):
    for name in ["PIL", *(name for name in sys.modules if name.startswith("PIL."))]:
        monkeypatch.setitem(sys.modules, name, None)


def displayed(thing):
    return DisplayFormatter().format(thing)[0]


def words_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def image_in(html):
    return base64.b64decode(re.search(r'<img src="data:image/svg\+xml;base64,(.*?)"', html)[1])


@pytest.mark.usefixtures("no_pillow")
class TestWithoutPillow:
    def test_a_board_and_its_embed_show_an_svg(self):
        life = sl.Life("glider", changes=True)
        life.label((1, 0), "Ωμέγα <b>")
        for bundle in displayed(life), displayed(life.embed()):
            assert "image/png" not in bundle
            assert {"Population 5", "Ωμέγα <b>"} <= set(words_in(bundle["image/svg+xml"]))
        assert "Population 5" in words_in(image_in(life.embed().html))

    def test_a_pattern_shows_an_svg(self):
        bundle = displayed(sl.Pattern("glider"))
        assert set(bundle) == {"text/plain", "text/html"}
        assert "0" in words_in(image_in(bundle["text/html"]))

    def test_the_teaching_figures_show(self):
        things = sl.trace("glider"), sl.check(lambda cells: cells), sl.Rule("B3/S23")
        for thing in (*things, sl.worksheet(1)):
            assert "<svg" in displayed(thing)["text/html"]

    def test_only_png_and_gif_cannot_be_saved(self, tmp_path):
        life = sl.Life("glider")
        for name in "a.png", "a.gif":
            with pytest.raises(ModuleNotFoundError, match=r"needs Pillow.*save an \.svg"):
                life.save(tmp_path / name)
        for name in "a.svg", "a.html":
            life.save(tmp_path / name)
        assert sorted(path.name for path in tmp_path.iterdir()) == ["a.html", "a.svg"]


@pytest.mark.parametrize("mime_type", ["image/png", "image/svg+xml"])
@pytest.mark.parametrize("zoom", [1, 9])
def test_a_crowded_board_has_a_small_picture(mime_type, zoom, request):
    if mime_type == "image/svg+xml":
        request.getfixturevalue("no_pillow")
    life = sl.Life(sl.soup(900, 900, seed=1), zoom=zoom, height=2000, changes=True)
    assert 10_000 < len(displayed(life)[mime_type]) <= MAX_CHARACTERS
