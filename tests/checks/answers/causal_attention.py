import numpy as np
import torch


def softmax(Z, axis=-1):
    e = np.exp(Z - Z.max(axis=axis, keepdims=True))
    return e / e.sum(axis=axis, keepdims=True)


def masked(Z, filler=-np.inf):
    return np.where(np.tri(len(Z), dtype=bool), Z, filler)


def right_mask(Z, values):
    return softmax(masked(Z)) @ values


def right_loop(Z, values):
    return [softmax(Z[i, : i + 1]) @ values[: i + 1] for i in range(len(Z))]


def right_masks_in_place(Z, values):
    Z[np.triu_indices(len(Z), 1)] = -1e9
    Z -= np.logaddexp.reduce(Z, axis=1)[:, None]
    return np.exp(Z) @ values


def right_torch(Z, values):
    Z, values = torch.tensor(Z).float(), torch.tensor(values).float()
    Z = Z.masked_fill(torch.ones_like(Z).triu(1).bool(), -torch.inf)
    e = (Z - Z.amax(1, keepdim=True)).exp()
    return (e / e.sum(1, keepdim=True) @ values).numpy()


def wrong_looks_ahead(Z, values):
    """Hides nothing."""
    return softmax(Z) @ values


def wrong_scores_of_zero(Z, values):
    """Sets the later scores to 0, which does not make their shares 0."""
    return softmax(np.tril(Z)) @ values


def wrong_masks_afterwards(Z, values):
    """Removes the later shares, so the rest no longer sum to 1."""
    return np.tril(softmax(Z)) @ values


def wrong_maximum_of_the_whole_row(Z, values):
    """Subtracts a maximum that may belong to a later token."""
    e = np.tril(np.exp(Z - Z.max(axis=1, keepdims=True)))
    return e / e.sum(axis=1, keepdims=True) @ values


def wrong_one_maximum(Z, values):
    """Subtracts the same maximum from every row."""
    e = np.exp(masked(Z) - masked(Z).max())
    return e / e.sum(axis=1, keepdims=True) @ values


def wrong_overflows(Z, values):
    """Subtracts no maximum."""
    e = np.exp(masked(Z))
    return e / e.sum(axis=1, keepdims=True) @ values


def wrong_clips(Z, values):
    """Avoids the overflow by clipping the scores."""
    return softmax(masked(Z.clip(-500, 500))) @ values


def wrong_mask_of_minus_a_thousand(Z, values):
    """Hides the later tokens with a score that is not low enough."""
    return softmax(masked(Z, -1000)) @ values


def wrong_softmax_of_columns(Z, values):
    """Makes the columns sum to 1."""
    return softmax(masked(Z), axis=0) @ values


def wrong_hides_the_past(Z, values):
    """Keeps the upper triangle."""
    return softmax(masked(Z.T).T) @ values


def wrong_leaves_itself_out(Z, values):
    """Stops before token i."""
    return [softmax(Z[i, : max(i, 1)]) @ values[: max(i, 1)] for i in range(len(Z))]


def wrong_returns_the_shares(Z, values):
    """Does not mix the values."""
    return softmax(masked(Z))


def wrong_divides_again(Z, values):
    """Divides the finished scores by the root of d."""
    return softmax(masked(Z) / np.sqrt(values.shape[1])) @ values
