"""A trace's files, and worksheets with their keys."""

import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from support.dense import dense_evolve

import sparselife as sl

L = [(2, 0), (1, 0), (0, 0), (0, 1)]

# Each grid of an exercise as a reader sees it: [x, y, mark], placed by the numbers on the axes.
READ_GRIDS = """exercise => [...exercise.querySelectorAll("svg")].map(svg => {
  const middle = node => { const b = node.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2] };
  const nearest = (anchor, axis, node) => Number([...svg.querySelectorAll(`:scope > text[text-anchor=${anchor}]`)]
    .sort((a, b) => Math.abs(middle(a)[axis] - middle(node)[axis]) - Math.abs(middle(b)[axis] - middle(node)[axis]))[0].textContent);
  return [...svg.querySelectorAll("g > text, g > .fill-live")]
    .map(node => [nearest("middle", 0, node), nearest("end", 1, node), node.textContent]);
})"""  # noqa: E501
# The size of each text in the grids, in points.
POINTS = """selector => [...document.querySelectorAll(selector)]
  .map(text => text.getAttribute("font-size") * text.getScreenCTM().a * 72 / 96)"""


def feet(page):
    """The numbers of "page 1 of 2" at the end of each sheet of paper."""
    sheets = pypdfium2.PdfDocument(page.pdf(format="Letter"))
    texts = (sheet.get_textpage().get_text_range() for sheet in sheets)
    return [tuple(map(int, re.findall(r"page (\d+) of (\d+)", text)[-1])) for text in texts]


def words(path):
    return [text.text for text in ElementTree.parse(path).iterfind(".//{*}text")]


def test_a_trace_saves_as_a_strip_or_one_stage(tmp_path):
    sl.trace(L).save(tmp_path / "all.svg")
    sl.trace(L).save(tmp_path / "one.svg", stage="tally")
    assert {"4 live cells", "36 entries", "18 counts", "4 selected"} < {
        *words(tmp_path / "all.svg")
    }
    assert "18 counts" in words(tmp_path / "one.svg")
    assert "36 entries" not in words(tmp_path / "one.svg")


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:T5,5"])
def test_the_steps_add_a_stamp_at_a_time_and_keep_one_size(tmp_path, rule):
    paths = sl.trace(L, rule).save_steps(tmp_path / "l.svg")
    assert paths == sorted(tmp_path.iterdir())
    stages = ["population", *["expand"] * 4, "tally", "select", "next"]
    assert [path.stem.split("-")[-1] for path in paths] == stages
    figures = [ElementTree.parse(path).getroot() for path in paths]
    assert [len(figure.findall(".//{*}circle")) for figure in figures[1:5]] == [9, 18, 27, 36]
    assert len({figure.get("viewBox") for figure in figures}) == 1


def test_an_empty_trace_still_has_five_steps(tmp_path):
    assert len(sl.trace([]).save_steps(tmp_path / "none.svg")) == 5


def test_patterns_differ_and_each_has_every_fate():
    seen = set()
    for pattern in sl.worksheet(500, seed=1).patterns:
        pictures = (
            p.rotated(n).to_dense() for p in (pattern, pattern.flipped("x")) for n in range(4)
        )
        seen.add(min((picture.shape, picture.tobytes()) for picture in pictures))
        before = set(pattern)
        after, _ = dense_evolve(before, bytes(pattern.rule), 1)
        assert all((after - before, after & before, before - after))
    assert len(seen) == 500


def test_a_seed_makes_the_same_patterns_again():
    first = sl.worksheet(8)
    assert sl.worksheet(12, seed=first.seed).patterns[:8] == first.patterns
    assert sl.worksheet(8, seed=1).patterns != sl.worksheet(8, seed=2).patterns


@pytest.mark.parametrize(
    ("rule", "task"), [("B3/S23", "tally of 3 or 4."), ("B2/S", "tally of 2.")]
)
def test_the_sheet_is_blank_and_the_key_is_right(tmp_path, page, rule, task):
    title = "</title><script>\"A\" & 'B'</script>"
    sheet = sl.worksheet(5, seed=3, rule=rule, title=title)
    grids = []
    for save in (sheet.save, sheet.save_key):
        save(tmp_path / "sheet.html")
        page.goto((tmp_path / "sheet.html").as_uri())
        assert page.title().startswith(title)
        assert task in page.inner_text("body")
        grids.append([row.evaluate(READ_GRIDS) for row in page.locator(".sl-exercise").all()])
    for pattern, blank, (given, tally, after) in zip(sheet.patterns, *grids, strict=True):
        assert blank == [given, [], []]
        assert {(x, y) for x, y, _ in given} == pattern
        assert {(x, y) for x, y, _ in after} == dense_evolve(set(pattern), bytes(pattern.rule), 1)[
            0
        ]
        for x, y, count in tally:
            assert int(count) == sum(abs(x - a) <= 1 and abs(y - b) <= 1 for a, b in pattern)
        assert sum(int(count) for *_, count in tally) == 9 * len(pattern)


@pytest.mark.parametrize(
    ("paper", "per_page", "pages"), [("A4", 4, 2), ("Letter", 4, 2), ("A4", 1, 8)]
)
def test_no_page_spills_over_in_print(tmp_path, page, paper, per_page, pages):
    title = "Week 3 of Introduction to Programming: one generation of Life, by hand, in pairs"
    sl.worksheet(8, seed=1, per_page=per_page, title=title).save(tmp_path / "sheet.html")
    page.goto((tmp_path / "sheet.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages


def test_a_sheet_depends_only_on_its_name_and_the_seed():
    names = [f"Student {n}" for n in range(299)]
    everyone = sl.worksheet(5, seed=7, students=[*names, "Zoë Ng"])
    sheets = [everyone.patterns[start : start + 5] for start in range(0, 1500, 5)]
    assert len(set(sheets)) == 300
    assert sl.worksheet(5, seed=7, students=[" Zoe\u0308  Ng\n"]).patterns == sheets[-1]
    assert sl.worksheet(5, seed=8, students=["Zoë Ng"]).patterns != sheets[-1]


def test_the_teachers_patterns_are_all_used_or_shared_out():
    own = [sl.Pattern([(n, -3), (n + 7, 0)], rule="HighLife") for n in range(6)]
    assert sl.worksheet(patterns=own).patterns == tuple(own)
    shared = sl.worksheet(2, seed=1, patterns=own, students=map(str, range(20))).patterns
    assert (len(shared), set(shared), shared[0].rule) == (40, set(own), sl.Rule("HighLife"))


def test_a_class_has_named_and_numbered_pages_and_a_legible_key(tmp_path, page):
    own = ["glider", "lwss", "beacon", L, [(-9, 5), (-2, 12)]]
    names = ["<b>Ada</b>", "Bartholomew Featherstonehaugh-Cholmondeley of Nether Wallop", *"CDEF"]
    sheet = sl.worksheet(5, seed=1, students=names, patterns=own)
    sheet.save(tmp_path / "sheet.html")
    page.goto((tmp_path / "sheet.html").as_uri())
    assert page.locator(".sl-name").all_inner_texts() == [name for name in names for _ in "12"]
    assert feet(page) == [(n + 1, 12) for n in range(12)]
    given = page.locator("body").evaluate(READ_GRIDS)[::3]
    assert [{(x, y) for x, y, _ in grid} for grid in given] == list(sheet.patterns)

    sheet.save_key(tmp_path / "key.html")
    page.goto((tmp_path / "key.html").as_uri())
    assert page.locator(".sl-student b").all_inner_texts() == [n for n in names for _ in "12"]
    assert page.locator(".sl-student span").all_inner_texts() == [
        f"page {n + 1}" for n in range(12)
    ]
    assert feet(page) == [(n + 1, 3) for n in range(3)]
    assert min(page.evaluate(POINTS, "g > text")) >= 9
    assert min(page.evaluate(POINTS, "text")) >= 7
    for pattern, grid in zip(
        sheet.patterns, page.locator("body").evaluate(READ_GRIDS), strict=True
    ):
        after, _ = dense_evolve(set(pattern), bytes(pattern.rule), 1)
        assert {(x, y) for x, y, text in grid if not text} == after
        assert sum(int(text or 0) for *_, text in grid) == 9 * len(pattern)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sl.trace(L).save("a.gif"), r"\.svg, \.pdf or \.png"),
        (lambda: sl.trace(L).save("a.svg", stage="count"), "tally"),
        (lambda: sl.trace(sl.soup(20, 20, seed=1)).save_steps("a.svg"), "limit is 90"),
        (lambda: sl.worksheet(0), "1 or more"),
        (lambda: sl.worksheet(10**9), "at most 500"),
        (lambda: sl.worksheet(per_page=5), "room for 4"),
        (lambda: sl.worksheet(rule="B03/S23"), "counting"),
        (lambda: sl.worksheet(rule="B3/S23:T9,9"), "counting"),
        (lambda: sl.worksheet(rule="B8/S8", seed=1), "Only 0"),
        (lambda: sl.worksheet(students=["A", "B", "A "]), "'A' is in students 2 times"),
        (lambda: sl.worksheet(students=["A", " "]), "number 2 has an empty name"),
        (lambda: sl.worksheet(students=[]), "empty"),
        (lambda: sl.worksheet(500, students=map(str, range(11))), "at most 5,000"),
        (lambda: sl.worksheet(patterns=["glider", "pulsar"]), "Pattern 2 is 13 × 13"),
        (lambda: sl.worksheet(patterns=[[]]), "must have live cells"),
        (lambda: sl.worksheet(patterns=[L, sl.Pattern(L, rule="B2/S")]), "rule="),
        (lambda: sl.worksheet().save("a.pdf"), "print that file"),
    ],
)
def test_refusals_write_nothing(tmp_path, monkeypatch, call, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=message):
        call()
    assert not list(tmp_path.iterdir())
