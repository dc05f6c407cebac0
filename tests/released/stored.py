"""Stores what a user could, with the imported sparselife, and says what each item holds."""

import json
from pathlib import Path

import sparselife as sl

# Pages are served at this address, since a draft belongs to its page's path.
SITE = "http://localhost/course/"
VIEW = {"center": (0, 0), "zoom": 20, "height": 240}
L = [(0, 0), (0, 1), (1, 0), (2, 0)]

PATTERNS = {
    "notes": "sl.Pattern(sl.Pattern('glider').moved(-70, 9), generation=12, name='Café ☕', "
    "author='Zoë', comments=['One line', '', 'Another'])",
    "grid": "sl.Pattern('glider', rule='B3/S23:K12*,9').moved(2, 1)",
    "letters": "sl.Pattern('block', rule='B3/S2-i34q')",
    "map": "sl.Pattern('block', rule=sl.Rule('Life').with_entry(False, 129, True))",
    "live-background": "sl.Pattern('block', rule='AntiLife', background=True)",
    "dead-background": "sl.Pattern('block', rule='AntiLife')",
    "odd-background": "sl.Pattern('block', background=True)",
    "far": "sl.Pattern('block').moved(2**40, -2**40)",
}
EXTENSIONS_WITH_RULE = [".rle", ".mc", ".lif"]
EXTENSIONS = [*EXTENSIONS_WITH_RULE, ".life", ".cells", ".apg"]
RULES = ["B3/S23", "B2-a/S12", "B2/S34H", "B2/S013V", "B0/S8"]
JOURNALS = {
    "search.jsonl": "sl.search(120, size=3, seed=5, **options)",
    "survey.jsonl": "sl.survey(['Life', 'HighLife'], soups=2, seed=5, **options)",
}


def as_json(value):
    return json.loads(json.dumps(value, default=list))


def contents(pattern):
    names = ("generation", "background", "name", "author", "comments")
    fields = {name: getattr(pattern, name) for name in names}
    return as_json({"cells": list(pattern), "rule": pattern.rule.to_map(), **fields})


def results(call, **options):
    job = eval(call, {"sl": sl, "options": options})
    return as_json({"rows": job.rows(), "lifespans": getattr(job, "lifespans", None)})


def serve(page, folder):
    """Give the browser `folder`'s files at SITE."""
    page.route(f"{SITE}*", lambda route: route.fulfill(path=folder / Path(route.request.url).name))


def document(*embeds):
    return f'<!doctype html><meta charset="utf-8"><body>{"".join(embeds)}'


def store(folder, version):
    """Write the items into `folder`, and return what they hold, by kind."""
    sl.Life(L, **VIEW).save(folder / "board.html")
    held = {
        "library": {name: sl.library[name].population for name in sl.library},
        "rules": {bytes(sl.Rule(text)).hex(): text for text in RULES},
        "files": dict(_pattern_files(folder, version)),
    }
    if version == "0.1.0":  # It stores nothing else.
        return held
    from released import stored_in_browser

    held["journals"] = {
        name: {"call": call, **results(call, journal=folder / name)}
        for name, call in JOURNALS.items()
    }
    return held | {"kept files": dict(_kept_files(folder))} | stored_in_browser.store(folder)


def _pattern_files(folder, version):
    """What the release itself reads from each file, which is all that the format can hold."""
    extensions = EXTENSIONS if version == "0.1.0" else [*EXTENSIONS, ".csv"]
    for name, expression in PATTERNS.items():
        endings = EXTENSIONS_WITH_RULE
        if name == "notes":
            endings = [extension + gzip for extension in extensions for gzip in ("", ".gz")]
        for ending in endings:
            path = folder / f"{name}{ending}"
            eval(expression).save(path)
            yield path.name, contents(sl.read(path))


def _kept_files(folder):
    for name in "kept.rle", "kept.mc":
        life = sl.Life(sl.Pattern("glider", name="Homework"), "B36/S23:T40,30", keep=folder / name)
        life.step(4)
        life.toggle(-9, 7)
        assert sl.Life(keep=folder / name).cells == life.cells
        yield name, contents(sl.read(folder / name))
