import numpy as np


def _index(words):
    return {word: i for i, word in enumerate(words)}


def right_list_search(documents, words):
    return [
        np.array([words.index(t) for t in d if t in words]).astype(int)
        for d in documents
    ]


def right_fromiter_int32(documents, words):
    index = dict(zip(words, range(len(words))))
    return [
        np.fromiter(map(index.get, filter(index.__contains__, d)), np.int32)
        for d in documents
    ]


def right_mark_then_mask(documents, words):
    index, texts = _index(words), []
    for document in documents:
        ids = np.full(len(document), -1)
        for place, token in enumerate(document):
            ids[place] = index.get(token, -1)
        texts.append(ids[ids >= 0])
    return texts


def right_one_array_split(documents, words):
    index, ids, ends = _index(words), [], []
    for document in documents:
        ids += [index[t] for t in document if t in index]
        ends.append(len(ids))
    return np.split(np.array(ids, dtype=np.uint32), ends)[:-1]


def wrong_floats_when_empty(documents, words):
    """Gives no dtype, so an empty array holds floats."""
    index = _index(words)
    return [np.array([index[t] for t in d if t in index]) for d in documents]


def wrong_loses_id_zero(documents, words):
    """Tests the id for truth, which drops the word with id 0."""
    index = _index(words)
    return [np.array([index[t] for t in d if index.get(t)], int) for d in documents]


def wrong_unknown_is_zero(documents, words):
    """Gives an unknown token the id 0."""
    index = _index(words)
    return [np.array([index.get(t, 0) for t in d], int) for d in documents]


def wrong_unknown_is_minus_one(documents, words):
    """Marks an unknown token with -1 and leaves it in."""
    index = _index(words)
    return [np.array([index.get(t, -1) for t in d], int) for d in documents]


def wrong_drops_empty_documents(documents, words):
    """Leaves out a document that has no known token."""
    index = _index(words)
    texts = [[index[t] for t in d if t in index] for d in documents]
    return [np.array(ids) for ids in texts if ids]


def wrong_ids_from_one(documents, words):
    """Numbers the words from 1."""
    index = {word: i for i, word in enumerate(words, 1)}
    return [np.array([index[t] for t in d if t in index], int) for d in documents]


def wrong_list_not_reset(documents, words):
    """Keeps one list for all documents, so each text begins with the earlier ones."""
    index, ids, texts = _index(words), [], []
    for document in documents:
        ids += [index[t] for t in document if t in index]
        texts.append(np.array(ids, int))
    return texts


def wrong_alphabetical_ids(documents, words):
    """Numbers the words in alphabetical order."""
    index = _index(sorted(words))
    return [np.array([index[t] for t in d if t in index], int) for d in documents]


def wrong_loops_over_words(documents, words):
    """Lists the words that a document holds, and not its tokens."""
    return [
        np.array([i for i, w in enumerate(words) if w in d], int) for d in documents
    ]


def wrong_lists(documents, words):
    """Returns lists and not arrays."""
    index = _index(words)
    return [[index[t] for t in d if t in index] for d in documents]


def wrong_one_long_array(documents, words):
    """Joins all the documents in one array."""
    index = _index(words)
    return np.array([index[t] for d in documents for t in d if t in index], int)
