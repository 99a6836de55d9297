"""A stand-in for the reader's network, whose scores the checks know."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch
from torch import Tensor, nn

from book.i18n import _
from book.lib.exercises.checking import expect

PAD = 0


@contextmanager
def own_seed() -> Iterator[None]:
    """Make a check repeatable, and leave the reader's random numbers as they were."""
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        yield


class Probe(nn.Module):
    """A post's scores are the sum of its words' rows. It notes each call's mode."""

    def __init__(self, rows: np.ndarray) -> None:
        super().__init__()
        self.rows = nn.Parameter(torch.tensor(rows).float())  # id 1 has the first row
        self.modes: list[bool] = []

    def forward(self, ids: Tensor) -> Tensor:
        self.modes.append(self.training)
        expect(
            torch.is_tensor(ids)
            and ids.ndim == 2
            and ids.shape[1]
            and not ids.is_floating_point(),
            _(
                "The model takes a (B, L) tensor of integer ids, with at least one "
                "column, even for one text or an empty one. Your batches function "
                "makes those."
            ),
        )
        for_padding = torch.zeros_like(self.rows[:1])
        return torch.cat([for_padding, self.rows])[ids].sum(dim=1)

    def expect_no_dropout(self) -> None:
        """Stop the check if the model was used in training mode."""
        expect(
            not any(self.modes),
            _(
                "Dropout is still on, so one post can get different answers. Call "
                "model.eval()."
            ),
        )
