"""VS Code's widget manager, in a frame as tall as a lesson; and what is known of Colab.

VS Code puts all of a notebook's outputs in one frame. It marks that frame's <body> with its theme,
and takes the keys that reach the frame's window. Colab cannot run here, so a plain page does what
its source does: it renders a view before attaching it, and passes bytes as a Uint8Array.
"""

import shutil
import subprocess
import sys
import tarfile
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from support.board import PALETTES, Board
from support.lab import TIMEOUT, Notebook, poll
from support.publishing import REQUIRE, L

import sparselife as sl

WIDGET = "application/vnd.jupyter.widget-view+json"
# Fetched alone, since it is a bundle: installing it would bring hundreds of unused packages.
MANAGER = "@vscode/jupyter-ipywidgets8@1.0.9"

OUTPUTS = """<!doctype html><meta charset="utf-8"><body class="vscode-light" style="margin: 0">
<script src="require.js"></script><script src="vscode.js"></script>
<script>keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>
<main style="position: absolute; top: 1200px; width: 800px; background: white !important"></main>"""
ADD_FRAME = """() => document.body.insertAdjacentHTML("beforeend",
    `<div style="position: fixed; inset: 0; z-index: 99999; overflow: auto; background: white">
    <iframe src="/vscode/outputs.html" width="100%" height="15000"></iframe>`)"""

COLAB_RENDER = """async ([state, frame, bytesAs]) => {
    const padded = new Uint8Array([0, 0, 0, ...frame]);
    state._frame = bytesAs === "ArrayBuffer" ? padded.slice(3).buffer : padded.subarray(3);
    const ignore = () => {};
    const model = { get: name => state[name], set: ignore, on: ignore, save_changes: ignore };
    const source = new Blob([state._esm], { type: "text/javascript" });
    const widget = (await import(URL.createObjectURL(source))).default();
    const el = document.createElement("div");
    widget.initialize({ model });
    widget.render({ model, el });
    await new Promise(requestAnimationFrame);
    document.body.append(el);
}"""


@pytest.fixture(scope="module")
def vscode(browser, lab_server, tmp_path_factory):
    """A notebook for its kernel, and the board `life` as VS Code's manager shows it."""
    npm = shutil.which("npm")
    if not (npm and REQUIRE.exists()):
        pytest.skip("Node, or js/node_modules, is not installed")
    folder = tmp_path_factory.mktemp("vscode")
    subprocess.run([npm, "pack", "--silent", MANAGER], cwd=folder, check=True, timeout=TIMEOUT)
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        manager = package.extractfile("package/dist/ipywidgets.js").read()
    (folder / "manager.js").write_bytes(manager)
    (folder / "outputs.html").write_text(OUTPUTS)
    shutil.copy(REQUIRE, folder)
    shutil.copy(Path(__file__).with_name("vscode.js"), folder)
    shutil.copy(files("anywidget") / "nbextension" / "index.js", folder / "anywidget.js")

    with Notebook(browser, lab_server, [""]) as notebook:
        page = notebook.page
        page.route("**/vscode/*", lambda r: r.fulfill(path=folder / r.request.url.split("/")[-1]))
        page.evaluate(ADD_FRAME)
        output = page.frame_locator("iframe").locator("main")
        code = f"import sparselife as sl; life = sl.Life({L}, center=(0, 0), zoom=20)"
        output.evaluate("(_, code) => showInVsCode(code)", code)
        yield notebook, Board(output)
        assert notebook.errors == []


def test_clicks_reach_python_and_code_reaches_the_board(vscode):
    notebook, board = vscode
    board.click((5, 5))
    notebook.wait_until("(5, 5) in life.cells")
    notebook.exec("life.toggle(5, 5)")
    board.wait_for_cells(L)


@pytest.mark.parametrize(("width", "height"), [(800, 100), (300, 100), (300, 400), (800, 400)])
def test_every_dialog_menu_and_notice_is_inside_the_board(vscode, width, height):
    notebook, board = vscode
    board.root.evaluate("(output, width) => { output.style.width = width + 'px' }", width)
    notebook.exec(f"life.height = {height}")
    expect(board.canvas).to_have_css("height", f"{height}px")
    keys = board.page.keyboard

    def check(part):
        part.wait_for()
        inner, outer = part.bounding_box(), board.root.locator(".app").bounding_box()
        for start, size in (("x", "width"), ("y", "height")):
            assert outer[start] <= inner[start]
            assert inner[start] + inner[size] <= outer[start] + outer[size]
        assert part.evaluate("part => part.scrollWidth <= part.clientWidth")

    for command, title in (("Keys", "Keys"), ("Paste", "Paste a pattern")):
        board.press("More")
        check(board.root.locator(".entries"))
        board.press(command)
        dialog = board.root.get_by_role("dialog", name=title)
        check(dialog)
        for key in ["Tab"] * 4 + ["Shift+Tab"] * 4:
            keys.press(key)
            assert dialog.locator(":focus").count() == 1
        keys.press("Escape")
        expect(board.button("More")).to_be_focused()

    board.root.get_by_label("Rule text").fill("x" * 200)
    keys.press("Enter")
    check(board.root.locator(".notice"))
    keys.press("Escape")
    board.canvas.press("w")
    board.root.locator(".analysis li").wait_for()
    check(board.root.locator(".analysis"))
    keys.press("Escape")


def test_only_the_keys_that_the_board_does_not_use_reach_the_editor(vscode):
    _, board = vscode
    ours = ["x", "d", "d", "Delete", "ArrowUp", "Escape", "Control+c", "Control+y"]
    typed = ["a", "Control+a", "Control+z", "Control+Backspace", "Enter", "Escape"]
    theirs = ["Control+s", "F1", "Control+Shift+P"]

    def heard(target, keys):
        board.root.evaluate("keys.length = 0")
        target.focus()
        for key in keys:
            board.page.keyboard.press(key)
        return [key for key in board.root.evaluate("keys") if key not in ("Control", "Shift")]

    assert heard(board.canvas, [*ours, *theirs, "Shift+Enter"]) == ["s", "F1", "P", "Enter"]
    assert heard(board.root.get_by_label("Rule text"), theirs + typed) == ["s", "F1", "P"]
    assert heard(board.button("Step"), ["Shift+Enter"]) == ["Enter"]
    board.next_frame()
    assert board.generation == 0
    assert heard(board.canvas, ["Escape"]) == ["Escape"]
    expect(board.canvas).not_to_be_focused()


def check_theme(board, scheme, selector, attribute, value):
    """The host's mark beats the system's setting, and the board paints its own background."""
    board.page.emulate_media(color_scheme="dark" if scheme == "light" else "light")
    mark = "(e, [selector, ...mark]) => e.closest(selector).setAttribute(...mark)"
    board.root.evaluate(mark, [selector, attribute, value])
    palette = PALETTES[scheme]
    poll(lambda: board.colours([(0, 0), (-2, 1)]) == [palette["live"], palette["paper"]], scheme)
    for style, name in (("background-color", "chrome"), ("color", "text")):
        colour = "rgb({}, {}, {})".format(*bytes.fromhex(palette[name][1:]))
        expect(board.root.locator(".app")).to_have_css(style, colour)


def test_the_board_takes_vs_codes_theme(vscode):
    for scheme, classes in [
        ("dark", "vscode-dark"),
        ("light", "vscode-high-contrast-light vscode-high-contrast"),
        ("dark", "vscode-high-contrast"),
        ("light", "vscode-light"),
    ]:
        check_theme(vscode[1], scheme, "body", "class", classes)


@pytest.mark.parametrize("bytes_as", ["Uint8Array", "ArrayBuffer"])
def test_colabs_bytes_and_theme(page, bytes_as):
    state = sl.Life(L, center=(0, 0), zoom=20).get_state()
    frame = list(state.pop("_frame"))
    page.evaluate(COLAB_RENDER, [state, frame, bytes_as])
    board = Board(page.locator("body"))
    board.wait_for_cells(L)
    for scheme in ("dark", "light"):
        check_theme(board, scheme, "html", "theme", scheme)


def test_colabs_metadata_is_kept(monkeypatch):
    life = sl.Life(L)
    colab = SimpleNamespace(
        enable_custom_widget_manager=lambda: None,
        _widgets=SimpleNamespace(_installed_url="manager.js"),
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    _, metadata = life._repr_mimebundle_()
    assert metadata[WIDGET] == {"colab": {"custom_widget_manager": {"url": "manager.js"}}}
