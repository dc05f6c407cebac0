"""What every rule notation shares: the data that the page also reads, and the parsers' error.

In these modules a rule is an integer of 512 *entries*: bit `256 * alive + neighbours` is the cell's
next state. A *table* is one half of it.

rule_notation.json holds:

- neighbourhoods: the letter that ends the counts, and the bits of an entry's number that make up
  MAP's index, highest first.
- shapes: for each count, Hensel's letters, each with one of its neighbour bytes.
- names: the rules that have them. The editor's menu leaves out those that are rare.
- unsupported: notations that other programs read, so that an error can say which one it met.
- lookalikes: characters that come with text copied from a page, and what they stand for.
"""

import json
from importlib.resources import files

ENTRIES = range(512)
NOTATION = json.loads(files("sparselife.core").joinpath("rule_notation.json").read_bytes())


class RuleSyntaxError(ValueError):
    """What is wrong with a rule's text, and the index of the character at fault, if one is."""

    def __init__(self, reason: str, index: int | None = None) -> None:
        super().__init__(reason)
        self.index = index
