import numpy as np


def _sigmoid(x):
    return 1 / (1 + np.exp(-x))


def _add_rows(table, ids, changes):
    np.add.at(table, ids, changes)


def _forward(v_table, u_table, centres, contexts, negatives):
    """The candidates, their vectors, the centres' vectors, g, and each pair's J."""
    ids = np.column_stack([contexts, negatives])
    u, v = u_table[ids], v_table[centres]
    p = _sigmoid(np.einsum("bwd,bd->bw", u, v))
    losses = -np.log(p[:, 0]) - np.log(1 - p[:, 1:]).sum(axis=1)
    p[:, 0] -= 1
    return ids, u, v, p, losses


def _for_v(g, u):
    return np.einsum("bw,bwd->bd", g, u)


def _for_u(g, v):
    return np.einsum("bw,bd->bwd", g, v)


def _step(v_table, u_table, centres, contexts, negatives, lr):
    """Take the step, and return each pair's J."""
    ids, u, v, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    _add_rows(v_table, centres, -lr * _for_v(g, u))
    _add_rows(u_table, ids, -lr * _for_u(g, v))
    return losses


def right_loops_over_copies(v_table, u_table, centres, contexts, negatives, lr):
    old_v, old_u, total = v_table.copy(), u_table.copy(), 0
    for c, context, row in zip(centres, contexts, negatives):
        for w, y in [(context, 1)] + [(n, 0) for n in row]:
            p = _sigmoid(old_u[w] @ old_v[c])
            total -= np.log(p if y else 1 - p)
            u_table[w] -= lr * (p - y) * old_v[c]
            v_table[c] -= lr * (p - y) * old_u[w]
    return total / len(centres)


def right_apart_with_guarded_logs(v_table, u_table, centres, contexts, negatives, lr):
    v, real, false = v_table[centres], u_table[contexts], u_table[negatives]
    p = _sigmoid((real * v).sum(axis=1, keepdims=True))
    q = _sigmoid(false @ v[:, :, None])
    np.subtract.at(v_table, centres, lr * ((p - 1) * real + (q * false).sum(axis=1)))
    np.subtract.at(u_table, contexts, lr * (p - 1) * v)
    np.subtract.at(u_table, negatives, lr * q * v[:, None])
    return -(np.log(p + 1e-7).sum() + np.log(1 - q + 1e-7).sum()) / len(v)


def right_word_by_word_matrix(v_table, u_table, centres, contexts, negatives, lr):
    scores = v_table @ u_table.T
    real, false = np.zeros_like(scores), np.zeros_like(scores)
    np.add.at(real, (centres, contexts), 1)
    np.add.at(false, (centres[:, None], negatives), 1)
    g = (real + false) * _sigmoid(scores) - real
    v_table[:], u_table[:] = v_table - lr * g @ u_table, u_table - lr * g.T @ v_table
    losses = real * np.logaddexp(0, -scores) + false * np.logaddexp(0, scores)
    return float(losses.sum() / len(centres))


def right_signs_and_one_hot(v_table, u_table, centres, contexts, negatives, lr):
    ids = np.hstack([negatives, contexts[:, None]])
    sign = np.append(-np.ones(negatives.shape[1]), 1)
    u, v = u_table[ids], v_table[centres]
    right = (1 + np.tanh(sign * (u * v[:, None]).sum(axis=2) / 2)) / 2
    pull = lr * sign * (1 - right)
    one_hot = np.eye(len(v_table))
    v_table += one_hot[centres].T @ (pull[:, :, None] * u).sum(axis=1)
    u_table += (one_hot[ids] * pull[:, :, None]).sum(axis=1).T @ v
    return -np.log(right).sum(axis=1).mean()


def wrong_repeats_lost(v_table, u_table, centres, contexts, negatives, lr):
    """Uses -= on both tables, which keeps one change for each row."""
    ids, u, v, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    v_table[centres] -= lr * _for_v(g, u)
    u_table[ids] -= lr * _for_u(g, v)
    return losses.mean()


def wrong_repeated_centres_lost(v_table, u_table, centres, contexts, negatives, lr):
    """Uses -= on v_table only."""
    ids, u, v, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    v_table[centres] -= lr * _for_v(g, u)
    _add_rows(u_table, ids, -lr * _for_u(g, v))
    return losses.mean()


def wrong_repeats_within_a_pair_lost(
    v_table, u_table, centres, contexts, negatives, lr
):
    """Loops over the pairs, but uses -= on each pair's candidates."""
    ids, u, v, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    for b, centre in enumerate(centres):
        v_table[centre] -= lr * g[b] @ u[b]
        u_table[ids[b]] -= lr * np.outer(g[b], v[b])
    return losses.mean()


def wrong_uphill(v_table, u_table, centres, contexts, negatives, lr):
    """Adds the gradients."""
    return _step(v_table, u_table, centres, contexts, negatives, -lr).mean()


def wrong_divides_by_batch(v_table, u_table, centres, contexts, negatives, lr):
    """Divides the gradients by B."""
    return _step(
        v_table, u_table, centres, contexts, negatives, lr / len(centres)
    ).mean()


def wrong_no_learning_rate(v_table, u_table, centres, contexts, negatives, lr):
    """Subtracts the whole gradient."""
    return _step(v_table, u_table, centres, contexts, negatives, 1).mean()


def wrong_new_u_for_v(v_table, u_table, centres, contexts, negatives, lr):
    """Finds the centres' gradients from output vectors that have already moved."""
    ids, _, v, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    _add_rows(u_table, ids, -lr * _for_u(g, v))
    _add_rows(v_table, centres, -lr * _for_v(g, u_table[ids]))
    return losses.mean()


def wrong_new_v_for_u(v_table, u_table, centres, contexts, negatives, lr):
    """Finds the candidates' gradients from input vectors that have already moved."""
    ids, u, _, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    _add_rows(v_table, centres, -lr * _for_v(g, u))
    _add_rows(u_table, ids, -lr * _for_u(g, v_table[centres]))
    return losses.mean()


def wrong_pair_after_pair(v_table, u_table, centres, contexts, negatives, lr):
    """Takes each pair's step before it looks at the next pair."""
    pairs = zip(centres[:, None], contexts[:, None], negatives[:, None])
    return np.mean([_step(v_table, u_table, *pair, lr) for pair in pairs])


def wrong_not_in_place(v_table, u_table, centres, contexts, negatives, lr):
    """Changes copies of the tables."""
    return _step(
        v_table.copy(), u_table.copy(), centres, contexts, negatives, lr
    ).mean()


def wrong_sum_of_losses(v_table, u_table, centres, contexts, negatives, lr):
    """Returns the sum of J."""
    return _step(v_table, u_table, centres, contexts, negatives, lr).sum()


def wrong_mean_over_candidates(v_table, u_table, centres, contexts, negatives, lr):
    """Averages the loss over the candidates as well as the pairs."""
    losses = _step(v_table, u_table, centres, contexts, negatives, lr)
    return losses.mean() / (negatives.shape[1] + 1)


def wrong_loss_after_step(v_table, u_table, centres, contexts, negatives, lr):
    """Finds the loss from the new tables."""
    _step(v_table, u_table, centres, contexts, negatives, lr)
    return _forward(v_table, u_table, centres, contexts, negatives)[-1].mean()


def wrong_skips_clashes(v_table, u_table, centres, contexts, negatives, lr):
    """Takes no step for a negative that equals the context word."""
    ids, u, v, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    g[:, 1:] *= negatives != contexts[:, None]
    _add_rows(v_table, centres, -lr * _for_v(g, u))
    _add_rows(u_table, ids, -lr * _for_u(g, v))
    return losses.mean()


def wrong_labels_by_word(v_table, u_table, centres, contexts, negatives, lr):
    """Gives the label 1 to every candidate that equals the context word."""
    ids, u, v, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    g[:, 1:] -= negatives == contexts[:, None]
    _add_rows(v_table, centres, -lr * _for_v(g, u))
    _add_rows(u_table, ids, -lr * _for_u(g, v))
    return losses.mean()


def wrong_negatives_stay(v_table, u_table, centres, contexts, negatives, lr):
    """Moves the context words' output vectors but not the negatives'."""
    _, u, v, g, losses = _forward(v_table, u_table, centres, contexts, negatives)
    _add_rows(v_table, centres, -lr * _for_v(g, u))
    _add_rows(u_table, contexts, -lr * g[:, :1] * v)
    return losses.mean()
