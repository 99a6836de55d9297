"""Checks for chapter 6."""

from collections.abc import Callable

import numpy as np

from book.checks.cases import numbers, trials
from book.checks.comparing import call, compare
from book.checks.formulas import sigmoid
from book.checks.values import plain
from book.i18n import _
from book.lib.exercises.checking import checks


@checks("noise")
def _noise(answer: Callable) -> None:
    def right(counts: np.ndarray, power: float) -> np.ndarray:
        return counts**power / np.sum(counts**power)

    cases = [
        (rng.integers(1, 100, V), power)
        for rng, (V,) in trials(1)
        for power in (0.75, 0.5, 1.0, 0.0)
    ]
    mistakes = {
        _("Raise to the power first, and divide by the new sum afterwards."): (
            lambda counts, power: (counts / counts.sum()) ** power
        ),
        _("Divide by the sum of the raised counts, not the plain ones."): (
            lambda counts, power: counts**power / counts.sum()
        ),
        _("Use the power that is passed in, which need not be 3/4."): (
            lambda counts, power: right(counts, 0.75)
        ),
    }
    compare(answer, right, cases, mistakes)


@checks("SGNS step")
def _sgns_step(answer: Callable) -> None:
    def errors(v: np.ndarray, u: np.ndarray) -> np.ndarray:
        return sigmoid(u @ v) - (np.arange(len(u)) == 0)

    def moved(v: np.ndarray, u: np.ndarray, g: np.ndarray) -> tuple:
        return v - g @ u, u - np.outer(g, v)

    def right(v: np.ndarray, u: np.ndarray, lr: float) -> tuple:
        return moved(v, u, lr * errors(v, u))

    def u_first(v: np.ndarray, u: np.ndarray, lr: float) -> tuple:
        _, new_u = right(v, u, lr)
        return v - lr * errors(v, u) @ new_u, new_u

    def v_first(v: np.ndarray, u: np.ndarray, lr: float) -> tuple:
        new_v, _ = right(v, u, lr)
        return new_v, u - lr * np.outer(errors(v, u), new_v)

    def labelled(step: Callable, v: np.ndarray, u: np.ndarray, lr: float) -> object:
        result = plain(call(step, v, u, lr))
        is_pair = isinstance(result, list) and len(result) == 2
        return dict(zip(["new v", "new u"], result)) if is_pair else result

    cases = [
        (numbers(rng, D), numbers(rng, rows, D), float(rng.choice([0.1, 0.25, 0.5])))
        for rng, (D, rows) in trials(2)
    ]
    stale = _("Compute both gradients from the old vectors, before you move either.")
    mistakes = {
        _("That step goes uphill. Subtract the gradient."): (
            lambda v, u, lr: right(v, u, -lr)
        ),
        _("Multiply each gradient by the learning rate, lr."): (
            lambda v, u, lr: right(v, u, 1)
        ),
        _("Row 0 has the label 1, and the negatives 0."): (
            lambda v, u, lr: moved(
                v, u, lr * (sigmoid(u @ v) - (np.arange(len(u)) > 0))
            )
        ),
        _("v moved by the new u. {0}", stale): u_first,
        _("u moved by the new v. {0}", stale): v_first,
    }
    compare(answer, right, cases, mistakes, run=labelled)


@checks("PMI")
def _pmi(answer: Callable) -> None:
    def right(n: np.ndarray) -> np.ndarray:
        return np.log(n * n.sum() / np.outer(n.sum(axis=1), n.sum(axis=0)))

    square = (np.random.default_rng(0), [3, 3])
    cases = [(rng.integers(1, 10, shape) * 1.0,) for rng, shape in [square, *trials(2)]]
    mistakes = {
        _("That is the ratio of the probabilities. PMI is its logarithm."): (
            lambda n: np.exp(right(n))
        ),
        _("Use the natural logarithm."): lambda n: right(n) / np.log(2),
        _("That is PPMI. Keep the negative values."): lambda n: np.maximum(right(n), 0),
        _("Turn the counts into probabilities first."): (
            lambda n: right(n) - np.log(n.sum())
        ),
        _("That is log P(o | c). Divide by P(o)."): (
            lambda n: np.log(n / n.sum(axis=1, keepdims=True))
        ),
    }
    compare(answer, right, cases, mistakes)


@checks("phrases")
def _phrases(answer: Callable) -> None:
    def joining(glue: str = "_", used_up: int = 2, ending: int = 0) -> Callable:
        def join(tokens: list[str], phrases: set) -> list[str]:
            joined, i = [], 0
            while i < len(tokens) - ending:
                is_phrase = tuple(tokens[i : i + 2]) in phrases
                joined.append(glue.join(tokens[i : i + 2]) if is_phrase else tokens[i])
                i += used_up if is_phrase else 1
            return joined

        return join

    cities = {("new", "york"), ("york", "times"), ("hong", "kong")}
    texts = [
        "in new york",
        "new york times",
        "new new york is",
        "york new",
        "new",
        "",
    ]
    texts += ["renew yorkshire", "hong kong new york"]
    cases = [(text.split(), cities) for text in texts]
    for rng, (length, words) in trials(2):
        letters = list("abcd"[:words])
        pairs = {tuple(rng.choice(letters, 2).tolist()) for _ in range(3)}
        cases.append((rng.choice(letters, length).tolist(), pairs))
    mistakes = {
        _("Join the two words with an underscore, not a space."): joining(glue=" "),
        _("A joined pair uses up both of its tokens."): joining(used_up=1),
        _("Keep the last token too."): joining(ending=1),
    }
    compare(answer, joining(), cases, mistakes)
