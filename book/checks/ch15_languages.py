"""Checks for chapter 15."""

from collections.abc import Callable, Iterable
from itertools import product

import numpy as np

from book.checks.cases import trials
from book.checks.comparing import compare
from book.i18n import _
from book.lib.exercises.checking import checks

Pairs = list[tuple[int, int]]


def _distinct_scores(rng: np.random.Generator, rows: int, columns: int) -> np.ndarray:
    """Scores of both signs, no two of them equal."""
    size = rows * columns
    return (rng.permutation(size).reshape(rows, columns) - size // 2) / 10


@checks("reciprocal rank")
def _reciprocal_rank(answer: Callable) -> None:
    def ranks(scores: np.ndarray, answers: list[set[int]]) -> list[np.ndarray]:
        """For each row, the ranks of all its right columns."""
        places = (-scores).argsort(axis=1).argsort(axis=1) + 1
        return [row[list(columns)] for row, columns in zip(places, answers)]

    def averaging(mark: Callable) -> Callable:
        return lambda *case: np.mean([mark(found) for found in ranks(*case)])

    def right(scores: np.ndarray, answers: list[set[int]]) -> float:
        return averaging(lambda found: 1 / found.min())(scores, answers)

    def order_as_ranks(scores: np.ndarray, answers: list[set[int]]) -> float:
        return right(-(-scores).argsort(axis=1), answers)

    cases = []
    for rng, (rows, columns) in trials(2):
        counts = rng.integers(1, min(columns, 4), rows)
        answers = [set(rng.choice(columns, n, replace=False).tolist()) for n in counts]
        cases.append((_distinct_scores(rng, rows, columns), answers))
    mistakes = {
        _("The highest score has rank 1, not the lowest."): (
            lambda scores, answers: right(-scores, answers)
        ),
        _("Only a row's best right answer counts."): averaging(
            lambda found: np.mean(1 / found)
        ),
        _("Of a row's right answers, take the one with the highest score."): averaging(
            lambda found: 1 / found.max()
        ),
        _("You add a mark for every right answer. Count only the best one."): averaging(
            lambda found: np.sum(1 / found)
        ),
        _("A set has no order. Compare the scores of all its columns."): averaging(
            lambda found: 1 / found[0]
        ),
        _("Every rank gets a mark, even after the fifth."): averaging(
            lambda found: (found.min() <= 5) / found.min()
        ),
        _("argsort gives the column at each place, not the place of each column."): (
            order_as_ranks
        ),
        _("That is the mean rank. Take 1 / rank for each row."): averaging(np.min),
        _("Take 1 / rank for each row first, and the mean afterwards."): (
            lambda *case: 1 / averaging(np.min)(*case)
        ),
        _("That is the sum. Divide it by the number of rows."): (
            lambda scores, answers: right(scores, answers) * len(scores)
        ),
    }
    compare(answer, right, cases, mistakes)


@checks("one to one")
def _one_to_one(answer: Callable) -> None:
    def first_come(candidates: Iterable[tuple[int, int]]) -> Pairs:
        pairs: Pairs = []
        for row, column in candidates:
            if all(row != i and column != j for i, j in pairs):
                pairs.append((row, column))
        return pairs

    def best_first(scores: np.ndarray) -> Pairs:
        everything = product(range(len(scores)), range(scores.shape[1]))
        return sorted(everything, key=lambda pair: -scores[pair])

    def right(scores: np.ndarray) -> Pairs:
        return first_come(best_first(scores))

    def nearest(scores: np.ndarray) -> Pairs:
        return list(enumerate(scores.argmax(axis=1).tolist()))

    def striking(mark: float, rounds: Callable = min) -> Callable:
        """Overwrite used entries with `mark`. `rounds` is a function of the shape."""

        def pair_up(scores: np.ndarray) -> Pairs:
            pairs = []
            for _unused in range(rounds(scores.shape)):
                row, column = divmod(int(scores.argmax()), scores.shape[1])
                pairs.append((row, column))
                scores[row] = scores[:, column] = mark
            return pairs

        return pair_up

    def renumbered(scores: np.ndarray) -> Pairs:
        """Each pair's place in an array that has lost the earlier rows and columns."""
        pairs = np.array(right(scores))
        return [tuple(p - (pairs[:n] < p).sum(axis=0)) for n, p in enumerate(pairs)]

    cases = [(_distinct_scores(rng, *shape),) for rng, shape in trials(2)]
    mistakes = {
        _(
            "Every row takes its best column, but a column may be used only once."
        ): nearest,
        _("Those are the mutual nearest neighbours. Go on with what is left."): (
            lambda S: [(i, j) for i, j in nearest(S) if S[:, j].argmax() == i]
        ),
        _("The rows do not choose in turn. The highest score of all goes first."): (
            lambda S: first_come(sorted(best_first(S), key=lambda pair: pair[0]))
        ),
        _("A score may be below 0. Strike out with -np.inf."): striking(0),
        _("A score may be below -1. Strike out with -np.inf."): striking(-1),
        _("The columns may run out before the rows do. Stop then."): striking(
            -np.inf, lambda shape: shape[0]
        ),
        _("The rows may run out before the columns do. Stop then."): striking(
            -np.inf, lambda shape: shape[1]
        ),
        _("Deleting a row or a column changes the numbers. Give those of scores."): (
            renumbered
        ),
        _("Begin with the highest score, not the lowest."): lambda S: right(-S),
        _("Put the row first in each pair."): lambda S: right(S.T),
        _("A score may be negative. Go on until the rows or the columns run out."): (
            lambda S: [pair for pair in right(S) if S[pair] > 0]
        ),
    }
    compare(answer, right, cases, mistakes, view=lambda pairs: sorted(map(list, pairs)))
