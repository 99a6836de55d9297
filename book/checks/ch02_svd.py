"""Checks for chapter 2."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import compare
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("LSA")
def _lsa(answer: Callable) -> None:
    def scaled(X: np.ndarray, k: int, power: float) -> np.ndarray:
        U, sigma, _ = np.linalg.svd(X, full_matrices=False)
        return (U * sigma**power)[:, :k]

    def right(X: np.ndarray, k: int) -> np.ndarray:
        return scaled(X, k, 1)

    def whatever_signs(W: list) -> list:
        """What stays the same if a topic's signs are all reversed."""
        matrix = np.array(W)
        return [matrix @ matrix.T, np.linalg.norm(matrix, axis=0)]

    cases = [
        (numbers(rng, V, N), int(rng.integers(1, min(V, N))))
        for rng, (V, N) in trials(2)
    ]
    mistakes = {
        _("These are the rows of U alone. Give Σ to the side that you compare."): (
            lambda X, k: scaled(X, k, 0)
        ),
        _("That is the square root of Σ. Here the words get all of it."): (
            lambda X, k: scaled(X, k, 0.5)
        ),
        _("These are the documents' vectors. The words are the rows of X."): (
            lambda X, k: right(X.T, k)
        ),
        _("Put the strongest topic first."): lambda X, k: right(X, k)[:, ::-1],
        _("You keep all the topics. Keep the first k."): lambda X, k: right(X, len(X)),
    }
    compare(answer, right, cases, mistakes, view=whatever_signs)


@checks("choosing k")
def _choosing_k(answer: Callable) -> None:
    def kept(sigma: np.ndarray) -> np.ndarray:
        return np.cumsum(sigma**2) / np.sum(sigma**2)

    def right(sigma: np.ndarray, share: float) -> int:
        return int(np.sum(kept(sigma) < share)) + 1

    cases = []
    for rng, (n,) in trials(1):
        sigma = np.sort(rng.integers(1, 10, n))[::-1].astype(float)
        cases += [(sigma, share) for share in (0.3, 0.6, 0.8, 0.9, 0.99)]
    # Leave out what rounding could decide. Then try "at least" on exact numbers.
    cases = [(s, share) for s, share in cases if abs(kept(s) - share).min() > 1e-4]
    cases += [(np.ones(4), 1 / 4), (np.ones(16), 9 / 16)]

    mistakes = {
        _("One too few: position 0 stands for k = 1."): (
            lambda sigma, share: right(sigma, share) - 1
        ),
        _("A topic's share goes by its singular value squared."): (
            lambda sigma, share: right(np.sqrt(sigma), share)
        ),
        _("Keeping exactly the share is enough."): (
            lambda sigma, share: np.sum(kept(sigma) <= share) + 1
        ),
    }
    compare(answer, right, cases, mistakes)
