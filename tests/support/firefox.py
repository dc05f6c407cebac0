"""The system's Firefox, over WebDriver BiDi. Playwright drives only a build of its own."""

import json
import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from support.lab import TIMEOUT, poll
from websockets.sync.client import connect

COMMANDS = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
NO_FIREFOX = "Firefox is not installed"

# With no name to resolve, a page that needs the internet fails here as it would in a lecture hall.
OFFLINE_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
KEYS = {
    "PageUp": "\ue00e",
    "PageDown": "\ue00f",
    "ArrowRight": "\ue014",
    "ArrowLeft": "\ue012",
    "Tab": "\ue004",
    "Escape": "\ue00c",
}


def find_firefox():
    return next(filter(None, map(shutil.which, COMMANDS)), None)


class Firefox:
    """One headless tab. `frame` is the number of an iframe in it, or None for the page itself."""

    def __enter__(self):
        with ExitStack() as stack:
            temporary = tempfile.TemporaryDirectory(prefix="firefox-", ignore_cleanup_errors=True)
            profile = Path(stack.enter_context(temporary))
            self.downloads = profile / "downloads"
            self.downloads.mkdir()
            preferences = OFFLINE_PREFERENCES | {
                "browser.download.folderList": 2,
                "browser.download.dir": str(self.downloads),
                "browser.download.alwaysOpenPanel": False,
            }
            (profile / "user.js").write_text(
                "".join(
                    f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
                    for name, value in preferences.items()
                )
            )
            log = profile / "log"
            options = ["--headless", "--no-remote", "--remote-debugging-port=0"]
            process = subprocess.Popen(
                [find_firefox(), *options, "--profile", profile],
                stdout=stack.enter_context(log.open("wb")),
                stderr=subprocess.STDOUT,
            )
            stack.callback(process.wait)
            stack.callback(process.kill)
            announced = poll(
                lambda: re.search(r"ws://127\.0\.0\.1:\d+(?=\s)", log.read_text(errors="replace")),
                "Firefox to start",
            )
            self._socket = stack.enter_context(connect(f"{announced[0]}/session", proxy=None))
            self._numbers = count()
            self._call("session.new", capabilities={})
            self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]
            viewport = {"width": 1280, "height": 720}
            self._call("browsingContext.setViewport", context=self._tab, viewport=viewport)
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._call("browsingContext.reload", context=self._tab, wait="complete")

    def download(self, start):
        """The file that calling `start` downloads."""
        before = set(self.downloads.iterdir())
        start()

        def finished():
            new = [path for path in self.downloads.iterdir() if path not in before]
            with suppress(FileNotFoundError):  # Firefox renames a file when it is whole
                done = len(new) == 1 and new[0].suffix != ".part" and new[0].stat().st_size
                return done and new[0]
            return None

        return poll(finished, "a download")

    def evaluate(self, expression, frame=None):
        context = self._tab
        if frame is not None:
            tree = self._call("browsingContext.getTree", root=self._tab)
            context = tree["contexts"][0]["children"][frame]["context"]
        reply = self._call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": context},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def click(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        buttons = [{"type": name, "button": 0} for name in ("pointerDown", "pointerUp")]
        self._perform("pointer", [move, *buttons])

    def press(self, key):
        value = KEYS.get(key, key)
        self._perform("key", [{"type": name, "value": value} for name in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._tab, actions=[source])

    def _call(self, method, **params):
        # Nothing is subscribed to, so the next message is the answer.
        message = {"id": next(self._numbers), "method": method, "params": params}
        self._socket.send(json.dumps(message))
        reply = json.loads(self._socket.recv(TIMEOUT))
        assert reply["type"] == "success", f"{method}: {reply.get('message')}"
        return reply["result"]
