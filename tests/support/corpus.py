"""Real files from LifeWiki.

SPARSELIFE_CORPUS names a folder with lifewiki.tar.xz and lifewiki.tsv. The files belong to their
authors, so they are not in this repository.
"""

import os
import tarfile
from pathlib import Path, PurePosixPath

import pytest

CORPUS = os.environ.get("SPARSELIFE_CORPUS")
needs_corpus = pytest.mark.skipif(
    not CORPUS, reason="SPARSELIFE_CORPUS does not name a folder of LifeWiki pattern files"
)


def corpus_files():
    """Each file's content, by its name."""
    with tarfile.open(Path(CORPUS, "lifewiki.tar.xz")) as archive:
        return {
            PurePosixPath(member.name).name: archive.extractfile(member).read()
            for member in archive
            if member.isfile()
        }
