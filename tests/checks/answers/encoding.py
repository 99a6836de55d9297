"""Right and wrong answers to step 3: the ids of a text's words."""

import numpy as np

from book.lib.text import tokenize


def right_order_of_appearance(text, index):
    ids = []
    for word in tokenize(text):
        if word in index and index[word] not in ids:
            ids.append(index[word])
    return ids


def right_walks_the_index(text, index):
    words = set(tokenize(text))
    return [i for word, i in index.items() if word in words]


def right_intersection_descending(text, index):
    return sorted((index[w] for w in index.keys() & tokenize(text)), reverse=True)


def right_numpy_unique(text, index):
    ids = np.unique([index.get(word, 0) for word in tokenize(text)])
    return ids[ids > 0].tolist()


def wrong_keeps_repeats(text, index):
    """Gives an id each time that its word occurs."""
    return [index[word] for word in tokenize(text) if word in index]


def wrong_unknown_becomes_padding(text, index):
    """Gives unknown words the id 0 instead of leaving them out."""
    return list({index.get(word, 0) for word in tokenize(text)})


def wrong_fails_on_unknown(text, index):
    """Looks up words that the index lacks."""
    return list({index[word] for word in tokenize(text)})


def wrong_splits_on_spaces(text, index):
    """Loses the words that have punctuation attached."""
    return list({index[word] for word in text.lower().split() if word in index})


def wrong_returns_a_set(text, index):
    """Returns a set instead of a list."""
    return {index[word] for word in tokenize(text) if word in index}


def wrong_returns_words(text, index):
    """Returns the words instead of their ids."""
    return list({word for word in tokenize(text) if word in index})


def wrong_adds_one(text, index):
    """Makes room for the padding a second time."""
    return list({index[word] + 1 for word in tokenize(text) if word in index})


def wrong_pads_empty_text(text, index):
    """Returns [PAD] for a text with no known word."""
    return list({index[word] for word in tokenize(text) if word in index}) or [0]


def wrong_grows_the_index(text, index):
    """Adds unknown words to the index."""
    return list({index.setdefault(word, len(index) + 1) for word in tokenize(text)})


def wrong_drops_repeated_words(text, index):
    """Reads "each id once" as "only the words that occur once"."""
    words = tokenize(text)
    return [index[word] for word in words if word in index and words.count(word) == 1]
