"""Reads a CSS colour into numbers, so that a user's text never reaches a page or a file."""

import colorsys
import json
import re
import reprlib
from importlib.resources import files

_NAMES: dict[str, str] = json.loads(
    files(__package__).joinpath("colour_names.json").read_text("utf-8")
)
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_NUMBER = r"([+-]?(?:[0-9]{1,20}(?:\.[0-9]{1,30})?|\.[0-9]{1,30})(?:e-[0-9]{1,3})?)"
_GAP = r"(?: ?, ?| )"
_FUNCTION = re.compile(
    rf"(rgb|hsl)a?\( ?{_NUMBER}(%|deg|){_GAP}{_NUMBER}(%?){_GAP}{_NUMBER}(%?)"
    rf"(?: ?[,/] ?{_NUMBER}(%?))? ?\)"
)


def read_colour(text: str) -> str:
    """A name, hex digits, rgb() or hsl(), as #RRGGBBAA."""
    plain = " ".join(text.lower().split())
    plain = _NAMES.get(plain, plain)
    if match := _HEX.fullmatch(plain):
        digits = match[1] if len(match[1]) > 4 else "".join(2 * digit for digit in match[1])
        return "#" + digits.ljust(8, "f").upper()
    if match := _FUNCTION.fullmatch(plain):
        return "#" + bytes(int(255 * part + 0.5) for part in _channels(match)).hex().upper()
    raise ValueError(
        f"{reprlib.repr(text)} is not a colour that a board knows. Try a CSS name such as "
        "'tomato', '#ff00aa', 'rgb(255, 0, 170)' or 'hsl(320, 100%, 50%)'."
    )


def _channels(match: re.Match[str]) -> tuple[float, ...]:
    """Red, green, blue and opacity, each from 0 to 1."""
    kind, *parts = match.groups()

    def share(index: int, whole: int) -> float:
        number, unit = parts[2 * index : 2 * index + 2]
        return min(max(float(number) / (100 if unit == "%" else whole), 0), 1)

    opacity = share(3, 1) if parts[6] else 1
    if kind == "rgb":
        return share(0, 255), share(1, 255), share(2, 255), opacity
    return *colorsys.hls_to_rgb(float(parts[0]) % 360 / 360, share(2, 100), share(1, 100)), opacity
