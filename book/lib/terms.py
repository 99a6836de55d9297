"""The terms that sentence vectors and search count, in English and in Chinese.

Chinese is not cut into words here. Its terms are its characters and their pairs, so a
search finds a name that no dictionary has.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import count, islice
from operator import add

import numpy as np
from scipy import sparse

from book.lib.text import fold

_HAN = re.compile("([\u3400-\u9fff\uf900-\ufaff\U00020000-\U000323af]+)")
_BATCH = 2000  # texts


class _Spelling(dict[int, str]):
    """For str.translate: a letter's plain form, and a space for what is no letter."""

    def __missing__(self, code: int) -> str:
        plain = re.sub(
            "[\u0300-\u036f]", "", unicodedata.normalize("NFD", fold(chr(code)))
        )
        kept = (c if unicodedata.category(c)[0] in "LNM" else " " for c in plain)
        return self.setdefault(code, "".join(kept))


_SPELLING = _Spelling()


def terms(text: str) -> list[str]:
    """Cut a text into terms, in lower case and simplified script, without accents.

    >>> terms("Café 詞向量!")
    ['cafe', '词', '向', '量', '词向', '向量']
    """
    text = text.translate(_SPELLING)
    if text.isascii():
        return text.split()
    found: list[str] = []
    for number, part in enumerate(_HAN.split(text)):  # other, Chinese, other, ...
        found += [*part, *map(add, part, part[1:])] if number % 2 else part.split()
    return found


def count_terms(
    texts: Iterable[str], cut: Callable[[str], list[str]] = terms
) -> tuple[list[str], sparse.csr_array]:
    """Return the terms that the texts have, and a row of their counts for each text.

    >>> found, counts = count_terms(["tea, tea!", "green tea"])
    >>> found, counts.toarray().tolist()
    (['tea', 'green'], [[2.0, 0.0], [1.0, 1.0]])
    """
    if isinstance(texts, str):
        raise TypeError("Expected a list of texts. Put a single text in a list.")
    columns: dict[str, int] = defaultdict(count().__next__)
    blocks, remaining = [], iter(texts)
    while batch := list(islice(remaining, _BATCH)):
        ids: list[int] = []
        ends = []
        for text in batch:
            ids += map(columns.__getitem__, cut(text))
            ends.append(len(ids))
        blocks.append(count_rows(np.array(ids, np.int32), ends, len(columns)))
    for block in blocks:
        block.resize(block.shape[0], len(columns))
    empty = sparse.csr_array((0, len(columns)), dtype=np.float32)
    return list(columns), sparse.vstack([empty, *blocks], format="csr")


def count_rows(ids: np.ndarray, ends: Iterable[int], width: int) -> sparse.csr_array:
    """Count the ids of each row. The rows lie end to end, and stop at `ends`."""
    starts = np.array([0, *ends], np.int32)
    parts = np.ones(len(ids), np.float32), ids.astype(np.int32), starts
    # Turning the matrix over and back is the quickest way to sort each row.
    rows = sparse.csr_array(parts, shape=(len(starts) - 1, width)).tocsc()
    rows.sum_duplicates()
    return rows.tocsr()


def respelt(
    found: Iterable[str], columns_of: Callable[[str], Iterable[int]], width: int
) -> sparse.csr_array:
    """The matrix that turns counts of these terms into counts of their columns."""
    ids: list[int] = []
    ends = []
    for term in found:
        ids += columns_of(term)
        ends.append(len(ids))
    return count_rows(np.array(ids, np.int32), ends, width)
