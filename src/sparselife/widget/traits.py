"""Traits that say in plain words what was wrong with a value."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from traitlets import TraitError, TraitType

from sparselife.board.marks import Marks
from sparselife.board.shading import Shading
from sparselife.board.view import Setting
from sparselife.core.errors import LimitError

Value = TypeVar("Value")

if TYPE_CHECKING:
    _TraitType = TraitType
else:  # Colab's traitlets 5.7 has no generic TraitType.

    class _TraitType(TraitType):
        def __class_getitem__(cls, _):
            return cls


# JupyterLite carries neither None nor JavaScript's null faithfully, so this is sent in their place.
_NONE = {"none": True}


class TraitValueError(TraitError, ValueError):
    """A ValueError too, since the same value may come as a keyword and not by assignment."""


class TraitLimitError(TraitValueError, LimitError):
    """A value that is past a stated limit."""


class TraitFileNotFoundError(TraitValueError, FileNotFoundError):
    """A path at which there is no file."""


_TRAIT_ERRORS = {LimitError: TraitLimitError, FileNotFoundError: TraitFileNotFoundError}


@contextmanager
def as_trait_error(name: str | None) -> Iterator[None]:
    """Report bad input as a failure to set the trait of that name."""
    try:
        yield
    except (ValueError, TypeError, OSError) as error:
        kind = _TRAIT_ERRORS.get(type(error), TraitValueError)
        raise kind(f"Cannot set {name}: {error}") from error


class Checked(_TraitType[Value, Any], Generic[Value]):
    """A trait whose values pass through `check`, which converts them or raises."""

    def __init__(self, check: Callable[[Any], Value], default: Any = None, **options: Any) -> None:
        super().__init__(default, **options)
        self._check = check

    def validate(self, obj: Any, value: Any) -> Value:
        with as_trait_error(self.name):
            return self._check(value)


class Synced(Checked[Value]):
    """A setting of the view. Pages are sent it, and may assign it if it is `from_page`."""

    def __init__(self, setting: Setting, *, from_page: bool = True, **options: Any) -> None:
        super().__init__(setting.check, setting.default, **options)
        self.tag(sync=True, from_page=from_page, to_json=to_json, from_json=from_json)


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


def from_json(value: object, widget: object = None) -> object:
    if isinstance(value, dict):
        return None if value == _NONE else {key: from_json(part) for key, part in value.items()}
    return list(map(from_json, value)) if isinstance(value, list) else value


def to_json(value: object, widget: object) -> object:
    value = value.to_json() if isinstance(value, Marks | Shading) else value
    return _NONE if value is None else value
