"""Steps 1 and 3: from tokens to ids, and from ids to pairs."""

from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np

from book.checks.cases import trials
from book.checks.ch11_project.results import array, id_array, two
from book.checks.comparing import call, compare
from book.i18n import _
from book.lib.exercises.checking import checks, expect

Documents = list[list[str]]
_WORDS = "the cat sat dog ran owl fox 猫 mat hen".split()


def _documents(rng: np.random.Generator, N: int, longest: int) -> Documents:
    words = _WORDS[: longest + 1]
    return [rng.choice(words, rng.integers(1, longest + 1)).tolist() for _ in range(N)]


@checks("word counts")
def _word_counts(answer: Callable) -> None:
    def counting(
        order: Callable = Counter.most_common, read: Callable = list, above: int = 0
    ) -> Callable:
        def count(documents: Documents, min_count: int) -> tuple:
            counted = Counter(word for tokens in documents for word in read(tokens))
            kept = {word: n for word, n in order(counted) if n >= min_count + above}
            return list(kept), np.array(list(kept.values()))

        return count

    def run(count_words: Callable, documents: Documents, min_count: int) -> dict:
        words, counts = two(call(count_words, documents, min_count), "words, counts")
        expect(isinstance(words, list), _("words must be a list."))
        return {"words": words, "counts": array(counts, "counts")}

    def ties_in_any_order(result: dict) -> list:
        return [sorted(zip(*result.values(), strict=True)), result["counts"]]

    cases = []
    for rng, (N, longest) in trials(2):
        min_count = int(rng.integers(1, 5))
        common = ["elk"] * (min_count + 1)  # so that some word stays
        cases.append(([*_documents(rng, N, longest), [], common], min_count))
    commonest_first = _("Put the commonest word first.")
    mistakes = {
        _("A word that occurs exactly min_count times stays."): counting(above=1),
        _("Leave out the words that occur fewer than min_count times."): (
            lambda documents, min_count: counting()(documents, 1)
        ),
        _("Count every occurrence, and not only one in each document."): counting(
            read=set
        ),
        _("Your words are in the order of the text. {0}", commonest_first): counting(
            Counter.items
        ),
        _("Your words are in alphabetical order. {0}", commonest_first): counting(
            lambda counted: sorted(counted.items())
        ),
        _("Your rarest word comes first. {0}", commonest_first): counting(
            lambda counted: counted.most_common()[::-1]
        ),
    }
    compare(answer, counting(), cases, mistakes, view=ties_in_any_order, run=run)


@checks("word ids")
def _word_ids(answer: Callable) -> None:
    def right(documents: Documents, words: list[str]) -> list[np.ndarray]:
        return [
            np.array([words.index(word) for word in tokens if word in words], int)
            for tokens in documents
        ]

    def run(to_ids: Callable, documents: Documents, words: list[str]) -> list:
        texts = call(to_ids, documents, words)
        expect(isinstance(texts, list), _("Return a list, with an array per document."))
        return [id_array(ids, _("Each item of the list")) for ids in texts]

    cases = [([["cat"], ["elk"], []], ["cat"])]
    for rng, (N, longest, V) in trials(3):
        words = rng.permutation(_WORDS)[: min(V, len(_WORDS) - 2)].tolist()
        cases.append((_documents(rng, N, longest), words))
    many = [f"w{i}" for i in range(300)]
    cases.append(([many[::-1]], many))
    mistakes = {
        _("Ids start at 0: a word's id is its position in words."): (
            lambda documents, words: [ids + 1 for ids in right(documents, words)]
        ),
        _("Keep an array for every document, even if it is empty."): (
            lambda documents, words: [i for i in right(documents, words) if len(i)]
        ),
        _(
            "The word with id 0 is missing. Python counts 0 as false, so test with "
            "`in`."
        ): (lambda documents, words: [ids[ids > 0] for ids in right(documents, words)]),
        _("Keep the order of the text, and every occurrence of a word."): (
            lambda documents, words: list(map(np.unique, right(documents, words)))
        ),
    }
    compare(answer, right, cases, mistakes, run=run)


def pairs_of(ids: np.ndarray, offsets: Iterable[int]) -> list[tuple[int, int]]:
    """Each id with those that lie at these offsets from it."""
    text = ids.tolist()
    places = range(len(text))
    return [(text[i], text[i + d]) for d in offsets for i in places if i + d in places]


def both_sides(m: int) -> list[int]:
    """The offsets of a window's context words."""
    return [d for d in range(-m, m + 1) if d != 0]


@checks("pairs")
def _pairs(answer: Callable) -> None:
    def pairing(offsets: Callable = both_sides, choose: Callable = list) -> Callable:
        def make(ids: np.ndarray, m: int) -> np.ndarray:
            return np.array(choose(pairs_of(ids, offsets(m))), int).reshape(-1, 2).T

        return make

    def run(make_pairs: Callable, ids: np.ndarray, m: int) -> dict:
        given = ids.copy()
        parts = two(call(make_pairs, given, m), "centres, contexts")
        expect(np.array_equal(given, ids), _("Leave ids as it was."))
        names = "centres", "contexts"
        return {name: id_array(part, name) for name, part in zip(names, parts)}

    def in_any_order(result: dict) -> list:
        return sorted(zip(*result.values(), strict=True))

    cases = [(np.arange(5, 5 + n), m) for n in (3, 4, 2, 1, 0) for m in (1, 2, 5)]
    cases += [(rng.integers(V, size=2 * n), m) for rng, (V, n, m) in trials(3)]
    mistakes = {
        _("A position is not its own context."): pairing(lambda m: range(-m, m + 1)),
        _("Your pairs go in one direction only. Take both sides of a centre."): (
            pairing(lambda m: range(1, m + 1))
        ),
        _("Your window stops one word short on the right."): pairing(
            lambda m: both_sides(m)[:-1]
        ),
        _("Your window stops one word short on each side."): pairing(
            lambda m: both_sides(m - 1)
        ),
        _("Two positions that hold the same word make a pair too."): pairing(
            choose=lambda pairs: [(c, o) for c, o in pairs if c != o]
        ),
        _("A pair that occurs twice in the text must come twice."): pairing(
            choose=lambda pairs: list(set(pairs))
        ),
    }
    compare(answer, pairing(), cases, mistakes, view=in_any_order, run=run)
