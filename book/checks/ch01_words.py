"""Checks for chapter 1."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import has_clear_winner, trials
from book.checks.comparing import compare
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("bag of words")
def _bag_of_words(answer: Callable) -> None:
    def right(ids: np.ndarray, V: int) -> np.ndarray:
        return np.eye(V, dtype=int)[ids].sum(axis=0)

    cases = [(rng.integers(V, size=n), V) for rng, (n, V) in trials(2)]
    cases.append((np.ones(70_000, int), 2))  # too many for a small type of integer
    mistakes = {
        _("A repeated id is counted only once, but each occurrence must count."): (
            lambda ids, V: right(np.unique(ids), V)
        ),
        _("Your vector stops at the largest id. It must have the length V."): (
            lambda ids, V: right(ids, ids.max() + 1)
        ),
        _("These are shares of the document. Return the counts."): (
            lambda ids, V: right(ids, V) / len(ids)
        ),
    }
    compare(answer, right, cases, mistakes)


def _cosines(X: np.ndarray, j: int) -> np.ndarray:
    return X.T @ X[:, j] / np.linalg.norm(X, axis=0) / np.linalg.norm(X[:, j])


def _without(scores: np.ndarray, j: int) -> np.ndarray:
    return np.where(np.arange(len(scores)) == j, -np.inf, scores)


@checks("nearest document")
def _nearest_document(answer: Callable) -> None:
    def best(scores: np.ndarray, j: int) -> int:
        return int(_without(scores, j).argmax())

    def right(X: np.ndarray, j: int) -> int:
        return best(_cosines(X, j), j)

    def has_one_answer(X: np.ndarray, j: int) -> bool:
        """No two documents tie, and none is a mere copy of document j."""
        cosines = _cosines(X, j)
        return has_clear_winner(cosines) and has_clear_winner(_without(cosines, j))

    cases = []
    for rng, (V, N) in trials(2):
        # Uneven counts, in documents of very different lengths. None is empty.
        counts = rng.integers(5, size=(V, N + 1)) ** 2 + np.eye(V, 1)
        X = counts * rng.integers(1, 4, N + 1)
        cases += [(X, j) for j in range(min(N + 1, 6)) if has_one_answer(X, j)]

    mistakes = {
        _("Every document is most like itself. Leave document j out."): (
            lambda X, j: _cosines(X, j).argmax()
        ),
        _(
            "That is the highest dot product, which favours long documents. Divide "
            "each column by its length."
        ): lambda X, j: best(X.T @ X[:, j], j),
        _(
            "You divide each column by its sum. A cosine divides by its length, the "
            "square root of the sum of squares."
        ): lambda X, j: best((X / X.sum(axis=0)).T @ (X / X.sum(axis=0))[:, j], j),
        _(
            "That is the document at the least distance. Compare directions: a long "
            "document can be far away, yet alike."
        ): lambda X, j: best(-np.linalg.norm(X.T - X[:, j], axis=1), j),
        _(
            "You compare the rows of X, which are words. The documents are its columns."
        ): (lambda X, j: right(X.T, j)),
    }
    compare(answer, right, cases, mistakes)
