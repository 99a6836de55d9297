"""Checks for chapter 5."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import compare
from book.checks.formulas import log_softmax, logsumexp
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("skip-gram loss")
def _skipgram_loss(answer: Callable) -> None:
    def right(v: np.ndarray, W_out: np.ndarray, context: np.ndarray) -> float:
        return -log_softmax(v @ W_out)[context].sum()

    def log_sum_once(z: np.ndarray, context: np.ndarray) -> float:
        return logsumexp(z) - z[context].sum()

    cases = [
        (numbers(rng, D), numbers(rng, D, V), rng.integers(V, size=S))
        for rng, (D, V, S) in trials(3)
    ]
    mistakes = {
        _("Count the log of the sum once for each context word."): (
            lambda v, W_out, context: log_sum_once(v @ W_out, context)
        ),
        _("Count the log of the shifted sum once for each context word."): (
            lambda v, W_out, context: log_sum_once(v @ W_out - max(v @ W_out), context)
        ),
        _("Add the context words' losses; do not average them."): (
            lambda v, W_out, context: right(v, W_out, context) / len(context)
        ),
        _("The loss is minus the log probability."): lambda *case: -right(*case),
        _("A word that is in the context twice counts twice."): (
            lambda v, W_out, context: right(v, W_out, np.unique(context))
        ),
    }
    compare(answer, right, cases, mistakes)


@checks("best prediction")
def _best_prediction(answer: Callable) -> None:
    def counts(centres: np.ndarray, contexts: np.ndarray, V: int) -> np.ndarray:
        return np.eye(V)[centres].T @ np.eye(V)[contexts].sum(axis=1)

    def shares(n: np.ndarray) -> np.ndarray:
        return n / n.sum(axis=1, keepdims=True)

    def right(centres: np.ndarray, contexts: np.ndarray, V: int) -> np.ndarray:
        return shares(counts(centres, contexts, V))

    cases = []
    for rng, (S, *others) in trials(3):
        V, B = sorted(others)
        centres = rng.permutation([*range(V), *rng.integers(V, size=B - V)])
        cases.append((centres, rng.integers(V, size=(B, S)), V))
    mistakes = {
        _("That is P(centre | context word). Each row must sum to 1."): (
            lambda *case: shares(counts(*case).T).T
        ),
        _(
            "You divide each column by a row's sum. Keep the summed axis, with "
            "keepdims=True."
        ): lambda *case: counts(*case) / counts(*case).sum(axis=1),
        _("A pair that occurs twice counts twice."): (
            lambda *case: shares(counts(*case) > 0)
        ),
        _("These are counts. Turn each row into shares."): counts,
    }
    compare(answer, right, cases, mistakes)
