"""Real files from LifeWiki, against the figures that bgolly gives for them."""

import csv
import re
from pathlib import Path

import pytest
from support.corpus import CORPUS, corpus_files, needs_corpus

import sparselife as sl

pytestmark = needs_corpus

UNSUPPORTED_RULES = {
    rb"/2/3": "Generations",
}


def expected_refusal(content):
    for rule, cause in UNSUPPORTED_RULES.items():
        if re.search(rb"(?m)^x.*rule = " + rule, content):
            return cause
    return None


def test_every_file_gives_gollys_figures_or_is_refused_for_its_rule():
    with Path(CORPUS, "lifewiki.tsv").open() as table:
        _, *rows = csv.reader(table, delimiter="\t")
    files = corpus_files()
    assert len(files) == len(rows) > 0

    for name, *figures in rows:
        if cause := expected_refusal(files[name]):
            with pytest.raises(ValueError, match=cause):
                sl.parse(files[name])
            continue
        pattern = sl.parse(files[name])
        later = sl.evolve(pattern, 100)
        x_min, y_min, x_max, y_max = later.bounds or (1, 1, 0, 0)
        ours = [pattern.population, later.population, x_max - x_min + 1, y_max - y_min + 1]
        assert ours == list(map(int, figures)), name
        assert sl.parse(pattern.to_text()) == pattern, name
