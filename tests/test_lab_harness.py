"""The harness's options really do what the sync tests count on, in the locked Jupyter."""

import time

import pytest
from support.lab import KernelError

BUTTON = """
import anywidget, pathlib, threading, time

class Button(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        el.innerHTML = "<button>Send</button><button>Throw</button>";
        el.firstChild.onclick = () => model.send({});
        el.lastChild.onclick = () => { throw new Error("thrown by a widget"); };
    } }'''

handled_on_main_thread = []
button = Button()
button.on_msg(lambda *_: handled_on_main_thread.append(
    threading.current_thread() is threading.main_thread()
))
button
"""


def test_with_subshells_a_message_is_handled_during_a_busy_cell(open_notebook):
    busy = "while not handled_on_main_thread: time.sleep(0.01)"
    notebook = open_notebook([BUTTON, busy], subshells=True)
    notebook.run(0)
    notebook.start(1)
    notebook.output(0).get_by_text("Send").click()
    notebook.wait_idle()
    assert notebook.eval("handled_on_main_thread") == [False]


def test_without_subshells_it_queues_and_delays_and_errors_show(open_notebook, tmp_path):
    clicked = tmp_path / "clicked"
    busy = f"while not pathlib.Path({str(clicked)!r}).exists(): time.sleep(0.01)"
    notebook = open_notebook([BUTTON, busy, "1 / 0"], delay_ms=150)
    notebook.run(0)
    notebook.start(1)
    notebook.output(0).get_by_text("Throw").click()
    notebook.output(0).get_by_text("Send").click()
    clicked.touch()
    notebook.wait_until("handled_on_main_thread")

    asked = time.monotonic()
    assert notebook.eval("handled_on_main_thread") == [True]
    assert time.monotonic() - asked > 0.14

    [error] = notebook.errors
    assert "thrown by a widget" in error
    with pytest.raises(KernelError, match="ZeroDivisionError"):
        notebook.run(2)
