"""The sentence table and search, against WordLlama and bm25s.

    pip install wordllama
    python benchmarks/sentences.py quality|speed

`quality` gives each gap to WordLlama with its paired standard error. `speed` times
embedding on one core, and whole searches from starting Python.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from jobs import WORDVEC, measure
from scipy.stats import spearmanr

from book.lib.io import sources
from book.lib.search import Index, combined
from book.lib.sentence_tests import scifact, sts, xquad
from book.lib.sentences import embed

PEERS = """
import sys, pathlib, bm25s, Stemmer, numpy as np, wordllama
passages, queries = (open(path).read().splitlines() for path in sys.argv[1:])
words = lambda texts: bm25s.tokenize(texts, stemmer=Stemmer.Stemmer("english"))
index = bm25s.BM25()
index.index(words(passages))
index.retrieve(words(queries), k=10)
home = pathlib.Path(wordllama.__file__).parent
model = wordllama.WordLlama.load(cache_dir=home, disable_download=True)
cosines = model.embed(queries, norm=True) @ model.embed(passages, norm=True).T
np.argpartition(-cosines, 10)
"""


def word_llama() -> Any:  # noqa: ANN401
    """Its function from texts to unit rows, on the files that its wheel has."""
    import wordllama

    home = Path(wordllama.__file__).parent
    model = wordllama.WordLlama.load(cache_dir=home, disable_download=True)
    return lambda texts: model.embed(texts, norm=True)


def row(name: str, ours: float, theirs: float, error: float) -> None:
    """Print a line of the table."""
    print(
        f"| {name} | {ours:.1f} | {theirs:.1f} | {ours - theirs:+.1f} ± {error:.1f} |"
    )


def paired(name: str, ours: np.ndarray, theirs: np.ndarray) -> None:
    """Print a line for two methods' scores on the same queries."""
    row(name, ours.mean(), theirs.mean(), np.std(ours - theirs) / len(ours) ** 0.5)


def quality() -> None:
    """The test sets."""
    peer, rng = word_llama(), np.random.default_rng(0)
    for language in "en", "zh":
        pairs = sts(language)
        a, b = ((f(pairs.firsts) * f(pairs.seconds)).sum(axis=1) for f in (embed, peer))
        gaps = [
            spearmanr(a[i], pairs.ratings[i])[0] - spearmanr(b[i], pairs.ratings[i])[0]
            for i in rng.integers(len(a), size=(300, len(a)))
        ]
        row(
            f"STS {language}", pairs.score(embed), pairs.score(peer), 100 * np.std(gaps)
        )
    en, zh = xquad("en"), xquad("zh")
    across = en._replace(queries=zh.queries)
    tasks = {"SciFact": scifact(), "XQuAD en": en, "XQuAD zh": zh, "zh to en": across}
    for name, task in tasks.items():
        index, theirs = Index(task.passages), peer(task.queries) @ peer(task.passages).T
        words, ours = (index.scores(task.queries, by) for by in ("words", "vectors"))
        both = task.ndcg(combined(words, ours))
        paired(f"{name}, vectors", task.ndcg(ours), task.ndcg(theirs))
        paired(f"{name}, with BM25", both, task.ndcg(combined(words, theirs)))
        paired(f"{name}, both against our BM25 alone", both, task.ndcg(words))


def speed() -> None:
    """On Wikipedia's paragraphs. The queries are their first words."""
    text = sources.extract(sources.ENWIKI_1)
    from book.lib.io.corpus_files import paragraphs

    lines = [p for p in "".join(paragraphs(text)).split("\n") if len(p) > 100][:100_000]
    sample = lines[:20_000]
    for name, function in {"ours": embed, "WordLlama": word_llama()}.items():
        start = time.process_time()
        function(sample)
        rate = len(" ".join(sample).split()) / (time.process_time() - start)
        print(f"| words a CPU second | {name} | {rate:,.0f} |", flush=True)
    with TemporaryDirectory() as folder:
        passages, queries = Path(folder, "passages.txt"), Path(folder, "queries.txt")
        queries.write_text("\n".join(" ".join(p.split()[:8]) for p in lines[::100]))
        search = [*WORDVEC, "search", passages, "--queries", queries]
        for name, times, command in [
            ("ours", 1, search),
            (
                "bm25s and WordLlama",
                1,
                [sys.executable, "-c", PEERS, passages, queries],
            ),
            ("ours", 10, search),
        ]:
            passages.write_text("\n".join(lines * times), "utf-8")
            print(f"| {times * len(lines):,} passages | {name} | {measure(command)} |")


if __name__ == "__main__":
    {"quality": quality, "speed": speed}[sys.argv[1]]()
