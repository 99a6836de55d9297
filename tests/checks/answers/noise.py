import numpy as np
import torch
from sklearn.preprocessing import normalize


def right_lists(counts, power):
    weights = [float(c) ** power for c in counts]
    total = sum(weights)
    return [w / total for w in weights]


def right_frequencies_in_place(counts, power):
    Q = counts / np.sum(counts)
    Q **= power
    Q /= Q.sum()
    return Q


def right_sklearn(counts, power):
    return normalize([np.float_power(counts, power)], norm="l1")[0]


def right_torch_float32(counts, power):
    weights = torch.tensor(counts, dtype=torch.float32).pow(power)
    return weights / weights.sum()


def wrong_not_normalised(counts, power):
    """Does not divide by the total."""
    return counts**power


def wrong_normalises_first(counts, power):
    """Normalises before the power and not after it."""
    return (counts / counts.sum()) ** power


def wrong_total_of_counts(counts, power):
    """Divides by the total of the plain counts."""
    return counts**power / counts.sum()


def wrong_fixed_power(counts, power):
    """Ignores the power and uses 3/4."""
    return counts**0.75 / np.sum(counts**0.75)


def wrong_multiplies(counts, power):
    """Multiplies by the power, which then cancels."""
    return counts * power / np.sum(counts * power)


def wrong_unit_length(counts, power):
    """Scales to length 1 instead of to sum 1."""
    return counts**power / np.linalg.norm(counts**power)


def wrong_sorted(counts, power):
    """Sorts the words by count, which loses their ids."""
    weights = np.sort(counts)[::-1] ** power
    return weights / weights.sum()
