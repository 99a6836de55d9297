"""A reader's own vectors, cut down to fit in the explorer."""

from collections.abc import Sequence

import numpy as np
from gensim.models import KeyedVectors

from book.lib.errors import InputError
from book.lib.live.choosing import NEIGHBOURS
from book.lib.live.packing import pack_rows, pack_script
from book.lib.lookup import Spellings, folded_rows

_USUAL_WORDS, _USUAL_NUMBERS = 10_000, 3_000_000  # a page of a few megabytes
_MOST_WORDS, _MOST_NUMBERS = 200_000, 30_000_000  # a page that a browser still opens
_MOST_INCLUDED = 1000
_EXAMPLES = 8
_FUNCTION_WORDS = 100  # about so many of the commonest words make dull examples


def pack_own(
    vectors: KeyedVectors, include: Sequence[str], top: int | None
) -> dict[str, object]:
    """The first `top` words, and the included ones with their true neighbours."""
    if not isinstance(vectors, KeyedVectors):
        raise TypeError('Expected word vectors, such as load_vectors("my.bin").')
    include = [include] if isinstance(include, str) else list(include)
    V, D = vectors.vectors.shape
    if not V or not D:
        raise InputError("These vectors are empty, so there is nothing to explore.")
    if top is None:
        top = max(1, min(_USUAL_WORDS, _USUAL_NUMBERS // D))
    most = min(_MOST_WORDS, _MOST_NUMBERS // D)
    if not 1 <= min(top, V) <= most:
        raise InputError(
            f"top must be from 1 to {most:,} at {D:,} dimensions, not {top}."
        )
    if len(include) > _MOST_INCLUDED:
        raise InputError(f"At most {_MOST_INCLUDED:,} words can be included by name.")

    asked = list(dict.fromkeys(map(Spellings(vectors.index_to_key).find, include)))
    rows = sorted({*range(min(top, V)), *asked, *_neighbours(vectors.vectors, asked)})
    matrix = vectors.vectors[rows].astype(float)  # no square of a float32 overflows it
    if not np.isfinite(matrix).all():
        raise InputError("Cannot explore vectors that hold NaN or infinity.")
    words = [str(vectors.index_to_key[row]) for row in rows]
    examples = [str(vectors.index_to_key[row]) for row in asked] or _examples(words)
    return {
        "words": words,
        "steps": pack_rows(matrix),
        **pack_script(list(folded_rows(words))),
        "examples": examples[:_EXAMPLES],
        "note": _note(len(rows), min(top, V), V),
    }


def _note(held: int, top: int, V: int) -> str:
    """Which of the words the explorer holds, and how to get others in."""
    if held == V:
        return f"The explorer holds every word of these vectors: {V:,} in all."
    extra = (
        f", and {held - top:,} for the words that were included" if held > top else ""
    )
    return (
        f"The explorer holds {held:,} of the {V:,} words: the first {top:,}{extra}. "
        f"Rarer neighbours may be missing. To add a word and its neighbours, give "
        f'wordvec explore --include WORD, or in Python include=["WORD"].'
    )


def _neighbours(matrix: np.ndarray, rows: list[int]) -> list[int]:
    """The rows that are nearest to any of these, found without copying the matrix."""
    if not rows:
        return []
    lengths = np.sqrt(np.einsum("ij,ij->i", matrix, matrix, dtype=float))
    lengths[lengths == 0] = 1
    wanted = min(NEIGHBOURS + 1, len(matrix))  # a word is nearest to itself
    found = []
    for row in rows:
        direction = (matrix[row] / lengths[row]).astype(matrix.dtype)
        cosines = matrix @ direction / lengths
        found += np.argpartition(-cosines, wanted - 1)[:wanted].tolist()
    return found


def _examples(words: list[str]) -> list[str]:
    """A few words that are common, but not the commonest."""
    plain = [word for word in words if word.isalpha() and len(word) > 1] or words
    start = min(_FUNCTION_WORDS, len(plain) // 10)
    return plain[start :: max(1, start // 4)]
