"""A linear SVM for each label, all trained in the same passes over the texts.

It is the method of scikit-learn's LinearSVC: dual coordinate descent on the squared
hinge loss (Hsieh et al. 2008). That reads all the texts again for every label.
"""

import math
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit
from scipy import sparse

_LABELS_AT_ONCE = 128
_SLACK = 0.5  # 1 / (2 × the penalty)
_BIAS = 0.1  # the square of the constant feature that carries the bias


def fit_svm(
    X: sparse.csr_array,
    dense: np.ndarray,
    y: np.ndarray,
    C: int,
    epochs: int,
    seed: int,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the weights of X's columns, then of the dense ones, and the bias."""
    rows = X.data, X.indices, X.indptr

    def fit_some(labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        W = np.zeros((X.shape[1] + dense.shape[1], len(labels)), np.float32)
        bias = np.zeros(len(labels), np.float32)
        pulls = np.zeros(
            (len(y), len(labels)), np.float32
        )  # of each text on each label
        rng, own = np.random.default_rng(seed), y - labels[0]
        for _ in range(epochs):
            _one_pass(rows, dense, own, rng.permutation(len(y)), W, bias, pulls)
        return W, bias

    # The labels' SVMs do not depend on each other, so many can be shared out.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        groups = np.array_split(np.arange(C), math.ceil(C / _LABELS_AT_ONCE))
        weights, biases = zip(*pool.map(fit_some, groups))
    return np.hstack(weights), np.hstack(biases)


@njit(cache=True, nogil=True, fastmath=True)
def _one_pass(
    rows: tuple,
    dense: np.ndarray,
    y: np.ndarray,
    order: np.ndarray,
    W: np.ndarray,
    bias: np.ndarray,
    pulls: np.ndarray,
) -> None:
    all_values, all_columns, starts = rows
    C, dense_columns = len(bias), np.arange(len(W) - dense.shape[1], len(W))
    scores, steps = np.empty(C, np.float32), np.empty(C, np.float32)
    moved = np.empty(C, np.uint32)
    for i in order:
        values = np.concatenate((all_values[starts[i] : starts[i + 1]], dense[i]))
        columns = np.concatenate(
            (all_columns[starts[i] : starts[i + 1]], dense_columns)
        )
        curvature = np.sum(values * values) + _BIAS + _SLACK
        for c in range(C):
            scores[c] = bias[c]
        for at in range(len(values)):
            value, row = values[at], np.uint32(columns[at])
            for c in range(C):
                scores[c] += value * W[row, c]
        count = 0
        for c in range(C):
            sign = 1.0 if c == y[i] else -1.0
            gradient = sign * scores[c] - 1 + _SLACK * pulls[i, c]
            pull = max(0.0, pulls[i, c] - gradient / curvature)
            steps[c] = sign * (pull - pulls[i, c])
            pulls[i, c] = pull
            if steps[c] != 0:
                bias[c] += _BIAS * steps[c]
                moved[count] = c
                count += 1
        for at in range(len(values) if count else 0):
            value, row = values[at], np.uint32(columns[at])
            if 8 * count > C:  # then a whole row at once is quicker
                for c in range(C):
                    W[row, c] += value * steps[c]
            else:
                for k in range(count):
                    W[row, moved[k]] += value * steps[moved[k]]
