"""Checks for chapter 14."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import call, compare
from book.i18n import _
from book.lib.exercises.checking import checks, expect

_UNKNOWN = "[UNK]"


@checks("moving the pieces")
def _moving_the_pieces(answer: Callable) -> None:
    def right(table: np.ndarray, rows: list[int], change: np.ndarray) -> np.ndarray:
        return table + np.outer(np.bincount(rows, minlength=len(table)), change)

    def on_a_copy(
        move: Callable, table: np.ndarray, rows: list[int], change: np.ndarray
    ) -> object:
        given = table.copy()
        result = call(move, given, rows, change)
        expect(np.array_equal(given, table), _("Your function changed `table` itself."))
        return result

    cases = [
        (numbers(rng, V, D), rng.integers(V, size=n).tolist(), numbers(rng, D))
        for rng, (V, D, n) in trials(3)
    ]
    mistakes = {
        _("A row listed twice must move twice. `table[rows] += …` moves it once."): (
            lambda table, rows, change: right(table, list(set(rows)), change)
        ),
        _("Each row gets the whole change. Do not divide it by the number of rows."): (
            lambda table, rows, change: right(table, rows, change / len(rows))
        ),
        _("Add the change. Do not subtract it."): (
            lambda table, rows, change: right(table, rows, -change)
        ),
        _("Return the whole table, and not only the rows that moved."): (
            lambda table, rows, change: table[rows] + change
        ),
        _("Start from a copy of `table`, and not from zeros."): (
            lambda table, rows, change: right(0 * table, rows, change)
        ),
    }
    compare(answer, right, cases, mistakes, run=on_a_copy)


@checks("longest piece first")
def _longest_piece_first(answer: Callable) -> None:
    def cutting(
        choose: Callable = max,
        keep_start: bool = False,
        remove: Callable = str.removeprefix,
    ) -> Callable:
        def cut(word: str, known: set[str]) -> list[str]:
            tokens: list[str] = []
            while word:
                fitting = [piece for piece in known if word.startswith(piece)]
                if not fitting:
                    return [*tokens, _UNKNOWN] if keep_start else [_UNKNOWN]
                tokens.append(choose(fitting, key=len))
                word = remove(word, tokens[-1])
            return tokens

        return cut

    def from_the_right(word: str, known: set[str]) -> list[str]:
        mirrored = cutting()(word[::-1], {piece[::-1] for piece in known})
        return [t if t == _UNKNOWN else t[::-1] for t in reversed(mirrored)]

    def going_back(word: str, known: set[str]) -> list[str]:
        if not word:
            return []
        for piece in sorted(filter(word.startswith, known), key=len, reverse=True):
            rest = going_back(word.removeprefix(piece), known)
            if rest != [_UNKNOWN]:
                return [piece, *rest]
        return [_UNKNOWN]

    def growing(word: str, known: set[str]) -> list[str]:
        reached = {p for p in known if all(p[:i] in known for i in range(1, len(p)))}
        return cutting()(word, reached)

    def without_a_list(word: str, known: set[str]) -> list[str] | str:
        tokens = cutting()(word, known)
        return _UNKNOWN if tokens == [_UNKNOWN] else tokens

    cases = [
        ("unkind", {"u", "un", "k", "kin", "kind"}),
        ("kind", {"k", "kind"}),
        ("cats", {"cat"}),
        ("abc", {"a", "ab", "bc"}),  # going back would find a cut
        ("banana", {"b", "an", "a"}),
        ("火车站", {"火", "车", "站", "火车", "车站"}),
        ("internationalisations", {"i", "inter", "internationalisation", "s"}),
        ("dog", {"cat"}),
    ]
    for rng, (length, more) in trials(2):
        word = "".join(rng.choice(list("abc"), length))
        ends = np.sort(rng.integers(length + 1, size=(more, 2))).tolist()
        cases.append((word, {"a", "b", *(word[i:j] for i, j in ends if i < j)}))
    mistakes = {
        _("Take the longest piece that fits, not the shortest."): cutting(choose=min),
        _("Start at the left end of the word."): from_the_right,
        _('If no piece fits, return ["[UNK]"] alone, without the earlier pieces.'): (
            cutting(keep_start=True)
        ),
        _('Return the list ["[UNK]"], and not the string alone.'): without_a_list,
        _("Never go back to try a shorter piece, even if the rest cannot be cut."): (
            going_back
        ),
        _(
            'Try every length: "kind" can be a known piece although "ki" is not.'
        ): growing,
        _(
            "Remove only the piece at the start. `replace` removes its later copies "
            "too."
        ): (cutting(remove=lambda word, piece: word.replace(piece, ""))),
        _(
            "Remove only the piece itself. `lstrip` goes on removing any of its "
            "letters."
        ): (cutting(remove=str.lstrip)),
    }
    compare(answer, cutting(), cases, mistakes)
