"""Pattern: an immutable set of cells, with the rule and generation that it belongs to."""

import os
import reprlib
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeGuard, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sparselife.core import checks, dense
from sparselife.core.cell_set import CellSet, have_same_cells
from sparselife.core.grid import require_inside
from sparselife.core.rule import LIFE, Rule, RuleLike
from sparselife.core.storage import Bounds, CellList, Storage

Cells: TypeAlias = (
    "Pattern | Iterable[Sequence[int]] | Collection[Pattern] | NDArray[Any] "
    "| os.PathLike[str] | str"
)

_Form = TypeVar("_Form", bound=Storage)


@dataclass(slots=True)
class _Members:
    """Shared by the patterns that differ only in attributes, so one conversion serves them all."""

    storage: Storage
    hash: int | None = None
    has_position: bool = True
    frame: Bounds | None = None
    """The whole of the text grid or array that they came from, dead cells included."""


class Pattern(CellSet):
    """An immutable set of (x, y) cells on an endless plane, with y pointing up.

    A pattern works as a set does. It has `in`, `len` and the operators `|`, `&`, `-` and `^`, and
    it equals a plain set of the same cells. It iterates top row first, and `np.asarray(pattern)`
    lists its coordinates. It also carries a rule, a generation and credits, which `==` ignores.

    Parameters
    ----------
    cells : Pattern, pairs of integers, list of Patterns, array, DataFrame, dict, Path or str
        The live cells. A list of patterns, such as `find` gives, stands for their union.
        An array has the shape (n, 2). A DataFrame has the columns `x` and `y`,
        and a column such as `alive`, `state` or `value` says which rows are alive. A dict has
        cells as its keys, and values such as True and False, or 1 and 0, say which are alive.
        A string is the first of these that fits: a name in `sl.library`; an existing file; a
        file's text, if it has a newline, `$`, `!` or a list in brackets; an apgcode. For a file
        that has a library pattern's name, write a path, such as `"./glider"`.
    rule : Rule, str or bytes, optional
        The rule to evolve by. Like each attribute below, it comes from `cells` if that is a
        pattern or a file. Otherwise it is Life. If the rule has a bounded grid, a library
        pattern or a file with no position is centred on it. A text grid is centred as a whole,
        dead cells included.
    generation : int, optional
        The generation's number, 0 by default.
    background : bool, optional
        Whether the rest of the plane is alive, False by default.
    name, author : str, optional
        The credits, which are saved with the pattern.
    comments : str or iterable of str, optional
        Notes, which are saved with the pattern.

    Raises
    ------
    TypeError
        If `cells` holds something that is not a cell.
    ValueError
        If a text cannot be read, or a cell is outside the rule's grid.
    LimitError
        If a coordinate is past ±2^52, the generation is past 2^53 - 1, or more than 20,000,000
        cells are given.

    Notes
    -----
    The *members* of a pattern are the cells that differ from its background. They are the live
    cells, unless a rule with birth on no neighbours has brought the whole plane to life. The same
    members on different backgrounds are not equal.

    The result of an operator has the rule, generation and background of its left side. The name,
    author and comments stay when a pattern is moved, turned, mirrored or evolved. An operator or
    `cropped` drops them if it adds or removes a cell, since the result is another pattern.

    A result of `sl.evolve`, or a macrocell file, may have too many cells to list. Such a pattern
    still has `population`, `bounds`, `in`, `cropped` and the set operators, and saves as `.mc`.

    Examples
    --------
    >>> blinker = sl.Pattern([(0, 0), (1, 0), (2, 0)])
    >>> (1, 0) in blinker
    True
    >>> list(blinker | {(0, 1)})
    [(0, 1), (0, 0), (1, 0), (2, 0)]
    >>> sl.Pattern("glider", rule="HighLife").rule
    Rule('B36/S23')
    """

    __slots__ = ("_author", "_background", "_comments", "_generation", "_members", "_name", "_rule")
    _members: _Members
    _rule: Rule
    _generation: int
    _background: bool
    _name: str
    _author: str
    _comments: tuple[str, ...]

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
        elif _are_patterns(cells):
            cells = _union(cells)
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
                    move = grid.centring(self._members.frame or self.bounds)
                    cells = self._storage.coordinates() + move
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
    def from_dense(
        cls, picture: "ArrayLike | Sequence[Any]", *, live: object = None, edges: str | None = None
    ) -> "Pattern":
        """Make a pattern from rows of cells: an array of 0 and 1, strings, or lists of symbols.

        Parameters
        ----------
        picture : array, list of rows or SciPy sparse matrix
            The rows, top row first. On the endless plane the top-left entry becomes the cell
            (0, 0). If the pattern is given a bounded grid, the whole rectangle is centred on it.
        live : object, optional
            The value or the symbol of a live cell, such as 255 or `"X"`. All others are then
            dead. It is not needed for 0 and 1, or where one of two symbols is plainly dead.
        edges : {None, "dead", "wrap"}
            What lies beyond the rows. With None they are on the endless plane. Otherwise they are
            on a bounded grid of their own size, with dead cells all round or opposite edges joined.

        Returns
        -------
        Pattern
            The live cells, under the rule of Life.

        Raises
        ------
        ValueError
            If the rows are uneven, or it is not clear which cells are alive.

        Examples
        --------
        >>> list(sl.Pattern.from_dense([[0, 1], [1, 0]]))
        [(1, 0), (0, -1)]
        >>> sl.Pattern.from_dense(["-X-", "--X", "XXX"], live="X", edges="wrap").rule
        Rule('B3/S23:T3,3')
        """
        from sparselife.formats.text_grid.rows import from_dense

        return with_edges(from_dense(picture, live), checks.edges(edges))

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
        return self._storage.population

    @property
    def bounds(self) -> Bounds | None:
        """(x_min, y_min, x_max, y_max), inclusive; None when there are no members."""
        return self._storage.bounds

    def is_alive(self, x: int, y: int) -> bool:
        """Say whether a cell is alive.

        Unlike `(x, y) in pattern`, this allows for a live background.

        Parameters
        ----------
        x, y : int
            The cell.

        Returns
        -------
        bool
            True if the cell is alive.

        Examples
        --------
        >>> sl.Pattern([(0, 0)]).is_alive(7, 7)
        False
        >>> sl.evolve([], rule="B0/S").is_alive(7, 7)
        True
        """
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
        """Make a copy with some attributes changed.

        Parameters
        ----------
        rule : Rule, str or bytes, optional
            The new rule. A pattern with no position of its own is centred on the rule's grid.
        generation : int, optional
            The new number of the generation. The cells do not evolve.
        background : bool, optional
            Whether the cells that are not members are alive.
        name, author : str, optional
            The new credits. Give `""` to remove one.
        comments : str or iterable of str, optional
            The new notes, in place of all the old ones.

        Returns
        -------
        Pattern
            The same members, with every other attribute as it was.

        Raises
        ------
        ValueError
            If a cell is outside the new rule's grid.

        Examples
        --------
        >>> mine = sl.Pattern("glider").replace(name="Mine", rule="HighLife")
        >>> mine.name, mine.rule.name
        ('Mine', 'HighLife')
        """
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
        """Move the pattern.

        Parameters
        ----------
        dx, dy : int
            How many cells to move right, and how many up. Either may be negative.

        Returns
        -------
        Pattern
            A copy in which each cell (x, y) is at (x + dx, y + dy).

        Raises
        ------
        ValueError
            If a cell would leave the rule's grid.
        LimitError
            If a coordinate would pass ±2^52.

        Examples
        --------
        >>> list(sl.Pattern([(0, 0), (1, 0)]).moved(10, -2))
        [(10, -2), (11, -2)]
        """
        dx, dy = checks.integer(dx, "dx"), checks.integer(dy, "dy")
        if self.bounds is None:
            return self
        x_min, y_min, x_max, y_max = self.bounds
        checks.require_in_reach((x_min + dx, y_min + dy, x_max + dx, y_max + dy))
        return with_storage(self, CellList.of(self._storage.coordinates() + np.array((dx, dy))))

    def rotated(self, quarter_turns: int = 1) -> "Pattern":
        """Turn the pattern anticlockwise about the cell (0, 0).

        Parameters
        ----------
        quarter_turns : int
            How many times to turn by 90°. A negative number turns clockwise.

        Returns
        -------
        Pattern
            A turned copy. One turn takes (x, y) to (-y, x). The rule is not turned.

        Raises
        ------
        ValueError
            If a cell would leave the rule's grid.

        Examples
        --------
        >>> list(sl.Pattern([(1, 0), (2, 0)]).rotated())
        [(0, 2), (0, 1)]
        """
        turns = checks.integer(quarter_turns, "quarter_turns") % 4
        x, y = self._storage.coordinates().T
        for _ in range(turns):
            x, y = -y, x
        return with_storage(self, CellList.of(np.column_stack((x, y))))

    def flipped(self, axis: str) -> "Pattern":
        """Mirror the pattern.

        Parameters
        ----------
        axis : {"x", "y"}
            The coordinate to negate: `"x"` swaps left and right, and `"y"` top and bottom.

        Returns
        -------
        Pattern
            A mirrored copy. The rule is not mirrored.

        Raises
        ------
        ValueError
            If a cell would leave the rule's grid.

        Examples
        --------
        >>> list(sl.Pattern([(1, 2)]).flipped("x"))
        [(-1, 2)]
        """
        signs = (-1, 1) if checks.axis(axis) == "x" else (1, -1)
        return with_storage(self, CellList.of(self._storage.coordinates() * signs))

    def cropped(self, bounds: Bounds) -> "Pattern":
        """Keep only the members inside a rectangle.

        Parameters
        ----------
        bounds : tuple of int
            The rectangle as `(x_min, y_min, x_max, y_max)`, with its edges included.

        Returns
        -------
        Pattern
            The members that are inside, each where it was. If any is left out, the result has no
            name, author or comments.

        Raises
        ------
        ValueError
            If a minimum is over its maximum.

        Examples
        --------
        >>> list(sl.Pattern([(0, 0), (2, 2), (9, 9)]).cropped((0, 0, 2, 2)))
        [(2, 2), (0, 0)]
        """
        x_min, y_min, x_max, y_max = checks.bounds(bounds)
        reach = checks.MAX_COORDINATE
        x_min, y_min = max(x_min, -reach), max(y_min, -reach)
        x_max, y_max = min(x_max, reach), min(y_max, reach)
        if x_min > x_max or y_min > y_max:
            return self._with_members(storage_of(Pattern()))
        return self._with_members(self._storage.cropped((x_min, y_min, x_max, y_max)))

    def canonical(self) -> "Pattern":
        """Put the pattern in a standard position and orientation.

        Two patterns have equal results just if one is the other, moved, turned or mirrored. Nothing
        is evolved, so two phases of an oscillator may differ. To ignore the phase too, compare the
        `apgcode` that `identify` gives.

        Returns
        -------
        Pattern
            A copy on the endless plane, with the top-left corner of its bounds at (0, 0). Along a
            side of more than 2^51 cells it is centred instead. The rule is not turned. A pattern
            that lies across a joined edge of its grid is first put in one piece.

        Raises
        ------
        LimitError
            If there are too many cells to list.

        Examples
        --------
        >>> acorn = sl.library["acorn"]
        >>> acorn.rotated().flipped("x").moved(7, 7).canonical() == acorn.canonical()
        True
        >>> len({each.pattern.canonical() for each in sl.census("honey farm").objects})
        1
        """
        from sparselife.analysis.orientations import canonical

        return canonical(self)

    def find(self, shape: Cells) -> "list[Pattern]":
        """Find each copy of a shape that no other live cell touches, even at a corner.

        The shape may be turned or mirrored. If it repeats under this pattern's rule, it may be in
        any phase. A gun or a puffer does not repeat, so only the phase given is found. Unlike
        `census`, this finds an object that is about to be disturbed.

        The time taken follows the population, however far apart the cells are.

        Parameters
        ----------
        shape : Pattern, str or iterable of (x, y)
            What to look for: anything that `Pattern` takes. It need not be connected, and then
            two copies may share cells. Its own position and rule do not count.

        Returns
        -------
        list of Pattern
            Each copy where it stands, in the reading order of their first cells. `life.highlight`,
            `-` and all else that takes cells take the list as it is.

        Raises
        ------
        ValueError
            If the shape is empty.
        LimitError
            If this pattern, or all the copies together, have more than 20,000,000 cells.

        Notes
        -----
        On a bounded grid, cells touch across joined edges, and a copy may lie across one. On a live
        background the shape is looked for among the dead cells.

        The shape counts as repeating if it comes back within the default budget of `identify`,
        without growing past both 2,000 cells and 20 times its population. For a gun or a puffer
        that test can take a few seconds, the first time.

        Examples
        --------
        >>> stream = sl.evolve("gosper glider gun", 120)
        >>> gliders = stream.find("glider")
        >>> len(gliders), gliders[0].bounds
        (4, (23, -11, 25, -9))
        >>> stream - gliders == sl.library["gosper glider gun"]
        True
        """
        from sparselife.analysis.matching import matches

        return matches(self, Pattern(shape))

    def isdisjoint(self, other: Cells) -> bool:
        """Say whether two patterns have no member in common.

        Parameters
        ----------
        other : Pattern or cells
            Anything that `sl.Pattern` takes.

        Returns
        -------
        bool
            True if they do not overlap. They may still touch.

        Examples
        --------
        >>> block = sl.Pattern("block")
        >>> block.isdisjoint(block.moved(2, 0)), block.isdisjoint(block.moved(1, 0))
        (True, False)
        """
        return not self & other

    def to_dense(self, bounds: Bounds | None = None) -> NDArray[np.bool_]:
        """Make a 2-D array of the pattern, top row first.

        Parameters
        ----------
        bounds : tuple of int, optional
            The rectangle to cover, as `(x_min, y_min, x_max, y_max)` with its edges included.
            By default it is the pattern's own bounds. Give one to keep arrays the same size.

        Returns
        -------
        numpy.ndarray of bool
            True at each member.

        Raises
        ------
        LimitError
            If the rectangle has more than 2^28 cells.

        Examples
        --------
        >>> sl.Pattern("glider").to_dense().astype(int).tolist()
        [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
        """
        if bounds is None:
            return dense.array_of(storage_of(self), self.bounds or (0, 0, -1, -1))
        return dense.array_of(storage_of(self.cropped(bounds)), checks.bounds(bounds))

    def plot(self, ax: Any = None) -> Any:
        """Draw the live cells with matplotlib.

        Each cell is the unit square whose bottom-left corner is (x, y), with y up. A pattern more
        than 512 cells across is shaded by its density.

        Parameters
        ----------
        ax : matplotlib.axes.Axes, optional
            Where to draw. By default, on the current axes.

        Returns
        -------
        matplotlib.axes.Axes
            The axes that were drawn on.

        Examples
        --------
        >>> from matplotlib.figure import Figure
        >>> ax = Figure().subplots()
        >>> sl.Pattern("glider").plot(ax) is ax
        True
        """
        from sparselife.export.plot import plot

        return plot(self, ax)

    def to_text(
        self, format: str = "rle", *, live: str | None = None, dead: str | None = None
    ) -> str:
        """Write the pattern as the text of a file, which `sl.parse` reads back.

        Parameters
        ----------
        format : str
            One of `"rle"`, `"macrocell"`, `"life105"`, `"life106"`, `"plaintext"`, `"apgcode"` and
            `"csv"`. RLE and macrocell keep everything about a pattern. Plaintext keeps the position
            only on a bounded grid, and an apgcode keeps neither the position nor the phase.
            `"grid"` is only the cells, a row a line, as a course's program would print them: the
            whole of a finite grid, or else the pattern's bounds.
        live, dead : str, optional
            The symbols for `"grid"`, by default `"O"` and `"."`.

        Returns
        -------
        str
            The text, which has the pattern's rule and background in every format but `"grid"`.

        Raises
        ------
        ValueError
            If the format would lose the rule or the background. CSV holds only Life on a dead
            background. An apgcode holds no grid, live background or birth on no neighbours, and
            needs a pattern that repeats within 1,000 generations and 256 × 256 cells.
        LimitError
            If plaintext would be over 100 MB, or there are too many cells to list.

        Examples
        --------
        >>> print(sl.Pattern("bo$2bo$3o!").to_text(), end="")
        x = 3, y = 3, rule = B3/S23
        bo$2bo$3o!
        >>> sl.Pattern("glider").to_text("apgcode")
        'xq4_153'
        >>> board = sl.Pattern.from_dense(["-X--", "-X--", "-X--"], edges="dead")
        >>> print(sl.evolve(board, 1).to_text("grid", live="X", dead="-"), end="")
        ----
        XXX-
        ----
        """
        from sparselife.formats.files import to_text

        return to_text(self, format, live, dead)

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Write a pattern file or a picture, as the extension says.

        A pattern file reads back with the same rule and background. A save that fails or is refused
        leaves the old file as it was.

        Parameters
        ----------
        path : str or Path
            A pattern file ends in `.rle`, `.mc`, `.lif`, `.life`, `.cells`, `.apg` or `.csv`,
            with `.gz` after it to compress it. A picture ends in `.svg`, `.pdf`, `.png` or `.gif`.
        **options
            For a picture only. `window` is `(x_min, y_min, x_max, y_max)` or `"fit"`, and `zoom`
            is in pixels a cell. `start` is the first generation to show, `generations` how many,
            and `step` how many a frame. `speed` is a GIF's frames a second. `theme` is `"light"`
            or `"dark"`, and `labels=False` leaves out the caption and the axis numbers.

        Raises
        ------
        ValueError
            If the extension is unknown, or its format cannot hold the pattern: see `to_text`.
        OSError
            If the file cannot be written, or is read-only.

        Examples
        --------
        >>> sl.Pattern("glider", rule="HighLife").save("glider.cells")
        >>> sl.read("glider.cells").rule.name
        'HighLife'
        >>> sl.Pattern("glider").save("phases.svg", generations=5)
        """
        from sparselife.export.saving import save

        save(self, path, options)

    def __hash__(self) -> int:
        if self._members.hash is None:
            self._members.hash = hash(frozenset(self))
        return self._members.hash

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

    @property
    def _storage(self) -> Storage:
        return self._members.storage

    @staticmethod
    def _of(cells: Cells) -> "Pattern":
        return Pattern(cells)

    def _with_members(self, storage: Storage) -> "Pattern":
        """The credits are for these very cells, so they stay only if the cells do."""
        result = with_storage(self, storage)
        has_credits = self._name or self._author or self._comments
        if has_credits and not have_same_cells(storage, self._storage):
            result._name, result._author, result._comments = "", "", ()
        return result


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


def with_frame(pattern: Pattern, width: int, height: int) -> Pattern:
    """The same cells, as those of a text grid or an array whose top-left cell is at (0, 0)."""
    pattern = Pattern(pattern)
    frame = 0, 1 - height, width - 1, 0
    pattern._members = _Members(storage_of(pattern), has_position=False, frame=frame)
    return pattern


def with_edges(pattern: Pattern, edges: str | None) -> Pattern:
    """The pattern on a bounded grid of its frame's size, unless `edges` is None."""
    if edges is None:
        return pattern
    if grid := pattern.rule.grid:
        raise ValueError(f"This pattern is on the grid {grid} already, so leave out edges.")
    kind, frame = "P" if edges == "dead" else "T", pattern._members.frame
    if frame is None or frame[1] > 0 or frame[2] < 0:
        raise ValueError(
            "edges takes its size from rows of cells, and this pattern has none. "
            f"Give it a rule with a size instead, such as '{pattern.rule}:{kind}40,30'."
        )
    return pattern.replace(rule=pattern.rule.with_grid(f"{kind}{frame[2] + 1},{1 - frame[1]}"))


def _union(patterns: Collection[Pattern]) -> Pattern:
    """As `|` would give, but in one pass."""
    checks.require_listable(sum(each.population for each in patterns))
    cells = np.concatenate([each._storage.coordinates() for each in patterns])
    return next(iter(patterns)) | cells


def _are_patterns(cells: object) -> TypeGuard[Collection[Pattern]]:
    if not isinstance(cells, list | tuple | set | frozenset):
        return False
    return bool(cells) and all(isinstance(each, Pattern) for each in cells)


def _comment_lines(comments: object) -> tuple[str, ...]:
    if isinstance(comments, str):
        return tuple(comments.splitlines())
    if not isinstance(comments, Iterable):
        raise TypeError(f"comments must be a string or strings, not {reprlib.repr(comments)}.")
    texts = [checks.string(comment, "A comment") for comment in comments]
    return tuple(line for text in texts for line in text.splitlines() or [""])
