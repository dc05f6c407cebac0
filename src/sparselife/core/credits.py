"""What becomes of a pattern's credits when it is edited. js/core/credits.ts is the twin."""

from sparselife.core.pattern import Pattern


def edited_from(original: Pattern, edited: Pattern) -> Pattern:
    """`edited`, with a comment in place of the name and author of `original`, and its comments.

    The author did not make the new pattern. But the board may be a user's own file, whose notes
    must not be lost.
    """
    by = f", by {original.author}" if original.author else ""
    source = [f"Edited from {original.name or 'a pattern'}{by}."] if original.name or by else []
    return edited.replace(name="", author="", comments=[*source, *original.comments])
