"""The book's own vectors, stored in a byte for each number."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from book.lib.io.files import replacing

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

LANGUAGES = ("en", "zh")
_FOLDER = Path(__file__).with_name("data")
_BYTE = 127  # the most steps that a signed byte holds


def read(language: str) -> tuple[list[str], np.ndarray]:
    """Read the words and the rows of "en" or "zh", commonest word first."""
    with np.load(_FOLDER / f"{language}.npz") as file:
        words = file["words"].tobytes().decode().split("\n")
        return words, file["steps"] * file["step_size"]


def store(language: str, vectors: "KeyedVectors") -> None:
    """Replace a language's vectors. A row is rounded to 1/127 of its largest entry."""
    step_size = np.abs(vectors.vectors).max(axis=1, keepdims=True) / _BYTE
    steps = np.round(vectors.vectors / step_size).astype(np.int8)
    words = np.frombuffer("\n".join(vectors.index_to_key).encode(), np.uint8)
    with replacing(_FOLDER / f"{language}.npz") as partial:
        np.savez_compressed(partial, words=words, steps=steps, step_size=step_size)
