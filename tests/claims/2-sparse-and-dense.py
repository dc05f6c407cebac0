# ruff: noqa: F821
import re
from unittest.mock import patch

from sparselife.engines.hashlife.memo import Memo


def numbers(key, before):
    """The numbers that a cell printed in front of the word `before`."""
    return [int(n.replace(",", "")) for n in re.findall(rf"([\d,]+) {before}", page.printed[key])]


def hashlife_work(pattern, times):
    """The turns of HashLife's loop in each of the three runs that the lesson times."""
    runs, resume = [], Memo.resume

    def counted(memo, *arguments):
        is_done = resume(memo, *arguments)
        runs[-1] += memo.iterations
        return is_done

    def run(times):
        runs.append(0)
        with patch.object(Memo, "resume", counted):
            sl.evolve(pattern, times, engine="hashlife")

    with patch.dict(os.environ, SPARSELIFE_FAST="0"):
        milliseconds(run, times, setup=forget)
    return runs


page.says("Both are right")
assert all(sl.check(runner).passed for runner in (sparse_step, dense_step))

page.says("move one square diagonally every four generations")
assert sl.evolve(glider, 4) == glider.moved(1, -1)

page.says("The sparse runner makes 90 stamps every time")
assert numbers("cell-9", "stamps") == [90] * len(generations)

page.says("ten times the distance is soon nearly a hundred times the area")
additions = dict(zip(generations, numbers("cell-9", "additions"), strict=True))
assert 90 < additions[4000] / additions[400] < 100

page.says("After a million generations, the box would take 250 gigabytes.")
left, bottom, right, top = sl.evolve(ships, 10**6).bounds
assert round((right - left) * (top - bottom) / 10**9) == 250

page.says("does not even double, while the sparse runner's grows a thousandfold")
page.says("Even in the thickest soup there are fewer stamps than additions.")
stamps, additions = numbers("cell-11", "stamps"), numbers("cell-11", "additions")
assert max(additions) < 2 * min(additions)
assert 1000 * stamps[0] < stamps[-1] < min(additions)

page.says("has over 40,000 squares, and fewer than 50 of them are near a live cell")
assert to_grid(apart)[0].size > 40_000
assert len(sl.trace(apart).tally) < 50

page.says("two gliders a million million squares apart, and look at each")
assert [part.count("■") for part in page.printed["cell-21"].split("top left")] == [5, 5, 0]

page.says("try `step(universe)`")
assert step(universe) == sl.evolve(universe)

page.says("over a thousand new squares in every 64 generations")
page.says("and its count stops")
squares = numbers("new-squares", "different")
assert min(np.diff([0, *squares[:4]])) > 1000
assert squares[5] == squares[7]

page.says("makes it start from nothing")
# `far` keeps HashLife's cache alive, as it does when a student runs the race again.
on_soup, on_gun = hashlife_work(chaos, 256), hashlife_work(gun, 4**10)
assert len(set(on_soup)) == len(set(on_gun)) == 1

page.says("256 generations are more than twice the work of 64")
assert on_soup[0] > 2 * hashlife_work(chaos, 64)[0]

page.says("a million generations are less than four times the work of a thousand")
assert on_gun[0] < 4 * hashlife_work(gun, 4**5)[0]

page.says("No computer could list those cells")
assert far.population > 10**11
