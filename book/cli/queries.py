"""The words nearest to a sum of words."""

from collections.abc import Sequence

import numpy as np

from book.lib.errors import InputError
from book.lib.lookup import Spellings
from book.lib.vectors import unit_rows


def similar(
    words: list[str],
    matrix: np.ndarray,
    plus: Sequence[str],
    minus: Sequence[str] = (),
    top: int = 10,
) -> list[tuple[str, float]]:
    """The words nearest to a sum of unit vectors, leaving out the words of the sum."""
    spellings = Spellings(words)
    added = [spellings.find(word) for word in plus]
    subtracted = [spellings.find(word) for word in minus]
    ids = added + subtracted
    unit = unit_rows(matrix)
    target = unit[added].sum(axis=0) - unit[subtracted].sum(axis=0)
    if np.linalg.norm(target) < 1e-5:
        raise InputError("These words add up to zero, which has no neighbours.")
    cosines = unit @ (target / np.linalg.norm(target))
    best = np.argsort(-cosines, kind="stable")[: top + len(ids)]
    others = [i for i in best if i not in ids][:top]
    return [(words[i], float(cosines[i])) for i in others]
