"""A vector for a whole text, in English or Chinese: the sum of its pieces' rows."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from scipy import sparse

from book.lib.terms import count_terms, respelt
from book.lib.vectors import unit_rows

TABLE_FILE = Path(__file__).with_name("data") / "sentences.npz"
_LONGEST_WORD = 40  # letters; a longer one has no pieces
_BATCH = 2000  # texts
_LETTERS_A_PIECE = 2  # a word that breaks into shorter pieces is hardly known


def embed(texts: Iterable[str]) -> np.ndarray:
    """Return a float32 unit row for each text, or zeros if no word in it is known.

    >>> tea, chinese, car = embed(["I drink tea.", "我喝茶。", "My car broke down."])
    >>> bool(tea @ chinese > tea @ car + 0.3)
    True
    """
    return book_table().embed(*count_terms(texts))


def piece_counts(texts: Iterable[str]) -> sparse.csr_array:
    """Count each text's pieces, with a column for each row of the book's table."""
    table, (found, counts) = book_table(), count_terms(texts)
    return counts @ respelt(found, table.rows_of, len(table.pieces))


@dataclass(eq=False)
class SentenceTable:
    """A row for each piece, stored as a number of steps in a byte."""

    pieces: list[str]  # words, endings such as ##ing, and Chinese characters and pairs
    steps: np.ndarray
    step_size: np.ndarray  # one for each row

    @cached_property
    def index(self) -> dict[str, int]:
        """Each piece's row."""
        return {piece: row for row, piece in enumerate(self.pieces)}

    def rows_of(self, term: str) -> list[int]:
        """The rows of a term's pieces, taking the longest piece first."""
        if term in self.index:
            return [self.index[term]]
        if len(term) > _LONGEST_WORD or not term.isascii():
            return []
        rows, start = [], 0
        while start < len(term):
            mark = "##" * (start > 0)
            for end in range(len(term), start, -1):
                if (row := self.index.get(mark + term[start:end])) is not None:
                    rows.append(row)
                    break
            start = end
        return rows

    def embed(self, found: list[str], counts: sparse.csr_array) -> np.ndarray:
        """The texts' vectors, from what `count_terms` returns."""
        spelling = respelt(found, self.rows_of, len(self.pieces))
        sizes, letters = spelling.sum(axis=1), np.array(list(map(len, found)))
        is_known = (sizes > 0) & (sizes <= np.maximum(1, letters / _LETTERS_A_PIECE))
        used = np.unique(spelling.indices)  # widening the whole table would be slow
        rows, spelling = self.steps[used] * self.step_size[used], spelling[:, used]
        vectors = np.empty((counts.shape[0], rows.shape[1]), np.float32)
        for start in range(0, len(vectors), _BATCH):
            batch = counts[start : start + _BATCH]
            sums = batch @ spelling @ rows
            vectors[start : start + _BATCH] = (
                unit_rows(sums) * (batch @ is_known > 0)[:, None]
            )
        return vectors


@cache
def book_table() -> SentenceTable:
    """Load the table that comes with the book."""
    with np.load(TABLE_FILE) as file:
        pieces = file["pieces"].tobytes().decode().split("\n")
        return SentenceTable(pieces, file["steps"], file["step_size"])
