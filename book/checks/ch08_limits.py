"""Checks for chapter 8."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import compare
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("subwords")
def _subwords(answer: Callable) -> None:
    def cut(text: str, shortest: int, longest: int, missing: int = 0) -> list[str]:
        return [
            text[start : start + length]
            for length in range(shortest, longest + 1)
            for start in range(len(text) - length + 1 - missing)
        ]

    def right(word: str, shortest: int, longest: int) -> list[str]:
        return cut(f"<{word}>", shortest, longest)

    cases = [
        (word, shortest, longest)
        for word in ("a", "猫", "cat", "moon", "banana", "counterexamples")
        for shortest, longest in ((2, 2), (3, 4), (2, 5), (3, 6), (5, 8))
    ]
    mistakes = {
        _("Mark the word's ends with < and >."): cut,
        _("Pieces of the longest length count too."): (
            lambda word, shortest, longest: right(word, shortest, longest - 1)
        ),
        _("The last piece of each length is missing: it ends with >."): (
            lambda word, shortest, longest: cut(f"<{word}>", shortest, longest, 1)
        ),
    }
    compare(answer, right, cases, mistakes, view=lambda pieces: sorted(set(pieces)))


@checks("removing a direction")
def _removing(answer: Callable) -> None:
    def along(X: np.ndarray, d: np.ndarray) -> np.ndarray:
        return np.outer(X @ d, d) / (d @ d)

    def right(X: np.ndarray, d: np.ndarray) -> np.ndarray:
        return X - along(X, d)

    cases = [
        (numbers(rng, rows - 1, D), numbers(rng, D) + 0.05)
        for rng, (rows, D) in trials(2)
    ]
    mistakes = {
        _("The direction may have any length. Scale it to 1."): (
            lambda X, d: X - np.outer(X @ d, d)
        ),
        _("Each row holds its own amount of the direction."): lambda X, d: X - d,
        _("That is the part along d. Return what is left without it."): along,
    }
    compare(answer, right, cases, mistakes)
