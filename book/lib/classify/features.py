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


def feature_weights(counts: sparse.csr_array, Y: sparse.csr_array) -> np.ndarray:
    """Weigh each feature by its IDF, raised if it keeps to few labels.

    `counts` is N × V, with a row for each text. Y is N × C, with one-hot rows.
    """
    N, C = Y.shape
    df = (Y.T.tocsr() @ counts.sign()).T.toarray()  # V × C: each label's texts with it
    idf = 1 + np.log(N / df.sum(axis=1))

    # Scale the counts as if every label had the same amount of text.
    shares = df * (df.sum() / C / df.sum(axis=0).clip(min=1))
    shares += EXTRA_TEXTS  # one sighting is weak evidence
    shares /= shares.sum(axis=1, keepdims=True)
    entropy = -np.einsum("vc,vc->v", shares, np.log(shares)) / np.log(C)
    focus = 1 + LEAST_FOCUS - entropy
    return (idf * np.sqrt(focus)).astype(np.float32)


def weigh(counts: sparse.csr_array, weights: np.ndarray) -> sparse.csr_array:
    """Give each feature (1 + log count) × its weight, in a row of length 1."""
    values = np.log(counts.data)
    values += 1
    values *= weights[counts.indices]
    X = sparse.csr_array((values, counts.indices, counts.indptr), shape=counts.shape)
    squares = sparse.csr_array((values**2, X.indices, X.indptr), shape=X.shape)
    X.data /= np.repeat(np.sqrt(squares.sum(axis=1)), np.diff(X.indptr))
    return X
