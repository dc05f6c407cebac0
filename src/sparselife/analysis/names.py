"""What people call a pattern: the library's names, and those of Life's other common ash."""

from collections.abc import Iterable
from functools import cache

from sparselife.core.rule import Rule
from sparselife.engines.cycles import shape_of
from sparselife.formats import apgcode
from sparselife.formats.library import library

COMMON_ASH = {
    "aircraft carrier": "xs6_39c",
    "barge": "xs6_25a4",
    "beehive with tail": "xs10_178kk8",
    "bi-pond": "xs16_g88m996z1221",
    "big S": "xs14_g88b96z123",
    "bipole": "xp2_31ago",
    "block on table": "xs10_32qr",
    "boat-tie": "xs10_g8o652z01",
    "boat with long tail": "xs10_3215ac",
    "canoe": "xs8_312ko",
    "dead spark coil": "xs18_rhe0ehr",
    "elevener": "xs11_g0s453z11",
    "half-bakery": "xs14_g88m952z121",
    "hat": "xs9_4aar",
    "integral sign": "xs9_31ego",
    "long barge": "xs8_25ak8",
    "long boat": "xs7_25ac",
    "long ship": "xs8_35ac",
    "long snake": "xs7_3lo",
    "loop": "xs10_69ar",
    "mango": "xs8_69ic",
    "moose antlers": "xs15_354cgc453",
    "paperclip": "xs14_69bqic",
    "shillelagh": "xs8_3pm",
    "ship": "xs6_356",
    "ship on boat": "xs11_g8o652z11",
    "ship-tie": "xs12_g8o653z11",
    "snake": "xs6_bd",
    "spark coil": "xp2_rhewehr",
    "table on table": "xs12_raar",
    "trans-boat with tail": "xs9_178ko",
    "tub with tail": "xs8_178k8",
    "very long boat": "xs9_25ako",
}


def name_of(shapes: Iterable[bytes], rule: Rule) -> str | None:
    """The name of the first of these shapes that has one under the rule."""
    names = _names().get(rule, {})
    return next((names[shape] for shape in shapes if shape in names), None)


@cache
def _names() -> dict[Rule, dict[bytes, str]]:
    """One phase of each, in all orientations: every one of these rules is isotropic."""
    names: dict[Rule, dict[bytes, str]] = {}
    ash = {name: apgcode.read(code) for name, code in COMMON_ASH.items()}
    for name, pattern in {**ash, **library}.items():
        for side in (pattern, pattern.flipped("x")):
            shapes = (shape_of(side.rotated(turns)) for turns in range(4))
            names.setdefault(pattern.rule, {}).update(dict.fromkeys(shapes, name))
    return names
