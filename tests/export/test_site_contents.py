"""What `sparselife site` publishes of a teacher's folder, and what it leaves out."""

import json
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from released.record import RECORDS
from support.course import SECRET, notebook, write

from sparselife.cli.lab import copy_missing
from sparselife.cli.notebooks import packaged_notebooks
from sparselife.export.site import contents
from sparselife.export.site.contents import HIDDEN, KEPT, MARKED, OUTSIDE, PRIVATE, UNNAMED


@pytest.fixture
def course(tmp_path, monkeypatch):
    (tmp_path / "course").mkdir()
    monkeypatch.chdir(tmp_path / "course")
    return tmp_path / "course"


def gather(*sources):
    """The names on the site, and why each other is left out."""
    chosen = contents.gather([Path(source) for source in sources or ["."]])
    return set(chosen.files), {path.as_posix(): why for path, why in chosen.left_out.items()}


def test_the_folder_of_sparselife_lab_with_a_teacher_s_files(course):
    copy_missing(packaged_notebooks(), course)
    lessons = {path.name for path in course.glob("*.ipynb")}
    homework = notebook("sl.Life('gun.rle', keep='answer.rle')", "sl.read('answer.rle')")
    secrets = ["answers.html", "answer.rle", "grades.csv", "notes.txt"]
    secrets += [
        ".ipynb_checkpoints/answer.rle.drawings/1.rle",
        ".ipynb_checkpoints/week-checkpoint.ipynb",
    ]
    write(course, {"week.ipynb": homework, "gun.rle": "o!"} | dict.fromkeys(secrets, SECRET))
    published, left_out = gather()
    assert published == {*lessons, "week.ipynb", "gun.rle"}
    assert (
        left_out.items()
        >= {
            "solutions": PRIVATE,
            "answers.html": PRIVATE,
            "grades.csv": PRIVATE,
            "answer.rle": KEPT,
            "notes.txt": UNNAMED,
        }.items()
    )


def test_a_lesson_links_to_its_solutions_only_if_they_are_published(course):
    copy_missing(packaged_notebooks(), course)
    for sources, has_link in (["."], False), ([".", "solutions"], True):
        files = contents.gather([Path(source) for source in sources]).files
        assert (b"solutions/1-the" in files["1-the-tally.ipynb"]) == has_link
        assert ("solutions/1-the-tally.ipynb" in files) == has_link


def test_of_an_nbgrader_course_only_the_release_is_published(course):
    def homework(**marks):
        return notebook(new_code_cell("...", metadata={"nbgrader": {"solution": True} | marks}))

    released = homework(checksum="0")
    files = {"source/life/life.ipynb": homework(), "release/life/life.ipynb": released}
    for folder in "submitted", "autograded", "feedback":
        files[f"{folder}/ada/life/life.ipynb"] = released
    write(course, files | {"gradebook.db": SECRET, "nbgrader_config.py": ""})
    private = ["source", "submitted", "autograded", "feedback", "gradebook.db"]
    left_out = dict.fromkeys(private, PRIVATE) | {"nbgrader_config.py": UNNAMED}
    assert gather() == ({"release/life/life.ipynb"}, left_out)
    for source in "source", "source/life", "source/life/life.ipynb":
        with pytest.raises(ValueError, match="solution"):
            gather(source)


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ("def step(p):\n    ### BEGIN SOLUTION\n    return p", MARKED),
        ("### BEGIN HIDDEN TESTS\nassert step", MARKED),
        (new_markdown_cell("Why?\n=== BEGIN MARK SCHEME ==="), MARKED),
        ("n = 3  # SOLUTION", MARKED),
        ("# HIDDEN\nassert step", MARKED),
        (new_code_cell("n = 3", metadata={"tags": ["solution"]}), MARKED),
        (new_markdown_cell("# Week 1: answers"), PRIVATE),
        (new_markdown_cell("# Solutions to lesson 1"), PRIVATE),
    ],
)
def test_a_notebook_with_solutions_is_left_out_with_its_files(course, cell, why):
    files = {"a.ipynb": notebook(), "b.ipynb": notebook(cell, "open('b.rle')"), "b.rle": SECRET}
    write(course, files)
    assert gather() == ({"a.ipynb"}, {"b.ipynb": why, "b.rle": UNNAMED})


@pytest.mark.parametrize(
    ("name", "is_published"),
    [
        ("week1_solution.ipynb", False),
        ("Week1Answers.ipynb", False),
        ("HW2-SOLUTIONS.ipynb", False),
        ("hw2-key.ipynb", False),
        ("hw2_sol.ipynb", False),
        ("grading.ipynb", False),
        ("dist/autograder/life.ipynb", False),
        ("Teacher copies/life.ipynb", False),
        ("key-ideas.ipynb", True),
        ("high-resolution.ipynb", True),
        ("solitons.ipynb", True),
        ("grade 9/open-source.ipynb", True),
    ],
)
def test_names_that_are_usual_for_answers(course, name, is_published):
    write(course, {"a.ipynb": notebook(), name: notebook()})
    assert (name in gather()[0]) == is_published


@pytest.mark.parametrize(
    "cell",
    [
        "sl.Life('lib/x y.rle')",
        "print(sl.read('./lib/x y.rle').population)",
        "sl.read(Path('lib') / 'x y.rle').save('x y.rle')",
        "folder = 'lib'\nsl.read(f'{folder}/x y.rle')",
        "name = os.path.join('lib', 'x y.rle')\nopen(name, 'rb')",
        "for name in ['lib/x y.rle']:\n    sl.read(name)",
        "%%time\n%pip install numpy\nsl.read('lib/x y.rle')",
        "p = sl.read('lib/x y.rle')\nq = ___ ? ___",
        "def step(p):\n\nsl.read('lib/x y.rle'",
        "df.drop_duplicates(keep='first'), sl.Life('lib/x y.rle', keep=None)",
        new_markdown_cell("Open [this](lib/x%20y.rle#top)."),
        new_markdown_cell("![](<lib/x y.rle>)"),
        new_markdown_cell("<a href='lib/x y.rle'>this</a>"),
    ],
)
@pytest.mark.parametrize("source", [".", "a.ipynb"])
def test_a_file_that_a_notebook_uses_is_published(course, cell, source):
    write(course, {"a.ipynb": notebook(cell), "lib/x y.rle": "o!", "x y.rle": SECRET})
    assert gather(source) == ({"a.ipynb", "lib/x y.rle"}, {"x y.rle": UNNAMED})


@pytest.mark.parametrize(
    "cell",
    [
        "# I keep the results in 'class.csv'",
        "'class.csv'",
        "print('class.csv')",
        "message = 'Your result goes in class.csv'; show(message)",
        "life.save('class.csv')",
        "out = Path('class.csv')\ntable.to_csv(out)",
        "open('class.csv', 'w')",
        "glob('*.csv'), os.listdir('.')",
        f"sl.parse({'o' * 5000!r}), '\\0'",
        new_markdown_cell("Your result goes in `class.csv`, or in 'class.csv'."),
    ],
    ids=lambda cell: getattr(cell, "source", cell)[:40],
)
def test_a_file_that_is_named_in_passing_or_only_written_is_left_out(course, cell):
    write(course, {"a.ipynb": notebook(cell), "class.csv": SECRET})
    assert gather() == ({"a.ipynb"}, {"class.csv": UNNAMED})


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("b.ipynb", "sl.Life(keep='q1.rle')"),
        ("b.ipynb", "sl.Life(keep='./Q1.RLE')"),
        ("b.ipynb", "FILE = Path('q1.rle')\nsl.Life(keep=FILE)"),
        ("b.ipynb", "for n in 1, 2:\n    sl.Life(keep=f'q{n}.rle')"),
        ("b.ipynb", "def board(name):\n    return sl.Life(keep=name)"),
        ("b.ipynb", "sl.Life(**{'keep': 'q1.rle'})"),
        ("b.ipynb", "sl.Life(keep=FILE, ___"),
        ("b-solutions.ipynb", "sl.Life(keep='q1.rle')"),
        ("solutions/b.ipynb", "sl.Life(keep='../q1.rle')"),
        ("boards.py", "sl.Life(keep='q1.rle')"),
        ("kit/boards.py", "sl.Life(keep='q1.rle')"),
    ],
)
def test_a_file_that_any_notebook_keeps_is_left_out(course, name, code):
    keeper = code if name.endswith(".py") else notebook(code)
    write(course, {"a.ipynb": notebook("sl.read('q1.rle')"), name: keeper, "q1.rle": SECRET})
    for source in [".", "a.ipynb"] if "/" not in name else ["."]:
        published, left_out = gather(source)
        assert ("q1.rle" in published, left_out["q1.rle"]) == (False, KEPT)


def test_a_board_s_folder_is_on_the_site_without_its_drawings(course):
    write(course, {"a.ipynb": notebook("sl.Life(keep='work/q1.rle')"), "work/q1.rle": SECRET})
    assert gather() == ({"a.ipynb", "work/README.txt"}, {"work/q1.rle": KEPT})


def test_a_private_file_is_left_out_though_a_notebook_uses_it(course):
    names = ["grades.csv", "solutions/gun.rle", ".ipynb_checkpoints/q.rle", "../x.rle", "b.html"]
    lesson = notebook(*(f"open({name!r})" for name in names), "import helpers")
    files = {"a.ipynb": lesson, "sheets.py": "sheet.save_key('b.html')"}
    write(course, files | dict.fromkeys(names, SECRET) | {"helpers.py": "### BEGIN SOLUTION"})
    published, left_out = gather()
    assert published == {"a.ipynb"}
    assert left_out == {
        "grades.csv": PRIVATE,
        "solutions": PRIVATE,
        ".ipynb_checkpoints/q.rle": HIDDEN,
        (course.parent / "x.rle").as_posix(): OUTSIDE,
        "b.html": PRIVATE,
        "helpers.py": MARKED,
        "sheets.py": UNNAMED,
    }


def test_modules_are_published_with_what_they_use(course):
    used = {"a.ipynb": notebook("from kit.shapes import gun", "%run setup.py"), "setup.py": ""}
    used |= {"kit/__init__.py": "", "kit/shapes.py": "from . import io\nopen('gun.rle')"}
    used |= {"kit/io.py": "import os", "gun.rle": "o!"}
    write(course, used | {"kit/other.py": SECRET})
    assert gather() == (set(used), {"kit/other.py": UNNAMED})


def test_a_link_is_judged_by_its_target_too(course):
    targets = {"a.rle": "solutions/x.rle", "b.rle": "../x.rle", "c.rle": "q.rle", "d.rle": "e.rle"}
    lesson = notebook(*(f"open({name!r})" for name in targets), "sl.Life(keep='q.rle')")
    others = {"solutions/x.ipynb": notebook(), "../exam/x.ipynb": notebook()}
    write(course, {"a.ipynb": lesson} | dict.fromkeys(targets.values(), "o!") | others)
    for name, target in (targets | {"extra": "solutions", "more": "../exam", "loop": "."}).items():
        (course / name).symlink_to(target)
    published, left_out = gather()
    assert published == {"a.ipynb", "d.rle"}
    reasons = [
        left_out[name] for name in ("a.rle", "b.rle", "c.rle", "extra/x.ipynb", "more/x.ipynb")
    ]
    assert reasons == [PRIVATE, OUTSIDE, KEPT, PRIVATE, OUTSIDE]


def test_what_is_named_is_published_where_it_stands(course):
    lesson = notebook("sl.Life(keep='start.rle')")
    others = ["start.rle", "answers.html", "lib/a.rle", "lib/grades.csv", "doc/b.pdf", "../c.pdf"]
    write(course, {"a.ipynb": lesson} | dict.fromkeys(others, "o!"))
    for source in ".", "a.ipynb":
        named = [source, "start.rle", "answers.html", "lib", "doc/b.pdf", "../c.pdf"]
        chosen = contents.gather([Path(name) for name in named])
        assert list(chosen.files) == ["a.ipynb", *others[:3], "doc/b.pdf", "c.pdf"]
        assert chosen.doubtful == {"start.rle": KEPT, "answers.html": PRIVATE}
        assert chosen.left_out == {Path("lib/grades.csv"): PRIVATE}


def test_only_names_below_the_course_s_folder_count(course):
    write(course, {"teacher/private/a.ipynb": notebook(), "teacher/private/b.txt": ""})
    assert gather("teacher/private") == ({"a.ipynb"}, {"teacher/private/b.txt": UNNAMED})


def test_a_notebook_gets_the_site_s_kernel_and_loses_what_the_teacher_drew(course):
    saved = json.loads((RECORDS / "0.2.0" / "saved.ipynb").read_bytes())
    assert "as drawn" in json.dumps(saved)
    saved["metadata"] |= {
        "widgets": {"state": SECRET},
        "kernelspec": {"name": "conda-life", "display_name": ""},
    }
    saved["cells"][0]["source"] += ["\n# größer"]
    write(course, {"a.ipynb": "\ufeff" + json.dumps(saved), "next-week.ipynb": notebook()})
    [(name, content)] = contents.gather([Path("a.ipynb")]).files.items()
    published = json.loads(content)
    assert name == "a.ipynb"
    assert published["metadata"]["kernelspec"]["name"] == "python"
    assert "widgets" not in published["metadata"]
    assert published["cells"][0]["outputs"] == []
    assert "".join(published["cells"][0]["source"]) == "".join(saved["cells"][0]["source"])
