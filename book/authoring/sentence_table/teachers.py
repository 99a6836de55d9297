"""The two Transformers whose sentence vectors the table learns to copy."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from book.lib.contextual import MINILM, load_encoder

ENGLISH = MINILM  # the better at search
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def teacher_vectors(model: str, texts: Sequence[str], kept: Path) -> np.ndarray:
    """A row for each text. This is the slow part, so the rows are kept in a folder."""
    digest = hashlib.sha256("\n".join([model, *texts]).encode()).hexdigest()
    path = kept / f"{digest[:16]}.npy"
    if not path.exists():
        np.save(path, load_encoder(model, "bfloat16")(texts).astype(np.float16))
    return np.load(path)
