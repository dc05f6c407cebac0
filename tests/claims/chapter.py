# ruff: noqa: F821


def solves(key, added=(), flipped=()):
    """Whether those cells, and those entries of the rule, solve the puzzle in that cell."""
    goal, given = page.shown[key].goal, page.shown[key].cells
    rule = given.rule
    for entry in flipped:
        rule = rule.with_entry(*entry, not rule[entry])
    return bool(goal.check((given | set(added)).replace(rule=rule), given))


def entry_of(cell, pattern):
    return cell in pattern, sl.trace(pattern, bits=True).tally[cell]


page.says("with eight puzzles")
assert list(page.answers) == [f"puzzle-{number}" for number in range(1, 9)]

page.says("Count the neighbours of each marked cell below.")
for caption, start in cases.items():
    alive, steps = (1, -1) in start, sl.trace(start)
    fate = {(False, True): "Born", (True, True): "Survives", (True, False): "Dies"}
    assert caption == f"{fate[alive, (1, -1) in steps.next]}, with {steps.tally[1, -1] - alive}"

page.says("The cell with a cross has only one neighbour.")
steps = sl.trace(page.shown["puzzle-1"].cells)
assert [steps.tally[cell] - 1 for cell in steps.population if cell not in steps.next] == [1]

page.says("A **spaceship** comes back to the same shape in a different place.")
found = [sl.identify(life.cells).kind for life in (beehive, beacon, ship)]
assert found == ["still life", "oscillator", "spaceship"]

page.says("to see one of period 2")
assert sl.identify(beacon.cells).period == 2

page.says("after four generations the same shape stands two squares further on")
page.says("That spaceship has nine cells. The smallest, the **glider**, has five.")
assert sl.evolve(ship.cells, 4) in (ship.cells.moved(2, 0), ship.cells.moved(-2, 0))
assert ship.population == 9
assert sl.identify(page.answers["puzzle-2"]).name == "glider"

page.says("Guess which one will die out")
page.says("Those four are decided within 15 generations.")
assert [bool(sl.evolve(life.cells, 15)) for life in rows] == [True, True, False, True]
assert all(sl.settle(life.cells).lifespan <= 15 for life in rows)

page.says("After 30 generations, there are 27 cells.")
page.says("Generation 1,103: still lifes, oscillators, and six gliders far away.")
assert sl.evolve("r-pentomino", 30).population == 27
end = sl.settle(page.shown["puzzle-3"].cells)
assert (end.lifespan, end.census["glider"]) == (1103, 6)

page.says("Several places work.")
page.says("Every place that works touches the pattern, and most of them are on its left side.")
steps = sl.trace(page.shown["puzzle-3"].cells)
places = [(x, y) for x in range(-1, 4) for y in range(-3, 2) if solves("puzzle-3", [(x, y)])]
assert set(places) <= set(steps.tally)
assert sum(x < 1 for x, _ in places) > len(places) / 2 > 1

page.says("Four cells now have a tally of 3.")
page.says("Four live cells make 36 stamps, on 18 cells.")
assert list(sl.trace(L[:3]).tally.values()).count(3) == 4
assert (len(sl.trace(L).expanded), len(sl.trace(L).tally)) == (36, 18)

page.says("Four dead cells already have a tally of 2. One stamp can reach two of them.")
steps = sl.trace(page.shown["puzzle-4"].cells)
twos = {cell for cell, n in steps.tally.items() if n == 2 and cell not in steps.population}
reaching = [cell for cell in steps.tally if len(twos & set(sl.trace([cell]).tally)) == 2]
assert len(twos) == 4
assert any(solves("puzzle-4", [one, other]) for one in reaching for other in reaching)

page.says("give one end a neighbour above the row, and the other end a neighbour below it")
page.says("The 3s above and below the middle must rise to 4 or more.")
answer = page.answers["puzzle-5"]
sides = [[y for x, y in answer if abs(x - end) <= 1 and y in (0, -2)] for end in (0, 2)]
assert sorted(sides) == [[-2], [0]]
assert min(sl.trace(answer).tally[1, y] for y in (0, -2)) >= 4

page.says("they fill the space and keep changing")
page.says("almost nothing is left")
page.says("they build a maze")
page.says("they stay active for a long time without filling the space")
in_life, crowd, remains, maze = (sl.evolve(life.cells, 200) for life in soups)
assert remains.population < 10 < in_life.population < 300 < 700 < crowd.population < maze.population
changing = [len(set(cells) ^ set(sl.evolve(cells, 2))) for cells in (in_life, crowd, maze)]
assert changing[0] > 20
assert changing[1] > 500 > 50 > changing[2]

page.says("Dead entry 7 is 1")
page.says("Dead entry 136 is 0")
assert (sl.Rule("Life")[False, 7], sl.Rule("Life")[False, 136]) == (True, False)

page.says("<td>128</td><td>64</td><td>32</td>")
page.says("so it adds 8 there")
stamp = sl.trace([(0, 0)], bits=True).tally
assert [stamp[x, y] for y in (1, 0, -1) for x in (-1, 0, 1)] == [128, 64, 32, 16, 0, 8, 4, 2, 1]

page.says("You only need one cell next to it to be born.")
assert all(solves("puzzle-6", flipped=[(False, 2**bit)]) for bit in range(8))

page.says("A glider uses only 46 of the 512 entries")
page.says("Prevent one of those births.")
glider = page.shown["puzzle-7"].cells
least, most = sl.rule_range(glider)
assert 512 - len(least.differences(most)) == 46
births = sl.evolve(glider) - glider
assert any(solves("puzzle-7", flipped=[entry_of(cell, glider)]) for cell in births)

page.says("Each cell that is about to do the wrong thing needs its entry flipped.")
row = page.shown["puzzle-8"].cells
for direction in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
    wrong = set(sl.evolve(row)) ^ set(row.moved(*direction))
    assert solves("puzzle-8", flipped={entry_of(cell, row) for cell in wrong})
