import gzip
import json
import tracemalloc
from pathlib import Path

import pytest

import sparselife as sl
from sparselife.formats import table, text

GLIDER = sl.library["glider"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_string_is_a_name_then_a_file_then_text_then_an_apgcode():
    assert sl.Pattern("glider") == GLIDER
    assert sl.Pattern("xq4_153").population == 5
    for name in ("glider", "o!", "xq4_153"):
        Path(name).write_text("2o!")
    assert sl.Pattern("glider") == GLIDER
    assert sl.Pattern("./glider") == sl.Pattern(Path("o!")) == {(0, 0), (1, 0)}
    assert sl.Pattern("xq4_153") == {(0, 0), (1, 0)}
    assert sl.Pattern("o!") == {(0, 0), (1, 0)}
    assert sl.Pattern("3o!").population == 3


def test_a_path_may_hold_the_marks_of_rle():
    Path("c$").mkdir()
    GLIDER.save("c$/g.rle")
    assert sl.Pattern("c$/g.rle") == GLIDER
    with pytest.raises(ValueError, match="not pattern text, an existing file"):
        sl.Pattern("c$/missing.rle")


def test_parse_never_opens_a_file():
    GLIDER.save("g.rle")
    for content in ("g.rle", b"g.rle", str(Path("g.rle").resolve()), "glider"):
        with pytest.raises(ValueError, match="Line 1, column 1"):
            sl.parse(content)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("gosper gun", "Did you mean 'gosper glider gun'"),
        ("missing.rle", "an existing file"),
        ("z" * 5000, "an existing file"),
        ("", "an existing file"),
        ("xs5_33", "promises 5 cells"),
        ("xs4_33.rle", "an existing file"),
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
    with pytest.raises(ValueError, match=r"bad\.rle: Line 1, column 1"):
        sl.read("bad.rle")
    with pytest.raises(TypeError, match=r"sl\.read"):
        sl.parse(Path("bad.rle"))


def test_a_file_that_is_too_large(monkeypatch):
    monkeypatch.setattr(text, "MAX_FILE_BYTES", 10)
    GLIDER.save("g.rle")
    with pytest.raises(sl.LimitError, match="at most"):
        sl.read("g.rle")


def test_a_gzip_bomb_is_refused_in_little_memory():
    bomb = gzip.compress(b"b" * 10**6) * 10_000
    tracemalloc.start()
    try:
        with pytest.raises(sl.LimitError, match="100 MB"):
            sl.parse(bomb)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("extension", "format"),
    [
        (".rle", "rle"),
        (".cells", "plaintext"),
        (".lif", "life105"),
        (".life", "life106"),
        (".MC", "macrocell"),
        (".apg", "apgcode"),
        (".csv", "csv"),
    ],
)
def test_the_extension_chooses_what_is_saved(extension, format):
    GLIDER.save(f"g{extension}")
    GLIDER.save(f"g{extension}.gz")
    assert Path(f"g{extension}").read_text() == GLIDER.to_text(format)
    assert gzip.decompress(Path(f"g{extension}.gz").read_bytes()).decode() == GLIDER.to_text(format)
    assert sl.read(Path(f"g{extension}.gz").rename("misnamed.rle")).population == 5


def test_an_unknown_format_writes_nothing():
    with pytest.raises(ValueError, match="Use 'rle', 'apgcode', 'plaintext'"):
        GLIDER.to_text("mcell")
    with pytest.raises(ValueError, match=r"end in \.rle, \.apg, \.cells"):
        GLIDER.save("g.mcl")
    assert not list(Path().iterdir())


def test_a_new_format_is_one_line_of_each_table(monkeypatch):
    def read(text):
        return sl.Pattern(json.loads(text.partition("PAIRS")[2]))

    pairs = table.Format(".pairs", write=lambda pattern: f"PAIRS {json.dumps(list(pattern))}")
    monkeypatch.setitem(table.FORMATS, "pairs", pairs)
    monkeypatch.setitem(table.HEADERS, "PAIRS ", read)
    GLIDER.save("g.pairs.gz")
    assert sl.read("g.pairs.gz") == sl.parse("A title\n" + GLIDER.to_text("pairs")) == GLIDER


@pytest.mark.parametrize(
    ("content", "comments"),
    [
        (b"o!", ()),
        ("#C 5×5\no!".encode(), ("5×5",)),
        ("o! ☕".encode(), ("☕",)),
        ("#C “é”\xa0!\no!".encode("cp1252"), ("“é” !",)),
        ("#C coding: cp1252 é\no!".encode(), ("coding: cp1252 é",)),
        ("#C é\no!".encode("utf-16"), ("é",)),
        ("#C é\no!".encode("utf-32"), ("é",)),
    ],
)
def test_short_files_are_decoded_with_no_guessing(content, comments):
    pattern = sl.parse(content)
    assert (pattern, pattern.comments) == ({(0, 0)}, comments)


@pytest.mark.parametrize("extension", [".rle", ".mc", ".lif", ".cells"])
def test_no_words_make_a_file_unreadable_or_change_its_cells(extension):
    comments = ["Sparselife background=live ", "kept"]
    GLIDER.replace(name="a\0b", author="\udce9", comments=comments).save("odd" + extension)
    back = sl.read("odd" + extension)
    assert back == GLIDER
    assert (back.name, back.author, back.comments) == ("a\ufffdb", "\ufffd", ("kept",))
