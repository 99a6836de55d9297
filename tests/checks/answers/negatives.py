import numpy as np


def _noise(counts, power=0.75):
    return counts**power / np.sum(counts**power)


def right_cumulative_sums(counts, B, k, rng):
    edges = np.cumsum(counts**0.75)
    return np.searchsorted(edges, rng.uniform(0, edges[-1], (B, k)))


def right_one_column_at_a_time(counts, B, k, rng):
    ids = np.arange(len(counts), dtype=np.int32)
    return np.array([rng.choice(ids, B, p=_noise(counts)) for _ in range(k)]).T


def right_gumbel(counts, B, k, rng):
    return np.argmax(0.75 * np.log(counts) + rng.gumbel(size=(B, k, len(counts))), -1)


def right_multinomial_then_shuffle(counts, B, k, rng):
    ids = np.repeat(np.arange(len(counts)), rng.multinomial(B * k, _noise(counts)))
    rng.shuffle(ids)
    return ids.reshape(B, k)


def wrong_no_power(counts, B, k, rng):
    """Draws in proportion to the plain counts."""
    return rng.choice(len(counts), (B, k), p=_noise(counts, 1))


def wrong_power_without_brackets(counts, B, k, rng):
    """Writes counts**3 / 4 for the power 3/4."""
    weights = counts**3 / 4
    return rng.choice(len(counts), (B, k), p=weights / weights.sum())


def wrong_uniform(counts, B, k, rng):
    """Gives every word the same chance."""
    return rng.integers(len(counts), size=(B, k))


def wrong_same_row_for_all(counts, B, k, rng):
    """Draws k negatives once, and gives them to every pair."""
    return np.tile(rng.choice(len(counts), k, p=_noise(counts)), (B, 1))


def wrong_one_word_in_a_row(counts, B, k, rng):
    """Draws one negative for each pair, and repeats it k times."""
    return rng.choice(len(counts), (B, 1), p=_noise(counts)).repeat(k, axis=1)


def wrong_no_repeats_in_a_row(counts, B, k, rng):
    """Draws each pair's negatives without replacement."""
    Q = _noise(counts)
    return np.array([rng.choice(len(Q), k, replace=False, p=Q) for _ in range(B)])


def wrong_global_generator(counts, B, k, rng):
    """Draws from np.random and not from rng."""
    return np.random.choice(len(counts), (B, k), p=_noise(counts))


def wrong_own_seeded_generator(counts, B, k, rng):
    """Makes a generator with a fixed seed at every call."""
    return np.random.default_rng(0).choice(len(counts), (B, k), p=_noise(counts))


def wrong_draws_counts(counts, B, k, rng):
    """Draws the counts themselves and not the ids."""
    return rng.choice(counts, (B, k), p=_noise(counts))


def wrong_transposed(counts, B, k, rng):
    """Returns the shape (k, B)."""
    return rng.choice(len(counts), (k, B), p=_noise(counts))


def wrong_table_of_rounded_weights(counts, B, k, rng):
    """Draws from a list in which each id comes its weight times, rounded down."""
    return rng.choice(
        np.repeat(np.arange(len(counts)), (counts**0.75).astype(int)), (B, k)
    )


def wrong_floats(counts, B, k, rng):
    """Writes the ids into an array of floats."""
    negatives = np.zeros((B, k))
    negatives[:] = rng.choice(len(counts), (B, k), p=_noise(counts))
    return negatives
