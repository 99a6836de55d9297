"""Chapter 15's live figure: Chinese vectors turning onto English ones."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import schur

from book.lib.live import TITLES
from book.lib.live.frame import LiveFigure, assemble
from book.lib.vectors import unit_rows

STEPS = 40


def part_turns(rows: np.ndarray, R: np.ndarray) -> list[np.ndarray]:
    """The rows at each of STEPS + 1 even stages of the turn from rows to rows @ R.

    A rotation turns by some angle in each of several planes, and a stage takes a share
    of every angle. If R also mirrors, that one direction shrinks through zero.
    """
    T, Z = schur(R.astype(float), output="complex")
    angles, in_planes = np.angle(np.diag(T)), rows @ Z
    return [
        (in_planes * np.exp(1j * share * angles) @ Z.conj().T).real
        for share in np.linspace(0, 1, STEPS + 1)
    ]


def rotation_figure(
    pairs: Sequence[tuple[str, str]],
    chinese: np.ndarray,
    english: np.ndarray,
    R: np.ndarray,
) -> LiveFigure:
    """A slider that applies R. Row i of each matrix is the vector of a word of pair i.

    The map is the plane in which the English rows vary most.
    """
    plane = np.linalg.svd(english - english.mean(axis=0), full_matrices=False)[2][:2].T
    stages = []
    for turned in part_turns(chinese, R):
        cosines = unit_rows(turned) @ unit_rows(english).T
        stages.append(
            {
                "points": _rounded(turned @ plane),
                "cosines": _rounded(np.diag(cosines)),
                "nearest": cosines.argmax(axis=1).tolist(),
            }
        )
    data = {"pairs": pairs, "english": _rounded(english @ plane), "stages": stages}
    return assemble("rotation", TITLES["rotation"], data=data)


def _rounded(numbers: np.ndarray) -> list:
    return list(numbers.astype(float).round(3).tolist())
