"""The largest input that is accepted. The appendix lists these figures."""

from book.lib.errors import InputError

MAX_WORDS = 20_000_000  # distinct words in a corpus, or rows in a vector file
MAX_TOKEN = 10_000  # characters in a word
MAX_DIM = 4096
MAX_DOCUMENT = 20_000_000  # characters in a document to classify, or a word-pair file
MAX_PASSAGES = 2_000_000  # to search
MAX_SEARCHED = 2_000_000_000  # characters in them
MAX_LABELS = 1000
MAX_NOTEBOOK = 200_000_000  # bytes in a notebook to mark
MAX_CODE = 1_000_000  # characters of code in it
MAX_HANDED_IN = 20_000  # files in the folders and zip files of one marking
MAX_UNPACKED = 5_000_000_000  # bytes in their notebooks

_SETTINGS = {
    "dim": (1, MAX_DIM),
    "window": (1, 1000),
    "negative": (1, 1000),
    "epochs": (1, 100_000),
    "min_count": (1, 10**12),
    "sample": (0, 1),
    "lr": (1e-9, 1000),
    "threads": (1, 1024),
    "seed": (0, 2**32 - 1),
    "top": (1, MAX_WORDS),
    "timeout": (1, 86_400),
}


def check_settings(**settings: float) -> None:
    """Refuse a setting that is out of range, by name."""
    for name, value in settings.items():
        low, high = _SETTINGS[name]
        if not low <= value <= high:
            raise InputError(f"{name} must be from {low} to {high:,}, not {value}.")
