import numpy as np


def _keep_chances(counts, t):
    ratio = t * counts.sum() / counts
    return np.minimum(1, np.sqrt(ratio) + ratio)


def _thin_out(ids, keep, rng):
    return ids[rng.random(len(ids)) < keep[ids]]


def _make_pairs(ids, m):
    left = [ids[:-d] for d in range(1, m + 1)]
    right = [ids[d:] for d in range(1, m + 1)]
    return np.concatenate(left + right), np.concatenate(right + left)


def _draw_negatives(counts, B, k, rng):
    return rng.choice(len(counts), (B, k), p=counts**0.75 / np.sum(counts**0.75))


def _thinned(texts, counts, t, rng):
    keep = _keep_chances(counts, t)
    return [_thin_out(ids, keep, rng) for ids in texts]


def _pairs(texts, m):
    """One row for each pair."""
    return np.vstack([np.column_stack(_make_pairs(ids, m)) for ids in texts])


def _shuffled(texts, counts, t, m, rng):
    return rng.permutation(_pairs(_thinned(texts, counts, t, rng), m))


def _cut(pairs, B):
    return [pairs[start : start + B] for start in range(0, len(pairs), B)]


def _losses(step, v_table, u_table, batches, counts, k, lr, rng):
    losses = []
    for batch in batches:
        negatives = _draw_negatives(counts, len(batch), k, rng)
        losses.append(step(v_table, u_table, batch[:, 0], batch[:, 1], negatives, lr))
    return losses


def right_list_of_tuples(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    pairs = []
    for ids in _thinned(texts, counts, t, rng):
        pairs.extend(zip(*_make_pairs(ids, m)))
    rng.shuffle(pairs)
    total = steps = 0
    while pairs:
        centres, contexts = map(np.array, zip(*pairs[:B]))
        negatives = _draw_negatives(counts, len(centres), k, rng)
        total += step(v_table, u_table, centres, contexts, negatives, lr=lr)
        pairs, steps = pairs[B:], steps + 1
    return total / steps


def right_all_negatives_first(
    step, v_table, u_table, texts, counts, rng, t, m, k, B, lr
):
    pairs = _pairs(_thinned(texts, counts, t, rng), m)
    rows = np.hstack([pairs, _draw_negatives(counts, len(pairs), k, rng)])
    rng.shuffle(rows)
    batches = np.split(rows, range(B, len(rows), B))
    return np.mean(
        [step(v_table, u_table, b[:, 0], b[:, 1], b[:, 2:], lr) for b in batches]
    )


def right_random_keys_and_names(
    step, v_table, u_table, texts, counts, rng, t, m, k, B, lr
):
    pairs = _pairs(_thinned(texts[::-1], counts, t, rng), m)
    losses = [
        step(
            v_table=v_table,
            u_table=u_table,
            centres=pairs[chosen, 0],
            contexts=pairs[chosen, 1],
            negatives=_draw_negatives(counts, len(chosen), k, rng),
            lr=lr,
        )
        for chosen in _cut(np.argsort(rng.random(len(pairs))), B)
    ]
    return sum(losses) / len(losses)


def right_deals_out_batches(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    pairs = _pairs(_thinned(texts, counts, t, rng), m).astype(np.int32)
    batch_of = rng.permutation(len(pairs)) // B
    batches = [rng.permutation(pairs[batch_of == i]) for i in np.unique(batch_of)]
    return float(np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng)))


def wrong_no_thinning(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Makes the pairs from the whole texts."""
    batches = _cut(rng.permutation(_pairs(texts, m)), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_no_shuffle(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Takes the pairs in the order in which they were made."""
    pairs = _pairs(_thinned(texts, counts, t, rng), m)
    batches = _cut(pairs, B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_shuffles_each_text(
    step, v_table, u_table, texts, counts, rng, t, m, k, B, lr
):
    """Shuffles the pairs only within each text."""
    pairs = np.vstack([_shuffled([ids], counts, t, m, rng) for ids in texts])
    batches = _cut(pairs, B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_shuffles_whole_batches(
    step, v_table, u_table, texts, counts, rng, t, m, k, B, lr
):
    """Cuts the batches first, and shuffles only their order."""
    pairs = _pairs(_thinned(texts, counts, t, rng), m)
    *batches, last = _cut(pairs, B)
    rng.shuffle(batches)
    batches.append(last)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_shuffles_apart(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Shuffles the centres and the contexts separately."""
    pairs = _pairs(_thinned(texts, counts, t, rng), m)
    batches = _cut(rng.permuted(pairs, axis=0), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_joins_the_texts(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Lets pairs reach from one text into the next."""
    batches = _cut(_shuffled([np.concatenate(texts)], counts, t, m, rng), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_drops_last_batch(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Leaves out the pairs that do not fill a batch."""
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    batches = [batch for batch in batches if len(batch) == B]
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_empty_last_batch(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Takes a step on no pairs when B divides their number."""
    pairs = _shuffled(texts, counts, t, m, rng)
    batches = [pairs[i * B : (i + 1) * B] for i in range(len(pairs) // B + 1)]
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_even_batches(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Uses array_split, which makes the batches smaller than B."""
    pairs = _shuffled(texts, counts, t, m, rng)
    batches = np.array_split(pairs, -(-len(pairs) // B))
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_with_replacement(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Samples the pairs, so that some come twice and others never."""
    pairs = _pairs(_thinned(texts, counts, t, rng), m)
    batches = _cut(rng.choice(pairs, len(pairs)), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_same_negatives(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Draws negatives once, and uses them for every batch."""
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    negatives = _draw_negatives(counts, B, k, rng)
    return np.mean(
        [step(v_table, u_table, *b.T, negatives[: len(b)], lr) for b in batches]
    )


def wrong_negatives_for_full_batch(
    step, v_table, u_table, texts, counts, rng, t, m, k, B, lr
):
    """Draws B rows of negatives for the smaller last batch too."""
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    return np.mean(
        [
            step(v_table, u_table, *b.T, _draw_negatives(counts, B, k, rng), lr)
            for b in batches
        ]
    )


def wrong_noise_from_keep(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Draws the negatives from the chances of staying and not from the counts."""
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    counts = _keep_chances(counts, t)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_power_twice(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Raises the counts to 3/4 before draw_negatives does so again."""
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    counts = counts**0.75
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_thins_after_pairing(
    step, v_table, u_table, texts, counts, rng, t, m, k, B, lr
):
    """Makes the pairs first, and then drops those with a dropped word."""
    pairs = _pairs(texts, m)
    stays = rng.random(pairs.shape) < _keep_chances(counts, t)[pairs]
    batches = _cut(rng.permutation(pairs[stays.all(axis=1)]), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_overwrites_texts(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Stores the thinned texts in the list that it was given."""
    texts[:] = _thinned(texts, counts, t, rng)
    batches = _cut(rng.permutation(_pairs(texts, m)), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_global_shuffle(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Shuffles with np.random and not with rng."""
    pairs = _pairs(_thinned(texts, counts, t, rng), m)
    batches = _cut(np.random.permutation(pairs), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_own_seeded_generator(
    step, v_table, u_table, texts, counts, rng, t, m, k, B, lr
):
    """Makes a generator with a fixed seed, so every epoch is the same."""
    rng = np.random.default_rng(0)
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_last_text_only(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Keeps only the pairs of the last text."""
    batches = _cut(_shuffled(texts[-1:], counts, t, m, rng), B)
    return np.mean(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_sum_of_losses(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Returns the sum of the losses."""
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    return sum(_losses(step, v_table, u_table, batches, counts, k, lr, rng))


def wrong_last_loss(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Returns the loss of the last batch."""
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    return _losses(step, v_table, u_table, batches, counts, k, lr, rng)[-1]


def wrong_weighted_mean(step, v_table, u_table, texts, counts, rng, t, m, k, B, lr):
    """Weights each loss by the size of its batch."""
    batches = _cut(_shuffled(texts, counts, t, m, rng), B)
    losses = _losses(step, v_table, u_table, batches, counts, k, lr, rng)
    return np.average(losses, weights=[len(batch) for batch in batches])
