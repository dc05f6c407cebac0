"""`sparselife export`."""

import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

import sparselife as sl
from sparselife import cli

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_options_mean_what_they_do_in_python():
    line = "--rule B36/S23 --start 2 --generations 9 --step 3 --window -5 -6 7 8 --zoom 9"
    line += " --speed 2 --theme dark --no-labels"
    assert cli.main(["export", "glider", "a.gif", *line.split()]) == 0
    options = {"start": 2, "generations": 9, "step": 3, "window": (-5, -6, 7, 8), "zoom": 9}
    sl.Pattern("glider", rule="B36/S23").save(
        "b.gif", speed=2, theme="dark", labels=False, **options
    )
    assert Path("a.gif").read_bytes() == Path("b.gif").read_bytes()


def test_a_dash_is_standard_input_and_success_is_silent():
    command = [sys.executable, "-m", "sparselife", "export", "-", "a.rle", "--start", "1"]
    done = subprocess.run(command, input=b"3o!", capture_output=True, check=True)
    assert done.stdout + done.stderr == b""
    assert sl.read("a.rle") == {(1, 1), (1, 0), (1, -1)}


def test_a_page_opens_as_asked(page):
    assert cli.main(["export", "glider", "a.html", "--start", "7", "--panel", "rule"]) == 0
    page.goto(Path("a.html").resolve().as_uri())
    page.get_by_text("Generation 7").wait_for()
    page.get_by_text("56/256").wait_for()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("glidr a.png", "glider"),
        ("glider a.jpg", ".png"),
        ("glider a.png --rule B9/S", "8 neighbours"),
        ("glider a.gif --generations 99999", "at most 1,000"),
        ("glider a.html --generations 3", "for pictures"),
        ("glider a.html --zoom 0", "zoom"),
        ("glider a.png --panel rule", "panel"),
        ("glider a.rle --start -1", "start"),
        ("glider nowhere/a.svg", "nowhere"),
        ("glider a.png --zoom big", "--zoom"),
        ("glider a.png --colour red", "--colour"),
        ("glider", "OUTPUT"),
    ],
)
def test_an_error_is_one_line_and_writes_nothing(line, cause, capsys):
    with pytest.raises(SystemExit) as stop:
        sys.exit(cli.main(["export", *line.split()]))
    assert stop.value.code
    [message] = capsys.readouterr().err.splitlines()
    assert cause in message
    assert not list(Path().iterdir())


def test_a_command_makes_the_readme_s_animation():
    """With the options that docs/screenshots.py gives in Python."""
    words = shlex.split(
        'export "gosper glider gun" docs/images/gun.gif --start 120 --generations 30 '
        "--window -8 -22 43 2 --zoom 12 --speed 12"
    )
    Path(words[2]).parent.mkdir(parents=True)
    assert cli.main(words) == 0

    def boards(path):
        with Image.open(path) as gif:  # Without the caption, whose lettering is FreeType's.
            return [np.asarray(frame.convert("L"))[:-26] for frame in ImageSequence.Iterator(gif)]

    assert np.array_equal(boards(words[2]), boards(ROOT / words[2]))
    assert f"({words[2]})" in (ROOT / "README.md").read_text("utf-8")


def test_the_command_line_never_imports_the_widget_stack(tmp_path):
    program = """
import sys
from sparselife.cli import main
for name in "a.html", "a.mjs", "a.png", "a.svg", "a.rle":
    assert main(["export", "glider", name, "--start", "4"]) == 0
assert main(["run", "glider"]) == 0
print(*sys.modules)
"""
    modules = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert len(list(tmp_path.iterdir())) == 5
    assert not {"anywidget", "ipywidgets", "traitlets", "sparselife.widget"} & set(modules.split())


@pytest.mark.parametrize("settings", [{}, {"zoom": 7, "speed": 3, "panel": "rule"}])
def test_a_page_is_the_one_that_a_life_saves(settings, tmp_path):
    flags = [f"--{name}={value}" for name, value in settings.items()]
    assert cli.main(["export", "glider", str(tmp_path / "a.html"), "--start=4", *flags]) == 0
    sl.Life(sl.evolve("glider", 4), **settings).save(tmp_path / "b.html")
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()
