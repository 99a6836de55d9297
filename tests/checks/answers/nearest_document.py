import math

import numpy as np
import torch
from scipy.spatial.distance import cdist
from sklearn.metrics.pairwise import cosine_similarity


def _cosines(X, j):
    unit = X / np.linalg.norm(X, axis=0)
    return unit.T @ unit[:, j]


def _best_other(s, j):
    s = np.array(s, dtype=float)
    s[j] = -np.inf
    return int(np.argmax(s))


def right_loops(X, j):
    columns = list(zip(*X))

    def cosine(i):
        dot = sum(a * b for a, b in zip(columns[i], columns[j]))
        return dot / (math.hypot(*columns[i]) * math.hypot(*columns[j]))

    return max((i for i in range(len(columns)) if i != j), key=cosine)


def right_scipy_distance(X, j):
    distances = cdist(X.T[[j]], X.T, "cosine")[0]
    distances[j] = np.inf
    return distances.argmin()


def right_sklearn_ranking(X, j):
    order = np.argsort(-cosine_similarity(X.T)[j])
    return order[order != j][0]


def right_torch_float32(X, j):
    T = torch.tensor(X, dtype=torch.float32)
    s = torch.cosine_similarity(T, T[:, [j]], dim=0)
    s[j] = -2
    return s.argmax().item()


def wrong_divides_by_sums(X, j):
    """Divides the columns by their sums instead of their lengths."""
    scaled = X / X.sum(axis=0)
    return _best_other(scaled.T @ scaled[:, j], j)


def wrong_second_smallest(X, j):
    """Takes [1] of the ascending order instead of [-2]."""
    s = _cosines(X, j)
    return np.argsort(s)[1]


def wrong_rows_for_columns(X, j):
    """Takes the rows for the documents."""
    return _best_other(_cosines(X.T, j), j)


def wrong_finds_itself(X, j):
    """Does not leave out document j."""
    return np.argmax(_cosines(X, j))


def wrong_dot_product(X, j):
    """Ranks by dot product, which favours long documents."""
    return _best_other(X.T @ X[:, j], j)


def wrong_euclidean(X, j):
    """Ranks by the distance between the unscaled columns."""
    return _best_other(-np.linalg.norm(X - X[:, [j]], axis=0), j)


def wrong_index_after_deleting(X, j):
    """Deletes document j, which shifts the numbers of the later ones."""
    return np.argmax(np.delete(_cosines(X, j), j))


def wrong_scales_rows(X, j):
    """Scales the rows to length 1 instead of the columns."""
    scaled = X / np.linalg.norm(X, axis=1, keepdims=True)
    return _best_other(scaled.T @ scaled[:, j], j)
