"""Translating Markdown and code, a unit at a time.

A unit is a heading, a paragraph, a row of a table or a comment, on one line. So
breaking the English lines in other places does not outdate a translation.
"""

import io
import re
import tokenize
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from docutils.nodes import make_id
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

Translate = Callable[[str], str]  # gives the English back if it has no translation
_Edit = tuple[int, int, str]  # from a line, up to a line, and what stands there instead

MARKDOWN = MarkdownIt("commonmark").enable("table").use(dollarmath_plugin)
_NOT_WORDS = re.compile(r"\$.*?\$|`.*?`")
_IN_HTML = re.compile(r"(<(p|summary|li)\b[^>]*>)(.*?)(</\2>)", re.S)
_SHELL_COMMENT = re.compile(r"(?<!\S)# (.+)")
_FOR_TOOLS = re.compile(r"given$|noqa|fmt:")
_WIDTH = 86  # columns of a comment's line


def markdown(text: str, translate: Translate) -> str:
    """The same page in the other language, with its English anchors."""

    def unit(english: str) -> str:
        english = " ".join(english.split())
        has_words = re.search("[A-Za-z]{2}", _NOT_WORDS.sub("", english))
        return translate(english) if has_words else english

    lines = text.split("\n")
    return _edited(lines, list(_markdown_edits(lines, unit)))


def code(source: str, translate: Translate) -> str:
    """The same program, with its comments in the other language."""
    lines, edits = source.split("\n"), []
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    comments = [token for token in tokens if token.type == tokenize.COMMENT]
    comments = [c for c in comments if not _FOR_TOOLS.match(c.string[1:].strip())]

    def block_of(numbered: tuple[int, tokenize.TokenInfo]) -> object:
        """Comments are one unit if they fill lines that follow each other."""
        i, comment = numbered
        row, column = comment.start
        return (row - i, column) if comment.line.lstrip().startswith("#") else row

    for _, numbered in groupby(enumerate(comments), block_of):
        block = [comment for _, comment in numbered]
        english = " ".join(" ".join(c.string[1:] for c in block).split())
        if not re.search("[A-Za-z]{2}", english):
            continue
        if (other := translate(english)) != english:
            row, column = block[0].start
            new = _commented(lines[row - 1][:column], other)
            edits.append((row - 1, block[-1].start[0], new))
    return _edited(lines, edits)


def _markdown_edits(lines: list[str], unit: Translate) -> Iterator[_Edit]:
    tokens = MARKDOWN.parse("\n".join(lines))
    for before, token in pairwise([Token("", "", 0), *tokens]):
        if token.map is None:
            continue
        start, stop = token.map
        whole = "\n".join(lines[start:stop])
        if token.type == "tr_open":
            yield start, stop, unit(whole)
        elif token.type == "html_block":
            yield start, stop, _IN_HTML.sub(lambda m: m[1] + unit(m[3]) + m[4], whole)
        elif token.type == "fence" and token.info == "python" and token.level == 0:
            yield start + 1, stop - 1, code(token.content.removesuffix("\n"), unit)
        elif token.type == "fence" and token.info in ("bash", "powershell"):
            yield start, stop, _SHELL_COMMENT.sub(lambda m: f"# {unit(m[1])}", whole)
        elif before.type in ("paragraph_open", "heading_open"):
            # Before the text may stand a list's bullet, or a heading's signs.
            opening = lines[start].partition(token.content.split("\n")[0].strip())[0]
            if before.type == "heading_open":
                opening = f"{_anchor(token)}\n\n{opening}"
            yield start, stop, opening + unit(token.content)


def _anchor(heading: Token) -> str:
    """JupyterLab knows this mark, and `anchors` teaches it to Sphinx."""
    title = "".join(part.content for part in heading.children or [])
    return f'<div data-jupyter-id="{make_id(title)}"></div>'


def _edited(lines: list[str], edits: list[_Edit]) -> str:
    for start, stop, new in reversed(edits):
        lines[start:stop] = [new]
    return "\n".join(lines)


def _commented(before: str, comment: str) -> str:
    """A line with its comment, which goes above it if there is no room beside."""
    beside = f"{before}# {comment}"
    if _columns(beside) <= _WIDTH:
        return beside
    indent = before.removesuffix(before.lstrip())
    above = [f"{indent}# {part}" for part in _wrapped(comment, _WIDTH - len(indent))]
    return "\n".join([*above, before]).rstrip()


def _columns(text: str) -> int:
    return len(text) + sum(unicodedata.east_asian_width(c) in "WF" for c in text)


def _wrapped(text: str, width: int) -> list[str]:
    """Lines that may break between Chinese characters, but not before a stop."""
    lines = [""]
    for piece in re.findall(r"(?:[!-~]+|.)[，。：；、？）]*", text):
        if _columns(f"# {lines[-1]}{piece}") > width:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines if line.strip()]
