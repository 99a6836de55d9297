"""Inputs to try an answer on. They are the same at every run, so that marks are too."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

_SMALL_TRIALS = 24
_LARGE_TRIALS = 2
_LARGE = 25  # the least size in a large trial


def trials(dimensions: int) -> Iterator[tuple[Generator, list[int]]]:
    """Random numbers for each trial, and that many sizes, no two of them equal.

    The sizes start at 2, small enough to show to the reader, and grow.
    """
    for trial in range(_SMALL_TRIALS + _LARGE_TRIALS):
        rng = np.random.default_rng(trial)
        least = 2 if trial < _SMALL_TRIALS else _LARGE
        choices = np.arange(least, least + dimensions + trial // 3)
        yield rng, rng.choice(choices, dimensions, replace=False).tolist()


def numbers(rng: Generator, *shape: int) -> np.ndarray:
    """Numbers of both signs, with one decimal so that they are easy to read."""
    return rng.normal(size=shape).round(1) + 0.0  # adding 0 turns -0.0 into 0.0


def has_clear_winner(scores: np.ndarray) -> bool:
    """Whether the highest score is so far ahead that rounding cannot change that."""
    second, first = np.sort(scores)[-2:]
    return bool(first - second > 1e-3)
