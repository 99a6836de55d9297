"""From texts to a sparse matrix of their features' counts."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy import sparse

from book.lib.classify.features import LONGEST, Preprocessing, signs, texts_with_feature
from book.lib.terms import count_rows, count_terms
from book.lib.text import tokenize

MAX_FEATURES = 200_000
MAX_WEIGHTS = 25_000_000  # features × labels: with many labels, fewer features are kept
_TEXTS_AT_ONCE = 1000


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
    stressed = [
        np.array([numbers[w] for w in how.stressed(t)], np.int32) for t in texts
    ]
    cut: dict[str, int] = defaultdict(count().__next__)  # long words may end up alike
    number_of = np.array([cut[word[:LONGEST]] for word in numbers], np.int32)
    words = list(cut)

    # texts × words, times words × pieces. In this way a word is cut up only once.
    pieces, spelling = count_terms([f"<{word}>" for word in words], how.features)
    marks, by_mark = count_terms(texts, signs)

    # A block of texts at a time, so that little memory is needed beside the result.
    blocks = [
        slice(i, i + _TEXTS_AT_ONCE) for i in range(0, len(texts), _TEXTS_AT_ONCE)
    ]
    pairs = [_pairs(rows[block], number_of, len(words)) for block in blocks]
    keys = np.sort(np.concatenate([own_keys for own_keys, _ in pairs]))
    keys = keys[np.diff(keys, prepend=-1) > 0]

    def counted(block: slice) -> sparse.csr_array:
        inner = [
            np.append(r[1:-1], more) for r, more in zip(rows[block], stressed[block])
        ]
        ids = number_of[np.concatenate(inner)]
        by_word = count_rows(ids, np.cumsum(list(map(len, inner))), len(words))
        own_keys, places = pairs.pop(0)
        ends = np.cumsum([len(row) - 1 for row in rows[block]])
        by_pair = count_rows(np.searchsorted(keys, own_keys)[places], ends, len(keys))
        return sparse.hstack([by_word @ spelling, by_mark[block], by_pair], "csr")

    return Counted(
        sparse.vstack([counted(block) for block in blocks], "csr"),
        [*pieces, *(f"[{mark}]" for mark in marks)],
        words,
        np.column_stack(np.divmod(keys, len(words))).astype(np.int32),
    )


def _pairs(
    rows: list[np.ndarray], number_of: np.ndarray, V: int
) -> tuple[np.ndarray, np.ndarray]:
    """The keys of the distinct pairs, and each pair's place among those."""
    ids = number_of[np.concatenate(rows)].astype(np.int64)
    keys = (ids[:-1] * V + ids[1:])[ids[:-1] != 1]  # no pair joins two texts
    distinct, places = np.unique(keys, return_inverse=True)
    return distinct, places.astype(np.int32)


def commonest(
    counts: sparse.csr_array, rows: np.ndarray, C: int
) -> tuple[np.ndarray, sparse.csr_array]:
    """The columns that most of these rows have, commonest first, and their counts."""
    df = texts_with_feature(counts, rows)
    room = min(MAX_FEATURES, MAX_WEIGHTS // C, np.count_nonzero(df))
    columns = np.argsort(-df, kind="stable")[:room]
    kept = counts[:, columns]
    return columns, kept if len(rows) == kept.shape[0] else kept[rows]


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
