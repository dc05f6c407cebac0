"""Which finds a gallery shows, in what order and with what words. `export` lays them out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sparselife.analysis.census import kind_and_period
from sparselife.analysis.soups.recipe import Recipe
from sparselife.analysis.soups.totals import Totals
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule, in_short

MAX_CARDS = 200

_MAX_UNSETTLED_CARDS = 5
# A page has room for this many cells of soups, so it has fewer cards if they are large.
_MAX_SOUP_CELLS = 400_000
_KINDS = ["spaceship", "oscillator", "still life"]


@dataclass(frozen=True)
class Card:
    lines: tuple[str, str, str]
    code: str | None
    """Of the object that is shown. With none, the soup is."""
    soup: Pattern


@dataclass(frozen=True)
class Gallery:
    heading: str
    cards: list[Card]
    total: int
    """How many cards there would be with no limit."""


def of_search(heading: str, recipe: Recipe, totals: Totals) -> Gallery:
    """A card for each sort of object, rarest first, and for the first unsettled soups."""
    finds = []
    for find in totals.finds.values():
        code, name, speed = find.sort
        kind, period = kind_and_period(code)
        words = name or code, speed or _behaviour(code)
        finds.append((find.count, _KINDS.index(kind), -period, find.soups[0], code, words))
    for number in totals.unsettled(_MAX_UNSETTLED_CARDS):
        words = "unsettled", "grows, or lasts long"
        finds.append((totals.unsettled_count, -1, 0, number, "", words))
    room = min(_MAX_SOUP_CELLS // (len(recipe.keys(0)) + 1), MAX_CARDS)
    cards = [
        Card((*words, f"{count:,} found · soup {soup}"), code, recipe.pattern(soup, totals.rule))
        for count, _, _, soup, code, words in sorted(finds)[:room]
    ]
    return Gallery(heading, cards, len(finds))


def of_survey(heading: str, recipe: Recipe, rows: Sequence[dict[str, Any]]) -> Gallery:
    """A card for each rule. Spaceships are rarer than oscillators, and those than no find."""
    rules_with = Counter(code for row in rows for code in row["examples"])

    def rank(row: dict[str, Any]) -> tuple[int, int, str]:
        for order, codes in enumerate((row["spaceships"], row["oscillators"])):
            if codes:
                rarest = min(reversed(codes), key=rules_with.__getitem__)
                return order, rules_with[rarest], rarest
        return 2 + ["settles", "dies", "grows"].index(row["behaviour"]), 0, ""

    ranks = list(map(rank, rows))
    cards = []
    for index in sorted(range(len(rows)), key=lambda index: ranks[index][:2])[:MAX_CARDS]:
        row, code = rows[index], ranks[index][2]
        fate, soups = row["behaviour"], row["dies"] + row["settles"] + row["grows"]
        found = _behaviour(code) if code else "no find"
        rule = Rule(row["rule"])
        lines = in_short(rule), found, f"{fate} in {row[fate]:,} of {soups:,}"
        cards.append(Card(lines, code, recipe.pattern(row["examples"].get(code, 0), rule)))
    return Gallery(heading, cards, len(rows))


def _behaviour(code: str) -> str:
    kind, period = kind_and_period(code)
    return kind if kind == "still life" else f"{kind}, period {period:,}"
