"""Figures to play with. Each is a small web page that needs no kernel and no server.

Their sources are in `web/`: NAME.html, NAME.css and NAME.js, and the scripts they name.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from book.lib.live.frame import LiveFigure, assemble

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

TITLES = {
    "window": "A sliding window and its training examples",
    "training": "A tiny word2vec in training",
    "svd": "Projecting points on a line, and rebuilding a matrix from k topics",
    "sampling": "One step of negative sampling",
    "merges": "Byte-pair merges on a word",
    "rotation": "Chinese vectors turning onto English ones",
    "search": "One question, and three rankings",
    "explorer": "An explorer of word vectors",
}


def window_figure() -> LiveFigure:
    """A window that slides over the reader's sentence, and the examples it gives."""
    from book.lib.live.choosing import long_chinese_words

    return assemble("window", TITLES["window"], data=" ".join(long_chinese_words()))


def training_figure() -> LiveFigure:
    """Chapter 3's network, trained in the page."""
    return assemble("training", TITLES["training"], ["network", "map"])


def explorer(
    vectors: "KeyedVectors | None" = None,
    include: Sequence[str] = (),
    top: int | None = None,
) -> LiveFigure:
    """Neighbours and analogies in your vectors, or the book's English and Chinese ones.

    Of your vectors it holds the first `top` words: 10,000, or fewer past 300
    dimensions. It also holds the words in `include`, each with its true neighbours.

    >>> from book.lib import load_vectors
    >>> explorer(load_vectors("en"), include=["oboe"], top=100).save("my.html")
    """
    from book.lib.live.own_vectors import pack_own
    from book.lib.live.packing import pack

    title = TITLES["explorer"]
    scripts = ["unpack", "lexicon", "geometry", "map", "answers"]
    if vectors is not None:
        own = pack_own(vectors, include, top)
        figure = assemble("explorer", title, scripts, {"own": own})
        return replace(figure, note=str(own["note"]))
    if include or top is not None:
        raise TypeError(
            'Give the vectors too, as in explorer(load_vectors("en"), ...).'
        )
    data = {language: pack(language) for language in ("en", "zh")}
    return assemble("explorer", title, scripts, data)
