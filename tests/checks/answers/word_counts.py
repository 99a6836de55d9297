from collections import Counter

import numpy as np


def _tally(documents):
    return Counter(token for document in documents for token in document)


def _split(pairs):
    return [w for w, _ in pairs], np.array([n for _, n in pairs], dtype=int)


def right_dict_and_alphabetical_ties(documents, min_count):
    seen = {}
    for document in documents:
        for token in document:
            seen[token] = seen.get(token, 0) + 1
    words = sorted(
        (w for w in seen if seen[w] >= min_count), key=lambda w: (-seen[w], w)
    )
    return words, np.array([seen[w] for w in words])


def right_unique(documents, min_count):
    tokens = [token for document in documents for token in document]
    words, counts = np.unique(tokens, return_counts=True)
    order = np.argsort(counts)[::-1]
    order = order[counts[order] >= min_count]
    return list(words[order]), counts[order]


def right_sum_of_counters(documents, min_count):
    total = sum(map(Counter, documents), Counter())
    pairs = sorted(((n, w) for w, n in total.items() if n >= min_count), reverse=True)
    return [w for _, w in pairs], np.array([n for n, _ in pairs], dtype=np.int32)


def right_float_counts(documents, min_count):
    tokens = sum(documents, [])
    words = [w for w in set(tokens) if tokens.count(w) >= min_count]
    words.sort(key=tokens.count, reverse=True)
    counts = np.zeros(len(words))
    for i, word in enumerate(words):
        counts[i] = tokens.count(word)
    return words, counts


def wrong_more_than(documents, min_count):
    """Drops the words that occur exactly min_count times."""
    return _split([p for p in _tally(documents).most_common() if p[1] > min_count])


def wrong_keeps_rare_words(documents, min_count):
    """Ignores min_count."""
    return _split(_tally(documents).most_common())


def wrong_unsorted(documents, min_count):
    """Leaves the words in the order in which they first occur."""
    return _split([p for p in _tally(documents).items() if p[1] >= min_count])


def wrong_rarest_first(documents, min_count):
    """Sorts from the lowest count to the highest."""
    pairs = sorted(_tally(documents).items(), key=lambda p: p[1])
    return _split([p for p in pairs if p[1] >= min_count])


def wrong_counts_documents(documents, min_count):
    """Counts a word once for each document that holds it."""
    seen = _tally(set(document) for document in documents)
    return _split([p for p in seen.most_common() if p[1] >= min_count])


def wrong_limit_in_each_document(documents, min_count):
    """Applies min_count to each document before adding up."""
    seen = Counter()
    for document in documents:
        seen.update({w: n for w, n in Counter(document).items() if n >= min_count})
    return _split(seen.most_common())


def wrong_overwrites_counts(documents, min_count):
    """Updates a plain dict, so a later document's count replaces an earlier one."""
    seen = {}
    for document in documents:
        seen.update(Counter(document))
    return _split([p for p in Counter(seen).most_common() if p[1] >= min_count])


def wrong_counts_not_cut(documents, min_count):
    """Drops the rare words from words but not from counts."""
    pairs = _tally(documents).most_common()
    return [w for w, n in pairs if n >= min_count], np.array([n for _, n in pairs])


def wrong_counts_in_old_order(documents, min_count):
    """Sorts the words and leaves the counts in the order of first occurrence."""
    seen = {w: n for w, n in _tally(documents).items() if n >= min_count}
    return sorted(seen, key=seen.get, reverse=True), np.array(list(seen.values()))


def wrong_counts_as_list(documents, min_count):
    """Returns the counts as a list."""
    pairs = [p for p in _tally(documents).most_common() if p[1] >= min_count]
    return [w for w, _ in pairs], [n for _, n in pairs]


def wrong_words_as_array(documents, min_count):
    """Returns the words as a numpy array, which has no method index."""
    words, counts = _split(_tally(documents).most_common())
    return np.array(words)[counts >= min_count], counts[counts >= min_count]


def wrong_fixed_limit(documents, min_count):
    """Uses the example's 2 in place of min_count."""
    return _split([p for p in _tally(documents).most_common() if p[1] >= 2])
