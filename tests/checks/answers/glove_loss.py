import math

import numpy as np


def f(n, n_max):
    return np.minimum(n / n_max, 1) ** 0.75


def errors(n, fitted):
    return fitted - np.log(np.where(n > 0, n, 1))


def right_loops(n, fitted, n_max):
    total = 0
    for count, value in zip(n.flat, fitted.flat):
        if count > 0:
            weight = (count / n_max) ** (3 / 4) if count < n_max else 1
            total += weight * (value - math.log(count)) ** 2
    return total


def right_mask(n, fitted, n_max):
    seen = n > 0
    return f(n[seen], n_max) @ (fitted[seen] - np.log(n[seen])) ** 2


def right_zero_weights(n, fitted, n_max):
    return (f(n, n_max) * (fitted - np.log(n + 1e-12)) ** 2).sum()


def right_nansum(n, fitted, n_max):
    with np.errstate(all="ignore"):
        return np.nansum(f(n, n_max) * (fitted - np.log(n)) ** 2)


def wrong_mean(n, fitted, n_max):
    """Takes the mean over the pairs."""
    return (f(n, n_max) * errors(n, fitted) ** 2)[n > 0].mean()


def wrong_half(n, fitted, n_max):
    """Halves the loss."""
    return right_mask(n, fitted, n_max) / 2


def wrong_no_cap(n, fitted, n_max):
    """Lets f grow above 1."""
    return ((n / n_max) ** 0.75 * errors(n, fitted) ** 2).sum()


def wrong_no_power(n, fitted, n_max):
    """Leaves out the power 3/4."""
    return (np.minimum(n / n_max, 1) * errors(n, fitted) ** 2).sum()


def wrong_no_logarithm(n, fitted, n_max):
    """Compares with the count itself."""
    return (f(n, n_max) * (fitted - n) ** 2).sum()


def wrong_log_one_plus(n, fitted, n_max):
    """Avoids log 0 by adding 1 to every count."""
    return (f(n, n_max) * (fitted - np.log1p(n)) ** 2).sum()


def wrong_keeps_zeros(n, fitted, n_max):
    """Multiplies 0 by infinity."""
    with np.errstate(all="ignore"):
        return (f(n, n_max) * (fitted - np.log(n)) ** 2).sum()


def wrong_squares_the_weight(n, fitted, n_max):
    """Puts f inside the square."""
    return ((f(n, n_max) * errors(n, fitted)) ** 2).sum()


def wrong_fixed_n_max(n, fitted, n_max):
    """Always uses 100."""
    return right_mask(n, fitted, 100)


def wrong_drops_fractions(n, fitted, n_max):
    """Leaves out the counts between 0 and 1."""
    return right_mask(np.where(n >= 1, n, 0), fitted, n_max)
