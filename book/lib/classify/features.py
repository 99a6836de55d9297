"""What is measured in a text, and how much each of those features weighs."""

import re
from typing import NamedTuple

import numpy as np
import regex
from scipy import sparse

from book.lib.text import fold, tokenize

LONGEST = 30  # letters of a word that are read
EXTRA_TEXTS = 0.1  # added to each label's count of the texts that have a feature
LEAST_FOCUS = 0.02  # so that an evenly spread feature keeps a little weight

_ROWS_AT_ONCE = 500
_SUBJECT = re.compile(r"^Subject:(.*)", re.MULTILINE | re.IGNORECASE)
_SIGN = regex.compile(r"[\p{Han}\p{P}\p{S}]")
_NOT_SIGNS = bytes(code for code in range(128) if not _SIGN.match(chr(code)))


class Preprocessing(NamedTuple):
    """How a text is cut into features. A model's file holds these settings."""

    piece: int = 4  # characters in a piece of a word; 0 for no pieces
    subject: int = 3  # extra times that the words of a Subject line count

    def stressed(self, text: str) -> list[str]:
        """The extra occurrences of the words of a Subject line."""
        line = _SUBJECT.search(text)
        return tokenize(line[1]) * self.subject if line else []

    def features(self, word: str) -> list[str]:
        """A marked word and its pieces: <moon>, <moo, moon, oon>."""
        starts = range(len(word) - self.piece + 1) if self.piece else []
        return [word] + [word[start : start + self.piece] for start in starts]


def signs(text: str) -> list[str]:
    """List the Chinese characters, punctuation marks and symbols of a text."""
    if text.isascii():  # for which there is a quicker way
        return list(text.encode().translate(None, _NOT_SIGNS).decode())
    return _SIGN.findall(fold(text))


def is_word(feature: str) -> bool:
    """Whether a feature is a whole word, and not a piece, a pair or a sign."""
    return feature.startswith("<") and feature.endswith(">") and " " not in feature


def texts_with_feature(counts: sparse.csr_array, rows: np.ndarray) -> np.ndarray:
    """For each column, how many of these rows have it."""
    total = np.zeros(counts.shape[1], np.int64)
    for first in range(0, len(rows), _ROWS_AT_ONCE):  # a whole copy would be large
        np.add.at(total, counts[rows[first : first + _ROWS_AT_ONCE]].indices, 1)
    return total


def feature_weights(counts: sparse.csr_array, Y: sparse.csr_array) -> np.ndarray:
    """Weigh each feature by its IDF, raised if it keeps to few labels.

    `counts` is N × V, with a row for each text. Y is N × C, with one-hot rows.
    """
    N, C = Y.shape
    df = np.empty((counts.shape[1], C), np.float32)  # each label's texts that have it
    by_label = Y.tocsc()
    for label, rows in enumerate(np.split(by_label.indices, by_label.indptr[1:-1])):
        df[:, label] = texts_with_feature(counts, rows)
    idf = 1 + np.log(N / df.sum(axis=1))

    # Scale the counts as if every label had the same amount of text.
    shares = df * (df.sum() / C / df.sum(axis=0).clip(min=1))
    shares += EXTRA_TEXTS  # one sighting is weak evidence
    shares /= shares.sum(axis=1, keepdims=True)
    entropy = -np.einsum("vc,vc->v", shares, np.log(shares)) / np.log(C)
    focus = 1 + LEAST_FOCUS - entropy
    return (idf * np.sqrt(focus)).astype(np.float32)


def weigh(X: sparse.csr_array, weights: np.ndarray) -> sparse.csr_array:
    """Turn each count into (1 + log count) × its weight, in place, in unit rows."""
    for first in range(0, X.shape[0], _ROWS_AT_ONCE):
        starts = X.indptr[first : first + _ROWS_AT_ONCE + 1]
        values, columns = (part[starts[0] : starts[-1]] for part in (X.data, X.indices))
        values[:] = (1 + np.log(values)) * weights[columns]
        rows = np.repeat(np.arange(len(starts) - 1), np.diff(starts))
        values /= np.sqrt(np.bincount(rows, values**2))[rows]
    return X
