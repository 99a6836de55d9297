import math

import numpy as np
import torch
from scipy.spatial.distance import cdist
from scipy.special import log_softmax, logsumexp, softmax


def _unit(X):
    return X / np.linalg.norm(X, axis=1, keepdims=True)


def _cosines(A, P):
    return _unit(A) @ _unit(P).T


def _losses(S):
    return logsumexp(S, axis=1) - np.diag(S)


def right_loops(A, P, scale):
    total = 0.0
    for i, a in enumerate(A):
        terms = []
        for p in P:
            dot = sum(x * y for x, y in zip(a, p))
            terms.append(math.exp(scale * dot / (math.hypot(*a) * math.hypot(*p))))
        total -= math.log(terms[i] / sum(terms))
    return total / len(A)


def right_formula(A, P, scale):
    lengths = np.outer(np.linalg.norm(A, axis=1), np.linalg.norm(P, axis=1))
    E = np.exp(scale * (A @ P.T) / lengths)
    return np.mean(-np.log(E.diagonal() / E.sum(axis=1)))


def right_shifted_in_place(A, P, scale):
    S = np.einsum("id,jd->ij", _unit(A), _unit(P))
    S *= scale
    S -= S.max(axis=1, keepdims=True)
    S -= np.log(np.exp(S).sum(axis=1, keepdims=True))
    rows = np.arange(len(A))
    return float(-S[rows, rows].mean())


def right_scipy(A, P, scale):
    return -np.trace(log_softmax(scale * (1 - cdist(A, P, "cosine")), axis=1)) / len(A)


def right_torch_float32(A, P, scale):
    F = torch.nn.functional
    a = F.normalize(torch.tensor(A, dtype=torch.float32))
    p = F.normalize(torch.tensor(P, dtype=torch.float32))
    return F.cross_entropy(scale * a @ p.T, torch.arange(len(a))).item()


def wrong_dot_products(A, P, scale):
    """Uses dot products instead of cosines."""
    return _losses(scale * A @ P.T).mean()


def wrong_normalises_only_a(A, P, scale):
    """Leaves the rows of P at their own lengths."""
    return _losses(scale * _unit(A) @ P.T).mean()


def wrong_whole_matrix_norm(A, P, scale):
    """Forgets the axis, and divides by the norm of the whole matrix."""
    return _losses(scale * A @ P.T / np.linalg.norm(A) / np.linalg.norm(P)).mean()


def wrong_paired_lengths(A, P, scale):
    """Multiplies the lengths pair by pair instead of taking their outer product."""
    lengths = np.linalg.norm(A, axis=1) * np.linalg.norm(P, axis=1)
    return _losses(scale * A @ P.T / lengths).mean()


def wrong_no_scale(A, P, scale):
    """Forgets the scale."""
    return _losses(_cosines(A, P)).mean()


def wrong_temperature(A, P, scale):
    """Divides by the scale, as by a temperature."""
    return _losses(_cosines(A, P) / scale).mean()


def wrong_fixed_scale(A, P, scale):
    """Ignores the scale and uses 20."""
    return _losses(20 * _cosines(A, P)).mean()


def wrong_sum(A, P, scale):
    """Adds the rows' losses instead of taking their mean."""
    return _losses(scale * _cosines(A, P)).sum()


def wrong_no_mean(A, P, scale):
    """Returns a loss for each row."""
    return _losses(scale * _cosines(A, P))


def wrong_columns(A, P, scale):
    """Takes the softmax down the columns."""
    return _losses(scale * _cosines(A, P).T).mean()


def wrong_both_directions(A, P, scale):
    """Averages the loss over rows and over columns, as CLIP does."""
    S = scale * _cosines(A, P)
    return (_losses(S).mean() + _losses(S.T).mean()) / 2


def wrong_sign(A, P, scale):
    """Drops the minus sign."""
    return -_losses(scale * _cosines(A, P)).mean()


def wrong_only_negatives(A, P, scale):
    """Leaves the right pair out of the denominator."""
    E = np.exp(scale * _cosines(A, P))
    return -np.log(np.diag(E) / (E * (1 - np.eye(len(A)))).sum(axis=1)).mean()


def wrong_log_of_mean(A, P, scale):
    """Takes the mean before the logarithm."""
    return -np.log(np.diag(softmax(scale * _cosines(A, P), axis=1)).mean())


def wrong_log2(A, P, scale):
    """Uses the logarithm to base 2."""
    return -np.log2(np.diag(softmax(scale * _cosines(A, P), axis=1))).mean()
