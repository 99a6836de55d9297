from collections import Counter

import numpy as np
import torch
from scipy.sparse import coo_matrix
from sklearn.preprocessing import normalize


def _counts(centres, contexts, V):
    n = np.zeros((V, V))
    for c, row in zip(centres, contexts):
        for o in row:
            n[c, o] += 1
    return n


def _shares(n):
    return n / n.sum(axis=1, keepdims=True)


def right_counters(centres, contexts, V):
    seen = [Counter() for _ in range(V)]
    for c, row in zip(centres, contexts):
        seen[c].update(int(o) for o in row)
    return [[n[o] / n.total() for o in range(V)] for n in seen]


def right_sparse(centres, contexts, V):
    pairs = np.repeat(centres, contexts.shape[1]), contexts.ravel()
    n = coo_matrix((np.ones(contexts.size), pairs), shape=(V, V))
    return normalize(n.toarray(), norm="l1")


def right_mean_of_matches(centres, contexts, V):
    return np.array(
        [[np.mean(contexts[centres == c] == o) for o in range(V)] for c in range(V)]
    )


def right_torch_float32(centres, contexts, V):
    cells = torch.tensor(centres[:, None] * V + contexts).flatten()
    n = torch.bincount(cells, minlength=V * V).reshape(V, V).float()
    return (n / n.sum(1, keepdim=True)).numpy()


def wrong_raw_counts(centres, contexts, V):
    """Returns counts instead of shares."""
    return _counts(centres, contexts, V)


def wrong_joint_shares(centres, contexts, V):
    """Divides by the number of all pairs."""
    return _counts(centres, contexts, V) / contexts.size


def wrong_no_keepdims(centres, contexts, V):
    """Drops keepdims, so the rows' totals divide the columns."""
    n = _counts(centres, contexts, V)
    return n / n.sum(axis=1)


def wrong_centres_in_columns(centres, contexts, V):
    """Puts each centre's shares in a column."""
    return _shares(_counts(centres, contexts, V)).T


def wrong_repeats_in_a_window(centres, contexts, V):
    """Adds through an index array, so a word twice in a window counts once."""
    n = np.zeros((V, V))
    for c, row in zip(centres, contexts):
        n[c, row] += 1
    return _shares(n)


def wrong_divides_by_windows(centres, contexts, V):
    """Divides by the centre's windows, so each row sums to S."""
    return _counts(centres, contexts, V) / np.bincount(centres)[:, None]


def wrong_counts_both_ways(centres, contexts, V):
    """Counts each pair in both directions."""
    n = _counts(centres, contexts, V)
    return _shares(n + n.T)
