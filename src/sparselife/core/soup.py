"""Random patterns."""

import numpy as np

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import MAX_DENSE_AREA, Pattern

_BATCH = 2**20


def soup(width: int, height: int, density: float = 0.5, seed: int | None = None) -> Pattern:
    """A rectangle centred on the origin, each cell of it alive with the probability `density`."""
    width, height = checks.natural(width, "width"), checks.natural(height, "height")
    density = checks.probability(density, "density")
    random = checks.seeded(seed)
    area = width * height
    if area > MAX_DENSE_AREA:
        raise LimitError(
            f"A soup of {width:,} × {height:,} is past the limit of {MAX_DENSE_AREA:,} cells."
        )
    checks.require_listable(round(area * density))
    if not area:
        return Pattern()
    live = [
        start + np.flatnonzero(random.random(min(_BATCH, area - start)) < density)
        for start in range(0, area, _BATCH)
    ]
    rows, columns = np.divmod(np.concatenate(live), width)
    return Pattern(np.column_stack((columns - width // 2, height // 2 - rows)))
