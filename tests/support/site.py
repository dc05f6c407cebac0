"""A site from `sparselife site`, served on loopback, and a notebook on it with a running kernel.

    build_site(folder)
    with launch_browser() as browser, StaticServer(folder) as server:
        with SiteNotebook(browser, server, "1-the-tally.ipynb") as notebook:
            index = notebook.add_cell("x = 6 * 7")
            notebook.run(index)
            assert notebook.eval("x") == 42

A kernel takes about 20 s to start, so the tests share one: the fixture `lesson` in test_site.py.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

from support.lab import AS_JSON, PAGE_SCRIPT, TIMEOUT, KernelError, Tab

ASSEMBLE_PYODIDE = Path(__file__).with_name("pyodide-folder.sh")
CAN_ASSEMBLE_PYODIDE = bool(shutil.which("npm") and shutil.which("bash"))
SUB_PATH = "/~teacher/life/"
START_TIMEOUT = 4 * TIMEOUT

# The Pyodide kernel ignores `user_expressions`, so a value comes back as printed text.
EXECUTE = """async (code) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const future = kernel.requestExecute({ code, store_history: false, stop_on_error: false });
    let printed = "";
    future.onIOPub = ({ content }) => { if (content.name === "stdout") printed += content.text; };
    return { ...(await future.done).content, printed };
}"""
CELLS = "jupyterapp.shell.currentWidget.content.model.sharedModel"


def pyodide_folder():
    """A small Pyodide, assembled once for each version of the script and kept between runs."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "sparselife")
    folder = cache / f"pyodide-{hashlib.sha256(ASSEMBLE_PYODIDE.read_bytes()).hexdigest()[:12]}"
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as temporary:
            draft = Path(temporary, "pyodide")
            path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
            subprocess.run(
                ["bash", ASSEMBLE_PYODIDE, draft], env=os.environ | {"PATH": path}, check=True
            )
            with suppress(OSError):  # Another worker finished first.
                draft.rename(folder)
    return folder


def build_site(out, *sources):
    """Run `sparselife site` with the small Pyodide, and return what it printed."""
    command = [sys.executable, "-m", "sparselife", "site", out, *sources]
    return subprocess.check_output([*command, "--pyodide", pyodide_folder()], text=True)


class StaticServer:
    """A plain file server that has `folder` under a sub-path of loopback, at `url`."""

    def __init__(self, folder):
        self.folder = folder

    def __enter__(self):
        handler = partial(_Handler, directory=self.folder)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        with suppress(ConnectionError):  # The page was closed meanwhile.
            if not self.path.startswith(SUB_PATH):
                self.send_error(404)
            elif self.path == f"{SUB_PATH}jupyter-lite.json":
                self._send_settings()
            else:
                super().do_GET()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def log_message(self, *arguments):
        pass

    def _send_settings(self):
        """The site's settings, plus what lets a test drive it."""
        settings = json.loads(Path(self.directory, "jupyter-lite.json").read_bytes())
        data = settings["jupyter-config-data"]
        data["exposeAppInBrowser"] = True
        overrides = data.setdefault("settingsOverrides", {})
        overrides["@jupyterlab/notebook-extension:tracker"] = {"windowingMode": "none"}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(settings).encode())


class SiteNotebook(Tab):
    """The notebook `name` on a site, with `Tab`'s methods. With no name, the one it opens on.

    `errors` lists the uncaught errors of widget code, and `outside_requests` the URLs asked for
    from any other server. Keywords go to Playwright's `new_context`.
    """

    def __init__(self, browser, server, name=None, **context_options):
        self.server = server
        self.errors = []
        self.outside_requests = []
        self._browser = browser
        self._url = server.url + (f"lab/index.html?path={quote(name)}" if name else "")
        self._context_options = {"viewport": {"width": 1100, "height": 900}} | context_options

    def __enter__(self):
        with ExitStack() as stack:
            self.context = stack.enter_context(self._browser.new_context(**self._context_options))
            self.context.set_default_timeout(TIMEOUT * 1000)
            self.context.add_init_script(path=PAGE_SCRIPT)
            self.context.on("request", lambda request: self._note_request(request.url))
            self.context.on("weberror", lambda event: self._note(event.error.stack or ""))
            self.context.on("console", lambda log: log.type == "error" and self._note(log.text))
            self.page = self.context.new_page()
            self._load()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    @property
    def cells(self):
        """The notebook's cells as they would be saved, outputs too."""
        return self.page.evaluate(f"{CELLS}.cells.map((cell) => cell.toJSON())")

    def index_of(self, text):
        """The first code cell that holds `text`."""
        code = (cell["source"] if cell["cell_type"] == "code" else "" for cell in self.cells)
        return next(index for index, source in enumerate(code) if text in source)

    def add_cell(self, source):
        """Append a code cell, and return its index."""
        cell = {"cell_type": "code", "source": source, "metadata": {"trusted": True}}
        return self.page.evaluate(
            f"cell => ({CELLS}.addCell(cell), {CELLS}.cells.length - 1)", cell
        )

    def set_source(self, index, source):
        self.page.evaluate(f"([i, text]) => {CELLS}.cells[i].setSource(text)", [index, source])

    def exec(self, code):
        """Run statements with no cell, and return what they printed."""
        reply = self.page.evaluate(EXECUTE, code)
        if reply["status"] != "ok":
            summary = f"{reply.get('ename')}: {reply.get('evalue')}"
            raise KernelError("\n".join([summary, *reply.get("traceback", [])]))
        return reply["printed"]

    def eval(self, expression):
        return json.loads(self.exec(f"print({AS_JSON.format(expression)})"))

    def save(self):
        """To the browser's storage, as Ctrl-S does."""
        self._call("save")

    def reload(self, wait_for_kernel=True):
        """Save and load the page anew. The kernel lives in the page, so a fresh one starts.

        With `wait_for_kernel=False` it returns once the cells show. Call `wait_for_kernel` before
        running anything.
        """
        self.save()
        self._load(wait_for_kernel)

    def wait_for_kernel(self):
        is_idle = "jupyterapp.shell.currentWidget.sessionContext.session?.kernel?.status == 'idle'"
        self.page.wait_for_function(is_idle, polling=50, timeout=START_TIMEOUT * 1000)
        self.exec("")

    def _load(self, wait_for_kernel=True):
        self.page.goto(self._url)
        self.page.locator(".jp-Notebook .jp-Cell").first.wait_for()
        self._call("hideSideBar")
        self._wait_for_splash()
        if wait_for_kernel:
            self.wait_for_kernel()

    def _prepare_kernel(self):
        self.wait_for_kernel()

    def _note_request(self, url):
        if not url.startswith((self.server.url.removesuffix(SUB_PATH[1:]), "blob:", "data:")):
            self.outside_requests.append(url)

    def _note(self, error):
        # anywidget runs a widget's module from a blob, which tells its errors from JupyterLab's.
        if "blob:" in error:
            self.errors.append(error)
