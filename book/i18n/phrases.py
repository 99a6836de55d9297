"""Putting what a notebook has printed into Chinese, without running it again.

The notebook's strings are the patterns. If it has f"{n:,} words", then the line
"1,200 words" becomes what the translated string would have printed, with that number.
"""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from book.i18n import catalogue
from book.i18n.code import GAP, String, gaps, parsed, strings_in, wording

_ANYTHING, _NUMBER = ".*?", r" *[-+]?(?:[\d.,e+-]+|nan|inf)%?"
_NUMBER_FORMAT = re.compile(r"[,defg%]'$")
_CHECK_NAMES = re.compile("(?<=^[✓✗○] )[^:]+(?=: )|(?<=^Still to do: ).+")


class _Rule(NamedTuple):
    pattern: re.Pattern[str]
    chinese: str
    fixed: int  # characters that are not in a gap: the more, the surer a match is


class Phrases:
    """The translator of one notebook's outputs."""

    def __init__(self, cells: Iterable[str], known: Mapping[str, str]) -> None:
        rules = [rule for cell in cells for rule in _of_cell(cell, known)]
        hints = {text: _rule(text, its) for text, its in catalogue("hints").items()}
        sentences = [rule for text, rule in hints.items() if _is_a_sentence(text)]
        self._usual = _surest_first([*rules, *sentences])
        self._all = _surest_first([*rules, *hints.values()])

    def printed(self, text: str) -> str:
        """Lines from the notebook's code or the library's, or a table's cell."""
        lines = (_CHECK_NAMES.sub(_checks, line) for line in text.split("\n"))
        return "\n".join(_apply(self._usual, line) for line in lines)

    def argument(self, text: str) -> str:
        """A string that the notebook's own code passes to a figure."""
        return _apply(self._usual, text)

    def label(self, text: str) -> str:
        """A heading or a label, which even the library's shortest messages may be."""
        own = self.argument(text)
        return own if own != text else _apply(self._all, text)


def _is_a_sentence(hint: str) -> bool:
    """A word or two of the library's might equal a cell of data by chance."""
    return " " in hint and len(GAP.sub("", hint)) > 10


def _checks(names: re.Match[str]) -> str:
    known = catalogue("checks")
    return ", ".join(known.get(name, name) for name in names[0].split(", "))


def _apply(rules: list[_Rule], text: str) -> str:
    """Use the first rule that fits, and then the same rules on what fills its gaps."""
    core = text.strip()
    for rule in rules if re.search("[A-Za-z]", core) else []:
        found = rule.pattern.fullmatch(text) or rule.pattern.fullmatch(core)
        if found:
            values = {k: _apply(rules, v) for k, v in found.groupdict("").items()}
            new = GAP.sub(lambda gap: values.get(f"_{gap[1]}", gap[0]), rule.chinese)  # noqa: B023
            new = values.get("before", "") + new + values.get("after", "")
            return text.replace(found[0], new, 1)
    return text


def _of_cell(source: str, known: Mapping[str, str]) -> Iterator[_Rule]:
    tree = parsed(source)
    among_others = {
        argument
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "print"
        for argument in call.args * (len(call.args) > 1)
    }
    for outer in strings_in(tree):
        for node in [outer, *(s for g in gaps(outer) for s in strings_in(g.value))]:
            english = wording(node)
            chinese = known.get(english, english)
            if chinese == english and not gaps(node):
                continue
            lines = zip(english.split("\n"), chinese.split("\n"))
            for pair in [(english, chinese), *lines]:
                yield _rule(*pair, _fills(node), node in among_others)


def _fills(node: String) -> dict[str, str]:
    """What can stand in each gap, going by its format."""
    formats = (ast.unparse(g.format_spec) if g.format_spec else "" for g in gaps(node))
    return {
        str(i): _NUMBER if _NUMBER_FORMAT.search(spec) else _ANYTHING
        for i, spec in enumerate(formats)
    }


def _rule(
    english: str,
    chinese: str,
    fills: Mapping[str, str] = {},
    among_others: bool = False,
) -> _Rule:
    """`among_others` is for a string that `print` shows between other arguments."""
    parts, seen = GAP.split(english), set()
    pattern = re.escape(parts[0])
    for number, after in zip(parts[1::2], parts[2::2]):
        fill = fills.get(number, _ANYTHING)
        pattern += f"(?P=_{number})" if number in seen else f"(?P<_{number}>{fill})"
        pattern += re.escape(after)
        seen.add(number)
    if among_others:
        pattern = rf"(?P<before>.*?\s)??{pattern}(?P<after>\s.*)??"
    return _Rule(re.compile(pattern, re.S), chinese, len("".join(parts[::2])))


def _surest_first(rules: list[_Rule]) -> list[_Rule]:
    """A rule that is all gaps would fit its own gap for ever, and is left out."""
    usable = (rule for rule in dict.fromkeys(rules) if rule.fixed)
    return sorted(usable, key=lambda rule: -rule.fixed)
