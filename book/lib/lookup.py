"""Looking up words as people type them."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import cached_property

from book.i18n import _
from book.lib.errors import InputError
from book.lib.text import fold

_SEARCHED = 300_000  # the commonest words, among which a misspelling is sought


class Spellings:
    """Finds a word's row, whatever its case, its width or its Chinese script."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._rows = {word: row for row, word in enumerate(words)}

    def find(self, word: str) -> int:
        """The word's row, or an error that lists the nearest spellings."""
        folded = fold(str(word)).strip()
        as_phrase = "_".join(folded.split())
        for spelling in (word, folded, as_phrase):
            if spelling in self._rows:
                return self._rows[spelling]
        for spelling in (folded, as_phrase):
            if spelling in self._folded:
                return self._folded[spelling]
        # One wrong character in a word of two leaves only half of it alike.
        alike = 0.6 if len(folded) > 2 else 0.5
        common = [w for w, row in self._folded.items() if row < _SEARCHED]
        close = [
            str(self._words[self._folded[w]])
            for w in get_close_matches(folded, common, n=5, cutoff=alike)
        ]
        advice = _(" Nearest spellings: {0}.", ", ".join(close)) if close else ""
        raise InputError(_("{0!r} is not in the vocabulary.", str(word)[:60]) + advice)

    @cached_property
    def _folded(self) -> dict[str, int]:
        return folded_rows(self._words)


def folded_rows(words: Sequence[str]) -> dict[str, int]:
    """Rows by the tokeniser's spelling. Of Paris and PARIS, the earlier is kept."""
    rows: dict[str, int] = {}
    for row, word in enumerate(map(str, words)):
        rows.setdefault(word.lower() if word.isascii() else fold(word), row)
    return rows
