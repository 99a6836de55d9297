"""Step 6: one step of gradient descent on a batch of pairs."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy import ndarray
from scipy.special import expit

from book.checks.cases import trials
from book.checks.comparing import call, compare
from book.i18n import _
from book.lib.exercises.checking import Mistake, checks


def right_step(
    v_table: ndarray,
    u_table: ndarray,
    centres: ndarray,
    contexts: ndarray,
    negatives: ndarray,
    lr: float,
    fault: str = "",
) -> float:
    """The step as it should be, or with the one fault that is named."""
    words = np.column_stack([contexts, negatives])
    y = np.arange(words.shape[1]) == 0

    def scores() -> ndarray:
        return np.einsum("bwd,bd->bw", u_table[words], v_table[centres])

    def loss() -> float:
        return np.logaddexp(0, np.where(y, -scores(), scores())).sum(axis=1).mean()

    before, v, u = loss(), v_table[centres], u_table[words]
    g = expit(scores()) - (~y if fault == "labels" else y)
    moves = [
        lambda: (v_table, centres, np.einsum("bw,bwd->bd", g, u)),
        lambda: (u_table, words, np.einsum("bw,bd->bwd", g, v)),
    ]
    for move in moves[::-1] if fault == "new u" else moves:
        table, ids, gradient = move()
        np.add.at(table, ids, -lr * gradient)
        if fault in ("new u", "new v"):
            v, u = v_table[centres], u_table[words]
    return loss() if fault == "late loss" else before


def _run(
    batch_step: Callable,
    v_table: ndarray,
    u_table: ndarray,
    centres: ndarray,
    contexts: ndarray,
    negatives: ndarray,
    lr: float,
) -> dict:
    loss = call(batch_step, v_table, u_table, centres, contexts, negatives, lr)
    return {"returned": loss, "v_table": v_table, "u_table": u_table}


def _cases(repeats: str) -> Iterator[tuple]:
    """Batches in which ids repeat in the way that is named, and in the ways before it.

    The ways are "never", "between pairs", "among negatives" and "anywhere".
    """
    for rng, (B, k, D) in trials(3):
        if repeats == "never":
            B, k = B - 1, k - 1
            V = B * (k + 1) + 1
            centres = rng.choice(V, B, replace=False)
            words = rng.choice(V, (B, k + 1), replace=False)
        elif repeats == "anywhere":
            k, V = k - 1, int(rng.integers(2, B + 3))
            centres, words = rng.choice(V, B), rng.choice(V, (B, k + 1))
        else:
            k = k if repeats == "among negatives" else k - 1
            V = k + 2
            ids = np.array([rng.permutation(V) for _ in range(B)])
            centres, words = ids[:, 0], ids[:, 1:]
            if repeats == "among negatives":
                words[:, -1] = words[:, 1]
        v_table, u_table = rng.uniform(-1, 1, (2, V, D)).round(1) + 0.0
        lr = float(rng.choice([0.1, 0.25, 0.5]))
        if repeats == "between pairs" and B * k > 12:
            lr /= 50  # or steps taken pair by pair blow up, and cannot be recognised
        yield v_table, u_table, centres, words[:, 0], words[:, 1:], lr


def _with_rate(rate: Callable) -> Callable:
    """The step with `rate(lr, B)` as its learning rate."""
    return lambda v, u, c, o, n, lr: right_step(v, u, c, o, n, rate(lr, len(c)))


def _pair_by_pair(
    v: ndarray, u: ndarray, c: ndarray, o: ndarray, n: ndarray, lr: float
) -> float:
    losses = [right_step(v, u, c[[b]], o[[b]], n[[b]], lr) for b in range(len(c))]
    return float(np.mean(losses))


@checks("batch step")
def _batch_step(answer: Callable) -> None:
    stale = _("Compute both gradients from the old vectors, before you move either.")
    tables_right = _("The tables are right, but")
    mistakes: dict[str, Callable] = {
        _(
            "The tables did not change. Change them in place: a new array under the "
            "same name is lost when the function ends."
        ): _with_rate(lambda lr, B: 0),
        _("That step goes uphill. Subtract the gradient."): _with_rate(
            lambda lr, B: -lr
        ),
        _("Multiply each gradient by lr."): _with_rate(lambda lr, B: 1),
        _("Do not divide the gradients by B. Each pair takes a full step."): _with_rate(
            lambda lr, B: lr / B
        ),
        _("The context word has the label 1, and the negatives 0."): partial(
            right_step, fault="labels"
        ),
        _("v moved by the new u. {0}", stale): partial(right_step, fault="new u"),
        _("u moved by the new v. {0}", stale): partial(right_step, fault="new v"),
        _("{0} return the loss from before they moved.", tables_right): partial(
            right_step, fault="late loss"
        ),
        _(
            "{0} you return the sum of the pairs' losses. Divide it by B.", tables_right
        ): (lambda v, u, c, o, n, lr: right_step(v, u, c, o, n, lr) * len(c)),
        _("{0} a pair's loss is the sum of its terms, not their mean.", tables_right): (
            lambda v, u, c, o, n, lr: right_step(v, u, c, o, n, lr) / (n.shape[1] + 1)
        ),
        _("{0} your loss has the wrong sign.", tables_right): (
            lambda *batch: -right_step(*batch)
        ),
    }
    compare(answer, right_step, _cases("never"), mistakes, run=_run)

    too_early = _(
        "You move the tables after each pair. Compute all the gradients from the old "
        "vectors first."
    )
    add_up = _(
        "Its row must then get the sum of all its changes, as add_rows gives it."
    )
    stages: list[tuple[str, dict[str, Callable], str]] = [
        (
            "between pairs",
            {too_early: _pair_by_pair},
            _("an id comes more than once in a batch. {0}", add_up),
        ),
        (
            "among negatives",
            {},
            _("a pair has the same negative twice. {0}", add_up),
        ),
        (
            "anywhere",
            {},
            _(
                "a word has two roles in one pair. Treat every negative alike, even "
                "one that equals the centre or the context word."
            ),
        ),
    ]
    for repeats, mistakes, until in stages:
        try:
            compare(answer, right_step, _cases(repeats), mistakes, run=_run)
        except Mistake as mistake:
            if str(mistake) in mistakes:
                raise
            raise Mistake(
                _("Your step is right until {0}\n  {1}", until, mistake)
            ) from None
