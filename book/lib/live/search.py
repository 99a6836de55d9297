"""Chapter 17's live figure: a question, ranked in three ways."""

from collections.abc import Sequence

import numpy as np

from book.lib.live import TITLES
from book.lib.live.frame import LiveFigure, assemble
from book.lib.live.packing import deflate, pack_script
from book.lib.search import LEAST_SPREAD, VECTOR_SHARE, Index
from book.lib.sentences import book_table
from book.lib.terms import terms

_STEPS = 31


def search_figure(passages: Sequence[str], questions: Sequence[str]) -> LiveFigure:
    """Search a few passages in the page, with these questions as examples.

    A ranking does not depend on the length of the question's vector. So the page needs
    no vectors, but only each piece's dot product with each passage.
    """
    index, table = Index(passages), book_table()
    dots = (table.steps * table.step_size) @ index.vectors.T
    sizes = np.ceil(8 * np.log2(np.abs(dots).max(axis=1) / _STEPS)).clip(-127, 127)
    steps = np.round(dots / 2 ** (sizes[:, None] / 8))

    # The page has no stemmer, so list the forms that match some passage.
    own = dict.fromkeys(term for passage in passages for term in terms(passage))
    bases = [base for word in own if word.isascii() for base in (word, word[:-1])]
    endings = [base + end for base in bases for end in ("s", "es", "ed", "ing", "ly")]
    forms = list(dict.fromkeys([*own, *filter(str.isalpha, table.pieces), *endings]))
    forms = [form for form in forms if form.isascii() or form in own]
    weights = index.scores(forms, by="words").astype(float).round(3)
    data = {
        "passages": list(passages),
        "questions": list(questions),
        "share": VECTOR_SHARE,
        "least": LEAST_SPREAD,
        "words": {f: row.tolist() for f, row in zip(forms, weights) if row.any()},
        "pieces": deflate("\n".join(table.pieces).encode()),
        "steps": deflate(np.column_stack([sizes, steps]).astype(np.int8).tobytes()),
        **pack_script(table.pieces),
    }
    return assemble("search", TITLES["search"], ["unpack"], data)
