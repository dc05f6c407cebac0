"""Lets a board know when a box that holds it, such as a VBox, is displayed."""

from collections.abc import Callable, Iterator
from typing import Any
from weakref import WeakKeyDictionary

from IPython.core.getipython import get_ipython
from ipywidgets import Box, Widget  # type: ignore[import-untyped]

from sparselife.export.pages.embed import publishing

# Each value takes its key, so that it does not keep the key alive.
_callbacks: WeakKeyDictionary[Widget, Callable[[Any], None]] = WeakKeyDictionary()


def on_displayed_in_box(widget: Widget, callback: Callable[[Any], None]) -> None:
    """Call `callback(widget)` just before such a box is displayed."""
    _callbacks[widget] = callback
    shell: Any = get_ipython()
    formatter = shell.display_formatter
    if hasattr(Box, "_repr_mimebundle_"):
        formatter.mimebundle_formatter.for_type(Box, lambda box: _told(box)._repr_mimebundle_())
    else:  # In ipywidgets 7, which Colab has, a widget displays itself.
        formatter.ipython_display_formatter.for_type(
            Box, lambda box: _told(box)._ipython_display_()
        )


def _told(box: Box) -> Any:
    if publishing() and hasattr(box, "embed"):  # A row is then shown as a copy, with no widgets.
        return box
    for widget in dict.fromkeys(_descendants(box)):
        if widget in _callbacks:
            _callbacks[widget](widget)
    return box


def _descendants(box: Box) -> Iterator[Widget]:
    for child in box.children:
        yield from _descendants(child) if isinstance(child, Box) else [child]
