"""`sparselife site`: the folder that it builds, and lesson 1 on it in a browser."""

import json
import shutil
import sys
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect
from support.board import COLOURS_AT, PALETTES, Board
from support.course import SECRET, files_in, notebook, write
from support.lab import TIMEOUT, poll
from support.reopened import DRAWING, NEW_BOARD, draw_and_step, expect_picture
from support.site import (
    CAN_ASSEMBLE_PYODIDE,
    SiteNotebook,
    StaticServer,
    build_site,
    pyodide_folder,
)

import sparselife as sl
from sparselife import cli
from sparselife.cli import lab
from sparselife.cli.notebooks import packaged_notebooks
from sparselife.export.site import build

L = {(0, 1), (0, 0), (1, 0), (2, 0)}
STORED_NOTEBOOK = """jupyterapp.serviceManager.contents
    .get(jupyterapp.shell.currentWidget.context.path, { content: true }).then(JSON.stringify)"""
PATIENT = {"timeout": TIMEOUT * 1000}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The default notebooks, with Pyodide."""
    if not CAN_ASSEMBLE_PYODIDE:
        pytest.skip("assembling Pyodide takes npm and bash")
    folder = tmp_path_factory.mktemp("site") / "public"
    build_site(folder)
    return folder


@pytest.fixture(scope="module")
def open_lesson(browser, site):
    with StaticServer(site) as server, SiteNotebook(browser, server, "1-the-tally.ipynb") as tab:
        yield tab


@pytest.fixture
def lesson(open_lesson):
    """Lesson 1 with its first cell run. The tests share its kernel, and leave it running."""
    open_lesson.run(open_lesson.index_of("import sparselife as sl"))
    yield open_lesson
    assert open_lesson.outside_requests == []
    assert open_lesson.errors == []


def test_a_student_clicks_through_lesson_1(lesson):
    expect(lesson.page.locator(".jp-Dialog")).to_have_count(0)
    last = lesson.index_of("stepper=step")
    for index, cell in enumerate(lesson.cells[: last + 1]):
        if cell["cell_type"] == "code":
            lesson.run(index)
    outputs = [output for cell in lesson.cells for output in cell.get("outputs", [])]
    assert [output["text"] for output in outputs if output.get("name") == "stderr"] == []

    board = Board.shown(lesson, last)
    board.press("Step")  # Exercise 4 is still unsolved.
    board.wait_for_text("It returned None")
    lesson.exec("def endless(cells):\n    while cells:\n        n = 0\nlife.stepper = endless")
    board.press("Step")
    board.wait_for_text("Does a loop never end?")
    lesson.exec("life.stepper = lambda cells: sl.trace(cells).next")
    block = [(50, -5), (51, -5), (50, -4), (51, -4)]
    for cell in block:
        board.click(cell)
    lesson.wait_until("life.population == 40")
    board.press("Play")
    lesson.wait_until("life.generation >= 10")
    board.press("Pause")
    lesson.wait_until("not life.playing")
    lesson.wait_until(f"life.generation == {board.generation}")
    expected = sl.evolve(sl.library["gosper glider gun"] | set(block), board.generation)
    assert set(map(tuple, lesson.eval("life.cells"))) == expected
    board.wait_for_cells(expected)

    explainer = Board(lesson.output(lesson.index_of("sl.explain(L")))
    stage = explainer.root.locator(".rail [aria-current=step]")
    for name in [*["expand 36"] * 4, "tally 18", "select 4", "next 4"]:
        explainer.press("Continue")
        expect(stage).to_have_text(name, **PATIENT)

    exercise = lesson.index_of("def expand(cell)")
    answer = (
        "def expand(cell):\n"
        "    return [(cell[0] + x, cell[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1){}]\n"
        "sl.check(expand, stage='expand')"
    )
    for slip, sign in (" if x or y", "✗"), ("", "✓"):
        lesson.set_source(exercise, answer.format(slip))
        lesson.run(exercise)
        expect(lesson.output(exercise).locator(".sl-verdict")).to_contain_text(sign, **PATIENT)


def test_none_reaches_the_page_and_null_reaches_python(lesson):
    index = lesson.add_cell("b = sl.Life(L, center=(0, 0), zoom=20, panel='chart')\nb")
    lesson.run(index)
    board = Board(lesson.output(index))
    board.page.mouse.move(*board.pixel((3, 2)))
    board.wait_for_text("(3, 2)")
    board.click((3, 2))
    board.wait_for_cells(L | {(3, 2)})
    board.page.mouse.move(0, 0)

    def colours():
        x, y = board.offset((0, 0))
        return board.canvas.evaluate(COLOURS_AT, [(x - n, y) for n in range(24)])

    chart = board.root.get_by_role("slider", name="Timeline")
    chart.wait_for()
    lesson.exec("b.panel = None")
    chart.wait_for(state="hidden")

    board.next_frame()
    plain = colours()
    lesson.exec("b.selection = (0, 0, 2, 1)")
    poll(lambda: colours() != plain, "the selection to show")
    lesson.exec("b.selection = None")
    poll(lambda: colours() == plain, "the selection to go")
    lesson.exec("b.highlight([(0, 0)], 'green')")
    poll(lambda: PALETTES["light"]["green"] in colours(), "the highlight to show")
    lesson.exec("b.unmark()")
    poll(lambda: colours() == plain, "the highlight to go")

    board.canvas.press("w")  # It tells Python that the selection is null.
    board.wait_for_text("xq4_153")


def test_a_drawing_is_kept_in_its_file_and_in_the_reopened_notebook(lesson):
    index = lesson.add_cell(NEW_BOARD.format("keep='answer.rle'"))
    lesson.run(index)
    draw_and_step(Board(lesson.output(index)))
    lesson.wait_until(f"sl.Life(keep='answer.rle').cells == {set(DRAWING)}")
    lesson.save()
    # Another tab reads the same storage, and leaves the shared kernel running.
    with lesson.context.new_page() as tab:
        tab.goto(lesson.page.url)
        cell = tab.locator(".jp-Notebook .jp-Cell").nth(index)
        expect_picture(cell.locator(".jp-Cell-outputArea"))


def test_typing_is_saved_within_seconds_and_outlives_its_tab(browser, open_lesson):
    typed = "my_own_words = 1"
    address = f"{open_lesson.server.url}lab/index.html?path=3-from-counts-to-bits.ipynb"
    with browser.new_context() as context:
        context.set_default_timeout(TIMEOUT * 1000)
        with context.new_page() as tab:
            tab.goto(address)
            tab.locator(".jp-CodeCell .cm-content").first.click()
            tab.keyboard.insert_text(typed)
            # The time-out is under JupyterLab's own interval of two minutes.
            poll(lambda: typed in tab.evaluate(STORED_NOTEBOOK), "the typing to be saved")
            expect(tab.locator(".jp-Dialog")).to_have_count(0)
        tab = context.new_page()
        tab.goto(address)
        expect(tab.locator(".jp-CodeCell").first).to_contain_text(typed, **PATIENT)


def test_starting_the_kernel_changes_nothing_that_would_be_saved(lesson, site):
    published = json.loads((site / "files" / "1-the-tally.ipynb").read_bytes())
    shown = lesson.page.evaluate("jupyterapp.shell.currentWidget.context.model.toJSON()")
    assert shown["metadata"] == published["metadata"]


def test_the_kernel_has_every_dependency_and_the_files_and_asks_no_index(lesson):
    needed = (Requirement(text) for text in requires("sparselife") if "extra ==" not in text)
    names = [requirement.name for requirement in needed if requirement.name != "pillow"]
    lesson.exec(f"import importlib.metadata, os\nlist(map(importlib.metadata.version, {names}))")
    lesson.exec("%pip install sparselife")
    versions = lesson.eval("sl.__version__, importlib.metadata.version('sparselife')")
    assert versions == [sl.__version__] * 2
    # Their compiled parts are left behind.
    lesson.exec("import charset_normalizer, tinycss2.color4")
    assert lesson.eval("str(charset_normalizer.from_bytes('größer'.encode()).best())") == "größer"
    assert "tour.ipynb" in lesson.eval("os.listdir()")


def test_the_default_is_the_tour_and_the_lessons_with_no_solutions(site):
    files = files_in(site / "files")
    assert sorted(name[:4] for name in files) == ["1-th", "2-sp", "3-fr", "4-hu", "tour"]
    assert not [name for name, content in files.items() if b"solutions" in content]


def test_a_rebuild_replaces_the_site_and_keeps_git_s_files(site, tmp_path, capsys):
    week = notebook("sl.read('lib/gun.rle')")
    course = {"week 1.ipynb": week, "lib/gun.rle": "o!", "Untitled.ipynb": notebook()}
    out = shutil.copytree(site, write(tmp_path, course) / "public")
    write(out, {".git/HEAD": "mine", "CNAME": "mine"})
    assert cli.main(["site", str(out), str(tmp_path)]) == 0
    files = files_in(out)
    assert {name[6:] for name in files if name.startswith("files/")} == set(course)
    assert files[".git/HEAD"] == files["CNAME"] == b"mine"
    assert not [name for name in files if name.startswith(("static/pyodide", ".sparselife-b"))]
    assert b"?path=Untitled.ipynb" in files["index.html"]
    assert b"pyodideUrl" not in files["jupyter-lite.json"]
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("lib/gun.rle", "http.server", "To publish"))


def test_a_rebuild_removes_what_an_earlier_build_leaked(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    lab.copy_missing(packaged_notebooks(), tmp_path / "course")
    leaked = {"answers.html": SECRET, "answer.rle": SECRET, "grades.csv": SECRET}
    write(tmp_path / "course", leaked | {"homework.ipynb": notebook("sl.Life(keep='answer.rle')")})
    everything = ["course", "course/solutions", *(f"course/{name}" for name in leaked)]
    assert cli.main(["site", "public", *everything]) == 0
    assert {*leaked, "solutions/1-the-tally.ipynb"} < set(files_in(tmp_path / "public/files"))
    assert "only because you named them:\n  solutions/1-the-tally" in capsys.readouterr().out

    write(tmp_path / "public", {".git/HEAD": "mine"})
    assert cli.main(["site", "public", "course"]) == 0
    signs = (SECRET, "Solutions to lesson", "grades.csv", "answers.html", "solutions/1-")
    for name, content in files_in(tmp_path / "public").items():
        assert [sign for sign in signs if sign.encode() in content] == [], name
    printed = capsys.readouterr().out.replace("\\", "/")
    left_out, removed = printed.partition("Left out")[2].split("Removed from the site")
    for name in *leaked, "solutions/":
        assert f"\n  course/{name}\n" in left_out
        assert f"\n  {name}" in removed
    assert "Git's history" in removed


@pytest.mark.parametrize(
    ("files", "words", "message"),
    [
        ({"out/essay.txt": "mine"}, [], "essay.txt is not part of a site"),
        ({"out": "mine"}, [], "out is a file"),
        ({}, ["a.ipynb"], "no notebook, file or folder a.ipynb"),
        ({"a.py": ""}, ["a.py"], "no notebook (.ipynb) for students in a.py"),
        ({"a/b.py": ""}, ["a"], "no notebook (.ipynb) for students in a"),
        ({"a/b.ipynb": notebook("### BEGIN SOLUTION")}, ["a"], "it has solution markers"),
        ({"a.ipynb": notebook("### BEGIN SOLUTION")}, ["a.ipynb"], "still has its solutions"),
        ({".a.ipynb": notebook()}, [".a.ipynb"], "does not show a hidden file"),
        ({"a/.sparselife-site.json": "{}"}, ["a"], "a is a site itself"),
        ({"a.ipynb": notebook()[:-9]}, ["a.ipynb"], "a.ipynb cannot be read as a notebook"),
        ({"a.ipynb": "[]"}, ["a.ipynb"], "a.ipynb cannot be read as a notebook"),
        ({"a/b.ipynb": '{"nbformat": 4}'}, ["a"], "b.ipynb cannot be read as a notebook"),
        ({"a.ipynb": notebook(language="R")}, ["a.ipynb"], "runs only Python"),
        ({"a/n.ipynb": notebook(), "b/n.ipynb": notebook()}, ["a", "b"], "both be n.ipynb"),
        ({"Homework #1.ipynb": notebook()}, ["."], "cannot open a name with #"),
        ({}, ["--pyodide", "p"], "no pyodide.mjs in p"),
        (
            {"p/pyodide.mjs": "", "p/pyodide-lock.json": '{"packages": {}}'},
            ["--pyodide", "p"],
            "lacks numpy",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_nothing_is_written(
    files, words, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(write(tmp_path, files))
    before = sorted(tmp_path.rglob("*")), files_in(tmp_path)
    assert cli.main(["site", "out", *words]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert (sorted(tmp_path.rglob("*")), files_in(tmp_path)) == before


@pytest.mark.parametrize("name", ["files/tour.ipynb", "files/mine.ipynb"])
def test_work_done_inside_a_site_is_not_replaced(name, site, tmp_path, capsys):
    out = write(shutil.copytree(site, tmp_path / "public"), {name: "mine"})
    assert cli.main(["site", str(out)]) == 1
    assert f"{out / name} was added or changed" in capsys.readouterr().err
    assert (out / name).read_text() == "mine"


def test_a_build_that_fails_leaves_the_old_site(site, tmp_path, monkeypatch, capsys):
    out = shutil.copytree(site, tmp_path / "public")
    monkeypatch.setattr(build, "_EXTENSIONS", ("absent",))
    for folder in out, tmp_path / "new":
        assert cli.main(["site", str(folder), "--pyodide", str(pyodide_folder())]) == 1
    assert "extension absent is missing" in capsys.readouterr().err
    assert files_in(out) == files_in(site)
    assert not (tmp_path / "new").exists()


def test_without_the_extra_it_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    assert cli.main(["site", str(tmp_path / "out")]) == 1
    assert "'site' extra" in capsys.readouterr().err
