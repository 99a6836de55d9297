"""How well the default number of epochs suits texts of several sizes.

    python benchmarks/epochs.py FILE

FILE is a Wikipedia extract, whose articles are sampled. Each score is a mean of three
seeds. The default is chosen on the validation pairs, and WordSim is only reported.
"""

import random
import re
import sys
import warnings
from collections.abc import Iterator

import numpy as np
from settings import validate

from book.lib.evaluate import wordsim
from book.lib.io.files import read_blocks
from book.lib.text import tokenize
from book.lib.trainer import encode_corpus, train
from book.lib.trainer.loop import default_epochs


def sample(articles: list[str], size: int) -> Iterator[list[str]]:
    words = 0
    for article in articles:
        for line in map(tokenize, article.splitlines()):
            yield line
            words += len(line)
            if words >= size:
                return


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    articles = re.findall(
        r"<doc .*?>(.*?)</doc>", "".join(read_blocks(sys.argv[1])), re.S
    )
    random.Random(0).shuffle(articles)
    print("| Words | Epochs | Validation | WordSim |")
    for size in 100_000, 500_000, 1_000_000:
        corpus = encode_corpus(sample(articles, size))
        default = default_epochs(corpus.vocab.counts.sum())
        for epochs in sorted({5, 10, 20, 30, 60, default}):
            runs = [train(corpus, epochs=epochs, seed=seed) for seed in range(3)]
            valid = np.mean([validate(run) for run in runs], axis=0).round(3)
            test = np.mean([wordsim(run).value for run in runs])
            mark = " (default)" * (epochs == default)
            print(f"| {size:,} | {epochs}{mark} | {valid} | {test:.3f} |", flush=True)
