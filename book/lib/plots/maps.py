"""Words and documents as points in the plane."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil

import numpy as np
from gensim.models import KeyedVectors
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE

from book.lib.errors import InputError
from book.lib.lookup import Spellings
from book.lib.plots.labels import spread
from book.lib.plots.style import COLOURS, FAINT, GREY, WIDTH, picture
from book.lib.vectors import unit_rows

Groups = Mapping[str, Sequence[str]]  # a group's name, and its words
_LEGEND: dict = {"loc": "outside lower center", "ncols": 6, "columnspacing": 1}
_MARKERS = "os^DvP"  # a shape for each group, so that colour is not the only clue
_PANELS_A_ROW = 2
_MAX_PERPLEXITY = 30  # about how many neighbours of a point t-SNE tries to keep near


@picture
def word_map(vectors: KeyedVectors, groups: Groups | Sequence[str]) -> Figure:
    """Words laid out by t-SNE on their cosines. `.save("map.png")` writes the result.

    Give a list of words, or a dictionary of named lists, which gives only the colours.
    """
    has_names = isinstance(groups, Mapping)
    groups = _distinct(groups if isinstance(groups, Mapping) else {"": groups})
    words = [word for group in groups.values() for word in group]
    rows = list(map(Spellings(vectors.index_to_key).find, words))
    if len(words) < 2 or vectors.vector_size < 2:
        raise InputError("A map needs at least 2 words, of at least 2 dimensions.")
    figure = Figure(figsize=(WIDTH, 4.8))
    ax = figure.add_subplot()
    points = dict(zip(words, _flatten(vectors.vectors[rows])))
    _dots(ax, {name: [points[w] for w in group] for name, group in groups.items()})
    if has_names:
        figure.legend(ax.collections, list(groups), **_LEGEND)
    _name_dots(figure, ax, points, groups)
    return figure


@picture
def snapshots(stages: Mapping[str, KeyedVectors], groups: Groups) -> Figure:
    """Two-dimensional vectors as they are: a panel for each stage, two panels a row."""
    rows = ceil(len(stages) / _PANELS_A_ROW)
    figure = Figure(figsize=(WIDTH, 3.2 * rows + 0.3))
    for i, (title, vectors) in enumerate(stages.items()):
        ax = figure.add_subplot(rows, _PANELS_A_ROW, i + 1, title=title)
        _dots(ax, {name: vectors[group] for name, group in groups.items()})
        # Put the origin in the middle, and leave room for the names.
        reach = 1.25 * np.abs(vectors.vectors).max()
        ax.set(xlim=(-reach, reach), ylim=(-reach, reach))
        ax.axhline(0, color=FAINT, zorder=0)
        ax.axvline(0, color=FAINT, zorder=0)
    # Every panel has the same groups, so the first one's legend serves for all.
    handles, names = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, names, **_LEGEND)
    for ax, vectors in zip(figure.axes, stages.values()):
        _name_dots(figure, ax, vectors, groups)
    return figure


@picture
def offsets(vectors: KeyedVectors, groups: Groups) -> Figure:
    """An arrow from each word of one group to its partner in another, drawn by PCA."""
    starts, ends = groups.values()
    words = [*starts, *ends]
    in_plane = PCA(n_components=2).fit_transform(unit_rows(vectors[words]))
    points = dict(zip(words, in_plane))
    figure = Figure(figsize=(6.4, 4.4))
    ax = figure.add_subplot()
    _dots(ax, {name: [points[w] for w in group] for name, group in groups.items()})
    arrow = {
        "arrowstyle": "->",
        "color": GREY,
        "shrinkA": 4,
        "shrinkB": 4,
        "alpha": 0.6,
    }
    for start, end in zip(starts, ends):
        ax.annotate("", points[end], points[start], arrowprops=arrow)
    _name_dots(figure, ax, points, groups)
    return figure


def _distinct(groups: Groups) -> Groups:
    """The groups with each word only where it first comes, and none left empty."""
    first_group: dict[str, str] = {}
    for name, group in groups.items():
        if isinstance(group, str):
            raise TypeError(f"Expected a list of words, not the string {group[:40]!r}.")
        for word in group:
            first_group.setdefault(word, name)
    distinct: dict[str, list[str]] = {}
    for word, name in first_group.items():
        distinct.setdefault(name, []).append(word)
    return distinct


def _flatten(rows: np.ndarray) -> np.ndarray:
    """A point in the plane for each row, with rows of a high cosine close together."""
    if not np.ptp(rows, axis=0).any():  # t-SNE would crash the whole process
        raise InputError("These vectors are all the same, so they make no map.")
    perplexity = min(_MAX_PERPLEXITY, (len(rows) - 1) / 2)
    tsne = TSNE(perplexity=perplexity, metric="cosine", random_state=0)
    return tsne.fit_transform(rows)


def _dots(
    ax: Axes, groups: Mapping[str, Sequence | np.ndarray], size: int = 24
) -> None:
    """Draw each group's points in a colour and a shape of its own, in a bare frame."""
    for (name, points), marker in zip(groups.items(), cycle(_MARKERS)):
        x, y = np.transpose(points)
        ax.scatter(x, y, s=size, marker=marker, label=name, lw=0)
    ax.set(xticks=[], yticks=[])
    ax.margins(0.1)
    ax.spines[:].set(visible=True, color=FAINT)


def _name_dots(
    figure: Figure, ax: Axes, points: Mapping[str, np.ndarray], groups: Groups
) -> None:
    """Write each word beside its dot, in its group's colour."""
    style: dict = {"fontsize": 9.5, "ha": "center", "va": "center"}
    texts = []
    for group, colour in zip(groups.values(), cycle(COLOURS)):
        for word in group:
            x, y = points[word][:2]
            texts.append(ax.text(x, y, word, color=colour, **style))
    spread(figure, ax, texts)
