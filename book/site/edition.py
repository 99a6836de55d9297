"""Which edition is being built, and whether the other is built beside it."""

import os
from pathlib import Path

from sphinx.application import Sphinx

BOTH_EDITIONS = "WORDVEC_BOTH_EDITIONS"  # build.py sets it to the English folder


def is_chinese(app: Sphinx) -> bool:
    """Whether this is the Chinese edition."""
    return app.config.language.startswith("zh")


def other_edition(app: Sphinx) -> str | None:
    """The way from this edition's root to the other's, if both are built."""
    if BOTH_EDITIONS not in os.environ:
        return None
    return "../" if is_chinese(app) else "zh/"


def holds_large_files(app: Sphinx) -> bool:
    """Side by side, the editions share one Python and one copy of the vectors."""
    return not (is_chinese(app) and other_edition(app))


def course_folder(app: Sphinx) -> Path:
    """The folder of the course, and not of its passing translation."""
    return Path(os.environ.get(BOTH_EDITIONS, app.srcdir))
