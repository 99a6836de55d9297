import random
import statistics

import numpy as np
import torch
from scipy.stats import bootstrap


def _differences(first, second):
    return np.asarray(first, dtype=float) - np.asarray(second, dtype=float)


def _means(values, seed=0, size=None):
    rng = np.random.default_rng(seed)
    return rng.choice(values, (2000, size or len(values))).mean(axis=1)


def right_plain_python(first, second):
    rng = random.Random(1)
    gaps = [int(a) - int(b) for a, b in zip(first, second)]
    n = len(gaps)
    return statistics.stdev(sum(rng.choices(gaps, k=n)) / n for _ in range(1000))


def right_scipy(first, second):
    def gap(a, b, axis):
        return a.mean(axis=axis) - b.mean(axis=axis)

    result = bootstrap(
        (first, second),
        gap,
        paired=True,
        n_resamples=2000,
        method="percentile",
        random_state=2,
    )
    return result.standard_error


def right_multinomial_weights(first, second):
    n = len(first)
    weights = np.random.default_rng(3).multinomial(n, np.full(n, 1 / n), size=500)
    return np.std(weights @ _differences(first, second) / n, ddof=1)


def right_torch_float32(first, second):
    gaps = torch.tensor(_differences(first, second), dtype=torch.float32)
    generator = torch.Generator().manual_seed(4)
    draws = torch.randint(len(gaps), (1000, len(gaps)), generator=generator)
    return gaps[draws].mean(1).std().item()


def wrong_unpaired(first, second):
    """Draws different questions for the two models."""
    return np.std(_means(first, seed=0) - _means(second, seed=1))


def wrong_without_replacement(first, second):
    """Only shuffles the questions, so every draw has the same gap."""
    rng = np.random.default_rng(0)
    gaps = _differences(first, second)
    return np.std([rng.permutation(gaps).mean() for _ in range(1000)])


def wrong_divides_by_root_of_draws(first, second):
    """Divides the spread of the gaps by the root of the number of draws."""
    gaps = _means(_differences(first, second))
    return gaps.std() / np.sqrt(len(gaps))


def wrong_variance(first, second):
    """Returns the variance instead of its root."""
    return _means(_differences(first, second)).var()


def wrong_mean_gap(first, second):
    """Returns the mean of the gaps instead of their spread."""
    return _means(_differences(first, second)).mean()


def wrong_always_100_questions(first, second):
    """Draws 100 questions, however many there are."""
    return _means(_differences(first, second), size=100).std()


def wrong_absolute_gap(first, second):
    """Drops each gap's sign, which shrinks the spread of a gap near 0."""
    return np.abs(_means(_differences(first, second))).std()


def wrong_first_model_only(first, second):
    """Returns the error of the first model's accuracy."""
    return _means(first).std()
