import math

import numpy as np
import torch
from scipy.spatial.distance import cdist
from sklearn.metrics.pairwise import cosine_similarity


def _unit(vectors):
    return vectors.vectors / np.linalg.norm(vectors.vectors, axis=1, keepdims=True)


def _target(vectors, table, a, b, c):
    va, vb, vc = (table[vectors.key_to_index[w]] for w in (a, b, c))
    return vb - va + vc


def _best(vectors, scores, left_out):
    ranked = (vectors.index_to_key[i] for i in np.argsort(-scores))
    return next(word for word in ranked if word not in left_out)


def right_loops(vectors, a, b, c):
    unit = {}
    for word, row in zip(vectors.index_to_key, vectors.vectors.tolist()):
        length = math.hypot(*row)
        unit[word] = [x / length for x in row]
    target = [y - x + z for x, y, z in zip(unit[a], unit[b], unit[c])]
    others = (word for word in unit if word not in {a, b, c})
    return max(others, key=lambda w: sum(p * q for p, q in zip(unit[w], target)))


def right_three_cosines(vectors, a, b, c):
    ids = [vectors.key_to_index[w] for w in (a, b, c)]
    scores = cosine_similarity(vectors.vectors, vectors.vectors[ids]) @ [-1, 1, 1]
    scores[ids] = -np.inf
    return vectors.index_to_key[scores.argmax()]


def right_distance_on_the_sphere(vectors, a, b, c):
    unit = _unit(vectors)
    distances = cdist([_target(vectors, unit, a, b, c)], unit)[0]
    return _best(vectors, -distances, {a, b, c})


def right_torch_top_four(vectors, a, b, c):
    unit = torch.nn.functional.normalize(torch.tensor(vectors.vectors), dim=1)
    top = (unit @ _target(vectors, unit, a, b, c)).topk(4).indices.tolist()
    words = (vectors.index_to_key[i] for i in top)
    return next(word for word in words if word not in (a, b, c))


def wrong_keeps_question_words(vectors, a, b, c):
    """Lets the question's own words be the answer."""
    unit = _unit(vectors)
    return _best(vectors, unit @ _target(vectors, unit, a, b, c), set())


def wrong_leaves_out_only_c(vectors, a, b, c):
    """Leaves out c, but lets a or b be the answer."""
    unit = _unit(vectors)
    return _best(vectors, unit @ _target(vectors, unit, a, b, c), {c})


def wrong_step_reversed(vectors, a, b, c):
    """Computes a - b + c."""
    unit = _unit(vectors)
    return _best(vectors, unit @ _target(vectors, unit, b, a, c), {a, b, c})


def wrong_unscaled_question(vectors, a, b, c):
    """Adds the three raw vectors, where gensim first scales them to length 1."""
    target = _target(vectors, vectors.vectors, a, b, c)
    return _best(vectors, _unit(vectors) @ target, {a, b, c})


def wrong_dot_product(vectors, a, b, c):
    """Ranks the candidates by dot product instead of cosine."""
    target = _target(vectors, _unit(vectors), a, b, c)
    return _best(vectors, vectors.vectors @ target, {a, b, c})


def wrong_always_second_best(vectors, a, b, c):
    """Assumes that exactly one question word ranks above the answer."""
    unit = _unit(vectors)
    scores = unit @ _target(vectors, unit, a, b, c)
    return vectors.index_to_key[np.argsort(scores)[-2]]


def wrong_returns_the_id(vectors, a, b, c):
    """Returns the word's id instead of the word."""
    return vectors.key_to_index[right_three_cosines(vectors, a, b, c)]
