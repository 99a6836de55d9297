from collections import Counter

import numpy as np


def loops(ids, V, m, weight=lambda d: 1 / d, keep=lambda s, t: True, dtype=float):
    n = np.zeros((V, V), dtype=dtype)
    for s in range(len(ids)):
        for t in range(max(0, s - m), min(len(ids), s + m + 1)):
            if s != t and keep(s, t):
                n[ids[s], ids[t]] += weight(abs(s - t))
    return n


def right_loops(ids, V, m):
    return loops(ids, V, m)


def right_add_at_float32(ids, V, m):
    n = np.zeros((V, V), dtype=np.float32)
    for d in range(1, m + 1):
        np.add.at(n, (ids[:-d], ids[d:]), 1 / d)
    return n + n.T


def right_counter(ids, V, m):
    n = np.zeros((V, V))
    for d in range(1, m + 1):
        for (i, j), count in Counter(zip(ids, ids[d:])).items():
            n[i, j] += count / d
            n[j, i] += count / d
    return n


def right_one_hot(ids, V, m):
    places = np.arange(len(ids))
    distance = abs(places[:, None] - places)
    weights = ((distance > 0) & (distance <= m)) / np.maximum(distance, 1)
    one_hot = np.eye(V)[ids]
    return one_hot.T @ weights @ one_hot


def wrong_no_weights(ids, V, m):
    """Adds 1 at every distance."""
    return loops(ids, V, m, weight=lambda d: 1)


def wrong_one_side(ids, V, m):
    """Looks only to the right."""
    return loops(ids, V, m, keep=lambda s, t: t > s)


def wrong_short_window(ids, V, m):
    """Stops at distance m - 1."""
    return loops(ids, V, m - 1)


def wrong_skips_same_word(ids, V, m):
    """Compares the words, not their places."""
    return loops(ids, V, m, keep=lambda s, t: ids[s] != ids[t])


def wrong_integer_table(ids, V, m):
    """Loses the fractions in a table of integers."""
    return loops(ids, V, m, dtype=int)


def wrong_word2vec_weights(ids, V, m):
    """Uses weights that fall in a straight line."""
    return loops(ids, V, m, weight=lambda d: (m - d + 1) / m)


def wrong_repeated_indices(ids, V, m):
    """Uses += with arrays of indices, which counts a repeated pair once."""
    n = np.zeros((V, V))
    for d in range(1, m + 1):
        n[ids[:-d], ids[d:]] += 1 / d
    return n + n.T


def wrong_wraps_around(ids, V, m):
    """Lets a negative index reach the end of the text."""
    n = np.zeros((V, V))
    for s in range(len(ids)):
        for t in range(s - m, min(len(ids), s + m + 1)):
            if s != t:
                n[ids[s], ids[t]] += 1 / abs(s - t)
    return n


def wrong_size_from_ids(ids, V, m):
    """Takes the table's size from the largest id."""
    return loops(ids, ids.max() + 1, m)


def wrong_counts_twice(ids, V, m):
    """Looks on both sides, and then adds the transpose too."""
    n = loops(ids, V, m)
    return n + n.T
