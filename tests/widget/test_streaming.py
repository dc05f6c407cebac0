"""A large pattern is sent as what the page looks at, and the page reads just that."""

import base64

import numpy as np
import pytest
from support.node import NodeScript, needs_node
from support.wire import frame_of, header

import sparselife as sl

SOUP = sl.soup(2500, 2500, seed=1)
LONE = (10**9 + 7, -(10**9))

READ = """
import { readFrame } from "./board/frame";
export default (text) => {
  const { pattern } = readFrame(Buffer.from(text, "base64")).board();
  const { cells, remote: { densityMaps, ...remote } } = pattern;
  const maps = densityMaps.map((p) => ({ ...p, densities: [...p.densities] }));
  return { ...remote, population: `${remote.population}`, maps, cells: cells.list() };
};
"""


@pytest.fixture(scope="module")
def page_view():
    with NodeScript(READ) as script:
        yield lambda life: script(base64.b64encode(frame_of(life)).decode())


@pytest.mark.parametrize("size", [(360, 400), (1900, 1000), (100_000, 4000)])
def test_no_frame_is_over_a_megabyte(size):
    life = sl.Life(sl.soup(700, 700, seed=1))
    life.step()
    life.set_state({"_size": size})
    assert len(frame_of(life)) < 10**6
    life.cells = SOUP
    life.step()
    for zoom in [256, 3, 1, 0.8, 0.5, 0.37, 0.3, 0.1, 1e-3, 1e-15]:
        life.zoom = zoom
        assert len(frame_of(life)) < 10**6


def test_scattered_cells_are_streamed_too():
    life = sl.Life(np.arange(600_000).reshape(-1, 2) * 1000)
    assert header(frame_of(life))["moments"][0]["remote"]["population"] == "300000"
    assert len(frame_of(life)) < 10**6


@needs_node
def test_near_the_page_gets_every_cell_in_view(page_view):
    view = page_view(sl.Life(SOUP, center=(1240, -7), zoom=10))
    x_min, y_min, x_max, y_max = view["window"]
    assert (x_min <= 1208, y_min <= -27, x_max >= 1272, y_max >= 13) == (True,) * 4
    x, y = np.asarray(SOUP).T
    inside = (x_min <= x) & (x <= x_max) & (y_min <= y) & (y <= y_max)
    assert view["cells"] == np.asarray(SOUP)[inside].tolist()
    assert (int(view["population"]), tuple(view["bounds"])) == (len(SOUP), SOUP.bounds)


@needs_node
def test_far_off_a_lone_cell_is_in_every_density_map(page_view):
    view = page_view(sl.Life(SOUP | {LONE}))
    assert len(view["maps"]) == 2
    for density_map in view["maps"]:
        rows, columns = np.nonzero(np.reshape(density_map["densities"], (density_map["rows"], -1)))
        blocks = set(zip(columns + density_map["left"], rows + density_map["bottom"], strict=True))
        cells = [LONE, (0, 0), (-1, 0), (0, -1), (-1, -1)]
        assert blocks == {(x >> density_map["shift"], y >> density_map["shift"]) for x, y in cells}
