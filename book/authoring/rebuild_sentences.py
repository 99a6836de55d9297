"""Make the book's sentence table again. It needs the extra `contextual`.

    python -m book.authoring.rebuild_sentences WORDNET

WORDNET is the folder of WordNet 3.0's data files. The teachers' vectors are kept in the
data folder, so a second run takes only minutes.
"""

import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse
from transformers import AutoTokenizer

from book.authoring.sentence_table import texts
from book.authoring.sentence_table.fitting import Settings, fit, joint_space
from book.authoring.sentence_table.teachers import (
    ENGLISH,
    MULTILINGUAL,
    teacher_vectors,
)
from book.lib.downloads import data_folder
from book.lib.io import sources
from book.lib.io.files import replacing
from book.lib.sentences import TABLE_FILE, SentenceTable
from book.lib.terms import count_terms, respelt, terms
from book.lib.text import tokenize

_CHARACTERS, _PAIRS = 5500, 26_000
_BY_BOTH = 50_000  # of the English bits, which both teachers read
_STEPS = 31  # on each side of 0. Finer ones add to the file, and nothing to the scores


class Lessons(NamedTuple):
    """Everything that the fitting needs. A tuple has each teacher's vectors."""

    pieces: list[str]
    of_pieces: list[tuple]
    counts: sparse.csr_array
    of_texts: list[tuple]
    pairs: tuple[sparse.csr_array, sparse.csr_array]


def choose_pieces(chinese: list[str]) -> tuple[list[str], list[str]]:
    """The English teacher's pieces, and the commonest Chinese characters and pairs."""
    known = AutoTokenizer.from_pretrained(ENGLISH).get_vocab()
    english = [
        p
        for p in sorted(known, key=known.__getitem__)
        if p.isascii() and p.lstrip("#").isalnum()
    ]
    words = Counter(
        word for text in chinese for word in tokenize(text) if word > "\u3400"
    )
    # The dictionary has the everyday words that an encyclopaedia lacks.
    words.update({word: 1 for word, _ in texts.translations() if len(word) == 2})
    sizes = Counter[str]()
    for word, size in words.items():
        sizes.update({term: size for term in terms(word) if term > "\u3400"})
    ranked = [term for term, _ in sizes.most_common()]
    characters, pairs = ([t for t in ranked if len(t) == n] for n in (1, 2))
    return english, characters[:_CHARACTERS] + pairs[:_PAIRS]


def prepare(wordnet: Path, kept: Path) -> Lessons:
    """Gather the texts, and ask the teachers about them."""
    english = texts.wikipedia(sources.ENWIKI_1, sources.ENWIKI_2)
    chinese = texts.wikipedia(sources.ZHWIKI)
    en, zh = (
        texts.english_bits(english, 300_000),
        texts.chinese_bits(chinese, 250_000)[:160_000],
    )
    everyday = list(texts.wordnet(wordnet))
    words, meanings = map(list, zip(*texts.translations()))
    en_pieces, zh_pieces = choose_pieces(zh)
    table = SentenceTable(en_pieces + zh_pieces, np.empty(0), np.empty(0))

    def by_english(some: list[str]) -> np.ndarray:
        return teacher_vectors(ENGLISH, some, kept)

    def by_other(some: list[str]) -> np.ndarray:
        return teacher_vectors(MULTILINGUAL, some, kept)

    def counted(some: list[str]) -> sparse.csr_array:
        found, counts = count_terms(some)
        return counts @ respelt(found, table.rows_of, len(table.pieces))

    draw = Random(0)
    long = [p for p in english if len(p) > 2]
    long = draw.sample(long, 150_000) + draw.sample(
        [p for p in chinese if len(p) > 2], 30_000
    )
    shuffled = [draw.sample(paragraph, len(paragraph)) for paragraph in long]
    of_en, bare = by_english(en), [piece.lstrip("#") for piece in en_pieces]
    return Lessons(
        table.pieces,
        [(by_english(bare), by_other(bare)), (None, by_other(zh_pieces), True)],
        counted(en + everyday + zh + words),
        [
            (of_en[:_BY_BOTH], by_other(en[:_BY_BOTH])),
            (of_en[_BY_BOTH:], None),
            (by_english(everyday), by_other(everyday)),
            (None, by_other(zh), True),
            (by_english(meanings), None),
        ],
        (
            counted([p[0] for p in shuffled]),
            counted([" ".join(p[1:5]) for p in shuffled]),
        ),
    )


def train(lessons: Lessons, settings: Settings) -> SentenceTable:
    """Fit the table, and round it."""
    wikipedia, _, everyday, *_ = lessons.of_texts
    a, b = (np.vstack([w, e[::3]]) for w, e in zip(wikipedia, everyday))
    target = joint_space(a, b, settings)
    start, targets = (
        np.vstack([target(*group) for group in groups])
        for groups in (lessons.of_pieces, lessons.of_texts)
    )
    rows = fit(start, lessons.counts, targets, lessons.pairs, settings)
    step_size = np.abs(rows).max(axis=1, keepdims=True) / _STEPS
    return SentenceTable(
        lessons.pieces, np.round(rows / step_size).astype("i1"), step_size
    )


def store(table: SentenceTable) -> None:
    """Put the table in the package."""
    pieces = np.frombuffer("\n".join(table.pieces).encode(), np.uint8)
    with replacing(TABLE_FILE) as partial:
        np.savez_compressed(
            partial, pieces=pieces, steps=table.steps, step_size=table.step_size
        )


if __name__ == "__main__":
    kept = data_folder() / "teachers"
    kept.mkdir(parents=True, exist_ok=True)
    store(train(prepare(Path(sys.argv[1]), kept), Settings()))
