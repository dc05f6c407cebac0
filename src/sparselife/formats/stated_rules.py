"""Rules that a file states in words, in a format that has no field for one."""

import re

from sparselife.core.rule import Rule

_LABELLED = re.compile(r"""rule(?:s|string)?["']?\s*+([:=,;]?)[\s"']*+(\S.*)""", re.IGNORECASE)
_NOTATION = re.compile(
    r"(?:B(?:\d[\w-]*+)?/S|S(?:\d[\w-]*+)?/B|B\d++S)(?:\d[\w-]*+)?(?:/\w++)?(?::\S++)?",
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
