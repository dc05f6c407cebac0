# ruff: noqa: F821

page.says("One of the L's cells is about to die, and one new cell will be born.")
assert (len(L - step(L)), len(step(L) - L)) == (1, 1)

page.says("4 × 9 = 36 entries")
page.says("Only 18 cells are in it at all.")
assert (len(t.expanded), len(t.tally)) == (36, 18)

page.says("These two have the same count, and different fates")
assert t.tally[1, 0] == t.tally[1, 1]
assert t.next & {(1, 0), (1, 1)} == {(1, 0)}

page.says("trying them all is a proof")
assert page.shown["cell-7"] is True

page.says("every live cell is stamped three or four times, and no dead cell is stamped three times")
still = page.answers["puzzle"]
assert all(n in (3, 4) if cell in still else n != 3 for cell, n in sl.trace(still).tally.items())

page.says("the nine cells from `(4, 6)` to `(6, 4)`")
assert set(expand((5, 5))) == {(x, y) for x in (4, 5, 6) for y in (4, 5, 6)}

page.says("should be `{(0, 0): 2, (1, 0): 1}`")
assert tally([(0, 0), (1, 0), (0, 0)]) == {(0, 0): 2, (1, 0): 1}

page.says("keep `(0, 1)`, `(0, 0)`, `(1, 0)` and `(1, -1)`")
assert select(t.tally, L) == {(0, 1), (0, 0), (1, 0), (1, -1)}

page.says("It goes on blinking, exactly as it should!")
assert step(blinker) != blinker
for shortcut in (only_threes, threes_and_fours):
    assert (shortcut(blinker), shortcut(shortcut(blinker))) == (step(blinker), blinker)

page.says("one more cell is enough to expose each shortcut")
assert [len(sl.check(f).counterexample) for f in (only_threes, threes_and_fours)] == [4, 4]

page.says("One world starves and the other overflows. Life sits between them")
in_life, starved, overflowed = (int(row[-3:]) for row in page.printed["cell-27"].splitlines())
assert starved < len(L) < in_life < overflowed / 5

page.says("fires a small spaceship every 30 generations")
page.says("your code makes every generation")
life = sl.Life(life.cells, stepper=step)
life.step(60)
assert life.cells == sl.evolve("gosper glider gun", 60)
assert life.population == 36 + 2 * 5

page.says("run the cell again and press **Step**. The wrong cells are marked")
assert threes_and_fours(set(sl.library["gosper glider gun"])) != sl.evolve("gosper glider gun")
