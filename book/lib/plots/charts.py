"""Charts of measurements. A series is given as {its label: its values}."""

from collections.abc import Mapping, Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, StrMethodFormatter
from numpy.typing import ArrayLike

from book.lib.plots.style import GREY, INK, WIDTH, picture

Series = Mapping[str, ArrayLike]

_MARKERS = "os^Dv"  # circle, square, triangle, diamond, triangle pointing down
_FEW_POINTS = 12  # up to this many, each point gets a marker and a tick
_BAR_SPACE = 0.8  # the share of a row that its bars fill


@picture
def lines(
    x: ArrayLike, series: Series, xlabel: str, ylabel: str, log: str = ""
) -> Figure:
    """A line for each series. `log` names the logarithmic axes: "x", "y" or "xy"."""
    figure, ax = _chart(xlabel, ylabel)
    few = np.size(x) <= _FEW_POINTS
    for (name, y), marker in zip(series.items(), cycle(_MARKERS)):
        if np.ndim(y) == 0:  # one number is a level to compare the lines with
            ax.plot(x, np.full(np.size(x), y), "--", color=GREY, label=name)
        else:
            ax.plot(x, y, marker=marker if few else "", markersize=5, label=name)
    for name, axis, set_scale in (
        ("x", ax.xaxis, ax.set_xscale),
        ("y", ax.yaxis, ax.set_yscale),
    ):
        if name in log:
            set_scale("log")
            axis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))
            axis.set_minor_formatter(NullFormatter())
    if few:
        ax.set_xticks(np.asarray(x))
        ax.set_xticks([], minor=True)
    if len(series) > 1:
        ax.legend()
    return figure


@picture
def bars(labels: Sequence[str], series: Series, xlabel: str) -> Figure:
    """For each label, a horizontal bar from each series, with its value."""
    n = len(series)
    figure, ax = _chart(xlabel, "", height=1 + len(labels) * (0.1 + 0.2 * n))
    rows = np.arange(len(labels))
    thickness = _BAR_SPACE / n
    for i, (name, values) in enumerate(series.items()):
        offset = (i - (n - 1) / 2) * thickness  # centres the n bars on their row
        drawn = ax.barh(rows + offset, values, thickness, label=name)
        ax.bar_label(drawn, fmt="{:z.2f}", padding=3, fontsize=9)
    ax.set_yticks(rows, labels)
    ax.invert_yaxis()
    ax.margins(x=0.1)
    ax.grid(False, axis="y")
    if n > 1:
        figure.legend(loc="outside upper center", ncols=n)
    return figure


@picture
def scatters(
    x: ArrayLike, series: Series, xlabel: str, ylabel: str, diagonal: bool = False
) -> Figure:
    """A panel of dots for each series. `diagonal` adds the line y = x."""
    figure = Figure(figsize=(min(WIDTH, 4.6 * len(series)), 3.2))
    axes = figure.subplots(1, len(series), sharey=True, squeeze=False)[0]
    for ax, (name, y) in zip(axes, series.items()):
        ax.scatter(x, y, s=7, alpha=0.35, linewidths=0)
        ax.set(title=name, xlabel=xlabel)
        ax.grid(True)
        if diagonal:
            ends = np.percentile(np.asarray(x), [0, 100])
            ax.plot(ends, ends, color=INK, linewidth=0.8)
    axes[0].set_ylabel(ylabel)
    return figure


def _chart(xlabel: str, ylabel: str, height: float = 3.2) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(6.4, height))
    ax = figure.add_subplot(xlabel=xlabel, ylabel=ylabel)
    ax.grid(True)
    return figure, ax
