"""From a matrix to word vectors that can be looked up and compared."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from gensim.models import KeyedVectors
    from torch import Tensor


def cosine(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The cosine of the angle between a and b, or between each pair of their rows."""
    # axis=-1 works along the last axis: the whole of a vector, or each row of a matrix.
    dot_products = np.sum(a * b, axis=-1)
    lengths = np.linalg.norm(a, axis=-1) * np.linalg.norm(b, axis=-1)
    # A vector of zeros has no direction. Divide by 1 there, so that its cosine is 0.
    return dot_products / np.where(lengths > 0, lengths, 1)


def unit_rows(matrix: np.ndarray) -> np.ndarray:
    """Each row scaled to length 1, so that dot products are cosines. Zeros stay."""
    lengths = np.linalg.norm(matrix, axis=-1, keepdims=True)
    return matrix / np.where(lengths > 0, lengths, 1)


def word_vectors(words: Sequence[str], matrix: np.ndarray | Tensor) -> KeyedVectors:
    """A copy of a V × D matrix, as gensim vectors with a row for each word.

    >>> word_vectors(["tea", "cup"], np.eye(2))["cup"].tolist()
    [0.0, 1.0]
    """
    from gensim.models import KeyedVectors  # a second and 80 MB, so only when needed

    rows = matrix if isinstance(matrix, np.ndarray) else matrix.detach().numpy()
    if rows.ndim != 2 or len(rows) != len(words):
        raise ValueError(
            f"Expected a row for each of the {len(words)} words, not the shape "
            f"{rows.shape}. W_out has a column for each word: pass W_out.T."
        )
    # add_vectors would hold three copies of the matrix at once.
    vectors = KeyedVectors(rows.shape[1])
    vectors.index_to_key = list(words)
    vectors.key_to_index = {word: i for i, word in enumerate(words)}
    vectors.vectors = np.array(rows, np.float32, order="C")
    return vectors


def nearest(vectors: KeyedVectors, word: str, top: int = 5) -> list[str]:
    """The words with the highest cosine to a word, nearest first.

    >>> nearest(word_vectors("abc", np.array([[1, 0], [0, 1], [2, 1]])), "a", top=1)
    ['c']
    """
    return [neighbour for neighbour, _ in vectors.most_similar(word, topn=top)]
