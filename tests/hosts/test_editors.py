"""VS Code and Colab cannot run here, so a plain page does what their sources do to a widget.

VS Code marks <body> with its theme's kind, and forces a white panel behind a widget (vscode's
webview/browser/pre/index.html, and vscode-jupyter's ipywidgets/renderer/styles.css). Colab renders
a view before it attaches it, and passes bytes as a Uint8Array (colab-cdn-widget-manager's
src/manager.ts). Its `theme` attribute on <html> is the one that xarray's stylesheet follows.
"""

import sys
from types import SimpleNamespace

import pytest
from support.board import PALETTES, Board
from support.lab import poll
from support.publishing import L

import sparselife as sl

WIDGET = "application/vnd.jupyter.widget-view+json"

RENDER = """async ([state, frame, bytesAs]) => {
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
    document.querySelector("main").append(el);
}"""

# The element, the attribute, and its value for each scheme.
MARKS = {
    "VS Code": ("body", "class", "vscode-light", "vscode-dark"),
    "VS Code, high contrast": (
        "body",
        "class",
        "vscode-high-contrast-light vscode-high-contrast",
        "vscode-high-contrast",
    ),
    "Colab": ("html", "theme", "light", "dark"),
}


def render(page, bytes_as="Uint8Array"):
    state = sl.Life(L, center=(0, 0), zoom=20).get_state()
    frame = list(state.pop("_frame"))
    page.set_content('<main style="background: white !important; color: #ccc"></main>')
    page.evaluate(RENDER, [state, frame, bytes_as])
    return Board(page.locator("main"))


@pytest.mark.parametrize("host", MARKS)
def test_the_hosts_theme_beats_the_systems_and_covers_the_white_panel(page, host):
    selector, attribute, *values = MARKS[host]
    board = render(page)
    for scheme, value, system in zip(("light", "dark"), values, ("dark", "light"), strict=True):
        page.emulate_media(color_scheme=system)
        page.locator(selector).evaluate("(e, a) => e.setAttribute(...a)", [attribute, value])
        palette = PALETTES[scheme]
        wanted = [palette["live"], palette["paper"]]
        poll(lambda wanted=wanted: board.colours([(0, 0), (5, 5)]) == wanted, scheme)
        painted = board.root.locator(".app").evaluate(
            "app => [getComputedStyle(app).backgroundColor, getComputedStyle(app).color]"
        )
        assert painted == [
            "rgb({}, {}, {})".format(*bytes.fromhex(palette[name][1:]))
            for name in ("chrome", "text")
        ]


@pytest.mark.parametrize("bytes_as", ["Uint8Array", "ArrayBuffer"])
def test_bytes_need_not_be_a_data_view(page, bytes_as):
    render(page, bytes_as).wait_for_cells(L)


def test_colabs_metadata_is_kept(monkeypatch):
    life = sl.Life(L)
    colab = SimpleNamespace(
        enable_custom_widget_manager=lambda: None,
        _widgets=SimpleNamespace(_installed_url="manager.js"),
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    _, metadata = life._repr_mimebundle_()
    assert metadata[WIDGET] == {"colab": {"custom_widget_manager": {"url": "manager.js"}}}
