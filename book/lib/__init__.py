"""Helpers for the notebooks, one job a module. Imports follow the flow of the data:

    text -> vocabulary -> counts, windows -> models, trainer -> vectors -> evaluate

`plots`, `live`, `display` and `exercises` sit on top. Importing this package loads none
of them.
"""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

__all__ = ["load_vectors"]


def load_vectors(source: str | os.PathLike[str]) -> "KeyedVectors":
    """The book's own "en" or "zh" vectors, or a word2vec, GloVe or .vec file."""
    from book.lib import shipped
    from book.lib.io.vector_formats import read_vectors

    if isinstance(source, str) and source in shipped.LANGUAGES:
        return shipped.load(source)
    return read_vectors(source)
