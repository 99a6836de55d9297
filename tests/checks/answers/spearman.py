import numpy as np
import torch
from scipy.stats import kendalltau, spearmanr


def _ranks(values):
    return np.argsort(np.argsort(values))


def right_scipy(a, b):
    return spearmanr(a, b)[0]


def right_rank_differences(a, b):
    rank_a, rank_b = ({x: r for r, x in enumerate(sorted(v))} for v in (a, b))
    squares = sum((rank_a[x] - rank_b[y]) ** 2 for x, y in zip(a, b))
    return 1 - 6 * squares / (len(a) * (len(a) ** 2 - 1))


def right_counts_smaller_values(a, b):
    x, y = ((v[:, None] > v).sum(axis=1) - (len(v) - 1) / 2 for v in (a, b))
    return x @ y / (x @ x)


def right_torch_float32(a, b):
    ranks = torch.tensor(np.stack([a, b])).argsort(1).argsort(1).float()
    return torch.corrcoef(ranks)[0, 1].item()


def wrong_pearson(a, b):
    """Correlates the values instead of their ranks."""
    return np.corrcoef(a, b)[0, 1]


def wrong_one_argsort(a, b):
    """Takes the sorting positions for the ranks."""
    return np.corrcoef(np.argsort(a), np.argsort(b))[0, 1]


def wrong_sorted_values(a, b):
    """Sorts each array, which breaks up the pairs."""
    return np.corrcoef(np.sort(a), np.sort(b))[0, 1]


def wrong_ranks_only_a(a, b):
    """Ranks only the first array."""
    return np.corrcoef(_ranks(a), b)[0, 1]


def wrong_whole_matrix(a, b):
    """Returns the whole matrix of correlations."""
    return np.corrcoef(_ranks(a), _ranks(b))


def wrong_uncentred(a, b):
    """Takes the cosine of the ranks without subtracting their mean."""
    x, y = _ranks(a), _ranks(b)
    return x @ y / (np.linalg.norm(x) * np.linalg.norm(y))


def wrong_kendall(a, b):
    """Computes Kendall's rank correlation."""
    return kendalltau(a, b)[0]
