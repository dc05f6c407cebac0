"""The `sparselife` command."""

import errno
import io
import os
import runpy
import subprocess
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec

import pytest
from support.lab import LabServer

from sparselife import __version__, cli
from sparselife.cli.lab import copy_missing
from sparselife.cli.notebooks import FIRST_NOTEBOOK, packaged_notebooks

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
    monkeypatch.setitem(sys.modules, "jupyterlab", module_from_spec(ModuleSpec("jupyterlab", None)))
    monkeypatch.setattr(runpy, "run_module", lambda name, run_name: None)
    return tmp_path


def test_version():
    printed = subprocess.check_output([*COMMAND, "--version"], text=True)
    assert printed == f"sparselife {__version__}\n"


@pytest.mark.browser
def test_lab_serves_a_copy_of_the_notebooks(tmp_path):
    folder = tmp_path / "my lessons"
    with LabServer([*COMMAND, "lab", folder]) as server:
        served = [entry["name"] for entry in server.request("GET", "api/contents")["content"]]
        assert f"/lab/tree/{FIRST_NOTEBOOK}" in server.log
    assert FIRST_NOTEBOOK in served
    assert sorted(served) == sorted(path.name for path in folder.iterdir())


def test_lab_compiles_the_search_in_a_process_that_ends_with_it(home, monkeypatch):
    started, popen = [], subprocess.Popen

    def start(command, **options):
        slow = [*command[:-1], f"import time; time.sleep(60); {command[-1]}"]
        started.append(popen(slow, **options))
        return started[-1]

    def serve(name, run_name):
        assert [process.poll() for process in started] == [None]
        raise SystemExit(3)

    monkeypatch.delenv("SPARSELIFE_FAST", raising=False)
    monkeypatch.setattr(subprocess, "Popen", start)
    monkeypatch.setattr(runpy, "run_module", serve)
    with pytest.raises(SystemExit, match="3"):
        cli.main(["lab"])
    assert started[0].args[-1].endswith(", sparselife.analysis.soups.compiled")
    assert started[0].poll() is not None


def test_a_name_that_the_pipe_s_code_page_lacks_is_escaped(home, monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)
    assert cli.main(["lab", "é生"]) == 0
    assert pipe.buffer.getvalue().strip().endswith(b"\xe9\\u751f")
    assert (home / "é生" / FIRST_NOTEBOOK).is_file()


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
    copy_missing(write(tmp_path / "ours", ours), write(tmp_path / "theirs", theirs))
    assert read(tmp_path / "theirs") == ours | theirs


def test_copying_leaves_out_checkpoints_and_caches(tmp_path):
    files = {"a.ipynb": "", ".ipynb_checkpoints/a.ipynb": "", "lessons/__pycache__/b.pyc": ""}
    copy_missing(write(tmp_path / "ours", files), tmp_path / "new" / "folder")
    assert read(tmp_path / "new" / "folder") == {"a.ipynb": ""}


@pytest.mark.parametrize("failing", ["os.fsync", "pathlib.Path.replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_copy_that_fails_leaves_nothing_and_is_made_next_time(failing, error, home):
    def fail(*arguments):
        raise error

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(failing, fail)
        assert cli.main(["lab", "mine"]) in (1, 130)
    assert read(home) == {}
    assert cli.main(["lab", "mine"]) == 0
    original = packaged_notebooks() / FIRST_NOTEBOOK
    assert (home / "mine" / FIRST_NOTEBOOK).read_bytes() == original.read_bytes()


@pytest.mark.posix("Windows has no limit on a file's size to set")
def test_a_write_that_stops_halfway_names_the_file_and_leaves_no_part_of_it(tmp_path):
    program = (
        "import resource, sys; from sparselife.cli import main; "
        "resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)); sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "lab", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.endswith(".ipynb'\n")
    assert read(tmp_path).items() <= read(packaged_notebooks()).items()


def test_a_file_that_appears_during_the_copy_is_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: write(tmp_path / "theirs", {"a.ipynb": "theirs"}))
    monkeypatch.delattr(os, "link")
    copy_missing(write(tmp_path / "ours", {"a.ipynb": "ours"}), tmp_path / "theirs")
    assert read(tmp_path / "theirs") == {"a.ipynb": "theirs"}
