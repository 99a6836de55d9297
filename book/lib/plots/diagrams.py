"""Diagrams of windows, networks and trees."""

from collections.abc import Sequence
from itertools import count

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from book.i18n import _
from book.lib.plots.style import BLUE, GREEN, GREY, ORANGE, canvas, label, picture

Point = tuple[float, float]
Tree = int | tuple["Tree", "Tree"]  # a word's id, or the two branches of a node

# The widths of a token's box, in the units of its canvas.
_LETTER_WIDTH, _PADDING, _FEWEST_LETTERS = 0.7, 1.1, 3
_LEVEL_HEIGHT = 0.62  # from a node of a tree down to its children


@picture
def sliding_windows(tokens: Sequence[str], m: int, centres: Sequence[int]) -> Figure:
    """A row of the tokens for each centre, with its window coloured in."""
    letters = [max(len(token), _FEWEST_LETTERS) for token in tokens]
    widths = [n * _LETTER_WIDTH + _PADDING for n in letters]
    edges = np.cumsum([0, *widths])  # token i lies between edges i and i + 1
    figure, ax = canvas(edges[-1], 3 * len(centres) + 2, unit=0.125)
    size = min(10, 85 * figure.get_figwidth() / edges[-1])  # long rows get small type
    for row, centre in enumerate(centres):
        y = 3 * row + 1.3
        for i, token in enumerate(tokens):
            x = (edges[i] + edges[i + 1]) / 2
            width = edges[i + 1] - edges[i] - 0.25  # leave a gap between boxes
            inside = abs(i - centre) <= m
            if inside:
                colour = GREEN if i == centre else BLUE
                _box(ax, (x, y), (width, 2.3), colour, token, size)
            else:
                label(ax, x, y, token, color=GREY, fontsize=size)
    middle, bottom = edges[-1] / 2, 3 * len(centres) + 1.2
    label(ax, middle - 1, bottom, _("■ centre"), color=GREEN, ha="right")
    label(ax, middle + 1, bottom, _("■ context, m = {0}", m), color=BLUE, ha="left")
    return figure


@picture
def architecture(inputs: Sequence[str], targets: Sequence[str]) -> Figure:
    """Word2vec, left to right. Several inputs make CBOW, several targets skip-gram."""
    rows = max(len(inputs), len(targets), 4)
    figure, ax = canvas(74, 5 * rows + 6, unit=0.1)
    middle = 2.5 * rows
    averaged = len(inputs) > 1
    hidden = 30 if averaged else 23  # the x of the vector that is scored

    def spread(words: Sequence[str]) -> np.ndarray:
        """The y of each word, in a column that is centred on the middle."""
        return middle + 5 * (np.arange(len(words)) - (len(words) - 1) / 2)

    for word, y in zip(inputs, spread(inputs)):
        _box(ax, (4, y), (8, 3.2), GREY, word)
        _arrow(ax, (8, y), (14 if averaged else 19, y), BLUE)
        if averaged:
            _cells(ax, (18, y), 1, 4, BLUE)
            _arrow(ax, (22, y), (26, middle + (y - middle) / 8), GREY)
    _cells(ax, (hidden, middle), 1, 4, BLUE)
    _arrow(ax, (hidden + 4, middle), (43, middle), ORANGE)
    _cells(ax, (44, middle), 9, 1, ORANGE)
    _arrow(ax, (45, middle), (55, middle), GREY)
    _cells(ax, (56, middle), 9, 1, GREEN)
    for word, y in zip(targets, spread(targets)):
        _arrow(ax, (57, middle + 0.8 * (y - middle)), (65.5, y), GREEN)
        _box(ax, (69.7, y), (8.4, 3.2), GREEN, word)

    above: dict = {"y": middle - 1, "va": "bottom", "parse_math": True}
    label(ax, (hidden + 47) / 2, text=r"× $W_\mathrm{out}$", color=ORANGE, **above)
    label(ax, 50, text="softmax", color=GREY, **above)
    captions = {
        4: _("context\nwords") if averaged else _("input\nword"),
        44: _("scores\n$V$ numbers"),
        56: _("probabilities\n$V$ numbers"),
        69.7: _("words to\npredict") if len(targets) > 1 else _("word to\npredict"),
    }
    if averaged:
        captions[18] = _("their rows\nof $W_\\mathrm{in}$")
        # The mean's caption moves right, clear of the caption of the rows.
        captions[hidden + 1] = _("their mean $h$\n$D$ numbers")
    else:
        captions[hidden] = _("its row of $W_\\mathrm{in}$\n$D$ numbers")
    for x, text in captions.items():
        label(ax, x, 5 * rows + 2, text, va="top", parse_math=True, fontsize=9.5)
    return figure


@picture
def binary_tree(root: Tree, leaves: Sequence[str], path: Sequence[int]) -> Figure:
    """A tree with named leaves, and one path of turns (0 left, 1 right) in colour."""
    figure, ax = canvas(len(leaves), _LEVEL_HEIGHT * _depth(root) + 0.7, unit=0.85)
    columns = count(0.5)  # the x of each leaf in turn: 0.5, 1.5, ...

    def draw(node: Tree, turns: tuple[int, ...]) -> Point:
        """Draw the node that these turns lead to, and all below it. Gives its place."""
        y = _LEVEL_HEIGHT * len(turns) + 0.1
        on_path = turns == tuple(path[: len(turns)])
        if not isinstance(node, tuple):
            x = next(columns)
            colour = GREEN if on_path else GREY
            _box(ax, (x, y + 0.27), (0.9, 0.54), colour, leaves[node], 9)
            return x, y
        children = [draw(child, (*turns, turn)) for turn, child in enumerate(node)]
        x = (children[0][0] + children[1][0]) / 2
        for turn, (child_x, child_y) in enumerate(children):
            taken = on_path and path[len(turns)] == turn
            colour, width = (ORANGE, 2.5) if taken else (GREY, 1)
            ax.plot([x, child_x], [y, child_y], color=colour, lw=width)
            beside = (x + child_x) / 2 + 0.24 * (turn - 0.5)
            label(ax, beside, y + 0.2, str(turn), color=colour)
        ax.plot(x, y, "o", color=ORANGE if on_path else GREY, ms=10, clip_on=False)
        return x, y

    draw(root, ())
    return figure


def _depth(node: Tree) -> int:
    if not isinstance(node, tuple):
        return 0
    return 1 + max(_depth(child) for child in node)


def _box(
    ax: Axes, at: Point, size: Point, colour: str, text: str = "", points: float = 10
) -> None:
    corner = (at[0] - size[0] / 2, at[1] - size[1] / 2)
    fill = to_rgba(colour, 0.16)
    ax.add_patch(Rectangle(corner, *size, fc=fill, ec=colour, clip_on=False))
    label(ax, *at, text, fontsize=points)


def _cells(ax: Axes, at: Point, rows: int, columns: int, colour: str) -> None:
    for i, j in np.ndindex(rows, columns):
        centre = (at[0] + 2 * j - columns + 1, at[1] + 2 * i - rows + 1)
        _box(ax, centre, (2, 2), colour)


def _arrow(ax: Axes, start: Point, end: Point, colour: str) -> None:
    ax.annotate("", end, start, arrowprops={"arrowstyle": "-|>", "color": colour})
