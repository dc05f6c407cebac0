"""What a save does to the file that it replaces, on each system."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

import sparselife as sl
from sparselife.core import disk

GLIDER = sl.library["glider"]
OLD = "#C precious\n" * 20 + "o!"

needs_links = pytest.mark.wine_fault("Wine 8 reports success and makes no symbolic link")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def files():
    return {path.name: path.read_text() for path in Path().iterdir()}


def test_a_failed_save_leaves_the_old_file(monkeypatch):
    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    GLIDER.save("g.rle")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space left"):
        sl.library["block"].save("g.rle")
    assert list(Path().iterdir()) == [Path("g.rle")]
    assert sl.read("g.rle") == GLIDER


@pytest.mark.parametrize("name", ["g.rle", "g.svg", pytest.param("link.rle", marks=needs_links)])
def test_a_read_only_file_is_refused_even_to_root(name):
    file = Path(name.replace("link", "g"))
    file.write_text(OLD)
    file.chmod(0o444)
    if name != file.name:
        Path(name).symlink_to(file)
    with pytest.raises(PermissionError, match=f"read-only: '{name}'"):
        GLIDER.save(name)
    assert files() == {file.name: OLD, name: OLD}


def test_a_file_that_only_its_owner_may_write_is_refused_to_others(monkeypatch):
    Path("g.rle").write_text("precious")
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    with pytest.raises(PermissionError, match="read-only"):
        GLIDER.save("g.rle")
    assert Path("g.rle").read_text() == "precious"


@pytest.mark.posix("Windows has no such modes")
def test_a_save_keeps_the_files_mode():
    Path("g.rle").touch(0o600)
    GLIDER.save("g.rle")
    assert Path("g.rle").stat().st_mode & 0o777 == 0o600


@needs_links
def test_a_save_keeps_a_link_to_the_file():
    Path("g.rle").touch()
    Path("link.rle").symlink_to("g.rle")
    GLIDER.save("link.rle")
    assert sl.read("g.rle") == GLIDER
    assert Path("link.rle").is_symlink()


@pytest.mark.parametrize("old", [OLD, "o!"], ids=["longer", "shorter"])
def test_a_file_that_is_open_elsewhere_is_saved(old):
    """Windows refuses to rename onto it."""
    Path("g.rle").write_text(old)
    with Path("g.rle").open():
        GLIDER.save("g.rle")
    assert files() == {"g.rle": GLIDER.to_text()}


def refuse(*_):
    raise PermissionError(errno.EACCES, "Access is denied")


@pytest.fixture
def held(monkeypatch):
    """A file that cannot be renamed onto, as on Windows while it is open."""
    monkeypatch.setattr(os, "replace", refuse)
    monkeypatch.setattr(disk.time, "sleep", lambda _: None)
    Path("g.rle").write_text(OLD)
    return Path("g.rle")


def test_a_file_that_is_open_for_a_moment_is_still_replaced_whole(monkeypatch):
    Path("g.rle").write_text(OLD)
    attempts = [os.replace, refuse, refuse]
    monkeypatch.setattr(os, "replace", lambda *paths: attempts.pop()(*paths))
    GLIDER.save("g.rle")
    assert not attempts
    assert files() == {"g.rle": GLIDER.to_text()}


def test_a_file_is_read_although_a_save_was_renaming_onto_it(monkeypatch):
    GLIDER.save("g.rle")
    attempts = [Path.open, refuse, refuse]
    monkeypatch.setattr(Path, "open", lambda *arguments: attempts.pop()(*arguments))
    assert sl.read("g.rle") == GLIDER
    assert not attempts


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
@pytest.mark.parametrize("pattern", [GLIDER, sl.soup(64, 64, seed=1)], ids=["shorter", "longer"])
def test_a_failed_save_to_an_open_file_leaves_what_it_held(held, pattern, error, monkeypatch):
    def fail_on_that_file(descriptor):
        if os.path.samestat(os.fstat(descriptor), held.stat()):
            raise error

    monkeypatch.setattr(os, "fsync", fail_on_that_file)
    with pytest.raises(type(error)):
        pattern.save(held)
    assert files() == {"g.rle": OLD}


@pytest.fixture
def locked(request, monkeypatch):
    """A file that a program has open with no sharing of writes, as a spreadsheet does."""
    if os.name == "nt":
        import _winapi as windows

        Path("g.rle").write_text(OLD)
        share_read = 1
        how = windows.GENERIC_READ, share_read, 0, windows.OPEN_EXISTING, 0, 0
        handle = windows.CreateFile("g.rle", *how)
        yield
        windows.CloseHandle(handle)
    else:

        def open_but_not_to_update(path, mode="r", *others, open=Path.open, **options):
            return refuse() if "+" in mode else open(path, mode, *others, **options)

        request.getfixturevalue("held")
        monkeypatch.setattr(Path, "open", open_but_not_to_update)
        yield


def test_a_file_that_another_program_has_locked_is_refused_and_the_error_says_why(locked):
    with pytest.raises(PermissionError, match=r"Another program has the file open.*'g\.rle'"):
        GLIDER.save("g.rle")
    assert files() == {"g.rle": OLD}


def test_a_folder_is_not_replaced():
    Path("g.rle").mkdir()
    with pytest.raises(IsADirectoryError, match=r"g\.rle"):
        GLIDER.save("g.rle")


@pytest.mark.native
@pytest.mark.posix("Windows has no named pipes among its files")
@pytest.mark.parametrize(("name", "format"), [("pipe.cells", "plaintext"), ("pipe", "rle")])
def test_a_named_pipe_is_written_to(name, format):
    os.mkfifo(name)
    with os.fdopen(os.open(name, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        GLIDER.save(name)
        assert reader.read() == GLIDER.to_text(format)
    assert Path(name).is_fifo()


@pytest.mark.native
@pytest.mark.posix("Windows has no /dev/stdout")
def test_standard_output_is_written_to_even_when_it_is_a_file():
    code = "import sparselife as sl; sl.Pattern('glider').save('/dev/stdout'); print('after')"
    Path("log").write_text("before\n")
    with Path("log").open("a") as log:
        subprocess.run([sys.executable, "-c", code], stdout=log, check=True)
    assert Path("log").read_text() == f"before\n{GLIDER.to_text()}after\n"


@pytest.mark.parametrize("name", ["~draft.rle", "~draft.svg"])
def test_a_tilde_that_names_no_user_is_part_of_the_name(name):
    with pytest.raises(FileNotFoundError):
        sl.read(name)
    GLIDER.save(name)
    assert [path.name for path in Path().iterdir()] == [name]


def test_a_tilde_by_itself_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    for folder in ("home", "~", "~drafts"):
        Path(folder).mkdir()
    for name in ("~/a.rle", "./~/b.rle", "~drafts/c.rle"):
        GLIDER.save(name)
    saved = {path.as_posix() for path in Path().glob("*/*")}
    assert saved == {"home/a.rle", "~/b.rle", "~drafts/c.rle"}
