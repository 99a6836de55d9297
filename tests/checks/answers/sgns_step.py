import math

import numpy as np
import torch
from scipy.special import expit


def _error(v, u):
    error = expit(u @ v)
    error[0] -= 1
    return error


def right_loops(v, u, lr):
    new_v, new_u = list(v), []
    for i, row in enumerate(u):
        score = sum(a * b for a, b in zip(row, v))
        g = lr * ((i == 0) - 1 / (1 + math.exp(-score)))
        new_v = [a + g * b for a, b in zip(new_v, row)]
        new_u.append([a + g * b for a, b in zip(row, v)])
    return new_v, new_u


def right_in_place_on_copies(v, u, lr):
    v, u = v.astype(float), u.astype(float)
    change = np.zeros_like(v)
    for row, error in zip(u, _error(v, u)):
        change -= lr * error * row
        row -= lr * error * v
    v += change
    return v, u


def right_autograd_float32(v, u, lr):
    v, u = (torch.tensor(a, dtype=torch.float32, requires_grad=True) for a in (v, u))
    logsigmoid = torch.nn.functional.logsigmoid
    (-logsigmoid(u[0] @ v) - logsigmoid(-u[1:] @ v).sum()).backward()
    return (v - lr * v.grad).detach().numpy(), (u - lr * u.grad).detach().numpy()


def right_signs(v, u, lr):
    signs = np.array([1] + [-1] * (len(u) - 1))
    g = lr * signs * expit(-signs * (u @ v))
    return [v + g @ u, u + g[:, None] * v]


def wrong_no_lr(v, u, lr):
    """Leaves out the learning rate."""
    error = _error(v, u)
    return v - error @ u, u - np.outer(error, v)


def wrong_ascent(v, u, lr):
    """Steps along the gradient instead of against it."""
    error = _error(v, u)
    return v + lr * error @ u, u + lr * np.outer(error, v)


def wrong_uses_new_v(v, u, lr):
    """Updates u with the v that has already moved."""
    error = _error(v, u)
    v = v - lr * error @ u
    return v, u - lr * np.outer(error, v)


def wrong_uses_new_u(v, u, lr):
    """Updates v with the u that has already moved."""
    error = _error(v, u)
    u = u - lr * np.outer(error, v)
    return v - lr * error @ u, u


def wrong_all_negatives(v, u, lr):
    """Treats the real word as one more negative."""
    error = expit(u @ v)
    return v - lr * error @ u, u - lr * np.outer(error, v)


def wrong_mean_over_rows(v, u, lr):
    """Averages the loss over the rows instead of summing it."""
    error = _error(v, u) / len(u)
    return v - lr * error @ u, u - lr * np.outer(error, v)


def wrong_u_stays(v, u, lr):
    """Moves only v."""
    return v - lr * _error(v, u) @ u, u
