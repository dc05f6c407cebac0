"""The callbacks of `Life.on_click`."""

import inspect
import reprlib
from collections.abc import Callable

ClickCallback = Callable[[int, int], object]


def registered(
    callbacks: tuple[ClickCallback, ...], callback: ClickCallback, remove: bool
) -> tuple[ClickCallback, ...]:
    """`callbacks` with `callback` once, or without it."""
    if remove:
        return tuple(other for other in callbacks if other != callback)
    try:
        inspect.signature(callback).bind(0, 0)
    except ValueError:  # Some built-in functions do not say what they take.
        pass
    except TypeError:
        name = getattr(callback, "__name__", None) or reprlib.repr(callback)
        raise TypeError(
            f"on_click takes a function of x and y, as in def clicked(x, y), and {name} is not one."
        ) from None
    return callbacks if callback in callbacks else (*callbacks, callback)
