"""Counts, PMI and learnt scores side by side (section 6.2)."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from book.i18n import _
from book.lib.plots.style import SIGNED, WIDTH, label, picture


@picture
def heat_maps(
    counts: np.ndarray,
    scores: Mapping[str, np.ndarray],
    rows: Sequence[str],
    columns: Sequence[str],
) -> Figure:
    """A table of counts, and beside it each table of scores, under its name.

    The scores share one scale of colours: blue above 0, and orange below.
    """
    peak = max(np.abs(values).max() for values in scores.values())
    panels = [(_("counts"), counts, counts.max(), 0)]
    panels += [(name, values, peak, 1) for name, values in scores.items()]
    figure = Figure(figsize=(WIDTH, 0.8 + 0.36 * len(rows)))
    axes = figure.subplots(1, len(panels), sharey=True)
    for ax, (name, values, reach, digits) in zip(axes, panels):
        ax.imshow(values, cmap=SIGNED, vmin=-reach, vmax=reach, aspect="auto")
        for (i, j), value in np.ndenumerate(values):
            label(ax, j, i, f"{value:z.{digits}f}".replace("-", "−"), fontsize=9)
        ax.set_title(name)
        ax.set_xticks(range(len(columns)), columns)
        ax.set_yticks(range(len(rows)), rows)
        ax.tick_params(length=0, labeltop=True, labelbottom=False)
        ax.spines[:].set_visible(True)
    return figure
