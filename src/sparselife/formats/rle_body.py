"""The body of an RLE file: runs such as `3o` (live), `2b` (dead) and `$` (next row).

Both directions work on whole arrays of runs. Rows count downwards here, as they do in the file.
"""

import re
from collections.abc import Callable
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.sort_keys import Integers
from sparselife.formats.text import error_at

_INVALID, _DIGIT, _DEAD, _LIVE, _NEXT_ROW = range(5)

_MAX_SPAN = 2 * checks.MAX_COORDINATE + 1
_POWERS_OF_TEN = 10 ** np.arange(len(str(_MAX_SPAN)) + 1, dtype=np.int64)
_STATE_LETTERS = b".ABCDEFGHIJKLMNOPQRSTUVWX"
_TOO_FAR = "this run goes past the limit on coordinates, ±2^52."

# Characters decoded at a time, which bounds the memory that a refused file can take.
_CHUNK_SIZE = 2**16
_LETTER = re.compile(rb"[^0-9]")
_LINE = re.compile(r".{0,69}[bo$!]")

# Makes the error for the character at an index, which {} in the cause stands for.
_MakeError = Callable[[int, str, type[ValueError]], ValueError]


def decode(text: str, start: int, stop: int, states: int) -> tuple[Integers, int]:
    """The columns, rows and lengths of the live runs in text[start:stop], and its last row."""
    if states > 25:  # The letters end at X, and state 25 is pA.
        text = text.replace("pA", "\tA")
    body = text[start:stop].encode("ascii", errors="replace").translate(None, b" \t\n")
    alphabet = _alphabet(body, states)
    done = column = row = population = 0

    def make_error(index: int, cause: str, kind: type[ValueError]) -> ValueError:
        offset = _offset_of(text, start, done + index)
        return error_at(text, offset, cause.format(repr(text[offset])), kind)

    live_runs = [np.empty((3, 0), np.int64)]
    while done < len(body):
        last_letter = _LETTER.search(body, done + _CHUNK_SIZE)
        end = last_letter.end() if last_letter else len(body)
        kinds, counts, starts = _runs(np.frombuffer(body[done:end], np.uint8), alphabet, make_error)

        is_next_row = kinds == _NEXT_ROW
        rows = row + np.cumsum(counts * is_next_row)
        travelled = column + np.cumsum(counts * ~is_next_row)
        columns = travelled - np.append(0, travelled[is_next_row])[np.cumsum(is_next_row)]
        # No count is large enough to wrap a sum round before that sum has shown up here.
        if (too_far := (rows > _MAX_SPAN) | (columns > _MAX_SPAN)).any():
            raise make_error(starts[too_far.argmax()], _TOO_FAR, LimitError)

        live = np.flatnonzero(kinds == _LIVE)
        totals = population + np.cumsum(counts[live])
        if (too_many := totals > checks.MAX_LISTED_CELLS).any():
            cause = f"this run takes the file past the limit of {checks.MAX_LISTED_CELLS:,} cells."
            raise make_error(starts[live[too_many.argmax()]], cause, LimitError)
        live_runs.append(np.stack((columns[live] - counts[live], rows[live], counts[live])))
        population += int(counts[live].sum())
        done, column, row = end, int(columns[-1]), int(rows[-1])

    return np.concatenate(live_runs, axis=1), row


def encode(columns: Integers, rows: Integers) -> list[str]:
    """The lines of a body, for cells in reading order with no column or row below 0."""
    starts_run = np.ones(len(rows), np.bool_)
    starts_run[1:] = (np.diff(rows) != 0) | (np.diff(columns) != 1)
    firsts = np.flatnonzero(starts_run)
    lengths = np.diff(firsts, append=len(rows))
    lefts, rows_down = columns[firsts], np.diff(rows[firsts], prepend=0)
    gaps = np.where(rows_down, lefts, lefts - np.append(0, lefts + lengths)[:-1])

    # Each live run is written as rows down, a gap and its length; a count of 0 writes nothing.
    counts = np.column_stack((rows_down, gaps, lengths)).ravel()
    letters = np.tile(np.frombuffer(b"$bo", np.uint8), len(firsts))[counts > 0]
    counts = counts[counts > 0]
    digit_counts = _POWERS_OF_TEN.searchsorted(counts, side="right") * (counts > 1)
    ends = np.cumsum(digit_counts + 1) - 1
    characters = np.repeat(letters, digit_counts + 1)
    for power in range(digit_counts.max(initial=0)):
        has_digit = digit_counts > power
        characters[ends[has_digit] - 1 - power] = ord("0") + counts[has_digit] // 10**power % 10
    return _LINE.findall(characters.tobytes().decode() + "!")


def _alphabet(body: bytes, states: int) -> NDArray[np.uint8]:
    if states > 2:
        capitals = _STATE_LETTERS[:states]
        dead, live = b"b" + capitals[::2].replace(b"F", b""), b"o" + capitals[1::2]
    elif b"A" in body:
        # The capitals number states, so a B is a third state and not a b in upper case.
        dead, live = b".b", b"oA"
    else:
        dead, live = b".bB", b"oOxXyY"
    alphabet = np.full(256, _INVALID, np.uint8)
    for kind, letters in ((_DIGIT, b"0123456789"), (_DEAD, dead), (_LIVE, live), (_NEXT_ROW, b"$")):
        alphabet[list(letters)] = kind
    return alphabet


def _runs(
    characters: NDArray[np.uint8], alphabet: NDArray[np.uint8], make_error: _MakeError
) -> tuple[NDArray[np.uint8], Integers, Integers]:
    """The kind and the count of each run, and the index at which it starts."""
    kinds = alphabet.take(characters)
    if (is_invalid := kinds == _INVALID).any():
        index = int(is_invalid.argmax())
        if chr(characters[index]) in "BCDEF":
            raise make_error(index, "{} is a state that is neither dead nor alive.", ValueError)
        cause = "{} does not belong in RLE, which has counts, b (dead), o (live), $ and !."
        raise make_error(index, cause, ValueError)
    letters = np.flatnonzero(kinds != _DIGIT)
    starts = np.append(0, letters + 1)
    if starts[-1] != len(characters):
        raise make_error(starts[-1], "this count has no b, o or $ after it.", ValueError)
    starts = starts[:-1]

    digits = np.flatnonzero((kinds == _DIGIT) & (characters != ord("0")))
    run = np.cumsum(kinds != _DIGIT)[digits]
    powers = letters[run] - digits - 1
    if (too_long := powers >= len(_POWERS_OF_TEN)).any():
        raise make_error(starts[run[too_long.argmax()]], _TOO_FAR, LimitError)
    counts = (starts == letters).astype(np.int64)
    np.add.at(counts, run, (characters[digits] - ord("0")) * _POWERS_OF_TEN[powers])
    if not counts.all():
        raise make_error(starts[counts.argmin()], "a count cannot be 0.", ValueError)
    return kinds[letters], counts, starts


def _offset_of(text: str, start: int, index: int) -> int:
    """Where the body's character with that index, blanks not counted, is in the text."""
    for line in re.compile(r".+").finditer(text, start):
        size = len(line[0]) - line[0].count(" ") - line[0].count("\t")
        if index < size:
            characters = re.finditer(r"[^ \t]", line[0])
            return line.start() + next(islice(characters, index, None)).start()
        index -= size
    raise IndexError(index)
