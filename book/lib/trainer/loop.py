"""The epochs, the threads and the falling learning rate."""

import os
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

import numpy as np

from book.i18n import _
from book.lib.errors import InputError
from book.lib.limits import check_settings
from book.lib.progress import progress
from book.lib.trainer import kernel
from book.lib.trainer.corpus import RARE, Corpus
from book.lib.trainer.examples import SPAN, Sampler
from book.lib.trainer.health import check_bounded, check_last_loss, sign_of_too_little
from book.lib.trainer.id_file import parts, release
from book.lib.trainer.rows import zero_rows
from book.lib.vectors import word_vectors

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

LEARNING_RATES = {"skipgram": 0.025, "cbow": 0.05}  # the original program's
_ROWS_AT_ONCE = 4096  # random numbers come as float64: make few at a time
_SPANS_HELD = 16  # the ids' memory is given back after so many spans, on average


def default_epochs(tokens: int) -> int:
    """The number of passes that suits a text of this size.

    A small text needs many, or all its vectors stay alike. Far more than these fit the
    text's accidents. `benchmarks/epochs.py` measures both.

    >>> [default_epochs(n) for n in (10_000, 100_000, 1_000_000, 16_000_000)]
    [100, 40, 25, 5]
    """
    millions = max(tokens, 1) / 1e6
    usual = min(40, 25 / millions**0.6)
    for_a_tiny_text = min(1000, 1 / millions)
    return round(max(5, usual, for_a_tiny_text))


def train(
    corpus: Corpus,
    *,
    model: str = "skipgram",
    dim: int = 100,
    window: int = 5,
    negative: int = 5,
    epochs: int | None = None,
    sample: float = 1e-3,
    lr: float | None = None,
    threads: int | None = None,
    seed: int = 0,
    on_epoch: Callable[[int, float], object] | None = None,
) -> "KeyedVectors":
    """Train word2vec with negative sampling, and return the input vectors.

    `epochs` follows the size of the text, unless you set it.
    `sample` is the subsampling threshold; 0 keeps every word. `threads` defaults to all
    cores; with one, a seed always gives the same vectors. `on_epoch` is called with
    each epoch's number and mean loss. That is a running loss, which a high learning
    rate flatters, so it can rise in the last epochs while the vectors still improve.

    >>> from gensim.test.utils import datapath
    >>> from book.lib.trainer import read_corpus
    >>> train(read_corpus(datapath("lee_background.cor")))["police"].shape
    (100,)
    """
    matrix, too_little = train_matrix(
        corpus, model=model, dim=dim, window=window, negative=negative, epochs=epochs,
        sample=sample, lr=lr, threads=threads, seed=seed, on_epoch=on_epoch,
    )  # fmt: skip
    if too_little:
        warnings.warn(
            _("These vectors have learnt nothing: {0}.", too_little), stacklevel=2
        )
    return word_vectors(corpus.vocab.words, matrix)


def train_matrix(
    corpus: Corpus,
    *,
    model: str,
    dim: int,
    window: int,
    negative: int,
    epochs: int | None = None,
    sample: float,
    lr: float | None = None,
    threads: int | None = None,
    seed: int,
    on_epoch: Callable[[int, float], object] | None,
) -> tuple[np.ndarray, str | None]:
    """Train, and return a bare V × D matrix, with any sign that it has learnt nothing.

    The command calls this in place of `train`, which saves it importing gensim.
    """
    if not isinstance(corpus, Corpus):
        raise TypeError(
            "Expected a Corpus: read_corpus(files), or encode_corpus(lists of tokens) "
            "such as [['cat', 'sat']]."
        )
    if model not in LEARNING_RATES:
        raise InputError(f"model must be skipgram or cbow, not {model}.")
    rate = LEARNING_RATES[model] if lr is None else lr
    threads = _cores() if threads is None else threads
    if epochs is None:
        epochs = default_epochs(int(corpus.vocab.counts.sum()))
    check_settings(
        dim=dim, window=window, negative=negative, epochs=epochs, sample=sample,
        lr=rate, threads=threads, seed=seed,
    )  # fmt: skip
    vocab, ids = corpus.vocab, _checked_ids(corpus)
    rng = np.random.default_rng(seed)
    sampler = Sampler(vocab.counts, window, negative, sample, rng)
    # The input vectors start small and random, and the output vectors at zero.
    W_in, W_out = zero_rows(len(vocab), dim), zero_rows(len(vocab), dim)
    v = W_in["floats"][:, :dim]  # a view of W_in without its padding
    for rows in np.array_split(v, len(v) // _ROWS_AT_ONCE + 1):
        rows[:] = rng.uniform(-1 / dim, 1 / dim, rows.shape)
    update = kernel.skipgram if model == "skipgram" else kernel.cbow

    def learn(start: int, done: float, own_seed: int) -> tuple[float, int]:
        """Learn from one span, when the share `done` of the training is over."""
        span = np.ascontiguousarray(ids[start : start + SPAN], np.int32)
        data = sampler.draw(span, np.random.default_rng(own_seed))
        if start // SPAN % _SPANS_HELD == 0:
            release(ids)
        room = zero_rows(negative + 1, dim)  # for the centre and the negatives
        rate_now = np.float32(rate * (1 - done))
        loss = update(W_in, W_out, data, room, rate_now)
        return loss, len(data.words)

    starts = np.arange(0, len(ids), SPAN)
    last_loss = None  # of the last epoch that had a window
    pool = ThreadPoolExecutor(threads)
    try:
        for epoch in range(epochs):
            # The spans come in a new order, each with its own seed and learning rate.
            done = (epoch + np.arange(len(starts)) / len(starts)) / epochs
            seeds = rng.integers(2**63, size=len(starts))
            results = pool.map(learn, rng.permutation(starts), done, seeds)
            shown = progress(
                results, _("epoch {0} of {1}", epoch + 1, epochs), len(starts)
            )
            loss, windows = np.sum(list(shown), axis=0)
            check_bounded(v, loss, epoch + 1)
            if windows:
                last_loss = loss / windows
                if on_epoch:
                    on_epoch(epoch + 1, last_loss)
    finally:
        pool.shutdown(cancel_futures=True)  # so that Ctrl-C waits for one span only
    if last_loss is None:
        raise InputError(
            "There is nothing to learn from: no line has two words that stay. Put a "
            "paragraph on each line; for a tiny text, set sample to 0."
        )
    check_last_loss(last_loss, negative, epochs)
    return v, sign_of_too_little(v, last_loss, negative)


def _checked_ids(corpus: Corpus) -> np.ndarray:
    """The ids, if each is a row of the tables. The compiled code checks no index."""
    ids, V = np.asarray(corpus.ids), len(corpus.vocab)
    if ids.ndim != 1 or not np.issubdtype(ids.dtype, np.integer):
        raise InputError(
            f"A Corpus's ids must be one row of integers, not {ids.dtype} of shape "
            f"{ids.shape}. encode_corpus(lists of tokens) makes them."
        )
    for extreme in (
        int(find(part)) for part in parts(ids) for find in (np.min, np.max)
    ):
        if not RARE <= extreme < V:
            raise InputError(
                f"The Corpus has the id {extreme}. Its ids must be from 0 to {V - 1}, "
                f"or -1 for a paragraph's end, or -2 for a word that is left out."
            )
    if len(corpus.vocab.counts) != V:
        raise InputError("The Corpus's vocabulary must have one count for each word.")
    return ids


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
