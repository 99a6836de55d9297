import math

import numpy as np
import torch


def right_matrices(X, W_query, W_key):
    return (X @ W_query) @ (X @ W_key).T / np.sqrt(W_key.shape[1])


def right_loops(X, W_query, W_key):
    queries, keys = [x @ W_query for x in X], [x @ W_key for x in X]
    return [[np.dot(q, k) / math.sqrt(len(q)) for k in keys] for q in queries]


def right_einsum(X, W_query, W_key):
    _, d = W_query.shape
    return np.einsum("ia,ac,jb,bc->ij", X, W_query, X, W_key) * d**-0.5


def right_torch(X, W_query, W_key):
    X, Q, K = (torch.tensor(a, dtype=torch.float32) for a in (X, W_query, W_key))
    return (X @ Q @ K.T @ X.T / Q.size(1) ** 0.5).numpy()


def wrong_not_divided(X, W_query, W_key):
    """Does not divide the dot products."""
    return (X @ W_query) @ (X @ W_key).T


def wrong_no_root(X, W_query, W_key):
    """Divides by d."""
    return (X @ W_query) @ (X @ W_key).T / W_key.shape[1]


def wrong_root_of_the_input_width(X, W_query, W_key):
    """Divides by the root of D."""
    return (X @ W_query) @ (X @ W_key).T / np.sqrt(len(W_key))


def wrong_root_of_the_tokens(X, W_query, W_key):
    """Divides by the root of T."""
    keys = X @ W_key
    return X @ W_query @ keys.T / np.sqrt(len(keys))


def wrong_divides_by_eight(X, W_query, W_key):
    """Copies BERT's d, which is 64."""
    return (X @ W_query) @ (X @ W_key).T / 8


def wrong_transposed(X, W_query, W_key):
    """Has a row for each key."""
    return (X @ W_key) @ (X @ W_query).T / np.sqrt(W_key.shape[1])


def wrong_transposes_the_queries(X, W_query, W_key):
    """Transposes the first factor, and so gets a d by d array."""
    return (X @ W_query).T @ (X @ W_key) / np.sqrt(W_key.shape[1])


def wrong_takes_the_softmax(X, W_query, W_key):
    """Returns the shares."""
    e = np.exp(right_matrices(X, W_query, W_key))
    return e / e.sum(axis=1, keepdims=True)


def wrong_queries_twice(X, W_query, W_key):
    """Makes the keys with W_query too."""
    return (X @ W_query) @ (X @ W_query).T / np.sqrt(W_key.shape[1])
