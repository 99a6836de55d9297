from collections import Counter

import numpy as np
import torch


def right_loop_over_a_list(ids, V):
    counts = [0] * V
    for i in ids:
        counts[i] += 1
    return counts


def right_counter(ids, V):
    counts = Counter(int(i) for i in ids)
    return tuple(counts[i] for i in range(V))


def right_float32_add_at(ids, V):
    counts = np.zeros(V, dtype=np.float32)
    np.add.at(counts, np.asarray(ids, dtype=int), 1)
    return counts


def right_torch(ids, V):
    return torch.bincount(torch.tensor(ids, dtype=torch.long), minlength=V)


def wrong_presence_only(ids, V):
    """Marks each word with 1 instead of counting it."""
    return [int(i in ids) for i in range(V)]


def wrong_fancy_index(ids, V):
    """Adds through an index array, which counts a repeated id once."""
    counts = np.zeros(V)
    counts[ids] += 1
    return counts


def wrong_no_minlength(ids, V):
    """Ignores V, so the vector stops at the largest id."""
    return np.bincount(ids)


def wrong_fixed_size(ids, V):
    """Hard-codes the example's length of 4."""
    return np.bincount(ids, minlength=4)


def wrong_ids_from_one(ids, V):
    """Takes the ids to start at 1."""
    counts = np.zeros(V)
    for i in ids:
        counts[i - 1] += 1
    return counts


def wrong_shares(ids, V):
    """Divides the counts by the document's length."""
    return np.bincount(ids, minlength=V) / len(ids)


def wrong_stops_before_last_word(ids, V):
    """Never counts the last word of the vocabulary."""
    counts = np.zeros(V)
    for i in range(V - 1):
        counts[i] = list(ids).count(i)
    return counts
