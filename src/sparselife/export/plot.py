"""`Pattern.plot`. Nothing else in the package uses matplotlib, which is not a dependency."""

from typing import Any

import numpy as np

from sparselife.core.pattern import Pattern
from sparselife.engines.density import block_counts

# A larger pattern is drawn in squares of several cells, since a figure has about this many pixels.
_MAX_SQUARES = 512
# The faintest that a square with a member may be, so that a lone glider still shows.
_LEAST_OPACITY = 0.6


def plot(pattern: Pattern, ax: Any) -> Any:
    try:
        from matplotlib import axes, colors, rcParams
    except ImportError:
        raise ImportError("plot needs matplotlib: pip install matplotlib") from None
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.gca()
    elif not isinstance(ax, axes.Axes):
        raise TypeError(f"ax must be one matplotlib Axes, not a {type(ax).__name__}.")

    x_min, y_min, x_max, y_max = pattern.bounds or (0, 0, 0, 0)
    shift = (max(x_max - x_min, y_max - y_min) // _MAX_SQUARES).bit_length()
    # With a margin of one square, in which a live background shows.
    left, bottom = (x_min >> shift) - 1, (y_min >> shift) - 1
    right, top = (x_max >> shift) + 2, (y_max >> shift) + 2
    density = block_counts(pattern, left, bottom, right - left, top - bottom, shift) / 4.0**shift
    opacity = np.where(density > 0, _LEAST_OPACITY + (1 - _LEAST_OPACITY) * density, 0)
    image = np.empty((*density.shape, 4), np.float32)
    image[..., :3] = colors.to_rgb(rcParams["text.color"])
    image[..., 3] = (1 - opacity if pattern.background else opacity).clip(0, 1)

    extent = tuple(edge << shift for edge in (left, right, bottom, top))
    ax.imshow(image, extent=extent, origin="lower", aspect="equal")
    # imshow fits the view to its own image, which would hide what the axes held before.
    ax.autoscale_view()
    ax.locator_params(integer=True)
    return ax
