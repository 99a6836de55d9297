"""Finding the passages that answer a query, by their words and by their vectors."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse
from Stemmer import Stemmer

from book.i18n import _
from book.lib.errors import InputError
from book.lib.progress import progress
from book.lib.sentences import book_table, embed
from book.lib.terms import count_terms, respelt

WAYS = ("both", "words", "vectors")
VECTOR_SHARE = 1.0  # against 1 for the words; chosen on SciFact's training claims
# Among few passages, one shared word such as "my" would stand out as far as a rare one.
LEAST_SPREAD = 1.5  # chosen on training and development queries
_LOWEST = -2  # below any score, a cosine included
_SCORES_AT_ONCE = 10_000_000


def bm25(
    counts: sparse.csr_array, k1: float = 1.5, b: float = 0.75
) -> sparse.csr_array:
    """What each term adds to each passage's score. `counts` has a row for a passage."""
    N, V = counts.shape
    df = np.bincount(counts.indices, minlength=V)  # how many passages have each term
    idf = np.log(1 + (N - df + 0.5) / (df + 0.5)).astype(np.float32)
    lengths = counts.sum(axis=1)
    # The count at which a term earns half of its idf. It is higher in a long passage.
    half = k1 * (1 - b + b * lengths / (lengths.mean() or 1))
    # .data has the counts that are not 0, row by row, and .indices their columns.
    weights = counts.copy()
    weights.data /= counts.data + np.repeat(half, np.diff(counts.indptr))
    weights.data *= idf[counts.indices]
    return weights


def combined(by_words: np.ndarray, by_vectors: np.ndarray) -> np.ndarray:
    """Add two kinds of score, each in units of its own spread. A row is one query."""
    words = by_words / np.maximum(spread(by_words), LEAST_SPREAD)
    vectors = by_vectors.clip(min=0) / spread(by_vectors)
    return words + VECTOR_SHARE * vectors


def spread(scores: np.ndarray) -> np.ndarray:
    """Each row's standard deviation, with a floor in case its scores are all alike."""
    floor = np.abs(scores).max(axis=1, keepdims=True) / 1000 + 1e-30
    return np.maximum(scores.std(axis=1, keepdims=True), floor)


class Hit(NamedTuple):
    """A passage's position in the list that was indexed, and its score."""

    passage: int
    score: float


class Index:
    """Passages in English or Chinese, ready to be searched.

    >>> index = Index(["The kettle is broken.", "Where is my parcel?", "水壶坏了。"])
    >>> [hits] = index.search(["delivery of a package"], top=1)
    >>> hits[0].passage
    1
    """

    def __init__(self, passages: Iterable[str]) -> None:
        if not isinstance(passages, str):
            passages = progress(passages, _("reading"))
        self._terms, self._counts = count_terms(passages)
        self._stems: dict[str, int] = {}
        if self._counts.shape[0] == 0:
            raise InputError("There is no passage to search.")

    @cached_property
    def vectors(self) -> np.ndarray:
        """A unit row for each passage."""
        return _rounded(book_table().embed(self._terms, self._counts))

    @cached_property
    def _weights(self) -> sparse.csr_array:
        """BM25's weights, with a row for each stem."""
        stems = _stemmed(self._terms)
        self._stems = {stem: n for n, stem in enumerate(dict.fromkeys(stems))}
        return bm25(self._counts @ self._to_stems(stems)).T.tocsr()

    def scores(self, queries: list[str], by: str = "both") -> np.ndarray:
        """A row of every passage's score for each query: BM25, the cosine, or both."""
        if by not in WAYS:
            raise InputError(f"by must be both, words or vectors, not {by}.")
        if by == "vectors":
            return _rounded(embed(queries)) @ self.vectors.T
        if by == "both":
            return combined(
                self.scores(queries, "words"), self.scores(queries, "vectors")
            )
        weights, (found, counts) = self._weights, count_terms(queries)
        return (counts @ self._to_stems(_stemmed(found)) @ weights).toarray()

    def search(
        self,
        queries: list[str],
        top: int = 10,
        by: str = "both",
        documents: Sequence[int] | None = None,
    ) -> Iterator[list[Hit]]:
        """Yield each query's hits, best first. Of two that tie, the earlier is first.

        A score of 0 is no hit, so a query with no known word has none. With
        `documents`, a number for each passage, only a document's best passage is one.
        """
        if isinstance(queries, str):
            raise TypeError("Expected a list of queries. Put a single one in a list.")
        N = self._counts.shape[0]
        owners = np.arange(N) if documents is None else np.asarray(documents)
        size = max(32, _SCORES_AT_ONCE // N)
        for start in progress(range(0, len(queries), size), _("searching")):
            for row in self.scores(queries[start : start + size], by):
                yield [Hit(int(i), float(row[i])) for i in _best(row, top, owners)]

    def _to_stems(self, stems: list[str]) -> sparse.csr_array:
        known = self._stems
        return respelt(stems, lambda s: [known[s]] if s in known else [], len(known))


def _best(scores: np.ndarray, top: int, owners: np.ndarray) -> np.ndarray:
    """The places of the highest scores other than 0, with no owner twice."""
    wanted, scores = top, np.where(scores == 0, -np.inf, scores)
    while True:
        place = max(0, len(scores) - wanted)
        least = np.partition(scores, place)[place]
        best = np.flatnonzero(scores >= max(least, _LOWEST))
        best = best[np.argsort(-scores[best], kind="stable")]
        firsts = np.unique(owners[best], return_index=True)[1]
        if len(firsts) >= top or place == 0 or least < _LOWEST:
            return best[np.sort(firsts)[:top]]
        wanted *= 8


def _rounded(vectors: np.ndarray) -> np.ndarray:
    """Round in place, so that dot products are exact and equal passages really tie."""
    vectors *= 2**11
    return np.divide(vectors.round(out=vectors), 2**11, out=vectors)


def _stemmed(found: list[str]) -> list[str]:
    """English words without their endings, so that `walked` finds `walks`."""
    return Stemmer("english", 0).stemWords(found)
