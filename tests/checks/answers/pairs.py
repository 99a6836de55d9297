import itertools

import numpy as np


def _arrays(ids, places):
    places = np.array(list(places), dtype=int).reshape(-1, 2)
    return ids[places[:, 0]], ids[places[:, 1]]


def _window(i, n, m):
    return [j for j in range(max(0, i - m), min(n, i + m + 1)) if j != i]


def right_two_loops(ids, m):
    centres, contexts = [], []
    for i, centre in enumerate(ids):
        for context in [*ids[max(0, i - m) : i], *ids[i + 1 : i + m + 1]]:
            centres.append(centre)
            contexts.append(context)
    return np.array(centres, dtype=np.int32), np.array(contexts, dtype=np.int32)


def right_grid_of_offsets(ids, m):
    places = np.arange(len(ids))[:, None] + np.r_[-m:0, 1 : m + 1]
    inside = (places >= 0) & (places < len(ids))
    return np.repeat(ids, inside.sum(axis=1)), ids[places[inside]]


def right_distance_matrix(ids, m):
    places = np.arange(len(ids))
    distance = abs(places[:, None] - places)
    rows, columns = np.nonzero((distance > 0) & (distance <= m))
    return ids[rows], ids[columns]


def right_permutations(ids, m):
    places = itertools.permutations(range(len(ids)), 2)
    return _arrays(ids, ((i, j) for i, j in places if abs(i - j) <= m))


def wrong_one_direction(ids, m):
    """Takes only the contexts on the right."""
    distances = range(1, m + 1)
    return np.concatenate([ids[:-d] for d in distances]), np.concatenate(
        [ids[d:] for d in distances]
    )


def wrong_short_on_the_right(ids, m):
    """Ends the range at i + m, which leaves out the last context."""
    n = len(ids)
    return _arrays(
        ids, ((i, j) for i in range(n) for j in _window(i, n, m) if j < i + m)
    )


def wrong_window_too_small(ids, m):
    """Loops over the distances 1 to m - 1."""
    n = len(ids)
    return _arrays(ids, ((i, j) for i in range(n) for j in _window(i, n, m - 1)))


def wrong_pairs_with_itself(ids, m):
    """Counts the centre's own position as a context."""
    n = len(ids)
    return _arrays(ids, ((i, j) for i in range(n) for j in [i, *_window(i, n, m)]))


def wrong_skips_the_same_word(ids, m):
    """Compares the words and not the positions."""
    n = len(ids)
    return _arrays(
        ids, ((i, j) for i in range(n) for j in _window(i, n, m) if ids[i] != ids[j])
    )


def wrong_wraps_round(ids, m):
    """Lets a negative position reach the end of the text."""
    n = len(ids)
    places = ((i, j) for i in range(n) for j in range(i - m, i + m + 1))
    return _arrays(ids, ((i, j) for i, j in places if j != i and -n <= j < n))


def wrong_full_windows_only(ids, m):
    """Takes as centres only the positions with a whole window."""
    n = len(ids)
    return _arrays(ids, ((i, j) for i in range(m, n - m) for j in _window(i, n, m)))


def wrong_negative_slice_start(ids, m):
    """Starts a slice below 0, which loses the left contexts near the start."""
    places = range(len(ids))
    return _arrays(
        ids,
        (
            (i, j)
            for i in places
            for j in [*places[i - m : i], *places[i + 1 : i + m + 1]]
        ),
    )


def wrong_distinct_pairs(ids, m):
    """Collects the pairs in a set, which loses the repeated ones."""
    n = len(ids)
    pairs = {(ids[i], ids[j]) for i in range(n) for j in _window(i, n, m)}
    return np.array([c for c, _ in pairs], int), np.array([o for _, o in pairs], int)


def wrong_floats_when_empty(ids, m):
    """Gives no dtype, so empty arrays hold floats."""
    n = len(ids)
    pairs = [(ids[i], ids[j]) for i in range(n) for j in _window(i, n, m)]
    return np.array([c for c, _ in pairs]), np.array([o for _, o in pairs])


def wrong_gives_up_on_short_texts(ids, m):
    """Returns no pairs for a text of at most m tokens."""
    n = len(ids) if len(ids) > m else 0
    return _arrays(ids, ((i, j) for i in range(n) for j in _window(i, n, m)))


def wrong_positions(ids, m):
    """Returns positions and not ids."""
    n = len(ids)
    return _arrays(np.arange(n), ((i, j) for i in range(n) for j in _window(i, n, m)))


def wrong_halves_not_swapped(ids, m):
    """Joins the slices in the same order twice, so each word meets itself."""
    left = [ids[:-d] for d in range(1, m + 1)]
    right = [ids[d:] for d in range(1, m + 1)]
    return np.concatenate(left + right), np.concatenate(left + right)
