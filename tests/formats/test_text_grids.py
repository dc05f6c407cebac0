"""A text grid reads as the truth or is refused with its cause, and keeps its frame."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from support.text_grids import random_case

import sparselife as sl

pytestmark = pytest.mark.filterwarnings("error")

FILES = Path(__file__).parents[1] / "vectors" / "text-grids"
GLIDER = {(1, 0), (2, -1), (0, -2), (1, -2), (2, -2)}
TRANSPOSED = {(-y, -x) for x, y in GLIDER}
ROWS = "0,1,0\n0,0,1\n1,1,1\n"
NEEDS_LIVE = {"indented-ones.txt": "1", "emoji.txt": "🟩", "wide-cells.txt": "▓▓"}


def advice_in(error):
    return re.findall(r"(?:Give|or) live='(.*?)'", str(error).replace("\\u200d", "\u200d"))


@pytest.mark.parametrize("name", sorted(path.name for path in FILES.iterdir()))
def test_files_after_those_of_real_courses(name):
    live = NEEDS_LIVE.get(name)
    if live:
        with pytest.raises(ValueError, match="Line ") as error:
            sl.read(FILES / name)
        assert advice_in(error.value)[0] == live
    pattern = sl.read(FILES / name, live=live)
    assert pattern == (TRANSPOSED if name == "rows-columns-steps-count.txt" else GLIDER)
    assert pattern.rule.name == ("HighLife" if name == "rule-above.csv" else "Life")


@pytest.mark.parametrize("seed", range(3))
def test_a_generated_grid_is_read_rightly_or_refused(seed):
    chance, counts = random.Random(seed), Counter()
    for _ in range(250):
        case = random_case(chance)
        for live in (None, case.live):
            try:
                pattern = sl.parse(case.content, live=live)
            except ValueError as error:
                message = str(error)
            else:
                assert (pattern, str(pattern.rule)) == (case.cells, case.rule), case.text
                counts[live is None] += 1
                continue
            assert message.startswith("Line "), case.text
            followed = [sl.parse(case.content, live=symbol) for symbol in advice_in(message)]
            assert not followed or case.cells in followed, case.text
    assert counts[False] > 240
    assert counts[True] > 160


def test_a_generated_grid_is_placed_by_its_frame():
    chance, placed = random.Random(9), 0
    for _ in range(250):
        case = random_case(chance)
        try:
            pattern = sl.parse(case.content, live=case.live, edges="wrap")
        except ValueError:
            continue
        width, height = case.size
        rows = ["".join(".O"[(x, -y) in case.cells] for x in range(width)) for y in range(height)]
        assert pattern.to_text("grid").split() == rows, case.text
        assert str(pattern.rule) == f"{case.rule}:T{width},{height}"
        placed += 1
    assert placed > 240


@pytest.mark.parametrize(
    "text",
    [
        "P1 3 3 010001111",
        "P2\n# by hand\n3 4\n15\n0 15 0\n0 0 15\n15 15 15\n0 0 0",
        "P3\n4 3\n255\n" + "".join(f"{c * 9} 0 {c} " for c in map(int, "010000101110")),
        "| a | b | c |\n|---|:-:|--:|\n| . | X | . |\n| . | . | X |\n| X | X | X |\n",
        "| . | X | . |\n|---|---|---|\n| . | . | X |\n| X | X | X |\n",
        "|   | 0 | 1 | 2 |\n|-|-|-|-|\n| 0 |   | X |   |\n| 1 |   |   | X |\n| 2 | X | X | X |",
        "   0  1  2\n0  0  1  0\n1  0  0  1\n2  1  1  1\n",
        "       A      B     C\n0  False   True False\n1  False  False  True\n2  True True True",
        "     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    1\n[3,]    1    1    1\n",
        ",left,mid,right\n0,0,1,0\n1,0,0,1\n2,1,1,1\n",
        "  012\n0 .X.\n1 ..X\n2 XXX\n",
        "+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   | X |\n+---+---+---+\n| X | X | X |",
        "#####\n#.O.#\n#..O#\n#OOO#\n#####\n",
        "Glider\n------\n-X-\n--X\nXXX\n",
        "0,1,0\n\n0,0,1\n1,1,1\n",
        "3 3\n010\n001\n111\n25\n",
        "My board,,,\n,,,\n,0,1,0\n,0,0,1\n,1,1,1\n,,,\n",
        '".X.",\n"..X",\n"XXX",\n',
        "[., X, .]\n[., ., X]\n[X, X, X]\n",
        '{"width": 3, "height": 3, "tags": ["small"], "grid": [".X.", "..X", "XXX"], "steps": 4}',
        '{"board": {"size": [3, 3], "rows": [[0, 1, 0], [0, 0, 1], [1, 1, 1]]}, "id": null}',
        json.dumps(
            [{"x": x, "y": y, "alive": (x, y) in GLIDER} for x, y in sorted(GLIDER | {(0, 0)})]
        ),
        json.dumps({"row": [0, 1, 2, 2, 2, 0], "col": [1, 2, 0, 1, 2, 0], "state": [1] * 5 + [0]}),
        "x,y,alive\n0,0,FALSE\n" + "".join(f"{x},{y},TRUE\n" for x, y in sorted(GLIDER)),
        "   x  y state\n9 0 0 dead\n" + "".join(f"0 {x} {y} alive\n" for x, y in sorted(GLIDER)),
        "| Column | Row |\n|---|---|\n" + "".join(f"| {x} | {-y} |\n" for x, y in sorted(GLIDER)),
        "My cells,\n,\nrow,col\n0,1\n1,2\n2,0\n2,1\n2,2\n",
        "# row col\n0 1\n1 2\n2 0\n2 1\n2 2\n",
    ],
)
def test_ordinary_input(text):
    assert sl.parse(text) == GLIDER


@pytest.mark.parametrize(
    ("address", "rule"),
    [
        ("https://catagolue.hatsya.com/object/xq4_153", "Life"),
        ("https://catagolue.hatsya.com/object/xq4_153/b36s23/", "HighLife"),
        ("https://example.org/view?rule=b36s23&code=xq4_153", "HighLife"),
    ],
)
def test_an_address_that_ends_in_an_apgcode(address, rule):
    for pattern in (sl.parse(address), sl.Pattern(address)):
        assert (pattern, pattern.rule.name) == (sl.parse("xq4_153"), rule)


@pytest.mark.parametrize(
    "text",
    [
        *(f"{line}\n{ROWS}" for line in ("Rule,B36/S23,", "b36s23", "A glider in HighLife")),
        *(f"{line}\n.O.\n..O\nOOO\n" for line in ("#R 23/36", "! rule = B36/S23", "# B36/S23")),
        f"{ROWS}rule: 23/36\n",
        "Rule: B36/S23\nrow,col\n0,1\n1,2\n2,0\n2,1\n2,2\n",
        "Rule: B36/S23\n1 0\n2 1\n0 2\n1 2\n2 2\n",
        '{"rule": "B36/S23", "cells": ["010", "001", "111"]}',
        '{"birth": [3, 6], "survival": [2, 3], "cells": ["010", "001", "111"]}',
    ],
)
def test_a_stated_rule_is_the_rule(text):
    pattern = sl.parse(text)
    assert (pattern, pattern.rule.name) == (GLIDER, "HighLife")


@pytest.mark.parametrize(
    ("text", "live", "message"),
    [
        (f"Rule: WireWorld\n{ROWS}", None, "Line 1, column 1: 'WireWorld' is not a rule"),
        (f"about {ROWS}", None, "Line 1, column 1: 'about 0' does not belong"),
        (f"Maze\n{ROWS}", None, "could be a title or the rule B3/S12345"),
        (f"Birth: 3 6\n{ROWS}", None, "is part of a rule"),
        (f"B3/S23\nB2/S\n{ROWS}", None, "Line 2, column 1: the rule B2/S is not the rule B3/S23"),
        ("Rule: B36/S23\nx = 1, y = 1\no!", None, "this line gives the rule B36/S23"),
        (f"4\n3\n{ROWS}", "1", "'4' is not the size of the grid below it, which has 3 rows"),
        ("11\n10\n#.#\n###\n", None, "is not the size"),
        (f"{ROWS}\n{ROWS}", None, "Line 4, column 1: this blank line could be"),
        ("X..\n.X.\n\n..X\n.X.\n", None, "or the start of another grid"),
        (f"Generation 0\n{ROWS}Generation 1\n{ROWS}", "1", "'Generation 1' is no row"),
        ("010\n01\n111\n", None, "Line 2, column 1: this row has 2 cells, where others have 3"),
        ("0 1 ... 0\n1 1 ... 0\n", "1", "cells that were not printed"),
        ("7 8 9\n0 1 0\n1 1 0\n", "1", "is not the size"),
        ("  X\nX   X\n  X X\n", "X", "live='X ' if a space follows each cell"),
        ("i,j\n4,5\n6,7\n", None, "'i,j' does not say which number is which"),
        ("x,y,lit\n0,0,1\n0,1,0\n", None, "'lit' may mark some rows as dead"),
        ("x,y,state\n0,0,1\n0,1,2\n", None, "neither alive nor dead"),
        ('{"before": [[0, 1, 0]], "after": [[1, 1, 1]]}', None, "could each be the cells"),
        ('{"width": 4, "height": 4, "cells": [[0, 1, 0]]}', None, "size is given as 4 and 4"),
        ("P1\n3 3\n010 001", None, "needs 9 numbers, and this has 6"),
        ("P2 2 2 255 255 255 255 0", None, "Give live='0', or live='255'"),
        (b"P5 1 1 255 \xff", None, "Save it in the plain (ASCII) form"),
    ],
)
def test_what_is_not_explained_is_refused(text, live, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        sl.parse(text, live=live)


def test_a_symbol_that_would_not_work_is_not_suggested():
    with pytest.raises(ValueError, match="could be the live symbol") as error:
        sl.parse("XOO\nOXO\nOOO\n\nXOO\nOXO\nOOO\n")
    assert "live=" not in str(error.value)


def test_a_row_along_the_top_wall_dies():
    text = "5\n5\nXXX--\n" + "-----\n" * 4
    rows = text.split()[2:]
    for board in (
        sl.Pattern(text, rule="B3/S23:P5,5"),
        sl.parse(text, edges="dead"),
        sl.parse("Rule: B3/S23:P5,5\n" + text),
        sl.parse("!Rule: B3/S23:P5,5\n" + "\n".join(rows).replace("-", ".")),
        sl.Pattern.from_dense(rows).replace(rule="B3/S23:P5,5"),
        sl.Pattern.from_dense([[cell == "X" for cell in row] for row in rows], edges="dead"),
    ):
        assert (board, board.rule) == ({(-2, 2), (-1, 2), (0, 2)}, sl.Rule("B3/S23:P5,5"))
        assert not sl.evolve(board, 2)
    assert not sl.evolve(text, 2, rule="B3/S23:P5,5")


@pytest.mark.parametrize("edges", ["dead", "wrap"])
def test_a_courses_output_is_that_of_a_dense_stepper(edges):
    chance = np.random.default_rng(5)
    for height, width in [(3, 2), (4, 7), (5, 6), (8, 8)]:
        grid = chance.random((height, width)) < 0.4
        text = "".join("".join("-X"[cell] for cell in row) + "\n" for row in grid.tolist())
        for _ in range(3):
            wide = np.pad(grid.astype(np.int64), 1, "wrap" if edges == "wrap" else "constant")
            tally = sum(wide[y : y + height, x : x + width] for y, x in np.ndindex(3, 3))
            grid = (tally == 3) | (grid & (tally == 4))
        later = sl.evolve(sl.parse(f"{height}\n{width}\n{text}", live="X", edges=edges), 3)
        expected = ["".join("-X"[cell] for cell in row) for row in grid.tolist()]
        assert later.to_text("grid", live="X", dead="-") == "\n".join(expected) + "\n"


@pytest.mark.parametrize(
    ("rows", "live"),
    [
        (["-X-", "--X", "XXX", "---"], None),
        (["OXO\n", "OOX\n", "XXX\n", "OOO\n"], "X"),
        ([" #", "  #", "###", ""], None),
        (["0 1 0", "0 0 1", "1 1 1", "0 0 0"], None),
        (np.array([list(row) for row in (".#.", "..#", "###", "...")]), None),
        ([[None, "X", None], [None, None, "X"], ["X"] * 3, [None] * 3], "X"),
        (255 * np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]], np.uint8), 255),
        ([[1, 0, 1], [1, 1, 0], [0, 0, 0], [1, 1, 1]], 0),
        ([[0, 1, 0], [0, 0, 1], [1, 1, 1], [0, 0, 0]], "1"),
    ],
)
def test_rows_of_anything(rows, live):
    assert sl.Pattern.from_dense(rows, live=live) == GLIDER
    board = sl.Pattern.from_dense(rows, live=live, edges="dead")
    assert board.to_text("grid") == ".O.\n..O\nOOO\n...\n"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sl.Pattern.from_dense(["OXO", "OOO"]), "Row 0: 'X' or 'O' could be the live"),
        (lambda: sl.Pattern.from_dense(["-X-"], live="x"), "live='x' is not in this grid"),
        (lambda: sl.Pattern.from_dense([[0, 255]], live=1), "live=1 is not in this array"),
        (lambda: sl.Pattern.from_dense([[0, 1], [1]]), "Row 1 has 1 cells, but row 0 has 2"),
        (lambda: sl.parse('\ufe0f\n""'), "there are no cells here"),
        (lambda: sl.Pattern.from_dense(".X.\n..X"), "use sl.parse"),
        (lambda: sl.parse(".X.", edges="torus"), "edges is one of None, 'dead', 'wrap'"),
        (lambda: sl.parse("3o!", edges="dead"), "such as 'B3/S23:P40,30'"),
        (lambda: sl.parse("B3/S23:T9,9\n.X.", edges="dead"), "on the grid T9,9 already"),
        (lambda: sl.Pattern().to_text("grid", live="."), "two different symbols"),
        (lambda: sl.Pattern().to_text("rle", live="X"), "are for the format 'grid'"),
        (lambda: sl.Pattern(background=True).to_text("grid"), "live background with no end"),
        (lambda: sl.Pattern(rule="Life:T100000").to_text("grid"), "past the limit"),
    ],
)
def test_wrong_arguments(call, message):
    with pytest.raises((ValueError, TypeError), match=re.escape(message)):
        call()


def test_a_text_grid_shows_the_bounds_or_the_whole_grid():
    assert sl.Pattern(GLIDER).moved(9, 9).to_text("grid", live="██", dead="  ")[:7] == "  ██  \n"
    assert sl.Pattern([(0, 0)], rule="Life:P3,1", background=True).to_text("grid") == "O.O\n"
    assert sl.Pattern().to_text("grid") == ".\n"
