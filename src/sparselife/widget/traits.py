"""Traits that say in plain words what was wrong with a value."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from traitlets import TraitError, TraitType

from sparselife.board.marks import Marks
from sparselife.core import checks
from sparselife.core.errors import LimitError

Value = TypeVar("Value")
Name = TypeVar("Name", bound=str | None)


# JupyterLite drops None from a message, so this is sent in its place, in both directions.
_NONE = {"none": True}


def _to_json(value: object, widget: object) -> object:
    value = value.to_json() if isinstance(value, Marks) else value
    return _NONE if value is None else value


def from_json(value: object, widget: object) -> object:
    return None if value == _NONE else value


class TraitValueError(TraitError, ValueError):
    """A ValueError too, since the same value may come as a keyword and not by assignment."""


class TraitLimitError(TraitValueError, LimitError):
    """A value that is past a stated limit."""


class TraitFileNotFoundError(TraitValueError, FileNotFoundError):
    """A path at which there is no file."""


_REFUSALS = {LimitError: TraitLimitError, FileNotFoundError: TraitFileNotFoundError}


@contextmanager
def refusing(name: str | None) -> Iterator[None]:
    """Report bad input as a refusal to set the trait of that name."""
    try:
        yield
    except (ValueError, TypeError, OSError) as error:
        refusal = _REFUSALS.get(type(error), TraitValueError)
        raise refusal(f"Cannot set {name}: {error}") from error


class Checked(TraitType[Value, Any], Generic[Value]):
    """A trait whose values pass through `check`, which converts them or raises."""

    def __init__(self, check: Callable[[Any], Value], default: Any = None, **options: Any) -> None:
        super().__init__(default, **options)
        self._check = check

    def validate(self, obj: Any, value: Any) -> Value:
        with refusing(self.name):
            return self._check(value)


class Shown(Checked[Value]):
    """A trait of the view, which pages are told and a saved page keeps."""

    def __init__(self, check: Callable[[Any], Value], default: Value, **options: Any) -> None:
        super().__init__(check, default, **options)
        self.tag(sync=True, saved=True, to_json=_to_json, from_json=from_json)


class Shared(Shown[Value]):
    """A trait of the view that a page may assign too."""

    def __init__(self, check: Callable[[Any], Value], default: Value, **options: Any) -> None:
        super().__init__(check, default, **options)
        self.tag(shared=True)


class Derived(Checked[Value]):
    """A trait that stores nothing: it reads its owner's state, so all such traits always agree."""

    def __init__(
        self,
        read: Callable[[Any], Value],
        check: Callable[[Any], Value] = lambda value: value,
        write: Callable[[Any, Value], None] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(check, read_only=write is None, **options)
        self._read = read
        self._write = write

    def get(self, obj: Any, cls: Any = None) -> Value:
        return self._read(obj)

    def set(self, obj: Any, value: Any) -> None:
        # traitlets assigns a trait its own value again when held notifications are released.
        if self._write is None or value is self._read(obj):
            return
        checked: Any = self._validate(obj, value)
        self._write(obj, checked)


def flag(value: object) -> bool:
    return checks.bit(value, "it")


def whole_number(low: int, high: int) -> Callable[[object], int]:
    return lambda value: int(number(low, high)(checks.integer(value, "it")))


def number(low: float, high: float) -> Callable[[object], float]:
    return lambda value: checks.real(value, "it", low, high)


def pair(check: Callable[[object], float], what: str) -> Callable[[Any], tuple[float, float]]:
    def check_both(value: Any) -> tuple[float, float]:
        try:
            first, second = value
        except (TypeError, ValueError):
            raise TypeError(f"{value!r} is not {what}.") from None
        return check(first), check(second)

    return check_both


point = pair(number(-checks.MAX_COORDINATE - 1, checks.MAX_COORDINATE + 1), "an (x, y) pair")
board_size = pair(number(1, 100_000), "a width and a height")


def one_of(*choices: Name) -> Callable[[object], Name]:
    return lambda value: checks.choice(value, "it", choices)
