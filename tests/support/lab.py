"""A real JupyterLab on loopback, and a notebook in it that is driven through a browser.

with launch_browser() as browser, LabServer() as server:
    with Notebook(browser, server, ["x = 6 * 7"]) as notebook:
        notebook.run(0)
        assert notebook.eval("x") == 42
"""

import ast
import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import nbformat

TIMEOUT = 90  # seconds; generous, since it only ever runs out when something is broken
PAGE_SCRIPT = Path(__file__).with_name("lab.js")

PRIVATE_FOLDERS = (
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
)
SERVER_FLAGS = (
    "--no-browser",
    "--allow-root",
    "--ServerApp.ip=127.0.0.1",
    "--ServerApp.port=0",
    "--LabApp.expose_app_in_browser=True",
    "--JupyterNotebookApp.expose_app_in_browser=True",
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}

# Arrays and numpy's numbers have `tolist`; sets, patterns and bytes become lists.
AS_JSON = (
    "__import__('json').dumps(({}), "
    "default=lambda v: v.tolist() if hasattr(v, 'tolist') else list(v))"
)

# ipykernel 7.4 overrules JupyterLab's choice of subshell, and hands a widget's message to the
# shell that last wrote to that widget: the busy one. Without this hook it obeys the page.
OBEY_SUBSHELLS = "__import__('ipykernel.comm.comm').comm.comm.BaseComm._reply_subshell_for = None"


class KernelError(AssertionError):
    """Code that was sent to the kernel raised an exception."""


def poll(condition, what, timeout=TIMEOUT):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout} s for {what}")
        time.sleep(0.05)
    return value


def private_jupyter_environment(folder):
    """Variables that keep Jupyter inside `folder`, away from the user's kernels and settings."""
    _disable_unused_parts(Path(folder, "JUPYTER_CONFIG_DIR"))
    return {name: str(Path(folder, name)) for name in PRIVATE_FOLDERS}


def _disable_unused_parts(config):
    """nbgrader, which one test needs, and JupyterLab's build check would slow down every page."""
    parts = ("formgrader", "validate_assignment", "assignment_list", "course_list")
    extensions = {f"nbgrader.server_extensions.{part}": False for part in parts}
    files = {
        "jupyter_server_config.json": {"ServerApp": {"jpserver_extensions": extensions}},
        "labconfig/page_config.json": {
            "disabledExtensions": {"@jupyter/nbgrader": True},
            "buildCheck": False,
        },
    }
    (config / "labconfig").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (config / name).write_text(json.dumps(content))


def theme_name(dark):
    return "JupyterLab Dark" if dark else "JupyterLab Light"


class LabServer:
    """JupyterLab on a free port. `root` is the folder it serves, and where its kernels run.

    `command` starts it, and is given JupyterLab's flags.
    """

    def __init__(self, command=(sys.executable, "-m", "jupyterlab")):
        self._command = command
        self.token = secrets.token_hex()

    def __enter__(self):
        with ExitStack() as stack:
            temporary = tempfile.TemporaryDirectory(prefix="lab-", ignore_cleanup_errors=True)
            self._folder = Path(stack.enter_context(temporary))
            self.root = self._folder / "root"
            self.root.mkdir()
            self.url = None
            self._process = subprocess.Popen(
                [*self._command, *SERVER_FLAGS],
                cwd=self.root,
                env=os.environ
                | private_jupyter_environment(self._folder)
                | {"JUPYTER_TOKEN": self.token},
                stdin=subprocess.DEVNULL,
                stdout=stack.enter_context((self._folder / "log").open("wb")),
                stderr=subprocess.STDOUT,
            )
            stack.callback(self._stop)
            self.url = poll(self._announced_url, "JupyterLab to start")
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    @property
    def log(self):
        """All that the server has printed."""
        return (self._folder / "log").read_text(encoding="utf-8", errors="replace")

    def request(self, method, path):
        """The answer of the server's REST API."""
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(self.url + path, headers=headers, method=method)
        without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with without_proxy.open(request, timeout=TIMEOUT) as response:
            return json.loads(response.read() or "null")

    def configure(self, settings):
        """Set JupyterLab's settings, by plugin, for the pages that load from now on."""
        for plugin, values in settings.items():
            package, name = plugin.split(":")
            folder = self._folder / "JUPYTERLAB_SETTINGS_DIR" / "@jupyterlab" / package
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.jupyterlab-settings").write_text(json.dumps(values))

    def _announced_url(self):
        if self._process.poll() is not None:
            raise RuntimeError(f"JupyterLab stopped:\n{self.log}")
        for path in (self._folder / "JUPYTER_RUNTIME_DIR").glob("jpserver-*.json"):
            with suppress(json.JSONDecodeError):  # it may be half written
                return json.loads(path.read_text(encoding="utf-8"))["url"]
        return None

    def _stop(self):
        # Asking is the one way to stop that also ends the kernels on Windows.
        try:
            if self.url:
                with suppress(OSError, subprocess.TimeoutExpired):
                    self.request("POST", "api/shutdown")
                    self._process.wait(TIMEOUT)
        finally:
            self._process.kill()
            self._process.wait()


class Tab:
    """One browser tab on a notebook. `page` is its Playwright page, and cells count from 0.

    `eval`, `exec` and `wait_until` queue behind a running cell, as any code does.
    """

    def __init__(self, notebook):
        self._notebook = notebook
        self.page = notebook.context.new_page()
        workspace = secrets.token_hex(4)
        server = notebook.server
        self._url = f"{server.url}lab/workspaces/{workspace}/tree/{notebook.name}"
        self._load()

    def run(self, index):
        """Run a cell to its end. An error in it is a `KernelError`."""
        self.start(index)
        self.wait_idle()

    def start(self, index):
        """Run a cell, and return as soon as the kernel has begun it."""
        self._call("start", index)

    def wait_idle(self):
        """Wait for the cells that were started. An error in one is a `KernelError`."""
        for error in self._call("finish"):
            _raise(error)

    def exec(self, code):
        """Run statements in the kernel, with no cell."""
        self._execute(code, {})

    def eval(self, expression):
        """A Python expression's value as JSON gives it back: tuples and sets become lists."""
        value = self._execute("", {"value": AS_JSON.format(expression)})["value"]
        if value["status"] != "ok":
            _raise(value)
        return json.loads(ast.literal_eval(value["data"]["text/plain"]))

    def wait_until(self, expression, timeout=TIMEOUT):
        """Wait for a Python expression to be true in the kernel."""
        poll(lambda: self.eval(f"bool({expression})"), expression, timeout)

    def output(self, index):
        """A locator for all that a cell has put out."""
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index).locator(".jp-Cell-outputArea")

    def clear_output(self, index):
        self._call("clearOutput", index)

    def reload(self):
        """Save the notebook and load the page anew, on the same kernel."""
        self._call("save")
        self._load()

    def second_tab(self):
        """Save the notebook and open it in another workspace, on the same kernel."""
        self._call("save")
        return Tab(self._notebook)

    def restart_kernel(self):
        self._call("restartKernel")
        self._wait_for_kernel()
        self._prepare_kernel()

    def set_theme(self, dark):
        self._call("command", "apputils:change-theme", {"theme": theme_name(dark)})
        self.page.locator(f'body[data-jp-theme-name="{theme_name(dark)}"]').wait_for(
            state="attached"
        )
        self._wait_for_splash()

    def _load(self):
        self.page.goto(f"{self._url}?token={self._notebook.server.token}")
        self._wait_for_kernel()
        self._call("hideSideBar")
        self._wait_for_splash()

    def _wait_for_kernel(self):
        self.page.wait_for_function("lab.isConnected()", polling=50)

    def _prepare_kernel(self):
        # Even an empty request shows that the kernel is answering.
        self.exec(OBEY_SUBSHELLS if self._notebook.subshells else "")

    def _wait_for_splash(self):
        # The splash screen covers the page, and would take clicks that are aimed by position.
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def _execute(self, code, expressions):
        reply = self._call("execute", code, expressions)
        if reply["status"] != "ok":
            _raise(reply)
        return reply["user_expressions"]

    def _call(self, name, *arguments):
        return self.page.evaluate("call => lab.call(...call)", [name, arguments, TIMEOUT])


class Notebook(Tab):
    """A new notebook of code `cells`, none of them run yet, with a kernel of its own.

    `subshells` has the kernel handle widget messages on a thread, even while a cell runs.
    `delay_ms` is added to each round trip to the kernel. `viewport` and any other keyword
    (`device_scale_factor`, `has_touch`) go to Playwright's `new_context`.

    `errors` lists the uncaught errors of widget code, in every tab.
    """

    def __init__(
        self, browser, server, cells, *, subshells=False, dark=False, delay_ms=0, **context_options
    ):
        self.server = server
        self.name = f"notebook-{secrets.token_hex(4)}.ipynb"
        self.subshells = subshells
        self.errors = []
        self._browser = browser
        self._cells = cells
        self._settings = _settings(subshells, dark)
        self._delay_ms = delay_ms
        self._context_options = {"viewport": {"width": 1100, "height": 900}} | context_options

    def __enter__(self):
        self._log_start = len(self.server.log)
        self.server.configure(self._settings)
        document = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in self._cells],
            metadata={"kernelspec": KERNELSPEC},
        )
        nbformat.write(document, self.server.root / self.name)
        with ExitStack() as stack:
            stack.callback(self._shut_down_kernel)
            self.context = stack.enter_context(self._browser.new_context(**self._context_options))
            self.context.set_default_timeout(TIMEOUT * 1000)
            script = PAGE_SCRIPT.read_text(encoding="utf-8")
            self.context.add_init_script(f"{script}\nlab.delayKernel({self._delay_ms});")
            self.context.on("weberror", lambda event: self._note(event.error.stack or ""))
            self.context.on("console", self._note_logged_error)
            super().__init__(self)
            self._prepare_kernel()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    @contextmanager
    def with_cells(self, cells):
        """This notebook with other cells. Afterwards its widgets, variables and errors are gone."""
        self._call("setCells", cells)
        try:
            yield self
        finally:
            self.exec("__import__('ipywidgets').Widget.close_all(); get_ipython().reset(False)")
            self.errors.clear()

    @property
    def server_log(self):
        """What the server has printed since this notebook was opened."""
        return self.server.log[self._log_start :]

    def _note(self, error):
        # anywidget runs a widget's module from a blob, which tells its errors from JupyterLab's.
        if "blob:" in error:
            self.errors.append(error)

    def _note_logged_error(self, message):
        # What `initialize` and `render` throw is caught by anywidget, and only logged.
        if message.type == "error":
            self._note(message.text)

    def _shut_down_kernel(self):
        for session in self.server.request("GET", "api/sessions"):
            if session["path"] == self.name:
                self.server.request("DELETE", f"api/sessions/{session['id']}")


def _settings(subshells, dark):
    return {
        "apputils-extension:kernels-settings": {
            "commsOverSubshells": "perCommTarget" if subshells else "disabled"
        },
        "apputils-extension:notification": {"fetchNews": "false"},
        "apputils-extension:themes": {"theme": theme_name(dark)},
        "docmanager-extension:plugin": {"autosave": False},
        "notebook-extension:tracker": {"windowingMode": "none"},
    }


def _raise(error):
    summary = f"{error.get('ename')}: {error.get('evalue')}"
    raise KernelError("\n".join([summary, *error.get("traceback", [])]))
