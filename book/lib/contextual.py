"""Loading chapter 9's pretrained model, which needs the extra `contextual`."""

import warnings
from typing import Any

from book.lib.downloads import Unavailable, offline

MODEL = "google-bert/bert-base-multilingual-cased"
# The hub has the weights in several formats, and we need only one.
_FILES = "config.json model.safetensors tokenizer.json tokenizer_config.json vocab.txt"


def load_bert() -> tuple[Any, Any]:
    """The tokeniser and the model, from Hugging Face's cache or else its hub."""
    try:
        with warnings.catch_warnings(action="ignore"):  # it misses a widget library
            from transformers import AutoModel, AutoTokenizer
            from transformers.utils import logging
    except ImportError:
        raise Unavailable(
            'transformers is absent. In the project, run pip install ".[contextual]".'
        ) from None
    logging.set_verbosity_error()  # it would list the prediction layer, which we drop
    logging.disable_progress_bar()
    try:
        return (
            AutoTokenizer.from_pretrained(MODEL, local_files_only=offline()),
            # Only the plain, "eager" attention can report its shares.
            AutoModel.from_pretrained(
                MODEL, local_files_only=offline(), attn_implementation="eager"
            ).eval(),
        )
    except OSError as error:
        raise Unavailable(
            f"{MODEL} (700 MB) is not in Hugging Face's cache, and could not be "
            f"downloaded. With a connection, run: hf download {MODEL} {_FILES}"
        ) from error
