# ruff: noqa: F821

page.says("called a beehive, at generation 3, and never changes again")
L = {(0, 1), (0, 0), (1, 0), (2, 0)}
assert evolve(L, 4) == evolve(L, 3) != evolve(L, 2)
assert sl.identify(evolve(L, 3)).name == "beehive"

page.says("Only `select` changes.")
assert page.shown["cell-13"].passed
