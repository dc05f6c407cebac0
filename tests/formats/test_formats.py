"""Plaintext, Life 1.05 and Life 1.06, and telling all the formats apart."""

import gzip
import re

import pytest

import sparselife as sl

# Row 2 is empty.
CELLS = {(1, 0), (2, -1), (0, -3), (1, -3), (2, -3)}
CLEAN = {
    "plaintext": "!Name: Café\n!Look! $5\n.O\n..O\n\nOOO\n",
    "bare plaintext": ".*.\n..*\n...\n***\n",
    "life105": "#Life 1.05\n#D Café!\n#N\n#P 0 0\n.*\n..*\n#P 0 3\n***\n",
    "life106": "#Life 1.06\n1 0\n2 1\n0 3\n1 3\n2 3\n",
    "macrocell": "[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$$***$\n4 0 1 0 2\n",
    "apgcode": "xq4_89a\n",
}
SAVED_OTHERWISE = {
    "as it is": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "crlf twice": lambda text: text.replace("\n", "\r\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "marked": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, high byte first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "latin-1": lambda text: text.encode("latin-1"),
    "gzip": lambda text: gzip.compress(text.encode("utf-16")),
    "indented": lambda text: "    " + text.replace("\n", "\n\t"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n"),
    "blank lines round it": lambda text: f"\n \n{text}\n\n",
    "tabs": lambda text: text.replace(" ", "\t"),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "terminal colours": lambda text: re.sub(r".+", "\x1b[1;32m\\g<0>\x1b[0m", text),
    "padded with zeros": lambda text: text.encode() + bytes(9),
    "upper case": str.upper,
    "lower case": str.lower,
    "title": lambda text: "My best pattern!\n\n" + text,
    "short title": lambda text: "Boat\n" + text,
    "forum": lambda text: f"[code]{text.strip()}[/code]",
    "fence": lambda text: f"Look at this:\n```text\n{text}```\n",
    "no header": lambda text: re.sub(r"\A(#Life|\[M2|!).*\n", "", text),
}


@pytest.mark.parametrize("form", SAVED_OTHERWISE)
@pytest.mark.parametrize("format", CLEAN)
def test_files_as_people_save_them(format, form):
    assert sl.parse(SAVED_OTHERWISE[form](CLEAN[format])) == CELLS


@pytest.mark.parametrize("format", [name for name in CLEAN if name != "bare plaintext"])
def test_a_blank_line_after_every_line(format):
    assert sl.parse(CLEAN[format].replace("\n", "\n\n")) == CELLS


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("#Life 1.06\n-5 7\n", {(-5, -7)}),
        ("#Life 1.06\n−5, +7\n-5 7\n", {(-5, -7)}),
        ("#Life 1.06\n", set()),
        ("#Life 1.05\n#P -5 7\n*\n#P -5 7\n.*\n#P 9 9\n#P 2 0\n*", {(-5, -7), (-4, -7), (2, 0)}),
        ("#Life 1.05\n#P\n.\n*", {(0, -1)}),
        ("#Life 1.05\nx = 2, y = 1\n2o!", {(0, 0), (1, 0)}),
        ("oo\noo\n", {(0, 0), (1, 0), (0, -1), (1, -1)}),
        ("oo\noo!", {(0, 0), (1, 0), (2, 0), (3, 0)}),
        ("O\n\nO\n", {(0, 0), (0, -2)}),
        ("O\n! not a row\nO\n", {(0, 0), (0, -1)}),
        ("[code]OO\nO[/code]", {(0, 0), (1, 0), (0, -1)}),
        ("o!\n#Life 1.06\n5 5", {(0, 0)}),
    ],
)
def test_small_cases(text, cells):
    assert sl.parse(text) == cells


def test_credits_and_rules():
    plain = sl.parse("!Name: Dot\n! Author: A. Finder\n!\n!Dies.\nO")
    assert (plain.name, plain.author, plain.comments) == ("Dot", "A. Finder", ("", "Dies."))
    assert sl.parse("#Life 1.05\n#R 23/36\n*").rule == sl.Rule("HighLife")
    assert sl.parse("#Life 1.05\n#R B234\n*").rule == sl.Rule("B234/S")
    assert sl.parse("#Life 1.06\n#R B2/S\n0 0").rule == sl.Rule("Seeds")


def test_only_a_file_with_no_position_is_centred_on_a_grid():
    for text in ("OOO\n", "3o!", "#Life 1.05\n***", "xp2_111"):
        assert sl.Pattern(text, rule="B3/S23:T9,9") == {(-1, 0), (0, 0), (1, 0)}
    for text in ("#P 0 0\n***", "#P 0 0\n3o!", "0 0\n1 0\n2 0"):
        assert sl.Pattern(text, rule="B3/S23:T9,9") == {(0, 0), (1, 0), (2, 0)}


def test_the_text_that_is_written():
    pattern = sl.Pattern(CELLS, name="Café").moved(-5, 2)
    assert pattern.to_text("plaintext") == "!Name: Café\n.O.\n..O\n...\nOOO\n"
    assert pattern.to_text("life106") == "#Life 1.06\n-4 -2\n-3 -1\n-5 1\n-4 1\n-3 1\n"
    assert (
        pattern.replace(rule="HighLife").to_text("life105")
        == "#Life 1.05\n#D Name: Café\n#R 23/36\n#P -5 -2\n.*\n..*\n.\n***\n"
    )
    assert max(map(len, sl.soup(200, 3, seed=1).to_text("life105").splitlines())) == 80


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("!Name: x\n.O\n  .?O\n", "Line 3, column 4: '?' does not belong in a row"),
        ("Ot\nOO\n", "Line 1, column 1: 'O' or 't' could be"),
        (".O3\n..O\n", "Line 1, column 3: '3'"),
        (".O\n.. O\n", "Line 2, column 3: ' '"),
        (".O\n..O\nThe end\n", "Line 3, column 1: 'The end' is no row"),
        (" O\n  O\nOOO\n", "Line 2, column 1: these spaces could be"),
        ("!Name: nothing\n", "Line 1, column 15: the text ends before any cells"),
        ("#Life 1.05\n#N\n", "before any cells"),
        ("#Life 1.05\n#P 1\n*", "Line 2, column 1: #P takes two integers"),
        ("#Life 1.05\n#R 23/3/4\n*", "Line 2, column 1: '23/3/4' is not a rule: Generations"),
        ("#Life 1.05\n#R B3/S23:T4,4\n#P 2 0\n*", "Line 2, column 1: The cells reach x = 2"),
        ("#Life 1.06\n0 0\n1\n", "Line 3, column 2: a line of Life 1.06 is two integers"),
        ("#Life 1.06\n0 0 1\n", "Line 2, column 5: a line"),
        ("#Life 1.06\n0 1.5\n", "Line 2, column 4: a line"),
        ("#Life 1.06\n#P 5 5\n0 0\n", "Line 2, column 1: Life 1.06 has no position"),
        ("#MCell 4.20\n#GAME Life\n#L A", "MCell"),
        ("-- A gun\nlocal g = golly()\nx = 1", "Line 2, column 1: this is a Golly script"),
        ("<!DOCTYPE html>\n<p>o!", "web page"),
        ("{\\rtf1 o!}", "rich text"),
        (gzip.compress(b"o$" * 99, mtime=0)[:-6], "gzip file is damaged"),
        (gzip.compress(gzip.compress(b"o!", mtime=0), mtime=0), "gzip twice"),
        ("o!".encode("utf-16-le"), "Save it as UTF-8"),
        (b"#C \x81\no!", "Save it as UTF-8"),
        (b"PK\x03\x04", "zip"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_errors_say_where_and_why(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        sl.parse(text)


@pytest.mark.parametrize(
    "text",
    [f"#Life 1.06\n0 {2**52 + 1}", f"#Life 1.06\n{2**64} 0", f"#Life 1.05\n#P {2**52} 0\n.*"],
)
def test_cells_out_of_reach(text):
    with pytest.raises(sl.LimitError, match=r"2\^52"):
        sl.parse(text)


@pytest.mark.parametrize(
    ("start", "line", "count"),
    [("", "#C\n", 10**6), ("o!", "a\n", 10**6), ("[M2]\n", "$\n", 5 * 10**6)],
)
def test_too_many_lines(start, line, count):
    with pytest.raises(sl.LimitError, match=f"at most {count:,}"):
        sl.parse(start + line * (count + 1))


def test_plaintext_too_large_to_read_back_is_not_written():
    with pytest.raises(sl.LimitError, match="Use RLE"):
        sl.Pattern([(0, 0), (10**4, 10**4)]).to_text("plaintext")
