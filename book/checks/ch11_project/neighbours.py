"""Step 8: a word's nearest neighbours."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import call, compare
from book.i18n import _
from book.lib.exercises.checking import checks, expect
from book.lib.vectors import cosine


@checks("closest words")
def _closest_words(answer: Callable) -> None:
    def ranking(measure: Callable = cosine, itself: bool = False) -> Callable:
        def closest(word: str, words: list[str], table: np.ndarray, top: int) -> list:
            order = np.argsort(-measure(table, table[words.index(word)]))
            return [words[i] for i in order if itself or words[i] != word][:top]

        return closest

    def run(
        closest: Callable, word: str, words: list[str], table: np.ndarray, top: int
    ) -> list[str]:
        given_words, given_table = words.copy(), table.copy()
        found = call(closest, word, given_words, given_table, top)
        expect(np.array_equal(given_table, table), _("Leave the table as it was."))
        expect(given_words == words, _("Leave words as it was, for the next search."))
        return found

    cases = []
    for rng, (V, D) in trials(2):
        words = [f"w{i}" for i in rng.permutation(V + 1)]
        table = numbers(rng, len(words), D)
        for i in rng.choice(len(words), 2, replace=False):
            gaps = np.diff(np.sort(cosine(table, table[i])))
            if gaps.min() > 1e-4 and table.any(axis=1).all():  # no ties, no zero rows
                cases += [(words[i], words, table, top) for top in {1, V // 2, V}]
    mistakes = {
        _("Leave out the word itself."): ranking(itself=True),
        _("Those are the furthest words. Put the highest cosine first."): ranking(
            lambda table, v: -cosine(table, v)
        ),
        _(
            "You rank by the dot product, which favours long vectors. Divide by the "
            "rows' lengths."
        ): ranking(lambda table, v: table @ v),
        _("You rank by the distance, which depends on the lengths. Use the cosine."): (
            ranking(lambda table, v: -np.linalg.norm(table - v, axis=1))
        ),
        _("Those are the right words, in reverse. Put the nearest first."): (
            lambda *case: ranking()(*case)[::-1]
        ),
    }
    compare(answer, ranking(), cases, mistakes, run=run)
