import math

import numpy as np
from sklearn.metrics import dcg_score


def _earned(ranking, right):
    return sum(1 / math.log2(1 + r) for r, p in enumerate(ranking, 1) if p in right)


def _best(n):
    return sum(1 / math.log2(1 + r) for r in range(1, n + 1))


def right_loop(ranking, right, k):
    earned = best = 0.0
    for i in range(k):
        worth = 1 / math.log(i + 2, 2)
        if i < len(ranking) and ranking[i] in right:
            earned += worth
        if i < len(right):
            best += worth
    return earned / best


def right_numpy(ranking, right, k):
    worth = 1 / np.log2(np.arange(2, k + 2))
    hits = np.flatnonzero(np.isin(ranking[:k], list(right)))
    return worth[hits].sum() / worth[: len(right)].sum()


def right_scores_the_best_ranking(ranking, right, k):
    return _earned(ranking[:k], right) / _earned(list(right)[:k], right)


def right_ranks_and_natural_log(ranking, right, k):
    ranks = [ranking.index(p) + 1 for p in right & set(ranking[:k])]
    ideal = range(1, min(k, len(right)) + 1)
    return sum(1 / math.log1p(r) for r in ranks) / sum(1 / math.log1p(r) for r in ideal)


def right_sklearn(ranking, right, k):
    def dcg(gains):
        gains = gains + [0, 0]
        return dcg_score([gains], [-np.arange(len(gains))], k=k)

    return dcg([int(p in right) for p in ranking]) / dcg([1] * len(right))


def wrong_not_normalised(ranking, right, k):
    """Does not divide by what the best ranking earns."""
    return _earned(ranking[:k], right)


def wrong_best_not_cut(ranking, right, k):
    """Does not cut the best ranking off at k."""
    return _earned(ranking[:k], right) / _best(len(right))


def wrong_best_always_k(ranking, right, k):
    """Fills all k places of the best ranking, even with fewer right passages."""
    return _earned(ranking[:k], right) / _best(k)


def wrong_best_from_top_hits(ranking, right, k):
    """Builds the best ranking from the hits in the top k only."""
    hits = len(right & set(ranking[:k]))
    return _earned(ranking[:k], right) / _best(hits) if hits else 0.0


def wrong_best_from_ranking(ranking, right, k):
    """Leaves out of the best ranking the right passages that the ranking lacks."""
    hits = len(right & set(ranking))
    return _earned(ranking[:k], right) / _best(min(k, hits)) if hits else 0.0


def wrong_k_shrunk(ranking, right, k):
    """Lowers k to the length of a short ranking, for the best ranking too."""
    k = min(k, len(ranking))
    return _earned(ranking[:k], right) / _best(min(k, len(right)))


def wrong_ranking_not_cut(ranking, right, k):
    """Counts right passages below rank k."""
    return _earned(ranking, right) / _best(min(k, len(right)))


def wrong_stops_early(ranking, right, k):
    """Leaves out rank k itself."""
    return _earned(ranking[: k - 1], right) / _best(min(k, len(right)))


def wrong_stops_late(ranking, right, k):
    """Counts rank k + 1 too."""
    return _earned(ranking[: k + 1], right) / _best(min(k, len(right)))


def wrong_shifted_ranks(ranking, right, k):
    """Counts ranks from 1 and still adds 2."""
    worth = [1 / math.log2(r + 2) for r in range(1, k + 1)]
    earned = sum(w for w, p in zip(worth, ranking) if p in right)
    return earned / sum(worth[: len(right)])


def wrong_no_logarithm(ranking, right, k):
    """Makes rank r worth 1 / r."""
    worth = [1 / r for r in range(1, k + 1)]
    earned = sum(w for w, p in zip(worth, ranking) if p in right)
    return earned / sum(worth[: len(right)])


def wrong_first_hit_only(ranking, right, k):
    """Returns at the first right passage."""
    for r, p in enumerate(ranking[:k], 1):
        if p in right:
            return 1 / math.log2(1 + r) / _best(min(k, len(right)))
    return 0.0


def wrong_divides_by_count(ranking, right, k):
    """Divides by the number of right passages that fit in the top k."""
    return _earned(ranking[:k], right) / min(k, len(right))


def wrong_isin_with_set(ranking, right, k):
    """Hands np.isin a set, in which it finds nothing."""
    hits = np.flatnonzero(np.isin(ranking[:k], right))
    return np.sum(1 / np.log2(hits + 2)) / _best(min(k, len(right)))
