"""Reads a CSS colour into numbers, so that a user's text never reaches a page or a file."""

import reprlib

from tinycss2 import ast, color4, parse_one_component_value  # type: ignore[import-untyped]

# The number that 100% stands for in each function.
_WHOLE = {"rgb": 255, "rgba": 255, "hsl": 100, "hsla": 100}


def read_colour(text: str) -> str:
    """A name, hex digits, rgb() or hsl(), as #RRGGBBAA."""
    try:
        colour = color4.parse_color(_without_percentages(parse_one_component_value(text)))
        if isinstance(colour, color4.Color) and colour.space in ("srgb", "hsl"):
            return "#" + bytes(int(255 * part + 0.5) for part in _channels(colour)).hex().upper()
    except (ValueError, OverflowError):  # As for "color()", or a number of 400 digits.
        pass
    raise ValueError(
        f"{reprlib.repr(text)} is not a colour that a board knows. Try a CSS name such as "
        "'tomato', '#ff00aa', 'rgb(255, 0, 170)' or 'hsl(320, 100%, 50%)'."
    )


def _without_percentages(token: ast.Node) -> ast.Node:
    """CSS lets a colour's three channels mix numbers with percentages, and tinycss2 does not."""
    if isinstance(token, ast.FunctionBlock) and token.lower_name in _WHOLE:
        values = [part for part in token.arguments if part.type not in ("whitespace", "literal")]
        for part in values[:3]:
            if isinstance(part, ast.PercentageToken):
                number = part.value * _WHOLE[token.lower_name] / 100
                token.arguments[token.arguments.index(part)] = ast.NumberToken(
                    0, 0, number, None, ""
                )
    return token


def _channels(colour: color4.Color) -> list[float]:
    """Red, green, blue and opacity, each from 0 to 1."""
    if colour.space == "hsl":  # CSS limits these before it converts them.
        hue, *percentages = colour.to("hsl").coordinates
        limited = (min(max(percentage, 0), 100) for percentage in percentages)
        colour = color4.Color("hsl", (hue, *limited), colour.alpha)
    return [min(max(part, 0), 1) for part in colour.to("srgb")]
