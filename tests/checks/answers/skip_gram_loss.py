import math

import numpy as np
import torch
from scipy.special import log_softmax, logsumexp, softmax


def right_loops(v, W_out, context):
    scores = [sum(a * b for a, b in zip(v, u)) for u in zip(*W_out)]
    top = max(scores)
    log_total = top + math.log(sum(math.exp(s - top) for s in scores))
    return sum(log_total - scores[o] for o in context)


def right_logsumexp(v, W_out, context):
    scores = v @ W_out
    return len(context) * logsumexp(scores) - scores[list(context)].sum()


def right_counts_as_targets(v, W_out, context):
    return -np.bincount(context, minlength=W_out.shape[1]) @ log_softmax(v @ W_out)


def right_torch_float32(v, W_out, context):
    scores = torch.tensor(v @ W_out, dtype=torch.float32).expand(len(context), -1)
    targets = torch.tensor(context, dtype=torch.long)
    return torch.nn.functional.cross_entropy(scores, targets, reduction="sum").item()


def wrong_mean_for_sum(v, W_out, context):
    """Averages over the context instead of summing."""
    return -log_softmax(v @ W_out)[context].mean()


def wrong_sign(v, W_out, context):
    """Returns the log-probability without its minus."""
    return log_softmax(v @ W_out)[context].sum()


def wrong_log_of_the_sum(v, W_out, context):
    """Sums the probabilities before taking the logarithm."""
    return -np.log(softmax(v @ W_out)[context].sum())


def wrong_softmax_over_context(v, W_out, context):
    """Normalises over the context words instead of the vocabulary."""
    return -log_softmax(v @ W_out[:, context]).sum()


def wrong_repeats_count_once(v, W_out, context):
    """Marks the targets with 1, so a repeated context word counts once."""
    y = np.zeros(W_out.shape[1])
    y[context] = 1
    return -y @ log_softmax(v @ W_out)


def wrong_normaliser_once(v, W_out, context):
    """Counts the normaliser once instead of once for each context word."""
    scores = v @ W_out
    return logsumexp(scores) - scores[context].sum()


def wrong_base_two(v, W_out, context):
    """Takes logarithms to base 2."""
    return -np.log2(softmax(v @ W_out)[context]).sum()
