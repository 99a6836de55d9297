"""What a translation must have in common with its English."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from book.i18n.units import MARKDOWN

_KEPT = {
    "formulas": r"\$[^$]+\$",
    "code spans": r"`[^`]+`|<code>.*?</code>",
    "links": r"\]\([^)]*\)|href=\"[^\"]*\"",
    "tags": r"</?[a-z][^<>`]*>",
    "gaps for values": r"(?<!\\text)\{\w+(?:[:!][^{}]*)?\}",
    "line breaks": r"\n",
    "table cells": r"(?<!\\)\|",
}
_VERBATIM = re.compile("|".join(list(_KEPT.values())[:5]))
_NUMBER = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?) ?(million|billion|万|亿)?")
_SCALES = {"": 1, "million": 10**6, "billion": 10**9, "万": 10**4, "亿": 10**8}
_SPELT_OUT = re.compile(
    r"\b(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|billion"
    r"|half|dozen|twice|first|second|third|quarter|fourth|fifth|tenth)",
    re.IGNORECASE,
)


def parity_faults(english: str, chinese: str) -> Iterator[str]:
    """Each way in which the two differ that a program can see."""
    for kind, pattern in _KEPT.items():
        ours, theirs = (Counter(re.findall(pattern, t)) for t in (english, chinese))
        if ours != theirs:
            yield f"the {kind} differ: {[*(ours - theirs), *(theirs - ours)]}"
    due, found = _numbers(english), _numbers(chinese)
    # Chinese may have digits where the English spells a number out.
    differing = due - found if _SPELT_OUT.search(english) else due ^ found
    if differing:
        yield f"the numbers differ: {', '.join(map(str, sorted(differing)))}"
    if _stray_asterisks(chinese) > _stray_asterisks(english):
        yield "an asterisk would show. Put punctuation outside the bold: **注意**：词"


def _numbers(text: str) -> set[Decimal]:
    found = _NUMBER.findall(_VERBATIM.sub(" ", text))
    return {
        Decimal(digits.replace(",", "")) * _SCALES[scale] for digits, scale in found
    }


def _stray_asterisks(text: str) -> int:
    [line] = MARKDOWN.parseInline(text)
    return sum(
        part.content.count("*") for part in line.children or [] if part.type == "text"
    )
