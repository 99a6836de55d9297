"""The classifier against untuned SVMs on tables, and its cost with many labels.

    python benchmarks/labelled.py FOLDER [--seeds 0 1 2]
    python benchmarks/labelled.py --labels 1000

FOLDER holds NAME-train.csv and NAME-test.csv for each set, with the columns text and
label. With --labels, the texts are made up: 10 for each label, of 60 words each.
"""

import argparse
import resource
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from book.lib.classify import save_classifier, train_classifier
from book.lib.io.tables import read_columns
from book.lib.text import tokenize


def best_svm(train, test):
    """The best test accuracy of SVMs on words, on word pairs too, and on characters."""
    is_chinese = np.mean([not text.isascii() for text, _ in train]) > 0.5
    words = {"tokenizer": tokenize, "token_pattern": None}
    characters = {"analyzer": "char", "ngram_range": (1, 3) if is_chinese else (2, 5)}
    scores = []
    for features in words, words | {"ngram_range": (1, 2)}, characters:
        tfidf = TfidfVectorizer(sublinear_tf=True, **features)
        svm = make_pipeline(tfidf, LinearSVC(random_state=0)).fit(*zip(*train))
        scores.append(svm.score(*zip(*test)))
    return max(scores)


def ours(train, test, seed):
    """Accuracy, mean probability and seconds of training."""
    labels = sorted({label for _, label in train})
    examples = [(text, labels.index(label)) for text, label in train]
    start = time.perf_counter()
    classifier = train_classifier(examples, labels, seed=seed)
    seconds = time.perf_counter() - start
    answers = classifier.predict(text for text, _ in test)
    right = [answer.label == label for answer, (_, label) in zip(answers, test)]
    return (
        100 * np.mean(right),
        100 * np.mean([a.probability for a in answers]),
        seconds,
    )


def tables(folder, seeds):
    print("| Set | Best SVM | Ours | Mean probability | Seconds |")
    for path in sorted(folder.glob("*-train.csv")):
        name = path.name.removesuffix("-train.csv")
        train, test = (
            list(read_columns(folder / f"{name}-{part}.csv", ["text", "label"]))
            for part in ("train", "test")
        )
        accuracy, sureness, seconds = np.array([ours(train, test, s) for s in seeds]).T
        print(
            f"| {name} | {100 * best_svm(train, test):.1f} | {accuracy.mean():.1f} "
            f"({accuracy.min():.1f} to {accuracy.max():.1f}) | {sureness.mean():.1f} "
            f"| {seconds.mean():.0f} |",
            flush=True,
        )


def many_labels(C):
    rng = np.random.default_rng(0)
    words = np.array(
        ["".join(w) for w in rng.choice(list("abcdefghijklm"), (50_000, 7))]
    )
    zipf = 1 / np.arange(1, len(words) + 1)
    own_words = rng.choice(words, (C, 10))

    def examples(each):
        labels = np.repeat(np.arange(C), each).tolist()
        common = rng.choice(words, (len(labels), 57), p=zipf / zipf.sum())
        return [
            (" ".join([*rng.choice(own_words[label], 3), *others]), label)
            for label, others in zip(labels, common)
        ]

    start = time.perf_counter()
    classifier = train_classifier(examples(10), [str(label) for label in range(C)])
    seconds = time.perf_counter() - start
    with TemporaryDirectory() as folder:
        save_classifier(classifier, Path(folder, "model"))
        megabytes = Path(folder, "model").stat().st_size / 1e6
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6  # Linux: in kB
    print(f"{seconds:.0f} s, peak {peak:.2f} GB, file {megabytes:.0f} MB")
    print(f"accuracy on new texts {classifier.accuracy(examples(2)):.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("folder", nargs="?", type=Path)
    source.add_argument("--labels", type=int)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    args = parser.parse_args()
    if args.labels:
        many_labels(args.labels)
    else:
        tables(args.folder, args.seeds)
