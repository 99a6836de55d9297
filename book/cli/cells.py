"""Users' text, made safe for a cell of a spreadsheet."""

import re

_FORMULA = re.compile(r"\s*[=+\-@].", re.S)
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def as_text(text: str) -> str:
    """The text, after an apostrophe if a spreadsheet would compute it.

    >>> [as_text(text) for text in ("=1+1", "-1", "good")]
    ["'=1+1", '-1', 'good']
    """
    is_formula = _FORMULA.match(text) and not _NUMBER.fullmatch(text)
    return f"'{text}" if is_formula else text
