"""A fully connected network on sparse rows, and its training."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from scipy import sparse
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding_bag

from book.lib.progress import progress

# These settings were chosen on validation posts of 20 Newsgroups.
START_SCALE = 0.01  # the standard deviation of the table's first values
DROPOUT = 0.6
SMOOTHING = 0.3  # added to each of naive Bayes's counts
LEARNING_RATE = 0.01
MAX_BATCH = 256
STEPS_WANTED = 32  # in an epoch: with few texts, the batches shrink to give about this


def times(X: sparse.csr_array, W: Tensor) -> Tensor:
    """X @ W, as a weighted sum of the rows of W that each row of X names."""
    values = torch.as_tensor(X.data)  # the entries that are not 0, row after row
    columns = torch.as_tensor(X.indices)  # the column of each of those entries
    starts = torch.as_tensor(X.indptr[:-1])  # where each row begins in the two lists
    # For each row of X: look up W[columns], multiply by the values, and add up.
    return embedding_bag(columns, W, starts, mode="sum", per_sample_weights=values)


class _QuickTimes(torch.autograd.Function):
    """`times`, with its gradient as the same kind of product, by the transpose of X.

    PyTorch's own way to it sorts all of X's entries, and takes twice as long.
    """

    @staticmethod
    def forward(context: Any, X: sparse.csr_array, W: Tensor) -> Tensor:  # noqa: ANN401
        context.X = X
        return times(X, W.detach())

    @staticmethod
    def backward(context: Any, after: Tensor) -> tuple[None, Tensor]:  # noqa: ANN401
        return None, times(context.X.T.tocsr(), after)


class Network(nn.Module):
    """V features, D hidden units and C scores, with a shortcut from first to last.

    The hidden layer reads only the first K features, or all of them if K is None.
    """

    shortcut: Tensor  # V × C. It stays 0 in training, and is filled in afterwards.

    def __init__(self, V: int, D: int, C: int, K: int | None = None) -> None:
        super().__init__()
        self.W_in = nn.Parameter(START_SCALE * torch.randn(K or V, D))
        self.bias = nn.Parameter(torch.zeros(D))
        self.layers = nn.Sequential(nn.ReLU(), nn.Dropout(DROPOUT), nn.Linear(D, C))
        # A buffer is saved with the weights, but the optimizer does not change it.
        self.register_buffer("shortcut", torch.zeros(V, C))

    def through_layers(self, X: sparse.csr_array) -> Tensor:
        """The scores without the shortcut."""
        K = len(self.W_in)
        return self.layers(_QuickTimes.apply(X[:, :K], self.W_in) + self.bias)

    def forward(self, X: sparse.csr_array) -> Tensor:
        return self.through_layers(X) + times(X, self.shortcut)

    def blend(self, evidence: Tensor, layers_share: float) -> None:
        """Fill the shortcut, and scale the layers' scores by their share."""
        with torch.no_grad():
            self.shortcut.copy_(evidence)  # copy_ and mul_ work in place
            for parameter in self.layers.parameters():
                parameter.mul_(layers_share)


def naive_bayes(X: sparse.csr_array, Y: sparse.csr_array) -> Tensor:
    """V × C: a feature speaks for a label by being rare under all the other labels."""
    totals = (X.T @ Y).toarray()  # V × C: each feature's total under each label
    others = totals.sum(axis=1, keepdims=True) - totals + SMOOTHING
    others /= others.sum(axis=0)  # now P(feature | any other label)
    evidence = -np.log(others)
    # Only the differences between labels matter, so give each row a mean of 0.
    evidence -= evidence.mean(axis=1, keepdims=True)
    return torch.from_numpy(np.ascontiguousarray(evidence))


def fit(network: Network, X: sparse.csr_array, y: Tensor, epochs: int) -> Iterator[int]:
    """Train with Adam at a falling rate, and yield each epoch's number as it ends."""
    X = X[:, : len(network.W_in)]  # once, and not for every batch
    B = min(MAX_BATCH, len(y) // STEPS_WANTED + 1)
    steps = epochs * math.ceil(len(y) / B)
    optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE, fused=True)
    falling_rate = torch.optim.lr_scheduler.LinearLR(
        optimizer, start_factor=1.0, end_factor=0.0, total_iters=steps
    )
    for epoch in range(1, epochs + 1):
        network.train()
        batches = torch.randperm(len(y)).split(B)
        for batch in progress(batches, f"epoch {epoch} of {epochs}"):
            optimizer.zero_grad()
            loss = cross_entropy(network.through_layers(X[batch.numpy()]), y[batch])
            loss.backward()
            optimizer.step()
            falling_rate.step()
        yield epoch
