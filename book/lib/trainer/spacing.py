"""From a block of text to its tokens in UTF-8, with spaces between them.

Line breaks stay. Most of a text needs only lower case and its punctuation taken out,
so only the rest goes through the tokeniser.
"""

import re
import string
from itertools import chain

import numpy as np
from numba import njit

from book.lib.text import tokenize
from book.lib.trainer.word_list import WordList

SPACE, LINE_BREAK = b" \n"
_APOSTROPHE = ord("'")
_MARK = 0  # a byte that no text has any more, once its gaps are spaces
_ASCII = 128  # every byte of any other character is at least this

# One pass over the bytes lowers the ASCII letters, and turns the gaps into spaces.
_NO_GAPS = (string.ascii_letters + string.digits + "'\n").encode()
_GAPS = bytes(byte for byte in range(_ASCII) if byte not in _NO_GAPS)
_LOWER_CASE_AND_GAPS = bytes.maketrans(
    string.ascii_uppercase.encode() + _GAPS,
    string.ascii_lowercase.encode() + b" " * len(_GAPS),
)
_OTHER_SPACE = re.compile(r"[^\S \n]")


class Pieces(dict[bytes, bytes]):
    """Remembers the tokens of each piece between two gaps, as most come again."""

    def __missing__(self, piece: bytes) -> bytes:
        words = tokenize(piece.decode())
        spaced = " ".join(words).encode()
        if len(words) < 3:  # a Chinese sentence is one piece, and won't come again
            self[piece] = spaced
        return spaced

    def spaced(self, text: str) -> bytes:
        """The tokens that `tokenize` gives for each line."""
        lowered = text.encode(errors="replace").translate(_LOWER_CASE_AND_GAPS)
        marked = _mark_hard_pieces(np.frombuffer(lowered, np.uint8))
        parts = marked.tobytes().split(bytes([_MARK]))  # easy, hard, easy, hard, ...
        parts[1::2] = map(self.__getitem__, parts[1::2])
        return b"".join(parts)


def spaced_with_list(pieces: Pieces, listed: WordList, text: str) -> bytes:
    """The tokens of a text in which each listed word is one token."""
    others, words = zip(*listed.split(text))
    # Space all the other text in one go, with a line break in place of each word.
    lines = pieces.spaced("\n".join(others)).split(b"\n")
    ends = []
    for other, word in zip(others, words):
        ends += [b"\n"] * other.count("\n") + [f" {word} ".encode(errors="replace")]
    return b"".join(chain.from_iterable(zip(lines, ends, strict=True)))


def spaced_as_it_is(text: str) -> bytes:
    """The tokens of a text that has white space of any kind between them."""
    # JSON can spell half of a character, which no vector file could hold.
    return _OTHER_SPACE.sub(" ", text).encode(errors="replace")


@njit(cache=True)
def _mark_hard_pieces(text: np.ndarray) -> np.ndarray:
    """The text, with a mark before and after each piece that needs the tokeniser."""
    marked = np.empty(2 * len(text) + 1, np.uint8)
    read = written = 0
    while read < len(text):
        if text[read] < _ASCII and text[read] != _APOSTROPHE:
            marked[written] = text[read]
            read, written = read + 1, written + 1
            continue
        # This piece is hard. Find its two ends, and write it again between marks.
        start = stop = read
        while start > 0 and text[start - 1] > SPACE:
            start -= 1
        while stop < len(text) and text[stop] > SPACE:
            stop += 1
        written -= read - start
        marked[written] = _MARK
        for i in range(start, stop):
            written += 1
            marked[written] = text[i]
        marked[written + 1] = _MARK
        read, written = stop, written + 2
    return marked[:written]
