"""From a string to tokens, in English, Chinese or a mix of the two."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cache

import regex

Tokens = Sequence[str]
Documents = Iterable[Tokens]

# Letters, accents and digits, of any script but Chinese (Han).
_LETTERS = r"[[\p{L}\p{M}\p{N}]--\p{Han}]+"
_WORD = rf"{_LETTERS}(?:'{_LETTERS})*"  # may hold apostrophes, as king's does
_CHINESE = r"\p{Han}+"
_HAS_CHINESE = regex.compile(_CHINESE)
_PIECE = regex.compile(f"({_CHINESE})|({_WORD})", regex.V1)
_PLAIN_WORD = re.compile(r"[a-z0-9]+(?:'[a-z0-9]+)*")  # _WORD, for lower-case ASCII
# Soft hyphens and the like. A zero-width space is left in, since it separates words.
_INVISIBLE = regex.compile(r"[\p{Cf}--\u200b]", regex.V1)


def tokenize(text: str) -> list[str]:
    """The words of a text, in lower case and simplified Chinese script."""
    text = _normalize(text)  # lower case, and one form for characters that look alike
    if text.isascii():  # with only English letters, there is a quicker way
        return _PLAIN_WORD.findall(text)
    tokens: list[str] = []
    # Each piece is either a run of Chinese characters or a word of another script.
    for chinese, word in _PIECE.findall(text):
        if chinese:
            tokens.extend(_segment(chinese))  # jieba cuts the run into words
        else:
            tokens.append(word)
    return tokens


def fold(word: str) -> str:
    """A word as `tokenize` would spell it, but never cut up."""
    word = _normalize(word)
    return _simplifier()(word) if _HAS_CHINESE.search(word) else word


def check_tokens(tokens: Tokens) -> Tokens:
    """Refuse a string where tokens are due: looping over it would give letters."""
    if isinstance(tokens, str):
        raise TypeError(
            f"Expected a list of tokens such as ['cat', 'sat'], not the string "
            f"{tokens[:40]!r}. Call tokenize() on each document first."
        )
    return tokens


def _normalize(text: str) -> str:
    """One spelling for what looks alike: case, width, accents and apostrophes."""
    if text.isascii():  # which has only case to lose
        return text.lower()
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return text.lower().replace("’", "'")


def _segment(chinese: str) -> list[str]:
    import rjieba  # loads a dictionary, which English text never needs

    return rjieba.cut(_simplifier()(chinese))


@cache
def _simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    return OpenCC("t2s").convert
