"""The selection's commands: against numpy's own turns and flips, and against the page's."""

import random

import numpy as np
import pytest
from support.node import NodeScript, needs_node
from traitlets import TraitError

import sparselife as sl

END = 2**52
SCRIPT = """
import { boardOf } from "./board/board";
import { Session } from "./board/session";
import { Cells } from "./core/cells";
import { parseRule } from "./core/rule-text";
import { Selector } from "./ui/state/selector";

export default (cells, text, background, selection, operations) => {
  const pattern = { cells: Cells.of(cells), rule: parseRule(text), generation: 0, background };
  const past = { first: 0, last: 0, undo: 0, redo: 0 };
  const frame = { revision: 0, writers: {}, notices: 0, past, board: () => boardOf(pattern) };
  const session = new Session(frame, { editable: true, selection }, null);
  const selector = new Selector(session);
  return operations.map(([name, argument]) => {
    selector[name](argument);
    return [session.pattern.cells.list(), selector.bounds, session.notice !== ""];
  });
};
"""
COMMANDS = {
    "move": lambda life: life.move_selection(3, -1),
    "rotate": sl.Life.rotate_selection,
    "flip": lambda life: life.flip_selection("y"),
    "clear": sl.Life.clear_selection,
    "invert": sl.Life.invert_selection,
    "fill": lambda life: life.fill_selection(seed=1),
}


def picture(life):
    """The selection, top row first."""
    x_min, y_min, x_max, y_max = life.selection
    xs, ys = range(x_min, x_max + 1), range(y_max, y_min - 1, -1)
    return np.array([[life.cells.is_alive(x, y) for x in xs] for y in ys])


@pytest.mark.parametrize("background", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (4, 4), (5, 2), (2, 5), (7, 3), (1, 6)])
def test_turns_flips_and_inversion_are_numpys(size, background):
    cells = sl.Pattern([(1, 2)]) | sl.soup(20, 20, seed=3).cropped((1, 2, size[0], size[1] + 1))
    bystander = (50, 50)
    life = sl.Life((cells | {bystander}).replace(background=background))
    life.selection = (1, 2, size[0], size[1] + 1)
    steps = [(life.rotate_selection, (k,), lambda a, k=k: np.rot90(a, k)) for k in range(-1, 5)]
    steps += [(life.flip_selection, "x", np.fliplr), (life.flip_selection, "y", np.flipud)]
    steps += [(life.move_selection, (-9, 2), np.copy), (life.invert_selection, (), np.invert)]
    for command, arguments, expected in steps:
        before = picture(life)
        command(*arguments)
        assert picture(life).tolist() == expected(before).tolist()
        assert set(life.cells - life.selected) == {bystander}
    life.clear_selection()
    assert (set(life.cells), life.cells.background) == ({bystander}, background)


@pytest.mark.parametrize("bounds", [(0, 0, 6, 1), (-3, -4, -2, 4), (-5, -5, 2, -3), (0, 0, 2, 2)])
def test_what_a_selection_passes_over_stays_behind(bounds):
    soup = sl.soup(30, 30, seed=2)
    life = sl.Life(soup, selection=bounds)
    for _ in range(4):
        life.rotate_selection()
    assert (life.cells, life.selection) == (soup, bounds)
    for _ in range(20):
        life.move_selection(1, 0)
    own = soup.cropped(bounds)
    assert life.cells == (soup - own) | own.moved(20, 0)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_is_one_step_to_undo_and_needs_a_selection(name):
    life = sl.Life("acorn")
    with pytest.raises(ValueError, match="Nothing is selected"):
        COMMANDS[name](life)
    life.selection = life.cells.bounds
    life.paint([(99, 99)])
    before, heard = life.cells, []
    life.observe(heard.append, "cells")
    COMMANDS[name](life)
    assert len(heard) == 1
    life.undo()
    assert life.cells == before


@pytest.mark.parametrize("background", [False, True])
def test_a_fill_has_its_density_and_keeps_to_the_grid(background):
    life = sl.Life(sl.Pattern(rule="B3/S23:T100,80", background=background))
    life.selection = (0, -END, END, END)
    life.fill_selection(0.2, seed=5)
    first = life.cells
    assert first.bounds == (0, -39, 49, 40)
    assert first.population / 4000 == pytest.approx(0.8 if background else 0.2, abs=0.03)
    life.fill_selection(0.2, seed=6)
    assert life.cells != first
    life.fill_selection(0.2, seed=5)
    assert life.cells == first


def test_paste_adds_cells_by_their_corner_and_selects_them():
    life = sl.Life([(10, 20), (0, 0)])
    assert life.selected == set()
    life.paste("glider", 10, 20)
    glider = sl.library["glider"].moved(10, 20)
    assert (life.cells, life.selection) == (glider | {(10, 20), (0, 0)}, (10, 18, 12, 20))
    life.move_selection(5, 0)
    assert life.cells == glider.moved(5, 0) | {(10, 20), (0, 0)}


@pytest.mark.parametrize(
    ("rule", "selection", "command", "error", "cause"),
    [
        ("B3/S23", (0, 0, 1000, 999), sl.Life.invert_selection, sl.LimitError, "1,001 × 1,000"),
        ("B3/S23", (-END, -END, END, END), sl.Life.fill_selection, sl.LimitError, "too large"),
        ("B3/S23", (0, 0, END, 1), COMMANDS["move"], sl.LimitError, "2\\^52"),
        ("B3/S23:T6,6", (0, 0, 1, 1), COMMANDS["move"], ValueError, "outside the grid"),
        ("B3/S23:T6,6", None, lambda life: life.paste("glider", 2, 0), ValueError, "outside"),
        ("B3/S23", (0, 0, 1, 1), lambda life: life.flip_selection("z"), ValueError, "axis"),
        ("B3/S23", (0, 0, 1, 1), lambda life: life.move_selection(0.5, 0), TypeError, "dx"),
        ("B3/S23", (0, 0, 1, 1), lambda life: life.fill_selection(2), ValueError, "density"),
    ],
)
def test_a_refusal_changes_nothing(rule, selection, command, error, cause):
    life = sl.Life([(0, 0), (1, 1)], rule, selection=selection)
    with pytest.raises(error, match=cause):
        command(life)
    assert (life.cells, life.selection) == ({(0, 0), (1, 1)}, selection)


@pytest.mark.parametrize("bad", [(0, 0, 1), (1, 0, 0, 0), (0, 0, 0.5, 1), (0, 0, END + 1, 0), "ab"])
def test_a_selection_is_a_rectangle_on_the_plane(bad):
    with pytest.raises(TraitError, match="selection"):
        sl.Life().selection = bad


@needs_node
@pytest.mark.parametrize(
    ("rule", "shift"), [("B3/S23", 0), ("B3/S23:T16,14", 0), ("B3/S23", END - 8)]
)
def test_the_page_does_as_python_does(rule, shift):
    rng, refusals = random.Random(shift), 0
    with NodeScript(SCRIPT) as page:
        for seed in range(12):
            cells = sl.soup(12, 12, 0.3, seed).moved(shift, -shift).replace(background=seed % 2)
            x, y = shift + rng.randint(-6, 0), rng.randint(-6, 0) - shift
            selection = (x, y, x + rng.randint(0, 8), y + rng.randint(0, 8))
            if seed == 0 and not shift:
                selection = (-END, -END, END, END)
            operations = [random_operation(rng) for _ in range(14)]
            states = page(list(cells), rule, cells.background, selection, operations)
            life = sl.Life(cells, rule, selection=selection)
            for (name, argument), (members, bounds, refused) in zip(
                operations, states, strict=True
            ):
                assert is_refused(life, name, argument) == refused
                assert (set(life.cells), life.selection) == ({*map(tuple, members)}, (*bounds,))
                refusals += refused
    assert 0 < refusals < 80


def random_operation(rng):
    moves = [("move", (rng.randint(-3, 3), rng.randint(-3, 3)))] * 3
    turns = [("rotate", 1), ("rotate", -1), ("flip", "x"), ("flip", "y")]
    return rng.choice([*moves, *turns, ("invert", None), ("clear", None)])


def is_refused(life, name, argument):
    arguments = argument if name == "move" else [] if argument is None else [argument]
    try:
        getattr(life, f"{name}_selection")(*arguments)
    except ValueError:
        return True
    return False
