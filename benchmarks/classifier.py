"""The classifier's accuracy, against untuned SVMs on TF-IDF.

    python benchmarks/classifier.py

It needs the data folder's `labelled` tables. A few-label row trains on the first 5
texts of each label.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from book.lib import load_vectors
from book.lib.classify import train_classifier
from book.lib.downloads import data_folder
from book.lib.io.tables import read_columns
from book.lib.newsgroups import load_newsgroups, strip
from book.lib.text import tokenize
from book.lib.vectors import unit_rows

Rows = list[tuple[str, str]]  # texts and labels


def first_five(rows: Rows) -> Rows:
    """The first 5 rows of each label."""
    seen, kept = Counter[str](), []
    for text, label in rows:
        seen[label] += 1
        kept += [(text, label)] * (seen[label] <= 5)
    return kept


def sets() -> Iterator[tuple[str, Rows, Rows]]:
    """Each set's name, training rows and test rows."""
    whole = load_newsgroups()
    for name, data in {"whole": whole, "stripped": strip(whole)}.items():
        train, test = (
            [(t, data.groups[n]) for t, n in part] for part in (data.known, data.test)
        )
        yield f"20 Newsgroups, {name}", train, test
    for name in "banking77", "uci", "waimai":
        paths = (data_folder() / f"labelled/{name}-{p}.csv" for p in ("train", "test"))
        train, test = (
            [(t, n) for t, n in read_columns(p, ["text", "label"])] for p in paths
        )
        yield name, train, test


def best_svm(train: Rows, test: Rows) -> float:
    """The best of SVMs on words and, for short texts, on pairs or on characters."""
    is_chinese = np.mean([not text.isascii() for text, _ in train]) > 0.5
    words: dict = {"tokenizer": tokenize, "token_pattern": None}
    characters = {"analyzer": "char", "ngram_range": (1, 3) if is_chinese else (2, 5)}
    is_short = np.mean([len(text) for text, _ in train]) < 300
    scores = []
    for features in [
        words,
        *[words | {"ngram_range": (1, 2)}, characters] * int(is_short),
    ]:
        tfidf = TfidfVectorizer(sublinear_tf=True, **features)
        svm = make_pipeline(tfidf, LinearSVC(random_state=0)).fit(*zip(*train))
        scores.append(svm.score(*zip(*test)))
    return 100 * max(scores)


def mean_vectors(train: Rows, test: Rows) -> float:
    """An SVM on the mean of the book's English word vectors, as in section 7.4."""
    words = load_vectors("en")

    def means(rows: Rows) -> tuple[np.ndarray, list[str]]:
        ids = ([words.get_index(w) for w in tokenize(t) if w in words] for t, _ in rows)
        sums = [words.vectors[each].sum(axis=0) for each in ids]
        return unit_rows(np.array(sums)), [label for _, label in rows]

    return 100 * LinearSVC(random_state=0).fit(*means(train)).score(*means(test))


def ours(train: Rows, test: Rows) -> tuple[float, float]:
    """The accuracy and the mean probability."""
    labels = sorted({label for _, label in train})
    classifier = train_classifier([(t, labels.index(n)) for t, n in train], labels)
    answers = classifier.predict(text for text, _ in test)
    right = [answer.label == label for answer, (_, label) in zip(answers, test)]
    return 100 * np.mean(right), 100 * np.mean([a.probability for a in answers])


if __name__ == "__main__":
    print("| Set | Best SVM | Ours | Mean probability |")
    for name, train, test in sets():
        for part, rows in {"": train, ", 5 a label": first_five(train)}.items():
            scores = best_svm(rows, test), *ours(rows, test)
            print(f"| {name}{part} |", *(f"{s:.1f} |" for s in scores), flush=True)
        if name == "banking77":
            print(f"| the same, mean word vector | {mean_vectors(rows, test):.1f} |")
