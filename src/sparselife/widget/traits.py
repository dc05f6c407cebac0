"""Traits that say in plain words what was wrong with a value."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from traitlets import TraitError, TraitType

from sparselife.board.framing import FRAMING_SETTINGS
from sparselife.board.marks import Marks
from sparselife.board.puzzle import NotAllowedError, Puzzle
from sparselife.board.shading import Shading
from sparselife.board.tour import Tour
from sparselife.board.view import SETTINGS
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


class Derived(_TraitType[Value, Any], Generic[Value]):
    """A trait that stores nothing: it reads its owner's session, so all such traits always agree.

    An assigned value passes through `check`, which converts it or raises, and goes to `write`.
    """

    def __init__(
        self,
        read: Callable[[Any], Value],
        check: Callable[[Any], Value] = lambda value: value,
        write: Callable[[Any, Value], object] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(None, read_only=write is None, **options)
        self._read, self._check, self._write = read, check, write

    def validate(self, obj: Any, value: Any) -> Value:
        with as_trait_error(self.name):
            return self._check(value)

    def get(self, obj: Any, cls: Any = None) -> Value:
        return self._read(obj)

    def set(self, obj: Any, value: Any) -> None:
        if self._write:
            checked: Any = self._validate(obj, value)
            try:
                self._write(obj, checked)
            except NotAllowedError as error:
                raise TraitValueError(f"Cannot set {self.name}: {error}") from error


def view_trait(name: str) -> Derived[Any]:
    """The trait of a `Life` for that setting of the view."""
    trait = Derived(
        lambda life: life._session.view[name],
        SETTINGS[name].check,
        lambda life, value: life._session.set_view({name: value}),
        help=SETTINGS[name].help,
    )
    return trait.tag(sync=name not in FRAMING_SETTINGS, to_json=to_json, from_json=from_json)


def from_json(value: object, widget: object = None) -> object:
    if isinstance(value, dict):
        return None if value == _NONE else {key: from_json(part) for key, part in value.items()}
    return list(map(from_json, value)) if isinstance(value, list) else value


def to_json(value: object, widget: object = None) -> object:
    value = value.to_json() if isinstance(value, Marks | Puzzle | Shading | Tour) else value
    return _NONE if value is None else value
