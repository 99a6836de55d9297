"""The updates of skip-gram and CBOW with negative sampling, compiled by numba.

Both tables have a row for each word here, so `W_out` is the transpose of the book's.
Threads run these functions on the same tables with no lock.
"""

import numpy as np
from numba import float32, njit
from numpy import ndarray

from book.lib.trainer.examples import HAND, Examples
from book.lib.trainer.rows import dot, load, prefetch, store, zero

Rows = ndarray  # made by rows.zero_rows
Ids = ndarray

compiled = njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
inlined = njit(inline="always")

# The sigmoid is slow to compute, so it is tabulated for scores from -8 to 8.
_MAX_SCORE = 8
_STEPS_PER_UNIT = 64
_MIDDLE = _MAX_SCORE * _STEPS_PER_UNIT  # the row of the score 0
_LAST = 2 * _MIDDLE
_SCORES = np.linspace(-_MAX_SCORE, _MAX_SCORE, _LAST + 1)
_MISSES = 1 / (1 + np.exp(_SCORES))
_LOSSES = np.log1p(np.exp(-_SCORES))
_TABLE = np.column_stack([_MISSES, _LOSSES]).astype(np.float32)

# How many windows ahead a row is asked for. A word is an input before it is a centre.
_INPUTS_AHEAD = 8
_TARGETS_AHEAD = 2


@inlined
def miss_and_loss(z: float) -> tuple[float, float]:
    """1 - σ(z) and -log σ(z), looked up in steps of 1/64."""
    clipped = min(max(z, float32(-_MAX_SCORE)), float32(_MAX_SCORE))
    # The conversion rounds down, so adding a half gives the nearest row.
    row = np.uint32(clipped * float32(_STEPS_PER_UNIT) + float32(_MIDDLE + 0.5))
    row = min(row, np.uint32(_LAST))  # even a NaN stays inside the table
    return _TABLE[row, 0], _TABLE[row, 1]


@inlined
def fetch_ahead(W_in: Rows, W_out: Rows, data: Examples, t: int) -> None:
    """Ask now for the rows that the coming windows will need."""
    last = len(data.words) - 1
    prefetch(W_in, data.words[min(t + _INPUTS_AHEAD, last)])
    coming = min(t + _TARGETS_AHEAD, last)
    prefetch(W_out, data.targets[coming, 0])
    # Negatives that were played a moment ago are still in the cache.
    if data.targets[coming, -1] != data.targets[max(coming - HAND, 0), -1]:
        for i in range(1, data.targets.shape[1]):
            prefetch(W_out, data.targets[coming, i])


@inlined
def context_word(data: Examples, t: int, s: int) -> int:
    """Word s of window t's context."""
    place = data.first[t] + s
    if place >= t:  # step over the centre
        place += 1
    return data.words[np.uint32(place)]  # unsigned, so it is never counted from the end


@inlined
def learn(
    W_in: Rows, inputs: Ids, W_out: Rows, targets: Ids, u: Rows, g: ndarray, lr: float
) -> float:
    """One step in which each input tells the real word, targets[0], from the noise.

    `u` and `g` are room to work in. Returns the mean loss of an input.
    """
    S, n = len(inputs), len(targets)
    # Copy the targets' vectors: the last loop needs them as they are now.
    for i in range(n):
        store(u, i, load(W_out, targets[i]))
    # 1. Score every input against every target.
    for s in range(S):
        v = load(W_in, inputs[s])
        for i in range(n):
            g[s, i] = dot(load(u, i), v)
    # 2. Replace each score by its gradient, times -η, and add up the loss.
    J = float32(0)
    for s in range(S):
        for i in range(n):
            sign = float32(1) if i == 0 else float32(-1)  # real, or noise
            miss, loss = miss_and_loss(sign * g[s, i])
            g[s, i] = lr * sign * miss  # -η (σ(u·v) - y)
            J += loss
    # 3. Move each output vector.
    for i in range(n):
        row = load(W_out, targets[i])
        for s in range(S):
            row += g[s, i] * load(W_in, inputs[s])
        store(W_out, targets[i], row)
    # 4. Move each input vector.
    for s in range(S):
        row = load(W_in, inputs[s])
        for i in range(n):
            row += g[s, i] * load(u, i)
        store(W_in, inputs[s], row)
    return J / S


@compiled
def skipgram(W_in: Rows, W_out: Rows, data: Examples, room: Rows, lr: float) -> float:
    """Each context word predicts its centre. Returns the sum of the windows' losses."""
    words, first, stop, targets = data
    context = np.empty_like(words)  # room for a window's context words
    g = np.empty((len(words), targets.shape[1]), float32)  # room for its scores
    total = 0.0
    for t in range(len(words)):
        fetch_ahead(W_in, W_out, data, t)
        S = stop[t] - first[t] - 1  # the window's words, without its centre
        for s in range(S):
            place = first[t] + s
            if place >= t:  # step over the centre
                place += 1
            context[s] = words[place]
        total += learn(W_in, context[:S], W_out, targets[t], room, g, lr)
    return total


@compiled
def cbow(W_in: Rows, W_out: Rows, data: Examples, room: Rows, lr: float) -> float:
    """A context's mean predicts its centre. Returns the sum of the windows' losses.

    It is `learn` for the one input h, which needs no copies and so no `room`.
    """
    words, first, stop, targets = data
    n = targets.shape[1]
    g = np.empty(n, float32)
    total = 0.0
    for t in range(len(words)):
        fetch_ahead(W_in, W_out, data, t)
        # h is the mean of the context's input vectors.
        S = stop[t] - first[t] - 1
        h = zero(W_in)
        for s in range(S):
            h += load(W_in, context_word(data, t, s))
        h = float32(1) / float32(S) * h
        # The gradient at each score, times -η.
        J = float32(0)
        for i in range(n):
            sign = float32(1) if i == 0 else float32(-1)  # real, or noise
            miss, loss = miss_and_loss(sign * dot(load(W_out, targets[t, i]), h))
            g[i] = lr * sign * miss
            J += loss
        total += J
        # Work out the change of h before the output vectors move.
        change = zero(W_in)
        for i in range(n):
            change += g[i] * load(W_out, targets[t, i])
        for i in range(n):
            store(W_out, targets[t, i], load(W_out, targets[t, i]) + g[i] * h)
        # Each context word gets the whole change and not 1/S of it, as in gensim.
        for s in range(S):
            word = context_word(data, t, s)
            store(W_in, word, load(W_in, word) + change)
    return total
