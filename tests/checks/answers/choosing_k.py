from bisect import bisect_left
from itertools import accumulate

import numpy as np
import torch


def _kept(values):
    running = np.cumsum(values)
    return running / running[-1]


def right_running_total(sigma, share):
    total = sum(s * s for s in sigma)
    kept = 0
    for k, s in enumerate(sigma, start=1):
        kept += s * s
        if kept >= share * total:
            return k
    return len(sigma)


def right_bisect(sigma, share):
    running = list(accumulate(s**2 for s in sigma))
    return bisect_left(running, share * running[-1]) + 1


def right_drops_from_the_end(sigma, share):
    squares = [s**2 for s in sigma]
    total = sum(squares)
    while len(squares) > 1 and sum(squares[:-1]) / total >= share:
        squares.pop()
    return len(squares)


def right_torch_count(sigma, share):
    running = torch.tensor(list(sigma), dtype=torch.float64).square().cumsum(0)
    return int((running / running[-1] < share).sum()) + 1


def wrong_no_squares(sigma, share):
    """Sums the singular values instead of their squares."""
    return np.argmax(_kept(sigma) >= share) + 1


def wrong_index_for_count(sigma, share):
    """Returns the last topic's index, one less than the count."""
    return np.argmax(_kept(np.square(sigma)) >= share)


def wrong_strictly_more(sigma, share):
    """Asks for more than the share, so an exact hit takes another topic."""
    return min(np.sum(_kept(np.square(sigma)) <= share) + 1, len(sigma))


def wrong_fixed_share(sigma, share):
    """Ignores the share and keeps 90%."""
    return np.argmax(_kept(np.square(sigma)) >= 0.9) + 1


def wrong_share_of_the_norm(sigma, share):
    """Keeps a share of the norm instead of its square."""
    return np.argmax(np.sqrt(_kept(np.square(sigma))) >= share) + 1


def wrong_squares_the_sums(sigma, share):
    """Squares the running sums instead of summing the squares."""
    return np.argmax(_kept(sigma) ** 2 >= share) + 1


def wrong_closest_share(sigma, share):
    """Picks the k whose share is closest, even if it falls short."""
    return np.argmin(np.abs(_kept(np.square(sigma)) - share)) + 1
