"""The part of a timeline that age and trail look back along.

A page gets it as *stretches*, which `js/board/lookback.ts` reads: the oldest generation whole, and
then, for each later edit, only the cells that it flipped. The page computes the rest.
"""

import base64
import itertools
import json
from importlib.resources import files
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from sparselife.board.board import Board
from sparselife.board.timeline import Segment, Timeline
from sparselife.core import progress
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.engines import evolve
from sparselife.engines.tiles import Tiles, tiles_of

COLOURING = json.loads(files(__package__).joinpath("colouring.json").read_text("utf-8"))
LOOKBACK: int = COLOURING["lookback"]
MAX_SECONDS = 10.0
"""How long looking back may take where nobody is shown its progress."""

# For all the edits of one lookback, in characters.
_MAX_FLIPS_LENGTH = 2_000_000
# A page that has no colouring yet is given a lookback up to this many cells, in case it gets one.
_FEW_CELLS = 20_000
_PAGE_TILE = np.dtype([("position", "<f8", 2), ("rows", "<u4", 32)])

Written = dict[str, Any]


def looks_back(colouring: str | None) -> bool:
    return colouring in ("age", "trail")


def is_too_large(pattern: Pattern) -> bool:
    if pattern.population <= COLOURING["maxTiles"]:
        return False
    if pattern.population > COLOURING["maxCells"]:
        return True
    try:
        tiles = tiles_of(pattern)
    except LimitError:
        return True
    most: int = COLOURING["maxTiles"]
    return 4 * len(tiles.rows) > most and len(_page_tiles(tiles)) > most


def earlier_generations(timeline: Timeline) -> list[Pattern]:
    """Those that the board's generation looks back on, oldest first.

    One that is too large to colour is not evolved, and stands for the rest of its segment.
    """
    patterns: list[Pattern] = []
    generation = timeline.board.generation
    segments = _segments(timeline.segment, generation - LOOKBACK)
    ends = [segment.first.generation for segment in segments[1:]] + [generation]
    for segment, end in zip(segments, ends, strict=True):
        oldest = max(segment.first.generation, generation - LOOKBACK)
        patterns += [_evolved(timeline, segment, oldest)] if oldest < end else []
        for _ in range(oldest + 1, end):
            patterns.append(patterns[-1] if is_too_large(patterns[-1]) else evolve(patterns[-1]))
    return patterns


class SentLookback:
    """What a live board's frames hold. It remembers what was slow to make."""

    def __init__(self) -> None:
        self._last: tuple[Timeline, list[Written] | str] | None = None
        self._keys: WeakKeyDictionary[Board, int] = WeakKeyDictionary()
        self._new_keys = itertools.count()
        self._flips: WeakKeyDictionary[Segment, Written] = WeakKeyDictionary()
        self._too_slow: tuple[Board, int] | None = None
        """The last way that took too long: from this checkpoint to this generation."""

    def to_json(self, timeline: Timeline, colouring: str | None) -> list[Written] | str | None:
        """The stretches, or why there are none. None if the colouring needs none."""
        if not looks_back(colouring):
            self._last = None
            return None
        last = self._last
        if not last or last[0] is not timeline:
            last = self._last = timeline, self._stretches(timeline)
        return last[1]

    def _stretches(self, timeline: Timeline) -> list[Written] | str:
        if is_too_large(timeline.board.pattern):
            return "tooLarge"
        oldest = timeline.board.generation - LOOKBACK
        segments = _segments(timeline.segment, oldest)
        nearest = timeline.checkpoints.nearest(segments[0], oldest)
        if self._too_slow and nearest is self._too_slow[0] and oldest >= self._too_slow[1]:
            return "tooSlow"
        try:
            with progress.hidden(), progress.time_limit(MAX_SECONDS):
                stretches = _written_stretches(timeline, segments, oldest, self._flips)
        except progress.TimeLimitError:
            self._too_slow = nearest, oldest
            return "tooSlow"
        except LimitError:
            return "tooLarge"
        keys = (self._keys.setdefault(each.first, next(self._new_keys)) for each in segments)
        return [stretch | {"key": key} for stretch, key in zip(stretches, keys, strict=True)]


def saved_lookback(timeline: Timeline | None, colouring: str | None) -> Written | None:
    """For a published page, whose own timeline begins at the last edit."""
    if timeline is None or is_too_large(timeline.board.pattern):
        return None
    board, is_wanted = timeline.board, looks_back(colouring)
    if not is_wanted and board.pattern.population > _FEW_CELLS:
        return None
    first = board.start.generation if board.replayable else board.generation
    late = board.generation - LOOKBACK
    saved: Written = {"first": first, "before": [], "checkpoint": None}
    try:
        with progress.hidden(), progress.time_limit(MAX_SECONDS):
            if first > timeline.first:
                segments = _segments(timeline.segment_at(first - 1), first - LOOKBACK)
                flips: WeakKeyDictionary[Segment, Written] = WeakKeyDictionary()
                saved["before"] = _written_stretches(timeline, segments, first - LOOKBACK, flips)
            if is_wanted and late > first + LOOKBACK:
                saved["checkpoint"] = _written(_evolved(timeline, timeline.segment, late))
    except (progress.TimeLimitError, LimitError):
        pass  # The page computes what it can.
    return saved if saved["before"] or saved["checkpoint"] else None


def _segments(newest: Segment, oldest: int) -> list[Segment]:
    """From the one that generation `oldest` lies in, or else the earliest, up to `newest`."""
    segments = []
    for segment in newest.and_earlier():
        segments.append(segment)
        if segment.first.generation <= oldest:
            break
    return segments[::-1]


def _evolved(timeline: Timeline, segment: Segment, generation: int) -> Pattern:
    """What the rule makes of the segment by `generation`; its first pattern, if that is later."""
    board = timeline.checkpoints.nearest(segment, generation)
    # Stopping short leaves a checkpoint for the steps back that may follow.
    for stop in generation - 4 * LOOKBACK, generation:
        if stop > board.generation:
            board = board.stepped(stop - board.generation)
            timeline.checkpoints.add(segment, board)
    return board.pattern


def _written_stretches(
    timeline: Timeline,
    segments: list[Segment],
    oldest: int,
    flips: WeakKeyDictionary[Segment, Written],
) -> list[Written]:
    """`flips` is a cache."""
    stretches = [_written(_evolved(timeline, segments[0], oldest))]
    for earlier, segment in itertools.pairwise(segments):
        if segment not in flips:
            edited = _colourable(segment.first.pattern)
            by_rule = _colourable(_evolved(timeline, earlier, edited.generation))
            tiles = tiles_of(edited).combined(tiles_of(by_rule), np.bitwise_xor)
            flips[segment] = _written(edited, tiles) | {"isFlips": True}
        stretches.append(flips[segment])
    if sum(len(stretch["tiles"]) for stretch in stretches[1:]) > _MAX_FLIPS_LENGTH:
        raise LimitError("These edits are too large to colour.")
    return stretches


def _colourable(pattern: Pattern) -> Pattern:
    if is_too_large(pattern):
        raise LimitError("This pattern is too large to colour.")
    return pattern


def _written(pattern: Pattern, tiles: Tiles | None = None) -> Written:
    """With `tiles` in place of its cells."""
    tiles = tiles or tiles_of(_colourable(pattern))
    return {
        "generation": pattern.generation,
        "rule": str(pattern.rule),
        "background": pattern.background,
        "tiles": base64.b64encode(_page_tiles(tiles).tobytes()).decode(),
    }


def _page_tiles(tiles: Tiles) -> Any:
    """The quarters of 32 × 32 that hold a cell."""
    quarters = tiles.rows.astype("<u8").view("<u4").reshape(-1, 2, 32, 2).transpose(0, 1, 3, 2)
    tile, up, right = np.nonzero(quarters.any(axis=3))
    records = np.zeros(len(tile), _PAGE_TILE)
    records["position"] = 2 * tiles.positions[tile] + np.column_stack((right, up))
    records["rows"] = quarters[tile, up, right]
    return records
