"""Right and wrong answers to step 6: one epoch of training."""

from functools import partial

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy


def _gradients(model, optimizer, ids, y, loss_of=cross_entropy):
    optimizer.zero_grad()
    loss = loss_of(model(ids), y)
    loss.backward()
    return loss.item()


def _steps(model, optimizer, loader, loss_of=cross_entropy):
    losses = []
    for ids, y in loader:
        losses.append(_gradients(model, optimizer, ids, y, loss_of))
        optimizer.step()
    return losses


def _mean(losses):
    return sum(losses) / len(losses)


def right_mean_over_posts(model, optimizer, loader):
    model.train()
    criterion, total, n = nn.CrossEntropyLoss(), 0.0, 0
    for ids, y in loader:
        total += len(y) * _gradients(model, optimizer, ids, y, criterion)
        n += len(y)
        optimizer.step()
    return total / n


def right_clears_after_each_step(model, optimizer, loader):
    model.train()
    losses = []
    for ids, y in loader:
        loss = cross_entropy(model(ids), y)
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
    return np.mean(losses)


def right_loss_by_hand(model, optimizer, loader):
    model.train(True)
    loader, total = list(loader), 0.0
    for ids, y in loader:
        model.zero_grad()
        z = model(ids)
        loss = (z.logsumexp(dim=1) - z[torch.arange(len(y)), y]).mean()
        loss.backward()
        optimizer.step()
        total += loss.item()
    return total / len(loader)


def right_closure(model, optimizer, loader):
    model.train()
    closures = (partial(_gradients, model, optimizer, ids, y) for ids, y in loader)
    return _mean([optimizer.step(closure) for closure in closures])


def right_leaves_dropout_off_afterwards(model, optimizer, loader):
    losses = _steps(model.train(), optimizer, loader)
    model.eval()
    return _mean(losses)


def wrong_clears_only_once(model, optimizer, loader):
    """Clears the gradients once, before the loop, so they pile up."""
    model.train()
    optimizer.zero_grad()
    losses = []
    for ids, y in loader:
        loss = cross_entropy(model(ids), y)
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return _mean(losses)


def wrong_clears_before_step(model, optimizer, loader):
    """Clears the gradients between backward and step."""
    model.train()
    losses = []
    for ids, y in loader:
        loss = cross_entropy(model(ids), y)
        loss.backward()
        optimizer.zero_grad()
        optimizer.step()
        losses.append(loss.item())
    return _mean(losses)


def wrong_steps_after_the_loop(model, optimizer, loader):
    """Takes one step for the whole epoch."""
    model.train()
    losses = [_gradients(model, optimizer, ids, y) for ids, y in loader]
    optimizer.step()
    return _mean(losses)


def wrong_dropout_left_off(model, optimizer, loader):
    """Forgets model.train()."""
    return _mean(_steps(model, optimizer, loader))


def wrong_softmax_before_loss(model, optimizer, loader):
    """Hands cross_entropy probabilities instead of raw scores."""

    def loss_of(z, y):
        return cross_entropy(z.softmax(dim=1), y)

    return _mean(_steps(model.train(), optimizer, loader, loss_of))


def wrong_total_loss(model, optimizer, loader):
    """Returns the sum of the losses."""
    return sum(_steps(model.train(), optimizer, loader))


def wrong_last_loss(model, optimizer, loader):
    """Returns only the last batch's loss."""
    return _steps(model.train(), optimizer, loader)[-1]


def wrong_returns_inside_the_loop(model, optimizer, loader):
    """Stops after the first batch."""
    return _steps(model.train(), optimizer, [next(iter(loader))])[0]


def wrong_divides_by_last_position(model, optimizer, loader):
    """Divides by enumerate's last number, one less than the number of batches."""
    losses = _steps(model.train(), optimizer, loader)
    return sum(losses) / (len(losses) - 1)


def wrong_len_of_generator(model, optimizer, loader):
    """Asks for len(loader), which step 4's generator does not have."""
    return sum(_steps(model.train(), optimizer, loader)) / len(loader)


def wrong_own_optimizer(model, optimizer, loader):
    """Ignores the given optimizer and makes a new one in each epoch."""
    optimizer = torch.optim.Adam(model.parameters(), 0.01)
    return _mean(_steps(model.train(), optimizer, loader))
