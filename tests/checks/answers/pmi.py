import math

import numpy as np
import torch
from scipy.stats.contingency import expected_freq


def right_loops(n):
    n = n.tolist()
    columns = [sum(column) for column in zip(*n)]
    total = sum(columns)
    return [
        [math.log(x * total / (sum(row) * c)) for x, c in zip(row, columns)]
        for row in n
    ]


def right_expected_counts(n):
    return np.log(n / expected_freq(n))


def right_subtracts_logarithms(n):
    result = np.log(n)
    result -= np.log(n.sum(axis=1))[:, None]
    result -= np.log(n.sum(axis=0))
    result += np.log(n.sum())
    return result


def right_torch_conditional(n):
    n = torch.tensor(n, dtype=torch.float32)
    return (n / n.sum(1, keepdim=True) / (n.sum(0) / n.sum())).log().numpy()


def wrong_no_logarithm(n):
    """Returns the ratio without its logarithm."""
    return n / expected_freq(n)


def wrong_base_two(n):
    """Takes logarithms to base 2."""
    return np.log2(n / expected_freq(n))


def wrong_no_total(n):
    """Uses counts as probabilities, and so loses the total."""
    return np.log(n / np.outer(n.sum(axis=1), n.sum(axis=0)))


def wrong_positive_only(n):
    """Returns PPMI, with the negative values set to 0."""
    return np.maximum(np.log(n / expected_freq(n)), 0)


def wrong_row_totals_twice(n):
    """Uses the rows' totals for the columns too, as if n were symmetric."""
    totals = n.sum(axis=1)
    return np.log(n * n.sum() / np.outer(totals, totals))


def wrong_swapped_totals(n):
    """Swaps the totals of the rows and the columns."""
    return np.log(n * n.sum() / np.outer(n.sum(axis=0), n.sum(axis=1)))


def wrong_conditional_only(n):
    """Does not divide by the context word's probability."""
    return np.log(n / n.sum(axis=1, keepdims=True))
