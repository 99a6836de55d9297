"""The test sets of chapters 16 and 17, and their scores.

Each loader raises `downloads.Unavailable` if its data cannot be had.
"""

import json
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.stats import spearmanr

from book.lib.downloads import data_folder
from book.lib.io.fetching import fetch
from book.lib.io.files import read_text
from book.lib.io.sources import SCIFACT, SENTENCE_SETS
from book.lib.io.tables import split_line


class RatedPairs(NamedTuple):
    """Pairs of sentences, and how alike people found them, from 0 to 5."""

    firsts: list[str]
    seconds: list[str]
    ratings: np.ndarray

    def score(self, vectors_of: Callable[[list[str]], np.ndarray]) -> float:
        """Spearman's correlation × 100, for a function from texts to unit rows."""
        cosines = (vectors_of(self.firsts) * vectors_of(self.seconds)).sum(axis=1)
        return 100 * spearmanr(cosines, self.ratings).statistic


class SearchTask(NamedTuple):
    """Passages, queries, and for each query the positions of the right passages."""

    passages: list[str]
    queries: list[str]
    right: list[list[int]]

    def ndcg(self, scores: np.ndarray, k: int = 10) -> np.ndarray:
        """Each query's nDCG at k, × 100. A right passage loses every tie."""
        results = []
        for row, right in zip(scores, self.right, strict=True):
            hits = np.sort(row[right])[::-1]
            wrong = np.delete(row, right)
            ranks = (wrong >= hits[:, None]).sum(axis=1) + np.arange(1, len(right) + 1)
            best = np.arange(1, min(len(right), k) + 1)
            gain = np.sum(1 / np.log2(1 + ranks[ranks <= k]))
            results.append(100 * gain / np.sum(1 / np.log2(1 + best)))
        return np.array(results)


def sts(language: str = "en", part: str = "test") -> RatedPairs:
    """Load the STS benchmark's "dev" or "test" part, in "en" or "zh"."""
    text = read_text(fetch(SENTENCE_SETS[f"stsb-{language}-{part}.csv"]))
    rows = [split_line(line, ",") for line in text.strip().split("\n")]
    firsts, seconds, ratings = map(list, zip(*rows))
    return RatedPairs(firsts, seconds, np.array(ratings, float))


def xquad(language: str = "en") -> SearchTask:
    """Load XQuAD's 240 paragraphs and 1,190 questions, in "en" or "zh"."""
    path = fetch(SENTENCE_SETS[f"xquad.{language}.json"])
    task = SearchTask([], [], [])
    for article in json.loads(path.read_bytes())["data"]:
        for paragraph in article["paragraphs"]:
            for question in paragraph["qas"]:
                task.queries.append(question["question"].strip())
                task.right.append([len(task.passages)])
            task.passages.append(paragraph["context"].strip("\ufeff "))
    return task


def scifact(part: str = "test") -> SearchTask:
    """Load SciFact's 5,183 abstracts, with its "train" or "test" claims as queries."""
    folder: Path | zipfile.Path = data_folder() / "search/scifact"
    if not folder.is_dir():
        folder = zipfile.Path(fetch(SCIFACT), "scifact/")

    def lines(name: str) -> list[bytes]:
        return (folder / name).read_bytes().splitlines()

    abstracts = list(map(json.loads, lines("corpus.jsonl")))
    position = {abstract["_id"]: n for n, abstract in enumerate(abstracts)}
    claims = {c["_id"]: c["text"] for c in map(json.loads, lines("queries.jsonl"))}
    right: dict[str, list[int]] = {}
    for line in lines(f"qrels/{part}.tsv")[1:]:
        claim, abstract, _ = line.decode().split()
        right.setdefault(claim, []).append(position[abstract])
    passages = [f"{a['title']} {a['text']}" for a in abstracts]
    return SearchTask(passages, [claims[c] for c in right], list(right.values()))
