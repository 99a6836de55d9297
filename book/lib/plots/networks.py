"""Figures of small networks and how they learn (the primer and chapter 3)."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise, product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Circle
from numpy.typing import ArrayLike

from book.i18n import _
from book.lib.plots.style import (
    BLUE,
    FAINT,
    GREEN,
    GREY,
    INK,
    ORANGE,
    RED,
    WIDTH,
    canvas,
    label,
    picture,
)

Point = tuple[float, float]
Curve = Callable[[np.ndarray], np.ndarray]


@picture
def one_unit(inputs: Sequence[float], weights: Sequence[float], bias: float) -> Figure:
    """A unit with a ReLU, and the numbers that pass through it."""
    middle = 3.5 * len(inputs)
    figure, ax = canvas(62, 2 * middle + 4, unit=0.1)
    total = float(np.dot(inputs, weights)) + bias
    for row, (value, weight) in enumerate(zip(inputs, weights)):
        y = 7 * row + 3.5
        _node(ax, (4, y), BLUE, _number(value))
        _arrow(ax, (6.6, y), (25.4, middle + (y - middle) / 6), GREY)
        label(ax, 12, y + (middle - y) / 4 - 1.8, f"× {_number(weight)}", color=ORANGE)
    _node(ax, (28, middle), GREY, _number(total))
    _arrow(ax, (28, middle - 7), (28, middle - 2.6), GREY)
    label(ax, 28, middle - 8, _("bias term {0}", _number(bias)), color=ORANGE)
    _arrow(ax, (30.6, middle), (53.4, middle), GREY)
    label(ax, 42, middle - 1.8, "ReLU")
    _node(ax, (56, middle), GREEN, _number(max(0, total)))
    captions = {
        4: _("inputs"),
        14: _("weights"),
        28: _("sum"),
        42: _("activation\nfunction"),
    }
    for x, text in (captions | {56: _("output")}).items():
        label(ax, x, 2 * middle + 1, text, va="top")
    return figure


@picture
def layers(sizes: Mapping[str, int]) -> Figure:
    """Named columns of circles, each joined to every circle of the next column."""
    height = 6 * max(sizes.values())
    figure, ax = canvas(22 * len(sizes), height + 4, unit=0.08)
    colours = [BLUE, *[ORANGE] * (len(sizes) - 2), GREEN]
    columns = []
    for column, (name, size) in enumerate(sizes.items()):
        x, top = 22 * column + 11, height / 2 - 3 * (size - 1)
        columns.append([(x, top + 6 * row) for row in range(size)])
        for point in columns[-1]:
            _node(ax, point, colours[column])
        label(ax, x, height + 1, name, va="top")
    for left, right in pairwise(columns):
        for (x0, y0), (x1, y1) in product(left, right):
            ax.plot([x0 + 2.5, x1 - 2.5], [y0, y1], color=GREY, linewidth=0.8)
    return figure


@picture
def slopes(loss: Curve, span: Point, slope_at: Mapping[float, float]) -> Figure:
    """The loss against one weight, with a straight line of each given slope."""
    figure = Figure(figsize=(6.4, 3.2))
    ax = figure.add_subplot(ylabel=_("loss J"))
    _loss_curve(ax, loss, span)
    for weight, slope in slope_at.items():
        height = float(loss(np.array(weight)))
        reach = np.array([-0.1, 0.1]) * (span[1] - span[0])
        ax.plot(weight + reach, height + slope * reach, color=RED, linewidth=2)
        ax.plot(weight, height, "o", color=RED)
        ax.annotate(
            _("slope {0}", _number(slope)),
            (weight, height),
            xytext=(-36 * np.sign(slope), 10),  # inside the valley
            textcoords="offset points",
            ha="center",
            color=RED,
        )
    return figure


@picture
def descents(loss: Curve, span: Point, paths: Mapping[str, Sequence[float]]) -> Figure:
    """A panel for each path: the steps that one weight takes on its loss curve."""
    figure = Figure(figsize=(WIDTH, 2.8))
    axes = figure.subplots(1, len(paths), sharey=True, squeeze=False)[0]
    for ax, (title, path) in zip(axes, paths.items()):
        _loss_curve(ax, loss, span)
        points = list(zip(path, loss(np.array(path))))
        ax.plot(*zip(*points), "o-", color=RED, markersize=4, linewidth=1)
        ax.plot(*points[0], "o", color=INK)
        ax.annotate(
            _("start"), points[0], (-3, -13), textcoords="offset points", ha="right"
        )
        ax.set_title(title)
    axes[0].set_ylabel(_("loss J"))
    return figure


@picture
def chain(values: Sequence[str], steps: Sequence[str], rates: Sequence[str]) -> Figure:
    """Values joined by steps forward, with each step's derivative on the way back."""
    figure, ax = canvas(16 * len(values) - 6, 17, unit=0.1)
    for i, text in enumerate(values):
        box = {"boxstyle": "round,pad=0.5", "fc": to_rgba(BLUE, 0.16), "ec": BLUE}
        label(ax, 16 * i + 5, 8.5, text, bbox=box, parse_math=True)
    for i, (step, rate) in enumerate(zip(steps, rates)):
        left, right = 16 * i + 9.5, 16 * i + 16.5
        _arrow(ax, (left, 7.5), (right, 7.5), BLUE)
        label(ax, left + 3.5, 4.8, step, color=BLUE, parse_math=True)
        _arrow(ax, (right, 9.5), (left, 9.5), RED)
        label(ax, left + 3.5, 12.2, rate, color=RED, parse_math=True)
    label(ax, 1, 1, _("forward: compute the values"), color=BLUE, ha="left")
    right_edge = 16 * len(values) - 7
    label(
        ax,
        right_edge,
        16,
        _("backward: multiply the derivatives"),
        color=RED,
        ha="right",
    )
    return figure


@picture
def fitted_curves(
    examples: Sequence[ArrayLike],
    x: ArrayLike,
    truth: ArrayLike,
    predictions: Mapping[str, ArrayLike],
) -> Figure:
    """A panel for each prediction along x, over the examples and the true curve."""
    figure = Figure(figsize=(WIDTH, 3))
    axes = figure.subplots(1, len(predictions), sharey=True, squeeze=False)[0]
    for ax, (title, predicted) in zip(axes, predictions.items()):
        ax.plot(x, truth, "--", color=GREY, label=_("true curve"))
        ax.plot(x, predicted, color=ORANGE, label=_("network"))
        ax.plot(*examples, "o", color=BLUE, markersize=4, label=_("training examples"))
        ax.set(title=title, xlabel=_("input x"))
    axes[0].set_ylabel(_("target y"))
    shown = axes[0].get_legend_handles_labels()
    figure.legend(*shown, loc="outside lower center", ncols=3)
    return figure


@picture
def one_step(
    words: Sequence[str],
    centre: int,
    before: tuple[np.ndarray, np.ndarray],
    after: tuple[np.ndarray, np.ndarray],
) -> Figure:
    """How one input vector and all output vectors move, given (W_in, W_out) twice."""
    figure = Figure(figsize=(5.4, 4.6))
    ax = figure.add_subplot(
        xlabel=_("dimension 0"), ylabel=_("dimension 1"), aspect="equal"
    )
    (old_in, old_out), (new_in, new_out) = before, after
    moves = [(_("v of {0}", words[centre]), old_in[centre], new_in[centre], BLUE)]
    for word, start, end in zip(words, old_out.T, new_out.T):
        moves.append((_("u of {0}", word), start, end, ORANGE))
    ax.plot(*zip((0, 0), old_in[centre]), ":", color=BLUE, linewidth=1)
    for name, start, end, colour in moves:
        ax.plot(*start, "o", color=colour, markersize=4)
        ax.update_datalim([end])
        arrow = {"arrowstyle": "->", "color": colour, "shrinkA": 0, "shrinkB": 0}
        ax.annotate("", end, start, arrowprops=arrow)
        away = -14 if end[1] > start[1] else 7  # on the side that the arrow leaves free
        ax.annotate(
            name,
            start,
            (0, away),
            textcoords="offset points",
            ha="center",
            color=colour,
        )
    ax.axhline(0, color=FAINT, zorder=0)
    ax.axvline(0, color=FAINT, zorder=0)
    ax.margins(0.15)
    return figure


def _loss_curve(ax: Axes, loss: Curve, span: Point) -> None:
    weights = np.linspace(*span, 200)
    ax.plot(weights, loss(weights), color=BLUE)
    ax.set_xlabel(_("weight w"))
    ax.grid(True, color=FAINT)


def _node(ax: Axes, at: Point, colour: str, text: str = "") -> None:
    ax.add_patch(Circle(at, 2.5, fc=to_rgba(colour, 0.16), ec=colour))
    label(ax, *at, text)


def _arrow(ax: Axes, start: Point, end: Point, colour: str) -> None:
    ax.annotate("", end, start, arrowprops={"arrowstyle": "-|>", "color": colour})


def _number(value: float) -> str:
    return f"{value:zg}".replace("-", "−")
