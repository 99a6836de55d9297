"""Vectors, made small enough for a web page. web/lexicon.js unpacks them."""

import zlib
from base64 import b64encode

import numpy as np

from book.lib import load_vectors
from book.lib.live.choosing import SAMPLES, choose_words
from book.lib.text import fold
from book.lib.vectors import unit_rows

# Unit vectors are rounded to whole steps. A coarser step would compress better, and so
# make room for more words, but some cosine would then be wrong by over 0.01.
_STEP = 0.004
_WORDS = {"en": 5000, "zh": 3300}  # as many as fit in 1.85 MB
_BYTE = 127  # the most steps that a signed byte holds
_CHINESE_CHARACTERS = range(0x4E00, 0xA000)  # Unicode's main block of them


def pack(language: str) -> dict[str, object]:
    """Everything that the explorer needs for "en" or "zh", ready for JSON."""
    vectors = load_vectors(language)
    words = choose_words(vectors, language, _WORDS[language])
    return {
        "words": deflate("\n".join(words).encode()),
        "steps": pack_rows(vectors[words]),
        **pack_script(vectors.index_to_key),  # the rendered book loads them all
        "samples": SAMPLES[language],
        "full_size": len(vectors),
    }


def pack_rows(matrix: np.ndarray) -> str:
    """The rows' directions, rounded and compressed."""
    steps = np.round(unit_rows(matrix) / _STEP)
    # Up to 250 steps, as the sum of two bytes. The second is almost always 0.
    first = steps.clip(-_BYTE, _BYTE)
    return deflate(np.array([first, steps - first], np.int8).tobytes())


def pack_script(words: list[str]) -> dict[str, str]:
    """Each traditional character that folds to a character of these words."""
    used = set("".join(words))
    characters = [chr(code) for code in _CHINESE_CHARACTERS]
    folded = fold("\n".join(characters)).split("\n")
    spellings = {
        character: simplified
        for character, simplified in zip(characters, folded)
        if simplified != character and simplified in used
    }
    return {
        "traditional": "".join(spellings),
        "simplified": "".join(spellings.values()),
    }


def deflate(data: bytes) -> str:
    return b64encode(zlib.compress(data, 9)).decode()
