"""Makes a document of many embedded boards smaller, by leaving one copy of their code in it.

An output cannot leave out the code by itself: a tool may drop, move or show alone any of them.
"""

from sparselife.export.pages.page import packed_code, script

_SHARED = '<script type="application/gzip" id="sparselife-code">'


def shrunk(document: str) -> str:
    """`js/hosts/page/holder.ts` hands the code to each frame that lacks it."""
    code, holder = packed_code(), f'<script type="module">{script("holder")}</script>'
    if _SHARED + code in document:
        return document
    first_frame = document.rfind("<iframe", 0, max(document.find(code), 0))
    if first_frame < 0 or _SHARED in document:
        raise ValueError(
            "it holds no embedded board from this version of sparselife. Give the HTML file that "
            "Quarto, nbconvert or Sphinx has just made."
        )
    before, after = document[:first_frame], document[first_frame:].replace(code, "")
    if holder in before:
        after = after.replace(holder, "")
    return f"{before}{_SHARED}{code}</script>{after}"
