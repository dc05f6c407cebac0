"""The figures, read back as XML and as a browser draws them."""

import re
from xml.etree import ElementTree

import pytest
from support import students

import sparselife as sl
from sparselife.figures import svg

L = [(2, 0), (1, 0), (0, 0), (0, 1)]


def panels(trace):
    return ElementTree.fromstring(trace._repr_svg_()).findall("{*}g")[:5]


def squares(panel, tag, colour):
    """The marks of one kind, each under the cell that the panel's own axis labels give it."""
    labels = [text for text in panel.findall("{*}text") if text.get("font-size") == "10"]
    xs = {float(t.get("x")): int(t.text) for t in labels if t.get("text-anchor") == "middle"}
    ys = {float(t.get("y")): int(t.text) for t in labels if t.get("text-anchor") == "end"}
    found = {}
    for group in panel.findall("{*}g"):
        left, top = map(float, re.findall(r"[\d.]+", group.get("transform")))
        cell = xs[min(x for x in xs if x > left)], ys[min(y for y in ys if y > top)]
        for mark in group.findall("{*}" + tag):
            if re.fullmatch(colour, mark.get("class")):
                found.setdefault(cell, []).append(mark.text)
    return found


@pytest.mark.parametrize("bits", [False, True])
def test_each_panel_shows_its_stage(bits):
    t = sl.trace(L, bits=bits)
    population, expand, tally, select, after = panels(t)
    assert squares(population, "rect", "fill-live").keys() == set(L)
    dots = squares(expand, "circle", ".*")
    assert {cell: len(marks) for cell, marks in dots.items()} == sl.trace(L).tally
    assert squares(tally, "text", ".*") == {cell: [str(n)] for cell, n in t.tally.items()}
    assert squares(select, "rect", "fill-born").keys() == {(1, -1)}
    assert squares(select, "rect", "stroke-dying").keys() == {(2, 0)}
    assert squares(after, "rect", "fill-live").keys() == {(0, 1), (0, 0), (1, 0), (1, -1)}


def test_a_long_empty_stretch_is_cut_out():
    cells = {*L, *sl.Pattern(L).moved(0, 10**12), *sl.Pattern(L).moved(0, -(10**12))}
    t = sl.trace(cells)
    assert squares(panels(t)[0], "rect", "fill-live").keys() == cells
    assert "A gap in the grid" in t._repr_svg_()


def test_a_big_pattern_shows_a_part_and_says_so():
    figure = sl.trace(sl.soup(100, 100, seed=1))._repr_svg_()
    assert "Only a part is drawn" in figure
    assert len(figure) < 400_000


def test_the_background_is_told():
    assert "never stamped is born" in sl.trace([], "B0/S")._repr_html_()
    assert "never stamped dies" in sl.trace(sl.Pattern(L, background=True))._repr_html_()


def test_text_stays_text():
    words = '</text><b a="1">&amp;\x00'
    parsed = ElementTree.fromstring(svg.element("g", svg.text(words, 0, 0, 12), title=words))
    assert parsed.get("title") == parsed[0].text == words.replace("\x00", "\ufffd")


def test_a_students_text_stays_text_in_the_report(page):
    def step(population):
        print("<i>printed</i>")
        raise ValueError("<i>raised</i>")

    page.set_content(sl.check(step)._repr_html_())
    assert page.locator("i").count() == 0
    assert page.inner_text(".sl-card").count("<i>") == 3


def test_the_report_draws_what_is_missing_and_extra():
    report = sl.check(students.rows_and_columns)
    drawings = re.findall("<svg.*?</svg>", report._repr_html_())
    given, expected, returned = map(ElementTree.fromstring, drawings[:3])
    assert squares(given, "rect", "fill-live").keys() == set(report.counterexample)
    assert squares(expected, "rect", "fill-live").keys() == set(sl.evolve(report.counterexample))
    assert squares(returned, "rect", "stroke-born").keys() == report.missing != set()
    assert squares(returned, "rect", "fill-dying").keys() == report.extra != set()


def test_the_report_for_select_draws_the_counts():
    report = sl.check(lambda counts, _: {c for c in counts if counts[c] == 3}, stage="select")
    given = ElementTree.fromstring(re.findall("<svg.*?</svg>", report._repr_html_())[0])
    drawn = [text.text for text in given.findall("{*}g/{*}text")]
    assert sorted(drawn) == sorted(map(str, report.arguments[0].values()))


def test_a_dark_notebook_gets_dark_colours_but_prints_light(page):
    page.set_content(f'<body data-jp-theme-light="false">{sl.trace(L)._repr_html_()}</body>')
    live = page.locator("rect.fill-live").first
    assert live.evaluate("mark => getComputedStyle(mark).fill") == "rgb(230, 234, 240)"
    page.emulate_media(media="print")
    assert live.evaluate("mark => getComputedStyle(mark).fill") == "rgb(31, 41, 51)"
