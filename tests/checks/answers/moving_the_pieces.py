from collections import Counter

import numpy as np


def right_loop(table, rows, change):
    new = table.copy()
    for row in rows:
        new[row] += change
    return new


def right_add_at(table, rows, change):
    new = np.array(table)
    np.add.at(new, rows, change)
    return new


def right_outer_product(table, rows, change):
    return table + np.outer(np.bincount(rows, minlength=len(table)), change)


def right_counter(table, rows, change):
    times = Counter(rows)
    return np.array([row + times[i] * change for i, row in enumerate(table)])


def wrong_repeats_count_once(table, rows, change):
    """Indexes with the list, so a repeated row moves once."""
    new = table.copy()
    new[rows] += change
    return new


def wrong_in_place(table, rows, change):
    """Changes the table that it was given."""
    for row in rows:
        table[row] += change
    return table


def wrong_slice_for_a_copy(table, rows, change):
    """Copies with [:], which copies a list but not an array."""
    new = table[:]
    np.add.at(new, rows, change)
    return new


def wrong_shares_the_change(table, rows, change):
    """Divides the change among the rows."""
    new = table.copy()
    np.add.at(new, rows, change / len(rows))
    return new


def wrong_subtracts(table, rows, change):
    """Subtracts, as in gradient descent."""
    new = table.copy()
    np.subtract.at(new, rows, change)
    return new


def wrong_reads_the_old_table(table, rows, change):
    """Starts from the old row each time."""
    new = table.copy()
    for row in rows:
        new[row] = table[row] + change
    return new


def wrong_only_the_listed_rows(table, rows, change):
    """Returns the moved rows without the rest of the table."""
    return table[rows] + change


def wrong_positions_for_rows(table, rows, change):
    """Uses the positions in the list as row numbers."""
    new = table.copy()
    for i in range(len(rows)):
        new[i] += change
    return new


def wrong_starts_from_zeros(table, rows, change):
    """Returns the changes without the table."""
    new = np.zeros_like(table)
    np.add.at(new, rows, change)
    return new
