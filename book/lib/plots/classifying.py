"""Pictures of a classifier: its layers, and its mistakes."""

from collections.abc import Sequence

import numpy as np
from matplotlib.colors import LinearSegmentedColormap, PowerNorm
from matplotlib.figure import Figure

from book.i18n import _
from book.lib.plots.diagrams import _arrow, _box, _cells
from book.lib.plots.style import (
    BLUE,
    GREEN,
    GREY,
    INK,
    ORANGE,
    WIDTH,
    canvas,
    label,
    picture,
)

_LEAST_PRINTED = 2  # per cent: a smaller share in a confusion matrix gets no number
_DARK = 55  # per cent: above this, a cell is too dark for dark text


@picture
def averaging_network(words: Sequence[str], group: str) -> Figure:
    """A post's words, their vectors, the mean, a hidden layer and the scores."""
    figure, ax = canvas(74, 5 * len(words) + 6, unit=0.1)
    middle = 2.5 * len(words)
    for word, y in zip(words, 2.5 + 5 * np.arange(len(words))):
        _box(ax, (4, y), (8, 3.2), GREY, word)
        _arrow(ax, (8, y), (12, y), BLUE)
        _cells(ax, (16, y), 1, 4, BLUE)
        _arrow(ax, (20, y), (25, middle + (y - middle) / 8), GREY)
    _cells(ax, (29, middle), 1, 4, BLUE)
    for left, right, name, rows in (
        (33, 43, _("linear,\nReLU"), 4),
        (45, 55, _("linear"), 7),
    ):
        _arrow(ax, (left, middle), (right, middle), ORANGE)
        label(ax, (left + right) / 2, middle - 1, name, va="bottom", color=ORANGE)
        _cells(ax, (right + 1, middle), rows, 1, ORANGE)
    _arrow(ax, (57, middle), (64, middle), GREEN)
    _box(ax, (69, middle), (10, 3.2), GREEN, group)
    captions = {
        4: _("a post's\nwords"),
        16: _("their rows\nof $W_\\mathrm{in}$"),
        29: _("their mean $h$\n$D$ numbers"),
        44: _("hidden layer\n$D$ numbers"),
        56: _("scores $z$\n$C$ numbers"),
        69: _("the highest\nscore's group"),
    }
    for x, text in captions.items():
        label(ax, x, 2 * middle + 1.5, text, va="top", parse_math=True, fontsize=9.5)
    return figure


@picture
def confusion(counts: np.ndarray, names: Sequence[str], title: str) -> Figure:
    """Where the texts of each true label (a row) went, in per cent of the row."""
    shares = 100 * counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    side = min(WIDTH, 2.5 + 0.25 * len(names))
    figure = Figure(figsize=(side, side))
    ax = figure.add_subplot(xlabel=_("predicted"), ylabel=_("true"), title=title)
    blues = LinearSegmentedColormap.from_list("blues", ["white", BLUE])
    ax.imshow(shares, cmap=blues, norm=PowerNorm(0.6, 0, 100))
    for (i, j), share in np.ndenumerate(shares):
        if share >= _LEAST_PRINTED:
            colour = "white" if share > _DARK else INK
            label(ax, j, i, f"{share:.0f}", fontsize=8, color=colour)
    ticks = range(len(names))
    ax.set_xticks(ticks, names, rotation=45, ha="right", rotation_mode="anchor")
    ax.set_yticks(ticks, names)
    ax.tick_params(labelsize=8.5)
    return figure
