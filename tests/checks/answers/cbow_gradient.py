import math

import numpy as np
import torch
from scipy.special import softmax


def _error(h, W_out, centre):
    error = softmax(h @ W_out)
    error[centre] -= 1
    return error


def _mean(W_in, context):
    return W_in[list(context)].mean(axis=0)


def right_loops(W_in, W_out, context, centre):
    S = len(context)
    h = [sum(W_in[o][d] for o in context) / S for d in range(len(W_out))]
    scores = [sum(a * b for a, b in zip(h, u)) for u in zip(*W_out)]
    weights = [math.exp(s - max(scores)) for s in scores]
    z = [w / sum(weights) for w in weights]
    return [(sum(p * a for p, a in zip(z, row)) - row[centre]) / S for row in W_out]


def right_expected_output_vector(W_in, W_out, context, centre):
    z = softmax(_mean(W_in, context) @ W_out)
    return (np.average(W_out, axis=1, weights=z) - W_out[:, centre]) / len(context)


def right_torch_float32(W_in, W_out, context, centre):
    rows = torch.tensor(W_in[list(context)], dtype=torch.float32)
    U = torch.tensor(W_out, dtype=torch.float32)
    error = (rows.mean(0) @ U).softmax(0) - torch.eye(len(W_in))[centre]
    return (U @ error / len(rows)).numpy()


def right_finite_differences(W_in, W_out, context, centre):
    def loss(change):
        table = W_in.astype(float)
        table[context[0]] += change
        scores = _mean(table, context) @ W_out
        return np.logaddexp.reduce(scores) - scores[centre]

    return [(loss(e) - loss(-e)) / 2e-5 for e in 1e-5 * np.eye(len(W_out))]


def wrong_gradient_of_h(W_in, W_out, context, centre):
    """Stops at h, and does not divide by S."""
    return W_out @ _error(_mean(W_in, context), W_out, centre)


def wrong_sums_the_context(W_in, W_out, context, centre):
    """Scores the sum of the context vectors instead of their mean."""
    h = W_in[list(context)].sum(axis=0)
    return W_out @ _error(h, W_out, centre) / len(context)


def wrong_sign(W_in, W_out, context, centre):
    """Uses y - z instead of z - y."""
    return -W_out @ _error(_mean(W_in, context), W_out, centre) / len(context)


def wrong_no_target(W_in, W_out, context, centre):
    """Forgets to subtract 1 at the centre."""
    return W_out @ softmax(_mean(W_in, context) @ W_out) / len(context)


def wrong_always_four_words(W_in, W_out, context, centre):
    """Hard-codes a context of four words."""
    return W_out @ _error(_mean(W_in, context), W_out, centre) / 4


def wrong_divides_by_dimension(W_in, W_out, context, centre):
    """Divides by D instead of S."""
    h = _mean(W_in, context)
    return W_out @ _error(h, W_out, centre) / len(h)


def wrong_back_through_w_in(W_in, W_out, context, centre):
    """Sends the error back through the input table."""
    return _error(_mean(W_in, context), W_out, centre) @ W_in / len(context)
