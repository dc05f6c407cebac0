"""Pattern: an immutable set of cells, with the rule and generation that it belongs to."""

import operator
import os
import reprlib
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import chain
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from sparselife.core import checks, dense
from sparselife.core.errors import LimitError
from sparselife.core.grid import require_inside
from sparselife.core.rule import LIFE, Rule, RuleLike
from sparselife.core.storage import Bounds, Cell, CellList, Operation, Storage

Cells: TypeAlias = "Pattern | Iterable[Sequence[int]] | NDArray[Any] | os.PathLike[str] | str"

_Form = TypeVar("_Form", bound=Storage)


@dataclass(slots=True)
class _Members:
    """Shared by the patterns that differ only in attributes, so one conversion serves them all."""

    storage: Storage
    hash: int | None = None
    has_position: bool = True


class Pattern(Set[Cell]):
    """An immutable set of (x, y) cells on an endless plane, with y pointing up.

    `cells` is a Pattern, integer pairs, an (n, 2) array, a path, a file's text, a library name or
    an apgcode. It may also be a DataFrame with columns x and y, or a dict whose keys are cells,
    where False means dead. An attribute that is not given comes from that pattern or file.

    The members are the cells that differ from the background: the live cells, unless a rule
    with birth on no neighbours has brought the whole plane to life. If the rule has a bounded
    grid, a cell outside it is an error.
    """

    __slots__ = ("_author", "_background", "_comments", "_generation", "_members", "_name", "_rule")
    _members: _Members
    _rule: Rule
    _generation: int
    _background: bool
    _name: str
    _author: str
    _comments: tuple[str, ...]
    # Or numpy would answer `array | pattern` itself, by mixing the bits of the coordinates.
    __array_priority__ = 1.0

    def __init__(
        self,
        cells: Cells = (),
        *,
        rule: "RuleLike | None" = None,
        generation: int | None = None,
        background: bool | None = None,
        name: str | None = None,
        author: str | None = None,
        comments: Iterable[str] | None = None,
    ) -> None:
        if isinstance(cells, str | os.PathLike):
            from sparselife.formats.files import resolve

            cells = resolve(cells)
        if isinstance(cells, Pattern):
            for slot in Pattern.__slots__:
                setattr(self, slot, getattr(cells, slot))
        else:
            self._members = _Members(CellList.of(checks.cell_array(cells)))
            self._rule, self._generation, self._background = LIFE, 0, False
            self._name, self._author, self._comments = "", "", ()

        if rule is not None:
            self._rule = Rule(rule)
            if grid := self._rule.grid:
                if not has_position(self) and self.bounds:
                    cells = self._members.storage.coordinates() + grid.centring(self.bounds)
                    self._members = _Members(CellList.of(cells))
                require_inside(grid, self.bounds)
        if generation is not None:
            self._generation = checks.generation_number(generation)
        if background is not None:
            self._background = checks.bit(background, "background")
        if name is not None:
            self._name = checks.string(name, "name")
        if author is not None:
            self._author = checks.string(author, "author")
        if comments is not None:
            self._comments = _comment_lines(comments)

    @classmethod
    def from_dense(cls, picture: ArrayLike) -> "Pattern":
        """The true cells of a 2-D array, or of a SciPy sparse matrix.

        Its top-left corner, `picture[0, 0]`, goes at (0, 0).
        """
        return cls(dense.cells_of(picture))

    @property
    def rule(self) -> Rule:
        """The rule that the pattern evolves by; Life unless another was given."""
        return self._rule

    @property
    def generation(self) -> int:
        """The generation's number: 0 unless another was given, and `evolve` adds to it."""
        return self._generation

    @property
    def background(self) -> bool:
        """Whether the cells that are not members are alive."""
        return self._background

    @property
    def name(self) -> str:
        """What its file or the library calls it, or ""."""
        return self._name

    @property
    def author(self) -> str:
        """Who found or made it, or ""."""
        return self._author

    @property
    def comments(self) -> tuple[str, ...]:
        """The notes in its file, or the library's description: a tuple of lines."""
        return self._comments

    @property
    def population(self) -> int:
        """How many members there are. Unlike `len()`, it has no upper limit."""
        return self._members.storage.population

    @property
    def bounds(self) -> Bounds | None:
        """(x_min, y_min, x_max, y_max), inclusive; None when there are no members."""
        return self._members.storage.bounds

    def is_alive(self, x: int, y: int) -> bool:
        """Whether a cell is alive. Unlike `(x, y) in pattern`, it allows for a live background."""
        return ((checks.integer(x, "x"), checks.integer(y, "y")) in self) != self._background

    def replace(
        self,
        *,
        rule: "RuleLike | None" = None,
        generation: int | None = None,
        background: bool | None = None,
        name: str | None = None,
        author: str | None = None,
        comments: Iterable[str] | None = None,
    ) -> "Pattern":
        """The same members, with the given attributes changed."""
        return Pattern(
            self,
            rule=rule,
            generation=generation,
            background=background,
            name=name,
            author=author,
            comments=comments,
        )

    def moved(self, dx: int, dy: int) -> "Pattern":
        """Each cell (x, y) taken to (x + dx, y + dy)."""
        dx, dy = checks.integer(dx, "dx"), checks.integer(dy, "dy")
        if self.bounds is None:
            return self
        x_min, y_min, x_max, y_max = self.bounds
        checks.require_in_reach((x_min + dx, y_min + dy, x_max + dx, y_max + dy))
        return with_storage(
            self, CellList.of(self._members.storage.coordinates() + np.array((dx, dy)))
        )

    def rotated(self, quarter_turns: int = 1) -> "Pattern":
        """Turned anticlockwise about the cell (0, 0): one turn takes (x, y) to (-y, x)."""
        turns = checks.integer(quarter_turns, "quarter_turns") % 4
        x, y = self._members.storage.coordinates().T
        for _ in range(turns):
            x, y = -y, x
        return with_storage(self, CellList.of(np.column_stack((x, y))))

    def flipped(self, axis: str) -> "Pattern":
        """Mirrored: "x" takes (x, y) to (-x, y), and "y" takes it to (x, -y)."""
        signs = (-1, 1) if checks.axis(axis) == "x" else (1, -1)
        return with_storage(self, CellList.of(self._members.storage.coordinates() * signs))

    def cropped(self, bounds: Bounds) -> "Pattern":
        """The members within (x_min, y_min, x_max, y_max), inclusive."""
        x_min, y_min, x_max, y_max = checks.bounds(bounds)
        reach = checks.MAX_COORDINATE
        x_min, y_min = max(x_min, -reach), max(y_min, -reach)
        x_max, y_max = min(x_max, reach), min(y_max, reach)
        if x_min > x_max or y_min > y_max:
            return with_storage(self, storage_of(Pattern()))
        return with_storage(self, self._members.storage.cropped((x_min, y_min, x_max, y_max)))

    def isdisjoint(self, other: Cells) -> bool:
        """Whether no member is among the other cells."""
        return not self & other

    def to_dense(self, bounds: Bounds | None = None) -> NDArray[np.bool_]:
        """A 2-D array, top row first, that is True at each member.

        It covers (x_min, y_min, x_max, y_max), inclusive: by default, the pattern's own bounds.
        """
        if bounds is None:
            return dense.picture_of(storage_of(self), self.bounds or (0, 0, -1, -1))
        return dense.picture_of(storage_of(self.cropped(bounds)), checks.bounds(bounds))

    def plot(self, ax: Any = None) -> Any:
        """Draw the live cells on matplotlib axes, by default the current ones, and return those.

        Each cell is the unit square whose bottom-left corner is (x, y), with y up.
        """
        from sparselife.export.plot import plot

        return plot(self, ax)

    def to_text(self, format: str = "rle") -> str:
        """The pattern as the text of a file, which `sl.parse` reads back.

        `format` is "rle", "plaintext", "life105", "life106", "macrocell", "apgcode" or "csv". One
        that cannot hold the rule or the background gives a warning.
        """
        from sparselife.formats.files import to_text

        return to_text(self, format)

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Write a pattern file or a picture (.svg, .pdf, .png, .gif), as the extension says.

        A picture's options: window, zoom, start, generations, step, speed, theme and labels.
        """
        from sparselife.export.saving import save

        save(self, path, options)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("A Pattern cannot be seen as an array without a copy.")
        return np.asarray(self._members.storage.coordinates(), dtype)

    def __len__(self) -> int:
        if self.population > sys.maxsize:
            raise LimitError(f"len() cannot count to {self.population:,}. Use population.")
        return self.population

    def __bool__(self) -> bool:
        return self.population > 0

    def __iter__(self) -> Iterator[Cell]:
        # Not a generator, so that too many cells are refused before list() makes room for them.
        cells = self._members.storage.coordinates()
        # Python's integers are large, so only a batch of them exists at a time.
        batches = (cells[start : start + 4096].T.tolist() for start in range(0, len(cells), 4096))
        return chain.from_iterable(zip(xs, ys, strict=True) for xs, ys in batches)

    def __contains__(self, cell: Any) -> bool:
        if not checks.is_cell(cell):
            return False
        x, y = map(int, cell)
        return max(abs(x), abs(y)) <= checks.MAX_COORDINATE and self._members.storage.contains(x, y)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        other_background = isinstance(other, Pattern) and other._background
        is_alike = self._background == other_background and self.population == _size(other)
        return is_alike and self._includes(other)

    def __hash__(self) -> int:
        if self._members.hash is None:
            self._members.hash = hash(frozenset(self))
        return self._members.hash

    # Patterns with the same members but different backgrounds are unequal, and so unordered.
    def __le__(self, other: Set[Any]) -> bool:
        return (self < other or self == other) if isinstance(other, Set) else NotImplemented

    def __ge__(self, other: Set[Any]) -> bool:
        return (self > other or self == other) if isinstance(other, Set) else NotImplemented

    def __lt__(self, other: Set[Any]) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        if isinstance(other, Pattern):
            return other > self
        return self.population < len(other) and all(cell in other for cell in self)

    def __gt__(self, other: Set[Any]) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        return self.population > _size(other) and self._includes(other)

    def __or__(self, other: Cells) -> "Pattern":  # type: ignore[override]
        return self._combined(other, operator.or_)

    def __and__(self, other: Cells) -> "Pattern":
        return self._combined(other, operator.and_)

    def __xor__(self, other: Cells) -> "Pattern":  # type: ignore[override]
        return self._combined(other, operator.xor)

    def __sub__(self, other: Cells) -> "Pattern":
        return self._combined(other, lambda ours, theirs: ours & ~theirs)

    def __rsub__(self, other: Cells) -> "Pattern":
        return self._combined(other, lambda ours, theirs: theirs & ~ours)

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__  # type: ignore[assignment]

    def __repr__(self) -> str:
        name = f" {self._name!r}" if self._name else ""
        size = "1 cell" if self.population == 1 else f"{self.population:,} cells"
        cells = f" {list(self)}" if 0 < self.population <= 10 else ""
        background = ", live background" if self._background else ""
        return (
            f"<Pattern{name}: {size}{cells}, {self._rule}, "
            f"generation {self._generation:,}{background}>"
        )

    def _repr_html_(self) -> str:
        from sparselife.export.previews import pattern_html

        return pattern_html(self)

    def _repr_png_(self) -> bytes | None:
        from sparselife.export.previews import pattern_png

        return pattern_png(self)

    def _includes(self, other: Set[Any]) -> bool:
        try:
            theirs = Pattern(other)
        except (TypeError, LimitError):  # It holds something that no pattern can.
            return False
        return theirs._members is self._members or not theirs - self

    def _combined(self, other: Cells, operation: Operation) -> "Pattern":
        ours, theirs = self._members.storage, storage_of(Pattern(other))
        # The smaller side is the one to be converted.
        if ours.population >= theirs.population:
            return with_storage(self, ours.combined(theirs, operation))
        return with_storage(self, theirs.combined(ours, lambda right, left: operation(left, right)))


# The package's own interface to a pattern's storage. These are functions, so that Pattern's
# methods are only those that users may call.


def storage_of(pattern: Pattern) -> Storage:
    return pattern._members.storage


def with_storage(pattern: Pattern, storage: Storage, background: bool | None = None) -> Pattern:
    """A pattern of other members, with this one's attributes unless a background is given."""
    if grid := pattern._rule.grid:
        require_inside(grid, storage.bounds)
    result = Pattern(pattern, background=background)
    result._members = _Members(storage)
    return result


def convert_storage(pattern: Pattern, convert: Callable[[Storage], _Form]) -> _Form:
    """The members in an engine's form, which the pattern keeps from now on."""
    pattern._members.storage = converted = convert(storage_of(pattern))
    return converted


def has_position(pattern: Pattern) -> bool:
    """False for a library pattern or a file with no position, which a bounded grid centres."""
    return pattern._members.has_position


def with_position(pattern: Pattern, is_fixed: bool = True) -> Pattern:
    """The same pattern, with that answer to `has_position`."""
    if has_position(pattern) != is_fixed:
        pattern = Pattern(pattern)
        pattern._members = _Members(storage_of(pattern), has_position=is_fixed)
    return pattern


def _size(cells: Set[Any]) -> int:
    return cells.population if isinstance(cells, Pattern) else len(cells)


def _comment_lines(comments: object) -> tuple[str, ...]:
    if isinstance(comments, str):
        return tuple(comments.splitlines())
    if not isinstance(comments, Iterable):
        raise TypeError(f"comments must be a string or strings, not {reprlib.repr(comments)}.")
    texts = [checks.string(comment, "A comment") for comment in comments]
    return tuple(line for text in texts for line in text.splitlines() or [""])
