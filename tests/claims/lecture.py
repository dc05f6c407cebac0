# ruff: noqa: F821

page.says("These 36 cells are Gosper's glider gun.")
page.says("After 30 generations it is back, with five cells more.")
gun = sl.library["gosper glider gun"]
assert len(gun) == 36
assert sl.identify(sl.evolve(gun, 30) - gun).name == "glider"

page.says("## The whole program")
assert sl.check(step, sparse=True).passed

page.says("our program does not notice")
assert page.shown["lecture-16"] == (8, 8)

page.says("By now a grid would need 4 million cells.")
left, bottom, right, top = sl.evolve(ships, 4000).bounds
assert round((right - left) * (top - bottom) / 10**6) == 4

page.says("390,625 gliders, with nearly two million cells")
assert great.population == 5 * 390_625
