"""WebKitGTK, which has Safari's engine, driven by WebDriver on a display of its own."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from support.board import COLOURS_AT, PALETTES
from support.lab import poll

DRIVER, XVFB = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
NO_WEBKIT = "WebKitWebDriver or Xvfb is not installed (Debian: webkit2gtk-driver xvfb)"

_FIND = """
const [selector, name] = arguments;
const all = document.querySelector(".sparselife")?.shadowRoot.querySelectorAll(selector) ?? [];
const isNamed = (one) => !name || (one.ariaLabel ?? one.textContent).trim() === name;
return [...all].find((one) => one.getClientRects().length > 0 && isNamed(one)) ?? null;
"""
# Safari differs from WebKitGTK in two habits. A click passes the focus over a button that has no
# tabindex, and the clipboard can be written only while an event of the user's is being handled.
_SAFARI_HABITS = """
addEventListener("mousedown", (event) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const at = path.findIndex((node) => node.matches("button:not([tabindex])"));
    if (at < 0) return;
    event.preventDefault();
    path.slice(at).find((node) => node.hasAttribute("tabindex")).focus();
}, true);
let gesture;
for (const type of ["click", "keydown"]) addEventListener(type, (event) => gesture = event, true);
for (const name of navigator.clipboard ? ["write", "writeText"] : []) {
    const write = navigator.clipboard[name].bind(navigator.clipboard);
    navigator.clipboard[name] = (content) => gesture?.eventPhase
        ? write(content)
        : Promise.reject(new DOMException("Too late", "NotAllowedError"));
}
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
"""


@contextmanager
def launch_webkit(home):
    """A Selenium driver. The browser keeps its files under `home`."""
    folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    with _display() as display:
        settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        service = WebKitGTKService(DRIVER, env={**os.environ, **folders, **settings})
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
            driver.set_window_size(1100, 800)
            yield driver


@contextmanager
def _display():
    command = [XVFB, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class WebKitBoard:
    """The board in the driver's present frame, whose view is centred on (0, 0) at zoom 20."""

    def __init__(self, driver):
        self.driver = driver
        self.canvas = self.find(".board canvas[width]")
        driver.execute_script(_SAFARI_HABITS)

    def shown(self, selector, name=None):
        """The first visible element that matches, or None."""
        return self.driver.execute_script(_FIND, selector, name)

    def find(self, selector, name=None):
        poll(lambda: self.shown(selector, name), f"{selector} {name or ''}")
        return self.shown(selector, name)

    def wait_until_gone(self, selector):
        poll(lambda: not self.shown(selector), f"{selector} to go")

    def text(self, selector):
        return " ".join(self.find(selector).get_property("textContent").split())

    def wait_for_text(self, selector, text):
        poll(lambda: text in self.text(selector), f"{text!r} in {selector}")

    @property
    def generation(self):
        return int(re.search(r"Generation (\d+)", self.text(".status"))[1])

    @property
    def errors(self):
        return self.driver.execute_script("return errors")

    def actions(self):
        return ActionChains(self.driver, duration=0)

    def press(self, name):
        self.actions().click(self.find("button", name)).perform()

    def choose(self, name):
        """Press an entry of the More menu."""
        self.press("More")
        self.press(name)

    def type(self, keys):
        self.actions().send_keys(keys).perform()

    def drag(self, start, end):
        actions = self.actions().move_to_element_with_offset(self.canvas, *_offset(start))
        actions.click_and_hold().move_to_element_with_offset(self.canvas, *_offset(end))
        actions.release().perform()

    def click(self, cell):
        self.drag(cell, cell)

    def cells(self):
        """The cells near the middle that are drawn as alive."""
        near = [(x, y) for x in range(-6, 7) for y in range(-5, 6)]
        box = self.canvas.rect
        points = [(box["width"] / 2 + x, box["height"] / 2 + y) for x, y in map(_offset, near)]
        script = f"return ({COLOURS_AT})(...arguments)"
        colours = zip(near, self.driver.execute_script(script, self.canvas, points), strict=True)
        return {cell for cell, colour in colours if colour == PALETTES["light"]["live"]}

    def wait_for_cells(self, cells):
        poll(lambda: self.cells() == set(cells), f"the canvas to show {sorted(cells)}")


def _offset(cell):
    """The middle of a cell, in pixels right and down from the middle of the canvas."""
    return 20 * cell[0] + 10, -20 * cell[1] - 10
