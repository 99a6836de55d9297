"""Printing results and messages, so that users' text stays text."""

import re
import sys

_ONE_FIELD = {code: ascii(chr(code))[1:-1] for code in [*range(32), 127]}
_FORMULA = re.compile(r"\s*[=+\-@].", re.S)
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def result(*fields: str | float) -> None:
    """Print one line of tab-separated fields, whatever the user's names hold."""
    print("\t".join(_cell(f) if isinstance(f, str) else f"{f:.4f}" for f in fields))


def say(message: str) -> None:
    """Print one line that is no result."""
    print(message.translate(_ONE_FIELD), file=sys.stderr)


def as_text(text: str) -> str:
    """Put an apostrophe before a text that a spreadsheet would compute.

    >>> [as_text(text) for text in ("=1+1", "-1", "good")]
    ["'=1+1", '-1', 'good']
    """
    is_formula = _FORMULA.match(text) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text


def _cell(text: str) -> str:
    text = as_text(text.translate(_ONE_FIELD))
    # A spreadsheet would read on from an opening quote, through the rows below.
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text
