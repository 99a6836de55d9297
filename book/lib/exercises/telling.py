"""Printing a check's message in the reader's language.

The checks are written in English alone. Their strings are the keys of the catalogue
"hints", with {0}, {1} and so on for the values in them, and are found again here in the
finished message.
"""

import re
from collections.abc import Mapping

from book.lib.language import catalogue, reads_chinese

_GAP = re.compile(r"\{(\d+)\}")

given: dict[str, str] = {}  # a browser cannot read a PO file, and is handed the hints


def tell(message: str) -> str:
    """Print a message of this package, and return it as it was printed."""
    if reads_chinese():
        message = translated(message, given or catalogue("hints"))
    print(message)
    return message


def translated(message: str, hints: Mapping[str, str]) -> str:
    """Longer strings go first, since a shorter one may be a part of one."""
    for english in sorted(hints, key=lambda text: -len(_GAP.sub("", text))):
        parts = _GAP.split(english)[::2]
        if all(part in message for part in parts):
            pattern = _pattern(parts)
            chinese = hints[english].replace("\\", r"\\")
            groups = _GAP.sub(lambda gap: rf"\g<{int(gap[1]) + 1}>", chinese)
            message = re.sub(pattern, groups, message, flags=re.MULTILINE)
    return message


def _pattern(parts: list[str]) -> str:
    """A value at either end takes all the rest of its line."""
    pattern = "(.*?)".join(map(re.escape, parts))
    if not parts[0]:
        pattern = "^(.*)" + pattern.removeprefix("(.*?)")
    # A full stop at the end must not be taken for a value's decimal point.
    return pattern + (r"(?!(?<=\d\.)\d)" if parts[-1] else "$")
