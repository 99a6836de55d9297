"""Helpers for the notebooks, one job a module. Imports follow the flow of the data:

    text -> vocabulary -> a model -> vectors -> evaluate, plots, classify, search

`io` reads and writes files. Importing this package loads none of them.
"""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from gensim.models import KeyedVectors


def load_vectors(source: str | os.PathLike[str]) -> "KeyedVectors":
    """Load the book's own "en" or "zh" vectors, or a word2vec, GloVe or .vec file.

    >>> load_vectors("en")["cat"].shape
    (200,)
    """
    from book.lib.vectors import word_vectors

    return word_vectors(*load_matrix(source))


def load_matrix(source: str | os.PathLike[str]) -> tuple[list[str], "np.ndarray"]:
    """Load the same as a list of words and a matrix, which saves importing gensim."""
    from book.lib import shipped
    from book.lib.io.vector_formats import read_matrix

    if isinstance(source, str) and source in shipped.LANGUAGES:
        return shipped.read(source)
    return read_matrix(source)
