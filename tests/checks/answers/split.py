"""Right and wrong answers to step 2: the newest posts become the validation set."""

import random

from sklearn.model_selection import train_test_split


def _cut(posts, share):
    return len(posts) - round(len(posts) * share)


def right_rounds_validation_down(posts, share):
    cut = len(posts) - int(len(posts) * share)
    return posts[:cut], posts[cut:]


def right_rounds_train_down(posts, share):
    cut = int(len(posts) * (1 - share))
    return posts[:cut], posts[cut:]


def right_scikit_learn(posts, share):
    return train_test_split(posts, test_size=share, shuffle=False)


def right_plain_loop(posts, share):
    train, validation = [], []
    for i, post in enumerate(posts):
        (train if i < _cut(posts, share) else validation).append(post)
    return train, validation


def right_pops_newest_first(posts, share):
    train = list(posts)
    validation = [train.pop() for _ in range(round(len(posts) * share))]
    return train, validation


def wrong_validates_on_oldest(posts, share):
    """Takes the validation posts from the start of the list."""
    n = round(len(posts) * share)
    return posts[n:], posts[:n]


def right_shuffles_first(posts, share):
    """Validates on a random sample instead of the newest posts."""
    mixed = random.Random(0).sample(posts, len(posts))
    cut = _cut(posts, share)
    return mixed[:cut], mixed[cut:]


def wrong_share_goes_to_train(posts, share):
    """Gives the share to the training set."""
    cut = round(len(posts) * share)
    return posts[:cut], posts[cut:]


def wrong_swapped(posts, share):
    """Returns the validation set first."""
    cut = _cut(posts, share)
    return posts[cut:], posts[:cut]


def wrong_fixed_share(posts, share):
    """Ignores share and always sets 30% aside."""
    cut = _cut(posts, 0.3)
    return posts[:cut], posts[cut:]


def wrong_loses_one_post(posts, share):
    """Starts the second slice one place too late."""
    cut = _cut(posts, share)
    return posts[:cut], posts[cut + 1 :]


def wrong_one_post_in_both(posts, share):
    """Ends the first slice one place too late."""
    cut = _cut(posts, share)
    return posts[: cut + 1], posts[cut:]


def wrong_trains_on_everything(posts, share):
    """Leaves the validation posts in the training set."""
    return list(posts), posts[_cut(posts, share) :]


def wrong_fractional_position(posts, share):
    """Slices at a position that is not a whole number."""
    cut = len(posts) * (1 - share)
    return posts[:cut], posts[cut:]
