import numpy as np


def right_loop(ids, keep, rng):
    return np.array([i for i in ids if rng.uniform() < keep[i]], dtype=int)


def right_binomial(ids, keep, rng):
    return np.repeat(ids, rng.binomial(1, keep[ids]))


def right_deletes_the_dropped(ids, keep, rng):
    dropped = rng.random(ids.shape) < 1 - np.take(keep, ids)
    return np.delete(ids, np.flatnonzero(dropped))


def right_draws_only_when_in_doubt(ids, keep, rng):
    kept = []
    for i in ids:
        if keep[i] >= 1 or rng.choice([True, False], p=[keep[i], 1 - keep[i]]):
            kept.append(i)
    return np.array(kept, dtype=np.int32)


def wrong_keeps_the_dropped(ids, keep, rng):
    """Has the comparison the wrong way round."""
    return ids[rng.random(len(ids)) > keep[ids]]


def wrong_one_draw_for_the_text(ids, keep, rng):
    """Compares every token with the same random number."""
    return ids[rng.random() < keep[ids]]


def wrong_one_draw_for_each_word(ids, keep, rng):
    """Keeps or drops all of a word's occurrences together."""
    return ids[(rng.random(len(keep)) < keep)[ids]]


def wrong_global_generator(ids, keep, rng):
    """Draws from np.random and not from rng."""
    return ids[np.random.random(len(ids)) < keep[ids]]


def wrong_own_seeded_generator(ids, keep, rng):
    """Makes a generator with a fixed seed at every call."""
    rng = np.random.default_rng(0)
    return ids[rng.random(len(ids)) < keep[ids]]


def wrong_floats_when_empty(ids, keep, rng):
    """Gives no dtype, so an empty result holds floats."""
    return np.array([i for i in ids if rng.random() < keep[i]])


def wrong_floats_when_all_dropped(ids, keep, rng):
    """Handles an empty text, but returns floats if no token stays."""
    if len(ids) == 0:
        return np.array([], dtype=int)
    return np.array([i for i in ids if rng.random() < keep[i]])


def wrong_positions(ids, keep, rng):
    """Returns the positions that stay and not their ids."""
    return np.where(rng.random(len(ids)) < keep[ids])[0]


def wrong_mask(ids, keep, rng):
    """Returns the array of True and False."""
    return rng.random(len(ids)) < keep[ids]


def wrong_normal_numbers(ids, keep, rng):
    """Draws from the normal distribution."""
    return ids[rng.normal(size=len(ids)) < keep[ids]]


def wrong_multiplies_by_mask(ids, keep, rng):
    """Turns a dropped token into id 0."""
    return ids * (rng.random(len(ids)) < keep[ids])


def wrong_drops_by_value(ids, keep, rng):
    """Uses list.remove, which takes out a word's first occurrence and not this one."""
    kept = list(ids)
    for i in ids:
        if rng.random() >= keep[i]:
            kept.remove(i)
    return np.array(kept, dtype=int)


def wrong_marks_the_input(ids, keep, rng):
    """Writes -1 over the dropped tokens of the array that it was given."""
    ids[rng.random(len(ids)) >= keep[ids]] = -1
    return ids[ids >= 0]
