import math

import numpy as np
import scipy.special
import torch


def _softmax(A):
    E = np.exp(A - A.max(axis=1, keepdims=True))
    return E / E.sum(axis=1, keepdims=True)


def right_loops(A):
    rows = []
    for row in A:
        top = max(row)
        log_total = math.log(sum(math.exp(a - top) for a in row))
        rows.append([a - top - log_total for a in row])
    return rows


def right_scipy(A):
    return scipy.special.log_softmax(A, axis=1)


def right_torch_float32(A):
    return torch.tensor(A, dtype=torch.float32).log_softmax(dim=1).numpy()


def right_logaddexp_on_a_copy(A):
    A = np.array(A, dtype=float)
    for row in A:
        row -= np.logaddexp.reduce(row)
    return A


def wrong_adds_epsilon(A):
    """Adds a tiny number inside the logarithm, which floors it near -27.6."""
    return np.log(_softmax(A) + 1e-12)


def wrong_log_of_softmax(A):
    """Takes the logarithm of probabilities that may have rounded to 0."""
    return np.log(_softmax(A))


def wrong_no_shift(A):
    """Does not subtract the maximum, so exp overflows."""
    return A - np.log(np.exp(A).sum(axis=1, keepdims=True))


def wrong_global_maximum(A):
    """Subtracts the whole array's maximum, so a low row underflows."""
    A = A - A.max()
    return A - np.log(np.exp(A).sum(axis=1, keepdims=True))


def wrong_columns(A):
    """Normalises each column instead of each row."""
    return scipy.special.log_softmax(A, axis=0)


def wrong_no_keepdims(A):
    """Drops keepdims, so the rows' totals are subtracted from columns."""
    return A - scipy.special.logsumexp(A, axis=1)


def wrong_shifts_only_the_sum(A):
    """Subtracts the maximum inside the sum but not from the scores."""
    shifted = A - A.max(axis=1, keepdims=True)
    return A - np.log(np.exp(shifted).sum(axis=1, keepdims=True))


def wrong_only_shifts(A):
    """Leaves out the logarithm of the sum, which is near 0 for far-apart scores."""
    return A - A.max(axis=1, keepdims=True)
