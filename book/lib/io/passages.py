"""The passages of a table, a text file or a folder, each with its place."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from warnings import warn

from book.lib.errors import InputError
from book.lib.io.files import PathLike, find_files, read_blocks
from book.lib.io.markup import is_page, page_text
from book.lib.io.tables import is_table, read_columns, whole_lines
from book.lib.limits import MAX_DOCUMENT, MAX_PASSAGES, MAX_SEARCHED

# In bytes of UTF-8, in which a Chinese character is about as long as half a word.
_LONGEST = 2400  # a longer text is cut
_USUAL = 800
_SHORTEST = 200  # a shorter paragraph, such as a heading, joins the next
_SENTENCE = re.compile(
    r".{1,400}?(?:[.?!]\s+|[。？！\n]\s*|\Z)|.{1,400}\s|.{1,400}", re.S
)


class Passage(NamedTuple):
    """A text, and where it starts: a table's row, or a line of a file."""

    file: Path
    number: int
    text: str


def read_passages(
    source: PathLike,
    column: str | None = None,
    encoding: str = "utf-8",
    errors: str = "strict",
) -> list[Passage]:
    """Read a table's rows, a text file's lines, or the paragraphs of a folder's files.

    A long one is cut into several passages. In a folder, a file that cannot be read is
    left out with a warning.
    """
    files, in_folder = find_files([source]), Path(source).is_dir()
    if column and not any(map(is_table, files)):
        raise InputError(
            "--column is for a table, whose name ends in .csv, .tsv or .jsonl."
        )
    passages, unread, size = [], [], 0
    for file in files:
        try:
            for number, text in _texts(file, in_folder, column, encoding, errors):
                size += len(text)
                passages += [Passage(file, number, part) for part in cut(text)]
                if len(passages) > MAX_PASSAGES or size > MAX_SEARCHED:
                    break
        except (InputError, OSError) as error:
            if not in_folder:
                raise
            unread.append(error)
        if len(passages) > MAX_PASSAGES or size > MAX_SEARCHED:
            raise InputError(
                f"{source} is over the limit of {MAX_PASSAGES:,} passages, or of "
                f"{MAX_SEARCHED:,} characters."
            )
    if unread:
        warn(
            f"could not read {len(unread):,} file(s). The first: {unread[0]}",
            stacklevel=2,
        )
    return passages


def cut(text: str) -> list[str]:
    """Cut a long text into passages, between sentences. A blank text gives none.

    >>> len(cut("A short text.")), len(cut("This is a sentence. " * 200))
    (1, 5)
    """
    if _size(text) <= _LONGEST:
        return [text] if text.strip() else []
    passages = [""]
    for sentence in _SENTENCE.findall(text):
        if _size(passages[-1]) >= _USUAL:
            passages.append("")
        passages[-1] += sentence
    return passages


def _texts(
    file: Path, in_folder: bool, column: str | None, encoding: str, errors: str
) -> Iterable[tuple[int, str]]:
    if is_table(file):
        rows = read_columns(file, [column or "text"], encoding, errors)
        return ((number, text) for number, [text] in enumerate(rows, start=1))
    lines = whole_lines(file, read_blocks(file, encoding, errors=errors), MAX_DOCUMENT)
    if is_page(file):
        return _paragraphs(enumerate(page_text(lines), start=1))
    numbered = enumerate(lines, start=1)
    return _paragraphs(numbered) if in_folder else numbered


def _paragraphs(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Join lines up to a blank one or the usual size, under the first's number."""
    first, text = 0, ""
    for number, line in lines:
        is_blank = not line.strip()
        if text and _size(text) >= (_SHORTEST if is_blank else _USUAL):
            yield first, text
            text = ""
        if not is_blank:
            first, text = first if text else number, text + line
    yield first, text


def _size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))
