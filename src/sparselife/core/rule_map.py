"""MAP text: a rule's table in base64, numbered in Golly's order."""

import base64
import math
import re

from sparselife.core.rule_notation import ENTRIES, NOTATION, RuleSyntaxError


def _indices(map_bits: list[int]) -> list[int]:
    weights = list(enumerate(reversed(map_bits)))
    return [sum(1 << power for power, bit in weights if entry & bit) for entry in ENTRIES]


# For each length of MAP, the index that it gives each of our entries. Index 0 is its top bit.
_INDICES = {
    math.ceil(2 ** len(neighbourhood["mapBits"]) / 6): _indices(neighbourhood["mapBits"])
    for neighbourhood in NOTATION["neighbourhoods"]
}


def read_map(spelling: str) -> int:
    digits = spelling[3:].removesuffix("==")
    if invalid := re.search(r"[^A-Za-z0-9+/]", digits):
        raise RuleSyntaxError("MAP takes only base64", 3 + invalid.start())
    if len(digits) not in _INDICES:
        lengths = "86 characters (22 if hexagonal, 6 if von Neumann)"
        raise RuleSyntaxError(f"MAP takes {lengths}, not {len(digits)}")
    bits = base64.b64decode(digits + "==")
    return sum(
        1 << entry
        for entry, index in enumerate(_INDICES[len(digits)])
        if bits[index // 8] & 128 >> index % 8
    )


def map_text(entries: int) -> str:
    bits = sum(1 << 511 - index for entry, index in enumerate(_INDICES[86]) if entries >> entry & 1)
    return "MAP" + base64.b64encode(bits.to_bytes(64, "big")).decode().removesuffix("==")
