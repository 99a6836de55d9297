import numpy as np


def right_shift_and_scale(V, D, rng):
    v_table = (2 * rng.random((V, D)) - 1) / D
    return v_table, np.zeros_like(v_table)


def right_row_by_row(V, D, rng):
    rows = [[rng.uniform(-1, 1) / D for _ in range(D)] for _ in range(V)]
    return np.array(rows), np.array([[0.0] * D] * V)


def right_size_and_sign(V, D, rng):
    v_table = rng.random((V, D)) / D * rng.choice([-1, 1], (V, D))
    return v_table, 0 * v_table


def right_reshaped(V, D, rng):
    return rng.uniform(-1 / D, 1 / D, V * D).reshape(V, D), np.full((V, D), 0.0)


def wrong_half_the_range(V, D, rng):
    """Draws between -0.5/D and 0.5/D, as the original program does."""
    return (rng.random((V, D)) - 0.5) / D, np.zeros((V, D))


def wrong_only_positive(V, D, rng):
    """Draws between 0 and 1/D."""
    return rng.random((V, D)) / D, np.zeros((V, D))


def wrong_normal(V, D, rng):
    """Draws from the normal distribution."""
    return rng.normal(0, 1 / D, (V, D)), np.zeros((V, D))


def wrong_fixed_range(V, D, rng):
    """Uses the example's 0.02 for every D."""
    return rng.uniform(-0.02, 0.02, (V, D)), np.zeros((V, D))


def wrong_divides_by_words(V, D, rng):
    """Draws between -1/V and 1/V."""
    return rng.uniform(-1 / V, 1 / V, (V, D)), np.zeros((V, D))


def wrong_swapped(V, D, rng):
    """Returns the zeros first."""
    return np.zeros((V, D)), rng.uniform(-1 / D, 1 / D, (V, D))


def wrong_both_random(V, D, rng):
    """Starts the output vectors at random too."""
    return rng.uniform(-1 / D, 1 / D, (V, D)), rng.uniform(-1 / D, 1 / D, (V, D))


def wrong_output_in_columns(V, D, rng):
    """Gives u_table the shape (D, V) of the book's output matrix."""
    return rng.uniform(-1 / D, 1 / D, (V, D)), np.zeros((D, V))


def wrong_transpose(V, D, rng):
    """Makes u_table as a transpose, which add_rows cannot write into."""
    return rng.uniform(-1 / D, 1 / D, (V, D)), np.zeros((D, V)).T


def wrong_integer_zeros(V, D, rng):
    """Fills u_table with the integer 0."""
    return rng.uniform(-1 / D, 1 / D, (V, D)), np.full((V, D), 0)


def wrong_same_row_for_all(V, D, rng):
    """Draws one vector, and gives it to every word."""
    return np.zeros((V, D)) + rng.uniform(-1 / D, 1 / D, D), np.zeros((V, D))


def wrong_global_generator(V, D, rng):
    """Draws from np.random and not from rng."""
    return np.random.uniform(-1 / D, 1 / D, (V, D)), np.zeros((V, D))


def wrong_own_seeded_generator(V, D, rng):
    """Makes a generator with a fixed seed at every call."""
    return np.random.default_rng(0).uniform(-1 / D, 1 / D, (V, D)), np.zeros((V, D))
