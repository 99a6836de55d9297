"""Steps 6 and 7: training a network, and its accuracy."""

from collections.abc import Callable, Iterable, Iterator
from numbers import Real

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.optim import SGD

from book.checks.cases import has_clear_winner, numbers, trials
from book.checks.ch10_newsgroups.probe import Probe
from book.checks.comparing import call, compare, same
from book.checks.values import plain, shown
from book.i18n import _
from book.lib.exercises.checking import checks, expect

Loader = Iterable[tuple[Tensor, Tensor]]


def _loader(batches: list[tuple]) -> Iterator[tuple[Tensor, Tensor]]:
    """As from step 4: it has no length, and can be read only once."""
    return ((torch.tensor(ids), torch.tensor(y)) for ids, y in batches)


def _training(
    loss_of: Callable = cross_entropy, clear: bool = True, move: bool = True
) -> Callable:
    """An epoch, done right or with one mistake. It returns each batch's loss."""

    def train_epoch(model: nn.Module, optimizer: SGD, loader: Loader) -> list[float]:
        model.train()
        losses = []
        for ids, y in loader:
            loss = loss_of(model(ids), y)
            if clear:
                optimizer.zero_grad()
            loss.backward()
            if move:
                optimizer.step()
            losses.append(loss.item())
        return losses

    return train_epoch


def _epoch(
    train_epoch: Callable, weights: np.ndarray, lr: float, batches: list[tuple]
) -> tuple[Probe, object]:
    model = Probe(weights).eval()
    return model, call(
        train_epoch, model, SGD(model.parameters(), lr), _loader(batches)
    )


@checks("training")
def _training_check(answer: Callable) -> None:
    def weights_after(
        train_epoch: Callable, weights: np.ndarray, lr: float, batches: list[tuple]
    ) -> dict:
        return {
            _("the weights afterwards"): _epoch(train_epoch, weights, lr, batches)[
                0
            ].rows
        }

    cases = []
    for rng, (V, C, B) in trials(3):
        sizes = [B] * int(rng.integers(1, 3)) + [1]
        batches = [
            (rng.integers(V + 1, size=(size, 2)), rng.integers(C, size=size))
            for size in sizes
        ]
        cases.append((numbers(rng, V, C), float(rng.choice([0.1, 0.5, 1])), batches))
    mistakes = {
        _(
            "No weight changed. For each batch, call loss.backward() and then "
            "optimizer.step(), with no zero_grad between them."
        ): _training(move=False),
        _(
            "The gradients of earlier batches pile up. Call optimizer.zero_grad() for "
            "each batch."
        ): _training(clear=False),
        _(
            "You apply a softmax before cross_entropy, which applies its own. Pass it "
            "the raw scores."
        ): _training(lambda z, y: cross_entropy(z.softmax(dim=1), y)),
        _("A batch's loss is the mean over its posts, not the sum."): _training(
            lambda z, y: cross_entropy(z, y, reduction="sum")
        ),
    }
    compare(answer, _training(), cases, mistakes, run=weights_after)

    for case in cases:
        model, returned = _epoch(answer, *case)
        expect(
            all(model.modes), _("Dropout is off while you train. Call model.train().")
        )
        losses = np.array(_epoch(_training(), *case)[1])
        sizes = [len(y) for _, y in case[-1]]
        means = np.average(losses, weights=sizes), np.mean(losses)  # either will do
        loss = plain(returned)
        expect(
            isinstance(loss, Real) and any(same(loss, mean) for mean in means),
            _(
                "The training is right, but not the result. Batches of {0} posts had "
                "the losses {1}. Their mean is {2:.3f}, and you return {3}.",
                sizes,
                shown(plain(losses)),
                means[0],
                shown(loss),
            ),
        )


@checks("accuracy")
def _accuracy(answer: Callable) -> None:
    def marks(model: nn.Module, loader: Loader) -> list[Tensor]:
        model.eval()
        return [(model(ids).argmax(dim=1) == y).double() for ids, y in loader]

    def right(model: nn.Module, loader: Loader) -> Tensor:
        return torch.cat(marks(model, loader)).mean()

    def on_scores(
        accuracy: Callable, scores: np.ndarray, labels: np.ndarray, B: int
    ) -> float:
        model = Probe(scores).train()
        ids = torch.arange(1, len(scores) + 1)[:, None]  # post i is the one word i + 1
        share = call(accuracy, model, zip(ids.split(B), torch.tensor(labels).split(B)))
        model.expect_no_dropout()
        return share

    cases = []
    for rng, (C, *others) in trials(3):
        B, posts = sorted(others)
        scores = np.array([*filter(has_clear_winner, numbers(rng, posts + 2, C))])
        guessed = rng.integers(C, size=len(scores))
        labels = np.where(rng.random(len(scores)) < 0.5, scores.argmax(axis=1), guessed)
        cases.append((scores, labels, B))
    mistakes = {
        _(
            "You average the batches' accuracies, so a small last batch counts for "
            "too much. Count the right answers and the posts, and divide once."
        ): (lambda *given: np.mean([batch.mean() for batch in marks(*given)])),
        _("Return a share from 0 to 1, not a percentage."): (
            lambda *given: 100 * right(*given)
        ),
        _("That is the number of right answers. Divide it by the number of posts."): (
            lambda *given: torch.cat(marks(*given)).sum()
        ),
    }
    compare(answer, right, cases, mistakes, run=on_scores)
