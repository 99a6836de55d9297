import numpy as np
import torch


def right_loops(ids, dA1, V):
    table = [[0.0] * len(dA1[0]) for _ in range(V)]
    for i, row in zip(ids, dA1):
        for d, value in enumerate(row):
            table[i][d] += value
    return table


def right_bincount_by_column(ids, dA1, V):
    return np.column_stack([np.bincount(ids, column, V) for column in dA1.T])


def right_sum_for_each_word(ids, dA1, V):
    return [dA1[np.asarray(ids) == word].sum(axis=0) for word in range(V)]


def right_torch_float32(ids, dA1, V):
    rows = torch.tensor(dA1, dtype=torch.float32)
    return torch.zeros(V, rows.shape[1]).index_add_(0, torch.tensor(ids), rows)


def wrong_fancy_index(ids, dA1, V):
    """Adds through an index array, which keeps one row of a repeated word."""
    table = np.zeros((V, dA1.shape[1]))
    table[ids] += dA1
    return table


def wrong_averages_repeats(ids, dA1, V):
    """Averages a repeated word's rows instead of summing them."""
    counts = np.maximum(np.bincount(ids, minlength=V), 1)
    return right_bincount_by_column(ids, dA1, V) / counts[:, None]


def wrong_divides_by_batch(ids, dA1, V):
    """Divides by the batch size a second time."""
    return right_bincount_by_column(ids, dA1, V) / len(ids)


def wrong_ignores_v(ids, dA1, V):
    """Ends the table at the largest id in the batch."""
    return right_bincount_by_column(ids, dA1, max(ids) + 1)


def wrong_integer_table(ids, dA1, V):
    """Adds into a table of integers, which cuts off the fractions."""
    table = np.full((V, dA1.shape[1]), 0)
    for i, row in zip(ids, dA1):
        table[i] = table[i] + row
    return table


def wrong_rows_by_id(ids, dA1, V):
    """Indexes dA1 by the word's id instead of its place in the batch."""
    table = np.zeros((V, dA1.shape[1]))
    for i in ids:
        table[i] += dA1[i]
    return table


def wrong_shared_rows(ids, dA1, V):
    """Builds the table with list multiplication, so all rows are one array."""
    table = [np.zeros(dA1.shape[1])] * V
    for i, row in zip(ids, dA1):
        table[i] += row
    return table
