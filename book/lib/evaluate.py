"""Scores for word vectors: analogies, and agreement with people's ratings.

As in gensim, case is ignored, and an item with an unknown word is skipped. But an
analogy's answer is sought among 30,000 words, where gensim's default is 300,000.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from scipy.stats import rankdata

from book.lib.errors import InputError
from book.lib.lookup import folded_rows
from book.lib.text import fold
from book.lib.vectors import cosine, unit_rows
from book.lib.word_pairs import Pair, read_pairs

Question = Sequence[str]  # a is to b as c is to d

_RESAMPLES = 300  # enough to know a standard error to about 4% of itself
_FEWEST_ITEMS = 10
_BLOCK = 30_000  # rows that are searched at once, so that memory stays the same
_EXCLUDED = -9  # so low that adding two cosines cannot lift it to the top


class Score(NamedTuple):
    """A result, and how far it can be trusted."""

    value: float  # an accuracy, or Spearman's rank correlation
    error: float  # its standard deviation when the test items are resampled
    covered: int  # items with a vector for every word; only these are scored
    total: int

    def __str__(self) -> str:
        return f"{self.value:z.3f} ± {self.error:.3f}"


class Answers(NamedTuple):
    """The analogy questions that were covered, and how each of them went."""

    questions: list[Question]
    right: np.ndarray  # for each question, True or False
    groups: np.ndarray  # for each question a number, shared by those with its c and d


class TooFewItems(InputError):
    """The vectors know too little of a test for a score to mean anything."""


def wordsim(vectors: KeyedVectors) -> Score:
    """Score relatedness on WordSim-353 (Finkelstein et al. 2002).

    >>> from book.lib import load_vectors
    >>> round(float(wordsim(load_vectors("en")).value), 2)
    0.72
    """
    return agreement(vectors, read_pairs(datapath("wordsim353.tsv")))


def simlex(vectors: KeyedVectors) -> Score:
    """Score likeness of meaning on SimLex-999 (Hill et al. 2015).

    >>> from book.lib import load_vectors
    >>> simlex(load_vectors("en")).covered
    953
    """
    return agreement(vectors, read_pairs(datapath("simlex999.txt")))


def agreement(vectors: KeyedVectors, pairs: Sequence[Pair]) -> Score:
    """Spearman's correlation between the pairs' ratings and their cosines."""
    index, folded = _caseless(vectors.index_to_key), folded_rows(vectors.index_to_key)

    def row(word: str) -> int:
        """As it is spelt, or else in the other script, or else -1."""
        plain = fold(word)
        return index.get(word.lower(), index.get(plain, folded.get(plain, -1)))

    rows = [(row(a), row(b), rating) for a, b, rating in pairs]
    known = [(a, b, rating) for a, b, rating in rows if a >= 0 and b >= 0]
    _check_coverage(len(known), len(pairs), "pairs")

    firsts = vectors.vectors[[a for a, _, _ in known]]
    seconds = vectors.vectors[[b for _, b, _ in known]]
    cosines = cosine(firsts, seconds)
    ratings = np.array([rating for _, _, rating in known])

    # The bootstrap: score many samples of the pairs, each drawn with replacement.
    rng = np.random.default_rng(0)
    samples = (rng.integers(len(known), size=len(known)) for _ in range(_RESAMPLES))
    error = np.std([_spearman(ratings[drawn], cosines[drawn]) for drawn in samples])
    return Score(_spearman(ratings, cosines), float(error), len(known), len(pairs))


def analogy_questions() -> dict[str, list[Question]]:
    """The 19,544 questions of Mikolov et al. (2013a), by kind."""
    text = Path(datapath("questions-words.txt")).read_text(encoding="utf-8").lower()
    questions: dict[str, list[Question]] = {}
    for section in text.split(": ")[1:]:  # each begins with a line such as ": family"
        kind, *lines = section.splitlines()
        questions[kind] = [line.split() for line in lines]
    return questions


def analogies(
    vectors: KeyedVectors, questions: Sequence[Question] | None = None, V: int = 30_000
) -> Score:
    """How often d is the nearest word to b − a + c, of the V commonest but those 3.

    >>> from book.lib import load_vectors
    >>> analogies(load_vectors("en")).covered
    12359
    """
    if questions is None:
        questions = _all_questions()
    covered, right, groups = answer_analogies(vectors, questions, V)
    error = grouped_error(right, groups)
    return Score(right.mean(), error, len(covered), len(questions))


def answer_analogies(
    vectors: KeyedVectors, questions: Sequence[Question] | None = None, V: int = 30_000
) -> Answers:
    """The test of `analogies`, question by question."""
    if questions is None:
        questions = _all_questions()
    words = vectors.index_to_key[:V]
    index = _caseless(words)
    covered = [q for q in questions if all(word in index for word in q)]
    advice = ""
    if len(covered) < _FEWEST_ITEMS and questions_beyond(vectors, V, questions):
        advice = f" Only the first {V:,} of their {len(vectors):,} rows are searched."
    _check_coverage(len(covered), len(questions), "questions", advice)
    ids = np.array([[index[word] for word in q] for q in covered])  # columns a, b, c, d

    caseless_id = np.array([index[word.lower()] for word in words])
    best = _best_answers(vectors.vectors[:V], caseless_id, ids[:, :3])
    right = caseless_id[best] == ids[:, 3]
    _, groups = np.unique(ids[:, 2:], axis=0, return_inverse=True)
    return Answers(covered, right, groups.ravel())


def questions_beyond(
    vectors: KeyedVectors, V: int, questions: Sequence[Question] | None = None
) -> int:
    """How many more questions all the rows would cover than the first V do."""
    if questions is None:
        questions = _all_questions()
    index = _caseless(vectors.index_to_key)
    known = (q for q in questions if all(word in index for word in q))
    return sum(any(index[word] >= V for word in q) for q in known)


def grouped_error(marks: np.ndarray, groups: np.ndarray) -> float:
    """The standard error of the mean mark, by a bootstrap that draws whole groups.

    `groups` gives each mark's group. The groups are numbered 0, 1, 2 and so on.
    """
    sizes = np.bincount(groups)  # how many marks each group has
    totals = np.bincount(groups, weights=marks)  # the sum of each group's marks
    rng = np.random.default_rng(0)
    means = []
    for _ in range(_RESAMPLES):  # a few hundred times
        drawn = rng.integers(len(sizes), size=len(sizes))  # groups; some come twice
        means.append(totals[drawn].sum() / sizes[drawn].sum())
    return float(np.std(means))


def _best_answers(
    matrix: np.ndarray, caseless_id: np.ndarray, abc: np.ndarray
) -> np.ndarray:
    """For each a, b and c, the row that is nearest to b − a + c."""
    # The questions share under a thousand words, so find those words' cosines once.
    asked, places = np.unique(abc, return_inverse=True)
    best, highest = np.zeros(len(abc), int), np.full(len(abc), -np.inf)
    for start in range(0, len(matrix), _BLOCK):
        block = slice(start, start + _BLOCK)
        cosines = unit_rows(matrix[asked]) @ unit_rows(matrix[block]).T

        # A word of the question may not be its answer, in upper or in lower case.
        is_itself = asked[:, None] == caseless_id[block]
        plus = np.where(is_itself, _EXCLUDED, cosines)
        minus = np.where(is_itself, _EXCLUDED, -cosines)

        # The word nearest to b − a + c has the largest cos(b) − cos(a) + cos(c).
        for i, (a, b, c) in enumerate(places.reshape(-1, 3)):
            sums = minus[a] + plus[b] + plus[c]
            top = np.argmax(sums)
            if sums[top] > highest[i]:
                best[i], highest[i] = start + top, sums[top]
    return best


def _all_questions() -> list[Question]:
    return [question for kind in analogy_questions().values() for question in kind]


def _caseless(words: Sequence[str]) -> dict[str, int]:
    """Each word's row. Where words differ only in case, the first one's."""
    index: dict[str, int] = {}
    for row, word in enumerate(words):
        index.setdefault(word.lower(), row)
    return index


def _spearman(a: np.ndarray, b: np.ndarray) -> float:
    """The correlation of the ranks: their cosine, once each has lost its mean."""
    ranks_a, ranks_b = rankdata(a), rankdata(b)
    return float(cosine(ranks_a - ranks_a.mean(), ranks_b - ranks_b.mean()))


def _check_coverage(covered: int, total: int, items: str, advice: str = "") -> None:
    if covered < _FEWEST_ITEMS:
        raise TooFewItems(
            f"The vectors cover {covered} of the {total} {items}. "
            f"A score needs {_FEWEST_ITEMS}.{advice}"
        )
