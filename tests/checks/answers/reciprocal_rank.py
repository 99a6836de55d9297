import numpy as np


def ranks(scores, answers):
    return [
        np.array([1 + (row > row[j]).sum() for j in right])
        for row, right in zip(scores, answers)
    ]


def right_counts_higher_scores(scores, answers):
    return np.mean([1 / r.min() for r in ranks(scores, answers)])


def right_walks_down(scores, answers):
    total = 0
    for row, right in zip(scores.tolist(), answers):
        order = sorted(range(len(row)), key=row.__getitem__, reverse=True)
        total += next(1 / n for n, j in enumerate(order, 1) if j in right)
    return total / len(answers)


def right_sorts_twice(scores, answers):
    marks = 1 / ((-scores).argsort().argsort() + 1)
    return np.mean([marks[i, list(right)].max() for i, right in enumerate(answers)])


def right_empties_the_sets(scores, answers):
    total = 0
    for row, right in zip(scores, answers):
        best = row[right.pop()]
        while right:
            best = max(best, row[right.pop()])
        total += 1 / (row >= best).sum()
    return total / len(scores)


def wrong_lowest_first(scores, answers):
    """Gives rank 1 to the lowest score."""
    return right_walks_down(-scores, answers)


def wrong_argsort_as_ranks(scores, answers):
    """Reads the order of the columns as their ranks."""
    marks = 1 / ((-scores).argsort() + 1)
    return np.mean([marks[i, list(right)].max() for i, right in enumerate(answers)])


def wrong_reciprocal_of_the_mean(scores, answers):
    """Takes the mean before the reciprocal."""
    return 1 / np.mean([r.min() for r in ranks(scores, answers)])


def wrong_mean_rank(scores, answers):
    """Takes no reciprocal."""
    return np.mean([r.min() for r in ranks(scores, answers)])


def wrong_every_right_column(scores, answers):
    """Averages over all the right columns of a row."""
    return np.mean([(1 / r).mean() for r in ranks(scores, answers)])


def wrong_no_break(scores, answers):
    """Adds a mark for every right column."""
    return np.mean([(1 / r).sum() for r in ranks(scores, answers)])


def wrong_any_right_column(scores, answers):
    """Uses only the first column in the set."""
    return np.mean([1 / r[0] for r in ranks(scores, answers)])


def wrong_first_five_only(scores, answers):
    """Gives no mark after the fifth place."""
    return np.mean([(r.min() <= 5) / r.min() for r in ranks(scores, answers)])


def wrong_sum(scores, answers):
    """Does not divide by the number of rows."""
    return sum(1 / r.min() for r in ranks(scores, answers))


def wrong_best_starts_at_zero(scores, answers):
    """Looks for the best right score from 0 upwards."""
    best = [max(0, *row[list(right)]) for row, right in zip(scores, answers)]
    return np.mean([1 / (1 + (row > b).sum()) for row, b in zip(scores, best)])
