import numpy as np
import scipy.linalg
import torch


def right_loops(X, d):
    square = sum(b * b for b in d)
    rows = []
    for x in X:
        along = sum(a * b for a, b in zip(x, d)) / square
        rows.append([a - along * b for a, b in zip(x, d)])
    return rows


def right_null_space(X, d):
    basis = scipy.linalg.null_space([d])
    return X @ basis @ basis.T


def right_in_place_on_a_copy(X, d):
    X = np.array(X, dtype=float)
    unit = d / np.linalg.norm(d)
    for x in X:
        x -= (x @ unit) * unit
    return X


def right_torch_projector_float32(X, d):
    X, d = (torch.tensor(a, dtype=torch.float32) for a in (X, d))
    return (X @ (torch.eye(len(d)) - torch.outer(d, d) / (d @ d))).numpy()


def wrong_d_not_scaled(X, d):
    """Assumes that d has length 1."""
    return X - np.outer(X @ d, d)


def wrong_scaled_once(X, d):
    """Divides by the length of d instead of its square."""
    return X - np.outer(X @ d, d) / np.linalg.norm(d)


def wrong_subtracts_d(X, d):
    """Subtracts d itself from every row."""
    return X - d


def wrong_returns_the_part(X, d):
    """Returns the part along d instead of the rest."""
    return np.outer(X @ d, d) / (d @ d)


def wrong_no_outer_product(X, d):
    """Applies the formula for one row to the whole matrix."""
    unit = d / np.linalg.norm(d)
    return X - (X @ unit) * unit


def wrong_absolute_part(X, d):
    """Drops the sign of the part, which fails for rows that point away from d."""
    return X - np.outer(np.abs(X @ d), d) / (d @ d)


def wrong_rescales_rows(X, d):
    """Also scales the resulting rows to length 1."""
    rest = X - np.outer(X @ d, d) / (d @ d)
    return rest / np.linalg.norm(rest, axis=1, keepdims=True)
