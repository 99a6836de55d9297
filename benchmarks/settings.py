"""Score vector files on the validation pairs, which share none with the test sets.

    python benchmarks/settings.py VECTORS...

Settings are chosen on these three scores, never on those of `wordvec evaluate`.
"""

import sys
from itertools import permutations
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
from scipy.stats import spearmanr

from book.lib import load_vectors
from book.lib.evaluate import analogies, analogy_questions
from book.lib.word_pairs import read_pairs

GRADES = 4


def relations() -> list[list[list[str]]]:
    tested: list = [q[:2] for kind in analogy_questions().values() for q in kind]
    for name in ("wordsim353.tsv", "simlex999.txt"):
        tested += [(a.lower(), b.lower()) for a, b, _ in read_pairs(datapath(name))]
    taken = set(map(frozenset, tested))
    lines = Path(__file__).with_name("validation.txt").read_text("utf-8").splitlines()
    rows = [[p.split("/") for p in s.split()[1:]] for s in lines if s[0] != "#"]
    return [[pair for pair in row if frozenset(pair) not in taken] for row in rows]


def validate(vectors: KeyedVectors) -> tuple[float, float, float]:
    """Accuracy on the analogies, the mean of 1 / a synonym's rank, and Spearman's
    correlation of the cosines with the grades of relatedness."""
    rows = relations()
    kinds, grades = rows[:-GRADES], rows[-GRADES:]
    questions = [[*p, *q] for pairs in kinds for p, q in permutations(pairs, 2)]
    known = [[p for p in pairs if all(w in vectors for w in p)] for pairs in grades]
    ranks = [vectors.rank(*both) for pair in known[0] for both in permutations(pair)]
    graded = [
        (-place, vectors.similarity(*pair))
        for place, pairs in enumerate(known)
        for pair in pairs
    ]
    return (
        analogies(vectors, questions).value,
        np.mean(1 / np.array(ranks)),
        spearmanr(graded).statistic,
    )


if __name__ == "__main__":
    for source in sys.argv[1:]:
        report = "analogies {:.3f} synonyms {:.3f} relatedness {:.3f}"
        print(source, report.format(*validate(load_vectors(source))))
