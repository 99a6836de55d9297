"""The live figure of section 6.1: one step of negative sampling."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from book.lib.live import TITLES
from book.lib.live.frame import LiveFigure, assemble


def sampling_figure(
    centre: str, v: ArrayLike, candidates: Sequence[str], u: ArrayLike
) -> LiveFigure:
    """Draw a centre's vector v and the candidates' vectors u, and let the reader step.

    The vectors have two dimensions. Row 0 of `u` is the real context word's, and the
    other rows are the negatives'.
    """
    v, u = np.asarray(v, float), np.asarray(u, float)
    if v.shape != (2,) or u.shape != (len(candidates), 2) or not candidates:
        raise ValueError(
            "v must have two numbers, and u a row of two for each candidate."
        )
    data = {"words": [centre, *candidates], "vectors": [v.tolist(), *u.tolist()]}
    return assemble("sampling", TITLES["sampling"], data=data)
