"""Rule text: against the vectors, against bgolly, and Python against the page."""

import base64
import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.golly import golly_evolve, golly_rule_text, needs_bgolly
from support.node import NodeScript, needs_node

from sparselife import Rule, evolve, soup
from sparselife.core.neighbours import SYMMETRIES, orbit
from sparselife.core.rule_names import NAMES

VECTORS = Path(__file__).parents[1] / "vectors"
RULES = json.loads((VECTORS / "rules.json").read_text())
HENSEL = json.loads((VECTORS / "hensel.json").read_text())
LIFE_MAP = RULES[0]["map"]

FORMS = ["counts", "H", "V", "letters", "MAP 64", "MAP 16", "MAP 4"]
SPELLINGS = [
    *(
        (text, "B3/S23")
        for text in (
            *("b3s23", "S23/B3", "s32b3", "B3/23", "3/S23", "23/3", "S23/3", "23/B3", "B3_S23"),
            *(" B3 / S23\n", "B3 S23", "B33/S232", "B3cekainyqjr/S23", "map" + LIFE_MAP[3:]),
            *("Life", "conway", "Conway’s Game of Life", "LifeHistory"),
        )
    ),
    ("Life : t40, 30", "B3/S23:T40,30"),
    ("23/3:P10", "B3/S23:P10,10"),
    (LIFE_MAP + ":T0,6", "B3/S23:T0,6"),
    ("B3/S23:T0,0", "B3/S23"),
    ("B3/S23:T8-11,6", "B3/S23:T8-3,6"),
    ("B3/S23:T8,6-6", "B3/S23:T8,6"),
    ("B3/S23:K8", "B3/S23:K8,8*"),
    ("B3/S23:K8*-3,6", "B3/S23:K8*+1,6"),
    ("B3/S23:K7*+1,6", "B3/S23:K7*,6"),
    ("B3/S23:C8,6", "B3/S23:C8,6"),
    ("B3/S23:S7,7", "B3/S23:S7"),
    ("/2", "B2/S"),
    ("2/", "B/S2"),
    ("/", "B/S"),
    ("day&night", "B3678/S34678"),
    ("HIGH-LIFE", "B36/S23"),
    ("3-4 Life", "B34/S34"),
    ("Conway's Life!", "B3/S23"),
    ("conway ++", "B3/S234c"),
    ("EightLife", "B3/S238"),
    ("HoneyLife", "B38/S238"),
    ("Pedestrian Life", "B38/S23"),
    ("LeapLife", "B2n3/S23-q"),
    ("Mazectric", "B3/S1234"),
    ("Serviettes", "B234/S"),
    ("Persian Rug", "B234/S"),
    ("LongLife", "B345/S5"),
    ("B36/S23History", "B36/S23"),
    ("B2/S34HSuper:T8", "B2/S34H:T8,8"),
    (LIFE_MAP + "History", "B3/S23"),
    ("2×2", "B36/S125"),
    ("B3_S23-a4ei6", "B3/S23-a4ei6"),
    ("12/2−A", "B2-a/S12"),
    ("B2nikec/S12", "B2-a/S12"),
    ("B2a2c/S2-a2a", "B2ac/S2"),
    ("34/2h", "B2/S34H"),
    ("b13s012v", "B13/S012V"),
    ("B/S01234V", "B/S012345678"),
]
REFUSALS = [
    ("B9/S23", "only 8 neighbours ('9' at character 2)"),
    ("B3 / S2 9", "('9' at character 9)"),
    ("B2/S7H", "only 6 neighbours ('7' at character 5)"),
    ("B5/SV", "only 4 neighbours ('5' at character 2)"),
    ("B2z/S", "2 takes only the letters aceikn ('z' at character 3)"),
    ("B2-aX/S", "('X' at character 5)"),
    ("B2a-c/S", "('-' at character 4)"),
    ("B2-/S", "('-' at character 3)"),
    ("B0c/S", "0 takes no letters ('c' at character 3)"),
    ("B2o/S2mH", "take only counts ('o' at character 3)"),
    ("B😀/S", "expected a count of neighbours ('😀' at character 2)"),
    ("B3/S2\x1b", "('\ufffd' at character 6)"),
    ("B3/B2", "one B part and one S part ('B' at character 4)"),
    ("B3/S2/S3", "one B part and one S part ('/' at character 6)"),
    ("B3", "one B part and one S part."),
    (" ", "empty"),
    ("3" * 10_000, "3…' is not a rule: it is far too long"),
    ("/2/3", "Generations"),
    ("B2-a/S/C3", "Generations"),
    ("Brian's Brain", "Generations"),
    ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
    ("W110", "Wolfram"),
    ("WireWorld", "more than two states"),
    ("JvN29", "no rule of that name is known. Try 'B3/S23'"),
    ("banana", "is not a rule: no rule of that name is known. Try 'B3/S23'"),
    (":T40,30", "goes after a rule"),
    ("B3/S23:", "P, T, K, C or S"),
    ("B3/S23:T40x30", "P, T, K, C or S"),
    ("B3/S23:T2000000001,1", "at most"),
    ("B3/S23:K0,6", "endless side"),
    ("B3/S23:T0,6+1", "endless side"),
    ("B3/S23:S7,6", "are the same"),
    ("B3/S23:T8*,6", "only a Klein bottle"),
    ("B3/S23:K8*,6*", "one side only"),
    ("B3/S23:T8+1,6+1", "one side only"),
    ("B3/S23:C8+1,6", "has a shift"),
    ("B3/S23:K8+1,6*", "goes on the side"),
    ("/2/3:T40,30", "Generations"),
    ("HihgLife", "Did you mean 'HighLife'?"),
    ("seed", "Did you mean 'Seeds'?"),
    ("34 Lfe", "Did you mean '34 Life'?"),
    ("day", "Did you mean 'Day & Night'?"),
    *(
        (name, "no rule of that name")
        for name in ("Conway+", "Conway--", "Life*", "#Life", "Super")
    ),
    ("NineLife", "For any other rule, give its B/S text."),
    ("Maple", "no rule of that name is known"),
    ("MAPM5bMa", "86 characters (22 if hexagonal, 6 if von Neumann), not 5"),
    (LIFE_MAP[:-1] + "?", "base64 ('?' at character 89)"),
]


def random_text(form, chance, birth_on_zero):
    """A rule's text in that form, made without the printer under test."""
    if form.startswith("MAP"):
        table = bytearray(chance.randbytes(int(form[4:])))
        table[0] = table[0] % 128 + 128 * birth_on_zero
        return "MAP" + base64.b64encode(table).decode().rstrip("=")

    def group(count):
        letters = [name[1:] for name in HENSEL if name[0] == count and name[1:]]
        if form != "letters" or not letters:
            return count
        some = chance.sample(letters, chance.randint(1, len(letters) - 1))
        return count + chance.choice(["", "-"]) + "".join(some)

    suffix = form if form in ("H", "V") else ""
    counts = {"H": "0123456", "V": "01234", "": "012345678"}[suffix]
    birth, survival = (
        "".join(group(count) for count in part if chance.random() < 0.5)
        for part in (counts[1:], counts)
    )
    return f"B{'0' * birth_on_zero}{birth}/S{survival}{suffix}"


def mangled(text, chance):
    characters = list(text)
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(characters))
        junk = chance.choices("BSbs/_-: 0123489cezHVMAP=,'\n\0\x1c\x85\ufeffİ\u212a٣😀\ud800−", k=2)
        characters[start : start + chance.randint(0, 2)] = junk[: chance.randint(0, 2)]
    return "".join(characters)


def outcome(text):
    try:
        rule = Rule(text)
    except ValueError as error:
        return str(error)
    return [list(bytes(rule)), str(rule), rule.family]


@pytest.mark.parametrize("case", RULES, ids=lambda case: case["text"][:16])
def test_vectors(case):
    for rule in map(Rule, [case["text"], case["map"], bytes.fromhex(case["dead"] + case["live"])]):
        assert (rule.dead.hex(), rule.live.hex()) == (case["dead"], case["live"])
        assert rule.to_map() == case["map"]


def test_each_letter_sets_the_entries_of_its_shape():
    for name, entries in HENSEL.items():
        rule = Rule(f"B{name}/S")
        assert [byte for byte in range(256) if rule[False, byte]] == entries
        assert str(rule) == f"B{name}/S"


@pytest.mark.parametrize(("text", "canonical"), SPELLINGS)
def test_every_spelling_has_one_canonical_text(text, canonical):
    assert str(Rule(text)) == canonical


def test_every_named_rule_knows_its_name():
    assert [Rule(name).name for name in NAMES.values()] == list(NAMES.values())


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=lambda text: ascii(text[:16]))
def test_refusals_name_the_cause_and_the_place(text, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Rule(text)


@given(st.sampled_from(FORMS), st.integers(0, 10**6), st.booleans())
def test_rules_of_every_form_survive_the_round_trip(form, seed, birth_on_zero):
    rule = Rule(random_text(form, random.Random(seed), birth_on_zero))
    assert Rule(str(rule)) == rule
    assert str(rule).startswith("B") or form.startswith("MAP")


@given(st.text("BSbs/0123456789 :-_HVMAPce٣", max_size=12) | st.text())
def test_junk_is_a_rule_or_an_error_that_points_truly(text):
    result = outcome(text)
    if isinstance(result, list):
        assert Rule(result[1]) == Rule(text)
        return
    assert " is not a rule: " in result
    if place := re.search(r"^'(.*)' is not a rule: .* \('(.)' at character (\d+)\)", result):
        assert place[1][int(place[3]) - 1] == place[2]


@needs_bgolly
@pytest.mark.parametrize("birth_on_zero", [False, True])
@pytest.mark.parametrize("form", FORMS)
def test_golly_agrees_on_random_rules(form, birth_on_zero):
    chance = random.Random(form)
    for times in (5, 6, 7, 8):
        text = random_text(form, chance, birth_on_zero)
        rule = Rule(text)
        # Golly starts on a live background where that would last.
        start = soup(10, 10, seed=times).replace(background=rule[False, 0] and rule[True, 255])
        ours = set(evolve(start, times, rule=rule))
        for spelling in {text, str(rule)}:
            assert golly_evolve(set(start), spelling, times) == ours, spelling


@needs_bgolly
@pytest.mark.parametrize("form", ["counts", "H", "V", "letters"])
def test_canonical_text_is_gollys(form):
    chance = random.Random(form)
    for case in range(30 if form == "letters" else 6):
        text = random_text(form, chance, birth_on_zero=case % 2)
        assert str(Rule(text)) == golly_rule_text(text)


@needs_node
def test_the_page_reads_prints_and_refuses_as_python_does():
    chance = random.Random(1)
    texts = [text for text, _ in SPELLINGS + REFUSALS] + [case["text"] for case in RULES]
    texts += NAMES.values()
    texts += [random_text(form, chance, case % 2) for form in FORMS for case in range(20)]
    texts += [mangled(text, chance) for text in texts for _ in range(8)]
    source = """
        import { familyOf, parseRule, ruleText } from "./core/rule-text";
        function outcome(text: string) {
          try {
            const rule = parseRule(text);
            return [[...rule.bytes], ruleText(rule), familyOf(rule)];
          } catch (error) {
            return error.message;
          }
        }
        export default (texts: string[]) => texts.map(outcome);
    """
    with NodeScript(source) as page:
        for text, theirs in zip(texts, page(texts), strict=True):
            assert theirs == outcome(text), ascii(text)


@needs_node
def test_the_page_has_the_same_shapes_orbits_and_names():
    source = """
        import { RULE_NAMES } from "./core/rule-names";
        import { orbit, SHAPES } from "./core/rule-shapes";
        const orbits = (symmetry) => Array.from({ length: 256 }, (_, n) => orbit(n, symmetry));
        export default (symmetries) => [SHAPES, symmetries.map(orbits), RULE_NAMES];
    """
    with NodeScript(source) as page:
        shapes, orbits, names = page(list(SYMMETRIES))
    assert shapes == [
        {"name": name, "count": int(name[0]), "entries": entries}
        for name, entries in HENSEL.items()
    ]
    assert orbits == [[orbit(byte, symmetry) for byte in range(256)] for symmetry in SYMMETRIES]
    assert names == [{"name": name, "text": text} for text, name in NAMES.items()]
