"""What a real kernel sends for a notebook to store of each board."""

import base64
import html
import io
import json
import re

import pytest
from jupyter_client.manager import run_kernel
from PIL import Image
from support.lab import TIMEOUT, private_jupyter_environment

import sparselife as sl

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs code in a kernel, and returns what it displayed and updated, as (type, data) pairs."""

    def run(code):
        messages = []
        reply = client.execute_interactive(code, timeout=TIMEOUT, output_hook=messages.append)
        assert reply["content"]["status"] == "ok", reply["content"]
        shown = (m for m in messages if "display" in m["msg_type"] or "result" in m["msg_type"])
        return [(message["msg_type"], message["content"]["data"]) for message in shown]

    with pytest.MonkeyPatch.context() as patch:
        for name, value in private_jupyter_environment(tmp_path_factory.mktemp("jupyter")).items():
            patch.setenv(name, value)
        with run_kernel() as client:
            run("import os, time, ipywidgets, sparselife as sl")
            yield run


def test_the_last_of_many_changes_is_stored_by_the_end_of_the_cell_in_few_updates(run):
    run("life = sl.Life('glider'); life")
    updates = run(
        "began = time.monotonic()\n"
        "for _ in range(2000): life.step()\n"
        "seconds = time.monotonic() - began"
    )
    [(_, seconds)] = run("seconds")
    assert len(updates) <= 2 + 4 * float(seconds["text/plain"])
    kind, last = updates[-1]
    assert (kind, last["text/plain"]) == (
        "update_display_data",
        "<Life: 5 cells at generation 2000, rule B3/S23>",
    )
    assert last["image/png"] in last["text/html"]
    assert Image.open(io.BytesIO(base64.b64decode(last["image/png"]))).format == "PNG"


def test_nothing_is_stored_during_play_or_for_no_change_and_closing_erases_it(run):
    run("life = sl.Life('glider'); life")
    assert run("life.paint([])") == []
    assert run("life.playing = True; life.step(5)") == []
    assert len(run("life.playing = False")) == 1
    assert run("life.close()") == [("update_display_data", {"text/plain": ""})]


@pytest.mark.parametrize(
    "cells", ["sl.soup(300, 300, seed=1)", "sl.evolve('gosper glider gun', 10**9)"]
)
def test_it_stays_small_for_a_large_pattern(run, cells):
    (_, saved), _ = run(f"sl.Life({cells})")
    assert len(json.dumps(saved)) < 400_000
    assert "too many to store" in saved["text/html"]


def test_a_patterns_words_stay_text(run):
    (_, saved), _ = run("sl.Life(sl.Pattern('block', name='</pre><b>$x$'))")
    assert "#N &lt;/pre&gt;&lt;b&gt;" in saved["text/html"]


def stored_patterns(bundle):
    texts = re.findall(r"<pre[^>]*>(.*?)</pre>", bundle["text/html"], re.DOTALL)
    return [sl.parse(html.unescape(text)) for text in texts]


def test_every_drawing_is_stored_whatever_came_after_it(run):
    run("life = sl.Life(); life")
    code = (
        "life.paint('glider'); life.playing = True; life.step(8); life.toggle(9, 9); life.back(4)"
    )
    *_, (_, saved) = run(f"{code}; life.playing = False")
    glider = sl.library["glider"]
    assert stored_patterns(saved) == [sl.evolve(glider, 4), glider, sl.evolve(glider, 8) | {(9, 9)}]
    *_, (_, saved) = run("life.playing = True; life.toggle(20, 20)")
    assert stored_patterns(saved)[0] == sl.evolve(glider, 4) | {(20, 20)}


@pytest.mark.parametrize(
    "cells", ["sl.soup(400, 400, seed=1)", "sl.evolve('gosper glider gun', 10**9)"]
)
def test_a_large_drawing_is_stored(run, cells):
    run("life = sl.Life(); life")
    *_, (_, saved) = run(f"life.load({cells})")
    assert stored_patterns(saved) == [eval(cells)]


def test_with_a_keep_file_the_earlier_drawings_stay_out_of_the_notebook(run, tmp_path):
    run(f"life = sl.Life(keep={str(tmp_path / 'answer.rle')!r}); life")
    *_, (_, saved) = run("life.paint('glider'); life.load('block')")
    assert stored_patterns(saved) == [sl.library["block"]]


def test_a_board_in_a_box_is_stored_too(run):
    code = "life = sl.Life('glider'); ipywidgets.VBox([ipywidgets.HBox([life, life]), sl.Life()])"
    (_, saved), _, (_, box) = run(code)
    assert (stored_patterns(saved), WIDGET in box) == ([sl.library["glider"]], True)
    [(_, saved)] = run("life.toggle(9, 9)")
    assert stored_patterns(saved) == [sl.library["glider"] | {(9, 9)}]
    [(_, plain)] = run("ipywidgets.VBox([ipywidgets.Label()])")
    assert WIDGET in plain


def test_a_board_bound_for_publishing_has_one_output(run):
    [(_, static)] = run("os.environ['SPARSELIFE_STATIC'] = '1'; display(sl.Life('glider'))")
    run("del os.environ['SPARSELIFE_STATIC']")
    assert "<iframe" in static["text/html"]
