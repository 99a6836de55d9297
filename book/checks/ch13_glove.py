"""Checks for chapter 13."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import compare
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("counts by distance")
def _counts_by_distance(answer: Callable) -> None:
    def counting(
        worth: Callable = lambda distance, m: 1 / distance,
        sides: tuple[int, ...] = (-1, 1),
        reach: int = 0,
        adds: bool = True,
        wraps: bool = False,
        with_itself: bool = True,
        dtype: type = float,
    ) -> Callable:
        def count(ids: np.ndarray, V: int, m: int) -> np.ndarray:
            n: np.ndarray = np.zeros((V, V), dtype)
            for place, i in enumerate(ids):
                for other in range(place - m - reach, place + m + reach + 1):
                    inside = other < len(ids) and (wraps or other >= 0)
                    if inside and np.sign(other - place) in sides:
                        j = ids[other]
                        if with_itself or i != j:
                            n[i, j] = adds * n[i, j] + worth(abs(other - place), m)
            return n

        return count

    def once_a_distance(ids: np.ndarray, V: int, m: int) -> np.ndarray:
        n = np.zeros((V, V))
        for distance in range(1, m + 1):
            n[ids[:-distance], ids[distance:]] += 1 / distance
        return n + n.T

    cases = [(np.array([0, 1, 2]), 3, 2), (np.array([1, 0]), 3, 4)]
    for rng, (V, length) in trials(2):
        cases.append((rng.integers(V, size=2 * length), V, int(rng.integers(1, 5))))
    mistakes = {
        _("A pair adds 1 / distance to its count, not 1."): (
            counting(worth=lambda distance, m: 1)
        ),
        _("A table of integers loses the fractions. Use floats."): counting(dtype=int),
        _("Each pair is counted twice in your table."): (
            counting(worth=lambda distance, m: 2 / distance)
        ),
        _("The table has V rows and V columns, even if some ids never occur."): (
            lambda ids, V, m: counting()(ids, ids.max() + 1, m)
        ),
        _("Count the words on the left of each token too."): counting(sides=(1,)),
        _("Count the words on the right of each token too."): counting(sides=(-1,)),
        _("A word that is exactly m places away counts too."): counting(reach=-1),
        _("A word that is m + 1 places away does not count."): counting(reach=1),
        _("Add to the entry, as a pair can occur many times."): counting(adds=False),
        _("A negative index reads from the end of the text."): counting(wraps=True),
        _("Two tokens of the same word are a pair too."): counting(with_itself=False),
        _("With arrays as indices, += adds only once to a repeated pair."): (
            once_a_distance
        ),
    }
    compare(answer, counting(), cases, mistakes)


@checks("GloVe loss")
def _glove_loss(answer: Callable) -> None:
    def right(n: np.ndarray, fitted: np.ndarray, n_max: float) -> float:
        return loss()(n, fitted, n_max)

    def loss(
        f: Callable = lambda ratio: np.minimum(1, ratio**0.75),
        target: Callable = np.log,
        cost: Callable = lambda f, e: f * e**2,
        total: Callable = np.sum,
    ) -> Callable:
        def J(n: np.ndarray, fitted: np.ndarray, n_max: float) -> float:
            seen = n > 0
            return total(cost(f(n[seen] / n_max), fitted[seen] - target(n[seen])))

        return J

    cases = []
    for rng, shape in trials(2):
        n = rng.choice([0, 0, 0.25, 0.5, 1, 2, 7, 30, 150], shape)
        n[0, 0] = 4  # so that no table is empty
        cases.append((n, numbers(rng, *shape), float(rng.choice([5, 10, 100]))))
    mistakes = {
        _("The factor f is never above 1."): loss(f=lambda ratio: ratio**0.75),
        _("Raise n / n_max to the power 3/4."): loss(
            f=lambda ratio: np.minimum(1, ratio)
        ),
        _("Multiply each squared error by f."): loss(f=np.ones_like),
        _("Square the error alone, and not f."): loss(cost=lambda f, e: (f * e) ** 2),
        _("Square each error."): loss(cost=lambda f, e: f * e),
        _("Our loss has no factor of 1/2."): loss(cost=lambda f, e: f * e**2 / 2),
        _("The target is the logarithm of the count."): loss(target=lambda n: n),
        _("The target is log(n), not log(1 + n)."): loss(target=np.log1p),
        _("Return the sum over the pairs, not their mean."): loss(total=np.mean),
        _("Use the n_max that is passed in, not this chapter's 30."): (
            lambda n, fitted, _: right(n, fitted, 30)
        ),
        _("Use the n_max that is passed in, not the paper's 100."): (
            lambda n, fitted, _: right(n, fitted, 100)
        ),
        _("A count between 0 and 1 is in the sum too."): (
            lambda n, fitted, n_max: right(np.where(n < 1, 0, n), fitted, n_max)
        ),
        _("Leave out the zeros before you take logarithms: 0 times infinity is nan."): (
            lambda n, fitted, n_max: right(n, fitted, n_max) if n.all() else np.nan
        ),
    }
    compare(answer, right, cases, mistakes)
