"""Checks for chapter 9."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import compare
from book.i18n import _
from book.lib.exercises.checking import checks

_FAR = 990  # with a score added, still within the 1,000 that the task names


def _softmax(Z: np.ndarray) -> np.ndarray:
    powers = np.exp(Z - Z.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


@checks("attention scores")
def _scores(answer: Callable) -> None:
    def right(X: np.ndarray, W_query: np.ndarray, W_key: np.ndarray) -> np.ndarray:
        return X @ W_query @ W_key.T @ X.T / np.sqrt(W_key.shape[1])

    def divided_by(divisor: Callable) -> Callable:
        """The scores with another divisor, which is a function of T, D and d."""
        return lambda X, W_query, W_key: (
            X @ W_query @ W_key.T @ X.T / divisor(len(X), *W_key.shape)
        )

    cases = [
        (numbers(rng, T, D), numbers(rng, D, d), numbers(rng, D, d))
        for rng, (T, D, d) in trials(3)
    ]
    mistakes = {
        _("Divide the dot products by √d."): divided_by(lambda T, D, d: 1),
        _("Divide by the square root of d, not by d."): divided_by(lambda T, D, d: d),
        _("You divide by √D. d is the number of columns of W_key."): divided_by(
            lambda T, D, d: np.sqrt(D)
        ),
        _("You divide by √T. d is the number of columns of W_key."): divided_by(
            lambda T, D, d: np.sqrt(T)
        ),
        _("d is not always 64. It is the number of columns of W_key."): divided_by(
            lambda T, D, d: 8
        ),
        _("Make the queries with W_query, and the keys with W_key."): (
            lambda X, W_query, _: right(X, W_query, W_query)
        ),
        _("Your result is d × d. Transpose the keys, and not the queries."): (
            lambda X, W_query, W_key: (
                (X @ W_query).T @ X @ W_key / W_key.shape[1] ** 0.5
            )
        ),
        _("That is the transpose. A row is for a query, and a column for a key."): (
            lambda *case: right(*case).T
        ),
        _("Those are the shares. Return the scores, before the softmax."): (
            lambda *case: _softmax(right(*case))
        ),
    }
    compare(answer, right, cases, mistakes)


@checks("causal attention")
def _causal(answer: Callable) -> None:
    def shares(Z: np.ndarray, softmax: Callable = _softmax) -> np.ndarray:
        P = np.zeros_like(Z)
        for i, row in enumerate(Z):
            P[i, : i + 1] = softmax(row[: i + 1])
        return P

    def right(Z: np.ndarray, values: np.ndarray) -> np.ndarray:
        return shares(Z) @ values

    def without_shift(Z: np.ndarray, values: np.ndarray) -> np.ndarray:
        return shares(Z, lambda z: np.exp(z) / np.exp(z).sum()) @ values

    def shifted_too_soon(Z: np.ndarray, values: np.ndarray) -> np.ndarray:
        return without_shift(Z - Z.max(axis=1, keepdims=True), values)

    def shifted_all_alike(Z: np.ndarray, values: np.ndarray) -> np.ndarray:
        return without_shift(Z - Z[np.tril_indices_from(Z)].max(), values)

    def hidden_by(score: float) -> Callable:
        return lambda Z, values: _softmax(np.where(np.tri(len(Z)), Z, score)) @ values

    def by_columns(Z: np.ndarray, values: np.ndarray) -> np.ndarray:
        return _softmax(np.where(np.tri(len(Z)), Z, -np.inf).T).T @ values

    cases = []
    for rng, (T, columns) in trials(2):
        Z, values = numbers(rng, T, T), numbers(rng, T, columns)
        cases.append((Z, values))
        cases.append((Z + rng.choice([-_FAR, _FAR], (T, T)), values))
    cases.append((np.array([[0.5]]), np.array([[1.0, -2.0]])))  # a single token
    cases.append((np.array([[-1e3, 1e3], [1e3, 1e3]]), np.array([[1.0], [3.0]])))
    mistakes = {
        _("Your tokens still look at later ones."): lambda Z, values: (
            _softmax(Z) @ values
        ),
        _("A score of 0 still gets a share. Give the later tokens -np.inf."): (
            hidden_by(0)
        ),
        _("A real score may be as low as -1000. Give the later tokens -np.inf."): (
            hidden_by(-1000)
        ),
        _("Your columns sum to 1. Take the softmax of each row."): by_columns,
        _("The scores are finished. Do not divide them by √d again."): (
            lambda Z, values: right(Z / np.sqrt(values.shape[1]), values)
        ),
        _("Subtract each row's own highest allowed score, not one for all rows."): (
            shifted_all_alike
        ),
        _("Your tokens look at the later ones, and not at the earlier ones."): (
            lambda Z, values: shares(Z[::-1, ::-1])[::-1, ::-1] @ values
        ),
        _("Your shares do not sum to 1. Hide the later tokens before the softmax."): (
            lambda Z, values: np.tril(_softmax(Z)) @ values
        ),
        _("Those are the shares. Use them to mix the values."): lambda Z, _: shares(Z),
        _(
            "exp fails on scores far from 0. Subtract each row's highest allowed score."
        ): (without_shift),
        _("A row's highest score may be a later token's. Hide those first."): (
            shifted_too_soon
        ),
    }
    compare(answer, right, cases, mistakes)
