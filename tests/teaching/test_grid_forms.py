"""A grid function may use any two symbols, rows of any kind, and the grid's size."""

import enum

import pytest
from support.programs import defined, edited

import sparselife as sl

SOURCE = """
LIVE, DEAD = {live!r}, {dead!r}

def next_state(grid, r, c, rows, cols):
    near = [(i, j) for i in (r - 1, r, r + 1) for j in (c - 1, c, c + 1) if (i, j) != (r, c)]
    n = sum(grid[i][j] {test} LIVE for i, j in near if 0 <= i < rows and 0 <= j < cols)
    return LIVE if n == 3 or (n == 2 and grid[r][c] {test} LIVE) else DEAD

def step({parameters}):
    {sizes}
    return [{row}(next_state(grid, r, c, rows, cols) for c in range(cols)) for r in range(rows)]
"""


def grid_step(live, dead, slip=("", ""), **parts):
    usual = {"test": "==", "row": "list", "parameters": "grid"}
    usual["sizes"] = "rows, cols = len(grid), len(grid[0])"
    return defined(SOURCE.format(live=live, dead=dead, **usual | parts).replace(*slip), "step")


@pytest.mark.parametrize(
    ("form", "live", "dead", "parts"),
    [
        ("lists", "#", ".", {}),
        ("lists", "alive", "dead", {}),
        ("lists", 255, 0, {}),
        ("lists", True, False, {"test": "is"}),
        ("array", 255, 0, {"sizes": "rows, cols = grid.shape"}),
        (
            "strings",
            "X",
            "-",
            {"row": "''.join", "sizes": "rows, cols = len(grid), len(grid[0] + '')"},
        ),
    ],
)
def test_other_symbols_pass_and_are_named_when_they_were_not_given(form, live, dead, parts):
    step = grid_step(live, dead, **parts)
    sl.check(step, form=form, live=live, dead=dead).require()
    for asked in ("lists", "set"):
        hint = sl.check(step, form=asked).hint
        assert hint.startswith("It passes when")
        assert hint.endswith(f"use form={form!r}, live={live!r}, dead={dead!r}.")


def test_symbols_may_be_any_values():
    state = enum.Enum("State", "DEAD LIVE")
    step = grid_step(1, 0)
    step.__globals__.update(LIVE=state.LIVE, DEAD=state.DEAD)
    sl.check(step, form="lists", live=state.LIVE, dead=state.DEAD).require()


def test_a_wrong_function_in_other_symbols_is_not_said_to_pass():
    step = grid_step("#", ".", slip=("n == 2", "n == 4"))
    hint = sl.check(step, form="lists").hint
    assert hint.startswith("It runs on a list of lists of '.' and '#'")
    report = sl.check(step, form="strings", live="#")
    assert "a live cell with 2 live neighbours survives" in report.hint
    assert f"Returned: {list(map(''.join, step(*report.arguments)))}" in str(report)


def test_a_function_of_0_and_1_is_told_of_the_teachers_symbols():
    report = sl.check(edited("torus", "step"), form="strings", live="X", dead="-")
    assert "gives it a list of strings of '-' and 'X'" in report.hint
    assert report.hint.endswith("use form='lists', edges='wrap'.")


@pytest.mark.parametrize(
    ("parameters", "sizes"),
    [
        ("grid, rows, cols", "pass"),
        ("grid, width, height", "rows, cols = height, width"),
        ("numRows, numCols, grid", "rows, cols = numRows, numCols"),
        ("grid, rows=10, cols=10", "pass"),
        ("grid, m, n", "rows, cols = m, n"),
        ("grid, on=1, off=0", "rows, cols = len(grid) * on, len(grid[off])"),
    ],
)
def test_a_function_may_take_the_size(parameters, sizes):
    sl.check(grid_step(1, 0, parameters=parameters, sizes=sizes), form="lists").require()


def test_the_arguments_of_a_failure_include_the_size():
    step = grid_step(
        1, 0, ("j < cols", "j < cols - 1"), parameters="grid, rows, cols", sizes="pass"
    )
    report = sl.check(step, form="lists")
    assert report.arguments[1:] == (3, 3)
    assert f"Returned: {step(*report.arguments)}" in str(report)
