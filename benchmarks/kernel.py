"""How near the kernel comes to the processor's limit, on one core.

    python benchmarks/kernel.py CORPUS

The limit is taken to be the speed of a large matrix product in numpy, which keeps the
processor's arithmetic busy all the time. Only the arithmetic that the formulas ask for
is counted, and not what is spent on a row's padding.
"""

import sys
import time
from collections.abc import Callable

import numpy as np
from threadpoolctl import threadpool_limits

from book.lib.trainer import Corpus, kernel, read_corpus
from book.lib.trainer.examples import SPAN, Sampler
from book.lib.trainer.rows import zero_rows

SPANS = 100


def quickest(job: Callable[[], object]) -> float:
    """Seconds, of the best of three runs."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


def limit() -> float:
    """Floating-point operations a second."""
    square = np.ones((2048, 2048), np.float32)
    with threadpool_limits(1):
        return 2 * len(square) ** 3 / quickest(lambda: square @ square)


def speed(corpus: Corpus, model: str, D: int, m: int, k: int) -> float:
    rng = np.random.default_rng(0)
    sampler = Sampler(corpus.vocab.counts, m, k, 1e-3, rng)
    starts = rng.integers(len(corpus.ids) - SPAN, size=SPANS)
    spans = [sampler.draw(corpus.ids[start : start + SPAN], rng) for start in starts]
    W_in, W_out = (zero_rows(len(corpus.vocab), D) for _ in range(2))
    W_in["floats"][:, :D] = rng.uniform(-1 / D, 1 / D, (len(W_in), D))
    room, update = zero_rows(k + 1, D), getattr(kernel, model)
    windows = sum(len(data.words) for data in spans)
    inputs = sum(int(np.sum(data.stop - data.first - 1)) for data in spans)
    # A score and its two updates each take D products and D sums.
    if model == "skipgram":
        operations = 6 * D * (k + 1) * inputs
    else:
        operations = 6 * D * (k + 1) * windows + 2 * D * inputs
    rate = np.float32(0.025)
    return operations / quickest(
        lambda: [update(W_in, W_out, data, room, rate) for data in spans]
    )


if __name__ == "__main__":
    corpus, most = read_corpus(sys.argv[1]), limit()
    print(f"a matrix product: {most / 1e9:.0f} billion operations a second")
    for settings in [(100, 5, 5), (300, 10, 15)]:
        for model in ("skipgram", "cbow"):
            ours = speed(corpus, model, *settings)
            print(f"| {model} | {settings} | {ours / 1e9:.1f} | {ours / most:.0%} |")
