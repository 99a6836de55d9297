"""Loading pretrained Transformers, which need the extra `contextual`."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from book.i18n import _
from book.lib.downloads import Unavailable, offline
from book.lib.progress import progress
from book.lib.vectors import unit_rows

MODEL = "google-bert/bert-base-multilingual-cased"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
# The hub has the weights in several formats, and we need only one.
_INSTALL = 'pip install ".[contextual]"'
_FILES = "config.json model.safetensors tokenizer.json tokenizer_config.json vocab.txt"
_BATCH = 128


def load_bert() -> tuple[Any, Any]:
    """Load chapter 9's tokeniser and model, from Hugging Face's cache or its hub."""
    # Only the plain, "eager" attention can report its shares.
    return _load(MODEL, attn_implementation="eager")


def load_encoder(
    name: str = MINILM, dtype: str = "float32"
) -> Callable[[Sequence[str]], np.ndarray]:
    """Load a sentence Transformer, as a function from texts to unit rows."""
    import torch

    tokenizer, model = _load(name)
    model.to(getattr(torch, dtype))

    @torch.inference_mode()
    def encode(texts: Sequence[str]) -> np.ndarray:
        ids = tokenizer(list(texts), truncation=True, max_length=256)["input_ids"]
        order = np.argsort(list(map(len, ids)))  # texts of one length need no padding
        rows = np.empty((len(texts), model.config.hidden_size), np.float32)
        for start in progress(
            range(0, len(texts), _BATCH), _("running the Transformer")
        ):
            chosen = order[start : start + _BATCH]
            padded = {"input_ids": [ids[i] for i in chosen]}
            batch = tokenizer.pad(padded, return_tensors="pt")
            tokens = model(**batch).last_hidden_state.float()
            rows[chosen] = (tokens * batch["attention_mask"][:, :, None]).sum(1).numpy()
        return unit_rows(rows)

    return encode


def _load(name: str, **options: Any) -> tuple[Any, Any]:  # noqa: ANN401
    try:
        with warnings.catch_warnings(action="ignore"):  # it misses a widget library
            from transformers import AutoModel, AutoTokenizer
            from transformers.utils import logging
    except ImportError:
        raise Unavailable(
            _("transformers is absent. In the project, run {0}.", _INSTALL)
        ) from None
    logging.set_verbosity_error()  # it would list the prediction layer, which we drop
    logging.disable_progress_bar()
    try:
        return (
            AutoTokenizer.from_pretrained(name, local_files_only=offline()),
            AutoModel.from_pretrained(
                name, local_files_only=offline(), **options
            ).eval(),
        )
    except OSError as error:
        raise Unavailable(
            _(
                "{0} is not in Hugging Face's cache, and could not be downloaded. "
                "With a connection, run: {1}",
                *(name, f"hf download {name} {_FILES}"),
            )
        ) from error
