"""The pattern collection that comes with Golly, in the folder SPARSELIFE_GOLLY_PATTERNS."""

import gzip
import re

import pytest
from support.golly import PATTERNS, golly_figures, needs_bgolly, needs_patterns

import sparselife as sl

pytestmark = [
    needs_bgolly,
    needs_patterns,
]

REFUSED_KINDS = {".mcl": "MCell", ".zip": "zip", ".lua": "Golly script"}
OUR_RULES = r"(?i)[bs]\d[-\w]*([/_][bs][-\w]*)?(:.*)?|LifeHistory:.*"


def test_every_file_matches_golly_or_is_refused_by_name():
    compared = 0
    for path in sorted(PATTERNS.rglob("*.*")):
        content = path.read_bytes()
        if content.startswith(b"\x1f\x8b"):  # Not every .gz there is compressed.
            content = gzip.decompress(content)
        named = re.search(r"(?m)^(?:x.*rule *=|#R) *(\S+)", content.decode("latin-1"))
        rule = named[1] if named else "B3/S23"
        refusal = REFUSED_KINDS.get(path.suffix)
        if not refusal and not re.fullmatch(OUR_RULES, rule):
            refusal = (
                re.escape(rule[:20]) + ".* is not a rule: .*(Generations|Larger|Wolf|tables|states)"
            )
        if refusal:
            with pytest.raises(ValueError, match=refusal):
                sl.read(path)
            continue
        if rule.startswith("LifeHistory"):  # bgolly would count the markings.
            head, _, body = content.rpartition(b"LifeHistory:")
            grid, _, runs = body.partition(b"\n")
            flat = runs.translate(bytes.maketrans(b"ACEBD.", b"ooobbb"))
            content = head + b"B3/S23:" + grid + b"\n" + flat
        later = sl.evolve(path, 2)
        algorithm = "HashLife" if ".mc" in path.suffixes else "QuickLife"
        assert (later.population, later.bounds) == golly_figures(content, 2, algorithm), path
        compared += 1
    assert compared > 150
