"""Saving word vectors in the word2vec formats. `book.lib.load_vectors` reads them."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from book.lib.errors import InputError
from book.lib.io.files import COMPRESSORS, PathLike, replacing
from book.lib.io.vector_formats import is_named_binary
from book.lib.limits import MAX_DIM, MAX_TOKEN, MAX_WORDS

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

_UNSAVABLE = re.compile(r"[ \t-\r\ud800-\udfff]")  # a space, or no character at all


def save_vectors(vectors: KeyedVectors, path: PathLike) -> None:
    """Write word2vec's binary format if the name ends in .bin, else its text format.

    A further .gz, .bz2 or .xz compresses it. An old file stays until the new is whole.

    >>> from book.lib import load_vectors
    >>> save_vectors(load_vectors("en"), "mine.bin")
    >>> "cat" in load_vectors("mine.bin")
    True
    """
    save_matrix([str(word) for word in vectors.index_to_key], vectors.vectors, path)


def save_matrix(words: list[str], matrix: np.ndarray, path: PathLike) -> None:
    """`save_vectors`, for a bare matrix with a row for each word."""
    with np.errstate(over="ignore"):
        matrix = matrix.astype("<f4", copy=False)
    _check_readable(words, matrix)
    binary = is_named_binary(path)
    as_text = b" %.9g" * matrix.shape[1]  # nine digits give a float32 back exactly
    opener = COMPRESSORS.get(Path(path).suffix.lower(), open)
    with replacing(path) as partial, opener(partial, "wb") as file:
        file.write(b"%d %d\n" % matrix.shape)
        for word, row in zip(words, matrix):
            data = b" " + row.tobytes() if binary else as_text % tuple(row.tolist())
            file.write(word.encode() + data + b"\n")


def _check_readable(words: list[str], matrix: np.ndarray) -> None:
    """Refuse to write what could not be read back."""
    V, D = len(words), matrix.shape[1]
    if not (1 <= V <= MAX_WORDS and 1 <= D <= MAX_DIM):
        raise InputError(
            f"Cannot save {V:,} words of {D:,} dimensions: the limits are "
            f"1 to {MAX_WORDS:,} and 1 to {MAX_DIM:,}."
        )
    for word in words:
        if not 1 <= len(word) <= MAX_TOKEN or _UNSAVABLE.search(word):
            raise InputError(
                f"Cannot save the word {word[:40]!r}: it is empty, too long, not text "
                f"or holds a space. Join a phrase with underscores, as in new_york."
            )
    if not np.isfinite(matrix).all():
        raise InputError("Cannot save vectors that hold NaN or infinity.")
