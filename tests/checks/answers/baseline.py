"""Right and wrong answers to step 1: the accuracy of the commonest label."""

from collections import Counter
from statistics import mode

import numpy as np
import torch
from sklearn.dummy import DummyClassifier


def _labels(posts):
    return [post.label for post in posts]


def right_plain_loop(posts):
    counts = {}
    for _, label in posts:
        counts[label] = counts.get(label, 0) + 1
    return sorted(counts.values())[-1] / len(posts)


def right_mode_then_score(posts):
    guess = mode(_labels(posts))
    return sum(post.label == guess for post in posts) / len(posts)


def right_numpy_bincount(posts):
    return np.bincount(_labels(posts)).max() / len(posts)


def right_torch_single_precision(posts):
    y = torch.tensor(_labels(posts))
    return (y == y.mode().values).float().mean().item()


def right_scikit_learn_dummy(posts):
    x, y = np.zeros((len(posts), 1)), _labels(posts)
    return DummyClassifier(strategy="most_frequent").fit(x, y).score(x, y)


def wrong_counts_posts(posts):
    """Counts whole posts instead of their labels."""
    return max(Counter(posts).values()) / len(posts)


def wrong_count_not_share(posts):
    """Forgets to divide by the number of posts."""
    return max(Counter(_labels(posts)).values())


def wrong_per_cent(posts):
    """Answers from 0 to 100."""
    return 100 * max(Counter(_labels(posts)).values()) / len(posts)


def wrong_label_not_count(posts):
    """Takes the label from most_common's pair, not the count."""
    return Counter(_labels(posts)).most_common(1)[0][0] / len(posts)


def wrong_count_of_highest_label(posts):
    """Takes max of the Counter, which is its highest key."""
    counts = Counter(_labels(posts))
    return counts[max(counts)] / len(posts)


def wrong_count_of_first_label(posts):
    """Assumes that a Counter lists its commonest key first."""
    return next(iter(Counter(_labels(posts)).values())) / len(posts)


def wrong_uniform_guess(posts):
    """Assumes that the groups are all the same size."""
    return 1 / len(set(_labels(posts)))


def wrong_twenty_groups(posts):
    """Hard-codes one chance in 20."""
    return 1 / 20


def wrong_divides_by_groups(posts):
    """Divides by the number of labels instead of the number of posts."""
    counts = Counter(_labels(posts))
    return max(counts.values()) / len(counts)
