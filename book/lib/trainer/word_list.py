"""A user's own names and terms, which stay whole when a text is cut into words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from warnings import warn

import regex

from book.lib.errors import InputError
from book.lib.io.files import PathLike, read_text
from book.lib.io.tables import first_column, is_table
from book.lib.text import fold

MAX_LISTED = 100  # characters in a listed word

# jieba's dictionaries put a frequency, a tag such as nr, or both after a word.
_ENTRY = re.compile(
    r"(?P<word>.*?)(?:(?P<joint>[ ,])(?P<number>[0-9]+))?(?:[ ,](?P<tag>[a-z]{1,4}))?"
)
_HAN = regex.compile(r"\p{Han}")
_JOINT = re.compile("[ \t]{2,}|[-\t\u2010_]")  # between the parts of a term
_SPACE_BY_HAN = regex.compile(r"(?<=\p{Han}) | (?=\p{Han})")
_REACH = 3  # characters by which a dictionary's word may stick out of a listed one
# Letters and words, as `tokenize` sees them.
_LETTER = r"[[\p{L}\p{M}\p{N}]--\p{Han}]"
_INSIDE_A_WORD = regex.compile(f"(?<={_LETTER}){_LETTER}", regex.V1)
_ENDING = regex.compile(f"(?<={_LETTER})(?:'{_LETTER}+)+", regex.V1)  # as in king's
# A word or a sign, where a listed word may start. Group 1 has the next one too.
_START_SHAPE = r"(?=(({0}+(?:'{0}+)*|\S) ?(?:{0}+|\S)?))\2"
_START = regex.compile(_START_SHAPE.format(_LETTER), regex.V1)
_PLAIN_START = re.compile(_START_SHAPE.format("[a-z0-9]"))  # the same, but quicker


def read_word_list(path: PathLike) -> list[str]:
    """The words of a UTF-8 file: one on each line, or a table's first column.

    A dictionary in jieba's format loses its frequencies and tags.
    """
    lines = read_text(path, advice="Save the list of words as UTF-8.").split("\n")
    if is_table(path):
        lines = first_column(path, lines)
    entries = []
    for number, line in enumerate(lines, start=1):
        entry = " ".join(line.strip().partition("\t")[0].split())
        if len(entry) > MAX_LISTED:
            raise InputError(
                f"{path}, line {number} is over the limit of {MAX_LISTED} characters. "
                f"Put one word on each line."
            )
        if entry and (match := _ENTRY.fullmatch(entry)):
            entries.append(match)
    if not entries:
        raise InputError(f"{path} lists no words. Put one on each line.")
    if is_table(path):  # a frequency would have a column of its own
        return [entry[0] for entry in entries]
    return _without_frequencies(path, entries)


def _without_frequencies(path: PathLike, entries: list[re.Match[str]]) -> list[str]:
    """Tell frequencies and tags from the ends of terms, as in 小米 14 and new york."""
    counted = [entry for entry in entries if entry["number"]]
    chinese = [entry for entry in counted if _HAN.search(entry["word"])]
    is_certain = any(e["tag"] for e in chinese) or any(
        e["joint"] == "," for e in counted
    )
    words = {entry["word"] for entry in chinese}
    is_likely = len(words) == len(chinese) > max(2, len(entries) / 2)
    if counted and not is_certain:
        how = (
            "a word and its frequency. To keep the number, put _ before it"
            if is_likely
            else "one term. If the number is a frequency, put a tab before it"
        )
        warn(
            f"{path}: a line such as {counted[0][0]!r} was read as {how}.", stacklevel=1
        )

    def word_of(entry: re.Match[str]) -> str:
        if entry["number"]:
            return entry["word" if is_certain or is_likely else 0]
        return entry["word" if _HAN.search(entry["word"]) else 0]

    return list(map(word_of, entries))


def as_token(word: str) -> str:
    """The token that a listed word becomes: new_york for New York."""
    return "_".join(fold(word).split())


class WordList:
    """Finds listed words. Of two that overlap, the earlier wins, then the longer."""

    def __init__(self, words: Iterable[str]) -> None:
        self.tokens: dict[str, str] = {}  # by the spelling that is looked for
        lengths = defaultdict(set)
        for word in words:
            if len(word) > MAX_LISTED:
                raise InputError(
                    f"The listed word {word[:40]!r}... is over the limit of "
                    f"{MAX_LISTED} characters."
                )
            token = as_token(word)
            spaced = _JOINT.sub(" ", token).strip()
            joined = spaced if spaced.isascii() else _SPACE_BY_HAN.sub("", spaced)
            for spelling in filter(None, {spaced, joined}):
                self.tokens.setdefault(spelling, token)
                lengths[next(_starts(spelling))[1]].add(len(spelling))
        # For the first two words or Chinese characters, the lengths to try there.
        self.lengths = {c: sorted(n, reverse=True) for c, n in lengths.items()}

    def split(self, text: str) -> Iterator[tuple[str, str]]:
        """Each stretch of other text, with the listed word after it, if any."""
        text = _JOINT.sub(" ", fold(text))
        done = 0
        for first in _starts(text):
            if first[1] not in self.lengths and first[0] not in self.lengths:
                continue
            if (start := first.start()) < done:
                continue
            for length in [*self.lengths.get(first[1], ()), len(first[0])]:
                end = min(start + length, len(text))
                token = self.tokens.get(text[start:end])
                if token and _stands_alone(text, start, end):
                    if ending := _ENDING.match(text, end):
                        token, end = token + ending[0], ending.end()
                    yield text[done:start], token
                    done = end
                    break
        yield text[done:], ""


def _starts(text: str) -> Iterator[re.Match[str]]:
    return (_PLAIN_START if text.isascii() else _START).finditer(text)


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether a match neither ends inside a word, nor lies across two Chinese ones.

    In 主张飞往, the name 张飞 is only the end of 主张 and the start of 飞往.
    """
    if _INSIDE_A_WORD.match(text, end):
        return False
    if not (start and _HAN.match(text, start - 1) and _HAN.match(text, end)):
        return True
    import rjieba

    befores = range(max(0, start - _REACH), start)
    afters = range(end + 1, end + _REACH + 1)
    return not any(
        any(rjieba.has_word(text[before:cut]) for before in befores)
        and any(rjieba.has_word(text[cut:after]) for after in afters)
        for cut in range(start + 1, end)
    )
