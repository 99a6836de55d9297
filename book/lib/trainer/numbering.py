"""Numbering words as they first appear. Number 0 stands for a paragraph's end.

A dict would do, but making a Python string of every token would take most of the time
of reading. So the words are kept as bytes, in a hash table that compiled code searches.
"""

import numpy as np
from numba import njit

from book.lib.errors import InputError
from book.lib.limits import MAX_TOKEN, MAX_WORDS
from book.lib.trainer.spacing import LINE_BREAK, SPACE

_EMPTY = 0  # a slot that holds no word's number
_FNV_START, _FNV_PRIME = np.uint64(0xCBF29CE484222325), np.uint64(0x100000001B3)


class Numbers:
    """The words so far. Word n and a space are in letters[ends[n - 1] : ends[n]]."""

    def __init__(self) -> None:
        self.last = 0  # the highest number given
        self.letters = np.zeros(0, np.uint8)
        self.ends = np.zeros(1, np.int64)
        self.slots = np.zeros(0, np.int32)

    def of(self, spaced: bytes) -> np.ndarray:
        """The number of each token and line break. A huge token is an OverflowError."""
        text = np.frombuffer(spaced + b" ", np.uint8)
        self._make_room(text)
        known = self.last
        numbers, self.last = _number(text, self.letters, self.ends, self.slots, known)
        check_number_of_words(self.last)
        if len(spaced) > MAX_TOKEN:
            new_sizes = np.diff(self.ends[known : self.last + 1])
            for number in (known + 1 + np.flatnonzero(new_sizes > MAX_TOKEN)).tolist():
                if len(self.word(number)) > MAX_TOKEN:  # in characters, not bytes
                    raise OverflowError
        return numbers

    def word(self, number: int) -> str:
        """The word that has this number."""
        start, space = self.ends[number - 1], self.ends[number] - 1
        return self.letters[start:space].tobytes().decode()

    def _make_room(self, text: np.ndarray) -> None:
        """Grow, unless there is room even if every token of the text is new."""
        used = self.letters[: self.ends[self.last]]
        most_letters, most_words = len(used) + len(text), self.last + len(text) // 2
        if most_letters > len(self.letters):
            self.letters = np.zeros(2 * most_letters, np.uint8)
            self.letters[: len(used)] = used
        if most_words >= len(self.ends) - 1:
            room = 2 ** (most_words + 1).bit_length()
            self.ends = np.zeros(room, np.int64)
            self.slots = np.zeros(2 * room, np.int32)  # at most half full
            # The words so far are a text too, and get the same numbers again.
            again = np.frombuffer(used.tobytes(), np.uint8)
            _number(again, self.letters, self.ends, self.slots, 0)


def check_number_of_words(words: int) -> None:
    """Refuse a text with more different words than memory is likely to hold."""
    if words > MAX_WORDS:
        raise InputError(f"The text is over the limit of {MAX_WORDS:,} words.")


@njit(cache=True)
def _number(
    text: np.ndarray,
    letters: np.ndarray,
    ends: np.ndarray,
    slots: np.ndarray,
    last: int,
) -> tuple[np.ndarray, int]:
    """Look up each token, adding the new ones. Returns the numbers, and the highest."""
    numbers = np.empty(len(text), np.int32)
    found = start = 0
    digest = _FNV_START
    mask = len(slots) - 1  # the number of slots is a power of two
    for stop in range(len(text)):
        if text[stop] != SPACE and text[stop] != LINE_BREAK:
            digest = (digest ^ text[stop]) * _FNV_PRIME
            continue
        length = stop - start
        if length > 0:
            # Start at the slot that the hash names, and go on to this word or a gap.
            slot = np.int64(digest ^ (digest >> np.uint64(32))) & mask
            while slots[slot] != _EMPTY:
                other, same = ends[slots[slot] - 1], 0
                while same < length and letters[other + same] == text[start + same]:
                    same += 1
                if same == length and letters[other + length] == SPACE:
                    break
                slot = (slot + 1) & mask
            if slots[slot] == _EMPTY:
                for i in range(length):
                    letters[ends[last] + i] = text[start + i]
                letters[ends[last] + length] = SPACE
                ends[last + 1] = ends[last] + length + 1
                last += 1
                slots[slot] = last
            numbers[found] = slots[slot]
            found += 1
        if text[stop] == LINE_BREAK:
            numbers[found] = 0
            found += 1
        start, digest = stop + 1, _FNV_START
    return numbers[:found], last
