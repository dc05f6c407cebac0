# ruff: noqa: F821

page.says("paints five cells on it, and steps 100 times")
assert (board.generation, board.population) == (100, sl.evolve("r-pentomino", 100).population)

page.says("Those five cells take 1,103 generations to settle.")
assert story.cells == ash
assert sl.census(ash).settled
assert not sl.census(sl.evolve("r-pentomino", 1102)).settled

page.says("drag a rectangle round the marked object")
assert sl.identify(marked).name == "boat"
assert set(marked) == ash.cropped((-8, 9, -2, 15))

page.says("Six gliders escaped from that ash")
assert sl.census(ash)["glider"] == 6

page.says("167 billion cells in all")
assert round(page.shown["tour-15"].population / 10**9) == 167

page.says("seven cells, and over 5,000 generations of growth")
assert len(sl.library["acorn"]) == 7
assert sl.settle("acorn").lifespan > 5000
