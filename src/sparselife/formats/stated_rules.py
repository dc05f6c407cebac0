"""Rules that a file states in words, in a format that has no field for one."""

import re

from sparselife.core.rule import LIFE, Rule
from sparselife.core.rule_names import NAMES

_LABELLED = re.compile(r"""rule(?:s|string)?["']?\s*+([:=,;]?)[\s"']*+(\S.*)""", re.IGNORECASE)
_NOTATION = re.compile(
    r"(?:B(?:\d[\w-]*+)?/S|S(?:\d[\w-]*+)?/B|B\d++S)(?:\d[\w-]*+)?(?:/\w++)?(?::\S++)?",
    re.IGNORECASE,
)
_NOTATION_IN_TITLE = re.compile(r"\bB\d[\w-]*+/S[\w-]*+(?::\S++)?", re.IGNORECASE)
# Other names, such as Maze and Replicator, are also what people call patterns.
_PLAIN_NAMES = [name for name in NAMES.values() if re.search(".Life|Life.|tlife|Night", name)]
_IN_TITLE = re.compile(
    rf"{_NOTATION_IN_TITLE.pattern}|\b(?:{'|'.join(map(re.escape, _PLAIN_NAMES))})\b(?!:[PTKCS]\d)",
    re.IGNORECASE,
)


def rule_in_comment(words: str) -> str | None:
    """The rule's text, if the words are such as "Rule: HighLife", or only a rule's notation."""
    words = words.strip(" \t,;\"'")
    if _NOTATION.fullmatch(words):
        return words
    labelled = _LABELLED.fullmatch(words)
    # What has a rule's form counts even if it is no rule of ours, so that it is refused.
    if labelled and (is_rule(labelled[2]) or re.fullmatch(r"\S*\d/\S*|R\d+,C\d\S*", labelled[2])):
        return labelled[2]
    return None


def is_rule(text: str) -> bool:
    try:
        Rule(text)
    except ValueError:
        return False
    return True


def rule_in_line(words: str) -> str | None:
    """The same for a line that is no comment, where whatever follows "Rule:" must be a rule."""
    if "/" not in words and not re.match(r"""["']?(?:rule|[bs]\d)""", words, re.IGNORECASE):
        return None
    bare = words.strip(" \t,;\"'")
    labelled = _LABELLED.fullmatch(bare)
    if labelled and labelled[1] in (":", "="):
        return labelled[2]
    return bare if re.fullmatch(r"(?=.*[2-8])[0-8]*/[0-8]*", bare) else rule_in_comment(bare)


def rule_in_title(words: str) -> str | None:
    """The rule in a title such as "A replicator in HighLife". If that is in doubt, it raises."""
    bare = words.strip(" \t,;\"'.:")
    if found := _IN_TITLE.search(bare):
        return found[0].rstrip(").,")
    if re.match(r"(?:birth|born|surviv\w+)\W+\d", bare, re.IGNORECASE):
        raise ValueError(f"{bare[:60]!r} is part of a rule. Write one line, as 'Rule: B3/S23'.")
    if is_rule(bare) and Rule(bare) != LIFE:
        if bare.startswith("MAP") or ":" in bare:
            return bare
        raise ValueError(
            f"{bare[:60]!r} could be a title or the rule {Rule(bare)}. "
            "Start the line with 'Rule: ' or with '# '."
        )
    return None


def notation_in(words: str) -> str | None:
    """The rule in a line that gives one by its label or its notation, and not only by a name."""
    found = _NOTATION_IN_TITLE.search(words)
    return rule_in_line(words) or (found[0].rstrip(").,") if found else None)
