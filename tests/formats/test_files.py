import errno
import os
from pathlib import Path

import pytest

import sparselife as sl
from sparselife.formats import text

GLIDER = sl.library["glider"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_string_is_text_then_a_file_then_a_name():
    assert sl.Pattern("glider") == GLIDER
    for name in ("glider", "o!"):
        Path(name).write_text("2o!")
    assert sl.Pattern("glider") == sl.Pattern(Path("o!")) == {(0, 0), (1, 0)}
    assert sl.Pattern("o!") == {(0, 0)}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("gosper gun", "Did you mean 'gosper glider gun'"),
        ("missing.rle", "an existing file"),
        ("z" * 5000, "an existing file"),
        ("", "an existing file"),
        ("xs4_33", "apgcode"),
    ],
    ids=lambda value: value[:12],
)
def test_a_string_that_is_none_of_them(source, message):
    with pytest.raises(ValueError, match=message):
        sl.Pattern(source)


def test_errors_name_the_file():
    with pytest.raises(FileNotFoundError, match="glider"):
        sl.Pattern(Path("glider"))
    with pytest.raises(FileNotFoundError, match=r"g\.rle"):
        GLIDER.save("nowhere/g.rle")
    Path("bad.rle").write_text("o?")
    with pytest.raises(ValueError, match=r"bad\.rle: Line 1, column 2"):
        sl.read("bad.rle")
    with pytest.raises(TypeError, match=r"sl\.read"):
        sl.parse(Path("bad.rle"))


def test_a_file_that_is_too_large(monkeypatch):
    monkeypatch.setattr(text, "MAX_FILE_BYTES", 10)
    GLIDER.save("g.rle")
    with pytest.raises(sl.LimitError, match="at most"):
        sl.read("g.rle")


def test_other_formats_are_not_written():
    with pytest.raises(ValueError, match="plaintext"):
        GLIDER.to_text("plaintext")
    with pytest.raises(ValueError, match=r"end in \.rle"):
        GLIDER.save("g.cells")
    assert not list(Path().iterdir())


def test_a_failed_save_leaves_the_old_file(monkeypatch):
    def disk_full(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    GLIDER.save("g.rle")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space left"):
        sl.library["block"].save("g.rle")
    assert list(Path().iterdir()) == [Path("g.rle")]
    assert sl.read("g.rle") == GLIDER
