"""Chapter 2's live figure, in two halves: a line to turn, and a matrix to rebuild."""

from collections.abc import Sequence

import numpy as np

from book.lib.live import TITLES
from book.lib.live.frame import LiveFigure, assemble

_DIGITS = 6  # enough to draw with, and few enough to leave out rounding errors


def line_figure(points: np.ndarray, words: Sequence[str]) -> LiveFigure:
    """A line that the reader turns, and the points' projections on it.

    `points` has a row for each word: its counts in two recipes.
    """
    x, y = np.linalg.svd(points).Vh[0]
    best = np.degrees(np.arctan2(y, x)) % 180
    line = {"points": _stored(points), "words": list(words), "best": _stored(best)}
    return assemble("svd", TITLES["svd"], data={"line": line})


def rebuild_figure(
    X: np.ndarray, names: Sequence[str], pairs: Sequence[Sequence[int]], k: int
) -> LiveFigure:
    """X rebuilt from its first k topics, with a slider for k.

    `names` label the rows. Each pair is two row numbers, whose cosine is drawn.
    """
    U, sigma, Vt = np.linalg.svd(X, full_matrices=False)
    rebuild = {
        "X": _stored(X),
        "W": _stored(U * sigma),
        "H": _stored(Vt),
        "names": list(names),
        "pairs": np.asarray(pairs).tolist(),
        "k": k,
    }
    return assemble("svd", TITLES["svd"], data={"rebuild": rebuild})


def _stored(values: np.ndarray) -> object:
    return np.round(values, _DIGITS).tolist()
