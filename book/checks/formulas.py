"""What the checks would take from scipy, which a browser's Python lacks."""

import numpy as np


def sigmoid(z: np.ndarray) -> np.ndarray:
    """1 / (1 + exp(-z)), in a form that cannot overflow."""
    return np.exp(-np.logaddexp(0, -z))


def logsumexp(z: np.ndarray) -> float:
    """The logarithm of the sum of all the exponentials."""
    return np.logaddexp.reduce(z, axis=None)


def log_softmax(z: np.ndarray, axis: int | None = None) -> np.ndarray:
    """Along an axis, or else over all the numbers."""
    shifted = z - z.max(axis=axis, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=axis, keepdims=True))


def softmax(z: np.ndarray, axis: int | None = None) -> np.ndarray:
    """Along an axis, or else over all the numbers."""
    return np.exp(log_softmax(z, axis))


def rotation(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    """The orthogonal R that brings A @ R closest to B."""
    U, _, Vt = np.linalg.svd(A.T @ B)
    return U @ Vt


def spearman(a: np.ndarray, b: np.ndarray) -> float:
    """The correlation of the ranks, where no value repeats."""
    return np.corrcoef(a.argsort().argsort(), b.argsort().argsort())[0, 1]
