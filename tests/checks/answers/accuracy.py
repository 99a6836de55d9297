"""Right and wrong answers to step 7: the share of posts that get their own group."""

import numpy as np
import torch
from sklearn.metrics import accuracy_score


@torch.no_grad()
def _hits(model, loader, choose=lambda z: z.argmax(dim=1)):
    return [(choose(model(ids)) == y).float() for ids, y in loader]


def right_scikit_learn(model, loader):
    model.eval()
    truth, guesses = [], []
    with torch.inference_mode():
        for ids, y in loader:
            truth += y.tolist()
            guesses += model(ids).max(dim=1).indices.tolist()
    return accuracy_score(truth, guesses)


def right_plain_loops_with_gradients(model, loader):
    model.train(False)
    correct = total = 0
    for ids, y in loader:
        for scores, label in zip(model(ids).tolist(), y.tolist()):
            correct += scores.index(max(scores)) == label
            total += 1
    return correct / total


def right_weighted_batch_means(model, loader):
    hits = _hits(model.eval(), loader, lambda z: z.softmax(dim=1).argmax(dim=1))
    return np.average([h.mean().item() for h in hits], weights=[len(h) for h in hits])


def right_restores_the_mode(model, loader):
    was_training = model.training
    hits = _hits(model.eval(), loader)
    model.train(was_training)
    return torch.cat(hits).mean().item()


def wrong_dropout_left_on(model, loader):
    """Takes no_grad to switch dropout off, and forgets model.eval()."""
    return torch.cat(_hits(model, loader)).mean().item()


def wrong_mean_of_batch_means(model, loader):
    """Gives a small batch the weight of a full one."""
    hits = _hits(model.eval(), loader)
    return sum(h.mean().item() for h in hits) / len(hits)


def wrong_assumes_full_batches(model, loader):
    """Takes every batch to be as large as the first."""
    hits = _hits(model.eval(), loader)
    return torch.cat(hits).sum().item() / (len(hits) * len(hits[0]))


def wrong_fixed_batch_size(model, loader):
    """Counts 128 posts for each batch."""
    hits = _hits(model.eval(), loader)
    return torch.cat(hits).sum().item() / (len(hits) * 128)


def wrong_last_batch_only(model, loader):
    """Overwrites the counts in each batch."""
    return _hits(model.eval(), loader)[-1].mean().item()


def wrong_first_batch_only(model, loader):
    """Returns from inside the loop."""
    return _hits(model.eval(), loader)[0].mean().item()


def wrong_per_cent(model, loader):
    """Returns a percentage instead of a share."""
    return 100 * torch.cat(_hits(model.eval(), loader)).mean().item()


def wrong_argmax_down_the_columns(model, loader):
    """Finds each group's best post instead of each post's best group."""
    hits = _hits(model.eval(), loader, lambda z: z.argmax(dim=0))
    return torch.cat(hits).mean().item()


def wrong_keeps_the_axis(model, loader):
    """Compares a column of guesses with a row of labels, so each with all."""
    hits = _hits(model.eval(), loader, lambda z: z.argmax(dim=1, keepdim=True))
    return sum(h.sum().item() for h in hits) / sum(len(h) for h in hits)


def wrong_reads_the_loader_twice(model, loader):
    """Counts the posts in a second pass, when the generator is used up."""
    correct = torch.cat(_hits(model.eval(), loader)).sum().item()
    return correct / sum(len(y) for _, y in loader)
