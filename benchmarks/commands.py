"""Whole jobs of the command, from starting Python, each beside its peer if it has one.

    python benchmarks/commands.py [JOB...]

The jobs are newsgroups, rows, labels, words, similar and marking. The first needs the
program `fasttext`. Each of ours runs once untimed on a small input, to compile it.
"""

import csv
import re
import sys
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
import numpy as np
from jobs import WORDVEC, measure

from book.authoring.contents import notebooks, read
from book.authoring.starter import ASSIGNMENTS
from book.authoring.tasks import solutions
from book.lib.io import sources
from book.lib.io.corpus_files import paragraphs
from book.lib.newsgroups import load_newsgroups
from book.lib.text import tokenize
from book.lib.vector_files import save_matrix

GENSIM = """
import sys, gensim
print(gensim.models.KeyedVectors.load_word2vec_format(sys.argv[1]).most_similar("w1"))
"""
rng = np.random.default_rng(0)


def show(name: str, *command: object) -> None:
    """Time a job, and print its row."""
    cost = measure(command)
    score = re.findall(r"(?:accuracy|P@1)\t(\S+)", cost.printed)
    print(f"| {name} | {cost} |", *score, flush=True)


def made_up_table(path: Path, count: int, C: int, length: int) -> Path:
    """Texts of words drawn by Zipf's law, and three that belong to their label."""
    words = np.array(
        ["".join(w) for w in rng.choice(list("abcdefghijklm"), (50_000, 7))]
    )
    zipf = 1 / np.arange(1, len(words) + 1)
    own = rng.choice(words, (C, 10))
    common = rng.choice(words, (count, length - 3), p=zipf / zipf.sum())
    rows = (
        (" ".join([*rng.choice(own[i % C], 3), *r]), i % C)
        for i, r in enumerate(common)
    )
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *rows])
    return path


def classify(name: str, source: object, folder: Path) -> None:
    """Time `classify train`."""
    show(name, *WORDVEC, "classify", "train", source, "-o", folder / "model")


def newsgroups(folder: Path) -> None:
    """fastText gets its text already tokenised."""
    data = load_newsgroups()
    for name, posts in {"train": data.known, "test": data.test}.items():
        lines = (f"__label__{n} {' '.join(tokenize(text))}\n" for text, n in posts)
        (folder / name).write_text("".join(lines), "utf-8")
    classify("classify train 20newsgroups", "20newsgroups", folder)
    train = "supervised -input train -output ft -epoch 25 -lr 1 -wordNgrams 2 -thread 2"
    script = f"cd {folder} && fasttext {train} && fasttext test ft.bin test"
    show("fastText, 25 epochs with word pairs", "sh", "-c", script)


def rows(folder: Path) -> None:
    """Short rows with 10 labels."""
    for count in 1000, 10_000, 100_000:
        table = made_up_table(folder / "rows.csv", count, 10, 15)
        classify(f"classify train, {count:,} rows", table, folder)
    (folder / "one.txt").write_text("one text")
    predict = "classify", "predict", folder / "model", folder / "one.txt"
    show("classify predict, one text", *WORDVEC, *predict)


def labels(folder: Path) -> None:
    """Many labels."""
    table = made_up_table(folder / "labels.csv", 10_000, 1000, 60)
    classify("classify train, 1,000 labels", table, folder)


def words(folder: Path) -> None:
    """A million words, and a list of pairs of words from all over the extract."""
    text = "".join(paragraphs(sources.extract(sources.ENWIKI_1)))
    (folder / "text.txt").write_text(text[:6_300_000], "utf-8")
    pairs: Iterable[tuple] = dict.fromkeys(pairwise(tokenize(text[-9_000_000:])))
    (folder / "list").write_text("\n".join([*map("_".join, pairs)][::5][:100_000]))
    train = (
        *WORDVEC,
        "train",
        folder / "text.txt",
        "-o",
        folder / "v.bin",
        "--epochs",
        8,
    )
    measure(train)
    show("train, 1M words, 8 epochs", *train)
    show("the same, with 100,000 phrases", *train, "--words", folder / "list")


def similar(folder: Path) -> None:
    """400,000 × 100, as text."""
    path = folder / "vectors.txt"
    save_matrix(
        [f"w{i}" for i in range(400_000)], rng.normal(size=(400_000, 100)), path
    )
    show("similar, 400,000 × 100", *WORDVEC, "similar", path, "w1")
    show("gensim", sys.executable, "-c", GENSIM, path)
    show("similar en", *WORDVEC, "similar", "en", "king")


def marking(folder: Path) -> None:
    """Classes of 30, whose answers are all right."""
    for path in *notebooks()[:3:2], *(a.solution for a in ASSIGNMENTS):
        notebook = read(path)
        for task, solution in solutions(notebook):
            task.source = task.source.partition("\n\n\n")[0] + "\n" + solution
        (folder / path.stem).mkdir()
        for student in range(30):
            nbformat.write(notebook, folder / path.stem / f"{student}.ipynb")
        show(f"mark 30 of {path.stem}", *WORDVEC, "mark", folder / path.stem)


if __name__ == "__main__":
    jobs = {
        job.__name__: job for job in (newsgroups, rows, labels, words, similar, marking)
    }
    with TemporaryDirectory() as name:
        small = made_up_table(Path(name, "small.csv"), 20, 2, 5)
        measure([*WORDVEC, "classify", "train", small, "-o", Path(name, "model")])
        for job in sys.argv[1:] or jobs:
            jobs[job](Path(name))
