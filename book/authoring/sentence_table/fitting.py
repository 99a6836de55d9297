"""Fitting a table's rows, so that their sums point where the teachers' vectors do."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import torch
from scipy import sparse
from torch import Tensor
from torch.nn.functional import cross_entropy, embedding_bag, normalize

from book.lib.progress import progress
from book.lib.vectors import unit_rows

_BATCH = 4096
_RIVALS = 512  # texts among which each must find its partner
_SHARPNESS = 20


class Settings(NamedTuple):
    """These were chosen on the STS dev files and SciFact's training claims."""

    D: int = 256
    english_share: float = 0.95  # of the target; the rest is the multilingual teacher's
    evenness: float = 0.35  # 0.5 would give every direction the same variance
    epochs: int = 8
    lr: float = 0.012
    contrast: float = 0.03  # the weight of the loss of a sentence against its paragraph


def joint_space(
    english: np.ndarray, multilingual: np.ndarray, settings: Settings
) -> Callable[..., np.ndarray]:
    """From both teachers' vectors of some English texts, a map to one space.

    The map takes each teacher's vectors. One may be None, and is then estimated from
    the other: the English teacher knows no Chinese, and the other is slow.
    """
    A, B = (unit_rows(rows.astype(np.float32)) for rows in (english, multilingual))
    a_mean, b_mean = A.mean(axis=0), B.mean(axis=0)
    A, B = A - a_mean, B - b_mean
    a_from_b, b_from_a = (
        np.linalg.solve(X.T @ X + np.eye(X.shape[1], dtype="f"), X.T @ Y)
        for X, Y in ((B, A), (A, B))
    )
    shares = np.sqrt([settings.english_share, 1 - settings.english_share]).tolist()
    both = np.hstack([shares[0] * A, shares[1] * B])
    variances, directions = np.linalg.eigh(both.T @ both)
    kept = (directions / variances.clip(min=1e-6) ** settings.evenness)[
        :, -settings.D :
    ]

    def target(a: Any, b: Any, is_chinese: bool = False) -> np.ndarray:  # noqa: ANN401
        if b is not None:
            b = unit_rows(b.astype(np.float32))
            b -= b.mean(axis=0) if is_chinese else b_mean
        a = b @ a_from_b if a is None else unit_rows(a.astype(np.float32)) - a_mean
        b = a @ b_from_a if b is None else b
        return unit_rows(np.hstack([shares[0] * a, shares[1] * b]) @ kept[:, ::-1])

    return target


def fit(
    start: np.ndarray,
    counts: sparse.csr_array,
    targets: np.ndarray,
    pairs: tuple[sparse.csr_array, sparse.csr_array],
    settings: Settings,
) -> np.ndarray:
    """Train the rows. `pairs` has sentences, and the rest of their paragraphs."""
    rng = np.random.default_rng(0)
    rows = torch.tensor(start, requires_grad=True)
    share = counts.sum(axis=0) / counts.sum()
    # A piece's weight has a parameter of its own, so that it can change quickly.
    log_weights = torch.tensor(np.log(1e-3 / (1e-3 + share)), requires_grad=True)
    batches = [
        batch
        for _ in range(settings.epochs)
        for batch in np.array_split(
            rng.permutation(len(targets)), len(targets) // _BATCH
        )
    ]
    optimizer = torch.optim.Adam([rows, log_weights], settings.lr, fused=True)
    falling = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    for batch in progress(batches, "fitting the table"):
        chosen = rng.integers(pairs[0].shape[0], size=_RIVALS)
        X = sparse.vstack([counts[batch], pairs[0][chosen], pairs[1][chosen]], "csr")
        sums = _sums(X, rows, log_weights)
        ours, sentences, paragraphs = sums.split([len(batch), _RIVALS, _RIVALS])
        copying = 1 - (ours * torch.from_numpy(targets[batch])).sum(dim=1).mean()
        finding = cross_entropy(
            _SHARPNESS * sentences @ paragraphs.T, torch.arange(_RIVALS)
        )
        optimizer.zero_grad()
        (copying + settings.contrast * finding).backward()
        optimizer.step()
        falling.step()
    return (rows * log_weights.exp()[:, None]).detach().numpy()


def _sums(X: sparse.csr_array, rows: Tensor, log_weights: Tensor) -> Tensor:
    ids, starts = torch.from_numpy(X.indices), torch.from_numpy(X.indptr[:-1])
    weights = torch.from_numpy(X.data) * log_weights.exp()[ids]
    return normalize(
        embedding_bag(ids, rows, starts, mode="sum", per_sample_weights=weights)
    )
