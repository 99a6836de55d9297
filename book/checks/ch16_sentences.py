"""Checks for chapter 16."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import compare
from book.checks.formulas import log_softmax
from book.i18n import _
from book.lib.exercises.checking import checks
from book.lib.vectors import unit_rows


@checks("contrastive loss")
def _contrastive_loss(answer: Callable) -> None:
    def loss(
        rows: Callable = unit_rows, axis: int = 1, over: Callable = np.mean
    ) -> Callable:
        return lambda A, P, scale: over(
            -log_softmax(scale * rows(A) @ rows(P).T, axis).diagonal()
        )

    cases = [
        (numbers(rng, B, D) + 0.05, numbers(rng, B, D) + 0.05, scale)
        for rng, (B, D) in trials(2)
        for scale in (2, 20)
    ]
    mistakes = {
        _("Use cosines: scale each row of A and of P to length 1."): loss(
            rows=np.array
        ),
        _("Take the softmax along each row of the scores, not each column."): loss(
            axis=0
        ),
        _("Return the mean over the batch, and not the sum."): loss(over=np.sum),
        _("The loss is minus the logarithm, so it is positive."): (
            lambda A, P, scale: -loss()(A, P, scale)
        ),
        _("Multiply the cosines by scale before the softmax."): (
            lambda A, P, scale: loss()(A, P, 1)
        ),
    }
    compare(answer, loss(), cases, mistakes)
