"""The lines that `wordvec classify` prints."""

import sys
from collections import Counter

from book.cli.cells import as_text

_ONE_FIELD = str.maketrans({"\t": r"\t", "\n": r"\n", "\r": r"\r"})


def result(*fields: str | float) -> None:
    """One line of tab-separated fields, whatever the user's names hold."""
    cells = (
        _cell(field) if isinstance(field, str) else f"{field:.4f}" for field in fields
    )
    print("\t".join(cells))


def say(message: str) -> None:
    """One line that is no result."""
    print(message.translate(_ONE_FIELD), file=sys.stderr)


def say_labels(sizes: Counter[str]) -> None:
    """Show the labels as they were read, each with its number of texts."""
    counts = (f"{label} ({size:,})" for label, size in sorted(sizes.items()))
    say(f"labels: {', '.join(counts)}")


def _cell(text: str) -> str:
    text = as_text(text.translate(_ONE_FIELD))
    # A spreadsheet would read on from an opening quote, through the rows below.
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text
