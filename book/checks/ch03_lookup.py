"""Checks for chapter 3."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import compare
from book.checks.formulas import log_softmax, softmax
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("log softmax")
def _log_softmax(answer: Callable) -> None:
    def right(A: np.ndarray) -> np.ndarray:
        return log_softmax(A, axis=1)

    def log_of_sums(A: np.ndarray) -> np.ndarray:
        return np.log(np.exp(A).sum(axis=1, keepdims=True))

    cases = [(numbers(rng, B, V),) for rng, (B, V) in trials(2)]
    cases += [
        (np.array([[1.0, 2], [0, -3]]),),
        (np.array([[1000.0, 0, -1000]]),),
        (np.array([[1000.0, 999, 0], [-1000, -1001, -1002]]),),
    ]
    mistakes = {
        _(
            "Scores such as 1000 overflow in exp. Subtract each row's largest score "
            "first."
        ): lambda A: A - log_of_sums(A),
        _(
            "You subtract the largest score of the whole matrix. Each row needs its "
            "own largest."
        ): lambda A: A - A.max() - log_of_sums(A - A.max()),
        _(
            "A tiny probability rounds to 0 before you take its logarithm. Take the "
            "logarithm of the row's sum only."
        ): lambda A: np.log(softmax(A, axis=1)),
        _("Sum along each row, not down the columns."): lambda A: log_softmax(
            A, axis=0
        ),
        _("Each row needs a sum of its own."): log_softmax,
        _("That is the softmax. Return its logarithm."): lambda A: softmax(A, axis=1),
    }
    compare(answer, right, cases, mistakes)


@checks("table gradient")
def _table_gradient(answer: Callable) -> None:
    def right(ids: np.ndarray, dA1: np.ndarray, V: int) -> np.ndarray:
        return np.eye(V)[ids].T @ dA1

    def last_only(ids: np.ndarray, dA1: np.ndarray, V: int) -> np.ndarray:
        gradient = np.zeros((V, dA1.shape[1]))
        gradient[ids] = dA1
        return gradient

    cases = [
        (rng.integers(V, size=B), numbers(rng, B, D), V) for rng, (B, D, V) in trials(3)
    ]
    mistakes = {
        _(
            "A word that occurs twice in the batch gets only its last gradient. It "
            "needs their sum."
        ): last_only,
        _("Do not divide by the batch's size: dA1 already has that factor."): (
            lambda ids, dA1, V: right(ids, dA1, V) / len(ids)
        ),
    }
    compare(answer, right, cases, mistakes)
