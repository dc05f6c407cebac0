"""The system's Chromium, driven by Playwright, for tests, benchmarks and screenshots."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

COMMANDS = (
    "chromium-headless-shell",  # With no window to build, a test takes a third less work.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
NO_CHROMIUM = "Chromium (or Chrome) is not installed"

# With no name to resolve, a page that needs the internet fails here as it would in a lecture hall.
OFFLINE_FLAGS = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
    "--disable-quic",
)
# Playwright can lose track of a frame that moves to another process while its page is loading.
ONE_PROCESS_A_PAGE = "--disable-site-isolation-trials"


def find_chromium():
    """The path of Chromium or Chrome, or None."""
    candidates = [*COMMANDS, *_usual_places()]
    return next(filter(None, map(shutil.which, candidates)), None)


def _usual_places():
    """Where the macOS and Windows installers put the browser, without adding it to PATH."""
    for name in ("Chromium", "Google Chrome"):
        yield f"/Applications/{name}.app/Contents/MacOS/{name}"
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if folder := os.environ.get(variable):
            yield str(Path(folder, "Google", "Chrome", "Application", "chrome.exe"))


@contextmanager
def launch_browser():
    """A headless Playwright `Browser` that reaches this machine and nothing else."""
    # Imported late, so that `find_chromium` works before anything is installed.
    from playwright.sync_api import sync_playwright

    path = find_chromium()
    if path is None:
        raise FileNotFoundError(NO_CHROMIUM)
    flags = [*OFFLINE_FLAGS, ONE_PROCESS_A_PAGE]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=flags) as browser,
    ):
        yield browser
