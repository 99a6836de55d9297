import numpy as np
import torch


def right_loops(X, W, b):
    return [
        [max(0, sum(p * q for p, q in zip(x, w)) + c) for w, c in zip(W.T, b)]
        for x in X
    ]


def right_bias_as_a_weight(X, W, b):
    A = np.column_stack([X, np.ones(len(X))]) @ np.vstack([W, b])
    A[A < 0] = 0
    return A


def right_einsum_float32(X, W, b):
    A = (np.einsum("bi,iu->bu", X, W) + b).astype(np.float32)
    return A * (A > 0)


def right_torch(X, W, b):
    X, W, b = (torch.tensor(a, dtype=torch.float64) for a in (X, W, b))
    return torch.addmm(b, X, W).relu().numpy()


def wrong_no_relu(X, W, b):
    """Leaves out the activation function."""
    return X @ W + b


def wrong_no_bias(X, W, b):
    """Ignores the bias terms."""
    return np.maximum(X @ W, 0)


def wrong_bias_after_relu(X, W, b):
    """Adds the bias terms after the ReLU."""
    return np.maximum(X @ W, 0) + b


def wrong_transposed_weights(X, W, b):
    """Takes W to have a row for each unit."""
    return np.maximum(X @ W.T + b, 0)


def wrong_max_for_maximum(X, W, b):
    """Calls np.max, which reads the 0 as an axis."""
    return np.max(X @ W + b, 0)


def wrong_bias_for_each_example(X, W, b):
    """Adds a bias term to each row instead of each column."""
    return np.maximum(X @ W + b[:, None], 0)


def wrong_clips_at_one(X, W, b):
    """Caps the outputs at 1 as well as at 0."""
    return np.clip(X @ W + b, 0, 1)
