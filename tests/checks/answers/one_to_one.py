import numpy as np
from scipy.optimize import linear_sum_assignment


def highest(scores):
    return np.unravel_index(scores.argmax(), scores.shape)


def strike(scores, rounds, row=-np.inf, column=-np.inf):
    pairs = []
    for _ in range(rounds):
        i, j = highest(scores)
        pairs.append((i, j))
        if row is not None:
            scores[i] = row
        if column is not None:
            scores[:, j] = column
    return pairs


def right_strikes_in_place(scores):
    return strike(scores, min(scores.shape))


def right_sorts_the_entries(scores):
    pairs = {}
    for i, j in sorted(np.ndindex(scores.shape), key=lambda at: -scores[at]):
        if i not in pairs and j not in pairs.values():
            pairs[i] = j
    return sorted(pairs.items())


def right_deletes(scores):
    rows, columns = (list(range(n)) for n in scores.shape)
    pairs = []
    while scores.size:
        i, j = highest(scores)
        pairs.append([rows.pop(i), columns.pop(j)])
        scores = np.delete(np.delete(scores, i, 0), j, 1)
    return pairs


def wrong_best_of_each_row(scores):
    """Lets a column be used twice."""
    return list(enumerate(scores.argmax(axis=1)))


def wrong_row_by_row(scores):
    """Lets the rows choose in their order."""
    pairs = []
    for i in range(min(scores.shape)):
        pairs.append((i, scores[i].argmax()))
        scores[:, pairs[-1][1]] = -np.inf
    return pairs


def wrong_strikes_with_zero(scores):
    """Strikes out with 0, which beats a negative entry."""
    return strike(scores, min(scores.shape), 0, 0)


def wrong_strikes_with_minus_one(scores):
    """Strikes out with -1, as if the scores were cosines."""
    return strike(scores, min(scores.shape), -1, -1)


def wrong_strikes_only_the_column(scores):
    """Lets a row be used twice."""
    return strike(scores, min(scores.shape), row=None)


def wrong_a_pair_for_every_row(scores):
    """Goes on after the columns have run out."""
    return strike(scores, len(scores))


def wrong_a_pair_for_every_column(scores):
    """Goes on after the rows have run out."""
    return strike(scores, scores.shape[1])


def wrong_renumbers(scores):
    """Returns positions in the shrinking array."""
    pairs = []
    while scores.size:
        i, j = highest(scores)
        pairs.append((i, j))
        scores = np.delete(np.delete(scores, i, 0), j, 1)
    return pairs


def wrong_mutual_neighbours(scores):
    """Keeps only the mutual nearest neighbours."""
    best = enumerate(scores.argmax(axis=1))
    return [(i, j) for i, j in best if scores[:, j].argmax() == i]


def wrong_best_total(scores):
    """Finds the pairs with the highest sum."""
    return list(zip(*linear_sum_assignment(scores, maximize=True)))


def wrong_column_first(scores):
    """Returns (column, row)."""
    return right_strikes_in_place(scores.T)
