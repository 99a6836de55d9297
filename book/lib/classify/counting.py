"""From texts to a sparse matrix of their features' counts."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy import sparse

from book.lib.classify.features import LONGEST, Preprocessing, signs
from book.lib.terms import count_rows, count_terms
from book.lib.text import tokenize

MAX_FEATURES = 200_000
MAX_WEIGHTS = 25_000_000  # features × labels: with many labels, fewer features are kept


class Counted(NamedTuple):
    """The counts of every feature that some texts have: N × features."""

    counts: sparse.csr_array
    first_names: list[str]  # of the words, their pieces and the signs, which come first
    words: list[str]
    pairs: np.ndarray  # two numbers in `words` for each of the other columns

    def names(self, columns: np.ndarray) -> list[str]:
        """Name some columns. Most pairs are never kept, so they are named only here."""
        first, words = self.first_names, self.words
        lefts, rights = self.pairs[
            columns[columns >= len(first)] - len(first)
        ].T.tolist()
        pairs = iter([f"{words[a]} {words[b]}" for a, b in zip(lefts, rights)])
        return [first[c] if c < len(first) else next(pairs) for c in columns.tolist()]


def count_features(texts: Sequence[str], how: Preprocessing) -> Counted:
    """Count words, pieces, signs and pairs, such as "< not", "not bad" and "bad >"."""
    numbers: dict[str, int] = defaultdict(count(2).__next__, {"<": 0, ">": 1})
    rows = [
        np.array([0, *map(numbers.__getitem__, tokenize(text)), 1], np.int32)
        for text in texts
    ]
    stressed = [[numbers[word] for word in how.stressed(text)] for text in texts]
    cut: dict[str, int] = defaultdict(count().__next__)  # long words may end up alike
    number_of = np.array([cut[word[:LONGEST]] for word in numbers], np.int32)
    words = list(cut)

    def counted(
        rows: list[np.ndarray], ids: np.ndarray, width: int
    ) -> sparse.csr_array:
        return count_rows(ids, np.cumsum([len(row) for row in rows]), width)

    inner = [
        np.array([*row[1:-1].tolist(), *more], np.int32)
        for row, more in zip(rows, stressed)
    ]
    by_word = counted(inner, number_of[np.concatenate(inner)], len(words))
    # texts × words, times words × pieces. In this way a word is cut up only once.
    pieces, spelling = count_terms([f"<{word}>" for word in words], how.features)
    marks, by_mark = count_terms(texts, signs)

    ids = number_of[np.concatenate(rows)].astype(np.int64)
    keys = (ids[:-1] * len(words) + ids[1:])[ids[:-1] != 1]  # no pair joins two texts
    distinct, columns = np.unique(keys, return_inverse=True)
    by_pair = counted([row[1:] for row in rows], columns, len(distinct))
    del ids, keys, columns
    return Counted(
        sparse.hstack([by_word @ spelling, by_mark, by_pair], format="csr"),
        [*pieces, *(f"[{mark}]" for mark in marks)],
        words,
        np.column_stack(np.divmod(distinct, len(words))),
    )


def commonest(counts: sparse.csr_array, C: int) -> np.ndarray:
    """The columns to keep for C labels: those that most texts have, commonest first."""
    texts_with_feature = np.bincount(counts.indices)
    room = min(MAX_FEATURES, MAX_WEIGHTS // C, np.count_nonzero(texts_with_feature))
    return np.argsort(-texts_with_feature, kind="stable")[:room]


def count_known(
    texts: Sequence[str], how: Preprocessing, index: dict[str, int]
) -> sparse.csr_array:
    """N × V: the counts of the features that the index has, in its columns."""
    found = count_features(texts, how)
    names = found.names(np.arange(found.counts.shape[1]))
    in_index = np.array([index.get(name, -1) for name in names], np.int32)
    known = np.flatnonzero(in_index >= 0)
    kept = found.counts[:, known]
    parts = kept.data, in_index[known][kept.indices], kept.indptr
    return sparse.csr_array(parts, shape=(len(texts), len(index)))
