"""Chapter 10's figures, on the real 20 Newsgroups.

    python benchmarks/classifier.py WHAT [--seeds 0 1 2]

`command` gives the test accuracy, time and peak memory of `wordvec classify train`.
`table` runs the solution notebook, asserts included, for its table of test accuracies.
`linear` gives that table's SVM and naive Bayes rows alone, and trains no network.
`penalties` is the search for the SVM's settings, on the validation posts.
`choices` takes two kinds of feature away one at a time, on the validation posts.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import nbformat
import numpy as np
from nbclient import NotebookClient
from scipy import sparse

from book.authoring.starter import NEWSGROUPS
from book.lib.classify import Classifier, train_classifier
from book.lib.classify.counting import commonest, count_features
from book.lib.classify.features import Preprocessing, feature_weights
from book.lib.newsgroups import load_newsgroups, strip

# The cells that define the linear methods and their settings, and train nothing.
DEFINING_CELLS = {
    "cell-11",
    "more-imports",
    "cell-40",
    "feature-rows",
    "blend",
    "svm-settings",
    "cell-65",
}
VALIDATION_SHARE = 0.3


def report(runs):
    """Each run is {setting: {row: accuracy}}. Prints means and standard deviations."""
    print("| |", " | ".join(runs[0]), "|")
    for row in runs[0]["stripped"]:
        columns = ([run[setting][row] for run in runs] for setting in runs[0])
        cells = (
            f"{np.mean(c):.2f}" + (f" ± {np.std(c, ddof=1):.2f}" if c[1:] else "")
            for c in columns
        )
        print(f"| {row} |", " | ".join(cells), "|")


def table(seed):
    notebook = nbformat.read(NEWSGROUPS.solution, 4)
    for cell in notebook.cells:
        cell.source = cell.source.replace("SEED = 0", f"SEED = {seed}")
    last = "import json; assert real; print(json.dumps(results))"
    notebook.cells.append(nbformat.v4.new_code_cell(last))
    NotebookClient(notebook, timeout=None).execute()
    return json.loads(notebook.cells[-1].outputs[0].text)


def page_definitions(seed, data):
    """The solution's own linear methods, so that the page and its figures agree."""
    settings = {"whole posts": data, "stripped": strip(data)}
    names = {"SEED": seed, "D": 200, "settings": settings}
    for cell in nbformat.read(NEWSGROUPS.solution, 4).cells:
        if cell.id in DEFINING_CELLS:
            exec(cell.source, names)
    return SimpleNamespace(**names)


def weighted_rows(page, posts, held_out):
    """Both lists of posts in the network's features, without training the network."""
    how, labels = Preprocessing(), page.labels_of(posts)
    C = labels.max() + 1
    features, counts = count_features(page.texts_of(posts), how)
    columns = commonest(counts, C)
    index = {features[column]: i for i, column in enumerate(columns)}
    counts, Y = counts[:, columns], sparse.eye_array(C, dtype="f", format="csr")[labels]
    encoder = Classifier([], how, index, feature_weights(counts, Y), network=None)
    return page.feature_rows(encoder, posts), page.feature_rows(encoder, held_out)


def linear_scores(page, setting):
    data = page.settings[setting]
    weighted = weighted_rows(page, data.known, data.test)
    marks = page.on_plain_words(setting) | page.on_same_features(setting, *weighted)
    return {method: page.percent(right) for method, right in marks.items()}


def linear(seed):
    page = page_definitions(seed, load_newsgroups())
    return {setting: linear_scores(page, setting) for setting in page.settings}


def penalty_scores(page, setting):
    posts = page.split(page.settings[setting].known, VALIDATION_SHARE)
    plain, weighted = page.tfidf_rows(*posts), weighted_rows(page, *posts)
    marks = {}
    for penalty in (0.1, 0.3, 1.0, 3.0):
        marks[f"{penalty}, TF-IDF"] = page.marks(page.svm(penalty), *plain)
        svm = page.svm(penalty)
        marks[f"{penalty}, weighted features"] = page.marks(svm, *weighted)
        for share in (0.1, 0.3, 1.0):
            blend = page.Blend(svm, share)
            marks[f"{penalty}, with {share} × Bayes"] = page.marks(blend, *weighted)
    return {method: page.percent(right) for method, right in marks.items()}


def penalties(seed):
    page = page_definitions(seed, load_newsgroups())
    return {setting: penalty_scores(page, setting) for setting in page.settings}


def choices(seed):
    whole = load_newsgroups()
    return {"whole posts": parts(whole, seed), "stripped": parts(strip(whole), seed)}


def parts(data, seed):
    cut = round(len(data.known) * (1 - VALIDATION_SHARE))
    train, validation = data.known[:cut], data.known[cut:]
    scores = {}
    for name, how in {
        "no pieces": Preprocessing(piece=0),
        "Subject counted once": Preprocessing(subject=0),
        "all parts": Preprocessing(),
    }.items():
        classifier = train_classifier(train, data.groups, preprocessing=how, seed=seed)
        scores[name] = 100 * classifier.accuracy(validation)
    return scores


def command(seed):
    flags = {"whole posts": [], "stripped": ["--strip"]}
    return {name: measured("--seed", str(seed), *flags[name]) for name in flags}


def measured(*flags):
    with TemporaryDirectory() as folder:
        model = Path(folder, "model")
        words = ["book.cli", "classify", "train", "20newsgroups", "-o", model]
        start = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, "-m", *words, *flags], stdout=subprocess.PIPE
        )
        usage = os.wait4(child.pid, 0)[2]
        return {
            "test accuracy, %": 100 * float(child.stdout.read().split()[1]),
            "seconds": time.perf_counter() - start,
            "peak memory, GB": usage.ru_maxrss / 1e6,  # Linux counts in kB
            "file, MB": model.stat().st_size / 1e6,
        }


if __name__ == "__main__":
    measures = {
        "command": command,
        "table": table,
        "linear": linear,
        "penalties": penalties,
        "choices": choices,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=measures)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    args = parser.parse_args()
    report([measures[args.what](seed) for seed in args.seeds])
