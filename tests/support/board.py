"""A board in a browser, as a user meets it: by its pixels, its buttons and its status line.

    board = Board.shown(notebook, 0)      # the output of cell 0, whose widget is called `life`
    board.click((2, 3))
    board.wait_for_cells({(2, 3)})
    board.press("Step")
    board.wait_for(generation=1)

The geometry here is written from the design, and owes nothing to the page's camera.
"""

import json
import math
import re
from importlib.resources import files

from support.lab import poll

PALETTES = json.loads(files("sparselife.board").joinpath("palette.json").read_text("utf-8"))

# A function of a canvas and points in CSS pixels, for use inside other scripts too.
COLOURS_AT = """(canvas, points) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const ratio = canvas.width / canvas.getBoundingClientRect().width;
    return points.map(([x, y]) => {
        const at = 4 * (Math.floor(y * ratio) * width + Math.floor(x * ratio));
        const rgb = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
        return "#" + rgb.toString(16).padStart(6, "0").toUpperCase();
    });
}"""


class Board:
    """The board inside the locator `root`. Keep `center` and `zoom` true, or call `follow`."""

    def __init__(self, root, center=(0, 0), zoom=20):
        self.root = root
        self.page = root.page
        self.canvas = root.get_by_role("application", name="Life board")
        self.center, self.zoom = center, zoom
        self.canvas.wait_for()

    @classmethod
    def shown(cls, tab, index, name="life"):
        """The board that cell `index` has put out, once it has fitted itself."""
        board = cls(tab.output(index))
        board.follow(tab, name)
        return board

    def follow(self, tab, name="life"):
        """Take the camera from the widget called `name`."""
        tab.wait_until(f"not {name}._framing['fit']")
        self.center, self.zoom = tab.eval(f"{name}.center, {name}.zoom")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def choose(self, name):
        """Press an entry of the More menu."""
        self.press("More")
        self.press(name)

    def download(self, name, folder):
        """The file that this entry of the menu downloads, under the name that it suggests."""
        with self.page.expect_download() as started:
            self.choose(name)
        path = folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def pixel(self, cell):
        """The middle of `cell` in the page, for the mouse. Scrolls the board into view."""
        self.canvas.scroll_into_view_if_needed()
        box = self.canvas.bounding_box()
        left, top = self.offset(cell, box)
        return box["x"] + left, box["y"] + top

    def offset(self, cell, box=None):
        """The middle of `cell`, in CSS pixels from the canvas's top-left corner."""
        box = box or self.canvas.bounding_box()
        right, up = ((cell[i] - self.center[i] + 0.5) * self.zoom for i in (0, 1))
        return box["width"] / 2 + right, box["height"] / 2 - up

    def click(self, cell):
        self.page.mouse.click(*self.pixel(cell))

    def colours(self, cells):
        """The colour in the middle of each of `cells`, as "#RRGGBB"."""
        box = self.canvas.bounding_box()
        return self.canvas.evaluate(COLOURS_AT, [self.offset(cell, box) for cell in cells])

    def visible(self):
        """The cells in view, but for a rim where labels and arrows are drawn."""
        box = self.canvas.bounding_box()
        xs, ys = (
            range(math.ceil(middle - half), math.floor(middle + half))
            for middle, pixels in zip(self.center, (box["width"], box["height"]), strict=True)
            for half in [(pixels / 2 - 30) / self.zoom]
        )
        return [(x, y) for x in xs for y in ys]

    def cells(self, scheme="light"):
        """The visible cells that are drawn as alive."""
        visible = self.visible()
        colours = zip(visible, self.colours(visible), strict=True)
        return {cell for cell, colour in colours if colour == PALETTES[scheme]["live"]}

    def wait_for_cells(self, cells, scheme="light"):
        """Wait until the visible ones of `cells`, and no others, are drawn."""
        wanted = set(map(tuple, cells)) & set(self.visible())
        assert wanted or not cells, "none of these cells is in view"
        poll(lambda: self.cells(scheme) == wanted, f"the canvas to show {sorted(wanted)[:20]}")

    @property
    def status(self):
        return self.root.locator(".status").text_content()

    @property
    def generation(self):
        return int(re.search(r"Generation (\d+)", self.status)[1])

    @property
    def population(self):
        return int(re.search(r"Population (\d+)", self.status)[1])

    def wait_for(self, **figures):
        """Wait for the status line's `generation` or `population`."""
        poll(lambda: all(getattr(self, name) == n for name, n in figures.items()), figures)

    def wait_for_text(self, text):
        """Wait until it is shown, once. The live region that repeats it is for screen readers."""
        self.root.get_by_text(text).and_(self.root.locator(":not(.spoken)")).filter(
            visible=True
        ).wait_for()

    def next_frame(self):
        """Wait until what has happened so far is drawn."""
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => done()))")
