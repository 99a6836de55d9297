"""A whole corpus as ids in a memory-mapped file, made in one pass over the text."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, count
from typing import NamedTuple

import numpy as np

from book.i18n import _
from book.lib.errors import InputError
from book.lib.io.corpus_files import (
    may_have_columns,
    paragraphs,
    too_long,
)
from book.lib.io.files import PathLike, find_files
from book.lib.limits import check_settings
from book.lib.progress import progress
from book.lib.text import Documents, check_tokens
from book.lib.trainer.id_file import parts, write_ids
from book.lib.trainer.numbering import Numbers, check_number_of_words
from book.lib.trainer.spacing import Pieces, spaced_as_it_is, spaced_with_list
from book.lib.trainer.word_list import WordList, read_word_list
from book.lib.vocabulary import Vocabulary

END, RARE = -1, -2  # in place of an id: a paragraph's end, a word below min_count

_GENSIM_LINE = 10_000  # gensim's longest sentence, in tokens


class Corpus(NamedTuple):
    """A text, ready to train on."""

    vocab: Vocabulary
    ids: np.ndarray  # for each token its word's id, or END or RARE

    def documents(self) -> list[np.ndarray]:
        """The ids of each paragraph, as chapters 4 to 6 take them."""
        parts = np.split(self.ids, np.flatnonzero(self.ids == END))
        without_marks = (ids[ids >= 0] for ids in parts)
        return [ids for ids in without_marks if len(ids) > 0]

    def write_text(self, path: PathLike) -> None:
        """Save the tokens with spaces between them, as gensim's `corpus_file` wants."""
        words = np.array(self.vocab.words, object)
        with open(path, "w", encoding="utf-8") as file:
            for ids in self.documents():
                for start in range(0, len(ids), _GENSIM_LINE):
                    line = words[ids[start : start + _GENSIM_LINE]]
                    file.write(" ".join(line) + "\n")


def read_corpus(
    paths: PathLike | Iterable[PathLike],
    min_count: int = 5,
    encoding: str = "utf-8",
    *,
    words: PathLike | Iterable[str] | None = None,
    tokenized: bool = False,
    column: str | None = None,
    errors: str = "strict",
) -> Corpus:
    """Read files or folders of text, tables or web pages, compressed or not.

    `words` are names and terms to keep whole: a list, or a file with one on each line.
    `tokenized` text is split at white space, and not changed. `column` is the one to
    read in a CSV, TSV or JSON Lines file, and defaults to "text".
    `errors` may be "replace" or "ignore", to get past bytes that are not `encoding`.

    >>> from gensim.test.utils import datapath
    >>> read_corpus(datapath("lee_background.cor")).vocab.words[:3]
    ['the', 'to', 'of']
    """
    if tokenized and words is not None:
        raise InputError(
            "Use --words or --tokenized, not both: tokenized text is not cut again."
        )
    files = find_files([paths] if isinstance(paths, str | os.PathLike) else paths)
    if column is not None and not any(
        may_have_columns(path, encoding, errors) for path in files
    ):
        raise InputError(
            f"There is no table to take the column {column!r} from. A table's name "
            f"ends in .csv, .tsv or .jsonl."
        )
    if isinstance(words, str | os.PathLike):
        words = read_word_list(words)
    spaced: Callable[[str], bytes]
    if tokenized:
        spaced = spaced_as_it_is
    elif words is not None:
        spaced = partial(spaced_with_list, Pieces(), WordList(words))
    else:
        spaced = Pieces().spaced
    numbers = Numbers()

    def blocks() -> Iterator[np.ndarray]:
        for path in files:
            for text in paragraphs(path, encoding, errors, column, tokenized):
                try:
                    yield numbers.of(spaced(text))
                except OverflowError:
                    raise too_long(path) from None

    check_settings(min_count=min_count)
    return _corpus(_write(progress(blocks(), _("reading"))), numbers.word, min_count)


def encode_corpus(documents: Documents, min_count: int = 5) -> Corpus:
    """Take lists of tokens as they are. They are read once, so an iterator will do.

    >>> encode_corpus([["tea", "or", "tea"]], min_count=1).vocab.words
    ['tea', 'or']
    """
    numbers: dict[str, int] = defaultdict(count(1).__next__)

    def blocks() -> Iterator[np.ndarray]:
        for tokens in documents:
            numbered = [numbers[token] for token in check_tokens(tokens)]
            check_number_of_words(len(numbers))
            yield np.array([*numbered, 0], np.int32)

    check_settings(min_count=min_count)
    ids = _write(blocks())
    words = ["", *numbers]
    return _corpus(ids, words.__getitem__, min_count)


def _write(blocks: Iterable[np.ndarray]) -> np.ndarray:
    """The numbers, and a last paragraph's end, since an empty file cannot be mapped."""
    return write_ids(chain(blocks, [np.zeros(1, np.int32)]))


def _corpus(ids: np.ndarray, word: Callable[[int], str], min_count: int) -> Corpus:
    """Count the numbers, which go by first appearance, and turn them into ids."""
    counts = np.zeros(1 + max(part.max() for part in parts(ids)), np.int64)
    for part in parts(ids):
        np.add.at(counts, part, 1)
    counts[0] = 0  # number 0 is no word
    common = np.flatnonzero(counts >= min_count)
    if len(common) == 0:  # Vocabulary will refuse, and say what there was
        common = np.flatnonzero(counts)
    counted = Counter({word(number): int(counts[number]) for number in common.tolist()})
    vocab = Vocabulary([counted], min_count)  # type: ignore[list-item]  # adds counts
    id_of = np.full(len(counts), RARE, np.int32)
    id_of[0], id_of[common] = END, [vocab.index[word] for word in counted]
    for part in parts(ids):
        part[:] = id_of[part]
    return Corpus(vocab, ids)
