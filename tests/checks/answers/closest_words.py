import heapq

import numpy as np


def _unit(table):
    return table / np.linalg.norm(table, axis=1, keepdims=True)


def _cosines(word, words, table):
    return _unit(table) @ _unit(table)[words.index(word)]


def _best(scores, word, words, top):
    return [words[i] for i in np.argsort(-scores) if words[i] != word][:top]


def right_heap(word, words, table, top):
    vectors = dict(zip(words, table))
    a = vectors.pop(word)

    def cosine(other):
        b = vectors[other]
        return a @ b / np.sqrt((a @ a) * (b @ b))

    return heapq.nlargest(top, vectors, key=cosine)


def right_argmax_again_and_again(word, words, table, top):
    place, found = words.index(word), []
    scores = table @ table[place] / np.sqrt((table**2).sum(axis=1))
    for _ in range(top):
        scores[place] = -np.inf
        place = scores.argmax()
        found.append(words[place])
    return found


def right_distance_of_unit_vectors(word, words, table, top):
    place, unit = words.index(word), _unit(table)
    distances = np.linalg.norm(np.delete(unit, place, axis=0) - unit[place], axis=1)
    return list(np.delete(words, place)[distances.argsort()[:top]])


def right_sorted_tuples(word, words, table, top):
    ranked = [w for _, w in sorted(zip(_cosines(word, words, table), words))]
    ranked.remove(word)
    return ranked[::-1][:top]


def wrong_dot_product(word, words, table, top):
    """Ranks by the dot product."""
    return _best(table @ table[words.index(word)], word, words, top)


def wrong_distance(word, words, table, top):
    """Ranks by the distance between the vectors."""
    distances = np.linalg.norm(table - table[words.index(word)], axis=1)
    return _best(-distances, word, words, top)


def wrong_includes_itself(word, words, table, top):
    """Returns the word as its own nearest neighbour."""
    return [words[i] for i in np.argsort(-_cosines(word, words, table))[:top]]


def wrong_one_too_few(word, words, table, top):
    """Takes the top words first, and then removes the word itself."""
    return _best(_cosines(word, words, table), word, words, top - 1)


def wrong_farthest(word, words, table, top):
    """Sorts from the lowest cosine."""
    return _best(-_cosines(word, words, table), word, words, top)


def wrong_nearest_last(word, words, table, top):
    """Returns the right words with the nearest last."""
    return _best(_cosines(word, words, table), word, words, top)[::-1]


def wrong_scales_columns(word, words, table, top):
    """Takes the lengths along axis 0."""
    unit = table / np.linalg.norm(table, axis=0, keepdims=True)
    return _best(unit @ unit[words.index(word)], word, words, top)


def wrong_squared_lengths(word, words, table, top):
    """Forgets the root in the lengths."""
    scores = table @ table[words.index(word)] / (table**2).sum(axis=1)
    return _best(scores, word, words, top)


def wrong_own_cosine_zero(word, words, table, top):
    """Sets the word's own cosine to 0, which still beats the negative ones."""
    cosines = _cosines(word, words, table)
    cosines[words.index(word)] = 0
    return [words[i] for i in np.argsort(-cosines)[:top]]


def wrong_absolute_cosine(word, words, table, top):
    """Counts an opposite vector as near."""
    return _best(abs(_cosines(word, words, table)), word, words, top)


def wrong_scales_in_place(word, words, table, top):
    """Divides the table that it was given by the lengths."""
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    return _best(table @ table[words.index(word)], word, words, top)


def wrong_removes_from_words(word, words, table, top):
    """Removes the word from the list that it was given, which spoils the next call."""
    cosines = np.delete(_cosines(word, words, table), words.index(word))
    words.remove(word)
    return _best(cosines, word, words, top)


def wrong_ids_shifted(word, words, table, top):
    """Deletes the word's cosine, and then looks up positions in the whole list."""
    cosines = np.delete(_cosines(word, words, table), words.index(word))
    return [words[i] for i in np.argsort(-cosines)[:top]]


def wrong_ids(word, words, table, top):
    """Returns ids and not words."""
    return list(np.argsort(-_cosines(word, words, table))[1 : top + 1])
