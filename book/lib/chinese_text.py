"""The Chinese text of chapters 4 and 14, or its stand-in."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from book.i18n import _
from book.lib import load_vectors
from book.lib.datasets import Origin
from book.lib.downloads import Unavailable
from book.lib.io import sources
from book.lib.io.files import open_bytes
from book.lib.text import tokenize
from book.lib.trainer import Corpus, encode_corpus
from book.lib.vectors import unit_rows

_PARAGRAPHS = 40_000
# The stand-in has this many lines, each of this many words, out of this many.
_LINES, _LINE_LENGTH, _WORDS = 1000, 30, 5000


def chinese_corpus() -> tuple[Corpus, Origin]:
    """The first paragraphs of the Chinese Wikipedia extract, or else a made-up text."""
    try:
        path = sources.extract(sources.ZHWIKI_START, sources.ZHWIKI)
    except Unavailable as reason:
        missing = _("These lines are only lists of related words. {0}", reason)
        return encode_corpus(_made_up_lines()), Origin(
            _("a made-up Chinese text"), missing
        )
    sample = islice(_paragraphs(path), _PARAGRAPHS)
    return encode_corpus(sample), Origin(_("part of zhwiki, a Wikipedia extract"))


def _paragraphs(path: Path) -> Iterator[list[str]]:
    with open_bytes(path) as file:
        for line in map(bytes.decode, file):
            if line.strip() and not line.startswith(("<doc ", "</doc>")):
                yield tokenize(line)


def _made_up_lines() -> Iterator[list[str]]:
    """Each line is a common word and its nearest words, in the book's vectors."""
    vectors = load_vectors("zh")
    rows = unit_rows(vectors.vectors[:_WORDS])
    for cosines in rows[:_LINES] @ rows.T:
        nearest_first = np.argsort(-cosines)[:_LINE_LENGTH]
        yield [vectors.index_to_key[i] for i in nearest_first]
