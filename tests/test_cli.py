"""The `sparselife` command."""

import runpy
import subprocess
import sys
from importlib.metadata import version

import pytest
from support.lab import LabServer

from sparselife import cli

COMMAND = (sys.executable, "-m", "sparselife")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A home folder, in which `sparselife lab` does everything but start the server."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["sparselife"])
    monkeypatch.setattr(runpy, "run_module", lambda name, run_name: None)
    return tmp_path


def test_version():
    printed = subprocess.check_output([*COMMAND, "--version"], text=True)
    assert printed == f"sparselife {version('sparselife')}\n"


def test_lab_serves_a_copy_of_the_notebooks(tmp_path):
    folder = tmp_path / "my lessons"
    with LabServer([*COMMAND, "lab", folder]) as server:
        served = [entry["name"] for entry in server.request("GET", "api/contents")["content"]]
        assert f"/lab/tree/{cli.FIRST_NOTEBOOK}" in server.log
    assert cli.FIRST_NOTEBOOK in served
    assert sorted(served) == sorted(path.name for path in folder.iterdir())


def test_an_option_s_value_is_not_taken_for_the_folder(home):
    assert cli.main(["lab", "--port", "9000"]) == 0
    assert sys.argv[-2:] == ["--port", "9000"]
    assert [path.name for path in home.iterdir()] == ["sparselife-notebooks"]


@pytest.mark.parametrize(
    ("words", "status"), [([], 2), (["dance"], 2), (["lab", "a", "b"], 2), (["lab", "--help"], 0)]
)
def test_usage_is_shown_and_nothing_is_copied(words, status, home, capsys):
    with pytest.raises(SystemExit) as stop:
        cli.main(words)
    assert stop.value.code == status
    assert "usage: sparselife" in "".join(capsys.readouterr())
    assert not list(home.iterdir())


def test_lab_without_jupyterlab_names_the_extra(home, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    assert cli.main(["lab"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "'lab' extra" in line
    assert not list(home.iterdir())


def test_lab_refuses_a_file_for_its_folder(home, capsys):
    write(home, {"essay.txt": "mine"})
    assert cli.main(["lab", "essay.txt"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "essay.txt is a file" in line
    assert read(home) == {"essay.txt": "mine"}


def test_copying_adds_what_is_missing_and_keeps_the_user_s_work(tmp_path):
    ours = {"tour.ipynb": "ours", "lessons/1.ipynb": "ours", "lessons/data/gun.rle": "ours"}
    theirs = {"tour.ipynb": "theirs", "lessons/1.ipynb": "", "notes.txt": "theirs"}
    cli.copy_missing(write(tmp_path / "ours", ours), write(tmp_path / "theirs", theirs))
    assert read(tmp_path / "theirs") == ours | theirs


def test_copying_leaves_out_checkpoints_and_caches(tmp_path):
    files = {"a.ipynb": "", ".ipynb_checkpoints/a.ipynb": "", "lessons/__pycache__/b.pyc": ""}
    cli.copy_missing(write(tmp_path / "ours", files), tmp_path / "new" / "folder")
    assert read(tmp_path / "new" / "folder") == {"a.ipynb": ""}
