"""Answers a page that asks what its pattern is. js/ui/overlays/analysis.ts shows the answer."""

from dataclasses import replace
from typing import Any

from sparselife.analysis.census import census, counted, label_of
from sparselife.analysis.edges import off_the_grid
from sparselife.analysis.identify import identify
from sparselife.analysis.identity import Identity, behaviour_of
from sparselife.board.marks import MAX_HIGHLIGHTS
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern

_MAX_ROWS, _MAX_DRAWN_CELLS, _MAX_CODE_LENGTH = 100, 400, 400
_TOO_LARGE = "That is too much to do here. Select a part, or call sl.{call} with a larger budget."
_GROWS = {
    "gun": "It stays where it is, and grows by what it sends out.",
    "puffer": "It moves, and grows by what it leaves behind.",
    "quadratic": "Its population grows with the square of the time.",
}

Row = dict[str, object]
Findings = tuple[list[Row], list[str]]


def answer(question: dict[str, Any], pattern: Pattern) -> dict[str, Any]:
    kind = question.get("kind")
    if kind not in ("identify", "census"):
        raise ValueError("Python does not know that question.")
    # The page says what it has selected, since the trait's message may be held up.
    if (selection := question.get("selection")) is not None:
        pattern = pattern.cropped(checks.bounds(selection))
    rows, notes = _identify(pattern) if kind == "identify" else _census(pattern)
    return {"generation": pattern.generation, "rows": rows, "notes": notes}


def _identify(pattern: Pattern) -> Findings:
    identity = identify(pattern)
    reached = f"generation {identity.pattern.generation:,}"
    if identity.growth:
        title = identity.name or behaviour_of(identity)[0]
        row = _row(title[0].upper() + title[1:], replace(identity, pattern=pattern))
        return [row], [_GROWS[identity.growth]]
    named = f"This is the library’s “{identity.name}”. " if identity.name else ""
    if identity.flies_apart:
        rows, notes = _census(identity.pattern)
        verdict = f"{named}It never repeats: by {reached} it is objects that fly apart."
        return rows, [verdict, *notes]
    if identity.kind == "unknown":
        if identity.pattern.generation == pattern.generation:
            return [], [_TOO_LARGE.format(call="identify")]
        return [], [
            f"{named}It does not repeat by {reached}, where the search stopped.",
            "It may grow, settle later, or be objects that fly apart, which Census can count.",
        ]
    if identity.kind == "empty":
        return [], [
            f"Nothing is left at {reached}."
            if pattern and identity.after
            else "There are no cells."
        ]
    title = identity.name or identity.kind
    notes = [f"At {reached} it has become:"] if identity.after else []
    return [_row(title[0].upper() + title[1:], identity) | _measures(identity)], notes


def _measures(identity: Identity) -> Row:
    """Those that LifeWiki gives: none for a still life, and only the heat for a spaceship."""
    if not identity.heat:
        return {}
    rotor, stator, heat = identity.rotor, identity.stator, f"{identity.heat:,.2f}"
    measures = [("Heat", heat.rstrip("0").rstrip("."))]
    if rotor is None or stator is None:
        return {"measures": measures}
    is_marked = rotor.population <= MAX_HIGHLIGHTS
    measures += [
        ("Volatility", f"{identity.volatility:.2f}"),
        ("Rotor", counted(rotor.population, "cell") + ("" if is_marked else ", too many to mark")),
        ("Stator", counted(stator.population, "cell")),
    ]
    return {"measures": measures, "rotor": list(rotor) if is_marked else []}


def _census(pattern: Pattern) -> Findings:
    try:
        result = census(pattern)
    except LimitError:
        return [], [_TOO_LARGE.format(call="census")]
    examples = {label_of(each): each for each in reversed(result.objects)}
    rows = []
    for label, count in list(result.items())[:_MAX_ROWS]:
        example = examples[label]
        title = counted(count, example.name or f"unnamed {example.kind}")
        rows.append(_row(title, example))
    notes = []
    if result.unsettled:
        cells = counted(result.unsettled.population, "cell")
        notes.append(f"Not settled: {cells} left uncounted.")
    elif not result.settled:
        notes.append("Not settled: a collision may lie ahead.")
    else:
        total = counted(len(result.objects), "object")
        notes.append(f"Settled into {total}." if rows else "There are no cells.")
    if len(result) > len(rows):
        notes.append(f"These are the commonest {len(rows)} of {len(result):,} sorts.")
    return rows, notes


def _row(title: str, identity: Identity) -> Row:
    pattern, code = identity.pattern, identity.apgcode
    # The title of an object with no name is its kind.
    words = behaviour_of(identity)[0 if identity.name else 1 :]
    is_drawn = pattern.population <= _MAX_DRAWN_CELLS
    return {
        "title": title,
        "detail": ", ".join(words or [counted(pattern.population, "cell")]),
        "apgcode": code if code and len(code) <= _MAX_CODE_LENGTH else None,
        "cells": list(off_the_grid(pattern)) if is_drawn else [],
    }
