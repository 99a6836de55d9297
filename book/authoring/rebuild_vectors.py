"""Train the book's own vectors again, from the Wikipedia extracts.

python -m book.authoring.rebuild_vectors [en] [zh]
"""

import sys
from typing import Any

import numpy as np

from book.lib import shipped
from book.lib.errors import InputError
from book.lib.io import sources
from book.lib.trainer import read_corpus, train
from book.lib.vectors import unit_rows, word_vectors

SIZE = 30_000
FILES = {"en": [sources.ENWIKI_1, sources.ENWIKI_2], "zh": [sources.ZHWIKI]}
D = 200
RUNS: list[dict[str, Any]] = [  # chosen with benchmarks/settings.py
    {"model": "cbow", "window": 8, "negative": 15, "sample": 1e-4, "epochs": 15},
    {"model": "skipgram", "window": 5, "negative": 10, "sample": 2e-5, "epochs": 15},
]
BOOK_WORDS = {  # kept even if they are not among the commonest
    "en": "laptop cpu gpu twitter facebook tomato millet iphone smartphone".split(),
    "zh": "国王 女王 苹果 番茄 西红柿 笔记本 电脑 计算机 小米 猫 鱼 喝茶 收割".split(),
}


def rebuild(language: str) -> None:
    """Train one language's vectors, and put them in the package."""
    corpus = read_corpus(map(sources.extract, FILES[language]))
    ranked = enumerate(corpus.vocab.words)
    words = [word for i, word in ranked if i < SIZE or word in BOOK_WORDS[language]]
    # The two models make different mistakes. Put their vectors side by side, and keep
    # the D strongest directions.
    runs = [train(corpus, dim=D, lr=0.05, **settings)[words] for settings in RUNS]
    side_by_side = np.hstack([unit_rows(run) for run in runs])
    U, sigma, _ = np.linalg.svd(side_by_side, full_matrices=False)
    shipped.store(language, word_vectors(words, U[:, :D] * sigma[:D]))
    print(f"{language}: {len(words):,} words, {corpus.vocab.counts.sum():,} tokens")


if __name__ == "__main__":
    try:
        for language in sys.argv[1:] or FILES:
            rebuild(language)
    except InputError as error:
        sys.exit(str(error))
