"""Catagolue's codes, such as xq4_153: what a pattern does, and its cells in strips of five rows."""

import re
from functools import lru_cache
from itertools import islice, takewhile

import numpy as np
from numpy.typing import NDArray

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.rule import LIFE, Rule
from sparselife.engines import generations
from sparselife.engines.cycles import Cycle, find_cycle, size_of
from sparselife.formats.metadata import Metadata
from sparselife.formats.text import FLAGS, error_at

_PREFIX = re.compile(r"x([spq])(\d{1,9})_", FLAGS)
# It is only read, and never fetched.
_ADDRESS = re.compile(
    rf"\s*+(?:https?://|[\w-]++(?:\.[\w-]++)++/)\S{{0,500}}?(?<=[/=:#])(?={_PREFIX.pattern})", FLAGS
)
_RULE_IN_ADDRESS = re.compile(r"[/=](b(?:\d[\w-]*?)?s(?:\d[\w-]*+)?)[/&]", FLAGS)

MAX_LENGTH = 100_000
MAX_PERIOD = 1000
MAX_SIDE = 256

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_GAPS = {"w": 2, "x": 3} | {f"y{digit}": 4 + value for value, digit in enumerate(_DIGITS)}
_GAP_CODES = {"0" * size: code for code, size in _GAPS.items()}
_DIGIT_BYTES = np.frombuffer(_DIGITS.encode(), np.uint8)
_TOKEN = re.compile(r"y[0-9a-z]|\S", FLAGS)


def is_start(line: str) -> bool:
    """Whether the line is a code, or an address that ends in one."""
    return bool(_PREFIX.match(line) or _ADDRESS.match(line))


def read(text: str) -> Pattern:
    """The code may be followed by its rule, as in Catagolue's addresses: xq4_153/b3s23."""
    address = _ADDRESS.match(text)
    prefix = next(_PREFIX.finditer(text, address.end() if address else 0))
    rest = text[prefix.end() :].rstrip()
    code, slash, rule = (re.sub(r"/?(?:[?#]\S*+)?\Z", "", rest) if address else rest).partition("/")
    if address and not slash and (earlier := _RULE_IN_ADDRESS.search(address[0])):
        slash, rule = "/", earlier[1]
    if len(code) > MAX_LENGTH:
        raise LimitError(f"An apgcode may have at most {MAX_LENGTH:,} characters.")
    if not code.strip():
        raise error_at(text, prefix.end(), "the apgcode ends before any cells.")
    if space := re.search(r"\s++(?=\S)", code):
        raise error_at(
            text, prefix.end() + space.end(), "only one apgcode can be read, in one piece."
        )
    metadata = Metadata(text)
    if slash:
        with metadata.at(min(len(text), prefix.end() + len(code) + 1)):
            metadata.read_rule(rule)

    cells = []
    column = top = 0
    for token in _TOKEN.finditer(code):
        letters = token[0].lower()
        if letters in _GAPS:
            column += _GAPS[letters]
        elif letters == "z":
            column, top = 0, top + 5
        elif len(letters) == 1 and letters in _DIGITS[:32]:
            cells += [(column, top + row) for row in range(5) if int(letters, 32) >> row & 1]
            column += 1
        else:
            problem = (
                "needs a digit or a letter after it" if letters == "y" else "is not 0-9 or a-z"
            )
            cause = f"{token[0]!r} in an apgcode {problem}."
            raise error_at(text, prefix.end() + token.start(), cause)
    if prefix[1].lower() == "s" and int(prefix[2]) != len(cells):
        cause = f"the apgcode promises {int(prefix[2]):,} cells, but has {len(cells):,}."
        raise error_at(text, prefix.start(2), cause)
    return metadata.pattern(*np.array(cells, np.int64).reshape(-1, 2).T)


def holds(pattern: Pattern) -> bool:
    """A code has no position on a grid, and may be of a phase that has the other background."""
    return not (pattern.rule.grid or pattern.background or pattern.rule[False, 0])


def write(pattern: Pattern) -> str:
    history = generations(pattern)
    cycle = find_cycle(takewhile(_is_small, islice(history, MAX_PERIOD + 1)))
    code = code_of(cycle) if cycle and not cycle.after else None
    if code is None:
        raise ValueError(
            "Only a still life, an oscillator or a spaceship has an apgcode, and this pattern does "
            f"not come back within {MAX_PERIOD:,} generations and {MAX_SIDE} × {MAX_SIDE} cells. "
            "Use RLE."
        )
    if pattern.rule == LIFE:
        return code
    rule = str(pattern.rule)
    return f"{code}/{rule if rule.startswith('MAP') else rule.replace('/', '').lower()}"


def code_of(cycle: Cycle) -> str | None:
    """Of all phases and orientations, the shortest code, and of those the first in order.

    None if the period or the size is past the limit.
    """
    if cycle.period > MAX_PERIOD:
        return None
    phases = [phase.to_dense() for phase in takewhile(_is_small, cycle.phases())]
    if len(phases) < cycle.period:
        return None
    codes = (
        _strips(np.rot90(dense[:, ::-1] if is_mirrored else dense, turns))
        for is_mirrored, turns in symmetries_of(cycle.first.rule)
        for dense in phases
    )
    if any(cycle.displacement):
        prefix = f"xq{cycle.period}"
    else:
        prefix = f"xp{cycle.period}" if cycle.period > 1 else f"xs{cycle.first.population}"
    return f"{prefix}_{min(codes, key=lambda code: (len(code), code)) or 0}"


def _is_small(pattern: Pattern) -> bool:
    return max(size_of(pattern)) <= MAX_SIDE


@lru_cache(maxsize=16)
def symmetries_of(rule: Rule) -> list[tuple[bool, int]]:
    """Each flip and turn that is allowed. After any other, a pattern would behave differently."""
    return [
        (is_mirrored, turns)
        for is_mirrored in (False, True)
        for turns in range(4)
        if (rule.flipped("x") if is_mirrored else rule).rotated(turns) == rule
    ]


def _strips(dense: NDArray[np.bool_]) -> str:
    values = np.zeros((-(-len(dense) // 5), dense.shape[1]), np.uint8)
    for row in range(5):
        bits = dense[row::5].view(np.uint8)
        values[: len(bits)] |= bits << row
    strips = (strip.tobytes().rstrip(b"0") for strip in _DIGIT_BYTES[values])
    parts = re.split(r"(0{2,39})", b"z".join(strips).decode())
    parts[1::2] = map(_GAP_CODES.__getitem__, parts[1::2])
    return "".join(parts)
