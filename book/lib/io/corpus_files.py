"""A corpus file as a stream of plain text, in which a line is a paragraph."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import regex

from book.lib.errors import InputError
from book.lib.io.files import PathLike, read_blocks
from book.lib.io.markup import is_page, page_text, without_leftovers
from book.lib.io.tables import is_table, json_columns, read_columns, whole_lines
from book.lib.limits import MAX_TOKEN

# The last character that cannot be inside a word, or failing that a Chinese one.
_GAP = regex.compile(r"(?r)[^\p{L}\p{M}\p{N}\p{Cf}'’]")
_HAN = regex.compile(r"(?r)\p{Han}")
_SPACE = regex.compile(r"(?r)\s")
_JSON_START = re.compile(r'\s*\{\s*"[^"\n]*"\s*:')
_MAX_ARTICLE = 2**25  # characters in a line of JSON


def paragraphs(
    path: PathLike,
    encoding: str = "utf-8",
    errors: str = "strict",
    column: str | None = None,
    tokenized: bool = False,
) -> Iterator[str]:
    """The text of a file, in blocks that never end inside a word."""
    field = "text" if column is None else column
    texts: Iterator[str]
    if is_table(path):
        texts = _as_lines(read_columns(path, [field], encoding, errors))
        has_markup = True  # reviews are often saved with their <br> and &amp;
    else:
        blocks = read_blocks(path, encoding, errors=errors)
        first = next(blocks, "")
        blocks = _ending_a_line(first, blocks)
        has_markup = re.match(r"\s*<doc id=", first) is not None
        if is_page(path):
            if "<mediawiki" in first:
                raise InputError(
                    f"{path} is a dump of a wiki. Run WikiExtractor on it, and train "
                    "on what that writes."
                )
            texts = _whole_words(page_text(blocks), path, tokenized)
        elif _JSON_START.match(first):  # as WikiExtractor's wiki_00
            lines = whole_lines(path, blocks, _MAX_ARTICLE)
            texts, has_markup = _as_lines(json_columns(path, lines, [field])), True
        else:
            texts = _whole_words(blocks, path, tokenized)
    return map(without_leftovers, texts) if has_markup and not tokenized else texts


def may_have_columns(path: Path, encoding: str, errors: str) -> bool:
    """Whether `paragraphs` could take a column from this file."""
    if is_table(path) or not path.is_file():  # a pipe cannot be read twice
        return True
    first = next(read_blocks(path, encoding, errors=errors), "")
    return _JSON_START.match(first) is not None


def too_long(path: PathLike) -> InputError:
    """The refusal of a word that no language has."""
    return InputError(f"{path} has a word over the limit of {MAX_TOKEN:,} characters.")


def _as_lines(rows: Iterable[list[str]]) -> Iterator[str]:
    return (cell + "\n" for [cell] in rows)


def _ending_a_line(block: str, more: Iterable[str]) -> Iterator[str]:
    """The blocks, with a line break added to the last, so that it is not cut."""
    for following in more:
        yield block
        block = following
    yield block + "\n"


def _whole_words(
    blocks: Iterable[str], path: PathLike, tokenized: bool
) -> Iterator[str]:
    rest = ""
    for block in blocks:
        block = rest + block
        # Cut after the last gap, and keep the unfinished word for the next block.
        tail = max(0, len(block) - MAX_TOKEN)
        if tokenized:
            gap = _SPACE.search(block)
        else:
            gap = _GAP.search(block, tail) or _HAN.search(block)
        end = gap.end() if gap else 0
        rest = block[end:]
        if len(rest) > MAX_TOKEN:
            raise too_long(path)
        yield block[:end]
