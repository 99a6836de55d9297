"""The training loop that every PyTorch model in the book shares (chapter 4)."""

import math

import torch

from book.lib.progress import progress
from book.lib.windows import Windows


def fit(
    model: torch.nn.Module, data: Windows, epochs: int, lr: float = 0.01, B: int = 512
) -> list[float]:
    """Train on shuffled batches of B windows. Returns each epoch's mean loss."""
    centres, contexts = (torch.as_tensor(ids) for ids in data)
    # fused=True picks a faster implementation of the same update.
    optimizer = torch.optim.Adam(model.parameters(), lr, fused=True)
    # The learning rate falls in a straight line, from lr to 0 over all the steps.
    steps = epochs * math.ceil(len(centres) / B)
    falling_rate = torch.optim.lr_scheduler.LinearLR(
        optimizer, start_factor=1.0, end_factor=0.0, total_iters=steps
    )
    losses = []
    for epoch in range(epochs):
        # Put the windows' numbers in a random order, and cut them into groups of B.
        batches = torch.randperm(len(centres)).split(B)
        total = 0.0
        # progress passes the batches through, and draws a progress bar meanwhile.
        for batch in progress(batches, f"{epoch + 1} / {epochs}"):
            loss = model(centres[batch], contexts[batch])
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            falling_rate.step()
            total += loss.item() * len(batch)  # loss is the batch's mean
        losses.append(total / len(centres))
    return losses
