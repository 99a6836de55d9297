"""Checks for chapter 4."""

from collections.abc import Callable
from string import ascii_letters

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import compare
from book.checks.formulas import softmax
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("all windows")
def _all_windows(answer: Callable) -> None:
    def windows(before: Callable, after: Callable) -> Callable:
        """From the two slices of a context, each as a function of t and m."""
        return lambda tokens, m: [
            (centre, tokens[before(t, m)] + tokens[after(t, m)])
            for t, centre in enumerate(tokens)
        ]

    def before(t: int, m: int) -> slice:
        return slice(max(0, t - m), t)

    def after(t: int, m: int) -> slice:
        return slice(t + 1, t + m + 1)

    def in_any_order(pairs: list) -> list:
        return [(centre, sorted(context)) for centre, context in pairs]

    cases = [(list(ascii_letters[:n]), m - 1) for _, (n, m) in trials(2)]
    cases += [(list("abaab"), 1), (list("abaab"), 2), (["a"], 2)]
    mistakes = {
        _(
            "Near the start, t − m is negative, and a negative start counts from the "
            "end of a list."
        ): windows(lambda t, m: slice(t - m, t), after),
        _("The right side is one word short. A slice stops before its end."): windows(
            before, lambda t, m: slice(t + 1, t + m)
        ),
        _("The centre is not part of its own context."): windows(
            before, lambda t, m: slice(t, t + m + 1)
        ),
    }
    compare(answer, windows(before, after), cases, mistakes, view=in_any_order)


@checks("CBOW gradient")
def _cbow_gradient(answer: Callable) -> None:
    def right(
        W_in: np.ndarray, W_out: np.ndarray, context: np.ndarray, centre: int
    ) -> np.ndarray:
        p = softmax(W_in[context].mean(axis=0) @ W_out)
        return (W_out @ p - W_out[:, centre]) / len(context)

    cases = []
    for rng, (D, *others) in trials(3):
        S, V = sorted(others)
        context, centre = rng.choice(V, S, replace=False), int(rng.integers(V))
        cases.append((numbers(rng, V, D), numbers(rng, D, V), context, centre))
    mistakes = {
        _("That is the gradient at h. Each context vector is 1/S of h."): (
            lambda W_in, W_out, ids, c: len(ids) * right(W_in, W_out, ids, c)
        ),
        _("The sign is reversed: the gradient at the scores is p − y."): (
            lambda *case: -right(*case)
        ),
        _("h is the mean of the context vectors, not their sum."): (
            lambda W_in, W_out, ids, c: right(len(ids) * W_in, W_out, ids, c)
        ),
        _("Use the mean for h, and remember the 1/S that it brings."): (
            lambda W_in, W_out, ids, c: len(ids) * right(len(ids) * W_in, W_out, ids, c)
        ),
    }
    compare(answer, right, cases, mistakes)
