"""The large English corpus and the GloVe vectors of chapter 7, or their stand-ins."""

from typing import TYPE_CHECKING, NamedTuple

from gensim.models import KeyedVectors

from book.i18n import _
from book.lib import load_vectors
from book.lib.corpora import wikipedia
from book.lib.downloads import Unavailable, data_folder
from book.lib.io import sources
from book.lib.io.fetching import fetch

if TYPE_CHECKING:
    from book.lib.trainer import Corpus


class Origin(NamedTuple):
    """What some data is. For a stand-in, `missing` says how to get the real set."""

    name: str
    missing: str = ""

    @property
    def real(self) -> bool:
        """Whether this is the real set, and not a stand-in."""
        return not self.missing


def large_corpus(min_count: int = 5) -> tuple["Corpus", Origin]:
    """About 16 million words of Wikipedia: the extract that the pages show.

    If that cannot be had, it is text8, and failing that a small stand-in.
    """
    from book.lib.trainer import encode_corpus, read_corpus  # GloVe needs no numba

    try:
        path, name = (
            sources.extract(sources.ENWIKI_1),
            _("enwiki-1, a Wikipedia extract"),
        )
    except Unavailable as reason:
        try:
            path, name = fetch(sources.TEXT8), _("text8, in place of enwiki-1")
        except Unavailable:
            sample = (line for article in wikipedia() for line in article.paragraphs)
            origin = Origin(_("the small Wikipedia sample"), str(reason))
            return encode_corpus(sample, min_count), origin
    return read_corpus(path, min_count), Origin(name)


def glove() -> tuple[KeyedVectors, Origin]:
    """glove-twitter-25, or a subset of it if the data folder holds only that."""
    subset = data_folder() / sources.GLOVE_SUBSET
    if subset.is_file() and not (data_folder() / sources.GLOVE.name).is_file():
        return load_vectors(subset), Origin(_("a subset of glove-twitter-25"))
    try:
        whole = fetch(sources.GLOVE)
    except Unavailable as reason:
        return load_vectors("en"), Origin(
            _("the book's vectors, not GloVe"), str(reason)
        )
    return load_vectors(whole), Origin("glove-twitter-25")
