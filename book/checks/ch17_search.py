"""Checks for chapter 17."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import trials
from book.checks.comparing import compare
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("BM25")
def _bm25(answer: Callable) -> None:
    def scoring(
        log: Callable = np.log1p, having: Callable = np.sign, unit: Callable = np.mean
    ) -> Callable:
        def scores(counts: np.ndarray, query: list, k1: float, b: float) -> np.ndarray:
            N, df, lengths = len(counts), having(counts).sum(axis=0), counts.sum(axis=1)
            half = k1 * (1 - b + b * lengths / unit(lengths))
            idf = log((N - df + 0.5) / (df + 0.5))
            return (idf * counts / (counts + half[:, None]))[:, query].sum(axis=1)

        return scores

    cases = []
    for trial, (rng, (N, V)) in enumerate(trials(2)):
        counts = rng.integers(4, size=(N, V)) * (rng.random((N, V)) < 0.7)
        counts[range(N), rng.integers(V, size=N)] += 1  # no passage is empty
        query = rng.permutation(V)[: 1 + trial % 3].tolist()
        cases.append((counts, query, [1.5, 0.9][trial % 2], [0.75, 0.4, 1][trial % 3]))
    right = scoring()
    mistakes = {
        _("Add 1 inside the logarithm, so that no idf is negative."): scoring(np.log),
        _("df counts the passages that have a term, and not its occurrences."): scoring(
            having=np.array
        ),
        _("Divide each passage's length by the mean length."): scoring(
            unit=lambda n: 1
        ),
        _("Some books multiply by k1 + 1. Our formula does not."): (
            lambda counts, query, k1, b: (k1 + 1) * right(counts, query, k1, b)
        ),
        _("Use the k1 and the b that are passed in."): (
            lambda counts, query, k1, b: right(counts, query, 1.5, 0.75)
        ),
    }
    compare(answer, right, cases, mistakes)


@checks("nDCG")
def _ndcg(answer: Callable) -> None:
    def scoring(
        worth: Callable = lambda rank: 1 / np.log2(1 + rank), best: Callable = min
    ) -> Callable:
        def ndcg(ranking: list, right: set, k: int) -> float:
            gain = sum(worth(r) for r, p in enumerate(ranking[:k], 1) if p in right)
            return gain / sum(map(worth, range(1, best(len(right), k) + 1)))

        return ndcg

    cases = [([4, 0, 2], {1}, 2), ([1, 0], {1, 0, 2}, 2), ([3, 1], {1, 0, 2}, 4)]
    for rng, (N, size, k) in trials(3):
        right = set(rng.permutation(N + size)[:size].tolist())
        cases.append((rng.permutation(N + size).tolist(), right, k))
    mistakes = {
        _(
            "The best ranking also stops at k, even if more passages are right."
        ): scoring(best=lambda size, k: size),
        _(
            "The best ranking has only as many hits as there are right passages."
        ): scoring(best=lambda size, k: k),
        _("A hit is worth 1 / log2(1 + rank), and not 1 / rank."): scoring(
            lambda r: 1 / r
        ),
        _("Ranks start at 1, so that the first hit is worth 1."): scoring(
            lambda rank: 1 / np.log2(2 + rank)
        ),
    }
    compare(answer, scoring(), cases, mistakes)
