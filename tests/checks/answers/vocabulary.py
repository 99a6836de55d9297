"""Right and wrong answers to step 3: the index from word to id."""

from collections import Counter

from sklearn.feature_extraction.text import CountVectorizer

from book.lib.text import tokenize
from book.lib.vocabulary import Vocabulary


def _counts(posts, words_of=tokenize):
    return Counter(word for post in posts for word in words_of(post.text))


def _common(counts, min_count):
    return [word for word, count in counts.items() if count >= min_count]


def _number(words):
    return {word: i for i, word in enumerate(words, start=1)}


def right_alphabetical(train, validation, test, min_count):
    return _number(sorted(_common(_counts(train), min_count)))


def right_numbers_while_counting(train, validation, test, min_count):
    counts, index = {}, {}
    for text, _ in train:
        for word in tokenize(text):
            counts[word] = counts.get(word, 0) + 1
            if counts[word] >= min_count and word not in index:
                index[word] = len(index) + 1
    return index


def right_shifts_vocabulary_index(train, validation, test, min_count):
    vocabulary = Vocabulary((tokenize(post.text) for post in train), min_count)
    return {word: i + 1 for word, i in vocabulary.index.items()}


def right_scikit_learn(train, validation, test, min_count):
    vectorizer = CountVectorizer(analyzer=tokenize)
    totals = vectorizer.fit_transform([post.text for post in train]).sum(axis=0).A1
    return _number(vectorizer.get_feature_names_out()[totals >= min_count])


def wrong_reads_all_three(train, validation, test, min_count):
    """Counts the validation and test posts too."""
    return _number(_common(_counts([*train, *validation, *test]), min_count))


def wrong_reads_validation(train, validation, test, min_count):
    """Leaves out the test posts, but counts the validation posts."""
    return _number(_common(_counts([*train, *validation]), min_count))


def wrong_ids_from_zero(train, validation, test, min_count):
    """Gives a word the id of the padding."""
    return Vocabulary([tokenize(post.text) for post in train], min_count).index


def wrong_more_than_min_count(train, validation, test, min_count):
    """Uses > where "at least" needs >=."""
    return _number(w for w, count in _counts(train).items() if count > min_count)


def wrong_ignores_min_count(train, validation, test, min_count):
    """Keeps every word."""
    return _number(_counts(train))


def wrong_fixed_min_count(train, validation, test, min_count):
    """Hard-codes a minimum count of 3."""
    return _number(_common(_counts(train), 3))


def wrong_counts_posts_not_occurrences(train, validation, test, min_count):
    """Counts a word once in each post, as encode does."""
    counts = _counts(train, lambda text: set(tokenize(text)))
    return _number(_common(counts, min_count))


def wrong_splits_on_spaces(train, validation, test, min_count):
    """Leaves the punctuation attached to the words."""
    counts = _counts(train, lambda text: text.lower().split())
    return _number(_common(counts, min_count))


def wrong_numbers_before_filtering(train, validation, test, min_count):
    """Drops rare words after numbering, which leaves gaps in the ids."""
    counts = _counts(train)
    return {w: i for w, i in _number(counts).items() if counts[w] >= min_count}


def wrong_id_to_word(train, validation, test, min_count):
    """Maps ids to words."""
    return dict(enumerate(_common(_counts(train), min_count), start=1))
