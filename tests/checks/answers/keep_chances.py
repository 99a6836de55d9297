import math

import numpy as np


def right_loop(counts, t):
    total = sum(counts)
    return np.array([min(1, math.sqrt(t * total / n) + t * total / n) for n in counts])


def right_as_in_the_c_program(counts, t):
    limit = t * counts.sum()
    return np.clip((np.sqrt(counts / limit) + 1) * limit / counts, 0, 1)


def right_mask(counts, t):
    root = (t / (counts / np.sum(counts))) ** 0.5
    keep = root * (1 + root)
    keep[keep > 1] = 1
    return keep


def right_float32(counts, t):
    f = counts.astype(np.float32)
    f /= f.sum()
    keep = np.sqrt(t / f) + t / f
    return np.where(keep < 1, keep, 1)


def wrong_no_cap(counts, t):
    """Lets a probability be more than 1."""
    f = counts / counts.sum()
    return np.sqrt(t / f) + t / f


def wrong_root_only(counts, t):
    """Leaves out the second term, as the paper does."""
    return np.minimum(1, np.sqrt(t * counts.sum() / counts))


def wrong_counts_for_fractions(counts, t):
    """Uses the count as f."""
    return np.minimum(1, np.sqrt(t / counts) + t / counts)


def wrong_root_of_the_sum(counts, t):
    """Puts both terms under the root."""
    f = counts / counts.sum()
    return np.minimum(1, np.sqrt(t / f + t / f))


def wrong_chance_of_dropping(counts, t):
    """Returns the probability of being thrown away."""
    f = counts / counts.sum()
    return 1 - np.minimum(1, np.sqrt(t / f) + t / f)


def wrong_maximum(counts, t):
    """Takes the larger of 1 and the sum."""
    f = counts / counts.sum()
    return np.maximum(1, np.sqrt(t / f) + t / f)


def wrong_divides_by_number_of_words(counts, t):
    """Divides the counts by how many words there are."""
    f = counts / len(counts)
    return np.minimum(1, np.sqrt(t / f) + t / f)


def wrong_caps_only_the_root(counts, t):
    """Closes the bracket of the minimum before the second term."""
    f = counts / counts.sum()
    return np.minimum(1, np.sqrt(t / f)) + t / f


def wrong_caps_only_below_t(counts, t):
    """Gives 1 only where f is at most t, though the sum passes 1 above that too."""
    f = counts / counts.sum()
    return np.where(f <= t, 1, np.sqrt(t / f) + t / f)


def wrong_fixed_threshold(counts, t):
    """Uses the example's 0.01 in place of t."""
    f = counts / counts.sum()
    return np.minimum(1, np.sqrt(0.01 / f) + 0.01 / f)


def wrong_integer_result(counts, t):
    """Writes the probabilities into an array of integers."""
    keep = np.zeros_like(counts)
    for i, f in enumerate(counts / counts.sum()):
        keep[i] = min(1, math.sqrt(t / f) + t / f)
    return keep


def wrong_list(counts, t):
    """Returns a list, which keep[ids] cannot index."""
    return [min(1, math.sqrt(t / f) + t / f) for f in counts / counts.sum()]
