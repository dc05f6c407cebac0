"""What people call a pattern: its name in the library, whichever way it is turned."""

from collections.abc import Iterable
from functools import cache

from sparselife.core.rule import Rule
from sparselife.engines.cycles import shape_of
from sparselife.formats.library import library


def name_of(shapes: Iterable[bytes], rule: Rule) -> str | None:
    """The name of the first of these shapes that has one under the rule."""
    names = _names().get(rule, {})
    return next((names[shape] for shape in shapes if shape in names), None)


@cache
def _names() -> dict[Rule, dict[bytes, str]]:
    """One phase of each, in all orientations: every one of these rules is isotropic."""
    names: dict[Rule, dict[bytes, str]] = {}
    for name, pattern in library.items():
        for side in (pattern, pattern.flipped("x")):
            shapes = (shape_of(side.rotated(turns)) for turns in range(4))
            names.setdefault(pattern.rule, {}).update(dict.fromkeys(shapes, name))
    return names
