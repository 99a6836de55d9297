"""Checks for chapter 7."""

from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from book.checks.cases import has_clear_winner, numbers, trials
from book.checks.comparing import call, compare
from book.checks.formulas import rotation, spearman
from book.checks.values import plain, shown
from book.i18n import _
from book.lib.exercises.checking import Mistake, checks, expect
from book.lib.vectors import unit_rows, word_vectors

# How many questions only the first model gets right, only the second, both and neither.
_TALLIES = [(9, 6, 25, 20), (12, 12, 200, 176), (150, 10, 500, 240), (70, 60, 5, 9)]


class _Vectors:
    """The parts of gensim's KeyedVectors that the chapters have shown."""

    def __init__(self, words: list[str], matrix: np.ndarray) -> None:
        self.vectors, self.index_to_key = matrix.astype(np.float32), words
        self.key_to_index = {word: i for i, word in enumerate(words)}

    def __getitem__(self, words: str | list[str]) -> np.ndarray:
        if isinstance(words, str):
            return self.vectors[self.key_to_index[words]]
        return np.array([self[word] for word in words])

    def __len__(self) -> int:
        return len(self.vectors)


@checks("alignment")
def _alignment(answer: Callable) -> None:
    def with_v(A: np.ndarray, B: np.ndarray) -> np.ndarray:
        U, _, Vt = np.linalg.svd(A.T @ B)
        return U @ Vt.T

    shapes = [(rng, sorted(sizes, reverse=True)) for rng, sizes in trials(2)]
    cases = [(numbers(rng, V, D), numbers(rng, V, D)) for rng, (V, D) in shapes]
    # With a singular value near 0, two rotations are about equally good.
    cases = [(A, B) for A, B in cases if np.linalg.cond(A.T @ B) < 100]
    mistakes = {
        _("That turns B onto A. Transpose it."): lambda A, B: rotation(B, A),
        _("Least squares also stretches, which changes the cosines."): (
            lambda A, B: np.linalg.lstsq(A, B)[0]
        ),
        _("numpy already returns Vᵀ. Do not transpose it again."): with_v,
        _("That is A @ R. Return R itself."): lambda A, B: A @ rotation(A, B),
    }
    compare(answer, rotation, cases, mistakes)


@checks("analogy")
def _analogy(answer: Callable) -> None:
    def scores(rows: np.ndarray, ids: list[int], scaled: bool = True) -> np.ndarray:
        a, b, c = (unit_rows(rows) if scaled else rows)[ids]
        return unit_rows(rows) @ (b - a + c)

    def solving(exclude: bool = True, scaled: bool = True) -> Callable:
        def solve(vectors: _Vectors, *words: str) -> str:
            ids = [vectors.key_to_index[word] for word in words]
            found = scores(vectors.vectors, ids, scaled)
            if exclude:
                found[ids] = -np.inf
            return vectors.index_to_key[found.argmax()]

        return solve

    right = solving()

    def ask(analogy: Callable, vectors: dict, a: str, b: str, c: str) -> str:
        matrix = np.array(list(vectors.values()))
        try:
            given: Any = word_vectors(list(vectors), matrix)
        except ImportError:  # a browser has no gensim
            given = _Vectors(list(vectors), matrix)
        return call(analogy, given, a, b, c)

    cases = []
    for rng, (others, D) in trials(2):
        words = [f"w{i:b}" for i in range(3 + others)]  # some are parts of others
        rows = (numbers(rng, len(words), D) + 0.05) * rng.integers(
            1, 6, (len(words), 1)
        )
        for _unused in range(6):
            ids = rng.choice(len(words), 3, replace=False).tolist()
            if has_clear_winner(np.delete(scores(rows, ids), ids)):
                cases.append((dict(zip(words, rows)), *(words[i] for i in ids)))
    mistakes = {
        _("Leave the three query words out of the search."): solving(exclude=False),
        _("Add b and subtract a."): lambda vectors, a, b, c: right(vectors, b, a, c),
        _("gensim gives a, b and c the length 1 before it adds them."): solving(
            scaled=False
        ),
    }
    compare(answer, right, cases, mistakes, run=ask)


@checks("Spearman")
def _spearman(answer: Callable) -> None:
    def distinct(rng: np.random.Generator, n: int) -> np.ndarray:
        return rng.choice(np.arange(-50, 100), n, replace=False) / 10

    cases = [(distinct(rng, n + 1), distinct(rng, n + 1)) for rng, (n,) in trials(1)]
    mistakes = {
        _("That is Pearson's correlation. Use the ranks."): (
            lambda a, b: np.corrcoef(a, b)[0, 1]
        ),
        _("argsort says which item has each rank. You need each item's rank."): (
            lambda a, b: np.corrcoef(a.argsort(), b.argsort())[0, 1]
        ),
    }
    compare(answer, spearman, cases, mistakes)


@checks("error of a gap")
def _error_of_gap(answer: Callable) -> None:
    """A bootstrap is random, so its result need only be near the formula's."""

    def paired(first: np.ndarray, second: np.ndarray) -> float:
        return np.std(first - second) / np.sqrt(len(first))

    def unpaired(first: np.ndarray, second: np.ndarray) -> float:
        return np.sqrt((first.var() + second.var()) / len(first))

    def near(error: float, due: float) -> bool:
        return abs(error - due) <= 0.25 * due + 1e-9

    rng, cases = np.random.default_rng(0), []
    for counts in _TALLIES:
        kinds = np.repeat([[1.0, 0], [0, 1], [1, 1], [0, 0]], counts, axis=0)
        first, second = rng.permutation(kinds).T
        error = plain(call(answer, first.copy(), second.copy()))
        expect(isinstance(error, Real), _("Return one number, not {0}.", shown(error)))
        cases.append((counts, error, first, second))

    failing = [case for case in cases if not near(case[1], paired(*case[2:]))]
    if not failing:
        return
    mistakes = {
        _(
            "That is the error of two unrelated tests. Draw the same questions for "
            "both models."
        ): unpaired,
        _("That is the variance. The standard error is its square root."): (
            lambda *marks: paired(*marks) ** 2
        ),
        _(
            "Your result is always 0. Samples differ only if they are drawn with "
            "replacement, and afresh each time."
        ): lambda *marks: 0,
    }
    for hint, mistake in mistakes.items():
        if all(near(error, mistake(*marks)) for _, error, *marks in cases):
            raise Mistake(hint)
    (only_first, only_second, both, _unused), error, first, second = failing[0]
    raise Mistake(
        _(
            "Of {0} questions, {1} are right for both models, {2} for the first alone "
            "and {3} for the second alone. The standard error of the gap is about "
            "{4:.3f}. Yours is {5:.3g}.",
            len(first),
            both,
            only_first,
            only_second,
            paired(first, second),
            error,
        )
    )
