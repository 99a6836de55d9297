"""How much each member of a blend counts, chosen on texts that it has not seen."""

from collections.abc import Iterator, Sequence

import numpy as np

USUAL_SHARES = np.array([2, 1, 0.08])  # the SVM, naive Bayes and LDA

_PARTS = 5
_ENOUGH_HELD_OUT = 1500
_MOST_HELD_OUT = 3000
_RIVALS = 50  # labels; the others' probabilities are too small to matter


def softmax(scores: np.ndarray) -> np.ndarray:
    """Turn each row of scores into probabilities."""
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def choose_shares(scores: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Each member's share. `scores` is members × N × C, for N held-out texts."""
    from scipy.optimize import minimize, minimize_scalar

    texts = np.arange(len(y))
    usual = np.tensordot(USUAL_SHARES, scores, axes=1)
    usual[texts, y] = np.inf  # so the right label comes first
    rivals = np.argsort(-usual, axis=1)[None, :, :_RIVALS]
    scores = np.take_along_axis(scores, rivals, axis=2).astype(float)

    def probabilities(shares: np.ndarray) -> np.ndarray:
        return softmax(np.tensordot(shares, scores, axes=1))

    # 1. Bring the probabilities close to 1 for the right label, and to 0 for the rest.
    # We search for the logarithm of each share over the usual one, so none is negative.
    def squared_errors(log_ratios: np.ndarray) -> float:
        errors = probabilities(USUAL_SHARES * np.exp(log_ratios))
        errors[:, 0] -= 1
        # The last term keeps the shares near the usual ones when the texts are few.
        return np.sum(errors**2) + np.sum((log_ratios - log_ratios.mean()) ** 2)

    best = minimize(squared_errors, np.zeros(3), bounds=[(-6, 6)] * 3)
    shares = USUAL_SHARES * np.exp(best.x - best.x.mean())

    # 2. Scale them all alike, until the blend is as sure as it is right. This changes
    # no answer. Add 10 right and 10 wrong answers, since a few texts prove little.
    blend = probabilities(shares)
    right = blend[:, 0] > blend[:, 1:].max(axis=1)
    accuracy = min(right.mean(), (right.sum() + 10) / (len(y) + 20))

    def gap(log_scale: float) -> float:
        sureness = probabilities(np.exp(log_scale) * shares).max(axis=1).mean()
        return abs(sureness - accuracy)

    return shares * np.exp(minimize_scalar(gap, bounds=(-5, 3)).x)


def trials(
    texts: Sequence[str], y: np.ndarray
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Rows to train on and rows to hold out, until enough have been held out.

    The first trial holds out each label's last fifth, which is the newest if the texts
    are in order of time. A text that is also trained on is not scored.
    """
    part = np.full(len(y), -1)  # a label's only text is never held out
    for label in np.flatnonzero(np.bincount(y) > 1):
        last_first = np.flatnonzero(y == label)[::-1]
        part[last_first] = np.arange(len(last_first)) * _PARTS // len(last_first)
    held_so_far = 0
    for number in range(_PARTS):
        train = np.flatnonzero(part != number)
        seen = {texts[row] for row in train.tolist()}
        is_new = np.array([text not in seen for text in texts])
        held = np.flatnonzero(is_new)
        if len(held) > _MOST_HELD_OUT:
            held = np.random.default_rng(0).permutation(held)[:_MOST_HELD_OUT]
        if len(held):
            yield train, held
        held_so_far += len(held)
        if held_so_far >= _ENOUGH_HELD_OUT:
            return
