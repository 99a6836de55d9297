"""Where downloaded data is kept, and the error for data that cannot be had."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from book.lib.errors import InputError


class Unavailable(InputError):
    """A data set is not in the data folder, and could not be downloaded."""


def data_folder() -> Path:
    """WORDVEC_DATA, or else the user's cache folder. It may not exist yet."""
    named = os.environ.get("WORDVEC_DATA")
    return Path(named).expanduser() if named else user_cache_path("wordvec", False)


def offline() -> bool:
    """Whether WORDVEC_OFFLINE forbids downloads."""
    return os.environ.get("WORDVEC_OFFLINE", "0") not in ("", "0")
