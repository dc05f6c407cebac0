"""Boards as courses, puzzles, spreadsheets and students' programs keep them."""

import csv
import io
import json
import random
import re

import numpy as np
import pytest

import sparselife as sl

pytestmark = pytest.mark.filterwarnings("error")

GLIDER = {(2, 0), (0, -1), (2, -1), (1, -2), (2, -2)}
BLINKER = {(1, -1), (2, -1), (3, -1)}
BLOCK = {(0, 0), (1, 0), (0, -1), (1, -1)}
PAIRS = {(-4, 5), (0, 1), (12, -3)}


@pytest.mark.parametrize(
    ("text", "cells", "rule"),
    [
        (".....\n.....\n#####\n.....\n", {(x, -2) for x in range(5)}, "Life"),
        ("..#\n#.#\n.##\n", GLIDER, "Life"),
        ("0 0 1\n1 0 1\n0 1 1\n", GLIDER, "Life"),
        ("0,0,1\n1,0,1\n0,1,1\n", GLIDER, "Life"),
        ("int[][] grid = {\n {0,0,1},\n {1,0,1},\n {0,1,1}\n};\n", GLIDER, "Life"),
        (",0,1,2\n0,0,0,1\n1,1,0,1\n2,0,1,1\n", GLIDER, "Life"),
        ("0,1,2\nFalse,False,True\nTrue,False,True\nFalse,True,True\n", GLIDER, "Life"),
        ("3\n5\n-----\n-XXX-\n-----\n", BLINKER, "Life"),
        ("[[0, 0, 0], [1, 1, 1], [0, 0, 0]]\n", {(0, -1), (1, -1), (2, -1)}, "Life"),
        ("3\n4 4\n4 5\n4 6\n", {(4, -4), (4, -5), (4, -6)}, "Life"),
        ("> x = 3, y = 3, rule = B3/S23\n> 2bo$obo$b2o!\n", GLIDER, "Life"),
        ("x = 3, y = 3, rule = B3/S23 2bo$obo$b2o!\n", GLIDER, "Life"),
        ("x = 3, y = 3, h = -1, v = 0\n2bo$obo$b2o!\n", GLIDER, "Life"),
        ("x = 3, y = 3, rule = LifeSuper\n2.M$M.M$.2M!\n", GLIDER, "Life"),
        ("x = 3, y = 3, rule = B36/S23History\n2BA$ABA$B2C!\n", GLIDER, "B36/S23"),
        ("x = 2, y = 2, rule = Conway++\n2o$2o!\n", BLOCK, "B3/S234c"),
        ("x = 2, y = 2, rule = EightLife\n2o$2o!\n", BLOCK, "B3/S238"),
    ],
)
def test_files_from_the_wild(text, cells, rule):
    pattern = sl.parse(text)
    assert (set(pattern), pattern.rule) == (cells, sl.Rule(rule))


def joined(separator):
    return lambda rows: "".join(separator.join(row) + "\n" for row in rows)


def as_csv(**dialect):
    def write(rows):
        file = io.StringIO()
        csv.writer(file, **dialect).writerows(rows)
        return file.getvalue()

    return write


def as_json(rows):
    return json.dumps([[json.loads(cell) for cell in row] for row in rows], indent=2)


CHARACTERS = ["#.", "X.", "X-", "*.", "10", "O.", "*-", "#_", "1.", "ob", "H.", "TF", "■□", "X0"]
WORDS = [("TRUE", "FALSE"), ("alive", "dead"), ("1.0", "0.0"), ("255", "0")]
BLANKS = [("X", ""), ("1", ""), ("#", "")]
LAYOUTS = {
    "unseparated": (joined(""), CHARACTERS),
    "spaces": (joined(" "), CHARACTERS + WORDS),
    "commas and spaces": (joined(", "), CHARACTERS + WORDS + BLANKS),
    "commas": (as_csv(), CHARACTERS + WORDS + BLANKS),
    "semicolons": (as_csv(delimiter=";"), CHARACTERS + WORDS + BLANKS),
    "tabs": (as_csv(delimiter="\t"), CHARACTERS + WORDS + BLANKS),
    "quoted": (as_csv(quoting=csv.QUOTE_ALL), CHARACTERS + WORDS + BLANKS),
}
HEADS = ["", "{height}\n{width}\n", "{width} {height}\n", "{height}\n", "# My board\n", "Board A\n"]
LITERALS = {
    "JSON": (as_json, ["10", ("true", "false")]),
    "JSON strings": (lambda rows: json.dumps(list(map("".join, rows))), CHARACTERS[:4]),
    "JSON object": (lambda rows: json.dumps({"board": rows}), CHARACTERS[:4] + BLANKS),
    "Python": (lambda rows: f"grid = {rows}\n".replace("'", ""), ["10", ("True", "False")]),
    "printed rows": (lambda rows: "\n".join(map(str, rows)), CHARACTERS),
    "NumPy": (lambda rows: str(np.array(rows).astype(np.float64)), ["10"]),
    "NumPy's repr": (lambda rows: repr(np.array(rows).astype(np.uint8)), ["10"]),
}


def random_board(chance, symbols):
    """Its rows, with both symbols somewhere, and its cells."""
    alive, dead = symbols
    width, height = chance.choice([3, 4, 10, 11]), chance.choice([2, 3, 10, 11])
    places = [(x, -y) for x in range(width) for y in range(height)]
    cells = set(chance.sample(places, chance.randint(2, len(places) - 1)))
    rows = [[alive if (x, -y) in cells else dead for x in range(width)] for y in range(height)]
    return rows, cells


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_text_grid_in_any_two_symbols_under_any_head(layout):
    write, alphabets = LAYOUTS[layout]
    chance = random.Random(layout)
    for symbols in alphabets:
        for head in HEADS:
            rows, cells = random_board(chance, symbols)
            text = head.format(height=len(rows), width=len(rows[0])) + write(rows)
            assert sl.parse(text) == sl.parse(text, live=symbols[0]) == cells, text


@pytest.mark.parametrize("literal", LITERALS)
def test_rows_in_brackets(literal):
    write, alphabets = LITERALS[literal]
    chance = random.Random(literal)
    for symbols in alphabets * 3:
        rows, cells = random_board(chance, symbols)
        assert sl.parse(write(rows)) == cells, write(rows)


@pytest.mark.parametrize(
    ("text", "cells", "comments"),
    [
        ("##\n##\n", BLOCK, ()),
        ("# A block\n##\n##\n# The end", BLOCK, ("A block", "The end")),
        ("#########\n# Title #\n#\n..#\n#.#\n.##\n", GLIDER, ("########", "Title #", "")),
        ("..O\n###\nO.O\n.OO\n", GLIDER, ("##",)),
        ("#####\nOO\nOO\n", BLOCK, ("####",)),
        ("#O\n##\n##\n", BLOCK, ()),
        ("  #\n# #\n ##\n", GLIDER, ()),
        ("> ..#\n> #.#\n> .##\n", GLIDER, ()),
        ("000\n000\n", set(), ()),
    ],
)
def test_a_row_of_hashes_is_told_from_a_comment(text, cells, comments):
    pattern = sl.parse(text)
    assert (pattern, pattern.comments) == (cells, comments)


def test_a_text_grid_may_have_more_hashes_than_a_file_may_have_comments():
    assert sl.parse(("#" * 1100 + ".\n") * 1000).population == 1_100_000


@pytest.mark.parametrize(
    ("text", "live", "cells"),
    [
        ("OOOOO\nOXXXO\nOOOOO\n", "X", BLINKER),
        ("OOOOO\n#####\n", "#", {(x, -1) for x in range(5)}),
        ("110\n010\n100\n", "0", GLIDER),
        ("1 1 2\n2 1 2\n1 2 2\n", "2", GLIDER),
        ("..$\n$.$\n.$$\n", "$", GLIDER),
        ("~.@\n@w@\n.@@\n", "@", GLIDER),
        ("red,red,Blue\nblue,red,blue\nred,blue,blue\n", "BLUE", GLIDER),
        (" O\n  O\n", "O", {(1, 0), (2, -1)}),
        ("1 1\n1 1\n", "1", BLOCK),
        ("[[1, 1], [1, 1]]", "1", BLOCK),
        ("...\n...\n", "X", set()),
        ("2bo$obo$b2o!", "X", GLIDER),
    ],
)
def test_live_says_which_symbol_is_alive(text, live, cells, tmp_path):
    (tmp_path / "board").write_text(text, "utf-8")
    assert sl.parse(text, live=live) == sl.read(tmp_path / "board", live=live) == cells


@pytest.mark.parametrize(
    ("live", "error"), [("", ValueError), (",", ValueError), ("Y", ValueError), (1, TypeError)]
)
def test_a_bad_live_is_refused(live, error):
    with pytest.raises(error, match="live"):
        sl.parse(".X.\n", live=live)


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n-4,5\n0,1\n12,-3\n",
        'My cells\n"Y";"X"\n"5";"-4"\n;\n1;0\n-3;12',
        "x\ty\n-4.0\t5.0\n0.0\t1.0\n12.0\t-3.0\n",
        "x y\n-4 5\n0 1\n12 -3\n",
        ",x,y\n0,-4,5\n1,0,1\n2,12,-3\n",
        "[[-4, 5], [0, 1], [12, -3]]",
        json.dumps({"cells": sorted(PAIRS)}, indent=2),
        "# Three cells\ncells = {(-4, 5),\n  (0, 1), (12, -3,),}\n",
        json.dumps([{"x": x, "y": y} for x, y in PAIRS], indent=2),
        repr(frozenset(PAIRS)),
        "(-4, 5)\n(0, 1)\n(12, -3)\n",
        str([tuple(pair) for pair in np.array(sorted(PAIRS), np.int64)]),
        str(np.array(sorted(PAIRS), np.int64)),
        "3\n-4 -5\n0 -1\n12 3\n",
        "20 20\n3\n-4,-5\n0,-1\n12,3\n",
    ],
)
def test_coordinates(text):
    assert sl.parse(text) == sl.Pattern(text) == PAIRS


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("0 1\n1 0\n1 1\n", {(0, -1), (1, 0), (1, -1)}),
        ("2 2\n0,1\n1,0\n", {(2, -2), (0, -1), (1, 0)}),
        ("[[0, 1], [1, 0]]", {(0, 1), (1, 0)}),
        ("2\n2\n0 1\n1 0\n", {(1, 0), (0, -1)}),
        ("[]", set()),
    ],
)
def test_rows_of_two_numbers_are_coordinates_unless_both_sides_are_given(text, cells):
    assert sl.parse(text) == cells


def test_csv_is_written_with_y_up():
    assert sl.Pattern(PAIRS).to_text("csv") == "x,y\n-4,5\n0,1\n12,-3\n"


@pytest.mark.parametrize(
    ("text", "population", "message"),
    [
        ("x = 3, y = 3\n!\nbo$2bo$3o!\n", 0, "ignored as a comment: 'bo$2bo$3o!'"),
        ("#C bo$2bo$3o!\nx = 0, y = 0\n!", 0, "ignored as a comment: 'bo$2bo$3o!'"),
        ("Glider here\n...\n", 0, "ignored as a title: 'Glider here'"),
        ("x = 2, y = 1, rule = LifeHistory\nBD!", 0, "only markings"),
        ("[M2]\n#R LifeHistory\n1 2 0 0 4", 0, "only markings"),
        ("x,y,age\n0,0,1\n0,1,0\n", 2, "whatever its age"),
    ],
)
def test_a_doubtful_reading_warns_at_the_callers_line(text, population, message):
    with pytest.warns(UserWarning, match=re.escape(message)) as caught:
        assert sl.Pattern(text).population == population
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("format", ["rle", "plaintext", "life105", "life106", "macrocell", "csv"])
def test_an_empty_pattern_comes_back_with_no_warning(format):
    empty = sl.Pattern(name="Nothing", author="No one", comments=["Draw here!", "", "  2 gliders"])
    assert sl.parse(empty.to_text(format)) == set()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("O#O\n###\n", "Line 1, column 1: 'O' or '#' could be the live symbol. Give live='O'"),
        ("OOOOO\nOXXXO\nOOOOO\n", "'X' or 'O' could be the live symbol. Give live='X'"),
        ("...\n#a#b\n...\n", "Line 2, column 2: 'a' does not belong"),
        ("5 5\n.#.\n.#.\n", "'5 5' is not the size of the grid below it, which has 2 rows"),
        ("1 1\n1 1\n0 1\n", "may be a text grid two cells wide, and no coordinates. Give live='1'"),
        ("OOO\n###\nOOO\n", "or live='O'"),
        (".0.\n000\n", "'0' or '.' could be"),
        ("1 2 1\n2 1 1\n", "'1' or '2' could be"),
        ("X X\nX X\n", "Line 1, column 2: these spaces could part cells or be dead cells"),
        ("3 3\n0,0,1\n1,0,1\n0,2,1\n", "Line 4, column 3: '2' does not belong in a row"),
        ("NaN,0,1\n1,0,1\n0,1,1\n", "Line 1, column 1: 'nan' does not belong in a row"),
        ("x,y\n1,2\n#REF!,5\n", "Line 3, column 1: #REF! is a spreadsheet's error"),
        ("..#\n#?#\n.##\n", "Line 2, column 2: '?' does not belong"),
        ("TRUE,FALSE\nTRUE,TRUE\nTRUE,FLASE\nTRUE,TRUE\n", "Line 3, column 1: 'TRUE,FLASE' is no"),
        ("..#\n#.#\n.#?\n", "Line 3, column 3: '?' does not belong"),
        ("[[0, 0, 1], [1, 0, 1], [0, 1", "the brackets do not match"),
        ("[[[0, 0, 1]], [[1, 0, 1]]]", "a list of boards"),
        ("[(0, 0),\n (1, 2, 3)]", "Line 2, column 2: a cell is a pair of integers"),
        ("x,y\n1,2\n3,4.5\n", "Line 3, column 4: a row under x,y is two integers"),
        ("x,y,age\n1,2,9\n3\n", "Line 3, column 1: a row under x,y"),
        ("4\n4 4\n4 5\n4 6\n", "Line 1, column 1: '4' promises 4 cells, but 3 follow"),
        *(
            (text, "no format that is known. Those that are read are RLE, plaintext")
            for text in ("Hello world!\n", "no idea")
        ),
        ("3,14,15\n9,2,6\n", "does not belong in a row"),
        ('{"a": 1}', "no key here holds a list of cells"),
    ],
)
def test_errors_say_where_and_why(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        sl.parse(text)
